// A card for each block: what it holds, its sizes and layers to edit, and a link to its module.
import { isEnd } from "../../js/specs/traits.js";
import { data } from "../../js/base/site.js";
import { editModel, unedited } from "../../js/state/editing.js";
import { writeLink } from "../../js/estimate/link.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { all, el, fill } from "../../js/base/dom.js";
import { knob } from "../../js/widgets/knob.js";
import { linkTo } from "../../js/widgets/links.js";
import { factTable } from "../../js/widgets/table.js";
import { firstOf, layersLabel, t } from "../../js/base/text.js";
import { sizeFigure, swatch } from "./block_styles.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./block_styles.js").StyledBlock} Shown
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 */

const MODULE_ROUTE = "arch/module";
/** Sizes that few people change, and that stay folded away with the flags. */
const RARE = ["prefill_tail", "conv_width"];

/** @type {{subject: string, cards: ReturnType<typeof card>[]} | undefined} */
let built;

/** @param {number} item */
function layersField(item) {
  const id = `block-${item}-layers`;
  const message = el("p", { class: "message", id: `${id}-message`, "aria-live": "polite" });
  /** @param {string} why */
  const say = (why) => {
    message.textContent = why;
    element.classList.toggle("invalid", why !== "");
  };
  /** @type {HTMLInputElement} */
  const field = el("input", {
    id,
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": message.id,
    onchange: () => say(editModel((spec) => spec.blocks[item].layers = field.value)),
  });
  const element = el(
    "div",
    { class: "control layers", "data-knob": "layers" },
    el("label", { for: id }, t("arch_model.in_layers")),
    field,
    message,
  );
  return {
    element,
    /** @param {string} layers */
    show(layers) {
      field.value = layers;
      say("");
    },
  };
}

/** A background that is coloured along a block's layers. @param {Shown} block @param {number} depth */
function laneOf({ indices, colour }, depth) {
  const members = new Set(indices);
  const stops = Array.from({ length: depth }, (_, layer) => layer)
    .filter((layer) => layer === depth - 1 || members.has(layer) !== members.has(layer + 1))
    .map((last) => `${members.has(last) ? colour : "var(--grid)"} 0 ${100 * (last + 1) / depth}%`);
  return `linear-gradient(to right, ${stops.join(", ")})`;
}

/** @param {Question} question @param {Shown} block @param {Nodes} nodes */
function facts(question, { item, kind }, nodes) {
  const value = (/** @type {string} */ name) => question.number(nodes[name], item);
  const rows = Object.keys(nodes)
    .filter((name) =>
      value(name) && (name !== "active_params" || value(name) < value("total_params"))
    )
    .map((name) => sizeFigure(question, nodes, name, item))
    .map((figure) => [
      figure.label,
      figureButton({ ...figure, label: `${t(`kind.${kind}`)} · ${figure.label}` }),
    ]);
  return factTable(rows);
}

/** @param {Shown} first the block as it is when the card is made @param {HTMLElement} container */
function card(first, container) {
  const { item, kind } = first;
  const { dims } = data.kinds[kind];
  const knobs = dims.map((dim) => ({
    dim,
    folded: dim.unit === "flag" ? !isEnd(first) : RARE.includes(dim.name),
    ...knob(dim, (value) => editModel((spec) => spec.blocks[item][dim.name] = value), {
      label: firstOf(`size_in.${kind}.${dim.name}`),
    }),
  }));
  const layers = layersField(item);
  const [head, lane, table] = [
    el("div", { class: "heading" }),
    el("div", { class: "lane" }),
    el("div"),
  ];
  const message = el("p", { class: "message", "aria-live": "polite" });
  const link = linkTo("", {}, t("arch_model.open_module"));
  const remove = () => {
    const why = editModel((spec) => spec.blocks.splice(item, 1));
    if (why) message.textContent = why;
    else all(`[data-block="${Math.max(0, item - 1)}"]`, container)[0].focus();
  };
  /** @param {boolean} folded */
  const group = (folded) => knobs.filter((k) => k.folded === folded).map((k) => k.element);
  const element = el(
    "section",
    { class: "card model-block", "data-block": item, "data-kind": kind, tabindex: -1 },
    head,
    lane,
    table,
    el("div", { class: "model-sizes" }, !isEnd(first) && layers.element, group(false)),
    el(
      "details",
      {},
      el("summary", {}, t("control.more")),
      el("div", { class: "model-sizes" }, group(true)),
    ),
    el(
      "div",
      { class: "actions" },
      link,
      !isEnd(first) && el(
        "button",
        { type: "button", "data-action": "remove", onclick: remove },
        t("arch_model.remove"),
      ),
    ),
    message,
  );

  return {
    element,
    /** @param {Question} question @param {Shown} block @param {Nodes} nodes @param {import("../../js/base/site.js").Block} [original] */
    show(question, block, nodes, original) {
      fill(
        head,
        el("h2", {}, swatch(block.colour), block.name),
        el("span", { class: "note" }, layersLabel(block)),
      );
      lane.style.background = laneOf(block, question.variables.depth);
      fill(table, facts(question, block, nodes));
      layers.show(block.layers);
      for (const { dim: { name }, show, element } of knobs) {
        show(block.fields[name]);
        element.classList.toggle(
          "changed",
          !!original && original.fields[name] !== block.fields[name],
        );
      }
      link.href = writeLink({ ...question.state, block: item }, MODULE_ROUTE);
      message.textContent = "";
    },
  };
}

/**
 * Cards are rebuilt only when the list of kinds changes, so that a field keeps its focus.
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Shown[]} blocks
 * @param {Record<string, Nodes>} nodes by kind
 */
export function showCards(container, question, blocks, nodes) {
  const kinds = (/** @type {{kind: string}[]} */ list) => list.map(({ kind }) => kind).join();
  const subject = kinds(blocks);
  if (built?.subject !== subject) {
    built = { subject, cards: blocks.map((block) => card(block, container)) };
    const inOrder = blocks.toSorted((a, b) => Number(isEnd(a)) - Number(isEnd(b)));
    const { cards } = built;
    fill(container, inOrder.map(({ item }) => cards[item].element));
  }
  const before = unedited(question)?.model.items ?? [];
  const original = kinds(before) === subject ? before : [];
  built.cards.forEach((each, i) =>
    each.show(question, blocks[i], nodes[blocks[i].kind], original[i])
  );
}

/** @param {HTMLElement} container @param {number} item */
export function openCard(container, item) {
  const [element] = all(`[data-block="${item}"]`, container);
  element.scrollIntoView({ block: "center" });
  element.focus({ preventScroll: true });
}
