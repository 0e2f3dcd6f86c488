// Reads each list of files as the browser's worker does, and prints the ranks or the refusal.
import { readRanks } from "../../templates/pages/profile_trace/reader/ranks.js";
import { classify, Refusal, rules } from "../../templates/pages/profile_trace/reader/rules.js";
import {
  inferSettings,
  measured,
  notes,
} from "../../templates/pages/profile_trace/inferred_settings.js";

const request = await new Response(Deno.stdin.readable).json();
Object.assign(rules, request.rules);
const answers = [];
for (const paths of request.cases) {
  const files = paths.map((path) =>
    new File([Deno.readFileSync(path)], path.split(/[\\/]/).at(-1))
  );
  try {
    const ranks = await readRanks(files, false, () => {});
    const [[rank], [group]] = [ranks, ranks[0].groups];
    answers.push({
      ranks,
      inferred: inferSettings(rank, group, ranks, rank.file, request.aliases),
      measured: measured(group),
      notes: notes(ranks, rank, group),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    answers.push({ refusal: error.message });
  }
}
console.log(JSON.stringify({ answers, classes: request.names.map(classify) }));
