// One GPU's speed-up over another, as a map over batch and context.
import {
  BATCHES,
  cached,
  CONTEXTS,
  covers,
  gridKey,
  POINTS,
  position,
  stepGrid,
} from "../../js/estimate/grids.js";
import { outputs } from "../../js/base/site.js";
import { store } from "../../js/state/store.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { brief, quantity, ratio, tokens } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/** In doublings. A smaller lead may be only the grids' rounding. */
const TIE = 0.005;

/**
 * Ticks at the powers of `base` among an axis' values.
 * @param {number[]} values
 * @param {number} base
 */
function ticks(values, base) {
  const tickvals = [...values.keys()].filter((i) =>
    Number.isInteger(Math.log2(values[i]) / Math.log2(base))
  );
  return {
    range: [-0.5, values.length - 0.5],
    tickvals,
    ticktext: tickvals.map((i) => tokens(values[i])),
  };
}

/**
 * The map, its break-even line and what does not fit: all that batch and context leave unchanged.
 * @param {Question} a
 * @param {Question} b
 */
async function mapTraces(a, b) {
  const [timesA, timesB] = await Promise.all(
    [a, b].map((each) => stepGrid(each, a.basis)),
  );
  const [fitsA, fitsB] = [a, b].map((each) => each.sweep(POINTS)(outputs.fits));
  /** @template T @param {(point: number) => T} cell */
  const map = (cell) =>
    CONTEXTS.map((_, c) => BATCHES.map((_, r) => cell(r * CONTEXTS.length + c)));
  const z = map((i) => Math.log2(timesB[i] / timesA[i]));
  const maxLog = Math.max(0.25, ...z.flat().map(Math.abs));
  const marks = [-1, -0.5, 0, 0.5, 1].map((share) => share * maxLog);
  const unfit = [...POINTS.keys()].filter((i) => !fitsA[i] || !fitsB[i]);
  const hovertext = map((i) =>
    hover(
      `${t("input.batch")} ${POINTS[i].batch} · ${t("input.context")} ${tokens(POINTS[i].context)}`,
      `${t("hw_compare.speedup")} ${ratio(timesB[i] / timesA[i])}`,
      `${a.gpu.name} ${quantity(timesA[i], "s")}`,
      `${b.gpu.name} ${quantity(timesB[i], "s")}`,
    )
  );
  const crosses = z.flat().some((v) => v > TIE) && z.flat().some((v) => v < -TIE);
  return [
    {
      uid: "map",
      z,
      values: { x: BATCHES, y: CONTEXTS, z: map((i) => timesB[i] / timesA[i]) },
      hovertext,
      zmin: -maxLog,
      zmax: maxLog,
      colorbar: {
        tickvals: marks,
        ticktext: marks.map((v) => `${brief(Number((2 ** v).toFixed(2)))}×`),
      },
    },
    ...(crosses ? [{ uid: "even", legend: true, z, values: null }] : []),
    {
      uid: "unfit",
      legend: unfit.length > 0,
      x: unfit.map((i) => Math.floor(i / CONTEXTS.length)),
      y: unfit.map((i) => i % CONTEXTS.length),
      values: { x: unfit.map((i) => POINTS[i].batch), y: unfit.map((i) => POINTS[i].context) },
    },
  ];
}

/**
 * @param {HTMLElement} container
 * @param {Question} a
 * @param {Question} b
 */
export function showSpeedup(container, a, b) {
  draw(container, "speedup", async ({ width }) => {
    const key = [a, b].map((each) => each.gpu.name + gridKey(each, a.basis)).join();
    const [batch, context] = [Number(a.state.batch), Number(a.state.context)];
    return {
      traces: [
        ...await cached(key, () => mapTraces(a, b)),
        ...(covers(batch, context)
          ? [{
            uid: "chosen",
            legend: true,
            x: [position(BATCHES, batch)],
            y: [position(CONTEXTS, context)],
            values: { x: [batch], y: [context] },
          }]
          : []),
      ],
      layout: { xaxis: ticks(BATCHES, width < 480 ? 4 : 2), yaxis: ticks(CONTEXTS, 2) },
      onPick: ({ x, y }) =>
        store.update({ batch: BATCHES[Number(x)], context: CONTEXTS[Number(y)] }),
    };
  });
}
