// Speed against the depth of the cache, and the roofline of one step.
import { quantity, tokens } from "../../js/base/format.js";
import { data } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { store } from "../../js/state/store.js";
import { kernelMarks, rooflineFrame } from "../../js/views/roofline.js";
import { linearAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { deepest, kernelsOfRun } from "./run.js";

/** @typedef {import("./run.js").Run} Run */

const POINTS = 32;

/** @param {HTMLElement} container @param {Run} run @param {"decode" | "prefill"} phase */
export function showOverDepth(container, run, phase) {
  draw(container, `local_${phase}`, ({ width }) => {
    const { question, setup: { outputs } } = run;
    const [high, { context }] = [deepest(run), question.variables];
    /** @type {(count: number) => number[]} Multiples of a power of two, up to the deepest. */
    const depths = (count) => {
      const step = 2 ** Math.max(0, Math.ceil(Math.log2(high / count)));
      return Array.from({ length: Math.floor(high / step) + 1 }, (_, i) => i * step);
    };
    const x = [...new Set([...depths(POINTS), context, high])].sort((a, b) => a - b);
    const y = [
      ...question.sweep(x.map((cached) => ({ cached })))(outputs.at_depth[`${phase}_tokens_per_s`]),
    ];
    const hovertext = x.map((depth, i) =>
      hover(
        `${t("local.column.depth")} ${tokens(depth)}`,
        t("infer_local.speed", { speed: quantity(y[i]) }),
      )
    );
    const [at, tickvals] = [x.indexOf(context), depths(width < 400 ? 4 : 8)];
    return {
      traces: [
        { uid: "modeled", x, y, hovertext },
        { uid: "chosen", legend: true, x: [context], y: [y[at]], hovertext: [hovertext[at]] },
      ],
      layout: {
        xaxis: { range: [0, high], tickvals, ticktext: tickvals.map(tokens) },
        yaxis: linearAxis(1.1 * Math.max(...y), ""),
      },
      onPick: (point) => void (point.x && store.update({ context: Number(point.x) })),
    };
  });
}

/** @param {HTMLElement} container @param {Run} run */
export function showRoofline(container, run) {
  draw(container, "roofline", (size) => {
    const { question, setup: { outputs } } = run;
    const kernels = kernelsOfRun(run).filter(({ figures }) => figures.intensity > 0);
    const machine = { ...outputs, memoryName: t("local.column.memory") };
    const { traces, layout } = rooflineFrame(
      question,
      kernels.map(({ figures }) => figures),
      size,
      machine,
    );
    const step = question.number(outputs.headline.step_s);
    const marks = kernelMarks(question, kernels, step, data.classes, "kernel_class");
    return {
      traces: [...traces, ...marks.traces],
      layout: layout([], marks.dots),
      onPick: marks.onPick,
    };
  });
}
