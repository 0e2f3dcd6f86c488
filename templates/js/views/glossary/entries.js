// The glossary's entries in the page's language. Its text must be loaded first.
import { keysUnder, t } from "../../base/text.js";

/** @typedef {{id: string, name: string, words: string[], text: string}} Term */

/** @type {Term[]} */
export const TERMS = keysUnder("glossary.").filter((key) => key.endsWith(".name")).map((key) => {
  const id = key.split(".")[1];
  const words = t(`glossary.${id}.words`).split("|").map((word) => word.trim()).filter(Boolean);
  return { id, name: t(key), words, text: t(`glossary.${id}.text`) };
}).sort((a, b) => a.name.localeCompare(b.name, document.documentElement.lang));

export const GLOSSARY = { route: "appendix/glossary", place: t("appendix_glossary.title") };
