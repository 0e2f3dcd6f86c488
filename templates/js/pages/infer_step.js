import { STEP } from "../pin/step.js";
import { showPin } from "../pin/view.js";
import { slot } from "../ui/dom.js";
import { showSlots } from "../ui/slots.js";
import { showAnswer } from "../views/answer.js";
import { showClasses, showMemory, showResources } from "../views/breakdown.js";
import { showCurves, showShares } from "../views/curves.js";
import { showSources } from "../views/facts.js";
import { showKernels } from "../views/kernels.js";
import { showRoofline } from "../views/roofline.js";
import { showWaterfall } from "../views/waterfall.js";

/** @type {import("../lab/packs.js").Show} */
export function show(page, question, own) {
  showAnswer(page, question);
  showPin(slot(page, "pin"), question, own, STEP);
  showSlots(page, {
    classes: (card) => showClasses(card, question),
    resources: (card) => showResources(card, question),
    memory: (card) => showMemory(card, question),
    kernels: (card) => showKernels(card, question),
    sources: (card) => showSources(card, question),
  });
  showRoofline(slot(page, "roofline"), question, { kernels: true });
  showWaterfall(slot(page, "waterfall"), question);
  for (const axis of /** @type {const} */ (["batch", "context"])) {
    showCurves(slot(page, `curves_${axis}`), question, axis);
    showShares(slot(page, `shares_${axis}`), question, axis);
  }
}
