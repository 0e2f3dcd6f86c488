// The text search over a table's rows.
import { parseNumber } from "../../js/base/format.js";
import { valueLabel } from "../../js/views/evidence/wording.js";

/** @typedef {import("../../js/views/evidence/files.js").Row} Row */

/**
 * The rows that hold every word. `column=value` must equal that column, as stored or as shown.
 * @param {Row[]} rows
 * @param {string[]} columns
 * @param {string} text
 */
export function matching(rows, columns, text) {
  const words = text.normalize("NFKC").toLowerCase().replace(/\s*=\s*/g, "=").match(/\S+/g) ?? [];
  /** @type {(row: Row, column: string) => string} */
  const cell = (row, column) => String(row[column] ?? "").toLowerCase();
  /** @type {(row: Row, column: string) => string} */
  const shown = (row, column) => valueLabel(column, row[column]).toLowerCase();
  return [...new Set(words)].reduce((kept, word) => {
    const [name, value] = word.split("=");
    return kept.filter((row) =>
      value !== undefined && columns.includes(name)
        ? [cell(row, name), shown(row, name)].includes(value) ||
          Number(row[name] ?? NaN) === parseNumber(value)
        : columns.some((c) => cell(row, c).includes(word) || shown(row, c).includes(word))
    );
  }, rows);
}
