// The commands that capture a trace. The chosen engine's are unfolded.
import { el, fill } from "../../js/base/dom.js";
import { copy } from "../../js/widgets/shell.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {object} CaptureGuide An engine, or a tool that serves them all.
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {{title: string, url: string}} source
 * @property {Record<string, Record<string, string>>} commands by tool, then stage
 */

/** @param {string} stage @param {string} command */
function commandBlock(stage, command) {
  /** @type {HTMLElement} */
  const button = el(
    "button",
    { type: "button", onclick: () => copy(button, command) },
    t("action.copy_command"),
  );
  return el(
    "div",
    { class: "launch" },
    el(
      "div",
      { class: "actions" },
      el("span", { class: "quiet" }, t(`profile_step.stage.${stage}`)),
      button,
    ),
    el("pre", { tabindex: 0 }, el("code", {}, command)),
  );
}

/** @param {string} tool @param {Record<string, string>} stages */
function toolBlock(tool, stages) {
  return el(
    "div",
    { "data-tool": tool },
    el("p", {}, t(`profile_step.tool.${tool}`)),
    Object.entries(stages).map(([stage, command]) => commandBlock(stage, command.trimEnd())),
  );
}

/**
 * @param {HTMLElement} container
 * @param {string} engine
 * @param {CaptureGuide[]} capture
 */
export function showCapture(container, engine, capture) {
  if (container.dataset.engine === engine) return;
  container.dataset.engine = engine;
  fill(
    container,
    capture.map(({ id, name, version, source, commands }) =>
      el(
        "details",
        { class: "capture", open: id === engine, "data-subject": id },
        el("summary", {}, name, " ", el("span", { class: "quiet" }, version)),
        Object.entries(commands).map(([tool, stages]) => toolBlock(tool, stages)),
        el(
          "p",
          { class: "note" },
          `${t("label.sources")} · `,
          el("a", { href: source.url }, source.title),
        ),
      )
    ),
  );
}
