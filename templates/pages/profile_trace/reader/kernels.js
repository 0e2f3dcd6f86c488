// One GPU's kernels in order of their start, and how its time divides. Times are whole
// nanoseconds, so sums are exact and equal those of `rooflab trace`.
import { rules } from "./rules.js";

/**
 * @typedef {Uint32Array | number[]} Chosen some kernels by index, in order
 * @typedef {Float64Array | Uint32Array} Numbers
 * @typedef {(index: number) => number} Column
 * @typedef {ReturnType<Kernels["times"]>} Times
 * @typedef {{name: string, kernel_class: string, calls: number, sum_s: number}} KernelTotal
 */

export const NS = 1e9;
export const TIMELINE_CELLS = 1000;

/** @param {number} microseconds */
export function nanoseconds(microseconds, origin = 0) {
  return Math.floor((microseconds - origin) * 1000 + 0.5);
}

/** The indices below a count, in stable order of a value. @param {number} count @param {Column} [value] */
export function indices(count, value) {
  const order = new Uint32Array(count);
  for (let i = 0; i < count; i++) order[i] = i;
  const inOrder = !value || order.every((i) => !i || value(i - 1) <= value(i));
  return inOrder ? order : order.sort((a, b) => value(a) - value(b) || a - b);
}

/** How many of some rising values are below a limit. @param {number} count @param {Column} value @param {number} limit */
export function below(count, value, limit) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (value(middle) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The union of intervals that are added in order of their start. */
export class IntervalUnion {
  length = 0;
  end = -Infinity;

  /** Gives the length that is new. @param {number} start @param {number} end */
  add(start, end) {
    const added = Math.max(0, end - Math.max(start, this.end));
    this.length += added;
    this.end = Math.max(this.end, end);
    return added;
  }
}

/** @param {(name: string) => number} value */
function byClass(value) {
  return Object.fromEntries(Object.keys(rules.classes).map((name) => [name, value(name)]));
}

export class Kernels {
  /** @type {Float64Array | null} */
  wait = null;

  /** @param {Numbers[]} columns @param {string[]} names @param {string[]} kinds the class of each name */
  constructor([start, end, correlation, name, stream], names, kinds) {
    this.count = start.length;
    this.names = names;
    this.kinds = kinds;
    this.start = start;
    this.end = end;
    this.correlation = correlation;
    this.name = name;
    this.stream = stream;
  }

  /** @param {number} i */
  kind(i) {
    return this.kinds[this.name[i]];
  }

  /** @param {Chosen} chosen */
  times(chosen) {
    const [busy, compute, comm] = [new IntervalUnion(), new IntervalUnion(), new IntervalUnion()];
    let [sum, commKernels, commTime, wait] = [0, 0, 0, 0];
    for (const i of chosen) {
      const [start, end, isComm] = [this.start[i], this.end[i], this.kind(i) === "communication"];
      busy.add(start, end);
      (isComm ? comm : compute).add(start, end);
      sum += end - start;
      commKernels += Number(isComm);
      commTime += isComm ? end - start : 0;
      wait += this.wait?.[i] ?? 0;
    }
    const span = busy.end - this.start[chosen[0]];
    return {
      kernels: chosen.length,
      sum_s: sum / NS,
      busy_s: busy.length / NS,
      span_s: span / NS,
      idle_s: (span - busy.length) / NS,
      compute_s: compute.length / NS,
      comm_kernels: commKernels,
      comm_sum_s: commTime / NS,
      comm_s: comm.length / NS,
      exposed_comm_s: (busy.length - compute.length) / NS,
      wait_s: this.wait && wait / NS,
    };
  }

  /** @param {Chosen} chosen @param {Column} weight */
  byClass(chosen, weight, unit = 1) {
    const sums = byClass(() => 0);
    for (const i of chosen) sums[this.kind(i)] += weight(i);
    return byClass((name) => sums[name] / unit);
  }

  /**
   * Busy time, with each moment given to one class: in a stream to the earlier kernel, and across
   * streams to compute before communication, then to the earlier kernel.
   * @param {Chosen} chosen
   */
  wallByClass(chosen) {
    const [busy, compute, ends] = [new IntervalUnion(), new IntervalUnion(), new Map()];
    const begins = new Float64Array(chosen.length).map((_, n) => {
      const i = chosen[n];
      const free = ends.get(this.stream[i]) ?? -Infinity;
      ends.set(this.stream[i], Math.max(free, this.end[i]));
      busy.add(this.start[i], this.end[i]);
      return Math.max(this.start[i], free);
    });
    const sums = byClass(() => 0);
    for (const n of indices(chosen.length, (n) => begins[n])) {
      const [kind, end] = [this.kind(chosen[n]), this.end[chosen[n]]];
      if (kind !== "communication" && begins[n] < end) sums[kind] += compute.add(begins[n], end);
    }
    sums.communication = busy.length - compute.length;
    return byClass((name) => sums[name] / NS);
  }

  /** The longest total time first. @param {Chosen} chosen @returns {KernelTotal[]} */
  byName(chosen) {
    const [calls, sums] = [0, 0].map(() => new Float64Array(this.names.length));
    for (const i of chosen) {
      calls[this.name[i]]++;
      sums[this.name[i]] += this.end[i] - this.start[i];
    }
    return this.names
      .map((name, n) => ({
        name,
        kernel_class: this.kinds[n],
        calls: calls[n],
        sum_s: sums[n] / NS,
      }))
      .filter((named) => named.calls)
      .sort((a, b) => b.sum_s - a.sum_s);
  }

  /** Its length, and the kernel after it. @param {Chosen} chosen */
  longestGap(chosen) {
    let [gap, after, end] = [0, chosen[0], this.end[chosen[0]]];
    for (const i of chosen) {
      if (this.start[i] - end > gap) [gap, after] = [this.start[i] - end, i];
      end = Math.max(end, this.end[i]);
    }
    return { gap, after, end };
  }

  /**
   * By class, the cells at which it starts and stops running, with a stall cut out.
   * @param {Chosen} chosen
   * @param {number} stall
   */
  timeline(chosen, stall) {
    const [origin, { after, end }] = [this.start[chosen[0]], this.longestGap(chosen)];
    const cell = Math.max(1, end - origin - stall) / TIMELINE_CELLS;
    /** @type {Record<string, number[]>} */
    const lanes = {};
    for (const i of chosen) {
      const shift = origin + (i >= after ? stall : 0);
      const first = Math.min(Math.floor((this.start[i] - shift) / cell + 0.5), TIMELINE_CELLS - 1);
      const last = Math.max(Math.floor((this.end[i] - shift) / cell + 0.5), first + 1);
      const lane = lanes[this.kind(i)] ??= [];
      if (first <= (lane.at(-1) ?? -1)) lane.push(Math.max(last, lane.pop() ?? 0));
      else lane.push(first, last);
    }
    return lanes;
  }
}

/**
 * A collective's wait is its duration minus that of the same call on the fastest rank.
 * Calls are matched by name and order, among ranks that make equally many. Where a rank has
 * several files, its first goes with the first of the others.
 * @param {{rank: number, kernels: Kernels}[]} ranks
 */
export function matchWaits(ranks) {
  if (ranks.length < 2) return;
  const calls = ranks.flatMap(({ rank, kernels }, index) => {
    const file = ranks.slice(0, index).filter((other) => other.rank === rank).length;
    const collectives = indices(kernels.count).filter((i) => kernels.kind(i) === "communication");
    const named = Map.groupBy(collectives, (i) => kernels.names[kernels.name[i]]);
    return [...named].map(([name, chosen]) => ({
      key: `${file} ${chosen.length} ${name}`,
      kernels,
      chosen,
    }));
  });
  for (const peers of Map.groupBy(calls, ({ key }) => key).values()) {
    if (peers.length < 2) continue;
    peers[0].chosen.forEach((_, n) => {
      const lengths = peers.map((x) => x.kernels.end[x.chosen[n]] - x.kernels.start[x.chosen[n]]);
      const least = Math.min(...lengths);
      peers.forEach(({ kernels, chosen }, p) => {
        (kernels.wait ??= new Float64Array(kernels.count))[chosen[n]] = lengths[p] - least;
      });
    });
  }
}
