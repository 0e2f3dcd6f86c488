// Measured kernels on a GPU's rooflines, and measured collectives against their message size.
import { rowsOf } from "../../js/views/evidence/files.js";
import { passing } from "../../js/views/evidence/filters.js";
import { setupText, shapeLines } from "../../js/views/evidence/wording.js";
import { local, outputs } from "../../js/base/site.js";
import { logAxis, thinned } from "../../js/widgets/axes.js";
import { escapeMarkup } from "../../js/widgets/chart_export.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { brief, quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { pointText, rooflineFrame } from "../../js/views/roofline.js";

/**
 * @typedef {import("../../js/views/evidence/files.js").Sheet} Sheet
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {{table: string, op: unknown, figures: Numbers, lines: () => string[]}} Point
 */

const DOT_RADIUS = 3;
/** In pixels, on a narrow chart and on a wide one. */
const ROOF_NAME = [80, 130];

/**
 * @param {[string, Sheet][]} sheets by table
 * @param {string[]} filters the columns whose filters apply
 * @returns {Point[]}
 */
function pointsOf(sheets, filters) {
  return sheets.flatMap(([table, sheet]) =>
    passing(rowsOf(sheet), filters).map((row) => ({
      table,
      op: row.op,
      figures: /** @type {Numbers} */ (row),
      lines: () => [
        `${t(`dataset.${table}`)} · ${setupText(row)}`,
        ...shapeLines(row, sheet.published),
        quantity(Number(row.time_us) * 1e-6, "s"),
      ],
    }))
  );
}

/** @param {string} figure @returns {object[]} a remark in the middle of a chart without points */
function emptyChartNote(figure) {
  const [prototype] = /** @type {object[]} */ (local.figures[figure].layout.annotations);
  return [{ ...prototype, text: escapeMarkup(t("evidence.nothing")) }];
}

/**
 * A point that stretches the axis until the roofs' names lie beyond the dots at their height.
 * @param {import("../../js/estimate/question.js").Question} question
 * @param {Numbers[]} points
 * @param {number} width
 * @returns {Numbers[]}
 */
function roomForRoofNames(question, points, width) {
  const lowest = question.number(Object.values(outputs.roofs)[0].peak);
  const high = points.filter((point) => point.flops_per_s > 0.85 * lowest);
  if (!high.length) return [];
  const first = Math.min(1, ...points.map((point) => point.intensity));
  const last = Math.max(...high.map((point) => point.intensity));
  const share = Math.min(0.4, ROOF_NAME[Number(width >= 480)] / (width - 80));
  return [{ intensity: first * (last / first) ** (1 / (1 - share)) / 2, flops_per_s: lowest }];
}

/**
 * @param {HTMLElement} container
 * @param {import("../../js/estimate/question.js").Question} question its GPU gives the roofs
 * @param {[string, Sheet][]} sheets
 */
export function showMeasuredRoofline(container, question, sheets) {
  const points = pointsOf(sheets, ["engine", "dtype"]).filter((p) => p.figures.intensity > 0);
  draw(container, "measured_roofline", (size) => {
    const figures = points.map((point) => point.figures);
    const covered = [...figures, ...roomForRoofNames(question, figures, size.width)];
    const { traces, layout } = rooflineFrame(question, covered, size);
    const dots = [...Map.groupBy(points, (point) => point.table)].map(([uid, members]) => ({
      uid,
      legend: true,
      x: members.map(({ figures }) => figures.intensity),
      y: members.map(({ figures }) => figures.flops_per_s),
      hovertext: members.map(({ figures, lines }) => hover(...lines(), pointText(figures))),
    }));
    const drawn = layout([], figures.map((point) => ({ point, radius: DOT_RADIUS })));
    if (!points.length) drawn.annotations.push(...emptyChartNote("measured_roofline"));
    return { traces: [...dots, ...traces], layout: drawn };
  });
}

/** @param {HTMLElement} container @param {[string, Sheet][]} sheets */
export function showMeasuredLinks(container, sheets) {
  const points = pointsOf(sheets, ["engine"]);
  /** @type {(name: string, unit: string) => ReturnType<typeof logAxis>} */
  const axis = (name, unit) => {
    const values = points.length ? points.map(({ figures }) => figures[name]) : [1e3, 1e9];
    const [low, high] = [Math.min(...values) / 1.6, Math.max(...values) * 1.6];
    return logAxis(low, high, (value) => brief(value, unit));
  };
  draw(container, "measured_links", ({ width }) => ({
    traces: Object.keys(local.figures.measured_links.traces).map((uid) => {
      const members = points.filter((point) => point.op === uid);
      return {
        uid,
        legend: members.length > 0,
        x: members.map(({ figures }) => figures.message_bytes),
        y: members.map(({ figures }) => figures.bytes_per_s),
        hovertext: members.map(({ figures, lines }) =>
          hover(...lines(), quantity(figures.bytes_per_s, "B/s"))
        ),
      };
    }),
    layout: {
      xaxis: thinned(axis("message_bytes", "B"), width),
      yaxis: axis("bytes_per_s", "B/s"),
      annotations: points.length ? [] : emptyChartNote("measured_links"),
    },
  }));
}
