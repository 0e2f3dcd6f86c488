// Apply a family's block rules to every layer, and join the layers whose blocks are alike.

import { formatLayers } from "../../../js/specs/layers.js";
import { holds } from "./document.js";
import { EXPERTS, HEAD, UNQUANTISED } from "./quantisation.js";
import { ImportRefusal } from "./refusal.js";

/** @typedef {import("./rules.js").Json} Json */
/** @typedef {import("./scope.js").Scope} Scope */
/** @typedef {import("./quantisation.js").Quantisation} Quantisation */
/**
 * One block in one layer.
 * @typedef {object} Placed
 * @property {string} kind
 * @property {number} layer
 * @property {Json} sizes
 * @property {string[][]} pinned Matrices, with the formats that the family fixes.
 * @property {string[][]} stored Matrices, with the formats that the quantisation gives.
 */

/**
 * @param {Scope} scope
 * @param {number} depth
 * @param {import("./rules.js").Rules["kinds"]} kinds
 * @param {Quantisation | null} quantisation
 */
export function placeBlocks(scope, depth, kinds, quantisation) {
  /** @type {Placed[]} */
  const placed = [];
  for (const rule of Object.values(scope.rule.blocks)) {
    const limits = kinds[rule.kind];
    for (let layer = 0; layer < depth; layer++) {
      scope.layer = layer;
      if (!holds(scope.evaluate(rule.when))) continue;
      const sizes = Object.entries(rule.sizes).flatMap(([name, tree]) => {
        const size = scope.size(tree, name, limits[name]);
        return Number(size) === limits[name].default ? [] : [[name, size]];
      });
      placed.push({
        kind: rule.kind,
        layer,
        sizes: Object.fromEntries(sizes),
        pinned: Object.entries(rule.formats)
          .map(([matrix, tree]) => [matrix, scope.evaluate(tree)])
          .filter(([, format]) => holds(format)),
        stored: quantisation ? storedFormats(scope, rule.modules, quantisation) : [],
      });
    }
  }
  return placed.sort((a, b) => Number(a.kind === "head") - Number(b.kind === "head"));
}

/**
 * A matrix's rule gives its modules, or its format outright, or nothing if it is absent.
 * @param {Scope} scope
 * @param {Json} modules
 * @param {Quantisation} quantisation
 */
function storedFormats(scope, modules, quantisation) {
  return Object.entries(modules).flatMap(([matrix, tree]) => {
    /** @type {string | string[][]} */
    const parts = scope.evaluate(tree);
    if (typeof parts === "string") return [[matrix, parts]];
    if (!holds(parts)) return [];
    const prefix = matrix === HEAD ? "" : `layers.${scope.layer}.`;
    const named = parts.map((names) => names.map((name) => prefix + name));
    return [[matrix, quantisation.formatOf(matrix, named)]];
  });
}

/** @param {string[][]} stored @param {string} otherwise */
function commonest(stored, otherwise) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [, format] of stored) counts.set(format, (counts.get(format) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? otherwise;
}

/** The commonest format of dense matrices, and of routed experts. @param {Placed[]} placed */
export function usualFormats(placed) {
  const stored = placed.flatMap((block) => block.stored).filter(([matrix]) => matrix !== HEAD);
  const weights = commonest(stored.filter(([matrix]) => matrix !== EXPERTS), UNQUANTISED);
  return [weights, commonest(stored.filter(([matrix]) => matrix === EXPERTS), weights)];
}

/** @param {Placed[]} placed @param {number} depth @param {number} limit */
export function joinBlocks(placed, depth, limit) {
  const [weights, expertWeights] = usualFormats(placed);
  const usual = new Map([[EXPERTS, expertWeights], [HEAD, UNQUANTISED]]);
  /** @type {Map<string, {kind: string, fields: Json, layers: number[]}>} */
  const alike = new Map();
  for (const { kind, layer, sizes, pinned, stored } of placed) {
    const unusual = stored.filter(([matrix, format]) => format !== (usual.get(matrix) ?? weights));
    const formats = Object.fromEntries([...unusual, ...pinned]);
    const fields = { ...sizes, ...(holds(formats) && { formats }) };
    const text = JSON.stringify([kind, fields]);
    if (!alike.has(text)) alike.set(text, { kind, fields, layers: [] });
    alike.get(text)?.layers.push(layer);
  }
  if (alike.size > limit) throw new ImportRefusal("too_many_blocks", { limit });
  return [...alike.values()].map(({ kind, fields, layers }) => ({
    kind,
    layers: kind === "head" ? "last" : formatLayers(layers, depth),
    ...fields,
  }));
}
