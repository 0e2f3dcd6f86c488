// The form that turns the chosen GPU into a custom one.
import { byId, data } from "../../js/base/site.js";
import { editGpu } from "../../js/state/editing.js";
import { argumentFor, saveSpec } from "../../js/specs/export.js";
import { profileName } from "../../js/specs/gpus.js";
import { store } from "../../js/state/store.js";
import { el, fill, one } from "../../js/base/dom.js";
import { knob } from "../../js/widgets/knob.js";
import { choiceLabel, phrase, t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/base/site.js").Gpu} Gpu
 * @typedef {{element: HTMLElement, show: (gpu: Gpu) => void}} Part
 */

const GROUPS = {
  peaks: [
    "bf16_tflops",
    "fp8_tflops",
    "fp4_tflops",
    "int8_tops",
    "fp32_tflops",
    "tensor_share",
    "best_gemm_share",
  ],
  memory: ["memory_mib", "memory_gb_s", "l2_mib", "sms"],
  links: ["scale_up_gb_s", "pcie_gb_s", "nic_gbit_s", "tdp_w"],
};

/** @type {WeakMap<HTMLElement, Part & {preset: Gpu}>} */
const forms = new WeakMap();

/** @param {string} name @param {Gpu} preset @returns {Part} */
function numberPart(name, preset) {
  const [size] = data.schema.gpuNumbers.filter((each) => each.name === name);
  const { element, show } = knob(size, (value, gesture) => editGpu({ [name]: value }, gesture), {
    usual: Number(preset.spec[name]),
    blank: name === "tdp_w" ? t("gpu_editor.unknown") : undefined,
  });
  if (name === "int8_tops") element.title = t("gpu_editor.int8_use");
  return { element, show: ({ spec }) => show(Number(spec[name])) };
}

/** @param {string[]} ids @param {(id: string) => string} label */
function optionsOf(ids, label) {
  return ids.map((value) => el("option", { value }, label(value)));
}

/** The measured GPUs, then the architectures. */
function profileOptions() {
  const groups = Map.groupBy(
    Object.keys(data.schema.gpuProfiles),
    (id) => byId(data.architectures, id) ? t("gpu_editor.architectures") : t("gpu_editor.measured"),
  );
  return [...groups].map(([label, ids]) => el("optgroup", { label }, optionsOf(ids, profileName)));
}

/** @param {string} name @param {HTMLElement[]} [options] @returns {Part} */
function textPart(name, options) {
  const id = `gpu-${name}`;
  const message = el("p", { class: "message", id: `${id}-message`, "aria-live": "polite" });
  /** @param {string} why */
  const report = (why) => {
    message.textContent = why;
    element.classList.toggle("invalid", why !== "");
  };
  const onchange = () => {
    const value = field.value.trim();
    const why = value &&
      editGpu({ [name]: value, ...(name === "architecture" && { calibrated_as: value }) });
    field.value = String(store.question.gpu.spec[name]);
    report(why);
  };
  const attributes = { id, onchange, "aria-describedby": message.id };
  /** @type {HTMLSelectElement | HTMLInputElement} */
  const field = options
    ? el("select", attributes, options)
    : el("input", { ...attributes, type: "text", maxlength: 80, autocomplete: "off" });
  const label = el("label", { for: id }, t(`gpu_editor.${name}`));
  const element = el("div", { class: "control", "data-knob": name }, label, field, message);
  return {
    element,
    show({ spec }) {
      field.value = String(spec[name]);
      report("");
    },
  };
}

/** @param {Gpu} preset @returns {Part} */
function form(preset) {
  /** @type {[string, Part[]][]} */
  const groups = Object.entries(GROUPS).map((
    [group, names],
  ) => [group, names.map((name) => numberPart(name, preset))]);
  groups.push(["identity", [
    textPart("name"),
    textPart(
      "topology",
      optionsOf(data.topologies.map(({ id }) => id), (id) => choiceLabel("topology", id)),
    ),
    textPart("architecture", optionsOf(data.architectures.map(({ id }) => id), profileName)),
    textPart("calibrated_as", profileOptions()),
  ]]);
  const usage = el("span", { class: "note" });
  const actions = el(
    "div",
    { class: "actions" },
    el(
      "button",
      { type: "button", "data-action": "save", onclick: () => saveSpec(store.question.gpu) },
      t("editing.save_spec"),
    ),
    el(
      "button",
      { type: "button", "data-action": "reset", onclick: () => store.update({ hw: preset.id }) },
      t("gpu_editor.reset", { name: preset.name }),
    ),
    el("button", { type: "button", "data-my-specs": true }, t("kept.title")),
    usage,
  );
  const fieldsets = groups.map(([group, parts]) =>
    el("fieldset", {}, el("legend", {}, t(`gpu_editor.${group}`)), parts.map((p) => p.element))
  );
  return {
    element: el("div", {}, el("div", { class: "groups" }, fieldsets), actions),
    show(gpu) {
      for (const part of groups.flatMap(([, parts]) => parts)) part.show(gpu);
      actions.hidden = !gpu.custom;
      fill(usage, phrase("gpu_editor.use", { flag: el("code", {}, `--hw ${argumentFor(gpu)}`) }));
    },
  };
}

/**
 * @param {HTMLElement} details
 * @param {import("../../js/estimate/question.js").Question} question
 */
export function showGpuEditor(details, { gpu, state }) {
  const preset = byId(data.gpus, state.hw);
  let current = forms.get(details);
  if (current?.preset !== preset) {
    current?.element.remove();
    current = { ...form(preset), preset };
    forms.set(details, current);
    details.append(current.element);
    if (gpu.custom) details.toggleAttribute("open", true);
  }
  current.show(gpu);
  if (details.dataset.wanted) one("input", details).focus();
  delete details.dataset.wanted;
}
