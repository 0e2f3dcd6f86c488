// The page's settings as a call to the simulator.
import { choiceLabel, t } from "../../js/base/text.js";
import { excerpt } from "../../js/estimate/link.js";
import { Question } from "../../js/estimate/question.js";
import { argumentFor } from "../../js/specs/export.js";
import { callOf } from "../../js/views/traffic/call.js";
import { changedOptions } from "../../js/estimate/report.js";
import { given, impliedTraffic, trafficOptions } from "../../js/views/traffic/settings.js";
import { openedTrace } from "../../js/views/traffic/trace.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/views/traffic/call.js").Options} Options
 * @typedef {import("../../js/views/traffic/call.js").Call & {question: Question}} Asked
 */

/** What `rooflab/browser.py` calls `simulate` with the result that this page draws. */
export const IN_PYTHON = "simulate_for_page";

/** The settings that others leave without effect, and why. @param {Question} question @returns {Record<string, string>} */
export function unusedSettings({ state }) {
  const [withPools, noPools] = [t("infer_batching.with_pools"), t("infer_batching.needs_pools")];
  return {
    ...state.prefill_workers
      ? { replicas: withPools, policy: withPools }
      : { decode_workers: noPools, prefill_layout: noPools },
    ...openedTrace() && !state.rate && { requests: t("infer_batching.needs_rate") },
  };
}

/** @param {Question} question @param {Options} options @returns {Asked} */
export function askedWith(question, options) {
  return { ...callOf(question, "simulate", options, ["kind", "file"]), name: IN_PYTHON, question };
}

/** @param {Question} question @param {PageData} pageData */
export function askedOf(question, { data: { flags, traffic } }) {
  const { state, model, gpu } = question;
  const [trace, unused] = [openedTrace(), unusedSettings(question)];
  const names = flags.filter((/** @type {string} */ name) => !(name in unused));
  return askedWith(question, {
    kind: "batching",
    ...trace && { file: trace.file.name },
    model: argumentFor(model),
    hw: argumentFor(gpu),
    ...changedOptions(question, names),
    ...given(state, ["prefill_workers"]),
    ...trafficOptions(state, traffic),
    sweep: true,
  });
}

/** The trace's name, or the workload's. @param {Options} options */
export function trafficLabel({ file, workload }) {
  return file ? excerpt(String(file)) : choiceLabel("workload", String(workload));
}

/**
 * The question by which layouts are offered before a run, with requests of the mean lengths.
 * The run's own Auto also makes room for the longest request.
 * @param {Question} question @param {PageData} pageData
 */
export function atMeanLengths({ state, formulas, model }, { outputs, data: { traffic } }) {
  const implied = impliedTraffic(state, traffic);
  const [isl, osl] = ["isl", "osl"].map((name) =>
    Math.min(
      Number(
        openedTrace() ? traffic.workloads[traffic.workload][name] : state[name] || implied[name],
      ),
      model.variables.max_context,
    )
  );
  return new Question({ ...state, isl, osl }, { ...formulas, goal: outputs.goal });
}
