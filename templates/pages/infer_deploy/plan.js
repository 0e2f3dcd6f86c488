// A question's plan: the twin of rooflab/planner/plan.py. Parts are worked out when first read.
import { layoutName, parseLayout } from "../../js/specs/layouts.js";
import { Question } from "../../js/estimate/question.js";
import { benchmarkOf } from "../../js/estimate/report.js";
import { inputs, outputs } from "../../js/base/site.js";
import { precise, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { launchOf } from "./launch.js";
import {
  candidates,
  enoughGpus,
  explore,
  losers,
  quickestWait,
  shortlist,
  variants,
} from "./recipes.js";
import { distinctLayouts, screen } from "./screening.js";
import { replicaSizes, standings, throughputOf } from "./search.js";
import { disaggregated } from "./disaggregated.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("./recipes.js").Recipe} Recipe
 *
 * @typedef {object} Search
 * @property {Numbers[]} layouts those that can run
 * @property {import("./screening.js").Rejected[]} screened the others
 * @property {import("./search.js").Curve[]} curves
 * @property {number} quickest_s what the default TTFT limit was raised for, or 0
 */

const MOST_KEPT = 8;
/** @type {Map<string, Search>} by what they depend on */
const searches = new Map();

/** @template T @param {() => T} make */
function lazy(make) {
  /** @type {{value: T} | undefined} */
  let made;
  return () => (made ??= { value: make() }).value;
}

/** The variables that the planner's formulas need. @param {Question} question @param {PageData} pageData */
export function planningVariables({ gpu, state }, { data: { prices, gpus } }) {
  return {
    gpus: Number(state.gpus) || gpus,
    max_ttft: Number(state.max_ttft),
    ttft_by_prompt: Number(state.max_ttft === ""),
    quickest_s: 0,
    example_price: gpu.uncalibrated ? 0 : prices[gpu.id],
    rated_watts: Number(gpu.spec.tdp_w),
    most_clients: 0,
  };
}

/** The layout that the link names, if there are GPUs enough for it. @param {Question} question @param {PageData} pageData */
export function keptLayout(question, pageData) {
  const fitting = question.number(pageData.outputs.gpus) <= question.variables.gpus;
  return fitting ? String(question.state.layout) : "";
}

/**
 * A search is kept, so that a new price or a new GPU to compare with does not repeat it.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {string} layout the only one to try, if any
 */
function searched(question, pageData, layout) {
  const key = JSON.stringify({ ...question.state, layout, price: 0, vs_price: 0, vs: "" });
  let found = searches.get(key);
  if (!found) {
    const only = layout && parseLayout(layout);
    const sizes = replicaSizes(question.variables.gpus, pageData);
    const tried = only ? [only] : distinctLayouts(question, pageData, sizes);
    const { jobs: layouts, screened } = screen(question, pageData, tried);
    let curves = explore(question, pageData, layouts);
    const quickest_s = question.variables.ttft_by_prompt &&
      quickestWait(question, pageData, curves);
    if (quickest_s) curves = explore(withVariables(question, { quickest_s }), pageData, layouts);
    found = { layouts, screened, curves, quickest_s };
  }
  searches.delete(key);
  searches.set(key, found);
  if (searches.size > MOST_KEPT) searches.delete([...searches.keys()][0]);
  return found;
}

/** @param {Question} question @param {Numbers} variables @param {import("../../js/estimate/link.js").State} [settings] */
function withVariables(question, variables, settings = {}) {
  const copy = new Question({ ...question.state, ...settings }, question.topic);
  Object.assign(copy.variables, { quickest_s: question.variables.quickest_s }, variables);
  return copy;
}

/** A limit as one would say it. @param {number} limit */
export function seconds(limit) {
  return `${precise(Number(limit.toPrecision(3)))} s`;
}

export class Plan {
  /** @param {Question} asked @param {PageData} pageData @param {string} layout the only one to try, or "" */
  constructor(asked, pageData, layout) {
    const { gpus } = asked.variables;
    const open = benchmarkOf(asked).but({ layout: "tp1", concurrency: 1, gpus });
    const { layouts, screened, curves, quickest_s } = searched(open, pageData, layout);
    const question = withVariables(open, { quickest_s });
    const [listed, [leader]] = [shortlist(curves, pageData), standings(curves, pageData)];
    this.question = question;
    this.pageData = pageData;
    this.layout = layout;
    this.curves = curves;
    this.fits = layouts.length > 0 || screened[0].reason === "engine";
    /** Whether replies have a second token. */
    this.decodes = question.number(pageData.outputs.decodes) > 0;
    this.minSpeed = question.number(pageData.outputs.min_speed);
    this.maxTtft = question.number(pageData.outputs.max_ttft);
    this.ttftSource = quickest_s ? "raised" : question.state.max_ttft === "" ? "prompt" : "given";
    /** 0 if it is unknown. */
    this.price = question.number(pageData.outputs.price);
    this.priceIsExample = this.price > 0 && !question.state.price;
    this.candidates = candidates(question, pageData, listed);
    /** @type {Recipe | undefined} */
    this.best = this.candidates[0];
    const ratio = this.best ? throughputOf(leader) / throughputOf(listed[0]) : 1;
    this.tie = ratio > 1 ? { layout: leader.layout, ratio } : null;
    this.rejected = lazy(() => [...losers(question, pageData, curves), ...screened]);
    this.enough = lazy(() => this.best || layout ? null : enoughGpus(question, pageData));
    this.pair = lazy(() =>
      this.decodes
        ? disaggregated(withVariables(question, { is_worker: 1 }), pageData, layouts)
        : null
    );
    this.variants = lazy(() =>
      this.best
        ? candidates(question, pageData, variants(question, pageData, curves, listed[0]))
        : []
    );
    /** @type {() => Plan} */
    this.other = lazy(() => {
      const { vs: hw, vs_price: price } = question.state;
      const theirs = question.but({ hw, topology: "", price, max_ttft: this.maxTtft });
      return new Plan(theirs, pageData, layout);
    });
    /** The best recipe, with what the formulas that compare it to the other GPU's need. */
    this.versus = lazy(() => {
      const { best, question: { variables } } = this.other();
      return this.best && best && this.at({
        ...this.best.point,
        vs_output: best.figures.tokens_per_s,
        vs_example_price: variables.example_price,
      });
    });
  }

  /** The question at one point of the search. @param {Numbers} point */
  at(point) {
    const { concurrency, chunk, prefill_mode } = { ...this.question.variables, ...point };
    return withVariables(this.question, point, {
      layout: layoutName(point),
      concurrency,
      chunk,
      prefill_mode: inputs.get("prefill_mode")?.choices[prefill_mode] ?? "",
    });
  }

  /** That the requests are past the model's own limit, if they are. @param {string} model its name */
  tooLong(model) {
    const { tokens, most } = this.question.numbers(this.pageData.outputs.request);
    const said = t("plan.too_long", { model, tokens: whole(tokens), most: whole(most) });
    return tokens > most ? [said] : [];
  }

  /** What belongs beside the headline. */
  caveats() {
    const { best, tie, question, pageData } = this;
    if (!best) return [];
    const { layout, checked, point, figures: { idle_gpus } } = best;
    const usual = seconds(question.number(pageData.outputs.prompt_ttft));
    const gain = tie && `${Number((100 * (tie.ratio - 1)).toPrecision(2))}%`;
    const plain = this.candidates.find((each) => each.checked) ?? best;
    return [
      this.ttftSource === "raised" && t("plan.raised", { usual, limit: seconds(this.maxTtft) }),
      !this.decodes && t("plan.one_token"),
      gain &&
      t(`plan.${checked ? "tie_checked" : "tie"}`, { best: layout, other: tie.layout, gain }),
      idle_gpus && t("plan.idle", { idle: whole(idle_gpus), gpus: whole(question.variables.gpus) }),
      point.pp > 1 ? t("plan.pipelined") : !checked && t("plan.unchecked", { layout }),
      plain !== best &&
      t("plan.best_checked", { layout: plain.layout, users: whole(plain.figures.users) }),
    ].flatMap((text) => text || []);
  }

  /** The caveats, then the remarks of `serve` on the best recipe. */
  remarks() {
    const { needless } = this.pageData.data;
    const among = outputs.serve.findings.filter(({ code }) => !needless.includes(code));
    return this.best ? [...this.caveats(), ...this.at(this.best.point).findings(false, among)] : [];
  }

  /** The commands that start a prefill and a decode worker. */
  workerLaunch() {
    const pair = this.pair();
    if (!pair) return {};
    return {
      prefill: launchOf(this.at({ ...pair.point, ...pair.prefill.job }), this.pageData, "prefill"),
      decode: launchOf(this.at(pair.point), this.pageData, "decode"),
    };
  }
}
