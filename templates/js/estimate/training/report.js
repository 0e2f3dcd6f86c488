// A training question as `rooflab train` takes it, and its answer as that command gives it.
import { answerOf, flagsOf, kernelsJson, modelAndGpuFlags, waterfallJson } from "../report.js";
import { inputs } from "../../base/site.js";
import { t } from "../../base/text.js";
import { notesOf, remediesOf } from "./advice.js";
import { trainingLaunch } from "./launch.js";
import { explicitSettings, labelOf, refusalsOf } from "./question.js";
import { kernelsOf } from "../kernels.js";

/**
 * @typedef {import("../question.js").Question} Question
 * @typedef {import("../../base/site.js").PageData} PageData
 */

/** The command that gives the same answer, with Auto's choices named. @param {Question} question @param {PageData} pageData */
export function command(question, pageData) {
  return commandOf(question.but(explicitSettings(question, pageData)), pageData);
}

/** The command with only the settings that the link has. @param {Question} question @param {PageData} pageData */
export function commandOf(question, pageData) {
  const flags = flagsOf(question, ["topology", ...pageData.data.train.flags, "basis"]);
  return ["rooflab train", modelAndGpuFlags({ ...question, corrections: null }), ...flags].join(
    " ",
  );
}

/** @param {number} code a value of the traced setting `recompute` */
export function recomputeName(code) {
  return inputs.get("recompute")?.choices[code] ?? "";
}

/**
 * What the copied command prints with `--json`.
 * @param {Question} question
 * @param {PageData} pageData
 * @param {boolean} [chosen] whether that command leaves the layout to a search
 */
export function report(question, pageData, chosen = false) {
  const { train } = pageData.outputs;
  const refused = refusalsOf(question, pageData);
  if (refused.length) return { refused };
  const { engine: _, ...answer } = answerOf(question, train.fields);
  return {
    ...answer,
    corrections: null,
    layout: labelOf(question, pageData),
    automatic: chosen ? ["layout"] : [],
    notes: notesOf(question, pageData, chosen),
    mfu_convention: t("train.mfu_convention"),
    waterfall: waterfallJson(question, train.waterfall),
    kernels: kernelsJson(kernelsOf(question, train), pageData.data.train.kernel),
    launch: trainingLaunch(question, pageData),
    remedies: remediesOf(question, pageData, chosen),
  };
}
