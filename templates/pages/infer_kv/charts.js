// Charts of multi-turn sessions: hit rate, TTFT, the time to restore a prefix, and its size.
import { store } from "../../js/state/store.js";
import { countAxis, logAxis, timeAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { doublingStops } from "../../js/widgets/controls.js";
import { brief, quantity, tokens } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {(container: HTMLElement, question: Question, pageOutputs: import("../../js/base/site.js").PageData["outputs"]) => void} View
 */

const CONTEXTS = doublingStops(128, 2 ** 20);
const MAX_SESSIONS = 4096;

/** Hit rates differ in their last percent, so they keep a decimal. @param {number} value */
export function share(value) {
  return `${(100 * value).toFixed(1)}%`;
}

/**
 * A line for each node, over one variable.
 * @param {Question} question
 * @param {import("../../js/base/site.js").Nodes} nodes
 * @param {{name: string, label: string, x: number[]}} over
 * @param {string} group the prefix of the lines' labels
 * @param {(value: number) => string} text
 */
function lines(question, nodes, { name, label, x }, group, text) {
  const at = question.sweep(x.map((value) => ({ [name]: value })));
  return Object.entries(nodes).map(([uid, node]) => {
    const y = [...at(node)];
    const hovertext = y.map((value, i) =>
      hover(`${label} ${tokens(x[i])}`, `${t(`infer_kv.${group}.${uid}`)} ${text(value)}`)
    );
    return { uid, legend: true, x, y, hovertext };
  });
}

/** @param {number} value */
function seconds(value) {
  return quantity(value, "s");
}

/** @param {{y: number[]}} trace */
function isDrawn({ y }) {
  return y.some(Boolean);
}

/** @type {View} */
export const showHits = (container, question, pageOutputs) =>
  draw(container, "kv_hits", ({ width }) => {
    const chosen = Number(question.state.sessions);
    const high = Math.max(MAX_SESSIONS, chosen);
    const fine = Array.from({ length: 97 }, (_, i) => Math.round(high ** (i / 96)));
    const x = [...new Set([...fine, chosen])].sort((a, b) => a - b);
    const { miss: _, ...tiers } = pageOutputs.token_shares;
    const over = { name: "sessions", label: t("input.sessions"), x };
    const [rate, best] = [
      question.number(pageOutputs.hit_rate),
      question.number(pageOutputs.best_hit_rate),
    ];
    return {
      traces: [
        ...lines(question, tiers, over, "tier", share).filter(isDrawn),
        { uid: "best", legend: true, x: [1, high], y: [best, best], hovertext: share(best) },
        { uid: "chosen", legend: true, x: [chosen], y: [rate], hovertext: [share(rate)] },
      ],
      layout: { xaxis: countAxis(1, high, width) },
      onPick: (point) => store.update({ sessions: Number(point.x) }),
    };
  });

/** @type {View} */
export const showTurns = (container, question, pageOutputs) =>
  draw(container, "kv_turns", () => {
    const x = Array.from({ length: Number(question.state.session_turns) }, (_, i) => i + 1);
    const over = { name: "turn_number", label: t("infer_kv.turn"), x };
    const traces = lines(question, pageOutputs.ttft, over, "tier", seconds);
    const xaxis = { range: [1, x.length], dtick: x.length < 8 ? 1 : undefined };
    return { traces, layout: { xaxis, yaxis: timeAxis(traces.flatMap(({ y }) => y)) } };
  });

/** @type {View} */
export const showRestore = (container, question, pageOutputs) =>
  draw(container, "kv_restore", ({ width }) => {
    const over = { name: "context", label: t("infer_kv.prefix"), x: CONTEXTS };
    const traces = lines(question, pageOutputs.restore, over, "tier", seconds).filter(isDrawn);
    const yaxis = timeAxis(traces.flatMap(({ y }) => y));
    return { traces, layout: { xaxis: contextAxis(width), yaxis } };
  });

/** @type {View} */
export const showGrowth = (container, question, pageOutputs) =>
  draw(container, "kv_growth", ({ width }) => {
    const over = { name: "context", label: t("chart.context"), x: CONTEXTS };
    const traces = lines(question, pageOutputs.parts, over, "part", (v) => quantity(v, "B")).filter(
      isDrawn,
    );
    const all = traces.length ? traces.flatMap(({ y }) => y) : [1];
    const yaxis = logAxis(Math.min(...all) / 2, Math.max(...all) * 2, (v) => brief(v, "B"));
    return { traces, layout: { xaxis: contextAxis(width), yaxis } };
  });

/** @param {number} width */
function contextAxis(width) {
  return countAxis(CONTEXTS[0], CONTEXTS[CONTEXTS.length - 1], width);
}
