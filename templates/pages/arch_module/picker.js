// Choose a block of the model, or a model that has a kind which this one lacks.
import { listedModels } from "../../js/widgets/compared.js";
import { firstModule } from "./module.js";
import { data } from "../../js/base/site.js";
import { store } from "../../js/state/store.js";
import { el, fill } from "../../js/base/dom.js";
import { layersLabel, t } from "../../js/base/text.js";

/** @typedef {import("../../js/base/site.js").Model} Model */

const ROLES = ["attention", "mlp", "residual", "io"];
const KINDS = ROLES.flatMap((role) =>
  Object.keys(data.kinds).filter((kind) => data.kinds[kind].role === role)
);

/** The link leaves out the block that would be shown anyway. @param {Model} model @param {number} item */
function blockSetting(model, item) {
  return { block: item === firstModule(model) ? -1 : item };
}

/** @param {Model} model @param {string} kind */
function firstOfKind({ items }, kind) {
  return items.findIndex((block) => block.kind === kind);
}

/** @param {string[]} kinds */
function otherKindsPicker(kinds) {
  const offers = kinds.flatMap((kind) => {
    const model = listedModels().find((each) => firstOfKind(each, kind) >= 0);
    return model ? [{ kind, model }] : [];
  });
  /** @type {HTMLSelectElement} */
  const select = el(
    "select",
    {
      "aria-label": t("arch_module.other_kinds"),
      "data-key": "elsewhere",
      onchange() {
        const { kind, model } = offers[select.selectedIndex - 1];
        store.update({ model: model.id, ...blockSetting(model, firstOfKind(model, kind)) });
      },
    },
    el("option", { value: "" }, t("arch_module.other_kinds")),
    offers.map(({ kind, model }) =>
      el(
        "option",
        { value: kind },
        t("arch_module.kind_in", { kind: t(`kind.${kind}`), model: model.name }),
      )
    ),
  );
  return offers.length > 0 && select;
}

/**
 * @param {HTMLElement} container
 * @param {import("./module.js").Module} module
 */
export function showPicker(container, { question, item, block }) {
  const { model } = question;
  const key = JSON.stringify([item, model.items.map(({ kind, layers }) => [kind, layers])]);
  if (container.dataset.shown === key) return;
  container.dataset.shown = key;
  /** @type {(key: string, label: string, to: number, pressed: boolean) => HTMLElement} */
  const chip = (key, label, to, pressed) =>
    el("button", {
      type: "button",
      "data-key": key,
      "aria-pressed": String(pressed),
      onclick: () => store.update(blockSetting(model, to)),
    }, label);
  const present = KINDS.filter((kind) => firstOfKind(model, kind) >= 0);
  const siblings = question.itemsOf(block.kind);
  fill(
    container,
    el(
      "div",
      { role: "group", "aria-label": t("input.block") },
      present.map((kind) =>
        chip(kind, t(`kind.${kind}`), firstOfKind(model, kind), kind === block.kind)
      ),
      otherKindsPicker(KINDS.filter((kind) => !present.includes(kind))),
    ),
    siblings.length > 1 && el(
      "div",
      { role: "group", "aria-label": t("column.layers") },
      siblings.map((each) =>
        chip(`block-${each}`, layersLabel(model.items[each]), each, each === item)
      ),
    ),
  );
}
