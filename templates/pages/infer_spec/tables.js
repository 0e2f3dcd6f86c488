// Speculation's figures, and its tables: by basis, by drafter, and as published.
import { BASES } from "../../js/estimate/grids.js";
import { bestDepth, breakEven, overDepth } from "./search.js";
import { inputs } from "../../js/base/site.js";
import { store } from "../../js/state/store.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { ratio, whole } from "../../js/base/format.js";
import { factTable, sortableTable } from "../../js/widgets/table.js";
import { choiceLabel, firstOf, t } from "../../js/base/text.js";
import { atDepth } from "./charts.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("./charts.js").Study} Study
 * @typedef {import("./charts.js").Reported} Reported
 */

/** @type {Record<string, string>} by the end of a figure's name */
const UNITS = { s: "s", bytes: "B", flops: "FLOP" };

/** @param {string} name */
export function labelOf(name) {
  return firstOf(`infer_spec.figure.${name}`) ?? t(`figure.${name}`);
}

/** @param {Question} question @param {string} name @param {number} node */
export function figureCell(question, name, node, headline = false) {
  const unit = UNITS[name.slice(name.lastIndexOf("_") + 1)] ?? "";
  const text = name === "gain" ? ratio(question.number(node)) : undefined;
  return figureButton({ question, name, node, unit, label: labelOf(name) }, { text, headline });
}

/**
 * A count that a search found. It opens the formula of the gain there.
 * @param {Question} there
 * @param {number} gain its node
 * @param {number} count
 */
export function countCell(there, gain, count) {
  const figure = { question: there, name: "gain", node: gain, label: labelOf("gain") };
  return figureButton(figure, { text: whole(count) });
}

/** @param {HTMLElement} container @param {Study} study */
export function showBases(container, study) {
  const { question, pageOutputs, depths, batches } = study;
  const names = [
    "draft_s",
    "verify_s",
    "commit_s",
    "token_s",
    "plain_step_s",
    "gain",
    "break_even_length",
  ];
  const best = BASES.map((basis) => {
    const depth = bestDepth(depths, pageOutputs, basis);
    return countCell(question.but(atDepth(study, depth)), pageOutputs.times[basis].gain, depth);
  });
  const stops = BASES.map((basis) => {
    const { gain } = pageOutputs.times[basis];
    const batch = breakEven(question, batches, gain).stops;
    if (batch) return countCell(question.but({ batch }), gain, batch);
    return batches.most ? t("infer_spec.never") : "–";
  });
  const rows = [
    ...names.map((name) => [
      labelOf(name),
      ...BASES.map((basis) => figureCell(question, name, pageOutputs.times[basis][name])),
    ]),
    [labelOf("best_depth"), ...best],
    [labelOf("break_even_batch"), ...stops],
  ];
  const header = ["", ...BASES.map((basis) => t(`choice.basis.${basis}`))];
  fill(container, el("div", { class: "scroll" }, factTable(rows, header)));
}

/** @param {HTMLElement} container @param {Study} study */
export function showWork(container, { question, pageOutputs, batches }) {
  const work = Object.entries(pageOutputs.work[question.basis])
    .filter(([, { plain }]) => question.number(plain))
    .map(([name, { plain, verify }]) => [
      labelOf(name),
      figureCell(question, name, plain),
      figureCell(question, name, verify),
    ]);
  const memory = Object.entries(pageOutputs.memory)
    .filter(([, node]) => question.number(node))
    .map(([name, node]) => [labelOf(name), "–", figureCell(question, name, node, true)]);
  const most = [t("figure.max_batch"), whole(batches.mostPlain), whole(batches.most)];
  const header = ["", t("infer_spec.plain"), t("infer_spec.speculating")];
  fill(container, el("div", { class: "scroll" }, factTable([...work, ...memory, most], header)));
}

/** @param {HTMLElement} container @param {Study} study */
export function showDrafters(container, study) {
  const { question, pageOutputs, rate } = study;
  const { draft_s, gain } = pageOutputs.times[question.basis];
  const choices = inputs.get("drafter")?.choices ?? [];
  const rows = choices.slice(1).map((drafter) => {
    const chosen = drafter === choices[question.variables.drafter];
    const other = chosen ? question : question.but({ drafter, draft_layers: 0, draft_hidden: 0 });
    const depth = bestDepth(
      chosen ? study.depths : overDepth(other, rate),
      pageOutputs,
      question.basis,
    );
    const best = other.but(atDepth(study, depth));
    const name = choiceLabel("drafter", drafter);
    return [
      chosen ? el("strong", {}, name) : name,
      figureCell(other, "gain", gain),
      countCell(best, gain, depth),
      figureCell(best, "gain", gain),
      figureCell(other, "draft_s", draft_s),
      figureCell(other, "drafter_weights_bytes", pageOutputs.memory.drafter_weights_bytes),
      figureCell(other, "drafter_kv_bytes", pageOutputs.memory.drafter_kv_bytes),
    ];
  });
  const gains = [labelOf("gain"), labelOf("best_depth"), t("infer_spec.gain_there")];
  const costs = ["draft_s", "drafter_weights_bytes", "drafter_kv_bytes"].map(labelOf);
  const header = ["", ...gains, ...costs];
  fill(container, el("div", { class: "scroll" }, factTable(rows, header)));
}

/** @param {HTMLElement} container @param {Study} study */
export function showPublished(container, { reported }) {
  /** @param {Reported} run */
  const use = ({ drafter, drafts, accept_length }) =>
    drafts > 0 && el("button", {
      type: "button",
      onclick: () => store.update({ drafter, spec_tokens: drafts, accept_length }),
    }, t("infer_spec.use"));
  sortableTable(container, [
    { title: t("input.model"), text: true, value: (run) => run.model },
    { title: t("input.drafter"), text: true, value: (run) => choiceLabel("drafter", run.drafter) },
    {
      title: t("figure.accept_length"),
      value: (run) => run.accept_length,
      cell: ({ accept_length: n }) => Number.isInteger(n) ? n.toFixed(1) : String(n),
    },
    {
      title: t("input.spec_tokens"),
      value: (run) => run.drafts,
      cell: (run) => String(run.drafts || "–"),
    },
    { title: t("infer_spec.text"), text: true, value: (run) => t(`infer_spec.task.${run.task}`) },
    {
      title: t("runs.column.source"),
      text: true,
      value: (run) => run.source,
      cell: (run) => [
        el("a", { href: run.url, rel: "noreferrer" }, run.source),
        " ",
        el("span", { class: "badge reported" }, t("runs.reported")),
      ],
    },
    { title: t("runs.column.use"), value: (run) => run.drafts, cell: use },
  ], reported);
}
