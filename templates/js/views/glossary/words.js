// Finds the glossary's words in text, with or without spaces between words.

/** @param {string} text */
export function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** A Latin word must stand whole, and a katakana one start a word. @param {string} word */
function pattern(word) {
  let before = "";
  if (/^\w/.test(word)) before = "(?<![\\w-])";
  else if (/^[ァ-ー]/.test(word)) before = "(?<![ァ-ー])";
  return before + literal(word) + (/\w$/.test(word) ? "s?(?![\\w-])" : "");
}

/**
 * @param {{id: string, words: string[]}[]} terms
 * @returns {(text: string) => {id: string, start: number, end: number}[]} the longest form wins
 */
export function finder(terms) {
  const ids = new Map(
    terms.flatMap(({ id, words }) =>
      words.flatMap((word) => [[word, id], [word[0].toUpperCase() + word.slice(1), id]])
    ),
  );
  const longestFirst = [...ids.keys()].sort((a, b) => b.length - a.length);
  const any = new RegExp(longestFirst.map(pattern).join("|"), "g");
  return (text) =>
    [...text.matchAll(any)].map(({ 0: word, index }) => ({
      id: String(ids.get(word) ?? ids.get(word.slice(0, -1))),
      start: index,
      end: index + word.length,
    }));
}
