// What the page about one training step compares with a pin.
import { trainingFigure } from "../../js/views/training/answer.js";
import { layoutOf, refusalsOf, trainingKernels } from "../../js/estimate/training/question.js";
import { wordsFor } from "../../js/views/training/description.js";
import { percent } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/state/pages.js").Own} Own
 */

/** With its GPUs and layout spelt out, so that a change of the automatic ones is listed. @param {Question} question @param {Own} own */
export function spelt(question, own) {
  const sizes = layoutOf(question, own);
  const axes = Object.entries(sizes).map(([axis, size]) => [
    axis,
    axis === "fsdp" ? size : Math.max(size, 1),
  ]);
  return question.but({ gpus: question.variables.train_gpus, ...Object.fromEntries(axes) });
}

/** @param {Own} own @returns {import("../../js/views/pin/view.js").Subject} */
export function trainingStep(own) {
  const { memory, fits } = own.outputs.train;
  const stored = Object.keys(memory).filter((name) => name !== "capacity_bytes");
  return {
    settings: ["topology", "basis", ...own.data.train.flags],
    headline: (question) => [
      trainingFigure(question, own, "step_s", "s"),
      { ...trainingFigure(question, own, "tokens_per_s_per_gpu"), rises: true },
      { ...trainingFigure(question, own, "mfu"), rises: true, text: percent },
      trainingFigure(question, own, "exposed_comm_s", "s"),
      ...stored.map((name) => trainingFigure(question, own, name, "B")),
    ],
    kernels: (question) => ({ question, kernels: trainingKernels(question, own) }),
    label(question) {
      const { model, hardware, framework, layout } = wordsFor(question, own);
      return [model, hardware, framework, layout, t(`choice.basis.${question.basis}`)].join(" · ");
    },
    fits: (question) => question.number(fits) > 0,
    refusal: (question) => refusalsOf(question, own)[0] ?? "",
    prepare: (question) => spelt(question, own),
  };
}
