// A command line to read.
import { el } from "../base/dom.js";

/** Its pieces, so that a line breaks between flags and not at their hyphens. @param {string} line */
export function byFlag(line) {
  return line.split(/(--\S+(?: [^-\s]\S*)?(?: \\)?)/)
    .map((part, i) => i % 2 ? el("span", { class: "flag" }, part) : part);
}

/** As one word of a POSIX shell. @param {string} text */
export function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** The same, quoted only if it must be. @param {unknown} value */
export function word(value) {
  return /^[\w.,@+][\w.,@+/-]*$/.test(String(value)) ? String(value) : quoted(String(value));
}
