// Search the layouts of a training step: the twin of rooflab/lab/layout_search.py.
import { DEFAULTS } from "../state/link.js";
import { labelOf } from "./question.js";
import { recomputeName } from "./report.js";

/**
 * @typedef {import("../lab/question.js").Question} Question
 * @typedef {import("../lab/packs.js").Own} Own
 * @typedef {import("../site.js").Numbers} Numbers
 *
 * @typedef {object} Candidate A mesh at its best schedule.
 * @property {string} layout
 * @property {Numbers} point the settings that give it
 * @property {Numbers} figures
 * @property {Numbers} parts of its step
 * @property {string | null} lost_to
 * @property {number} lost_s
 *
 * @typedef {{layout: string, point: Numbers, used_bytes: number, largest: string, largest_bytes: number}} Unfit
 * @typedef {{chosen: Numbers, candidates: Candidate[], rejected: Unfit[]}} Found
 */

/** Larger sweeps fall out of the processor's cache. */
const POINTS_AT_ONCE = 2048;
/** @type {{key: string, found: Found} | undefined} */
let last;

/** The searched settings that the link gives. @param {Question} question @param {Own} own @returns {Numbers} */
export function heldOf({ state }, own) {
  /** @type {string[]} */
  const names = own.data.searched;
  const given = names.filter((name) => state[name] !== DEFAULTS[name]);
  return Object.fromEntries(given.map((name) => [name, Number(state[name])]));
}

/** @param {number[]} values */
function distinct(values) {
  return [...new Set(values)].sort((a, b) => a - b);
}

/**
 * Each at its leanest schedule. The first splits nothing that is not held.
 * @param {Numbers} limits
 * @param {Numbers} held
 * @param {Own} own
 */
function meshes(limits, held, own) {
  const { gpus, global_batch } = limits;
  const divisors = Array.from({ length: Math.min(gpus, 2 ** 12) }, (_, i) => i + 1)
    .filter((size) => gpus % size === 0);
  const [tps, pps, cps, eps] = ["tp", "pp", "cp", "ep"]
    .map((axis) => held[axis] ? [held[axis]] : divisors.filter((n) => n <= limits[axis]));
  /** @type {string[]} */
  const names = own.data.searched;
  /** @type {Numbers} */
  const least = { ...Object.fromEntries(names.map((k) => [k, held[k] ?? 1])), global_batch };
  /** @type {(tp: number, pp: number) => Numbers[]} */
  const shardings = (tp, pp) => {
    const replicas = gpus / (tp * pp);
    const groups = [...own.data.shardGroups, limits.domain].map((group) => group / tp);
    const shards = distinct([1, replicas, ...groups.filter((n) => divisors.includes(n))]);
    const fsdps = held.fsdp ? [held.fsdp] : shards.filter((n) => replicas % n === 0);
    const etps = held.etp ? [held.etp] : distinct([1, Math.min(tp, limits.ep)]);
    return etps.flatMap((etp) => fsdps.map((fsdp) => ({ etp, fsdp })));
  };
  /** @type {Numbers[]} */
  const every = tps.flatMap((tp) =>
    pps.flatMap((pp) =>
      cps.filter((cp) => gpus % (tp * pp * cp) === 0).flatMap((cp) =>
        eps.filter((ep) => gpus % (pp * ep) === 0).flatMap((ep) =>
          shardings(tp, pp).map((rest) => ({ ...least, tp, cp, ep, pp, ...rest }))
        )
      )
    )
  );
  return [least, ...every.filter((mesh) => names.some((name) => mesh[name] !== least[name]))];
}

/**
 * Some nodes' values at each point.
 * @param {import("../site.js").Nodes} nodes
 * @param {Question} question
 * @param {Numbers[]} points
 * @returns {Numbers[]}
 */
function at(nodes, question, points) {
  const rows = points.map(() => /** @type {Numbers} */ ({}));
  const names = Object.keys(points[0] ?? {}).map((name) => [name, `train_${name}`]);
  for (let start = 0; start < points.length; start += POINTS_AT_ONCE) {
    const swept = question.sweep(
      points.slice(start, start + POINTS_AT_ONCE).map((point) => {
        /** @type {Numbers} */
        const variables = {};
        for (const [name, variable] of names) variables[variable] = point[name];
        return variables;
      }),
    );
    for (const [name, node] of Object.entries(nodes)) {
      swept(node).forEach((value, i) => rows[start + i][name] = value);
    }
  }
  return rows;
}

/** @param {number} holds @param {Question} question @param {Numbers[]} points */
function where(holds, question, points) {
  const found = at({ holds }, question, points);
  return points.filter((_, i) => found[i].holds);
}

