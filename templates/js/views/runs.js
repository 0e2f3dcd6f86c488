// The `measured` source: the published runs nearest to a question, as a list and as points.
import { fittedButton } from "../widgets/calibration.js";
import { distance, FORMATS, nearestWithRuns, runCount, runsOf } from "./nearest_runs.js";
import { byId, data } from "../base/site.js";
import { store } from "../state/store.js";
import { hover } from "../widgets/charts.js";
import { showDialog } from "../widgets/dialog.js";
import { el, fill } from "../base/dom.js";
import { percent, quantity, tokens, whole } from "../base/format.js";
import { sortableTable } from "../widgets/table.js";
import { choiceLabel, t } from "../base/text.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("./nearest_runs.js").Compared} Run
 * @typedef {import("../base/dom.js").Child} Child
 */

/** The settings that give a benchmark's request lengths. */
export const LENGTHS = ["isl", "osl", "min_length_ratio"];
const LISTED = 5;
/** A run is at the chosen load if it is within this many doublings of it. */
const NEAR = 0.6;
/** How far one difference in the setup puts a run, in doublings of the load. */
const DIFFERENCE = 3;

/** @type {WeakMap<HTMLElement, Question[]>} the questions that each card is being filled for */
const latest = new WeakMap();

/** @param {import("../estimate/link.js").State} settings */
function goTo(settings) {
  // Going to the GPU that is compared against swaps the two.
  const { hw, vs } = store.state;
  const swaps = store.page.controls.includes("vs") && settings.hw === vs;
  const why = store.update({
    vs: swaps ? hw : vs,
    topology: "",
    layout: "",
    phase: "decode",
    ...settings,
  });
  if (why) showDialog(t("runs.use"), el("p", {}, why));
}

/** @param {Run} run */
function setupLabel({ settings }) {
  return `${settings.layout} · ${choiceLabel("engine", String(settings.engine))}`;
}

/** Weights, experts and cache, as far as the run states them. @param {Run} run */
function precisionLabel({ settings }) {
  return FORMATS.filter((name) => settings[name] !== "auto")
    .map((name) => t(`runs.format.${name}`, { format: choiceLabel(name, String(settings[name])) }))
    .join(" · ");
}

/** @param {Run} run */
function lengthsLabel({ settings }) {
  return `${tokens(Number(settings.isl))} / ${tokens(Number(settings.osl))}`;
}

/** @param {Run} run */
function spreadLabel({ settings }) {
  const low = Number(settings.min_length_ratio);
  if (low > 0.99 && low < 1) return t("runs.mean_lengths");
  return low < 1 && t("runs.spread", { low: percent(low) });
}

/** @param {Run} run */
function speculationLabel({ spec_tokens }) {
  return spec_tokens ? t("runs.speculative", { count: spec_tokens }) : "";
}

/** @param {Run} run */
function evidenceLabel({ from_team }) {
  return t(from_team ? "runs.measured" : "runs.reported");
}

/** @param {boolean} namesGpu @param {boolean} labelsEach @returns {import("../widgets/table.js").Column<Run>[]} */
function columns(namesGpu, labelsEach) {
  /** @type {(...parts: (string | false)[]) => Child} */
  const below = (...parts) => el("small", {}, parts.filter(Boolean).join(" · "));
  /** @param {"tpot_s" | "ttft_s"} name @returns {import("../widgets/table.js").Column<Run>} */
  const time = (name) => ({
    title: t(`runs.column.${name}`),
    value: (run) => run[name] ?? 0,
    cell: ({ [name]: value }) =>
      value ? el("strong", { "data-run": name, "data-value": value }, quantity(value, "s")) : "–",
  });
  return [
    time("tpot_s"),
    time("ttft_s"),
    { title: t("runs.column.clients"), value: (run) => Number(run.settings.concurrency) },
    {
      title: t("runs.column.lengths"),
      value: (run) => Number(run.settings.context),
      cell: (run) => [
        lengthsLabel(run),
        below(
          spreadLabel(run),
          t("runs.context", { context: whole(Number(run.settings.context)) }),
        ),
      ],
    },
    {
      title: t("runs.column.setup"),
      text: true,
      value: setupLabel,
      cell: (run) => [
        namesGpu && `${run.settings.hw} · `,
        `${setupLabel(run)} ${run.engine_version.slice(0, 16)}`,
        !run.differences && el("span", { class: "badge" }, t("runs.your_setup")),
        below(precisionLabel(run), speculationLabel(run)),
      ],
    },
    {
      title: t("runs.column.source"),
      text: true,
      value: (run) => run.source,
      cell: (run) => [
        labelsEach &&
        el("span", { class: `badge ${run.from_team ? "team" : "reported"}` }, evidenceLabel(run)),
        labelsEach && " ",
        run.url
          ? el("a", { href: run.url, rel: "noreferrer" }, run.source)
          : el("small", { class: "file", title: run.source }, run.source),
        below(run.measured_on),
      ],
    },
    {
      title: t("runs.column.use"),
      value: (run) => run.differences,
      cell: (run) =>
        el("button", { type: "button", onclick: () => goTo(run.settings) }, t("runs.use")),
    },
  ];
}

