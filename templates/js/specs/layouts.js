// Layouts by name, such as tp2dp4ep8. Whether one can run is for the tape to say.
import { data } from "../base/site.js";

const AXES = Object.keys(data.axes);
const PART = new RegExp(`(${AXES.join("|")}) ?(\\d{1,6})`, "g");

/**
 * @param {string} name
 * @returns {Record<string, number> | null} null if it cannot be read
 */
export function parseLayout(name) {
  const text = name.toLowerCase().replace(/[\s+_,x×-]+/g, " ");
  const parts = [...text.matchAll(PART)];
  const given = new Map(parts.map(([, axis, size]) => [axis, Number(size)]));
  const inRange = [...given].every(([axis, size]) => size >= 1 && size <= data.axes[axis]);
  if (!parts.length || given.size < parts.length || text.replace(PART, "").trim() || !inRange) {
    return null;
  }
  return Object.fromEntries(AXES.map((axis) => [axis, given.get(axis) ?? 1]));
}

/** @param {Record<string, number>} sizes */
export function layoutName(sizes) {
  return AXES.filter((axis) => sizes[axis] > 1).map((axis) => axis + sizes[axis]).join("") || "tp1";
}
