// The remark on a GPU that is modeled as the slower one, although its datasheet is no worse.
import { byId, data, outputs } from "../../js/base/site.js";
import { el } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

const NOTICEABLE = 1.01;
const RATES = data.schema.gpuNumbers.flatMap(({ variable = "" }) =>
  /^peak_|_per_s$/.test(variable) ? [variable] : []
);

/** @param {Question} question */
function rootArchitecture({ gpu }) {
  return byId(data.architectures, gpu.spec.architecture).lineage.at(-1);
}

/**
 * Whether a GPU has less of a rate that its step uses. The other's higher rates then change it.
 * @param {Question} question
 * @param {Question} other
 */
function hasLess(question, other) {
  const own = Object.fromEntries(RATES.map((name) => [name, question.variables[name]]));
  const best = RATES.map((name) => [name, Math.max(own[name], other.variables[name])]);
  const [asItIs, raised] = question.sweep([own, Object.fromEntries(best)])(outputs.headline.step_s);
  return raised !== asItIs;
}

/** @param {Question[]} pair the same question on two GPUs */
export function correctionRemark(pair) {
  /** @param {Question} question */
  const step = (question) => question.number(outputs.headline.step_s);
  const [fast, slow] = pair.toSorted((a, b) => step(a) - step(b));
  const isCorrected = slow.basis === "modeled" && step(slow) > NOTICEABLE * step(fast) &&
    slow.gpu.calibrated_as !== fast.gpu.calibrated_as &&
    rootArchitecture(slow) === rootArchitecture(fast) && !hasLess(slow, fast);
  if (!isCorrected) return null;
  const within = slow.number(outputs.ranges.step_s.low) <= step(fast);
  const names = { slow: slow.gpu.name };
  return el(
    "li",
    { "data-correction": within ? "within" : "outside" },
    within ? t("hw_compare.corrected_within", names) : t("hw_compare.corrected_outside", names),
  );
}
