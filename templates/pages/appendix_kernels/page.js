import { gpuFile, rowsOf, whenLoaded } from "../../js/views/evidence/files.js";
import { ALL, choicesOf, columnPicker, picker } from "../../js/views/evidence/filters.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { phrase, t } from "../../js/base/text.js";
import { showEfficiency, showEngineCosts } from "./efficiency.js";
import { showMeasuredLinks, showMeasuredRoofline } from "./timings.js";

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question) {
  const { gpu, state } = question;
  const measured = question.but({ hw: gpu.calibrated_as, topology: "", layout: "" });
  whenLoaded(page, gpuFile(gpu.calibrated_as), ({ kernels, links, families }) => {
    const rows = Object.values({ ...kernels, ...links }).flatMap(rowsOf);
    const fitted = families.filter((family) => family.table);
    const measuredCells = fitted.filter((family) => family.gpu === gpu.calibrated_as)
      .flatMap((family) => family.cells).filter((cell) => cell.rows);
    fill(
      slot(page, "answer"),
      gpu !== measured.gpu &&
        t("appendix_kernels.stand_in", { gpu: gpu.name, other: measured.gpu.name }),
      phrase("appendix_kernels.answer", {
        gpu: measured.gpu.name,
        count: el("strong", {}, whole(rows.length)),
        measured: el("strong", {}, whole(measuredCells.length)),
        cells: whole(fitted.flatMap((family) => family.cells).length),
      }),
    );

    const sheets = Object.entries(kernels).filter(([table]) =>
      [ALL, table].includes(String(state.only_table))
    );
    fill(
      slot(page, "filters"),
      picker("only_table", choicesOf("only_table"), (table) => t(`dataset.${table}`)),
      columnPicker("engine", rows),
      columnPicker("dtype", sheets.flatMap(([, sheet]) => rowsOf(sheet))),
    );
    showMeasuredRoofline(slot(page, "roofline"), measured, sheets);
    showMeasuredLinks(slot(page, "links"), Object.entries(links));
    showEfficiency(slot(page, "efficiency"), fitted, gpu.calibrated_as, state.only_table);
    showEngineCosts(slot(page, "engines"), families.filter((family) => !family.table));
  });
}
