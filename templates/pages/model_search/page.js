// The list under the model's field: every bundled model, or those that match what is typed.
import { all, el, fill } from "../../js/base/dom.js";
import { quantity } from "../../js/base/format.js";
import { t } from "../../js/base/text.js";
import { modelIndex, modelKey } from "../../js/specs/bundled_models.js";
import { keptOf } from "../../js/state/keeping.js";
import { hubOffer, repositoryOf } from "./hub.js";
import { choicesOf, matching, suggestions } from "./matching.js";

/**
 * @typedef {import("./matching.js").Choice & {by?: string}} Choice
 * @typedef {{groups: Record<string, Choice[]>, status: string, isMatch: boolean}} Found
 */

const MAX_SIBLINGS = 30;

/** @param {Choice} choice */
const isModel = ({ key, model }) => key === model.id;

/** @param {Choice[]} choices @param {string} query @returns {Found} */
function find(choices, query) {
  if (!query) {
    const models = choices.filter(isModel);
    const [featured, others] = [true, false].map((wanted) =>
      models.filter(({ model }) => model.featured === wanted)
    );
    const status = t("model_search.all", { count: models.length });
    return { groups: { featured, others }, status, isMatch: false };
  }
  const found = matching(choices, query);
  if (!found.length) {
    const near = suggestions(choices, query);
    return { groups: { near }, status: t("model_search.none"), isMatch: false };
  }
  const models = found.filter(isModel);
  const siblings = found.filter((each) => !isModel(each)).slice(0, MAX_SIBLINGS);
  const count = models.length + siblings.length;
  const outcome = count < found.length ? "first" : "found";
  return {
    groups: isModel(found[0]) ? { models, siblings } : { siblings, models },
    status: t(`model_search.${outcome}`, { count, total: found.length }),
    isMatch: true,
  };
}

/** @param {Choice} choice @param {string} id @param {boolean} isCurrent */
function option(choice, id, isCurrent) {
  const { key, name, by = "", model: { has_experts, total_params, active_params } } = choice;
  const [total, active] = [total_params, active_params].map((count) => quantity(count, "params"));
  const hfId = isModel(choice) ? by !== name && by.includes("/") && by : key;
  return el(
    "div",
    { id, role: "option", "data-model": key, "aria-current": isCurrent && "true" },
    el("span", { translate: "no" }, name),
    " ",
    el("span", { class: "size" }, has_experts ? t("model_search.sizes", { total, active }) : total),
    hfId && el("small", { translate: "no" }, ` ${hfId}`),
  );
}

/** The reader's own models that hold every word. @param {string} query @param {string} id */
function ownOptions(query, id) {
  const words = query.toLowerCase().split(/\s+/);
  return keptOf("model")
    .filter(({ label }) => words.every((x) => label.normalize("NFKC").toLowerCase().includes(x)))
    .map(({ key, label, inUse }, i) =>
      el(
        "div",
        {
          id: `${id}-own-${i}`,
          role: "option",
          "data-model": key,
          "aria-current": inUse && "true",
        },
        el("span", { translate: "no" }, label),
      )
    );
}

/** @param {string} name @param {HTMLElement[]} options */
function group(name, options) {
  const title = t(`model_search.group.${name}`);
  return options.length > 0 && el(
    "div",
    { role: "group", "aria-label": title },
    el("p", { "aria-hidden": "true" }, title),
    options,
  );
}

/**
 * @param {HTMLInputElement} field has `data-typing` while its text is a query
 * @param {(key: string) => void} submit
 * @returns {(event: Event) => void} takes the field's events
 */
