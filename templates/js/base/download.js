// Hand a file to the browser to save.
import { el } from "./dom.js";

/** @param {string} name @param {Blob | string} content a file, or a data URL */
export function download(name, content) {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
