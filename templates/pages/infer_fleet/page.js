// #infer/fleet: Python finds the cheapest GPUs that serve some traffic within its targets.
import { one, slot } from "../../js/base/dom.js";
import { local } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { Question } from "../../js/estimate/question.js";
import { startPython } from "../../js/state/python.js";
import { store } from "../../js/state/store.js";
import { changedOptions } from "../../js/estimate/report.js";
import { runBar } from "../../js/views/traffic/run_bar.js";
import {
  completeTraffic,
  disabledTraffic,
  impliedTraffic,
} from "../../js/views/traffic/settings.js";
import { traceChooser } from "../../js/views/traffic/trace.js";
import { showAnswer } from "./answer.js";
import { apiOf, showDemand } from "./demand.js";
import { showLaunch } from "./launch.js";
import { offerChooser } from "./offers.js";
import { askedOf, askedWith, IN_PYTHON } from "./question.js";
import { showRanking, showRejected } from "./ranking.js";
import { keyOf } from "./records.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/estimate/link.js").State} State
 * @typedef {import("./records.js").Fleet} Fleet
 */

/** @type {ReturnType<typeof start> | undefined} */
let started;
/** @type {{key?: string, fleet?: Fleet, picked?: import("./records.js").Candidate}} */
let shown = {};
/** The recipe whose launch commands were asked for. Without it, they are the cheapest one's. */
let pickedKey = "";

/** @param {PageData} pageData */
function start(pageData) {
  const page = one('.page[data-route="infer/fleet"]');
  const { worked, traffic } = pageData.data;
  /** @type {ReturnType<typeof runBar<Fleet, import("./question.js").Asked>>} */
  const runs = runBar(page, slot(page, "run"));
  runs.remember(askedWith(new Question(DEFAULTS), worked.options), worked.results[local.code]);
  const offers = slot(page, "offers");
  /** @type {import("./answer.js").Actions} */
  const actions = {
    runWith(changes) {
      store.update(changes);
      one('[data-action="run"]', page).focus();
      if (page.hasAttribute("data-stale")) runs.run();
    },
    editPrices() {
      offers.toggleAttribute("open", true);
      one('li:has(:checked) [type="text"]', offers).focus();
    },
  };
  const getReady = () => startPython(IN_PYTHON);
  return {
    runs,
    actions,
    showOffers: offerChooser(offers, pageData),
    trace: traceChooser(slot(page, "trace"), traffic, { getReady, run: runs.run }),
  };
}

/** @param {string} key */
function pick(key) {
  pickedKey = key;
  store.refresh();
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, pageData) {
  const { runs, actions, showOffers, trace } = started ??= start(pageData);
  const { call, result: fleet, isCurrent } = runs.ask(askedOf(question, pageData));
  const { candidates, rejected } = fleet;
  if (call.key !== shown.key) pickedKey = "";
  const picked = candidates.find((each) => keyOf(each) === pickedKey) ?? candidates.at(0);
  const cards = { ranking: picked, launch: picked, rejected: rejected.length };
  for (const [name, wanted] of Object.entries(cards)) {
    slot(page, name).parentElement?.toggleAttribute("hidden", !wanted);
  }
  if (fleet !== shown.fleet) {
    showAnswer(page, call, fleet, actions);
    showRejected(slot(page, "rejected"), fleet);
  }
  if (picked && picked !== shown.picked) {
    showRanking(slot(page, "ranking"), fleet, picked, pick);
    showLaunch(slot(page, "launch"), call, picked);
  }
  shown = { key: call.key, fleet, picked };
  showDemand(page, question, pageData, fleet, picked?.hw ?? "");
  one('[data-copy="json"]', page).toggleAttribute("disabled", !isCurrent);
  showOffers(question);
  trace.show();
}

/** @param {Question} question @param {PageData} pageData @returns {State} */
export function implied({ state }, { data }) {
  return impliedTraffic(state, data.traffic);
}

/** @param {Question} question @param {PageData} pageData */
export function disabled({ state, model }, { data }) {
  const hasDrafter = Boolean(model.spec.ships_mtp);
  return {
    ...disabledTraffic(data.traffic),
    ...!hasDrafter && { speculate: t("infer_fleet.no_mtp") },
    ...(!hasDrafter || state.speculate === "never") && { accept_length: "" },
  };
}

/** @param {Question} question @param {PageData} pageData @param {State} changes */
export function complete({ state }, { data }, changes) {
  return completeTraffic(state, data.traffic, changes);
}

/** @param {Question} question @param {PageData} pageData */
export function command(question, pageData) {
  const api = changedOptions(question, ["api_price", "api_input_price"]);
  return askedWith(question, { ...askedOf(question, pageData).options, ...api }).command;
}

/** @param {Question} question @param {PageData} pageData */
export function report(question, pageData) {
  return shown.fleet && { ...shown.fleet, api: apiOf(question, pageData, shown.fleet) };
}

/** @param {import("../../js/state/opened.js").Dropped} dropped */
export function openFiles({ files }) {
  started?.trace.take(files);
}
