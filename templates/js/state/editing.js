// Change the model or the GPU in use. An impossible change gives its reason and changes nothing.
import { byId, data } from "../base/site.js";
import { DEFAULTS } from "../estimate/link.js";
import { store } from "./store.js";
import { presetModel } from "../specs/bundled_models.js";
import { attempt } from "../specs/checks.js";
import { checkedGpu } from "../specs/gpus.js";
import { checkedModel, presetOf } from "../specs/models.js";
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

/** A layout that was chosen does not give way to an edit. @param {() => State} make @param {string} gesture */
function apply(make, gesture) {
  const { layout } = store.state;
  return attempt(() => ({ why: store.update({ ...make(), layout }, gesture) })).why;
}

/**
 * @param {(spec: import("../base/site.js").ModelSpec) => void} change works on a copy of the spec
 * @param {string} [gesture] names the drag that this edit is part of
 * @returns {string} why it is impossible, or ""
 */
export function editModel(change, gesture = "") {
  const spec = structuredClone(store.question.model.spec);
  return apply(() => {
    change(spec);
    return { spec: tokenFor(checkedModel, spec, presetModel(store.state.model).spec) };
  }, gesture);
}

/**
 * A custom GPU takes its preset's numbers, but neither its power nor its price.
 * @param {Record<string, string | number>} fields
 * @param {string} [gesture]
 * @returns {string} why it is impossible, or ""
 */
export function editGpu(fields, gesture = "") {
  const [{ gpu }, preset] = [store.question, byId(data.gpus, store.state.hw).spec];
  const spec = { ...gpu.spec, ...(!gpu.custom && { tdp_w: 0 }), ...fields };
  return apply(() => {
    const differs = tokenFor(checkedGpu, { ...spec, tdp_w: spec.tdp_w || preset.tdp_w }, preset);
    const price = Boolean(differs) === Boolean(gpu.custom) ? store.state.price : DEFAULTS.price;
    return { gpu_spec: differs && toToken(checkedGpu(spec)), price };
  }, gesture);
}

/**
 * Use a model from outside, on the layout that suits it.
 * @param {unknown} spec
 * @returns {string} why it cannot be used, or ""
 */
export function useModel(spec) {
  return attempt(() => ({ why: store.update({ spec: toToken(checkedModel(spec)), layout: "" }) }))
    .why;
}

/** Go back to the preset. */
export function resetModel() {
  return store.update({ spec: "" });
}

/** The same question on the preset that its model was edited from, if any. @param {Question} question */
export function unedited(question) {
  const { model, state, layout } = question;
  return model.custom && presetOf(model.spec, state.model)
    ? question.but({ spec: "", layout })
    : null;
}
