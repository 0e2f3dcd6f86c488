// A run's answer, its headline figures, its charts and the notes on it.
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity, whole } from "../../js/base/format.js";
import { choiceLabel, phrase, t } from "../../js/base/text.js";
import { store } from "../../js/state/store.js";
import { tile } from "../../js/widgets/tile.js";
import { showLoad } from "./load.js";
import { trafficLabel } from "./question.js";
import { showTimeline } from "./timeline.js";

/**
 * @typedef {import("./question.js").Asked} Asked
 * @typedef {object} Result What `overview` gives in Python.
 * @property {Record<string, any>} environment
 * @property {string} policy
 * @property {number} rate 0 for a trace whose requests all arrive at once
 * @property {number} count of requests
 * @property {Record<string, number>} values
 * @property {import("./timeline.js").Timeline | null} timeline none if no request fits
 * @property {import("./load.js").Load | null} load
 * @property {string[]} notes
 * @property {string[]} limitations
 * @property {unknown} [report] the command's JSON
 */

const NONE = "–";

/** @param {string} text */
const strong = (text) => el("strong", {}, text);
/** @param {string} text */
const warning = (text) => el("strong", { class: "unfit" }, text);

/** @param {Asked} asked @param {Result} result */
function sentences({ question, options }, { environment, rate, count, values, timeline, load }) {
  const names = {
    model: question.model.name,
    hardware: `${whole(environment.gpus)}\u00a0×\u00a0${question.gpu.name}`,
    traffic: trafficLabel(options),
    rate: quantity(rate),
    count: whole(count),
  };
  if (!timeline) return [warning(t("infer_batching.none_fit", names)), t("infer_batching.to_fit")];
  const rejected = values.rejected_requests > 0 &&
    warning(t("infer_batching.rejects", { count: whole(values.rejected_requests) }));
  const knee = load && phrase("infer_batching.knee", { knee: strong(quantity(load.knee)) });
  if (environment.overloaded) {
    const lead = t(`infer_batching.${options.rate ? "overloaded" : "overloaded_by_trace"}`, names);
    return [warning(lead), t("infer_batching.no_steady_state"), rejected, knee];
  }
  const ttft = strong(quantity(values.p99_ttft, "s"));
  const times = "p99_tpot" in values
    ? phrase("infer_batching.times", { ttft, tpot: strong(quantity(values.p99_tpot, "s")) })
    : phrase("infer_batching.only_ttft", { ttft });
  const lead = phrase(`infer_batching.${options.rate ? "keeps_up" : "replays"}`, names);
  return [rejected, [...lead, ...times], knee];
}

/** @param {string} name @param {number | undefined} value @param {string} [unit] */
function figure(name, value, unit) {
  if (value === undefined) return NONE;
  return el("span", { "data-figure": name, "data-value": value }, quantity(value, unit));
}

/** @param {Result} result */
function tiles({ environment: { overloaded }, values, load }) {
  const times = ["ttft", "tpot"].map((name) => {
    const label = `p99 ${t(`batching.metric.${name}`)}`;
    if (overloaded) return tile(label, NONE, t("infer_batching.unsteady"), "bad");
    const others = ["p50", "p95"].filter((p) => `${p}_${name}` in values).map((p) =>
      el("span", {}, `${p} ${quantity(values[`${p}_${name}`], "s")}`)
    );
    return tile(label, figure(`p99_${name}`, values[`p99_${name}`], "s"), others);
  });
  const cache = [
    t("infer_batching.cache_use", { share: percent(values.peak_cache_use) }),
    values.prefix_hit_share > 0 &&
    t("infer_batching.hits", { share: percent(values.prefix_hit_share) }),
    values.evictions > 0 && t("infer_batching.preempted", { count: whole(values.evictions) }),
  ];
  return [
    ...times,
    tile(
      t("infer_batching.knee_rate"),
      figure("knee_rate", load?.knee),
      load && t("infer_batching.highest", { rate: quantity(load.highest) }),
    ),
    tile(
      t("batching.metric.output_throughput_s"),
      figure("output_throughput", values.output_throughput),
      cache.map((text) => text && el("span", {}, text)),
    ),
  ];
}

/** What was simulated, a few words for each part. @param {Asked} asked @param {Result} result */
function setup({ question, options }, { environment, policy, rate, count }) {
  const { layout, replicas, prefill_workers, prefill_layout, basis } = environment;
  const sizes = { layout, replicas, prefill_workers, prefill_layout };
  const isRouted = replicas > 1 || prefill_workers > 1;
  return [
    question.model.name,
    `${whole(environment.gpus)} × ${question.gpu.name}`,
    t(`infer_batching.${prefill_workers ? "pools" : "copies"}`, sizes),
    isRouted && t("infer_batching.routed", { router: choiceLabel("router", environment.router) }),
    question.engine.name,
    t("infer_batching.scheduled", { policy: choiceLabel("policy", policy) }),
    t("infer_batching.step_times", { basis: choiceLabel("basis", basis) }),
    trafficLabel(options),
    t("infer_batching.scored", { count: whole(count) }),
    rate > 0 && t("batching.load.at", { rate: quantity(rate) }),
  ].filter(Boolean).join(" · ");
}

/** @param {Asked} asked @param {Result} result */
function remarks({ options }, { notes }) {
  const isRetimed = options.file && options.rate;
  return [...isRetimed ? [t("infer_batching.retimed")] : [], ...notes];
}

/** @param {HTMLElement} page @param {Asked} asked @param {Result} result */
export function showResult(page, asked, result) {
  const { environment, timeline, load, limitations } = result;
  const described = setup(asked, result);
  fill(slot(page, "answer"), ...sentences(asked, result).filter(Boolean).flatMap((x) => [x, " "]));
  const isCalibrated = !!environment.corrections && environment.basis === "modeled";
  slot(page, "tiles").toggleAttribute("data-calibrated", isCalibrated);
  fill(slot(page, "tiles"), timeline && tiles(result));
  fill(
    slot(page, "basis"),
    environment.uncalibrated && [el("span", { class: "badge warn" }, t("label.uncalibrated")), " "],
    isCalibrated && [el("span", { class: "badge team calibrated" }, t("calibration.label")), " "],
    described,
  );
  fill(slot(page, "remarks"), remarks(asked, result).map((text) => el("li", {}, text)));
  fill(slot(page, "limitations"), limitations.join(" "));
  slot(page, "result").dataset.settings = `${t("batching.evidence.simulated")} · ${described}`;
  slot(page, "load").hidden = !load;
  slot(page, "requests").hidden = !timeline;
  if (load) showLoad(page, load, (rate) => store.update({ rate }));
  if (timeline) showTimeline(slot(page, "live"), timeline);
}
