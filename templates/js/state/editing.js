// Change the model or the GPU in use. An impossible change gives its reason and changes nothing.
import { byId, data } from "../base/site.js";
import { readCalibration, writeCalibration } from "../estimate/corrections.js";
import { DEFAULTS } from "../estimate/link.js";
import { entryOf, expectSpec, keep, keptOf, priceText, usePrices } from "./keeping.js";
import { store } from "./store.js";
import { presetModel } from "../specs/bundled_models.js";
import { attempt } from "../specs/checks.js";
import { checkedGpu, gpuOf } from "../specs/gpus.js";
import { keyOf, newKey, SETTING } from "../specs/kept.js";
import { checkedModel, modelOf, presetOf } from "../specs/models.js";
import { idFor } from "../specs/names.js";
import { toToken } from "../specs/tokens.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("../estimate/link.js").State} State
 */

/** @type {Map<unknown, string>} */
const presetTokens = new Map();

/**
 * The token for a spec, which is none once the spec is its preset again.
 * @template {object} Spec
 * @param {(value: unknown) => Spec} check
 * @param {unknown} spec
 * @param {unknown} preset
 */
function tokenFor(check, spec, preset) {
  const token = toToken(check(spec));
  if (!presetTokens.has(preset)) presetTokens.set(preset, toToken(check(preset)));
  return token === presetTokens.get(preset) ? "" : token;
}

/**
 * A layout that was chosen does not give way to an edit.
 * @param {"model" | "gpu"} kind
 * @param {() => State} make
 * @param {string} gesture
 */
function apply(kind, make, gesture) {
  const { state } = store;
  return attempt(() => {
    const [changes, name] = [make(), SETTING[kind]];
    // An import stays in the pickers beside its edit.
    expectSpec(kind, changes.original === state[name] ? "" : state[name], changes[name]);
    return { why: store.update({ ...changes, layout: state.layout }, gesture) };
  }).why;
}

/** The token of the import that a state's model is, or was edited from; "" for a preset's. @param {State} state */
function importOf(state) {
  if (!state.spec) return "";
  return state.original || (presetOf(modelOf(state).spec, state.model) ? "" : state.spec);
}

/** The settings for a spec that was made from a state's model. @param {State} state @param {unknown} spec @returns {State} */
function settingsWith(state, spec) {
  const original = importOf(state);
  if (!original) return { spec: tokenFor(checkedModel, spec, presetModel(state.model).spec) };
  const token = toToken(checkedModel(spec));
  return { spec: token, original: token === original ? "" : original };
}

/**
 * @param {(spec: import("../base/site.js").ModelSpec) => void} change works on a copy of the spec
 * @param {string} [gesture] names the drag that this edit is part of
 * @returns {string} why it is impossible, or ""
 */
export function editModel(change, gesture = "") {
  const spec = structuredClone(store.question.model.spec);
  return apply("model", () => {
    change(spec);
    return settingsWith(store.state, spec);
  }, gesture);
}

/** A new name alone does not make an import an edit. @param {State} state @param {string} name @returns {State} */
export function renamedModel(state, name) {
  const spec = { ...modelOf(state).spec, name };
  return state.spec && importOf(state) === state.spec
    ? { spec: toToken(checkedModel({ ...spec, id: idFor(name, "model") })) }
    : settingsWith(state, spec);
}

/** @param {string} name @returns {string} why it is impossible, or "" */
export function renameModel(name) {
  return apply("model", () => renamedModel(store.state, name), "");
}

/**
 * A custom GPU takes its preset's numbers, but neither its power nor its price.
 * @param {State} state
 * @param {Record<string, string | number>} fields
 * @returns {State}
 */
function editedGpu(state, fields) {
  const [gpu, preset] = [gpuOf(state), byId(data.gpus, state.hw)];
  const { name } = fields;
  const id = name === preset.name ? preset.id : name && idFor(String(name), "gpu");
  const spec = { ...gpu.spec, ...(!gpu.custom && { tdp_w: 0 }), ...fields, ...id && { id } };
  const powered = { ...spec, tdp_w: spec.tdp_w || preset.spec.tdp_w };
  const differs = tokenFor(checkedGpu, powered, preset.spec);
  const price = Boolean(differs) === Boolean(gpu.custom) ? Number(state.price) : DEFAULTS.price;
  return { gpu_spec: differs && toToken(checkedGpu(spec)), price };
}

