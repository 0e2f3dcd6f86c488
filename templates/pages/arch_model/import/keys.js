// Account for every key of a config: it is read, known to be harmless, or refused.

import { holds, isTable } from "./document.js";
import { ImportRefusal } from "./refusal.js";

/** @typedef {import("./rules.js").Json} Json */
/** @typedef {(value: any) => boolean} Test */

const MAX_KEYS = 2000;
const MAX_LIST = 4096;
const UNQUOTED = ["int", "flag", "ints"];

/** @type {Test} */
const isText = (value) => typeof value === "string";

/** @param {Test} test @param {number} limit @returns {Test} */
function listOf(test, limit) {
  return (value) => Array.isArray(value) && value.length <= limit && value.every(test);
}

/** @type {Record<string, Test>} */
const TYPES = {
  int: (value) => Number.isSafeInteger(value) && value >= 0,
  flag: (value) => typeof value === "boolean",
  text: isText,
  ints: listOf(Number.isSafeInteger, MAX_LIST),
  texts: listOf(isText, MAX_LIST),
  names: listOf(isText, 100 * MAX_LIST),
  table: isTable,
  group: isTable,
  any: () => true,
};

/**
 * Whether `text` is `pattern`, which may start or end with a `*`.
 * @param {string} text
 * @param {string} pattern
 */
export function like(text, pattern) {
  const [core, isOpen] = [pattern.replaceAll("*", ""), pattern.endsWith("*")];
  if (pattern[0] === "*") return isOpen ? text.includes(core) : text.endsWith(core);
  return isOpen ? text.startsWith(core) : text === core;
}

/** @param {string} key @param {string[]} patterns */
function among(key, patterns) {
  return patterns.some((pattern) => like(key, pattern));
}

/**
 * The values of the keys that `rule` declares. A group's keys are named `group.key`.
 * @param {Json} config
 * @param {Json} rule
 * @param {Set<string>} notes
 */
export function readKeys(config, rule, notes) {
  /** @type {Map<string, any>} */
  const values = new Map();

  /** @param {Json} group @param {string} prefix */
  function visit(group, prefix) {
    const names = Object.keys(group);
    if (names.length > MAX_KEYS) throw new ImportRefusal("not_config");
    for (const name of names.sort()) {
      const [key, value] = [prefix + name, group[name]];
      if (!(key in rule.keys)) {
        checkUnread(key, value, rule, notes);
        continue;
      }
      const kind = rule.keys[key][0];
      if (value !== null && !TYPES[kind](value)) {
        const isQuoted = UNQUOTED.includes(kind) &&
          (Array.isArray(value) ? value : [value]).some(isText);
        throw new ImportRefusal(isQuoted ? "quoted" : "bad_value", { key, value });
      }
      values.set(key, value);
      if (["group", "any"].includes(kind) && isTable(value)) visit(value, `${key}.`);
    }
  }

  visit(config, "");
  return values;
}

/** @param {string} key @param {unknown} value @param {Json} rule @param {Set<string>} notes */
function checkUnread(key, value, rule, notes) {
  if (rule.absent.includes(key)) {
    if (holds(value)) throw new ImportRefusal("unsupported", { key, value });
  } else if ((typeof value !== "object" || holds(value)) && !among(key, rule.harmless)) {
    const isFraction = typeof value === "number" && !Number.isSafeInteger(value);
    const couldBeLabel = isText(value) || isFraction || among(key, rule.labels);
    if (!couldBeLabel || among(key, rule.structural)) {
      throw new ImportRefusal("unknown_key", { key, value });
    }
    notes.add("unread_keys");
  }
}
