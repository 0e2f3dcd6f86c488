// Evaluates one question for every model, and caches what a change does not affect.
import { data } from "../../js/base/site.js";
import { modelChoices } from "../../js/widgets/compared.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { store } from "../../js/state/store.js";
import { modulesOf } from "../../js/views/roofline.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {{figures: Nodes, split: Nodes, typeOf: Record<string, string>}} Traced
 *
 * @typedef {object} Entry
 * @property {Question} question
 * @property {import("../../js/base/site.js").Numbers} figures
 * @property {import("../../js/base/site.js").Numbers} split
 * @property {ReturnType<typeof modulesOf>} modules
 */

export const CONTEXTS = data.grid.contexts.filter((context) =>
  Number.isInteger(Math.log2(context))
);
const SLICE_MS = 12;

/**
 * Makes a cache that holds the last result for each model.
 * @template T
 * @param {object} ignored variables that it does not depend on
 * @returns {(question: Question, make: () => T) => T}
 */
function lastByModel(ignored) {
  /** @type {WeakMap<object, {key: string, value: T}>} */
  const known = new WeakMap();
  return (question, make) => {
    const key = JSON.stringify([question.gpu.name, { ...question.variables, ...ignored }]);
    let last = known.get(question.model);
    if (last?.key !== key) known.set(question.model, last = { key, value: make() });
    return last.value;
  };
}

/** @type {(question: Question, make: () => Entry) => Entry} */
const lastEntry = lastByModel({});
/** @type {(question: Question, make: () => Record<string, number[]>) => Record<string, number[]>} */
const lastCurves = lastByModel({ context: 0 });

/** The whole model on one GPU, with only the settings that this page shows. @param {Question} question */
export function onOneGpu(question) {
  const { bar, controls, more } = store.page;
  const hidden = data.flags.infer.filter((name) => ![...bar, ...controls, ...more].includes(name));
  const defaults = Object.fromEntries(hidden.map((name) => [name, DEFAULTS[name]]));
  return question.but({ ...defaults, layout: "tp1" });
}

/** @param {Question} question @param {Traced} traced */
export function entryOf(question, traced) {
  return lastEntry(question, () => ({
    question,
    figures: question.numbers(traced.figures),
    split: question.numbers(traced.split),
    modules: modulesOf(question),
  }));
}

/** Each of its figures at each of `CONTEXTS`. @param {Entry} entry @param {Traced} traced */
export function curvesOf({ question }, { figures }) {
  return lastCurves(question, () => {
    const at = question.sweep(CONTEXTS.map((context) => ({ context })));
    const { attention_s, mlp_s, cache_bytes } = figures;
    const drawn = Object.entries({ attention_s, mlp_s, cache_bytes });
    return Object.fromEntries(drawn.map(([name, node]) => [name, [...at(node)]]));
  });
}

/**
 * Works in slices, so that the controls stay live. Returns null if the state changes meanwhile.
 * @param {Question} question
 * @param {Traced} traced
 */
export async function allEntries(question, traced) {
  const { link } = store;
  const entries = [];
  let sliceEnds = 0;
  for (const { settings } of modelChoices(question)) {
    if (performance.now() > sliceEnds) {
      await new Promise((resolve) => setTimeout(resolve));
      if (store.link !== link) return null;
      sliceEnds = performance.now() + SLICE_MS;
    }
    const entry = entryOf(question.but({ ...settings, layout: "tp1" }), traced);
    curvesOf(entry, traced);
    entries.push(entry);
  }
  return entries;
}

/** Make an entry's model the chosen one. @param {Entry} entry */
export function choose({ question: { model } }) {
  if (!model.custom) store.update({ model: model.key ?? model.id });
}
