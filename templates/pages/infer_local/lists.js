// Lists of runs: the twin of rooflab/estimate/local/rows.py. The choices in them are on the tape.
import { data } from "../../js/base/site.js";
import { giveWay } from "../../js/base/turns.js";
import { typed } from "../../js/estimate/fields.js";
import { Evaluator } from "../../js/formula/evaluate.js";
import { bound, machineFlags, modelFlags, placed, runOptions } from "./run.js";
import {
  backendsOf,
  devices,
  deviceVariables,
  OF_A_DEVICE,
  optionFlags,
  optionsOf,
  PLACEMENT,
} from "./setup.js";
import { deviceJson, itemsOf } from "./stored.js";

/**
 * @typedef {import("./setup.js").Setup} Setup
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./stored.js").Bundled} Bundled
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 * @typedef {Record<string, any> & {question: () => import("../../js/estimate/question.js").Question}} Row
 *   the fields of `Row` in Python, with codes in place of names
 */

const SLICE_MS = 25;
const OF_A_STEP = ["basis", "phase", "cached"];

/** Some options, with others back at their defaults. @param {Setup} setup @param {Numbers} options @param {string[]} names */
function without(setup, options, names) {
  const usual = optionsOf(setup.data, {});
  const reset = names.filter((name) => name in usual).map((name) => [name, usual[name]]);
  return { ...options, ...Object.fromEntries(reset) };
}

/** A placement that was set by hand belongs to one model. @param {Setup} setup @returns {Numbers} */
export function modelsOptions(setup) {
  return without(setup, setup.options, [...PLACEMENT, ...OF_A_STEP]);
}

/** @param {Setup} setup @returns {Numbers} */
export function machinesOptions(setup) {
  return without(setup, runOptions(setup), [...PLACEMENT, ...OF_A_STEP, ...OF_A_DEVICE, "gpus"]);
}

/**
 * Places several candidates at once, and evaluates some outputs for each.
 * @param {Setup} setup
 * @param {import("../../js/base/site.js").Block[]} items
 * @param {Numbers} shared
 * @param {Numbers[]} points the variables in which they differ
 * @param {Nodes} nodes
 * @returns {Numbers[]}
 */
function evaluated({ asked, outputs }, items, shared, points, nodes) {
  const columns = Object.keys(points[0]).map((
    name,
  ) => [name, Float64Array.from(points, (x) => x[name])]);
  /** @type {(some: Nodes, more: object) => Record<string, number | Float64Array>} */
  const values = (some, more) => {
    const variables = { ...outputs.fixed, ...shared, ...Object.fromEntries(columns), ...more };
    const evaluator = new Evaluator(asked.formulas.tape, { variables, items, tables: data.tables });
    return Object.fromEntries(
      Object.entries(some).map(([name, node]) => [name, evaluator.value(node)]),
    );
  };
  const placement = values(outputs.placement, {});
  const found = Object.entries({ ...placement, ...values(nodes, placement) });
  return points.map((_, i) =>
    Object.fromEntries(found.map(([name, x]) => [name, typeof x === "number" ? x : x[i]]))
  );
}

/**
 * @param {Setup} setup
 * @param {import("./stored.js").Stored & {id: string, name: string}} model
 * @param {Numbers} options
 * @param {Nodes} nodes
 * @returns {Row[]}
 */
function inEachQuant(setup, model, options, nodes) {
  const { device, backend } = setup;
  const variables = { ...deviceVariables(device, backend), ...model.variables, ...options };
  const points = model.wider.map((steps_wider) => ({ steps_wider }));
  return evaluated(setup, itemsOf(model), variables, points, nodes).map((figures, index) => ({
    model: model.id,
    name: model.name,
    quant: model.quants[index],
    hw: device.about.id,
    gpus: options.gpus,
    backend,
    context: options.context,
    ...figures,
    question() {
      const placement = PLACEMENT.map((name) => [name, figures[name]]);
      return bound(setup, itemsOf(model, index), {
        ...variables,
        ...Object.fromEntries(placement),
      });
    },
  }));
}

/** The model in each of the usual quantisations, widest first. @param {Run} run */
export function quantRows({ setup, usual }) {
  const { id, name } = setup.asked.model;
  return inEachQuant(setup, { ...usual, id, name }, runOptions(setup), setup.outputs.row);
}

/** @param {number[]} a @param {number[]} b */
function compared(a, b) {
  return a.map((value, i) => value - b[i]).find(Boolean) ?? 0;
}

/** Whether some of its weights are in RAM beside a GPU. @param {Setup} setup @param {Row} row */
export function offloads({ outputs }, { where }) {
  return !["gpu", "cpu"].includes(outputs.where_names[where]);
}

/**
 * Every model in its preferred quantisation: those that run first, and the largest first.
 * @param {Setup} setup
 * @param {Bundled[]} models
 * @param {() => boolean} isStale it then gives null
 */
