// Models with their bits per weight. Python works those out: see rooflab/estimate/local/stored.py.
import { load } from "../../js/base/site.js";
import { lruCache } from "../../js/base/cache.js";
import { baseModelId } from "../../js/specs/bundled_models.js";
import { argumentFor, specFile } from "../../js/specs/export.js";
import { parseLayers } from "../../js/specs/layers.js";
import { pythonStatus } from "../../js/widgets/python_status.js";

/**
 * @typedef {import("./setup.js").Setup} Setup
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("../../js/base/site.js").Block} Block
 *
 * @typedef {object} Stored One model in several quantisations.
 * @property {string} id
 * @property {string[]} quants
 * @property {string[]} repositories for each, the hub's copy or `none`
 * @property {number[]} wider how many places each stands before the usual one
 * @property {Numbers} variables
 * @property {[kind: string, layers: string, fields: Record<string, number | number[]>][]} blocks
 *
 * @typedef {Stored & {name: string, listed?: boolean, unlike?: string[]}} Bundled
 * @typedef {{value?: any, failure?: string, done: Promise<unknown>}} Pending
 */

export const python = pythonStatus();
const pending = lruCache(64);
let attempt = 0;

/** What did not load, or was cancelled, is then asked for again. */
export function retry() {
  attempt++;
}

/** @param {unknown} value @returns {Pending} */
function ready(value) {
  return { value, done: Promise.resolve() };
}

/** @param {string} key @param {() => Promise<unknown>} get @returns {Pending} */
function once(key, get) {
  const make = () => {
    /** @type {Pending} */
    const entry = {
      done: get().then(
        (value) => value ? entry.value = value : entry.failure = "",
        (error) => entry.failure = error.message,
      ),
    };
    return entry;
  };
  const first = pending(key, make);
  return first.failure === undefined
    ? first
    : pending(`${key} ${attempt}`, attempt ? make : () => first);
}

/** Every bundled model, in the quantisations that an engine's search tries. @param {string} engine */
export function catalogue(engine) {
  return once(engine, () => load(`specs/local/${engine}`));
}

/** A device with all its fields. @param {Setup} setup */
export async function deviceJson({ device }) {
  const all = once("devices", () => load("specs/local/devices"));
  await all.done;
  return all.value?.[device.about.id] ?? device.about;
}

/** @param {Setup} setup @param {string} quant */
function fromPython({ asked: { model, state }, engine }, quant) {
  const name = argumentFor(model);
  return once(JSON.stringify([state.model, state.spec, engine, quant]), () =>
    python.run(
      "stored",
      { model: name, engine, quant },
      model.custom ? [specFile(model)] : [],
      `rooflab local --model ${name} --hw ${state.hw} --engine ${engine}${
        quant && ` --quant ${quant}`
      }`,
    ));
}

/** What the build has of a model, if anything. @param {Setup} setup @returns {Pending | null} */
function precomputed({ asked: { model, state }, engine, data }) {
  if (model.custom) return null;
  const id = baseModelId(state.model);
  const { first } = data.engines[engine];
  const all = id === first.id ? ready([first]) : catalogue(engine);
  if (!all.value) return all;
  /** @type {Bundled} */
  const found = all.value.find((/** @type {Bundled} */ each) => each.id === id);
  if (found.unlike?.includes(String(state.model))) return null;
  const { max_context } = model.variables;
  return ready({ ...found, variables: { ...found.variables, max_context } });
}

/** A model from a quantised file has only its own bits. @param {Setup} setup @returns {Pending} */
function usualForms(setup) {
  const { spec: { quant }, variables, items } = setup.asked.model;
  if (!quant) return precomputed(setup) ?? fromPython(setup, "");
  return ready({ quants: [quant], wider: [0], variables, blocks: asBlocks(items) });
}

/** @param {Block[]} items @returns {Stored["blocks"]} */
function asBlocks(items) {
  return items.map(({ kind, layers, fields }) => [kind, layers, fields]);
}

/**
 * The model in the usual quantisations and in the chosen one, or else what that waits for.
 * @param {Setup} setup
 * @returns {{usual: Stored, stored: Stored} | Pending}
 */
export function formsOf(setup) {
  const found = usualForms(setup);
  /** @type {Stored | undefined} */
  const usual = found.value;
  if (!usual) return found;
  const quant = setup.quant || usual.quants[usual.wider.indexOf(0)];
  let among = usual.quants.includes(quant) ? found : precomputed(setup);
  if (!among || among.value && !among.value.quants.includes(quant)) {
    among = fromPython(setup, quant);
  }
  if (!among.value) return among;
  const blocks = asBlocks(itemsOf(among.value, among.value.quants.indexOf(quant)));
  return { usual, stored: { ...among.value, quants: [quant], wider: [0], blocks } };
}

/** @type {WeakMap<object, number[][]>} by the blocks */
const layersOf = new WeakMap();

/**
 * The blocks in one quantisation. With no index, a field that differs is an array over all.
 * @param {Stored} stored
 * @param {number} [index]
 * @returns {Block[]}
 */
export function itemsOf({ blocks, variables }, index) {
  const indices = layersOf.get(blocks) ??
    blocks.map(([, layers]) => parseLayers(layers, variables.depth) ?? []);
  layersOf.set(blocks, indices);
  /** @type {(value: number | number[]) => any} */
  const chosen = (value) =>
    typeof value === "number"
      ? value
      : index === undefined
      ? Float64Array.from(value)
      : value[index];
  return blocks.map(([kind, layers, fields], i) => ({
    kind,
    layers,
    indices: indices[i],
    fields: Object.fromEntries(Object.entries(fields).map(([name, x]) => [name, chosen(x)])),
  }));
}
