// Every model on every GPU.
import { correctionVariables } from "../../js/estimate/corrections.js";
import { autoLayouts } from "../../js/estimate/auto_layout.js";
import { outputs } from "../../js/base/site.js";
import { gpuChoices, modelChoices } from "../../js/widgets/compared.js";
import { store } from "../../js/state/store.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { el, fill } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { giveWay } from "../../js/base/turns.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/** @type {WeakMap<HTMLElement, Question>} the question that each table is being filled for */
const latest = new WeakMap();

/**
 * @param {Question} question
 * @param {ReturnType<typeof modelChoices>[number]} choice
 */
function row(question, { model, settings }) {
  const metric = String(question.state.metric);
  const picks = gpuChoices(question).map((gpu) => ({
    ...settings,
    ...gpu.settings,
    topology: "",
    layout: "",
  }));
  const places = picks.map((pick) => question.but({ ...pick, transport: "auto", layout: "tp1" }));
  const hardware = places.map((
    { gpu, topology, corrections },
  ) => [{ ...gpu.variables, ...topology.variables, ...correctionVariables(corrections) }]);
  const cells = autoLayouts(places[0], hardware).map((layout, i) => places[i].but({ layout }));
  const at = cells[0].sweep(cells.map((cell) => cell.variables));
  const [values, fits] = [at(outputs.headline[metric]), at(outputs.fits)];
  const scores = [...values].map((value, i) => fits[i] * (metric === "step_s" ? 1 / value : value));
  const best = Math.max(...scores) || 1;
  const element = el(
    "tr",
    {},
    el("th", { scope: "row" }, model.name),
    cells.map(({ gpu, layout, isCalibrated }, i) =>
      el(
        "td",
        { class: fits[i] ? null : "unfit", style: `--merit: ${scores[i] / best}` },
        el(
          "button",
          {
            type: "button",
            "data-key": `${model.id}/${gpu.id}`,
            "aria-current": model === question.model && gpu === question.gpu && "true",
            title: `${model.name} · ${gpu.name}${fits[i] ? "" : ` · ${t("label.does_not_fit")}`}`,
            onclick: () => store.update(picks[i]),
          },
          el(
            "span",
            { class: isCalibrated && "calibrated" },
            quantity(values[i], metric === "step_s" ? "s" : ""),
          ),
          el("small", {}, layout),
        ),
      )
    ),
  );
  const points = cells.map(({ gpu, layout }, i) => ({
    model,
    gpu,
    layout,
    value: values[i],
    fits: fits[i],
  }));
  return { element, points, unsupported: at(outputs.wrong_vendor) };
}

/** @param {Question} question @param {ReturnType<typeof row>[]} rows */
function tableOf({ state }, rows) {
  const keys = [
    "input.model",
    "input.hw",
    "input.layout",
    `figure.${state.metric}`,
    "chart_data.details",
  ];
  return {
    columns: keys.map((key) => t(key)),
    rows: rows.flatMap(({ points }) => points).map((
      { model, gpu, layout, value, fits },
    ) => [model.name, gpu.name, layout, value, t(fits ? "label.fits" : "label.does_not_fit")]),
  };
}

/**
 * Fills a row at a time, so that the controls stay live, and gives up when the question changes.
 * @param {HTMLElement} container
 * @param {Question} question
 */
export async function showMatrix(container, question) {
  latest.set(container, question);
  container.setAttribute("aria-busy", "true");
  /** @type {ReturnType<typeof row>[]} */
  const rows = [];
  for (const choice of modelChoices(question)) {
    await giveWay();
    if (latest.get(container) !== question) return;
    rows.push(row(question, choice));
  }
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, t("input.model")),
    gpuChoices(question).map(({ gpu: { id, name, uncalibrated } }, i) =>
      el(
        "th",
        { scope: "col", title: name },
        id,
        uncalibrated && el("small", { class: "block" }, t("label.uncalibrated")),
        rows[0].unsupported[i] > 0 && el("small", { class: "block" }, t("trust.unsupported")),
      )
    ),
  );
  const body = el("tbody", {}, rows.map(({ element }) => element));
  fill(container, el("table", { class: "matrix" }, el("thead", {}, head), body));
  offerData(container, () => tableOf(question, rows));
  container.removeAttribute("aria-busy");
}
