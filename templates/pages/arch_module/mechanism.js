// Lay out and draw the diagram that a kind declares in rooflab/physics/blocks/.
import { offerData } from "../../js/widgets/chart_export.js";
import { fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { svg } from "../../js/base/svg.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("./module.js").Module} Module
 *
 * @typedef {object} Box
 * @property {string} name
 * @property {number[]} columns
 * @property {string} look
 * @property {string[][]} sources of each list, the first that is present
 * @property {string} form
 * @property {import("../../js/base/site.js").Nodes} values
 * @property {number} when
 * @property {number[]} cells
 *
 * @typedef {Box & {left: number, right: number, top: number, bottom: number}} Placed
 */

const WIDTH = 340;
const GUTTER = 8;
const GAP = 17;
const LINE = 14;
const PADDING = 5;
const STRIP = 9;
/** With more cells than fit at this pitch, a strip is a plain bar. */
const MIN_PITCH = 2.2;

/** An input or output has its size beside its name. @param {Box} box */
function heightOf({ look, form, cells }) {
  const lines = look === "tensor" || form === "none" ? 1 : 2;
  return 2 * PADDING + lines * LINE + (cells.length ? STRIP : 0);
}

/** Gives each box its position. A column is kept only if some box spans just that one. @param {Box[][]} rows @returns {Placed[]} */
function place(rows) {
  const singleColumn = rows.flat().filter(({ columns }) => columns.length === 1);
  const kept = [...new Set(singleColumn.map(({ columns }) => columns[0]))].sort();
  const pitch = (WIDTH + GUTTER) / kept.length;
  let bottom = -GAP;
  return rows.flatMap((row) => {
    const top = bottom + GAP;
    bottom = top + Math.max(...row.map(heightOf));
    return row.map((box) => {
      const spanned = kept.flatMap((column, i) => (box.columns.includes(column) ? [i] : []));
      const [left, right] = [Math.min(...spanned) * pitch, (Math.max(...spanned) + 1) * pitch];
      return { ...box, left, right: right - GUTTER, top, bottom };
    });
  });
}

/** An arrow that runs straight down through the columns that two boxes share. @param {Placed} from @param {Placed} to */
function wire(from, to) {
  const x = (Math.max(from.left, to.left) + Math.min(from.right, to.right)) / 2;
  return [
    svg("path", { class: "wire", d: `M${x} ${from.bottom}V${to.top - 5}` }),
    svg("path", { class: "tip", d: `M${x} ${to.top - 0.5}l-3.2 -6h6.4z` }),
  ];
}

/** @param {Placed} box @param {number[]} counts */
function strip({ left, right, bottom }, [lit, all]) {
  const [x, y, width] = [left + 7, bottom - PADDING - 6, right - left - 14];
  const pitch = width / all;
  /** @type {(from: number, to: number) => string} */
  const bar = (from, to) => `M${x + from} ${y}H${x + to}v5H${x + from}z`;
  const drawsCells = Number.isInteger(all) && pitch >= MIN_PITCH;
  /** @type {(from: number, to: number) => string} */
  const cells = (from, to) =>
    drawsCells
      ? Array.from({ length: to - from }, (_, i) => (from + i) * pitch)
        .map((start) => bar(start, start + pitch - Math.min(2, pitch / 3))).join("")
      : bar(from * pitch, Math.max(to * pitch, 1));
  return svg(
    "g",
    {},
    svg("path", { class: "unlit", d: cells(lit, all) }),
    svg("path", { class: "lit", d: cells(0, lit) }),
  );
}

/** @param {Box} box @param {Module} module */
function sizeText({ form, values }, { question, item }) {
  const sizes = Object.entries(question.numbers(values, item));
  return form === "none" ? "" : t(
    `arch_module.size.${form}`,
    Object.fromEntries(sizes.map(([key, value]) => [key, whole(Math.ceil(value))])),
  );
}

/** A letter's approximate width. Chinese and Japanese letters are square. @param {string} letter */
function emWidth(letter) {
  if (letter > "\u2e7f") return 1;
  return /[ ,]/.test(letter) ? 0.35 : 0.68;
}

/** One line in a box, in smaller type if it would not fit. @type {(box: Placed, y: number, ...parts: Element[]) => Element} */
function line({ left, right }, y, ...parts) {
  const letters = [...parts.map((part) => part.textContent).join("")];
  const ems = letters.reduce((sum, letter) => sum + emWidth(letter), 0);
  const size = Math.min(11.5, (right - left - 6) / ems);
  return svg("text", { x: (left + right) / 2, y, "font-size": size.toFixed(1) }, ...parts);
}

/** @param {Placed} box @param {Module} module @param {Module | null} original */
function drawBox(box, module, original) {
  const { name, look, left, right, top, bottom, cells } = box;
  const size = sizeText(box, module);
  const changed = original &&
    (!original.question.number(box.when, original.item) || sizeText(box, original) !== size);
  const inline = look === "tensor";
  const label = svg("tspan", { class: "name" }, t(`arch_module.box.${name}`));
  const sizes = svg(
    "tspan",
    { class: changed ? "size changed" : "size" },
    inline && size ? `\u2002${size}` : size,
  );
  const y = (top + bottom - heightOf(box)) / 2 + PADDING + 11;
  const colour = look === "store" ? "var(--muted)" : `var(--class-${look})`;
  return svg(
    "g",
    { class: `box ${look}`, "data-box": name, style: `--colour: ${colour}` },
    svg("rect", {
      x: left,
      y: top,
      width: right - left,
      height: bottom - top,
      rx: inline ? 12 : 5,
    }),
    ...(inline || !size
      ? [line(box, y, label, sizes)]
      : [line(box, y, label), line(box, y + LINE, sizes)]),
    cells.length > 0 && strip(box, cells.map((node) => module.question.number(node, module.item))),
  );
}

/** The boxes that the block has. @param {Module} module @returns {Box[][]} */
function rowsOf({ question, item, nodes }) {
  return nodes.mechanism.map((row) => row.filter(({ when }) => question.number(when, item)));
}

/**
 * @param {Module} module
 * @param {Module | null} original sizes that differ from its are marked
 */
function diagram(module, original) {
  const boxes = place(rowsOf(module).filter((row) => row.length));
  const byName = new Map(boxes.map((box) => [box.name, box]));
  const wires = boxes.flatMap((to) =>
    to.sources.flatMap((names) => {
      const from = names.map((name) => byName.get(name)).find(Boolean);
      return from ? wire(from, to) : [];
    })
  );
  const height = Math.max(...boxes.map((box) => box.bottom));
  return svg(
    "svg",
    {
      class: "mechanism",
      viewBox: `-1 -1 ${WIDTH + 2} ${height + 2}`,
      role: "group",
      "aria-label": t("arch_module.diagram", { kind: t(`kind.${module.block.kind}`) }),
    },
    ...wires,
    ...boxes.map((box) => drawBox(box, module, original)),
  );
}

/** Make a drawing like another, touching only what differs. @param {Node} old @param {Node} next */
function patch(old, next) {
  if (old.isEqualNode(next)) return;
  const alike = old.childNodes.length === next.childNodes.length &&
    old.cloneNode().isEqualNode(next.cloneNode());
  if (alike) [...next.childNodes].forEach((child, i) => patch(old.childNodes[i], child));
  else old.parentNode?.replaceChild(next, old);
}

/**
 * Text in SVG is slow to lay out, so a diagram that is already there is patched.
 * @param {HTMLElement} container
 * @param {Module} module
 * @param {Module | null} original
 */
export function showMechanism(container, module, original) {
  if (container.firstChild) patch(container.firstChild, diagram(module, original));
  else fill(container, diagram(module, original));
  offerData(container, () => ({
    columns: [t("chart_data.item"), t("column.sizes")],
    rows: rowsOf(module).flat().map((
      box,
    ) => [t(`arch_module.box.${box.name}`), sizeText(box, module)]),
  }));
}
