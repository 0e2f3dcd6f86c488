// On a narrow screen the settings follow the answer, so that it starts on the first screen.
import { all, one } from "../base/dom.js";

/** The width at which css/shell.css gives up the sidebar. */
const narrow = matchMedia("(max-width: 860px)");
const [controls, main] = [one("#controls"), one("#main")];

/** Called after a page is shown. */
export function placeControls() {
  const shown = narrow.matches
    ? all(".page:not([hidden]) :is(.answer, [data-slot=refusal])").filter((x) => x.offsetParent)
    : [];
  const anchor = shown.find((each) => each.matches(".answer")) ?? shown[0];
  if (anchor ? anchor.nextSibling === controls : controls.nextElementSibling === main) return;
  const focused = all(":focus", controls)[0];
  if (anchor) anchor.after(controls);
  else main.before(controls);
  focused?.focus();
}

narrow.addEventListener("change", placeControls);
// A page may show or hide its answer later, as when a search ends.
new ResizeObserver(() => requestAnimationFrame(placeControls)).observe(main);
