// What a model, GPU or price list of the reader's own is called, and its file.
import { data } from "../base/site.js";
import { t } from "../base/text.js";

/** A name with a mark such as "(edited)", which it has only once. @param {string} key @param {string} name */
export function marked(key, name) {
  return t(key, { name: unmarked(key, name) });
}

/** @param {string} key @param {string} name */
export function unmarked(key, name) {
  return name.replace(t(key, { name: "" }), "");
}

/**
 * The id for a name that the reader gave. An id is in ASCII, so a checksum stands for other letters.
 * @param {string} name
 * @param {string} kind
 */
export function idFor(name, kind) {
  const latin = name.replace(/[^\w.-]+/g, "_").replace(/^[_.-]+|[_.]+$/g, "").slice(0, 48);
  const sum = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 36 ** 4, 0);
  if (!latin || /[^ -~]/.test(name)) return `${latin || kind}_${sum.toString(36)}`;
  const taken = [...data.models, ...data.gpus].map(({ id }) => id.toLowerCase());
  return taken.includes(latin.toLowerCase()) ? `${latin}_custom` : latin;
}
