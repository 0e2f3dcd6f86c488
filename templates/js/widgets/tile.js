// A headline figure in a box of its own.
import { el } from "../base/dom.js";

/** @typedef {import("../base/dom.js").Child} Child */

/**
 * @param {string} label
 * @param {Child} value
 * @param {Child | Child[]} [detail]
 * @param {string} [tone]
 * @param {Child} [range]
 */
export function tile(label, value, detail, tone = "", range = null) {
  return el(
    "div",
    { class: `tile ${tone}` },
    el("span", { class: "label" }, label),
    el("span", { class: "value" }, value),
    range,
    el("span", { class: "detail" }, detail),
  );
}

/** A stressed figure that rests on modeled times, marked if those are calibrated. @param {{isCalibrated: boolean}} question @param {string} text */
export function stressed({ isCalibrated }, text) {
  return el("strong", { class: isCalibrated && "calibrated" }, text);
}
