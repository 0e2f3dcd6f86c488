// One GPU's step by category, and every GPU's step side by side.
import { parseLayout } from "../../js/specs/layouts.js";
import { store } from "../../js/state/store.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton, showFormula } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { percent, quantity, ratio, whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Nodes} Nodes
 *
 * @typedef {object} Timeline What rooflab/publish/pages/profile_step.py traces.
 * @property {number} step_s
 * @property {number} balanced_s
 * @property {number} transfer_s
 * @property {number} ranks
 * @property {number} rank
 * @property {number} sequences
 * @property {number} expert_load
 * @property {number} fits
 * @property {number} launches
 * @property {number} verdict
 * @property {Nodes} activities
 * @property {Nodes} categories
 * @property {Nodes} waits
 * @property {Nodes} matters
 * @property {Nodes} over_basis
 * @property {Nodes & import("../../js/base/site.js").Range} marks
 * @property {Record<string, Nodes>} cells by category, then activity
 * @property {Record<string, Nodes>} tracing by method
 */

/** With more GPUs than this, neighbours with the same load share a row. */
const MAX_ROWS = 8;
/** @type {Record<string, string>} The kernel class whose colour a category takes, if not its own. */
const CLASS_OF = {
  moe: "experts",
  projections: "projection",
  mhc: "residual",
  dense_mlp: "mlp",
  other: "embedding",
  moe_wait: "communication",
  between_steps: "overhead",
};

/** @param {Question} question @param {string} name @param {number} node @param {string} label */
export function timeOf(question, name, node, label) {
  return figureButton({ question, name, node, label, unit: "s" }, { headline: true });
}

/** @param {import("../../js/base/dom.js").Child[]} head @param {HTMLElement[]} rows */
function table(head, rows) {
  const titles = head.map((title) =>
    title ? el("th", { scope: "col" }, title) : el("td", { class: "drawn" })
  );
  return el(
    "table",
    { class: "step-split" },
    el("thead", {}, el("tr", {}, titles)),
    el("tbody", {}, rows),
  );
}

/** @param {HTMLElement} container @param {Question} question @param {Timeline} pageOutputs */
export function showCategories(container, question, pageOutputs) {
  const [step, times] = [
    question.number(pageOutputs.step_s),
    question.numbers(pageOutputs.categories),
  ];
  const names = Object.keys(times).sort((a, b) => times[b] - times[a]);
  const activities = Object.keys(pageOutputs.activities);
  /** @param {string} name */
  const labelOf = (name) => t(`term.in_${name}`);
  const rows = names.filter((name) => times[name] > 0).map((name) => {
    const colour = `var(--class-${CLASS_OF[name] ?? name}, var(--tone-4))`;
    const bar = el("i", {
      class: name === "moe_wait" && "waiting",
      style: `width: ${100 * times[name] / times[names[0]]}%; --colour: ${colour}`,
    });
    const cells = activities.map((activity) => {
      const node = pageOutputs.cells[name][activity];
      const label = `${labelOf(name)} · ${t(`profile_step.activity.${activity}`)}`;
      return node !== undefined && question.number(node) > 0
        ? figureButton({ question, name: activity, node, label, unit: "s" })
        : el("span", { class: "none" }, "–");
    });
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, labelOf(name)),
      el("td", { class: "drawn" }, el("div", { class: "strip bare", "aria-hidden": "true" }, bar)),
      el("td", {}, timeOf(question, `in_${name}`, pageOutputs.categories[name], labelOf(name))),
      el("td", { class: "share" }, percent(times[name] / step)),
      cells.map((cell) => el("td", {}, cell)),
    );
  });
  const absent = names.filter((name) => !(times[name] > 0)).map(labelOf);
  const head = [
    t("profile_step.gpu", { rank: whole(question.number(pageOutputs.rank)) }),
    "",
    t("profile_step.column.time"),
    t("profile_step.column.share"),
    ...activities.map((name) => t(`profile_step.activity.${name}`)),
  ];
  fill(
    container,
    el("div", { class: "scroll" }, table(head, rows)),
    absent.length > 0 &&
      el("p", { class: "note" }, t("profile_step.absent", { names: absent.join(" · ") })),
  );
  offerData(container, () => ({
    columns: head.filter(Boolean),
    rows: names.filter((name) => times[name] > 0).map((name) => {
      const cells = question.numbers(pageOutputs.cells[name]);
      return [
        labelOf(name),
        times[name],
        times[name] / step,
        ...activities.map((each) => cells[each] ?? 0),
      ];
    }),
  }));
}

/**
 * Groups neighbouring GPUs into the table's rows.
 * @param {Question} question
 * @param {Timeline} pageOutputs
 */
