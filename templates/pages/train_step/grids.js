// A training step over micro-batch x sequence length. A preset's grid is loaded, and any other is
// filled from the tape and quantised alike. See rooflab/publish/pages/train_step_grids.py.
import { cached, decodeGrid, dequantise, quantise } from "../../js/estimate/grids.js";
import { Question } from "../../js/estimate/question.js";
import { data, load } from "../../js/base/site.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { asVariables, layoutLabel, layoutOf } from "../../js/estimate/training/question.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {Record<string, number[]>} Planes each figure of `pageData.outputs.planes` at some points
 * @typedef {{keys: string[], codes: Uint16Array}} File
 */

/** Settings that select within a grid, or that training does not read. */
const IGNORED_VARIABLES = {
  train_seq: 0,
  train_micro_batch: 0,
  basis: 0,
  phase: 0,
  batch: 0,
  context: 0,
};
/** Planes of small whole numbers, which the logarithmic encoding only approximates. */
const WHOLE = new Set(["recompute", "fits", "refused"]);

/** @param {PageData} pageData @returns {Numbers[]} */
function gridPoints({ data: { grid } }) {
  /** @type {Record<string, number[]>} */
  const { micro_batch: sizes, seq: lengths } = grid;
  return sizes.flatMap((micro_batch) => lengths.map((seq) => ({ micro_batch, seq })));
}

/** A cache key of all that a grid depends on. @param {Question} question */
function gridKey({ variables, model }) {
  return JSON.stringify([{ ...variables, ...IGNORED_VARIABLES }, model.items]);
}

/** @param {PageData} pageData @param {(name: string, index: number) => Iterable<number>} values @returns {Planes} */
function planes(pageData, values) {
  return Object.fromEntries(
    Object.keys(pageData.outputs.planes).map((name, i) => [
      name,
      Array.from(values(name, i), (value) => (WHOLE.has(name) ? Math.round(value) : value)),
    ]),
  );
}

/** @param {Question} question @param {PageData} pageData @returns {Promise<Planes | null>} */
async function stored(question, pageData) {
  const { model, gpu, state: { framework } } = question;
  const name = `${pageData.data.grid.folder}/${model.id}/${gpu.id}`;
  const sizes = layoutOf(question, pageData);
  const notStored = question.variables.gpus !== pageData.data.train.default_gpus ||
    sizes.fsdp === 1;
  if (model.custom || gpu.custom || notStored || !data.grid.names.includes(name)) return null;
  const defaults = { ...DEFAULTS, model: model.id, hw: gpu.id, framework, ...sizes };
  if (gridKey(new Question(defaults, question.formulas)) !== gridKey(question)) return null;
  const size = gridPoints(pageData).length;
  // If the file is missing, the tape gives the same figures.
  /** @type {File | null} */
  const file = await cached(
    name,
    () =>
      load(name).then(async (/** @type {any} */ { keys, packed }) => (
        { keys, codes: await decodeGrid(packed, pageData.data.grid.seq.length, size) }
      )).catch(() => null),
  );
  const index = file?.keys.indexOf(`${gpu.id}/${framework}/${layoutLabel(sizes, pageData)}`) ?? -1;
  if (!file || index < 0) return null;
  const first = index * Object.keys(pageData.outputs.planes).length;
  return planes(
    pageData,
    (_, i) => dequantise(file.codes.subarray((first + i) * size, (first + i + 1) * size)),
  );
}

/** The planes at each of `gridPoints`. @param {Question} question @param {PageData} pageData */
export function trainingGrid(question, pageData) {
  return cached(`training ${gridKey(question)}`, async () => {
    const found = await stored(question, pageData);
    if (found) return found;
    const at = question.sweep(gridPoints(pageData).map(asVariables));
    return planes(
      pageData,
      (name) => dequantise(Uint16Array.from(at(pageData.outputs.planes[name]), quantise)),
    );
  });
}

/**
 * The planes along a line of points: from the grid, or exact where it does not hold them all.
 * Nothing is interpolated, since the recompute that fits changes between points.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers[]} points
 */
export async function alongGrid(question, pageData, points) {
  const all = gridPoints(pageData);
  const places = points.map(({ seq, micro_batch }) =>
    all.findIndex((point) => point.seq === seq && point.micro_batch === micro_batch)
  );
  if (places.includes(-1)) {
    const at = question.sweep(points.map(asVariables));
    return planes(pageData, (name) => at(pageData.outputs.planes[name]));
  }
  const grid = await trainingGrid(question, pageData);
  return planes(pageData, (name) => places.map((i) => grid[name][i]));
}
