// Number formats side by side: the whole step, one matmul, and the peak on each GPU.
import { gpuChoices } from "../../js/widgets/compared.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { ratio, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {{name: string, matmul: Nodes, steps: Record<string, Nodes>}} Format
 */

/** @param {Question} question @param {string} name @param {string} kv */
export function inFormat(question, name, kv) {
  return question.but({ weights: name, expert_weights: name, kv });
}

/**
 * Makes the buttons of one format's figures.
 * @param {Question} question
 * @param {string} format
 * @param {Nodes} nodes
 * @returns {(name: string, unit: string, text?: (value: number) => string) => HTMLElement}
 */
function buttons(question, format, nodes) {
  return (name, unit, text) => {
    const label = `${t(`format.${format}`)} · ${t(`infer_precision.column.${name}`)}`;
    const figure = { question, name, label, unit, node: nodes[name] };
    return figureButton(figure, { text: text?.(question.number(figure.node)) });
  };
}

/** @param {string[]} names */
function titles(...names) {
  return names.map((name) => t(`infer_precision.column.${name}`));
}

/**
 * @param {Question} question
 * @param {string} name
 * @param {number[]} extrapolated the nodes that say whether its modeled figures rest on other kernels
 */
function formatLabel(question, name, extrapolated) {
  const marked = question.basis === "modeled" && extrapolated.some((node) => question.number(node));
  const badge = marked && el("span", { class: "badge warn" }, t("trust.extrapolated"));
  return el("span", {}, `${t(`format.${name}`)} `, badge);
}

/** @param {HTMLElement} table */
function scrolling(table) {
  return el("div", { class: "scroll" }, table);
}

/** @param {HTMLElement} container @param {Question} question @param {Format[]} formats */
export function showSteps(container, question, formats) {
  const caches = Object.keys(formats[0].steps);
  const rows = formats.map(({ name, steps }) => [
    formatLabel(question, name, caches.map((kv) => steps[kv].extrapolated)),
    buttons(question, name, steps.bf16)("weights_bytes", "B"),
    ...caches.flatMap((kv) => {
      const button = buttons(question, name, steps[kv]);
      const most = whole(inFormat(question, name, kv).largestThatFits("batch"));
      const fits = question.number(steps[kv].fits) > 0;
      return [
        button("step_s", "s"),
        button("speedup", "", ratio),
        el("span", { class: !fits && "too-few", title: !fits && t("label.does_not_fit") }, most),
      ];
    }),
  ]);
  const each = titles("step_s", "speedup", "max_batch");
  const table = factTable(rows, ["", ...titles("weights_bytes"), ...caches.flatMap(() => each)]);
  const groups = caches.map((kv) =>
    el(
      "th",
      { colspan: each.length, scope: "colgroup" },
      t("infer_precision.cache", { format: t(`format.${kv}`) }),
    )
  );
  table.tHead?.prepend(el("tr", { class: "cache-formats" }, el("td", { colspan: 2 }), groups));
  fill(container, scrolling(table));
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Format[]} formats
 * @param {import("../../js/base/site.js").Numbers} shape
 */
export function showMatmuls(container, question, formats, { rows: m, k, n }) {
  const rows = formats.map(({ name, matmul }) => {
    const button = buttons(question, name, matmul);
    const quantises = question.number(matmul.quantise_bytes) > 0;
    const none = () => el("span", { class: "none" }, "–");
    return [
      formatLabel(question, name, [matmul.borrowed]),
      button("bits_per_weight", "", (bits) => String(Number(bits.toFixed(3)))),
      button("math_bits", "", (bits) => t(`infer_precision.cores.bits${bits}`)),
      button("peak", "FLOP/s"),
      button("gemm_s", "s"),
      button("gemm_speedup", "", ratio),
      quantises ? button("quantise_bytes", "B") : none(),
      quantises ? button("quantise_s", "s") : none(),
    ];
  });
  const header = [
    ...titles("bits_per_weight", "math_bits", "peak", "gemm_s", "gemm_speedup"),
    ...titles("quantise_bytes", "quantise_s"),
  ];
  const note = t("infer_precision.matmuls_note", { m, k, n });
  fill(container, el("p", { class: "note" }, note), scrolling(factTable(rows, ["", ...header])));
}

/** @param {HTMLElement} container @param {Question} question @param {Format[]} formats */
export function showPeaks(container, question, formats) {
  const listed = gpuChoices(question).map(({ settings }) =>
    question.but({ ...settings, topology: "", layout: "tp1" })
  );
  const rows = listed.map((each) => [
    el(each.gpu.name === question.gpu.name ? "strong" : "span", {}, each.gpu.name),
    ...formats.map(({ name, matmul }) => {
      const cores = t(`infer_precision.cores.bits${each.number(matmul.math_bits)}`);
      return el(
        "span",
        { class: each.number(matmul.widened) > 0 && "widened" },
        buttons(each, name, matmul)("peak", "FLOP/s", (peak) => whole(peak / 1e12)),
        el("small", { class: "cores" }, cores),
      );
    }),
  ]);
  const header = formats.map(({ name }) => t(`format.${name}`));
  fill(container, scrolling(factTable(rows, ["", ...header])));
}
