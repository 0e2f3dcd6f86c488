// A Plotly figure's points as rows.
import { t } from "../../base/text.js";

const MARKUP = { "<br>": " · ", "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** Plotly's text with its markup undone. @param {unknown} value */
function withoutMarkup(value) {
  if (typeof value !== "string") return value;
  return value.replace(/<br>|&(lt|gt|amp);/g, (mark) => Reflect.get(MARKUP, mark));
}

/** Guide lines and shaded areas hold no data, but an error range does. @param {any} trace */
function holdsData({ values, hoverinfo, name, fill, x }) {
  const rectangle = fill === "toself" && x.length <= 5;
  return values !== null && (hoverinfo !== "skip" || name && !rectangle);
}

/**
 * A trace's points, each its x, y, z and description.
 * @param {any} trace
 * @param {any[]} all the chart's traces
 * @returns {unknown[][]}
 */
function pointsOf(trace, all) {
  const { x = [], y = [], z, hovertext } = { ...trace, ...trace.values };
  if (z) {
    return z.flatMap((/** @type {unknown[]} */ row, /** @type {number} */ j) =>
      row.map((value, i) => [x[i] ?? i, y[j] ?? j, value, hovertext?.[j][i]])
    );
  }
  const stack = trace.groupnorm && all.filter((other) => other.stackgroup === trace.stackgroup);
  return Array.from(x, (place, i) => [
    place,
    stack
      ? y[i] /
        stack.reduce((/** @type {number} */ sum, /** @type {any} */ each) => sum + each.y[i], 0)
      : y[i],
    null,
    Array.isArray(hovertext) ? hovertext[i] : hovertext,
  ]).filter(([across, up]) => across !== null && up !== null);
}

/** A range is drawn along its low end, and then back along its high end. @param {any} trace @param {boolean} inFirstHalf */
function seriesName({ meta, name }, inFirstHalf) {
  if (meta !== "range") return name;
  return t(inFirstHalf ? "chart_data.low" : "chart_data.high", { name });
}

/**
 * A row for each point, in the axes' units. A column that no point fills is left out.
 * @param {{data: any[], layout: any}} figure
 */
export function chartTable({ data, layout }) {
  const axes = [...new Set(data.map((trace) => trace.yaxis ?? "y"))];
  /** @param {string} axis */
  const title = (axis) => {
    const { title, type } = layout[axis.replace(/^./, "$&axis")] ?? {};
    return title?.text || layout.meta?.[axis] ||
      (type === "category" ? t("chart_data.item") : t("chart_data.value"));
  };
  const rows = data.filter(holdsData).flatMap((trace) =>
    pointsOf(trace, data).map(([x, y, z, about], i, { length }) =>
      [
        seriesName(trace, i < length / 2),
        x,
        ...axes.map((axis) => axis === (trace.yaxis ?? "y") ? y : null),
        z,
        about,
      ]
        .map((value) => Number.isNaN(value) || value === "" ? null : withoutMarkup(value) ?? null)
    )
  );
  const columns = [
    t("chart_data.series"),
    ...["x", ...axes].map(title),
    t("chart_data.value"),
    t("chart_data.details"),
  ].map((text) => String(withoutMarkup(text)));
  const kept = [...columns.keys()].filter((i) => rows.some((row) => row[i] !== null));
  return {
    columns: kept.map((i) => columns[i]),
    rows: rows.map((row) => kept.map((i) => row[i])),
  };
}
