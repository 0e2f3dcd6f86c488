// A command to copy, with what it does and the notes on it. The page shares the text `planning`.
import { el } from "../base/dom.js";
import { choiceLabel, t } from "../base/text.js";
import { copy } from "../widgets/shell.js";

/**
 * @typedef {import("../base/dom.js").Child} Child
 * @typedef {{engine: string, version: string, command: string, notes: string[]}} Launch
 */

/** @param {string} about @param {string} command @param {HTMLElement} code that shows it @param {Child} [link] */
export function commandBlock(about, command, code, link) {
  /** @type {HTMLElement} */
  const button = el(
    "button",
    { type: "button", onclick: () => copy(button, command) },
    t("plan.copy"),
  );
  return el(
    "div",
    { class: "launch" },
    el("p", { class: "note" }, about),
    el("pre", { tabindex: 0 }, code),
    el("div", { class: "actions" }, button, link),
  );
}

/** @param {string} role `both`, `prefill` or `decode` @param {Launch} launch @param {Child} [link] */
export function launchBlock(role, { engine, version, command, notes }, link) {
  const about = t(`plan.launch.${role}`, { engine: `${choiceLabel("engine", engine)} ${version}` });
  const block = commandBlock(about, command, el("code", { "data-launch": role }, command), link);
  block.append(el("ul", { class: "remarks" }, notes.map((text) => el("li", {}, text))));
  return block;
}
