// The block that `#arch/module` shows, and its counterpart in the unedited preset.
import { data } from "../../js/base/site.js";
import { unedited } from "../../js/state/editing.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 *
 * @typedef {object} KindNodes What rooflab/publish/pages/arch_module.py traces for a block kind.
 * @property {Nodes} figures
 * @property {Nodes} on_gpu
 * @property {Record<string, {code: string, when: number, values: Nodes}>} idle by size
 * @property {import("./mechanism.js").Box[][]} mechanism
 *
 * @typedef {{question: Question, item: number, block: import("../../js/base/site.js").Block, nodes: KindNodes}} Module
 */

/** The first attention block, or failing that the first MLP. @param {import("../../js/base/site.js").Model} model */
export function firstModule({ items }) {
  const roles = items.map(({ kind }) => data.kinds[kind].role);
  return roles.indexOf(roles.includes("attention") ? "attention" : "mlp");
}

/**
 * @param {Question} question
 * @param {Record<string, KindNodes>} kinds
 * @returns {Module}
 */
export function chosenModule(question, kinds) {
  const { model, state } = question;
  const item = model.items[Number(state.block)] ? Number(state.block) : firstModule(model);
  const block = model.items[item];
  return { question, item, block, nodes: kinds[block.kind] };
}

/** @type {Question | null} */
let lastPreset = null;

/** An edit leaves the preset's question unchanged, so its evaluated figures are reused. @param {Question} edited */
function presetQuestion(edited) {
  const question = unedited(edited);
  if (JSON.stringify(question?.state) !== JSON.stringify(lastPreset?.state)) lastPreset = question;
  return lastPreset;
}

/**
 * The preset's block of the same kind that shares most layers with a module, if it can run here.
 * @param {Module} module
 * @returns {Module | null}
 */
export function originalOf({ question: edited, block, nodes }) {
  const question = presetQuestion(edited);
  if (!question || question.findings(true).length) return null;
  const { items } = question.model;
  const layers = new Set(block.indices);
  /** @param {number} item */
  const shared = (item) => items[item].indices.filter((layer) => layers.has(layer)).length;
  const [item] = question.itemsOf(block.kind).sort((a, b) => shared(b) - shared(a));
  return item === undefined ? null : { question, item, block: items[item], nodes };
}
