// The entry point of the page that `rooflab route --html` writes. Its address holds the view.
import { CHOICES, START } from "../../pages/profile_routing/data.js";
import { viewer } from "../../pages/profile_routing/viewer.js";
import { local } from "../../js/base/site.js";
import { redrawAll } from "../../js/widgets/charts.js";
import { one } from "../../js/base/dom.js";

/** @type {Record<string, string | number>} */
const start = { ...START, phase: local.data[0].figures.decode_steps ? "decode" : "prefill" };

function read() {
  const view = { ...start };
  for (const [key, text] of new URLSearchParams(location.hash.slice(1))) {
    const name = key.replace(/^route_/, "");
    if (typeof start[name] === "number") view[name] = /^\d{1,10}$/.test(text) ? Number(text) : -1;
    else if (name === "run" || Reflect.get(CHOICES, name)?.includes?.(text)) view[name] = text;
  }
  return /** @type {import("../../pages/profile_routing/data.js").View} */ (view);
}

const names = local.data.map((/** @type {any} */ run) => run.figures.name);
const show = viewer(one("#main"), names, (index) => local.data[index], String, (changes) => {
  const view = { ...read(), ...changes };
  const changed = Object.entries(view).filter(([name, value]) => value !== start[name]);
  const keys = new URLSearchParams(changed.map(([name, value]) => [`route_${name}`, `${value}`]));
  history.replaceState(null, "", `#${keys}`);
  show(view);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawAll);
addEventListener("hashchange", () => show(read()));
show(read());
