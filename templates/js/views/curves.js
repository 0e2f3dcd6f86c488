// The traces of a chart along one setting: a line for each basis, and the parts' shares.
import { BASES } from "../estimate/grids.js";
import { hover } from "../widgets/charts.js";
import { percent, quantity, tokens } from "../base/format.js";
import { t } from "../base/text.js";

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

/** @param {number[][]} series */
export function summed(series) {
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
