// A question as a call to Python, and as the command that does the same.
import { correctionsFile, readCalibration } from "../../estimate/corrections.js";
import { argumentFor, specFile } from "../../specs/export.js";
import { word } from "../../widgets/command.js";
import { openedTrace } from "./trace.js";

/**
 * @typedef {import("../../estimate/question.js").Question} Question
 * @typedef {Record<string, string | number | true>} Options `true` is a flag with no value
 *
 * @typedef {object} Call
 * @property {string} name of the function in Python
 * @property {Options} options
 * @property {string[]} specs the files of corrections among `files`
 * @property {File[]} files
 * @property {string} command
 * @property {string} key equal for calls that have the same answer
 */

/**
 * It carries the files that its options name: the opened trace, and an edited model or GPU.
 * It adds the corrections of the engine, on every GPU that the call may price.
 * @param {Question} question
 * @param {string} name
 * @param {Options} options
 * @param {string[]} [unnamed] the options that the command takes without a flag, in order
 * @returns {Call}
 */
export function callOf(question, name, options, unnamed = []) {
  const named = Object.values(options).flatMap((value) => String(value).split(","));
  const edited = [question.model, question.gpu].filter((subject) =>
    subject.custom && named.includes(argumentFor(subject))
  );
  const opened = openedTrace();
  const trace = opened && Object.values(options).includes(opened.file.name) ? opened : undefined;
  const entries = Object.entries(options);
  const flags = entries.filter(([key]) => !unnamed.includes(key)).map(([key, value]) =>
    `--${key.replaceAll("_", "-")}${value === true ? "" : ` ${word(value)}`}`
  );
  const words = unnamed.filter((key) => key in options).map((key) => word(options[key]));
  const gpus = "hw" in options
    ? named.map((each) => each.toLowerCase().replace(/\.yaml$/, ""))
    : null;
  const calibration = readCalibration(question.state.calibration).filter(({ gpu, engine }) =>
    engine === question.engine.id && (gpus?.includes(gpu.toLowerCase()) ?? true)
  );
  const corrections = calibration.map(correctionsFile);
  const specs = corrections.map((file) => file.name);
  return {
    name,
    options,
    specs,
    files: [...edited.map(specFile), ...corrections, ...trace ? [trace.file] : []],
    command: ["rooflab", name, ...words, ...flags, ...specs.map((file) => `--specs ${file}`)].join(
      " ",
    ),
    key: JSON.stringify([
      name,
      entries.sort(),
      edited.map(({ spec }) => spec),
      trace?.serial,
      calibration,
    ]),
  };
}
