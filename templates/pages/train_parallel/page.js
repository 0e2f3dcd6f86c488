import { showBest, showFlags } from "./answer.js";
import { showMesh } from "./mesh.js";
import { presetsOf, showPresets, showRanking, showUnfit } from "./tables.js";
import { showLayerTimeline } from "./timeline.js";
import {
  asVariables,
  autoGpus,
  isAutomatic,
  labelOf,
  layoutOf,
} from "../../js/estimate/training/question.js";
import { commandOf, report as stepReport } from "../../js/estimate/training/report.js";
import { searched, searchReport } from "./search.js";
import { refusalNotice } from "../../js/views/training/layout_errors.js";
import { el, fill, one, slot } from "../../js/base/dom.js";
import { choiceLabel, t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/state/pages.js").Own} Own
 * @typedef {import("../../js/estimate/link.js").State} State
 */

const ANSWER = ["answer", "tiles", "basis", "remarks", "runs", "cards"];
/** The cards that follow the inspected layout. */
const INSIDE = { mesh: showMesh, launch: showFlags, timeline: showLayerTimeline };

/** Here an axis that is not given is searched, so no preset fills it in. @param {Question} question @param {Own} own */
export function variables(question, own) {
  const usual = own.data.train.gpus;
  const gpus = Number(question.state.gpus) ||
    (isAutomatic(question, own) ? autoGpus(question, own, {}, usual) : usual);
  return { gpus, ...asVariables({ gpus }) };
}

/** The search is the question, so a link names only its GPUs. @param {Question} question */
export function pinned({ variables }) {
  return { gpus: variables.gpus };
}

/** @param {Question} question */
export function automatic({ state, variables }) {
  return state.gpus ? "" : t("layouts.automatic", { gpus: variables.gpus });
}

/** A new search opens on its best layout, and holding an axis keeps the GPUs. @param {Question} question @param {Own} own @param {State} changes */
export function complete(question, own, changes) {
  const holds = own.data.train.axes.some((/** @type {string} */ axis) => changes[axis]);
  const grown = question.variables.gpus !== own.data.train.gpus;
  return { layout_rank: 1, ...(holds && grown && pinned(question)), ...changes };
}

/** @param {Question} question @param {Own} own */
export function command(question, own) {
  return `${commandOf(question.but(pinned(question)), own)} --search`;
}

/** @param {Question} asked @param {Own} own */
export function report(asked, own) {
  const question = asked.but(pinned(asked));
  const found = searched(question, own);
  const step = stepReport(question.but(found.chosen), own, isAutomatic(asked, own));
  return { ...step, ...searchReport(found) };
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, asked, own) {
  const question = asked.but(pinned(asked));
  const found = searched(question, own);
  const best = question.but(found.chosen);
  const refusal = refusalNotice(best, own, (changes) => {
    const { candidates, rejected } = searched(asked.but(changes), own);
    return candidates.length + rejected.length > 0;
  });
  fill(slot(page, "refusal"), refusal);
  for (const name of ANSWER) slot(page, name).hidden = refusal !== null;
  if (refusal) return fill(slot(page, "tiles"));

  const { layout_rank, layout_preset } = question.state;
  const preset = layout_preset ? question.but(presetsOf(own)[Number(layout_preset) - 1]) : null;
  const usable = preset && !preset.number(own.outputs.train.refused) ? preset : null;
  const ranked = found.candidates[Number(layout_rank) - 1] ?? found.candidates[0];
  const inspected = usable ?? (ranked === found.candidates[0] ? best : question.but(ranked.point));

  showBest(page, question, best, own, found);
  showRanking(slot(page, "ranking"), question, own, found, usable ? undefined : ranked);
  showPresets(slot(page, "presets"), question, own);
  showUnfit(slot(page, "unfit"), question, own, found);
  const framework = choiceLabel("framework", String(inspected.state.framework));
  const fsdp = inspected.number(own.outputs.train.settings.fsdp);
  const label = `${framework} · ${labelOf(inspected, own, { ...layoutOf(inspected, own), fsdp })}`;
  for (const [name, showCard] of Object.entries(INSIDE)) {
    const title = one("h2", slot(page, name).closest(".card") ?? page);
    fill(title, title.firstChild, el("span", { class: "badge" }, label));
    showCard(slot(page, name), inspected, own);
  }
}
