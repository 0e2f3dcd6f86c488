// Whose turn it is on the main thread: first the numbers, then the charts on screen, then the rest.

/** What is off the screen waits until the settings have rested this long. */
export const REST_MS = 150;

/** @type {() => boolean} */
let chartsBehind = () => false;

/** Let the browser paint and handle input. */
export function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** @param {() => boolean} behind whether a chart on screen has yet to be painted */
export function putFirst(behind) {
  chartsBehind = behind;
}

/** Slow work awaits this between its slices. */
export async function giveWay() {
  await new Promise((resolve) => setTimeout(resolve));
  while (chartsBehind()) await nextFrame();
}