export function searchModels(field, submit) {
  const holder = /** @type {HTMLElement} */ (field.parentElement);
  const choices = choicesOf(modelIndex);
  const list = el("div", {
    id: `${field.id}-list`,
    role: "listbox",
    tabindex: -1,
    "aria-labelledby": `${field.id}-label`,
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // the field keeps the focus
    onclick: (/** @type {Event} */ { target }) =>
      pick(/** @type {Element} */ (target).closest("[role=option]")),
  });
  const status = el("p", { class: "note", role: "status" });
  const hub = hubOffer(() => close());
  const manage = el(
    "button",
    { type: "button", class: "plain", "data-my-specs": true, onclick: () => close() },
    t("kept.manage"),
  );
  const popup = el(
    "div",
    { class: "models", tabindex: -1, hidden: true },
    list,
    status,
    manage,
    hub.element,
  );
  field.setAttribute("aria-controls", list.id);
  holder.append(popup);
  /** @type {HTMLElement[]} */
  let options = [];
  let active = -1;

  /** @param {number} index or -1 for none */
  function activate(index) {
    active = index;
    options.forEach((each, i) => each.setAttribute("aria-selected", String(i === index)));
    if (index < 0) return field.removeAttribute("aria-activedescendant");
    field.setAttribute("aria-activedescendant", options[index].id);
    options[index].scrollIntoView({ block: "nearest" });
  }

  function open() {
    const typed = field.hasAttribute("data-typing") ? field.value.normalize("NFKC").trim() : "";
    const repository = repositoryOf(typed);
    const { groups, status: outcome, isMatch } = find(choices, repository?.id ?? typed);
    const isUnknown = repository && (repository.revision !== "" || !modelKey(repository.id));
    const own = ownOptions(typed, list.id);
    fill(
      list,
      group("own", own),
      Object.entries(groups).map(([name, members]) =>
        group(
          name,
          members.map((each, i) =>
            option(each, `${list.id}-${name}-${i}`, each.key === field.dataset.value)
          ),
        )
      ),
    );
    options = all("[role=option]", list);
    [popup.hidden, list.hidden, list.scrollTop] = [false, !options.length, 0];
    field.setAttribute("aria-expanded", String(options.length > 0));
    status.textContent = outcome;
    manage.hidden = !own.length;
    hub.offer(isUnknown ? repository : undefined);
    // Enter must not put a bundled model in the place of a repository that only resembles it.
    const wanted = typed ? modelKey(repository?.id ?? typed) : field.dataset.value;
    const named = options.findIndex(({ dataset, ariaCurrent }) =>
      dataset.model === wanted || !typed && ariaCurrent
    );
    activate(isUnknown ? -1 : Math.max(named, isMatch || typed && own.length ? 0 : -1));
  }

  /** @param {string} [text] what the field then shows; the name of the model in use otherwise */
  function close(text) {
    if (popup.contains(document.activeElement)) field.focus();
    popup.hidden = true;
    field.setAttribute("aria-expanded", "false");
    activate(-1);
    if (text || field.hasAttribute("data-typing")) field.value = text ?? field.defaultValue;
    field.removeAttribute("data-typing");
    if (document.activeElement === field) field.select();
  }

  /** @param {Element | null} chosen */
  function pick(chosen) {
    if (!chosen) return;
    close(chosen.firstChild?.textContent ?? "");
    submit(chosen.getAttribute("data-model") ?? "");
  }

  /** @param {string} key */
  function press(key) {
    if (key === "Escape") close();
    else if (popup.hidden) open();
    else if (key === "Enter" && active >= 0) pick(options[active]);
    else if (key === "Enter") hub.button.focus();
    else if (options.length) {
      const next = key === "ArrowDown" ? active + 1 : Math.max(active, 0) - 1;
      activate((next + options.length) % options.length);
    }
  }

  /** While a repository is being read, its progress stays in view. @param {EventTarget | null} target */
  function leaveFor(target) {
    if (!(target instanceof Node && holder.contains(target)) && !hub.isBusy()) close();
  }

  holder.addEventListener("focusout", ({ relatedTarget }) => {
    // The reader may go to another window to copy a name.
    if (document.hasFocus()) leaveFor(relatedTarget);
  });
  addEventListener("pointerdown", ({ target }) => popup.hidden || leaveFor(target));
  popup.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  return (event) => {
    if (event instanceof KeyboardEvent) press(event.key);
    else if (document.activeElement !== field) leaveFor(document.activeElement);
    else if (event.type === "input" || (event.type === "click" && popup.hidden)) open();
  };
}
