// The planner's answer in words and tiles, and its comparison with another GPU.
import { outputs } from "../site.js";
import { store } from "../state/store.js";
import { el, fill, slot } from "../ui/dom.js";
import { quantity, tokens, whole } from "../ui/format.js";
import { factTable } from "../ui/table.js";
import { phrase, t } from "../ui/text.js";
import { tile } from "../ui/tile.js";
import { showRuns } from "../views/runs.js";
import { LENGTHS } from "../views/serving.js";
import { basisNote, rangeLine } from "../views/trust.js";
import { copiesOf, hardwareOf, planFigure, worded } from "./figures.js";

/**
 * @typedef {import("./plan.js").Plan} Plan
 * @typedef {import("./recipes.js").Recipe} Recipe
 */

/** @param {Plan} plan @param {Recipe} best */
function sentence(plan, best) {
  const { model, basis, state } = plan.question;
  const { users, tokens_per_s_per_user: speed } = best.figures;
  const count = t("plan.users", { count: whole(users) });
  return phrase(`plan.${basis === "ideal" ? "ideal_answer" : "answer"}`, {
    model: model.name,
    hardware: hardwareOf(plan),
    isl: tokens(Number(state.isl)),
    osl: tokens(Number(state.osl)),
    layout: el("strong", {}, copiesOf(best)),
    users: el("strong", {}, count),
    speed: quantity(speed),
  });
}

/** @param {Plan} plan */
function missed(plan) {
  return t(`plan.${plan.fits ? "too_slow" : "too_small"}`, {
    model: plan.question.model.name,
    hardware: hardwareOf(plan),
  });
}

/** Whether the other GPU is cheaper, in a sentence. @param {Plan} plan */
function verdict(plan) {
  const [other, versus] = [plan.other(), plan.versus()];
  if (other.question.gpu === plan.question.gpu) return [];
  if (!other.best) return [missed(other)];
  if (!versus) {
    return [t("plan.only_other", { hardware: hardwareOf(other), layout: copiesOf(other.best) })];
  }
  const nodes = plan.own.outputs.versus;
  const compared = { point: versus.variables, figures: versus.numbers(nodes) };
  /** @param {string} name */
  const figure = (name) => planFigure(plan, compared, name, { nodes, headline: true });
  const example = !plan.question.state.price || !other.question.state.price;
  return [
    example ? t("plan.at_examples") : "",
    ...phrase(`plan.${compared.figures.cost_ratio < 1 ? "cheaper" : "dearer"}`, {
      other: other.question.gpu.name,
      gpu: plan.question.gpu.name,
      cost: figure("cost_ratio"),
      ratio: figure("break_even_ratio"),
      price: figure("break_even_price"),
    }),
  ];
}

/** @param {Plan} plan @param {Recipe} best @param {import("../lab/question.js").Question} question */
function tiles(plan, best, question) {
  /** @param {string} name */
  const figure = (name) => planFigure(plan, best, name, { headline: true });
  /** @type {(key: string, name: string) => HTMLElement} */
  const detail = (key, name) => el("span", {}, phrase(`plan.${key}`, { value: figure(name) }));
  /** @type {(name: string, detail: Parameters<typeof tile>[2], unit?: string) => HTMLElement} */
  const headline = (name, detail, unit) => {
    const label = t(`plan.figure.${name}`);
    const shown = { question, name, label, unit, node: plan.own.outputs.recipe[name] };
    return tile(label, figure(name), detail, "", rangeLine(shown, outputs.serve.ranges[name]));
  };
  const price = worded("price", question.number(plan.own.outputs.price));
  const limit = t("plan.limited_by", { limit: t(`plan.limit.${best.limit}`) });
  return [
    headline("users", `${copiesOf(best)} · ${limit}`),
    headline("tokens_per_s_per_gpu", detail("each_user", "tokens_per_s_per_user")),
    headline("ttft_s", detail("stall", "stall_s"), "s"),
    headline("cost_per_million_tokens", [
      el("span", {}, t(`plan.${question.state.price ? "price" : "example_price"}`, { price })),
      detail("energy", "joules_per_token"),
    ]),
  ];
}

/** What comes closest, and how many GPUs would do. @param {Plan} plan */
function remedies(plan) {
  const enough = plan.enough();
  const onclick = () => enough && store.update({ gpus: enough.gpus });
  return [
    el("li", { class: "bad" }, t("plan.closest", plan.rejected()[0])),
    el(
      "li",
      { class: "bad" },
      enough ? t("plan.enough", enough) : t("plan.never_enough"),
      " ",
      enough && el("button", { type: "button", onclick }, t("plan.use_enough", enough)),
    ),
  ];
}

/** @param {HTMLElement} page @param {Plan} plan */
export function showPlanAnswer(page, plan) {
  const { best } = plan;
  const question = best ? plan.at(best.point) : plan.question;
  const opening = best ? sentence(plan, best) : missed(plan);
  fill(slot(page, "answer"), opening, " ", verdict(plan));
  fill(slot(page, "tiles"), best && tiles(plan, best, question));
  showRuns(slot(page, "runs"), [question], [...LENGTHS, "concurrency"], t("plan.on_runs"));
  fill(slot(page, "basis"), basisNote([question], outputs.serve.extrapolated));
  fill(
    slot(page, "remarks"),
    best ? plan.notes().map((text) => el("li", {}, text)) : remedies(plan),
  );
}

/** @param {HTMLElement} container @param {Plan} plan */
export function showVersus(container, plan) {
  const same = plan.other().question.gpu === plan.question.gpu;
  const plans = same ? [plan] : [plan, plan.other()];
  const names = [
    "users",
    "tokens_per_s_per_gpu",
    "ttft_s",
    "cost_per_million_tokens",
    "joules_per_token",
  ];
  /** @param {Plan} each */
  const price = ({ question, own }) =>
    el(
      "span",
      {},
      !question.state.price && el("span", { class: "badge warn" }, t("plan.example")),
      " ",
      worded("price", question.number(own.outputs.price)),
    );
  const rows = [
    [t("input.layout"), ...plans.map(({ best }) => best ? copiesOf(best) : t("plan.no_recipe"))],
    [t("plan.figure.price"), ...plans.map(price)],
    ...names.map((name) => [
      t(`plan.figure.${name}`),
      ...plans.map((each) => each.best ? planFigure(each, each.best, name) : "–"),
    ]),
  ];
  fill(
    container,
    el("div", { class: "plan-facts" }, factTable(rows, ["", ...plans.map(hardwareOf)])),
    same && el("p", {}, t("plan.same_gpu")),
    el("p", { class: "note" }, t("plan.economics_note")),
  );
}
