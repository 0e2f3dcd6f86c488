// A run's answer, its tiles and its hot experts.
import { offerData } from "../../js/widgets/chart_export.js";
import { showDialog } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { bothUnits, precise, quantity, whole } from "../../js/base/format.js";
import { sortableTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { tile } from "../../js/widgets/tile.js";
import { NO_FILTER } from "./data.js";

/** @typedef {import("./data.js").Run} Run */

/** @param {number} share */
export function share(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/** A mean number of experts. @param {number} mean */
export function experts(mean) {
  return mean.toFixed(1);
}

/** @param {number} value */
function bytes(value) {
  return quantity(value, "B");
}

/** @param {Run} run @param {string} name @param {number} value @param {string} sum */
function explain({ figures, formula }, name, value, sum) {
  const rows = [[name, sum, precise(value)], ...(name === "mean_unique_experts" ? formula : [])];
  /** @type {(left: string, right: string) => HTMLElement[]} */
  const line = (left, right) => [left, "=", right].map((text) => el("span", {}, text));
  showDialog(
    t(`route.figure.${name}`),
    el(
      "p",
      {},
      el("span", { class: "badge" }, t(`route.evidence.${figures.evidence}`)),
      ` ${t(`route.meaning.${name}`)}`,
    ),
    ...rows.map(([left, ...rights]) =>
      el(
        "div",
        { class: "formula" },
        rights.filter(Boolean).flatMap((right, i) => line(i ? "" : left, right)),
      )
    ),
  );
}

/** @param {Run} run */
function tiles(run) {
  const f = { ...run.figures, ...run.figures.metrics };
  /**
   * @param {string} name
   * @param {(value: number) => string} format
   * @param {() => (string | false)[]} details
   * @param {() => string} [sum] its arithmetic
   */
  const tileOf = (name, format, details, sum = () => "") => {
    const value = f[name] ?? null;
    const label = t(`route.figure.${name}`);
    if (value === null) return tile(label, el("span", { class: "none" }, t("route.unknown")));
    const figure = el("button", {
      type: "button",
      class: "figure",
      title: t("formula.open"),
      "data-figure": name,
      "data-value": value,
      onclick: () => explain(run, name, value, sum()),
    }, format(value));
    return tile(label, figure, details().map((text) => text && el("span", {}, text)));
  };
  /** @type {(name: string, format: (value: number) => string) => string} */
  const ifUniform = (name, format) => t("route.if_uniform", { value: format(f.uniform[name]) });
  /** @type {(name: string, format: (value: number) => string, sum?: () => string) => HTMLElement} */
  const against = (name, format, sum) => tileOf(name, format, () => [ifUniform(name, format)], sum);
  const hits = () => whole(f.decode_rows - f.decode_residency[0]);
  return [
    against("mean_unique_experts", experts),
    against("mean_top8_share", share),
    against("repeat_rate", share, () => `${whole(f.repeats)} / ${whole(f.repeat_chances)}`),
    tileOf("expert_skew", (skew) => skew.toFixed(2), () => [
      t("route.skew_assumed", { modeled: f.modeled_skew.toFixed(2) }),
    ]),
    tileOf("decode_hit_rate", share, () => [
      t("route.of_rows", { part: hits(), whole: whole(f.decode_rows) }),
      f.decode_dropped > 0 && t("route.dropped", { count: whole(f.decode_dropped) }),
    ], () => `${hits()} / ${whole(f.decode_rows)}`),
    tileOf("touched_bytes", bytes, () => [t("route.of_bank", { bank: bothUnits(f.bank_bytes) })]),
    tileOf("decode_read_bytes", bytes, () => [
      t("route.in_prefill", { bytes: bytes(f.prefill_read_bytes) }),
    ]),
    tileOf("mean_wall_s", (time) => quantity(time, "s"), () => [
      f.tokens_per_s !== null && t("route.speed", { speed: quantity(f.tokens_per_s) }),
      f.major_faults !== null && t("route.faults", { count: whole(f.major_faults) }),
    ]),
  ];
}

/** @param {HTMLElement} page @param {Run} run */
export function showSummary(page, run) {
  const f = run.figures;
  slot(page, "answer").textContent = !f.uniform ? t("route.no_decode") : t("route.answer", {
    steps: whole(f.decode_steps),
    experts: f.experts,
    unique: experts(f.mean_unique_experts),
    uniform: experts(f.uniform.mean_unique_experts),
    share: share(f.mean_top8_share),
    chance: share(f.uniform.mean_top8_share),
  });
  fill(slot(page, "tiles"), tiles(run));
  const shape = t("route.shape", {
    layers: f.moe_layers.length,
    experts: f.experts,
    top_k: f.top_k,
    steps: whole(f.decode_steps),
    rows: whole(f.rows),
  });
  fill(
    slot(page, "basis"),
    el("span", { class: "badge" }, t(`route.evidence.${f.evidence}`)),
    ` ${[f.model, f.arch, shape].filter(Boolean).join(" · ")}`,
  );
  fill(slot(page, "remarks"), f.notes.map((/** @type {string} */ note) => el("li", {}, note)));
}

/** @param {HTMLElement} container @param {Run} run @param {import("./data.js").Change} pick */
export function showHot(container, { figures: f }, pick) {
  /** @type {(title: string, values: (number | null)[], format?: (value: number) => string) => import("../../js/widgets/table.js").Column<number>} */
  const column = (title, values, format = String) => ({
    title,
    value: (i) => values[i] ?? -1,
    cell: (i) => values[i] === null ? t("route.unknown") : format(values[i]),
  });
  const chips = (/** @type {number} */ i) =>
    f.hot_experts[i].map((/** @type {Record<string, number>} */ hot) =>
      el(
        "button",
        {
          type: "button",
          class: "route-hot",
          style: `--share: ${hot.share}`,
          title: t("route.hot.rows", { expert: hot.expert, rows: whole(hot.rows) }),
          onclick: () =>
            pick({ ...NO_FILTER, rows: "decode", layer: f.moe_layers[i], expert: hot.expert }),
        },
        el("b", {}, String(hot.expert)),
        `${(100 * hot.share).toFixed(0)}%`,
      )
    );
  sortableTable(
    container,
    [
      column(t("route.column.layer"), f.moe_layers),
      column(t("route.column.unique"), f.unique_experts),
      column(t("route.column.top8"), f.top8_shares, share),
      column(t("route.column.hit_rate"), f.hit_rates, share),
      {
        title: t("route.column.hot"),
        text: true,
        value: (i) => -(f.hot_experts[i][0]?.share ?? 0),
        cell: chips,
      },
    ],
    [...f.moe_layers.keys()],
    { limit: 8 },
  );
  offerData(container, () => ({
    columns: [
      ...["layer", "unique", "top8", "hit_rate", "expert"].map((name) => t(`route.column.${name}`)),
      t("column.share"),
    ],
    rows: [...f.moe_layers.keys()].flatMap((i) =>
      f.hot_experts[i].map((
        /** @type {Record<string, number>} */ hot,
      ) => [
        f.moe_layers[i],
        f.unique_experts[i],
        f.top8_shares[i],
        f.hit_rates[i],
        hot.expert,
        hot.share,
      ])
    ),
  }));
}
