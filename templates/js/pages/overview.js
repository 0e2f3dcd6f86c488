import { loadPack } from "../lab/packs.js";
import { showQuestions } from "../learn/questions.js";
import { STEP } from "../pin/step.js";
import { showPin } from "../pin/view.js";
import { el, fill, slot } from "../ui/dom.js";
import { showSlots } from "../ui/slots.js";
import { t } from "../ui/text.js";
import { giveWay, nextFrame } from "../ui/turns.js";
import { showAnswer } from "../views/answer.js";
import { showClasses } from "../views/breakdown.js";
import { showGpus, showModel } from "../views/facts.js";
import { showRoofline } from "../views/roofline.js";

/** @type {import("../lab/question.js").Question | undefined} */
let latest;

/**
 * Training's tape is large, so it loads once the first figures are painted.
 * @param {HTMLElement} card
 * @param {import("../lab/question.js").Question} question
 */
async function showTraining(card, question) {
  latest = question;
  card.setAttribute("aria-busy", "true");
  await nextFrame().then(giveWay);
  const pack = await loadPack("overview_training").catch(() => null);
  if (latest !== question) return;
  card.removeAttribute("aria-busy");
  if (pack) pack.script.show?.(card, question.on(pack.topic), pack.own);
  else fill(card, el("p", { class: "note" }, t("notice.page_failed", { route: "train/step" })));
}

/** @type {import("../lab/packs.js").Show} */
export function show(page, question, own) {
  showQuestions(slot(page, "questions"), own.data);
  showAnswer(page, question);
  showPin(slot(page, "pin"), question, own, STEP);
  showTraining(slot(page, "beside"), question);
  showSlots(page, {
    classes: (card) => showClasses(card, question),
    model: (card) => showModel(card, question),
    gpu: (card) => showGpus(card, [question]),
  });
  showRoofline(slot(page, "roofline"), question, { kernels: false });
}
