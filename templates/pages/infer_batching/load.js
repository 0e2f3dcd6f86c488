// Latency percentiles at rising rates, with the knee and the run itself.
import { slot } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { linearAxis, timeAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";

/**
 * @typedef {"ttft_s" | "tpot_s"} Time
 * @typedef {{rate: number, overloaded: boolean} & Record<Time, Record<string, number> | null>} Point
 * @typedef {object} Load What `load_chart` gives in Python.
 * @property {Point[]} points
 * @property {number} knee
 * @property {number} highest the highest rate tried that is not overloaded
 * @property {{rate: number} & Record<Time, number | null>} run its p99 times, unless it is overloaded
 */

const PERCENTILES = ["p50", "p95", "p99"];

/** @param {string} uid @param {string} label @param {number[][]} pairs each a rate and a time */
function traceOf(uid, label, pairs) {
  return {
    uid,
    legend: true,
    x: pairs.map(([rate]) => rate),
    y: pairs.map(([, time]) => time),
    hovertext: pairs.map(([rate, time]) =>
      hover(t("batching.load.at", { rate: quantity(rate) }), `${label} ${quantity(time, "s")}`)
    ),
  };
}

/** @param {Load} load @param {Time} name @returns {import("../../js/widgets/charts.js").Drawing} */
function drawing({ points, knee, highest, run }, name) {
  /** @type {(percentile: string, among?: Point[]) => number[][]} */
  const pairs = (percentile, among = points) =>
    among.map((point) => [point.rate, point[name]?.[percentile] ?? 0]).filter(([, time]) => time);
  const own = run.rate && run[name] ? [[run.rate, run[name]]] : [];
  const atKnee = pairs("p99", points.filter(({ rate }) => rate === knee));
  const traces = [
    ...PERCENTILES.map((percentile) => traceOf(percentile, percentile, pairs(percentile))),
    traceOf("knee", `${t("batching.load.knee")} · p99`, atKnee),
    traceOf("chosen", `${t("batching.load.this_run")} · p99`, own),
  ].filter(({ x }) => x.length);
  if (!traces.length) return { traces };

  const yaxis = timeAxis(traces.flatMap(({ y }) => y));
  const [bottom, top] = yaxis.range.map((power) => 10 ** power);
  const edge = points.find(({ rate, overloaded }) => overloaded && rate > highest)?.rate;
  const end = 1.1 * Math.max(edge ?? 0, ...traces.flatMap(({ x }) => x));
  const shade = edge
    ? [{
      uid: "overloaded",
      legend: true,
      x: [edge, end, end, edge],
      y: [bottom, bottom, top, top],
    }]
    : [];
  return { traces: [...shade, ...traces], layout: { xaxis: linearAxis(end, "", 6), yaxis } };
}

/** @param {ParentNode} page @param {Load} load @param {(rate: number) => void} [pick] */
export function showLoad(page, load, pick) {
  for (const name of /** @type {Time[]} */ (["ttft_s", "tpot_s"])) {
    draw(slot(page, `load_${name}`), `load_${name}`, () => ({
      ...drawing(load, name),
      onPick: ({ x }) => pick?.(Number(Number(x).toPrecision(3))),
    }));
  }
}
