// An RL question: its GPUs, their split, the trainer's layout and its refusals. Its outputs and data
// come from rooflab/publish/pages/shared/rl.py.
// A page exports `variables`, `complete`, `explicitSettings`, `automatic`, `autoLayout` and
// `presets` from here, and begins `show` with `showLayoutErrors`.
import { layoutName, parseLayout } from "../../specs/layouts.js";
import { data } from "../../base/site.js";
import { valueAt, valuesAt } from "../points.js";
import {
  allAxes,
  cachedChoice,
  complete as completeLayout,
  explicitSettings as explicitTrainer,
  isAutomatic,
  layoutLabel,
} from "../training/question.js";
import { t } from "../../base/text.js";
import { bestSplit, rolloutLayouts, Search } from "./search.js";

/**
 * @typedef {import("../question.js").Question} Question
 * @typedef {import("../../base/site.js").PageData} PageData
 * @typedef {import("../../base/site.js").Numbers} Numbers
 * @typedef {import("../../base/site.js").Finding} Finding
 * @typedef {import("../link.js").State} State
 * @typedef {{point: Numbers, runs: boolean, tried: Numbers[]}} Choice
 */

/** The trainer's rules that no layout can satisfy, each with the setting to change. @type {Record<string, string>} */
const SETTING_AT_FAULT = { recipe_needs_cores: "precision", four_bits_frozen: "base_weights" };
/** @type {WeakMap<Question, Choice>} */
const choices = new WeakMap();

/** The layouts that the link leaves open. @param {Question} question @param {PageData} pageData */
function openLayouts(question, pageData) {
  return { rollout: !question.state.layout, trainer: isAutomatic(question, pageData) };
}

/** The layouts that a link gives only for the answer, and that other arrangements may change. @param {State} state */
function freeLayouts({ free_layouts: free }) {
  return {
    rollout: free === "rollout" || free === "both",
    trainer: free === "trainer" || free === "both",
  };
}

/** The inverse of `freeLayouts`. @param {{rollout: boolean, trainer: boolean}} free */
function freeLayoutsName({ rollout, trainer }) {
  if (rollout && trainer) return "both";
  if (rollout) return "rollout";
  return trainer ? "trainer" : "none";
}

/** @param {Question} question @param {PageData} pageData @param {Numbers} assumed @returns {Choice} */
function choose(question, pageData, assumed) {
  const search = new Search(question, pageData, openLayouts(question, pageData), assumed);
  const gpus = Number(question.state.gpus) || search.fewestGpus();
  const tried = search.withLayouts(search.asked(gpus));
  const [best] = bestSplit(question, pageData, tried);
  if (best) {
    const point = Object.fromEntries(Object.entries(best).filter(([name]) => !(name in assumed)));
    return { point, runs: true, tried };
  }
  const [first] = valuesAt({ rollout_gpus: pageData.outputs.rl.first_split }, question, [{ gpus }]);
  return { point: { gpus, ...first }, runs: false, tried };
}

/**
 * What the link leaves open.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {Numbers} [assumed] variables that an open rollout layout is chosen at
 */
export function variables(question, pageData, assumed = {}) {
  // The search starts from one GPU, whichever layout Auto chooses for a single step.
  if (!question.state.layout) Object.assign(question.variables, parseLayout("tp1"));
  const at = question.state.layout ? {} : assumed;
  const choice = cachedChoice(question, [question.state, at], () => choose(question, pageData, at));
  choices.set(question, choice);
  question.layout = layoutName({ ...question.variables, ...choice.point });
  return choice.point;
}

/** @param {Question} question */
function choiceOf(question) {
  return /** @type {Choice} */ (choices.get(question));
}

/** The search that gives the other arrangements their layouts. @param {Question} question @param {PageData} pageData */
export function alternativesSearch(question, pageData) {
  const [open, free] = [openLayouts(question, pageData), freeLayouts(question.state)];
  const others = { rollout: open.rollout || free.rollout, trainer: open.trainer || free.trainer };
  return new Search(question, pageData, others);
}

/** Every split that is tried, each with its layouts. @param {Question} question @param {PageData} pageData */
export function splitsOf(question, pageData) {
  const { placement, rollout_gpus, free_layouts } = question.state;
  if (placement === "separate" && !rollout_gpus && free_layouts === "none") {
    return choiceOf(question).tried;
  }
  const others = alternativesSearch(question, pageData);
  const settings = [
    "splits",
    { ...question.state, placement: "", schedule: "" },
    question.variables.gpus,
  ];
  return cachedChoice(
    question,
    settings,
    () => others.withLayouts(others.splits(question.variables.gpus)),
  );
}

