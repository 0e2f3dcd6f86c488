// The basis and remarks under the answer of a page that estimates a variant of the RL iteration.
import { notesOf } from "../../estimate/rl/question.js";
import { el, fill, slot } from "../../base/dom.js";
import { whole } from "../../base/format.js";
import { t } from "../../base/text.js";
import { basisNote } from "../trust.js";
import { unconfirmedNotes } from "../labels.js";

/** @typedef {import("../../estimate/question.js").Question} Question */

/** @param {Question} question */
export function descriptionOf({ model, gpu, variables }) {
  return { model: model.name, hardware: `${whole(variables.gpus)}\u00a0×\u00a0${gpu.name}` };
}

/**
 * @param {HTMLElement} page
 * @param {Question} question
 * @param {import("../../base/site.js").PageData} pageData
 * @param {{fitted: string, remarks?: string[], extrapolated?: number}} options what the modeled
 *   basis rests on, the page's own remarks, and the node that says whether it is extrapolated
 */
export function showBasisAndRemarks(page, question, pageData, options) {
  const { fitted, remarks = [], extrapolated = pageData.outputs.rl.extrapolated } = options;
  const wording = { ranged: false, fitted, why: () => t("rl_numerics.borrowed") };
  fill(slot(page, "basis"), basisNote([question], extrapolated, wording));
  const notes = [...remarks, ...notesOf(question, pageData)].map((text) => el("li", {}, text));
  fill(slot(page, "remarks"), notes, unconfirmedNotes(question));
}
