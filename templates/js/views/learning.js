// Loads the glossary once the page is idle, and the tour and the search when they are first used.
import { loadPage } from "../state/pages.js";
import { store } from "../state/store.js";
import { one } from "../base/dom.js";
import { showNotices } from "../widgets/shell.js";
import { t } from "../base/text.js";

const GLOSSARY = "appendix_glossary";

/** @param {"tour" | "search"} part @param {HTMLElement} element */
async function showPart(part, element) {
  try {
    await loadPage(GLOSSARY);
    const { script, pageData } = await loadPage(`learn_${part}`);
    await script.show?.(element, store.question, pageData);
  } catch (error) {
    showNotices([t("notice.page_failed", { route: part })]);
    throw error;
  }
}

let glossaryRequested = false;

/** Called after a page is shown. */
export function showLearning() {
  if (store.state.tour) showPart("tour", one("#tour"));
  else one("#tour").hidden = true;
  if (glossaryRequested) return;
  glossaryRequested = true;
  // Without the glossary a page only lacks its definitions, so a failure needs no notice.
  const load = () => loadPage(GLOSSARY).catch(() => glossaryRequested = false);
  if ("requestIdleCallback" in globalThis) requestIdleCallback(load, { timeout: 3000 });
  else setTimeout(load, 500);
}

export function startSearch() {
  const open = () => showPart("search", one("#search"));
  one("#open-search").addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const busy = "input[type=text], input[type=search], textarea, select, dialog";
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(busy)) return;
    event.preventDefault();
    open();
  });
}
