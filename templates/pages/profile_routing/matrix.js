// The step x layer matrix, on a canvas that holds only what is in view.
import { offerData } from "../../js/widgets/chart_export.js";
import { el, fill, one } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { textWidth } from "../../js/widgets/labels.js";
import { cacheState, exactWeight, MIB, NO_FILTER, stepLabel } from "./data.js";
import { Scroller } from "./scroller.js";

/**
 * @typedef {import("./data.js").Run} Run
 * @typedef {import("./data.js").View} View
 * @typedef {import("./scroller.js").Viewport} Viewport
 */

const CHIP_HEIGHT = 17;
const GAP = 5;
const LAYER_GAP = 10;
const HEAD = 22;
const LETTER = 6.6;
const PLACE = ["turn", "step", "layer", "slot", "expert"];
const STATES = ["miss", "hit", "prefetch", "dropped", "unknown"];
const COLOURS = [
  ...STATES.flatMap((state) => [`route-${state}`, `route-on-${state}`]),
  ...["surface", "muted", "ink"],
];

/** @param {number} value @param {number} decimals */
function rounded(value, decimals) {
  return Number.isFinite(value) ? value.toFixed(decimals) : "?";
}

/** @type {Record<string, (rows: Run["rows"], row: number) => string>} */
const LABELS = {
  ids: (rows, row) => String(rows.expert[row]),
  weights: (rows, row) => rounded(rows.weight[row], 2),
  read: (rows, row) => {
    const size = rows.expert_bytes?.[row] / MIB;
    return size === 0 ? "0" : rounded(size, size < 9.995 ? 2 : size < 99.95 ? 1 : 0);
  },
};

/** Where things lie, in pixels. @param {Run} run @param {View} view */
function geometry(run, view) {
  const { experts, top_k, moe_layers } = run.figures;
  const { starts } = run.phases[view.phase];
  const lines = Math.min(Math.ceil(top_k / 4), Math.floor(Math.sqrt(top_k)));
  const across = Math.ceil(top_k / lines);
  const chip = Math.ceil(6 + LETTER * (view.cells === "ids" ? String(experts - 1).length : 4));
  const last = starts.length ? stepLabel(run, starts[starts.length - 1]) : "";
  return {
    across,
    chip,
    width: Math.max(across * chip, 30) + LAYER_GAP,
    height: lines * CHIP_HEIGHT + GAP,
    side: Math.ceil(
      Math.max(14 + LETTER * (last.length + 1), 6 + textWidth(t("route.column.step"))),
    ),
    /** @type {Map<number, number>} */
    places: new Map(moe_layers.map((/** @type {number} */ id, /** @type {number} */ i) => [id, i])),
  };
}

/** A phase's choices. There may be millions, so rows are made as they are asked for. @param {Run} run @param {string} phase */
function tableOf({ rows, phases }, phase) {
  const { starts, ends } = phases[phase];
  /** @type {number[]} */
  const drawn = [];
  starts.forEach((start, token) => {
    for (let row = start; row < ends[token]; row++) drawn.push(row);
  });
  /** @param {number} row */
  const cells = (row) => [
    ...PLACE.map((name) => rows[name][row]),
    Number.isNaN(rows.weight[row]) ? null : exactWeight(rows.weight[row]),
    t(`route.cache.${cacheState(rows, row)}`),
    rows.expert_bytes?.[row],
    rows.repeat[row],
  ];
  return {
    columns: [...PLACE, "weight", "residency", "expert_bytes", "repeat"].map((name) =>
      t(`route.column.${name}`)
    ),
    rows: {
      length: drawn.length,
      slice: (/** @type {number[]} */ ...range) => drawn.slice(...range).map(cells),
    },
  };
}

/** The theme's colours and font, which a canvas cannot take as variables. @param {Element} parent */
function palette(parent) {
  const probe = parent.appendChild(el("i", { hidden: true }));
  const found = Object.fromEntries(COLOURS.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  }));
  found.font = `11px ${getComputedStyle(probe).fontFamily}`;
  probe.remove();
  return found;
}

export class Matrix {
  #canvas = el("canvas", { role: "img", "aria-label": t("route.matrix.title") });
  #readout = el("p", { class: "route-readout" });
  #legend = el("ul", { class: "legend" });
  /** @type {Record<string, string> | undefined} */
  #colours;

