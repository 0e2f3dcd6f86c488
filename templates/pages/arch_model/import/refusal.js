// Why a file is not imported, in words that both twins share.

const MAX_SHOWN = 80;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200b-\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** The start of a text from the file, without control characters. @param {string} text */
export function printable(text) {
  return [...text.slice(0, 2 * MAX_SHOWN)].slice(0, MAX_SHOWN).join("").replace(UNPRINTABLE, "");
}

/**
 * A value from the file, short enough for a message.
 * @param {unknown} value
 * @returns {string | number}
 */
function shown(value) {
  if (typeof value === "string") return printable(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : "∞";
  if (Array.isArray(value)) {
    const isShort = value.length <= 4 &&
      value.every((each) => Number.isSafeInteger(each) || typeof each === "string");
    return `[${isShort ? value.map(shown).join(", ") : "…"}]`;
  }
  return value && typeof value === "object" ? "{…}" : String(value);
}

/** `key` is a translation key, and `values` fill its placeholders. */
export class ImportRefusal extends Error {
  /** @param {string} reason @param {Record<string, unknown>} values */
  constructor(reason, values = {}) {
    super(reason);
    this.key = `import.refusal.${reason}`;
    this.values = Object.fromEntries(Object.entries(values).map(([k, v]) => [k, shown(v)]));
  }
}
