// The overview's questions, each a link to its worked answer.
import { el, fill } from "../../js/base/dom.js";
import { phrase, t } from "../../js/base/text.js";
import { store } from "../../js/state/store.js";
import { withCalibration } from "../../js/widgets/calibration.js";
import { linkTo } from "../../js/widgets/links.js";

/** @param {HTMLElement} container @param {Record<string, string>} links by name */
export function showQuestions(container, links) {
  const calibration = String(store.state.calibration);
  if (container.dataset.calibration === calibration) return;
  container.dataset.calibration = calibration;
  /** @param {string} name */
  const link = (name) =>
    linkTo(
      name === "tour" ? links[name] : withCalibration(links[name]),
      { "data-question": name },
      t(`worked.${name}`),
    );
  const { tour: _tour, kv_heads: _heads, experts: _experts, ...plain } = links;
  const edits = phrase("worked.edit", { kv_heads: link("kv_heads"), experts: link("experts") });
  fill(
    container,
    el("h2", {}, t("worked.title")),
    el("ul", {}, [...Object.keys(plain).map(link), edits].map((each) => el("li", {}, each))),
    el("p", {}, t("worked.learn"), " ", link("tour")),
  );
}
