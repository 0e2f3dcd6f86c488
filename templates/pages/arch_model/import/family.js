// Find a config's family, and its language model inside a multimodal wrapper.

import { holds, isTable } from "./document.js";
import { ImportRefusal } from "./refusal.js";
import { assemble } from "./rules.js";
import { Scope } from "./scope.js";

/** @typedef {import("./rules.js").Json} Json */

const TIED = "tie_word_embeddings";
const INHERITED = ["quantization_config", "compression_config", "dtype", "torch_dtype"];

/** @param {Json} pieces @param {string} section @param {unknown} modelType */
export function listing(pieces, section, modelType) {
  return Object.keys(pieces).find((name) => pieces[name][section]?.includes(modelType));
}

/**
 * The name of the family's piece, and the language model's config.
 * @param {Json} file
 * @param {Json} pieces
 * @param {Set<string>} notes
 * @returns {[string, Json]}
 */
export function findFamily(file, pieces, notes) {
  const { model_type: outerType, text_config: inner } = file;
  if (typeof outerType !== "string") throw new ImportRefusal("not_config");
  const wrapped = listing(pieces, "wrappers", outerType);
  if (!wrapped || !isTable(inner)) {
    const family = listing(pieces, "types", outerType);
    if (family) return [family, file];
    if (wrapped) throw new ImportRefusal("missing_key", { key: "text_config" });
    throw new ImportRefusal("unknown_family", { family: outerType });
  }
  const innerType = inner.model_type ?? null;
  const isOwn = innerType === null || pieces[wrapped].holds?.includes(innerType);
  const family = isOwn ? wrapped : listing(pieces, "types", innerType);
  if (!family) throw new ImportRefusal("unknown_family", { family: innerType });
  return [family, unwrapped(file, inner, assemble(pieces, "wrapper"), notes)];
}

/**
 * Some wrappers repeat the language model's keys. Only numbers and texts are compared.
 * @param {unknown} value
 * @param {unknown} other
 */
function repeats(value, other) {
  return other === null || value === other || [value, other].every(isTable) ||
    [value, other].every(Array.isArray);
}

/** @param {Json} outer @param {Json} inner @param {Json} rule @param {Set<string>} notes */
function unwrapped(outer, inner, rule, notes) {
  const own = Object.entries(outer).filter(([key, value]) =>
    key in rule.keys || !(Object.hasOwn(inner, key) && repeats(value, inner[key]))
  );
  const scope = new Scope(Object.fromEntries(own), rule, notes);
  scope.check();
  scope.takeNotes();
  const config = { ...inner };
  for (const key of INHERITED) if (holds(outer[key])) config[key] = outer[key];
  const tied = config._tied_outside = scope.get(TIED);
  if (tied !== null && (inner[TIED] ?? null) === null) config[TIED] = tied;
  return config;
}
