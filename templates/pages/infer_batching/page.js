// #infer/batching: replays the runs that the build made.
import { byId, data, local } from "../../js/base/site.js";
import { store } from "../../js/state/store.js";
import { byFlag } from "../../js/widgets/command.js";
import { fill, slot } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { blockMap } from "./block_map.js";
import { showRecords } from "./records.js";
import { showTimeline } from "./timeline.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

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

/** @type {import("../../js/state/pages.js").Show} */
export function show(page, question, pageData) {
  showPool ??= start(page, pageData.data);
  showPool(Number(question.state.pool_event));
}

export function command() {
  return "rooflab simulate batching";
}
