// What a chart's button opens: its data as a table, to save as CSV, and its image.
import { titleOf } from "../chart_export.js";
import { saveCsv } from "../../base/csv.js";
import { showDialog } from "../dialog.js";
import { el } from "../../base/dom.js";
import { download } from "../../base/download.js";
import { precise } from "../../base/format.js";
import { sortableTable } from "../table.js";
import { t } from "../../base/text.js";
import { cardImage } from "./card.js";
import { captioned, SIZE } from "./figure.js";
import { chartTable } from "./points.js";
import { settingsOf } from "./settings.js";

/**
 * @typedef {import("../charts.js").Filled} Filled
 * @typedef {import("../chart_export.js").Table} Table
 */

const ROWS_SHOWN = 1000;

/** @param {string[]} columns @param {unknown[][]} rows */
function tableOf(columns, rows) {
  const holder = el("div", { class: "chart-data" });
  const described = columns.map((title, i) => {
    const text = rows.some((row) => typeof row[i] === "string");
    return {
      title,
      text,
      value: (/** @type {unknown[]} */ row) => text ? String(row[i] ?? "") : Number(row[i]),
      cell: (/** @type {unknown[]} */ row) =>
        typeof row[i] === "number" ? precise(row[i]) : String(row[i] ?? ""),
    };
  });
  sortableTable(holder, described, rows, { limit: 50 });
  return holder;
}

/**
 * @param {HTMLElement} container
 * @param {string} title
 * @param {Table} table
 * @param {() => Promise<Blob | string>} image
 */
function open({ dataset }, title, { columns, rows, note }, image) {
  const name = `rooflab-${dataset.slot ?? dataset.chart ?? "chart"}`;
  const message = el("p", { class: "note", role: "status" }, note ?? t("chart_data.units"));
  const saves = {
    csv: () => saveCsv(name, columns, rows),
    image: () =>
      image().then(
        (png) => download(`${name}.png`, png),
        () => message.textContent = t("chart_data.failed"),
      ),
  };
  const buttons = Object.entries(saves).map(([what, onclick]) =>
    el("button", { type: "button", "data-save": what, onclick }, t(`chart_data.save_${what}`))
  );
  showDialog(
    title,
    el("div", { class: "actions" }, buttons),
    message,
    tableOf(columns, rows.slice(0, ROWS_SHOWN)),
    rows.length > ROWS_SHOWN &&
      el("p", { class: "note" }, t("chart_data.more", { count: precise(rows.length) })),
  );
  buttons[0].focus();
}

/**
 * @param {HTMLElement} container
 * @param {string} title
 * @param {(size: typeof SIZE) => Promise<Filled>} fill
 * @param {(figure: Filled) => Promise<string>} image
 */
export async function openFigure(container, title, fill, image) {
  const figure = await fill(SIZE);
  const settings = settingsOf(container);
  open(container, title, chartTable(figure), () => image(captioned(figure, title, settings)));
}

/** @param {HTMLElement} card @param {import("../chart_export.js").Picture} picture */
export function openPicture(card, { container, table, refit }) {
  const image = () => cardImage(card, settingsOf(container), refit);
  open(container, titleOf(card), table(), image);
}
