import { loadSpecs } from "../../js/specs/loading.js";
import { Question } from "../../js/estimate/question.js";
import { commandOf } from "../../js/estimate/report.js";
import { outputs } from "../../js/base/site.js";
import { DEFAULTS } from "../../js/estimate/link.js";
import { opened as lasting } from "../../js/state/opened.js";
import { store } from "../../js/state/store.js";
import { watchFiles } from "./opening.js";
import { rules } from "./reader/rules.js";
import { fromTrace, restoreFromTrace, setFromTrace, settingNotes } from "./settings.js";
import { syntheticRanks } from "./synthetic.js";
import { inferSettings, measured, notes } from "./inferred_settings.js";
import { showTrace } from "./view.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { quoted } from "../../js/widgets/command.js";
import { showHeadline } from "../../js/views/fit.js";
import { basisNote } from "../../js/views/trust.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("./reader/ranks.js").Rank} Rank
 * @typedef {import("./reader/steps.js").Group} Group
 * @typedef {{ranks: Rank[], rank: Rank, group: Group, folder: string, unused: string[]}} Opened
 */

/**
 * The user's files. No link can hold them, so they are not part of the state.
 * @type {Opened | null}
 */
let opened = null;
/** @type {ReturnType<typeof watchFiles> | undefined} */
let read;
/** @type {import("../../js/estimate/question.js").Formulas | undefined} */
let formulas;

/** What was read goes to another language, and not the files, which may be huge. @param {Opened} files */
function open(files) {
  opened = files;
  lasting.set("trace", () => ({
    ...files,
    rank: files.ranks.indexOf(files.rank),
    group: files.rank.groups.indexOf(files.group),
    settings: fromTrace(),
  }));
}

/** @param {any} carried */
function restore({ ranks, rank, group, folder, unused, settings }) {
  open({ ranks, rank: ranks[rank], group: ranks[rank].groups[group], folder, unused });
  restoreFromTrace(settings);
}

/** @param {import("../../js/state/opened.js").Dropped} dropped */
export function openFiles({ files, folder }) {
  read?.(files, folder);
}

/** @param {Question} question @param {PageData} pageData */
function synthetic(question, pageData) {
  const { kernel_gaps, host_launch_wait, stage_wait, scheduling } = question.numbers(outputs.waits);
  const { phase, batch } = question.state;
  const rows = Object.entries(pageData.outputs.kernels).map((
    [row, x],
  ) => [row, question.numbers(x)]);
  const ranks = syntheticRanks(Object.fromEntries(rows), {
    idle_s: kernel_gaps + host_launch_wait + stage_wait,
    between_s: scheduling,
    gpus: question.number(outputs.headline.gpus),
    name: `step[${phase === "decode" ? "DECODE" : "EXTEND"} bs=${batch}]`,
    graphed: phase === "decode",
  });
  return { ranks, rank: ranks[0], group: ranks[0].groups[0] };
}

/** @param {Question} asked @param {PageData} pageData */
function analysis(asked, pageData) {
  const { ranks, rank, group } = opened ?? synthetic(asked, pageData);
  const question = new Question(
    asked.state,
    { ...asked.formulas, variables: () => measured(group) },
    asked.layout,
  );
  const rows = Object.entries(pageData.outputs.rows).map(([name, nodes]) => {
    const { measured_s, estimated_s, lost_s, cause } = question.numbers(nodes);
    return { name, measured_s, estimated_s, lost_s, cause: String(pageData.data.causes[cause]) };
  }).filter((row) => row.measured_s || row.estimated_s).sort((a, b) => b.lost_s - a.lost_s);
  const { measured_s, estimated_s, lost_s } = question.numbers(pageData.outputs.total);
  const comparison = rank.training ? null : { measured_s, estimated_s, lost_s, rows };
  return { ranks, rank, group, comparison, question, evidence: opened ? "measured" : "synthetic" };
}

/** Set the controls from the chosen file and steps. @param {PageData} pageData @param {boolean} [all] */
function fillControls(pageData, all = false) {
  if (opened) setFromTrace(settingsFrom(opened, pageData), all);
}

/** @param {Opened} chosen @param {PageData} pageData */
function settingsFrom({ ranks, rank, group, folder }, pageData) {
  const path = `${folder}/${rank.file}`;
  return rank.training ? {} : inferSettings(rank, group, ranks, path, pageData.data.aliases);
}

/**
 * Load the models and GPUs that some files name, so that the store can say at once whether it
 * takes their settings. It reports any that failed to load.
 * @param {Opened} files
 * @param {PageData} pageData
 */
function loadNamedSpecs(files, pageData) {
  const named = files.ranks.map((rank) => settingsFrom({ ...files, rank }, pageData));
  const [models, gpus] = ["model", "hw"].map((key) => named.flatMap((each) => each[key] ?? []));
  return loadSpecs({ models, gpus }).catch(() => {});
}

/** @param {HTMLElement} page @param {PageData} pageData */
function redraw(page, pageData) {
  show(page, store.question.on(formulas), pageData);
}

