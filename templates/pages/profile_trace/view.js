// A trace's result, on the site and in the page that `rooflab trace --html` writes.
import { offerData } from "../../js/widgets/chart_export.js";
import { csvButton } from "../../js/base/csv.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity, ratio, whole } from "../../js/base/format.js";
import { svg } from "../../js/base/svg.js";
import { sortableTable } from "../../js/widgets/table.js";
import { phrase, t } from "../../js/base/text.js";
import { tile } from "../../js/widgets/tile.js";
import { TIMELINE_CELLS } from "./reader/kernels.js";

/**
 * @typedef {import("./reader/ranks.js").Rank} Rank
 * @typedef {import("./reader/steps.js").Group} Group
 * @typedef {"measured_s" | "estimated_s" | "lost_s"} Part
 * @typedef {Record<Part, number>} Gap
 * @typedef {Gap & {rows: (Gap & {name: string, cause: string})[]}} Comparison
 *
 * @typedef {object} Shown
 * @property {Rank[]} ranks
 * @property {Rank} rank
 * @property {Group} group
 * @property {Comparison | null} comparison
 * @property {string} evidence
 * @property {(row: string, part: Part) => Node} [figure] one that opens its formula
 */

/** The site's colour for each class and row; any other is overhead. */
const COLOURS = new Map(Object.entries({
  attention: "attention",
  linear_attention: "linear_attention",
  indexer: "indexer",
  matmul: "projection",
  experts: "experts",
  routing: "experts",
  pointwise: "residual",
  conversion: "residual",
  sampling: "embedding",
  optimizer: "mlp",
  communication: "communication",
  waiting: "communication",
}));
const TIMES = ["span_s", "busy_s", "exposed_comm_s", "idle_s", "wait_s"];
/** @type {Part[]} */
const PARTS = ["measured_s", "estimated_s", "lost_s"];
/** The columns that follow a row's name, so that a phone shows them. */
const LEADING = ["sum_s", "share"];
const MAX_ROWS = 2000;

/** @type {(name: string) => string} */
const colour = (name) => `--colour: var(--class-${COLOURS.get(name) ?? "overhead"})`;
/** @type {(name: string) => Node} */
const swatch = (name) => el("i", { class: "swatch", style: colour(name) });
/** @type {(seconds: number | null) => string} */
const time = (seconds) => seconds === null ? "–" : quantity(seconds, "s");

/** @param {Shown} shown */
function sentence({ comparison, group: { typical, classes } }) {
  /** @type {(seconds: number) => Node} */
  const strong = (seconds) => el("strong", {}, time(seconds));
  if (!comparison) {
    const [[name]] = Object.entries(classes).sort((a, b) => b[1] - a[1]);
    return phrase("trace.answer_alone", {
      span: strong(typical.span_s),
      busy: strong(typical.busy_s),
      name: t(`trace.class.${name}`),
    });
  }
  const [{ measured_s, estimated_s }, [worst]] = [comparison, comparison.rows];
  return phrase(worst.lost_s > 0 ? "trace.answer" : "trace.answer_within", {
    measured: strong(measured_s),
    estimated: strong(estimated_s),
    ratio: ratio(measured_s / estimated_s),
    name: el("strong", {}, t(`trace.row.${worst.name}`)),
    lost: time(worst.lost_s),
  });
}

/** @param {Shown} shown */
function tiles({ group: { typical, count, between_s }, evidence }) {
  return /** @type {const} */ (["span_s", "busy_s", "exposed_comm_s", "idle_s"]).map((name) => {
    const details = [
      name === "span_s"
        ? t("trace.step_detail", { kernels: whole(typical.kernels), count })
        : t("trace.of_span", { share: percent(typical[name] / (typical.span_s || 1)) }),
      name === "span_s" && between_s !== null &&
      t("trace.between_detail", { gap: time(between_s) }),
      name === "exposed_comm_s" && typical.wait_s !== null &&
      t("trace.wait_detail", { wait: time(typical.wait_s) }),
    ];
    const exact = { "data-figure": name, "data-value": typical[name] };
    return tile(
      `${t(`trace.column.${name}`)} · ${t(`trace.${evidence}`)}`,
      el("span", exact, time(typical[name])),
      details.map((text) => text && el("span", {}, text)),
    );
  });
}

/** @param {Comparison} comparison @param {Shown} shown */
function losses(comparison, { figure, evidence }) {
  const { rows } = comparison;
  const most = Math.max(...rows.flatMap((row) => [row.measured_s, row.estimated_s]));
  /** @type {(name: string, gap: Gap) => Node[]} */
  const figures = (name, gap) =>
    PARTS.map((part) => el("span", { class: part }, figure?.(name, part) ?? time(gap[part])));
  const items = rows.map((row) =>
    el(
      "li",
      { "data-row": row.name, style: colour(row.name) },
      el("span", { class: "name" }, t(`trace.row.${row.name}`)),
      el(
        "span",
        { class: "strip" },
        el("i", { style: `width: ${100 * row.measured_s / most}%` }),
        el("b", { style: `left: ${100 * row.estimated_s / most}%` }),
      ),
      figures(row.name, row),
      el("span", { class: "cause" }, t(`trace.cause.${row.cause}`)),
    )
  );
  /** @type {(name: string, cells: Node[]) => Node} */
  const line = (name, cells) =>
    el("li", { class: name }, el("span", { class: "name" }, t(name)), cells);
  const titles = PARTS.map((part) => el("span", { class: part }, t(`trace.column.${part}`)));
  const worded = rows.map((row) => ({ ...row, cause: t(`trace.cause.${row.cause}`), evidence }));
  return [
    el(
      "ul",
      { class: "losses" },
      line("trace.column.kernel_class", titles),
      items,
      line("trace.row.total", figures("total", comparison)),
    ),
    csvButton(t("trace.csv"), "losses", ["name", ...PARTS, "cause", "evidence"], worded),
  ];
}

