// Takes dropped files to the page that shows them.
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { excerpt } from "../../js/estimate/link.js";
import { keepSpec } from "../../js/state/editing.js";
import { kindsOf, PAGE_OF } from "../../js/state/kinds.js";
import { opened } from "../../js/state/opened.js";
import { loadedPages } from "../../js/state/pages.js";
import { InputError, startPython } from "../../js/state/python.js";
import { openSpecFile } from "../../js/state/spec_files.js";
import { store } from "../../js/state/store.js";
import { deliver } from "../../js/views/opening.js";
import { pythonStatus } from "../../js/widgets/python_status.js";
import { showNotices } from "../../js/widgets/shell.js";
import { filesIn, foldersAmong } from "./folders.js";

const DIAGNOSE = "profile/diagnose";
/** Specs that take effect on every page, with the one that shows them best. @type {Record<string, string>} */
const SETTINGS = { gpu_spec: "hw/compare", prices_spec: "infer/deploy", corrections_spec: "" };
const MAX_FILES = 200;
/** A drag that is still over the window says so more often than this. */
const DRAG_PAUSE_MS = 400;

const veil = el("div", { class: "drop-veil", hidden: true }, el("p", {}, t("open_files.drop")));
const status = pythonStatus();
const title = el("strong");
const dismiss = el(
  "button",
  { type: "button", onclick: () => progress.hidden = true },
  t("action.dismiss"),
);
const progress = el("div", { class: "card drop-progress", hidden: true }, title, status.element);
progress.append(dismiss);
document.body.append(veil, progress);

let veilTimer = 0;

function showVeil() {
  veil.hidden = false;
  clearTimeout(veilTimer);
  veilTimer = setTimeout(() => veil.hidden = true, DRAG_PAUSE_MS);
}
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && showVeil());

/** A file is on its way. */
export function expect() {
  startPython("kinds");
}

/** @param {string[]} kinds */
function routeFor(kinds) {
  const { route, slug } = store.page;
  const routes = new Set(kinds.map((kind) => PAGE_OF[kind] ?? DIAGNOSE));
  const [only = DIAGNOSE] = routes.size === 1 ? routes : [];
  // The open page's own reader says best what is wrong with a file that was meant for it.
  if (kinds.every((kind) => kind === "unknown") && loadedPages.get(slug)?.script.openFiles) {
    return route;
  }
  if (route === "infer/fleet" && only === PAGE_OF.requests) return route;
  const joinsDiagnosis = route === DIAGNOSE && opened.has("diagnosis") &&
    [PAGE_OF.pytorch_trace, PAGE_OF.model_config].includes(only);
  return joinsDiagnosis ? route : only;
}

/** Tells whether it is now in use. @param {File} file */
async function useSpecFile(file) {
  const why = await openSpecFile([file], status.run, () => "rooflab list --specs .");
  if (why) showNotices([`${excerpt(file.name)}: ${why}`]);
  return why === "";
}

/** The page that reads the files says what is wrong with them. @param {File[]} files @param {typeof status.run} run */
export function keepSpecFile(files, run) {
  return openSpecFile(files, run, () => "rooflab list --specs .", keepSpec);
}

/** @param {File[]} loose the folders are among them @param {Promise<import("./folders.js").Entry>[]} entries the same */
export async function openDropped(loose, entries) {
  veil.hidden = true;
  const folders = await foldersAmong(entries);
  const isFolder = (/** @type {File} */ file) => folders.some(({ name }) => name === file.name);
  const inside = await filesIn(folders).catch(() => /** @type {File[]} */ ([]));
  const all = [...loose.filter((file) => !isFolder(file)), ...inside];
  if (!all.length) return showNotices([t("open_files.nothing")]);
  const { route, slug } = store.page;
  const folder = folders[0]?.name ?? "";
  if (all.length > MAX_FILES) {
    return showNotices([t("open_files.too_many", { limit: whole(MAX_FILES) })]);
  }

  fill(title, t("open_files.opening", { count: whole(all.length) }));
  [progress.hidden, dismiss.hidden] = [false, true];
  const found = await kindsOf(all, status.run).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    showNotices([error.message]);
  });
  const hasFailed = !found && Boolean(progress.querySelector(".python-failure:not(:empty)"));
  const takesFiles = Boolean(loadedPages.get(slug)?.script.openFiles);
  [progress.hidden, dismiss.hidden] = [!hasFailed || takesFiles, false];
  // The open page may need no Python, and otherwise knows which command to offer in its place.
  if (hasFailed && takesFiles) deliver(route, { files: all, folder });
  if (!found) return;

  // As on the command line, a folder's other files are passed over, such as a model's tokenizer.
  const isModel = (/** @type {number} */ i) => PAGE_OF[found[i].kind] === PAGE_OF.model_config;
  const isKnown = (/** @type {number} */ i) => found[i].kind !== "unknown";
  const places = [...all.keys()];
  const inFolder = places.filter((i) => inside.includes(all[i]));
  const isCheckpoint = inFolder.some(isModel) && inside.some(({ name }) => /^tokenizer/.test(name));
  const counts = isCheckpoint ? isModel : isKnown;
  const used = places.filter((i) => !inFolder.includes(i) || !inFolder.some(counts) || counts(i));
  const isSetting = (/** @type {number} */ i) => Object.hasOwn(SETTINGS, found[i].kind);
  const others = used.filter((i) => !isSetting(i));
  const target = others.length ? routeFor(others.map((i) => found[i].kind)) : "";
  const isDiagnosed = target ? target === DIAGNOSE : route === DIAGNOSE && opened.has("diagnosis");
  if (isDiagnosed) return deliver(DIAGNOSE, { files: used.map((i) => all[i]), folder });
  for (const i of used.filter(isSetting)) if (!await useSpecFile(all[i])) return;
  if (target) deliver(target, { files: others.map((i) => all[i]), folder });
  else location.hash = SETTINGS[found[used[0]].kind] || route;
}
