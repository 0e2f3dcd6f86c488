// Bars and lists that break a time or a GPU's memory down into its parts.
import { outputs } from "../base/site.js";
import { offerData } from "../widgets/chart_export.js";
import { figureButton } from "../widgets/dialog.js";
import { el, fill } from "../base/dom.js";
import { percent, quantity } from "../base/format.js";
import { factTable } from "../widgets/table.js";
import { t } from "../base/text.js";
import { headline } from "./labels.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("../widgets/dialog.js").Figure & {colour: string, value: number}} Part
 */

/**
 * @param {Question} question
 * @param {import("../base/site.js").Nodes} nodes
 * @param {string} group the prefix of the parts' labels and colours
 * @param {string} unit
 * @returns {Part[]}
 */
export function partsOf(question, nodes, group, unit) {
  return Object.entries(nodes)
    .map(([name, node]) => {
      const [label, colour] = [t(`${group}.${name}`), `var(--${group.replace(".", "-")}-${name})`];
      return { question, name, node, unit, label, colour, value: question.number(node) };
    })
    .filter((part) => part.value > 0);
}

/** @param {Part[]} parts @param {number} full the value that fills the bar */
export function stackedBar(parts, full) {
  return el(
    "div",
    { class: "strip", "aria-hidden": "true" },
    parts.map(({ value, colour, label }) =>
      el("i", { style: `width: ${100 * value / full}%; --colour: ${colour}`, title: label })
    ),
  );
}

/** @param {Part[]} parts @param {number} full */
export function legendList(parts, full) {
  return el(
    "ul",
    { class: "keyed" },
    parts.map((part) =>
      el(
        "li",
        {},
        el("i", { class: "swatch area", style: `--colour: ${part.colour}` }),
        el("span", { class: "name" }, part.label),
        figureButton(part, { headline: part.unit === "B" }),
        el("span", { class: "share" }, percent(part.value / full)),
      )
    ),
  );
}

/** A bar for each part, and its share of a whole. @param {Part[]} parts @param {number} full */
export function barList(parts, full) {
  const longest = Math.max(...parts.map(({ value }) => value));
  return el(
    "ul",
    { class: "ranked" },
    parts.map((part) =>
      el(
        "li",
        { "data-part": part.name },
        el("span", { class: "name" }, part.label),
        stackedBar([part], longest),
        figureButton(part),
        el("span", { class: "share" }, percent(part.value / full)),
      )
    ),
  );
}

/** @param {HTMLElement} container @param {{label: string, value: number}[]} parts @param {number} full */
export function offerParts(container, parts, full) {
  offerData(container, () => ({
    columns: [t("chart_data.item"), t("chart_data.value"), t("column.share")],
    rows: parts.map(({ label, value }) => [label, value, full ? value / full : null]),
  }));
}

/** @param {HTMLElement} container @param {Question} question */
export function showClasses(container, question) {
  const step = question.number(outputs.headline.step_s);
  const parts = partsOf(question, outputs.classes, "class", "s").sort((a, b) => b.value - a.value);
  fill(
    container,
    barList(parts, step),
    factTable([["flops", "FLOP"], ["hbm_bytes", "B"], ["link_bytes", "B"]].map(([name, unit]) => [
      t(`figure.${name}`),
      figureButton(headline(question, name, unit), { headline: true }),
    ])),
  );
  offerParts(container, parts, step);
}

/**
 * A time of a benchmark, and what it is made of.
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {import("../base/site.js").Nodes} nodes
 * @param {number} sum the node of the whole
 */
export function showParts(container, question, nodes, sum) {
  const [parts, full] = [partsOf(question, nodes, "part", "s"), question.number(sum)];
  fill(container, stackedBar(parts, full), legendList(parts, full));
  offerParts(container, parts, full);
}

/**
 * The parts of a GPU's memory against its capacity.
 * @param {HTMLElement} container that will hold them
 * @param {Question} question
 * @param {import("../base/site.js").Nodes} memory
 */
export function memoryParts(container, question, { used_bytes, capacity_bytes, ...nodes }) {
  const [used, capacity] = [question.number(used_bytes), question.number(capacity_bytes)];
  const parts = partsOf(question, nodes, "memory", "B");
  const full = Math.max(used, capacity);
  const bar = stackedBar(parts, full);
  bar.append(el("b", { style: `left: ${100 * capacity / full}%`, title: quantity(capacity, "B") }));
  offerParts(container, [...parts, { label: t("chart_data.capacity"), value: capacity }], capacity);
  return [bar, legendList(parts, capacity)];
}
