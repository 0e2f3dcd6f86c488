import { inputs, outputs } from "../../js/base/site.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { all, el, fill, slot } from "../../js/base/dom.js";
import { quantity, tokens, whole } from "../../js/base/format.js";
import { showSlots } from "../../js/widgets/slots.js";
import { factTable } from "../../js/widgets/table.js";
import { layersLabel, phrase, t } from "../../js/base/text.js";
import { stressed, tile } from "../../js/widgets/tile.js";
import { showHeadline } from "../../js/views/fit.js";
import { share, showGrowth, showHits, showRestore, showTurns } from "./charts.js";
import { basisNote, rangeLine } from "../../js/views/trust.js";
import { hardwareLabel } from "../../js/views/labels.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").PageData["outputs"]} Nodes
 */

const CARDS_THAT_NEED_A_FIT = ["kv_hits", "kv_turns", "tiers", "kv_restore"]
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

/** @param {Question} question @param {Nodes} pageOutputs */
function sentence(question, pageOutputs) {
  /** @type {(node: number) => HTMLElement} */
  const time = (node) => stressed(question, quantity(question.number(node), "s"));
  return phrase("infer_kv.answer", {
    model: question.model.name,
    hardware: hardwareLabel(question),
    sessions: whole(Number(question.state.sessions)),
    turns: whole(Number(question.state.session_turns)),
    hits: el("strong", {}, share(question.number(pageOutputs.hit_rate))),
    hbm: share(question.number(pageOutputs.token_shares.hbm)),
    mean: time(pageOutputs.last_ttft.mean),
    miss: time(pageOutputs.last_ttft.miss),
  });
}

/** @param {Question} question @param {Nodes} pageOutputs */
function tiles(question, pageOutputs) {
  /** @type {(key: string, value: Node) => HTMLElement} */
  const detail = (key, value) => el("span", {}, phrase(`infer_kv.${key}`, { value }));
  /** @type {(name: string, tier: string) => HTMLElement} */
  const ttft = (name, tier) => {
    const shown = figure(question, name, pageOutputs.last_ttft[tier], "s");
    const about = t("infer_kv.on_turn", { turn: question.state.session_turns });
    const range = rangeLine(shown, pageOutputs.ranges[tier]);
    return tile(shown.label, figureButton(shown, { headline: true }), about, "", range);
  };
  const session = figure(question, "session_bytes", pageOutputs.session_bytes, "B");
  const pool = figure(question, "pool_bytes", pageOutputs.capacities.hbm, "B");
  return [
    tile(
      t("infer_kv.figure.hit_rate"),
      shareButton(question, "hit_rate", pageOutputs.hit_rate, true),
      detail("at_best", shareButton(question, "best_hit_rate", pageOutputs.best_hit_rate, true)),
    ),
    ttft("ttft_s", "mean"),
    ttft("miss_ttft_s", "miss"),
    tile(
      session.label,
      figureButton(session, { headline: true }),
      detail("of_pool", figureButton(pool, { headline: true })),
      question.number(pageOutputs.fits) ? "good" : "bad",
    ),
  ];
}

/** @param {Question} question @param {Nodes} pageOutputs */
function tierTable(question, pageOutputs) {
  /** @type {(name: string, node: number | undefined, unit: string) => HTMLElement} */
  const cell = (name, node, unit) =>
    node === undefined
      ? el("span", { class: "none" }, "–")
      : figureButton(figure(question, name, node, unit));
  const rows = Object.keys(pageOutputs.found).map((tier) => [
    t(`infer_kv.tier.${tier}`),
    cell("capacity", pageOutputs.capacities[tier], "B"),
    cell("rate", pageOutputs.rates[tier], "B/s"),
    shareButton(question, "turn_share", pageOutputs.found[tier]),
    shareButton(question, "token_share", pageOutputs.token_shares[tier]),
    cell("last_ttft_s", pageOutputs.last_ttft[tier], "s"),
  ]);
  const header = ["capacity", "rate", "turn_share", "token_share", "last_ttft_s"];
  return factTable(rows, ["", ...header.map((name) => t(`infer_kv.figure.${name}`))]);
}

