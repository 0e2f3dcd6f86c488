// All models in rows: each step's time by layer type, and their figures.
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, quantity } from "../../js/base/format.js";
import { sortableTable } from "../../js/widgets/table.js";
import { firstOf, t } from "../../js/base/text.js";
import { choose } from "./entries.js";

/**
 * @typedef {import("./entries.js").Entry} Entry
 * @typedef {import("./entries.js").Traced} Traced
 */

/** @type {Record<string, string>} */
export const UNITS = {
  step_s: "s",
  attention_s: "s",
  mlp_s: "s",
  cache_bytes: "B",
  kv_bytes_per_token: "B",
  total_params: "params",
  active_params: "params",
};

/** @param {string} name */
function labelOf(name) {
  return firstOf(`arch_compare.figure.${name}`, `figure.${name}`) ?? t(`size.${name}`);
}

/** @param {Entry} entry @param {Traced} traced @param {string} name */
export function figureOf({ question }, { figures }, name) {
  return { question, name, node: figures[name], unit: UNITS[name], label: labelOf(name) };
}

/** @param {Entry} entry @param {Traced} traced @param {string} name */
function cell(entry, traced, name) {
  const figure = figureOf(entry, traced, name);
  const button = figureButton({
    ...figure,
    label: `${figure.label} · ${figure.question.model.name}`,
  });
  button.dataset.key += `/${figure.question.model.id}`;
  return button;
}

/** @param {Entry} entry @param {Entry} chosen */
function nameButton(entry, chosen) {
  const { id, name } = entry.question.model;
  return el("button", {
    type: "button",
    class: "model-name",
    title: name,
    "data-key": id,
    "aria-current": entry === chosen && "true",
    onclick: () => choose(entry),
  }, name);
}

/**
 * @param {HTMLElement} container
 * @param {Entry[]} entries
 * @param {Entry} chosen
 * @param {Traced} traced
 */
export function showSplit(container, entries, chosen, traced) {
  /** @param {Entry} entry */
  const attention = ({ figures }) => figures.attention_s / figures.step_s;
  /** @param {string} type */
  const colour = (type) => `--colour: var(--class-${type})`;
  /** @param {Entry} entry */
  const strip = ({ split, figures }) => {
    const parts = Object.entries(split).filter(([, seconds]) => seconds).map(([type, seconds]) => {
      const share = seconds / figures.step_s;
      const title = `${t(`arch_compare.type.${type}`)} ${quantity(seconds, "s")} · ${
        percent(share)
      }`;
      return el("i", { style: `width: ${100 * share}%; ${colour(type)}`, title });
    });
    const label = parts.map((part) => part.title).join(", ");
    return el("div", { class: "strip", role: "img", "aria-label": label }, parts);
  };
  const sorted = entries.toSorted((a, b) => attention(b) - attention(a));
  const types = Object.keys(traced.split);
  offerData(container, () => ({
    columns: [
      t("input.model"),
      labelOf("step_s"),
      ...types.map((type) => t(`arch_compare.type.${type}`)),
    ],
    rows: sorted.map((
      { question, figures, split },
    ) => [question.model.name, figures.step_s, ...types.map((type) => split[type])]),
  }));
  fill(
    container,
    el(
      "ul",
      { class: "ranked split" },
      sorted.map((entry) =>
        el("li", {}, nameButton(entry, chosen), strip(entry), cell(entry, traced, "step_s"))
      ),
    ),
    el(
      "ul",
      { class: "legend" },
      types.map((type) =>
        el(
          "li",
          {},
          el("i", { class: "swatch area", style: colour(type) }),
          t(`arch_compare.type.${type}`),
        )
      ),
    ),
  );
}

/**
 * @param {HTMLElement} container
 * @param {Entry[]} entries
 * @param {Entry} chosen
 * @param {Traced} traced
 */
export function showModelTable(container, entries, chosen, traced) {
  /** @param {Entry} entry */
  const kinds = ({ modules }) =>
    [...new Set(modules.map(({ block }) => t(`kind.${block.kind}`)))].join(", ");
  /** @type {import("../../js/widgets/table.js").Column<Entry>[]} */
  const columns = [
    {
      title: t("input.model"),
      text: true,
      value: ({ question }) => question.model.name,
      cell: (entry) => nameButton(entry, chosen),
    },
    ...Object.keys(UNITS).map((name) => ({
      title: firstOf(`arch_compare.column.${name}`) ?? labelOf(name),
      value: (/** @type {Entry} */ entry) => entry.figures[name],
      cell: (/** @type {Entry} */ entry) => cell(entry, traced, name),
    })),
    {
      title: t("facts.blocks"),
      text: true,
      value: kinds,
      cell: (entry) => el("span", { class: "quiet" }, kinds(entry)),
    },
  ];
  sortableTable(container, columns, entries);
}
