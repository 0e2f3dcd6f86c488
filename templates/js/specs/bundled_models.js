// Every bundled model by any of its names. See rooflab/publish/model_index.py.
import { data, presetModels } from "../base/site.js";

/**
 * @typedef {import("../base/site.js").Model} Model
 * @typedef {{hf_ids: string[], changes: object}} Sibling
 *   checkpoints with a model's blocks, and the fields in which they differ from it
 * @typedef {{id: string, name: string, hf_ids: string[], siblings?: Sibling[]}} Names
 * @typedef {Names & {featured: boolean, has_experts: boolean, total_params: number, active_params: number}} Indexed
 */

export const MODEL_INDEX = "specs/model_index";
/** Every bundled model, once the index has loaded. @type {Indexed[]} */
export const modelIndex = [];
/** By Hugging Face id, its model and the first name in its row. @type {Map<unknown, {id: string, first: string}>} */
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
    ...siblings.flatMap(({ hf_ids, changes }) =>
      hf_ids.map((name) => ({ name, key: name, kind: id + JSON.stringify(changes) }))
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
    for (const { hf_ids: names } of rows) {
      for (const key of names) siblings.set(key, { id, first: names[0] });
    }
  }
}

/** The `model` of a link for a name in any case, or "" if none is known yet. @param {string} name */
export function modelKey(name) {
  return keys.get(name.trim().toLowerCase()) ?? "";
}

/** The id of the model whose blocks a link's `model` has. @param {unknown} key */
export function baseModelId(key) {
  return siblings.get(key)?.id ?? key;
}

/** The script that a link's `model` still needs, or "". @param {unknown} key */
export function missingScript(key) {
  const sibling = siblings.get(key);
  if (sibling) return presetModels.has(sibling.first) ? "" : `specs/siblings/${sibling.id}`;
  if (!presetModels.has(key)) return MODEL_INDEX;
  return presetModels.get(key)?.variables ? "" : `specs/models/${key}`;
}

/** The model of a link's `model`. Its details must have loaded. @param {unknown} key */
export function presetModel(key) {
  const first = presetModels.get(siblings.get(key)?.first);
  if (first && !presetModels.get(key)?.key) {
    const id = repositoryName(String(key));
    const names = { id, name: id };
    presetModels.set(key, {
      ...first,
      ...names,
      key: String(key),
      hf_ids: [String(key)],
      spec: { ...first.spec, ...names },
    });
  }
  return /** @type {Model} */ (presetModels.get(key));
}
