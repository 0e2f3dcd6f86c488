// A plan as `rooflab plan --json` prints it, and that command. The twin of rooflab/planner/result.py.
import { correctionsOf, fileOf } from "../../js/estimate/corrections.js";
import { data } from "../../js/base/site.js";
import { evaluateNested, fieldsOf, typed } from "../../js/estimate/fields.js";
import { defaultsOn } from "../../js/estimate/link.js";
import { flagsOf, modelAndGpuFlags } from "../../js/estimate/report.js";
import { launchOf } from "./launch.js";
import { remarks, tooLong } from "./notes.js";
import { frontier } from "./ranking.js";

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./aggregated.js").Candidate} Candidate
 */

/** @param {import("../../js/estimate/question.js").Question} question @param {import("./plan.js").PlanData} planData @param {string} layout */
export function planCommand(question, planData, layout) {
  /** @type {import("../../js/estimate/link.js").State} */
  const state = { ...question.state, layout, basis: question.basis };
  const defaults = defaultsOn("infer/deploy");
  const compares = state.vs !== question.gpu.id;
  const omitted = compares ? ["concurrency"] : ["concurrency", "vs_price"];
  const flags = ["layout", ...planData.data.flags, ...data.flags.serve]
    .filter((name) => !omitted.includes(name) && state[name] !== defaults[name])
    .map((name) => `--${name.replaceAll("_", "-")} ${state[name]}`);
  const other = compares && correctionsOf(state.calibration, String(state.vs), question.engine.id);
  return [
    "rooflab plan",
    modelAndGpuFlags(question),
    ...compares ? [`--vs ${state.vs}`] : [],
    ...other ? [`--specs ${fileOf(other)}`] : [],
    ...flags,
  ]
    .join(" ");
}

/** Ids, choices and numbers have no spaces in them. @param {Plan} plan @param {Candidate} candidate */
function serveFlags(plan, { layout, point }) {
  const question = plan.at(point);
  const { gpu, topology, engine } = question;
  const { searched_options } = plan.planData.data.space;
  const writtenHere = ["topology", "engine", "concurrency", ...searched_options];
  return [
    modelAndGpuFlags(question),
    ...topology.id === gpu.topology ? [] : [`--topology ${topology.id}`],
    `--engine ${engine.id}`,
    ...flagsOf(question, data.flags.serve.filter((name) => !writtenHere.includes(name))),
    `--layout ${layout} --concurrency ${point.concurrency}`,
    ...flagsOf(question, searched_options),
  ].join(" ").split(" ");
}

/** @param {Plan} plan @param {Candidate} candidate */
function candidateJson(plan, candidate) {
  const { layout, limit, figures } = candidate;
  const { overlap } = plan.question.state;
  const values = { ...figures, layout, overlap, limit, serve_flags: serveFlags(plan, candidate) };
  return typed(plan.planData.data.records.candidate, values);
}

/** @param {Plan} plan */
function versusJson(plan) {
  const other = plan.other();
  if (other.question.gpu === plan.question.gpu) return null;
  return typed(plan.planData.data.records.versus, {
    hw: other.question.gpu.id,
    uncalibrated: other.question.gpu.uncalibrated,
    corrections: other.question.corrections,
    price: other.price,
    price_is_example: other.priceIsExample,
    fits: other.fits,
    best: other.best ? candidateJson(other, other.best) : null,
    ...plan.versus()?.numbers(plan.planData.outputs.versus),
  });
}

/** @param {Plan} plan */
function disaggregatedJson(plan) {
  const pair = plan.pair();
  return pair && typed(plan.planData.data.records.disaggregated, {
    ...pair.figures,
    prefill_layout: pair.prefill.layout,
    decode_layout: pair.layout,
    limit: pair.limit,
  });
}

/** @param {Plan} plan */
export function planReport(plan) {
  const { question, planData } = plan;
  const best = plan.best && plan.at(plan.best.point);
  return {
    model: question.model.id,
    hw: question.gpu.id,
    topology: question.topology.id,
    engine: question.engine.id,
    layout: plan.layout || null,
    ...fieldsOf(question, planData.outputs.fields),
    max_ttft_source: plan.ttftSource,
    fits: plan.fits,
    candidates: plan.candidates.map((each) => candidateJson(plan, each)),
    extrapolated: Boolean(best?.number(planData.outputs.serve.extrapolated)),
    uncalibrated: question.gpu.uncalibrated === true,
    corrections: question.corrections,
    ranges: best ? evaluateNested(best, planData.outputs.serve.ranges) : {},
    tie: plan.tie,
    notes: [...tooLong(plan, question.model.id), ...remarks(plan)],
    launch: best ? launchOf(best, planData) : null,
    closest: best ? null : plan.rejected()[0],
    enough: plan.enough(),
    vs: versusJson(plan),
    disaggregated: disaggregatedJson(plan),
    worker_launch: plan.workerLaunch(),
    variants: plan.variants().map((each) => candidateJson(plan, each)),
    rejected: plan.rejected(),
    frontier: frontier(plan.curves, planData).map(({ layout, concurrency, speed, throughput }) => (
      { layout, concurrency, tokens_per_s_per_user: speed, tokens_per_s_per_gpu: throughput }
    )),
  };
}