function groupsOf(question, pageOutputs) {
  const count = question.number(pageOutputs.ranks);
  const at = question.sweep(Array.from({ length: count }, (_, gpu_rank) => ({ gpu_rank })));
  const [sequences, loads] = [at(pageOutputs.sequences), at(pageOutputs.expert_load)];
  const hasLoad = question.number(pageOutputs.matters.ep_imbalance) > 0;
  const firsts = [...sequences.keys()].filter((rank) =>
    count <= MAX_ROWS || !rank || sequences[rank] !== sequences[rank - 1] ||
    (hasLoad && loads[rank] !== loads[rank - 1])
  );
  return firsts.map((first, i) => ({
    first,
    last: (firsts[i + 1] ?? count) - 1,
    sequences: sequences[first],
    load: hasLoad ? loads[first] : null,
  }));
}

/** @param {{first: number, last: number}} group */
function groupLabel({ first, last }) {
  return t("profile_step.gpu", { rank: first === last ? first : `${first}–${last}` });
}

/** A button for a data-parallel layout, on which the imbalance settings have an effect. @param {Question} question @param {Timeline} pageOutputs */
function tryDataParallelButton(question, pageOutputs) {
  if (question.number(pageOutputs.matters.dp_imbalance)) return null;
  const presets = question.presets().filter(({ layout, fits }) =>
    fits && Number(parseLayout(layout)?.dp) > 1
  );
  const layout = presets[0]?.layout;
  return presets.length > 0 &&
    el(
      "button",
      { type: "button", class: "more", onclick: () => store.update({ layout }) },
      t("profile_step.try_layout", { layout }),
    );
}

/**
 * The parts of a step that take time on some rank, with their seconds on each.
 * @param {Timeline} pageOutputs
 * @param {ReturnType<Question["sweep"]>} at
 */
function partsOfRanks({ activities: { compute, idle }, transfer_s, waits }, at) {
  return Object.entries({ compute, transfer: transfer_s, ...waits, idle })
    .map(([name, node]) => ({
      name,
      node,
      label: t(`profile_step.part.${name}`),
      seconds: at(node),
    }))
    .filter(({ seconds }) => seconds.some((value) => value > 0));
}

/** @param {{name: string, label: string}[]} parts */
function legendOf(parts) {
  const entries = parts.map(({ name, label }) =>
    el("li", {}, el("i", { class: "swatch area", "data-part": name }), label)
  );
  return el("ul", { class: "legend" }, entries);
}

/** @param {HTMLElement} container @param {Question} question @param {Timeline} pageOutputs */
export function showRanks(container, question, pageOutputs) {
  const [step, shown] = [question.number(pageOutputs.step_s), question.number(pageOutputs.rank)];
  const groups = groupsOf(question, pageOutputs);
  const at = question.sweep(groups.map(({ first }) => ({ gpu_rank: first })));
  const parts = partsOfRanks(pageOutputs, at);
  const waiting = {
    name: "in_moe_wait",
    node: pageOutputs.categories.moe_wait,
    label: t("term.in_moe_wait"),
  };
  const waits = at(waiting.node);

  const rows = groups.map(({ first, last, sequences, load }, i) => {
    /** @param {{name: string, node: number, label: string}} part */
    const opener = (part) => () =>
      showFormula({ ...part, question: question.but({ gpu_rank: first }), unit: "s" });
    const name = groupLabel({ first, last });
    const chooser = el("button", {
      type: "button",
      class: "rank",
      "data-key": `rank-${first}`,
      "aria-pressed": String(first <= shown && shown <= last),
      onclick: () => store.update({ gpu_rank: first }),
    }, name);
    const bars = parts.filter(({ seconds }) => seconds[i] > 0).map((part) =>
      el("button", {
        type: "button",
        "data-part": part.name,
        "data-value": part.seconds[i],
        style: `width: ${100 * part.seconds[i] / step}%`,
        title: `${name} · ${part.label} · ${quantity(part.seconds[i], "s")}`,
        onclick: opener(part),
      })
    );
    const wait = el("button", {
      type: "button",
      class: "figure",
      title: t("formula.open"),
      onclick: opener(waiting),
    }, quantity(waits[i], "s"));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, chooser),
      el("td", { class: "drawn" }, el("div", { class: "strip" }, bars)),
      [wait, whole(sequences), load === null ? "–" : ratio(load)].map((cell) => el("td", {}, cell)),
    );
  });
  const head = ["waiting", "sequences", "expert_load"].map((name) =>
    t(`profile_step.column.${name}`)
  );
  fill(
    container,
    el("div", { class: "scroll" }, table([t("input.hw"), "", ...head], rows)),
    legendOf(parts),
    tryDataParallelButton(question, pageOutputs),
  );
  offerData(container, () => ({
    columns: [t("input.hw"), ...parts.map(({ label }) => label), ...head],
    rows: groups.map((group, i) => [
      groupLabel(group),
      ...parts.map(({ seconds }) => seconds[i]),
      ...[waits[i], group.sequences, group.load],
    ]),
  }));
}
