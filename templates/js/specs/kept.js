// The reader's own models, GPUs and price lists in the browser's storage, each under its own key.
// An entry that this release cannot read is listed in `unreadable`, and is never written to.

/**
 * @typedef {"model" | "gpu" | "prices"} Kind
 * @typedef {object} Entry
 * @property {Kind} kind
 * @property {string} name
 * @property {boolean} [edited] whether the name is still that of what it was edited from
 * @property {Record<string, string>} settings as a link holds them
 */

/** state/keeper.js looks for it too. */
const PREFIX = "rooflab-kept:";
const VERSION = 1;
/** The setting that holds each kind. */
export const SETTING = { model: "spec", gpu: "gpu_spec", prices: "prices" };

/** By key. Where storage fails, they last for this visit. @type {Map<string, Entry>} */
export const entries = new Map();
/** The stored text, by key. @type {Map<string, string>} */
export const unreadable = new Map();

/** @param {string} text @returns {Entry | undefined} */
function parsed(text) {
  try {
    const { version, ...entry } = JSON.parse(text);
    const { kind, name, settings } = entry;
    const texts = [name, settings[Reflect.get(SETTING, kind)], ...Object.values(settings)];
    if (version === VERSION && texts.every((each) => typeof each === "string")) return entry;
  } catch {
    // It is damaged.
  }
}

/** @param {string} key @param {string | null} text */
function read(key, text) {
  if (!key.startsWith(PREFIX)) return;
  const entry = text && parsed(text);
  entries.delete(key);
  unreadable.delete(key);
  if (entry) entries.set(key, entry);
  else if (text !== null) unreadable.set(key, text);
}

/**
 * @param {(storage: Storage) => void} work
 * @returns {"" | "full" | "blocked"} why it could not be done
 */
export function withStorage(work) {
  try {
    work(localStorage);
    return "";
  } catch (error) {
    return Object(error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** Keys sort by age. */
export function newKey() {
  return `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/** @param {string} key @param {Entry} entry */
export function put(key, entry) {
  entries.set(key, entry);
  const text = JSON.stringify({ version: VERSION, ...entry });
  return withStorage((storage) => storage.setItem(key, text));
}

/** @param {string} key */
export function remove(key) {
  read(key, null);
  withStorage((storage) => storage.removeItem(key));
}

/** The key of the entry that holds a value. @param {Kind} kind @param {unknown} value */
export function keyOf(kind, value) {
  return [...entries].find(([, { settings }]) => value && settings[SETTING[kind]] === value)?.[0];
}

withStorage((storage) => Object.keys(storage).forEach((key) => read(key, storage.getItem(key))));
addEventListener("storage", ({ key, newValue }) => read(key ?? "", newValue));
