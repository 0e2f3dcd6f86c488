// Shows a call to Python: its progress, a button to cancel it, and what to run if Python fails.
import { el, fill } from "../base/dom.js";
import { t } from "../base/text.js";
import { InputError, python } from "../state/python.js";
import { byFlag } from "./command.js";

/** An element to put on a page, and the function that calls Python and reports in it. */
export function pythonStatus() {
  const label = el("span", { role: "status" });
  const bar = el("progress", { "aria-label": t("python.progress") });
  const cancel = el("button", { type: "button" }, t("python.cancel"));
  const busy = el("div", { class: "python-busy actions", hidden: true }, label, bar, cancel);
  const failure = el("div", { class: "python-failure", role: "alert" });
  let calls = new AbortController();
  let waiting = 0;

  cancel.onclick = () => {
    calls.abort();
    calls = new AbortController();
  };

  /** @param {number} downloaded */
  function onProgress(downloaded) {
    const text = downloaded < 1 ? t("python.downloading") : t("python.running");
    if (label.textContent !== text) label.textContent = text;
    if (downloaded < 1) bar.value = downloaded;
    else bar.removeAttribute("value");
  }

  /**
   * Like `python`, but it gives null if it was cancelled or Python failed.
   * @param {string} name @param {object} options @param {File[]} files
   * @param {string} commandLine what does the same in a terminal
   * @param {(result: any) => void} [onPartial]
   */
  async function run(name, options, files, commandLine, onPartial) {
    const { signal } = calls;
    waiting++;
    busy.hidden = false;
    fill(failure);
    try {
      return await python(name, options, files, { signal, onProgress, onPartial });
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (error === signal.reason) return null;
      fill(
        failure,
        el("p", {}, t("python.failed")),
        el("pre", { tabindex: 0 }, el("code", {}, byFlag(commandLine))),
        el("small", {}, t("python.cause", { cause: /** @type {Error} */ (error).message })),
      );
      return null;
    } finally {
      busy.hidden = --waiting === 0;
    }
  }

  return { element: el("div", {}, busy, failure), run };
}
