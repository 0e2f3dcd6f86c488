// Which layouts can run at all, and why the others cannot: the twin of rooflab/planner/screening.py.
import { layoutName } from "../../js/specs/layouts.js";
import { outputs } from "../../js/base/site.js";
import { precise, quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { atPoints, layouts, rounded } from "./search.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {{layout: string, reason: string, why: string}} Rejected
 */

/** @param {Question} question @param {PageData} pageData @param {number[]} sizes */
export function distinctLayouts(question, pageData, sizes) {
  const jobs = layouts(sizes);
  const at = question.sweep(jobs)(pageData.outputs.skipped);
  return jobs.filter((_, i) => !at[i]);
}

/**
 * The first reason to refuse each point that has one.
 * @param {Question} question
 * @param {import("../../js/base/site.js").Finding[]} among
 * @param {Numbers[]} points
 */
function refusals(question, among, points) {
  const at = question.sweep(points);
  /** @type {string[]} */
  const reasons = [];
  for (const finding of among.filter(({ refuses }) => refuses)) {
    for (const item of question.itemsOf(finding.kind)) {
      const sizes = Object.entries(finding.values).map(([name, node]) => ({
        name,
        values: at(node, item),
      }));
      at(finding.when, item).forEach((holds, i) => {
        if (!holds || reasons[i]) return;
        const numbers = sizes.map(({ name, values }) => [name, precise(values[i])]);
        reasons[i] = t(`finding.${finding.code}`, Object.fromEntries(numbers));
      });
    }
  }
  return reasons;
}

/**
 * The jobs that the engine can start with room for a request, and why it cannot the others.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers[]} all
 * @returns {{jobs: Numbers[], screened: Rejected[]}}
 */
export function screen(question, pageData, all) {
  const [invalid, limited] = [outputs.findings, pageData.outputs.engine_limits]
    .map((among) => refusals(question, among, all));
  const { needed_bytes, capacity_bytes } = pageData.outputs.alone;
  const found = atPoints({ fits: outputs.serve.fits, needed_bytes, capacity_bytes }, question, all);
  /** @param {Numbers} memory */
  const short = ({ needed_bytes: needed, capacity_bytes: capacity }) =>
    needed > capacity
      ? t("lost.memory", { needed: quantity(needed, "B"), capacity: quantity(capacity, "B") })
      : t("lost.no_seat");
  /** @type {(i: number, reason: string, why: string) => Rejected} */
  const lost = (i, reason, why) => ({ layout: layoutName(all[i]), reason, why });
  const valid = [...all.keys()].filter((i) => !invalid[i]);
  const unfit = valid.filter((i) => !found[i].fits)
    .sort((a, b) => rounded(found[a].needed_bytes) - rounded(found[b].needed_bytes));
  return {
    jobs: valid.filter((i) => found[i].fits && !limited[i]).map((i) => all[i]),
    screened: [
      ...valid.filter((i) => found[i].fits && limited[i]).map((i) => lost(i, "engine", limited[i])),
      ...unfit.map((i) => lost(i, "memory", short(found[i]))),
      ...invalid.flatMap((why, i) => [lost(i, "invalid", why)]),
    ],
  };
}
