// For a page that asks about every bundled model at once.
import { load } from "../base/site.js";
import { modelIndex, presetModel } from "./bundled_models.js";
import { addSpecs, loadModelIndex } from "./loading.js";

/**
 * Every bundled model with its details, in two downloads. Siblings are left out.
 * Afterwards `question.but({ model: id })` and `store.update({ model: id })` take any of them
 * at once. It rejects with the name of a script that did not load, and can be called again.
 * @returns {Promise<import("../base/site.js").Model[]>}
 */
export async function loadAllModels() {
  const models = () => modelIndex.map(({ id }) => presetModel(id));
  if (!modelIndex.length || models().some(({ variables }) => !variables)) {
    const [details] = await Promise.all([load("specs/all_models"), loadModelIndex()]);
    addSpecs(/** @type {import("./loading.js").Details} */ (details));
  }
  return models();
}
