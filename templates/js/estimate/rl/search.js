// Choose the GPUs, their split and each side's layout: the twin of rooflab/estimate/rl/search.py.
import { parseLayout } from "../../specs/layouts.js";
import { data } from "../../base/site.js";
import { bestFit, fastest, fewestGpus, preferredMeshes } from "../training/auto_layout.js";
import { distinct } from "../training/meshes.js";
import {
  firstPerCase,
  sortedByValue,
  topPriority,
  valueAt,
  whereHolds,
  withTopPriority,
} from "../points.js";
import { allAxes, asVariables, cachedChoice } from "../training/question.js";

/**
 * @typedef {import("../../base/site.js").PageData} PageData
 * @typedef {import("../../base/site.js").Numbers} Numbers
 * @typedef {import("../question.js").Question} Question
 */

/**
 * Those of some rollout layouts that can run, each with its `priority`, which no count of GPUs changes.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {string[]} names
 * @param {Numbers} [assumed]
 * @returns {Numbers[]}
 */
export function rolloutLayouts(question, pageData, names, assumed = {}) {
  const read = ["engine", "prompt_tokens", "max_response", ...pageData.data.rl.rolloutFlags];
  return cachedChoice(question, [names, assumed, read.map((name) => question.state[name])], () => {
    const { rollout } = pageData.outputs.rl;
    const sizes = names.map((name) => ({ ...parseLayout(name), ...assumed }));
    const valid = whereHolds(rollout.valid, question, sizes);
    const priorities = valueAt(rollout.priority, question, valid);
    return valid.map((each, i) => ({ ...each, priority: priorities[i] }));
  });
}

/** A case is `gpus`, `placement` and `rollout_gpus`. A layout that is not open is the link's. */
export class Search {
  /**
   * @param {Question} question
   * @param {PageData} pageData
   * @param {{rollout: boolean, trainer: boolean}} open
   * @param {Numbers} [assumed] variables that the rollout's layout is chosen at
   */
  constructor(question, pageData, open, assumed = {}) {
    this.question = question;
    this.pageData = pageData;
    this.open = open;
    this.assumed = assumed;
  }

  /** Each case's rollout layouts of the highest priority. @param {Numbers[]} cases */
  #replicas(cases) {
    const { question, pageData } = this;
    const names = this.open.rollout ? data.autoLayouts : [String(question.state.layout)];
    const layouts = rolloutLayouts(question, pageData, names, this.assumed);
    const every = cases.flatMap((each) => layouts.map((layout) => ({ ...each, ...layout })));
    return topPriority(whereHolds(pageData.outputs.rl.runs, question, every));
  }

  /** @param {Numbers[]} cases */
  #givenTrainer(cases) {
    const { question, pageData } = this;
    const axes = asVariables(allAxes(/** @type {Numbers} */ (question.state), pageData));
    const { runs, priority } = pageData.outputs.rl.trainer.criteria;
    const every = cases.map((each) => ({ ...each, ...axes }));
    return withTopPriority(priority, question, whereHolds(runs, question, every));
  }

  /** The rollout's best layouts, and their cases: only those in which one fits, if any does. @param {Numbers[]} asked */
  #usable(asked) {
    const cases = asked.map((each, i) => ({ ...each, case: i }));
    const all = this.#replicas(cases);
    const fitting = all.filter(({ priority }) => priority >= this.pageData.data.rl.fits);
    const replicas = fitting.length ? fitting : all;
    return { replicas, usable: firstPerCase(replicas).map((each) => cases[each.case]) };
  }

  /**
   * Each case that can run, with each side's fastest layout that fits, or else the nearest.
   * @param {Numbers[]} cases
   * @returns {Numbers[]}
   */
  withLayouts(cases) {
    const { question, pageData, open } = this;
    const { rollout, trainer } = pageData.outputs.rl;
    const { replicas, usable } = this.#usable(cases);
    const ranked = replicas.length > usable.length
      ? sortedByValue(replicas, valueAt(rollout.cost, question, replicas))
      : replicas;
    const best = new Map(firstPerCase(ranked).map((each) => [each.case, each]));
    const trainers = open.trainer
      ? fastest(trainer.criteria, question, pageData, usable)
      : this.#givenTrainer(usable);
    return trainers.map((each) => ({ ...best.get(each.case), ...each }));
  }

  /** The ways to split the GPUs into two pools, in order of `rollout_gpus`. @param {number} gpus @returns {Numbers[]} */
  splits(gpus) {
    const { split_step, open_split_step } = this.pageData.outputs.rl;
    const [step] = valueAt(this.open.rollout ? open_split_step : split_step, this.question, [{
      gpus,
    }]);
    const even = Array.from({ length: Math.ceil(gpus / step) }, (_, i) => i * step);
    return distinct([...even, Number(this.question.state.rollout_gpus)]).slice(1)
      .map((rollout_gpus) => ({ gpus, placement: 1, rollout_gpus }));
  }

  /** The cases to try: every split if the question leaves that open, or else just one. @param {number} gpus */
  asked(gpus) {
    const { placement } = this.question.variables;
    const rollout_gpus = Number(this.question.state.rollout_gpus);
    return placement && !rollout_gpus ? this.splits(gpus) : [{ gpus, placement, rollout_gpus }];
  }

  /** @param {number} gpus */
  #fitOn(gpus) {
    const { question, pageData, open } = this;
    const { replicas, usable } = this.#usable(this.asked(gpus));
    if (open.rollout && usable.length && replicas[0].priority < pageData.data.rl.fits) {
      return pageData.data.rl.rolloutUnfit;
    }
    const { criteria } = pageData.outputs.rl.trainer;
    return bestFit(
      open.trainer
        ? preferredMeshes(criteria, question, pageData, usable)
        : this.#givenTrainer(usable),
      pageData,
    );
  }

  /** The fewest on which both sides fit, in the placement that is asked for. @returns {number} */
  fewestGpus() {
    const { question, pageData } = this;
    const unsplit = { gpus: pageData.data.train.default_gpus, placement: 0 };
    const neverRuns = !whereHolds(pageData.outputs.rl.trainer.criteria.runs, question, [unsplit])
      .length;
    if (this.open.trainer && neverRuns) return unsplit.gpus;
    return fewestGpus((gpus) => this.#fitOn(gpus), pageData);
  }
}

/**
 * The fastest split of top priority. If no trainer fits, the one with the most GPUs for it.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers[]} points
 */
export function bestSplit(question, pageData, points) {
  const { split_priority, headline } = pageData.outputs.rl;
  const best = withTopPriority(
    split_priority,
    question,
    points.map((point) => ({ ...point, case: 0 })),
  );
  if (best.length < 2 || !best[0].priority) return best.slice(0, 1);
  return sortedByValue(best, valueAt(headline.iteration_s, question, best)).slice(0, 1);
}
