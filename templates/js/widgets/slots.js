// Fill a page's cards. While a slider moves, those off the screen wait until it rests.
import { slot } from "../base/dom.js";
import { giveWay, REST_MS } from "../base/turns.js";

/** @typedef {(container: HTMLElement) => void} View */

/** @type {WeakSet<Element>} */
const offScreen = new WeakSet();
/** @type {Map<HTMLElement, View>} */
const waiting = new Map();
let sliding = false;
let timer = 0;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    offScreen[isIntersecting ? "delete" : "add"](target);
    if (isIntersecting) catchUp(/** @type {HTMLElement} */ (target));
  }
});

/** @param {HTMLElement} container */
function catchUp(container) {
  const view = waiting.get(container);
  if (!view) return;
  waiting.delete(container);
  container.removeAttribute("aria-busy");
  view(container);
}

/** @param {HTMLElement} page @param {Record<string, View>} views by slot */
export function showSlots(page, views) {
  for (const [name, view] of Object.entries(views)) {
    const container = slot(page, name);
    observer.observe(container);
    waiting.set(container, view);
    if (sliding && offScreen.has(container)) container.setAttribute("aria-busy", "true");
    else catchUp(container);
  }
}

/** Shows a view that is so slow that it waits for the slider to rest even while on screen. @param {HTMLElement} container @param {View} view */
export function showAtRest(container, view) {
  waiting.set(container, view);
  if (sliding) container.setAttribute("aria-busy", "true");
  else catchUp(container);
}

/** @param {() => void} change what a slider's move does */
export function slide(change) {
  sliding = true;
  try {
    change();
  } finally {
    sliding = false;
  }
  clearTimeout(timer);
  timer = setTimeout(() => giveWay().then(() => [...waiting.keys()].forEach(catchUp)), REST_MS);
}
