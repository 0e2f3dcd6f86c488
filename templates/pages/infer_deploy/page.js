import { showPlanAnswer, showVersus } from "./answer.js";
import {
  showLaunch,
  showPlanFrontier,
  showRecipes,
  showRejected,
  showSplit,
  showVariants,
} from "./cards.js";
import { keptLayout, Plan, planningVariables } from "./plan.js";
import { planCommand, planReport } from "./report.js";
import { slot } from "../../js/base/dom.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/state/pages.js").Own} Own
 */

/** The cards that need searches of their own. They follow the answer, one at a time. */
const LATER = { rejected: showRejected, split: showSplit, variants: showVariants };
const PAUSE_MS = 50;
let timer = 0;

export const variables = planningVariables;

/** @param {Question} question @param {Own} own */
export function report(question, own) {
  return planReport(new Plan(question, own, keptLayout(question, own)));
}

/** @param {Question} question @param {Own} own */
export function command(question, own) {
  return planCommand(question, own, keptLayout(question, own));
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, own) {
  clearTimeout(timer);
  const plan = new Plan(question, own, keptLayout(question, own));
  const everyLayout = plan.layout ? new Plan(question, own, "") : plan;
  const shown = {
    recipes: everyLayout.best,
    launch: plan.best,
    variants: plan.best,
    plan_frontier: plan.decodes,
    split: plan.decodes,
  };
  for (const [name, wanted] of Object.entries(shown)) {
    slot(page, name).parentElement?.toggleAttribute("hidden", !wanted);
  }
  showPlanAnswer(page, plan, everyLayout);
  showVersus(slot(page, "versus"), plan);
  showRecipes(slot(page, "recipes"), plan, everyLayout);
  showLaunch(slot(page, "launch"), plan);
  showPlanFrontier(slot(page, "plan_frontier"), plan);

  const waiting = Object.entries(LATER);
  for (const [name] of waiting) slot(page, name).setAttribute("aria-busy", "true");
  const next = () => {
    const [name, showCard] = waiting.shift() ?? [];
    if (!name || !showCard) return;
    showCard(slot(page, name), showCard === showRejected ? everyLayout : plan);
    slot(page, name).removeAttribute("aria-busy");
    timer = setTimeout(next, PAUSE_MS);
  };
  timer = setTimeout(next, PAUSE_MS);
}
