// GPUs' datasheets as a table.
import { outputs } from "../base/site.js";
import { figureButton } from "../widgets/dialog.js";
import { el, fill } from "../base/dom.js";
import { bothUnits, quantity } from "../base/format.js";
import { factTable } from "../widgets/table.js";
import { t } from "../base/text.js";

/** @typedef {import("../estimate/question.js").Question} Question */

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
