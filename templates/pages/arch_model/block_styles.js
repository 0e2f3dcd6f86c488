// How a model's blocks are named and coloured, and their sizes as figures.
import { isHead } from "../../js/specs/traits.js";
import { data } from "../../js/base/site.js";
import { sizeLabel } from "../../js/specs/checks.js";
import { el } from "../../js/base/dom.js";
import { tokens } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {Record<string, {colour: string, sublayer: boolean}>} BlockStyles by kind
 * @typedef {import("../../js/base/site.js").Block & {item: number, name: string, colour: string, sublayer: boolean}} StyledBlock
 */

/** How much of its class's colour each further block of that colour keeps, in percent. */
const SHADES = [100, 45, 72, 28];
const ROLES = ["attention", "mlp", "residual"];

/** @param {string} name a kernel class @param {number} nth */
function shade(name, nth) {
  return `color-mix(in srgb, var(--class-${name}) ${SHADES[nth % SHADES.length]}%, var(--surface))`;
}

/** A kind's name, and a size that tells this block from others of its kind. @param {import("../../js/base/site.js").Block} block @param {import("../../js/base/site.js").Block[]} items */
function nameOf(block, items) {
  const sameKind = items.filter((other) => other !== block && other.kind === block.kind);
  const differing = data.kinds[block.kind].dims.filter(({ name, default: defaultSize }) =>
    block.fields[name] && block.fields[name] !== defaultSize &&
    sameKind.some((other) => other.fields[name] !== block.fields[name])
  );
  const size = differing.findLast(({ unit }) => unit !== "flag");
  const mark = size
    ? `${sizeLabel(size.name)} ${tokens(block.fields[size.name])}`
    : differing[0] && sizeLabel(differing[0].name);
  return [t(`kind.${block.kind}`), mark].filter(Boolean).join(" · ");
}

/** A model's blocks, in the spec's order. @param {Question} question @param {BlockStyles} styles @returns {StyledBlock[]} */
export function blocksOf({ model: { items } }, styles) {
  return items.map((block, item) => {
    const { colour, sublayer } = styles[block.kind];
    const nth = items.slice(0, item).filter(({ kind }) => styles[kind].colour === colour).length;
    return { ...block, item, sublayer, name: nameOf(block, items), colour: shade(colour, nth) };
  });
}

/** The blocks of one layer, in the order in which a token meets them. @param {StyledBlock[]} blocks @param {number} layer */
export function inLayer(blocks, layer) {
  const place = (/** @type {StyledBlock} */ { kind }) =>
    isHead({ kind }) ? ROLES.length : ROLES.indexOf(data.kinds[kind].role);
  return blocks.filter(({ indices }) => indices.includes(layer)).sort((a, b) =>
    place(a) - place(b)
  );
}

/** @param {string} colour */
export function swatch(colour) {
  return el("i", { class: "swatch area", style: `--colour: ${colour}` });
}

/**
 * One of a model's sizes, or a block's or a kind's part of it.
 * @param {Question} question
 * @param {import("../../js/base/site.js").Nodes} nodes
 * @param {string} name
 * @param {number} [item]
 */
export function sizeFigure(question, nodes, name, item) {
  const label = t(`size.${name}`, { context: tokens(Number(question.state.context)) });
  const unit = name.endsWith("params") ? "params" : "B";
  return { question, name, label, unit, item, node: nodes[name] };
}
