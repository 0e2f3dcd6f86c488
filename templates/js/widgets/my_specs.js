// Opens the list of the reader's own models, GPUs and prices, which loads on first use.
import { el } from "../base/dom.js";
import { t } from "../base/text.js";
import { loadModelIndex } from "../specs/loading.js";
import { loadPage } from "../state/pages.js";
import { showDialog } from "./dialog.js";

export function openMySpecs() {
  Promise.all([loadPage("my_specs"), loadModelIndex()]).then(
    ([{ script }]) => /** @type {typeof import("../../pages/my_specs/page.js")} */ (script).open(),
    () => showDialog(t("kept.title"), el("p", {}, t("control.models_failed"))),
  );
}
