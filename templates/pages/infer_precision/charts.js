// Charts of number formats: one matmul's speed-up, and what the step and the memory are made of.
import { data, outputs } from "../../js/base/site.js";
import { countAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { doublingStops } from "../../js/widgets/controls.js";
import { ratio, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { stackedBars } from "../../js/views/stacks.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./tables.js").Format} Format
 */

const MAX_ROWS = 32768;

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Format[]} formats
 * @param {number} stepRows the node of the tokens in the step's matmuls
 */
export function showMatmulCurves(container, question, formats, stepRows) {
  draw(container, "precision_matmul", ({ width }) => {
    const here = question.number(stepRows);
    const high = Math.max(MAX_ROWS, here);
    const x = [...new Set([...doublingStops(1, high), here])].sort((a, b) => a - b);
    const at = question.sweep(x.map((gemm_rows) => ({ gemm_rows })));
    const curves = formats.filter(({ name }) => name !== "bf16").map(({ name, matmul }) => {
      const y = [...at(matmul.curve)];
      const hovertext = y.map((gain, i) =>
        hover(t(`format.${name}`), `${t("infer_precision.rows")} ${whole(x[i])}`, ratio(gain))
      );
      return { uid: name, legend: true, x, y, hovertext };
    });
    const top = 1.08 * Math.max(1, ...curves.flatMap(({ y }) => y));
    return {
      traces: [
        { uid: "bf16", x: [1, high], y: [1, 1] },
        ...curves,
        { uid: "here", legend: true, x: [here, here], y: [0, top] },
      ],
      layout: { xaxis: countAxis(1, high, width), yaxis: { range: [0, top] } },
    };
  });
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Format[]} formats
 * @param {"step" | "memory"} what
 */
export function showStacks(container, question, formats, what) {
  const { used_bytes: _, capacity_bytes, ...stored } = outputs.memory;
  draw(container, `precision_${what}`, ({ width }) => {
    const codes = formats.map(({ name }) => data.weightFormats.indexOf(name));
    const at = question.sweep(codes.map((code) => ({ weights: code, expert_weights: code })));
    const parts = what === "step"
      ? { nodes: outputs.classes, group: "class", unit: "s" }
      : { nodes: stored, group: "memory", unit: "B", limit: question.number(capacity_bytes) };
    return stackedBars(formats.map(({ name }) => t(`format.${name}`)), at, parts, width);
  });
}
