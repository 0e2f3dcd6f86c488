// How to start the picked fleet, and how to check it.
import { el, fill } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";
import { readLink, writeLink } from "../../js/estimate/link.js";
import { commandBlock, launchBlock } from "../../js/views/launch.js";
import { byFlag, word } from "../../js/widgets/command.js";
import { linkTo } from "../../js/widgets/links.js";
import { hardwareOf, serversOf } from "./records.js";

/**
 * @typedef {import("./question.js").Asked} Asked
 * @typedef {import("./records.js").Candidate} Candidate
 */

const BATCHING = "infer/batching";
const FLAG = /^--[a-z-]+$/;
/** The first three may name files, and the others stay with the opened trace. */
const NOT_IN_THE_QUERY = ["model", "hw", "specs", "time_unit", "skip_bad_rows"];

/** The simulation as a link, if a link can hold its settings. An opened trace stays open. @param {Asked} asked @param {Candidate} picked */
function simulationLink({ question }, { hw, simulate_flags: flags }) {
  const { model, spec, original, gpu_spec, calibration } = question.state;
  const settings = flags.flatMap((flag, i) =>
    FLAG.test(flag) ? [[flag.slice(2).replaceAll("-", "_"), flags[i + 1]]] : []
  ).filter(([name]) => !NOT_IN_THE_QUERY.includes(name));
  const search = String(new URLSearchParams(settings));
  const { state, notices } = readLink({ search, hash: `#${BATCHING}` });
  /** @type {import("../../js/estimate/link.js").State} */
  const gpu = question.gpu.custom && question.gpu.id === hw ? { gpu_spec } : { hw };
  const link = writeLink({ ...state, model, spec, original, calibration, ...gpu }, BATCHING);
  return notices.length === 0 && linkTo(link, {}, t("infer_fleet.simulate"));
}

/** A note on both pools stands once, after the second. @param {Candidate} picked */
function launchBlocks({ launch }) {
  return Object.entries(launch).map(([role, each], i, all) => {
    const later = all.slice(i + 1).flatMap(([, { notes }]) => notes);
    return launchBlock(role, { ...each, notes: each.notes.filter((x) => !later.includes(x)) });
  });
}

/** @param {HTMLElement} container @param {Asked} asked @param {Candidate} picked */
export function showLaunch(container, asked, picked) {
  const check = ["rooflab", "simulate", ...picked.simulate_flags]
    .map((each) => FLAG.test(each) ? each : word(each)).join(" ");
  const code = el("code", { "data-check": true }, byFlag(check));
  fill(
    container,
    el("p", {}, el("strong", {}, hardwareOf(picked)), ` · ${serversOf(picked.recipe)}`),
    launchBlocks(picked),
    commandBlock(t("infer_fleet.check"), check, code, simulationLink(asked, picked)),
  );
}
