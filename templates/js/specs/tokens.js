// A spec as it travels in a link: JSON in URL-safe base64.
import { lruCache } from "../base/cache.js";
import { t } from "../base/text.js";
import { Invalid } from "./checks.js";

const MAX_LENGTH = 100_000;
const MAX_NESTING = 8;

/** @param {object} spec */
export function toToken(spec) {
  const bytes = new TextEncoder().encode(JSON.stringify(spec));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {unknown} value @param {number} levels @returns {boolean} */
function shallow(value, levels) {
  if (typeof value !== "object" || !value) return true;
  return levels > 0 && Object.values(value).every((each) => shallow(each, levels - 1));
}

/** @param {string} token @returns {unknown} */
export function fromToken(token) {
  try {
    const binary = token.length <= MAX_LENGTH
      ? atob(token.replaceAll("-", "+").replaceAll("_", "/"))
      : "";
    const spec = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(binary, (each) => each.charCodeAt(0))),
    );
    if (shallow(spec, MAX_NESTING)) return spec;
  } catch {
    // Reported below, with every other way in which a token can be unreadable.
  }
  throw new Invalid(t("editing.bad_token"));
}

/**
 * Remember the last few things made from tokens, so that a state keeps meaning the same object.
 * @template T
 * @param {(...tokens: string[]) => T} make
 * @returns {(...tokens: string[]) => T}
 */
export function rememberingTokens(make) {
  const cached = lruCache(16);
  return (...tokens) => cached(tokens.join(" "), () => make(...tokens));
}
