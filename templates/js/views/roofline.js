// The roofline: the GPU's roofs, a dot for each kernel and a diamond for each module.
import { data, local, outputs } from "../base/site.js";
import { logAxis } from "../widgets/axes.js";
import { draw, hover } from "../widgets/charts.js";
import { showFormula } from "../widgets/dialog.js";
import { brief, percent, quantity } from "../base/format.js";
import { layersLabel, t } from "../base/text.js";
import { blockLabel, kernelFigure, kernelLabel } from "./kernels.js";
import { labelAbove, labelLevels, marksAlong, placeLabels, textWidth } from "../widgets/labels.js";
import { kernelsOf } from "../estimate/kernels.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("../base/site.js").Numbers} Numbers
 * @typedef {import("../widgets/charts.js").Trace} Trace
 * @typedef {Pick<typeof outputs, "hbm_rate" | "roofs"> & {memoryName?: string}} Machine
 */

const NAMED_RADIUS = 8;

/** The attention and MLP modules that have a place on the chart. @param {Question} question */
export function modulesOf(question) {
  return question.model.items
    .map((block, item) => ({
      block,
      item,
      figures: question.numbers(outputs.modules[block.kind] ?? {}, item),
    }))
    .filter(({ figures }) => figures.intensity > 0);
}

/** The lines under a point's name. @param {Numbers} figures */
export function pointText({ intensity, flops_per_s }) {
  return `${quantity(intensity, "FLOP/B")} · ${quantity(flops_per_s, "FLOP/s")}`;
}

/**
 * The roofs, and the bounds of a chart that holds them and some points.
 * @param {Question} question
 * @param {Numbers[]} points
 * @param {{width: number, height: number}} size
 * @param {Machine} machine
 */
function geometryOf(question, points, size, machine) {
  const rate = question.number(machine.hbm_rate);
  const roofs = Object.entries(machine.roofs)
    .map(([name, nodes]) => ({
      name,
      peak: question.number(nodes.peak),
      ridge: question.number(nodes.ridge),
    }))
    .filter(({ peak }) => peak > 0);
  const top = roofs.reduce((a, b) => (b.peak > a.peak ? b : a));
  const xs = points.map((point) => point.intensity);
  const left = Math.min(1, ...xs) / 2;
  const right = Math.max(top.ridge * 30, ...xs.map((x) => x * 2.5));
  const bottom = Math.min(left * rate, ...points.map((p) => p.flops_per_s)) / 2.5;
  const ceiling = top.peak * 3;
  const plot = { width: size.width - 72, height: size.height - 53 };
  /** A point's approximate position in pixels, for keeping labels apart. @param {Numbers} point */
  const pixel = ({ intensity, flops_per_s }) => ({
    x: plot.width * Math.log(intensity / left) / Math.log(right / left),
    y: plot.height * Math.log(ceiling / flops_per_s) / Math.log(ceiling / bottom),
  });
  const slopeName = `${machine.memoryName ?? "HBM"} ${quantity(rate, "B/s")}`;
  return { rate, roofs, top, left, right, bottom, ceiling, plot, pixel, slopeName };
}

/** @type {(x: number, y: number, text: string | string[], style: object) => object} */
const annotation = (x, y, text, style) => ({
  x: Math.log10(x),
  y: Math.log10(y),
  text: hover(...[text].flat()),
  ...style,
});

/**
 * The labels of the roofs, the ridge and the slope, and the marks that other labels must avoid.
 * @param {ReturnType<typeof geometryOf>} geometry
 * @param {{x: number, y: number, radius: number}[]} drawn the points, in pixels
 * @param {object} style
 */
