// What the page about one training step compares with a pin.
import { trainingFigure } from "../../js/views/training/answer.js";
import { layoutOf, refusalsOf } from "../../js/estimate/training/question.js";
import { descriptionOf } from "../../js/views/training/description.js";
import { percent } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { showPin } from "../../js/views/pin/view.js";
import { kernelsOf } from "../../js/estimate/kernels.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 */

/** The question with its GPUs and layout named, so that a change of the automatic ones is listed. @param {Question} question @param {PageData} pageData */
function withExplicitLayout(question, pageData) {
  const sizes = layoutOf(question, pageData);
  const axes = Object.entries(sizes).map(([axis, size]) => [
    axis,
    axis === "fsdp" ? size : Math.max(size, 1),
  ]);
  return question.but({ gpus: question.variables.train_gpus, ...Object.fromEntries(axes) });
}

/** @param {PageData} pageData @returns {import("../../js/views/pin/view.js").Comparable} */
function trainingStep(pageData) {
  const { memory, fits } = pageData.outputs.train;
  const stored = Object.keys(memory).filter((name) => name !== "capacity_bytes");
  return {
    settings: ["topology", "basis", ...pageData.data.train.flags],
    headline: (question) => [
      trainingFigure(question, pageData, "step_s", "s"),
      { ...trainingFigure(question, pageData, "tokens_per_s_per_gpu"), rises: true },
      { ...trainingFigure(question, pageData, "mfu"), rises: true, text: percent },
      trainingFigure(question, pageData, "exposed_comm_s", "s"),
      ...stored.map((name) => trainingFigure(question, pageData, name, "B")),
    ],
    kernels: (question) => ({ question, kernels: kernelsOf(question, pageData.outputs.train) }),
    label(question) {
      const { model, hardware, framework, layout } = descriptionOf(question, pageData);
      return [model, hardware, framework, layout, t(`choice.basis.${question.basis}`)].join(" · ");
    },
    fits: (question) => question.number(fits) > 0,
    refusal: (question) => refusalsOf(question, pageData)[0] ?? "",
    prepare: (question) => withExplicitLayout(question, pageData),
  };
}

/** @type {import("../../js/state/pages.js").Show} with the question and data of `train/step` */
export function show(card, question, pageData) {
  showPin(card, withExplicitLayout(question, pageData), pageData, trainingStep(pageData));
}
