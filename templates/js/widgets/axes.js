// Ticks that read as engineers write them: 1, 8, 64 and 1K, 32K, 1M; 10 ms; 100 TFLOP/s.
import { brief, tokens } from "../base/format.js";

/**
 * A logarithmic axis of decimal quantities.
 * @param {number} low
 * @param {number} high
 * @param {(value: number) => string} label
 */
export function logAxis(low, high, label) {
  const decades = Math.log10(high / low);
  let steps = [1];
  if (decades < 0.7) steps = [1, 1.5, 2, 3, 4, 5, 7];
  else if (decades < 2.4) steps = [1, 2, 5];
  const stride = Math.ceil(decades / 8);
  const tickvals = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high; power += stride) {
    tickvals.push(...steps.map((step) => step * 10 ** power).filter((v) => v >= low && v <= high));
  }
  return { range: [Math.log10(low), Math.log10(high)], tickvals, ticktext: tickvals.map(label) };
}

/**
 * A horizontal axis with only as many of its ticks as there is room for.
 * @param {ReturnType<typeof logAxis>} axis
 * @param {number} width of the chart, in pixels
 */
export function thinned({ range, tickvals, ticktext }, width) {
  const stride = Math.ceil(tickvals.length / Math.max(2, (width - 80) / 60));
  /** @type {<T>(all: T[]) => T[]} */
  const few = (all) => all.filter((_, i) => i % stride === 0);
  return { range, tickvals: few(tickvals), ticktext: few(ticktext) };
}

/** A logarithmic axis that holds some times, with a margin. @param {number[]} times */
export function timeAxis(times) {
  return logAxis(
    Math.min(...times) / 1.25,
    Math.max(...times) * 1.25,
    (value) => brief(value, "s"),
  );
}

/**
 * A logarithmic axis of counts, ticked at as many powers of two as there is room for.
 * @param {number} low
 * @param {number} high
 * @param {number} width in pixels
 */
export function countAxis(low, high, width) {
  const stride = Math.ceil(Math.log2(high / low) / Math.max(2, (width - 70) / 44));
  const tickvals = [];
  for (let power = Math.floor(Math.log2(high)); 2 ** power >= low; power -= stride) {
    tickvals.push(2 ** power);
  }
  return { range: [Math.log10(low), Math.log10(high)], tickvals, ticktext: tickvals.map(tokens) };
}

/**
 * An axis from 0, with a few round ticks.
 * @param {number} high
 * @param {string} unit
 * @param {number} [ticks]
 */
export function linearAxis(high, unit, ticks = 4) {
  const decade = 10 ** Math.floor(Math.log10(high / ticks));
  const step = decade * ([1, 2, 5].find((each) => each * decade * ticks >= high) ?? 10);
  const tickvals = Array.from({ length: Math.floor(high / step) + 1 }, (_, i) => i * step);
  return { range: [0, high], tickvals, ticktext: tickvals.map((v) => (v ? brief(v, unit) : "0")) };
}
