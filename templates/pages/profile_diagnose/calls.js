// Calls to Python, each made once, and the commands that do the same.
import { InputError } from "../../js/state/python.js";
import { store } from "../../js/state/store.js";
import { word } from "../../js/widgets/command.js";
import { pythonStatus } from "../../js/widgets/python_status.js";

/**
 * @typedef {Record<string, string | number | true | string[]>} Options
 * @typedef {{result?: any, error?: string, waits?: boolean}} Answer it is empty if Python stopped
 */

export const status = pythonStatus();
/** @type {Map<string, Answer>} */
const answers = new Map();
/** @type {Set<string>} */
let wanted = new Set();

/**
 * A call's answer so far. The page is shown again when it has one.
 * @param {unknown} identity equal for calls that have the same answer
 * @param {() => Promise<unknown>} call
 * @returns {Answer}
 */
export function answerTo(identity, call) {
  const key = JSON.stringify(identity);
  wanted.add(key);
  const known = answers.get(key);
  if (known) return known;
  /** @type {Answer} */
  const answer = { waits: true };
  answers.set(key, answer);
  call().then((result) => answer.result = result ?? undefined, (error) => {
    if (!(error instanceof InputError)) throw error;
    answer.error = error.message;
  }).finally(() => {
    answer.waits = false;
    if (!store.loading && store.page.route === "profile/diagnose") store.refresh();
  });
  return answer;
}

/** Forget the answers that were not asked for since the last time. Tells whether any is awaited. */
export function tidy() {
  for (const key of answers.keys()) if (!wanted.has(key)) answers.delete(key);
  wanted = new Set();
  return [...answers.values()].some(({ waits }) => waits);
}

/** Whether a call was cancelled, or Python failed. */
export function hasStopped() {
  return [...answers.values()].some(({ waits, result, error }) => !waits && !result && !error);
}

export function tryAgain() {
  answers.clear();
  store.refresh();
}

/** Typed flags as options. Python refuses those that it does not know. @param {string} text @returns {Options} */
export function optionsIn(text) {
  /** @type {Options} */
  const options = {};
  for (const flag of text.split(/(?:^|\s+)--/).filter(Boolean)) {
    const [, written, rest] = /^([^\s=]*)[\s=]*(.*)$/s.exec(flag) ?? [];
    const [name, value] = [written.replaceAll("-", "_"), rest.replace(/^(["'])(.*)\1$/, "$2")];
    const earlier = /** @type {string[] | undefined} */ (options.flops);
    options[name] = name === "flops" ? [...earlier ?? [], value] : value || true;
  }
  return options;
}

/** @param {string} command @param {string[]} files @param {Options} options */
export function commandLine(command, files, options) {
  const flags = Object.entries(options).flatMap(([name, values]) =>
    [values].flat().map((value) =>
      `--${word(name.replaceAll("_", "-"))}${value === true ? "" : ` ${word(value)}`}`
    )
  );
  const paths = files.map((name) => word(name.startsWith("-") ? `./${name}` : name));
  return ["rooflab", command, ...paths, ...flags].join(" ");
}
