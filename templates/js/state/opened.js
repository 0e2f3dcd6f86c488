// The reader's files and pasted text. They are in no link, and last as long as the tab shows the site.

/** @typedef {{files: File[], folder: string}} Dropped `folder` is its name, or "" */

/**
 * What pages have opened, by a name of their choice. A value is JSON that may hold `File`s, or a
 * function that gives such JSON. After a change of language, it is that JSON.
 * @type {Map<string, any>}
 */
export const opened = new Map();

/** Files that wait for their page to be shown, by its slug. @type {Map<string, Dropped>} */
export const dropped = new Map();

/** In `sessionStorage` for the moment between one language's page and another's. */
export const HANDOVER = "rooflab-handover";