/** Says that there are no runs, and offers the nearest settings that have some. @param {Question} question @param {boolean} offers */
function noRunsNotice(question, offers) {
  const buttons = (offers ? nearestWithRuns(question) : []).map(({ model, hw }) =>
    el(
      "button",
      { type: "button", "data-offer": `${model}/${hw}`, onclick: () => goTo({ model, hw }) },
      t("runs.offer", {
        model: choiceLabel("model", model),
        gpu: choiceLabel("hw", hw),
        count: runCount(model, hw),
      }),
    )
  );
  const names = { model: question.model.name, gpu: question.gpu.name };
  return [
    el("p", {}, t("runs.none", names), buttons.length > 0 && t("runs.nearest")),
    buttons.length > 0 && el("div", { class: "actions" }, buttons),
  ];
}

/**
 * List the nearest runs, if the source is `measured`.
 * @param {HTMLElement} card
 * @param {Question[]} questions one model, on one GPU or several
 * @param {string[]} load the settings by which a run is near
 * @param {string} note how the runs relate to this page's figures
 */
export async function showRuns(card, questions, load, note) {
  latest.set(card, questions);
  card.hidden = !questions[0].measured;
  card.removeAttribute("aria-busy");
  if (card.hidden) return fill(card);
  card.setAttribute("aria-busy", "true");
  const found = await Promise.all(questions.map(runsOf)).catch(() => null);
  if (latest.get(card) !== questions) return;
  card.removeAttribute("aria-busy");
  const anyTeamRun = !!found?.flat().some((run) => run.from_team);
  const title = el("h2", {}, t(anyTeamRun ? "runs.title_with_team" : "runs.title"));
  if (!found) return fill(card, title, el("p", {}, t("runs.failed")));

  const nearest = found.flatMap((runs, i) => {
    /** @param {Run} run */
    const distanceOf = (run) => DIFFERENCE * run.differences + distance(run, questions[i], load);
    const sorted = runs.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    return [true, false].flatMap((fromTeam) =>
      sorted.filter((run) => !!run.from_team === fromTeam).slice(
        0,
        Math.ceil(LISTED / found.length),
      )
    );
  });
  const { model } = questions[0];
  const owner = model.id in data.runs ? byId(data.models, data.runs[model.id].owner) : model;
  const table = el("div", { "data-slot": "nearest" });
  if (nearest.length) {
    if (!anyTeamRun) title.append(el("span", { class: "badge reported" }, t("runs.reported")));
    sortableTable(table, columns(questions.length > 1, anyTeamRun), nearest);
  }
  const notes = [
    t("runs.count", { listed: nearest.length, count: found.flat().length }),
    owner !== model && nearest.some((run) => !run.from_team) &&
    t("runs.sibling", { model: owner.name }),
    note,
  ];
  fill(
    card,
    title,
    questions.flatMap((each, i) => found[i].length ? [] : noRunsNotice(each, i === 0)),
    nearest.length > 0 && [el("p", { class: "note" }, notes.filter(Boolean).join(" ")), table],
    anyTeamRun && el("div", { class: "actions" }, fittedButton(data.teamCalibration)),
  );
}

/**
 * The runs as points of a chart, if the source is `measured`. Selecting one goes to its setting.
 * @param {Question} question
 * @param {string} axis the setting along the x axis
 * @param {"tpot_s" | "ttft_s"} figure
 * @param {string[]} fixed the settings of the load that the curves hold fixed
 */
export async function runTraces(question, axis, figure, fixed) {
  const runs = question.measured ? await runsOf(question).catch(() => []) : [];
  /** @param {Run} run */
  const kind = (run) => {
    const far = distance(run, question, fixed) > NEAR;
    if (run.from_team) return run.differences || far ? "team_other" : "team";
    if (run.differences) return "other";
    return far ? "elsewhere" : "same";
  };
  return ["other", "elsewhere", "same", "team_other", "team"].map((name) => {
    const members = runs.filter((run) => run[figure] && kind(run) === name);
    return {
      uid: `runs_${name}`,
      legend: true,
      x: members.map((run) => Number(run.settings[axis])),
      y: members.map((run) => Number(run[figure])),
      customdata: members.map((run) => run.settings),
      hovertext: members.map((run) =>
        hover(
          `${t(`runs.column.${figure}`)} ${quantity(run[figure] ?? 0, "s")} · ${
            evidenceLabel(run)
          }`,
          t("runs.load", { clients: run.settings.concurrency, lengths: lengthsLabel(run) }),
          setupLabel(run),
          precisionLabel(run),
          speculationLabel(run),
          run.source,
        )
      ),
    };
  }).filter(({ x }) => x.length);
}

/**
 * Go to a selected point: a run's whole setting, or a place along the axis.
 * @param {string} axis
 * @returns {(point: Record<string, unknown>) => void}
 */
export function pickAlong(axis) {
  return ({ x, customdata }) => {
    if (customdata) goTo(/** @type {import("../estimate/link.js").State} */ (customdata));
    else store.update({ [axis]: Number(x) });
  };
}
