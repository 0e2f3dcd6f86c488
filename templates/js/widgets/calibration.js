// Says that a calibration is in force, and puts one in force or undoes it.
import { el, fill, one } from "../base/dom.js";
import { download } from "../base/download.js";
import { whole } from "../base/format.js";
import { data } from "../base/site.js";
import { choiceLabel, phrase, t } from "../base/text.js";
import { correctionsFile, readCalibration, writeCalibration } from "../estimate/corrections.js";
import { store } from "../state/store.js";
import { showDialog } from "./dialog.js";
import { factTable } from "./table.js";

/** @typedef {import("../estimate/corrections.js").Corrections} Corrections */

/** Those of other GPUs and engines stay. @param {string} value as in a link */
export function calibrate(value) {
  const calibration = writeCalibration(readCalibration(`${store.state.calibration} ${value}`));
  return store.update({ calibration });
}

/** A link to other settings, with the calibration in force. @param {string} link a query and a route */
export function withCalibration(link) {
  const calibration = String(store.state.calibration);
  return calibration ? link.replace(/\?|(?=#)/, `?${new URLSearchParams({ calibration })}&`) : link;
}

/** A button for corrections that the build has fitted. @param {string | undefined} value as in a link */
export function fittedButton(value) {
  const label = t("calibration.button");
  const onclick = () => {
    calibrate(String(value));
    one("#calibration").scrollIntoView({ block: "center" });
  };
  return !!value && el("button", { type: "button", "data-key": "calibrate", onclick }, label);
}

/** @param {Corrections} corrections */
export function saveButton(corrections) {
  const file = correctionsFile(corrections);
  const onclick = () => download(file.name, file);
  return el("button", { type: "button", onclick }, t("editing.save_spec"));
}

/** @param {Corrections} corrections */
function sentence({ gpu, engine, runs }) {
  return t("calibration.in_force", {
    gpu,
    engine: choiceLabel("engine", engine),
    runs: whole(runs),
  });
}

/** @param {Corrections} corrections */
function details(corrections) {
  const rows = Object.entries(corrections.factors)
    .map(([name, factor]) => [t(`calibration.factors.${name}`), factor.toFixed(2)]);
  return el(
    "section",
    { class: "corrections" },
    el("p", {}, sentence(corrections)),
    factTable(rows, ["", t("calibration.factor")]),
    saveButton(corrections),
  );
}

/** Goes to a calibrated GPU and engine, if the settings have neither. @param {Corrections[]} list */
function switchButton(list) {
  const found = list.findLast(({ gpu }) => data.gpus.some(({ id }) => id === gpu));
  if (!found || store.question.corrections) return null;
  const { gpu, engine } = found;
  const onclick = () => store.update({ hw: gpu, engine, topology: "" });
  const label = t("calibration.switch", { gpu, engine: choiceLabel("engine", engine) });
  return el("button", { type: "button", "data-key": "to-calibrated", onclick }, label);
}

let beforeTour = "";

/** The tour's steps use the defaults, so it puts a calibration aside. */
export function calibrationAfterTour() {
  return store.state.calibration || beforeTour;
}

export function showCalibration() {
  if (!store.state.tour) beforeTour = String(store.state.calibration);
  const list = readCalibration(store.state.calibration);
  const mark = el("span", { class: "calibrated" });
  const show = () => showDialog(t("calibration.show"), ...list.map(details));
  const { low, high } = data.corrections;
  const factors = list.flatMap((each) => Object.values(each.factors));
  const undo = () => store.update({ calibration: "" });
  fill(
    one("#calibration"),
    list.length > 0 && [
      el(
        "span",
        {},
        list.map((each) => `${sentence(each)} `),
        factors.some((x) => x <= low || x >= high) &&
          el("strong", {}, `${t("calibration.at_limit")} `),
        phrase("calibration.marked", { mark }),
        !store.question.corrections && ` ${t("calibration.elsewhere")}`,
      ),
      switchButton(list),
      el("button", { type: "button", onclick: show }, t("calibration.show")),
      el(
        "button",
        { type: "button", "data-key": "uncalibrate", onclick: undo },
        t("calibration.undo"),
      ),
    ],
  );
}
