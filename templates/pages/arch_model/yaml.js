// Read the YAML that specs are written in: maps and lists, by indentation or in brackets, and
// scalars. Anchors, tags and `|` blocks are refused by line.
import { t } from "../../js/base/text.js";
import { Invalid } from "../../js/specs/checks.js";

const MAX_LENGTH = 1_000_000;
const MAX_NESTING = 20;

const GAP = /(?:\s+|#.*)*/y;
const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'/y;
const KEY = /(\w+|"\w+"|'\w+') *:(?=\s|$)/y;
const DASH = /-(?=\s|$)/y;
const PLAIN = /[^\s&*!|>%@`"'[\]{},#](?:[^\n:#]|:(?=\S)|(?<=\S)#)*/y;
const PLAIN_IN_BRACKETS = /[^\s&*!|>%@`"'[\]{},#](?:[^:#,[\]{}]|:(?=\S)|(?<=\S)#)*/y;
/** @type {Record<string, unknown>} */
const WORDS = { true: true, yes: true, on: true, false: false, no: false, off: false, null: null };

/** @param {string} text */
function plain(text) {
  const word = text.trim().replace(/\s*\n\s*/g, " ");
  if (Object.hasOwn(WORDS, word.toLowerCase())) return WORDS[word.toLowerCase()];
  return /^-?(0|[1-9][\d_]*)(\.\d*)?$/.test(word) ? Number(word.replaceAll("_", "")) : word;
}

class Reader {
  at = 0;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  fault() {
    const line = this.text.slice(0, this.at).split("\n").length;
    return new Invalid(t("arch_model.bad_yaml", { line }));
  }

  /** Step over blanks and comments, then over a pattern if it is next. @param {RegExp} pattern */
  take(pattern) {
    const match = this.peek(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  /** @param {RegExp} pattern */
  peek(pattern) {
    GAP.lastIndex = this.at;
    GAP.exec(this.text);
    pattern.lastIndex = this.at = GAP.lastIndex;
    return pattern.exec(this.text);
  }

  /** The column of whatever is next, or -1 at the end. */
  column() {
    return this.peek(/[^]/y) ? this.at - this.text.lastIndexOf("\n", this.at) - 1 : -1;
  }

  /** @param {string} quoted */
  unquote(quoted) {
    const line = quoted.replace(/\\\n\s*(?:\\(?= ))?/g, "").replace(/\n\s*/g, " ");
    if (line[0] === "'") return line.slice(1, -1).replaceAll("''", "'");
    try {
      return JSON.parse(line);
    } catch {
      throw this.fault();
    }
  }

  /** @param {Record<string, unknown>} map */
  key(map) {
    const name = this.take(KEY)?.[1].replace(/["']/g, "");
    if (name === undefined || name in map) throw this.fault();
    return name;
  }

  /** A scalar, or something in brackets. @param {number} depth @param {RegExp} bare @returns {unknown} */
  inline(depth, bare) {
    if (depth > MAX_NESTING) throw this.fault();
    const opening = this.take(/[[{]/y)?.[0];
    if (!opening) {
      const quoted = this.take(QUOTED);
      const word = quoted ?? this.take(bare);
      if (!word) throw this.fault();
      return quoted ? this.unquote(word[0]) : plain(word[0]);
    }
    /** @type {unknown[]} */
    const list = [];
    const [map, closing] = [Object.create(null), opening === "[" ? /\]/y : /\}/y];
    while (!this.take(closing)) {
      if (opening === "{") map[this.key(map)] = this.inline(depth + 1, PLAIN_IN_BRACKETS);
      else list.push(this.inline(depth + 1, PLAIN_IN_BRACKETS));
      if (!this.take(/,/y) && !this.peek(closing)) throw this.fault();
    }
    return opening === "[" ? list : map;
  }

  /** A map or list by indentation, or else an inline value. @param {number} depth @returns {unknown} */
  indented(depth) {
    if (depth > MAX_NESTING) throw this.fault();
    const column = this.column();
    if (this.peek(DASH)) {
      const list = [];
      while (this.column() === column && this.take(DASH)) list.push(this.indented(depth + 1));
      return list;
    }
    if (!this.peek(KEY)) return this.inline(depth, PLAIN);
    const map = Object.create(null);
    while (this.column() === column) {
      const name = this.key(map);
      const next = this.column();
      const isGiven = next > column || (next === column && this.peek(DASH));
      map[name] = isGiven ? this.indented(depth + 1) : null;
    }
    return map;
  }
}

/** Throws `Invalid`, naming the line. @param {string} text @returns {unknown} */
export function parseYaml(text) {
  if (text.length > MAX_LENGTH) {
    throw new Invalid(t("import.refusal.too_large", { limit: MAX_LENGTH / 1e6 }));
  }
  const reader = new Reader(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  reader.take(/---(?=\s)/y);
  const value = reader.indented(0);
  if (reader.column() >= 0) throw reader.fault();
  return value;
}
