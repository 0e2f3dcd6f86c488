// The chosen fabric as a drawing: two of its domains, their leaves and the spine.
import { offerData } from "../../js/widgets/chart_export.js";
import { el, fill } from "../../js/base/dom.js";
import { brief, whole } from "../../js/base/format.js";
import { svg } from "../../js/base/svg.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {import("../../js/base/site.js").Numbers} Numbers
 */

const [LEFT, RIGHT, GAP] = [56, 458, 14];
const Y = { spine: 14, leaf: 78, nic: 150, gpu: 184, link: 224, caption: 258 };
const DOMAIN_WIDTH = (RIGHT - LEFT - GAP) / 2;
const SIZES = ["node_gpus", "domain_gpus", "leaf_gpus", "leaf_ports", "oversubscription"];
const MAX_DRAWN = 8;

/** The centres of equal cells. @param {number} count @param {number} from @param {number} to */
function spread(count, from, to) {
  return Array.from({ length: count }, (_, i) => from + (i + 0.5) * (to - from) / count);
}

/** Around a centre. @param {string} className @param {number[]} at its x, y, width and height */
function box(className, [x, y, width, height]) {
  return svg("rect", {
    class: className,
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    rx: 3,
  });
}

/** @param {string} className @param {number[]} ends */
function wire(className, [x, y, toX, toY]) {
  return svg("path", { class: className, d: `M${x} ${y}L${toX} ${toY}` });
}

/** @param {string} text @param {number} x @param {number} y */
function label(text, x, y, className = "") {
  return svg("text", { class: className, x, y }, text);
}

/** What joins a domain's GPUs. @param {number[]} xs @param {string} kind */
function links(xs, kind) {
  const top = Y.gpu + 9;
  if (kind === "mesh") {
    return xs.flatMap((a, i) =>
      xs.slice(i + 1).map((b) => {
        const d = `M${a} ${top}Q${(a + b) / 2} ${top + 14 + (b - a) / 2.2} ${b} ${top}`;
        return svg("path", { class: "link", d, "stroke-width": 0.6 });
      })
    );
  }
  const half = Math.ceil(xs.length / 2);
  const hubs = kind === "pcie" && xs.length > 2 ? [xs.slice(0, half), xs.slice(half)] : [xs];
  const centres = hubs.map((hub) => (hub[0] + hub[hub.length - 1]) / 2);
  return [
    ...(hubs.length > 1 ? [wire("link", [centres[0], Y.link, centres[1], Y.link])] : []),
    ...hubs.flatMap((hub, i) => [
      ...hub.map((x) => wire("link", [x, top, x, Y.link])),
      box("switch", [centres[i], Y.link, Math.max(hub[hub.length - 1] - hub[0] + 12, 76), 20]),
      label(t(`hw_network.hub.${kind}`), centres[i], Y.link),
    ]),
  ];
}

/** @param {Question} question @param {string} kind */
function picture({ variables: v }, kind) {
  const drawn = Math.min(v.domain_gpus, MAX_DRAWN);
  const rails = v.on_rails ? Math.min(v.node_gpus, drawn) : 0;
  const leaves = spread(rails || 2, LEFT, RIGHT);
  const spines = spread(v.oversubscription > 1 ? 2 : 4, LEFT + 50, RIGHT - 50);
  const domains = [LEFT, RIGHT - DOMAIN_WIDTH].map((left) => ({
    centre: left + DOMAIN_WIDTH / 2,
    xs: spread(drawn, left + 5, left + DOMAIN_WIDTH - 5),
  }));
  const uplink = v.oversubscription > 1 ? "uplink thin" : "uplink";
  const caption = t(`hw_network.domain${drawn < v.domain_gpus ? "_part" : ""}`, {
    count: whole(v.domain_gpus),
    drawn,
  });
  return svg(
    "svg",
    { class: "fabric", viewBox: "0 0 460 268", role: "img", "aria-label": t("hw_network.drawing") },
    ...domains.map(({ centre }) => box("domain", [centre, 190, DOMAIN_WIDTH, 110])),
    ...spines.flatMap((a) => leaves.map((b) => wire(uplink, [a, Y.spine + 9, b, Y.leaf - 9]))),
    ...domains.flatMap(({ centre, xs }, d) => [
      ...links(xs, kind),
      ...xs.flatMap((x, i) => {
        const leaf = rails ? i % rails : d;
        return [
          wire(rails && !leaf ? "rail" : "", [leaves[leaf], Y.leaf + 9, x, Y.nic - 5]),
          wire(v.gpu_direct ? "" : "uplink thin", [x, Y.nic, x, Y.gpu]),
          box("", [x, Y.nic, 12, 10]),
          box("gpu", [x, Y.gpu, 18, 18]),
        ];
      }),
      label(caption, centre, Y.caption, "caption"),
    ]),
    ...spines.map((x) => box("", [x, Y.spine, 52, 18])),
    ...leaves.map((x) => box("", [x, Y.leaf, rails > 4 ? 36 : 64, 18])),
    ...Object.entries(Y).slice(0, 4).map(([row, y]) =>
      label(t(`hw_network.row.${row}`), 0, y, "row-name")
    ),
  );
}

/** What joins the GPUs of a domain. @param {Numbers} variables @param {Numbers} shape */
function linkKind({ on_pcie, on_mesh }, { switch_reduces }) {
  if (on_pcie) return "pcie";
  if (on_mesh) return "mesh";
  return switch_reduces ? "nvls" : "switch";
}

/** @param {HTMLElement} container @param {Question} question @param {{shape: import("../../js/base/site.js").Nodes}} pageOutputs */
export function showDrawing(container, question, pageOutputs) {
  const v = question.variables;
  const shape = question.numbers(pageOutputs.shape);
  const kind = linkKind(v, shape);
  const values = {
    gpus: whole(shape.leaf_gpus),
    ports: whole(v.leaf_ports),
    uplinks: brief(shape.uplinks),
    ratio: brief(v.oversubscription),
  };
  const keys = [
    kind,
    !v.peer_access && "no_peers",
    !v.gpu_direct && "no_gpudirect",
    v.on_rails ? "rails" : "no_rails",
    "uplinks",
    v.on_ecmp ? "ecmp" : "adaptive",
  ];
  const text = keys.filter(Boolean).map((key) => t(`hw_network.is.${key}`, values));
  fill(container, picture(question, kind), el("p", { class: "note" }, text.join(" ")));
  offerData(container, () => ({
    columns: [t("chart_data.item"), t("chart_data.value")],
    rows: SIZES.map((name) => [t(`term.${name}`), shape[name] ?? v[name]]),
  }));
}
