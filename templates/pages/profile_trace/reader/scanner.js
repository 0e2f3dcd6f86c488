// Walk a trace's JSON one event at a time, holding only a piece of its text.
import { Refusal, rules } from "./rules.js";

/**
 * @template T
 * @typedef {Generator<void, T, string | undefined>} Reading yields to ask for the next piece
 */

const HEADER_KEYS = ["deviceProperties", "distributedInfo", "traceName"];
const GAP = /[ \t\r\n,:]*/y;
const WORD = /[^ \t\r\n,:\]}"]+/y;
const [QUOTE, BACKSLASH, OPEN, CLOSE, SQUARE_TO_CURLY] = [34, 92, 123, 125, 32];

/** Profilers have written bare `inf`, raw control characters and Windows paths. @param {string} text */
function repaired(text) {
  return text
    .replace(/[^ -\uffff]/g, " ")
    .replace(/(?<![^:,[ ])-?(?:nan|inf(?:inity)?)(?![^,\]} ])/gi, "null")
    .replace(/(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\/g, (_, valid) => valid ?? "\\\\");
}

/** The position of a string's closing quote, or -1. @param {string} text @param {number} at */
function stringEnd(text, at) {
  while ((at = text.indexOf('"', at + 1)) >= 0) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2) break;
  }
  return at;
}

export class Scanner {
  /** @type {Record<string, any>} */
  header = {};
  /** Values that are not JSON, and were skipped. */
  broken = 0;
  /** The file is a bare array with no end, which the format allows. */
  unclosed = false;
  #text = "";
  #at = 0;

  /** @param {(event: unknown) => void} take @returns {Reading<void>} */
  *events(take) {
    if ((yield* this.#peek()) === "[") return yield* this.#array(take);
    this.#at++;
    while ((yield* this.#peek()) !== "}") {
      const key = yield* this.#value();
      /** @type {(value: unknown) => void} */
      const keep = (value) => HEADER_KEYS.includes(key) && (this.header[key] ??= value);
      if ((yield* this.#peek()) !== "[") keep(yield* this.#value());
      else yield* this.#array(key === "traceEvents" ? take : keep);
    }
    this.unclosed = false;
    while ((yield) !== undefined); // gzip's checksum comes last
  }

  /** @param {(value: unknown) => void} take @returns {Reading<void>} */
  *#array(take) {
    this.#at++;
    let char;
    while ((char = yield* this.#peek()) && char !== "]") take(yield* this.#value());
    this.unclosed = !char;
    this.#at += char.length;
  }

  /** @returns {Reading<boolean>} */
  *#more() {
    const piece = yield;
    this.#text = this.#text.slice(this.#at) + (piece ?? "");
    this.#at = 0;
    return piece !== undefined;
  }

  /** The next value's first character, or "" at the end. @returns {Reading<string>} */
  *#peek() {
    do {
      GAP.lastIndex = this.#at;
      if (GAP.test(this.#text)) this.#at = GAP.lastIndex;
    } while (this.#at >= this.#text.length && (yield* this.#more()));
    return this.#text.charAt(this.#at);
  }

  /** Where the next value ends, or 0 if the text at hand does not hold all of it. */
  #end() {
    const [text, first] = [this.#text, this.#text[this.#at]];
    if (first === "]" || first === "}") throw new Refusal("malformed");
    if (first === '"') return stringEnd(text, this.#at) + 1;
    if (first !== "[" && first !== "{") {
      WORD.lastIndex = this.#at;
      return WORD.test(text) && WORD.lastIndex < text.length ? WORD.lastIndex : 0;
    }
    for (let at = this.#at, depth = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) {
        if ((at = stringEnd(text, at)) < 0) break;
      } else if ((code | SQUARE_TO_CURLY) === OPEN) depth++;
      else if ((code | SQUARE_TO_CURLY) === CLOSE && !--depth) return at + 1;
    }
    return 0;
  }

  /** @returns {Reading<any>} */
  *#value() {
    let end;
    while (!(end = this.#end())) {
      if (this.#text.length - this.#at > rules.limits.value_chars) throw new Refusal("long_value");
      if (!(yield* this.#more())) throw new Refusal("truncated");
    }
    const text = this.#text.slice(this.#at, end);
    this.#at = end;
    for (const repair of [String, repaired]) {
      try {
        return JSON.parse(repair(text));
      } catch {
        continue;
      }
    }
    if (++this.broken > rules.limits.broken_events) throw new Refusal("malformed");
    return null;
  }
}
