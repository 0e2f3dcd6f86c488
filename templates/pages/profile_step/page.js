import { showCapture } from "./capture.js";
import { showMeasured } from "./measured.js";
import { showCategories, showRanks, timeOf } from "./split.js";
import { outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { phrase, t } from "../../js/base/text.js";
import { tile } from "../../js/widgets/tile.js";
import { hardwareLabel, showStepRuns } from "../../js/views/answer.js";
import { showHeadline } from "../../js/views/fit.js";
import { basisNote, rangeLine } from "../../js/views/trust.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {{id: string, setup: string, values: Record<string, unknown>, source: {title: string, url: string}}} Report
 */

/** @param {Question} question @param {any} own */
function sentence(question, own) {
  const step = question.number(own.step_s);
  const shares = Object.entries(question.numbers(own.activities))
    .map(([name, seconds]) => [name, el("strong", {}, percent(seconds / step))]);
  const waiting = question.number(own.categories.moe_wait);
  return [
    ...phrase(`profile_step.answer_${question.state.phase}`, {
      model: question.model.name,
      hardware: hardwareLabel(question),
      time: el("strong", {}, quantity(step, "s")),
      rank: whole(question.number(own.rank)),
      ...Object.fromEntries(shares),
    }),
    waiting > 0 && t("profile_step.answer_waiting", { share: percent(waiting / step) }),
  ];
}

/** @param {Question} question @param {any} own */
function tiles(question, own) {
  const label = t("figure.step_s");
  const figure = { question, name: "step_s", node: own.step_s, unit: "s", label };
  const [step, balanced] = [question.number(own.step_s), question.number(own.balanced_s)];
  const value = timeOf(question, "balanced_step_s", own.balanced_s, t("term.balanced_step_s"));
  return [
    tile(
      `${label} · ${t(`choice.basis.${question.basis}`)}`,
      figureButton(figure, { headline: true }),
      el(
        "span",
        {},
        step === balanced
          ? `${hardwareLabel(question)} · ${question.layout}`
          : phrase("profile_step.balanced", { value }),
      ),
      "",
      rangeLine(figure, own.marks),
    ),
    ...Object.entries(own.activities).map(([name, node]) => {
      const title = t(`profile_step.activity.${name}`);
      const share = percent(question.number(node) / step);
      return tile(
        title,
        timeOf(question, `${name}_s`, node, title),
        t(`profile_step.means.${name}`, { share }),
      );
    }),
  ];
}

/** @param {Report[]} reports */
function reported(reports) {
  return el(
    "ul",
    { class: "quoted" },
    reports.map(({ id, setup, values, source }) =>
      el(
        "li",
        {},
        el("span", { class: "badge" }, t("runs.reported")),
        " ",
        el("strong", {}, setup),
        el(
          "span",
          { class: "block" },
          `${t(`profile_step.report.${id}`, values)} `,
          el("a", { href: source.url }, source.title),
        ),
      )
    ),
  );
}

/** @param {Question} question @param {any} own */
function tracingTable(question, own) {
  const label = t("term.launches");
  const count = figureButton({ question, name: "launches", node: own.launches, label }, {
    text: whole(question.number(own.launches)),
    headline: true,
  });
  const rows = Object.entries(own.tracing).map(([method, { node_s, added_s, share }]) => {
    const label = t(`profile_step.method.${method}`);
    return [
      label,
      quantity(question.number(node_s), "s"),
      timeOf(question, `${method}_s`, added_s, label),
      figureButton({ question, name: "share", node: share, label }, {
        text: percent(question.number(share)),
      }),
    ];
  });
  const header = ["each", "added", "share"].map((name) => t(`profile_step.column.${name}`));
  return [
    el("p", {}, phrase("profile_step.launches", { count })),
    factTable(rows, ["", ...header]),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, { outputs: own, data }) {
  showHeadline(page, !question.number(own.fits) && question, sentence(question, own));
  fill(slot(page, "tiles"), tiles(question, own));
  fill(slot(page, "basis"), basisNote([question], outputs.extrapolated));
  fill(
    slot(page, "remarks"),
    !question.number(own.fits) && el("li", { class: "bad" }, t("profile_step.unfit")),
    question.findings(false, [...own.findings, ...outputs.findings]).map((text) =>
      el("li", {}, text)
    ),
  );
  showStepRuns(page, [question]);
  showMeasured(page, question, own, data.verdicts);
  showCategories(slot(page, "categories"), question, own);
  showRanks(slot(page, "gpu_steps"), question, own);
  fill(slot(page, "imbalance"), reported(data.reports.imbalance));
  fill(slot(page, "tracing"), tracingTable(question, own), reported(data.reports.tracing));
  showCapture(slot(page, "capture"), question.engine.id, data.capture);
}
