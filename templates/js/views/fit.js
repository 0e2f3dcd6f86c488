// The headline of a page whose settings may not fit in memory.
import { outputs } from "../base/site.js";
import { autoLayoutOf, presetsOf } from "../state/automatic.js";
import { store } from "../state/store.js";
import { el, fill, slot } from "../base/dom.js";
import { t } from "../base/text.js";

/**
 * @typedef {import("../estimate/question.js").Question} Question
 * @typedef {import("../base/dom.js").Child} Child
 */

/** Says that it does not fit, with a button for a layout that does. @param {Question} question */
function unfitSentence(question) {
  const { model, gpu, layout, auto } = question;
  const gpus = question.number(outputs.headline.gpus);
  const values = { model: model.name, gpu: gpu.name, gpus, layout };
  const starts = auto.trials.some((trial) => trial.layout === auto.layout && trial.shortfall <= 1);
  const asked = store.question.on(question.formulas);
  const automatic = autoLayoutOf(asked);
  const helps = presetsOf(asked).some((each) => each.layout === automatic && each.fits);
  const onclick = () => store.update({ layout: "" });
  return {
    lead: el("strong", { class: "unfit" }, t(starts ? "auto.unfit" : "auto.none_fits", values)),
    remedy: helps && automatic !== layout &&
      el("button", { type: "button", onclick }, t("auto.use", { layout: automatic })),
  };
}

/**
 * Shows `sentence`, unless a question does not fit: then the headline says that, and no time.
 * @param {HTMLElement} page
 * @param {Question | false | undefined} unfit the question that does not fit, if any
 * @param {Child | Child[]} sentence
 * @param {Child | Child[]} [instead] the text that follows "does not fit"
 */
export function showHeadline(page, unfit, sentence, instead = t("auto.hypothetical")) {
  page.toggleAttribute("data-unfit", Boolean(unfit));
  if (!unfit) return fill(slot(page, "answer"), sentence);
  const { lead, remedy } = unfitSentence(unfit);
  fill(slot(page, "answer"), lead, " ", instead, " ", remedy);
}