function labelRoofs(
  { rate, roofs, top, left, right, bottom, plot, pixel, slopeName },
  drawn,
  style,
) {
  const [base] = roofs;
  const corner = pixel({ intensity: left, flops_per_s: left * rate });
  const ridge = pixel({ intensity: base.ridge, flops_per_s: base.peak });
  const slopeAt = Math.sqrt(left * base.ridge);
  const ridgeName = t("chart.ridge", { value: quantity(base.ridge) });
  const roofNames = roofs.map(({ name, peak, ridge }) => {
    const value = quantity(peak, "FLOP/s");
    const text = `${t(`format.${name}`)} ${plot.width < 400 ? value.replace("FLOP/s", "") : value}`;
    return { text, ...pixel({ intensity: ridge, flops_per_s: peak }) };
  });
  const foot = { x: ridge.x, y: plot.height - 8 };
  const slope = labelAbove(corner, ridge, slopeName, drawn);
  const levels = labelLevels(roofNames, plot.width, drawn);
  const atFoot = { xanchor: "left", yanchor: "bottom", xshift: 3 };
  return {
    lineMarks: [
      ...roofNames.flatMap((bend) => marksAlong(bend, { x: plot.width, y: bend.y }, 2.5)),
      ...marksAlong(corner, pixel({ intensity: top.ridge, flops_per_s: top.peak }), 2.5),
      ...marksAlong(ridge, foot, 3),
      ...marksAlong(foot, { ...foot, x: foot.x + textWidth(ridgeName) }, 8),
    ],
    labelMarks: [slope, ...levels].flatMap(({ marks }) => marks),
    annotations: [
      ...levels.map((level, i) => {
        const x = level.atEnd ? right : roofs[i].ridge;
        return annotation(x, roofs[i].peak, roofNames[i].text, { ...style, ...level.style });
      }),
      annotation(base.ridge, bottom, ridgeName, { ...style, ...atFoot }),
      annotation(slopeAt, slopeAt * rate, slopeName, { ...style, ...slope.style }),
    ],
  };
}

/**
 * The roofs, and axes that hold them and some points.
 * @param {Question} question
 * @param {Numbers[]} points each with `intensity` and `flops_per_s`
 * @param {{width: number, height: number}} size
 * @param {Machine} [machine] a data-centre GPU otherwise
 */
export function rooflineFrame(question, points, size, machine = outputs) {
  const geometry = geometryOf(question, points, size, machine);
  const { rate, roofs, left, right, bottom, ceiling, plot, pixel } = geometry;
  const [base] = roofs;
  const { annotations: [roofStyle, pointStyle] } =
    /** @type {Record<string, object[]>} */ (local.figures.roofline.layout);
  /** @type {Trace[]} */
  const traces = [
    ...roofs.map(({ peak, ridge }) => ({
      uid: "roof",
      x: [left, ridge, right],
      y: [left * rate, peak, peak],
    })),
    { uid: "ridge", x: [base.ridge, base.ridge], y: [bottom, base.peak] },
  ];
  /**
   * The layout, with names on some points.
   * @param {{point: Numbers, text: string}[]} named
   * @param {{point: Numbers, radius: number}[]} [dots] other points, to keep clear of
   */
  const layout = (named, dots = []) => {
    const drawn = [...dots, ...named.map(({ point }) => ({ point, radius: NAMED_RADIUS }))]
      .map(({ point, radius }) => ({ ...pixel(point), radius }));
    const { lineMarks, labelMarks, annotations } = labelRoofs(geometry, drawn, roofStyle);
    const labels = named.map(({ point, text }) => ({ ...pixel(point), text }));
    const places = placeLabels(labels, [...lineMarks, ...drawn], labelMarks, plot);
    const names = places.flatMap((place, i) => {
      const { intensity, flops_per_s } = named[i].point;
      return place
        ? [annotation(intensity, flops_per_s, place.lines, { ...pointStyle, ...place.offset })]
        : [];
    });
    return {
      xaxis: logAxis(left, right, (value) => brief(value, value >= 1000 ? "params" : "")),
      yaxis: logAxis(bottom, ceiling, (value) => brief(value, "FLOP/s").replace("FLOP/s", "")),
      annotations: [...annotations, ...names],
    };
  };
  return { traces, layout };
}

