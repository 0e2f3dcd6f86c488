// The size of a multimodal checkpoint's vision tower.

import { holds } from "./document.js";
import { listing } from "./family.js";
import { assemble } from "./rules.js";
import { Scope } from "./scope.js";

/**
 * A spec's `vision`, or null for a text model.
 * @param {import("./rules.js").Json} file
 * @param {number} textHidden
 * @param {import("./rules.js").Rules} rules
 * @param {Set<string>} notes
 */
export function findTower(file, textHidden, rules, notes) {
  const piece = listing(rules.pieces, "towers", file.model_type);
  if (!piece && !holds(file.vision_config)) return null;
  const rule = assemble(rules.pieces, piece ?? "tower");
  const scope = new Scope({ ...file, text_hidden: textHidden }, rule, notes);
  scope.takeNotes();
  return Object.fromEntries(
    Object.entries(rules.vision).map(([name, x]) => [name, scope.size(["name", name], name, x)]),
  );
}
