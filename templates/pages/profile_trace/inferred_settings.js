// What is inferred from a trace: the settings of an estimate, the tape's variables, and remarks.
import { rules } from "./reader/rules.js";

/**
 * @typedef {import("./reader/ranks.js").Rank} Rank
 * @typedef {import("./reader/steps.js").Group} Group
 */

const MAX_WORDS = 10;
const ENOUGH_CLASSIFIED = 0.95;

/**
 * The longest known name that consecutive whole words spell, so an H200 is not an H20.
 * @param {string} text
 * @param {Record<string, string>} known
 */
function findName(text, known) {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const runs = words.flatMap((_, i) =>
    Array.from({ length: MAX_WORDS }, (_, n) => words.slice(i, i + n + 1).join(""))
  );
  return known[runs.filter((x) => Object.hasOwn(known, x)).sort((a, b) => b.length - a.length)[0]];
}

/**
 * `batch` is per attention rank.
 * @param {Rank} rank
 * @param {Group} group
 * @param {Rank[]} ranks all that are open; one with another GPU or engine belongs to another run
 * @param {string} path the file's name, with its folder's if known
 * @param {Record<string, Record<string, string>>} known
 * @returns {Record<string, string | number>}
 */
export function inferSettings(rank, { phase, batch, context }, ranks, path, known) {
  const run = ranks.filter(({ device, engine }) =>
    device === rank.device && engine === rank.engine
  );
  const gpus = rank.world_size || new Set(run.map((each) => each.rank)).size;
  const names = `${path} ${rank.trace_name}`;
  // SGLang puts a rank's place on each axis in the file's name.
  const layout = `${/-DP-\d/.test(names) ? "dp" : "tp"}${gpus}` +
    (/-EP-\d/.test(names) ? `ep${gpus}` : "");
  const settings = {
    model: findName(names, known.model),
    hw: findName(rank.device, known.hw),
    engine: rank.engine,
    layout: (gpus > 1 || !rank.comm_kernels) && layout,
    phase,
    batch,
    context,
    chunk: phase === "prefill" && batch && context && batch * context,
  };
  return Object.fromEntries(Object.entries(settings).flatMap(([k, v]) => v ? [[k, v]] : []));
}

/** The variables of the comparison's part of the tape. @param {Group} group */
export function measured({ classes, calls, typical, stall_s, between_s, graphed }) {
  /** @type {Record<string, number>} */
  const values = {
    traced_wait_s: typical.wait_s ?? 0,
    traced_idle_s: typical.idle_s - stall_s,
    traced_between_s: between_s ?? 0,
    knows_wait: Number(typical.wait_s !== null),
    knows_between: Number(between_s !== null),
    graphed: Number(graphed),
  };
  for (const [name, row] of Object.entries(rules.classes)) {
    values[`traced_${row}_s`] = (values[`traced_${row}_s`] ?? 0) + classes[name];
    values[`traced_${row}_calls`] = (values[`traced_${row}_calls`] ?? 0) + calls[name];
  }
  return values;
}

/** Keys under `trace.note`. @param {Rank[]} ranks @param {Rank} rank @param {Group} group */
export function notes(ranks, rank, { typical, stall_s, mixed }) {
  const applies = {
    [`steps_${rank.steps_from}`]: rank.steps_from !== "annotations",
    training: rank.training,
    stall: stall_s > 0,
    mostly_idle: typical.idle_s - stall_s > typical.busy_s,
    mixed,
    one_rank: ranks.length === 1 && rank.comm_kernels > 0,
    unmatched: ranks.length > 1 && rank.comm_kernels > 0 && rank.wait_s === null,
    unrecognised: rank.classified < ENOUGH_CLASSIFIED,
    skipped: rank.skipped_events > 0,
    unclosed: rank.unclosed,
  };
  return Object.entries(applies).flatMap(([name, holds]) => holds ? [name] : []);
}
