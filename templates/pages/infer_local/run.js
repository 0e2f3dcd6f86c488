// One model on one machine: the twin of rooflab/estimate/local/run.py.
import { outputs as common } from "../../js/base/site.js";
import { fieldsOf } from "../../js/estimate/fields.js";
import { kernelsOf } from "../../js/estimate/kernels.js";
import { applyRules, asFacts } from "../../js/estimate/launch_rules.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { Question } from "../../js/estimate/question.js";
import { kernelsJson, waterfallJson } from "../../js/estimate/report.js";
import { argumentFor } from "../../js/specs/export.js";
import { deviceVariables, optionFlags } from "./setup.js";
import { deviceJson, itemsOf } from "./stored.js";

/**
 * @typedef {import("./setup.js").Setup} Setup
 * @typedef {import("./stored.js").Stored} Stored
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 *
 * @typedef {object} Run
 * @property {Setup} setup
 * @property {string} quant
 * @property {Stored} usual the model in the quantisations that a search tries
 * @property {Question} given with the placement left to Auto unresolved
 * @property {Question} question
 * @property {Numbers} figures those of a row
 * @property {string} where the name of its placement, or `none` if it does not fit
 */

/**
 * A question on the page's tape with these blocks, on the setup's machine.
 * @param {Setup} setup
 * @param {import("../../js/base/site.js").Block[]} items
 * @param {Numbers} variables the model's, and the options
 */
export function bound({ asked, outputs, device, backend }, items, variables) {
  const question = new Question(asked.state, asked.formulas, asked.layout);
  question.model = { ...asked.model, items };
  question.variables = { ...outputs.fixed, ...deviceVariables(device, backend), ...variables };
  return question;
}

/** With the settings that were left to Auto resolved. @param {Setup} setup @param {Question} given */
export function placed(setup, given) {
  const placement = given.numbers(setup.outputs.placement);
  return bound(setup, given.model.items, { ...given.variables, ...placement });
}

/** The default context is no longer than the model's own. @param {Setup} setup */
export function runOptions({ options, asked: { state, model } }) {
  const most = state.context === DEFAULTS.context ? model.variables.max_context : Infinity;
  return { ...options, context: Math.min(options.context, most) };
}

/** @param {Setup} setup @param {Numbers} figures */
export function whereOf({ outputs }, { fits, where }) {
  return fits ? outputs.where_names[where] : "none";
}

/** @param {Setup} setup @param {{usual: Stored, stored: Stored}} forms @returns {Run} */
export function runOf(setup, { usual, stored }) {
  const given = bound(setup, itemsOf(stored, 0), { ...stored.variables, ...runOptions(setup) });
  const question = placed(setup, given);
  const figures = question.numbers(setup.outputs.row);
  const where = whereOf(setup, figures);
  return { setup, quant: stored.quants[0], usual, given, question, figures, where };
}

/** @param {Run} run */
export function kernelsOfRun({ question, setup: { outputs } }) {
  const waits = Object.entries(outputs.waits).map(([name, seconds]) => ({ name, seconds }));
  return kernelsOf(question, { kernels: outputs.kernels, waits });
}

/** The engine's command and the notes on it. @param {Run} run */
export function launchOf({ setup: { outputs, data, engine }, question, quant, usual }) {
  const { variables, model } = question;
  const options = data.options.map((/** @type {any} */ { name, choices }) => [
    name,
    choices[variables[name]] ?? variables[name],
  ]);
  const suffix = engine === "mlx" ? quant.slice(engine.length) : "-gguf";
  const repository = model.hf_ids
    .find((name) => /^\w[\w.-]*\//.test(name) && name.toLowerCase().endsWith(suffix));
  // A sibling takes its bits from its model, but not that model's repositories.
  const listed = usual.id === model.id ? usual.repositories[usual.quants.indexOf(quant)] : null;
  return applyRules(
    data.engines[engine].rules,
    asFacts({
      ...Object.fromEntries(options),
      ...question.numbers(outputs.command_facts),
      tensor_split: outputs.layers_per_gpu.slice(0, variables.gpus)
        .map((/** @type {number} */ node) => question.number(node)).join(","),
      file: "none",
      repository: repository ?? listed ?? "none",
      name: model.name,
      quant,
    }),
  );
}

/** The deepest cache that the speeds are given for. @param {Run} run */
export function deepest({ figures, question }) {
  return Math.max(figures.max_context, question.variables.context);
}

/** @param {Run} run */
function byDepth(run) {
  const { question, setup: { outputs, data } } = run;
  const depths = new Set([0, question.variables.context, deepest(run)]);
  for (let depth = data.first_depth; depth < deepest(run); depth *= 2) depths.add(depth);
  const points = [...depths].sort((a, b) => a - b).map((cached) => ({ cached }));
  const at = question.sweep(points);
  const columns = Object.entries(outputs.at_depth).map(([name, node]) => ({
    name,
    values: at(node),
  }));
  return points.map(({ cached }, i) => ({
    depth: cached,
    ...Object.fromEntries(columns.map(({ name, values }) => [name, values[i]])),
  }));
}

/** What `rooflab local --json` prints. @param {Run} run @param {object[]} quants its rows */
export async function runJson(run, quants) {
  const { question, given, quant, figures, setup: { outputs, device, engine, backend } } = run;
  const launch = figures.fits ? launchOf(run) : { command: null, notes: [] };
  return {
    model: question.model.id,
    quant,
    hw: device.about.id,
    engine,
    backend,
    device: await deviceJson(run.setup),
    detected: false,
    ...fieldsOf(question, outputs.fields),
    max_context_with_offload: given.number(outputs.max_context_anywhere),
    by_depth: byDepth(run),
    quants,
    command: launch.command,
    notes: [...question.findings(false, outputs.findings), ...launch.notes],
    waterfall: waterfallJson(question, outputs.waterfall),
    kernels: kernelsJson(kernelsOfRun(run), Reflect.get(common, "report").kernel),
  };
}

/** @param {Setup} setup */
export function machineFlags({ device, engine, backend }) {
  return [`--hw ${device.about.id}`, `--engine ${engine}`, `--backend ${backend}`];
}

/** A file's own quantisation needs no flag. @param {Setup} setup @param {string} quant */
export function modelFlags({ asked: { model } }, quant) {
  return [
    `--model ${argumentFor(model)}`,
    ...quant && quant !== model.spec.quant ? [`--quant ${quant}`] : [],
  ];
}

/** @param {Setup} setup @param {string} quant */
export function runCommand(setup, quant) {
  const flags = [
    ...modelFlags(setup, quant),
    ...machineFlags(setup),
    ...optionFlags(setup, setup.options),
  ];
  return ["rooflab local", ...flags].join(" ");
}
