// Search deployments whose GPUs either prefill or decode: the twin of rooflab/planner/disaggregated.py.
import { atPoints, chosen, climb, extend, limitOf, opened, rounded, sketch } from "./search.js";

/**
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./search.js").Curve} Curve
 */

/** @param {Curve[]} curves */
function oneOfEachSize(curves) {
  return [...new Set(curves.map(({ start }) => start.gpus))].sort((a, b) => a - b)
    .flatMap((size) => chosen(curves.filter(({ start }) => start.gpus === size)) ?? []);
}

/**
 * The prefill and decode workers that get the most from the GPUs, or else need the fewest.
 * @param {import("../../js/estimate/question.js").Question} question a worker's
 * @param {import("../../js/base/site.js").PageData} pageData
 * @param {Numbers[]} layouts
 */
export function disaggregated(question, pageData, layouts) {
  const { roles, prefilling, decoding, pair } = pageData.outputs;
  const able = atPoints(roles, question, layouts);
  const prefills = opened(question, pageData, layouts.filter((_, i) => able[i].prefill));
  extend(prefilling, question, prefills.map((curve) => ({ curve, count: 1 })));
  const decodes = sketch(decoding, question, pageData, layouts.filter((_, i) => able[i].decode));
  const pairs = oneOfEachSize(climb(decoding, question, pageData, decodes)).flatMap((decode) =>
    oneOfEachSize(prefills).map((prefill) => {
      const theirs = Object.entries(prefill.job).map(([axis, size]) => [`prefill_${axis}`, size]);
      const concurrency = decode.best?.concurrency;
      /** @type {Numbers} */
      const point = { ...decode.job, ...Object.fromEntries(theirs), concurrency, is_worker: 1 };
      return { prefill, layout: decode.layout, limit: limitOf(decode, pageData), point };
    })
  );
  /** @param {Numbers} figures */
  const needs = ({ gpus }) => Math.max(gpus, question.variables.gpus);
  return atPoints(pair, question, pairs.map(({ point }) => point))
    .map((figures, i) => ({ ...pairs[i], figures }))
    .sort(({ figures: a }, { figures: b }) =>
      needs(a) - needs(b) || rounded(b.tokens_per_s) - rounded(a.tokens_per_s)
    ).at(0) ?? null;
}
