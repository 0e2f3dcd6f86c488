// The rules that `rooflab.catalog.hub.family_rules()` gives, and how their pieces join.

/** @typedef {Record<string, any>} Json */
/** @typedef {{low: number, high: number, default: number | null, flag: boolean}} Limits */
/**
 * @typedef {object} Rules
 * @property {Record<string, Json>} pieces
 * @property {Record<string, Limits>} model
 * @property {Record<string, Limits>} vision
 * @property {Record<string, Record<string, Limits>>} kinds
 * @property {number} max_blocks
 */

const MAPPINGS = ["keys", "let", "require", "blocks", "notes", "unconfirmed"];
const LISTS = ["harmless", "absent", "labels", "structural", "prefixes"];

/** @param {Rules["pieces"]} pieces @param {string} name @returns {string[]} */
function lineage(pieces, name) {
  /** @type {string[]} */
  const parents = pieces[name].uses ?? [];
  return [...new Set(parents.flatMap((parent) => lineage(pieces, parent))), name];
}

/**
 * Lists add up. In a mapping, a later piece's entry replaces an earlier one's.
 * @param {Rules["pieces"]} pieces
 * @param {string} name
 * @returns {Json}
 */
export function assemble(pieces, name) {
  const chain = lineage(pieces, name).map((each) => pieces[each]);
  return Object.fromEntries([
    ...MAPPINGS.map((s) => [s, Object.assign(Object.create(null), ...chain.map((p) => p[s]))]),
    ...LISTS.map((s) => [s, chain.flatMap((piece) => piece[s] ?? [])]),
  ]);
}
