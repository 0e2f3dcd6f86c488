import { gpuFile, rowsOf, whenLoaded } from "../../js/views/evidence/files.js";
import { ALL, choicesOf, columnPicker, picker } from "../../js/views/evidence/filters.js";
import { byId, data, local, outputs } from "../../js/base/site.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { phrase, t } from "../../js/base/text.js";
import { profileName } from "../../js/specs/gpus.js";
import { loadSpecs } from "../../js/specs/loading.js";
import { showEfficiency, showEngineCosts } from "./efficiency.js";
import { showMeasuredLinks, showMeasuredRoofline } from "./timings.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/views/evidence/files.js").Family} Family
 * @typedef {import("../../js/views/evidence/files.js").Measured} Measured
 */

/**
 * The families with only the cells that were timed, or that a step on this GPU can call.
 * @param {Family[]} families
 * @param {Question} question
 * @param {any} pageOutputs
 * @returns {Family[]}
 */
function usable(families, question, pageOutputs) {
  /** @type {(names: string[], nodes: number[]) => string[]} */
  const named = (names, nodes) => ["", ...nodes.map((node) => names[question.number(node)])];
  const formats = named(pageOutputs.format_names, pageOutputs.formats);
  const links = named(pageOutputs.link_names, pageOutputs.links);
  const engines = data.engines.map(({ id }) => id)
    .filter((engine) => !question.but({ engine }).number(outputs.wrong_vendor));
  return families.map((family) => ({
    ...family,
    cells: family.cells.filter(({ rows, engine, variant, link }) =>
      rows ||
      ["", ...engines].includes(engine) && links.includes(link) &&
        (!family.by_format || formats.includes(variant))
    ),
  }));
}

/** Where the values of a GPU without kernel timings come from. @param {Question} question @param {Measured} file */
function borrowing({ gpu }, { relatives, runs }) {
  const count = Object.values(runs).reduce((sum, each) => sum + each, 0);
  const others = new Intl.ListFormat(local.code).format(relatives.map(profileName));
  return [
    t(relatives.length ? "appendix_kernels.untimed" : "appendix_kernels.no_relatives", {
      gpu: gpu.name,
      others,
    }),
    ...(count
      ? phrase("appendix_kernels.corrected", {
        gpu: profileName(gpu.calibrated_as),
        count: el("strong", {}, whole(count)),
      })
      : []),
  ];
}

/** @param {Question} question @param {number} timings @param {Family[]} fitted */
function timedAnswer({ gpu }, timings, fitted) {
  const cells = fitted.flatMap((family) => family.cells);
  const measured = cells.filter((cell) => cell.rows && !cell.slow_backend);
  const other = profileName(gpu.calibrated_as);
  return [
    !gpu.variables.gpu_measured && t("appendix_kernels.stand_in", { gpu: gpu.name, other }),
    ...phrase("appendix_kernels.answer", {
      gpu: other,
      count: el("strong", {}, whole(timings)),
      measured: el("strong", {}, whole(measured.length)),
      cells: whole(cells.length),
    }),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, pageData) {
  const { gpu, state } = question;
  const measuredGpu = byId(data.gpus, gpu.calibrated_as);
  const files = Promise.all([
    gpuFile(gpu.calibrated_as),
    measuredGpu && loadSpecs({ gpus: [measuredGpu.id] }),
  ]);
  whenLoaded(page, files, ([file]) => {
    const { kernels, links } = file;
    const rows = Object.values({ ...kernels, ...links }).flatMap(rowsOf);
    const families = usable(file.families, question.but({ topology: "" }), pageData.outputs);
    const fitted = families.filter((family) => family.table);
    fill(
      slot(page, "answer"),
      rows.length ? timedAnswer(question, rows.length, fitted) : borrowing(question, file),
    );
    showEfficiency(slot(page, "efficiency"), fitted, state.only_table);
    const ofEngines = families.filter((family) => !family.table);
    showEngineCosts(slot(page, "engines"), ofEngines, file.runs, (measuredGpu ?? gpu).name);
    slot(page, "timings").hidden = !rows.length;
    if (!rows.length) return;

    const sheets = Object.entries(kernels).filter(([table]) =>
      [ALL, table].includes(String(state.only_table))
    );
    fill(
      slot(page, "filters"),
      picker("only_table", choicesOf("only_table"), (table) => t(`dataset.${table}`)),
      columnPicker("engine", rows),
      columnPicker("dtype", sheets.flatMap(([, sheet]) => rowsOf(sheet))),
    );
    const measured = question.but({ hw: measuredGpu.id, topology: "", layout: "" });
    showMeasuredRoofline(slot(page, "roofline"), measured, sheets);
    showMeasuredLinks(slot(page, "links"), Object.entries(links));
  });
}
