// For a page that does not itself import it, once the reader has something to keep.
export { follow } from "../../js/state/keeping.js";
