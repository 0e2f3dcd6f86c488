// Search deployments whose GPUs both prefill and decode: the twin of rooflab/planner/recipes.py.
import { layoutName } from "../../js/specs/layouts.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { distinctLayouts, screen } from "./screening.js";
import {
  atPoints,
  chosen,
  climb,
  contenders,
  limitOf,
  narrow,
  ranked,
  replicaSizes,
  rounded,
  sketch,
  standings,
} from "./search.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./search.js").Curve} Curve
 *
 * @typedef {object} Recipe
 * @property {string} layout
 * @property {string} limit
 * @property {boolean} checked whether the measured runs include layouts of its kind
 * @property {{prefill_mode: string, chunk: number}} schedule what it comes to
 * @property {Numbers} point the variables that give it
 * @property {Numbers} figures
 */

/**
 * The distinct schedules that the engine can start, for what each job leaves to the engine.
 * A job's own is tried first. Any other that needs tight memory settings has no larger a chunk.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers[]} jobs
 */
function otherSchedules(question, pageData, jobs) {
  return jobs.map((job) =>
    (job.prefill_mode ? [job.prefill_mode] : [0, 1, 2]).flatMap((prefill_mode) =>
      (job.chunk ? [job.chunk] : [0, ...pageData.data.chunks])
        .map((chunk) => ({ ...job, prefill_mode, chunk }))
    )
  ).flatMap((tried) => {
    const rows = atPoints(pageData.outputs.starts, question, tried);
    const able = rows.filter((row) => row.starts && !(row.cramped && row.chunk > rows[0].chunk));
    return tried.filter((_, i) =>
      i &&
      rows[i] === able.find((row) => row.mixes === rows[i].mixes && row.chunk === rows[i].chunk)
    );
  });
}

/**
 * The curves of every layout as the engine schedules it, and of the leaders in other ways.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers[]} layouts
 */
export function explore(question, pageData, layouts) {
  const [goal, { prefill_mode, chunk }] = [pageData.outputs.together, question.variables];
  const curves = sketch(
    goal,
    question,
    pageData,
    layouts.map((l) => ({ ...l, prefill_mode, chunk })),
  );
  narrow(goal, question, pageData, contenders(curves, pageData));
  /** @type {number[]} */
  const seen = [];
  const leaders = ranked(curves).filter(({ start: { complexity } }) =>
    (seen[complexity] = (seen[complexity] ?? 0) + 1) <= pageData.data.rescheduled &&
    complexity === seen.findIndex(Boolean)
  );
  const others = otherSchedules(question, pageData, leaders.map(({ job }) => job));
  return climb(goal, question, pageData, [...curves, ...sketch(goal, question, pageData, others)]);
}

/**
 * If the TTFT limit alone rules everything out, the least that one user waits; or else 0.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Curve[]} curves
 */
export function quickestWait(question, pageData, curves) {
  if (curves.some(({ best }) => best)) return 0;
  const late = curves.filter((curve) => limitOf(curve, pageData) === "ttft").map(({ job }) => job);
  const waits = atPoints(pageData.outputs.alone, question, late).map(({ ttft_s }) =>
    rounded(ttft_s)
  );
  return waits.length ? Math.min(...waits) : 0;
}

/** The chosen curve, then each other layout's that is worth listing. @param {Curve[]} curves @param {PageData} pageData */
export function shortlist(curves, pageData) {
  const table = standings(curves, pageData).filter(({ best }) => best);
  const first = chosen(table);
  const others = table.filter((c, i) =>
    c !== first && (i < pageData.data.shortlist || c.start.usual)
  );
  return first ? [first, ...others] : [];
}

/** @param {Question} question @param {PageData} pageData @param {Curve[]} curves @returns {Recipe[]} */
export function candidates(question, pageData, curves) {
  const points = curves.map(({ job, best }) => ({ ...job, concurrency: best?.concurrency ?? 0 }));
  const found = atPoints(
    { ...pageData.outputs.recipe, ...pageData.outputs.listed },
    question,
    points,
  );
  return found.map(({ mixes, chunk, checked, ...figures }, i) => ({
    layout: curves[i].layout,
    limit: limitOf(curves[i], pageData),
    checked: checked > 0,
    schedule: { prefill_mode: mixes ? "mixed" : "separate", chunk },
    point: points[i],
    figures,
  }));
}

/**
 * The schedules of the best curve's layout that meet the target: its own, then the best.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Curve[]} curves
 * @param {Curve} best
 */
export function variants(question, pageData, curves, best) {
  const same = curves.filter(({ layout }) => layout === best.layout).map((curve) => ({ ...curve }));
  while (narrow(pageData.outputs.together, question, pageData, same));
  return [best, ...ranked(same).filter((curve) => curve.best && curve.job !== best.job)];
}

/**
 * Those that run and are no candidates: the outranked, then the nearest to the target first.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Curve[]} curves
 * @returns {import("./screening.js").Rejected[]}
 */
export function losers(question, pageData, curves) {
  const [table, listed, count] = [
    standings(curves, pageData),
    shortlist(curves, pageData),
    pageData.data.shortlist,
  ];
  const outranked = table.filter((curve) => curve.best && !listed.includes(curve))
    .map(({ layout }) => ({ layout, reason: "outranked", why: t("lost.outranked", { count }) }));
  const slow = table.filter((curve) => !curve.best);
  const nodes = { ...pageData.outputs.alone, by: pageData.outputs.shortfall };
  const missed = atPoints(nodes, question, slow.map(({ job }) => job))
    .map((alone, i) => ({ alone, layout: slow[i].layout, reason: limitOf(slow[i], pageData) }))
    .sort((a, b) => rounded(a.alone.by) - rounded(b.alone.by))
    .map(({ alone, layout, reason }) => ({
      layout,
      reason,
      why: t(`lost.${reason}`, {
        speed: quantity(alone.tokens_per_s_per_user),
        ttft: quantity(alone.ttft_s, "s"),
      }),
    }));
  return [...outranked, ...missed];
}

/**
 * The least power of two above the GPUs at hand that meets the target, and the fastest layout.
 * A TTFT limit that nobody gave would be raised there, so it does not count.
 * @param {Question} asked
 * @param {PageData} pageData
 */
export function enoughGpus(asked, pageData) {
  const question = asked.but({ max_ttft: Number(asked.state.max_ttft) });
  const sizes = replicaSizes(pageData.data.largest, pageData);
  for (const gpus of sizes.filter((size) => size > question.variables.gpus)) {
    const { jobs } = screen(question, pageData, distinctLayouts(question, pageData, [gpus]));
    const [fastest] = atPoints(pageData.outputs.together, question, jobs)
      .flatMap(({ verdict, speed }, i) => verdict ? [] : [{ job: jobs[i], speed: rounded(speed) }])
      .sort((a, b) => b.speed - a.speed);
    if (fastest) return { gpus, layout: layoutName(fastest.job) };
  }
  return null;
}
