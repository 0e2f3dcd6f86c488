// The diagnosis: its findings, expected against measured, and what it rests on.
import { el, fill, slot } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { withCalibration } from "../../js/widgets/calibration.js";
import { linkTo } from "../../js/widgets/links.js";
import { copy } from "../../js/widgets/shell.js";
import { textTable } from "../../js/widgets/text_table.js";

/**
 * @typedef {import("../../js/base/dom.js").Child} Child
 * @typedef {{code: string, title: string, evidence: string[], gain: number | null, figure: string, changes: Record<string, unknown>, command: string | null, link: string}} Finding
 * @typedef {{name: string, label: string, source: string, unit: string, measured: number, expected: number, low: number, high: number}} Comparison
 *
 * @typedef {object} Report As in rooflab/diagnosis/result.py.
 * @property {string} verdict
 * @property {string} summary
 * @property {Record<string, unknown>} setup
 * @property {string | null} model
 * @property {string | null} hw
 * @property {Finding[]} findings
 * @property {string | null} command
 * @property {Comparison[]} comparisons
 * @property {import("./settings.js").Ask[]} asks
 * @property {object | null} corrections
 * @property {string[]} understood
 * @property {string[]} assumed
 * @property {string[]} unknown
 */

/** Text between backticks is code. @param {string} sentence */
function marked(sentence) {
  return sentence.split(/`([^`]+)`/).map((part, i) => i % 2 ? el("code", {}, part) : part);
}

/** @param {string | null} command @param {Child} [link] */
function commandBlock(command, link) {
  /** @type {HTMLElement} */
  const button = el(
    "button",
    { type: "button", onclick: () => copy(button, command ?? "") },
    t("profile_diagnose.copy"),
  );
  return el(
    "div",
    { class: "launch" },
    command && el("pre", { tabindex: 0 }, el("code", {}, command.trimEnd())),
    el("div", { class: "actions" }, command && button, link),
  );
}

/** With no command to change, the settings are named. @param {Finding["changes"]} changes */
function changesInWords(changes) {
  return Object.entries(changes)
    .map(([name, value]) => `${name}=${inWords(value) || t("profile_diagnose.usual")}`).join(", ");
}

/** The figures that corrections change. */
const CORRECTED = ["tpot_s", "ttft_s", "step_s"];

/** @param {Finding} finding @param {number} index @param {boolean} isCalibrated */
function findingCard(
  { code, title, evidence, gain, figure, changes, command, link },
  index,
  isCalibrated,
) {
  const share = { style: /** @type {const} */ ("percent") };
  const worth = gain === null
    ? el("span", { class: "gain stops" }, t(`diagnosis.gain.${figure}`))
    : el(
      "span",
      { class: isCalibrated ? "gain calibrated" : "gain" },
      t(`diagnosis.gain.${figure}`, { gain: gain.toLocaleString("en", share) }),
    );
  return el(
    "li",
    { class: "card", "data-finding": code },
    el("span", { class: "rank", "aria-hidden": "true" }, String(index + 1)),
    el("div", { class: "heading" }, el("h2", {}, title), worth),
    el("p", {}, marked(evidence.join(" "))),
    !command && Object.keys(changes).length > 0 &&
      el("p", {}, t("profile_diagnose.change"), " ", el("code", {}, changesInWords(changes))),
    commandBlock(command, link && linkTo(withCalibration(link), {}, t("profile_diagnose.explain"))),
  );
}

/** @param {Comparison} row @param {boolean} isCalibrated */
function comparisonCells(
  { name, label, source, unit, measured, expected, low, high },
  isCalibrated,
) {
  const shown = (/** @type {number} */ value) =>
    unit === "B" ? `${(value / 2 ** 30).toFixed(2)} GiB` : quantity(value, unit);
  const place = measured > high ? "above" : measured < low ? "below" : "within";
  return [
    el("span", {}, label, el("small", { class: "block quiet" }, source)),
    shown(measured),
    el(
      "span",
      { class: isCalibrated && CORRECTED.includes(name) && "calibrated" },
      shown(expected),
    ),
    `${shown(low)} – ${shown(high)}`,
    el("span", { class: place }, t(`diagnosis.${place}`)),
  ];
}

/** @param {string} title @param {string} name @param {...(Child | Child[])} content */
function card(title, name, ...content) {
  return el("section", { class: "card", "data-part": name }, el("h2", {}, title), ...content);
}

/** @param {Comparison[]} comparisons @param {boolean} isCalibrated */
function comparisonCard(comparisons, isCalibrated) {
  const title = t("profile_diagnose.comparisons");
  const columns = ["measured", "expected", "range"].map((name) => t(`diagnosis.column.${name}`));
  const table = {
    titles: ["", ...columns, ""],
    rows: comparisons.map((row) => comparisonCells(row, isCalibrated)),
    left: 1,
  };
  return card(title, "comparisons", textTable(table, title));
}

/** @param {unknown} value @returns {string} */
function inWords(value) {
  if (value === null) return "";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  return Object.entries(value).map(([name, each]) => `${name}=${inWords(each)}`).join(", ");
}

/** Under the names that the JSON has. @param {Report["setup"]} setup */
function setupList(setup) {
  const stated = Object.entries(setup).filter(([, value]) => inWords(value));
  const entries = stated.map(([name, value]) =>
    el(
      "div",
      {},
      el("dt", {}, el("code", {}, name)),
      el("dd", { "data-setup": name }, el("code", {}, inWords(value))),
    )
  );
  return stated.length > 0 && el("dl", {}, entries);
}

/** @param {HTMLElement} page @param {Report | undefined} report */
export function showReport(page, report) {
  fill(slot(page, "answer"), report && marked(report.summary));
  slot(page, "answer").dataset.verdict = report?.verdict ?? "";
  fill(
    slot(page, "findings"),
    report?.findings.map((each, i) => findingCard(each, i, !!report.corrections)),
  );
  if (!report) return fill(slot(page, "details"));
  const { command, findings, comparisons } = report;
  const parts = /** @type {const} */ (["understood", "assumed", "unknown"]).map((part) => {
    const setup = part === "understood" && setupList(report.setup);
    const sentences = report[part].map((each) => el("li", {}, marked(each)));
    return (sentences.length > 0 || setup) &&
      card(t(`diagnosis.part.${part}`), part, el("ul", { class: "remarks" }, sentences), setup);
  });
  fill(
    slot(page, "details"),
    command && !findings.some((each) => each.command === command) &&
      card(t("profile_diagnose.all_changes"), "changes", commandBlock(command)),
    comparisons.length > 0 && comparisonCard(comparisons, !!report.corrections),
    parts,
  );
}
