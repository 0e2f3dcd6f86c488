// Result records as tables, with the evidence label of every value.
import { el, fill } from "../base/dom.js";
import { whole } from "../base/format.js";
import { firstOf, t } from "../base/text.js";

/**
 * @typedef {{name: string, value: number, shown: string, unit: string, evidence: string}} Metric
 * @typedef {object} Result
 * @property {string} record_id
 * @property {string} title
 * @property {string} hypothesis
 * @property {string} conclusion
 * @property {string[]} limitations
 * @property {Metric[]} metrics
 */

/** @param {Metric} metric */
function row({ name, value, shown, unit, evidence }) {
  return el(
    "tr",
    {},
    el(
      "th",
      { scope: "row" },
      el("code", {}, name.split(/(?<=_)/).flatMap((part) => [part, el("wbr", {})])),
    ),
    el(
      "td",
      { "data-metric": name, "data-value": value },
      /^\d+$/.test(shown) ? whole(value) : shown,
    ),
    el("td", { class: "text" }, firstOf(`batching.unit.${unit.replaceAll(" ", "_")}`) ?? unit),
    el("td", { class: "text quiet" }, t(`batching.evidence.${evidence}`)),
  );
}

/** @param {Result} record */
function card(record) {
  const head = ["name", "value", "unit", "evidence"].map((name) =>
    el("th", { scope: "col", class: name !== "value" && "text" }, t(`batching.column.${name}`))
  );
  /** @param {string} label @param {string} text */
  const entry = (label, text) => [el("dt", {}, label), el("dd", {}, text)];
  return el(
    "section",
    { class: "card record", "data-record": record.record_id },
    el("h3", {}, record.title, " ", el("code", { class: "quiet" }, record.record_id)),
    el(
      "dl",
      {},
      entry(t("batching.hypothesis"), record.hypothesis),
      entry(t("batching.conclusion"), record.conclusion),
      entry(t("batching.limitations"), record.limitations.join(" ")),
    ),
    el(
      "div",
      { class: "scroll", tabindex: 0, role: "group", "aria-label": record.title },
      el(
        "table",
        {},
        el("thead", {}, el("tr", {}, head)),
        el("tbody", {}, record.metrics.map(row)),
      ),
    ),
  );
}

/** @param {HTMLElement} container @param {Result[]} records */
export function showRecords(container, records) {
  fill(container, records.map(card));
}
