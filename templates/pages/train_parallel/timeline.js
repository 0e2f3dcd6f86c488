// One layer's compute and collectives for one micro-batch, forward and backward, on a time axis.
import { NO_ITEM } from "../../js/formula/evaluate.js";
import { offerData } from "../../js/widgets/chart_export.js";
import { figureButton, showFormula } from "../../js/widgets/dialog.js";
import { el, fill } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";
import { legendEntry } from "./figures.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {{kind: string, name: string, lane: string, direction: string, place: string, busy_s: number, added_s: number}} Traced
 * @typedef {{span: Traced, item: number, busy: number, added: number}} Priced
 * @typedef {Priced & {start: number, solid: number}} Placed
 */

const MAX_LAYER_TYPES = 2;
const DIRECTIONS = ["forward", "backward"];

/** The commonest sets of blocks that make a layer. @param {Question} question @param {Traced[]} spans */
function layerTypes({ model }, spans) {
  const kinds = new Set(spans.map(({ kind }) => kind));
  /** @type {Map<string, {items: number[], count: number}>} */
  const types = new Map();
  for (let layer = 0; layer < model.variables.depth; layer++) {
    const items = [...model.items.keys()]
      .filter((i) => kinds.has(model.items[i].kind) && model.items[i].indices.includes(layer));
    types.set(items.join(), { items, count: 1 + (types.get(items.join())?.count ?? 0) });
  }
  const found = [...types.values()].filter(({ items }) => items.length);
  found.sort((a, b) => b.count - a.count);
  // Of those with the same kinds of block, one is enough.
  const names = found.map(({ items }) => items.map((i) => model.items[i].kind).join());
  return found.filter((_, i) => names.indexOf(names[i]) === i).slice(0, MAX_LAYER_TYPES);
}

/** Groups the collectives that follow each other on a lane. Each kernel is a group by itself. @param {Priced[]} all */
function queues(all) {
  /** @type {Priced[][]} */
  const found = [];
  for (const [i, each] of all.entries()) {
    const [{ lane, place }, last] = [each.span, all[i - 1]?.span];
    if (place === "compute" || lane !== last?.lane || place !== last.place) found.push([]);
    found[found.length - 1].push(each);
  }
  return found;
}

/** @param {Priced[]} queue @param {"busy" | "added"} which */
function sum(queue, which) {
  return queue.reduce((total, each) => total + each[which], 0);
}

/**
 * Lay one direction's spans end to end. The hidden part of a collective lies beside its compute.
 * @param {Question} question
 * @param {Traced[]} spans
 * @param {number[]} items in the order in which they run
 */
function placed(question, spans, items) {
  /** @type {Placed[]} */
  const bars = [];
  /** @type {Record<string, number>} */
  const free = {};
  let now = 0;
  /** @type {(item: number, among: Traced[]) => void} */
  const run = (item, among) => {
    const kind = question.model.items[item]?.kind ?? "";
    const priced = among.filter((each) => each.kind === kind).map((span) => {
      const [busy, added] = [span.busy_s, span.added_s].map((node) => question.number(node, item));
      return { span, item, busy, added };
    });
    for (const queue of queues(priced.filter(({ busy }) => busy))) {
      const { place, lane } = queue[0].span;
      const [busy, added] = [sum(queue, "busy"), sum(queue, "added")];
      const wanted = place === "after" ? now + added - busy : now;
      let start = place === "compute" ? now : Math.max(wanted, free[lane] ?? 0);
      // Compute waits for the head of a queue that comes before it, and the tail of one after it.
      const from = place === "after" ? start + busy - added : start;
      for (const each of queue) {
        const exposed = Math.min(start + each.busy, from + added) - Math.max(start, from);
        bars.push({ ...each, start, solid: Math.max(exposed, 0) });
        start += each.busy;
      }
      if (place !== "compute") free[lane] = start;
      now += added;
    }
  };
  run(NO_ITEM, spans.filter(({ place }) => place === "before"));
  for (const item of items) run(item, spans);
  run(NO_ITEM, spans.filter(({ place }) => place === "after"));
  return { bars, seconds: now };
}

/** @param {Traced} span */
function labelOf({ name, lane, place }) {
  return place === "compute"
    ? `${t(`class.${lane}`)} · ${t(`train.phase.${name}`)}`
    : t(`kernel.${name}`);
}

/** @param {Question} question @param {Placed} bar @param {"busy_s" | "added_s"} which */
function figureOf(question, { span, item }, which) {
  return { question, name: which, label: labelOf(span), node: span[which], unit: "s", item };
}

