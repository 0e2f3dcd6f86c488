// Where a typed step time falls between the bases, and what that suggests.
import { data } from "../../js/base/site.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { quantity, ratio } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { timeOf } from "./split.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./split.js").Timeline} Timeline
 * @typedef {import("../../js/base/dom.js").Child} Child
 */

/**
 * A bar for one basis, or for the typed time.
 * @param {Question} question
 * @param {Timeline} pageOutputs
 * @param {string} name
 * @param {string} label
 * @param {Child} last what ends the row
 */
function scaleRow(question, pageOutputs, name, label, last) {
  const marks = question.numbers(pageOutputs.marks);
  /** @param {number} seconds */
  const along = (seconds) => `${100 * seconds / Math.max(marks.high, marks.measured_s)}%`;
  const [mark, yours] = [`${name}_s`, name === "measured"];
  return el(
    "li",
    { "data-mark": name },
    el("span", { class: "name" }, label),
    el(
      "div",
      { class: "strip", "aria-hidden": "true" },
      el("i", { style: `width: ${along(marks[mark])}` }),
      name === "modeled" &&
        el("u", { style: `left: ${along(marks.low)}; width: ${along(marks.high - marks.low)}` }),
      marks.measured_s > 0 && el("b", { style: `left: ${along(marks.measured_s)}` }),
    ),
    yours
      ? el("span", { "data-figure": mark, "data-value": marks[mark] }, quantity(marks[mark], "s"))
      : timeOf(question, mark, pageOutputs.marks[mark], label),
    el("span", { class: "share" }, last),
  );
}

/** @param {HTMLElement} container @param {Question} question @param {Timeline} pageOutputs */
function showScale(container, question, pageOutputs) {
  const marks = question.numbers(pageOutputs.marks);
  const typed = marks.measured_s > 0;
  /** @type {(name: string, label: string, last: Child) => HTMLElement} */
  const row = (name, label, last) => scaleRow(question, pageOutputs, name, label, last);
  const rows = data.bases.map((basis) => {
    const [label, node] = [t(`choice.basis.${basis}`), pageOutputs.over_basis[basis]];
    const figure = {
      question,
      name: `over_${basis}`,
      node,
      label: t("profile_step.over", { basis: label }),
    };
    return row(
      basis,
      label,
      typed && figureButton(figure, { text: ratio(question.number(node)), headline: true }),
    );
  });
  const [low, high] = [marks.low, marks.high].map((s) => quantity(s, "s"));
  fill(
    container,
    el(
      "ul",
      { class: "ranked" },
      rows,
      typed &&
        row(
          "measured",
          t("profile_step.your_step"),
          el("span", { class: "badge" }, t("profile_step.measured")),
        ),
    ),
    el(
      "p",
      { class: "note" },
      t("profile_step.whisker", { low, high }),
      typed && t("profile_step.ratios"),
    ),
  );
}

/**
 * @param {HTMLElement} page
 * @param {Question} question
 * @param {Timeline} pageOutputs
 * @param {string[]} verdicts
 */
export function showMeasured(page, question, pageOutputs, verdicts) {
  const marks = question.numbers(pageOutputs.marks);
  const typed = marks.measured_s > 0;
  showScale(slot(page, "scale"), question, pageOutputs);
  offerData(slot(page, "scale"), () => ({
    columns: [t("chart_data.item"), t("column.seconds")],
    rows: [
      ...data.bases.map((basis) => [t(`choice.basis.${basis}`), marks[`${basis}_s`]]),
      ...["low", "high"].map((
        end,
      ) => [t(`trust.${end}`, { figure: t("choice.basis.modeled") }), marks[end]]),
      ...typed ? [[t("profile_step.your_step"), marks.measured_s]] : [],
    ],
  }));

  const verdict = typed ? verdicts[question.number(pageOutputs.verdict)] : "none";
  const holder = slot(page, "verdict");
  const values = { ideal: quantity(marks.ideal_s, "s"), time: quantity(marks.measured_s, "s") };
  holder.dataset.verdict = verdict;
  fill(
    holder,
    typed && el("strong", {}, t(`profile_step.verdict.${verdict}`, values), " "),
    typed && t(`profile_step.suggests.${verdict}`),
    (!typed || verdict === "below_ideal") && t(`profile_step.type_${question.state.phase}`),
  );
}
