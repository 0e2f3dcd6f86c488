// A link's machine, engine and options, as `local` in rooflab/estimate/local/api.py reads its flags.
import { data } from "../../js/base/site.js";
import { whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { excerpt } from "../../js/estimate/link.js";
import { LOCAL } from "../../js/estimate/local_links.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/estimate/link.js").State} State
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {{id: string, name: string, vendor: string, memory_gb_s: number, memory_gib: number, unified: boolean, pcie_gb_s: number}} About
 * @typedef {{about: About, variables: Numbers, backends: Record<string, Numbers>}} Device
 * @typedef {{text: string, settings: string[]}} Refusal with the settings whose defaults lift it
 *
 * @typedef {object} Setup
 * @property {Question} asked on the page's tape, with the model as it ships
 * @property {any} outputs
 * @property {any} data
 * @property {Device} device
 * @property {string} engine
 * @property {string} backend
 * @property {string} quant "" for the model's own, or else the usual one
 * @property {Numbers} options
 * @property {Refusal | undefined} refusal
 */

export const PLACEMENT = ["gpu_layers", "cpu_moe_layers", "ubatch"];
export const OF_A_DEVICE = ["memory", "bandwidth", "usable_share", "threads", "backend"];

/** @type {Map<string, Device>} */
export const devices = new Map();

/** @param {string[]} names @param {unknown[]} values @returns {any} */
const zipped = (names, values) => Object.fromEntries(names.map((name, i) => [name, values[i]]));

/** @param {any} own the page's data */
function start(own) {
  if (devices.size) return;
  Object.assign(data.tables, own.tables);
  for (const each of own.devices) {
    const about = zipped(own.device_fields, each.about);
    const variables = zipped(own.device_variables, each.variables);
    devices.set(about.id, { about, variables, backends: each.backends });
  }
}

/** Those of an engine that run on a device, with the default first. @param {any} own @param {Device} device @param {string} engine */
export function backendsOf(own, device, engine) {
  return Object.keys(device.backends).filter((name) => own.backends[name].engine === engine);
}

/** @param {Device} device @param {string} backend */
export function deviceVariables(device, backend) {
  return { ...device.variables, ...device.backends[backend] };
}

/** Each option as the tape reads it. @param {any} own @param {State} state @returns {Numbers} */
export function optionsOf(own, state) {
  return Object.fromEntries(own.options.map((/** @type {any} */ option) => {
    const given = state[option.name];
    const isOpen = given === undefined || given === "" || option.name === "gpus" && !given ||
      given === "measured";
    const value = isOpen ? option.default : given;
    return [option.name, option.choices.length ? option.choices.indexOf(value) : value];
  }));
}

/** @param {Question} asked @param {PageData} pageData @returns {Setup} */
export function setupOf(asked, { outputs, data: own }) {
  start(own);
  const { state, model } = asked;
  const device = /** @type {Device} */ (devices.get(String(state.hw)));
  const ownQuant = String(model.spec.quant ?? "");
  const typed = String(state.quant).toLowerCase();
  const isMlx = state.engine === "mlx" || (typed || ownQuant.toLowerCase()).startsWith("mlx");
  const engine = isMlx ? "mlx" : String(LOCAL.defaults.engine);
  const usable = backendsOf(own, device, engine);
  const backend = String(state.backend).toLowerCase() || usable[0];
  const quant = [ownQuant, ...own.engines[engine].quants]
    .find((each) => each.toLowerCase() === typed) ?? "";
  const options = optionsOf(own, state);

  const names = { engine: own.engines[engine].name, device: device.about.name };
  const tooHigh = own.options.find((/** @type {any} */ { name, high, choices }) =>
    !choices.length && options[name] > high
  );
  /** @type {(text: string, ...settings: string[]) => Refusal} */
  const refused = (text, ...settings) => ({ text, settings });
  let refusal;
  if (state.gpu_spec) refusal = refused(t("infer_local.refused.custom_gpu"), "gpu_spec");
  else if (!usable.length) {
    refusal = refused(t("infer_local.refused.engine", names), "engine", "quant");
  } else if (!usable.includes(backend)) {
    refusal = refused(
      t("infer_local.refused.backend", { ...names, backend: excerpt(backend) }),
      "backend",
    );
  } else if (typed ? !quant : ownQuant && isMlx !== ownQuant.toLowerCase().startsWith("mlx")) {
    const values = { ...names, quant: excerpt(String(state.quant) || ownQuant) };
    refusal = refused(t("infer_local.refused.quant", values), typed ? "quant" : "engine");
  } else if (tooHigh) {
    const values = { name: t(`input.${tooHigh.name}`), high: whole(tooHigh.high) };
    refusal = refused(t("infer_local.refused.range", values), tooHigh.name);
  }
  return {
    asked,
    outputs,
    data: own,
    device,
    engine,
    backend,
    quant: quant === ownQuant ? "" : quant,
    options,
    refusal,
  };
}

/** Such as "2 × RTX 3090 with 24 GiB, and 64 GiB of RAM". @param {Setup} setup */
export function machineLabel({ device: { about }, options }) {
  const kind = about.unified ? "unified" : about.memory_gib ? "card" : "processor";
  return t(`local.machine.${kind}`, {
    name: options.gpus > 1 ? `${options.gpus}\u00a0×\u00a0${about.name}` : about.name,
    memory: Number((options.memory || about.memory_gib).toPrecision(4)),
    ram: kind === "processor" && options.memory || options.ram,
  });
}

/** The flags of `rooflab local` for the options that are not at their defaults. @param {Setup} setup @param {Numbers} options */
export function optionFlags({ data: own }, options) {
  const usual = optionsOf(own, {});
  return own.options.filter((/** @type {any} */ { name }) => options[name] !== usual[name])
    .map((/** @type {any} */ { name, choices }) =>
      `--${name.replaceAll("_", "-")} ${choices[options[name]] ?? options[name]}`
    );
}
