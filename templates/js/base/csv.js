// Save rows as CSV. Text stays text: a spreadsheet runs none of it as a formula.
import { el } from "./dom.js";
import { download } from "./download.js";

/** @typedef {{length: number, slice: (from: number, to: number) => unknown[][]}} Rows an array, or what makes a part of one */

const AT_A_TIME = 50_000;

/** @param {unknown} value */
export function csvField(value) {
  if (typeof value !== "string") return String(value ?? "");
  return `"${value.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;
}

/** @param {string} name of the file, without `.csv` @param {string[]} columns @param {Rows} rows */
export function saveCsv(name, columns, rows) {
  const head = columns.map((column) => /^\w+$/.test(column) ? column : csvField(column));
  // The mark makes Excel read UTF-8.
  const parts = [`\ufeff${head.join()}\r\n`];
  for (let from = 0; from < rows.length; from += AT_A_TIME) {
    const some = rows.slice(from, from + AT_A_TIME);
    parts.push(some.map((row) => `${row.map(csvField).join()}\r\n`).join(""));
  }
  download(`${name}.csv`, new Blob(parts, { type: "text/csv" }));
}

/**
 * @param {string} label
 * @param {string} name of the file, without `.csv`
 * @param {string[]} columns
 * @param {Record<string, unknown>[]} rows
 */
export function csvButton(label, name, columns, rows) {
  const onclick = () => saveCsv(name, columns, rows.map((row) => columns.map((key) => row[key])));
  return el("button", { type: "button", class: "more", "data-key": `csv-${name}`, onclick }, label);
}