/** @param {HTMLElement} page @param {PageData} pageData */
function pickers(page, pageData) {
  if (!opened) return [];
  const state = opened;
  /** @type {(name: string, labels: string[], chosen: number, choose: (i: number) => void) => Node | false} */
  const picker = (name, labels, chosen, choose) => {
    /** @param {Event & {target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      choose(target.selectedIndex);
      fillControls(pageData);
      redraw(page, pageData);
    };
    const options = labels.map((label, i) => el("option", { selected: i === chosen }, label));
    const select = el("select", { "data-key": `trace-${name}`, onchange }, options);
    return labels.length > 1 && el("label", {}, t(`trace.column.${name}`), select);
  };
  const { ranks, rank, group } = state;
  const groups = rank.groups.map(({ name, count }) => `${name} (${count})`);
  const onclick = () => {
    opened = null;
    lasting.delete("trace");
    redraw(page, pageData);
  };
  return [
    picker("rank", ranks.map((x) => `${x.rank} · ${x.file}`), ranks.indexOf(rank), (i) => {
      state.rank = ranks[i];
      state.group = ranks[i].groups.find(({ name }) => name === group.name) ?? ranks[i].groups[0];
    }),
    picker("group", groups, rank.groups.indexOf(group), (i) => state.group = rank.groups[i]),
    el("button", { type: "button", onclick }, t("profile_trace.close")),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, asked, pageData) {
  formulas = asked.formulas;
  if (!read) {
    if (lasting.has("trace")) restore(lasting.get("trace"));
    Object.assign(rules, pageData.data.rules);
    read = watchFiles(page, pageData.data.worker, async (ranks, folder, unused) => {
      const files = { ranks, rank: ranks[0], group: ranks[0].groups[0], folder, unused };
      await loadNamedSpecs(files, pageData);
      open(files);
      fillControls(pageData, true);
      redraw(page, pageData);
    });
  }
  const shown = analysis(asked, pageData);
  const { ranks, rank, group, comparison, question } = shown;
  showTrace(page, {
    ...shown,
    figure: (row, name) => {
      const label = `${t(`trace.row.${row}`)} · ${t(`trace.column.${name}`)}`;
      const node = (pageData.outputs.rows[row] ?? pageData.outputs.total)[name];
      return figureButton({ question, name, label, node, unit: "s" }, {
        headline: row === "total",
      });
    },
  });
  if (comparison && !asked.number(outputs.fits)) {
    const answer = opened
      ? [t("profile_trace.not_as_run"), " ", ...slot(page, "answer").childNodes]
      : t("auto.hypothetical");
    showHeadline(page, asked, null, answer);
  }
  page.toggleAttribute("data-unfit", !opened && !asked.number(outputs.fits));
  fill(slot(page, "pickers"), pickers(page, pageData));
  const files = [rank.file, rank.device].filter(Boolean).join(" · ");
  fill(
    slot(page, "origin"),
    el("span", { class: "badge" }, t(`trace.${shown.evidence}`)),
    " ",
    t(`profile_trace.${shown.evidence}_note`, { files }),
  );
  fill(
    slot(page, "basis"),
    comparison && basisNote([asked], outputs.extrapolated, { ranged: false }),
  );
  const values = { stall: quantity(group.stall_s, "s"), count: rank.skipped_events };
  const remarks = opened ? notes(ranks, rank, group).map((x) => t(`trace.note.${x}`, values)) : [];
  if (opened?.unused.length) {
    remarks.push(t("trace.note.passed_over", { files: opened.unused.slice(0, 20).join(", ") }));
  }
  fill(
    slot(page, "remarks"),
    opened && comparison && settingNotes(asked, () => fillControls(pageData, true)),
    [...remarks, ...comparison ? asked.findings(false) : []].map((text) => el("li", {}, text)),
  );
}

/** @param {Question} question */
export function command(question) {
  const estimate = commandOf(question, "infer");
  if (!opened) return estimate;
  const { ranks, rank, group } = opened;
  // A trace's own settings are the command's defaults, so these are always spelled out.
  const stated = ["engine", "phase", "batch", "context"]
    .filter((name) => question.state[name] === DEFAULTS[name])
    .map((name) => `--${name} ${question.state[name]}`);
  const alike = ranks.some((each) =>
    each.file !== rank.file && each.rank === rank.rank &&
    each.groups.some(({ name }) => name === group.name)
  );
  return [
    estimate.replace("infer", () => `trace ${alike ? quoted(`./${rank.file}`) : "FILE..."}`),
    ...stated,
    ...(ranks.length > 1 ? [`--rank ${rank.rank}`] : []),
    ...(group.phase || rank.groups.length > 1 ? [`--steps ${quoted(group.name)}`] : []),
  ].join(" ");
}

/** @param {Question} question @param {PageData} pageData */
export function report(question, pageData) {
  const { ranks, rank, group, comparison, evidence } = analysis(question, pageData);
  const plain = ranks.map((x) => ({
    ...x,
    groups: x.groups.map(({ _timeline, ...rest }) => rest),
  }));
  return {
    kind: "timeline",
    evidence,
    ...(plain.length === 1 ? plain[0] : { ranks: plain }),
    compared: { rank: rank.rank, group: group.name },
    comparison,
  };
}
