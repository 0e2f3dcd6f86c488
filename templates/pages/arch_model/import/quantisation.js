// The format that a checkpoint stores each matrix in.

import { holds, isTable } from "./document.js";
import { Matcher, Patterns } from "./patterns.js";
import { ImportRefusal } from "./refusal.js";
import { Scope } from "./scope.js";

/** @typedef {import("./rules.js").Json} Json */

export const UNQUANTISED = "bf16";
export const EXPERTS = "experts";
export const HEAD = "lm_head";
const MAX_SCHEMES = 64;
const EVERY_MATRIX = "Linear";

/** @param {Json | null} table */
function sortedEntries(table) {
  return Object.entries(table || {}).sort(([a], [b]) => a < b ? -1 : 1);
}

/** A module takes its own entry's format; else none if excluded, else its group's or the file's. */
export class Quantisation {
  /** @type {Map<string, Scope>} */
  schemes = new Map();

  /** @param {Json} config @param {Json} rule @param {Set<string>} notes */
  constructor(config, rule, notes) {
    this.rule = rule;
    this.notes = notes;
    const scope = this.scheme(config);
    /** @type {string | null} */
    this.kv = scope.get("kv");
    /** @type {string} */
    this.dense = scope.get("format_of_rest");
    /** @type {string} */
    this.experts = scope.get("format_of_experts") || this.dense;
    const own = sortedEntries(scope.get("modules"))
      .map(([module, entry]) => [module, this.scheme(entry, module).get("format_of_scheme")]);
    const grouped = [];
    for (const [name, entry] of sortedEntries(scope.get("groups"))) {
      const group = this.scheme(entry, name);
      const [stored, targets] = [group.get("format_of_scheme"), group.get("targets")];
      for (const target of holds(targets) ? targets : [EVERY_MATRIX]) {
        if (target === EVERY_MATRIX) this.dense = this.experts = stored;
        else grouped.push([target, stored]);
      }
    }
    /** @type {(string[] | null)[]} */
    const lists = scope.get("excluded");
    const excluded = lists.flatMap((names) => names ?? []).map((name) => [name, UNQUANTISED]);
    const matcher = new Matcher(rule.prefixes);
    this.lists = [own, excluded, grouped].filter(holds).map((each) => new Patterns(matcher, each));
  }

  /** @param {unknown} config @param {string} name @returns {Scope} */
  scheme(config, name = "") {
    if (!isTable(config)) throw new ImportRefusal("bad_value", { key: name, value: config });
    const text = JSON.stringify(config);
    const known = this.schemes.get(text);
    if (known) return known;
    if (this.schemes.size >= MAX_SCHEMES) throw new ImportRefusal("too_many_patterns");
    const scope = new Scope(config, this.rule, this.notes);
    this.schemes.set(text, scope);
    scope.check();
    scope.takeNotes();
    return scope;
  }

  /** @param {string[]} names one module's @returns {string | undefined} */
  listed(names) {
    for (const list of this.lists) {
      for (const name of names) {
        const stored = list.find(name);
        if (stored) return stored;
      }
    }
  }

  /**
   * @param {string} matrix
   * @param {string[][]} parts the modules fused into it, each under all its possible names
   */
  formatOf(matrix, parts) {
    const usual = matrix === EXPERTS ? this.experts : matrix === HEAD ? UNQUANTISED : this.dense;
    const found = parts.map((names) => this.listed(names) ?? usual);
    const other = found.findIndex((stored) => stored !== found[0]);
    if (other < 0) return found[0];
    throw new ImportRefusal("mixed_matrix", { first: parts[0][0], second: parts[other][0] });
  }
}
