// Why an RL question has no answer, said above the page and beside the setting at fault.
import { DEFAULTS } from "../../estimate/link.js";
import { store } from "../../state/store.js";
import { allAxes } from "../../estimate/training/question.js";
import { all, el, fill, slot } from "../../base/dom.js";
import { whole } from "../../base/format.js";
import { t } from "../../base/text.js";
import { refusalsOf } from "../../estimate/rl/question.js";

/** The headline of an iteration that does not fit. @param {import("../../estimate/question.js").Question} question */
export function unfitHeadline({ model, gpu, variables }) {
  const words = { model: model.name, hardware: `${whole(variables.gpus)}\u00a0×\u00a0${gpu.name}` };
  return [el("strong", { class: "unfit" }, t("rl.unfit", words)), " ", t("train.hypothetical")];
}

function clearMarks() {
  for (const mark of all(".control .broken-rule")) mark.remove();
}
// Controls outlive the page.
addEventListener("popstate", () => store.page.tab === "rl" || clearMarks());

/**
 * Fills the slot `refusal`, and hides the slot `body` with it. Returns whether the question can run.
 * @param {HTMLElement} page
 * @param {import("../../estimate/question.js").Question} question
 * @param {import("../../base/site.js").PageData} pageData
 */
export function showLayoutErrors(page, question, pageData) {
  const broken = refusalsOf(question, pageData);
  clearMarks();
  for (const { setting, text } of broken) {
    for (const control of all(`.control[data-input="${setting}"]`)) {
      control.append(el("p", { class: "message broken-rule" }, text));
      control.closest("details")?.toggleAttribute("open", true);
    }
  }
  const resets = [...new Set(broken.map(({ setting }) => setting))].map((name) => {
    const axes = allAxes({}, pageData);
    const [label, changes] = name in axes
      ? [t("train.use_automatic"), axes]
      : [t("train.use_default", { name: t(`input.${name}`) }), { [name]: DEFAULTS[name] }];
    const button = el("button", { type: "button", onclick: () => store.update(changes) }, label);
    return question.state[name] === DEFAULTS[name] ? [] : [button, " "];
  });
  fill(
    slot(page, "refusal"),
    broken.length > 0 && el(
      "div",
      { class: "refusal", role: "status" },
      el("p", { class: "answer" }, t("rl.refused")),
      el("ul", { class: "remarks" }, broken.map(({ text }) => el("li", { class: "bad" }, text))),
      el("p", { class: "note" }, resets.flat(), t("train.refused_hint")),
    ),
  );
  slot(page, "body").hidden = broken.length > 0;
  // A script that reads the page must not find the last answer.
  if (broken.length) {
    for (const stale of all("[data-value]", slot(page, "body"))) {
      stale.remove();
    }
  }
  return !broken.length;
}
