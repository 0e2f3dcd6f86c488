// Keeps every model, GPU and price that the reader brings, edits or types, and puts them to use again.
import { byId, data, inputs } from "../base/site.js";
import { t } from "../base/text.js";
import { DEFAULTS, parseValue } from "../estimate/link.js";
import { gpuOf } from "../specs/gpus.js";
import { entries, keyOf, newKey, put, remove, SETTING, withStorage } from "../specs/kept.js";
import { modelOf } from "../specs/models.js";
import { marked } from "../specs/names.js";
import { keeper } from "./keeper.js";
import { store } from "./store.js";

/**
 * @typedef {import("../estimate/link.js").State} State
 * @typedef {import("../specs/kept.js").Entry} Entry
 * @typedef {import("../specs/kept.js").Kind} Kind
 */

const SETTINGS = { model: ["model", "spec", "original"], gpu: ["hw", "gpu_spec", "price"] };
const KINDS = /** @type {const} */ (["model", "gpu"]);
const PRICES_IN_USE = "rooflab-prices";

/** The specs of this visit. Going back through an edit keeps no copy of each step. @type {Set<unknown>} */
const seen = new Set();
/** @type {{kind: Kind, before: unknown, after: unknown} | undefined} */
let expected;
let reported = "";
/** The key of the price list that typed prices go to. */
let priceList = "";
/** The reader's own model and GPU when the tour began. @type {State} */
let beforeTour = {};

/** @param {"model" | "gpu"} kind @param {State} state @returns {Entry} */
export function entryOf(kind, state) {
  const { spec, edited } = kind === "model" ? modelOf(state) : gpuOf(state);
  const settings = SETTINGS[kind].map((name) => [name, String(state[name] ?? DEFAULTS[name])]);
  return { kind, name: spec.name, edited, settings: Object.fromEntries(settings) };
}

/** A failure is told once. @param {string} key @param {Entry} entry */
export function keep(key, entry) {
  const failure = put(key, entry);
  if (failure && failure !== reported) store.notices.push(t(`kept.${failure}`));
  reported = failure;
}

/** The entries of a kind, oldest first. Those of one name are numbered. @param {Kind} kind */
export function keptOf(kind) {
  const mark = kind === "model" ? "editing.edited" : "editing.custom";
  const keys = [...entries.keys()].sort().filter((key) => entries.get(key)?.kind === kind);
  /** @type {Map<string, number>} */
  const counts = new Map();
  return keys.map((key) => {
    const entry = /** @type {Entry} */ (entries.get(key));
    const name = entry.edited ? marked(mark, entry.name) : entry.name || t("kept.prices");
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const inUse = kind === "prices"
      ? key === priceList && agrees(pricesOf(entry))
      : entry.settings[SETTING[kind]] === store.state[SETTING[kind]];
    return { ...entry, key, label: count > 1 ? `${name} ${count}` : name, inUse };
  });
}

/**
 * Announce the spec that a change leads to, since that change may have to wait for a download.
 * @param {Kind} kind
 * @param {unknown} before the spec whose entry it takes over, or "" for an entry of its own
 * @param {unknown} after
 */
export function expectSpec(kind, before, after) {
  expected = { kind, before, after };
}

/** @param {"model" | "gpu"} kind */
function keepInUse(kind) {
  const token = store.state[SETTING[kind]];
  const change = expected?.kind === kind && expected.after === token ? expected : undefined;
  if (change) expected = undefined;
  else if (seen.has(token)) return;
  seen.add(token);
  const earlier = change?.before !== token && keyOf(kind, change?.before);
  if (token && !keyOf(kind, token)) keep(earlier || newKey(), entryOf(kind, store.state));
  else if (earlier) remove(earlier); // The edit was undone.
}

/** @param {Entry} [entry] @returns {Record<string, number>} by GPU id */
export function pricesOf(entry) {
  const pairs = entry?.settings.prices?.split(",").map((pair) => pair.split("=")) ?? [];
  return Object.fromEntries(pairs.map(([id, x]) => [id, Number(x)]).filter(([, x]) => x));
}

