// A table that sorts by any column, and keeps its order from one answer to the next.
import { el, fill } from "../base/dom.js";
import { t } from "../base/text.js";

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => number | string} value what it sorts by
 * @property {(row: Row) => import("../base/dom.js").Child | import("../base/dom.js").Child[]} [cell]
 * @property {boolean} [text] aligned as text, and first sorted upwards
 */

/** @type {WeakMap<HTMLElement, {column: number, down: boolean, all: boolean, left: number}>} */
const views = new WeakMap();

/**
 * A column's heading, as a button that sorts by it.
 * @param {{title: string, text?: boolean}} column
 * @param {number} index
 * @param {"ascending" | "descending" | false} sort how the table is now sorted by this column
 * @param {() => void} onclick
 */
export function sortHeading({ title, text }, index, sort, onclick) {
  const hint = t("action.sort", { name: title });
  return el(
    "th",
    { scope: "col", class: text && "text", "aria-sort": sort },
    el("button", { type: "button", "data-key": `sort-${index}`, title: hint, onclick }, title),
  );
}

/**
 * @template Row
 * @param {HTMLElement} container
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {{sortBy?: number, limit?: number}} [options] `sortBy` -1 keeps the rows in the order given
 */
export function sortableTable(container, columns, rows, { sortBy = -1, limit = Infinity } = {}) {
  const view = views.get(container) ??
    { column: sortBy, down: !columns[sortBy]?.text, all: false, left: 0 };
  views.set(container, view);
  /** @param {Partial<typeof view>} changes */
  const change = (changes) => {
    Object.assign(view, changes);
    sortableTable(container, columns, rows, { limit });
  };

  const key = columns[view.column]?.value;
  const sorted = !key ? rows : rows.toSorted((a, b) => {
    const [x, y] = view.down ? [key(b), key(a)] : [key(a), key(b)];
    return typeof x === "string"
      ? x.localeCompare(String(y), undefined, { numeric: true })
      : x - Number(y);
  });
  const head = columns.map((column, i) => {
    const active = i === view.column;
    const onclick = () => change({ column: i, down: active ? !view.down : !column.text });
    return sortHeading(column, i, active && (view.down ? "descending" : "ascending"), onclick);
  });
  const body = (view.all ? sorted : sorted.slice(0, limit)).map((row) =>
    el(
      "tr",
      {},
      columns.map(({ value, cell, text }) =>
        el("td", { class: text && "text" }, cell ? cell(row) : String(value(row)))
      ),
    )
  );
  // The position is recorded on scrolling, since reading it here would force a layout mid-update.
  /** @type {HTMLElement} */
  const scroller = el(
    "div",
    { class: "scroll", onscroll: () => view.left = scroller.scrollLeft },
    el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)),
  );
  fill(
    container,
    scroller,
    rows.length > limit && el(
      "button",
      {
        type: "button",
        class: "more",
        "data-key": "more",
        onclick: () => change({ all: !view.all }),
      },
      view.all ? t("action.show_fewer") : t("action.show_all", { count: rows.length }),
    ),
  );
  if (view.left) scroller.scrollLeft = view.left;
}

/**
 * Labels and their values.
 * @param {import("../base/dom.js").Child[][]} rows each a label, then its cells
 * @param {string[]} [header]
 */
export function factTable(rows, header = []) {
  return el(
    "table",
    { class: "facts" },
    header.length > 0 &&
      el(
        "thead",
        {},
        el("tr", {}, header.map((title) => title ? el("th", { scope: "col" }, title) : el("td"))),
      ),
    el(
      "tbody",
      {},
      rows.map(([label, ...cells]) =>
        el("tr", {}, el("th", { scope: "row" }, label), cells.map((cell) => el("td", {}, cell)))
      ),
    ),
  );
}
