// The step over batch or context: its time on each basis, and where the time goes.
import { BASES, BATCHES, classTimesAlong, CONTEXTS } from "../../js/estimate/grids.js";
import { data, outputs } from "../../js/base/site.js";
import { countAxis, timeAxis } from "../../js/widgets/axes.js";
import { draw } from "../../js/widgets/charts.js";
import { pickAlong, runTraces } from "../../js/views/runs.js";
import { bandTrace } from "../../js/views/trust.js";
import { basisTraces, lineOver, shareTraces, summed } from "../../js/views/curves.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {"batch" | "context"} Axis
 */

/** @param {Question} question @param {Axis} axis */
function line({ state }, axis) {
  const found = lineOver(axis === "batch" ? BATCHES : CONTEXTS, state, axis);
  const points = found.x.map((value) => ({
    batch: Number(state.batch),
    context: Number(state.context),
    [axis]: value,
  }));
  return { ...found, points };
}

/**
 * The shade over what does not fit, if any of the axis is past `edge`.
 * @param {number} edge
 * @param {number} high
 * @param {{range: number[]}} yaxis a logarithmic one
 */
function unfitShade(edge, high, yaxis) {
  const [bottom, top] = yaxis.range.map((power) => 10 ** power);
  const [x, y] = [[edge, high, high, edge], [bottom, bottom, top, top]];
  return edge < high ? [{ uid: "unfit", legend: true, x, y }] : [];
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Axis} axis
 */
export function showCurves(container, question, axis) {
  draw(container, `curves_${axis}`, async ({ width }) => {
    const drawn = line(question, axis);
    const { x, points } = drawn;
    const band = bandTrace(x, question.sweep(points), outputs.ranges.step_s);
    const runs = question.state.phase === "decode"
      ? await runTraces(question, axis, "tpot_s", [axis === "batch" ? "context" : "batch"])
      : [];
    const allX = [...x, ...runs.flatMap((trace) => trace.x)];
    const [low, high] = [Math.min(...allX), Math.max(...allX)];
    const times = (await Promise.all(BASES.map((basis) =>
      classTimesAlong(question, basis, points)
    ))).map(
      summed,
    );
    const chosen = { x: Number(question.state[axis]), y: question.number(outputs.headline.step_s) };
    const yaxis = timeAxis([...times.flat(), ...[band, ...runs].flatMap(({ y }) => y), chosen.y]);
    const edge = Math.max(question.largestThatFits(axis), low);
    const { lines, ring } = basisTraces(drawn, times, chosen, "s");
    return {
      traces: [...unfitShade(edge, high, yaxis), band, ...lines, ...runs, ring],
      layout: { xaxis: countAxis(low, high, width), yaxis },
      onPick: pickAlong(axis),
    };
  });
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Axis} axis
 */
export function showShares(container, question, axis) {
  draw(container, `shares_${axis}`, async ({ width }) => {
    const drawn = line(question, axis);
    const series = await classTimesAlong(question, question.basis, drawn.points);
    return {
      traces: shareTraces(drawn, "class", data.classes, series),
      layout: { xaxis: countAxis(drawn.low, drawn.high, width) },
    };
  });
}
