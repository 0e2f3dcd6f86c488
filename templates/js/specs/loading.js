// The details of a model or GPU load when it is first needed. See rooflab/publish/specs.py.
import { byId, data, load } from "../base/site.js";

/**
 * @typedef {object} Details
 * @property {Record<string, object>} models by id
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
  for (const kind of /** @type {const} */ (["models", "gpus"])) {
    for (const [id, more] of Object.entries({ models, gpus }[kind])) {
      const spec = byId(/** @type {import("../base/site.js").Spec[]} */ (data[kind]), id);
      if (!spec.variables) Object.assign(spec, more);
    }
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

/** The scripts that questions about some specs still need. @param {SpecIds} ids */
export function missingScripts({ models = [], gpus = [], calibrations = [] }) {
  const profiles = [...calibrations, ...gpus.map((id) => byId(data.gpus, id).calibrated_as)];
  return [
    ...models.filter((id) => !byId(data.models, id).variables).map((id) => `specs/models/${id}`),
    ...gpus.filter((id) => !byId(data.gpus, id).variables).map((id) => `specs/gpus/${id}`),
    ...[...new Set(profiles)].filter((id) => !calibrated.has(id))
      .map((id) => `specs/calibration/${id}`),
  ];
}

/** @param {string} name */
function loadOnce(name) {
  const pending = loading.get(name) ??
    load(name).then((details) => addSpecs(/** @type {Details} */ (details)))
      .finally(() => loading.delete(name));
  loading.set(name, pending);
  return pending;
}

/** @param {SpecIds} ids */
export function loadSpecs(ids) {
  return Promise.all(missingScripts(ids).map(loadOnce));
}

addSpecs(data.defaultSpecs);