/** @param {Shown} shown */
function timeline({ group: { _timeline, classes, calls, typical, stall_s }, evidence }) {
  const names = Object.keys(classes).filter((name) => calls[name]);
  const lanes = names.map((name) => {
    // As a path, a bar narrower than a pixel still shows.
    const d = _timeline[name].map((cell, n) => n % 2 ? `H${cell}V0Z` : `M${cell} 0V1`).join("");
    const box = { viewBox: `0 0 ${TIMELINE_CELLS} 1`, preserveAspectRatio: "none" };
    return el(
      "li",
      {},
      el("span", { class: "name" }, t(`trace.class.${name}`)),
      svg(
        "svg",
        { class: "trace-lane", style: colour(name), "aria-hidden": "true", ...box },
        svg("path", { d }),
      ),
      el("span", {}, time(classes[name])),
    );
  });
  const ends = [0, 0.5, 1].map((x) => el("span", {}, time(x * (typical.span_s - stall_s))));
  const axis = el("li", {}, el("span"), el("span", { class: "trace-axis" }, ends), el("span"));
  const rows = names.map((name) => ({ name, calls: calls[name], busy_s: classes[name], evidence }));
  return [
    el("ul", { class: "trace-lanes" }, lanes, axis),
    csvButton(t("trace.csv"), "classes", ["name", "calls", "busy_s", "evidence"], rows),
  ];
}

/** @param {Comparison} comparison */
function lossesTable({ rows }) {
  return {
    columns: ["kernel_class", ...PARTS, "cause"].map((name) => t(`trace.column.${name}`)),
    rows: rows.map((
      row,
    ) => [
      t(`trace.row.${row.name}`),
      ...PARTS.map((part) => row[part]),
      t(`trace.cause.${row.cause}`),
    ]),
  };
}

/** A row for each bar, in order of time. @param {Group} group */
function timelineTable({ _timeline, typical, stall_s }) {
  const cell = (typical.span_s - stall_s) / TIMELINE_CELLS;
  return {
    columns: ["kernel_class", "start_s", "span_s"].map((name) => t(`trace.column.${name}`)),
    rows: Object.entries(_timeline).flatMap(([name, edges]) =>
      edges.flatMap((edge, i) =>
        i % 2 ? [] : [[t(`trace.class.${name}`), edge * cell, (edges[i + 1] - edge) * cell]]
      )
    ).sort((a, b) => Number(a[1]) - Number(b[1])),
    note: t("trace.timeline_units"),
  };
}

/** @param {string} name @param {any} value */
function cell(name, value) {
  if (name === "kernel_class") return [swatch(value), t(`trace.class.${value}`)];
  if (name === "share") return percent(value);
  if (name.endsWith("_s")) return time(value);
  if (typeof value === "number") return whole(value);
  return el("span", { class: "traced-name", title: value }, value.replace(/^void /, ""));
}

/** @param {HTMLElement} page @param {Shown} shown */
function showTables(page, { ranks, rank, group, evidence }) {
  /** @type {(name: string, fields: string[], rows: Record<string, any>[]) => void} */
  const table = (name, fields, rows) => {
    const figuresFirst = [fields[0], ...LEADING.filter((field) => fields.includes(field))];
    const columns = [...new Set([...figuresFirst, ...fields])].map((field) => ({
      title: t(`trace.column.${field}`),
      text: typeof rows[0]?.[field] === "string",
      value: (/** @type {any} */ row) => row[field] ?? 0,
      cell: (/** @type {any} */ row) => cell(field, row[field]),
    }));
    slot(page, name).hidden = slot(page, `${name}_csv`).hidden = !rows.length;
    sortableTable(slot(page, name), columns, rows.slice(0, MAX_ROWS), { limit: 8 });
    const labelled = rows.map((row) => ({ ...row, evidence }));
    const button = csvButton(t("trace.csv"), name, [...fields, "evidence"], labelled);
    fill(slot(page, `${name}_csv`), button);
  };
  /** @type {(name: string, kernels: Rank["top_kernels"], sum: number) => void} */
  const kernels = (name, kernels, sum) => {
    const rows = kernels.map((kernel) => ({ ...kernel, share: kernel.sum_s / (sum || 1) }));
    table(name, ["name", "kernel_class", "calls", "sum_s", "share"], rows);
  };
  kernels("top_kernels", group.top_kernels, group.typical.sum_s);
  kernels("unrecognised", rank.unrecognised, rank.sum_s);
  const share = `${Math.floor(1000 * rank.classified) / 10}%`;
  fill(slot(page, "classified"), t("trace.classified", { share }));
  const steps = rank.steps.map((step) => ({ ...step, step: step.name }));
  table("steps", ["step", "start_s", "kernels", ...TIMES], steps);
  table("ranks", ["file", "rank", "kernels", ...TIMES], ranks);
}

/** @param {HTMLElement} page @param {Shown} shown */
export function showTrace(page, shown) {
  fill(slot(page, "answer"), sentence(shown));
  fill(slot(page, "tiles"), tiles(shown));
  slot(page, "comparison").hidden = !shown.comparison;
  fill(slot(page, "losses"), shown.comparison && losses(shown.comparison, shown));
  fill(slot(page, "lanes"), timeline(shown));
  const { comparison, group } = shown;
  offerData(slot(page, "losses"), comparison && (() => lossesTable(comparison)));
  offerData(slot(page, "lanes"), () => timelineTable(group));
  showTables(page, shown);
}
