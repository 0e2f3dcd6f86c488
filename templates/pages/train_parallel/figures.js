// A training layout's figures, as the layout page shows them.
import { trainingFigure } from "../../js/views/training/answer.js";
import { showFormula } from "../../js/widgets/dialog.js";
import { el } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 */

/** @type {Record<string, string>} */
const UNITS = { step_s: "s", used_bytes: "B" };

/** @param {string} name @param {number} value */
function formatFigure(name, value) {
  return name === "mfu" ? `${(100 * value).toFixed(1)}%` : quantity(value, UNITS[name]);
}

/**
 * A figure that a sweep gave. Its question is made only if its formula is asked for.
 * @param {() => Question} ask
 * @param {PageData} pageData
 * @param {string} name
 * @param {number} value
 */
export function sweptFigure(ask, pageData, name, value) {
  const onclick = () => showFormula(trainingFigure(ask(), pageData, name, UNITS[name]));
  const attributes = { type: "button", class: "figure", title: t("formula.open"), onclick };
  return el("button", attributes, formatFigure(name, value));
}

/** @param {string} text */
export function note(text) {
  return el("p", { class: "note" }, text);
}

/** @param {string} colour @param {string} text */
export function legendEntry(colour, text) {
  return el("li", {}, el("i", { class: "swatch square", style: `--colour:${colour}` }), text);
}

/** @param {{lost_to: string | null, lost_s: number}} loss */
export function whyLost({ lost_to, lost_s }) {
  return lost_to
    ? t(`layouts.lost.${lost_to}`, { time: quantity(lost_s, "s") })
    : t("layouts.best");
}
