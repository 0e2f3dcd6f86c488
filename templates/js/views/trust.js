// How far to trust a figure: its basis, its 80% range, and whether it is extrapolated.
import { data } from "../base/site.js";
import { figureButton } from "../widgets/dialog.js";
import { el } from "../base/dom.js";
import { phrase, t } from "../base/text.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("../base/site.js").Range} Range
 */

const ACCURACY = "#appendix/accuracy";

/**
 * A modeled figure's range. Each end opens its formula.
 * @param {import("../widgets/dialog.js").Figure} figure
 * @param {Range | undefined} range
 * @param {(value: number) => string} [text] how an end is written, if not as a quantity
 */
export function rangeLine(figure, range, text) {
  if (!range || figure.question.basis !== "modeled") return null;
  const [low, high] = /** @type {const} */ (["low", "high"]).map((end) => {
    const label = t(`trust.${end}`, { figure: figure.label });
    const [node, value] = [range[end], figure.question.number(range[end])];
    const button = figureButton({ ...figure, name: end, label, node }, { text: text?.(value) });
    Object.assign(button.dataset, { end, value });
    return button;
  });
  return el(
    "span",
    { class: "range", "data-range": figure.name },
    low,
    " – ",
    high,
    " ",
    el("a", { href: ACCURACY, title: t("trust.range_title") }, t("trust.range")),
  );
}

/** @param {Question} question */
function whyExtrapolated({ gpu, engine }) {
  if (gpu.variables.gpu_measured) {
    return t("trust.borrowed_kernels", { gpu: gpu.name, engine: engine.name });
  }
  const measured = data.gpus.find((each) => each.id === gpu.calibrated_as && !each.uncalibrated);
  const substitute = measured?.name ?? gpu.calibrated_as;
  return t("trust.stand_in", { gpu: gpu.name, other: substitute });
}

/**
 * A note on the figures' basis, with any warnings that they are uncalibrated or extrapolated.
 * @param {Question[]} questions on one basis
 * @param {number} extrapolated the node that says whether they are
 * @param {object} [options]
 * @param {boolean} [options.ranged] whether the page shows their ranges
 * @param {(question: Question) => string} [options.why] the reason that one is extrapolated
 * @param {string} [options.fitted] what the modeled basis was fitted on
 */
export function basisNote(
  questions,
  extrapolated,
  { ranged = true, why = whyExtrapolated, fitted = "" } = {},
) {
  const [{ basis, measured }] = questions;
  const modeled = basis === "modeled";
  const reasons = questions.filter((each) => modeled && each.number(extrapolated))
    .map(why);
  const link = el("a", { href: ACCURACY }, t("trust.accuracy"));
  return [
    el("span", { class: "badge" }, t("label.estimated")),
    " ",
    measured ? t("trust.still_modeled") : (modeled && fitted) || t(`basis_note.${basis}`),
    ...(modeled && ranged ? [" ", ...phrase("trust.range_note", { link })] : []),
    questions.some(({ gpu }) => gpu.uncalibrated) && el(
      "span",
      { class: "block", "data-uncalibrated": true },
      el("span", { class: "badge warn" }, t("label.uncalibrated")),
      " ",
      t("custom_gpu.caveat"),
    ),
    ...[...new Set(reasons)].map((reason) =>
      el(
        "span",
        { class: "block", "data-extrapolated": true },
        el("span", { class: "badge warn" }, t("trust.extrapolated")),
        " ",
        reason,
      )
    ),
  ];
}

/**
 * A range as a band around a curve.
 * @param {number[]} x
 * @param {(node: number) => Float64Array} at the values at each `x`
 * @param {Range} range
 */
export function bandTrace(x, at, { low, high }) {
  return {
    uid: "range",
    legend: true,
    x: [...x, ...x.toReversed()],
    y: [...at(low), ...at(high).toReversed()],
  };
}
