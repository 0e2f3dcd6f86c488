// Where a model's parameters are, and what a sequence keeps as it grows.
import { outputs } from "../../js/base/site.js";
import { unedited } from "../../js/state/editing.js";
import { store } from "../../js/state/store.js";
import { countAxis, logAxis } from "../../js/widgets/axes.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { doublingStops } from "../../js/widgets/controls.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { brief, percent, quantity, tokens } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { sizeFigure, swatch } from "./block_styles.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 */

const COUNTS = ["total_params", "active_params"];
const [SHORTEST, LONGEST] = [128, 2 ** 20];

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {import("./block_styles.js").StyledBlock[]} blocks
 * @param {Record<string, Nodes>} nodes by kind
 */
export function showParts(container, question, blocks, nodes) {
  const parts = blocks.filter((block, i) =>
    blocks.findIndex(({ kind }) => kind === block.kind) === i
  );
  /** @type {(kind: string, name: string) => number} */
  const share = (kind, name) =>
    question.number(nodes[kind][name]) / question.number(outputs.size[name]);
  const strips = COUNTS.flatMap((name) => [
    el("span", {}, t(`arch_model.${name}`)),
    el(
      "div",
      { class: "strip" },
      parts.map(({ kind, colour }) =>
        el("i", {
          style: `width: ${100 * share(kind, name)}%; --colour: ${colour}`,
          title: `${t(`kind.${kind}`)} ${percent(share(kind, name))}`,
        })
      ),
    ),
  ]);
  const rows = parts.map(({ kind, colour }) => [
    el("span", {}, swatch(colour), t(`kind.${kind}`)),
    ...Object.keys(nodes[kind]).map((name) => {
      const figure = sizeFigure(question, nodes[kind], name);
      return el(
        "span",
        { "data-part": `${kind}.${name}`, "data-value": question.number(figure.node) },
        figureButton({ ...figure, label: `${t(`kind.${kind}`)} · ${figure.label}` }),
        COUNTS.includes(name) && el("span", { class: "share" }, percent(share(kind, name))),
      );
    }),
  ]);
  const header = ["", ...COUNTS.map((name) => t(`arch_model.${name}`)), t("size.weights_bytes")];
  fill(
    container,
    el("div", { class: "model-strips", "aria-hidden": "true" }, strips),
    el("div", { class: "scroll model-parts" }, factTable(rows, header)),
  );
  offerData(container, () => ({
    columns: [t("column.block"), ...header.slice(1)],
    rows: parts.map((
      { kind },
    ) => [t(`kind.${kind}`), ...Object.values(question.numbers(nodes[kind]))]),
  }));
}

/** @param {HTMLElement} container @param {Question} question @param {number} both the node of cache and state together */
export function showCache(container, question, both) {
  container.hidden = !question.number(both);
  if (container.hidden) return;
  draw(container, "model_cache", ({ width }) => {
    const { context, max_context } = question.variables;
    const [low, high] = [Math.min(SHORTEST, context), Math.max(LONGEST, context)];
    const x = [...new Set([...doublingStops(low, high), context])].sort((a, b) => a - b);
    const points = x.map((each) => ({ context: each }));
    const at = question.sweep(points);
    const [kv, state] = ["kv", "state"].map((name) =>
      at(outputs.size[`${name}_bytes_per_sequence`])
    );
    const preset = unedited(question)?.sweep(points)(both);
    /** @type {[string, string, Float64Array | false | undefined][]} */
    const series = [
      ["preset", t("arch_model.preset_line"), preset?.some((y, i) => y !== at(both)[i]) && preset],
      ["kv", t("memory.kv_bytes"), kv],
      ["state", t("memory.state_bytes"), state],
      ["both", t("arch_model.both"), kv[0] > 0 && state[0] > 0 && at(both)],
    ];
    const lines = series.flatMap(([uid, name, values]) => {
      const y = values && values.some(Boolean) ? [...values] : [];
      const hovertext = y.map((bytes, i) =>
        hover(`${t("input.context")} ${tokens(x[i])}`, `${name} ${quantity(bytes, "B")}`)
      );
      return y.length ? [{ uid, legend: true, x, y, hovertext }] : [];
    });
    const drawn = lines.flatMap(({ y }) => y).filter(Boolean);
    const [bottom, top] = [Math.min(...drawn) / 1.5, Math.max(...drawn) * 1.5];
    const [edge, kept] = [Math.max(max_context, low), question.number(both)];
    const beyond = { uid: "beyond", legend: true, x: [edge, high, high, edge] };
    return {
      traces: [
        ...(edge < high ? [{ ...beyond, y: [bottom, bottom, top, top] }] : []),
        ...lines,
        {
          uid: "chosen",
          legend: true,
          x: [context],
          y: [kept],
          hovertext: [hover(t("chart.chosen"), quantity(kept, "B"))],
        },
      ],
      layout: {
        xaxis: countAxis(low, high, width),
        yaxis: logAxis(bottom, top, (bytes) => brief(bytes, "B")),
      },
      onPick: (point) => store.update({ context: Number(point.x) }),
    };
  });
}
