// #infer/batching: Python simulates the chosen servers under the chosen traffic.
import { one, slot } from "../../js/base/dom.js";
import { load, local } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { offeredLayouts, Question } from "../../js/estimate/question.js";
import { startPython } from "../../js/state/python.js";
import { runBar } from "../../js/views/traffic/run_bar.js";
import {
  completeTraffic,
  disabledTraffic,
  impliedTraffic,
} from "../../js/views/traffic/settings.js";
import { traceChooser } from "../../js/views/traffic/trace.js";
import { showExamples } from "./examples.js";
import { askedOf, askedWith, atMeanLengths, IN_PYTHON, unusedSettings } from "./question.js";
import { showResult } from "./result.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/estimate/link.js").State} State
 * @typedef {import("./question.js").Asked} Asked
 * @typedef {import("./result.js").Result} Result
 */

/** @type {ReturnType<typeof start> | undefined} */
let started;
/** @type {Result | undefined} */
let shown;

/** A link names the layout that Auto came to, which asks nothing new. @param {Asked} asked @param {Result} result */
function withItsLayout({ question, options }, { environment }) {
  return [askedWith(question, { ...options, layout: environment.layout })];
}

/** @param {PageData} pageData */
function start({ data }) {
  const page = one('.page[data-route="infer/batching"]');
  const { options, result, limitations } = data.worked;
  const runs = runBar(page, slot(page, "run"), withItsLayout);
  const timeline = { ...result.timeline, policies: result.timeline.policies.map(fromSteps) };
  const worked = { ...result, timeline, limitations: limitations[local.code] };
  runs.remember(askedWith(new Question(DEFAULTS), options), worked);
  const trace = traceChooser(slot(page, "trace"), data.traffic, {
    getReady: () => startPython(IN_PYTHON),
    run: runs.run,
  });
  return { runs, trace, showPool: showExamples(page, data) };
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, pageData) {
  const { runs, trace, showPool } = started ??= start(pageData);
  const { call, result, isCurrent } = runs.ask(askedOf(question, pageData));
  if (result !== shown) showResult(page, call, shown = result);
  one('[data-copy="json"]', page).toggleAttribute("disabled", !isCurrent);
  trace.show();
  showPool(Number(question.state.pool_event));
}

/** That of the run, once there is one. @param {Question} question @param {PageData} pageData */
export function autoLayout(question, pageData) {
  const { runs } = started ??= start(pageData);
  const { options } = askedOf(question, pageData);
  const { layout: _, ...automatic } = options;
  const result = runs.resultOf(askedWith(question, automatic));
  return result?.environment.layout ?? atMeanLengths(question, pageData).auto.layout;
}

/** @param {Question} question @param {PageData} pageData */
export function presets(question, pageData) {
  const chosen = [autoLayout(question, pageData), String(question.state.layout)];
  return offeredLayouts(atMeanLengths(question, pageData).runnable(), chosen);
}

/** The result says which layout it ran on, so no line above the page needs to. */
export function automatic() {
  return "";
}

/** @param {Question} question @param {PageData} pageData @returns {State} */
export function implied({ state }, { data }) {
  return {
    ...impliedTraffic(state, data.traffic),
    ...data.usual,
    prefill_workers: t("infer_batching.no_pools"),
  };
}

/** @param {Question} question @param {PageData} pageData */
export function disabled(question, { data }) {
  return { ...disabledTraffic(data.traffic), ...unusedSettings(question) };
}

/** @param {Question} question @param {PageData} pageData @param {State} changes */
export function complete({ state }, { data }, changes) {
  return completeTraffic(state, data.traffic, changes);
}

/** @param {Question} question @param {PageData} pageData */
export function command(question, pageData) {
  const layout = String(question.state.layout) || autoLayout(question, pageData);
  return askedOf(question.but({ layout }), pageData).command;
}

/**
 * Undoes `_with_steps` of rooflab/publish/pages/infer_batching.py.
 * @param {{steps: number[][], per_s: number}} policy
 */
function fromSteps({ steps: [gaps, ...phases], per_s, ...policy }) {
  let arrival = 0;
  const times = gaps.map((gap, i) => {
    let time = arrival += gap;
    return [time, ...phases.map((phase) => time += phase[i])].map((ticks) => ticks / per_s);
  });
  return { ...policy, times };
}

/** That of the worked result lists every request, so it loads only now. */
export function report() {
  return shown?.report ?? load("assets/pages/infer_batching.report");
}

/** @param {import("../../js/state/opened.js").Dropped} dropped */
export function openFiles({ files }) {
  started?.trace.take(files);
}
