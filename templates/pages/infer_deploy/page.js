import { showPlanAnswer, showVersus } from "./answer.js";
import {
  showCandidates,
  showDisaggregated,
  showLaunch,
  showPlanFrontier,
  showRejected,
  showVariants,
} from "./cards.js";
import { givenLayout, Plan, planningVariables } from "./plan.js";
import { planCommand, planReport } from "./report.js";
import { slot } from "../../js/base/dom.js";
import { priceListPicker } from "../../js/views/price_lists.js";
import { numberField } from "../../js/widgets/controls.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 */

/** The cards that need searches of their own. They follow the answer, one at a time. */
const SLOW_CARDS = { rejected: showRejected, split: showDisaggregated, variants: showVariants };
const PAUSE_MS = 50;
let timer = 0;

export const variables = planningVariables;

/** @type {Record<string, import("../../js/widgets/controls.js").OwnControl>} */
export const controls = {
  price: {
    widget(input, id, submit) {
      const [field, lists] = [numberField(input, id, submit), priceListPicker()];
      return {
        parts: [...field.parts, lists.element],
        show(question) {
          field.show(question);
          lists.show(Boolean(question.state.price));
        },
      };
    },
  },
};

/** @param {Question} question @param {PageData} pageData */
export function report(question, pageData) {
  return planReport(new Plan(question, pageData, givenLayout(question, pageData)));
}

/** @param {Question} question @param {PageData} pageData */
export function command(question, pageData) {
  return planCommand(question, pageData, givenLayout(question, pageData));
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, pageData) {
  clearTimeout(timer);
  const plan = new Plan(question, pageData, givenLayout(question, pageData));
  const everyLayout = plan.layout ? new Plan(question, pageData, "") : plan;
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
  showCandidates(slot(page, "recipes"), plan, everyLayout);
  showLaunch(slot(page, "launch"), plan);
  showPlanFrontier(slot(page, "plan_frontier"), plan);

  const waiting = Object.entries(SLOW_CARDS);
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
