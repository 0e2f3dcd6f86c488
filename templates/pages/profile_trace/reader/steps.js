// Find a rank's steps, and the typical one of each kind.
import { below, indices, NS } from "./kernels.js";
import { pattern, rules } from "./rules.js";

/**
 * @typedef {import("./kernels.js").Kernels} Kernels
 * @typedef {import("./kernels.js").Chosen} Chosen
 * @typedef {{start: number, end: number, name: string}} Annotation
 * @typedef {Record<string, number>} Sizes
 * @typedef {{name: string, chosen: Chosen, cpu_s: number | null, facts: Sizes}} StepKernels
 * @typedef {ReturnType<typeof measureSteps>["groups"][number]} Group
 */

/** A graph of fewer kernels is taken for a piece of a step. */
const MIN_GRAPH_KERNELS = 100;
const MAX_GROUPS = 24;

/** @param {Annotation[]} marks */
function outermost(marks) {
  let end = -Infinity;
  return marks.toSorted((a, b) => a.start - b.start || b.end - a.end).filter((mark) => {
    const outside = mark.start >= end;
    if (outside) end = mark.end;
    return outside;
  });
}

/** @param {string} name @returns {Sizes} */
function statedSizes(name) {
  const kinds = rules.steps.filter((kind) => pattern(kind.match).test(name));
  return Object.fromEntries(
    kinds.flatMap((kind) => Object.entries(kind.facts)).flatMap(([fact, text]) => {
      const digits = pattern(text).exec(name)?.[1];
      return digits && digits.length < 13 ? [[fact, Number(digits)]] : [];
    }),
  );
}

/**
 * A step holds the kernels that were launched inside its annotation.
 * @param {Annotation[]} marks
 * @param {Annotation[][]} others
 * @param {import("./kernels.js").Numbers} launched
 * @returns {StepKernels[]}
 */
function annotatedSteps(marks, others, launched) {
  const order = indices(launched.length, (i) => launched[i]);
  return marks.flatMap(({ start, end, name }) => {
    const [first, last] = [start, end].map((x) =>
      below(order.length, (n) => launched[order[n]], x)
    );
    if (first >= last) return [];
    const [middle, facts] = [(start + end) / 2, {}];
    for (const family of others) {
      const around = family[below(family.length, (n) => family[n].start, middle + 0.25) - 1];
      if (around && middle < around.end) Object.assign(facts, statedSizes(around.name));
    }
    const chosen = order.subarray(first, last).sort();
    return [{ name, chosen, cpu_s: (end - start) / NS, facts: { ...facts, ...statedSizes(name) } }];
  });
}

/** @param {Kernels} kernels */
function cudaGraphSteps({ count, correlation }) {
  const order = indices(count, (i) => correlation[i]);
  const found = [];
  for (let first = 0, last = 1; first < count; last++) {
    const id = correlation[order[first]];
    if (last < count && correlation[order[last]] === id) continue;
    if (id && last - first >= MIN_GRAPH_KERNELS) found.push(order.subarray(first, last));
    first = last;
  }
  const held = found.reduce((sum, graph) => sum + graph.length, 0);
  return 2 * held >= count ? found.sort((a, b) => a[0] - b[0]) : [];
}

/** Cut after each call of the rarest sampling kernel that repeats. @param {Kernels} kernels */
function stepsBySampling({ count, name, names }) {
  const [all, counts] = [indices(count), new Uint32Array(names.length)];
  for (const n of name) counts[n]++;
  const rarest = indices(names.length, (n) => counts[n])
    .find((n) => counts[n] > 1 && pattern(rules.step_end).test(names[n]));
  const cuts = [...all.filter((i) => name[i] === rarest)];
  return cuts.map((cut, n) => all.subarray(n ? cuts[n - 1] + 1 : 0, cut + 1));
}

/**
 * @param {Kernels} kernels
 * @param {Annotation[]} marks
 * @param {import("./kernels.js").Numbers} launched
 * @returns {{method: string, engine: string | null, found: StepKernels[]}}
 */
