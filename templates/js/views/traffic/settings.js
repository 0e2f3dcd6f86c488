// The traffic that a link describes, as the options of a call to Python.
import { t } from "../../base/text.js";
import { openedTrace } from "./trace.js";

/**
 * @typedef {import("../../estimate/link.js").State} State
 * @typedef {object} Traffic What `traffic_data` gives in Python.
 * @property {number} rate
 * @property {string} workload
 * @property {number} seed
 * @property {Record<string, Record<string, number>>} workloads the generator's options under each
 * @property {string[]} timeUnits
 */

const CUSTOM = "custom";

/** @param {Traffic} traffic */
function generatorNames(traffic) {
  return Object.keys(traffic.workloads[CUSTOM]);
}

/** A link that gives lengths and no workload means what the command does. @param {State} state @param {Traffic} traffic */
function workloadOf(state, traffic) {
  return String(state.workload || (state.isl || state.osl ? CUSTOM : traffic.workload));
}

/** Those of some settings that are not blank. @param {State} state @param {string[]} names @returns {State} */
export function given(state, names) {
  return Object.fromEntries(
    names.filter((name) => state[name] !== "").map((name) => [name, state[name]]),
  );
}

/**
 * The options that describe the traffic. With a trace, the caller adds the file's name.
 * @param {State} state @param {Traffic} traffic
 * @returns {import("./call.js").Options}
 */
export function trafficOptions(state, traffic) {
  const trace = openedTrace();
  if (trace) return { ...given(state, ["rate", "seed"]), ...trace.options };
  return {
    rate: state.rate || traffic.rate,
    workload: workloadOf(state, traffic),
    ...given(state, [...generatorNames(traffic), "seed"]),
  };
}

/** For a page's `implied`. @param {State} state @param {Traffic} traffic @returns {State} */
export function impliedTraffic(state, traffic) {
  const workload = workloadOf(state, traffic);
  const common = { workload, seed: traffic.seed };
  if (openedTrace()) {
    const unknown = Object.fromEntries(generatorNames(traffic).map((name) => [name, "–"]));
    return { ...common, ...unknown, rate: t("traffic.own_rate") };
  }
  const follows = state.turns !== "" && { prefix_share: t("traffic.from_turns") };
  return { ...common, rate: traffic.rate, ...traffic.workloads[workload], ...follows };
}

/** For a page's `disabled`. @param {Traffic} traffic @returns {Record<string, string>} */
export function disabledTraffic(traffic) {
  if (!openedTrace()) return {};
  const names = generatorNames(traffic).map((name) => [name, ""]);
  return { ...Object.fromEntries(names), workload: t("traffic.replaced") };
}

/**
 * For a page's `complete`: a new workload brings its own values, and a new length keeps the workload.
 * @param {State} state @param {Traffic} traffic @param {State} changes
 * @returns {State}
 */
export function completeTraffic(state, traffic, changes) {
  if ("workload" in changes) {
    return { ...Object.fromEntries(generatorNames(traffic).map((name) => [name, ""])), ...changes };
  }
  const keeps = "isl" in changes || "osl" in changes;
  return keeps ? { workload: workloadOf(state, traffic), ...changes } : changes;
}
