// A team's own measurements, which `rooflab build --measurements` put on the site.
import { fittedButton } from "../../js/widgets/calibration.js";
import { rowsOf } from "../../js/views/evidence/files.js";
import {
  BAND,
  BLANK,
  errorText,
  gibText,
  signedText,
  valueLabel,
} from "../../js/views/evidence/wording.js";
import { data, load } from "../../js/base/site.js";
import { logAxis, thinned } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { csvButton } from "../../js/base/csv.js";
import { el, fill } from "../../js/base/dom.js";
import { brief, precise, quantity, whole } from "../../js/base/format.js";
import { firstOf, t } from "../../js/base/text.js";
import { pagedTable } from "../../js/widgets/paged.js";
import { matching } from "./search.js";

/**
 * @typedef {import("../../js/views/evidence/files.js").Row} Row
 * @typedef {import("../../js/widgets/paged.js").Column<Row>} Column
 * @typedef {import("../../js/views/evidence/files.js").Sheet & {name: string, unit: string, seconds: number | null, score: import("../../js/views/evidence/files.js").Score}} Table
 */

const FIGURES = ["measured", "modeled", "error", "measured_ttft", "modeled_ttft"];
const MAIN_CONDITIONS = [
  "model",
  "collective",
  "gpu",
  "engine",
  "gpus",
  "tp",
  "bytes",
  "isl",
  "osl",
  "concurrency",
  "request_rate",
];

/** @param {Table} table @param {Row[string]} value */
function figureText({ seconds, unit }, value) {
  if (typeof value !== "number") return BLANK;
  if (unit === "kv_gib") return gibText(value);
  return seconds ? quantity(value * seconds, "s") : whole(value);
}

/** @param {string} name @param {Row[string]} value */
function conditionText(name, value) {
  if (typeof value !== "number") return valueLabel(name, value);
  return Number.isInteger(value) ? whole(value) : precise(value);
}

/** @param {Table} table @param {string} name */
function figureTitle(table, name) {
  return t(`team_runs.column.${name}`, { name: t(`team_runs.figure.${table.unit}`) });
}

/** The model's error, marked if it is large. @param {Row} row */
function errorCell(row) {
  const error = Number(row.error);
  return el("span", { class: Math.abs(error) > BAND && "off" }, signedText(error));
}

/** @param {Row} row */
function sourceCell({ source, url }) {
  const name = String(source ?? "");
  const badge = el("span", { class: "badge team" }, t("runs.measured"));
  return el("span", {}, badge, " ", url ? el("a", { href: url, rel: "noreferrer" }, name) : name);
}

/** What was run, its figures, its source, then the other conditions. @param {Table} table @returns {Column[]} */
function columnsOf(table) {
  /** @type {(name: string) => Column} */
  const condition = (name) => ({
    title: name,
    text: "labels" in table.columns[name],
    value: (row) => row[name],
    cell: (row) => conditionText(name, row[name]),
  });
  /** @type {(name: string) => Column} */
  const figure = (name) => ({
    title: figureTitle(table, name),
    value: (row) => row[name],
    cell: name === "error" ? errorCell : (row) => figureText(table, row[name]),
  });
  const conditions = table.published.filter((name) => !["source", "url"].includes(name));
  const isKernel = table.unit === "time_us" && !conditions.includes("collective");
  const first = isKernel ? conditions : MAIN_CONDITIONS.filter((name) => conditions.includes(name));
  return [
    ...first.map(condition),
    ...FIGURES.filter((name) => name in table.columns).map(figure),
    { title: t("evidence.source"), text: true, value: (row) => row.source ?? "", cell: sourceCell },
    ...conditions.filter((name) => !first.includes(name)).map(condition),
  ];
}

/** @param {HTMLElement} chart @param {Table} table @param {Row[]} rows */
function drawAgreement(chart, table, rows) {
  const scale = table.seconds ?? 1;
  /** @type {(of: Row[], name: string) => number[]} */
  const values = (of, name) => of.map((row) => Number(row[name]) * scale);
  const all = ["measured", "modeled"].flatMap((name) => values(rowsOf(table), name));
  const low = all.reduce((a, b) => Math.min(a, b)) / 1.5;
  const high = all.reduce((a, b) => Math.max(a, b)) * 1.5;
  const axis = logAxis(low, high, (value) => brief(value, table.seconds ? "s" : ""));
  const named = table.published.filter((name) => name !== "url").slice(0, 8);
  /** @param {Row} row */
  const lines = (row) => [
    ...["measured", "modeled"].map((name) =>
      `${figureTitle(table, name)} ${figureText(table, row[name])}`
    ),
    ...named.map((name) => `${name} ${conditionText(name, row[name])}`),
  ];
  draw(chart, "agreement", ({ width }) => ({
    traces: [
      { uid: "diagonal", legend: true, x: [low, high], y: [low, high] },
      {
        uid: "rows",
        legend: true,
        name: t("runs.team_point"),
        marker: { color: "var(--good)", size: 8, symbol: "diamond" },
        x: values(rows, "measured"),
        y: values(rows, "modeled"),
        hovertext: rows.map((row) => hover(...lines(row))),
      },
    ],
    layout: {
      xaxis: { ...thinned(axis, width), title: { text: t("team_runs.measured_axis") } },
      yaxis: { ...axis, title: { text: t("team_runs.modeled_axis") } },
    },
  }));
}

/** @param {Table} table */
function card(table) {
  const title = t("team_runs.title", {
    table: firstOf(`dataset.${table.name}`, `team_runs.${table.name}`),
  });
  const plot = el("div", { class: "plot", role: "img", "aria-label": title });
  const chart = el("div", { class: "chart" }, plot, el("ul", { class: "legend" }));
  const [listing, columns, rows] = [el("div"), columnsOf(table), rowsOf(table)];
  /** @param {string} text */
  const show = (text) => {
    const found = matching(rows, table.published, text);
    pagedTable(listing, columns, found);
    drawAgreement(chart, table, found);
  };
  const search = el("input", {
    type: "text",
    "aria-label": t("appendix_data.find"),
    placeholder: t("appendix_data.find"),
    oninput: () => show(search.value),
  });
  show("");
  const saved = rows.map((row) => ({ ...row, unit: table.unit, evidence: "measured" }));
  const names = [...Object.keys(table.columns), "unit", "evidence"];
  const note = t("team_runs.note", {
    count: whole(rows.length),
    error: errorText(table.score.mape),
  });
  return el(
    "section",
    { class: "card wide team-runs", "data-team-table": table.name },
    el("h2", {}, `${title} `, el("span", { class: "badge team" }, t("runs.measured"))),
    el("p", { class: "note" }, note),
    el(
      "div",
      { class: "beside" },
      el(
        "div",
        {},
        listing,
        el(
          "div",
          { class: "actions" },
          search,
          csvButton(t("team_runs.save"), table.name, names, saved),
          ["serving", "serving_disaggregated"].includes(table.name) &&
            fittedButton(data.teamCalibration),
        ),
      ),
      chart,
    ),
  );
}

/** Fills the container once, and only on a site that has a team's runs. @param {HTMLElement} container */
export async function showTeamRuns(container) {
  if (!data.teamPoints || !container.hidden) return;
  container.hidden = false;
  const tables = /** @type {Table[] | null} */ (await load("evidence/team_runs").catch(() => null));
  fill(container, tables ? tables.map(card) : el("p", {}, t("evidence.failed")));
}
