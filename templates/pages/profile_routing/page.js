// #profile/routing: the viewer of route traces, on the reader's runs or those that the build made up.
import { START } from "./data.js";
import { viewer } from "./viewer.js";
import { opened } from "../../js/state/opened.js";
import { InputError, startPython } from "../../js/state/python.js";
import { store } from "../../js/state/store.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { inputs, load } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { quoted } from "../../js/widgets/command.js";
import { pythonStatus } from "../../js/widgets/python_status.js";

const page = /** @type {HTMLElement} */ (document.querySelector('[data-route="profile/routing"]'));
const status = pythonStatus();
/** @type {ReturnType<typeof viewer> | undefined} */
let showView;
/** @typedef {{runs: any[], notes: string[], run: string}} Own */
/** The reader's runs. No link can name one, so `run` stands for `route_run`. @type {Own | undefined} */
let own;
let started = false;

/** @type {import("./data.js").Change} */
function change({ run, ...changes }) {
  if (own && run) own.run = String(run);
  const entries = Object.entries({ ...changes, ...(!own && run && { run }) });
  store.update(Object.fromEntries(entries.map(([name, value]) => [`route_${name}`, value])));
  if (own && run) store.refresh();
}

/** @param {Own | undefined} runs */
function use(runs) {
  [own, showView] = [runs, undefined];
  if (runs && !runs.runs[0].figures.decode_steps) change({ phase: "prefill" });
  store.refresh();
}

/** @param {{files: File[]}} dropped */
export async function openFiles({ files: given }) {
  // Whatever folders they came from, they are read as one.
  const files = given.map((file) => new File([file], file.name));
  const path = files.length > 1 ? "." : files[0].name;
  fill(slot(page, "refusal"));
  try {
    const read = await status.run("routes", { path }, files, `rooflab route ${quoted(path)}`);
    if (!read) return;
    opened.set("routes", files);
    use({ ...read, run: "" });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    fill(slot(page, "refusal"), error.message);
  }
}

function start() {
  const picker = /** @type {HTMLInputElement} */ (slot(page, "files"));
  slot(page, "open").onclick = () => {
    startPython("routes");
    picker.click();
  };
  picker.onchange = () => {
    if (picker.files?.length) openFiles({ files: [...picker.files] });
    picker.value = "";
  };
  slot(page, "close").onclick = () => {
    opened.delete("routes");
    use(undefined);
    slot(page, "open").focus();
  };
  fill(slot(page, "python"), status.element);
  if (opened.has("routes")) openFiles({ files: opened.get("routes") });
}

/** @param {import("../../js/base/site.js").PageData} pageData */
function newViewer(pageData) {
  if (own) {
    const { runs } = own;
    return viewer(page, runs.map((run) => run.figures.name), (i) => runs[i], String, change);
  }
  const names = inputs.get("route_run")?.choices ?? [];
  /** The first run comes with the page. @param {number} index */
  const encodedRun = (index) => index ? load(`routing/${names[index]}`) : pageData.data;
  return viewer(page, names, encodedRun, (name) => t(`profile_routing.run.${name}`), change);
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(_, { state }, pageData) {
  if (!started) start();
  started = true;
  showView ??= newViewer(pageData);
  [slot(page, "synthetic").hidden, slot(page, "close").hidden] = [Boolean(own), !own];
  fill(slot(page, "notes"), own?.notes.map((note) => el("li", {}, note)));
  const view = Object.fromEntries(Object.keys(START).map((name) => [name, state[`route_${name}`]]));
  showView({ ...START, ...view, ...(own && { run: own.run }) });
}
