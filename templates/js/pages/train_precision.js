import { showFrame, trainingTiles } from "../train/answer.js";
import {
  recipeFigure,
  recipeLabel,
  runnableRecipes,
  showRecipeFormats,
  showRecipeGpus,
  showRecipeStacks,
  showRecipeSteps,
  showReported,
} from "../train/recipes.js";
import { wordsFor } from "../train/words.js";
import { figureButton } from "../ui/dialog.js";
import { el, fill, slot } from "../ui/dom.js";
import { percent, quantity, ratio } from "../ui/format.js";
import { phrase, t } from "../ui/text.js";
import { tile } from "../ui/tile.js";

export { complete, variables } from "../train/question.js";
export { command, report } from "../train/report.js";

/**
 * @typedef {import("../lab/question.js").Question} Question
 * @typedef {import("../lab/packs.js").Own} Own
 */

/** A smaller speed-up hardly shows in three digits. */
const LEAST_GAIN = 1.01;

/**
 * The quickest recipe that gains on BF16, or else BF16. It must fit, if any recipe does.
 * @param {Question} question
 * @param {Own} own
 */
function quickest(question, own) {
  /** @type {(recipe: string, name: string) => number} */
  const of = (recipe, name) => question.number(own.outputs.recipes[recipe][name]);
  const [best] = runnableRecipes(question, own)
    .sort((a, b) => of(b, "fits") - of(a, "fits") || of(a, "step_s") - of(b, "step_s"));
  return of(best, "speedup") >= LEAST_GAIN ? best : "bf16";
}

/** @param {Question} question @param {Own} own @param {string} best */
function sentence(question, own, best) {
  const { recipes, bf16_share } = own.outputs;
  /** @type {(recipe: string) => HTMLElement} */
  const time = (recipe) => el("strong", {}, quantity(question.number(recipes[recipe].step_s), "s"));
  const outcome = best !== "bf16"
    ? "gain"
    : runnableRecipes(question, own).length > 1
    ? "no_gain"
    : "no_choice";
  return [
    ...phrase("train_precision.answer", { ...wordsFor(question, own), time: time("bf16") }),
    ...phrase(`train_precision.${outcome}`, {
      recipe: recipeLabel(best),
      time: time(best),
      share: percent(question.number(bf16_share)),
    }),
  ];
}

/** @type {import("../lab/packs.js").Show} */
export function show(page, question, own) {
  if (!showFrame(page, question, own)) return;
  const best = quickest(question, own);
  const { step, mfu, memory } = trainingTiles(question, own);
  /** @param {string} recipe */
  const gain = (recipe, headline = false) => {
    const figure = recipeFigure(question, own, recipe, "speedup");
    return figureButton(figure, { headline, text: ratio(question.number(figure.node)) });
  };
  const chosen = String(question.state.precision);
  const speedup = tile(
    t("train_precision.row.speedup"),
    gain(chosen, true),
    [
      el("span", {}, t("train_precision.chosen", { recipe: recipeLabel(chosen) })),
      best !== chosen && best !== "bf16" &&
      el(
        "span",
        {},
        phrase("train_precision.best", { recipe: recipeLabel(best), gain: gain(best) }),
      ),
    ],
  );
  fill(slot(page, "answer"), sentence(question, own, best));
  fill(slot(page, "tiles"), step(), speedup, mfu(), memory());
  showRecipeSteps(slot(page, "steps"), question, own);
  showRecipeFormats(slot(page, "formats"), question, own);
  showRecipeGpus(slot(page, "gpus"), question, own);
  showReported(slot(page, "reported"), question, own);
  showRecipeStacks(slot(page, "recipes_step"), question, own, "step");
  showRecipeStacks(slot(page, "recipes_memory"), question, own, "memory");
}
