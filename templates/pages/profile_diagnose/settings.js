// What the reader states: the model, the GPU, the workload and any other flag.
import { all, el, fill, one, slot } from "../../js/base/dom.js";
import { data } from "../../js/base/site.js";
import { choiceLabel, t } from "../../js/base/text.js";
import { correctionsFile, readCalibration } from "../../js/estimate/corrections.js";
import { argumentFor, specFile } from "../../js/specs/export.js";
import { opened } from "../../js/state/opened.js";
import { store } from "../../js/state/store.js";
import { optionsIn } from "./calls.js";

/** @typedef {{option: string, question: string}} Ask */

const TYPED = ["isl", "osl", "concurrency", "layout", "flags"];

/** Typed text by its field's name. `model` and `hw` say that the picker's choice counts. @type {Record<string, string>} */
const stated = {};

/** @param {string} name */
export function typed(name) {
  return stated[name] ?? "";
}

/** @param {string} name @param {string} text */
export function state(name, text) {
  if (text.trim()) stated[name] = text.trim();
  else delete stated[name];
  if (Object.keys(stated).length) opened.set("diagnosis_settings", stated);
  else opened.delete("diagnosis_settings");
  store.refresh();
}

/** The options of `diagnose`, and the files of an edited model or GPU, and of a calibration. */
export function given() {
  const { model, gpu } = store.question;
  const picked = Object.entries({ model, hw: gpu }).filter(([name]) => stated[name]);
  const named = ["engine", ...TYPED].filter((name) => name !== "flags" && stated[name]);
  /** @type {import("./calls.js").Options} */
  const options = {
    ...Object.fromEntries(picked.map(([name, subject]) => [name, argumentFor(subject)])),
    ...Object.fromEntries(named.map((name) => [name, stated[name]])),
  };
  const edited = picked.map(([, subject]) => subject).filter(({ custom }) => custom);
  const calibration = readCalibration(store.state.calibration);
  return {
    options,
    corrections: calibration.map(correctionsFile),
    more: optionsIn(typed("flags")),
    files: edited.map(specFile),
    key: [edited.map(({ spec }) => spec), calibration],
  };
}

/** @param {string} name */
function field(name) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    type: "text",
    name,
    value: typed(name),
    spellcheck: "false",
    autocomplete: "off",
    placeholder: name === "flags"
      ? t("profile_diagnose.such_as", { flags: "--ram 64" })
      : t("profile_diagnose.from_files"),
    onchange: () => state(name, input.value),
  });
  return el("label", {}, t(`profile_diagnose.field.${name}`), input);
}

function engineField() {
  const ids = [...data.engines.map(({ id }) => id), ...data.local.engine];
  /** @type {HTMLSelectElement} */
  const select = el(
    "select",
    { name: "engine", onchange: () => state("engine", select.value) },
    el("option", { value: "" }, t("profile_diagnose.from_files")),
    ids.map((value) =>
      el("option", { value, selected: value === stated.engine }, choiceLabel("engine", value))
    ),
  );
  return el("label", {}, t("input.engine"), select);
}

/** Build it once, and call what it gives after every change. @param {HTMLElement} page */
export function settingsCard(page) {
  Object.assign(stated, opened.get("diagnosis_settings"));
  const card = /** @type {HTMLDetailsElement} */ (slot(page, "settings"));
  const fields = TYPED.map(field);
  fill(slot(page, "fields"), fields.slice(0, 3), engineField(), fields.slice(3));
  const pickers = all("[data-option]", card);
  /** What each picker showed when the reader last came to it. @type {Record<string, string>} */
  const before = {};
  const chosen = (/** @type {string} */ name) =>
    JSON.stringify([store.state[name], store.state[name === "hw" ? "gpu_spec" : "spec"]]);
  /** The pickers that the reader has asked to see. @type {Set<string>} */
  const offered = new Set();
  for (const picker of pickers) {
    const name = picker.dataset.option ?? "";
    slot(picker, "offer").onclick = () => {
      offered.add(name);
      store.refresh();
      one("input, select", picker).focus();
    };
    slot(picker, "use").onclick = () => state(name, "picked");
    slot(picker, "unuse").onclick = () => {
      offered.delete(name);
      delete before[name];
      state(name, "");
      slot(picker, "offer").focus();
    };
    for (const type of ["focusin", "input"]) {
      one("[data-control]", picker).addEventListener(type, () => before[name] = chosen(name), true);
    }
  }
  addEventListener("popstate", () => Object.keys(before).forEach((name) => delete before[name]));
  let asked = "";
  /** @type {Ask[]} */
  let asks = [];
  /** The model and GPU that the files gave. @type {Record<string, unknown>} */
  let found = {};

  /** @param {{asks: Ask[], model: unknown, hw: unknown}} [answer] none while Python works */
  return (answer) => {
    if (answer) {
      asks = answer.asks;
      found = { model: !stated.model && answer.model, hw: !stated.hw && answer.hw };
    }
    for (const picker of pickers) {
      const name = picker.dataset.option ?? "";
      // Picking another is an answer too.
      if (name in before && before[name] !== chosen(name)) {
        before[name] = chosen(name);
        queueMicrotask(() => state(name, "picked"));
      }
      const ask = asks.find(({ option }) => option === name);
      let about = stated[name] ? t("profile_diagnose.in_use") : t("profile_diagnose.not_in_use");
      if (!stated[name] && found[name]) about = t("profile_diagnose.found", { name: found[name] });
      fill(slot(picker, "question"), ask?.question ?? about);
      picker.toggleAttribute("data-asked", Boolean(ask));
      // The picker holds the other pages' choice, which counts here only once it is stated.
      const isIdle = !stated[name] && !ask && !offered.has(name);
      one("[data-control]", picker).hidden = isIdle;
      slot(picker, "offer").hidden = !isIdle;
      slot(picker, "use").hidden = isIdle || !!stated[name];
      slot(picker, "unuse").hidden = !stated[name] && !offered.has(name);
    }
    const others = asks.filter(({ option }) => option !== "model" && option !== "hw");
    fill(slot(page, "other_questions"), others.map(({ question }) => question).join(" "));
    const { options, more } = given();
    const inForce = Object.entries({ ...options, ...more }).map((pair) => pair.join(" "));
    fill(slot(page, "stated"), inForce.join(" · "));
    const now = asks.map(({ option }) => option).join();
    if (now && now !== asked) card.open = true;
    asked = now;
  };
}