export function findSteps(kernels, marks, launched) {
  const families = rules.steps.map(({ match }) =>
    outermost(marks.filter((mark) => pattern(match).test(mark.name)))
  );
  for (const [n, family] of families.entries()) {
    const found = family.length ? annotatedSteps(family, families, launched) : [];
    if (found.length) return { method: "annotations", engine: rules.steps[n].engine, found };
  }
  /** @type {(chosen: Chosen, name?: string) => StepKernels} */
  const step = (chosen, name = `${chosen.length} kernels`) => ({
    name,
    chosen,
    cpu_s: null,
    facts: {},
  });
  for (
    const [method, finder] of Object.entries({ graphs: cudaGraphSteps, sampling: stepsBySampling })
  ) {
    const found = finder(kernels).map((chosen) => step(chosen));
    if (found.length) return { method, engine: null, found };
  }
  return { method: "whole", engine: null, found: [step(indices(kernels.count), "trace")] };
}

/** @param {Sizes} facts */
function shape(facts) {
  for (const [phase, tokens] of [["prefill", "prefill_tokens"], ["decode", "cached_tokens"]]) {
    const batch = facts[`${phase}_seqs`];
    if (batch) return { phase, batch, context: Math.round((facts[tokens] ?? 0) / batch) || null };
  }
  return { phase: null, batch: null, context: null };
}

/** @param {StepKernels} step */
function label({ name, facts }) {
  const { phase, batch, context } = shape(facts);
  if (!phase) return name.replace(/[ _#:]*[0-9]+$/, "") || name;
  return `${phase} ${batch}${phase === "prefill" && context ? ` × ${context}` : ""}`;
}

/** @template T @param {T[]} values @param {(value: T) => number} size */
function medianLow(values, size) {
  return values.toSorted((a, b) => size(a) - size(b))[(values.length - 1) >> 1];
}

/**
 * Every step, and their groups: decode first, then the most frequent.
 * @param {Kernels} kernels
 * @param {StepKernels[]} found
 */
export function measureSteps(kernels, found) {
  const steps = found.map(({ name, chosen, cpu_s }) => ({
    ...kernels.times(chosen),
    name,
    start_s: (kernels.start[chosen[0]] - kernels.start[0]) / NS,
    cpu_s,
  }));
  /** @type {(entry: [string, number[]]) => number} */
  const decodes = ([name]) => Number(name.startsWith("decode"));
  const ranked = [...Map.groupBy(found.keys(), (i) => label(found[i]))]
    .sort((a, b) => decodes(b) - decodes(a) || b[1].length - a[1].length);
  // Every phase keeps a place, however many shapes the other has.
  const prefill = ranked.slice(MAX_GROUPS).filter(([name]) => name.startsWith("prefill"));
  const kept = [ranked, prefill].flatMap((entries) => entries.slice(0, MAX_GROUPS));
  const groups = kept.map(([name, members]) => {
    const typical = medianLow(members, (i) => steps[i].span_s);
    const { chosen, facts } = found[typical];
    const gaps = members.filter((i, n) => members[n + 1] === i + 1)
      .map((i) => Math.max(0, steps[i + 1].start_s - steps[i].start_s - steps[i].span_s));
    const { gap } = kernels.longestGap(chosen);
    const stall = 2 * gap / NS > steps[typical].span_s ? gap : 0;
    const ids = new Float64Array(chosen.length).map((_, n) => kernels.correlation[chosen[n]])
      .sort();
    const launches = ids.filter((id, n) => id !== ids[n - 1]);
    return {
      name,
      count: members.length,
      ...shape(facts),
      mixed: Boolean(facts.prefill_seqs && facts.decode_seqs),
      typical: steps[typical],
      between_s: gaps.length ? medianLow(gaps, Number) : null,
      stall_s: stall / NS,
      graphed: launches.some(Boolean) && 10 * launches.length <= chosen.length,
      classes: kernels.wallByClass(chosen),
      calls: kernels.byClass(chosen, () => 1),
      top_kernels: kernels.byName(chosen),
      _timeline: kernels.timeline(chosen, stall),
    };
  });
  return { steps, groups };
}
