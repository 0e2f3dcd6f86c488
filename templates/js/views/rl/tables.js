// What the pages on RL's numerics share: their tables, simulated results and published figures.
import { store } from "../../state/store.js";
import { figureButton } from "../../widgets/dialog.js";
import { el } from "../../base/dom.js";
import { percent, quantity } from "../../base/format.js";
import { factTable } from "../../widgets/table.js";
import { t } from "../../base/text.js";

/**
 * @typedef {import("../../base/dom.js").Child} Child
 * @typedef {import("../../estimate/question.js").Question} Question
 *
 * @typedef {object} Published A row of specs/measurements/rl_numerics.json.
 * @property {string} id
 * @property {string} source
 * @property {string} url
 * @property {Record<string, string>} values
 * @property {boolean} [second_hand]
 * @property {number} [gap]
 * @property {number} [slowdown]
 * @property {string} [figure] the modeled figure that it is compared with
 * @property {import("../../estimate/link.js").State} [settings] of that figure
 */

/** @param {Child[][]} rows @param {string[]} header @param {string} [kind] */
export function table(rows, header, kind = "") {
  return el("div", { class: `scroll numerics ${kind}` }, factTable(rows, header));
}

/** Three digits of a number that may be tiny. @param {number} value */
export function small(value) {
  if (value < 1e-99) return "≈0";
  return value < 1e-3 || value >= 1e6 ? value.toExponential(2).replace("+", "") : quantity(value);
}

/** A share, with two digits however near it is to none. @param {number} value */
export function share(value) {
  if (value > 0.995 && value < 0.9995) return `${(100 * value).toFixed(1)}%`;
  if (value >= 0.01) return percent(value);
  return value < 1e-6 ? "<0.0001%" : `${(100 * value).toPrecision(2)}%`;
}

/**
 * A node as a button that opens its formula.
 * @param {Question} question
 * @param {{name: string, label: string, node: number}} what
 * @param {(value: number) => string} [text]
 */
export function traced(question, what, text, headline = false) {
  let unit = what.name.includes("_bytes") ? "B" : "";
  if (what.name.endsWith("_s")) unit = "s";
  const options = { headline, text: text?.(question.number(what.node)) };
  return figureButton({ question, unit, ...what }, options);
}

/** How an experiment was run, under its label. @param {string} text */
export function simulated(text) {
  const badge = el("span", { class: "badge" }, t("rl_numerics.simulated"));
  return el("p", { class: "note" }, badge, " ", text);
}

/** A gap that takes the mismatch page's formulas to it. @param {number} gap */
export function gapButton(gap) {
  const logprob_gap = Number(gap.toPrecision(3));
  return el("button", {
    type: "button",
    class: "figure",
    title: t("rl_numerics.use_gap"),
    "data-key": `gap-${gap}`,
    onclick: () => store.update({ logprob_gap }),
  }, small(gap));
}

/** A text whose lines do not break inside "6.4e-4", "2–10" or "42 s". @param {string} text */
function wholeNumbers(text) {
  const parts = text.split(/(\d[\d.]*(?:e-\d+|–[\d.]+%?| m?s\b))/);
  return el("span", {}, parts.map((x, i) => i % 2 ? el("span", { class: "unbroken" }, x) : x));
}

/**
 * @param {string} page the group that holds the rows' text
 * @param {Published[]} rows
 * @param {Record<string, (row: Published) => Child>} [columns] more, by title
 */
export function publishedTable(page, rows, columns = {}) {
  const body = rows.map((row) => [
    wholeNumbers(t(`${page}.reported.${row.id}`, row.values)),
    ...Object.values(columns).map((cell) => cell(row)),
    el(
      "span",
      {},
      el("a", { href: row.url, target: "_blank", rel: "noreferrer" }, row.source),
      " ",
      row.second_hand
        ? el("span", { class: "badge warn" }, t("rl_numerics.second_hand"))
        : el("span", { class: "badge reported" }, t("runs.reported")),
    ),
  ]);
  return table(body, ["", ...Object.keys(columns), t("rl_numerics.source")], "published");
}
