// A step's figures and hardware with their labels, for views that need no more of its answer.
import { outputs } from "../base/site.js";
import { el } from "../base/dom.js";
import { firstOf, t } from "../base/text.js";

/** @typedef {import("../estimate/question.js").Question} Question */

/**
 * A headline or memory figure.
 * @param {Question} question
 * @param {string} name
 * @param {string} [unit]
 */
export function headline(question, name, unit = "") {
  const node = outputs.headline[name] ?? outputs.memory[name];
  return { question, name, node, unit, label: t(`figure.${name}`) };
}

/** Such as "8 × B200". @param {Question} question */
export function hardwareLabel(question) {
  return `${question.number(outputs.headline.gpus)}\u00a0×\u00a0${question.gpu.name}`;
}

/** What is not confirmed about the model. @param {Question} question */
export function unconfirmedNotes({ model }) {
  return model.unconfirmed.map((key) =>
    el(
      "li",
      {},
      el("span", { class: "badge" }, t("label.unconfirmed")),
      " ",
      firstOf(`unconfirmed.${key}`) ?? key,
    )
  );
}
