// Cost against demand: the fleets' from Python, and an API's from the tape.
import { el, fill, slot } from "../../js/base/dom.js";
import { brief, quantity } from "../../js/base/format.js";
import { phrase, t } from "../../js/base/text.js";
import { logAxis, thinned } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { dollars, gpuName } from "./records.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./records.js").Fleet} Fleet
 * @typedef {{price: number, input_price: number, cost_per_month: number, break_even_rate: number | null}} Api
 * @typedef {(rates: number[]) => number[]} Costs
 */

/** How far below the rate that was asked for the chart starts, unless the break-even is lower. */
const REACH = 30;

/** @param {Question} question @param {PageData} pageData @param {Fleet} fleet @returns {Costs} */
function apiCosts(question, { outputs }, { traffic }) {
  const lengths = { mean_prompt: traffic.isl, mean_output: traffic.osl };
  return (rates) => [
    ...question.sweep(rates.map((rate) => ({ rate, ...lengths })))(outputs.api.cost),
  ];
}

/** Where the API's line last crosses the cheapest fleet's. @param {Question} question @param {PageData} pageData @param {Fleet} fleet */
function breakEven(question, { outputs }, { demand, traffic }) {
  if (!demand) return null;
  const lengths = { mean_prompt: traffic.isl, mean_output: traffic.osl };
  const fleets = demand.cheapest.map((cost_per_month) => ({ cost_per_month, ...lengths }));
  const even = question.sweep(fleets)(outputs.api.even);
  const last = Math.max(0, demand.rates.findLastIndex((rate, i) => even[i] > rate));
  return last + 1 < even.length ? Math.min(even[last], demand.rates[last + 1]) : null;
}

/** The `api` of the command's JSON, for the prices that are typed. @param {Question} question @param {PageData} pageData @param {Fleet} fleet @returns {Api | null} */
export function apiOf(question, pageData, fleet) {
  const { api_price, api_input_price } = question.state;
  if (!api_price && !api_input_price) return null;
  return {
    price: Number(api_price),
    input_price: Number(api_input_price),
    cost_per_month: apiCosts(question, pageData, fleet)([fleet.rate])[0],
    break_even_rate: breakEven(question, pageData, fleet),
  };
}

/** @param {string} name @param {number} value @param {string} text */
function figure(name, value, text) {
  return el("strong", { "data-figure": name, "data-value": value }, text);
}

/** @param {Api} api @param {import("./records.js").Demand} demand */
function comparison({ cost_per_month, break_even_rate: even }, { rates }) {
  return phrase(even ? "infer_fleet.breaks_even" : "infer_fleet.api_wins", {
    cost: figure("api_cost_per_month", cost_per_month, dollars(cost_per_month)),
    rate: even ? figure("break_even_rate", even, quantity(even)) : brief(Math.max(...rates)),
  });
}

/** @param {string} uid @param {number[]} x @param {number[]} y @param {(i: number) => string} name */
function traceOf(uid, x, y, name) {
  const hovertext = x.map((rate, i) =>
    hover(
      name(i),
      t("infer_fleet.at_rate", { rate: quantity(rate) }),
      t("infer_fleet.monthly", { cost: dollars(y[i]) }),
    )
  );
  return { uid, legend: true, x, y, hovertext };
}

/**
 * @param {Fleet & {demand: import("./records.js").Demand}} fleet @param {string} picked a GPU
 * @param {Api | null} api @param {Costs} costs the API's @param {number} width
 * @returns {import("../../js/widgets/charts.js").Drawing}
 */
function drawing({ demand, rate, candidates: [best] }, picked, api, costs, width) {
  const even = api?.break_even_rate;
  const lowest = Math.min(rate / REACH, (even ?? Infinity) / 3);
  const start = Math.max(0, demand.rates.findLastIndex((each) => each <= lowest));
  const [rates, cheapest] = [demand.rates.slice(start), demand.cheapest.slice(start)];
  const byGpu = Object.entries(demand.cost_per_month).map(([hw, y]) => ({ hw, y: y.slice(start) }));
  const others = byGpu.filter(({ hw }) => hw !== picked);
  /** @param {number} i */
  const winner = (i) => gpuName(byGpu.find(({ y }) => y[i] === cheapest[i])?.hw ?? "");
  const traces = [
    ...others.map(({ hw, y }) => ({
      ...traceOf("gpu", rates, y, () => gpuName(hw)),
      name: gpuName(hw),
      legend: false,
    })),
    ...others.length ? [{ uid: "gpu", legend: true, x: [], y: [], values: null }] : [],
    traceOf("cheapest", rates, cheapest, winner),
    ...byGpu.filter(({ hw }) => others.length && hw === picked).map(({ hw, y }) => ({
      ...traceOf("picked", rates, y, () => gpuName(hw)),
      name: gpuName(hw),
    })),
    ...api ? [traceOf("api", rates, costs(rates), () => t("infer_fleet.line.api"))] : [],
    ...even ? [traceOf("even", [even], costs([even]), () => t("infer_fleet.line.even"))] : [],
    traceOf("chosen", [rate], [best.cost_per_month ?? 0], () => gpuName(best.hw)),
  ];
  const marked = api ? [api.cost_per_month] : [];
  const [low, high] = [
    Math.min(cheapest[0], ...marked) / 1.6,
    Math.max(...byGpu.flatMap(({ y }) => y), ...marked) * 1.3,
  ];
  const left = Math.min(rates[0], (even ?? Infinity) / 1.5);
  const xaxis = logAxis(left, Math.max(...rates), (each) => brief(each));
  return {
    traces,
    layout: {
      xaxis: thinned(xaxis, width),
      yaxis: logAxis(low, high, (cost) => `$${brief(cost, "params")}`),
    },
  };
}

/** @param {HTMLElement} page @param {Question} question @param {PageData} pageData @param {Fleet} fleet @param {string} picked a GPU */
export function showDemand(page, question, pageData, fleet, picked) {
  const { demand } = fleet;
  slot(page, "demand").parentElement?.toggleAttribute("hidden", !demand);
  if (!demand) return;
  const [api, costs] = [apiOf(question, pageData, fleet), apiCosts(question, pageData, fleet)];
  fill(slot(page, "api"), api ? comparison(api, demand) : t("infer_fleet.api_hint"));
  draw(
    slot(page, "demand"),
    "demand",
    ({ width }) => drawing({ ...fleet, demand }, picked, api, costs, width),
  );
}
