// Search disaggregated deployments, in which a GPU runs either prefill or decode. The twin of
// rooflab/planner/disaggregated.py.
import { limitOf, rounded } from "./curve.js";
import { winner } from "./ranking.js";
import { addSamples, coarseCurves, emptyCurves, refine, valuesByDepth } from "./search.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./curve.js").Curve} Curve
 * @typedef {import("./plan.js").PlanData} PlanData
 */

/** @param {Curve[]} curves */
function winnerPerSize(curves) {
  return [...new Set(curves.map(({ traits }) => traits.gpus))].sort((a, b) => a - b)
    .flatMap((size) => winner(curves.filter(({ traits }) => traits.gpus === size)) ?? []);
}

/**
 * The best prefill worker and the best decode worker of each size.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Numbers[]} layouts
 */
function workers(question, planData, layouts) {
  const { roles, prefilling, decoding } = planData.outputs;
  const can = valuesByDepth(roles, question, layouts);
  const prefills = emptyCurves(question, planData, layouts.filter((_, i) => can[i].prefill));
  addSamples(prefilling, question, planData, prefills, () => [1]);
  const decoders = layouts.filter((_, i) => can[i].decode);
  const decodes = coarseCurves(decoding, question, planData, decoders);
  return [prefills, refine(decoding, question, planData, decodes)].map(winnerPerSize);
}

/**
 * The prefill and decode workers that get the most from the GPUs, or else need the fewest.
 * @param {Question} question a worker's
 * @param {PlanData} planData
 * @param {Numbers[]} layouts
 */
export function bestWorkers(question, planData, layouts) {
  const [prefills, decodes] = workers(question, planData, layouts);
  const pairs = decodes.flatMap((decode) =>
    prefills.map((prefill) => {
      const axes = Object.entries(prefill.config).map(([axis, size]) => [`prefill_${axis}`, size]);
      const concurrency = decode.best?.concurrency;
      /** @type {Numbers} */
      const point = { ...decode.config, ...Object.fromEntries(axes), concurrency, is_worker: 1 };
      return { prefill, layout: decode.layout, limit: limitOf(decode, planData), point };
    })
  );
  /** @param {{figures: Numbers}} pair */
  const gpusNeeded = ({ figures }) => Math.max(figures.gpus, question.variables.gpus);
  /** @param {{figures: Numbers}} pair */
  const output = ({ figures }) => rounded(figures.tokens_per_s, planData);
  return valuesByDepth(planData.outputs.pair, question, pairs.map(({ point }) => point))
    .map((figures, i) => ({ ...pairs[i], figures }))
    .sort((a, b) => gpusNeeded(a) - gpusNeeded(b) || output(b) - output(a)).at(0) ?? null;
}
