// Scroll through any number of lines while drawing only those in view.
import { el, fill } from "../../js/base/dom.js";
import { textWidth } from "../../js/widgets/labels.js";

/** Browsers cap an element's height, so beyond this a pixel of scrolling covers more. */
const MAX_HEIGHT = 8e6;
const TABLE_LINE = 26;
const TABLE_LINES = 14;

/**
 * @typedef {{left: number, top: number, width: number, height: number}} Viewport the part in view
 * @typedef {{title: string, width: number, text?: boolean}} Heading `width` is in pixels
 */

export class Scroller {
  #height = 0;

  /**
   * @param {string} label
   * @param {HTMLElement} content stays in view, and is redrawn by `paint`
   * @param {(viewport: Viewport) => void} paint
   */
  constructor(label, content, paint) {
    this.paint = () => this.element.clientWidth && paint(this.viewport);
    this.sheet = el("div", {}, content);
    /** @type {HTMLElement} */
    this.element = el(
      "div",
      { class: "route-scroller", tabindex: 0, role: "region", "aria-label": label },
      this.sheet,
    );
    this.element.addEventListener("scroll", this.paint, { passive: true });
    new ResizeObserver(this.paint).observe(this.element);
  }

  get #scale() {
    const { clientHeight } = this.element;
    return this.#height > MAX_HEIGHT
      ? (this.#height - clientHeight) / (MAX_HEIGHT - clientHeight)
      : 1;
  }

  /** @returns {Viewport} */
  get viewport() {
    const { scrollLeft: left, scrollTop, clientWidth: width, clientHeight: height } = this.element;
    return { left, top: Math.max(0, Math.round(scrollTop * this.#scale)), width, height };
  }

  /** The size of all there is to show. @param {number} width @param {number} height */
  resize(width, height) {
    this.#height = height;
    this.sheet.style.minWidth = `${width}px`;
    this.sheet.style.height = `${Math.min(height, MAX_HEIGHT)}px`;
    this.paint();
  }

  /** @param {number} left @param {number} top */
  scrollTo(left, top) {
    this.element.scrollTo(left, top / this.#scale);
  }
}

/**
 * A table whose few rows are rewritten as it scrolls.
 * @param {HTMLElement} container
 * @param {string} label
 * @param {Heading[]} headings
 * @param {number} count of rows
 * @param {(index: number, row: HTMLElement) => string[]} cells may also style the row
 */
export function longTable(container, label, headings, count, cells) {
  const shown = Math.min(count, TABLE_LINES);
  const lines = Array.from(
    { length: shown },
    () => el("tr", {}, headings.map(({ text }) => el("td", { class: text && "text" }, " "))),
  );
  const widths = headings.map(({ title, width }) => Math.max(width, textWidth(title) + 12));
  const head = headings.map(({ title, text }, i) =>
    el("th", { scope: "col", class: text && "text", style: `width: ${widths[i]}px` }, title)
  );
  const table = el(
    "table",
    { "aria-rowcount": count + 1, style: `--line: ${TABLE_LINE}px` },
    el("thead", {}, el("tr", { "aria-rowindex": 1 }, head)),
    el("tbody", {}, lines),
  );
  const scroller = new Scroller(label, table, ({ top }) => {
    const first = Math.min(Math.round(top / TABLE_LINE), count - shown);
    lines.forEach((line, i) => {
      line.setAttribute("aria-rowindex", String(first + i + 2));
      cells(first + i, line).forEach((text, j) => {
        const node = line.children[j].childNodes[0];
        if (node.nodeValue !== text) node.nodeValue = text;
      });
    });
  });
  scroller.element.style.setProperty("--shown", `${(shown + 1) * TABLE_LINE}px`);
  scroller.element.classList.add("table");
  fill(container, scroller.element);
  scroller.resize(widths.reduce((sum, width) => sum + width, 0), (count + 1) * TABLE_LINE);
}
