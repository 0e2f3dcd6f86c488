// The picker of the reader's price lists.
import { el } from "../base/dom.js";
import { t } from "../base/text.js";
import { keptOf, usePrices } from "../state/keeping.js";
import { setOptions } from "../widgets/controls.js";
import { openMySpecs } from "../widgets/my_specs.js";

const [OF_LINK, MANAGE] = ["*", "+"];

/** Build it once, and call `show` after every change. */
export function priceListPicker() {
  let chosen = "";
  /** @type {HTMLSelectElement} */
  const element = el("select", {
    class: "price-lists",
    "aria-label": t("plan.price_list"),
    onchange() {
      const { value } = element;
      element.value = chosen;
      if (value === MANAGE) openMySpecs();
      else if (value !== OF_LINK) usePrices(value);
    },
  });
  return {
    element,
    /** @param {boolean} isPriced whether the page has any price but the examples */
    show(isPriced) {
      const lists = keptOf("prices");
      chosen = lists.find(({ inUse }) => inUse)?.key ?? (isPriced ? OF_LINK : "");
      setOptions(element, [
        ["", t("plan.example_prices")],
        ...chosen === OF_LINK ? [[OF_LINK, t("plan.link_prices")]] : [],
        ...lists.map(({ key, label }) => [key, label]),
        [MANAGE, t("kept.manage")],
      ], chosen);
    },
  };
}
