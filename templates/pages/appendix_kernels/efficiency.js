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
function evidence({ rows, median_error, borrowed_from: [gpu, engine, variant] }) {
  return rows
    ? t("appendix_kernels.fitted", { rows, error: errorText(median_error) })
    : t("appendix_kernels.borrowed", {
      cell: `${gpu}, ${valueLabel("engine", engine)}, ${variant}`,
    });
}

/** @param {Family} family @param {string} gpu @param {boolean} open */
function familySection({ name, parameters, cells, gpu: source }, gpu, open) {
  const measured = cells.filter((cell) => cell.rows).length;
  const remarks = [
    t("appendix_kernels.measured_sets", { measured, cells: cells.length }),
    source !== gpu && t("appendix_kernels.cells_of", { gpu: source }),
  ];
  const titles = [t("input.only_engine"), t("appendix_kernels.variant"), t("evidence.evidence")];
  const rows = cells.map((cell) => ({
    class: !cell.rows && "borrowed",
    cells: [
      valueLabel("engine", cell.engine),
      cell.variant,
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
      el("span", { class: "note" }, remarks.filter(Boolean).join(" · ")),
    ),
    table([...titles, ...parameters.map((each) => el("code", {}, each.name))], titles.length, rows),
    el("ul", { class: "glosses note" }, definitions),
  );
}

/**
 * Sections that the reader has opened stay open, and the chosen table's are opened.
 * @param {HTMLElement} container
 * @param {Family[]} families
 * @param {string} gpu
 * @param {unknown} chosen a table
 */
export function showEfficiency(container, families, gpu, chosen) {
  const open = container.firstChild
    ? all("details[open]", container).map((each) => each.dataset.family)
    : [(families.find((family) => family.table === chosen) ?? families[0]).name];
  fill(
    container,
    families.map((family) =>
      familySection(family, gpu, open.includes(family.name) || family.table === chosen)
    ),
  );
}

/**
 * A row for each parameter, and a column for each engine.
 * @param {HTMLElement} container
 * @param {Family[]} families
 */
export function showEngineCosts(container, families) {
  const engines = [...new Map(families.flatMap((f) => f.cells).map((c) => [c.engine, c.rows]))];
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
  const runs = [t("appendix_kernels.runs"), ...engines.map(([, count]) => whole(count))];
  const titles = [
    t("appendix_kernels.parameter"),
    ...engines.map(([engine]) => valueLabel("engine", engine)),
  ];
  fill(container, table(titles, 1, [{ class: "total", cells: runs }, ...rows]));
}
