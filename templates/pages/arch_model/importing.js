// Take a config.json, a GGUF file or a spec by drop, file picker or paste, have Python read it,
// and say what was understood.
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { outputs } from "../../js/base/site.js";
import { firstOf, phrase, t } from "../../js/base/text.js";
import { excerpt } from "../../js/estimate/link.js";
import { opened } from "../../js/state/opened.js";
import { openSpecFile } from "../../js/state/spec_files.js";
import { startPython } from "../../js/state/python.js";
import { quoted } from "../../js/widgets/command.js";
import { pythonStatus } from "../../js/widgets/python_status.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/** The name of pasted text. It says nothing of the format, nor of the model's name. */
const PASTED = "config";

/** What reads a file in a terminal. @param {string} name */
function commandFor(name) {
  return `rooflab model ${name === PASTED ? "config.json" : quoted(`./${name}`)}`;
}

/** What an import left out or assumed. @param {import("../../js/base/site.js").ModelSpec} spec */
export function importNotes({ family, notes }) {
  return [
    ...(family ? [t("import.family", { family })] : []),
    .../** @type {string[]} */ (notes ?? []).map((note) =>
      note.startsWith("import.note.") && firstOf(note) || note
    ),
  ];
}

/** @param {Question} question */
function understood(question) {
  const { name, spec } = question.model;
  const count = (/** @type {string} */ size) =>
    el("strong", {}, whole(question.number(outputs.size[size])));
  return [
    el(
      "p",
      {},
      phrase("arch_model.understood", {
        name: el("strong", {}, name),
        total: count("total_params"),
        active: count("active_params"),
        weights: spec.quant ? String(spec.quant) : t(`format.${spec.weights}`) +
          (spec.expert_weights ? ` + ${t(`format.${spec.expert_weights}`)}` : ""),
      }),
    ),
    el("ul", { class: "remarks" }, importNotes(spec).map((note) => el("li", {}, note))),
  ];
}

/** Start Python as soon as a file is likely to come. */
const getReady = () => startPython("spec");

/**
 * Pastes and dropped text count anywhere in the window while the container's page is open.
 * @param {HTMLElement} container
 * @param {(files: File[]) => void} takeFiles
 * @param {(text: string) => void} takeText
 */
function watchDropsAndPastes(container, takeFiles, takeText) {
  /** @param {DataTransfer | null} carried @param {Event} event */
  function takeCarried(carried, event) {
    const inField = event.target instanceof Element &&
      event.target.matches("textarea, [type=text]");
    const [files, text] = [[...carried?.files ?? []], carried?.getData("text/plain").trim()];
    if (files.length) takeFiles(files);
    else if (text && !inField) takeText(text);
    else return;
    event.preventDefault();
  }

  const isOpen = () => container.offsetParent !== null;
  addEventListener("paste", (event) => isOpen() && takeCarried(event.clipboardData, event));
  addEventListener("drop", (event) => {
    const isText = !event.dataTransfer?.types.includes("Files");
    if (isOpen() && isText) takeCarried(event.dataTransfer, event);
  });
}

/** A form for pasted text, which `toggle` shows or hides. @param {(text: string) => void} takeText */
function pasteForm(takeText) {
  const area = el("textarea", {
    rows: 6,
    spellcheck: "false",
    "aria-label": t("arch_model.pasted"),
  });
  area.value = opened.get("model_text")?.text ?? "";
  area.oninput = () => {
    if (!area.value) opened.delete("model_text");
    else opened.set("model_text", () => ({ text: area.value, hidden: form.hidden }));
  };
  const form = el(
    "form",
    {
      hidden: opened.get("model_text")?.hidden ?? true,
      onsubmit(/** @type {SubmitEvent} */ event) {
        event.preventDefault();
        takeText(area.value);
      },
    },
    area,
    el("button", { type: "submit" }, t("arch_model.import_button")),
  );
  const toggle = () => {
    form.hidden = !form.hidden;
    area.select();
    if (!form.hidden) getReady();
  };
  return { form, toggle };
}

/** Call its `show` after every change. @param {HTMLElement} container */
export function importer(container) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  const result = el("div", { class: "understood", role: "status" });
  const status = pythonStatus();

  /** @param {File[]} files */
  async function takeFiles(files, name = files.map((file) => file.name).join(", ")) {
    refusal.textContent = "";
    const imported = openSpecFile(files, status.run, commandFor);
    container.scrollIntoView({ block: "nearest" });
    const why = await imported;
    refusal.textContent = why && t("arch_model.refused", { name: excerpt(name), why });
    if (why === "") form.hidden = true;
    container.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  const takeText = (text) => takeFiles([new File([text], PASTED)], t("arch_model.pasted"));

  watchDropsAndPastes(container, takeFiles, takeText);

  /** @type {HTMLInputElement} */
  const picker = el("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onclick: getReady,
    onchange() {
      if (picker.files?.length) takeFiles([...picker.files]);
      picker.value = "";
    },
  });
  const { form, toggle } = pasteForm(takeText);
  fill(
    container,
    el(
      "div",
      { class: "heading" },
      el("p", {}, el("strong", {}, t("arch_model.import_title")), " ", t("arch_model.drop")),
      el(
        "div",
        { class: "actions" },
        el("button", { type: "button", onclick: () => picker.click() }, t("arch_model.choose")),
        el(
          "button",
          { type: "button", "data-action": "paste", onclick: toggle },
          t("arch_model.paste"),
        ),
      ),
    ),
    picker,
    form,
    status.element,
    refusal,
    result,
  );
  /** @param {Question} question @param {boolean} isImported */
  const show = (question, isImported) => {
    refusal.textContent = "";
    fill(result, isImported && understood(question));
  };
  return { show, takeFiles };
}
