// The remarks on a training step, what would free its memory, and why it is extrapolated.
import { choiceLabel, t } from "../../base/text.js";
import { bestFit, preferredMeshes } from "./auto_layout.js";
import { isAutomatic } from "./question.js";

/**
 * @typedef {import("../question.js").Question} Question
 * @typedef {import("../../base/site.js").PageData} PageData
 */

/** @param {Question} question @param {PageData} pageData @param {boolean} [chosen] whether its layout was left open */
export function notesOf(question, pageData, chosen = isAutomatic(question, pageData)) {
  const { findings, fits, has_headroom } = pageData.outputs.train;
  const onlyTight = chosen && question.number(fits) && !question.number(has_headroom);
  return [...question.findings(false, findings), ...(onlyTight ? [t("train.only_tight")] : [])];
}

/** The settings whose change would free memory, where too little is free. @param {Question} question @param {PageData} pageData */
export function remediesOf(question, pageData, chosen = isAutomatic(question, pageData)) {
  const { remedies, has_headroom, criteria } = pageData.outputs.train;
  const otherLayoutHelps = !chosen && !question.number(has_headroom) &&
    bestFit(preferredMeshes(criteria, question, pageData, [{ case: 0 }]), pageData) ===
      pageData.data.train.headroom_priority;
  const others = Object.keys(remedies).filter((name) => question.number(remedies[name]));
  return otherLayoutHelps ? ["layout", ...others] : others;
}

/** The remedies as a sentence, or "" if there are none. @param {Question} question @param {PageData} pageData */
export function remedySentence(question, pageData, chosen = isAutomatic(question, pageData)) {
  const names = remediesOf(question, pageData, chosen).map((name) => t(`train.remedy.${name}`));
  return names.length ? t("train.remedies", { remedies: names.join(t("train.separator")) }) : "";
}

/** A sentence on what an extrapolated step has that no published run does. @param {Question} question @param {PageData} pageData */
export function whyExtrapolated(question, pageData) {
  const { unmeasured } = pageData.outputs.train;
  const reason = Object.keys(unmeasured).find((name) => question.number(unmeasured[name]));
  const framework = choiceLabel("framework", String(question.state.framework));
  const why = t(`train.unmeasured.${reason}`, { gpu: question.gpu.name, framework });
  return t("train_answer.may_exceed", { why });
}
