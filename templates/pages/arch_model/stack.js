// The layer stack: one button per layer, coloured by its blocks, and what the chosen layer holds.
import { isEnd } from "../../js/specs/traits.js";
import { patternOf } from "./structure.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { all, el, fill, one } from "../../js/base/dom.js";
import { layersLabel, t } from "../../js/base/text.js";
import { inLayer, swatch } from "./block_styles.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./block_styles.js").StyledBlock} Shown
 * @typedef {{question: Question, blocks: Shown[], params: import("../../js/base/site.js").Nodes}} View
 * @typedef {(item: number) => void} Open shows a block's card
 */

const MIN_BUTTON_PX = 25;
const MIN_COLUMNS = 24;

/** Rows are of even length and hold whole repeats of the pattern, so that similar layers line up. @param {number} width @param {number} depth @param {number} period */
function layersPerRow(width, depth, period) {
  const most = Math.max(1, Math.floor(width / MIN_BUTTON_PX));
  if (depth <= most) return Math.min(most, Math.max(depth, MIN_COLUMNS));
  const step = period <= most ? period : 1;
  const rows = Math.ceil(depth / (most - most % step));
  return Math.ceil(depth / rows / step) * step;
}

/** @param {Shown} block @param {Open} open @param {string} [more] */
function jump({ item, name, colour }, open, more) {
  return el(
    "button",
    { type: "button", class: "jump", title: t("arch_model.jump"), onclick: () => open(item) },
    swatch(colour),
    name,
    more && el("span", { class: "quiet" }, ` · ${more}`),
  );
}

/** @param {View} view @param {number} chosen @param {Open} open */
function flow({ question, blocks, params }, chosen, open) {
  const nodes = inLayer(blocks, chosen).flatMap((block) => [
    el("span", { class: "quiet", "aria-hidden": "true" }, "→"),
    el(
      "span",
      { class: "node" },
      jump(block, open),
      figureButton({
        question,
        name: "params",
        label: t("arch_model.layer_params", { name: block.name }),
        unit: "params",
        node: params[block.kind],
        item: block.item,
      }),
    ),
  ]);
  return el(
    "div",
    { class: "layer-flow" },
    el("strong", {}, t("arch_model.layer", { layer: chosen })),
    nodes.slice(1),
  );
}

/** @param {Shown[]} blocks @param {number} layer @param {() => void} onclick */
function layerButton(blocks, layer, onclick) {
  const members = inLayer(blocks, layer);
  const label = `${t("arch_model.layer", { layer })}: ${
    members.map(({ name }) => name).join(", ")
  }`;
  return el(
    "button",
    {
      type: "button",
      role: "radio",
      title: label,
      "aria-label": label,
      "data-key": `layer-${layer}`,
      onclick,
    },
    members.map(({ colour, sublayer }) =>
      el("i", { class: sublayer && "sublayer", style: `--colour: ${colour}` })
    ),
    String(layer),
  );
}

/** @param {View} view */
function tableOf({ question, blocks, params }) {
  return {
    columns: [t("chart_data.layer"), t("column.block"), t("size.total_params")],
    rows: Array.from(
      { length: question.model.spec.depth },
      (_, layer) =>
        inLayer(blocks.filter((block) => !isEnd(block)), layer)
          .map(({ name, kind, item }) => [layer, name, question.number(params[kind], item)]),
    ).flat(),
  };
}

/**
 * The buttons are rebuilt only when the layers change, which keeps a drag of a size quick.
 * @param {HTMLElement} container
 * @param {Open} open
 * @returns {(view: View) => void} to call after every change
 */
export function layerStack(container, open) {
  /** @type {View} */
  let view;
  let [chosen, columns, period, width, drawn] = [0, 1, 1, container.clientWidth, ""];
  const grid = el("div", {
    class: "layer-stack",
    role: "radiogroup",
    "aria-label": t("arch_model.stack"),
    onkeydown,
  });
  const [key, detail] = [el("div", { class: "layer-key" }), el("div")];
  fill(container, grid, key, detail);

  function arrange() {
    columns = layersPerRow(width, grid.children.length, period);
    grid.style.setProperty("--across", String(columns));
  }
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width || width;
    requestAnimationFrame(arrange);
  }).observe(container);
  offerData(container, () => tableOf(view), (copy) => {
    const { clientWidth, children, style } = one(".layer-stack", copy);
    style.setProperty("--across", String(layersPerRow(clientWidth, children.length, period)));
  });

  /** @param {number} layer */
  function choose(layer) {
    const buttons = all("button", grid);
    chosen = Math.max(0, Math.min(layer, buttons.length - 1));
    buttons.forEach((button, i) => {
      button.ariaChecked = String(i === chosen);
      button.tabIndex = i === chosen ? 0 : -1;
    });
    fill(detail, flow(view, chosen, open));
    return buttons[chosen];
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const move = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(chosen + move).focus();
  }

  return (next) => {
    view = next;
    const { spec } = view.question.model;
    const inner = view.blocks.filter((block) => !isEnd(block));
    const signature = JSON.stringify([
      spec.depth,
      inner.map((b) => [b.item, b.name, b.colour, b.layers]),
    ]);
    if (signature !== drawn) {
      [drawn, period] = [signature, patternOf(spec).length];
      fill(
        grid,
        Array.from(
          { length: spec.depth },
          (_, layer) => layerButton(inner, layer, () => choose(layer)),
        ),
      );
      fill(key, inner.map((block) => jump(block, open, layersLabel(block))));
      arrange();
    }
    choose(chosen);
  };
}
