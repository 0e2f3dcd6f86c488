// A collective against its message size, a step against the domain size, and estimates against nccl-tests.
import { outputs } from "../../js/base/site.js";
import { countAxis, linearAxis, logAxis, timeAxis } from "../../js/widgets/axes.js";
import { store } from "../../js/state/store.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { brief, percent, quantity, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {object} Run A sweep of publish/pages/hw_network_runs.py.
 * @property {string} collective
 * @property {string} gpu
 * @property {number} gpus
 * @property {string} fabric
 * @property {string} url
 * @property {string} system
 * @property {string} publisher
 * @property {string} topology
 * @property {number[][]} points
 */

const [SMALLEST, LARGEST] = [2 ** 10, 2 ** 34];
const DOMAINS = [2, 4, 8, 16, 32, 64, 128];
const BINARY = ["B", "KiB", "MiB", "GiB", "TiB"];

/** Message sizes double, so they read in binary units. @param {number} bytes */
export function sizeLabel(bytes) {
  const power = Math.min(Math.max(0, Math.floor(Math.log2(bytes) / 10)), BINARY.length - 1);
  return `${brief(bytes / 1024 ** power)}\u00a0${BINARY[power]}`;
}

/** @param {number} low @param {number} high @param {number} width */
function sizeAxis(low, high, width) {
  const axis = countAxis(low, high, 0.7 * width);
  return { ...axis, ticktext: axis.tickvals.map(sizeLabel) };
}

/** @param {Question} question @param {PageData} pageData @returns {[string, Record<string, number>][]} */
export function usableAlgorithms(question, pageData) {
  return Object.entries(pageData.outputs.algorithms).filter(([, { usable }]) =>
    question.number(usable)
  );
}

/** The published sweeps of exactly this collective and fabric. @param {Question} question @param {PageData} pageData */
function matching({ state, gpu, topology, variables }, pageData) {
  const asShipped = Object.entries(topology.variables).every(([k, v]) =>
    variables[k] === Number(v)
  );
  /** @type {Run[]} */
  const runs = asShipped && !gpu.uncalibrated ? pageData.data.runs : [];
  return runs.filter((run) =>
    run.gpu === gpu.id && run.topology === topology.id && run.gpus === Number(state.ranks) &&
    run.collective === state.collective
  );
}

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {PageData} pageData
 * @param {"seconds" | "bus_rate"} figure
 */
export function showSizes(container, question, pageData, figure) {
  const timed = figure === "seconds";
  draw(container, timed ? "network_time" : "network_rate", ({ width }) => {
    const chosen = Number(question.state.message);
    const [low, high] = [Math.min(SMALLEST, chosen), Math.max(LARGEST, chosen)];
    const x = Array.from({ length: 97 }, (_, i) => low * (high / low) ** (i / 96));
    const at = question.sweep(x.map((message) => ({ message })));
    /** @type {(uid: string, x: number[], y: number[], names?: string[]) => import("../../js/widgets/charts.js").Trace & {y: number[]}} */
    const trace = (uid, x, y, names = []) => {
      const text = y.map((value) => quantity(value, timed ? "s" : "B/s"));
      const hovertext = x.map((size, i) => hover(names[i] ?? "", sizeLabel(size), text[i]));
      return { uid, legend: true, x, y, hovertext };
    };
    const lines = usableAlgorithms(question, pageData).map(([name, nodes]) =>
      trace(name, x, [...at(nodes[figure])], x.map(() => t(`hw_network.algorithm.${name}`)))
    );
    const measured = matching(question, pageData).flatMap(({ points, publisher }) =>
      points.filter(([size]) => size >= low).map(([size, seconds, , rate]) => (
        { size, value: timed ? seconds : rate, publisher }
      ))
    );
    const now = question.number(pageData.outputs[figure]);
    const all = [now, ...lines.flatMap(({ y }) => y), ...measured.map(({ value }) => value)];
    const yaxis = timed ? timeAxis(all) : linearAxis(1.08 * Math.max(...all), "B/s");
    const [bottom, top] = timed ? yaxis.range.map((end) => 10 ** end) : yaxis.range;
    const knee = Math.max(low, question.number(pageData.outputs.knee_bytes));
    const reported = trace(
      "runs_same",
      measured.map(({ size }) => size),
      measured.map(({ value }) => value),
      measured.map(({ publisher }) => publisher),
    );
    return {
      traces: [
        { uid: "latency", legend: true, x: [low, knee, knee, low], y: [bottom, bottom, top, top] },
        ...(timed ? [trace("ideal", x, [...at(pageData.outputs.ideal_s)])] : []),
        ...lines,
        ...(measured.length ? [reported] : []),
        trace("chosen", [chosen], [now]),
      ],
      layout: { xaxis: sizeAxis(low, high, width), yaxis },
      onPick: (point) => store.update({ message: 2 ** Math.round(Math.log2(Number(point.x))) }),
    };
  });
}

