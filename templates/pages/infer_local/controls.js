// The controls that differ from other pages', and what a change of one setting does to the others.
import { el, fill } from "../../js/base/dom.js";
import { data } from "../../js/base/site.js";
import { choiceLabel, t } from "../../js/base/text.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { LOCAL } from "../../js/estimate/local_links.js";
import { store } from "../../js/state/store.js";
import { backendsOf, devices, OF_A_DEVICE, PLACEMENT } from "./setup.js";

/**
 * @typedef {import("./setup.js").Setup} Setup
 * @typedef {import("../../js/estimate/link.js").State} State
 * @typedef {import("../../js/widgets/controls.js").OwnControl} OwnControl
 * @typedef {{value: string, options: [value: string, label: string, group?: string][]}} Menu
 * @typedef {{setup: Setup, run?: import("./run.js").Run}} Answer
 */

/** @param {import("./setup.js").About} about */
function groupOf({ id, vendor, memory_gib }) {
  if (!memory_gib) return t("infer_local.processors");
  return data.local.hw.includes(id) || id.startsWith("RTX") ? vendor : t("infer_local.data_centre");
}

/** @type {Record<string, (answer: Answer) => Menu>} */
const MENUS = {
  hw({ setup: { device } }) {
    const last = [t("infer_local.processors"), t("infer_local.data_centre")];
    const options = [...devices.values()].map(({ about }) => {
      const size = about.memory_gib && !about.unified && !/\d ?GB/.test(about.name);
      const label = size ? `${about.name} · ${Math.round(about.memory_gib)} GiB` : about.name;
      return /** @type {[string, string, string]} */ ([about.id, label, groupOf(about)]);
    });
    options.sort((a, b) =>
      last.indexOf(a[2]) - last.indexOf(b[2]) || a[2].localeCompare(b[2], "en") ||
      a[1].localeCompare(b[1], "en", { numeric: true })
    );
    return { value: device.about.id, options };
  },
  engine: ({ setup: { engine } }) => ({
    value: engine,
    options: [...data.local.engine, ...store.page === LOCAL ? [] : data.engines.map(({ id }) => id)]
      .map((id) => [id, choiceLabel("engine", id)]),
  }),
  quant({ setup: { asked, engine, quant, data: own }, run }) {
    const usual = asked.model.spec.quant ?? run?.usual.quants[run.usual.wider.indexOf(0)];
    const searched = own.engines[engine].first.quants;
    /** @type {(names: string[], group: string) => Menu["options"]} */
    const grouped = (names, group) => names.map((name) => [name, name, group]);
    return {
      value: quant,
      options: [
        ["", usual ? t("control.auto", { value: usual }) : t("control.engine_default")],
        ...grouped(searched, t("infer_local.usual_quants")),
        ...grouped(
          own.engines[engine].quants.filter((/** @type {string} */ name) =>
            !searched.includes(name)
          ),
          t("infer_local.other_quants"),
        ),
      ],
    };
  },
  backend({ setup: { device, engine, backend, data: own } }) {
    const usable = backendsOf(own, device, engine);
    return {
      value: backend === usable[0] ? "" : backend,
      options: usable.map((name, i) => [i ? name : "", own.backends[name].name]),
    };
  },
};

/** @param {(question: import("../../js/estimate/question.js").Question) => Answer} answerOf @returns {Record<string, OwnControl>} */
export function ownControls(answerOf) {
  /** @type {OwnControl["widget"]} */
  const widget = ({ name }, id, submit) => {
    /** @type {HTMLSelectElement} */
    const select = el("select", { id, name, onchange: () => submit(select.value) });
    let shown = "";
    return {
      parts: [select],
      show(question) {
        if (store.page.slug !== LOCAL.slug) return;
        const { value, options } = MENUS[name](answerOf(question));
        if (shown !== (shown = JSON.stringify(options))) {
          const groups = [...Map.groupBy(options, ([, , group]) => group)].flatMap(
            ([label, members]) => {
              const made = members.map(([value, text]) =>
                el("option", { value, translate: name === "quant" && value && "no" || null }, text)
              );
              return label
                ? [el("optgroup", { label }, made)]
                : /** @type {HTMLElement[]} */ (made);
            },
          );
          fill(select, groups);
        }
        select.value = value;
      },
    };
  };
  /** @param {string} name */
  const worded = (name) => ({
    label: t(`infer_local.input.${name}`),
    help: t(`infer_local.help.${name}`),
  });
  return {
    hw: { widget, ...worded("hw") },
    engine: { widget, help: t("infer_local.help.engine") },
    quant: { widget, help: t("infer_local.help.quant") },
    backend: { widget },
    gpus: { input: { slider: [1, 8, 1] }, ...worded("gpus") },
    min_speed: { input: { slider: [0, 100, 5] }, ...worded("min_speed") },
    batch: { input: { slider: [1, 32] }, help: t("infer_local.help.batch") },
  };
}

