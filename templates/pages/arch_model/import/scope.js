// Evaluate rules' expressions over a config's keys, for one layer at a time.

import { holds, isTable } from "./document.js";
import { like, readKeys } from "./keys.js";
import { ImportRefusal } from "./refusal.js";

/** @typedef {import("./rules.js").Json} Json */

/** @type {Record<string, (a: number, b: number) => number | boolean>} */
const ON_WHOLE_NUMBERS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => Math.floor(a / b),
  "%": (a, b) => ((a % b) + b) % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  min: Math.min,
  max: Math.max,
};

/** @param {unknown} a @param {unknown} b @returns {boolean} */
function same(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((each, index) => same(each, b[index]));
}

/** Tables by layer pad their keys with zeros. @param {string} name */
const bare = (name) => name.replace(/^0+/, "") || "0";

/** @param {unknown} value */
const hasItems = (value) => Array.isArray(value) || typeof value === "string";

/**
 * Each gives `undefined` for operands that it cannot take.
 * @type {Record<string, (...operands: any[]) => unknown>}
 */
const FUNCTIONS = {
  list: (...items) => items,
  not: (value) => !holds(value),
  "==": same,
  in: (value, items) => Array.isArray(items) ? items.some((x) => same(value, x)) : undefined,
  position: (value, items) => items?.includes(value) ? items.indexOf(value) : undefined,
  len: (items) => hasItems(items) ? items.length : undefined,
  at: (items, index) => hasItems(items) ? items[index] : undefined,
  entry: (table, key) =>
    table === null || isTable(table)
      ? Object.entries(table ?? {}).find(([name]) => bare(name) === String(key))?.[1] ?? null
      : undefined,
  only: (table, names) =>
    table === null || isTable(table)
      ? Object.keys(table ?? {}).every((name) => names.includes(name))
      : undefined,
  like: (text, pattern) => typeof text === "string" ? like(text, pattern) : undefined,
  under: (parent, /** @type {string} */ parts) =>
    parts.split(" ").map((part) => part.split("|").map((name) => `${parent}.${name}`)),
};

export class Scope {
  layer = 0;
  /** The key read last, which a refusal blames. */
  lastKey = "";

  /** @param {Json} config @param {Json} rule @param {Set<string>} notes */
  constructor(config, rule, notes) {
    this.rule = rule;
    this.notes = notes;
    this.values = readKeys(config, rule, notes);
  }

  /** The layer `i`, a `let`, or a key. @param {string} name @returns {any} */
  get(name) {
    if (name === "i") return this.layer;
    if (name in this.rule.let) return this.evaluate(this.rule.let[name]);
    this.lastKey = name;
    if (this.values.has(name)) return this.values.get(name);
    const [, usual] = this.rule.keys[name];
    if (usual === undefined) throw new ImportRefusal("missing_key", { key: name });
    if (typeof usual === "number" && usual > 1) this.notes.add("defaults");
    return usual;
  }

  /** @param {string} reason @param {string} key @returns {never} */
  refuse(reason, key = this.lastKey) {
    throw new ImportRefusal(reason, { key, value: this.get(key) });
  }

  /**
   * A size or flag of the spec, within its limits. Null turns an optional one off.
   * @param {unknown} tree
   * @param {string} name
   * @param {import("./rules.js").Limits} limits
   * @returns {number | boolean}
   */
  size(tree, name, { low, high, flag }) {
    const value = this.evaluate(tree);
    if (flag) return holds(value);
    if (value === null && low === 0) return 0;
    if (!Number.isSafeInteger(value)) this.refuse("bad_value");
    if (value < low || value > high) {
      throw new ImportRefusal("out_of_range", { key: this.lastKey, size: name, value, low, high });
    }
    return value;
  }

  /** Refuse the first key whose requirement fails. */
  check() {
    for (const [key, tree] of Object.entries(this.rule.require)) {
      if (!holds(this.evaluate(tree))) this.refuse("unsupported", key);
    }
  }

  /** The names in a section of conditions whose condition holds. @param {string} section */
  holding(section) {
    const conditions = this.rule[section];
    return Object.keys(conditions).filter((name) => holds(this.evaluate(conditions[name])));
  }

  /** Add the notes whose condition holds. */
  takeNotes() {
    for (const note of this.holding("notes")) this.notes.add(note);
  }

  /** @param {unknown} tree @returns {any} */
  evaluate(tree) {
    if (!Array.isArray(tree)) return tree;
    const [operation, ...operands] = tree;
    if (operation === "name") return this.get(operands[0]);
    if (operation === "refuse") this.refuse("unsupported", operands[0]);
    if (operation === "if") {
      return this.evaluate(operands[holds(this.evaluate(operands[0])) ? 1 : 2]);
    }
    if (operation === "and" || operation === "or") {
      let value;
      for (const operand of operands) {
        value = this.evaluate(operand);
        if (holds(value) === (operation === "or")) break;
      }
      return value;
    }
    const arithmetic = operation in ON_WHOLE_NUMBERS ? ON_WHOLE_NUMBERS[operation] : null;
    const values = operands.map((operand) => {
      const value = this.evaluate(operand);
      return arithmetic && !Number.isSafeInteger(value) ? this.refuse("bad_value") : value;
    });
    const result = arithmetic ? arithmetic(values[0], values[1]) : FUNCTIONS[operation](...values);
    const isInexact = arithmetic && typeof result === "number" && !Number.isSafeInteger(result);
    return result === undefined || isInexact ? this.refuse("bad_value") : result;
  }
}
