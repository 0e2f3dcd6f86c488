// #profile/routing: the viewer of route traces, on the runs that the build made up.
import { START } from "./data.js";
import { viewer } from "./viewer.js";
import { store } from "../../js/state/store.js";
import { inputs, load } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";

/** @type {ReturnType<typeof viewer> | undefined} */
let showView;

/** @type {import("./data.js").Change} */
function change(changes) {
  const entries = Object.entries(changes).map(([name, value]) => [`route_${name}`, value]);
  store.update(Object.fromEntries(entries));
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, { state }, pageData) {
  const names = inputs.get("route_run")?.choices ?? [];
  /** The first run comes with the page. @param {number} index */
  const encodedRun = (index) => index ? load(`routing/${names[index]}`) : pageData.data;
  showView ??= viewer(page, names, encodedRun, (name) => t(`profile_routing.run.${name}`), change);
  const view = Object.fromEntries(Object.keys(START).map((name) => [name, state[`route_${name}`]]));
  showView({ ...START, ...view });
}
