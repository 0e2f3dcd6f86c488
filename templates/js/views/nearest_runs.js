// Published serving runs: load them, and tell how near each is to a question.
import { data, load, outputs } from "../base/site.js";
import { store } from "../state/store.js";
import { settingsOf } from "../estimate/report.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 *
 * @typedef {object} Run
 * @property {import("../estimate/link.js").State} settings those that describe it
 * @property {number} tpot_s
 * @property {number | null} ttft_s
 * @property {boolean} [from_team] measured by the team that built the site, not reported by others
 * @property {number} spec_tokens
 * @property {string} engine_version
 * @property {string} measured_on
 * @property {string} source
 * @property {string} url
 *
 * @typedef {Run & {differences: number}} Compared with how many parts of the setup differ
 */

export const FORMATS = /** @type {const} */ (["weights", "expert_weights", "kv"]);

/** @type {Map<string, Promise<Run[]>>} */
const files = new Map();

/** How many runs there are of a model on a GPU. @param {string} model @param {string} gpu */
export function runCount(model, gpu) {
  return data.runs[model]?.gpus[gpu] ?? 0;
}

/**
 * The runs of a question's model on its GPU.
 * @param {Question} question
 * @returns {Promise<Compared[]>}
 */
export async function runsOf(question) {
  if (!runCount(question.model.id, question.gpu.id)) return [];
  const entry = data.runs[question.model.id];
  const name = `runs/${entry.file ?? entry.owner}`;
  const file = files.get(name) ?? /** @type {Promise<Run[]>} */ (load(name));
  files.set(name, file);
  file.catch(() => files.delete(name));
  const runs = (await file).filter((run) => run.settings.hw === question.gpu.id);

  const ours = settingsOf(question);
  /** @type {Map<string, boolean>} */
  const known = new Map();
  /** A format that the run does not state counts as the same. @param {Run} run */
  const samePrecision = ({ settings }) => {
    const stated = FORMATS.filter((each) => settings[each] !== "auto");
    const formats = Object.fromEntries(stated.map((each) => [each, settings[each]]));
    const key = JSON.stringify(formats);
    if (!known.has(key)) {
      const theirs = settingsOf(question.but(formats));
      known.set(key, stated.every((each) => theirs[each] === ours[each]));
    }
    return known.get(key);
  };
  return runs.map((run) => ({
    ...run,
    differences: [
      run.settings.layout === question.layout,
      run.settings.engine === question.engine.id,
      samePrecision(run),
      sameSpeculation(run, question),
    ].filter((same) => !same).length,
  }));
}

/** Only a benchmark can use speculation. A single step never does. @param {Run} run @param {Question} question */
function sameSpeculation({ spec_tokens, settings }, { state }) {
  if (state.drafter === "none" || !store.page.more.includes("drafter")) return !spec_tokens;
  return ["drafter", "spec_tokens", "accept_length"].every((name) =>
    settings[name] === state[name]
  );
}

/** @param {unknown} a @param {unknown} b */
function doublings(a, b) {
  return Math.abs(Math.log2(Number(a) / Number(b)));
}

/**
 * How many doublings lie between a run and a question, over some settings. Lengths that vary
 * and lengths that do not are one apart.
 * @param {Run} run
 * @param {Question} question
 * @param {string[]} names
 */
export function distance(run, { state }, names) {
  /** @param {string} name */
  const apart = (name) =>
    name === "min_length_ratio"
      ? Number((run.settings[name] === 1) !== (state[name] === 1))
      : doublings(run.settings[name], state[name]);
  return names.reduce((sum, name) => sum + apart(name), 0);
}

/**
 * Alternatives to a model and GPU without runs: the GPU with the nearest bandwidth that has some of this
 * model, and the model of the nearest size that has some on this GPU, or else on any.
 * @param {Question} question
 * @returns {{model: string, hw: string}[]}
 */
export function nearestWithRuns(question) {
  const { params, bandwidth } = data.runSizes;
  const [ourModel, ourGpu] = [question.model.id, question.gpu.id];
  const [ourSize, ourBandwidth] = [
    question.number(outputs.size.total_params),
    question.variables.hbm_bytes_per_s,
  ];
  const pairs = Object.entries(data.runs).flatMap(([model, { owner, gpus }]) => {
    const apart = doublings(params[owner], ourSize);
    return Object.keys(gpus).map((hw) => {
      return { model, hw, apart: apart + doublings(bandwidth[hw], ourBandwidth) };
    });
  }).sort((a, b) => a.apart - b.apart).map(({ model, hw }) => ({ model, hw }));
  const oneChange = [
    pairs.find(({ model }) => model === ourModel),
    pairs.find(({ hw }) => hw === ourGpu),
  ].filter((pair) => pair !== undefined);
  return oneChange.length ? oneChange : pairs.slice(0, 1);
}
