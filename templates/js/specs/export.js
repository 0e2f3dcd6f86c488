// Save a model or a GPU as a spec file that the command line reads.
import { download } from "../base/download.js";
import { marked } from "./names.js";

/** @typedef {import("../base/site.js").Model | import("../base/site.js").Gpu} Subject */

/** JSON's strings are YAML's, but for a few characters that YAML wants escaped. @param {unknown} value */
function scalar(value) {
  const escape = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

/** @param {unknown} value @returns {string} */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || !value) return scalar(value);
  return `{${Object.entries(value).map(([key, each]) => `${key}: ${inline(each)}`).join(", ")}}`;
}

/** An edited preset takes an id and a name of its own, so that it stands beside the preset. @param {Subject} subject */
function nameToSave({ spec, id, name, edited }) {
  if (String(spec.spec).startsWith("gpu")) {
    return edited ? marked("editing.custom", spec.name) : spec.name;
  }
  return id === spec.id ? spec.name : name;
}

/** @param {object} spec */
export function specText(spec) {
  const line = (/** @type {[string, unknown]} */ [key, value]) =>
    Array.isArray(value) && value.length
      ? `${key}:\n${value.map((each) => `  - ${inline(each)}\n`).join("")}`
      : `${key}: ${inline(value)}\n`;
  return Object.entries(spec).filter(([, value]) => value !== null).map(line).join("");
}

/** What `--model` or `--hw` takes: an id, or the name of the saved file. @param {Pick<Subject, "id" | "custom"> & {key?: string}} subject */
export function argumentFor({ id, custom, key }) {
  return custom ? `${id}.yaml` : key ?? id;
}

/** @param {Subject} subject */
export function specFile(subject) {
  const text = specText({ ...subject.spec, id: subject.id, name: nameToSave(subject) });
  return new File([text], `${subject.id}.yaml`, { type: "application/yaml" });
}

/** @param {Subject} subject */
export function saveSpec(subject) {
  const file = specFile(subject);
  download(file.name, file);
}
