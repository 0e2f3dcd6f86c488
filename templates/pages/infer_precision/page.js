import { offerAll } from "../../js/widgets/compared.js";
import { settingsOf } from "../../js/estimate/report.js";
import { outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { quantity, ratio, tokens, whole } from "../../js/base/format.js";
import { showSlots } from "../../js/widgets/slots.js";
import { phrase, t } from "../../js/base/text.js";
import { stressed, tile } from "../../js/widgets/tile.js";
import { showStepRuns } from "../../js/views/answer.js";
import { showHeadline } from "../../js/views/fit.js";
import { showMatmulCurves, showStacks } from "./charts.js";
import { inFormat, showMatmuls, showPeaks, showSteps } from "./tables.js";
import { basisNote, rangeLine } from "../../js/views/trust.js";
import { hardwareLabel, headline } from "../../js/views/labels.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/** @param {Question} question */
function formatsLabel(question) {
  const { weights, expert_weights, kv } = settingsOf(question);
  const [dense, experts, cache] = [weights, expert_weights, kv].map((name) => t(`format.${name}`));
  return question.number(outputs.matters.expert_weights) && dense !== experts
    ? t("infer_precision.mixed", { dense, experts, cache })
    : t("infer_precision.uniform", { dense, cache });
}

/** @param {Question} question @param {import("../../js/base/site.js").PageData["outputs"]} pageOutputs */
function sentence(question, pageOutputs) {
  const { phase, batch, context } = question.state;
  /** @type {(node: number) => HTMLElement} */
  const time = (node) => stressed(question, quantity(question.number(node), "s"));
  /** @type {import("./tables.js").Format[]} */
  const formats = pageOutputs.formats;
  const [fastest] = formats
    .flatMap(({ name, steps }) =>
      Object.entries(steps).map(([kv, { step_s, fits }]) => ({ name, kv, step_s, fits }))
    )
    .sort((a, b) =>
      question.number(b.fits) - question.number(a.fits) ||
      question.number(a.step_s) - question.number(b.step_s)
    );
  return phrase(`infer_precision.answer_${phase}`, {
    model: question.model.name,
    hardware: hardwareLabel(question),
    batch: whole(Number(batch)),
    context: tokens(Number(context)),
    formats: formatsLabel(question),
    time: time(outputs.headline.step_s),
    fastest: t("infer_precision.uniform", {
      dense: t(`format.${fastest.name}`),
      cache: t(`format.${fastest.kv}`),
    }),
    least: time(fastest.step_s),
  });
}

/** @param {Question} question @param {import("../../js/base/site.js").PageData["outputs"]} pageOutputs */
function tiles(question, pageOutputs) {
  const bf16 = inFormat(question, "bf16", "bf16");
  /** @type {(value: Node | string) => HTMLElement} */
  const inBf16 = (value) => el("span", {}, phrase("infer_precision.in_bf16", { value }));
  const step = headline(question, "step_s", "s");
  const label = t("infer_precision.over_bf16");
  const speedup = { question, name: "speedup", label, node: pageOutputs.speedup };
  const weights = {
    name: "weights_bytes",
    label: t("infer_precision.weights"),
    node: outputs.memory.weights_bytes,
    unit: "B",
  };
  const most = question.largestThatFits("batch");
  return [
    tile(
      `${step.label} · ${t(`choice.basis.${question.basis}`)}`,
      figureButton(step, { headline: true }),
      inBf16(figureButton({ ...step, node: pageOutputs.bf16_step_s })),
      "",
      rangeLine(step, outputs.ranges.step_s),
    ),
    tile(
      label,
      figureButton(speedup, { headline: true, text: ratio(question.number(pageOutputs.speedup)) }),
      formatsLabel(question),
    ),
    tile(
      weights.label,
      figureButton({ ...weights, question }, { headline: true }),
      inBf16(figureButton({ ...weights, question: bf16 })),
    ),
    tile(
      t("figure.max_batch"),
      el("span", { "data-figure": "max_batch", "data-value": most }, whole(most)),
      question.number(outputs.fits)
        ? inBf16(whole(bf16.largestThatFits("batch")))
        : t("label.does_not_fit"),
      question.number(outputs.fits) ? "" : "bad",
    ),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, { outputs: pageOutputs }) {
  offerAll(page);
  showHeadline(page, !question.number(outputs.fits) && question, sentence(question, pageOutputs));
  fill(slot(page, "tiles"), tiles(question, pageOutputs));
  fill(slot(page, "basis"), basisNote([question], outputs.extrapolated));
  const remarks = question.findings(false, [...pageOutputs.findings, ...outputs.findings]);
  fill(slot(page, "remarks"), remarks.map((text) => el("li", {}, text)));
  showStepRuns(page, [question]);
  showSlots(page, {
    steps: (card) => showSteps(card, question, pageOutputs.formats),
    matmuls: (card) =>
      showMatmuls(card, question, pageOutputs.formats, question.numbers(pageOutputs.shape)),
    peaks: (card) => showPeaks(card, question, pageOutputs.formats),
  });
  showStacks(slot(page, "precision_step"), question, pageOutputs.formats, "step");
  showStacks(slot(page, "precision_memory"), question, pageOutputs.formats, "memory");
  showMatmulCurves(
    slot(page, "precision_matmul"),
    question,
    pageOutputs.formats,
    pageOutputs.shape.rows,
  );
}
