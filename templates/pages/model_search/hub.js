// Read a model's config.json from Hugging Face. This is the site's only request to another host,
// and nothing but the button makes it.
import { el } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";
import { repositoryName } from "../../js/specs/bundled_models.js";
import { useSpec } from "../../js/state/editing.js";
import { InputError, startPython } from "../../js/state/python.js";
import { store } from "../../js/state/store.js";
import { pythonStatus } from "../../js/widgets/python_status.js";

/** @typedef {{id: string, revision: string}} Repository `revision` is "" for the main branch */

const HOST = "huggingface.co";
const [CONFIG, SIDECAR] = ["config.json", "hf_quant_config.json"];
const TIMEOUT_S = 20;
const ID = String.raw`(\w[\w.-]{0,95}/\w[\w.-]{0,95})`;
const NAME = new RegExp(String.raw`^${ID}(?:@(\w[\w./-]{0,95}))?$`);
const ADDRESS = new RegExp(
  String.raw`^(?:https?://)?(?:www\.)?(?:huggingface|hf)\.co/${ID}` +
    String.raw`(?:/(?:tree|blob|resolve)/(\w[\w.-]{0,95}))?(?:[/?#].*)?$`,
  "i",
);

/** From `owner/name`, `owner/name@revision` or a page's address. @param {string} text @returns {Repository | undefined} */
export function repositoryOf(text) {
  const [, id, revision = ""] = ADDRESS.exec(text) ?? NAME.exec(text) ?? [];
  return id ? { id, revision: revision === "main" ? "" : revision } : undefined;
}

/**
 * A file's text, or null if the repository has no such file. No cookie or referrer is sent.
 * @param {Repository} repository
 * @param {string} name
 */
async function fetchText({ id, revision }, name) {
  const path = `${id}/resolve/${encodeURIComponent(revision || "main")}/${name}`;
  const signal = AbortSignal.timeout(1000 * TIMEOUT_S);
  const unreachable = () => {
    const values = { host: HOST, seconds: TIMEOUT_S };
    throw new InputError(t(`model_search.${signal.aborted ? "timeout" : "unreachable"}`, values));
  };
  const response = await fetch(`https://${HOST}/${path}`, {
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal,
  }).catch(unreachable);
  const { ok, status } = response;
  if (ok) return response.text().catch(unreachable);
  if (status === 404) return null;
  if (status === 401 || status === 403) throw new InputError(t("model_search.closed"));
  throw new InputError(t("model_search.status", { host: HOST, status }));
}

/**
 * @param {Repository} repository
 * @param {ReturnType<typeof pythonStatus>["run"]} run
 * @returns {Promise<string | null>} why it is refused, or ""; null if there is no answer to use
 */
async function importFrom(repository, run) {
  const { id, revision } = repository;
  const { model, spec } = store.state;
  // The importer names a model after its file.
  const file = `${repositoryName(id)}_${CONFIG}`;
  try {
    const config = await fetchText(repository, CONFIG);
    if (config === null) return t("model_search.no_config");
    startPython("spec");
    const sidecar = await fetchText(repository, SIDECAR);
    const files = [new File([config], file), ...sidecar ? [new File([sidecar], SIDECAR)] : []];
    const command = `rooflab model ${id}${revision && `@${revision}`}`;
    const answer = await run("spec", { file, sidecar: files[1]?.name }, files, command);
    // A model that was picked in the meantime is the later choice.
    if (!answer || store.state.model !== model || store.state.spec !== spec) return null;
    return answer.problem ?? useSpec(answer.spec);
  } catch (error) {
    if (error instanceof InputError) return error.message.replace(`${file}: `, "");
    throw error;
  }
}

/** The offer to read a repository, and how that went. @param {() => void} onImported */
export function hubOffer(onImported) {
  const status = pythonStatus();
  const note = el("p", { class: "note", id: "hub-note", role: "status" });
  const refusal = el("p", { class: "refusal", role: "alert" });
  const button = el(
    "button",
    { type: "button", "aria-describedby": note.id, onclick: read },
    t("model_search.read", { host: HOST }),
  );
  const element = el("div", { class: "hub" }, button, note, status.element, refusal);
  /** @type {Repository | undefined} */
  let offered;
  let isBusy = false;

  async function read() {
    if (!offered || isBusy) return;
    const { id } = offered;
    isBusy = true;
    button.setAttribute("aria-disabled", "true");
    refusal.textContent = "";
    note.textContent = t("model_search.reading", { name: id });
    const why = await importFrom(offered, status.run).finally(() => isBusy = false);
    button.removeAttribute("aria-disabled");
    offer(offered);
    if (why === "") return onImported();
    element.hidden = !offered && !why;
    refusal.textContent = why && t("model_search.refused", { name: id, why });
  }

  /** @param {Repository | undefined} repository */
  function offer(repository) {
    offered = repository;
    if (isBusy) return;
    element.hidden = button.hidden = !repository;
    refusal.textContent = "";
    note.textContent = repository ? t("model_search.hub_note", { name: repository.id }) : "";
  }

  return { element, button, offer, isBusy: () => isBusy };
}
