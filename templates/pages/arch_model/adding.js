// The form that adds a block, with sizes copied from a real model.
import { listedModels } from "../../js/widgets/compared.js";
import { isEnd } from "../../js/specs/traits.js";
import { data } from "../../js/base/site.js";
import { editModel } from "../../js/state/editing.js";
import { blocksWith } from "./structure.js";
import { store } from "../../js/state/store.js";
import { el, fill } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";

/**
 * The model to take a kind's sizes from: this one, or else the nearest in hidden size. A block
 * that depends on another, as sparse attention does on its indexer, is the last choice.
 * @param {string} kind
 * @param {import("./block_styles.js").BlockStyles} styles
 */
function templateModel(kind, styles) {
  const { model } = store.question;
  /** @param {import("../../js/base/site.js").Model} other */
  const distance = ({ items, variables }) => {
    const dependsOnAnother = items.some((each) =>
      !styles[each.kind].sublayer && data.kinds[each.kind].role === data.kinds[kind].role
    );
    return (dependsOnAnother ? 100 : 0) +
      Math.abs(Math.log(variables.hidden / model.variables.hidden));
  };
  return [model, ...listedModels().toSorted((a, b) => distance(a) - distance(b))]
    .find(({ items }) => items.some((each) => each.kind === kind));
}

/**
 * @param {HTMLElement} container
 * @param {import("./block_styles.js").BlockStyles} styles
 * @param {(item: number) => void} open shows a block's card
 * @returns {() => void} to call after every change
 */
export function addForm(container, styles, open) {
  const kinds = Object.keys(data.kinds).filter((kind) =>
    !isEnd({ kind }) && templateModel(kind, styles)
  );
  const select = el(
    "select",
    { id: "add-kind", onchange: () => show() },
    kinds.map((kind) => el("option", { value: kind }, t(`kind.${kind}`))),
  );
  const layers = el("input", {
    id: "add-layers",
    type: "text",
    value: "all",
    autocomplete: "off",
    spellcheck: "false",
    "aria-describedby": "add-message",
  });
  const replace = el("input", { id: "add-replace", type: "checkbox", checked: true });
  const replaceLabel = el("label", { for: replace.id });
  const replacing = el("div", { class: "control flag" }, replace, replaceLabel);
  const note = el("p", { class: "note" });
  const message = el("p", { class: "message", id: "add-message", "aria-live": "polite" });

  function show() {
    const kind = select.value;
    replacing.hidden = !styles[kind].sublayer;
    replaceLabel.textContent = data.kinds[kind].role === "mlp"
      ? t("arch_model.replace_mlp")
      : t("arch_model.replace_attention");
    note.textContent = t("arch_model.borrowed", { model: templateModel(kind, styles)?.name });
    message.textContent = "";
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const kind = select.value;
    const from = templateModel(kind, styles)?.spec.blocks.find((block) => block.kind === kind);
    const block = { ...from, kind, layers: layers.value, formats: {}, prefill_tail: 0 };
    let item = 0;
    message.textContent = editModel((spec) => {
      spec.blocks = blocksWith(spec, block, replace.checked && !replacing.hidden);
      item = spec.blocks.indexOf(block);
    });
    if (!message.textContent) open(item);
  }

  /** @param {HTMLElement} field @param {string} label */
  const labelled = (field, label) =>
    el("div", { class: "control" }, el("label", { for: field.id }, label), field);
  fill(
    container,
    el(
      "form",
      { class: "model-add", onsubmit },
      labelled(select, t("arch_model.kind")),
      labelled(layers, t("arch_model.in_layers")),
      replacing,
      note,
      el("button", { type: "submit" }, t("arch_model.add_button")),
      message,
    ),
  );
  return show;
}
