// A training question as `rooflab train` takes it, and its answer as that command gives it.
import { flagsOf, modelAndGpuFlags } from "../report.js";
import { data, inputs } from "../../base/site.js";
import { t } from "../../base/text.js";
import { notesOf, remediesOf } from "./advice.js";
import { trainingLaunch } from "./launch.js";
import { explicitSettings, labelOf, refusalsOf, trainingKernels } from "./question.js";

/**
 * @typedef {import("../question.js").Question} Question
 * @typedef {import("../../base/site.js").PageData} PageData
 */

/** The command that gives the same answer, with what Auto came to. @param {Question} question @param {PageData} pageData */
export function command(question, pageData) {
  return commandOf(question.but(explicitSettings(question, pageData)), pageData);
}

/** With only the settings that the link has. @param {Question} question @param {PageData} pageData */
export function commandOf(question, pageData) {
  const flags = flagsOf(question, ["topology", ...pageData.data.train.flags, "basis"]);
  return ["rooflab train", modelAndGpuFlags(question), ...flags].join(" ");
}

/** @param {number} code a value of the traced setting `recompute` */
export function recomputeName(code) {
  return inputs.get("recompute")?.choices[code] ?? "";
}

/** What the layout and the automatic choices came to. @param {Question} question @param {PageData} pageData */
function trainingSettings(question, pageData) {
  const found = question.numbers(pageData.outputs.train.settings);
  return {
    ...found,
    recompute: recomputeName(found.recompute),
    tp_overlap: found.tp_overlap > 0,
    cp_mode: inputs.get("cp_mode")?.choices[found.cp_mode],
  };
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
  const { framework, seq, micro_batch, precision, tuning } = question.state;
  /** @param {Record<string, import("../../base/site.js").Nodes>} groups */
  const nested = (groups) =>
    Object.fromEntries(Object.entries(groups).map(([k, nodes]) => [k, question.numbers(nodes)]));
  return {
    model: question.model.id,
    hw: question.gpu.id,
    topology: question.topology.id,
    layout: labelOf(question, pageData),
    basis: question.basis,
    gpus: question.variables.train_gpus,
    fits: question.number(train.fits) > 0,
    ...{ framework, seq, micro_batch, precision, tuning },
    global_batch: question.number(train.settings.global_batch),
    ...question.numbers(train.headline),
    memory: question.numbers(train.memory),
    evidence: "estimated",
    ranges: nested(train.ranges),
    extrapolated: question.number(train.extrapolated) > 0,
    uncalibrated: question.gpu.uncalibrated === true,
    settings: trainingSettings(question, pageData),
    mfu_convention: t("train.mfu_convention"),
    phases: question.numbers(train.phases),
    traffic: nested(train.traffic),
    classes: question.numbers(train.classes),
    waterfall: Object.entries(question.numbers(train.waterfall))
      .map(([name, seconds]) => ({ name, seconds })),
    kernels: trainingKernels(question, pageData).map(
      ({ name, kernel_class, phase, block, figures }) => {
        const { calls, seconds, busy_s, flops, hbm_bytes, link_bytes, bound } = figures;
        return {
          ...{ name, block: block?.kind ?? "", layers: block?.layers ?? "", kernel_class, phase },
          ...{ calls, seconds, busy_s, flops, hbm_bytes, link_bytes, bound: data.resources[bound] },
        };
      },
    ),
    launch: trainingLaunch(question, pageData),
    automatic: chosen ? ["layout"] : [],
    remedies: remediesOf(question, pageData, chosen),
    notes: notesOf(question, pageData, chosen),
  };
}