/** @param {Question} question @param {Nodes} pageOutputs */
function layerTable(question, pageOutputs) {
  /** @type {(perToken: number, bytes: Record<string, number>, item?: number) => HTMLElement[]} */
  const cells = (perToken, bytes, item) => [
    figureButton({ ...figure(question, "per_token", perToken, "B"), item }),
    ...Object.values(bytes).map((node) =>
      figureButton({ ...figure(question, "cache_bytes", node, "B"), item })
    ),
  ];
  const rows = question.model.items.flatMap((block, item) => {
    const nodes = pageOutputs.blocks[block.kind];
    if (!nodes || !question.number(nodes.bytes.bf16, item)) return [];
    let part = question.number(nodes.per_token, item) > 0 ? "growing" : "window";
    if (question.number(nodes.state, item)) part = "state";
    return [[
      `${t(`kind.${block.kind}`)} · ${layersLabel(block)}`,
      ...cells(nodes.per_token, nodes.bytes, item),
      t(`infer_kv.reuse.${part}`),
    ]];
  });
  const total = [
    t("infer_kv.total"),
    ...cells(outputs.size.kv_bytes_per_token, pageOutputs.total),
    "",
  ];
  return factTable([...rows, total], [
    "",
    t("infer_kv.figure.per_token"),
    ...Object.keys(pageOutputs.total).map((name) => t(`format.${name}`)),
    t("infer_kv.reuse.title"),
  ]);
}

/** How many sequences of the chosen context can decode at once. @param {Question} question */
function usersThatFit(question) {
  const users = question.but({ phase: "decode" }).largestThatFits("batch");
  const context = Number(question.state.context);
  const { max_context } = question.variables;
  const bytes = figure(question, "sequence_bytes", outputs.size.kv_bytes_per_sequence, "B");
  const more = users === inputs.get("batch")?.high ? "+" : "";
  return [
    el("h2", {}, t("infer_kv.users")),
    el("strong", { "data-users": users }, whole(users) + more),
    el(
      "p",
      { class: "note" },
      phrase("infer_kv.users_note", { context: tokens(context), bytes: figureButton(bytes) }),
      context > max_context && t("infer_kv.users_limit", { most: whole(max_context) }),
    ),
  ];
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, { outputs: pageOutputs }) {
  const copies = outputs.findings.filter(({ code }) => code.endsWith("_copied"));
  const remarks = question.findings(false, [...pageOutputs.findings, ...copies]);
  const context = whole(question.number(pageOutputs.last_context));
  const fits = question.number(pageOutputs.fits) > 0;
  showHeadline(
    page,
    !fits && question,
    sentence(question, pageOutputs),
    t("infer_kv.no_room", { context }),
  );
  fill(slot(page, "tiles"), fits && tiles(question, pageOutputs));
  fill(slot(page, "basis"), fits && basisNote([question], pageOutputs.extrapolated));
  fill(slot(page, "remarks"), fits && remarks.map((text) => el("li", {}, text)));
  fill(slot(page, "users"), usersThatFit(question));
  for (const card of all(CARDS_THAT_NEED_A_FIT, page)) card.hidden = !fits;
  slot(page, "kv_growth").parentElement?.classList.toggle("wide", !fits);
  showSlots(page, {
    tiers: (card) =>
      fill(card, fits && el("div", { class: "scroll" }, tierTable(question, pageOutputs))),
    layers: (card) =>
      fill(
        card,
        el("p", { class: "note" }, t("infer_kv.layers_note", { context })),
        el("div", { class: "scroll" }, layerTable(question, pageOutputs)),
      ),
  });
  showGrowth(slot(page, "kv_growth"), question, pageOutputs);
  if (!fits) return;
  showHits(slot(page, "kv_hits"), question, pageOutputs);
  showTurns(slot(page, "kv_turns"), question, pageOutputs);
  showRestore(slot(page, "kv_restore"), question, pageOutputs);
}
