// The sentences that go with a plan: the twin of rooflab/planner/notes.py.
import { precise, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** A limit to three digits, such as "2 s". @param {number} limit */
export function seconds(limit) {
  return `${precise(Number(limit.toPrecision(3)))} s`;
}

/** A sentence if the requests are longer than the model's context. @param {Plan} plan @param {string} model its name */
export function tooLong({ question, planData }, model) {
  const { tokens, most } = question.numbers(planData.outputs.request);
  if (tokens <= most) return [];
  return [t("plan.too_long", { model, tokens: whole(tokens), most: whole(most) })];
}

/** The sentences that belong beside the headline. @param {Plan} plan @param {import("./aggregated.js").Candidate} best */
function caveats(plan, best) {
  const { tie, question, planData } = plan;
  const { layout, checked, point, figures: { idle_gpus } } = best;
  const sentences = [];
  if (plan.ttftSource === "raised") {
    const usual = seconds(question.number(planData.outputs.prompt_ttft));
    sentences.push(t("plan.raised", { usual, limit: seconds(plan.maxTtft) }));
  }
  if (!plan.decodes) sentences.push(t("plan.one_token"));
  if (tie) {
    const gain = `${Number((100 * (tie.ratio - 1)).toPrecision(2))}%`;
    const words = { best: layout, other: tie.layout, gain };
    sentences.push(checked ? t("plan.tie_checked", words) : t("plan.tie", words));
  }
  if (idle_gpus) {
    const gpus = whole(question.variables.gpus);
    sentences.push(t("plan.idle", { idle: whole(idle_gpus), gpus }));
  }
  if (point.pp > 1) sentences.push(t("plan.pipelined"));
  else if (!checked) sentences.push(t("plan.unchecked", { layout }));
  const bestChecked = plan.candidates.find((each) => each.checked) ?? best;
  if (bestChecked !== best) {
    const users = whole(bestChecked.figures.users);
    sentences.push(t("plan.best_checked", { layout: bestChecked.layout, users }));
  }
  return sentences;
}

/** The caveats, then the remarks of `serve` on the best candidate. @param {Plan} plan */
export function remarks(plan) {
  const { best, planData: { outputs, data: { omittedRemarks } } } = plan;
  if (!best) return [];
  /** @type {import("../../js/base/site.js").Serving} */
  const serve = outputs.serve;
  const findings = serve.findings.filter(({ code }) => !omittedRemarks.includes(code));
  return [...caveats(plan, best), ...plan.at(best.point).findings(false, findings)];
}
