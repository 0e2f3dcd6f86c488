import { keepMarked } from "./marks.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { TERMS } from "../../js/views/glossary/entries.js";

keepMarked(TERMS);

/** @type {import("../../js/state/pages.js").Show} */
export function show(page) {
  fill(
    slot(page, "terms"),
    TERMS.map(({ name, text }) => el("div", {}, el("dt", {}, name), el("dd", {}, text))),
  );
}
