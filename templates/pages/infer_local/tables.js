// The tables of models, quantisations and machines. A row's first cell selects it.
import { el, fill, slot } from "../../js/base/dom.js";
import { quantity, tokens } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { store } from "../../js/state/store.js";
import { showFormula } from "../../js/widgets/dialog.js";
import { copy, showNotices } from "../../js/widgets/shell.js";
import { showAtRest } from "../../js/widgets/slots.js";
import { sortableTable } from "../../js/widgets/table.js";
import { gib } from "./answer.js";
import {
  machineRows,
  machinesAnswer,
  machinesOptions,
  modelRows,
  modelsAnswer,
  modelsOptions,
  offloads,
  quantRows,
} from "./lists.js";
import { whereOf } from "./run.js";
import { catalogue, retry } from "./stored.js";

/**
 * @typedef {import("./setup.js").Setup} Setup
 * @typedef {import("./run.js").Run} Run
 * @typedef {import("./lists.js").Row} Row
 * @typedef {{command: string, json: object}} Copied
 * @typedef {import("../../js/widgets/table.js").Column<Row>} Column
 * @typedef {import("../../js/estimate/link.js").State} State
 */

const ROWS_SHOWN = 10;

/**
 * @param {string} title
 * @param {string} name of the row's field
 * @param {(row: Row) => boolean} isChosen
 * @param {(row: Row) => State} changes
 * @returns {Column}
 */
function pickColumn(title, name, isChosen, changes) {
  /** @param {Row} row */
  const pick = (row) => {
    const why = store.update(changes(row));
    if (why) showNotices([why]);
    scrollTo({
      top: 0,
      behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
    });
  };
  return {
    title,
    text: true,
    value: (row) => row[name],
    cell: (row) =>
      el("button", {
        type: "button",
        class: "pick",
        title: row[name],
        translate: "no",
        "data-key": `pick ${row[name]}`,
        "aria-pressed": String(isChosen(row)),
        onclick: () => pick(row),
      }, row[name]),
  };
}

/** The columns that every table has. @param {Setup} setup @param {number} context */
function columnsOf(setup, context) {
  /** @type {(key: string, name: string, text: (value: number) => string, always?: boolean) => Column} */
  const figure = (key, name, text, always = false) => {
    const title = t(`local.column.${key}`, { context: tokens(context) });
    const [node, unit] = [setup.outputs.row[name], name.endsWith("_bytes") ? "B" : ""];
    return {
      title,
      value: (row) => always || row.fits ? row[name] : -1,
      cell: (row) =>
        !always && !row.fits
          ? el("span", { class: "none" }, "–")
          : name === "max_context"
          ? text(row[name])
          : el("button", {
            type: "button",
            class: "figure",
            title: t("formula.open"),
            onclick: () =>
              showFormula({ question: row.question(), name, label: title, node, unit }),
          }, text(row[name])),
    };
  };
  return {
    file: [
      figure("bits", "bits_per_weight", (bits) => bits.toFixed(2), true),
      figure("file", "file_bytes", gib, true),
    ],
    /** @type {Column[]} */
    run: [
      figure("decode", "decode_tokens_per_s", quantity),
      figure("full_decode", "full_decode_tokens_per_s", quantity),
      figure("prefill", "prefill_tokens_per_s", quantity),
      {
        title: t("local.column.where"),
        text: true,
        value: (row) => t(`local.where.${whereOf(setup, row)}`),
      },
      figure(
        "max_context",
        "max_context",
        (most) => tokens(most < 1024 ? most : most - most % 1024),
      ),
    ],
  };
}

/** @param {HTMLElement} container @param {Run} run */
export function showQuants(container, run) {
  const { file, run: figures } = columnsOf(run.setup, run.question.variables.context);
  const own = run.setup.asked.model.spec.quant;
  const pick = pickColumn(
    t("local.column.quant"),
    "quant",
    ({ quant }) => quant === run.quant,
    ({ quant }) => ({ quant: quant === own ? "" : quant }),
  );
  sortableTable(container, [pick, ...file, ...figures], quantRows(run));
}

/** By list, what it was last asked, and its answer. @type {Record<string, {key: string, rows?: Promise<Row[] | null>}>} */
const searches = {};

/**
 * Searches once the sliders rest, unless the answer is known. A search that is out of date stops.
 * @param {HTMLElement} container
 * @param {string} name
 * @param {unknown[]} asked
 * @param {(isStale: () => boolean) => Promise<Row[] | null>} search
 * @param {(rows: Row[]) => void} show
 */
function showSearch(container, name, asked, search, show) {
  const key = JSON.stringify(asked);
  if (searches[name]?.key !== key) searches[name] = { key };
  const mine = searches[name];
  showAtRest(container, async () => {
    container.setAttribute("aria-busy", "true");
    const rows = await (mine.rows ??= search(() => searches[name] !== mine));
    if (searches[name] !== mine) return;
    container.removeAttribute("aria-busy");
    if (rows) return show(rows);
    delete searches[name];
    fill(container, t("infer_local.not_loaded"), " ", retryButton());
  });
}