/** A change, with the settings that it leaves without meaning back at their defaults. @param {Setup} setup @param {State} changes */
export function completed({ device, engine, data: own }, changes) {
  /** @param {string[]} names */
  const reset = (...names) => Object.fromEntries(names.map((name) => [name, DEFAULTS[name]]));
  const chosen = devices.get(String(changes.hw)) ?? device;
  /** @type {State} */
  const implied = {};
  if ("hw" in changes) {
    Object.assign(implied, reset(...OF_A_DEVICE, ...PLACEMENT, "ram_bandwidth"));
    if (chosen.about.pcie_gb_s && device.about.pcie_gb_s) delete implied.ram_bandwidth;
    if (!chosen.about.pcie_gb_s) Object.assign(implied, reset("gpus"));
    if (!backendsOf(own, chosen, engine).length) {
      Object.assign(implied, reset("quant"), { engine: LOCAL.defaults.engine });
    }
  }
  if ("engine" in changes) {
    Object.assign(implied, reset("quant", "backend", "flash_attention", ...PLACEMENT));
    const isServed = !(changes.engine in own.engines);
    if (
      isServed
        ? data.local.hw.includes(device.about.id)
        : !backendsOf(own, chosen, String(changes.engine)).length
    ) {
      const hw = own.usual[changes.engine] ?? DEFAULTS.hw;
      Object.assign(implied, reset(...OF_A_DEVICE, "ram_bandwidth", "gpus"), { hw });
    }
  }
  if ("model" in changes || "spec" in changes) Object.assign(implied, reset(...PLACEMENT));
  if (changes.spec) Object.assign(implied, reset("quant"));
  // A local engine that the link left implied must be named once the device no longer implies it.
  if (("hw" in changes || "quant" in changes) && store.page !== LOCAL) implied.engine ??= engine;
  if ("quant" in changes && engine === "mlx") implied.engine ??= engine;
  return { ...implied, ...changes };
}

/** The settings without effect, each with the reason. One that is set can always be cleared. @param {Answer} answer */
export function withoutEffect(
  { setup: { asked: { state, model }, device: { about }, backend, engine } },
) {
  /** @type {(when: unknown, key: string, ...names: string[]) => string[][]} */
  const unless = (when, key, ...names) => when ? names.map((name) => [name, t(key)]) : [];
  const reasons = [
    ...unless(!model.variables.has_experts, "no_effect.expert_weights", "cpu_moe_layers"),
    ...unless(!about.pcie_gb_s || backend === "cpu", "infer_local.idle.one_device", "gpus"),
    ...unless(about.unified, "infer_local.idle.unified", "ram", "ram_bandwidth"),
    ...unless(!about.memory_gib, "infer_local.idle.processor", "memory", "bandwidth"),
    ...unless(
      backend === "cpu",
      "infer_local.idle.processor",
      "gpu_layers",
      "cpu_moe_layers",
      "usable_share",
    ),
    ...unless(
      engine === "mlx",
      "infer_local.idle.mlx",
      "gpu_layers",
      "cpu_moe_layers",
      "flash_attention",
      "threads",
    ),
    ...unless(state.phase !== "prefill", "infer_local.idle.decode", "cached"),
  ];
  return Object.fromEntries(reasons.filter(([name]) => state[name] === DEFAULTS[name]));
}
