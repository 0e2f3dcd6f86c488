// A name and an id for an imported model.

import { printable } from "./refusal.js";

const MAX_ID = 64;

/** @param {unknown} path */
function lastPart(path) {
  const parts = typeof path === "string" ? path.slice(-1000).split(/[/\\]|--/) : [];
  return printable(parts.findLast(Boolean) ?? "").replace(/^ +| +$/g, "");
}

/**
 * The id and name: the file's if it says more than `config`, else the hub's or the family's.
 * @param {string} fileName
 * @param {unknown} hubPath
 * @param {string} family
 */
export function nameModel(fileName, hubPath, family) {
  const stem = lastPart(fileName).replace(/\.json$/i, "")
    .replace(/(^|[-_. ])config( ?\(\d+\))?$/i, "");
  const name = stem || lastPart(hubPath) || family;
  const words = name.match(/[A-Za-z0-9][A-Za-z0-9_.-]*/g) ?? [];
  return { id: words.join("-").slice(0, MAX_ID) || "imported", name };
}
