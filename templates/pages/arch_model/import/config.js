// From the text of a config.json to a `model/1` spec. The twin of `rooflab/catalog/huggingface/`.

import { joinBlocks, placeBlocks, usualFormats } from "./blocks.js";
import { holds, isTable, parseDocument } from "./document.js";
import { findFamily } from "./family.js";
import { nameModel } from "./names.js";
import { Quantisation, UNQUANTISED } from "./quantisation.js";
import { ImportRefusal } from "./refusal.js";
import { assemble } from "./rules.js";
import { Scope } from "./scope.js";
import { findTower } from "./vision.js";

export { decodeFile, MAX_CONFIG_BYTES } from "./document.js";
export { ImportRefusal } from "./refusal.js";

/** @typedef {import("./rules.js").Rules} Rules */

/** @param {Scope} scope @param {string | null} sidecar */
function quantisationConfig(scope, sidecar) {
  let config =
    ["quantization_config", "compression_config"].map((key) => scope.get(key)).find(holds) ?? {};
  if (sidecar !== null) {
    const beside = parseDocument(sidecar).quantization;
    if (!isTable(beside)) throw new ImportRefusal("missing_key", { key: "quantization" });
    config = { ...config, ...beside };
    scope.notes.add("sidecar");
  }
  const experts = holds(config) && scope.get("format_of_experts");
  return experts ? { expert_dtype: experts, ...config } : config;
}

/**
 * Throws an `ImportRefusal` for a file that it cannot count exactly. `notes` are translation keys:
 * what was left out, and what was assumed.
 * @param {string} text
 * @param {string} fileName
 * @param {Rules} rules
 * @param {string | null} sidecar the text of the checkpoint's hf_quant_config.json, if it has one
 * @returns {{spec: any, family: string, notes: string[]}}
 */
export function importConfig(text, fileName, rules, sidecar = null) {
  const [file, pieces] = [parseDocument(text), rules.pieces];
  /** @type {Set<string>} */
  const notes = new Set();
  const [piece, config] = findFamily(file, pieces, notes);
  const scope = new Scope(config, assemble(pieces, piece), notes);
  const sizes = Object.fromEntries(
    Object.entries(rules.model).map(([name, x]) => [name, scope.size(["name", name], name, x)]),
  );
  const depth = Number(sizes.depth);
  for (let layer = 0; layer < depth; layer++) {
    scope.layer = layer;
    scope.check();
  }

  const settings = quantisationConfig(scope, sidecar);
  const quantisation = holds(settings)
    ? new Quantisation(settings, assemble(pieces, "quantisation"), notes)
    : null;
  const placed = placeBlocks(scope, depth, rules.kinds, quantisation);
  const [weights, expertWeights] = usualFormats(placed);
  const kv = quantisation?.kv || scope.get("kv");
  const unconfirmed = scope.holding("unconfirmed");
  scope.takeNotes();
  const vision = findTower(file, Number(sizes.hidden), rules, notes);

  const family = pieces[piece].name;
  const spec = {
    spec: "model/1",
    ...nameModel(fileName, file._name_or_path, family),
    ...sizes,
    weights,
    ...(expertWeights !== weights && { expert_weights: expertWeights }),
    ...(kv !== UNQUANTISED && { kv }),
    ...(vision && { vision }),
    blocks: joinBlocks(placed, depth, rules.max_blocks),
    ...(holds(unconfirmed) && { unconfirmed }),
  };
  return { spec, family, notes: [...notes].sort().map((note) => `import.note.${note}`) };
}
