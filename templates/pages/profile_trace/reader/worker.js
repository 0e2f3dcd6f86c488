// The entry point of the worker that reads the user's files. It has no access to any network.
import { readRanks } from "./ranks.js";
import { Refusal, rules } from "./rules.js";

/** @type {Map<string, (bytes: ArrayBuffer | null) => void>} */
const waiting = new Map();

/**
 * A file whose bytes the page reads for us, because on file:// WebKit lets no worker read one.
 * @param {{name: string, size: number}} file
 * @param {number} index
 * @returns {import("./source.js").TraceFile}
 */
function readByPage(file, index) {
  return {
    ...file,
    slice: (from, to) => ({
      arrayBuffer: () =>
        new Promise((resolve, reject) => {
          const id = `${index} ${from} ${to}`;
          waiting.set(id, (bytes) => bytes ? resolve(bytes) : reject());
          postMessage({ wanted: { id, index, from, to } });
        }),
    }),
  };
}

addEventListener("message", async ({ data }) => {
  if ("bytes" in data) {
    waiting.get(data.id)?.(data.bytes);
    return void waiting.delete(data.id);
  }
  Object.assign(rules, data.rules);
  let shown = 0;
  try {
    const ranks = await readRanks(data.files.map(readByPage), data.folder, (share) => {
      if (share - shown >= 0.005) postMessage({ progress: shown = share });
    });
    postMessage({ ranks });
  } catch (error) {
    const { message, limit, file } = error instanceof Refusal ? error : new Refusal("failed");
    postMessage({ refusal: { cause: message, limit, file } });
  }
});
