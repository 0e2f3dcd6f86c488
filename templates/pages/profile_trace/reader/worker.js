// The entry point of the worker that reads the user's files. It has no access to any network.
import { readRanks } from "./ranks.js";
import { Refusal, rules } from "./rules.js";

addEventListener("message", async ({ data }) => {
  Object.assign(rules, data.rules);
  let shown = 0;
  try {
    const ranks = await readRanks(data.files, data.folder, (share) => {
      if (share - shown >= 0.005) postMessage({ progress: shown = share });
    });
    postMessage({ ranks });
  } catch (error) {
    const { message, limit, file } = error instanceof Refusal ? error : new Refusal("failed");
    postMessage({ refusal: { cause: message, limit, file } });
  }
});
