// The page's settings as a call to the search.
import { argumentFor } from "../../js/specs/export.js";
import { callOf } from "../../js/views/traffic/call.js";
import { changedOptions } from "../../js/estimate/report.js";
import { trafficOptions } from "../../js/views/traffic/settings.js";
import { openedTrace } from "../../js/views/traffic/trace.js";
import { offersOf, strayPrices } from "./offers.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/views/traffic/call.js").Options} Options
 * @typedef {import("../../js/views/traffic/call.js").Call & {question: Question}} Asked
 */

export const IN_PYTHON = "fleet";

/** @param {Question} question @param {Options} options @returns {Asked} */
export function askedWith(question, options) {
  return { ...callOf(question, IN_PYTHON, options), question };
}

/** `--hw` and `--price`, where they are not the command's own. @param {Question} question @param {PageData} pageData @returns {Options} */
function gpuOptions(question, pageData) {
  const offers = offersOf(question, pageData);
  const chosen = offers.filter(({ isChosen }) => isChosen);
  const prices = chosen.filter(({ price }) => price).map(({ id, price }) => `${id}=${price}`);
  prices.push(...strayPrices(question, offers));
  return {
    ...question.state.among && { hw: chosen.map(argumentFor).join() },
    ...prices.length > 0 && { price: prices.join() },
  };
}

/** An API's prices are left out, because they need no new search. @param {Question} question @param {PageData} pageData */
export function askedOf(question, pageData) {
  const [{ state, model }, trace] = [question, openedTrace()];
  const speculates = state.speculate !== "never";
  /** @type {string[]} */
  const flags = pageData.data.flags;
  return askedWith(question, {
    model: argumentFor(model),
    ...trace && { trace: trace.file.name },
    ...trafficOptions(state, pageData.data.traffic),
    ...changedOptions(question, flags.filter((name) => speculates || name !== "accept_length")),
    ...gpuOptions(question, pageData),
    ...state.formats === "shipped" && { same_quality: true },
    ...!speculates && { drafter: "none" },
  });
}
