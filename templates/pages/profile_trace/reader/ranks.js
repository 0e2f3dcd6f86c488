// From files to ranks. This folder reads as rooflab/profiles/pytorch/ does.
import { Events, number, text } from "./events.js";
import { below, indices, IntervalUnion, Kernels, matchWaits, nanoseconds, NS } from "./kernels.js";
import { checkLimit, classify, pattern, Refusal, rules } from "./rules.js";
import { Scanner } from "./scanner.js";
import { texts, whyNotATrace } from "./source.js";
import { findSteps, measureSteps } from "./steps.js";

/**
 * @typedef {import("./events.js").Process} Process
 * @typedef {ReturnType<typeof gpusOf>[number]} Gpu
 * @typedef {ReturnType<typeof ranksOf>[number]} Rank
 */

const SAMPLED_KERNELS = 64;
const TRAINING_SHARE = 0.02;

/** A process, and when it made the launch with a correlation id; infinity if it did not. @param {Process} process */
function asHost(process) {
  const { count } = process.launches;
  const [id, start] = ["correlation", "start"].map((name) => process.launches.column(name));
  const order = indices(count, id);
  /** @param {number} correlation */
  const launchedAt = (correlation) => {
    const at = below(count, (n) => id(order[n]), correlation);
    return correlation && at < count && id(order[at]) === correlation ? start(order[at]) : Infinity;
  };
  return { process, launchedAt };
}

/**
 * The process that launched most of a GPU's kernels. Ties take turns, for merged files.
 * @param {Process} gpu
 * @param {ReturnType<typeof asHost>[]} hosts
 */
function hostOf({ kernels }, hosts) {
  const [id, stride] = [kernels.column("correlation"), Math.ceil(kernels.count / SAMPLED_KERNELS)];
  const sample = Array.from(indices(Math.ceil(kernels.count / stride)), (n) => id(n * stride));
  const scores = hosts.map((host) => sample.filter((x) => host.launchedAt(x) < Infinity).length);
  if (!scores.some(Boolean)) return undefined;
  hosts.push(...hosts.splice(scores.indexOf(Math.max(...scores)), 1));
  return hosts.at(-1);
}

/** @param {Process["marks"]} rows @param {string[]} names @param {number} origin */
function annotationsOf(rows, names, origin) {
  const [begun, length, name] = rows.names.map((column) => rows.column(column));
  const useful = names.map((x) => rules.steps.some(({ match }) => pattern(match).test(x)));
  return Array.from(indices(rows.count).filter((i) => useful[name(i)]), (i) => {
    const start = nanoseconds(begun(i), origin);
    return { start, end: start + nanoseconds(length(i)), name: names[name(i)] };
  });
}

/** @param {Process["kernels"]} rows @param {string[]} names @param {string[]} kinds */
function kernelsOf(rows, names, kinds) {
  const kernels = new Kernels(rows.take(indices(rows.count, rows.column("start"))), names, kinds);
  const { count, start, end } = kernels;
  const origin = Math.floor(start[0]);
  for (let i = 0; i < count; i++) {
    start[i] = nanoseconds(start[i], origin);
    end[i] = start[i] + nanoseconds(end[i]);
  }
  return { kernels, origin };
}

/** @param {Process["copies"]} rows @param {Kernels} kernels @param {number} origin */
function withCopies(rows, kernels, origin) {
  const [begun, length] = rows.names.map((name) => rows.column(name));
  const [order, busy] = [indices(rows.count, begun), new IntervalUnion()];
  /** @type {(n: number) => number} */
  const start = (n) => n < rows.count ? nanoseconds(begun(order[n]), origin) : Infinity;
  for (let i = 0, n = 0; i < kernels.count || n < rows.count;) {
    if (kernels.start[i] <= start(n)) busy.add(kernels.start[i], kernels.end[i++]);
    else busy.add(start(n), start(n) + nanoseconds(length(order[n++])));
  }
  const span = busy.end - Math.min(start(0), kernels.start[0]);
  return {
    ops: kernels.count + rows.count,
    busy_s: busy.length / NS,
    span_s: span / NS,
    idle_s: (span - busy.length) / NS,
  };
}

/** @param {unknown} value */
function countOf(value) {
  const found = number(value);
  return found !== null && found >= 0 && found < 1e9 ? Math.trunc(found) : null;
}

