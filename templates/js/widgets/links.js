// Links to another configuration, followed without loading the site again.
import { el } from "../base/dom.js";

/** @param {string} link a query and a route */
export function follow(link) {
  history.pushState(null, "", location.pathname + link);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * @param {string} href
 * @param {Record<string, unknown>} attributes
 * @param {string} text
 */
export function linkTo(href, attributes, text) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    follow(link.search + link.hash);
  };
  /** @type {HTMLAnchorElement} */
  const link = el("a", { href, onclick, ...attributes }, text);
  return link;
}
