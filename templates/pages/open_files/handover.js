// Carries what is open to another language's page, which the browser loads afresh.
// It may hold secrets, so it is stored only for that moment, and encrypted. The key is in the
// tab's own storage, and the page that arrives erases both. Where two pages share no
// storage, the language opens in a new tab, which is sent a copy.
import { el } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";
import { HANDOVER, opened } from "../../js/state/opened.js";
import { store } from "../../js/state/store.js";
import { showNotices } from "../../js/widgets/shell.js";

/** @typedef {{iv: Uint8Array<ArrayBuffer>, bytes: ArrayBuffer}} Sealed */

const CIPHER = "AES-GCM";
/** A parcel this old was never collected, and its key is gone. */
const ABANDONED_MS = 600_000;
/** How long a new tab may take to ask for its copy, and how long it waits for that. */
const [NEW_TAB_MS, OPENER_MS] = [30_000, 5000];
/** A file's origin has no name. */
const ORIGIN = location.protocol === "file:" ? "*" : location.origin;

/** @param {IDBRequest} request */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** One transaction on the parcels, which are keyed by their time. @param {(parcels: IDBObjectStore) => IDBRequest} work */
async function withParcels(work) {
  const opening = indexedDB.open(HANDOVER);
  opening.onupgradeneeded = () => opening.result.createObjectStore("parcels");
  /** @type {IDBDatabase} */
  const database = await resultOf(opening);
  const transaction = database.transaction("parcels", "readwrite");
  const parcels = transaction.objectStore("parcels");
  parcels.delete(IDBKeyRange.upperBound(Date.now() - ABANDONED_MS));
  const request = work(parcels);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
  return request.result;
}

/** @param {Uint8Array<ArrayBuffer>} secret */
function keyOf(secret) {
  return crypto.subtle.importKey("raw", secret, CIPHER, false, ["encrypt", "decrypt"]);
}

/** The JSON of all that is open, and then the files that it refers to. */
function parts() {
  /** @type {File[]} */
  const files = [];
  const json = JSON.stringify([...opened], (_, value) => {
    if (value instanceof File) return { $file: files.push(value), name: value.name };
    return typeof value === "function" ? value() : value;
  });
  return [new Blob([json]), ...files];
}

/** @param {Blob[]} blobs as `parts` gives them */
async function restore(blobs) {
  const entries = JSON.parse(
    await blobs[0].text(),
    (_, value) => value?.$file ? new File([blobs[value.$file]], value.name) : value,
  );
  for (const [name, value] of entries) opened.set(name, value);
}

async function pack() {
  const secret = crypto.getRandomValues(new Uint8Array(32));
  const key = await keyOf(secret);
  const sealed = await Promise.all(
    parts().map(async (blob) => {
      const iv = crypto.getRandomValues(new Uint8Array(12));
      const bytes = await crypto.subtle.encrypt(
        { name: CIPHER, iv },
        key,
        await blob.arrayBuffer(),
      );
      return { iv, bytes };
    }),
  );
  const time = Date.now();
  await withParcels((parcels) => parcels.put(sealed, time));
  sessionStorage.setItem(HANDOVER, JSON.stringify({ time, secret: [...secret] }));
}

/** The tab's name tells the site in one file its language. @param {HTMLAnchorElement} link */
function openBeside(link) {
  const tab = open(link.href, `rooflab ${link.lang}`);
  if (!tab) {
    const onclick = () => openBeside(link);
    const again = el("button", { type: "button", onclick }, t("open_files.new_tab"));
    return showNotices([el("span", {}, t("open_files.not_carried"), " ", again)]);
  }
  const done = new AbortController();
  setTimeout(() => done.abort(), NEW_TAB_MS);
  addEventListener("message", ({ source, data }) => {
    if (source !== tab || data !== HANDOVER) return;
    done.abort();
    tab.postMessage(parts(), ORIGIN);
  }, { signal: done.signal });
}

/** @returns {Promise<Blob[]>} */
function fromOpener() {
  return new Promise((resolve, reject) => {
    const from = self.opener;
    addEventListener("message", ({ source, data }) => source === from && resolve(data));
    setTimeout(reject, OPENER_MS);
    from.postMessage(HANDOVER, ORIGIN);
  });
}

/** @param {HTMLAnchorElement} link to another language */
export async function leaveBy(link) {
  // On a disk, only Chromium lets two files share their storage.
  const isApart = location.protocol === "file:" && link.pathname !== location.pathname &&
    !navigator.userAgent.includes("Chrome/");
  if (isApart || !await pack().then(() => true, () => false)) return openBeside(link);
  // With nothing open, the click is the browser's. Back may return to this page as it was.
  const entries = [...opened];
  opened.clear();
  link.click();
  for (const [name, value] of entries) opened.set(name, value);
}

async function unpack() {
  const { time, secret } = JSON.parse(sessionStorage.getItem(HANDOVER) ?? "");
  sessionStorage.removeItem(HANDOVER);
  /** @type {Sealed[]} */
  const sealed = await withParcels((parcels) => {
    const request = parcels.get(time);
    parcels.delete(time);
    return request;
  });
  const key = await keyOf(new Uint8Array(secret));
  return Promise.all(
    sealed.map(async ({ iv, bytes }) =>
      new Blob([await crypto.subtle.decrypt({ name: CIPHER, iv }, key, bytes)])
    ),
  );
}

/** @param {boolean} isNewTab */
export async function arrive(isNewTab) {
  try {
    await restore(await (isNewTab ? fromOpener() : unpack()));
  } catch {
    store.notices.push(t("open_files.lost"));
  }
  if (isNewTab) self.opener = null;
}
