// Some cases side by side, each as a bar of its parts.
import { linearAxis } from "../widgets/axes.js";
import { hover } from "../widgets/charts.js";
import { quantity } from "../base/format.js";
import { t } from "../base/text.js";

/**
 * A stacked bar for each of some cases.
 * @param {string[]} ticktext the cases' names
 * @param {(node: number) => Iterable<number>} at a node's value in each case
 * @param {{nodes: import("../base/site.js").Nodes, group: string, unit: string, limit?: number}} parts
 * @param {number} width
 */
export function stackedBars(ticktext, at, { nodes, group, unit, limit = 0 }, width) {
  const y = [...ticktext.keys()];
  const bars = Object.entries(nodes).map(([uid, node]) => {
    const x = [...at(node)];
    const hovertext = x.map((value, i) =>
      hover(ticktext[i], `${t(`${group}.${uid}`)} ${quantity(value, unit)}`)
    );
    return { uid, legend: true, x, y, hovertext, values: { y: ticktext } };
  }).filter(({ x }) => x.some(Boolean));
  const sums = y.map((i) => bars.reduce((sum, { x }) => sum + x[i], 0));
  const range = [y.length - 0.5, -0.5];
  const capacity = {
    uid: "capacity",
    legend: true,
    x: [limit, limit],
    y: range,
    values: { x: [limit], y: [""] },
  };
  return {
    traces: limit ? [...bars, capacity] : bars,
    layout: {
      xaxis: linearAxis(1.04 * Math.max(limit, ...sums), unit, width < 420 ? 3 : 4),
      // The names of the axes in the chart's table.
      meta: {
        x: t(unit === "s" ? "chart_data.seconds" : "chart_data.bytes"),
        y: t("chart_data.precision"),
      },
      yaxis: { range, tickvals: y, ticktext },
    },
  };
}
