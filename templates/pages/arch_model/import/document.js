// Read JSON from a stranger: bounded in size and depth, in any encoding that editors save.

import { ImportRefusal } from "./refusal.js";
import { faultyLine } from "./syntax.js";

/** @typedef {import("./rules.js").Json} Json */

export const MAX_CONFIG_BYTES = 20_000_000;
const MAX_NESTING = 32;
const MAX_MARKS = 2_000_000;
const NOT_FINITE = ["Infinity", "-Infinity", "NaN"];

/** @param {unknown} value @returns {value is Json} */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Truth as Python has it: empty lists and tables are false. @param {unknown} value */
export function holds(value) {
  if (Array.isArray(value)) return value.length > 0;
  return isTable(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** @param {number} size */
function checkSize(size) {
  if (size > MAX_CONFIG_BYTES) {
    throw new ImportRefusal("too_large", { limit: MAX_CONFIG_BYTES / 1e6 });
  }
}

/** UTF-8 or UTF-16, marked or not, or Windows-1252. @param {Uint8Array} bytes */
export function decodeFile(bytes) {
  checkSize(bytes.length);
  const mark = bytes[0] * 256 + bytes[1];
  const wide = mark === 0xfffe ? ["utf-16le"] : mark === 0xfeff ? ["utf-16be"] : null;
  for (const encoding of wide ?? ["utf-8", "windows-1252"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text;
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }
  throw new ImportRefusal("not_text");
}

/** Checks the nesting, and respells Python's `Infinity` and `NaN`. @param {string} text */
function strictJson(text) {
  const tooComplex = new ImportRefusal("too_complex", { limit: MAX_NESTING });
  for (let at = 0, marks = 0; at < text.length; at++) {
    if ('",[{'.includes(text[at]) && ++marks > MAX_MARKS) throw tooComplex;
  }
  const parts = [];
  let [depth, copied, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += Number(mark === "\\");
    else if ("[{".includes(mark) && ++depth > MAX_NESTING) throw tooComplex;
    else if ("]}".includes(mark) && --depth < 0) break; // the parser stops here too
    else if ("-IN".includes(mark)) {
      const word = NOT_FINITE.find((each) => text.startsWith(each, at));
      if (!word) continue;
      parts.push(text.slice(copied, at), " 1e999 ");
      copied = at + word.length;
      at = copied - 1;
    }
  }
  return parts.join("") + text.slice(copied);
}

/** @param {string} text @returns {Json} */
export function parseDocument(text) {
  checkSize(text.length);
  const json = strictJson(text.replace(/^\ufeff/, ""));
  let parsed;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw new ImportRefusal("not_json", { line: faultyLine(json) });
  }
  if (!isTable(parsed)) throw new ImportRefusal("not_config");
  return parsed;
}
