// A run as rooflab/profiles/expert_routing/viewed.py encodes it. Python computed every statistic.
import { gunzip } from "../../js/base/gzip.js";

/**
 * @typedef {{type: keyof typeof TYPES, gzip: string}} EncodedColumn
 * @typedef {Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array} Column
 * @typedef {Record<string, Column>} Columns
 *
 * @typedef {object} Phase Its tokens of known step, in order.
 * @property {Column} starts each one's first row
 * @property {Column} ends
 * @property {{width: number, shares: Column} | null} misses by layer, then by `width` tokens
 *
 * @typedef {object} Run
 * @property {any} figures an entry of `runs` in the command's JSON
 * @property {string[][]} formula of uniform routing: a name, its formula and its numbers
 * @property {Columns} rows the file's columns, and `repeat`
 * @property {Record<string, Phase>} phases
 * @property {Columns} tokens the metrics, and each token's `position` in the trace
 *
 * @typedef {typeof START} View What is shown. In a filter, -1 is any.
 * @typedef {(changes: Partial<View>) => void} Change
 */

export const START = {
  run: "",
  phase: "decode",
  cells: "ids",
  rows: "all",
  cache: "all",
  turn: -1,
  step: -1,
  layer: -1,
  expert: -1,
};
export const NO_FILTER = { rows: "all", cache: "all", turn: -1, step: -1, layer: -1, expert: -1 };
export const CHOICES = {
  phase: ["decode", "prefill"],
  cells: ["ids", "weights", "read"],
  rows: ["all", "prefill", "decode"],
  cache: ["all", "miss", "hit", "prefetch", "dropped"],
};
/** By their codes in the file. */
export const PHASES = ["prefill", "decode"];
export const RESIDENCIES = ["miss", "hit", "prefetch"];
export const MIB = 2 ** 20;

const TYPES = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** @param {EncodedColumn} encoded */
async function column({ type, gzip }) {
  return new TYPES[type](await gunzip(gzip).arrayBuffer());
}

/** A copy with each encoded column as a typed array. @param {any} value @returns {Promise<any>} */
export async function decodeColumns(value) {
  if (value?.constructor !== Object) return value;
  if ("gzip" in value) return column(value);
  const entries = Object.entries(value).map(async (
    [key, each],
  ) => [key, await decodeColumns(each)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** One of `RESIDENCIES`, or `dropped` or `unknown`. @param {Columns} rows @param {number} row */
export function cacheState({ residency, dropped }, row) {
  return dropped?.[row] ? "dropped" : RESIDENCIES[residency?.[row]] ?? "unknown";
}

/** Six digits, which is what the engine writes and a float32 keeps. @param {number} weight */
export function exactWeight(weight) {
  return Number(weight.toPrecision(6));
}

/** A step's label, with its turn if there are several. @param {Run} run @param {number} row */
export function stepLabel({ figures, rows }, row) {
  return figures.turns > 1 ? `${rows.turn[row]}:${rows.step[row]}` : String(rows.step[row]);
}
