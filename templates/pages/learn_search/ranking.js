// Which passages answer a query, best first.
import { literal } from "../../js/views/glossary/words.js";

/**
 * @typedef {object} Entry
 * @property {string} route
 * @property {string} place where it is, in words
 * @property {string} name a title, heading or term; "" for prose
 * @property {string} text
 * @property {string[]} aliases other names
 * @property {number} weight of a match in its name
 */

const BEFORE = 30;
const LENGTH = 150;

/** Input methods type full-width letters. @param {string} query */
export function wordsOf(query) {
  return query.normalize("NFKC").toLowerCase().split(/\s+/).filter(Boolean);
}

/** "Quantization" finds "quantisation". @param {string} word */
function eitherSpelling(word) {
  return literal(word).replace(/(?<=[a-z]{3}[iy])[sz](?=[aei]|$)/g, "[sz]");
}

/** A Latin word matches from the start of a word, and any other anywhere. @param {string[]} words */
export function anyOf(words) {
  const each = words.map((word) =>
    (/^[a-z]/.test(word) ? "(?<![a-z])" : "") + eitherSpelling(word)
  );
  return new RegExp(`(${each.join("|")})`, "i");
}

/** The entries that hold every word. @param {Entry[]} entries @param {string[]} words */
export function ranked(entries, words) {
  const [patterns, whole] = [words.map((word) => anyOf([word])), words.join(" ")];
  return entries.map((entry) => {
    const names = [entry.name, ...entry.aliases].map((name) => wordsOf(name).join(" "));
    const text = entry.text.normalize("NFKC").toLowerCase();
    const scores = patterns.map((pattern) =>
      names.some((name) => pattern.test(name)) ? entry.weight : Number(pattern.test(text))
    );
    const bonus = names.includes(whole) ? entry.weight * 2 : Number(text.includes(whole)) / 2;
    return { entry, score: scores.includes(0) ? 0 : scores.reduce((a, b) => a + b, bonus) };
  }).filter(({ score }) => score).sort((a, b) => b.score - a.score).map(({ entry }) => entry);
}

/** The part of a text around its first match. @param {string} text @param {RegExp} pattern */
export function snippet(text, pattern) {
  const from = text.length > LENGTH ? Math.max(0, text.search(pattern) - BEFORE) : 0;
  const part = text.slice(from, from + LENGTH);
  return (from ? `…${part.replace(/^[a-z]* /i, "")}` : part) +
    (from + LENGTH < text.length ? "…" : "");
}
