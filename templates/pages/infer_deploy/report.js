// A plan in the shape of `rooflab plan --json`, and the command that prints it.
import { flagsOf, subjectFlags } from "../../js/estimate/report.js";
import { data, outputs } from "../../js/base/site.js";
import { defaultsOn } from "../../js/estimate/link.js";
import { frontier } from "./search.js";
import { launchOf } from "./launch.js";

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./recipes.js").Recipe} Recipe
 */

/** @param {import("../../js/estimate/question.js").Question} question @param {import("../../js/base/site.js").PageData} pageData @param {string} layout */
export function planCommand(question, pageData, layout) {
  /** @type {import("../../js/estimate/link.js").State} */
  const state = { ...question.state, layout, basis: question.basis };
  const defaults = defaultsOn("infer/deploy");
  const compares = state.vs !== question.gpu.id;
  const unsaid = compares ? ["concurrency"] : ["concurrency", "vs_price"];
  const flags = ["layout", ...pageData.data.flags, ...data.flags.serve]
    .filter((name) => !unsaid.includes(name) && state[name] !== defaults[name])
    .map((name) => `--${name.replaceAll("_", "-")} ${state[name]}`);
  return ["rooflab plan", subjectFlags(question), ...compares ? [`--vs ${state.vs}`] : [], ...flags]
    .join(" ");
}

/** Ids, choices and numbers have no spaces in them. @param {Plan} plan @param {Recipe} recipe */
function serveFlags(plan, { layout, point }) {
  const question = plan.at(point);
  const { gpu, topology, engine } = question;
  const { searched } = plan.pageData.data;
  const apart = ["topology", "engine", "concurrency", ...searched];
  return [
    subjectFlags(question),
    ...topology.id === gpu.topology ? [] : [`--topology ${topology.id}`],
    `--engine ${engine.id}`,
    ...flagsOf(question, data.flags.serve.filter((name) => !apart.includes(name))),
    `--layout ${layout} --concurrency ${point.concurrency}`,
    ...flagsOf(question, searched),
  ].join(" ").split(" ");
}

/** With null for what rests on an unknown price or power. @param {Plan} plan @param {import("../../js/base/site.js").Numbers} figures */
function known({ pageData }, figures) {
  return Object.fromEntries(
    Object.entries(figures).map((
      [name, value],
    ) => [name, !value && pageData.data.unknownAt0.includes(name) ? null : value]),
  );
}

/** @param {Plan} plan @param {Recipe} recipe */
function candidate(plan, recipe) {
  const { layout, schedule, figures, limit, checked } = recipe;
  const { overlap } = plan.question.state;
  const serve_flags = serveFlags(plan, recipe);
  return { layout, ...schedule, overlap, ...known(plan, figures), limit, checked, serve_flags };
}

/** @param {Plan} plan */
function priceOf({ question, price, priceIsExample, fits }) {
  const { id: hw, uncalibrated = false } = question.gpu;
  return { hw, uncalibrated, price: price || null, price_is_example: priceIsExample, fits };
}

/** @param {Plan} plan */
export function planReport(plan) {
  const { question, pageData } = plan;
  const { gpus, isl, osl, min_length_ratio } = question.state;
  const best = plan.best && plan.at(plan.best.point);
  const [other, versus, pair] = [plan.other(), plan.versus(), plan.pair()];
  const ratios = versus
    ? known(plan, versus.numbers(pageData.outputs.versus))
    : Object.fromEntries(Object.keys(pageData.outputs.versus).map((name) => [name, null]));
  const ranges = Object.entries(best ? outputs.serve.ranges : {})
    .map(([name, ends]) => [name, best?.numbers(ends)]);
  return {
    model: question.model.id,
    topology: question.topology.id,
    engine: question.engine.id,
    layout: plan.layout || null,
    basis: question.basis,
    ...{ gpus, isl, osl, min_length_ratio },
    min_speed: plan.minSpeed,
    max_ttft: plan.maxTtft,
    max_ttft_source: plan.ttftSource,
    ...priceOf(plan),
    candidates: plan.candidates.map((recipe) => candidate(plan, recipe)),
    evidence: "estimated",
    extrapolated: Boolean(best?.number(outputs.serve.extrapolated)),
    ranges: Object.fromEntries(ranges),
    tie: plan.tie,
    notes: [...plan.tooLong(question.model.id), ...plan.remarks()],
    launch: best ? launchOf(best, pageData) : null,
    closest: best ? null : plan.rejected()[0],
    enough: plan.enough(),
    vs: other.question.gpu === question.gpu
      ? null
      : { ...priceOf(other), best: other.best ? candidate(other, other.best) : null, ...ratios },
    disaggregated: pair && {
      prefill_layout: pair.prefill.layout,
      decode_layout: pair.layout,
      ...known(plan, pair.figures),
      limit: pair.limit,
    },
    worker_launch: plan.workerLaunch(),
    variants: plan.variants().map((recipe) => candidate(plan, recipe)),
    rejected: plan.rejected(),
    frontier: frontier(plan.curves, pageData).map(({ layout, concurrency, speed, throughput }) => ({
      layout,
      concurrency,
      tokens_per_s_per_user: speed,
      tokens_per_s_per_gpu: throughput,
    })),
  };
}
