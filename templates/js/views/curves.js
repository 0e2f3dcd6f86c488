// The step over batch or context: its time on each basis, and where the time goes.
import { BASES, BATCHES, classTimesAlong, CONTEXTS } from "../estimate/grids.js";
import { data, outputs } from "../base/site.js";
import { countAxis, timeAxis } from "../widgets/axes.js";
import { draw, hover } from "../widgets/charts.js";
import { percent, quantity, tokens } from "../base/format.js";
import { t } from "../base/text.js";
import { pickAlong, runTraces } from "./runs.js";
import { bandTrace } from "./trust.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {"batch" | "context"} Axis
 */

/** @typedef {{x: number[], places: string[], low: number, high: number}} Line */

/**
 * A grid's values of a setting, and the chosen one if it lies beyond them.
 * @param {number[]} grid
 * @param {import("../estimate/link.js").State} state
 * @param {string} axis
 * @returns {Line}
 */
export function lineOver(grid, state, axis) {
  const chosen = Number(state[axis]);
  const x = [
    ...(chosen < grid[0] ? [chosen] : []),
    ...grid,
    ...(chosen > Math.max(...grid) ? [chosen] : []),
  ];
  const places = x.map((value) => `${t(`input.${axis}`)} ${tokens(value)}`);
  return { x, places, low: x[0], high: x[x.length - 1] };
}

/** @param {Question} question @param {Axis} axis */
export function line({ state }, axis) {
  const found = lineOver(axis === "batch" ? BATCHES : CONTEXTS, state, axis);
  const points = found.x.map((value) => ({
    batch: Number(state.batch),
    context: Number(state.context),
    [axis]: value,
  }));
  return { ...found, points };
}

/** @param {number[][]} series */
function summed(series) {
  return series.reduce((sum, each) => sum.map((value, i) => value + each[i]));
}

/**
 * A line for each basis, and a ring on the chosen point.
 * @param {Line} line
 * @param {number[][]} values by basis
 * @param {{x: number, y: number}} chosen
 * @param {string} unit
 */
export function basisTraces({ x, places }, values, chosen, unit) {
  return {
    lines: BASES.map((uid, b) => ({
      uid,
      legend: true,
      x,
      y: values[b],
      hovertext: places.map((place, i) =>
        hover(place, `${t(`choice.basis.${uid}`)} ${quantity(values[b][i], unit)}`)
      ),
    })),
    ring: {
      uid: "chosen",
      legend: true,
      x: [chosen.x],
      y: [chosen.y],
      hovertext: [hover(t("chart.chosen"), quantity(chosen.y, unit))],
    },
  };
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
 * The parts' shares of their sum.
 * @param {Line} line
 * @param {string} group the prefix of the parts' labels
 * @param {string[]} parts
 * @param {number[][]} series by part
 */
export function shareTraces({ x, places }, group, parts, series) {
  const steps = summed(series);
  return parts.map((uid, c) => ({
    uid,
    legend: true,
    x,
    y: series[c],
    hovertext: places.map((place, i) =>
      hover(place, `${t(`${group}.${uid}`)} ${percent(series[c][i] / steps[i])}`)
    ),
  })).filter(({ y }) => y.some(Boolean));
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
