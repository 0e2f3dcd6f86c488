// Choose a training layout, and its GPUs: the twin of rooflab/estimate/training/auto_layout.py.
import { meshes } from "./meshes.js";
import {
  firstPerCase,
  sortedByValue,
  valueAt,
  valuesAt,
  whereHolds,
  withTopPriority,
} from "../points.js";

/**
 * @typedef {import("../question.js").Question} Question
 * @typedef {import("../../base/site.js").PageData} PageData
 * @typedef {import("../../base/site.js").Nodes} Nodes
 * @typedef {import("../../base/site.js").Numbers} Numbers
 * @typedef {(criteria: Nodes, question: Question, pageData: PageData, points: Numbers[]) => Numbers[]} Choose
 * @typedef {import("./meshes.js").Space} Space
 */

/** @param {Nodes} criteria @param {string} prefix */
function prefixed(criteria, prefix) {
  return Object.fromEntries(Object.entries(criteria).filter(([name]) => name.startsWith(prefix)));
}

/** Each case's meshes of top priority: of those that the framework starts, or else that run. @type {Choose} */
export function preferredMeshes(criteria, question, pageData, cases) {
  const every = valuesAt(prefixed(criteria, "limit_"), question, cases).flatMap((row, i) => {
    const limits = Object.entries(row).map(([name, most]) => [name.replace("limit_", ""), most]);
    return meshes(Object.fromEntries(limits), {}, pageData).map((mesh) => ({
      train_tp: mesh.tp,
      train_cp: mesh.cp,
      train_ep: mesh.ep,
      train_etp: mesh.etp,
      train_pp: mesh.pp,
      train_vpp: mesh.vpp,
      train_fsdp: mesh.fsdp,
      ...cases[i],
    }));
  });
  const valid = whereHolds(criteria.mesh, question, every);
  const started = new Set(valid.map((point) => point.case));
  const others = every.filter((/** @type {Numbers} */ point) => !started.has(point.case));
  const running = whereHolds(criteria.runs, question, others);
  return withTopPriority(criteria.priority, question, valid.concat(running));
}

/** The first pipelines with virtual stages, where that starts and loses no priority. @type {Choose} */
function interleaved({ launches, priority }, question, pageData, ranked) {
  /** @type {Space} */
  const { interleaved_pipelines, vpp_sizes } = pageData.data.train;
  const pipelines = ranked.filter((point) => point.train_pp > 1);
  const tried = firstPerCase(pipelines, interleaved_pipelines)
    .flatMap((point) => vpp_sizes.slice(1).map((train_vpp) => ({ ...point, train_vpp })));
  const valid = whereHolds(launches, question, tried);
  const priorities = valueAt(priority, question, valid);
  return valid.filter((point, i) => priorities[i] >= point.priority);
}

/** The layouts that start, some of them interleaved, fastest first; then the others. @type {Choose} */
function byCost(criteria, question, pageData, points) {
  const { cost, promise, launches } = criteria;
  const rows = valuesAt({ cost, promise, launches }, question, points);
  const byPromise = sortedByValue(points, rows.map((row) => row.promise));
  const withStages = interleaved(criteria, question, pageData, byPromise);
  const starting = points.filter((_, i) => rows[i].launches);
  const costs = rows.filter((row) => row.launches).map((row) => row.cost)
    .concat(valueAt(cost, question, withStages));
  const fallbacks = sortedByValue(points, rows.map((row) => row.cost));
  return sortedByValue(starting.concat(withStages), costs).concat(fallbacks);
}

/** Each case with its fastest layout that fits, or else the nearest; left out if none runs. @type {Choose} */
export function fastest(criteria, question, pageData, cases) {
  const points = preferredMeshes(criteria, question, pageData, cases);
  const unfit = points.filter((point) => !point.priority);
  const nearest = sortedByValue(unfit, valueAt(criteria.used_bytes, question, unfit));
  const fitting = byCost(criteria, question, pageData, points.filter((point) => point.priority));
  const chosen = firstPerCase(fitting.concat(nearest));
  const asFlags = valuesAt(prefixed(criteria, "train_"), question, chosen);
  return chosen.map((point, i) => ({ ...point, ...asFlags[i] }));
}

/** The points' top priority, capped at that of having headroom; -1 if there are none. @param {Numbers[]} points @param {PageData} pageData */
export function bestFit(points, pageData) {
  const top = points.reduce((best, { priority }) => Math.max(best, priority), -1);
  return Math.min(pageData.data.train.headroom_priority, top);
}

/**
 * The first count with headroom, or else the one that fits best from the default count up.
 * @param {(gpus: number) => number} fitOn
 * @param {PageData} pageData
 */
export function fewestGpus(fitOn, pageData, least = 1) {
  /** @type {Space} */
  const { gpu_counts, default_gpus, headroom_priority } = pageData.data.train;
  let best = { gpus: default_gpus, fit: -Infinity };
  for (const gpus of gpu_counts.filter((count) => count >= least)) {
    const fit = fitOn(gpus);
    if (fit >= headroom_priority) return gpus;
    if (gpus >= default_gpus && fit > best.fit) best = { gpus, fit };
  }
  return best.gpus;
}

/** @param {Question} question @param {PageData} pageData @param {Numbers} changes to the question's variables */
export function trainingGpus(question, pageData, changes, least = 1) {
  /** @param {number} train_gpus */
  const meshesOn = (train_gpus) =>
    preferredMeshes(pageData.outputs.train.criteria, question, pageData, [{
      ...changes,
      case: 0,
      train_gpus,
    }]);
  return fewestGpus((gpus) => bestFit(meshesOn(gpus), pageData), pageData, least);
}
