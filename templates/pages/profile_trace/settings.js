// Set the controls from an opened trace, and say which of them still agree with it.
import { parseLayout } from "../../js/specs/layouts.js";
import { inputs } from "../../js/base/site.js";
import { DEFAULTS, parseValue } from "../../js/estimate/link.js";
import { store } from "../../js/state/store.js";
import { el } from "../../js/base/dom.js";
import { choiceLabel, t } from "../../js/base/text.js";

/** @typedef {import("../../js/estimate/link.js").State} State */

const NEEDED = ["model", "hw", "layout", "phase", "batch", "context"];

/** What the trace tells that the controls can take. Its `batch` is one attention rank's. @type {State} */
let told = {};
/** For each of those, what the control said before any trace set it. @type {State} */
let displaced = {};

/** @param {State} tells @param {string} layout @returns {State} */
function onLayout(tells, layout) {
  const { dp = 1 } = parseLayout(layout) ?? {};
  const batch = Math.min(Number(tells.batch) * dp, inputs.get("batch")?.high ?? 0);
  return { ...tells, ...(batch && { batch }) };
}

/** @param {State} settings @param {(name: string) => unknown} keep @returns {State} */
function only(settings, keep) {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => keep(name)));
}

/**
 * What an earlier file or step set, and this one does not tell, goes back to what it was.
 * @param {State} tells
 * @param {boolean} all whether to set again what the earlier one told too, over a reader's edit
 */
export function setFromTrace(tells, all) {
  const { state, layout } = store.question;
  const usable = only(tells, (name) => {
    const input = inputs.get(name);
    return input && "value" in parseValue(input, String(tells[name]));
  });
  const earlier = onLayout(told, layout);
  // A layout that is guessed may be one that the model cannot take.
  for (const now of [usable, only(usable, (name) => name !== "layout")]) {
    const restored = only(displaced, (name) => !(name in now) && state[name] === earlier[name]);
    const fresh = only(now, (name) => all || now[name] !== told[name]);
    const changes = { ...restored, ...fresh };
    const before = {
      ...only(state, (name) => name in now),
      ...only(displaced, (name) => name in now),
    };
    const [wasTold, wasDisplaced] = [told, displaced];
    [told, displaced] = [now, before];
    const refused = store.update({
      ...("hw" in changes && changes.hw !== state.hw && { topology: DEFAULTS.topology }),
      ...("phase" in fresh && { chunk: DEFAULTS.chunk }),
      ...restored,
      ...onLayout(fresh, String(changes.layout || layout)),
    });
    if (!refused) return;
    [told, displaced] = [wasTold, wasDisplaced];
  }
  [told, displaced] = [{}, {}];
}

/**
 * @param {import("../../js/estimate/question.js").Question} question
 * @param {() => void} onclick sets the controls from the trace again
 */
export function settingNotes({ state, layout }, onclick) {
  const wanted = onLayout(told, layout);
  const list = new Intl.ListFormat(document.documentElement.lang, { style: "narrow" });
  /** @param {string} name */
  const agrees = (name) => (name === "layout" ? layout : state[name]) === wanted[name];
  /** @param {string} name */
  const label = (name) => t(`input.${name}`);
  const names = Object.keys(told);
  const lists = {
    differs: names.filter((name) => !agrees(name))
      .map((name) => `${label(name)} ${choiceLabel(name, String(wanted[name]))}`),
    told: names.filter(agrees).map(label),
    untold: NEEDED.filter((name) => !(name in told)).map(label),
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
