// Search aggregated deployments, in which every GPU runs both prefill and decode. The twin of
// rooflab/planner/aggregated.py.
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { typed } from "../../js/estimate/fields.js";
import { layoutName } from "../../js/specs/layouts.js";
import { limitOf, rounded } from "./curve.js";
import { bestPerLayout, contenders, ranked, shortlist } from "./ranking.js";
import { distinctLayouts, replicaSizes, screen } from "./screening.js";
import { coarseCurves, refine, refineOnce, valuesByDepth } from "./search.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./curve.js").Curve} Curve
 * @typedef {import("./plan.js").PlanData} PlanData
 *
 * @typedef {object} Candidate A layout at its best schedule and concurrency.
 * @property {string} layout
 * @property {string} limit
 * @property {boolean} checked whether the measured runs include layouts of its kind
 * @property {{prefill_mode: string, chunk: number}} schedule with the engine's defaults filled in
 * @property {Numbers} point the variables that give it
 * @property {Numbers} figures
 */

/**
 * The distinct schedules that the engine can start, where a configuration leaves one open.
 * The default schedule is tried first. A larger chunk is left out if it needs tight memory.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Numbers} config
 */
function otherSchedules(question, planData, config) {
  const { space } = planData.data;
  const modes = config.prefill_mode ? [config.prefill_mode] : space.prefill_modes;
  const chunks = config.chunk ? [config.chunk] : space.chunks;
  const tried = modes.flatMap((prefill_mode) =>
    chunks.map((chunk) => ({ ...config, prefill_mode, chunk }))
  );
  const rows = valuesByDepth(planData.outputs.schedule_checks, question, tried);
  const usable = rows.filter((row) =>
    row.starts && !(row.needs_tight_memory && row.chunk > rows[0].chunk)
  );
  /** @param {Numbers} row */
  const isFirstOfItsKind = (row) =>
    row === usable.find((x) => x.prefill_mode === row.prefill_mode && x.chunk === row.chunk);
  return tried.filter((_, i) => i > 0 && isFirstOfItsKind(rows[i]));
}

/** The best few of each complexity, unless a simpler layout is ahead of them. @param {Curve[]} curves @param {PlanData} planData */
function leaders(curves, { data: { space } }) {
  /** @type {number[]} */
  const seen = [];
  return ranked(curves).filter(({ traits: { complexity } }) => {
    seen[complexity] = (seen[complexity] ?? 0) + 1;
    return complexity === seen.findIndex(Boolean) && seen[complexity] <= space.rescheduled_layouts;
  });
}

/**
 * Curves for every layout on the given schedule, and for the leaders on other schedules.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Numbers[]} layouts
 */
export function explore(question, planData, layouts) {
  const goal = planData.outputs.aggregated;
  const { prefill_mode, chunk } = question.variables;
  const configs = layouts.map((layout) => ({ ...layout, prefill_mode, chunk }));
  const curves = coarseCurves(goal, question, planData, configs);
  refineOnce(goal, question, planData, contenders(curves, planData));
  const others = leaders(curves, planData)
    .flatMap(({ config }) => otherSchedules(question, planData, config));
  curves.push(...coarseCurves(goal, question, planData, others));
  return refine(goal, question, planData, curves);
}

/**
 * If the TTFT limit alone rules everything out, the shortest TTFT for one user; or else 0.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Curve[]} curves
 */
export function shortestMissedTtft(question, planData, curves) {
  if (curves.some(({ best }) => best)) return 0;
  const late = curves.filter((c) => limitOf(c, planData) === "ttft").map(({ config }) => config);
  const waits = valuesByDepth(planData.outputs.single_user, question, late)
    .map(({ ttft_s }) => rounded(ttft_s, planData));
  return waits.length ? Math.min(...waits) : 0;
}

/** @param {Question} question @param {PlanData} planData @param {Curve[]} curves @returns {Candidate[]} */
export function candidates(question, planData, curves) {
  const points = curves.map((c) => ({ ...c.config, concurrency: c.best?.concurrency ?? 0 }));
  return valuesByDepth(planData.outputs.candidate, question, points).map((figures, i) => {
    const { checked, prefill_mode, chunk } = typed(planData.data.records.candidate, figures);
    const [layout, limit] = [curves[i].layout, limitOf(curves[i], planData)];
    return { layout, limit, checked, schedule: { prefill_mode, chunk }, point: points[i], figures };
  });
}

/**
 * The winner, then the other schedules of its layout that meet the target, best first.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Curve[]} curves
 * @param {Curve} best
 */
export function variants(question, planData, curves, best) {
  const same = curves.filter(({ layout }) => layout === best.layout).map((curve) => ({ ...curve }));
  while (refineOnce(planData.outputs.aggregated, question, planData, same));
  return [best, ...ranked(same).filter((curve) => curve.best && curve.config !== best.config)];
}

/**
 * The layouts that run but are not listed: the outranked, then those nearest the target.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Curve[]} curves
 * @returns {import("./screening.js").Rejected[]}
 */
export function losers(question, planData, curves) {
  const table = bestPerLayout(curves, planData);
  const listed = shortlist(curves, planData);
  const why = t("lost.outranked", { count: planData.data.space.shortlist });
  const outranked = table.filter((curve) => curve.best && !listed.includes(curve))
    .map(({ layout }) => ({ layout, reason: "outranked", why }));
  const slow = table.filter((curve) => !curve.best);
  const nodes = { ...planData.outputs.single_user, by: planData.outputs.shortfall };
  const missed = valuesByDepth(nodes, question, slow.map(({ config }) => config))
    .map((row, i) => ({ row, layout: slow[i].layout, reason: limitOf(slow[i], planData) }))
    .sort((a, b) => rounded(a.row.by, planData) - rounded(b.row.by, planData))
    .map(({ row, layout, reason }) => {
      const [speed, ttft] = [quantity(row.tokens_per_s_per_user), quantity(row.ttft_s, "s")];
      return { layout, reason, why: t(`lost.${reason}`, { speed, ttft }) };
    });
  return [...outranked, ...missed];
}

/**
 * The smallest power of two above the GPUs at hand that meets the target, with its fastest layout.
 * A default TTFT limit would be raised there, so it does not count.
 * @param {Question} asked
 * @param {PlanData} planData
 */
export function enoughGpus(asked, planData) {
  const question = asked.but({ max_ttft: Number(asked.state.max_ttft) });
  const sizes = replicaSizes(planData.data.space.max_replica_gpus, planData);
  for (const gpus of sizes.filter((size) => size > question.variables.gpus)) {
    const { layouts } = screen(question, planData, distinctLayouts(question, planData, [gpus]));
    const [fastest] = valuesByDepth(planData.outputs.aggregated, question, layouts)
      .map(({ verdict, speed }, i) => ({ verdict, speed: rounded(speed, planData), i }))
      .filter(({ verdict }) => !verdict)
      .sort((a, b) => b.speed - a.speed);
    if (fastest) return { gpus, layout: layoutName(layouts[fastest.i]) };
  }
  return null;
}
