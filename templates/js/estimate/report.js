// A question's answer in the shapes that `rooflab infer` and `rooflab serve` give.
import { NO_ITEM } from "../formula/evaluate.js";
import { data, outputs } from "../base/site.js";
import { argumentFor } from "../specs/export.js";
import { DEFAULTS } from "./link.js";

/**
 * @typedef {import("./question.js").Question} Question
 *
 * @typedef {object} Kernel
 * @property {string} name
 * @property {string} kernel_class
 * @property {string} [phase] in training
 * @property {number} item
 * @property {import("../base/site.js").Block | undefined} block
 * @property {import("../base/site.js").Nodes} nodes
 * @property {import("../base/site.js").Numbers} figures
 */

/** @type {WeakMap<Question, Kernel[]>} */
const knownKernels = new WeakMap();

/**
 * The kernels that one block runs; for no block, those of the model as a whole.
 * @param {Question} question
 * @param {number} item
 * @returns {Kernel[]}
 */
export function kernelsOfBlock(question, item) {
  const block = question.model.items[item];
  return outputs.kernels
    .filter(({ kind, figures }) =>
      kind === (block?.kind ?? "") && question.number(figures.calls, item)
    )
    .map(({ name, kernel_class, figures: nodes }) => (
      { name, kernel_class, item, block, nodes, figures: question.numbers(nodes, item) }
    ));
}

/**
 * The kernels that run, in the model's order, then the waits.
 * @param {Question} question
 * @returns {Kernel[]}
 */
export function kernelsOf(question) {
  const known = knownKernels.get(question);
  if (known) return known;
  const rows = [...question.model.items.keys(), NO_ITEM].flatMap((item) =>
    kernelsOfBlock(question, item)
  );
  const idle = {
    calls: 0,
    flops: 0,
    hbm_bytes: 0,
    link_bytes: 0,
    intensity: 0,
    flops_per_s: 0,
    bound: data.resources.indexOf("latency"),
  };
  const waits = Object.entries(outputs.waits).filter(([, node]) => question.number(node)).map(
    ([name, node]) => {
      const nodes = { seconds: node, busy_s: node };
      return {
        name,
        kernel_class: "overhead",
        item: NO_ITEM,
        block: undefined,
        nodes,
        figures: { ...idle, ...question.numbers(nodes) },
      };
    },
  );
  knownKernels.set(question, [...rows, ...waits]);
  return [...rows, ...waits];
}

/** What the automatic choices came to. @param {Question} question */
export function settingsOf(question, nodes = outputs.settings) {
  const { chunk, weights, expert_weights, kv, all_to_all, ...plain } = question.numbers(nodes);
  return {
    ...plain,
    chunk,
    weights: data.weightFormats[weights],
    expert_weights: data.weightFormats[expert_weights],
    kv: data.cacheFormats[kv],
    all_to_all: all_to_all > 0,
  };
}

/** @param {Question} question */
export function setupOf({ model, gpu, topology, engine, layout, basis }) {
  return { model: model.id, hw: gpu.id, topology: topology.id, engine: engine.id, layout, basis };
}

/**
 * @param {Question} question
 * @param {Pick<import("../base/site.js").Serving, "ranges" | "extrapolated">} nodes
 */
export function uncertaintyOf(question, { ranges, extrapolated }) {
  return {
    ranges: Object.fromEntries(
      Object.entries(ranges).map(([name, ends]) => [name, question.numbers(ends)]),
    ),
    extrapolated: question.number(extrapolated) > 0,
    uncalibrated: question.gpu.uncalibrated === true,
  };
}

/** What `rooflab infer --json` prints. @param {Question} question */
export function reportOf(question) {
  const { phase, batch, context } = question.state;
  return {
    ...setupOf(question),
    ...{ phase, batch, context },
    ...question.numbers(outputs.headline),
    ...uncertaintyOf(question, outputs),
    bound: data.resources[question.number(outputs.bound)],
    fits: question.number(outputs.fits) > 0,
    memory: question.numbers(outputs.memory),
    evidence: "estimated",
    max_batch: question.largestThatFits("batch"),
    max_context: question.largestThatFits("context"),
    model_max_context: question.variables.max_context,
    settings: settingsOf(question),
    classes: question.numbers(outputs.classes),
    resources: question.numbers(outputs.resources),
    waterfall: Object.entries(question.numbers(outputs.waterfall)).map(([name, seconds]) => ({
      name,
      seconds,
    })),
    kernels: kernelsOf(question).map(({ name, kernel_class, block, figures }) => {
      const { calls, seconds, busy_s, flops, hbm_bytes, link_bytes, bound } = figures;
      const where = { block: block?.kind ?? "", layers: block?.layers ?? "" };
      return {
        name,
        ...where,
        kernel_class,
        calls,
        seconds,
        busy_s,
        flops,
        hbm_bytes,
        link_bytes,
        bound: data.resources[bound],
        borrowed: figures.borrowed > 0,
      };
    }),
    notes: question.findings(false),
  };
}

/** A question without the settings that only a step has. @param {Question} question */
export function benchmarkOf(question) {
  const ofStep = data.flags.infer.filter((name) => !data.flags.serve.includes(name));
  return question.but(Object.fromEntries(ofStep.map((name) => [name, DEFAULTS[name]])));
}

/** The remarks on a benchmark. @param {Question} question */
export function servingNotes(question) {
  return question.findings(false, outputs.serve.findings);
}

/** What `rooflab serve --json` prints. @param {Question} asked */
export function servingReportOf(asked) {
  const question = benchmarkOf(asked);
  const { isl, osl, concurrency, min_length_ratio, rounds } = question.state;
  return {
    ...setupOf(question),
    ...{ isl, osl, concurrency, min_length_ratio, rounds },
    ...question.numbers(outputs.serve.headline),
    ...uncertaintyOf(question, outputs.serve),
    fits: question.number(outputs.serve.fits) > 0,
    evidence: "estimated",
    settings: settingsOf(question, outputs.serve.settings),
    notes: servingNotes(question),
  };
}

/**
 * The command that gives the same answer. Ids and choices need no quoting.
 * @param {Question} question
 * @param {"infer" | "serve" | "speculate"} command
 */
export function commandOf(question, command) {
  const flags = flagsOf(question, data.flags[command]);
  return ["rooflab", command, modelAndGpuFlags(question), `--layout ${question.layout}`, ...flags]
    .join(
      " ",
    );
}

/** The flags that name the model and the GPU. @param {Question} question */
export function modelAndGpuFlags({ model, gpu }) {
  return `--model ${argumentFor(model)} --hw ${argumentFor(gpu)}`;
}

/**
 * The flags for those of some settings that are not at their defaults.
 * @param {Question} question
 * @param {string[]} names
 */
export function flagsOf(question, names) {
  /** @type {import("./link.js").State} */
  const state = { ...question.state, basis: question.basis };
  return names
    .filter((name) => state[name] !== DEFAULTS[name])
    .map((name) => `--${name.replaceAll("_", "-")} ${state[name]}`);
}
