// Search for each configuration's best concurrency: the twin of rooflab/planner/search.py.
import { valuesAt } from "../../js/estimate/points.js";
import { layoutName } from "../../js/specs/layouts.js";
import { nextConcurrencies, rounded } from "./curve.js";
import { contenders } from "./ranking.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {import("./curve.js").Curve} Curve
 * @typedef {import("./plan.js").PlanData} PlanData
 */

/**
 * As `valuesAt`, one pipeline depth at a time: a sweep pays for its deepest pipeline at every point.
 * @param {Nodes} nodes
 * @param {Question} question
 * @param {Numbers[]} points
 */
export function valuesByDepth(nodes, question, points) {
  const rows = points.map(() => /** @type {Numbers} */ ({}));
  for (const indices of Map.groupBy(points.keys(), (i) => points[i].pp).values()) {
    valuesAt(nodes, question, indices.map((i) => points[i]))
      .forEach((row, k) => rows[indices[k]] = row);
  }
  return rows;
}

/** @param {number} curves @param {PlanData} planData */
function subdivisions(curves, { data: { space } }) {
  return space.subdivisions.find(([above]) => curves > above)?.[1] ?? 1;
}

/**
 * The last is one more than can run, so that it names a limit.
 * @param {Numbers} traits
 * @param {number} curves
 * @param {PlanData} planData
 */
function firstConcurrencies({ stride, max_concurrency: most }, curves, planData) {
  const { max_curves_swept_densely, doublings } = planData.data.space;
  const denseBelow = curves <= max_curves_swept_densely ? subdivisions(curves, planData) : 2;
  const tries = [
    ...Array.from({ length: denseBelow - 1 }, (_, i) => i + 1),
    ...Array.from({ length: doublings }, (_, power) => stride * 2 ** power),
  ];
  return [...new Set([...tries.filter((each) => each < most), Math.max(1, most), most + 1])];
}

/** @param {Question} question @param {PlanData} planData @param {Numbers[]} configs @returns {Curve[]} */
export function emptyCurves(question, planData, configs) {
  return valuesByDepth(planData.outputs.traits, question, configs).map((traits, i) => (
    { config: configs[i], layout: layoutName(configs[i]), traits, samples: [] }
  ));
}

/**
 * Evaluates each curve at its concurrencies. False if there were none.
 * @param {Nodes} goal
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Curve[]} curves
 * @param {(curve: Curve) => number[]} concurrenciesOf
 */
export function addSamples(goal, question, planData, curves, concurrenciesOf) {
  const tries = curves.flatMap((curve) =>
    concurrenciesOf(curve).map((concurrency) => ({ curve, concurrency }))
  );
  const points = tries.map(({ curve, concurrency }) => ({ ...curve.config, concurrency }));
  const samples = valuesByDepth(goal, question, points).map((row, i) => ({
    concurrency: tries[i].concurrency,
    throughput: rounded(row.throughput, planData),
    speed: rounded(row.speed, planData),
    verdict: row.verdict,
  }));
  for (const [curve, added] of Map.groupBy(samples, (_, i) => tries[i].curve)) {
    curve.samples = [...curve.samples, ...added].sort((a, b) => a.concurrency - b.concurrency);
    [curve.best] = curve.samples.filter((sample) => !sample.verdict)
      .sort((a, b) => b.throughput - a.throughput);
  }
  return tries.length > 0;
}

/**
 * Each configuration's curve after the first sweep.
 * @param {Nodes} goal
 * @param {Question} question with one client
 * @param {PlanData} planData
 * @param {Numbers[]} configs
 */
export function coarseCurves(goal, question, planData, configs) {
  const curves = emptyCurves(question, planData, configs);
  /** @param {Curve} curve */
  const first = ({ traits }) => firstConcurrencies(traits, curves.length, planData);
  addSamples(goal, question, planData, curves, first);
  return curves;
}

/**
 * Moves closer to each curve's best concurrency and its limit. False once they are exact.
 * @param {Nodes} goal
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Curve[]} curves
 */
export function refineOnce(goal, question, planData, curves) {
  const meeting = curves.filter(({ best }) => best);
  const parts = subdivisions(meeting.length, planData);
  return addSamples(goal, question, planData, meeting, (curve) => nextConcurrencies(curve, parts));
}

/**
 * Refines the curves until those that can reach the shortlist are exact.
 * @param {Nodes} goal
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Curve[]} curves
 */
export function refine(goal, question, planData, curves) {
  while (refineOnce(goal, question, planData, contenders(curves, planData)));
  return curves;
}
