// Pin the present configuration, and show how any later one differs from it.
import { Question } from "../../estimate/question.js";
import { pinOf, readPin } from "../../estimate/link.js";
import { store } from "../../state/store.js";
import { offerData } from "../../widgets/chart_export.js";
import { figureButton } from "../../widgets/dialog.js";
import { el, fill } from "../../base/dom.js";
import { percent, quantity, ratio } from "../../base/format.js";
import { factTable, sortableTable } from "../../widgets/table.js";
import { t } from "../../base/text.js";
import { blockLabel, classDot, kernelFigure, kernelLabel } from "../kernels.js";
import { action, offerPin, pinThis } from "./button.js";
import { changesBetween, equal, pairKernels, reasonsBetween } from "./differences.js";

/**
 * @typedef {import("./differences.js").KernelPair} KernelPair
 * @typedef {import("../../estimate/kernels.js").Kernel} Kernel
 * @typedef {import("../../widgets/dialog.js").Figure & {rises?: boolean, text?: (value: number) => string}} Headline
 *   `rises` if more is better; `text` if it is not written as a quantity
 *
 * @typedef {object} Comparable What a page compares. Each function is called for both sides.
 * @property {string[]} settings those that its figures depend on, besides the model and the GPU
 * @property {(question: Question) => Headline[]} headline matched by `name`
 * @property {(question: Question) => {question: Question, kernels: Kernel[], note?: string}} kernels
 * @property {(question: Question) => string} label the configuration, in a few words
 * @property {(question: Question) => boolean} fits
 * @property {(question: Question) => string} [refusal] why it cannot run; by default, as a step
 * @property {(question: Question) => Question} [prepare] what the page makes of a link's question
 */

/** @type {WeakMap<HTMLElement, {pin: string, question: Question, table: HTMLElement}>} */
const pinnedByContainer = new WeakMap();

/** @param {number} change @param {string} unit */
function signed(change, unit) {
  return (change < 0 ? "−" : "+") + quantity(Math.abs(change), unit);
}

/** @param {number} before @param {number} after */
function changeText(before, after) {
  if (!before) return t("pin.new");
  if (!after) return t("pin.gone");
  const factor = after / before;
  if (factor >= 2) return ratio(factor);
  return percent(Math.abs(factor - 1)).replace(/^(?=\d)/, factor < 1 ? "−" : "+");
}

/** @param {number} before @param {number} after @param {boolean} [rises] */
function relative(before, after, rises = false) {
  if (equal(before, after)) return el("span", { class: "none" }, t("pin.same"));
  const text = changeText(before, after);
  return el("span", { class: after > before === rises ? "better" : "worse" }, text);
}

/** @param {Headline[]} pinned @param {Headline[]} present */
function headlineRows(pinned, present) {
  /** @param {Headline} figure */
  const value = ({ question, node, item }) => question.number(node, item);
  return present.flatMap((after) => {
    const before = pinned.find(({ name }) => name === after.name);
    const [from, to] = [before ? value(before) : 0, value(after)];
    return before && (from || to) ? [{ before, after, from, to }] : [];
  });
}

/**
 * @param {HTMLElement} container
 * @param {KernelPair[]} pairs
 * @param {{before: Question, after: Question}} questions
 */
function showKernelChanges(container, pairs, questions) {
  const most = Math.max(...pairs.map(({ change }) => Math.abs(change)));
  /** @type {(title: string, side: "before" | "after") => import("../../widgets/table.js").Column<KernelPair>} */
  const time = (title, side) => ({
    title,
    value: (pair) => pair[side]?.figures.seconds ?? 0,
    cell: ({ [side]: kernel }) =>
      kernel
        ? figureButton(kernelFigure(questions[side], kernel, "seconds", "s"))
        : el("span", { class: "none" }, "–"),
  });
  /** @param {KernelPair} pair */
  const times = (
    { before, after },
  ) => /** @type {const} */ ([before?.figures.seconds ?? 0, after?.figures.seconds ?? 0]);
  /** @param {KernelPair} pair */
  const difference = ({ change }) =>
    el(
      "span",
      { class: "difference", "data-change": change },
      signed(change, "s"),
      el("i", { class: change < 0 ? "fell" : "rose", style: `--part: ${Math.abs(change) / most}` }),
    );
  sortableTable(
    container,
    [
      {
        title: t("column.kernel"),
        text: true,
        value: ({ kernel }) => kernelLabel(kernel),
        cell: ({ kernel }) => [
          classDot(kernel.kernel_class),
          `${kernelLabel(kernel)} `,
          el("small", { class: "quiet" }, blockLabel(kernel.block)),
        ],
      },
      { title: t("pin.difference"), value: ({ change }) => Math.abs(change), cell: difference },
      time(t("pin.pinned"), "before"),
      time(t("pin.now"), "after"),
      {
        title: t("pin.change"),
        value: (pair) => times(pair)[0] ? times(pair)[1] / times(pair)[0] : Number.MAX_VALUE,
        cell: (pair) => relative(...times(pair)),
      },
    ],
    pairs,
    { sortBy: 1, limit: 8 },
  );
}

