// The mismatch formulas over response length and router noise, and the draws that check them.
import { countAxis, logAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { brief, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { share, small } from "../../js/views/rl/tables.js";

/** @typedef {import("../../js/state/pages.js").Show} Show */

const POINTS = 80;
const LONGEST = 2 ** 16;
const RATIOS = [1e-4, 1e2];
const NOISES = [5e-4, 0.5];

/** Evenly spaced in the logarithm. @param {number} low @param {number} high */
function spaced(low, high) {
  return Array.from({ length: POINTS + 1 }, (_, i) => low * (high / low) ** (i / POINTS));
}

/**
 * @param {string} uid
 * @param {string} name
 * @param {number[]} x
 * @param {Iterable<number>} values
 * @param {(x: number) => string} where
 */
function curve(uid, name, x, values, where, text = share) {
  const y = [...values];
  return { uid, legend: true, x, y, hovertext: y.map((v, i) => hover(name, where(x[i]), text(v))) };
}

/** @param {number} length */
const atLength = (length) => `${t("rl_mismatch.length")} ${whole(length)}`;
/** @param {number} noise */
const atNoise = (noise) => `${t("input.router_noise")} ${brief(noise)}`;
/** @param {number} x */
const here = (x, y = [0, 1.04]) => ({ uid: "here", legend: true, x: [x, x], y });

/** @param {import("../../js/estimate/question.js").Question} question @param {number} high */
function overLengths(question, high, others = {}) {
  const x = spaced(1, high);
  return { x, at: question.sweep(x.map((response_tokens) => ({ response_tokens, ...others }))) };
}

/** @type {Show} */
export function showRatio(container, question, pageData) {
  draw(container, "mismatch_ratio", ({ width }) => {
    const { response_tokens: length, ratio_cap: cap } = question.variables;
    const high = Math.max(LONGEST, length);
    const { x, at } = overLengths(question, high);
    const lines = ["high", "median", "low"].map((name) => {
      const label = t(`rl_mismatch.quantile.${name}`);
      return curve(name, label, x, at(pageData.outputs.quantiles[name]), atLength, small);
    });
    const caps = [cap, 1 / cap].map((y, i) => ({
      ...curve("cap", t("rl_mismatch.cap"), [1, high], [y, y], () => "", small),
      legend: i === 0,
    }));
    return {
      traces: [...lines, ...caps, here(length, RATIOS)],
      layout: {
        xaxis: countAxis(1, high, width),
        yaxis: logAxis(RATIOS[0], RATIOS[1], (value) => brief(value)),
      },
    };
  });
}

/** @param {string[]} names @param {ReturnType<typeof overLengths>} sweep @param {any} corrections */
function effectiveCurves(names, { x, at }, corrections) {
  return names.map((name) =>
    curve(name, t(`rl_mismatch.correction.${name}`), x, at(corrections[name].effective), atLength)
  );
}

/** @type {Show} */
export function showEffective(container, question, pageData) {
  draw(container, "mismatch_effective", ({ width }) => {
    const length = question.variables.response_tokens;
    const high = Math.max(LONGEST, length);
    const names = ["uncorrected", "truncated", "masked", "geometric"];
    const lines = effectiveCurves(names, overLengths(question, high), pageData.outputs.corrections);
    return { traces: [...lines, here(length)], layout: { xaxis: countAxis(1, high, width) } };
  });
}

/** @type {Show} */
export function showCheck(container, question, pageData) {
  draw(container, "mismatch_effective", ({ width }) => {
    const { gap, cap, lengths, corrected } = pageData.data.sequences;
    const [names, high] = [Object.keys(corrected[0]), 2 * Math.max(...lengths)];
    const sweep = overLengths(question, high, { logprob_gap: gap, ratio_cap: cap });
    const dots = names.map((name, i) => {
      const y = corrected.map((/** @type {any} */ each) => each[name].effective);
      const label = t("rl_numerics.simulated");
      return { ...curve(`${name}_drawn`, label, lengths, y, atLength), legend: i === 0 };
    });
    return {
      traces: [...effectiveCurves(names, sweep, pageData.outputs.corrections), ...dots],
      layout: { xaxis: { ...countAxis(1, high, width), range: [-0.1, Math.log10(high)] } },
    };
  });
}

/** @type {Show} */
export function showFlips(container, question, pageData) {
  draw(container, "mismatch_flips", () => {
    const { routing, checked_flips } = pageData.outputs;
    const { experts, top_k, noises, flips } = pageData.data.flips;
    const x = spaced(NOISES[0], NOISES[1]);
    const at = question.sweep(x.map((router_noise) => ({ router_noise })));
    const name = t("rl_mismatch.checked_router", { experts, top_k });
    const ours = ["router_flips", "token_flips"].map((key) =>
      curve(key, t(`rl_mismatch.row.${key}`), x, at(routing[key]), atNoise)
    );
    return {
      traces: [
        ...(question.number(routing.routers)
          ? [...ours, here(question.variables.router_noise)]
          : []),
        { ...curve("checked", name, x, at(checked_flips), atNoise), name },
        curve("drawn", t("rl_numerics.simulated"), noises, flips, atNoise),
      ],
      layout: { xaxis: logAxis(NOISES[0], NOISES[1], (value) => brief(value)) },
    };
  });
}
