// The blocks of a KV pool under each allocator, replayed event by event.
import { offerData } from "../../js/widgets/chart_export.js";
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { factTable } from "../../js/widgets/table.js";
import { t } from "../../js/base/text.js";

/**
 * @typedef {{tick: number, action: string, id: string, tokens: number, reserved: number}} PoolEvent
 * @typedef {object} Change
 * @property {string} outcome
 * @property {[first: number, length: number][]} taken
 * @property {number} used
 * @property {string[]} freed
 * @property {Record<string, number>} counts
 * @typedef {{blocks: number, block_tokens: number, events: PoolEvent[], changes: Record<string, Change[]>}} Pool
 */

const COLOURS = ["attention", "experts", "projection", "residual", "indexer", "mlp", "embedding"];
const NAMED_BLOCKS = 40;

/** Each block's holder after some events. @param {Pool} pool @param {Change[]} changes */
function holders(pool, changes) {
  /** @type {Map<string, Change>} */
  const residents = new Map();
  changes.forEach((change, index) => {
    for (const id of change.freed) residents.delete(id);
    if (change.taken.length) residents.set(pool.events[index].id, change);
  });
  /** @type {({id: string, used: boolean, fresh: boolean} | null)[]} */
  const blocks = Array(pool.blocks).fill(null);
  for (const [id, change] of residents) {
    let place = 0;
    for (const [first, length] of change.taken) {
      for (let block = first; block < first + length; block++) {
        blocks[block] = { id, used: place++ < change.used, fresh: change === changes.at(-1) };
      }
    }
  }
  return blocks;
}

/** @param {{used: boolean} | null} holder */
function stateOf(holder) {
  return holder ? (holder.used ? "used" : "reserved") : "free";
}

/** @param {Pool} pool @param {number} done */
function tableOf(pool, done) {
  return {
    columns: ["allocator", "block", "request", "state"].map((name) => t(`batching.column.${name}`)),
    rows: Object.entries(pool.changes).flatMap(([mode, changes]) =>
      holders(pool, changes.slice(0, done)).map((
        holder,
        block,
      ) => [t(`batching.mode.${mode}`), block, holder?.id, t(`batching.block.${stateOf(holder)}`)])
    ),
  };
}

/** @param {Change} change */
function outcome({ outcome, taken, freed }) {
  const evicted = taken.length > 0 && freed.length > 0;
  return el(
    "p",
    { class: outcome === "failed" ? "outcome bad" : "outcome" },
    t(`batching.outcome.${outcome}`),
    evicted && ` ${t("batching.victims", { ids: freed.join(", ") })}`,
  );
}

/** @param {Pool} pool @param {string} mode @param {number} done @param {Map<string, string>} colours */
function panel(pool, mode, done, colours) {
  const changes = pool.changes[mode].slice(0, done);
  const last = changes.at(-1);
  const named = pool.blocks <= NAMED_BLOCKS;
  const cells = holders(pool, changes).map((holder, block) => {
    const state = stateOf(holder);
    const title = [block, holder?.id, t(`batching.block.${state}`)].filter((x) => x != null);
    return el(
      "li",
      {
        class: holder?.fresh ? `${state} fresh` : state,
        style: holder && `--colour: var(--class-${colours.get(holder.id)})`,
        title: title.join(" · "),
      },
      named && [el("small", {}, String(block)), el("span", {}, holder?.id)],
    );
  });
  const counts = Object.keys(pool.changes[mode][0].counts).map((name) => [
    t(`batching.count.${name}`),
    whole(last?.counts[name] ?? (name === "free_blocks" ? pool.blocks : 0)),
  ]);
  return el(
    "div",
    { "data-mode": mode },
    el("h3", {}, t(`batching.mode.${mode}`)),
    el("ol", { class: named ? "blocks named" : "blocks" }, cells),
    last ? outcome(last) : el("p", { class: "outcome" }),
    factTable(counts),
  );
}

/**
 * Build the map, and give the function that shows it after some number of events.
 * @param {HTMLElement} container
 * @param {Pool} pool
 * @param {(done: number) => void} ask called when the reader steps
 */
export function blockMap(container, pool, ask) {
  const count = pool.events.length;
  const ids = [...new Set(pool.events.map((event) => event.id))];
  const colours = new Map(ids.map((id, index) => [id, COLOURS[index % COLOURS.length]]));
  const body = el("div", { class: "panels" });
  const status = el("output");
  const slider = el("input", {
    type: "range",
    max: count,
    "aria-label": t("input.pool_event"),
    oninput: () => ask(slider.valueAsNumber),
  });
  /** @param {string} label @param {number} by */
  const button = (label, by) =>
    el("button", {
      type: "button",
      onclick: () => ask(Math.min(count, Math.max(0, slider.valueAsNumber + by))),
    }, label);
  const swatches = ["used", "reserved", "free"].map((state) =>
    el("li", {}, el("i", { class: `swatch area ${state}` }), t(`batching.block.${state}`))
  );
  fill(
    container,
    el(
      "div",
      { class: "stepper" },
      button(t("batching.previous"), -1),
      slider,
      button(t("batching.next"), 1),
      status,
    ),
    el("ul", { class: "legend" }, swatches),
    body,
  );
  return (/** @type {number} */ done) => {
    const event = pool.events[done - 1];
    const what = event ? t(`batching.event.${event.action}`, event) : t("batching.event.none");
    slider.value = String(done);
    status.textContent = `${whole(done)} / ${whole(count)} · ${what}`;
    slider.setAttribute("aria-valuetext", status.textContent);
    fill(body, Object.keys(pool.changes).map((mode) => panel(pool, mode, done, colours)));
    offerData(container, () => tableOf(pool, done));
  };
}
