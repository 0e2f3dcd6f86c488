// Changes to which blocks a spec has, and in which layers.
import { isHead } from "../../js/specs/traits.js";
import { formatLayers, parseLayers } from "../../js/specs/layers.js";
import { data } from "../../js/base/site.js";

/**
 * @typedef {import("../../js/base/site.js").ModelSpec} ModelSpec
 * @typedef {import("../../js/base/site.js").BlockSpec} BlockSpec
 */

/** From this depth on, a model's first half does not count towards its pattern. */
const DEEP = 16;

/** @param {ModelSpec} spec */
function layersOf({ blocks, depth }) {
  return blocks.map((block) => parseLayers(block.layers, depth) ?? []);
}

/** The blocks on their new layers, without those that have none left. @param {BlockSpec[]} blocks @param {number[][]} layers @param {number} depth */
function placed(blocks, layers, depth) {
  return blocks.flatMap((block, i) =>
    layers[i].length ? [{ ...block, layers: formatLayers(layers[i], depth) }] : []
  );
}

/**
 * The repeating pattern of a model's later layers: layer `i` is like `pattern[i % pattern.length]`.
 * @param {ModelSpec} spec
 * @returns {number[]} layers of the model
 */
export function patternOf(spec) {
  const { blocks, depth } = spec;
  const contents = Array.from({ length: depth }, () => "");
  layersOf(spec).forEach((layers, block) => {
    if (data.kinds[blocks[block].kind].role === "io") return;
    for (const layer of layers) contents[layer] += `${block} `;
  });
  const later = [...contents.keys()].slice(depth < DEEP ? 0 : Math.floor(depth / 2));
  let best = { pattern: [depth - 1], cost: Infinity };
  for (let period = 1; period <= Math.min(later.length, DEEP); period++) {
    const pattern = Array.from({ length: period }, (_, place) => {
      const peers = later.filter((layer) => layer % period === place);
      const alike = Object.values(Object.groupBy(peers, (layer) => contents[layer]));
      return alike.map((group) => group ?? []).sort((a, b) =>
        b.length - a.length || b[0] - a[0]
      )[0][0];
    });
    const misses = later.filter((layer) => contents[layer] !== contents[pattern[layer % period]]);
    // A longer pattern always fits better, so it must explain a layer for every four that it adds.
    const cost = misses.length + period / 4;
    if (cost < best.cost) best = { pattern, cost };
  }
  return best.pattern;
}

/**
 * A spec's blocks at another depth: cut short, or continued in its pattern.
 * @param {ModelSpec} spec
 * @param {number} depth
 */
export function blocksAtDepth(spec, depth) {
  const pattern = patternOf(spec);
  const every = Array.from({ length: depth }, (_, layer) => layer);
  const layers = layersOf(spec).map((indices, i) => {
    const [{ kind }, members] = [spec.blocks[i], new Set(indices)];
    if (isHead({ kind })) return [depth - 1];
    return every.filter((layer) =>
      layer < spec.depth
        ? members.has(layer)
        : data.kinds[kind].role !== "io" && members.has(pattern[layer % pattern.length])
    );
  });
  return placed(spec.blocks, layers, depth);
}

/**
 * A spec's blocks with one more, after the last of its role.
 * @param {ModelSpec} spec
 * @param {BlockSpec} block
 * @param {boolean} replace whether the blocks of its role leave its layers
 */
export function blocksWith(spec, block, replace) {
  const { role } = data.kinds[block.kind];
  const isPeer = (/** @type {BlockSpec} */ { kind }) =>
    data.kinds[kind].role === role && role !== "io";
  const taken = new Set(replace ? parseLayers(block.layers, spec.depth) : []);
  const layers = layersOf(spec).map((indices, i) =>
    isPeer(spec.blocks[i]) ? indices.filter((layer) => !taken.has(layer)) : indices
  );
  const at = spec.blocks.findLastIndex(isPeer) + 1 ||
    spec.blocks.findIndex(isHead);
  return [
    ...placed(spec.blocks.slice(0, at), layers.slice(0, at), spec.depth),
    block,
    ...placed(spec.blocks.slice(at), layers.slice(at), spec.depth),
  ];
}
