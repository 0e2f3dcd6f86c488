// Choose the GPUs, their split and each side's layout: the twin of rooflab/estimate/rl/search.py.
import { parseLayout } from "../../specs/layouts.js";
import { data } from "../../base/site.js";
import { fastest, fewestGpus, roomiest, roomOn } from "../training/auto_layout.js";
import { distinct } from "../training/meshes.js";
import { bestGraded, firsts, highest, rising, valueAt, whereHolds } from "../points.js";
import { allAxes, asVariables, keptChoice } from "../training/question.js";

/**
 * @typedef {import("../../base/site.js").PageData} PageData
 * @typedef {import("../../base/site.js").Numbers} Numbers
 * @typedef {import("../question.js").Question} Question
 */

/**
 * Those of some rollout layouts that can run, each with its `grade`, which is the same on any GPUs.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {string[]} names
 * @param {Numbers} [assumed]
 * @returns {Numbers[]}
 */
export function gradedLayouts(question, pageData, names, assumed = {}) {
  const read = ["engine", "prompt_tokens", "max_response", ...pageData.data.rl.rolloutFlags];
  return keptChoice(question, [names, assumed, read.map((name) => question.state[name])], () => {
    const { rollout } = pageData.outputs.rl;
    const sizes = names.map((name) => ({ ...parseLayout(name), ...assumed }));
    const valid = whereHolds(rollout.valid, question, sizes);
    const grades = valueAt(rollout.grade, question, valid);
    return valid.map((each, i) => ({ ...each, grade: grades[i] }));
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

  /** Each case's rollout layouts of the highest grade. @param {Numbers[]} cases */
  #replicas(cases) {
    const { question, pageData } = this;
    const names = this.open.rollout ? data.autoLayouts : [String(question.state.layout)];
    const layouts = gradedLayouts(question, pageData, names, this.assumed);
    const every = cases.flatMap((each) => layouts.map((layout) => ({ ...each, ...layout })));
    return bestGraded(whereHolds(pageData.outputs.rl.runs, question, every));
  }

  /** @param {Numbers[]} cases */
  #givenTrainer(cases) {
    const { question, pageData } = this;
    const axes = asVariables(allAxes(/** @type {Numbers} */ (question.state), pageData));
    const { runs, grade } = pageData.outputs.rl.trainer.criteria;
    const every = cases.map((each) => ({ ...each, ...axes }));
    return highest(grade, question, whereHolds(runs, question, every));
  }

  /** The rollout's best layouts, and their cases: only those in which one fits, if any does. @param {Numbers[]} asked */
  #usable(asked) {
    const cases = asked.map((each, i) => ({ ...each, case: i }));
    const all = this.#replicas(cases);
    const fitting = all.filter(({ grade }) => grade >= this.pageData.data.rl.fits);
    const replicas = fitting.length ? fitting : all;
    return { replicas, usable: firsts(replicas).map((each) => cases[each.case]) };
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
      ? rising(replicas, valueAt(rollout.cost, question, replicas))
      : replicas;
    const best = new Map(firsts(ranked).map((each) => [each.case, each]));
    const trainers = open.trainer
      ? fastest(trainer.criteria, question, pageData, usable)
      : this.#givenTrainer(usable);
    return trainers.map((each) => ({ ...best.get(each.case), ...each }));
  }

  /** The ways to part the GPUs into two pools, by rising `rollout_gpus`. @param {number} gpus @returns {Numbers[]} */
  splits(gpus) {
    const { split_step, open_split_step } = this.pageData.outputs.rl;
    const [step] = valueAt(this.open.rollout ? open_split_step : split_step, this.question, [{
      gpus,
    }]);
    const even = Array.from({ length: Math.ceil(gpus / step) }, (_, i) => i * step);
    return distinct([...even, Number(this.question.state.rollout_gpus)]).slice(1)
      .map((rollout_gpus) => ({ gpus, placement: 1, rollout_gpus }));
  }

  /** The cases that the question may come to. @param {number} gpus */
  asked(gpus) {
    const { placement } = this.question.variables;
    const rollout_gpus = Number(this.question.state.rollout_gpus);
    return placement && !rollout_gpus ? this.splits(gpus) : [{ gpus, placement, rollout_gpus }];
  }

  /** @param {number} gpus */
  #grade(gpus) {
    const { question, pageData, open } = this;
    const { replicas, usable } = this.#usable(this.asked(gpus));
    // A larger replica may fit.
    if (open.rollout && usable.length && replicas[0].grade < pageData.data.rl.fits) return -0.5;
    const { criteria } = pageData.outputs.rl.trainer;
    return roomOn(
      open.trainer ? roomiest(criteria, question, pageData, usable) : this.#givenTrainer(usable),
      pageData,
    );
  }

  /** The fewest on which both sides fit, in the placement that is asked for. @returns {number} */
  fewestGpus() {
    const { question, pageData } = this;
    const unsplit = { gpus: pageData.data.train.gpus, placement: 0 };
    const hopeless = !whereHolds(pageData.outputs.rl.trainer.criteria.runs, question, [unsplit])
      .length;
    if (this.open.trainer && hopeless) return unsplit.gpus;
    return fewestGpus((gpus) => this.#grade(gpus), pageData);
  }
}

/**
 * The fastest with the most room; if no trainer fits, the one with the most GPUs for it.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers[]} points
 */
export function bestSplit(question, pageData, points) {
  const { split_grade, headline } = pageData.outputs.rl;
  const best = highest(split_grade, question, points.map((point) => ({ ...point, case: 0 })));
  if (best.length < 2 || !best[0].grade) return best.slice(0, 1);
  return rising(best, valueAt(headline.iteration_s, question, best)).slice(0, 1);
}