export async function modelRows(setup, models, isStale) {
  const [{ preference, row: figures }, options] = [setup.outputs, modelsOptions(setup)];
  /** @type {Row[]} */
  const rows = [];
  let until = 0;
  for (const model of models.filter(({ listed }) => listed)) {
    if (performance.now() > until) {
      await giveWay();
      if (isStale()) return null;
      until = performance.now() + SLICE_MS;
    }
    const context = Math.min(options.context, model.variables.max_context);
    // Of those that do not fit, the last is kept, which is the narrowest.
    const best = inEachQuant(setup, model, { ...options, context }, { preference })
      .reduce((a, b) => b.preference >= a.preference ? b : a);
    rows.push({ ...best, ...best.question().numbers(figures) });
  }
  /** @param {Row} x */
  const order = (x) => [-x.fast_enough, -x.fits, x.fits && +offloads(setup, x), -x.total_params];
  return rows.sort((a, b) => compared(order(a), order(b)));
}

/**
 * Each listed device with the fewest cards that are fast enough, or else at its fastest.
 * @param {Run} run
 * @param {() => boolean} isStale it then gives null
 */
export async function machineRows({ setup, given, quant }, isStale) {
  const { data: own, outputs, engine } = setup;
  const { id, name, items } = given.model;
  const options = machinesOptions(setup);
  /** @param {Row} row */
  const speed = (row) => row.fits && row.full_decode_tokens_per_s;
  /** @type {Map<string, Row>} */
  const chosen = new Map();
  /** @type {{device: import("./setup.js").Device, backend: string}[]} */
  let open = own.listed.map((/** @type {string} */ hw) => devices.get(hw)).flatMap(
    (/** @type {import("./setup.js").Device} */ device) =>
      backendsOf(own, device, engine).slice(0, 1).map((backend) => ({ device, backend })),
  );
  for (const gpus of own.card_counts) {
    if (!open.length) break;
    await giveWay();
    if (isStale()) return null;
    const shared = { ...given.variables, ...options, gpus };
    const points = open.map(({ device, backend }) => deviceVariables(device, backend));
    const nodes = { ...outputs.row, ...gpus === 1 && { needed: outputs.memory_needed_gib } };
    const found = evaluated(setup, items, shared, points, nodes);
    for (const [i, { device: { about }, backend }] of open.entries()) {
      /** @type {Row} */
      const row = {
        ...{ model: id, name, quant, hw: about.id, gpus, backend, context: options.context },
        ...found[i],
        device: about.name,
        memory_gib: about.unified ? found[i].needed : about.memory_gib || options.ram,
        bandwidth: about.memory_gb_s,
        question: () => placed(setup, bound(setup, items, { ...shared, ...points[i] })),
      };
      const before = chosen.get(about.id);
      if (!before || row.fast_enough || speed(row) > speed(before)) chosen.set(about.id, row);
    }
    open = open.filter(({ device }, i) => device.about.pcie_gb_s && !found[i].fast_enough);
  }
  /** @param {Row} x */
  const order = (x) =>
    x.fast_enough ? [0, x.gpus, x.bandwidth, x.memory_gib] : [1, -speed(x), 0, 0];
  return [...chosen.values()].sort((a, b) => compared(order(a), order(b)));
}

/** @param {Setup} setup @param {Row[]} rows @param {object} [more] further fields and their types */
export function rowsJson({ data: own }, rows, more = {}) {
  return rows.map((row) => typed({ ...own.row, ...more }, row));
}

/** @param {Setup} setup @param {Numbers} options */
function listing({ engine }, { context, batch, min_speed, ram }) {
  return { engine, context, batch, min_speed, evidence: "estimated", ram_gib: ram };
}

/** The command that lists the models, and its JSON. @param {Setup} setup @param {Row[]} rows */
export async function modelsAnswer(setup, rows) {
  const [options, { about }] = [modelsOptions(setup), setup.device];
  return {
    command: ["rooflab local", ...machineFlags(setup), ...optionFlags(setup, options)].join(" "),
    json: {
      ...listing(setup, options),
      hw: about.id,
      backend: setup.backend,
      device: await deviceJson(setup),
      detected: false,
      gpus: options.gpus,
      memory_gib: options.memory || about.memory_gib,
      models: rowsJson(setup, rows),
    },
  };
}

/** The command that lists the machines, and its JSON. @param {Run} run @param {Row[]} rows */
export function machinesAnswer({ setup, quant }, rows) {
  const options = machinesOptions(setup);
  const flags = [
    ...modelFlags(setup, quant),
    `--engine ${setup.engine} --min-speed ${options.min_speed}`,
    ...optionFlags(setup, { ...options, min_speed: 0 }),
  ];
  return {
    command: ["rooflab local", ...flags].join(" "),
    json: {
      ...listing(setup, options),
      model: setup.asked.model.id,
      quant,
      machines: rowsJson(setup, rows, { device: "", memory_gib: "" }),
    },
  };
}
