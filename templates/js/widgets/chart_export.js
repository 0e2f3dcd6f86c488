// The button in a chart's corner. What it opens is in export/, which loads on the first click.
import { load } from "../base/site.js";
import { showDialog } from "./dialog.js";
import { el, one } from "../base/dom.js";
import { svg } from "../base/svg.js";
import { t } from "../base/text.js";

/**
 * @typedef {import("./charts.js").Filled} Filled
 * @typedef {import("../base/csv.js").Rows} Rows
 * @typedef {{columns: string[], rows: Rows, note?: string}} Table numbers are in SI units
 * @typedef {typeof import("./export/dialog.js")} Dialog
 *
 * @typedef {object} Picture A chart that is drawn in HTML, in SVG or on a canvas.
 * @property {HTMLElement} container
 * @property {() => Table} table
 * @property {(copy: HTMLElement) => void} [refit] fits the card's copy to the image's width
 */

/** @type {Promise<Dialog> | undefined} */
let dialog;
/** @type {WeakMap<Element, Picture & {button: HTMLElement}>} by card */
const pictures = new WeakMap();

/** Escapes text, so that Plotly does not read it as markup. @param {string} text */
export function escapeMarkup(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A card's title, without the badge that may follow it. @param {HTMLElement} card */
export function titleOf(card) {
  const { textContent } = one("h2", card);
  return textContent.replace(card.querySelector("h2 .badge")?.textContent ?? "", "");
}

/** @param {string} title @param {(dialog: Dialog) => void} open */
function cornerButton(title, open) {
  const onclick = () => {
    dialog ??= load("assets/export").then((start) => /** @type {() => Dialog} */ (start)());
    dialog.then(open, () => {
      dialog = undefined;
      showDialog(title, el("p", {}, t("chart_data.failed")));
    });
  };
  const icon = svg(
    "svg",
    { viewBox: "0 0 16 16", width: 14, height: 14, "aria-hidden": "true" },
    svg("path", {
      d: "M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11",
      fill: "none",
      stroke: "currentColor",
      "stroke-width": 1.5,
    }),
  );
  return el("button", {
    type: "button",
    class: "chart-export",
    title: t("chart_data.open"),
    "aria-label": t("chart_data.open_named", { title }),
    "aria-haspopup": "dialog",
    onclick,
  }, icon);
}

/**
 * @param {HTMLElement} container of a Plotly chart
 * @param {(size: {width: number, height: number}) => Promise<Filled>} fill gives it as it is now
 * @param {(figure: Filled) => Promise<string>} image
 */
export function exportButton(container, fill, image) {
  const title = () => one(".plot", container).getAttribute("aria-label") ?? "";
  return cornerButton(title(), ({ openFigure }) => openFigure(container, title(), fill, image));
}

/**
 * Give the button to the card of a chart that Plotly does not draw. Call it after every drawing.
 * @param {HTMLElement} container
 * @param {Picture["table"] | false | null} [table] is called on a click; none if there is nothing to show
 * @param {Picture["refit"]} [refit]
 */
export function offerData(container, table, refit) {
  const card = /** @type {HTMLElement} */ (container.closest(".card"));
  const known = pictures.get(card);
  if (!table) return known?.button.remove();
  /** @type {HTMLElement} */
  const button = known?.button ??
    cornerButton(
      titleOf(card),
      ({ openPicture }) => openPicture(card, picture),
    );
  const picture = Object.assign(known ?? { button }, { container, table, refit });
  pictures.set(card, picture);
  if (!button.parentNode) card.append(button);
}