/** @param {ReturnType<typeof headlineRows>} rows @param {KernelPair[]} pairs */
function tableOf(rows, pairs) {
  return {
    columns: [t("chart_data.item"), t("pin.pinned"), t("pin.now"), t("pin.difference")],
    rows: [
      ...rows.map(({ after, from, to }) => [after.label, from, to, to - from]),
      ...pairs.map(({ kernel, before, after, change }) => [
        [kernelLabel(kernel), blockLabel(kernel.block)].filter(Boolean).join(" · "),
        ...[before?.figures.seconds, after?.figures.seconds, change],
      ]),
    ],
  };
}

/**
 * @param {Question} before
 * @param {Question} after
 * @param {import("../../base/site.js").PageData} pageData
 * @param {Comparable} comparable
 * @param {HTMLElement} table
 * @returns {{parts: HTMLElement[], data?: () => import("../../widgets/chart_export.js").Table}}
 */
function comparison(before, after, pageData, comparable, table) {
  const changes = changesBetween(before, after, comparable.settings);
  if (!changes.length) return { parts: [el("p", { class: "waiting" }, t("pin.change_something"))] };
  const rows = headlineRows(comparable.headline(before), comparable.headline(after));
  const [old, now] = [before, after].map(comparable.kernels);
  const pairs = pairKernels([old.question, old.kernels], [now.question, now.kernels]);
  const moved = pairs.filter(({ change }) => change);
  const reasons = reasonsBetween(before, after, changes, pageData.outputs);
  const nothingChanged = !moved.length && rows.every(({ from, to }) => equal(from, to));
  if (moved.length) {
    showKernelChanges(table, moved, { before: old.question, after: now.question });
  }
  const notes = old.note === now.note ? [now.note] : [
    t("pin.pinned_side", { text: old.note }),
    t("pin.present_side", { text: now.note }),
  ];
  const figures = factTable(
    rows.map(({ before, after, from, to }) => [
      after.label,
      el(
        "span",
        { "data-pinned": after.name, "data-value": from },
        figureButton(before, { text: before.text?.(from) }),
      ),
      figureButton(after, { text: after.text?.(to) }),
      relative(from, to, after.rises),
    ]),
    ["", t("pin.pinned"), t("pin.now"), t("pin.change")],
  );
  const parts = [
    el(
      "ul",
      { class: "changes" },
      changes.map(({ label, from, to }) =>
        el("li", {}, el("span", { class: "quiet" }, label), ` ${from} → `, el("strong", {}, to))
      ),
    ),
    el(
      "ul",
      { class: "remarks" },
      nothingChanged && el("li", {}, el("strong", {}, t("pin.nothing"))),
      reasons.map((text) => el("li", { "data-reason": true }, text)),
      !comparable.fits(before) && el("li", { class: "bad" }, t("pin.unfit")),
    ),
    el(
      "div",
      { class: "sides" },
      el("div", { class: "scroll" }, figures),
      el(
        "div",
        {},
        moved.length > 0 && table,
        el(
          "p",
          { class: "note" },
          [t("pin.count", { moved: moved.length, count: pairs.length }), ...notes].join(" "),
        ),
      ),
    ),
  ];
  return { parts, data: () => tableOf(rows, moved) };
}

/**
 * The page declares `PIN`, shares `pin` and `unchanged`, and has `pin_outputs()` among its outputs.
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {import("../../base/site.js").PageData} pageData
 * @param {Comparable} comparable
 */
export function showPin(container, question, pageData, comparable) {
  const pin = String(question.state.pin);
  if (!pin) return offerPin(container);
  container.className = "pin card";
  if (pinnedByContainer.get(container)?.pin !== pin) {
    const asked = new Question(readPin(pin).state, question.formulas);
    pinnedByContainer.set(container, {
      pin,
      question: comparable.prepare?.(asked) ?? asked,
      table: el("div"),
    });
  }
  const { question: pinned, table } = /** @type {{question: Question, table: HTMLElement}} */ (
    pinnedByContainer.get(container)
  );
  const why = comparable.refusal ? comparable.refusal(pinned) : pinned.findings(true)[0];
  const compared = why ? undefined : comparison(pinned, question, pageData, comparable, table);
  const differs = pin !== pinOf(store.state);
  fill(
    container,
    el(
      "div",
      { class: "heading" },
      el("h2", {}, t("pin.title")),
      el(
        "div",
        { class: "actions" },
        differs && action("again", t("pin.again"), pinThis),
        differs && !why &&
          action("swap", t("pin.swap"), () => ({ ...readPin(pin).state, ...pinThis() })),
        action("toggle", t("pin.unpin"), () => ({ pin: "" })),
      ),
    ),
    !compared ? el("p", { class: "waiting" }, t("pin.impossible", { why })) : [
      el(
        "p",
        { class: "note" },
        el("span", { class: "badge" }, t("label.estimated")),
        " ",
        t("pin.pinned_side", { text: comparable.label(pinned) }),
      ),
      ...compared.parts,
    ],
  );
  offerData(container, compared?.data);
}
