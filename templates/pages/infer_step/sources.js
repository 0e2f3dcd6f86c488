// Where the model's, the GPU's and the engine's specs come from.
import { el, fill } from "../../js/base/dom.js";
import { choiceLabel, t } from "../../js/base/text.js";
import { unconfirmedNotes } from "../../js/views/labels.js";

/** @typedef {import("../../js/estimate/question.js").Question} Question */

/**
 * @param {HTMLElement} container
 * @param {Question} question
 * @param {Record<"topologies" | "engines", Record<string, import("../../js/base/site.js").Credits>>} credits by id
 */
export function showSources(container, question, { topologies, engines }) {
  const { model, gpu, topology, engine } = question;
  const named = /** @type {const} */ ([
    [model.name, model],
    [gpu.name, gpu],
    [choiceLabel("topology", topology.id), topologies[topology.id]],
    [`${engine.name} ${engine.version}`, engines[engine.id]],
  ]);
  fill(
    container,
    el("ul", { class: "unconfirmed" }, unconfirmedNotes(question)),
    el(
      "dl",
      { class: "sources" },
      named.flatMap(([name, { sources, assumed }]) => [
        el("dt", {}, name),
        el(
          "dd",
          {},
          sources.flatMap((
            { title, url },
          ) => [url ? el("a", { href: url, rel: "noreferrer" }, title) : title, " · "]).slice(
            0,
            -1,
          ),
          assumed.length > 0 &&
            el(
              "span",
              { class: "quiet block" },
              `${t("label.assumed")}: `,
              el("code", {}, assumed.join(", ")),
            ),
        ),
      ]),
    ),
  );
}
