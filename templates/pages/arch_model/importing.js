// Take a config.json or a spec by drop, file picker or paste, and say what was understood.
import { decodeFile, importConfig, ImportRefusal, MAX_CONFIG_BYTES } from "./import/config.js";
import { parseDocument } from "./import/document.js";
import { outputs } from "../../js/base/site.js";
import { Invalid } from "../../js/specs/checks.js";
import { useModel } from "../../js/state/editing.js";
import { parseYaml } from "./yaml.js";
import { excerpt } from "../../js/estimate/link.js";
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { firstOf, phrase, t } from "../../js/base/text.js";

/**
 * @typedef {import("./import/rules.js").Rules} Rules
 * @typedef {import("../../js/estimate/question.js").Question} Question
 */

const SIDECAR = /hf_quant_config( ?\(\d+\))?\.json$/i;
const YAML_SPEC = /^\ufeff?spec *:/m;

/** @param {string} text @param {string} name @param {Rules} rules @param {string | null} sidecar */
function specIn(text, name, rules, sidecar) {
  if (YAML_SPEC.test(text)) return parseYaml(text);
  if (text.includes('"spec"')) {
    const document = parseDocument(text);
    if ("spec" in document && !("model_type" in document)) return document;
  }
  const { spec, family, notes } = importConfig(text, name, rules, sidecar);
  return { ...spec, family, notes };
}

/** A file past the limit is refused unread. @param {File} file */
async function textOf(file) {
  if (file.size > MAX_CONFIG_BYTES) {
    throw new ImportRefusal("too_large", { limit: MAX_CONFIG_BYTES / 1e6 });
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Invalid(t("arch_model.unreadable"));
  });
  return decodeFile(new Uint8Array(bytes));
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
        weights: t(`format.${spec.weights}`) +
          (spec.expert_weights ? ` + ${t(`format.${spec.expert_weights}`)}` : ""),
      }),
    ),
    el("ul", { class: "remarks" }, importNotes(spec).map((note) => el("li", {}, note))),
  ];
}

/**
 * Drops and pastes count anywhere in the window while the container's page is open.
 * @param {HTMLElement} container
 * @param {Rules} rules
 * @returns {(question: Question, isImported: boolean) => void} to call after every change
 */
export function importer(container, rules) {
  const refusal = el("p", { class: "refusal", role: "alert" });
  const result = el("div", { class: "understood", role: "status" });

  /** @param {string} name @param {() => Promise<unknown> | unknown} read */
  async function take(name, read) {
    let why;
    try {
      why = useModel(await read());
    } catch (error) {
      if (error instanceof ImportRefusal) why = t(error.key, error.values);
      else if (error instanceof Invalid) why = error.message;
      else throw error;
    }
    refusal.textContent = why && t("arch_model.refused", { name: excerpt(name), why });
    if (!why) form.hidden = true;
    container.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  const takeText = (text) => take(t("arch_model.pasted"), () => specIn(text, "", rules, null));

  /** @param {File[]} files a config.json, and perhaps its hf_quant_config.json */
  function takeFiles(files) {
    const beside = files.find(({ name }) => SIDECAR.test(name));
    const [file, ...others] = files.filter((each) => each !== beside);
    return take(files.map(({ name }) => name).join(", "), async () => {
      if (!file || others.length) throw new Invalid(t("arch_model.one_file"));
      return specIn(await textOf(file), file.name, rules, beside ? await textOf(beside) : null);
    });
  }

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
  addEventListener("dragover", (event) => {
    if (!isOpen() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    container.classList.add("over");
  });
  addEventListener("dragleave", () => container.classList.remove("over"));
  addEventListener("drop", (event) => {
    container.classList.remove("over");
    if (isOpen()) takeCarried(event.dataTransfer, event);
  });

  /** @type {HTMLInputElement} */
  const picker = el("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange() {
      if (picker.files?.length) takeFiles([...picker.files]);
      picker.value = "";
    },
  });
  const area = el("textarea", {
    rows: 6,
    spellcheck: "false",
    "aria-label": t("arch_model.pasted"),
  });
  const form = el(
    "form",
    {
      hidden: true,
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
  };
  fill(
    container,
    el(
      "div",
      { class: "heading" },
      el("p", {}, el("strong", {}, t("arch_model.own")), " ", t("arch_model.drop")),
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
    refusal,
    result,
  );
  return (question, isImported) => {
    refusal.textContent = "";
    fill(result, isImported && understood(question));
  };
}
