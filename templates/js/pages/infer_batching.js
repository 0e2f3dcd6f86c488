// #infer/batching: replays the runs that the build made.
import { byId, data, local } from "../site.js";
import { store } from "../state/store.js";
import { byFlag } from "../ui/command.js";
import { fill, slot } from "../ui/dom.js";
import { quantity } from "../ui/format.js";
import { t } from "../ui/text.js";
import { blockMap } from "../views/block_map.js";
import { showRecords } from "../views/records.js";
import { showTimeline } from "../views/timeline.js";

/** @typedef {import("../views/timeline.js").Timeline} Timeline */

/** @type {((done: number) => void) | undefined} */
let showPool;

/** @param {Timeline} run @param {string} name @param {string} [unit] */
function byPolicy(run, name, unit) {
  return Object.fromEntries(run.policies.map((p) => [p.name, quantity(p.values[name], unit)]));
}

/** @param {HTMLElement} page @param {any} runs */
function start(page, { timeline, timed, pool, records }) {
  const { model, hw, gpus, engine, layout } = timed.environment;
  slot(page, "answer").textContent = t("infer_batching.answer", byPolicy(timeline, "p95_ttft"));
  slot(page, "setup").textContent = t("infer_batching.timed_note", {
    count: timed.requests.length,
    model: byId(data.models, model).name,
    gpus: `${gpus} × ${byId(data.gpus, hw).name}`,
    engine: byId(data.engines, engine).name,
  });
  const flags = byFlag(`--model ${model} --hw ${hw} --layout ${layout}`);
  fill(slot(page, "command"), `${command()} `, flags);
  showTimeline(slot(page, "timeline"), timeline);
  showTimeline(slot(page, "timed"), timed);
  showRecords(slot(page, "records"), records[local.code]);
  return blockMap(slot(page, "pool"), pool, (done) => store.update({ pool_event: done }, "pool"));
}

/** @type {import("../lab/packs.js").Show} */
export function show(page, question, own) {
  showPool ??= start(page, own.data);
  showPool(Number(question.state.pool_event));
}

export function command() {
  return "rooflab simulate batching";
}
