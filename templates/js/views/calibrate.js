// "Calibrate to my runs", for files that the reader has opened.
import { el, fill } from "../base/dom.js";
import { percent } from "../base/format.js";
import { choiceLabel, t } from "../base/text.js";
import { InputError } from "../state/python.js";
import { calibrate } from "../widgets/calibration.js";
import { word } from "../widgets/command.js";
import { pythonStatus } from "../widgets/python_status.js";

/** @typedef {{before: number, after: number | null} | null} Errors */

/** @typedef {{gpu: string, engine: string, runs: number, tpot: Errors, ttft: Errors, warnings: string[]}} Fitted */

/** @param {[string, Errors]} figure */
function change([name, errors]) {
  if (!errors) return [];
  const { before, after } = errors;
  return `${name} ${percent(before)}${after === null ? "" : ` → ${percent(after)}`}`;
}

/** @param {Fitted} fitted */
function outcome({ gpu, engine, runs, tpot, ttft }) {
  const errors = Object.entries({ TPOT: tpot, TTFT: ttft }).flatMap(change).join(", ");
  const facts = { gpu, engine: choiceLabel("engine", engine), errors };
  return runs > 1 ? t("calibrate.result", facts) : t("calibrate.result_of_one", facts);
}

/** @param {{corrections: Fitted[], notes: string[]}} found */
function remarks({ corrections, notes }) {
  const warnings = corrections.flatMap((each) => each.warnings);
  const tested = corrections.some(({ runs }) => runs > 1) ? [t("calibrate.left_out")] : [];
  return [...corrections.map(outcome), ...tested, ...notes].map((text) =>
    el("li", { class: warnings.includes(text) && "warn" }, text)
  );
}

/**
 * A button that fits corrections to some serving runs and puts them in force, with its progress
 * and its outcome. The page lists `calibrate` and `python` in its `shares`, and keeps the element
 * when it is shown again.
 * @param {File[]} files benchmark results or tables, as `rooflab fit --runs` reads them
 * @param {Record<string, string | number>} [conditions] the flags of `check`, for what they lack
 * @param {File[]} [named] other files that the conditions name, such as an edited model's spec
 */
export function calibrateButton(files, conditions = {}, named = []) {
  const [status, said] = [pythonStatus(), el("ul", { class: "remarks", role: "status" })];
  const runs = files.map((file) => file.webkitRelativePath || file.name);
  const command = [
    "rooflab fit",
    ...runs.map((name) => `--runs ${word(name)}`),
    ...Object.entries(conditions).map(([k, v]) => `--${k.replaceAll("_", "-")} ${word(v)}`),
    "--out calibrated",
  ].join(" ");

  async function onclick() {
    button.disabled = true;
    fill(said);
    try {
      const found = await status.run("fit", { ...conditions, runs }, [...files, ...named], command);
      if (!found) return;
      calibrate(found.link);
      fill(said, remarks(found));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fill(said, el("li", { class: "bad" }, error.message));
    } finally {
      button.disabled = false;
    }
  }

  const label = t("calibration.button");
  const button = el("button", { type: "button", "data-key": "calibrate", onclick }, label);
  return el("div", { class: "calibrate" }, button, status.element, said);
}
