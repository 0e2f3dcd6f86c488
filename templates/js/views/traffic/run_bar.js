// Run, its progress, and whether the result on the page answers the present settings.
import { el, fill } from "../../base/dom.js";
import { t } from "../../base/text.js";
import { InputError } from "../../state/python.js";
import { store } from "../../state/store.js";
import { pythonStatus } from "../../widgets/python_status.js";

/** Going back to one of this many earlier questions needs no run. */
const KEPT = 12;

/**
 * Build it once, `remember` the worked result, and `ask` after every change. It shows the page
 * again when a run ends, or has an answer so far. The page has `data-stale` while its result is
 * for other settings.
 * @template Result
 * @template {import("./call.js").Call} [Call=import("./call.js").Call]
 * @param {HTMLElement} page
 * @param {HTMLElement} container
 * @param {(call: Call, result: Result) => Call[]} [alike] other calls that a result answers
 */
export function runBar(page, container, alike = () => []) {
  /** @typedef {{call: Call, result: Result}} Answered */
  /** @type {Map<string, Answered>} */
  const answers = new Map();
  /** The keys of the worked result, which is never dropped. @type {Set<string>} */
  const lasting = new Set();
  /** @type {Set<string>} */
  const running = new Set();
  /** @type {Answered} */
  let shown;
  /** The last answer so far. It outlasts a run that is cancelled. @type {Answered | undefined} */
  let partial;
  /** @type {Call | undefined} */
  let asked;
  let refusal = { key: "", message: "" };

  const status = pythonStatus();
  const button = el(
    "button",
    { type: "button", "data-action": "run", onclick: run },
    t("traffic.run"),
  );
  const state = el("p", { role: "status" });
  const error = el("p", { class: "refusal", role: "alert" });
  container.classList.add("run-bar");
  fill(container, el("div", { class: "run-state" }, button, state), status.element, error);

  /** @param {Call} call @param {Result} result */
  function remember(call, result) {
    const isWorked = !answers.size;
    shown = { call, result };
    for (const { key } of [call, ...alike(call, result)]) {
      answers.set(key, shown);
      if (isWorked) lasting.add(key);
    }
    const droppable = [...answers.keys()].filter((key) => !lasting.has(key));
    for (const key of droppable.slice(0, -KEPT)) answers.delete(key);
  }

  function showState() {
    const key = asked?.key ?? "";
    const isCurrent = answers.has(key);
    let text = isCurrent ? t("traffic.current") : t("traffic.stale");
    if (running.has(key) && !isCurrent) text = t("traffic.awaited");
    const isPartial = !isCurrent && partial?.call.key === key;
    if (isPartial) text = running.has(key) ? t("traffic.so_far") : t("traffic.unfinished");
    if (state.textContent !== text) state.textContent = text;
    const message = refusal.key === key ? refusal.message : "";
    if (error.textContent !== message) error.textContent = message;
    button.setAttribute("aria-disabled", String(running.has(key)));
    page.toggleAttribute("data-stale", !isCurrent && !isPartial);
    page.toggleAttribute("data-partial", isPartial);
    return isCurrent;
  }

  /** Run what was last asked. */
  async function run() {
    const call = asked;
    if (!call || running.has(call.key)) return;
    running.add(call.key);
    refusal = { key: "", message: "" };
    showState();
    /** @param {Result} result */
    const onPartial = (result) => {
      partial = { call, result };
      if (!store.loading && !page.hidden && asked?.key === call.key) store.refresh();
    };
    try {
      const options = { ...call.options, ...call.specs.length > 0 && { specs: call.specs } };
      const result = await status.run(call.name, options, call.files, call.command, onPartial);
      if (result) remember(call, result);
    } catch (why) {
      if (!(why instanceof InputError)) throw why;
      refusal = { key: call.key, message: t("traffic.refused", { why: why.message }) };
    } finally {
      running.delete(call.key);
    }
    if (!store.loading) store.refresh();
  }

  /**
   * The result to show, and the call that it answers. A link that opened the site here is run.
   * @param {Call} call for the present settings
   */
  function ask(call) {
    const isLinked = !asked && store.isAsOpened;
    asked = call;
    shown = answers.get(call.key) ?? shown;
    const soFar = !answers.has(call.key) && partial?.call.key === call.key && partial;
    const isCurrent = showState();
    if (isLinked && !isCurrent) run();
    return { ...soFar || shown, isCurrent };
  }

  /** @param {Call} call */
  const resultOf = (call) => answers.get(call.key)?.result;

  return { remember, ask, run, resultOf };
}
