// A table whose cells are ready to show, as the command line prints one.
import { el } from "../base/dom.js";

/**
 * @param {{titles: string[], rows: import("../base/dom.js").Child[][], left: number}} table
 *   its first `left` columns hold text
 * @param {string} label
 */
export function textTable({ titles, rows, left }, label) {
  const head = titles.map((title, i) =>
    el(title ? "th" : "td", { scope: title ? "col" : null, class: i < left && "text" }, title)
  );
  const body = rows.map((cells) =>
    el("tr", {}, cells.map((cell, i) => el("td", { class: i < left && "text" }, cell)))
  );
  return el(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": label },
    el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)),
  );
}
