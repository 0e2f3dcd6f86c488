// The details of a model or GPU load when it is first needed. See rooflab/publish/specs.py.
import { byId, data, load, presetModels } from "../base/site.js";
import { addModelIndex, missingScript, MODEL_INDEX, modelIndex } from "./bundled_models.js";

/**
 * @typedef {object} Details
 * @property {Record<string, import("../base/site.js").Model>} models by id
 * @property {Record<string, object>} gpus by id
 * @property {Record<string, Record<string, number[]>>} calibration rows, by measured GPU or architecture, and by table
 *
 * @typedef {{models?: unknown[], gpus?: unknown[], calibrations?: unknown[]}} SpecIds
 */

/** @type {Set<unknown>} */
const calibrated = new Set();
/** @type {Map<string, Promise<void>>} by script */
const loading = new Map();

/** @param {Details} details */
export function addSpecs({ models, gpus, calibration }) {
  for (const [id, model] of Object.entries(models)) {
    const known = presetModels.get(id);
    if (!known?.variables) presetModels.set(id, Object.assign(known ?? {}, model));
  }
  for (const [id, gpu] of Object.entries(gpus)) {
    if (!byId(data.gpus, id).variables) Object.assign(byId(data.gpus, id), gpu);
  }
  for (const [profile, rows] of Object.entries(calibration)) {
    calibrated.add(profile);
    const index = Object.keys(data.schema.gpuProfiles).indexOf(profile);
    for (const [name, row] of Object.entries(rows)) {
      const table = data.tables[name];
      table.values ??= new Array(table.shape.reduce((count, size) => count * size));
      row.forEach((value, i) => table.values[index * row.length + i] = value);
    }
  }
}

/**
 * The scripts that questions about some specs still need. An unknown model needs the index first.
 * @param {SpecIds} ids
 */
export function missingScripts({ models = [], gpus = [], calibrations = [] }) {
  const profiles = [...calibrations, ...gpus.map((id) => byId(data.gpus, id).calibrated_as)];
  return [
    ...models.map(missingScript).filter(Boolean),
    ...gpus.filter((id) => !byId(data.gpus, id).variables).map((id) => `specs/gpus/${id}`),
    ...[...new Set(profiles)].filter((id) => !calibrated.has(id))
      .map((id) => `specs/calibration/${id}`),
  ];
}

/** @param {string} name */
function loadOnce(name) {
  const pending = loading.get(name) ??
    load(name).then((/** @type {any} */ found) =>
      (name === MODEL_INDEX ? addModelIndex : addSpecs)(found)
    )
      .finally(() => loading.delete(name));
  loading.set(name, pending);
  return pending;
}

/** @param {SpecIds} ids */
export async function loadSpecs(ids) {
  const names = missingScripts(ids);
  await Promise.all(names.map(loadOnce));
  if (!names.includes(MODEL_INDEX)) return;
  await Promise.all(missingScripts(ids).filter((name) => name !== MODEL_INDEX).map(loadOnce));
}

/** The names and sizes of all the bundled models. */
export async function loadModelIndex() {
  if (!modelIndex.length) await loadOnce(MODEL_INDEX);
}

addSpecs(data.defaultSpecs);