/**
 * @param {Record<string, string | number>} fields
 * @param {string} [gesture]
 * @returns {string} why it is impossible, or ""
 */
export function editGpu(fields, gesture = "") {
  return apply("gpu", () => editedGpu(store.state, fields), gesture);
}

/** Its preset's details must have loaded. @param {State} state @param {string} name */
export function renamedGpu(state, name) {
  return editedGpu(state, { name });
}

/** What a spec says that it describes, such as "model". @param {any} spec */
export function kindOf(spec) {
  return String(spec?.spec).split("/")[0];
}

/** Keeps a price list, and gives its key. @param {{name: string, prices: Record<string, number>}} spec */
function keptList({ name, prices }) {
  const byItsId = Object.entries(prices).map(([given, price]) => [
    data.gpus.find(({ id }) => id.toLowerCase() === given.toLowerCase())?.id ?? given,
    price,
  ]);
  const settings = { prices: priceText(Object.fromEntries(byItsId)) };
  const same = keptOf("prices").find((each) =>
    each.label === name && each.settings.prices === settings.prices
  );
  const key = same?.key ?? newKey();
  keep(key, { kind: "prices", name, settings });
  return key;
}

/** @param {unknown} spec */
function gpuSettings(spec) {
  const checked = checkedGpu(spec);
  const hw = byId(data.gpus, checked.calibrated_as)?.id ?? DEFAULTS.hw;
  return { hw, gpu_spec: toToken(checked) };
}

/** @type {Record<string, (spec: any) => string>} */
const USERS = {
  model(spec) {
    const token = toToken(checkedModel(spec));
    expectSpec("model", "", token);
    return store.update({ spec: token, layout: "" });
  },
  gpu(spec) {
    const settings = gpuSettings(spec);
    expectSpec("gpu", "", settings.gpu_spec);
    return store.update({ ...settings, topology: "", layout: "" });
  },
  corrections({ gpu, engine, runs, factors }) {
    const earlier = readCalibration(store.state.calibration);
    const calibration = writeCalibration([...earlier, { gpu, engine, runs, factors }]);
    return store.update({ calibration });
  },
  prices: (spec) => usePrices(keptList(spec)),
};

/** Other kinds of spec are only for the command line. @param {unknown} spec */
export function isUsable(spec) {
  return Object.hasOwn(USERS, kindOf(spec));
}

/**
 * Use and keep a model, a GPU or a price list that Python has read. spec_files.js takes the files.
 * @param {unknown} spec
 * @returns {string} why it cannot be used, or ""
 */
export function useSpec(spec) {
  const kind = isUsable(spec) ? kindOf(spec) : "model";
  return attempt(() => ({ why: USERS[kind](spec) })).why;
}

/**
 * Keep a model, a GPU or a price list without putting it to use.
 * @param {any} spec
 * @returns {string} why it cannot be kept, or ""
 */
export function keepSpec(spec) {
  return attempt(() => {
    const kind = kindOf(spec);
    if (kind === "prices") keptList(spec);
    if (kind === "model" || kind === "gpu") {
      const own = kind === "gpu" ? gpuSettings(spec) : { spec: toToken(checkedModel(spec)) };
      /** @type {State} */
      const state = { ...DEFAULTS, model: store.state.model, ...own };
      if (!keyOf(kind, state[SETTING[kind]])) keep(newKey(), entryOf(kind, state));
    }
    return { why: "" };
  }).why;
}

/** Go back to the import that was edited, or else to the preset. */
export function resetModel() {
  return store.update({ spec: store.state.original });
}

/** The same question on the import or preset that its model was edited from, if any. @param {Question} question */
export function unedited(question) {
  const { model, state, layout } = question;
  return model.custom && importOf(state) !== state.spec
    ? question.but({ spec: state.original, layout })
    : null;
}
