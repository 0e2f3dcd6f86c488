// List a replica's layouts, and find which can run at all and why the others cannot. The twin of
// rooflab/planner/screening.py.
import { precise, quantity } from "../../js/base/format.js";
import { data, outputs } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { layoutName } from "../../js/specs/layouts.js";
import { rounded } from "./curve.js";
import { valuesByDepth } from "./search.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./plan.js").PlanData} PlanData
 * @typedef {{layout: string, reason: string, why: string}} Rejected
 */

/** @param {number} number @param {number} [most] */
function divisors(number, most = number) {
  return Array.from({ length: Math.min(number, most) }, (_, i) => i + 1)
    .filter((each) => number % each === 0);
}

/**
 * The sizes that use all the GPUs, and the powers of two, which may leave some idle.
 * @param {number} gpus
 * @param {PlanData} planData
 */
export function replicaSizes(gpus, { data: { space } }) {
  const powers = divisors(space.max_replica_gpus).filter((size) => size <= gpus);
  return [...new Set([...divisors(gpus, space.max_replica_gpus), ...powers])].sort((a, b) => a - b);
}

/**
 * Every distinct way to split a replica of each size, simplest first.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {number[]} sizes
 */
export function distinctLayouts(question, planData, sizes) {
  const every = sizes.flatMap((size) =>
    divisors(size, data.axes.pp).flatMap((pp) =>
      divisors(size / pp).flatMap((dp) =>
        divisors(size / pp).flatMap((ep) =>
          divisors(size / pp / dp).map((dcp) => ({ tp: size / pp / dp, dp, ep, dcp, pp }))
        )
      )
    )
  );
  const skipped = question.sweep(every)(planData.outputs.skipped);
  return every.filter((_, i) => !skipped[i]);
}

/**
 * The first reason to refuse each layout that has one.
 * @param {Question} question
 * @param {import("../../js/base/site.js").Finding[]} findings
 * @param {Numbers[]} layouts
 */
function firstRefusals(question, findings, layouts) {
  const column = question.sweep(layouts);
  /** @type {string[]} */
  const reasons = [];
  for (const finding of findings.filter(({ refuses }) => refuses)) {
    for (const item of question.itemsOf(finding.kind)) {
      const sizes = Object.entries(finding.values)
        .map(([name, node]) => ({ name, values: column(node, item) }));
      column(finding.when, item).forEach((holds, i) => {
        if (!holds || reasons[i]) return;
        const numbers = sizes.map(({ name, values }) => [name, precise(values[i])]);
        reasons[i] = t(`finding.${finding.code}`, Object.fromEntries(numbers));
      });
    }
  }
  return reasons;
}

/** @param {Numbers} memory */
function memoryReason({ needed_bytes: needed, capacity_bytes: capacity }) {
  return needed > capacity
    ? t("lost.memory", { needed: quantity(needed, "B"), capacity: quantity(capacity, "B") })
    : t("lost.no_request_fits");
}

/**
 * The layouts that the engine can start with room for a request, and the others with reasons.
 * @param {Question} question
 * @param {PlanData} planData
 * @param {Numbers[]} all
 * @returns {{layouts: Numbers[], screenedOut: Rejected[]}}
 */
export function screen(question, planData, all) {
  const invalid = firstRefusals(question, outputs.findings, all);
  const unsupported = firstRefusals(question, planData.outputs.engine_limits, all);
  const { needed_bytes, capacity_bytes } = planData.outputs.single_user;
  const nodes = { fits: planData.outputs.serve.fits, needed_bytes, capacity_bytes };
  const rows = valuesByDepth(nodes, question, all);
  /** @type {(i: number, reason: string, why: string) => Rejected} */
  const rejected = (i, reason, why) => ({ layout: layoutName(all[i]), reason, why });
  /** @param {number} i */
  const needed = (i) => rounded(rows[i].needed_bytes, planData);
  const valid = [...all.keys()].filter((i) => !invalid[i]);
  const fitting = valid.filter((i) => rows[i].fits);
  const tooLarge = valid.filter((i) => !rows[i].fits).sort((a, b) => needed(a) - needed(b));
  return {
    layouts: fitting.filter((i) => !unsupported[i]).map((i) => all[i]),
    screenedOut: [
      ...fitting.filter((i) => unsupported[i]).map((i) => rejected(i, "engine", unsupported[i])),
      ...tooLarge.map((i) => rejected(i, "memory", memoryReason(rows[i]))),
      ...invalid.flatMap((why, i) => [rejected(i, "invalid", why)]),
    ],
  };
}
