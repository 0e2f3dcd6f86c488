// Checks on the fields of a spec that came from a link, a file or a control.
import { data } from "../base/site.js";
import { precise } from "../base/format.js";
import { firstOf, t } from "../base/text.js";

/** Its message is ready to show. */
export class Invalid extends Error {}

/**
 * The result of some work, or why a spec in it is invalid.
 * @template T
 * @param {() => T} work
 * @returns {T | {why: string}}
 */
export function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Invalid) return { why: error.message };
    throw error;
  }
}

/** @param {string} name @param {unknown} value */
function wrong(name, value) {
  return new Invalid(
    t("editing.bad_field", {
      name: name.slice(0, 80),
      value: String(JSON.stringify(value)).slice(0, 80),
    }),
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string[]} [known] its possible fields
 */
export function record(name, value, known) {
  if (typeof value !== "object" || !value || Array.isArray(value)) throw wrong(name, value);
  const stray = known && Object.keys(value).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new Invalid(t("editing.unknown_field", { name: stray.slice(0, 80) }));
  }
  return /** @type {Record<string, unknown>} */ (value);
}

/** @param {string} name @param {unknown} value @param {number} most @returns {unknown[]} */
export function list(name, value, most) {
  if (!Array.isArray(value)) throw wrong(name, value);
  if (value.length > most) throw new Invalid(t("editing.too_many", { name, most }));
  return value;
}

/** @param {string} name @param {unknown} value @param {number} [longest] */
export function text(name, value, longest = data.schema.maxText) {
  if (typeof value !== "string" || !value || [...value].length > longest) throw wrong(name, value);
  return value.toWellFormed();
}

/** @param {string} name @param {unknown} value @param {string[]} choices */
export function choice(name, value, choices) {
  if (typeof value !== "string" || !choices.includes(value)) throw wrong(name, value);
  return value;
}

/** What a size is called. @param {string} name */
export function sizeLabel(name) {
  return firstOf(`dim.${name}`, `field.${name}`) ?? name;
}

/** A number in its range. A flag may be true or false. @param {import("../base/site.js").Size} size @param {unknown} given */
export function number(size, given) {
  const value = typeof given === "boolean" && size.unit === "flag"
    ? Number(given)
    : given ?? size.default;
  if (
    typeof value === "number" && value >= size.low && value <= size.high &&
    (!size.whole || Number.isInteger(value))
  ) {
    return value;
  }
  const range = { name: sizeLabel(size.name), low: precise(size.low), high: precise(size.high) };
  throw new Invalid(size.whole ? t("editing.whole_size", range) : t("editing.size", range));
}

/** The fields that every spec starts with. @param {string} kind @param {Record<string, unknown>} given */
export function header(kind, given) {
  if (!new RegExp(`^${data.schema.idPattern}$`).test(text("id", given.id))) {
    throw wrong("id", given.id);
  }
  const spec = choice("spec", given.spec, [`${kind}/${data.schema.version}`]);
  return { spec, id: String(given.id), name: text("name", given.name) };
}
