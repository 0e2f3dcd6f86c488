// The precision recipes side by side: their step, their formats, their GPUs, and reported runs.
import { gpuChoices } from "../../js/widgets/compared.js";
import { Question } from "../../js/estimate/question.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { store } from "../../js/state/store.js";
import { draw } from "../../js/widgets/charts.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, quantity, ratio, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { choiceLabel, phrase, t } from "../../js/base/text.js";
import { stackedBars } from "../../js/views/stacks.js";
import { recomputeLabel } from "../../js/views/training/answer.js";
import { allAxes, isAutomatic } from "../../js/estimate/training/question.js";
import { layoutName } from "../../js/views/training/description.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {(container: HTMLElement, question: Question, pageData: PageData) => void} View
 * @typedef {(value: number) => string} Text
 */

const none = () => el("span", { class: "none" }, "–");
/** @type {Text} */
const exact = (value) => String(Number(value.toFixed(3)));
/** @type {Text} */
const bytes = (value) => `${exact(value)}\u00a0B`;

/** @param {string} recipe */
export function recipeLabel(recipe) {
  return choiceLabel("precision", recipe);
}

/** The recipes that this GPU has tensor cores for. @param {Question} question @param {PageData} pageData */
export function runnableRecipes(question, { outputs: { recipes } }) {
  return Object.keys(recipes).filter((recipe) => question.number(recipes[recipe].runs));
}

/** Whether each recipe has a layout of its own. @param {Question} question @param {PageData} pageData */
export function hasLayoutPerRecipe(question, pageData) {
  return isAutomatic(question, pageData) ||
    ["trainer", "both"].includes(`${question.state.free_layouts}`);
}

/** @type {WeakMap<Question, Record<string, Question>>} */
const knownRecipes = new WeakMap();

/** The question that choosing a recipe leads to. @param {Question} question @param {PageData} pageData @param {string} precision */
export function inRecipe(question, pageData, precision) {
  if (precision === question.state.precision) return question;
  const known = knownRecipes.get(question) ?? {};
  knownRecipes.set(question, known);
  const axes = hasLayoutPerRecipe(question, pageData) && allAxes({}, pageData);
  return known[precision] ??= question.but({ precision, ...axes });
}

/**
 * @param {Question} question
 * @param {PageData} pageData
 * @param {string} recipe
 * @param {string} name
 * @param {string} [unit]
 */
export function recipeFigure(question, pageData, recipe, name, unit = "") {
  const label = `${recipeLabel(recipe)} · ${t(`train_precision.row.${name}`)}`;
  return { question, name, label, unit, node: pageData.outputs.recipes[recipe][name] };
}

/** Makes a row's cell for a recipe. @param {(recipe: string) => Question} asked @param {PageData} pageData */
function cells(asked, pageData) {
  /** @type {(name: string, unit?: string, text?: Text) => [string, (recipe: string) => HTMLElement]} */
  return (name, unit = "", text = undefined) => [name, (recipe) => {
    const figure = recipeFigure(asked(recipe), pageData, recipe, name, unit);
    const value = figure.question.number(figure.node);
    const button = value ? figureButton(figure, { text: text?.(value) }) : none();
    Object.assign(button.dataset, { recipe, name, value });
    return button;
  }];
}

/**
 * A table with one column per recipe.
 * @param {PageData} pageData
 * @param {[string, (recipe: string) => import("../../js/base/dom.js").Child][]} rows
 * @param {string[]} [among] those whose cells are filled
 */
function byRecipe(pageData, rows, among) {
  const recipes = Object.keys(pageData.outputs.recipes);
  const table = factTable(
    rows.map(([name, cell]) => [
      t(`train_precision.row.${name}`),
      ...recipes.map((recipe) => (!among || among.includes(recipe) ? cell(recipe) : none())),
    ]),
    ["", ...recipes.map(recipeLabel)],
  );
  table.classList.add("recipes");
  return table;
}

/** @type {View} */
export function showRecipeSteps(container, question, pageData) {
  const asked = (/** @type {string} */ recipe) => inRecipe(question, pageData, recipe);
  const [row, { recipes }] = [cells(asked, pageData), pageData.outputs];
  const [, used] = row("used_bytes", "B");
  const runnable = runnableRecipes(question, pageData);
  const table = byRecipe(pageData, [
    ["layout", (recipe) => layoutName(asked(recipe), pageData)],
    row("step_s", "s"),
    row("speedup", "", ratio),
    row("tokens_per_s_per_gpu"),
    row("mfu", "", percent),
    row("peak", "FLOP/s"),
    row("forward_s", "s"),
    row("dgrad_s", "s"),
    row("wgrad_s", "s"),
    row("products_speedup", "", ratio),
    row("casts_s", "s"),
    row("weights_bytes", "B"),
    row("activation_bytes", "B"),
    ["used_bytes", (recipe) =>
      asked(recipe).number(recipes[recipe].fits) ? used(recipe) : el(
        "span",
        { class: "too-few" },
        used(recipe),
        el("small", { class: "block" }, t("label.does_not_fit")),
      )],
    ["recompute", (recipe) => recomputeLabel(asked(recipe).number(recipes[recipe].recompute))],
  ], runnable);
  const heads = table.querySelectorAll("thead th");
  Object.keys(recipes).forEach((precision, i) => {
    const pick = el("button", {
      type: "button",
      "data-key": precision,
      "aria-pressed": String(precision === question.state.precision),
      onclick: () => store.update({ precision }),
    }, recipeLabel(precision));
    const lacking = [recipeLabel(precision), el("small", {}, t("train_precision.no_cores"))];
    fill(heads[i], runnable.includes(precision) ? pick : lacking);
  });
  fill(container, el("div", { class: "scroll" }, table));
}

