// The entry point: shows the open page whenever the state changes.
import { loadPack, packs } from "./state/pages.js";
import { showLearning, startSearch } from "./views/learning.js";
import { store } from "./state/store.js";
import { showNotices, showShell, startShell } from "./widgets/shell.js";
import { t } from "./base/text.js";

function show() {
  const { slug, route } = store.page;
  const pack = packs.get(slug);
  if (pack) {
    const question = store.question.on(pack.topic);
    const element = showShell(question, pack.own);
    pack.script.show?.(element, question, pack.own);
    showLearning();
  } else {
    loadPack(slug).then(
      () => store.page.slug === slug && show(),
      (error) => {
        showNotices([t("notice.page_failed", { route })]);
        throw error;
      },
    );
  }
}

startShell();
startSearch();
store.subscribe(show);