  /**
   * @param {HTMLElement} container
   * @param {Run} run
   * @param {View} view
   * @param {import("./data.js").Change} change
   */
  constructor(container, run, view, change) {
    this.run = run;
    this.view = view;
    this.shape = geometry(run, view);
    this.scroller = new Scroller(t("route.matrix.title"), this.#canvas, (p) => this.#paint(p));
    fill(container, this.#legend, this.scroller.element, this.#readout);
    this.#canvas.addEventListener("pointermove", (event) => this.#describe(this.#rowAt(event)));
    this.#canvas.addEventListener("pointerleave", () => this.#describe(-1));
    this.#canvas.addEventListener("click", (event) => {
      const row = this.#rowAt(event);
      if (row < 0) return;
      const [turn, step, layer] = ["turn", "step", "layer"].map((x) => this.run.rows[x][row]);
      const several = this.run.figures.turns > 1;
      change({ ...NO_FILTER, rows: this.view.phase, turn: several ? turn : -1, step, layer });
      this.#describe(row);
    });
    offerData(container, () => tableOf(this.run, this.view.phase), (copy) => this.#repaint(copy));
    const recolour = () => {
      this.#colours = undefined;
      this.scroller.paint();
    };
    new MutationObserver(recolour).observe(document.documentElement, { attributes: true });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour);
  }

  /** Stays at the same step and layer if it can. @param {Run} run @param {View} view */
  show(run, view) {
    const { left, top } = this.scroller.viewport;
    const same = run === this.run && view.phase === this.view.phase;
    const layer = left / this.shape.width;
    Object.assign(this, { run, view, shape: geometry(run, view) });
    const { side, width, height, places } = this.shape;
    const count = run.phases[view.phase].starts.length;
    this.scroller.resize(side + places.size * width, HEAD + count * height);
    this.scroller.scrollTo(same ? layer * width : 0, same ? top : 0);
    const { residency, dropped } = run.rows;
    const states = residency ? ["miss", "hit", "prefetch"] : ["unknown"];
    /** @type {(look: string, text: string) => HTMLElement} */
    const entry = (look, text) => el("li", {}, el("i", { class: `route-chip ${look}` }), text);
    fill(
      this.#legend,
      [...states, ...(dropped ? ["dropped"] : [])].map((s) => entry(s, t(`route.cache.${s}`))),
      entry("unknown repeat", t("route.matrix.repeat")),
    );
    if (!same || !this.#readout.textContent) this.#describe(-1);
  }

  /** @param {number} token its index in the phase @param {number} layer */
  reveal(token, layer) {
    const { width, height, places } = this.shape;
    this.scroller.scrollTo((places.get(layer) ?? 0) * width, token * height);
    this.scroller.element.scrollIntoView({ block: "nearest" });
  }

  /** The row under the pointer, or -1. @param {MouseEvent} event */
  #rowAt({ offsetX, offsetY }) {
    const { across, chip, width, height, side, places } = this.shape;
    if (offsetX < side || offsetY < HEAD) return -1;
    const { left, top } = this.scroller.viewport;
    const [x, y] = [offsetX - side + left, offsetY - HEAD + top];
    const lines = (height - GAP) / CHIP_HEIGHT;
    const slot = Math.min(Math.floor(x % width / chip), across - 1) +
      across * Math.min(Math.floor(y % height / CHIP_HEIGHT), lines - 1);
    const { rows, phases } = this.run;
    const { starts, ends } = phases[this.view.phase];
    const [token, place] = [Math.floor(y / height), Math.floor(x / width)];
    for (let row = starts[token]; row < ends[token]; row++) {
      if (places.get(rows.layer[row]) === place && rows.slot[row] === slot) return row;
    }
    return -1;
  }

