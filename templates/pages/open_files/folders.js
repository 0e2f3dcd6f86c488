// Dropped folders. Only Chromium has handles, and on file:// it cannot read the older entries.

/** @typedef {any} Entry a `FileSystemHandle`, a `FileSystemEntry` or null */

/** @param {Entry} entry */
const isFolder = (entry) => entry?.kind === "directory" || entry?.isDirectory;

/** @param {Promise<Entry>[]} entries @returns {Promise<Entry[]>} */
export async function foldersAmong(entries) {
  const found = await Promise.allSettled(entries);
  return found.map((each) => each.status === "fulfilled" && each.value).filter(isFolder);
}

/** @param {Entry} folder @returns {Promise<Entry[]>} */
async function entriesOf(folder) {
  if (folder.values) return Array.fromAsync(folder.values());
  const reader = folder.createReader();
  const entries = [];
  let batch;
  while ((batch = await new Promise((ok, fail) => reader.readEntries(ok, fail))).length) {
    entries.push(...batch);
  }
  return entries;
}

/** A folder's files, or if it has none, those of its subfolders. @param {Entry[]} folders @returns {Promise<File[]>} */
export async function filesIn(folders, depth = 2) {
  const entries = (await Promise.all(folders.map(entriesOf))).flat();
  const files = entries.filter((entry) => !isFolder(entry) && entry.name[0] !== ".");
  if (!files.length && depth > 1) return filesIn(entries.filter(isFolder), depth - 1);
  return Promise.all(
    files.map((entry) => entry.getFile?.() ?? new Promise((ok, fail) => entry.file(ok, fail))),
  );
}
