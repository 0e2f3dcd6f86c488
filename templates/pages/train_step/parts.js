// What one training step is made of: phases, kernels on the roofline, arithmetic and memory.
import { draw } from "../../js/widgets/charts.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { barList, memoryParts, offerParts, partsOf } from "../../js/views/breakdown.js";
import { kernelName } from "../../js/views/kernels.js";
import { kernelMarks, rooflineFrame } from "../../js/views/roofline.js";
import { recomputeLabel, trainingFigure } from "../../js/views/training/answer.js";
import { kernelsOf } from "../../js/estimate/kernels.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {(container: HTMLElement, question: Question, pageData: PageData) => void} View
 */

const MAX_LABELLED = 3;
/** The matmuls lie just under the roofs, whose names need this much more of the axis. */
const AXIS_STRETCH = 20;

/** @type {(question: Question, pageData: PageData, name: string, unit: string) => [string, HTMLElement]} */
function factRow(question, pageData, name, unit) {
  const figure = trainingFigure(question, pageData, name, unit);
  const text = name.startsWith("mfu") ? percent(question.number(figure.node)) : undefined;
  return [figure.label, figureButton(figure, { headline: true, text })];
}

/** @type {View} */
export function showPhases(container, question, pageData) {
  const { phases, traffic, headline } = pageData.outputs.train;
  /** @type {(axis: string, name: string) => HTMLElement} */
  const time = (axis, name) => {
    const label = `${t(`train.axis.${axis}`)} · ${t(`train_step.${name}`)}`;
    return figureButton({ question, name, label, unit: "s", node: traffic[axis][name] });
  };
  const axes = Object.keys(traffic).filter((axis) => question.number(traffic[axis].busy_s));
  const parts = partsOf(question, phases, "train.phase", "s");
  offerParts(container, parts, question.number(headline.step_s));
  fill(
    container,
    barList(parts, question.number(headline.step_s)),
    axes.length > 0 && [
      factTable(
        ["exposed_comm_s", "hidden_comm_s"].map((name) => factRow(question, pageData, name, "s")),
      ),
      factTable(
        axes.map((axis) => [
          t(`train.axis.${axis}`),
          ...["busy_s", "exposed_s"].map((name) => time(axis, name)),
        ]),
        ["", t("train_step.busy_s"), t("train_step.exposed_s")],
      ),
    ],
  );
}

/** @type {View} */
export function showTrainingClasses(container, question, { outputs: { train } }) {
  const parts = partsOf(question, train.classes, "class", "s").sort((a, b) => b.value - a.value);
  const step = question.number(train.headline.step_s);
  fill(container, barList(parts, step));
  offerParts(container, parts, step);
}

/** @type {View} */
export function showArithmetic(container, question, pageData) {
  const rows = [
    ["flops_per_token", "FLOP"],
    ["model_flops_per_s", "FLOP/s"],
    ...(question.state.precision === "bf16" ? [] : [["mfu_bf16", ""]]),
    ["mfu", ""],
  ];
  fill(
    container,
    factTable(rows.map(([name, unit]) => factRow(question, pageData, name, unit))),
    el("p", { class: "note" }, t("train.mfu_convention"), " ", t("train_step.half_square")),
  );
}

/** @type {View} */
export function showTrainingMemory(container, question, pageData) {
  const { memory, settings } = pageData.outputs.train;
  const micro = { question, name: "micro_batches", node: settings.micro_batches };
  const label = t("train_step.micro_batches");
  fill(
    container,
    memoryParts(container, question, memory),
    factTable([
      factRow(question, pageData, "trained_params", "params"),
      [t("input.recompute"), recomputeLabel(question.number(settings.recompute))],
      [label, figureButton({ ...micro, label }, { text: whole(question.number(micro.node)) })],
    ]),
  );
}

/** @type {View} */
export function showTrainingRoofline(container, question, pageData) {
  draw(container, "train_roofline", (size) => {
    const { phases, headline } = pageData.outputs.train;
    const kernels = kernelsOf(question, pageData.outputs.train).filter(({ figures }) =>
      figures.intensity > 0
    )
      .sort((a, b) => b.figures.seconds - a.figures.seconds);
    const points = kernels.flatMap(({ figures }) => [
      figures,
      { ...figures, intensity: figures.intensity * AXIS_STRETCH },
    ]);
    const { traces, layout } = rooflineFrame(question, points, size);
    const step = question.number(headline.step_s);
    const marks = kernelMarks(question, kernels, step, Object.keys(phases), "phase");
    const named = kernels
      .filter(({ name }, i) => kernels.findIndex((other) => other.name === name) === i)
      .slice(0, MAX_LABELLED)
      .map((kernel) => ({ point: kernel.figures, text: kernelName(kernel) }));
    return {
      traces: [...traces, ...marks.traces],
      layout: layout(named, marks.dots),
      onPick: marks.onPick,
    };
  });
}
