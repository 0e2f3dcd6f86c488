// Rank curves and choose among them: the twin of rooflab/planner/ranking.py.
import { maxThroughput, throughputOf } from "./curve.js";

/**
 * @typedef {import("./curve.js").Curve} Curve
 * @typedef {import("./plan.js").PlanData} PlanData
 */

/** Best first. Those that miss the target come last, in order of their speed for one user. @param {Curve[]} curves */
export function ranked(curves) {
  return curves.toSorted((a, b) =>
    a.best || b.best ? throughputOf(b) - throughputOf(a) : b.samples[0].speed - a.samples[0].speed
  );
}

/** @param {Curve[]} curves */
function byLayout(curves) {
  return [...Map.groupBy(curves, ({ layout }) => layout).values()];
}

/** How many of the engine's defaults the schedule overrides. @param {Curve} curve */
function overrides({ config }) {
  return Number(config.prefill_mode > 0) + Number(config.chunk > 0);
}

/**
 * Of one layout's schedules that are as good as its best, the nearest to the defaults.
 * @param {Curve[]} group
 * @param {PlanData} planData
 */
function bestSchedule(group, { data: { space } }) {
  const [first] = ranked(group);
  const needed = space.near_best * throughputOf(first);
  return group.filter((curve) => curve.best && throughputOf(curve) >= needed)
    .sort((a, b) => overrides(a) - overrides(b) || a.config.chunk - b.config.chunk).at(0) ?? first;
}

/** One curve for each layout, best first. @param {Curve[]} curves @param {PlanData} planData */
export function bestPerLayout(curves, planData) {
  return ranked(byLayout(curves).map((group) => bestSchedule(group, planData)));
}

/**
 * The curves that may yet be the best of their layout and reach the shortlist.
 * @param {Curve[]} curves
 * @param {PlanData} planData
 */
export function contenders(curves, planData) {
  const { shortlist, near_best } = planData.data.space;
  const table = bestPerLayout(curves, planData);
  const cutoff = table.length > shortlist ? throughputOf(table[shortlist - 1]) : 0;
  return byLayout(curves).flatMap((group) => {
    const [first] = ranked(group);
    const needed = near_best * Math.max(throughputOf(first), first.traits.is_common ? 0 : cutoff);
    return group.filter((curve) => curve.best && maxThroughput(curve) >= needed);
  });
}

/** The simplest of the curves that no other is sure to beat. @param {Curve[]} curves */
export function winner(curves) {
  const meeting = ranked(curves).filter(({ best }) => best);
  const cutoff = Math.max(...meeting.map((c) => throughputOf(c) * c.traits.clear_win_ratio));
  return meeting.filter((curve) => throughputOf(curve) >= cutoff)
    .sort((a, b) => a.traits.complexity - b.traits.complexity).at(0);
}

/** The winner, then the other layouts that are worth listing. @param {Curve[]} curves @param {PlanData} planData */
export function shortlist(curves, planData) {
  const table = bestPerLayout(curves, planData).filter(({ best }) => best);
  const first = winner(table);
  const others = table.filter((curve, i) =>
    curve !== first && (i < planData.data.space.shortlist || curve.traits.is_common)
  );
  return first ? [first, ...others] : [];
}

/** Every sample that fits in memory. @param {Curve[]} curves @param {PlanData} planData */
export function samplesThatFit(curves, { data: { space, limits } }) {
  return curves.flatMap(({ config, layout, samples }) =>
    samples.filter(({ verdict }) => !space.hard_limits.includes(limits[verdict]))
      .map((sample) => ({ config, layout, ...sample }))
  );
}

/**
 * The samples that no other beats on both speed and throughput, fastest first.
 * @param {Curve[]} curves
 * @param {PlanData} planData
 */
export function frontier(curves, planData) {
  let most = 0;
  return samplesThatFit(curves, planData)
    .sort((a, b) => b.speed - a.speed || b.throughput - a.throughput)
    .filter(({ throughput }) => throughput > most && (most = throughput));
}
