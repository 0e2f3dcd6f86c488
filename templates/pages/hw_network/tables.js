// The network page's tables: bandwidths, algorithms, a step's traffic, bulk sends and errors.
import { data, outputs } from "../../js/base/site.js";
import { labelOf } from "../../js/estimate/training/question.js";
import { refusalNotice } from "../../js/views/training/layout_errors.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, ratio, tokens, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { layersLabel, phrase, t } from "../../js/base/text.js";
import { sizeLabel, usableAlgorithms } from "./charts.js";
import { kernelsOf } from "../../js/estimate/kernels.js";
import { hardwareLabel } from "../../js/views/labels.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/dom.js").Child} Child
 * @typedef {(question: Question, pageData: import("../../js/base/site.js").PageData) => Child[]} Card
 */

/** @param {Question} question @param {string} name @param {number} node */
export function figure(question, name, node, unit = "s") {
  return { question, name, node, unit, label: t(`hw_network.figure.${name}`) };
}

/** @param {Question} question @param {string} name @param {number} node */
function cell(question, name, node, unit = "s") {
  const text = unit === "×" ? ratio(question.number(node)) : undefined;
  return figureButton(figure(question, name, node, text ? "" : unit), { text });
}

/** @param {Child[][]} rows @param {string[]} columns */
function table(rows, columns, className = "") {
  const header = columns.length
    ? ["", ...columns.map((name) => t(`hw_network.figure.${name}`))]
    : [];
  return el("div", { class: `scroll ${className}` }, factTable(rows, header));
}

/** @param {string} key @param {Record<string, Node | string>} values */
function note(key, values = {}) {
  return el("p", { class: "note" }, phrase(`hw_network.${key}`, values));
}

/** @type {import("../../js/state/pages.js").Show} */
export function showBandwidths(container, question, { outputs: pageOutputs }) {
  const links = Object.entries(pageOutputs.bandwidths).filter(([, { rate }]) =>
    question.number(rate)
  );
  const rates = links.map(([, { rate }]) => question.number(rate));
  const [least, most] = [Math.min(...rates) / 3, Math.max(...rates)];
  const rows = links.map(([name, nodes], i) => {
    const width = 100 * Math.log(rates[i] / least) / Math.log(most / least);
    const bar = el("i", { style: `width: ${width}%; --colour: var(--tone-2)` });
    return [
      el("div", {}, t(`hw_network.rung.${name}`), el("div", { class: "strip" }, bar)),
      cell(question, "rate", nodes.rate, "B/s"),
      cell(question, "below_hbm", nodes.below_hbm, "×"),
      cell(question, "send_s", nodes.seconds),
    ];
  });
  const columns = ["rate", "below_hbm", "send_s"];
  fill(container, table(rows, columns, "bandwidths"));
  offerData(container, () => ({
    columns: [t("chart_data.item"), ...columns.map((name) => t(`hw_network.figure.${name}`))],
    rows: links.map(([name, nodes]) => {
      const { rate, below_hbm, seconds } = question.numbers(nodes);
      return [t(`hw_network.rung.${name}`), rate, below_hbm, seconds];
    }),
  }));
}

/** @type {Card} */
export const algorithms = (question, pageData) => {
  const size = sizeLabel(Number(question.state.message));
  const rows = usableAlgorithms(question, pageData).map(([name, nodes]) => [
    t(`hw_network.algorithm.${name}`),
    cell(question, "latency_s", nodes.latency_s),
    cell(question, "peak_rate", nodes.peak_rate, "B/s"),
    cell(question, "seconds", nodes.seconds),
    cell(question, "bus_rate", nodes.bus_rate, "B/s"),
  ]);
  return [
    note("algorithms_note", { size }),
    table(rows, ["latency_s", "peak_rate", "seconds", "bus_rate"]),
  ];
};

