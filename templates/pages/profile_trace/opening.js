// Choosing files, and reading them in a worker, with progress and cancel.
import { fill, one, slot } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { rules } from "./reader/rules.js";

/** @param {{cause: string, limit: number, file: string}} refusal */
function inWords({ cause, limit, file }) {
  const key = cause.startsWith("file.") ? cause : `trace.refusal.${cause}`;
  return (file && `${file}: `) + t(key, { limit: whole(limit) });
}

/**
 * @param {HTMLElement} page
 * @param {string} script the worker's
 * @param {(ranks: import("./reader/ranks.js").Rank[], folder: string, unused: string[]) => void} opened
 * @returns {(files: File[], folder: string) => void} reads files that came another way
 */
export function watchFiles(page, script, opened) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const [busy, message] = [slot(page, "reading"), slot(page, "refusal")];
  const bar = /** @type {HTMLProgressElement} */ (one("progress", busy));
  /** @type {Worker | undefined} */
  let worker;

  const stop = (text = "") => {
    worker?.terminate();
    worker = undefined;
    busy.hidden = true;
    fill(message, text);
  };
  /** @param {File[]} chosen @param {string} folder */
  const read = (chosen, folder) => {
    stop();
    const files = chosen.filter((file) => !folder || !file.name.startsWith("."))
      .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    [busy.hidden, bar.value] = [false, 0];
    const current = worker = new Worker(address);
    current.onerror = () => stop(t("trace.refusal.failed"));
    current.onmessage = ({ data }) => {
      if (worker !== current) return;
      if (data.wanted) {
        const { id, index, from, to } = data.wanted;
        return void files[index].slice(from, to).arrayBuffer().then(
          (bytes) => current.postMessage({ id, bytes }, [bytes]),
          () => current.postMessage({ id, bytes: null }),
        );
      }
      if (data.progress) return void (bar.value = data.progress);
      stop(data.refusal && inWords(data.refusal));
      if (!data.ranks) return;
      const used = new Set(data.ranks.map((/** @type {{file: string}} */ rank) => rank.file));
      opened(data.ranks, folder, files.map(({ name }) => name).filter((name) => !used.has(name)));
    };
    const sizes = files.map(({ name, size }) => ({ name, size }));
    current.postMessage({ files: sizes, folder: Boolean(folder), rules });
  };

  for (const name of ["files", "folder"]) {
    const input = /** @type {HTMLInputElement} */ (slot(page, name));
    slot(page, `open_${name}`).onclick = () => input.click();
    input.onchange = () => {
      const files = [...input.files ?? []];
      if (files.length) read(files, files[0].webkitRelativePath.split("/")[0]);
      input.value = "";
    };
  }
  one("button", busy).onclick = () => stop(t("profile_trace.cancelled"));
  return read;
}
