// Search layouts and concurrencies over traced outputs: the twin of rooflab/planner/search.py.
import { layoutName } from "../../js/specs/layouts.js";
import { data } from "../../js/base/site.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {{concurrency: number, throughput: number, speed: number, verdict: number}} Point
 * @typedef {{job: Numbers, layout: string, start: Numbers, points: Point[], best?: Point}} Curve
 */

/** Every term of a sweep is kept until it ends, so this bounds the memory. */
const POINTS_AT_A_TIME = 2048;

/** @param {number} number @param {number} [most] */
function divisors(number, most = number) {
  return Array.from({ length: Math.min(number, most) }, (_, i) => i + 1)
    .filter((each) => number % each === 0);
}

/** Sizes that use all the GPUs, and powers of two. @param {number} gpus @param {PageData} pageData */
export function replicaSizes(gpus, { data: { largest } }) {
  const powers = divisors(largest).filter((size) => size <= gpus);
  return [...new Set([...divisors(gpus, largest), ...powers])].sort((a, b) => a - b);
}

/** Every way to split a replica of each size, the plainest first. @param {number[]} sizes */
export function layouts(sizes) {
  return sizes.flatMap((size) =>
    divisors(size, data.axes.pp).flatMap((pp) =>
      divisors(size / pp).flatMap((dp) =>
        divisors(size / pp).flatMap((ep) =>
          divisors(size / pp / dp).map((dcp) => ({ tp: size / pp / dp, dp, ep, dcp, pp }))
        )
      )
    )
  );
}

/**
 * Points are grouped by their pipeline's depth, since a sweep pays for its deepest at every point.
 * @param {Nodes} nodes
 * @param {Question} question
 * @param {Numbers[]} points
 * @returns {Numbers[]}
 */
export function atPoints(nodes, question, points) {
  const rows = points.map(() => /** @type {Numbers} */ ({}));
  for (const stages of new Set(points.map(({ pp }) => pp))) {
    const group = [...points.keys()].filter((i) => points[i].pp === stages);
    for (let start = 0; start < group.length; start += POINTS_AT_A_TIME) {
      const part = group.slice(start, start + POINTS_AT_A_TIME);
      const at = question.sweep(part.map((i) => points[i]));
      for (const [name, node] of Object.entries(nodes)) {
        at(node).forEach((value, k) => rows[part[k]][name] = value);
      }
    }
  }
  return rows;
}

/** For ranking, so that two evaluators' last bits cannot order equals differently. @param {number} value */
export function rounded(value) {
  return Number(value.toPrecision(9));
}

/** Each point that meets the target, with the next one. @param {Curve} curve */
function steps({ points }) {
  return points.flatMap((point, i) => point.verdict ? [] : [[point, points[i + 1]]]);
}

/** What stops more clients. @param {Curve} curve @param {PageData} pageData @returns {string} */
export function limitOf(curve, pageData) {
  return pageData.data.limits[(steps(curve).at(-1)?.[1] ?? curve.points[0]).verdict];
}

/** Throughput grows at most in proportion to the clients. @param {Curve} curve */
function bound(curve) {
  return Math.max(
    ...steps(curve).map(([a, b]) => a.throughput * ((b.concurrency - 1) / a.concurrency)),
  );
}

/** Concurrencies on both sides of the best point, and up to the limit. @param {Curve} curve @param {number} pieces */
function between(curve, pieces) {
  const { points, best, start: { stride } } = curve;
  const last = steps(curve).at(-1)?.[0];
  const tries = [];
  for (const [i, b] of points.slice(1).entries()) {
    const a = points[i];
    if (a !== best && b !== best && a !== last) continue;
    const gap = b.concurrency - a.concurrency;
    let spacing = gap > Math.max(pieces, stride) ? stride : 1;
    while (spacing * pieces < gap) spacing *= 2;
    const first = (Math.floor(a.concurrency / spacing) + 1) * spacing;
    for (let each = first; each < b.concurrency; each += spacing) tries.push(each);
  }
  return tries;
}

/**
 * The last rung is past the ceiling, so that it names a limit.
 * @param {Numbers} start
 * @param {number} dense every concurrency below this is a rung
 */
function ladder({ stride, top }, dense) {
  const rungs = [
    ...Array.from({ length: dense - 1 }, (_, i) => i + 1),
    ...Array.from({ length: 17 }, (_, power) => stride * 2 ** power),
  ];
  return [...new Set([...rungs.filter((rung) => rung < top), Math.max(1, top), top + 1])];
}

/** @param {number} jobs @param {PageData} pageData @returns {number} */
function piecesFor(jobs, pageData) {
  return pageData.data.pieces.find((/** @type {number[]} */ [above]) => jobs > above)?.[1] ?? 1;
}

/** Curves with no points yet. @param {Question} question @param {PageData} pageData @param {Numbers[]} jobs @returns {Curve[]} */
export function opened(question, pageData, jobs) {
  return atPoints(pageData.outputs.start, question, jobs)
    .map((start, i) => ({ job: jobs[i], layout: layoutName(jobs[i]), start, points: [] }));
}

/**
 * Add points to their curves. False if there were none.
 * @param {Nodes} goal
 * @param {Question} question
 * @param {{curve: Curve, count: number}[]} tries
 */
