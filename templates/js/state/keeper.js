// Loads keeping.js only for a reader who has a model, GPU or price of their own.
import { loadPage } from "./pages.js";

export const PREFIX = "rooflab-kept:";

/**
 * keeping.js fills this in when it runs, whichever script brought it.
 * @type {Partial<Pick<typeof import("./keeping.js"), "follow" | "keepPrices" | "keptOf" | "useKept" | "keptPrices">>}
 */
export const keeper = {};

/** A page works without it, and the next change tries again. */
export function loadKeeper() {
  return loadPage("my_keeping").catch(() => {});
}

/** Gives a promise if there are stored entries, for which the first page waits. */
export function startKeeper() {
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith(PREFIX))) return loadKeeper();
  } catch {
    // Storage is blocked, which is told once there is something to keep.
  }
}
