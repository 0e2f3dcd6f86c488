import { showCapture } from "./capture.js";
import { showMeasured } from "./measured.js";
import { showCategories, showRanks, timeOf } from "./split.js";
import { outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { phrase, t } from "../../js/base/text.js";
import { stressed, tile } from "../../js/widgets/tile.js";
import { showStepRuns } from "../../js/views/answer.js";
import { showHeadline } from "../../js/views/fit.js";
import { basisNote, rangeLine } from "../../js/views/trust.js";
import { hardwareLabel } from "../../js/views/labels.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./split.js").Timeline} Timeline
 * @typedef {{id: string, setup: string, values: Record<string, unknown>, source: {title: string, url: string}}} Report
 */

/** @param {Question} question @param {Timeline} pageOutputs */
function sentence(question, pageOutputs) {
  const step = question.number(pageOutputs.step_s);
  const shares = Object.entries(question.numbers(pageOutputs.activities))
    .map(([name, seconds]) => [name, el("strong", {}, percent(seconds / step))]);
  const waiting = question.number(pageOutputs.categories.moe_wait);
  return [
    ...phrase(`profile_step.answer_${question.state.phase}`, {
      model: question.model.name,
      hardware: hardwareLabel(question),
      time: stressed(question, quantity(step, "s")),
      rank: whole(question.number(pageOutputs.rank)),
      ...Object.fromEntries(shares),
    }),
    waiting > 0 && t("profile_step.answer_waiting", { share: percent(waiting / step) }),
  ];
}

/** @param {Question} question @param {Timeline} pageOutputs */
function tiles(question, pageOutputs) {
  const label = t("figure.step_s");
  const figure = { question, name: "step_s", node: pageOutputs.step_s, unit: "s", label };
  const [step, balanced] = [
    question.number(pageOutputs.step_s),
    question.number(pageOutputs.balanced_s),
  ];
  const value = timeOf(
    question,
    "balanced_step_s",
    pageOutputs.balanced_s,
    t("term.balanced_step_s"),
  );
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
      rangeLine(figure, pageOutputs.marks),
    ),
    ...Object.entries(pageOutputs.activities).map(([name, node]) => {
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

/** @param {Question} question @param {Timeline} pageOutputs */
function tracingTable(question, pageOutputs) {
  const label = t("profile_step.launch_count");
  const count = figureButton({ question, name: "launches", node: pageOutputs.launches, label }, {
    text: whole(question.number(pageOutputs.launches)),
    headline: true,
  });
  const rows = Object.entries(pageOutputs.tracing).map(([method, { node_s, added_s, share }]) => {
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
export function show(page, question, { outputs: pageOutputs, data }) {
  showHeadline(
    page,
    !question.number(pageOutputs.fits) && question,
    sentence(question, pageOutputs),
  );
  fill(slot(page, "tiles"), tiles(question, pageOutputs));
  fill(slot(page, "basis"), basisNote([question], outputs.extrapolated));
  fill(
    slot(page, "remarks"),
    !question.number(pageOutputs.fits) && el("li", { class: "bad" }, t("profile_step.unfit")),
    question.findings(false, [...pageOutputs.findings, ...outputs.findings]).map((text) =>
      el("li", {}, text)
    ),
  );
  showStepRuns(page, [question]);
  showMeasured(page, question, pageOutputs, data.verdicts);
  showCategories(slot(page, "categories"), question, pageOutputs);
  showRanks(slot(page, "gpu_steps"), question, pageOutputs);
  fill(slot(page, "imbalance"), reported(data.reports.imbalance));
  fill(slot(page, "tracing"), tracingTable(question, pageOutputs), reported(data.reports.tracing));
  showCapture(slot(page, "capture"), question.engine.id, data.capture);
}
