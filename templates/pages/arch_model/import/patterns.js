// Match module names against a file's lists: plain names, globs and `re:` patterns.
//
// No pattern reaches a regular expression engine, where it could run for ever. A pattern moves a set
// of positions along the name, and all patterns of one file share a budget of steps.

import { ImportRefusal } from "./refusal.js";

/**
 * @typedef {object} Step
 * @property {string | null} characters Null is any character, and empty is the name's end.
 * @property {Step[][]} [branches]
 * @property {string} [repeat]
 */

const MAX_STEPS = 6_000_000;
const MAX_PATTERN = 1000;
const MAX_PATTERNS = 2000;
const MAX_GROUPS = 8;

const DIGITS = "0123456789";
const WORD = `abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${DIGITS}_`;
const ESCAPES = new Map([
  ["\\d", DIGITS],
  ["\\w", WORD],
  ["\\.", "."],
  ["\\_", "_"],
  ["\\-", "-"],
  ["$", ""],
]);
const TOKEN = /\(\?:|\\.|\[[\w.-]+\]|[*+]\??|./gs;

/** Undefined for a token that is not understood. @param {string} token */
function charactersOf(token) {
  if (token[0] === "[" && token.length > 1) {
    return token.replace(
      /(.)-(.)/g,
      (_, first, last) => [...WORD].filter((c) => first <= c && c <= last).join(""),
    );
  }
  if (`${WORD}-/`.includes(token)) return token;
  return token === "." ? null : ESCAPES.get(token);
}

/**
 * The branches of a regular expression without repeated groups, look-arounds or counts.
 * @param {string} pattern
 * @returns {Step[][] | null}
 */
function parse(pattern) {
  /** @type {Step[][][]} */
  const groups = [[[]]];
  const current = () => groups[groups.length - 1];
  for (const token of pattern.match(TOKEN) ?? []) {
    const branches = current();
    const steps = branches[branches.length - 1];
    const last = steps.at(-1);
    if (["(", "(?:"].includes(token) && groups.length < MAX_GROUPS) groups.push([[]]);
    else if (token === ")" && groups.length > 1) {
      groups.pop();
      current().at(-1)?.push({ characters: null, branches });
    } else if (token === "|") branches.push([]);
    else if ("*+?".includes(token[0]) && last && !last.repeat) {
      if (last.branches && token !== "?") return null;
      last.repeat = token[0];
    } else if (token !== "^" || last || groups.length > 1) {
      const characters = charactersOf(token);
      if (characters === undefined) return null;
      steps.push({ characters });
    }
  }
  return groups.length > 1 ? null : groups[0];
}

/** A glob covers the modules under those that it matches. @param {string} glob */
function asExpression(glob) {
  return glob.replaceAll(".", "\\.").replaceAll("?", ".").replaceAll("*", ".*") + "($|\\.)";
}

/** The longest text that every match holds. @param {Step[][]} branches */
function neededText(branches) {
  return (branches.length === 1 ? branches[0] : [])
    .map((step) => step.characters?.length === 1 && !step.repeat ? step.characters : " ")
    .join("").split(" ")
    .reduce((longest, each) => each.length > longest.length ? each : longest);
}

export class Matcher {
  steps = 0;

  /** @param {string[]} prefixes what checkpoints put before `layers.0` or `lm_head` */
  constructor(prefixes) {
    this.prefixes = [...prefixes, ""];
  }

  /** @param {string} name */
  bare(name) {
    return name.slice(this.prefixes.find((prefix) => name.startsWith(prefix))?.length);
  }

  /** @param {number} steps */
  spend(steps) {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new ImportRefusal("too_many_patterns");
  }

  /**
   * @param {Step[][]} branches
   * @param {string} name
   * @param {Set<number>} starts
   * @returns {Set<number>}
   */
  ends(branches, name, starts) {
    return new Set(branches.flatMap((steps) => {
      this.spend(starts.size);
      let positions = starts;
      for (const step of steps) {
        this.spend(4 + (step.repeat ? name.length : positions.size));
        positions = this.advance(step, name, positions);
        if (!positions.size) break;
      }
      return [...positions];
    }));
  }

  /** @param {Step} step @param {string} name @param {Set<number>} starts */
  advance({ characters, branches, repeat }, name, starts) {
    const ends = new Set(repeat === "?" || repeat === "*" ? starts : []);
    if (branches) return new Set([...ends, ...this.ends(branches, name, starts)]);
    if (characters === "") return starts.has(name.length) ? ends.add(name.length) : ends;
    const repeats = repeat === "*" || repeat === "+";
    for (let at = Math.min(...starts); at < name.length; at++) {
      const isReached = starts.has(at) || (repeats && ends.has(at));
      if (isReached && (characters === null || characters.includes(name[at]))) ends.add(at + 1);
    }
    return ends;
  }
}

/** A list of patterns, each with a value. A plain name may be any run of a module's parts. */
export class Patterns {
  /** @type {Map<string, string>} */
  plain = new Map();
  /** @type {{needed: string, branches: Step[][], value: string}[]} */
  wild = [];

  /** @param {Matcher} matcher @param {string[][]} entries */
  constructor(matcher, entries) {
    this.matcher = matcher;
    for (const [pattern, value] of entries) {
      const isExpression = pattern.startsWith("re:");
      if (!isExpression && !pattern.includes("*")) {
        this.plain.set(matcher.bare(pattern).replace(/\.weight$/, "").replace(/\.$/, ""), value);
        continue;
      }
      if (pattern.length > MAX_PATTERN || this.wild.length >= MAX_PATTERNS) {
        throw new ImportRefusal("too_many_patterns");
      }
      matcher.spend(10 * pattern.length);
      const branches = parse(isExpression ? pattern.slice(3) : asExpression(pattern));
      if (!branches) throw new ImportRefusal("pattern", { pattern });
      this.wild.push({ needed: neededText(branches), branches, value });
    }
  }

  /**
   * The value of a pattern that covers a module, which is named without a prefix.
   * @param {string} module
   */
  find(module) {
    const parts = module.split(".");
    for (let start = 0; start < parts.length; start++) {
      for (let end = parts.length; end > start; end--) {
        const value = this.plain.get(parts.slice(start, end).join("."));
        if (value) return value;
      }
    }
    const names = this.matcher.prefixes.map((prefix) => prefix + module);
    this.matcher.spend(this.wild.length);
    return this.wild.find(({ needed, branches }) =>
      names.some((name) =>
        name.includes(needed) && this.matcher.ends(branches, name, new Set([0])).size
      )
    )?.value;
  }
}
