// Carries what is open to another language's page, which the browser loads afresh.
// It may hold secrets, so it is stored only for that moment, and encrypted. The key is in the
// tab's own storage, and the page that arrives erases both.
import { el } from "../../js/base/dom.js";
import { t } from "../../js/base/text.js";
import { HANDOVER, opened } from "../../js/state/opened.js";
import { store } from "../../js/state/store.js";
import { showNotices } from "../../js/widgets/shell.js";

/** @typedef {{iv: Uint8Array<ArrayBuffer>, bytes: ArrayBuffer}} Sealed */

const CIPHER = "AES-GCM";
/** A parcel this old was never collected, and its key is gone. */
const ABANDONED_MS = 600_000;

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

async function pack() {
  /** @type {File[]} */
  const files = [];
  const json = JSON.stringify([...opened], (_, value) => {
    if (value instanceof File) return { $file: files.push(value), name: value.name };
    return typeof value === "function" ? value() : value;
  });
  const secret = crypto.getRandomValues(new Uint8Array(32));
  const key = await keyOf(secret);
  const sealed = await Promise.all([new Blob([json]), ...files].map(async (blob) => {
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const bytes = await crypto.subtle.encrypt({ name: CIPHER, iv }, key, await blob.arrayBuffer());
    return { iv, bytes };
  }));
  const time = Date.now();
  await withParcels((parcels) => parcels.put(sealed, time));
  sessionStorage.setItem(HANDOVER, JSON.stringify({ time, secret: [...secret] }));
}

/** @param {HTMLAnchorElement} link to another language */
export async function leaveBy(link) {
  try {
    await pack();
  } catch {
    const tab = el("a", { href: link.href, target: "_blank" }, t("open_files.new_tab"));
    return showNotices([el("span", {}, t("open_files.not_carried"), " ", tab)]);
  }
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
  const parts = await Promise.all(
    sealed.map(({ iv, bytes }) => crypto.subtle.decrypt({ name: CIPHER, iv }, key, bytes)),
  );
  return JSON.parse(
    new TextDecoder().decode(parts[0]),
    (_, value) => value?.$file ? new File([parts[value.$file]], value.name) : value,
  );
}

export async function arrive() {
  try {
    for (const [name, value] of await unpack()) opened.set(name, value);
  } catch {
    store.notices.push(t("open_files.lost"));
  }
}
