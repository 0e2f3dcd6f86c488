// The fitted parameters of one GPU, each cell with its evidence.
import { errorText, valueLabel } from "../../js/views/evidence/wording.js";
import { all, el, fill } from "../../js/base/dom.js";
import { quantity, whole } from "../../js/base/format.js";
import { firstOf, t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/views/evidence/files.js").Family} Family
 * @typedef {import("../../js/views/evidence/files.js").Cell} Cell
 * @typedef {import("../../js/base/dom.js").Child} Child
 */

/**
 * @param {Child[]} titles
 * @param {number} texts how many of the first columns are text
 * @param {{cells: Child[], class?: string | false}[]} rows
 */
function table(titles, texts, rows) {
  const head = titles.map((title, i) =>
    el("th", { scope: "col", class: i < texts && "text" }, title)
  );
  const body = rows.map((row) =>
    el(
      "tr",
      { class: row.class },
      row.cells.map((cell, i) => el("td", { class: i < texts && "text" }, cell)),
    )
  );
  return el(
    "div",
    { class: "scroll" },
    el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)),
  );
}

/** @param {Cell} cell */
function evidence({ rows, median_error, slow_backend }) {
  if (!rows) return t("appendix_kernels.borrowed");
  return slow_backend
    ? t("appendix_kernels.slow_backend", { rows })
    : t("appendix_kernels.fitted", { rows, error: errorText(median_error) });
}

/** What was timed, and what is priced in its place. @param {Cell[]} cells */
function backendNotes(cells) {
  const slow = Map.groupBy(cells.filter((cell) => cell.slow_backend), (cell) => cell.slow_backend);
  return [...slow.keys()].map((id) =>
    el(
      "p",
      { class: "note", "data-backend": id },
      t("appendix_kernels.slow_note", { finding: t(`finding.${id}`) }),
    )
  );
}

/** @param {Family} family @param {boolean} open */
function familySection({ name, parameters, cells }, open) {
  /** @param {Cell} cell */
  const isMeasured = (cell) => cell.rows && !cell.slow_backend;
  const counts = { measured: cells.filter(isMeasured).length, cells: cells.length };
  const titles = [
    t("input.only_engine"),
    t("appendix_kernels.variant"),
    ...(cells[0].link ? [t("appendix_kernels.link")] : []),
    t("evidence.evidence"),
  ];
  const rows = cells.map((cell) => ({
    class: !isMeasured(cell) && "borrowed",
    cells: [
      cell.engine ? valueLabel("engine", cell.engine) : t("evidence.all"),
      cell.variant,
      ...(cell.link ? [t(`appendix_kernels.link_name.${cell.link}`)] : []),
      evidence(cell),
      ...cell.values.map((value, i) => quantity(value, parameters[i].unit)),
    ],
  }));
  const definitions = parameters.map(({ name }) => {
    const definition = firstOf(`term.${name}`);
    return definition && el("li", {}, el("code", {}, name), definition);
  });
  return el(
    "details",
    { class: "family", "data-family": name, open },
    el(
      "summary",
      {},
      firstOf(`dataset.${name}`, `appendix_kernels.family.${name}`) ?? name,
      el("span", { class: "note" }, t("appendix_kernels.measured_sets", counts)),
    ),
    table([...titles, ...parameters.map((each) => el("code", {}, each.name))], titles.length, rows),
    backendNotes(cells),
    el("ul", { class: "glosses note" }, definitions),
  );
}

/**
 * Sections that the reader has opened stay open, and the chosen table's are opened.
 * @param {HTMLElement} container
 * @param {Family[]} families
 * @param {unknown} chosen a table
 */
export function showEfficiency(container, families, chosen) {
  const open = container.firstChild
    ? all("details[open]", container).map((each) => each.dataset.family)
    : [(families.find((family) => family.table === chosen) ?? families[0]).name];
  fill(
    container,
    families.map((family) =>
      familySection(family, open.includes(family.name) || family.table === chosen)
    ),
  );
}

/**
 * A row for each parameter, and a column for each engine.
 * @param {HTMLElement} container
 * @param {Family[]} families
 * @param {Record<string, number>} runs by engine
 * @param {string} gpu the name of the one that they ran on
 */
export function showEngineCosts(container, families, runs, gpu) {
  const engines = [...new Set(families[0].cells.map((cell) => cell.engine))];
  const rows = families.flatMap(({ name: family, parameters, cells }) => {
    const variants = Map.groupBy(cells, (cell) => cell.variant);
    return parameters.flatMap(({ name, unit }, i) =>
      [...variants].map(([variant, measured]) => ({
        cells: [
          el(
            "div",
            { class: "parameter" },
            el("code", {}, `${family}.`, el("wbr"), name, variants.size > 1 && ` · ${variant}`),
            el("span", { class: "quiet" }, firstOf(`term.${name}`)),
          ),
          ...measured.map((cell) => quantity(cell.values[i], unit)),
        ],
      }))
    );
  });
  const counts = [
    t("appendix_kernels.runs", { gpu }),
    ...engines.map((engine) => whole(runs[engine] ?? 0)),
  ];
  const titles = [
    t("appendix_kernels.parameter"),
    ...engines.map((engine) => valueLabel("engine", engine)),
  ];
  fill(container, table(titles, 1, [{ class: "total", cells: counts }, ...rows]));
}