/** @param {Numbers} figures @param {number} step */
function timeText({ seconds }, step) {
  return `${quantity(seconds, "s")} · ${percent(seconds / step)}`;
}

/** Whether two points look like one. @param {Numbers} a @param {Numbers} b */
function coincide(a, b) {
  return ["intensity", "flops_per_s"].every((axis) => Math.abs(a[axis] / b[axis] - 1) < 0.1);
}

/** @param {{figures: Numbers}[]} rows */
function coordinates(rows) {
  return { x: rows.map((r) => r.figures.intensity), y: rows.map((r) => r.figures.flops_per_s) };
}

/**
 * A dot for each kernel, sized by its share of the step, with a trace for each group.
 * @param {Question} question
 * @param {import("../estimate/kernels.js").Kernel[]} kernels
 * @param {number} step
 * @param {string[]} groups
 * @param {"kernel_class" | "phase"} by
 */
export function kernelMarks(question, kernels, step, groups, by) {
  /** @param {Numbers} figures */
  const diameter = ({ seconds }) => 6 + 26 * Math.sqrt(seconds / step);
  const traces = groups.map((uid) => {
    const rows = kernels.filter((kernel) => kernel[by] === uid);
    return {
      uid,
      legend: true,
      ...coordinates(rows),
      customdata: rows.map((row) => kernels.indexOf(row)),
      marker: { size: rows.map(({ figures }) => diameter(figures)) },
      hovertext: rows.map((row) =>
        hover(
          kernelLabel(row),
          blockLabel(row.block),
          pointText(row.figures),
          timeText(row.figures, step),
        )
      ),
    };
  });
  return {
    traces: traces.filter(({ x }) => x.length),
    dots: kernels.map(({ figures }) => ({ point: figures, radius: diameter(figures) / 2 })),
    /** @param {Record<string, unknown>} point */
    onPick({ customdata }) {
      const kernel = kernels[Number(customdata)];
      if (kernel) showFormula(kernelFigure(question, kernel, "seconds", "s"));
    },
  };
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {{kernels: boolean}} options
 */
export function showRoofline(container, question, options) {
  draw(container, "roofline", (size) => {
    const step = question.number(outputs.headline.step_s);
    const kernels = options.kernels
      ? kernelsOf(question).filter(({ figures }) => figures.intensity > 0)
      : [];
    const modules = modulesOf(question).sort((a, b) => b.figures.seconds - a.figures.seconds);
    const { traces, layout } = rooflineFrame(
      question,
      [...kernels, ...modules].map((each) => each.figures),
      size,
    );
    const marks = kernelMarks(question, kernels, step, data.classes, "kernel_class");
    traces.push(...marks.traces);
    // Each kind is named once, and again only where a block of it elsewhere takes much of the step.
    const picked = modules.filter(({ block, figures }, i) =>
      modules.slice(0, i).every((other) =>
        other.block.kind !== block.kind ||
        figures.seconds > step / 12 && !coincide(figures, other.figures)
      )
    );
    const named = picked.map(({ block, figures }) => {
      const repeated = picked.filter((other) => other.block.kind === block.kind).length > 1;
      return {
        point: figures,
        text: t(`kind.${block.kind}`) + (repeated ? ` (${layersLabel(block)})` : ""),
      };
    });
    traces.push({
      uid: "modules",
      legend: options.kernels,
      ...coordinates(modules),
      hovertext: modules.map(({ block, figures }) =>
        hover(blockLabel(block), pointText(figures), timeText(figures, step))
      ),
    });
    const diamonds = modules.map(({ figures }) => ({ point: figures, radius: NAMED_RADIUS }));
    return { traces, layout: layout(named, [...marks.dots, ...diamonds]), onPick: marks.onPick };
  });
}