/** The positions of some values, least first. @param {number[]} values @param {Own} own */
function rising(values, own) {
  const keys = values.map((value) => Math.floor(Math.log(value) / own.data.tie));
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/** @param {Numbers} values */
export function largestOf(values) {
  return Object.keys(values).reduce((a, b) => values[b] > values[a] ? b : a);
}

/** What a step's parts lose most on, against the best's. @param {Numbers} parts @param {Numbers} best */
function lossOf(parts, best) {
  const excess = Object.fromEntries(Object.keys(parts).map((k) => [k, parts[k] - best[k]]));
  const lost_to = largestOf(excess);
  return { lost_to, lost_s: excess[lost_to] };
}

/** @param {Question} question @param {Own} own @param {Numbers[]} points @returns {Candidate[]} */
function candidatesAt(question, own, points) {
  const { candidate, parts } = own.outputs.search;
  const rows = at({ ...candidate, ...prefixed(parts) }, question, points);
  /** @type {(row: Numbers, names: object, prefix?: string) => Numbers} */
  const some = (row, names, prefix = "") =>
    Object.fromEntries(Object.keys(names).map((name) => [name, row[prefix + name]]));
  const times = rows.map((row) => some(row, parts, "part."));
  return points.map((point, i) => ({
    layout: labelOf(question, own, point),
    point,
    figures: some(rows[i], candidate),
    parts: times[i],
    ...(i ? lossOf(times[i], times[0]) : { lost_to: null, lost_s: 0 }),
  }));
}

/** @param {import("../site.js").Nodes} parts */
function prefixed(parts) {
  return Object.fromEntries(Object.entries(parts).map(([name, node]) => [`part.${name}`, node]));
}

/** @param {Question} question @param {Own} own @param {Numbers[]} points @returns {Unfit[]} */
function unfitAt(question, own, points) {
  const rows = at(own.outputs.train.memory, question, points);
  return rising(rows.map((row) => row.used_bytes), own).map((i) => {
    const { used_bytes, capacity_bytes: _, ...parts } = rows[i];
    const [point, largest] = [points[i], largestOf(parts)];
    const layout = labelOf(question, own, point);
    return { layout, point, used_bytes, largest, largest_bytes: parts[largest] };
  });
}

/** @param {Question} question @param {Own} own @returns {Found} */
function searchLayouts(question, own) {
  const { search, train } = own.outputs;
  const held = heldOf(question, own);
  const every = meshes(question.numbers(search.limits), held, own);
  let allowed = search.launches;
  let valid = where(allowed, question, every);
  if (!valid.length) { // what is held may itself be unsupported
    allowed = search.runs;
    valid = where(allowed, question, every);
  }
  const fitting = new Set(where(train.fits, question, valid));
  const rejected = unfitAt(question, own, valid.filter((mesh) => !fitting.has(mesh)));

  /** @type {number[][]} */
  const [vpps, sizes] = ["vpp", "micro_batch"]
    .map((name) => held[name] ? [held[name]] : own.data.schedules[name]);
  const pairs = distinct(valid.map(({ pp }) => pp)).flatMap((pp) =>
    vpps.map((vpp) => ({ pp, vpp }))
  );
  const pipelines = held.vpp ? pairs : where(search.even, question, pairs);
  const schedules = [...fitting].flatMap((mesh) =>
    pipelines.filter(({ pp }) => pp === mesh.pp)
      .flatMap(({ vpp }) => sizes.map((micro_batch) => ({ ...mesh, vpp, micro_batch })))
  );
  const points = where(train.fits, question, where(allowed, question, schedules));
  const times = at({ step_s: train.headline.step_s }, question, points).map((row) => row.step_s);
  /** @type {Map<string, Numbers>} */
  const best = new Map();
  for (const i of rising(times, own)) {
    const { tp, cp, ep, etp, pp, fsdp } = points[i];
    const mesh = [tp, cp, ep, etp, pp, fsdp].join();
    if (!best.has(mesh)) best.set(mesh, points[i]);
  }
  const candidates = candidatesAt(question, own, [...best.values()]);
  return { chosen: (candidates[0] ?? rejected[0])?.point ?? every[0], candidates, rejected };
}

/** The search, which is kept while only the inspected layout changes. @param {Question} question @param {Own} own */
export function searched(question, own) {
  const key = JSON.stringify({ ...question.state, layout_rank: 1, layout_preset: 0 });
  if (last?.key !== key) last = { key, found: searchLayouts(question, own) };
  return last.found;
}

/** What `--search` adds to the JSON. @param {Found} found */
export function searchReport({ candidates, rejected }) {
  return {
    candidates: candidates.map(({ layout, point, figures, lost_to, lost_s }) => (
      { layout, ...point, ...figures, recompute: recomputeName(figures.recompute), lost_to, lost_s }
    )),
    rejected: rejected.map(({ point: _, ...row }) => row),
  };
}