/**
 * @param {Events} events
 * @param {Pick<Scanner, "header" | "broken" | "unclosed">} scanner
 * @param {string} file
 * @param {number} firstRank
 */
export function gpusOf(events, { header, broken, unclosed }, file, firstRank) {
  const [processes, names] = [[...events.processes.values()], [...events.names.keys()]];
  const gpus = processes.filter((process) => process.kernels.count);
  if (!gpus.length && (events.broken || broken || !events.count)) {
    throw new Refusal(events.broken || broken ? "malformed" : "no_events");
  }
  const hosts = processes.filter((process) => process.launches.count).map(asHost);
  const kinds = names.map(classify);
  const stated = gpus.length === 1 ? countOf(header.distributedInfo?.rank) : null;
  return gpus.map((gpu, index) => {
    const host = hostOf(gpu, hosts);
    const { kernels, origin } = kernelsOf(gpu.kernels, names, kinds);
    /** @type {(process: Process) => import("./steps.js").Annotation[]} */
    const onHost = ({ marks }) => annotationsOf(marks, names, origin);
    const onGpu = annotationsOf(gpu.gpu_marks, names, origin);
    const { method, engine, found } = findSteps(
      kernels,
      host ? onHost(host.process) : onGpu.length ? onGpu : processes.flatMap(onHost),
      host
        ? kernels.correlation.map((id) => nanoseconds(host.launchedAt(id), origin))
        : kernels.start,
    );
    checkLimit("steps", found.length);
    const facts = {
      rank: stated ?? firstRank + index,
      world_size: countOf(header.distributedInfo?.world_size),
      file: text(file),
      trace_name: text(header.traceName),
      device: text(header.deviceProperties?.name),
      engine,
      events: events.count,
      skipped_events: events.broken + broken,
      unclosed,
      with_copies: withCopies(gpu.copies, kernels, origin),
      steps_from: method,
    };
    return { rank: facts.rank, facts, kernels, found };
  });
}

/** In order of rank. @param {Gpu[]} gpus */
export function ranksOf(gpus) {
  matchWaits(gpus);
  return gpus.toSorted((a, b) => a.rank - b.rank).map(({ facts, kernels, found }) => {
    const all = indices(kernels.count);
    const [times, named] = [kernels.times(all), kernels.byName(all)];
    const classes = kernels.byClass(all, (i) => kernels.end[i] - kernels.start[i], NS);
    const training = named.filter(({ name }) => pattern(rules.training).test(name));
    return {
      ...times,
      ...facts,
      streams: new Set(kernels.stream).size,
      training: training.reduce((sum, k) => sum + k.sum_s, 0) > TRAINING_SHARE * times.sum_s,
      classes,
      classified: times.sum_s ? 1 - classes.unrecognised / times.sum_s : 1,
      top_kernels: named,
      unrecognised: named.filter((k) => k.kernel_class === "unrecognised"),
      ...measureSteps(kernels, found),
    };
  });
}

/**
 * @param {import("./source.js").TraceFile[]} files
 * @param {boolean} folder whether files of another kind are skipped
 * @param {(share: number) => void} progress
 */
export async function readRanks(files, folder, progress) {
  if (files.length > rules.limits.files) throw new Refusal("too_many_files", rules.limits.files);
  const whole = files.reduce((sum, file) => sum + file.size, 0);
  /** @type {Gpu[]} */
  const gpus = [];
  let [done, first] = [0, ""];
  for (const file of files) {
    try {
      const pieces = texts(file, (bytes) => progress((done + bytes) / whole));
      const head = (await pieces.next()).value ?? "";
      const cause = whyNotATrace(head);
      if (cause && !folder) throw new Refusal(cause);
      if (!cause) {
        first ||= file.name;
        const [scanner, events] = [new Scanner(), new Events()];
        const reading = scanner.events((event) => events.add(event));
        reading.next();
        let step = reading.next(head);
        while (!step.done) step = reading.next((await pieces.next()).value ?? undefined);
        gpus.push(...gpusOf(events, scanner, file.name, gpus.length));
      }
    } catch (error) {
      if (error instanceof Refusal) error.file = file.name;
      throw error;
    }
    done += file.size;
  }
  if (!gpus.length) {
    throw Object.assign(new Refusal(first ? "cpu_only" : "empty_folder"), { file: first });
  }
  return ranksOf(gpus);
}
