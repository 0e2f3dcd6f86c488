// The entry point of the page that `rooflab simulate --html` writes.
import { local } from "../../js/base/site.js";
import { slot } from "../../js/base/dom.js";
import { blockMap } from "../../pages/infer_batching/block_map.js";
import { showLoad } from "../../pages/infer_batching/load.js";
import { showRecords } from "../../js/views/records.js";
import { showTimeline } from "../../pages/infer_batching/timeline.js";

const { timeline, load, pool, records } = local.data;
if (load) showLoad(document, load);
if (timeline) showTimeline(slot(document, "timeline"), timeline);
if (pool) {
  /** @type {(done: number) => void} */
  const show = blockMap(slot(document, "pool"), pool, (done) => show(done));
  show(pool.events.length);
}
showRecords(slot(document, "records"), records);
