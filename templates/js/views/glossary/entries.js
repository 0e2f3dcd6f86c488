// The glossary's entries in the page's language. Its text must be loaded first.
import { firstOf, keysUnder, t } from "../../base/text.js";
import { loadLaterText } from "../../state/pages.js";

/** @typedef {{id: string, name: string, words: string[]}} Term */

/** @type {Term[]} */
export const TERMS = keysUnder("glossary.").filter((key) => key.endsWith(".name")).map((key) => {
  const id = key.split(".")[1];
  const words = t(`glossary.${id}.words`).split("|").map((word) => word.trim()).filter(Boolean);
  return { id, name: t(key), words };
}).sort((a, b) => a.name.localeCompare(b.name, document.documentElement.lang));

/** Definitions load when the first is asked for. If that fails, each reads as a notice of it. */
export async function definitions() {
  await loadLaterText("appendix_glossary").catch(() => {});
  const failed = t("notice.page_failed", { route: GLOSSARY.route });
  return (/** @type {Term} */ { id }) => firstOf(`glossary.${id}.text`) ?? failed;
}

export const GLOSSARY = { route: "appendix/glossary", place: t("appendix_glossary.title") };