/** The settings that name all that was chosen. @param {Question} question @param {PageData} pageData @returns {State} */
export function explicitSettings(question, pageData) {
  if (!choiceOf(question).runs) return {};
  return {
    ...explicitTrainer(question, pageData),
    ...(question.variables.placement && { rollout_gpus: question.variables.rollout_gpus }),
    layout: question.layout,
    free_layouts: freeLayoutsName(alternativesSearch(question, pageData).open),
  };
}

/** What Auto chose, or "" if both layouts are given. @param {Question} question @param {PageData} pageData */
export function automatic(question, pageData) {
  const { layout, variables } = question;
  const words = { layout, trainer: trainerLabel(variables, pageData), gpus: variables.gpus };
  const { rollout, trainer } = openLayouts(question, pageData);
  return (rollout || trainer) && choiceOf(question).runs ? t("rl.automatic", words) : "";
}

/** The rollout's layout if it is left open. @param {Question} question */
export function autoLayout(question) {
  return question.state.layout ? question.but({ layout: "" }).layout : question.layout;
}

/** The rollout's layouts to offer, each with whether it holds a sequence at the cap. @param {Question} question @param {PageData} pageData */
export function presets(question, pageData) {
  const layouts = rolloutLayouts(question, pageData, data.autoLayouts);
  const counts = valueAt(pageData.outputs.rl.replica_gpus, question, layouts);
  const most = Number(question.state.gpus) || Infinity;
  const runnable = layouts
    .map((each, i) => ({
      layout: layoutName(each),
      gpus: counts[i],
      fits: each.priority >= pageData.data.rl.fits,
    }))
    .filter(({ layout, gpus }) =>
      gpus <= most && [...data.presets, ...data.widePresets].includes(layout)
    );
  const usual = runnable.filter(({ layout }) => data.presets.includes(layout));
  return usual.some(({ fits }) => fits) ? usual : runnable;
}

/** Such as `tp2ep8`. @param {Numbers} point @param {PageData} pageData */
export function trainerLabel(point, pageData) {
  /** @type {string[]} */
  const axes = pageData.data.train.axes;
  return layoutLabel(Object.fromEntries(axes.map((a) => [a, point[`train_${a}`]])), pageData);
}

/**
 * Overlap needs two pools, so a change of schedule or placement changes the other if it must. A new
 * arrangement gets the layouts that its row of the table shows.
 * @param {Question} question before the change
 * @param {PageData} pageData
 * @param {State} changes
 * @returns {State}
 */
export function complete(question, pageData, changes) {
  const free = freeLayouts(question.state);
  const rearranges = ["placement", "schedule", "rollout_gpus"].some((name) => name in changes);
  return {
    ...(changes.schedule === "one_step_off" && { placement: "separate" }),
    ...(changes.placement === "colocated" && { schedule: "sync" }),
    ...(rearranges && free.rollout && { layout: "" }),
    ...(rearranges && free.trainer && allAxes({}, pageData)),
    ...(rearranges && (free.rollout || free.trainer) && { rollout_gpus: 0, free_layouts: "none" }),
    ...("layout" in changes && { free_layouts: free.trainer ? "trainer" : "none" }),
    ...completeLayout(question, pageData, changes),
  };
}

/**
 * The rules that the question breaks, each with its setting. With any, the figures mean nothing.
 * @param {Question} question
 * @param {PageData} pageData
 * @returns {{setting: string, text: string}[]}
 */
export function refusalsOf(question, pageData) {
  /** @type {{rules: (Finding & {setting: string})[], trainer: {findings: Finding[]}}} */
  const { rules, trainer } = pageData.outputs.rl;
  // Until a split is chosen, only one that was given can be wrong.
  const broken = rules
    .filter((rule) => rule.setting !== "rollout_gpus" || question.state.rollout_gpus)
    .flatMap((rule) =>
      question.findings(true, [rule]).map((text) => ({ setting: rule.setting, text }))
    );
  if (broken.length || choiceOf(question).runs) return broken;
  const [refused] = question.findings(true);
  if (refused) return [{ setting: "layout", text: refused }];
  const [found] = trainer.findings.flatMap((rule) =>
    question.findings(true, [rule]).map((text) => ({ code: rule.code, text }))
  );
  const { state } = question;
  const setting = SETTING_AT_FAULT[found?.code] ??
    pageData.data.train.axes.find((/** @type {string} */ axis) => Number(state[axis]) > 1) ??
    "gpus";
  return [{ setting, text: `${t("finding.no_trainer_layout")} ${found?.text ?? ""}`.trim() }];
}

/** @param {Question} question @param {PageData} pageData */
export function notesOf(question, pageData) {
  const { remarks, trainer } = pageData.outputs.rl;
  const tight = question.number(trainer.fits) && !question.number(trainer.has_headroom);
  const onlyTight = tight && isAutomatic(question, pageData) ? [t("train.only_tight")] : [];
  return [...question.findings(false, remarks), ...onlyTight];
}
