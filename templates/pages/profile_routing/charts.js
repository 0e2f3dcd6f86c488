// A run's charts.
import { countAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { slot } from "../../js/base/dom.js";
import { quantity, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { stepLabel } from "./data.js";
import { experts, share } from "./summary.js";

/** @typedef {import("./data.js").Run} Run */

/** Plotly leaves a gap at null. @param {number} value */
function known(value) {
  return Number.isFinite(value) ? value : null;
}

/** Ticks at whole numbers only. @param {number} span */
function wholeTicks(span) {
  return span < 12 ? { dtick: 1 } : {};
}

/**
 * Draw a chart, or hide it if there is nothing to draw.
 * @param {HTMLElement} page
 * @param {string} name
 * @param {unknown} present
 * @param {import("../../js/widgets/charts.js").Painter} paint
 */
function chart(page, name, present, paint) {
  const container = slot(page, name);
  container.hidden = !present;
  draw(container, `route_${name}`, present ? paint : () => ({ traces: [] }));
}

/** @param {HTMLElement} page @param {Run} run */
export function drawAgainstUniform(page, { figures: f }) {
  /** @type {Record<string, number>[]} */
  const points = f.coverage;
  chart(page, "coverage", points.length, ({ width }) => {
    const axis = countAxis(1, Math.max(2, points[points.length - 1].tokens), width);
    return {
      traces: ["uniform", "modeled", "scattered", "consecutive"].map((uid) => ({
        uid,
        legend: true,
        x: points.map((point) => point.tokens),
        y: points.map((point) => point[uid]),
        hovertext: points.map((point) =>
          hover(
            t(`route.coverage.${uid}`),
            t("route.coverage.point", { tokens: whole(point.tokens), count: experts(point[uid]) }),
          )
        ),
      })),
      layout: {
        xaxis: { ...axis, range: [-0.04, axis.range[1] + 0.04] },
        yaxis: { range: [0, 1.03 * f.experts] },
      },
    };
  });
  /** @type {number[]} */
  const layers = f.moe_layers;
  chart(page, "layers", f.uniform, () => {
    const ends = [layers[0] - 0.6, layers[layers.length - 1] + 0.6];
    const uniform = f.uniform.mean_unique_experts;
    const hovertext = layers.map((layer, i) =>
      hover(t("route.layers.point", { layer, count: f.unique_experts[i] }))
    );
    return {
      traces: [
        { uid: "unique", legend: true, x: layers, y: f.unique_experts, hovertext },
        {
          uid: "uniform",
          legend: true,
          x: ends,
          y: [uniform, uniform],
          hovertext: experts(uniform),
        },
      ],
      layout: {
        xaxis: { range: ends, ...wholeTicks(ends[1] - ends[0]) },
        yaxis: { range: [0, 1.03 * f.experts] },
      },
    };
  });
}

/**
 * @param {HTMLElement} page
 * @param {Run} run
 * @param {string} phase
 * @param {(token: number, layer: number) => void} reveal
 */
export function drawMisses(page, run, phase, reveal) {
  const { starts, misses } = run.phases[phase];
  const { width = 1, shares = [] } = misses ?? {};
  slot(page, "grouped").textContent = !misses
    ? t("route.misses.unknown")
    : `${t("route.misses.note")} ${width > 1 ? t("route.misses.grouped", { width }) : ""}`;
  chart(page, "misses", misses, (size) => {
    /** @type {number[]} */
    const layers = run.figures.moe_layers;
    const x = Array.from({ length: shares.length / layers.length }, (_, i) => i);
    const steps = x.map((i) => stepLabel(run, starts[i * width]));
    const z = layers.map((_, row) => x.map((i) => known(shares[row * x.length + i])));
    const hovertext = z.map((values, row) =>
      values.map((value, i) =>
        value === null ? "" : hover(
          t("route.misses.point", { step: steps[i], layer: layers[row] }),
          t("route.misses.share", { share: share(value) }),
        )
      )
    );
    /** @type {(labels: unknown[], room: number) => Record<string, unknown>} */
    const ticks = (labels, room) => {
      const stride = 2 ** Math.max(0, Math.ceil(Math.log2(labels.length / room)));
      const tickvals = [...labels.keys()].filter((i) => i % stride === 0);
      return { tickvals, ticktext: tickvals.map((i) => String(labels[i])) };
    };
    const values = { x: steps, y: layers };
    const colorscale = [[0, "var(--grid)"], [0.5, "var(--route-miss)"], [1, "var(--route-cold)"]];
    return {
      traces: [{ uid: "misses", x, y: [...layers.keys()], z, hovertext, colorscale, values }],
      layout: { xaxis: ticks(steps, size.width / 80), yaxis: ticks(layers, 10) },
      onPick: (point) => reveal(Number(point.x) * width, layers[Number(point.y)]),
    };
  });
}

/** @param {HTMLElement} page @param {Run} run */
export function drawTokens(page, { tokens: { wall_ms, majflt } }) {
  chart(page, "tokens", wall_ms, () => {
    const x = Array.from(wall_ms, (_, i) => i + 1);
    const [times, faults] = [wall_ms, majflt].map((values) => x.map((n) => known(values?.[n - 1])));
    const hovertext = x.map((token, i) =>
      hover(t("route.metrics.point", {
        token,
        time: times[i] === null ? t("route.unknown") : quantity(times[i] / 1000, "s"),
        faults: faults[i] === null ? t("route.unknown") : whole(faults[i]),
      }))
    );
    const faulted = x.filter((n) => faults[n - 1]);
    return {
      traces: [{ uid: "wall", x, y: times, hovertext }, {
        uid: "faults",
        x: faulted,
        y: faulted.map((n) => faults[n - 1]),
        width: Math.max(0.8, x.length / 600),
        hovertext: faulted.map((n) => hovertext[n - 1]),
      }],
      layout: { xaxis: { range: [0.4, x.length + 0.6], ...wholeTicks(x.length) } },
    };
  });
}
