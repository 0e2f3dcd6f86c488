// Searches over the traced gain of speculation: the best depth, and the break-even batch.
import { inputs } from "../../js/base/site.js";
import { doublingStops } from "../../js/widgets/controls.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {(node: number) => Float64Array} At
 *
 * @typedef {object} Traced
 * @property {Record<string, Nodes>} times by basis
 * @property {Record<string, Record<string, Nodes>>} work by basis and name
 * @property {Nodes} memory
 * @property {number} accept_length
 * @property {number} fits
 * @property {import("../../js/base/site.js").Finding[]} findings
 */

const TRIES_PER_ROUND = 64;
const MIN_BATCH_AXIS = 1024;
export const DEPTHS = Array.from({ length: inputs.get("spec_tokens")?.high ?? 0 }, (_, i) => i + 1);

/**
 * The first whole number above `low` at which a test passes, given that it does at `high`.
 * @param {number} low
 * @param {number} high
 * @param {(tried: number[]) => ArrayLike<number | boolean>} test
 */
function firstWhere(low, high, test) {
  while (high - low > 1) {
    const spacing = Math.ceil((high - low) / TRIES_PER_ROUND);
    const length = Math.ceil((high - low) / spacing);
    const tried = Array.from({ length }, (_, i) => Math.min(high, low + spacing * (i + 1)));
    const passed = test(tried);
    const first = tried.findIndex((value, i) => passed[i] || value === high);
    [low, high] = [tried[first - 1] ?? low, tried[first]];
  }
  return high;
}

/** The acceptance rate, or the one that gives the chosen length. @param {Question} question @param {Traced} pageOutputs */
export function rateOf(question, pageOutputs) {
  if (!question.state.accept_length) return Number(question.state.acceptance);
  const [wanted, parts] = [question.number(pageOutputs.accept_length), 1e9];
  return firstWhere(-1, parts, (tried) => {
    const at = question.sweep(
      tried.map((part) => ({ acceptance: part / parts, accept_length: 0 })),
    );
    return [...at(pageOutputs.accept_length)].map((length) => length >= wanted);
  }) / parts;
}

/** Every depth, at one acceptance rate. @param {Question} question @param {number} acceptance @returns {At} */
export function overDepth(question, acceptance) {
  return question.sweep(
    DEPTHS.map((spec_tokens) => ({ spec_tokens, acceptance, accept_length: 0 })),
  );
}

/** The depth with the most gain among those that fit, if any does. @param {At} at @param {Traced} pageOutputs @param {string} basis */
export function bestDepth(at, pageOutputs, basis) {
  const [gains, fits] = [at(pageOutputs.times[basis].gain), at(pageOutputs.fits)];
  const fitting = DEPTHS.filter((_, i) => fits[i]);
  return (fitting.length ? fitting : DEPTHS).reduce((a, b) => gains[b - 1] > gains[a - 1] ? b : a);
}

/** @param {Question} question @param {number[]} batches @returns {At} */
function atBatches(question, batches) {
  return question.sweep(batches.map((batch) => ({ batch })));
}

/**
 * A sweep over batch sizes that includes the chosen one and the largest that fits.
 * @param {Question} question
 * @param {Traced} pageOutputs
 */
export function overBatch(question, pageOutputs) {
  const most = firstWhere(
    0,
    (inputs.get("batch")?.high ?? 0) + 1,
    (tried) => atBatches(question, tried)(pageOutputs.fits).map((fits) => 1 - fits),
  ) - 1;
  const chosen = Number(question.state.batch);
  const x = [
    ...new Set([...doublingStops(1, Math.max(MIN_BATCH_AXIS, chosen, most)), chosen, most]),
  ]
    .filter((batch) => batch > 0)
    .sort((a, b) => a - b);
  return { x, most, mostPlain: question.largestThatFits("batch"), at: atBatches(question, x) };
}

/**
 * The first batch at which speculation gains nothing, and the next in the sweep at which it gains
 * again. Each is 0 if there is none among those that fit.
 * @param {Question} question
 * @param {ReturnType<typeof overBatch>} sweep
 * @param {number} gain its node
 */
export function breakEven(question, { x, most, at }, gain) {
  const gains = at(gain);
  const first = x.findIndex((batch, i) => batch <= most && gains[i] <= 1);
  if (first < 0) return { stops: 0, resumes: 0 };
  return {
    stops: firstWhere(
      x[first - 1] ?? 0,
      x[first],
      (tried) => [...atBatches(question, tried)(gain)].map((value) => value <= 1),
    ),
    resumes: x.find((batch, i) => i > first && batch <= most && gains[i] > 1) ?? 0,
  };
}
