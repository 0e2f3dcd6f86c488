import { Question } from "../../js/estimate/question.js";
import { descriptionOf, showBasisAndRemarks } from "../../js/views/rl/answer.js";
import { publishedTable, table, traced } from "../../js/views/rl/tables.js";
import { showLayoutErrors, unfitHeadline } from "../../js/views/rl/layout_errors.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, quantity, ratio, whole } from "../../js/base/format.js";
import { phrase, t } from "../../js/base/text.js";
import { stressed, tile } from "../../js/widgets/tile.js";

export {
  autoLayout,
  automatic,
  complete,
  explicitSettings,
  presets,
  variables,
} from "../../js/estimate/rl/question.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/state/pages.js").Show} Show
 */

const SLOWDOWNS = ["rollout_slowdown", "trainer_slowdown", "iteration_slowdown"];
const BATCHES = Array.from({ length: 11 }, (_, power) => 2 ** power);

/** Added time, as a share of the usual or, once that is hard to read, a multiple. @param {number} added */
function slower(added) {
  if (added >= 1) return ratio(1 + added);
  return added < 0.0005 ? percent(Math.max(0, added)) : `+${percent(added)}`;
}

/** @param {Question} question @param {PageData} pageData @param {string} level @param {string} name */
function figure(question, pageData, level, name, headline = false) {
  const isCause = pageData.data.causes.includes(name);
  const label = t(`rl_determinism.${isCause ? "cause" : "row"}.${name}`);
  const what = {
    name: isCause ? `${name}_s` : name,
    label,
    node: pageData.outputs.levels[level][name],
  };
  return traced(question, what, SLOWDOWNS.includes(name) ? slower : undefined, headline);
}

/** @type {Show} */
function showAnswer(page, question, pageData) {
  const level = String(question.state.determinism);
  const found = question.numbers(pageData.outputs.levels[level]);
  /** @type {string[]} */
  const [largest] = [...pageData.data.causes].sort((a, b) => found[b] - found[a]);
  const { headline } = pageData.outputs.rl;
  fill(
    slot(page, "answer"),
    phrase(`rl_determinism.answer.${level}`, {
      ...descriptionOf(question),
      usual: quantity(question.number(headline.iteration_s), "s"),
      time: stressed(question, quantity(found.deterministic_s, "s")),
    }),
    found[largest] > 0 &&
      phrase("rl_determinism.largest", {
        cause: el("strong", {}, t(`rl_determinism.in_text.${largest}`)),
      }),
  );
  /** @type {(name: string, usual: string) => HTMLElement} */
  const against = (name, usual) => {
    const what = { name: usual, label: t(`figure.${usual}`), node: headline[usual] };
    const detail = phrase("rl_determinism.usually", { time: traced(question, what) });
    const value = figure(question, pageData, level, name, true);
    return tile(t(`rl_determinism.row.${name}`), value, el("span", {}, detail));
  };
  fill(
    slot(page, "tiles"),
    tile(
      `${t("figure.iteration_s")} · ${t(`choice.basis.${question.basis}`)}`,
      figure(question, pageData, level, "deterministic_s", true),
      t(`choice.determinism.${level}`),
    ),
    against("iteration_slowdown", "iteration_s"),
    against("rollout_slowdown", "rollout_s"),
    against("trainer_slowdown", "trainer_s"),
  );
}

/** @type {Show} */
function showLevels(page, question, pageData) {
  const levels = Object.keys(pageData.outputs.levels);
  const header = ["", ...levels.map((level) => t(`choice.determinism.${level}`))];
  /** @param {string} key */
  const terms = (key) => ["promises", "forbids"].map((what) => t(`rl_determinism.${what}.${key}`));
  const words = levels.map((level) => [t(`choice.determinism.${level}`), ...terms(level)]);
  fill(slot(page, "levels"), table(words, ["", ...terms("title")], "worded"));
  /** @type {(group: string, name: string) => import("../../js/base/dom.js").Child[]} */
  const row = (group, name) => [
    t(`rl_determinism.${group}.${name}`),
    ...levels.map((level) =>
      question.number(pageData.outputs.levels[level][name])
        ? figure(question, pageData, level, name)
        : el("span", { class: "none" }, "–")
    ),
  ];
  const rows = [
    ...pageData.data.causes.map((/** @type {string} */ cause) => row("cause", cause)),
    ...[...SLOWDOWNS, "deterministic_s"].map((name) => row("row", name)),
  ];
  fill(slot(page, "costs"), table(rows, header, "summed"));
}

/** @type {Show} */
function showStep(container, question, pageData) {
  draw(container, "determinism_step", () => {
    const { prompt_tokens, response_tokens, determinism } = question.variables;
    const context = prompt_tokens + response_tokens;
    // The first level leaves the rollout as it is.
    const load = { phase: 0, context, determinism: Math.max(1, determinism) };
    const at = question.sweep(BATCHES.map((batch) => ({ batch, ...load })));
    const x = [...BATCHES.keys()];
    const traces = Object.entries(pageData.outputs.step_shares).map(([uid, node]) => {
      const y = [...at(node)];
      const hovertext = y.map((added, i) =>
        hover(
          t(`rl_determinism.cause.${uid}`),
          `${t("rl_determinism.batch")} ${whole(BATCHES[i])}`,
          `+${percent(added)}`,
        )
      );
      return { uid, legend: true, x, y, hovertext };
    }).filter(({ y }) => y.some(Boolean));
    const ticktext = BATCHES.map((batch, i) => (i % 2 ? "" : whole(batch)));
    return { traces, layout: { xaxis: { tickvals: x, ticktext } } };
  });
}

/** The published settings are their own, so only the basis changes them. @type {Show} */
function showPublished(container, question, pageData) {
  if (container.dataset.basis === question.basis) return;
  container.dataset.basis = question.basis;
  const formulas = { ...question.formulas, variables: undefined };
  const label = `${t(`choice.basis.${question.basis}`)} · ${t("label.estimated")}`;
  /** @param {import("../../js/views/rl/tables.js").Published} row */
  const estimate = ({ figure, settings }) => {
    if (!figure) return el("span", { class: "none" }, "–");
    const theirs = new Question({ ...DEFAULTS, ...settings, basis: question.basis }, formulas);
    return traced(
      theirs,
      { name: "slowdown", label, node: pageData.outputs.compared[figure] },
      slower,
    );
  };
  fill(
    container,
    publishedTable("rl_determinism", pageData.data.reported, {
      [t("rl_determinism.slowdown")]: ({ slowdown = 0 }) => slower(slowdown),
      [label]: estimate,
    }),
  );
}

/** @type {Show} */
export function show(page, question, pageData) {
  if (!showLayoutErrors(page, question, pageData)) return;
  showAnswer(page, question, pageData);
  if (!question.number(pageData.outputs.rl.fits)) {
    fill(slot(page, "answer"), unfitHeadline(question));
  }
  const remarks = question.findings(false, pageData.outputs.findings);
  showBasisAndRemarks(page, question, pageData, { fitted: t("rl_determinism.fitted"), remarks });
  showLevels(page, question, pageData);
  showStep(slot(page, "step"), question, pageData);
  showPublished(slot(page, "reported"), question, pageData);
}
