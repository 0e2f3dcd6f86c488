// A training question in words.
import { tokens, whole } from "../../base/format.js";
import { choiceLabel, t } from "../../base/text.js";
import { isAutomatic, labelOf, layoutOf } from "../../estimate/training/question.js";

/**
 * @typedef {import("../../estimate/question.js").Question} Question
 * @typedef {import("../../state/pages.js").Own} Own
 */

/** Such as `tp4pp2`, or `FSDP + tp8` where sharding goes without saying. @param {Question} question @param {Own} own */
export function layoutName(question, own, sizes = layoutOf(question, own)) {
  const label = labelOf(question, own, sizes);
  if (question.state.framework !== "torchtitan" || sizes.fsdp) return label;
  return label === "tp1" ? "FSDP" : `FSDP + ${label}`;
}

/** What Auto came to, or "" if a layout is given. @param {Question} question @param {Own} own */
export function automatic(question, own) {
  const words = { layout: layoutName(question, own), gpus: question.variables.gpus };
  return isAutomatic(question, own) ? t("train.automatic", words) : "";
}

/** The words for a question in a sentence. @param {Question} question @param {Own} own */
export function wordsFor(question, own) {
  const { settings } = own.outputs.train;
  return {
    model: question.model.name,
    hardware: `${whole(question.variables.train_gpus)}\u00a0×\u00a0${question.gpu.name}`,
    framework: choiceLabel("framework", String(question.state.framework)),
    layout: layoutName(question, own),
    batch: whole(question.number(settings.global_batch)),
    seq: tokens(Number(question.state.seq)),
  };
}
