// One configuration's throughput and speed at the concurrencies tried so far. A configuration is
// the variables of a layout and a schedule. The twin of rooflab/planner/curve.py.

/**
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./plan.js").PlanData} PlanData
 * @typedef {{concurrency: number, throughput: number, speed: number, verdict: number}} Sample
 *   `verdict` is 0 if it meets the target, or else the index of the limit that it breaks
 * @typedef {{config: Numbers, layout: string, traits: Numbers, samples: Sample[], best?: Sample}} Curve
 */

/** A figure to rank by, which is the same here and in Python. @param {number} value @param {PlanData} planData */
export function rounded(value, { data: { space } }) {
  return Number(value.toPrecision(space.ranking_digits));
}

/** @param {Curve} curve */
export function throughputOf({ best }) {
  return best?.throughput ?? 0;
}

/** Each sample that meets the target, with the next one. @param {Curve} curve */
function gaps({ samples }) {
  return samples.flatMap((sample, i) => sample.verdict ? [] : [[sample, samples[i + 1]]]);
}

/** The limit that stops more clients. @param {Curve} curve @param {PlanData} planData */
export function limitOf(curve, planData) {
  return planData.data.limits[(gaps(curve).at(-1)?.[1] ?? curve.samples[0]).verdict];
}

/** An upper bound: throughput grows at most linearly with the clients. @param {Curve} curve */
export function maxThroughput(curve) {
  return Math.max(
    ...gaps(curve).map(([a, b]) => a.throughput * ((b.concurrency - 1) / a.concurrency)),
  );
}

/**
 * Concurrencies to try on both sides of the best sample, and up to the limit.
 * @param {Curve} curve
 * @param {number} subdivisions
 */
export function nextConcurrencies(curve, subdivisions) {
  const { samples, best, traits: { stride } } = curve;
  const last = gaps(curve).at(-1)?.[0];
  const tries = [];
  for (const [i, b] of samples.slice(1).entries()) {
    const a = samples[i];
    if (a !== best && b !== best && a !== last) continue;
    const gap = b.concurrency - a.concurrency;
    let spacing = gap > Math.max(subdivisions, stride) ? stride : 1;
    while (spacing * subdivisions < gap) spacing *= 2;
    const first = (Math.floor(a.concurrency / spacing) + 1) * spacing;
    for (let each = first; each < b.concurrency; each += spacing) tries.push(each);
  }
  return tries;
}
