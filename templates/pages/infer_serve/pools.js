// The fold of disaggregated pools. Its formulas load when it is first opened.
import { DEFAULTS } from "../../js/estimate/link.js";
import { loadedPages, loadPage } from "../../js/state/pages.js";
import { el, fill, slot } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";

const PART = "infer_serve_pools";
const SETTINGS = ["prefill_workers", "decode_workers", "prefill_layout", "request_rate_cap"];

/** @type {import("../../js/estimate/question.js").Question | undefined} */
let latest;

/** @param {HTMLDetailsElement} fold */
async function draw(fold) {
  if (!fold.open) return;
  const loaded = loadedPages.get(PART) ?? await loadPage(PART).catch(() => null);
  const body = slot(fold, "pool_figures");
  if (loaded && latest) {
    // Auto keeps the layout that it chose for the benchmark above.
    const question = latest.but({ layout: latest.layout }).on(loaded.formulas);
    loaded.script.show?.(body, question, loaded.pageData);
  } else fill(body, el("p", { class: "note" }, t("notice.page_failed", { route: "infer/serve" })));
}

/** @param {HTMLElement} element @param {import("../../js/estimate/question.js").Question} question */
export function showPools(element, question) {
  const fold = /** @type {HTMLDetailsElement} */ (element);
  const { state } = question;
  if (SETTINGS.some((name) => state[name] !== (latest?.state ?? DEFAULTS)[name])) fold.open = true;
  latest = question;
  fold.ontoggle = () => draw(fold);
  draw(fold);
}
