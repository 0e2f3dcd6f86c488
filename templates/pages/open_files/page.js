// Not a page: it loads at the first drag, or at a change of language while something is open.
export { expect, keepSpecFile, openDropped } from "./drops.js";
export { arrive, leaveBy } from "./handover.js";
