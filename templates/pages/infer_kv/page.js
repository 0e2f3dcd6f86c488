import { outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { all, el, fill, slot } from "../../js/base/dom.js";
import { quantity, whole } from "../../js/base/format.js";
import { showSlots } from "../../js/widgets/slots.js";
import { factTable } from "../../js/widgets/table.js";
import { layersLabel, phrase, t } from "../../js/base/text.js";
import { tile } from "../../js/widgets/tile.js";
import { hardwareLabel } from "../../js/views/answer.js";
import { showHeadline } from "../../js/views/fit.js";
import { share, showGrowth, showHits, showRestore, showTurns } from "./charts.js";
import { basisNote, rangeLine } from "../../js/views/trust.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/state/pages.js").Own["outputs"]} Nodes
 */

const NEED_ROOM = ["kv_hits", "kv_turns", "tiers", "kv_restore"]
  .map((name) => `.card:has([data-slot="${name}"])`).join();

/** @param {Question} question @param {string} name @param {number} node */
function figure(question, name, node, unit = "") {
  return { question, name, node, unit, label: t(`infer_kv.figure.${name}`) };
}

/** @param {Question} question @param {string} name @param {number} node */
function shareButton(question, name, node, headline = false) {
  const text = share(question.number(node));
  return figureButton(figure(question, name, node), { text, headline });
}

/** @param {Question} question @param {Nodes} own */
function sentence(question, own) {
  /** @type {(node: number) => HTMLElement} */
  const time = (node) => el("strong", {}, quantity(question.number(node), "s"));
  return phrase("infer_kv.answer", {
    model: question.model.name,
    hardware: hardwareLabel(question),
    sessions: whole(Number(question.state.sessions)),
    turns: whole(Number(question.state.session_turns)),
    hits: el("strong", {}, share(question.number(own.hit_rate))),
    hbm: share(question.number(own.token_shares.hbm)),
    mean: time(own.last_ttft.mean),
    miss: time(own.last_ttft.miss),
  });
}

/** @param {Question} question @param {Nodes} own */
function tiles(question, own) {
  /** @type {(key: string, value: Node) => HTMLElement} */
  const detail = (key, value) => el("span", {}, phrase(`infer_kv.${key}`, { value }));
  /** @type {(name: string, tier: string) => HTMLElement} */
  const ttft = (name, tier) => {
    const shown = figure(question, name, own.last_ttft[tier], "s");
    const about = t("infer_kv.on_turn", { turn: question.state.session_turns });
    const range = rangeLine(shown, own.ranges[tier]);
    return tile(shown.label, figureButton(shown, { headline: true }), about, "", range);
  };
  const session = figure(question, "session_bytes", own.session_bytes, "B");
  const pool = figure(question, "pool_bytes", own.capacities.hbm, "B");
  return [
    tile(
      t("infer_kv.figure.hit_rate"),
      shareButton(question, "hit_rate", own.hit_rate, true),
      detail("at_best", shareButton(question, "best_hit_rate", own.best_hit_rate, true)),
    ),
    ttft("ttft_s", "mean"),
    ttft("miss_ttft_s", "miss"),
    tile(
      session.label,
      figureButton(session, { headline: true }),
      detail("of_pool", figureButton(pool, { headline: true })),
      question.number(own.fits) ? "good" : "bad",
    ),
  ];
}

/** @param {Question} question @param {Nodes} own */
function tierTable(question, own) {
  /** @type {(name: string, node: number | undefined, unit: string) => HTMLElement} */
  const cell = (name, node, unit) =>
    node === undefined
      ? el("span", { class: "none" }, "–")
      : figureButton(figure(question, name, node, unit));
  const rows = Object.keys(own.found).map((tier) => [
    t(`infer_kv.tier.${tier}`),
    cell("capacity", own.capacities[tier], "B"),
    cell("rate", own.rates[tier], "B/s"),
    shareButton(question, "turn_share", own.found[tier]),
    shareButton(question, "token_share", own.token_shares[tier]),
    cell("last_ttft_s", own.last_ttft[tier], "s"),
  ]);
  const header = ["capacity", "rate", "turn_share", "token_share", "last_ttft_s"];
  return factTable(rows, ["", ...header.map((name) => t(`infer_kv.figure.${name}`))]);
}

/** @param {Question} question @param {Nodes} own */
function layerTable(question, own) {
  /** @type {(perToken: number, bytes: Record<string, number>, item?: number) => HTMLElement[]} */
  const cells = (perToken, bytes, item) => [
    figureButton({ ...figure(question, "per_token", perToken, "B"), item }),
    ...Object.values(bytes).map((node) =>
      figureButton({ ...figure(question, "cache_bytes", node, "B"), item })
    ),
  ];
  const rows = question.model.items.flatMap((block, item) => {
    const nodes = own.blocks[block.kind];
    if (!nodes || !question.number(nodes.bytes.bf16, item)) return [];
    const grows = question.number(nodes.per_token, item) > 0;
    const part = question.number(nodes.state, item) ? "state" : grows ? "growing" : "window";
    return [[
      `${t(`kind.${block.kind}`)} · ${layersLabel(block)}`,
      ...cells(nodes.per_token, nodes.bytes, item),
      t(`infer_kv.reuse.${part}`),
    ]];
  });
  const total = [t("infer_kv.total"), ...cells(outputs.size.kv_bytes_per_token, own.total), ""];
  return factTable([...rows, total], [
    "",
    t("infer_kv.figure.per_token"),
    ...Object.keys(own.total).map((name) => t(`format.${name}`)),
    t("infer_kv.reuse.title"),
  ]);
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, { outputs: own }) {
  const copies = outputs.findings.filter(({ code }) => code.endsWith("_copied"));
  const remarks = question.findings(false, [...own.findings, ...copies]);
  const context = whole(question.number(own.last_context));
  const fits = question.number(own.fits) > 0;
  showHeadline(
    page,
    !fits && question,
    sentence(question, own),
    t("infer_kv.no_room", { context }),
  );
  fill(slot(page, "tiles"), fits && tiles(question, own));
  fill(slot(page, "basis"), fits && basisNote([question], own.extrapolated));
  fill(slot(page, "remarks"), fits && remarks.map((text) => el("li", {}, text)));
  for (const card of all(NEED_ROOM, page)) card.hidden = !fits;
  slot(page, "kv_growth").parentElement?.classList.toggle("wide", !fits);
  showSlots(page, {
    tiers: (card) => fill(card, fits && el("div", { class: "scroll" }, tierTable(question, own))),
    layers: (card) =>
      fill(
        card,
        el("p", { class: "note" }, t("infer_kv.layers_note", { context })),
        el("div", { class: "scroll" }, layerTable(question, own)),
      ),
  });
  showGrowth(slot(page, "kv_growth"), question, own);
  if (!fits) return;
  showHits(slot(page, "kv_hits"), question, own);
  showTurns(slot(page, "kv_turns"), question, own);
  showRestore(slot(page, "kv_restore"), question, own);
}
