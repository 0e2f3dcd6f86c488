// The kernel table.
import { isEnd } from "../specs/traits.js";
import { data, outputs } from "../base/site.js";
import { figureButton } from "../widgets/dialog.js";
import { el } from "../base/dom.js";
import { percent, whole } from "../base/format.js";
import { sortableTable } from "../widgets/table.js";
import { firstOf, layersLabel, t } from "../base/text.js";
import { kernelsOf } from "../estimate/kernels.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("../estimate/kernels.js").Kernel} Kernel
 * @typedef {import("../widgets/table.js").Column<Kernel>} Column
 */

/** @param {import("../base/site.js").Block | undefined} block */
export function blockLabel(block) {
  if (!block) return "";
  return t(`kind.${block.kind}`) + (isEnd(block) ? "" : ` · ${layersLabel(block)}`);
}

/** Training has its own names for the kernels that it shares with prefill. @param {Kernel} kernel */
export function kernelName({ name, phase }) {
  return (phase && firstOf(`train_step.kernel.${name}`)) || t(`kernel.${name}`);
}

/** Its name, and in training its phase. @param {Kernel} kernel */
export function kernelLabel(kernel) {
  const [name, phase] = [kernelName(kernel), kernel.phase && t(`train.phase.${kernel.phase}`)];
  return phase && phase !== name ? `${name} · ${phase}` : name;
}

/**
 * @param {Question} question
 * @param {Kernel} kernel
 * @param {string} name
 * @param {string} unit
 */
export function kernelFigure(question, kernel, name, unit) {
  const label = [kernelLabel(kernel), blockLabel(kernel.block)].filter(Boolean).join(" · ");
  return { question, name, label, unit, node: kernel.nodes[name], item: kernel.item };
}

/** @param {string} kernelClass */
export function classDot(kernelClass) {
  return el("i", {
    class: "swatch dot",
    style: `--colour: var(--class-${kernelClass})`,
    title: t(`class.${kernelClass}`),
  });
}

/** @param {Question} question @returns {Column} */
function nameColumn(question) {
  return {
    title: t("column.kernel"),
    text: true,
    value: kernelName,
    cell: (row) => [
      classDot(row.kernel_class),
      figureButton(kernelFigure(question, row, "seconds", "s"), { text: kernelName(row) }),
      question.basis === "modeled" && row.figures.borrowed > 0 &&
      el("span", { class: "badge warn", title: t("trust.borrowed_title") }, t("trust.borrowed")),
    ],
  };
}

/** @returns {Column} */
function phaseColumn() {
  return { title: t("input.phase"), text: true, value: (row) => t(`train.phase.${row.phase}`) };
}

/** @returns {Column} */
function blockColumn() {
  return {
    title: t("column.block"),
    text: true,
    value: (row) => blockLabel(row.block),
    cell: ({ block }) => {
      const title = !block?.layers.startsWith("all") && block?.layers;
      return el("span", { class: "quiet", title }, blockLabel(block));
    },
  };
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Kernel[]} [kernels]
 * @param {number} [step] the time that their shares are of
 * @param {string} [memory] the title of the column of memory traffic
 */
export function showKernels(
  container,
  question,
  kernels = kernelsOf(question),
  step = question.number(outputs.headline.step_s),
  memory = t("column.hbm_bytes"),
) {
  /** @type {(title: string, name: string, unit: string) => Column} */
  const figure = (title, name, unit) => ({
    title,
    value: (row) => row.figures[name],
    cell: (row) =>
      row.figures[name] || name === "seconds"
        ? figureButton(kernelFigure(question, row, name, unit))
        : el("span", { class: "none" }, "–"),
  });
  /** @type {Column[]} */
  const columns = [
    nameColumn(question),
    figure(t("column.seconds"), "seconds", "s"),
    {
      title: t("column.share"),
      value: (row) => row.figures.seconds,
      cell: (row) => percent(row.figures.seconds / step),
    },
    ...(kernels[0]?.phase ? [phaseColumn()] : []),
    ...(kernels.some(({ item }) => item !== kernels[0].item) ? [blockColumn()] : []),
    {
      title: t("column.bound"),
      text: true,
      value: (row) => t(`resource.${data.resources[row.figures.bound]}`),
    },
    {
      title: t("column.calls"),
      value: (row) => row.figures.calls,
      cell: (row) =>
        row.figures.calls ? whole(row.figures.calls) : el("span", { class: "none" }, "–"),
    },
    figure(t("column.flops"), "flops", "FLOP"),
    figure(memory, "hbm_bytes", "B"),
    figure(t("column.link_bytes"), "link_bytes", "B"),
    figure(t("column.intensity"), "intensity", ""),
  ];
  sortableTable(container, columns, kernels, { sortBy: 1, limit: 14 });
}