/** @param {Record<string, unknown>} prices by GPU id; 0 is none */
export function priceText(prices) {
  return Object.entries(prices).filter(([, x]) => x).map((pair) => pair.join("=")).join();
}

/** What a price list sets, for the GPUs that the site now has. @param {Record<string, number>} prices */
function pricing(prices) {
  const [price, vs_price] = [store.question.gpu.id, store.state.vs].map((id) =>
    Object.hasOwn(prices, id) ? prices[id] : 0
  );
  const known = Object.entries(prices).filter(([id]) =>
    byId([store.question.gpu, ...data.gpus], id)
  );
  return { price, vs_price, prices: priceText(Object.fromEntries(known)) };
}

/** Whether the open page computes with a list's prices. @param {Record<string, number>} prices */
function agrees(prices) {
  const [wanted, { state, page }] = [pricing(prices), store];
  if (page.controls.includes("price")) return wanted.price === state.price;
  const listed = (/** @type {unknown} */ text) => String(text).split(",").sort().join();
  return listed(wanted.prices) === listed(state.prices) ||
    wanted.price === state.price && !!state.price;
}

/** @param {string} key */
function choosePrices(key) {
  priceList = key;
  withStorage((storage) => storage.setItem(PRICES_IN_USE, key));
}

/** Add typed prices to the list in use, or start one. @param {Record<string, unknown>} typed by GPU id */
export function keepPrices(typed) {
  const list = entries.get(priceList);
  const prices = priceText({ ...pricesOf(list), ...typed });
  if (!list) choosePrices(newKey());
  if (prices || list?.name) {
    keep(priceList, { kind: "prices", name: list?.name ?? "", settings: { prices } });
  } else remove(priceList);
  const gpu = keyOf("gpu", store.state.gpu_spec);
  if (gpu) keep(gpu, entryOf("gpu", store.state));
  store.refresh();
}

/** The prices that picked GPUs bring from the list in use. @param {State} changes @returns {State} */
export function keptPrices(changes) {
  const prices = pricesOf(entries.get(priceList));
  const { hw, vs } = changes;
  return {
    ...prices[hw] && { price: prices[hw] },
    ...prices[vs] && { vs_price: prices[vs] },
  };
}

/** @param {string} key of a price list, or "" for the examples @returns {string} why it cannot be used, or "" */
export function usePrices(key) {
  const why = useSettings(pricing(pricesOf(entries.get(key))));
  if (!why) choosePrices(key);
  store.refresh();
  return why;
}

/** Stored settings are checked as a link's are. @param {State} settings */
function useSettings(settings) {
  /** @type {State} */
  const changes = {};
  for (const [name, text] of Object.entries(settings)) {
    const input = inputs.get(name);
    const parsed = input && parseValue(input, String(text));
    if (!parsed) continue;
    if (parsed.why === undefined) changes[name] = parsed.value;
    // A spec is whole, so it can do without a preset that this site lacks.
    else if (name === "model" || name === "hw") changes[name] = DEFAULTS[name];
    else return parsed.why;
  }
  return store.update(changes);
}

/** @param {string} key @returns {string} why it cannot be used, or "" */
export function useKept(key) {
  const entry = entries.get(key);
  if (!entry) return t("kept.gone");
  if (entry.kind === "prices") return usePrices(key);
  return useSettings({
    ...entry.settings,
    layout: "",
    ...entry.kind === "gpu" && { topology: "" },
  });
}

/** What the tour put aside, unless the reader has since brought another. */
export function afterTour() {
  const back = KINDS.filter((kind) => beforeTour[SETTING[kind]] && !store.state[SETTING[kind]]);
  const names = back.flatMap((kind) => [...SETTINGS[kind], "layout", "topology"]);
  return Object.fromEntries(names.map((name) => [name, beforeTour[name]]));
}

/** Called after every change of state, before the page is shown. */
export function follow() {
  KINDS.forEach(keepInUse);
  if (!store.state.tour) beforeTour = store.state;
}

withStorage((storage) => priceList = storage.getItem(PRICES_IN_USE) ?? "");
Object.assign(keeper, { follow, keepPrices, keptOf, useKept, keptPrices });
