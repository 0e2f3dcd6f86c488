import { keepMarked } from "./marks.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { definitions, TERMS } from "../../js/views/glossary/entries.js";

keepMarked(TERMS);

/** @type {import("../../js/state/pages.js").Show} */
export async function show(page) {
  const list = slot(page, "terms");
  list.setAttribute("aria-busy", "true");
  const textOf = await definitions();
  list.removeAttribute("aria-busy");
  fill(
    list,
    TERMS.map((term) => el("div", {}, el("dt", {}, term.name), el("dd", {}, textOf(term)))),
  );
}
