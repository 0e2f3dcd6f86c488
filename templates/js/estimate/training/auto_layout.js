// Choose a training layout, and its GPUs: the twin of rooflab/estimate/training/auto_layout.py.
import { meshes } from "./meshes.js";
import { firsts, highest, rising, valueAt, valuesAt, whereHolds } from "../points.js";

/**
 * @typedef {import("../question.js").Question} Question
 * @typedef {import("../../base/site.js").PageData} PageData
 * @typedef {import("../../base/site.js").Nodes} Nodes
 * @typedef {import("../../base/site.js").Numbers} Numbers
 * @typedef {(criteria: Nodes, question: Question, pageData: PageData, points: Numbers[]) => Numbers[]} Choose
 */

/** @param {Nodes} criteria @param {string} prefix */
function prefixed(criteria, prefix) {
  return Object.fromEntries(Object.entries(criteria).filter(([name]) => name.startsWith(prefix)));
}

/** Each case's meshes of the highest grade, of those that start, or else of those that run. @type {Choose} */
export function roomiest(criteria, question, pageData, cases) {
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
  return highest(criteria.grade, question, valid.concat(running));
}

/** Those that start, with some of them interleaved, fastest first; then the others. @type {Choose} */
function byCost({ cost, promise, launches, grade }, question, pageData, points) {
  const { interleaved, schedules } = pageData.data.train;
  const rows = valuesAt({ cost, promise, launches }, question, points);
  const pipelines = rising(points, rows.map((row) => row.promise)).filter((x) => x.train_pp > 1);
  /** @type {number[]} */
  const depths = schedules.vpp.slice(1);
  const deeper = firsts(pipelines, interleaved)
    .flatMap((point) => depths.map((train_vpp) => ({ ...point, train_vpp })));
  const valid = whereHolds(launches, question, deeper);
  const grades = valueAt(grade, question, valid);
  const tried = valid.filter((point, i) => grades[i] >= point.grade);
  const starts = points.filter((_, i) => rows[i].launches);
  const costs = rows.filter((row) => row.launches).map((row) => row.cost);
  return rising(starts.concat(tried), costs.concat(valueAt(cost, question, tried)))
    .concat(rising(points, rows.map((row) => row.cost)));
}

/** Each case with its fastest layout that fits, or else the nearest; left out if none runs. @type {Choose} */
export function fastest(criteria, question, pageData, cases) {
  const points = roomiest(criteria, question, pageData, cases);
  const unfit = points.filter((point) => !point.grade);
  const nearest = rising(unfit, valueAt(criteria.used_bytes, question, unfit));
  const fitting = byCost(criteria, question, pageData, points.filter((point) => point.grade));
  const chosen = firsts(fitting.concat(nearest));
  const typed = valuesAt(prefixed(criteria, "train_"), question, chosen);
  return chosen.map((point, i) => ({ ...point, ...typed[i] }));
}

/** The best grade among some points, up to that of room to spare; -1 if there are none. @param {Numbers[]} points @param {PageData} pageData */
export function roomOn(points, pageData) {
  return Math.min(
    pageData.data.train.roomy,
    points.reduce((best, x) => Math.max(best, x.grade), -1),
  );
}

/**
 * The first count with room to spare; failing that, the best from the usual number up.
 * @param {(gpus: number) => number} grade
 * @param {PageData} pageData
 */
export function fewestGpus(grade, pageData, least = 1) {
  /** @type {{counts: number[], gpus: number, roomy: number}} */
  const { counts, gpus: usual, roomy } = pageData.data.train;
  let best = { gpus: usual, found: -Infinity };
  for (const gpus of counts.filter((count) => count >= least)) {
    const found = grade(gpus);
    if (found >= roomy) return gpus;
    if (gpus >= usual && found > best.found) best = { gpus, found };
  }
  return best.gpus;
}

/** @param {Question} question @param {PageData} pageData @param {Numbers} changes to the question's variables */
export function trainingGpus(question, pageData, changes, least = 1) {
  /** @param {number} train_gpus */
  const meshesOn = (train_gpus) =>
    roomiest(pageData.outputs.train.criteria, question, pageData, [{
      ...changes,
      case: 0,
      train_gpus,
    }]);
  return fewestGpus((gpus) => roomOn(meshesOn(gpus), pageData), pageData, least);
}
