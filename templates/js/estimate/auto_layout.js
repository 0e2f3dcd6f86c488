// Choose a layout for a question: the twin of rooflab/estimate/auto_layout.py.
import { data, outputs } from "../base/site.js";
import { parseLayout } from "../specs/layouts.js";

/**
 * @typedef {import("./question.js").Question} Question
 * @typedef {import("../base/site.js").Numbers} Numbers
 * @typedef {{layout: string, gpus: number, limits: number, unfit_share: number, shortfall: number}} Trial
 * @typedef {Numbers[]} Case the points that one layout must fit, each as the variables that it changes
 */

const SIZES = new Map(data.autoLayouts.map((layout) => [layout, parseLayout(layout) ?? {}]));
const PIPELINES = data.autoLayouts.filter((layout) => Number(SIZES.get(layout)?.pp) > 1);
const ONE_STAGE = data.autoLayouts.filter((layout) => !PIPELINES.includes(layout));
const SMALLEST_PIPELINE = Object.values(SIZES.get(PIPELINES[0]) ?? {}).reduce((a, b) => a * b);
const CRITERIA = /** @type {const} */ (["limits", "unfit_share", "shortfall", "gpus"]);

/**
 * Evaluates each case on each of its layouts, in one sweep.
 * @param {Question} question
 * @param {Case[]} cases
 * @param {string[][]} layouts by case
 * @returns {(node: number) => Float64Array[][]} by case, layout and point
 */
function sweepLayouts(question, cases, layouts) {
  const points = cases.flatMap((each, i) =>
    layouts[i].flatMap((layout) => each.map((point) => ({ ...point, ...SIZES.get(layout) })))
  );
  const at = points.length ? question.sweep(points) : () => new Float64Array();
  return (node) => {
    const values = at(node);
    let next = 0;
    return cases.map(({ length }, i) =>
      layouts[i].map(() => values.subarray(next, next += length))
    );
  };
}

/** @template T @param {T[]} list @param {number[]} values */
function tiedForLowest(list, values) {
  const cutoff = Math.min(...values) + data.tie;
  return list.filter((_, i) => values[i] <= cutoff);
}

/** @param {Question} question @param {Case[]} cases @param {string[][]} layouts @returns {Trial[][]} */
function tryLayouts(question, cases, layouts) {
  const { goal } = question.formulas;
  const at = sweepLayouts(question, cases, layouts);
  const [refused, gpus, limits, short] = [
    outputs.refused,
    outputs.headline.gpus,
    goal.limits,
    goal.shortfall,
  ].map(at);
  return cases.map((_, c) =>
    layouts[c].map((layout, i) => ({
      layout,
      gpus: gpus[c][i][0],
      limits: Math.max(...limits[c][i]),
      unfit_share: short[c][i].filter(Boolean).length / short[c][i].length,
      shortfall: Math.max(...short[c][i]),
    })).filter((_, i) => !refused[c][i].some(Boolean))
  );
}

/**
 * For each case, how well each layout that can run meets the goal. Pipelines take ten times
 * as long to try, so they are left out where a smaller layout fits.
 * @param {Question} question
 * @param {Case[]} cases
 */
export function trialsOf(question, cases = [[{}]]) {
  const first = tryLayouts(question, cases, cases.map(() => ONE_STAGE));
  const settled = first.map((trials) =>
    trials.some(({ gpus, limits, shortfall }) => gpus < SMALLEST_PIPELINE && !limits && !shortfall)
  );
  const rest = tryLayouts(question, cases, settled.map((done) => done ? [] : PIPELINES));
  /** @param {Trial} trial */
  const place = ({ layout }) => data.autoLayouts.indexOf(layout);
  return first.map((trials, c) => [...trials, ...rest[c]].sort((a, b) => place(a) - place(b)));
}

/**
 * For each case, the fastest layout on the fewest GPUs that fit; failing that, the nearest.
 * @param {Question} question
 * @param {Case[]} cases
 */
export function autoLayouts(question, cases = [[{}]], trials = trialsOf(question, cases)) {
  const finalists = trials.map((each) =>
    CRITERIA.reduce((left, name) => tiedForLowest(left, left.map((trial) => trial[name])), each)
      .map(({ layout }) => layout)
  );
  const timed = finalists.map((layouts) => layouts.length > 1 ? layouts : []);
  const seconds = sweepLayouts(question, cases, timed)(question.formulas.goal.seconds);
  return finalists.map((layouts, c) => {
    const logs = seconds[c].map((each) => each.reduce((sum, time) => sum + Math.log(time), 0));
    return tiedForLowest(layouts, logs)[0] ?? layouts[0] ?? data.autoLayouts[0];
  });
}
