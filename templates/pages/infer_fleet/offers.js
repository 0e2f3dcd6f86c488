// The GPUs to choose among and their prices. A link holds them as `among` and `prices`.
import { el, fill } from "../../js/base/dom.js";
import { data, inputs } from "../../js/base/site.js";
import { t } from "../../js/base/text.js";
import { excerpt, parseValue } from "../../js/estimate/link.js";
import { keepPrices } from "../../js/state/keeping.js";
import { store } from "../../js/state/store.js";
import { priceListPicker } from "../../js/views/price_lists.js";

/**
 * @typedef {import("../../js/base/site.js").PageData} PageData
 * @typedef {import("../../js/estimate/question.js").Question} Question
 * @typedef {{id: string, name: string, custom?: boolean, isChosen: boolean, price: string}} Offer
 */

/** @param {unknown} list */
function listed(list) {
  return String(list).split(",").map((each) => each.trim()).filter(Boolean);
}

/** @param {string} a @param {string} b */
const isSame = (a, b) => a.toLowerCase() === b.toLowerCase();

/** Each a GPU and its price. @param {Question["state"]} state */
function pricesOf({ prices }) {
  return listed(prices).map((pair) => pair.split(/\s*[=:]\s*/));
}

/** A link's prices that name no GPU, for Python to judge. @param {Question} question @param {Offer[]} offers */
export function strayPrices({ state }, offers) {
  return pricesOf(state).filter(([name]) => !offers.some(({ id }) => isSame(id, name)))
    .map((pair) => pair.join("="));
}

/**
 * Every GPU of the site, the edited one, and any other that the link names, for Python to judge.
 * @param {Question} question @param {PageData} pageData @returns {Offer[]}
 */
export function offersOf({ state, gpu }, { data: { gpus: usual } }) {
  /** @type {string[]} */
  const chosen = listed(state.among).length ? listed(state.among) : usual;
  const prices = pricesOf(state);
  const bundled = data.gpus.toSorted((a, b) => usual.includes(b.id) - usual.includes(a.id));
  const known = [...gpu.custom ? [gpu] : [], ...bundled];
  const unknown = [...new Set(chosen)].filter((id) => !known.some((each) => isSame(each.id, id)));
  return [...unknown.map((id) => ({ id, name: excerpt(id) })), ...known].map((each) => ({
    id: each.id,
    name: each.name,
    custom: each === gpu && gpu.custom,
    isChosen: chosen.some((id) => isSame(id, each.id)),
    price: prices.findLast(([id]) => isSame(id, each.id))?.[1] ?? "",
  }));
}

/** @param {Offer[]} offers @param {string[]} usual */
function settingsOf(offers, usual) {
  const chosen = offers.filter(({ isChosen }) => isChosen).map(({ id }) => id);
  const isUsual = chosen.toSorted().join() === usual.toSorted().join();
  return {
    among: isUsual ? "" : chosen.join(),
    prices: offers.filter(({ price }) => price).map(({ id, price }) => `${id}=${price}`).join(),
  };
}

/**
 * Build it once, and call what it gives after every change.
 * @param {HTMLElement} container a `details` element @param {PageData} pageData
 */
export function offerChooser(container, pageData) {
  const { gpus: usual, prices: examples } = pageData.data;
  const [summary, list] = [el("summary"), el("ul")];
  const message = el("p", { class: "message", id: "offers-message", role: "alert" });
  const lists = priceListPicker();
  const note = el("p", { class: "note" }, t("infer_fleet.offers_note"));
  fill(container, summary, note, lists.element, list, message);

  /** @param {string} id @param {Partial<Offer>} changes */
  function change(id, changes) {
    const offers = offersOf(store.question, pageData)
      .map((each) => each.id === id ? { ...each, ...changes } : each);
    if (offers.some(({ isChosen }) => isChosen)) store.update(settingsOf(offers, usual));
    show(store.question);
    if (!offers.some(({ isChosen }) => isChosen)) message.textContent = t("infer_fleet.keep_one");
  }

  /** @param {Offer} offer */
  function row({ id, name }) {
    /** @type {HTMLInputElement} */
    const box = el("input", {
      type: "checkbox",
      onchange: () => change(id, { isChosen: box.checked }),
    });
    /** @type {HTMLInputElement} */
    const field = el("input", {
      type: "text",
      inputmode: "decimal",
      autocomplete: "off",
      placeholder: Object.hasOwn(examples, id) ? examples[id] : "–",
      "aria-label": t("infer_fleet.price_of", { gpu: name }),
      "aria-describedby": message.id,
      onchange() {
        const limits = /** @type {import("../../js/base/site.js").Input} */ (inputs.get("price"));
        const parsed = parseValue(limits, field.value.trim() || "0");
        if (parsed.why === undefined) {
          const price = String(parsed.value || "");
          change(id, price ? { price, isChosen: true } : { price });
          const typed = offersOf(store.question, pageData).filter((each) =>
            each.price || each.id === id
          );
          return keepPrices(Object.fromEntries(typed.map((each) => [each.id, each.price])));
        }
        field.setAttribute("aria-invalid", "true");
        message.textContent = `${name}: ${parsed.why}`;
      },
    });
    return { box, field, item: el("li", { "data-gpu": id }, el("label", {}, box, name), field) };
  }

  /** The rows are kept, so that Tab goes on from a price that was just typed. @type {ReturnType<typeof row>[]} */
  let rows = [];
  let [names, shown] = ["", ""];

  /** @param {Question} question @param {boolean} [ifChanged] leaves a price that is being typed alone */
  function show(question, ifChanged = false) {
    const offers = offersOf(question, pageData);
    lists.show(Boolean(question.state.prices));
    if (ifChanged && shown === JSON.stringify(offers)) return;
    shown = JSON.stringify(offers);
    if (names !== (names = offers.map(({ id, name }) => id + name).join())) {
      rows = offers.map(row);
      fill(list, rows.map(({ item }) => item));
    }
    for (const [i, { box, field }] of rows.entries()) {
      [box.checked, field.value] = [offers[i].isChosen, offers[i].price];
      field.removeAttribute("aria-invalid");
    }
    message.textContent = "";
    const chosen = offers.filter(({ isChosen }) => isChosen)
      .map(({ name, price }) => price ? `${name} $${excerpt(price)}` : name);
    fill(summary, el("strong", {}, t("infer_fleet.offers")), " ", chosen.join(" · "));
  }

  return (/** @type {Question} */ question) => show(question, true);
}