  /** @param {number} row */
  #describe(row) {
    const { rows, phases } = this.run;
    if (row < 0) {
      const shared = this.view.phase === "prefill" ? t("route.matrix.shared_reads") : "";
      this.#readout.textContent = phases[this.view.phase].starts.length
        ? `${t("route.matrix.rounding")} ${shared}`
        : t("route.matrix.empty");
      return;
    }
    const text = t("route.matrix.choice", {
      step: stepLabel(this.run, row),
      layer: rows.layer[row],
      slot: rows.slot[row],
      expert: rows.expert[row],
      weight: Number.isNaN(rows.weight[row]) ? t("route.unknown") : exactWeight(rows.weight[row]),
      cache: t(`route.cache.${cacheState(rows, row)}`),
      bytes: rows.expert_bytes ? whole(rows.expert_bytes[row]) : t("route.unknown"),
    });
    this.#readout.textContent = rows.repeat[row] ? `${text} · ${t("route.matrix.repeat")}` : text;
  }

  /** In a copy of the card, from the same step and layer on. @param {HTMLElement} copy */
  #repaint(copy) {
    const scroller = one(".route-scroller", copy);
    const viewport = { ...this.scroller.viewport, width: scroller.offsetWidth };
    viewport.left = Math.max(0, Math.min(viewport.left, scroller.scrollWidth - viewport.width));
    const canvas = el("canvas", { class: "block" });
    scroller.replaceWith(canvas);
    this.#paint(viewport, canvas, 2);
  }

  /** A blank canvas that fills the viewport. @param {Viewport} viewport @param {HTMLCanvasElement} canvas @param {number} scale */
  #context({ width, height }, canvas, scale) {
    const [wide, high] = [width, height].map((size) => Math.round(size * scale));
    if (canvas.width !== wide || canvas.height !== high) {
      Object.assign(canvas, { width: wide, height: high });
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width, height);
    return context;
  }

  /** @param {Viewport} viewport */
  #paint(viewport, canvas = this.#canvas, scale = devicePixelRatio) {
    const colours = this.#colours ??= palette(this.#legend);
    const { run, view } = this;
    const { rows } = run;
    const { starts, ends } = run.phases[view.phase];
    const { across, chip, width, height, side, places } = this.shape;
    const context = this.#context(viewport, canvas, scale);
    Object.assign(context, { font: colours.font, textAlign: "center", textBaseline: "middle" });
    const first = Math.floor(viewport.top / height);
    const end = Math.min(
      starts.length,
      Math.ceil((viewport.top + viewport.height - HEAD) / height),
    );
    const topOf = (/** @type {number} */ token) => HEAD + token * height - viewport.top;
    const leftOf = (/** @type {number} */ layer) =>
      side + (places.get(layer) ?? 0) * width - Math.round(viewport.left);

    /** @type {Record<string, number[][]>} a colour is slow to set, so chips are drawn by state */
    const chips = Object.fromEntries(STATES.map((state) => [state, []]));
    for (let token = first; token < end; token++) {
      for (let row = starts[token]; row < ends[token]; row++) {
        const x = leftOf(rows.layer[row]) + rows.slot[row] % across * chip;
        const y = topOf(token) + Math.floor(rows.slot[row] / across) * CHIP_HEIGHT;
        if (x + chip > side && x < viewport.width) chips[cacheState(rows, row)].push([row, x, y]);
      }
    }
    for (const state of STATES) {
      context.fillStyle = colours[`route-${state}`];
      for (const [, x, y] of chips[state]) context.fillRect(x, y, chip - 1, CHIP_HEIGHT - 1);
      context.fillStyle = colours[`route-on-${state}`];
      for (const [row, x, y] of chips[state]) {
        context.fillText(LABELS[view.cells](rows, row), x + chip / 2 - 0.5, y + 8, chip - 2);
        if (rows.repeat[row]) context.fillRect(x + 3, y + CHIP_HEIGHT - 3, chip - 7, 1);
        if (state === "dropped") context.fillRect(x + 1, y + 7, chip - 3, 1);
      }
    }

    context.strokeStyle = colours.ink;
    context.lineWidth = 2;
    for (let token = first; token < end && places.has(view.layer); token++) {
      const row = starts[token];
      if (rows.step[row] === view.step && [-1, rows.turn[row]].includes(view.turn)) {
        context.strokeRect(
          leftOf(view.layer) - 2,
          topOf(token) - 2,
          width - LAYER_GAP + 3,
          height - GAP + 3,
        );
      }
    }

    context.fillStyle = colours.surface;
    context.fillRect(0, 0, side - 3, viewport.height);
    context.fillRect(0, 0, viewport.width, HEAD - 3);
    context.fillStyle = colours.muted;
    for (const layer of places.keys()) {
      const x = leftOf(layer) + (width - LAYER_GAP) / 2;
      if (x > side && x < viewport.width) {
        context.fillText(t("route.matrix.layer", { layer }), x, 10);
      }
    }
    context.textAlign = "right";
    context.fillText(t("route.column.step"), side - 10, 10);
    for (let token = first; token < end; token++) {
      const y = topOf(token) + (height - GAP) / 2;
      if (y > HEAD) context.fillText(stepLabel(run, starts[token]), side - 10, y);
    }
  }
}
