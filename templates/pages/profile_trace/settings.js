// Set the controls from an opened trace, and say which of them still agree with it.
import { parseLayout } from "../../js/specs/layouts.js";
import { inputs } from "../../js/base/site.js";
import { DEFAULTS, parseValue } from "../../js/estimate/link.js";
import { store } from "../../js/state/store.js";
import { el } from "../../js/base/dom.js";
import { choiceLabel, t } from "../../js/base/text.js";

/** @typedef {import("../../js/estimate/link.js").State} State */

const NEEDED = ["model", "hw", "layout", "phase", "batch", "context"];

/** The inferred settings that the controls accept. `batch` is per attention rank. @type {State} */
let inferred = {};
/** For each of those, what the control said before any trace set it. @type {State} */
let original = {};

/** What `restoreFromTrace` takes. */
export function fromTrace() {
  return { inferred, original };
}

/** @param {ReturnType<typeof fromTrace>} saved */
export function restoreFromTrace(saved) {
  ({ inferred, original } = saved);
}

/** @param {State} settings @param {string} layout @returns {State} */
function onLayout(settings, layout) {
  const { dp = 1 } = parseLayout(layout) ?? {};
  const batch = Math.min(Number(settings.batch) * dp, inputs.get("batch")?.high ?? 0);
  return { ...settings, ...(batch && { batch }) };
}

/** @param {State} settings @param {(name: string) => unknown} keep @returns {State} */
function only(settings, keep) {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => keep(name)));
}

/**
 * A control that an earlier file or step set, and that this one does not, is restored.
 * @param {State} settings
 * @param {boolean} all whether to override the reader's edits of settings that have not changed
 */
export function setFromTrace(settings, all) {
  const { state, layout } = store.question;
  const usable = only(settings, (name) => {
    const input = inputs.get(name);
    return input && "value" in parseValue(input, String(settings[name]));
  });
  const earlier = onLayout(inferred, layout);
  // A layout that is guessed may be one that the model cannot take.
  for (const now of [usable, only(usable, (name) => name !== "layout")]) {
    const restored = only(original, (name) => !(name in now) && state[name] === earlier[name]);
    const fresh = only(now, (name) => all || now[name] !== inferred[name]);
    const changes = { ...restored, ...fresh };
    const before = {
      ...only(state, (name) => name in now),
      ...only(original, (name) => name in now),
    };
    const [wasInferred, wasOriginal] = [inferred, original];
    [inferred, original] = [now, before];
    const refused = store.update({
      ...("hw" in changes && changes.hw !== state.hw && { topology: DEFAULTS.topology }),
      ...("phase" in fresh && { chunk: DEFAULTS.chunk }),
      ...restored,
      ...onLayout(fresh, String(changes.layout || layout)),
    });
    if (!refused) return;
    [inferred, original] = [wasInferred, wasOriginal];
  }
  [inferred, original] = [{}, {}];
}

/**
 * @param {import("../../js/estimate/question.js").Question} question
 * @param {() => void} onclick sets the controls from the trace again
 */
export function settingNotes({ state, layout }, onclick) {
  const wanted = onLayout(inferred, layout);
  const list = new Intl.ListFormat(document.documentElement.lang, { style: "narrow" });
  /** @param {string} name */
  const agrees = (name) => (name === "layout" ? layout : state[name]) === wanted[name];
  /** @param {string} name */
  const label = (name) => t(`input.${name}`);
  const names = Object.keys(inferred);
  const lists = {
    differs: names.filter((name) => !agrees(name))
      .map((name) => `${label(name)} ${choiceLabel(name, String(wanted[name]))}`),
    inferred: names.filter(agrees).map(label),
    not_inferred: NEEDED.filter((name) => !(name in inferred)).map(label),
  };
  const again = el("button", { type: "button", onclick }, t("profile_trace.set_again"));
  return Object.entries(lists).map(([key, items]) => {
    const text = t(`profile_trace.${key}`, { names: list.format(items) });
    if (!items.length) return null;
    return key === "differs"
      ? el("li", { class: "differs bad" }, text, " ", again)
      : el("li", { class: key }, text);
  });
}
