// All models on one roofline, and against context.
import { countAxis, logAxis } from "../../js/widgets/axes.js";
import { draw, hover } from "../../js/widgets/charts.js";
import { brief, percent, quantity, tokens } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { blockLabel } from "../../js/views/kernels.js";
import { pointText, rooflineFrame } from "../../js/views/roofline.js";
import { choose, CONTEXTS, curvesOf } from "./entries.js";

/**
 * @typedef {import("./entries.js").Entry} Entry
 * @typedef {import("./entries.js").Traced} Traced
 */

/** @type {Record<string, string>} the chosen model's other cost, drawn for scale */
const BESIDE = { attention_s: "mlp_s", mlp_s: "attention_s" };

/** @param {Entry[]} entries @returns {(point: Record<string, unknown>) => void} */
function onPickModel(entries) {
  return ({ customdata }) => entries[Number(customdata)] && choose(entries[Number(customdata)]);
}

/**
 * @param {HTMLElement} container
 * @param {Entry[]} entries
 * @param {Entry} chosen
 * @param {Traced} traced
 */
export function showAllModules(container, entries, chosen, { split, typeOf }) {
  draw(container, "all_modules", (size) => {
    const modules = entries.flatMap((entry) => entry.modules.map((each) => ({ ...each, entry })));
    /** @param {string} uid @param {typeof modules} rows */
    const trace = (uid, rows) => ({
      uid,
      legend: true,
      x: rows.map(({ figures }) => figures.intensity),
      y: rows.map(({ figures }) => figures.flops_per_s),
      customdata: rows.map(({ entry }) => entries.indexOf(entry)),
      hovertext: rows.map(({ entry, block, figures }) =>
        hover(
          entry.question.model.name,
          blockLabel(block),
          pointText(figures),
          `${quantity(figures.seconds, "s")} · ${percent(figures.seconds / entry.figures.step_s)}`,
        )
      ),
    });
    const { traces, layout } = rooflineFrame(chosen.question, modules.map((m) => m.figures), size);
    const chosenModules = modules.filter(({ entry }) => entry === chosen)
      .sort((a, b) => b.figures.seconds - a.figures.seconds);
    const named = chosenModules.filter(({ block }, i) =>
      chosenModules.findIndex((m) => m.block.kind === block.kind) === i
    );
    const byType = Object.keys(split)
      .map((type) => trace(type, modules.filter(({ block }) => typeOf[block.kind] === type)))
      .filter(({ x }) => x.length);
    return {
      traces: [...traces, ...byType, {
        ...trace("chosen", chosenModules),
        name: chosen.question.model.name,
      }],
      layout: layout(
        named.map(({ block, figures }) => ({ point: figures, text: t(`kind.${block.kind}`) })),
        modules.map(({ figures }) => ({ point: figures, radius: 6 })),
      ),
      onPick: onPickModel(entries),
    };
  });
}

/**
 * @param {HTMLElement} container
 * @param {Entry[]} entries
 * @param {Entry} chosen
 * @param {Traced} traced
 * @param {{name: string, unit: string}} figure
 */
export function showOverContext(container, entries, chosen, traced, { name, unit }) {
  draw(container, `all_${name}`, ({ width }) => {
    /** @type {(entry: Entry, figure: string, context: number, value: number) => string} */
    const text = ({ question }, figure, context, value) =>
      hover(
        question.model.name,
        `${t("input.context")} ${tokens(context)}`,
        `${t(`arch_compare.figure.${figure}`)} ${quantity(value, unit)}`,
      );
    /** @param {string} uid @param {Entry} entry */
    const line = (uid, entry, figure = name) => {
      const y = curvesOf(entry, traced)[figure];
      const hovertext = y.map((value, i) => text(entry, figure, CONTEXTS[i], value));
      return { uid, x: CONTEXTS, y, hovertext, customdata: y.map(() => entries.indexOf(entry)) };
    };
    const { model, state } = chosen.question;
    const [context, value] = [Number(state.context), chosen.figures[name]];
    const others = entries.filter((entry) => entry !== chosen).map((entry) => line("other", entry));
    const beside = BESIDE[name] ? [line("beside", chosen, BESIDE[name])] : [];
    // A model may have no attention, or no MLP, and a logarithmic axis has no place for 0.
    const traces = [
      ...others.map((each, i) => ({ ...each, legend: i === 0 })),
      { ...line("model", chosen), legend: true, name: model.name },
      ...beside.map((each) => ({ ...each, legend: true, name: t(`arch_compare.beside.${name}`) })),
      { uid: "chosen", x: [context], y: [value], hovertext: [text(chosen, name, context, value)] },
    ].filter(({ y }) => y.every((each) => each > 0));
    const [xs, ys] = [[...CONTEXTS, context], traces.flatMap(({ y }) => y)];
    return {
      traces,
      layout: {
        xaxis: countAxis(Math.min(...xs), Math.max(...xs), width),
        yaxis: logAxis(Math.min(...ys) / 1.3, Math.max(...ys) * 1.3, (y) => brief(y, unit)),
      },
      onPick: onPickModel(entries),
    };
  });
}
