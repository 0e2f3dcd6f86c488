import { offerAll } from "../../js/widgets/compared.js";
import { showAllModules, showOverContext } from "./charts.js";
import { allEntries, entryOf, onOneGpu } from "./entries.js";
import { figureOf, showModelTable, showSplit, UNITS } from "./tables.js";
import { outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { percent, tokens, whole } from "../../js/base/format.js";
import { phrase, t } from "../../js/base/text.js";
import { tile } from "../../js/widgets/tile.js";
import { basisNote } from "../../js/views/trust.js";

/** @typedef {import("./entries.js").Entry} Entry */

const OVER_CONTEXT = ["attention_s", "mlp_s", "cache_bytes"];

/** @param {Entry} entry */
function sentence({ question: { model, gpu, state }, figures }) {
  /** @param {string} name */
  const share = (name) => el("strong", {}, percent(figures[name] / figures.step_s));
  return phrase(`arch_compare.${state.phase}`, {
    model: model.name,
    gpu: gpu.name,
    batch: whole(Number(state.batch)),
    context: tokens(Number(state.context)),
    attention: share("attention_s"),
    mlp: share("mlp_s"),
  });
}

/** @type {import("../../js/state/pages.js").Show} */
export async function show(page, asked, { outputs: traced }) {
  offerAll(page);
  const question = onOneGpu(asked);
  const chosen = entryOf(question, traced);
  const ranks = ["step_s", ...OVER_CONTEXT].map((name) => ({ name, element: el("span", {}, "…") }));
  fill(slot(page, "answer"), sentence(chosen));
  fill(
    slot(page, "tiles"),
    ranks.map(({ name, element }) => {
      const figure = figureOf(chosen, traced, name);
      return tile(figure.label, figureButton(figure, { headline: true }), element);
    }),
  );
  fill(slot(page, "basis"), basisNote([question], outputs.extrapolated, { ranged: false }));

  slot(page, "all").setAttribute("aria-busy", "true");
  const entries = await allEntries(question, traced);
  if (!entries) return;
  for (const { name, element } of ranks) {
    const rank = 1 + entries.filter(({ figures }) => figures[name] < chosen.figures[name]).length;
    element.textContent = t("arch_compare.rank", { rank, count: entries.length });
  }
  showSplit(slot(page, "split"), entries, chosen, traced);
  showModelTable(slot(page, "table"), entries, chosen, traced);
  showAllModules(slot(page, "all_modules"), entries, chosen, traced);
  for (const name of OVER_CONTEXT) {
    const figure = { name, unit: UNITS[name] };
    showOverContext(slot(page, `all_${name}`), entries, chosen, traced, figure);
  }
  slot(page, "all").removeAttribute("aria-busy");
}
