// The reader's own models, GPUs and price lists: use, rename, save, remove and load them.
import { el, fill } from "../../js/base/dom.js";
import { download } from "../../js/base/download.js";
import { quantity } from "../../js/base/format.js";
import { byId, data } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { DEFAULTS, excerpt } from "../../js/estimate/link.js";
import { attempt, Invalid } from "../../js/specs/checks.js";
import { modelKey } from "../../js/specs/bundled_models.js";
import { saveSpec, specText } from "../../js/specs/export.js";
import { gpuOf } from "../../js/specs/gpus.js";
import { entries, remove, SETTING, unreadable, withStorage } from "../../js/specs/kept.js";
import { loadSpecs } from "../../js/specs/loading.js";
import { modelOf } from "../../js/specs/models.js";
import { idFor } from "../../js/specs/names.js";
import { renamedGpu, renamedModel } from "../../js/state/editing.js";
import { entryOf, keep, keptOf, pricesOf, useKept, usePrices } from "../../js/state/keeping.js";
import { startPython } from "../../js/state/python.js";
import { openSpecFile } from "../../js/state/spec_files.js";
import { store } from "../../js/state/store.js";
import { quoted } from "../../js/widgets/command.js";
import { showDialog } from "../../js/widgets/dialog.js";
import { pythonStatus } from "../../js/widgets/python_status.js";

/** @typedef {ReturnType<typeof keptOf>[number]} Kept */

const KINDS = /** @type {const} */ (["model", "gpu", "prices"]);
const list = el("div", { class: "my-specs" });
const refusal = el("p", { class: "my-refusal", role: "alert" });
const status = pythonStatus();
/** What the list shows, so that it is not rebuilt under a click or a half-typed name. */
let shown = "";

/** An entry's settings, once its preset has loaded. Throws `Invalid`. @param {Kept} kept */
async function stateOf({ settings }) {
  const state = { ...DEFAULTS, ...settings };
  if (!modelKey(String(state.model))) state.model = DEFAULTS.model;
  if (!byId(data.gpus, state.hw)) state.hw = DEFAULTS.hw;
  await loadSpecs({ models: [state.model], gpus: [state.hw] }).catch(({ message }) => {
    throw new Invalid(t("notice.spec_failed", { file: `${message}.js` }));
  });
  return state;
}

/** @param {string} name @param {Record<string, number>} prices */
function savePrices(name, prices) {
  const id = idFor(name, "prices");
  const text = specText({ spec: `prices/${data.schema.version}`, id, name, prices });
  download(`${id}.yaml`, new Blob([text], { type: "application/yaml" }));
}

/** @param {Kept} kept */
async function save(kept) {
  if (kept.kind === "prices") return savePrices(kept.label, pricesOf(kept));
  const state = await stateOf(kept);
  saveSpec(kept.kind === "model" ? modelOf(state) : gpuOf(state));
}

/** @param {string} key @param {Kept} kept @param {string} name */
async function rename(key, kept, name) {
  const { kind, settings } = kept;
  if (kind === "prices") keep(key, { kind, name, settings });
  else {
    const state = await stateOf(kept);
    const changes = (kind === "model" ? renamedModel : renamedGpu)(state, name);
    // Under its preset's name it may be that preset again.
    if (changes[SETTING[kind]]) keep(key, entryOf(kind, { ...state, ...changes }));
    else remove(key);
    if (kept.inUse) return store.update(changes);
  }
}

/** @param {Kept} kept */
function discard({ key, kind, inUse }) {
  const why = inUse &&
    (kind === "prices"
      ? usePrices("")
      : store.update(kind === "model" ? { spec: "" } : { hw: store.state.hw }));
  if (!why) remove(key);
  return why;
}

/** @param {string} name @param {() => unknown} action may give or throw why it is impossible */
async function act(name, action) {
  let why;
  try {
    why = await action();
  } catch (error) {
    if (!(error instanceof Invalid)) throw error;
    why = error.message;
  }
  refusal.textContent = why ? `${excerpt(name)}: ${why}` : "";
  store.refresh();
}

/** @param {string} key @param {string} what @param {string} name @param {() => unknown} action */
function button(key, what, name, action) {
  const text = t(`my_specs.${what}`);
  return el("button", {
    type: "button",
    "data-action": what,
    "data-key": `${key} ${what}`,
    "aria-label": `${text}: ${name}`,
    onclick: () => act(name, action),
  }, text);
}

/** Nothing brings an entry back, so a first press only asks. @param {string} key @param {string} name @param {() => unknown} action */
function removeButton(key, name, action) {
  const made = button(key, "remove", name, () => {
    if (made.classList.contains("asking")) return action();
    made.classList.add("asking");
    made.textContent = t("my_specs.confirm");
    made.setAttribute("aria-label", `${made.textContent} ${name}`);
  });
  return made;
}

