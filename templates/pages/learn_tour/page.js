// The guided tour: a card above a real page, whose settings each step chooses.
import { Question } from "../../js/estimate/question.js";
import { follow } from "../../js/widgets/links.js";
import { outputs } from "../../js/base/site.js";
import { readLink, writeLink } from "../../js/estimate/link.js";
import { afterTour } from "../../js/state/keeping.js";
import { store } from "../../js/state/store.js";
import { calibrationAfterTour } from "../../js/widgets/calibration.js";
import { figureButton } from "../../js/widgets/dialog.js";
import { all, el, fill, one } from "../../js/base/dom.js";
import { phrase, t } from "../../js/base/text.js";
import { headline } from "../../js/views/labels.js";

/** @typedef {{name: string, link: string, look: string}} Step */

/** What the card shows, so that a slider does not redraw it. */
let shown = "";

/** @param {Step[]} steps @param {number} number from 1 */
function configuration(steps, number) {
  const { state, page } = readLink(new URL(steps[number - 1].link, location.href));
  return { state, link: writeLink({ ...state, tour: number }, page.route), route: page.route };
}

/** The values that a step's text may use. @param {Step[]} steps @param {number} number */
function figures(steps, number) {
  const [before, question] = [Math.max(1, number - 1), number].map((each) =>
    new Question(configuration(steps, each).state)
  );
  const node = outputs.roofs.bf16.ridge;
  const label = t("facts.ridge");
  return {
    model: question.model.name,
    gpu: question.gpu.name,
    ridge: figureButton({ question, name: "ridge", label, node, unit: "FLOP/B" }),
    time: figureButton(headline(question, "step_s", "s")),
    rate: figureButton(headline(question, "tokens_per_s_per_gpu")),
    time_before: figureButton(headline(before, "step_s", "s")),
    rate_before: figureButton(headline(before, "tokens_per_s_per_gpu")),
  };
}

/** @param {string} key @param {string} text @param {() => void} onclick @param {boolean} [disabled] */
function button(key, text, onclick, disabled = false) {
  return el("button", { type: "button", "data-key": key, onclick, disabled }, text);
}

function leave() {
  store.update({ ...afterTour(), calibration: calibrationAfterTour(), tour: 0 });
  one("#main").focus({ preventScroll: true });
}

/** @type {import("../../js/state/pages.js").Show} */
export function show(panel, _, pageData) {
  /** @type {Step[]} */
  const steps = pageData.data.steps;
  const number = Number(store.state.tour);
  if (!number) return;
  const { name, look } = steps[number - 1];
  const { link, route } = configuration(steps, number);
  const changed = link !== store.link;
  const key = `${number} ${changed} ${store.page.route}`;
  if (key === shown && !panel.hidden) return;
  const arrived = panel.hidden || !shown.startsWith(`${number} `);
  shown = key;

  /** @param {number} to */
  const go = (to) => () => follow(configuration(steps, to).link);
  const [card] = all(`.page[data-route="${route}"]:not([hidden]) .card:has([data-slot="${look}"])`);
  const values = { ...pageData.data.figures, ...figures(steps, number) };
  const last = number === steps.length;
  const hadFocus = panel.contains(document.activeElement);
  fill(
    panel,
    el(
      "header",
      {},
      el("span", { class: "quiet" }, t("learn_tour.count", { step: number, steps: steps.length })),
      el("progress", { value: number, max: steps.length, "aria-hidden": "true" }),
      el(
        "div",
        { class: "actions" },
        button("back", t("learn_tour.back"), go(number - 1), number === 1),
        last
          ? button("next", t("learn_tour.finish"), leave)
          : button("next", t("learn_tour.next"), go(number + 1)),
        el("button", {
          type: "button",
          "aria-label": t("learn_tour.leave"),
          title: t("learn_tour.leave"),
          onclick: leave,
        }, "×"),
      ),
    ),
    el("p", { class: "tour-title" }, t(`tour.${name}.title`)),
    el(
      "p",
      { class: "tour-text" },
      phrase(`tour.${name}.text`, values),
    ),
    el(
      "p",
      { class: "actions" },
      changed && el("span", { class: "quiet" }, t("learn_tour.changed")),
      changed ? button("restore", t("learn_tour.restore"), go(number)) : card && button(
        "look",
        t("learn_tour.look", { card: one("h2", card).textContent }),
        () => card.scrollIntoView({ block: "center" }),
      ),
    ),
  );
  panel.hidden = false;
  const { top, bottom } = panel.getBoundingClientRect();
  if (arrived && (top < 0 || bottom > innerHeight)) panel.scrollIntoView({ block: "nearest" });
  if ((arrived || hadFocus) && !panel.contains(document.activeElement)) {
    one('[data-key="next"]', panel).focus({ preventScroll: true });
  }
}
