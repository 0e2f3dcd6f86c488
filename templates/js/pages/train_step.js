import { spelt, trainingStep } from "../pin/training.js";
import { showPin } from "../pin/view.js";
import { showFrame, trainingTiles } from "../train/answer.js";
import {
  showArithmetic,
  showPhases,
  showTrainingClasses,
  showTrainingMemory,
  showTrainingRoofline,
} from "../train/parts.js";
import { trainingKernels } from "../train/question.js";
import { showGrid, showPhaseShares, showRates } from "../train/sweeps.js";
import { unfitHeadline } from "../train/trouble.js";
import { wordsFor } from "../train/words.js";
import { el, fill, slot } from "../ui/dom.js";
import { percent, quantity } from "../ui/format.js";
import { showSlots } from "../ui/slots.js";
import { phrase, t } from "../ui/text.js";
import { showKernels } from "../views/kernels.js";
import { showWaterfall } from "../views/waterfall.js";

export { complete, pinned, variables } from "../train/question.js";
export { automatic } from "../train/words.js";
export { command, report } from "../train/report.js";

/** @param {import("../lab/question.js").Question} question @param {import("../lab/packs.js").Own} own */
function sentence(question, own) {
  const { headline, phases } = own.outputs.train;
  const step = question.number(headline.step_s);
  const { forward: _f, dgrad: _d, wgrad: _w, ...extras } = question.numbers(phases);
  const [[largest, seconds]] = Object.entries(extras).sort((a, b) => b[1] - a[1]);
  return phrase(`train_step.answer${question.basis === "ideal" ? "_ideal" : ""}`, {
    ...wordsFor(question, own),
    kind: t(`train_step.kind.${question.state.tuning}`),
    time: el("strong", {}, quantity(step, "s")),
    mfu: el("strong", {}, percent(question.number(headline.mfu))),
    part: t(`train_step.extra.${largest}`),
    share: percent(seconds / step),
  });
}

/** @type {import("../lab/packs.js").Show} */
export function show(page, question, own) {
  if (!showFrame(page, question, own)) return;
  const { train } = own.outputs;
  fill(
    slot(page, "answer"),
    (question.number(train.fits) ? sentence : unfitHeadline)(question, own),
  );
  fill(slot(page, "tiles"), Object.values(trainingTiles(question, own)).map((make) => make()));
  const compared = question.state.pin ? spelt(question, own) : question;
  showPin(slot(page, "pin"), compared, own, trainingStep(own));
  const step = question.number(train.headline.step_s);
  showSlots(page, {
    phases: (card) => showPhases(card, question, own),
    memory: (card) => showTrainingMemory(card, question, own),
    classes: (card) => showTrainingClasses(card, question, own),
    mfu: (card) => showArithmetic(card, question, own),
    kernels: (card) => showKernels(card, question, trainingKernels(question, own), step),
  });
  showTrainingRoofline(slot(page, "roofline"), question, own);
  showWaterfall(slot(page, "waterfall"), question, train, "train_step.effect");
  for (const axis of /** @type {const} */ (["seq", "micro_batch"])) {
    showRates(slot(page, `curves_${axis}`), question, own, axis);
    showPhaseShares(slot(page, `shares_${axis}`), question, own, axis);
  }
  showGrid(slot(page, "grid"), question, own);
}
