// The one source of state. It keeps the address bar and the history in step with it.
import { loadedPages } from "./pages.js";
import { Question } from "../estimate/question.js";
import { changed, DEFAULTS, excerpt, readLink, writeLink } from "../estimate/link.js";
import { t } from "../base/text.js";

/** @typedef {import("../estimate/link.js").State} State */

/** Settings that can make a question impossible, in the order in which they give way. */
const YIELDING = [
  ["transport"],
  ["layout"],
  ["topology"],
  ["layout", "transport"],
  [
    "topology",
    "layout",
    "transport",
  ],
  ["spec"],
  ["gpu_spec"],
  ["spec", "gpu_spec", "topology", "layout", "transport"],
];
const ADDRESS_DELAY_MS = 150;

/**
 * The nearest question that can run, and what had to go back to its default for that.
 * @param {State} state
 * @param {string[]} kept settings that may not give way
 * @returns {{question: Question | null, dropped: string[], why: string}}
 */
function settle(state, kept) {
  const asked = new Question(state);
  const [why] = asked.findings(true);
  if (!why) return { question: asked, dropped: [], why: "" };
  for (const names of YIELDING) {
    const dropped = names.filter((name) => state[name] !== DEFAULTS[name] && !kept.includes(name));
    const question = new Question(
      changed(state, Object.fromEntries(dropped.map((name) => [name, DEFAULTS[name]]))),
    );
    if (dropped.length && !question.findings(true).length) return { question, dropped, why };
  }
  return { question: null, dropped: [], why };
}

class Store {
  /** @type {(() => void)[]} */
  #listeners = [];
  #timer = 0;
  /** The control being dragged: a whole drag is one entry in the history. */
  #gesture = "";

  constructor() {
    const { question, page, notices } = this.#read();
    this.question = question;
    this.page = page;
    this.notices = notices;
    addEventListener("popstate", () => {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#gesture = "";
      Object.assign(this, this.#read());
      this.#announce();
    });
    // A click may follow a link, which must start from the present address.
    addEventListener("click", () => this.#flush(), true);
  }

  get state() {
    return this.question.state;
  }

  /** The link after its path. */
  get link() {
    return writeLink(this.state, this.page.route);
  }

  #read() {
    const { state, page, notices } = readLink(location);
    const { question, dropped, why } = settle(state, []);
    notices.push(
      ...dropped.map((name) =>
        t("notice.bad_value", { name, value: excerpt(String(state[name])), why })
      ),
    );
    if (!question) notices.push(why);
    return { question: question ?? new Question(DEFAULTS), page, notices };
  }

  /**
   * Change some settings. An impossible change leaves the state as it was.
   * @param {State} changes
   * @param {string} [gesture] names the drag that this change is part of
   * @returns {string} why the change is impossible, or ""
   */
  update(changes, gesture = "") {
    const loaded = loadedPages.get(this.page.slug);
    changes =
      loaded?.script.complete?.(this.question.on(loaded.formulas), loaded.pageData, changes) ??
        changes;
    const state = changed(this.state, changes);
    if (writeLink(state, this.page.route) === this.link) return "";
    const { question, dropped, why } = settle(state, [...Object.keys(changes), "spec", "gpu_spec"]);
    if (!question) return why;
    const refusal = loaded?.script.refuse?.(question.on(loaded.formulas), loaded.pageData, changes);
    if (refusal) return refusal;
    const continues = gesture !== "" && gesture === this.#gesture;
    if (!continues) this.#flush();
    this.#gesture = gesture;
    this.question = question;
    this.notices = dropped.map((name) =>
      t("notice.dropped", { name: t(`input.${name}`), value: state[name], why })
    );
    if (continues) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#flush(), ADDRESS_DELAY_MS);
    } else {
      history.pushState(null, "", location.pathname + this.link);
    }
    this.#announce();
    return "";
  }

  endGesture() {
    this.#flush();
    this.#gesture = "";
  }

  dismissNotices() {
    this.notices = [];
    this.#announce();
  }

  #flush() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    history.replaceState(null, "", location.pathname + this.link);
  }

  /** @param {() => void} listener called now, and after every change */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener();
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}

export const store = new Store();