/** @type {Card} */
export const training = (question, pageData) => {
  const refusal = refusalNotice(question, pageData);
  if (refusal) return [refusal];
  const { train: { headline, traffic, fits, settings }, groups } = pageData.outputs;
  const rows = Object.entries(traffic).filter(([, { busy_s }]) => question.number(busy_s))
    .map(([axis, nodes]) => {
      const { size, scope } = question.numbers(groups[axis]);
      const withTensor = axis === "ep" && question.number(settings.etp) > 1;
      return [
        `${t(`train.axis.${axis}`)}${withTensor ? " × ETP" : ""} ${whole(size)}`,
        t(`hw_network.scope.${scope}`),
        cell(question, "busy_s", nodes.busy_s),
        cell(question, "exposed_s", nodes.exposed_s),
      ];
    });
  const [step, exposed] = [headline.step_s, headline.exposed_comm_s];
  return [
    note("training_note", {
      layout: labelOf(question, pageData),
      gpus: whole(question.variables.train_gpus),
      step: figureButton(figure(question, "train_step_s", step), { headline: true }),
      exposed: cell(question, "exposed_s", exposed),
      share: percent(question.number(exposed) / question.number(step)),
    }),
    rows.length > 0 && table(rows, ["scope", "busy_s", "exposed_s"]),
    !question.number(fits) && note("unfit"),
  ];
};

/** @type {Card} */
export const inference = (question, { outputs: pageOutputs }) => {
  const sent = kernelsOf(question).filter((kernel) => kernel.kernel_class === "communication");
  const rows = sent.sort((a, b) => b.figures.seconds - a.figures.seconds).map((kernel) => {
    const { name, block, item, nodes, figures } = kernel;
    const owner = block ? `${t(`kind.${block.kind}`)} · ${layersLabel(block)}` : "";
    return [
      el("span", { title: owner }, t(`kernel.${name}`), block && ` · ${t(`kind.${block.kind}`)}`),
      t(`resource.${data.resources[figures.bound]}`),
      figureButton({ ...figure(question, "sent_bytes", nodes.link_bytes, "B"), item }),
      figureButton({ ...figure(question, "exposed_s", nodes.seconds), item }),
    ];
  });
  const [step, exposed] = [outputs.headline.step_s, pageOutputs.parts.infer.traffic];
  return [
    note(`inference_note.${question.state.phase}`, {
      layout: question.layout,
      hardware: hardwareLabel(question),
      step: figureButton(figure(question, "step_s", step), { headline: true }),
      exposed: cell(question, "exposed_s", exposed),
      share: percent(question.number(exposed) / question.number(step)),
    }),
    rows.length > 0 && table(rows, ["bound", "sent_bytes", "exposed_s"]),
    !question.number(outputs.fits) && note("unfit"),
  ];
};

/** @type {Card} */
export const kv = (question, { outputs: { kv: pageOutputs } }) => {
  const near = question.number(pageOutputs.in_domain) ? "domain" : "near";
  const rows = [
    [t(`hw_network.workers.${near}`), cell(question, "transfer_s", pageOutputs.seconds.near)],
    [t("hw_network.workers.far"), cell(question, "transfer_s", pageOutputs.seconds.far)],
    [t("hw_network.figure.prefill_s"), cell(question, "prefill_s", pageOutputs.prefill_s)],
  ];
  const context = tokens(Number(question.state.context));
  const bytes = cell(question, "sent_bytes", pageOutputs.bytes, "B");
  return [note("kv_note", { context, bytes, layout: question.layout }), table(rows, [])];
};

/** @type {Card} */
export const sync = (question, { outputs: { sync: pageOutputs } }) => [
  note("sync_note", {
    bytes: cell(question, "model_bytes", pageOutputs.bytes, "B"),
    shard: cell(question, "shard_bytes", pageOutputs.shard_bytes, "B"),
    gpus: whole(question.variables.train_gpus),
    layout: question.layout,
  }),
  table(
    Object.entries(pageOutputs.seconds).filter(([, node]) => question.number(node)).map((
      [method, node],
    ) => [
      t(`hw_network.method.${method}`),
      cell(question, "sync_s", node),
    ]),
    [],
  ),
];

/** @type {Card} */
export const systems = (_, { data: { accuracy, runs } }) => {
  /** @type {(label: Child, score: Record<string, number>) => Child[]} */
  const row = (label, { scored, median_error, mape }) => [
    label,
    whole(scored),
    percent(median_error),
    percent(mape),
  ];
  const sizes = Object.entries(accuracy.systems_left_out).map(([name, score]) =>
    row(el("strong", {}, t(`hw_network.sizes.${name}`)), score)
  );
  const each = Object.entries(accuracy.each_system_left_out).map(([name, score]) => {
    const run = runs.find((/** @type {{system: string}} */ { system }) => system === name);
    return row(
      el("a", { href: run.url, rel: "noreferrer" }, `${run.gpu} · ${run.publisher}`),
      score,
    );
  });
  return [table([...sizes, ...each], ["rows", "median_error", "mean_error"])];
};