/**
 * The same layout in domains of each size.
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {PageData} pageData
 * @param {"train" | "infer"} kind
 */
export function showDomains(container, question, pageData, kind) {
  draw(container, "network_domains", () => {
    const { domain_gpus: chosen, node_gpus: node, on_mesh: mesh } = question.variables;
    const sizes = [...new Set([...DOMAINS, chosen])].sort((a, b) => a - b);
    const at = question.sweep(
      sizes.map((n) => ({
        domain_gpus: n,
        node_gpus: Math.min(n, node),
        on_mesh: n === chosen ? mesh : 0,
      })),
    );
    const steps = at((kind === "train" ? pageData.outputs.train : outputs).headline.step_s);
    const x = sizes.map((_, i) => i);
    const traces = Object.entries(pageData.outputs.parts[kind]).map(([uid, part]) => {
      const y = [...at(part)];
      const hovertext = y.map((value, i) =>
        hover(
          `${t("hw_network.domain_gpus")} ${sizes[i]}`,
          `${quantity(value, "s")} · ${percent(value / steps[i])}`,
          `${t("hw_network.step")} ${quantity(steps[i], "s")}`,
        )
      );
      return { uid, legend: true, x, y, hovertext };
    });
    const ticktext = sizes.map((n) => (n === chosen ? `<b>[${whole(n)}]</b>` : whole(n)));
    return {
      traces: traces.filter(({ y }) => y.some(Boolean)),
      layout: {
        xaxis: { tickvals: x, ticktext },
        yaxis: linearAxis(1.05 * Math.max(...steps), "s"),
      },
    };
  });
}

/** @param {HTMLElement} container @param {PageData} pageData */
export function showErrors(container, pageData) {
  draw(container, "network_errors", ({ width }) => {
    /** @type {Run[]} */
    const runs = pageData.data.runs;
    const traces = [...new Set(runs.map((run) => run.collective))].map((uid) => {
      const points = runs.filter((run) => run.collective === uid)
        .flatMap((run) => run.points.map((point) => ({ run, point })));
      const hovertext = points.map(({ run, point: [size, measured, estimate] }) =>
        hover(
          `${run.gpus} × ${run.gpu} · ${run.fabric} · ${run.publisher}`,
          sizeLabel(size),
          t("hw_network.against", {
            estimate: quantity(estimate, "s"),
            measured: quantity(measured, "s"),
          }),
        )
      );
      const y = points.map(({ point }) => point[2] / point[1]);
      return { uid, legend: true, x: points.map(({ point }) => point[0]), y, hovertext };
    });
    const ratios = traces.flatMap(({ y }) => y);
    const yaxis = logAxis(
      Math.min(...ratios) / 1.1,
      Math.max(...ratios) * 1.1,
      (v) => `${brief(v)}×`,
    );
    const ends = [4, 1.9 * LARGEST];
    return {
      traces: [{ uid: "exact", x: ends, y: [1, 1] }, ...traces],
      layout: { xaxis: sizeAxis(ends[0], ends[1], width), yaxis },
    };
  });
}
