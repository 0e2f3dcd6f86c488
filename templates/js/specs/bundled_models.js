// Every bundled model by any of its names. See rooflab/publish/model_index.py.
import { data, presetModels } from "../base/site.js";

/**
 * @typedef {import("../base/site.js").Model} Model
 * @typedef {{hf_ids: string[], variables: object, spec: object, assumed: string[]}} Sibling
 *   checkpoints with a model's blocks, and what they change in its details
 * @typedef {{id: string, name: string, hf_ids: string[], siblings?: Sibling[]}} Names
 * @typedef {Names & {featured: boolean, has_experts: boolean, total_params: number, active_params: number}} Indexed
 */

/** Every bundled model, once the index has loaded. @type {Indexed[]} */
export const modelIndex = [];
/** By Hugging Face id. @type {Map<unknown, {id: string, sibling: Sibling}>} */
const siblings = new Map();
let keys = keysOf(data.models);

/** A repository's name without its owner. @param {string} hfId */
export function repositoryName(hfId) {
  return hfId.slice(hfId.indexOf("/") + 1);
}

/**
 * What a link calls the model of each name. An id wins over a Hugging Face id, that over one
 * without its owner, and that over a title. A name that several owners use differently is left out.
 * @param {Names[]} models
 */
function keysOf(models) {
  const checkpoints = models.flatMap(({ id, hf_ids, siblings = [] }) => [
    ...hf_ids.map((name) => ({ name, key: id, kind: `${id}{}` })),
    ...siblings.flatMap(({ hf_ids, spec }) =>
      hf_ids.map((name) => ({ name, key: name, kind: id + JSON.stringify(spec) }))
    ),
  ]);
  const bare = Map.groupBy(checkpoints, ({ name }) => repositoryName(name).toLowerCase());
  const isClear = (/** @type {{kind: string}[]} */ all) => all.every((x) => x.kind === all[0].kind);
  return new Map([
    ...models.map(({ id, name }) => [name, id]),
    ...[...bare].map(([name, all]) => [name, isClear(all) ? all[0].key : ""]),
    ...checkpoints.map(({ name, key }) => [name, key]),
    ...models.map(({ id }) => [id, id]),
  ].map(([name, key]) => [name.toLowerCase(), key]));
}

/** @param {Indexed[]} models */
export function addModelIndex(models) {
  if (modelIndex.length) return;
  modelIndex.push(...models);
  keys = keysOf(models);
  for (const { id, name, hf_ids, siblings: rows = [] } of models) {
    if (!presetModels.has(id)) presetModels.set(id, /** @type {Model} */ ({ id, name, hf_ids }));
    for (const sibling of rows) {
      for (const key of sibling.hf_ids) siblings.set(key, { id, sibling });
    }
  }
}

/** The `model` of a link for a name in any case, or "" if none is known yet. @param {string} name */
export function modelKey(name) {
  return keys.get(name.trim().toLowerCase()) ?? "";
}

/** The model whose details a key needs: a sibling has another's. @param {unknown} key */
export function baseModel(key) {
  return presetModels.get(siblings.get(key)?.id ?? key);
}

/** The model of a link's `model`. Its details must have loaded. @param {unknown} key */
export function presetModel(key) {
  const [base, { sibling } = {}] = [/** @type {Model} */ (baseModel(key)), siblings.get(key)];
  if (sibling && !presetModels.has(key)) {
    const id = repositoryName(String(key));
    presetModels.set(key, {
      ...base,
      id,
      name: id,
      key: String(key),
      hf_ids: [String(key)],
      assumed: [...base.assumed, ...sibling.assumed],
      variables: { ...base.variables, ...sibling.variables },
      spec: { ...base.spec, ...sibling.spec, id, name: id },
    });
  }
  return /** @type {Model} */ (presetModels.get(key));
}
