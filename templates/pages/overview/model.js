// The overview's card about the model: its sizes and its blocks.
import { outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { unconfirmedNotes } from "../../js/views/labels.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/** @param {HTMLElement} container @param {Question} question */
export function showModel(container, question) {
  const { items, variables } = question.model;
  /** @type {Map<string, number>} */
  const layers = new Map();
  for (const { kind, indices } of items) {
    if (kind in outputs.modules) layers.set(kind, (layers.get(kind) ?? 0) + indices.length);
  }
  const sizes = [
    ["total_params", "params"],
    ["active_params", "params"],
    ["weights_bytes", "B"],
    ["kv_bytes_per_token", "B"],
    ["state_bytes_per_sequence", "B"],
  ].filter(([name]) => question.number(outputs.size[name])).map(([name, unit]) => {
    const label = t(`size.${name}`);
    return [
      label,
      figureButton({ question, name, unit, label, node: outputs.size[name] }, {
        headline: name !== "weights_bytes",
      }),
    ];
  });
  fill(
    container,
    factTable([
      ...sizes,
      [t("facts.layers"), whole(variables.depth)],
      [
        t("facts.blocks"),
        [...layers].map(([kind, count]) => `${count}\u00a0×\u00a0${t(`kind.${kind}`)}`).join(", "),
      ],
    ]),
    el("ul", { class: "unconfirmed" }, unconfirmedNotes(question)),
  );
}