/** @type {View} */
export function showRecipeFormats(container, question, pageData) {
  const row = cells(() => question, pageData);
  /** @type {(name: string) => [string, (recipe: string) => string]} */
  const textRow = (name) => [name, (recipe) => t(`train_precision.${name}.${recipe}`)];
  const table = byRecipe(pageData, [
    ...["elements", "scales", "rounding"].map(textRow),
    row("value_bits", "", exact),
    row("weight_bits", "", exact),
    row("cast_bytes", "B", bytes),
    row("copy_bytes", "B", bytes),
  ]);
  table.classList.add("worded");
  fill(container, el("div", { class: "scroll" }, table));
}

/** @param {HTMLElement} container @param {Question} question @param {PageData} pageData @param {"step" | "memory"} what */
export function showRecipeStacks(container, question, pageData, what) {
  const { used_bytes: _, capacity_bytes, ...stored } = pageData.outputs.train.memory;
  draw(container, `recipes_${what}`, ({ width }) => {
    const shown = runnableRecipes(question, pageData);
    /** @param {number} node */
    const at = (node) => shown.map((recipe) => inRecipe(question, pageData, recipe).number(node));
    const parts = what === "step"
      ? { nodes: pageData.outputs.parts, group: "train_precision.part", unit: "s" }
      : { nodes: stored, group: "memory", unit: "B", limit: question.number(capacity_bytes) };
    return stackedBars(shown.map(recipeLabel), at, parts, width);
  });
}

/** @type {View} */
export function showRecipeGpus(container, question, pageData) {
  // A peak does not depend on the layout, so none is chosen.
  const formulas = { ...question.formulas, variables: undefined };
  const listed = gpuChoices(question).map(({ settings }) =>
    new Question({ ...question.state, ...settings, topology: "", layout: "tp1" }, formulas)
  );
  const recipes = Object.keys(pageData.outputs.recipes);
  const rows = listed.map((each) => [
    el(each.gpu.name === question.gpu.name ? "strong" : "span", {}, each.gpu.name),
    ...recipes.map((recipe) => {
      if (!each.number(pageData.outputs.recipes[recipe].runs)) return none();
      const figure = recipeFigure(each, pageData, recipe, "peak", "FLOP/s");
      return figureButton(figure, { text: whole(each.number(figure.node) / 1e12) });
    }),
  ]);
  const table = factTable(rows, ["", ...recipes.map(recipeLabel)]);
  fill(container, el("div", { class: "scroll" }, table));
}

/**
 * Reported runs, and under one whose settings are known, the estimate. None depends on the question.
 * @type {View}
 */
export function showReported(container, question, pageData) {
  if (container.firstChild) return;
  /** @type {{url: string, runs: {name: string, rates: Record<string, number>, settings?: object}[]}} */
  const { url, runs } = pageData.data.reported;
  const recipes = Object.keys(runs[0].rates);
  /** @type {(first: Node | string, second: Node | string) => HTMLElement} */
  const pair = (first, second) => el("span", {}, first, el("small", { class: "block" }, second));
  const rows = runs.flatMap(({ name, rates, settings }) => {
    const reported = [
      pair(name, el("span", { class: "badge reported" }, t("runs.reported"))),
      ...recipes.map((recipe) => pair(whole(rates[recipe]), ratio(rates[recipe] / rates.bf16))),
    ];
    if (!settings) return [reported];
    const same = new Question({ ...DEFAULTS, ...settings }, question.formulas);
    /** @type {(recipe: string, name: string, text: Text) => HTMLElement} */
    const button = (recipe, name, text) => {
      const figure = recipeFigure(same, pageData, recipe, name);
      return figureButton(figure, { text: text(same.number(figure.node)) });
    };
    return [reported, [
      pair(`${name} · ${same.gpu.id}`, el("span", { class: "badge" }, t("label.estimated"))),
      ...recipes.map((recipe) =>
        pair(button(recipe, "tokens_per_s_per_gpu", quantity), button(recipe, "speedup", ratio))
      ),
    ]];
  });
  const link = el("a", { href: url, rel: "noreferrer" }, t("train_precision.reported_source"));
  fill(
    container,
    el("div", { class: "scroll" }, factTable(rows, ["", ...recipes.map(recipeLabel)])),
    el("p", { class: "note" }, phrase("train_precision.reported_note", { link })),
  );
}