/** What tells an entry from others of its name. @param {Kept} kept */
function summary(kept) {
  if (kept.kind === "prices") {
    return Object.entries(pricesOf(kept)).map(([id, price]) => `${id} $${price}`).join(" · ");
  }
  return attempt(() => {
    if (kept.kind === "model") {
      const { depth, hidden } = modelOf({ ...kept.settings, model: store.state.model }).variables;
      return { why: t("my_specs.shape", { depth, hidden }) };
    }
    const { peak_bf16, memory_bytes, hbm_bytes_per_s } = gpuOf(kept.settings).variables;
    const rates = [quantity(hbm_bytes_per_s, "B/s"), quantity(peak_bf16, "FLOP/s")];
    return { why: [quantity(memory_bytes, "B"), ...rates].join(" · ") };
  }).why;
}

/** A row outlasts its own renaming, so its buttons look the entry up again. @param {Kept} first */
function row(first) {
  const { key, kind, label, inUse } = first;
  const kept = () => keptOf(kind).find((each) => each.key === key) ?? first;
  /** @type {HTMLInputElement} */
  const field = el("input", {
    type: "text",
    value: label,
    maxlength: 80,
    autocomplete: "off",
    "data-key": `${key} name`,
    "aria-label": t("my_specs.name"),
    async onchange() {
      const name = field.value.trim();
      if (name) await act(label, () => rename(key, kept(), name));
      field.value = kept().label;
    },
  });
  return el(
    "li",
    { "data-kind": kind },
    el("div", {}, field, el("p", { class: "note" }, summary(first))),
    el(
      "div",
      { class: "actions" },
      inUse
        ? el("span", { class: "badge" }, t("my_specs.in_use"))
        : button(key, "use", label, () => useKept(key)),
      button(key, "save", label, () => save(kept())),
      removeButton(key, label, () => discard(kept())),
    ),
  );
}

/** @param {[string, string]} stored its key and text */
function unreadableRow([key, text]) {
  const name = t("my_specs.group.unreadable");
  return el(
    "li",
    { "data-kind": "unreadable" },
    el("code", {}, excerpt(text)),
    el(
      "div",
      { class: "actions" },
      button(key, "save", name, () => download("rooflab-entry.json", new Blob([text]))),
      removeButton(key, name, () => remove(key)),
    ),
  );
}

function showList() {
  const groups = KINDS.map(keptOf);
  const keys = groups.flat().map((kept) => [kept.key, kept.inUse, summary(kept)]);
  if (shown === (shown = JSON.stringify([keys, [...unreadable]]))) return;
  fill(
    list,
    KINDS.flatMap((kind, i) => [
      el("h3", {}, t(`my_specs.group.${kind}`)),
      groups[i].length
        ? el("ul", {}, groups[i].map(row))
        : el("p", { class: "note" }, t(`my_specs.none.${kind}`)),
    ]),
    unreadable.size > 0 && [
      el("h3", {}, t("my_specs.group.unreadable")),
      el("p", { class: "note" }, t("my_specs.unreadable")),
      el("ul", {}, [...unreadable].map(unreadableRow)),
    ],
  );
}

function loadButton() {
  /** @type {HTMLInputElement} */
  const picker = el("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onclick: () => startPython("spec"),
    async onchange() {
      const files = [...picker.files ?? []];
      picker.value = "";
      // Each saved spec stands alone, while a checkpoint may be several files.
      const areSpecs = files.every(({ name }) => /\.ya?ml$/i.test(name));
      const command = (/** @type {string} */ name) => `rooflab model ${quoted(`./${name}`)}`;
      const refused = [];
      for (const some of areSpecs ? files.map((file) => [file]) : [files]) {
        const why = await openSpecFile(some, status.run, command);
        if (why) refused.push(`${excerpt(some[0].name)}: ${why}`);
        while (store.loading) await new Promise((resolve) => setTimeout(resolve, 20));
      }
      refusal.textContent = refused.join("\n");
    },
  });
  const onclick = () => picker.click();
  return el("div", {}, el("button", { type: "button", onclick }, t("my_specs.load")), picker);
}

store.subscribe(() => list.checkVisibility() && showList());

export function open() {
  [shown, refusal.textContent] = ["", ""];
  showList();
  const failure = withStorage((storage) => {
    for (const key of entries.keys()) {
      if (storage.getItem(key) === null) throw new DOMException("", "QuotaExceededError");
    }
  });
  showDialog(
    t("kept.title"),
    el("p", { class: "note" }, failure ? t(`kept.${failure}`) : t("my_specs.note")),
    loadButton(),
    status.element,
    refusal,
    list,
  );
}
