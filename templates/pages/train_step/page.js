import { trainingStep, withExplicitLayout } from "./pin.js";
import { showPin } from "../../js/views/pin/view.js";
import { showPresetsOrErrors, trainingTiles } from "../../js/views/training/answer.js";
import {
  showArithmetic,
  showPhases,
  showTrainingClasses,
  showTrainingMemory,
  showTrainingRoofline,
} from "./parts.js";
import { showGrid, showPhaseShares, showRates } from "./sweeps.js";
import { unfitHeadline } from "../../js/views/training/layout_errors.js";
import { descriptionOf } from "../../js/views/training/description.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity } from "../../js/base/format.js";
import { showSlots } from "../../js/widgets/slots.js";
import { phrase, t } from "../../js/base/text.js";
import { showKernels } from "../../js/views/kernels.js";
import { showWaterfall } from "../../js/views/waterfall.js";
import { kernelsOf } from "../../js/estimate/kernels.js";

export { complete, explicitSettings, variables } from "../../js/estimate/training/question.js";
export { automatic } from "../../js/views/training/description.js";
export { command, report } from "../../js/estimate/training/report.js";

/** @param {import("../../js/estimate/question.js").Question} question @param {import("../../js/base/site.js").PageData} pageData */
function sentence(question, pageData) {
  const { headline, phases } = pageData.outputs.train;
  const step = question.number(headline.step_s);
  const { forward: _f, dgrad: _d, wgrad: _w, ...extras } = question.numbers(phases);
  const [[largest, seconds]] = Object.entries(extras).sort((a, b) => b[1] - a[1]);
  return phrase(`train_step.answer${question.basis === "ideal" ? "_ideal" : ""}`, {
    ...descriptionOf(question, pageData),
    kind: t(`train_step.kind.${question.state.tuning}`),
    time: el("strong", {}, quantity(step, "s")),
    mfu: el("strong", {}, percent(question.number(headline.mfu))),
    part: t(`train_step.extra.${largest}`),
    share: percent(seconds / step),
  });
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, pageData) {
  if (!showPresetsOrErrors(page, question, pageData)) return;
  const { train } = pageData.outputs;
  fill(
    slot(page, "answer"),
    (question.number(train.fits) ? sentence : unfitHeadline)(question, pageData),
  );
  fill(slot(page, "tiles"), Object.values(trainingTiles(question, pageData)).map((make) => make()));
  const compared = question.state.pin ? withExplicitLayout(question, pageData) : question;
  showPin(slot(page, "pin"), compared, pageData, trainingStep(pageData));
  const step = question.number(train.headline.step_s);
  showSlots(page, {
    phases: (card) => showPhases(card, question, pageData),
    memory: (card) => showTrainingMemory(card, question, pageData),
    classes: (card) => showTrainingClasses(card, question, pageData),
    mfu: (card) => showArithmetic(card, question, pageData),
    kernels: (card) =>
      showKernels(card, question, kernelsOf(question, pageData.outputs.train), step),
  });
  showTrainingRoofline(slot(page, "roofline"), question, pageData);
  showWaterfall(slot(page, "waterfall"), question, train, "train_step.effect");
  for (const axis of /** @type {const} */ (["seq", "micro_batch"])) {
    showRates(slot(page, `curves_${axis}`), question, pageData, axis);
    showPhaseShares(slot(page, `shares_${axis}`), question, pageData, axis);
  }
  showGrid(slot(page, "grid"), question, pageData);
}
