// What Auto comes to on the open page. A page's script may know better than its question.
import { packs } from "./pages.js";
import { Question } from "../estimate/question.js";
import { outputs } from "../base/site.js";
import { t } from "../base/text.js";
import { pinOf, readPin, writeLink } from "../estimate/link.js";
import { store } from "./store.js";

/** The open page's script, with its question and what it declares. */
function opened() {
  const pack = packs.get(store.page.slug);
  const own = pack?.own ?? { outputs: {}, data: null };
  return { script: pack?.script ?? {}, own, question: store.question.on(pack?.topic) };
}

function choosesLayout() {
  const { bar, controls, more } = store.page;
  return [...bar, ...controls, ...more].includes("layout");
}

/** @param {Question} question on the page's tape */
export function autoLayoutOf(question) {
  const { script, own } = opened();
  return script.autoLayout?.(question, own) ?? question.auto.layout;
}

/** The layouts to offer. @param {Question} question on the page's tape */
export function presetsOf(question) {
  const { script, own } = opened();
  return script.presets?.(question, own) ?? question.presets();
}

/** A question's state, with what Auto came to written down. @param {Question} question */
function settled(question) {
  const { script, own } = opened();
  const { state } = question;
  if (script.pinned) return { ...state, ...script.pinned(question, own) };
  return choosesLayout() ? { ...state, layout: state.layout || autoLayoutOf(question) } : state;
}

/** The link after its path, which keeps its meaning even if Auto comes to choose otherwise. */
export function lastingLink() {
  const { question } = opened();
  const { pin } = question.state;
  const pinned = pin && pinOf(settled(new Question(readPin(String(pin)).state, question.topic)));
  return writeLink({ ...settled(question), pin: pinned }, store.page.route);
}

/** What Auto came to, in a few words, or "" if nothing is left to it. */
export function automaticLabel() {
  const { script, own, question } = opened();
  if (script.automatic) return script.automatic(question, own);
  if (!choosesLayout() || question.state.layout) return "";
  const layout = autoLayoutOf(question);
  const gpus = question.but({ layout }).number(outputs.headline.gpus);
  return t("auto.layout", { layout, gpus });
}
