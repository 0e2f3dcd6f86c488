// A table of many rows, which sorts all of them and shows a page at a time.
import { el, fill } from "../base/dom.js";
import { whole } from "../base/format.js";
import { t } from "../base/text.js";
import { sortHeading } from "./table.js";

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [name] what an order calls it, if not its title
 * @property {(row: Row) => number | string | null} value what it sorts by; null goes last
 * @property {(row: Row) => import("../base/dom.js").Child} cell
 * @property {boolean} [text] aligned as text, and first sorted upwards
 */

const PAGE_ROWS = 25;
const { compare } = new Intl.Collator("en", { numeric: true });

/** @type {WeakMap<HTMLElement, string>} */
const orders = new WeakMap();

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>["value"]} value
 * @param {boolean} down
 */
function sorted(rows, value, down) {
  return rows.toSorted((a, b) => {
    const [x, y] = [value(a), value(b)];
    if (x === null || y === null) return Number(x === null) - Number(y === null);
    return (down ? -1 : 1) * (typeof x === "string" ? compare(x, String(y)) : x - Number(y));
  });
}

/**
 * An order is a column's name, after "-" if it runs downwards. It applies while that column exists.
 * @template Row
 * @param {HTMLElement} container
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {{order: string, onSort: (order: string) => void}} [sorting] if the caller keeps the order
 */
export function pagedTable(container, columns, rows, sorting) {
  const { order, onSort } = sorting ?? {
    order: orders.get(container) ?? "",
    onSort(next) {
      orders.set(container, next);
      pagedTable(container, columns, rows);
    },
  };
  const down = order.startsWith("-");
  const key = columns.find(({ title, name = title }) => name === order.replace(/^-/, ""));
  const ordered = key ? sorted(rows, key.value, down) : rows;

  /** @param {Column<Row>} column @param {number} index */
  const heading = (column, index) => {
    const { title, name = title, text } = column;
    const onclick = () => onSort((column === key ? down : text) ? name : `-${name}`);
    return sortHeading(
      column,
      index,
      column === key && (down ? "descending" : "ascending"),
      onclick,
    );
  };

  /** @param {number} first */
  const show = (first) => {
    const shown = ordered.slice(first, first + PAGE_ROWS);
    /** @type {(name: string, to: number) => HTMLElement} */
    const turn = (name, to) =>
      el("button", {
        type: "button",
        "data-key": name,
        disabled: to < 0 || to >= rows.length,
        onclick: () => show(to),
      }, t(`evidence.${name}`));
    const range = t("evidence.range", {
      first: whole(first + 1),
      last: whole(first + shown.length),
      count: whole(rows.length),
    });
    const body = shown.map((row) =>
      el("tr", {}, columns.map(({ cell, text }) => el("td", { class: text && "text" }, cell(row))))
    );
    const scrolled = container.querySelector(".scroll")?.scrollLeft ?? 0;
    const scroller = el(
      "div",
      { class: "scroll" },
      el("table", {}, el("thead", {}, el("tr", {}, columns.map(heading))), el("tbody", {}, body)),
    );
    fill(
      container,
      el(
        "div",
        { class: "pager" },
        el("span", { class: "note" }, rows.length ? range : t("evidence.nothing")),
        turn("previous", first - PAGE_ROWS),
        turn("next", first + PAGE_ROWS),
      ),
      scroller,
    );
    scroller.scrollLeft = scrolled;
  };
  show(0);
}
