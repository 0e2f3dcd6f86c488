// Choose a layout for a question: the twin of rooflab/lab/auto_layout.py.
import { data, outputs } from "../site.js";
import { parseLayout } from "./layouts.js";

/**
 * @typedef {import("./question.js").Question} Question
 * @typedef {import("../site.js").Numbers} Numbers
 * @typedef {{layout: string, gpus: number, limits: number, unfit_share: number, shortfall: number}} Trial
 * @typedef {Numbers[]} Case the points that one layout must fit, each as the variables that it changes
 */

const SIZES = new Map(data.autoLayouts.map((layout) => [layout, parseLayout(layout)]));
const CRITERIA = /** @type {const} */ (["limits", "unfit_share", "shortfall", "gpus"]);

/**
 * Evaluates each case on each of its layouts, in one sweep.
 * @param {Question} question
 * @param {Case[]} cases
 * @param {string[][]} layouts by case
 * @returns {(node: number) => Float64Array[][]} by case, layout and point
 */
function across(question, cases, layouts) {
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
function least(list, values) {
  const bar = Math.min(...values) + data.tie;
  return list.filter((_, i) => values[i] <= bar);
}

/**
 * For each case, how each layout that can run does on the question's goal.
 * @param {Question} question
 * @param {Case[]} cases
 * @returns {Trial[][]}
 */
export function trialsOf(question, cases = [[{}]]) {
  const { goal } = question.topic;
  const at = across(question, cases, cases.map(() => data.autoLayouts));
  const [refused, gpus, limits, short] = [
    outputs.refused,
    outputs.headline.gpus,
    goal.limits,
    goal.shortfall,
  ].map(at);
  return cases.map((_, c) =>
    data.autoLayouts.map((layout, i) => ({
      layout,
      gpus: gpus[c][i][0],
      limits: Math.max(...limits[c][i]),
      unfit_share: short[c][i].filter(Boolean).length / short[c][i].length,
      shortfall: Math.max(...short[c][i]),
    })).filter((_, i) => !refused[c][i].some(Boolean))
  );
}

/**
 * For each case, the fastest layout on the fewest GPUs that fit; failing that, the nearest.
 * @param {Question} question
 * @param {Case[]} cases
 */
export function autoLayouts(question, cases = [[{}]], trials = trialsOf(question, cases)) {
  const finalists = trials.map((each) =>
    CRITERIA.reduce((left, name) => least(left, left.map((trial) => trial[name])), each)
      .map(({ layout }) => layout)
  );
  const timed = finalists.map((layouts) => layouts.length > 1 ? layouts : []);
  const seconds = across(question, cases, timed)(question.topic.goal.seconds);
  return finalists.map((layouts, c) => {
    const logs = seconds[c].map((each) => each.reduce((sum, time) => sum + Math.log(time), 0));
    return least(layouts, logs)[0] ?? layouts[0] ?? data.autoLayouts[0];
  });
}
