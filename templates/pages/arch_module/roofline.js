// One module's roofline: its kernels, its path over batch or context, and the unedited model's faintly.
import { BATCHES, CONTEXTS } from "../../js/estimate/grids.js";
import { data, outputs } from "../../js/base/site.js";
import { store } from "../../js/state/store.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { showFormula } from "../../js/widgets/dialog.js";
import { quantity, tokens } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { kernelFigure } from "../../js/views/kernels.js";
import { pointText, rooflineFrame } from "../../js/views/roofline.js";
import { kernelsOfBlock } from "../../js/estimate/kernels.js";

/**
 * @typedef {import("./module.js").Module} Module
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("../../js/widgets/charts.js").Trace} Trace
 * @typedef {{label: string, figures: Numbers}} Point
 */

/** @type {Record<string, number[]>} */
const STOPS = { batch: BATCHES, context: CONTEXTS.filter((_, i) => i % 2 === 0) };

/** @param {Point} point */
function onChart({ figures }) {
  return figures.intensity > 0;
}

/** A module's point, and those of its kernels. @param {Module} module @param {string} label */
function pointsOf({ question, item, nodes }, label) {
  const kernels = kernelsOfBlock(question, item)
    .map((kernel) => ({ ...kernel, label: t(`kernel.${kernel.name}`) }));
  return {
    whole: [{ label, figures: question.numbers(nodes.figures, item) }].filter(onChart),
    kernels: kernels.filter(onChart),
  };
}

/** @param {Module} module @param {string} axis */
function trailOf({ question, item, nodes }, axis) {
  const values = [...new Set([...STOPS[axis], Number(question.state[axis])])].sort((a, b) => a - b);
  const at = question.sweep(values.map((value) => ({ [axis]: value })));
  const [intensity, rate, seconds] = ["intensity", "flops_per_s", "seconds"].map((name) =>
    at(nodes.figures[name], item)
  );
  const fits = at(outputs.fits);
  return values.map((value, i) => ({
    value,
    fits: fits[i] > 0,
    label: t(`arch_module.at_${axis}`, { value: axis === "batch" ? value : tokens(value) }),
    figures: { intensity: intensity[i], flops_per_s: rate[i], seconds: seconds[i] },
  })).filter(onChart);
}

/**
 * @param {string} uid
 * @param {Point[]} points
 * @param {Record<string, unknown>} [more]
 * @param {string} [note] a line of hover text under each point's name
 * @returns {Trace[]}
 */
function trace(uid, points, more = {}, note = "") {
  return !points.length ? [] : [{
    uid,
    legend: true,
    x: points.map(({ figures }) => figures.intensity),
    y: points.map(({ figures }) => figures.flops_per_s),
    hovertext: points.map(({ label, figures }) =>
      hover(label, note, pointText(figures), quantity(figures.seconds, "s"))
    ),
    ...more,
  }];
}

/**
 * @param {HTMLElement} container
 * @param {Module} module
 * @param {Module | null} original
 */
export function showModuleRoofline(container, module, original) {
  draw(container, "module_roofline", (size) => {
    const { question, block } = module;
    const [axis, preset] = [String(question.state.trail), t("arch_module.ghost")];
    const now = pointsOf(module, t(`kind.${block.kind}`));
    const before = original ? pointsOf(original, preset) : { whole: [], kernels: [] };
    const [trail, oldTrail] = [trailOf(module, axis), original ? trailOf(original, axis) : []];
    const marks = [...now.whole, ...now.kernels, ...before.whole, ...before.kernels];
    const all = [...marks, ...trail, ...oldTrail];
    const { traces, layout } = rooflineFrame(question, all.map((point) => point.figures), size);

    const longest = Math.max(...marks.map(({ figures }) => figures.seconds));
    /** @param {Point} point */
    const diameter = ({ figures }) => 6 + 18 * Math.sqrt(figures.seconds / longest);
    /** @param {Point[]} points */
    const sized = (points) => ({ marker: { size: points.map(diameter) } });
    const moves = before.kernels.flatMap((old) =>
      now.kernels.filter(({ name }) => name === old.name).flatMap((kernel) =>
        trace("moved", [old, kernel], { legend: false })
      )
    );
    /** @param {typeof trail} points */
    const settings = (points) => ({ customdata: points.map(({ value }) => value) });
    const unfit = trail.filter(({ fits }) => !fits);
    traces.push(
      ...moves,
      ...trace("ghost_trail", oldTrail, { name: t("arch_module.ghost_trail") }, preset),
      ...trace("ghost_kernels", before.kernels, sized(before.kernels), preset),
      ...trace("ghost", before.whole),
      ...data.classes.flatMap((name) => {
        const rows = now.kernels.filter((kernel) => kernel.kernel_class === name);
        return trace(name, rows, { ...sized(rows), customdata: rows.map((row) => row.name) });
      }),
      ...trace("trail", trail, { ...settings(trail), name: t(`arch_module.over_${axis}`) }),
      ...trace("unfit", unfit, settings(unfit), t("label.does_not_fit")),
      ...trace("modules", now.whole),
    );

    const largest = now.kernels.toSorted((a, b) => b.figures.seconds - a.figures.seconds);
    const ends = [...new Set([...trail.slice(0, 1), ...trail.slice(-1)])];
    const named = [...now.whole, ...ends, ...largest.slice(0, size.width < 400 ? 1 : 2)];
    return {
      traces,
      layout: layout(
        named.map(({ label, figures }) => ({ point: figures, text: label })),
        all.map((each) => ({
          point: each.figures,
          radius: marks.includes(each) ? diameter(each) / 2 : 4,
        })),
      ),
      onPick({ customdata }) {
        const kernel = now.kernels.find(({ name }) => name === customdata);
        if (kernel) showFormula(kernelFigure(question, kernel, "seconds", "s"));
        else if (typeof customdata === "number") store.update({ [axis]: customdata });
      },
    };
  });
}
