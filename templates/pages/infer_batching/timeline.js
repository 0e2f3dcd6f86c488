// One bar per request under each batching policy, on one time axis, for a window of requests.
import { offerData } from "../../js/widgets/chart_export.js";
import { el, fill } from "../../js/base/dom.js";
import { brief, precise, quantity, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {{name: string, values: Record<string, number>, times: number[][]}} Policy
 * @typedef {object} Timeline
 * @property {Record<string, string | number>} environment
 * @property {number} count of all requests, listed or not
 * @property {number} earlier how many came before those listed
 * @property {[id: string, prompt: number, output: number][]} requests
 * @property {Policy[]} policies
 */

const AT_A_TIME = 60;
const LABELLED = 16;
const PHASES = ["queued", "prefill", "decode"];
const MOMENTS = ["arrived", "admitted", "first", "last"];
const PERCENTILES = [50, 95, 99];

/** Round values from `low` to `high`. @param {number} low @param {number} high */
function axisTicks(low, high) {
  const rough = (high - low) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const gap = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const first = Math.ceil(low / gap);
  return Array.from({ length: Math.floor(high / gap) - first + 1 }, (_, i) => (first + i) * gap);
}

/** @param {Timeline} run @param {number} value */
function duration(run, value) {
  return run.environment.clock === "s"
    ? quantity(value, "s")
    : t("batching.ticks", { count: precise(value) });
}

/** @param {Timeline} run @param {Policy} policy */
function figures(run, { values }) {
  const timed = run.environment.clock === "s";
  const spread = ["ttft", "tpot", "latency"].filter((name) => `p50_${name}` in values).map((
    name,
  ) => [
    t(`batching.metric.${name}`),
    ...PERCENTILES.map((p) => {
      const value = values[`p${p}_${name}`];
      return timed ? quantity(value, "s") : precise(value);
    }),
  ]);
  const rates = ["output_throughput", "goodput"].map((name) => [
    t(`batching.metric.${name}_${run.environment.clock}`),
    quantity(values[name]),
  ]);
  return [factTable(spread, ["", ...PERCENTILES.map((p) => `p${p}`)]), factTable(rates)];
}

/** @param {Timeline} run @param {number} first */
function panels(run, first) {
  const requests = run.requests.slice(first, first + AT_A_TIME);
  const shown = run.policies.map(({ times }) => times.slice(first, first + AT_A_TIME));
  const start = Math.min(...shown.flat(2));
  const span = Math.max(...shown.flat(2)) - start || 1;
  /** @param {number} time */
  const share = (time) => `${(100 * time / span).toFixed(3)}%`;
  const labelled = requests.length <= LABELLED;
  const marks = axisTicks(0, span).filter((x) => run.environment.clock === "s" || x % 1 === 0);

  /** @param {number[]} times @param {number} index */
  const row = (times, index) => {
    const [id, prompt, output] = requests[index];
    const [queued, ttft, latency] = times.slice(1).map((time) => duration(run, time - times[0]));
    const sizes = { prompt: whole(prompt), output: whole(output) };
    return el(
      "div",
      { class: "request", title: t("batching.request", { id, ...sizes, queued, ttft, latency }) },
      labelled && el("span", {}, id),
      PHASES.map((phase, i) =>
        times[i + 1] > times[i] && el("i", {
          class: phase,
          style: `left: ${share(times[i] - start)}; width: ${share(times[i + 1] - times[i])}`,
        })
      ),
    );
  };
  return run.policies.map((policy, index) => {
    const name = t(`batching.policy.${policy.name}`);
    return el(
      "div",
      { "data-policy": policy.name },
      el("h3", {}, name),
      el(
        "div",
        {
          class: labelled ? "lanes labelled" : "lanes",
          role: "img",
          "aria-label": t("batching.timeline_of", { policy: name }),
        },
        marks.map((x) => el("b", { style: `left: ${share(x)}` }, el("span", {}, brief(x)))),
        shown[index].map(row),
      ),
      el(
        "p",
        { class: "note axis" },
        t(`batching.axis_${run.environment.clock}`),
        start > 0 && ` ${t("batching.after", { time: precise(start) })}`,
      ),
      figures(run, policy),
    );
  });
}

/** The start of the group with the longest TTFT under the last policy. @param {Timeline} run */
function slowest({ policies }) {
  const waits = policies[policies.length - 1].times.map((times) => times[2] - times[0]);
  return waits.reduce((worst, wait, i) => (wait > waits[worst] ? i : worst), 0) - AT_A_TIME / 2;
}

/** Every listed request, in view or not. @param {Timeline} run */
function tableOf({ environment, requests, policies }) {
  const unit = t(`batching.axis_${environment.clock}`);
  return {
    columns: [
      ...["batching.column.policy", "batching.column.request", "input.isl", "input.osl"].map((
        key,
      ) => t(key)),
      ...MOMENTS.map((name) => `${t(`batching.column.${name}`)} (${unit})`),
    ],
    rows: policies.flatMap(({ name, times }) => {
      const policy = t(`batching.policy.${name}`);
      return times.map((moments, i) => [policy, ...requests[i], ...moments]);
    }),
  };
}

/** @param {HTMLElement} container @param {Timeline} run */
export function showTimeline(container, run) {
  const count = run.requests.length;
  const body = el("div", { class: "panels" });
  const status = el("output", { class: "note" });
  const slider = el("input", {
    type: "range",
    max: Math.max(0, count - AT_A_TIME),
    value: 0,
    "aria-label": t("batching.first_request"),
    oninput: () => go(slider.valueAsNumber),
  });
  /** @param {number} to */
  const go = (to) => {
    slider.value = String(to);
    const first = slider.valueAsNumber;
    const [from, until] = [1, AT_A_TIME].map((place) => whole(run.earlier + first + place));
    status.textContent = t("batching.window", { from, until, count: whole(run.count) });
    fill(body, panels(run, first));
  };
  /** @param {string} label @param {() => number} target */
  const button = (label, target) =>
    el("button", { type: "button", onclick: () => go(target()) }, label);
  fill(
    container,
    count > AT_A_TIME && el(
      "div",
      { class: "stepper" },
      button(t("batching.previous"), () => slider.valueAsNumber - AT_A_TIME),
      slider,
      button(t("batching.next"), () => slider.valueAsNumber + AT_A_TIME),
      button(t("batching.slowest"), () => slowest(run)),
      status,
    ),
    run.count > count && el("p", { class: "note" }, t("batching.listed", { count: whole(count) })),
    run.environment.overloaded ? el("p", { class: "note" }, t("batching.unsteady")) : null,
    el(
      "ul",
      { class: "legend" },
      PHASES.map((phase) =>
        el("li", {}, el("i", { class: `swatch area ${phase}` }), t(`batching.phase.${phase}`))
      ),
    ),
    body,
  );
  go(0);
  offerData(container, () => tableOf(run));
}
