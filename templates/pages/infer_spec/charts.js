// Speculation's gain, accepted length and cost, over the batch and the number of drafts.
import { BASES } from "../../js/estimate/grids.js";
import { bestDepth, DEPTHS } from "./search.js";
import { store } from "../../js/state/store.js";
import { countAxis, linearAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { slot } from "../../js/base/dom.js";
import { quantity, ratio, whole } from "../../js/base/format.js";
import { choiceLabel, t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/widgets/charts.js").Trace & {y: number[]}} Trace
 *
 * @typedef {object} Reported
 * @property {string} model
 * @property {string} drafter
 * @property {string} task
 * @property {number} drafts 0 if the source gives none
 * @property {number} accept_length
 * @property {string} source
 * @property {string} url
 *
 * @typedef {object} Study A question, with the sweeps that its views share.
 * @property {import("../../js/estimate/question.js").Question} question
 * @property {import("./search.js").Traced} pageOutputs
 * @property {number} rate
 * @property {import("./search.js").At} depths
 * @property {ReturnType<typeof import("./search.js").overBatch>} batches
 * @property {Reported[]} reported
 */

/** Verifying is at the bottom, where it can be read against the plain step. */
const STACKED = ["verify_s", "draft_s", "commit_s"];
const DEPTH_AXIS = { range: [0.4, DEPTHS.length + 0.6], tickvals: DEPTHS.filter((k) => k % 2) };

/**
 * @param {string} uid
 * @param {string} input the setting along the x axis
 * @param {number[]} x
 * @param {Iterable<number>} values
 * @param {(value: number) => string} label
 * @returns {Trace}
 */
function series(uid, input, x, values, label) {
  const y = [...values];
  const hovertext = y.map((v, i) => hover(`${t(`input.${input}`)} ${whole(x[i])}`, label(v)));
  return { uid, legend: true, x, y, hovertext };
}

/** @param {Trace[]} traces @param {string} [unit] */
function upTo(traces, unit = "") {
  return linearAxis(1.1 * Math.max(...traces.flatMap(({ y }) => y)), unit, 6);
}

/**
 * The gain on each basis, the line at which it is 1, and the chosen point.
 * @param {Study} study
 * @param {string} input
 * @param {number[]} x
 * @param {import("./search.js").At} at
 */
function gains({ question, pageOutputs }, input, x, at) {
  const exact = question.number(pageOutputs.times[question.basis].gain);
  return [
    series("even", input, [x[0], x[x.length - 1]], [1, 1], ratio),
    ...BASES.map((basis) =>
      series(
        basis,
        input,
        x,
        at(pageOutputs.times[basis].gain),
        (gain) => `${t(`choice.basis.${basis}`)} ${ratio(gain)}`,
      )
    ),
    series("chosen", input, [Number(question.state[input])], [exact], ratio),
  ];
}

/** The settings for another depth at the same acceptance rate. @param {Study} study @param {number} spec_tokens */
export function atDepth({ rate }, spec_tokens) {
  return { spec_tokens, acceptance: Number(rate.toFixed(6)), accept_length: 0 };
}

/** @param {Study} study @param {Trace[]} traces @param {object} yaxis */
function byDepth(study, traces, yaxis) {
  return {
    traces,
    layout: { xaxis: DEPTH_AXIS, yaxis },
    onPick: (/** @type {Record<string, unknown>} */ { x }) =>
      store.update(atDepth(study, Number(x))),
  };
}

/** @type {Record<string, (study: Study, width: number) => import("../../js/widgets/charts.js").Drawing>} */
const CHARTS = {
  spec_gain_by_batch(study, width) {
    const { x, most, at } = study.batches;
    const traces = gains(study, "batch", x, at);
    const [yaxis, edge, high] = [upTo(traces), Math.max(1, most), x[x.length - 1]];
    const top = yaxis.range[1];
    const unfit = { uid: "unfit", legend: true, x: [edge, high, high, edge], y: [0, 0, top, top] };
    return {
      traces: [...(edge < high ? [unfit] : []), ...traces],
      layout: { xaxis: countAxis(1, high, width), yaxis },
      onPick: (point) => store.update({ batch: Number(point.x) }),
    };
  },

  spec_gain_by_depth(study) {
    const { question: { basis }, pageOutputs, depths } = study;
    const best = bestDepth(depths, pageOutputs, basis);
    const traces = [
      ...gains(study, "spec_tokens", DEPTHS, depths),
      series(
        "best",
        "spec_tokens",
        [best],
        [depths(pageOutputs.times[basis].gain)[best - 1]],
        ratio,
      ),
    ];
    return byDepth(study, traces, upTo(traces));
  },

  spec_length_by_depth(study) {
    const { question, pageOutputs, depths } = study;
    const reported = study.reported.filter((run) => run.drafts);
    const chosen = [Number(question.state.spec_tokens)];
    const needed = depths(pageOutputs.times[question.basis].break_even_length);
    const traces = [
      series("expected", "spec_tokens", DEPTHS, depths(pageOutputs.accept_length), quantity),
      series("needed", "spec_tokens", DEPTHS, needed, quantity),
      {
        uid: "reported",
        legend: true,
        x: reported.map((run) => run.drafts),
        y: reported.map((run) => run.accept_length),
        hovertext: reported.map((run) =>
          hover(
            `${run.accept_length} · ${t("runs.reported")}`,
            `${run.model} · ${choiceLabel("drafter", run.drafter)}`,
            t(`infer_spec.task.${run.task}`),
          )
        ),
      },
      series(
        "chosen",
        "spec_tokens",
        chosen,
        [question.number(pageOutputs.accept_length)],
        quantity,
      ),
    ];
    return byDepth(study, traces, upTo(traces));
  },

  spec_cost_by_depth(study) {
    const { question, pageOutputs, depths } = study;
    const times = pageOutputs.times[question.basis];
    /** @type {(uid: string, name: string, label: string) => Trace} */
    const time = (uid, name, label) =>
      series(
        uid,
        "spec_tokens",
        DEPTHS,
        depths(times[name]),
        (s) => `${label} ${quantity(s, "s")}`,
      );
    const traces = [
      ...STACKED.map((name) => time(name, name, t(`figure.${name}`))),
      time("plain", "plain_step_s", t("infer_spec.figure.plain_step_s")),
    ];
    return byDepth(study, traces, upTo([time("", "cycle_s", "")], "s"));
  },
};

/** @param {HTMLElement} page @param {Study} study */
export function showCharts(page, study) {
  for (const [name, paint] of Object.entries(CHARTS)) {
    draw(slot(page, name), name, ({ width }) => paint(study, width));
  }
}
