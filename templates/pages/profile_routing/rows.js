// The raw rows that pass the filter, as a table and as CSV; and the metrics of each token.
import { csvField } from "../../js/base/csv.js";
import { fill, slot } from "../../js/base/dom.js";
import { download } from "../../js/base/download.js";
import { whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { cacheState, exactWeight, MIB, PHASES, RESIDENCIES } from "./data.js";
import { longTable } from "./scroller.js";

/**
 * @typedef {import("./data.js").Run} Run
 * @typedef {import("./data.js").View} View
 */

const FILE_COLUMNS = [
  ...["turn", "phase", "step", "layer", "slot", "expert"],
  ...["weight", "residency", "expert_bytes", "dropped"],
];
const METRICS = [
  ...["turn", "step", "position", "wall_ms", "majflt", "read_bytes", "io_ms", "stall_ms"],
  ...["mgmt_ms", "compute_ms", "cpu_ms", "cache_hit_pct", "mtp_batch"],
];
const TENTHS = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const CSV_ROWS_AT_A_TIME = 50_000;

/** The indices of the rows that pass. @param {Run} run @param {View} view */
function matching({ rows }, view) {
  const { turn, step, layer, expert } = view;
  const wanted = {
    ...{ turn, step, layer, expert },
    phase: PHASES.indexOf(view.rows),
    residency: RESIDENCIES.indexOf(view.cache),
    dropped: view.cache === "dropped" ? 1 : -1,
  };
  const found = new Uint32Array(rows.step.length);
  let count = found.length;
  for (let row = 0; row < count; row++) found[row] = row;
  for (const [name, value] of Object.entries(wanted).filter(([, value]) => value >= 0)) {
    const column = rows[name] ?? [];
    let kept = 0;
    for (let i = 0; i < count; i++) if (column[found[i]] === value) found[kept++] = found[i];
    count = kept;
  }
  return found.subarray(0, count);
}

/** In the engine's format, with the run's name added. @param {Run} run @param {View} view */
export function saveRows(run, view) {
  const { rows, figures } = run;
  const found = matching(run, view);
  const names = FILE_COLUMNS.filter((name) => name in rows);
  const tag = csvField(figures.name);
  /** @type {(name: string, row: number) => number | string} */
  const cell = (name, row) =>
    name === "weight" ? String(exactWeight(rows.weight[row])).toLowerCase() : rows[name][row];
  const parts = [`\ufeff${names.join(",")},run\r\n`];
  for (let start = 0; start < found.length; start += CSV_ROWS_AT_A_TIME) {
    const lines = Array.from(
      found.subarray(start, start + CSV_ROWS_AT_A_TIME),
      (row) => `${names.map((name) => cell(name, row)).join(",")},${tag}\r\n`,
    );
    parts.push(lines.join(""));
  }
  download(`${figures.name}.rows.csv`, new Blob(parts, { type: "text/csv" }));
}

/** @param {HTMLElement} page @param {Run} run @param {View} view */
export function showRows(page, run, view) {
  const { rows } = run;
  const found = matching(run, view);
  const unknown = t("route.unknown");
  /** @type {Record<string, (row: number) => string>} */
  const cells = {
    turn: (row) => String(rows.turn[row]),
    phase: (row) => t(`route.phase.${PHASES[rows.phase[row]]}`),
    step: (row) => rows.step[row] < 0 ? unknown : String(rows.step[row]),
    layer: (row) => String(rows.layer[row]),
    slot: (row) => String(rows.slot[row]),
    expert: (row) => String(rows.expert[row]),
    weight: (row) => Number.isNaN(rows.weight[row]) ? unknown : `${exactWeight(rows.weight[row])}`,
    residency: (row) => rows.residency ? t(`route.cache.${cacheState(rows, row)}`) : unknown,
    expert_bytes: (row) => rows.expert_bytes ? whole(rows.expert_bytes[row]) : unknown,
    repeat: (row) => rows.repeat[row] ? "✓" : "",
  };
  /** @type {Record<string, number>} */
  const widths = { weight: 96, residency: 96, expert_bytes: 110, phase: 76, step: 76 };
  const headings = Object.keys(cells).map((name) => ({
    title: t(`route.column.${name}`),
    width: widths[name] ?? 68,
  }));
  slot(page, "count").textContent = t("route.rows.count", {
    count: whole(found.length),
    total: whole(rows.step.length),
  });
  longTable(
    slot(page, "rows"),
    t("route.rows.title"),
    headings,
    found.length,
    (i) => Object.values(cells).map((cell) => cell(found[i])),
  );
}

/** @param {HTMLElement} page @param {Run} run */
export function showMetrics(page, { tokens, figures }) {
  const names = METRICS.filter((name) => name in tokens && (name !== "turn" || figures.turns > 1));
  slot(page, "caveats").textContent = !names.length ? t("route.metrics.none") : [
    t("route.metrics.note"),
    t("route.metrics.caveats"),
    tokens.mtp_batch?.some((size) => size > 1) ? t("route.metrics.grouped") : "",
  ].join(" ");
  if (!names.length) return fill(slot(page, "metrics"));
  let most = 1;
  for (const faults of tokens.majflt ?? []) if (faults > most) most = faults;
  /** @type {(name: string, value: number) => string} */
  const cell = (name, value) => {
    if (Number.isNaN(value)) return t("route.unknown");
    if (name === "read_bytes") return TENTHS.format(value / MIB);
    return /_(ms|pct)$/.test(name) ? TENTHS.format(value) : whole(value);
  };
  const headings = names.map((name) => ({
    title: t(`route.metric.${name}`),
    width: /_|majflt/.test(name) ? 104 : 64,
  }));
  const label = t("route.metrics.title");
  longTable(slot(page, "metrics"), label, headings, tokens.step.length, (i, line) => {
    const faults = tokens.majflt?.[i];
    line.classList.toggle("faulted", faults > 0);
    line.style.setProperty("--faults", String(faults > 0 ? Math.sqrt(faults / most) : 0));
    return names.map((name) => cell(name, tokens[name][i]));
  });
}
