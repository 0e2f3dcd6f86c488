// A made-up trace for the page to open on: the estimate's own kernels, with faults put in.
// It is read by the same code as a real one.
import { Events } from "./reader/events.js";
import { gpusOf, ranksOf } from "./reader/ranks.js";

/** For each row of the estimate, a kernel's name and how many times too slow it is made. */
const KERNELS = Object.entries({
  pointwise: { name: "synthetic_rmsnorm", slow: 1.6 },
  matmul: { name: "synthetic_gemm", slow: 1.05 },
  indexer: { name: "synthetic_indexer", slow: 1 },
  attention: { name: "synthetic_attention", slow: 1.5 },
  linear_attention: { name: "synthetic_delta_rule", slow: 1 },
  experts: { name: "synthetic_grouped_gemm", slow: 1.8 },
  communication: { name: "synthetic_all_reduce", slow: 1.05 },
});
const [STEPS, ROUNDS, MAX_CALLS, LATE_RANK] = [5, 24, 960, 1.12];

/**
 * @param {Record<string, {seconds: number, calls: number}>} estimate by row
 * @param {{idle_s: number, between_s: number, gpus: number, name: string, graphed: boolean}} step
 */
export function syntheticRanks(estimate, { idle_s, between_s, gpus, name, graphed }) {
  let seed = 7;
  const jitter = () => 0.9 + 0.2 * (seed = seed * 16807 % 2147483647) / 2147483647;
  const total = Object.values(estimate).reduce((sum, row) => sum + row.calls, 0);
  const plan = KERNELS.filter(([row]) => estimate[row].calls).map(([row, kernel]) => {
    const each = Math.ceil(estimate[row].calls * Math.min(1, MAX_CALLS / total) / ROUNDS);
    const us = 1e6 * kernel.slow * estimate[row].seconds / (each * ROUNDS);
    return Array(each).fill({ name: kernel.name, us, isComm: row === "communication" });
  }).flat();
  const gap = 1e6 * idle_s / (plan.length * ROUNDS);
  const ranks = (gpus > 1 ? [1, LATE_RANK] : [1]).map((pace) => ({
    pace,
    now: 0,
    events: new Events(),
  }));
  let correlation = 0;
  for (let step = 0; step < STEPS; step++) {
    const begun = Math.max(...ranks.map((rank) => rank.now)) + 1e6 * between_s * jitter() + 1;
    for (const rank of ranks) {
      rank.now = begun;
      rank.events.add({ ph: "X", cat: "user_annotation", name, ts: begun, dur: 1 });
    }
    for (let n = 0; n < ROUNDS * plan.length; n++) {
      const kernel = plan[n % plan.length];
      const [us, latest] = [kernel.us * jitter(), Math.max(...ranks.map((rank) => rank.now))];
      const launches = !graphed || !n;
      const args = { correlation: correlation += Number(launches) };
      for (const rank of ranks) {
        const dur = kernel.isComm ? latest - rank.now + us : us * rank.pace;
        const event = { ph: "X", args, dur };
        if (launches) rank.events.add({ ...event, cat: "runtime", name: "Launch", ts: begun });
        rank.events.add({ ...event, cat: "kernel", name: kernel.name, ts: rank.now });
        rank.now += dur + gap;
      }
    }
  }
  const file = { header: {}, broken: 0, unclosed: false };
  return ranksOf(ranks.flatMap(({ events }, rank) => gpusOf(events, file, "synthetic", rank)));
}
