// A step's time by the resource that it waits for, and its memory.
import { outputs } from "../../js/base/site.js";
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import {
  legendList,
  memoryParts,
  offerParts,
  partsOf,
  stackedBar,
} from "../../js/views/breakdown.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/** @param {HTMLElement} container @param {Question} question */
export function showResources(container, question) {
  const step = question.number(outputs.headline.step_s);
  const parts = partsOf(question, outputs.resources, "resource", "s");
  fill(container, stackedBar(parts, step), legendList(parts, step));
  offerParts(container, parts, step);
}

/** @param {HTMLElement} container @param {Question} question */
export function showMemory(container, question) {
  fill(
    container,
    memoryParts(container, question, outputs.memory),
    factTable(["batch", "context"].map((name) => {
      const most = question.largestThatFits(name);
      return [
        t(`figure.max_${name}`),
        el("span", { "data-figure": `max_${name}`, "data-value": most }, whole(most)),
      ];
    })),
  );
}
