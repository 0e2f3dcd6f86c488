import { showFrame, trainingTiles } from "../../js/views/training/answer.js";
import {
  allAxes,
  asVariables,
  autoAxes,
  autoGpus,
  complete as completeLayout,
  isAutomatic,
  layoutOf,
  pinned as pinnedLayout,
} from "../../js/estimate/training/question.js";
import {
  inRecipe,
  ownLayouts,
  recipeFigure,
  recipeLabel,
  runnableRecipes,
  showRecipeFormats,
  showRecipeGpus,
  showRecipeStacks,
  showRecipeSteps,
  showReported,
} from "./recipes.js";
import { unfitHeadline } from "../../js/views/training/layout_errors.js";
import { wordsFor } from "../../js/views/training/description.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity, ratio } from "../../js/base/format.js";
import { phrase, t } from "../../js/base/text.js";
import { tile } from "../../js/widgets/tile.js";

export { command, report } from "../../js/estimate/training/report.js";
export { automatic } from "../../js/views/training/description.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/state/pages.js").Own} Own
 * @typedef {import("../../js/estimate/link.js").State} State
 */

/** A smaller speed-up hardly shows in three digits. */
const LEAST_GAIN = 1.01;

/** As `#train/step`, but on GPUs that have room for every recipe, and with BF16's layout. @param {Question} question @param {Own} own */
export function variables(question, own) {
  const { recipes } = own.outputs;
  const open = isAutomatic(question, own);
  const fewest = () => {
    const at = question.sweep([{}]);
    const counts = Object.values(recipes)
      .map(({ runs }, precision) => at(runs)[0] && autoGpus(question, own, { precision }));
    return Math.max(...counts);
  };
  /** @type {number} */
  const gpus = Number(question.state.gpus) || (open ? fewest() : own.data.train.gpus);
  const layout = open ? autoAxes(question, own, { gpus }) : layoutOf(question, own);
  const apart = question.state.precision !== "bf16" && ownLayouts(question, own);
  const baseline = apart ? autoAxes(question, own, { gpus, precision: 0 }) : layout;
  const ofBf16 = Object.entries(baseline).map(([axis, size]) => [`bf16_${axis}`, size]);
  return { gpus, ...asVariables({ gpus, ...layout }), ...Object.fromEntries(ofBf16) };
}

/** @param {Question} question @param {Own} own @returns {State} */
export function pinned(question, own) {
  const free = isAutomatic(question, own) && { free_layouts: "trainer" };
  return { ...pinnedLayout(question, own), ...free };
}

/** Choosing a recipe leads to the layout that its column shows. @param {Question} question @param {Own} own @param {State} changes */
export function complete(question, own, changes) {
  const frees = changes.precision && ownLayouts(question, own);
  return completeLayout(question, own, frees ? { ...allAxes({}, own), ...changes } : changes);
}

/**
 * The recipe to advise, and the quickest whatever its memory. Each is BF16 unless another gains.
 * The advice is among those with room to spare, or else among those that fit.
 * @param {Question} question
 * @param {Own} own
 */
function advice(question, own) {
  const rows = runnableRecipes(question, own).map((recipe) => {
    const { fits, roomy, speedup } = own.outputs.recipes[recipe];
    const found = inRecipe(question, own, recipe).numbers({ fits, roomy, speedup });
    const merit = recipe === "bf16" ? LEAST_GAIN : found.speedup;
    return { recipe, room: found.fits + found.roomy, merit };
  }).sort((a, b) => b.merit - a.merit);
  const [best] = rows.toSorted((a, b) => b.room - a.room);
  return { best: best.recipe, quickest: rows[0].recipe, anyFits: best.room > 0 };
}

/** A recipe that would gain on BF16's layout, but has no room there. @param {Question} plain @param {Own} own */
function cramped(plain, own) {
  const held = pinnedLayout(plain, own);
  return runnableRecipes(plain, own).filter((recipe) => recipe !== "bf16")
    .map((precision) => plain.but({ ...held, precision }))
    .find((asked) => {
      const { roomy, speedup } = own.outputs.recipes[String(asked.state.precision)];
      return !asked.number(roomy) && asked.number(speedup) >= LEAST_GAIN;
    });
}

/** @param {Question} question @param {Own} own @param {ReturnType<typeof advice>} found */
function sentence(question, own, { best, quickest, anyFits }) {
  if (!anyFits) return unfitHeadline(question, own);
  const { train, bf16_share } = own.outputs;
  /** @param {string} recipe */
  const words = (recipe, asked = inRecipe(question, own, recipe)) => {
    const time = el("strong", {}, quantity(asked.number(train.headline.step_s), "s"));
    return { ...wordsFor(asked, own), recipe: recipeLabel(recipe), time };
  };
  const plain = inRecipe(question, own, "bf16");
  if (!plain.number(train.fits)) return phrase("train_precision.only_narrow", words(best));
  const [outcome, subject] = best !== "bf16"
    ? ["gain", best]
    : quickest !== "bf16"
    ? ["no_room", quickest]
    : [runnableRecipes(question, own).length > 1 ? "no_gain" : "no_choice", best];
  const share = percent(plain.number(bf16_share));
  const there = outcome === "no_gain" && cramped(plain, own);
  return [
    ...phrase("train_precision.answer", words("bf16")),
    ...there
      ? phrase("train_precision.no_room_there", words(String(there.state.precision), there))
      : phrase(`train_precision.${outcome}`, { ...words(subject), share }),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, own) {
  if (!showFrame(page, question, own)) return;
  const found = advice(question, own);
  const { best } = found;
  const { step, mfu, memory } = trainingTiles(question, own);
  /** @param {string} recipe */
  const gain = (recipe, headline = false) => {
    const figure = recipeFigure(inRecipe(question, own, recipe), own, recipe, "speedup");
    return figureButton(figure, { headline, text: ratio(figure.question.number(figure.node)) });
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
  fill(slot(page, "answer"), sentence(question, own, found));
  if (question.number(own.outputs.recipes[best].dropped)) {
    slot(page, "remarks").append(el("li", {}, t("train_precision.dropped")));
  }
  fill(slot(page, "tiles"), step(), speedup, mfu(), memory());
  showRecipeSteps(slot(page, "steps"), question, own);
  showRecipeFormats(slot(page, "formats"), question, own);
  showRecipeGpus(slot(page, "gpus"), question, own);
  showReported(slot(page, "reported"), question, own);
  showRecipeStacks(slot(page, "recipes_step"), question, own, "step");
  showRecipeStacks(slot(page, "recipes_memory"), question, own, "memory");
}
