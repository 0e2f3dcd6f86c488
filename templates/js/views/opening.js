// Catches drops and changes of language on every page. What handles them loads at the first one.
import { t } from "../base/text.js";
import { dropped, HANDOVER, opened } from "../state/opened.js";
import { loadPage } from "../state/pages.js";
import { store } from "../state/store.js";
import { showNotices } from "../widgets/shell.js";

/** @returns {Promise<typeof import("../../pages/open_files/page.js")>} */
export async function handlers() {
  try {
    return /** @type {any} */ ((await loadPage("open_files")).script);
  } catch (error) {
    showNotices([t("notice.page_failed", { route: "open/files" })]);
    throw error;
  }
}

/** Show a page, and give it some files. @param {string} route @param {import("../state/opened.js").Dropped} what */
export function deliver(route, what) {
  dropped.set(route.replace("/", "_"), what);
  if (store.page.route === route) store.refresh();
  else location.hash = route;
}

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

/** It gives a promise if files are on their way from another language's page. */
export function startOpening() {
  addEventListener("dragenter", (event) => hasFiles(event) && handlers().then((x) => x.expect()));
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    // These can be read only during the event.
    const { files: [...files], items } = /** @type {DataTransfer} */ (event.dataTransfer);
    const entries = [...items].map((/** @type {any} */ item) =>
      item.getAsFileSystemHandle?.() ?? item.webkitGetAsEntry()
    );
    handlers().then((x) => x.openDropped(files, entries));
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-language]");
    if (!link || !opened.size || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    handlers().then((x) => x.leaveBy(/** @type {HTMLAnchorElement} */ (link)));
  }, true);
  if (self.opener && self.name.startsWith("rooflab ")) {
    return handlers().then((x) => x.arrive(true));
  }
  try {
    return sessionStorage.getItem(HANDOVER) && handlers().then((x) => x.arrive(false));
  } catch {
    return null; // Where storage is blocked, nothing was handed over.
  }
}