export function extend(goal, question, tries) {
  const points = tries.map(({ curve, count }) => ({ ...curve.job, concurrency: count }));
  const found = atPoints(goal, question, points).map(({ throughput, speed, verdict }, i) => (
    { concurrency: tries[i].count, throughput: rounded(throughput), speed: rounded(speed), verdict }
  ));
  for (const [curve, added] of Map.groupBy(found, (_, i) => tries[i].curve)) {
    curve.points = [...curve.points, ...added].sort((a, b) => a.concurrency - b.concurrency);
    [curve.best] = curve.points.filter((point) => !point.verdict)
      .sort((a, b) => b.throughput - a.throughput);
  }
  return tries.length > 0;
}

/**
 * Each job's curve, on the ladder alone.
 * @param {Nodes} goal
 * @param {Question} question with one client
 * @param {PageData} pageData
 * @param {Numbers[]} jobs
 */
export function sketch(goal, question, pageData, jobs) {
  const dense = jobs.length <= pageData.data.pieces[1][0] ? piecesFor(jobs.length, pageData) : 2;
  const curves = opened(question, pageData, jobs);
  const tries = curves.flatMap((curve) =>
    ladder(curve.start, dense).map((count) => ({ curve, count }))
  );
  extend(goal, question, tries);
  return curves;
}

/**
 * One round closer to each curve's best concurrency and its limit. False once they are exact.
 * @param {Nodes} goal
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Curve[]} curves
 */
export function narrow(goal, question, pageData, curves) {
  const meeting = curves.filter(({ best }) => best);
  const tries = meeting.flatMap((curve) =>
    between(curve, piecesFor(meeting.length, pageData)).map((count) => ({ curve, count }))
  );
  return extend(goal, question, tries);
}

/** @param {Curve} curve */
export function throughputOf({ best }) {
  return best?.throughput ?? 0;
}

/** The best first; of those that miss the target, the fastest for one user. @param {Curve[]} curves */
export function ranked(curves) {
  return curves.toSorted((a, b) =>
    a.best || b.best ? throughputOf(b) - throughputOf(a) : b.points[0].speed - a.points[0].speed
  );
}

/** @param {Curve[]} curves */
function byLayout(curves) {
  return [...Map.groupBy(curves, ({ layout }) => layout).values()];
}

/** How much of the schedule is not left to the engine. @param {Curve} curve */
function departures({ job }) {
  return Number(job.prefill_mode > 0) + Number(job.chunk > 0);
}

/**
 * Of one layout's schedules that are as good as its best, the nearest to the engine's own.
 * @param {Curve[]} group
 * @param {PageData} pageData
 */
function scheduled(group, { data: { near } }) {
  const [first] = ranked(group);
  return group.filter((curve) => curve.best && throughputOf(curve) >= near * throughputOf(first))
    .sort((a, b) => departures(a) - departures(b) || a.job.chunk - b.job.chunk).at(0) ?? first;
}

/** Each layout's curve, the best first. @param {Curve[]} curves @param {PageData} pageData */
export function standings(curves, pageData) {
  return ranked(byLayout(curves).map((group) => scheduled(group, pageData)));
}

/** Those that may yet be chosen for their layout, and be on the shortlist. @param {Curve[]} curves @param {PageData} pageData */
export function contenders(curves, pageData) {
  const [table, { shortlist, near }] = [standings(curves, pageData), pageData.data];
  const bar = table.length > shortlist ? throughputOf(table[shortlist - 1]) : 0;
  return byLayout(curves).flatMap((group) => {
    const [first] = ranked(group);
    const least = near * Math.max(throughputOf(first), first.start.usual ? 0 : bar);
    return group.filter((curve) => curve.best && bound(curve) >= least);
  });
}

/**
 * Narrow the curves until those that matter are exact.
 * @param {Nodes} goal
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Curve[]} curves
 */
export function climb(goal, question, pageData, curves) {
  while (narrow(goal, question, pageData, contenders(curves, pageData)));
  return curves;
}

/** Of the curves that no other is sure to beat, the best of the simplest. @param {Curve[]} curves */
export function chosen(curves) {
  const meeting = ranked(curves).filter(({ best }) => best);
  const bar = Math.max(...meeting.map((curve) => throughputOf(curve) * curve.start.sure_share));
  return meeting.filter((curve) => throughputOf(curve) >= bar)
    .sort((a, b) => a.start.complexity - b.start.complexity).at(0);
}

/** The points tried that fit in memory. @param {Curve[]} curves @param {PageData} pageData */
export function tried(curves, pageData) {
  return curves.flatMap(({ job, layout, points }) =>
    points.filter(({ verdict }) =>
      !pageData.data.impossible.includes(pageData.data.limits[verdict])
    )
      .map((point) => ({ job, layout, ...point }))
  );
}

/** From the fastest, the points that no other beats on both. @param {Curve[]} curves @param {PageData} pageData */
export function frontier(curves, pageData) {
  let most = 0;
  return tried(curves, pageData).sort((a, b) => b.speed - a.speed || b.throughput - a.throughput)
    .filter(({ throughput }) => throughput > most && (most = throughput));
}
