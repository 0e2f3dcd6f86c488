// The rank mesh: for each axis, the nodes, and on them the group that one rank belongs to.
import { offerData } from "../../js/widgets/chart_export.js";
import { all, el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { note } from "./figures.js";

/** @typedef {import("../../js/base/site.js").Numbers} Numbers */

const MAX_RANKS = 256;

/** A rank's place in its group. @param {number} rank @param {Numbers} group */
function placeOf(rank, { size, stride }) {
  return Math.floor(rank / stride) % size;
}

/** The first rank of its group. @param {number} rank @param {Numbers} group */
function leaderOf(rank, group) {
  return rank - placeOf(rank, group) * group.stride;
}

/** @param {number} from @param {number} to */
function between(from, to) {
  return Array.from({ length: to - from }, (_, i) => from + i);
}

/** @param {number} ranks @param {number} domain */
function nodes(ranks, domain) {
  const columns = Math.min(Math.ceil(Math.min(ranks, domain) / 2), domain % 18 ? 16 : 18);
  return between(0, Math.ceil(ranks / domain)).map((node) =>
    el(
      "span",
      { class: "node", style: `--columns:${columns}` },
      between(node * domain, Math.min(ranks, (node + 1) * domain))
        .map((rank) => el("i", { "data-rank": rank })),
    )
  );
}

/**
 * @param {HTMLElement} container
 * @param {import("../../js/estimate/question.js").Question} question
 * @param {import("../../js/base/site.js").PageData} pageData
 */
export function showMesh(container, question, pageData) {
  const { gpus, domain } = question.numbers(pageData.outputs.search.limits);
  const ranks = Math.min(gpus, MAX_RANKS);
  const axes = Object.entries(pageData.outputs.groups)
    .map(([axis, each]) => ({ axis, name: axis.toUpperCase(), group: question.numbers(each) }))
    .filter(({ group }) => group.size > 1);
  offerData(
    container,
    axes.length > 0 && (() => ({
      columns: [
        t("layouts.column.rank"),
        t("layouts.column.node"),
        ...axes.map(({ name }) => t("layouts.column.place", { axis: name })),
      ],
      rows: between(0, gpus).map((
        rank,
      ) => [rank, Math.floor(rank / domain), ...axes.map(({ group }) => placeOf(rank, group))]),
    })),
  );
  if (!axes.length) return fill(container, el("p", {}, t("layouts.one_rank")));
  const rows = axes.map(({ axis, name, group: { size, domains } }) => {
    const reach = domains > 1 ? t("layouts.across", { count: domains }) : t("layouts.inside");
    return el(
      "div",
      { class: "axis", "data-axis": axis, style: `--colour:var(--part-${axis})` },
      el(
        "p",
        {},
        el("strong", {}, `${name} ${whole(size)}`),
        el("span", { class: "quiet" }, ` · ${reach} · ${t(`layouts.sends.${axis}`)}`),
      ),
      el("div", { class: "nodes", "aria-hidden": true }, nodes(ranks, domain)),
    );
  });
  const caption = el("p", { class: "note" });
  /** @param {number} rank */
  const mark = (rank) => {
    axes.forEach(({ group }, i) =>
      all("i", rows[i]).forEach((cell, other) => {
        const inGroup = leaderOf(other, group) === leaderOf(rank, group);
        cell.classList.toggle("selected", other === rank);
        cell.classList.toggle("peer", other !== rank && inGroup);
      })
    );
    const places = axes.map(({ name, group }) => `${name} ${placeOf(rank, group)}`).join(" · ");
    caption.textContent = t("layouts.rank", { rank, node: Math.floor(rank / domain), places });
  };
  /** @param {PointerEvent} event */
  const onpointerover = ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.rank) mark(Number(target.dataset.rank));
  };
  mark(0);
  fill(
    container,
    note(t("layouts.mesh_note", { domain })),
    el("div", { class: "mesh", onpointerover }, rows),
    caption,
    ranks < gpus && note(t("layouts.first_ranks", { ranks, gpus: whole(gpus) })),
  );
}
