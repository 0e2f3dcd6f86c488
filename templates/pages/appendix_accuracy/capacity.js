// The modeled cache against engines' start-up logs.
import { rowsOf } from "../../js/views/evidence/files.js";
import {
  BLANK,
  gibText,
  measuredText,
  setupText,
  shapeLines,
  signedGib,
} from "../../js/views/evidence/wording.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";

/** @typedef {import("../../js/views/evidence/files.js").Row} Row */

const MARGIN_GIB = 4;

/** @param {HTMLElement} container @param {import("../../js/views/evidence/files.js").Table} table */
export function showCacheErrors(container, table) {
  draw(container, "cache_errors", () => {
    const scored = table.figures.cache;
    /** @param {Row[]} rows */
    const points = (rows) => ({
      legend: true,
      x: rows.map((row) => Number(row.kv_gib)),
      y: rows.map((row) => Number(row.cache_error)),
      hovertext: rows.map((row) =>
        hover(
          setupText(row),
          ...shapeLines(row, table.published),
          `${measuredText(row.kv_gib, scored)} → ${measuredText(row.cache_estimate, scored)} (${
            signedGib(Number(row.cache_error))
          })`,
        )
      ),
    });
    const rows = rowsOf(table).filter((row) => row.cache_error !== null);
    const sizes = rows.map((row) => Number(row.kv_gib));
    const [low, high] = [Math.min(...sizes) - MARGIN_GIB, Math.max(...sizes) + MARGIN_GIB];
    return {
      traces: [
        { uid: "band", legend: true, x: [low, high, high, low], y: [-1, -1, 1, 1] },
        { uid: "diagonal", x: [low, high], y: [0, 0] },
        { uid: "started", ...points(rows.filter((row) => row.started)) },
        { uid: "failed", ...points(rows.filter((row) => !row.started)) },
      ],
      layout: { xaxis: { range: [low, high] } },
    };
  });
}

/** @param {HTMLElement} container @param {import("../../js/views/evidence/files.js").Summary} summary */
export function showCapacityScores(container, { capacity }) {
  const { kv_gib: cache, weights_gib: weights, started } = capacity.models_left_out;
  /** @type {(label: string, text: (score: typeof cache) => string) => string[]} */
  const row = (label, text) => [label, ...[cache, weights].map((s) => s.scored ? text(s) : BLANK)];
  const sizes = [
    row(t("evidence.rows"), (s) => whole(s.scored)),
    row(t("appendix_accuracy.capacity_median"), (s) => gibText(s.median_gib)),
    row(t("appendix_accuracy.capacity_p90"), (s) => gibText(s.p90_gib)),
    row(t("evidence.gib_band"), (s) => percent(s.within_1_gib)),
  ];
  const launches = [
    [
      t("appendix_accuracy.refused"),
      t("evidence.some_of", { some: started.refused, all: started.launches }),
    ],
    [
      t("appendix_accuracy.foreseen"),
      t("evidence.some_of", { some: started.foreseen, all: started.failures }),
    ],
  ];
  const header = ["", t("scored.cache"), t("scored.weights")];
  fill(
    container,
    el(
      "div",
      { class: "scroll" },
      factTable([...sizes, ...launches.map((each) => [...each, ""])], header),
    ),
  );
}