export function retryButton() {
  const onclick = () => {
    retry();
    store.refresh();
  };
  return el("button", { type: "button", onclick }, t("infer_local.retry"));
}

/**
 * A list with its filters and its buttons to copy.
 * @param {HTMLElement} page
 * @param {Setup} setup
 * @param {"models" | "machines"} name
 * @param {Column[]} columns
 * @param {Row[]} rows
 * @param {() => Copied | Promise<Copied>} answer
 */
function showList(page, setup, name, columns, rows, answer) {
  const [find, only] = ["find", "only"]
    .map((part) => /** @type {HTMLInputElement} */ (slot(page, `${part}_${name}`)));
  /** @param {string} text */
  const squeezed = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s_-]/g, "");
  const show = () => {
    const words = find.value.split(/\s+/).map(squeezed);
    const anyRuns = rows.some((row) => row.fast_enough);
    const shown = rows.filter((row) =>
      (only.value === "all" || !anyRuns || row.fast_enough) &&
      (only.value !== "whole" || row.fits && !offloads(setup, row)) &&
      words.every((word) => squeezed(String(columns[0].value(row))).includes(word))
    );
    if (shown.length) sortableTable(slot(page, name), columns, shown, { limit: ROWS_SHOWN });
    else fill(slot(page, name), el("p", { class: "note" }, t("infer_local.no_match")));
  };
  find.oninput = only.onchange = show;
  show();
  /** @type {(what: string, text: (copied: Copied) => string) => HTMLElement} */
  const button = (what, text) => {
    /** @type {HTMLElement} */
    const made = el("button", {
      type: "button",
      "data-copy-list": what,
      onclick: async () => copy(made, text(await answer())),
    }, t(`action.copy_${what}`));
    return made;
  };
  fill(
    slot(page, `copy_${name}`),
    button("command", ({ command }) => command),
    button("json", ({ json }) => JSON.stringify(json, null, 2)),
  );
}

/** @param {HTMLElement} page @param {Setup} setup */
export function showModels(page, setup) {
  const { asked: { state }, device, backend, engine } = setup;
  const options = modelsOptions(setup);
  /** @param {() => boolean} isStale */
  const search = async (isStale) => {
    const models = catalogue(engine);
    await models.done;
    return models.value ? modelRows(setup, models.value, isStale) : null;
  };
  showSearch(
    slot(page, "models"),
    "models",
    [device.about.id, backend, options],
    search,
    (rows) => {
      const running = rows.filter((row) => row.fast_enough);
      const offloaded = running.filter((row) => offloads(setup, row)).length;
      const counts = { count: running.length, total: rows.length, offloaded };
      const asked = { ...counts, context: tokens(options.context), speed: options.min_speed };
      fill(
        slot(page, "count_models"),
        options.min_speed ? t("local.fast_models", asked) : t("local.models", asked),
        offloaded > 0 && ` ${t("local.offloaded", asked)}`,
      );
      const { file, run } = columnsOf(setup, options.context);
      /** @type {Column[]} */
      const columns = [
        pickColumn(
          t("local.column.model"),
          "name",
          ({ model }) => model === state.model && !state.spec,
          ({ model, quant, context }) => ({
            model,
            quant,
            ...state.context !== DEFAULTS.context && { context },
          }),
        ),
        { title: t("local.column.quant"), text: true, value: (row) => row.quant },
        ...run,
        ...file,
      ];
      showList(page, setup, "models", columns, rows, () => modelsAnswer(setup, rows));
    },
  );
}

/** @param {HTMLElement} page @param {Run} run */
export function showMachines(page, run) {
  const { setup, quant } = run;
  const { asked: { state }, engine, device } = setup;
  const options = machinesOptions(setup);
  const asked = [state.model, state.spec, quant, engine, options];
  fill(slot(page, "machines_note"), t("local.machines_have", { ram: options.ram }));
  showSearch(
    slot(page, "machines"),
    "machines",
    asked,
    (isStale) => machineRows(run, isStale),
    (rows) => {
      const count = rows.filter((row) => row.fast_enough).length;
      const values = {
        count,
        total: rows.length,
        context: tokens(options.context),
        speed: options.min_speed,
      };
      const key = count ? "local.machines" : "local.no_machine";
      fill(
        slot(page, "count_machines"),
        t(options.min_speed ? key : "infer_local.hold_it", values),
      );
      /** @type {Column[]} */
      const columns = [
        pickColumn(
          t("local.column.device"),
          "device",
          ({ hw }) => hw === device.about.id,
          ({ hw, gpus }) => ({ hw, gpus: gpus > 1 ? gpus : DEFAULTS.gpus }),
        ),
        { title: t("local.column.gpus"), value: (row) => row.gpus },
        {
          title: t("local.column.memory"),
          value: (row) => row.memory_gib,
          cell: (row) => `${row.memory_gib}\u00a0GiB`,
        },
        ...columnsOf(setup, options.context).run,
      ];
      showList(page, setup, "machines", columns, rows, () => machinesAnswer(run, rows));
    },
  );
}
