// The corrections that a user's runs gave, as a link holds them. rooflab/catalog/corrections.py writes the same.
import { data } from "../base/site.js";

/** @typedef {{gpu: string, engine: string, runs: number, factors: import("../base/site.js").Numbers}} Corrections */

const { variables: VARIABLES, low, high } = data.corrections;
const NAMES = Object.keys(VARIABLES);
const WORDS = 3 + NAMES.length;
const ID = new RegExp(`^${data.schema.idPattern}$`);

/** The value of `calibration` has a GPU, an engine, the runs and the factors, for each in turn. @param {unknown} value @returns {Corrections[]} */
export function readCalibration(value) {
  const words = String(value).match(/\S+/g) ?? [];
  return Array.from({ length: Math.ceil(words.length / WORDS) }, (_, i) => {
    const [gpu, engine = "", runs, ...rest] = words.slice(i * WORDS, (i + 1) * WORDS);
    const factors = Object.fromEntries(NAMES.map((name, j) => [name, Number(rest[j])]));
    return { gpu, engine, runs: Number(runs), factors };
  });
}

/** A later one replaces an earlier one of its GPU and engine. @param {Corrections[]} list */
export function writeCalibration(list) {
  return [...new Map(list.map((each) => [fileOf(each).toLowerCase(), each])).values()]
    .flatMap(({ gpu, engine, runs, factors }) => [gpu, engine, runs, ...Object.values(factors)])
    .join(" ");
}

/** @param {Corrections} corrections */
export function isValid({ gpu, engine, runs, factors }) {
  return ID.test(gpu) && data.engines.some(({ id }) => id === engine) &&
    Number.isInteger(runs) && runs >= 1 && runs <= 1e6 &&
    Object.values(factors).every((factor) => factor >= low && factor <= high);
}

/** @param {unknown} calibration @param {string} gpu @param {string} engine */
export function correctionsOf(calibration, gpu, engine) {
  return readCalibration(calibration)
    .find((each) => each.gpu.toLowerCase() === gpu.toLowerCase() && each.engine === engine) ?? null;
}

/** @param {Corrections | null} corrections */
export function correctionVariables(corrections) {
  return Object.fromEntries(
    NAMES.map((name) => [VARIABLES[name], corrections?.factors[name] ?? 1]),
  );
}

/** What `--specs` takes: the name of the saved file. @param {Corrections} corrections */
export function fileOf({ gpu, engine }) {
  return `${gpu}-${engine}.yaml`;
}

/** JSON is YAML too. @param {Corrections} corrections */
export function correctionsFile(corrections) {
  const name = fileOf(corrections);
  const id = name.slice(0, -5).slice(0, 64);
  const spec = { spec: `corrections/${data.schema.version}`, id, name: id, ...corrections };
  return new File([`${JSON.stringify(spec, null, 2)}\n`], name, { type: "application/yaml" });
}
