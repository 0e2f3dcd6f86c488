// Pickers that offer only what the loaded data holds, and the rows that pass them.
import { inputs } from "../../base/site.js";
import { store } from "../../state/store.js";
import { el } from "../../base/dom.js";
import { t } from "../../base/text.js";
import { valueLabel } from "./wording.js";

/** @typedef {import("./files.js").Row} Row */

export const ALL = "all";

/** @param {string} name */
export function choicesOf(name) {
  return inputs.get(name)?.choices ?? [];
}

/**
 * @param {string} name a setting
 * @param {string[]} choices
 * @param {(choice: string) => string} label
 * @param {{value?: string, why?: string}} [options] the value in effect; why there is no choice
 */
export function picker(name, choices, label, { value = String(store.state[name]), why } = {}) {
  const select = el(
    "select",
    {
      "data-key": name,
      "aria-label": t(`input.${name}`),
      disabled: choices.length < 2,
      onchange: () => store.update({ [name]: select.value }),
    },
    choices.map((each) =>
      el(
        "option",
        { value: each, selected: each === value },
        each === ALL ? t("evidence.all") : label(each),
      )
    ),
  );
  return el(
    "div",
    { class: "control", "data-input": name },
    el("label", { onclick: () => select.focus() }, t(`input.${name}`)),
    select,
    el("p", { class: "message" }, why),
  );
}

export function datasetPicker() {
  return picker("dataset", choicesOf("dataset"), (table) => t(`dataset.${table}`));
}

/**
 * Offers the values that a column has in some rows. The link's value stays on offer.
 * @param {string} column
 * @param {Row[]} rows
 */
export function columnPicker(column, rows) {
  const name = `only_${column}`;
  const present = new Set([ALL, store.state[name], ...rows.map((row) => row[column])]);
  const choices = choicesOf(name).filter((choice) => present.has(choice));
  return picker(name, choices, (choice) => valueLabel(column, choice));
}

/**
 * @param {Row[]} rows
 * @param {string[]} columns those whose filters apply
 */
export function passing(rows, columns) {
  const set = columns.map((c) => [c, store.state[`only_${c}`]]).filter(([, only]) => only !== ALL);
  return rows.filter((row) => set.every(([column, only]) => row[column] === only));
}
