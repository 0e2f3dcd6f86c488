// Which bundled models answer some typed words, best first, and which are spelled most like them.
import { repositoryName } from "../../js/specs/bundled_models.js";

/**
 * @typedef {import("../../js/specs/bundled_models.js").Indexed} Indexed
 *
 * @typedef {object} Choice A model, or a sibling of one.
 * @property {string} key its `model` in a link
 * @property {string} name
 * @property {string[]} names all that it is found by
 * @property {Indexed} model
 */

const MAX_SUGGESTIONS = 5;
/** The least share of its pairs of letters that a suggestion has in common with the query. */
const CLOSE = 0.45;
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** The featured models, the others by name, and then the siblings. @param {Indexed[]} index @returns {Choice[]} */
export function choicesOf(index) {
  const models = [
    ...index.filter(({ featured }) => featured),
    ...index.filter(({ featured }) => !featured).sort((a, b) => BY_NAME.compare(a.name, b.name)),
  ];
  return [
    ...models.map((model) => {
      const { id, name, hf_ids } = model;
      return { key: id, name, names: [name, id, ...hf_ids], model };
    }),
    ...models.flatMap((model) =>
      (model.siblings ?? []).flatMap(({ hf_ids }) => hf_ids)
        .map((key) => ({ key, name: repositoryName(key), names: [key], model }))
    ),
  ];
}

/** Input methods type full-width letters. @param {string} text */
function squeezed(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

/** A size matches only as a whole, so `8b` finds none of 0.8B, 128B and 8bit. @param {string} word */
function patternsOf(word) {
  const letters = [...word].join("[\\W_]?");
  const start = /^\d/.test(word) ? "(?<!\\d|\\d\\.|_\\d_)" : "";
  const end = /\d$/.test(word) ? "(?![\\db]|\\.\\d)" : "(?![a-z])";
  const part = start + letters + (/\db$/.test(word) ? "(?!it)" : "");
  return { part: new RegExp(part, "i"), whole: new RegExp(start + letters + end, "i") };
}

/**
 * The choices that have every word in one of their names, each with that name. Whole words count
 * for more than their beginnings.
 * @param {Choice[]} choices
 * @param {string} query
 */
export function matching(choices, query) {
  const words = query.normalize("NFKC").split(/[\s/_-]+/).map(squeezed).filter(Boolean);
  const [patterns, asked] = [words.map(patternsOf), words.join("")];
  /** @param {string} name */
  function scoreOf(name) {
    if (!patterns.every(({ part }) => part.test(name))) return 0;
    const isExact = [name, repositoryName(name)].some((each) => squeezed(each) === asked);
    return 1 + patterns.filter(({ whole }) => whole.test(name)).length + 2 * Number(isExact);
  }
  return choices.map((choice) => {
    const scores = choice.names.map(scoreOf);
    const score = Math.max(...scores);
    return { ...choice, score, by: choice.names[scores.indexOf(score)] };
  }).filter(({ score }) => score).sort((a, b) => b.score - a.score);
}

/** @param {string} name */
function pairsOf(name) {
  const letters = squeezed(repositoryName(name));
  return new Set(Array.from(letters.slice(1), (letter, i) => letters[i] + letter));
}

/** For each of a few models, its choice that is spelled most like the query. @param {Choice[]} choices @param {string} query */
export function suggestions(choices, query) {
  const asked = pairsOf(query);
  /** @param {string} name */
  function likeness(name) {
    const pairs = [...pairsOf(name)];
    return 2 * pairs.filter((pair) => asked.has(pair)).length / (pairs.length + asked.size);
  }
  return choices.map((choice) => ({ ...choice, score: Math.max(...choice.names.map(likeness)) }))
    .filter(({ score }) => score >= CLOSE)
    .sort((a, b) => b.score - a.score)
    .filter(({ model }, i, all) => all.findIndex((each) => each.model === model) === i)
    .slice(0, MAX_SUGGESTIONS);
}
