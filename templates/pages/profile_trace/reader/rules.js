// The data in specs/traces/ and the limits, which the build hands over from Python.

/**
 * @typedef {object} Rules
 * @property {Record<string, string>} classes each with its row of the estimate
 * @property {[string, string][]} rules
 * @property {string} training
 * @property {string} step_end
 * @property {{match: string, engine: string | null, facts: Record<string, string>}[]} steps
 * @property {Record<string, number>} limits
 * @property {Record<string, string>} binary_formats
 */

export const rules = /** @type {Rules} */ ({});

/** @type {Map<string, RegExp>} */
const patterns = new Map();

/** @param {string} text */
export function pattern(text) {
  const known = patterns.get(text) ?? new RegExp(text, "i");
  patterns.set(text, known);
  return known;
}

/** @param {string} name a kernel's */
export function classify(name) {
  return rules.rules.find(([, words]) => pattern(words).test(name))?.[0] ?? "unrecognised";
}

/** Its message is a key under `trace.refusal`, or a whole key that begins with `file.`. */
export class Refusal extends Error {
  file = "";

  /** @param {string} cause @param {number} [limit] */
  constructor(cause, limit = 0) {
    super(cause);
    this.limit = limit;
  }
}

/** @param {string} limit @param {number} count */
export function checkLimit(limit, count) {
  if (count > rules.limits[limit]) throw new Refusal(`many_${limit}`, rules.limits[limit]);
}
