// What a model and a GPU are, and where those facts come from.
import { outputs } from "../base/site.js";
import { figureButton } from "../widgets/dialog.js";
import { el, fill } from "../base/dom.js";
import { bothUnits, quantity, whole } from "../base/format.js";
import { factTable } from "../widgets/table.js";
import { choiceLabel, t } from "../base/text.js";
import { unconfirmedNotes } from "./answer.js";

/** @typedef {import("../estimate/question.js").Question} Question */

/** @param {HTMLElement} container @param {Question} question */
export function showModel(container, question) {
  const { items, variables } = question.model;
  /** @type {Map<string, number>} */
  const layers = new Map();
  for (const { kind, indices } of items) {
    if (kind in outputs.modules) layers.set(kind, (layers.get(kind) ?? 0) + indices.length);
  }
  const sizes = [
    ["total_params", "params"],
    ["active_params", "params"],
    ["weights_bytes", "B"],
    ["kv_bytes_per_token", "B"],
    ["state_bytes_per_sequence", "B"],
  ].filter(([name]) => question.number(outputs.size[name])).map(([name, unit]) => {
    const label = t(`size.${name}`);
    return [
      label,
      figureButton({ question, name, unit, label, node: outputs.size[name] }, {
        headline: name !== "weights_bytes",
      }),
    ];
  });
  fill(
    container,
    factTable([
      ...sizes,
      [t("facts.layers"), whole(variables.depth)],
      [
        t("facts.blocks"),
        [...layers].map(([kind, count]) => `${count}\u00a0×\u00a0${t(`kind.${kind}`)}`).join(", "),
      ],
    ]),
    el("ul", { class: "doubts" }, unconfirmedNotes(question)),
  );
}

/**
 * Some GPUs' datasheets, side by side.
 * @param {HTMLElement} container
 * @param {Question[]} questions
 */
export function showGpus(container, questions) {
  /** @type {[string, string, string, string][]} a label, a variable, its unit, and its field in a spec */
  const facts = [
    [t("facts.peak", { format: t("format.bf16") }), "peak_bf16", "FLOP/s", "bf16_tflops"],
    [t("facts.peak", { format: t("format.fp8") }), "peak_fp8", "FLOP/s", "fp8_tflops"],
    [t("facts.peak", { format: t("format.fp4") }), "peak_fp4", "FLOP/s", "fp4_tflops"],
    [t("facts.bandwidth"), "hbm_bytes_per_s", "B/s", "memory_gb_s"],
    [t("facts.capacity"), "memory_bytes", "B", "memory_mib"],
    [t("facts.scale_up"), "scale_up_bytes_per_s", "B/s", "scale_up_gb_s"],
    [t("facts.nic"), "nic_bytes_per_s", "B/s", "nic_gbit_s"],
  ];
  const rows = facts.map(([label, name, unit, field]) => [
    label,
    ...questions.map(({ gpu }) => {
      const value = gpu.variables[name];
      const text = name === "memory_bytes" ? bothUnits(value) : quantity(value, unit);
      return value ? text + (gpu.assumed.includes(field) ? "*" : "") : t("facts.none");
    }),
  ]);
  const ridges = questions.map((question) =>
    figureButton({
      question,
      name: "ridge",
      unit: "FLOP/B",
      label: t("facts.ridge"),
      node: outputs.roofs.bf16.ridge,
    })
  );
  const assumes = questions.some(({ gpu }) => facts.some((fact) => gpu.assumed.includes(fact[3])));
  fill(
    container,
    factTable(
      [...rows, [t("facts.ridge"), ...ridges]],
      questions.length > 1 ? ["", ...questions.map(({ gpu }) => gpu.name)] : [],
    ),
    assumes && el("p", { class: "note" }, `* ${t("facts.assumed")}`),
  );
}

/** @param {HTMLElement} container @param {Question} question */
export function showSources(container, question) {
  const { model, gpu, topology, engine } = question;
  const named = /** @type {const} */ ([[model.name, model], [gpu.name, gpu], [
    choiceLabel("topology", topology.id),
    topology,
  ], [`${engine.name} ${engine.version}`, engine]]);
  fill(
    container,
    el("ul", { class: "doubts" }, unconfirmedNotes(question)),
    el(
      "dl",
      { class: "sources" },
      named.flatMap(([name, { sources, assumed }]) => [
        el("dt", {}, name),
        el(
          "dd",
          {},
          sources.flatMap((
            { title, url },
          ) => [url ? el("a", { href: url, rel: "noreferrer" }, title) : title, " · "]).slice(
            0,
            -1,
          ),
          assumed.length > 0 &&
            el(
              "span",
              { class: "quiet block" },
              `${t("label.assumed")}: `,
              el("code", {}, assumed.join(", ")),
            ),
        ),
      ]),
    ),
  );
}