/** @param {Question} question @param {Placed} bar @param {number} end */
function drawn(question, bar, end) {
  const { span, busy, solid: exposed, start } = bar;
  const computes = span.place === "compute";
  const style = [
    `left:${100 * start / end}%`,
    `width:${100 * busy / end}%`,
    `--colour:var(--${computes ? "class" : "part"}-${span.lane})`,
    `--exposed:${100 * exposed / busy}%`,
  ];
  return el("button", {
    type: "button",
    class: computes ? span.name : span.place,
    style: style.join(";"),
    title: `${labelOf(span)} ${quantity(busy, "s")}`,
    onclick: () => showFormula(figureOf(question, bar, "busy_s")),
  });
}

/** @param {Question} question @param {Placed[]} bars */
function collectives(question, bars) {
  const rows = bars.filter(({ span }) => span.place !== "compute").map((bar) => [
    labelOf(bar.span),
    bar.span.kind ? t(`kind.${bar.span.kind}`) : "",
    t(`layouts.${bar.span.direction}`),
    figureButton(figureOf(question, bar, "busy_s")),
    figureButton(figureOf(question, bar, "added_s")),
  ]);
  const header = ["", t("column.block"), "", t("layouts.column.busy"), t("layouts.column.exposed")];
  return rows.length > 0 && el(
    "details",
    { class: "plan-fold" },
    el("summary", {}, t("layouts.collectives", { count: rows.length })),
    el("div", { class: "scroll" }, factTable(rows, header)),
  );
}

/** @param {Question} question @param {Traced[]} spans @param {{items: number[], count: number}} type */
function layer(question, spans, { items, count }) {
  const passes = DIRECTIONS.map((direction, backward) =>
    placed(
      question,
      spans.filter((span) => span.direction === direction),
      backward ? items.toReversed() : items,
    )
  );
  const bars = passes.flatMap((pass) => pass.bars);
  const end = Math.max(...bars.map(({ start, busy }) => start + busy));
  /** @param {Placed} bar */
  const laneOf = ({ span }) => span.place === "compute" ? "" : span.lane;
  const lanes = passes.flatMap((pass, i) =>
    [...new Set(["", ...pass.bars.map(laneOf).sort()])].flatMap((lane) => [
      lane
        ? el("span", { class: "quiet" }, t(`train.axis.${lane}`))
        : el("span", { class: "pass" }, t(`layouts.${DIRECTIONS[i]}`)),
      el(
        "span",
        { class: lane ? "lane" : "lane pass" },
        pass.bars.filter((bar) => laneOf(bar) === lane).map((bar) => drawn(question, bar, end)),
      ),
    ])
  );
  const ticks = [0, 0.5, 1].map((share) => el("span", {}, quantity(share * end, "s")));
  const blocks = items.map((item) => t(`kind.${question.model.items[item].kind}`)).join(" + ");
  const [forward, backward] = passes.map(({ seconds }) => quantity(seconds, "s"));
  const element = el(
    "div",
    { class: "layer" },
    el(
      "h3",
      {},
      blocks,
      " ",
      el("span", { class: "quiet" }, t("layouts.layer", { count, forward, backward })),
    ),
    el("div", { class: "lanes" }, lanes, el("span"), el("span", { class: "ticks quiet" }, ticks)),
    collectives(question, bars),
  );
  return { element, blocks, bars };
}

/** @param {HTMLElement} container @param {Question} question @param {PageData} pageData */
export function showLayerTimeline(container, question, pageData) {
  const { spans } = pageData.outputs;
  const layers = layerTypes(question, spans).map((type) => layer(question, spans, type));
  const computing = layers.flatMap(({ bars }) => bars).filter((bar) =>
    bar.span.place === "compute"
  );
  const legend = [...new Set(computing.map(({ span }) => span.lane))]
    .map((name) => legendEntry(`var(--class-${name})`, t(`class.${name}`)));
  fill(container, layers.map(({ element }) => element), el("ul", { class: "legend" }, legend));
  offerData(container, () => ({
    columns: [
      ...[t("chart_data.layer"), t("layouts.column.pass"), t("column.block"), t("chart_data.item")],
      ...[t("chart_data.start"), t("layouts.column.busy"), t("layouts.column.exposed")],
    ],
    rows: layers.flatMap(({ blocks, bars }) =>
      bars.map(({ span, start, busy, added }) => [
        ...[blocks, t(`layouts.${span.direction}`), span.kind && t(`kind.${span.kind}`)],
        ...[labelOf(span), start, busy, added],
      ])
    ),
  }));
}
