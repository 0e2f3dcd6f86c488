// Held-out estimates against measurements: the chart, the worst cases and the cookbook's runs.
import { rowsOf } from "../../js/views/evidence/files.js";
import {
  BAND,
  errorCell,
  layoutText,
  loadText,
  measuredText,
  setupText,
  shapeLines,
  signedGib,
  signedText,
  sourceLink,
} from "../../js/views/evidence/wording.js";
import { logAxis, thinned, timeAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { el } from "../../js/base/dom.js";
import { brief } from "../../js/base/format.js";
import { sortableTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/views/evidence/files.js").Row} Row
 * @typedef {import("../../js/views/evidence/files.js").Table} Table
 * @typedef {import("../../js/widgets/table.js").Column<Row>} Column
 */

const COOKBOOK_ROWS_AT_FIRST = 12;

/** @param {HTMLElement} container @param {Table} table @param {string} figure */
export function showAgreement(container, table, figure) {
  draw(container, "agreement", ({ width }) => {
    const scored = table.figures[figure];
    const [measured, estimate] = [scored.measured, `${figure}_estimate`];
    const unit = scored.seconds ?? 1;
    /** @param {Row[]} rows */
    const points = (rows) => ({
      legend: true,
      x: rows.map((row) => Number(row[measured]) * unit),
      y: rows.map((row) => Number(row[estimate]) * unit),
      hovertext: rows.map((row) =>
        hover(
          setupText(row),
          ...shapeLines(row, table.published),
          `${measuredText(row[measured], scored)} → ${measuredText(row[estimate], scored)} (${
            (scored.gib ? signedGib : signedText)(Number(row[`${figure}_error`]))
          })`,
        )
      ),
    });
    const rows = rowsOf(table);
    /** A logarithmic axis cannot show a cache of size 0 or less. @param {Row} row */
    const isDrawn = (row) => Number(row[measured]) > 0 && Number(row[estimate]) > 0;
    const all = points(rows.filter(isDrawn));
    const values = all.x.length ? [...all.x, ...all.y] : [unit];
    const axis = scored.seconds
      ? timeAxis(values)
      : logAxis(Math.min(...values) / 1.25, Math.max(...values) * 1.25, (value) => brief(value));
    const [low, high] = axis.range.map((power) => 10 ** power);
    const band = {
      x: [low, high, high, low],
      y: [low * (1 - BAND), high * (1 - BAND), high * (1 + BAND), low * (1 + BAND)],
    };
    return {
      traces: [
        { uid: "band", legend: true, ...band },
        { uid: "rows", ...all },
        { uid: "edges", ...band },
        { uid: "diagonal", legend: true, x: [low, high], y: [low, high] },
        { uid: "worst", ...points(scored.worst.map((index) => rows[index]).filter(isDrawn)) },
      ],
      layout: { xaxis: thinned(axis, width), yaxis: axis },
    };
  });
}

/**
 * A figure's measurement, estimate and error.
 * @param {Table} table
 * @param {string} figure
 * @returns {Column[]}
 */
function comparison(table, figure) {
  const scored = table.figures[figure];
  const name = t(`scored.${figure.replace("model_out_", "")}`);
  /** @type {(title: string, column: string) => Column} */
  const time = (title, column) => ({
    title,
    value: (row) => Number(row[column]),
    cell: (row) => measuredText(row[column], scored),
  });
  return [
    time(t("evidence.measured_figure", { name }), scored.measured),
    time(t("evidence.estimate_short"), `${figure}_estimate`),
    {
      title: t("evidence.error"),
      value: (row) => Math.abs(Number(row[`${figure}_error`])),
      cell: (row) => errorCell(row, figure, scored),
    },
  ];
}

/** @returns {Column} */
function sourceColumn() {
  const title = t("evidence.source");
  return { title, text: true, value: (row) => String(row.source), cell: sourceLink };
}

/** @param {HTMLElement} container @param {Table} table @param {string} figure */
export function showWorst(container, table, figure) {
  sortableTable(container, [
    { title: t("evidence.setup"), text: true, value: setupText },
    ...comparison(table, figure),
    {
      title: t("evidence.setting"),
      text: true,
      value: (row) => shapeLines(row, table.published).join(" · "),
    },
    sourceColumn(),
  ], table.figures[figure].worst.map((index) => rowsOf(table)[index]));
}

/** @param {HTMLElement} container @param {Table} table */
export function showCookbook(container, table) {
  /** @param {Row} row */
  const setting = (row) => `${layoutText(row)} · ${loadText(row)}`;
  sortableTable(
    container,
    [
      { title: t("evidence.setup"), text: true, value: setupText },
      {
        title: t("evidence.setting"),
        text: true,
        value: setting,
        cell: (row) => [
          setting(row),
          Boolean(row.spec_tokens) && el("span", { class: "badge" }, t("evidence.speculative")),
        ],
      },
      ...Object.keys(table.figures).flatMap((figure) => comparison(table, figure)),
      sourceColumn(),
    ],
    rowsOf(table),
    { limit: COOKBOOK_ROWS_AT_FIRST },
  );
}
