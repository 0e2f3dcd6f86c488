// Keep the few events that matter, as columns of numbers.
import { checkLimit, rules } from "./rules.js";

/** @typedef {keyof typeof COLUMNS} Table */

const COLUMNS = {
  kernels: ["start", "length", "correlation", "name", "stream"],
  copies: ["start", "length"],
  launches: ["start", "correlation"],
  marks: ["start", "length", "name"],
  gpu_marks: ["start", "length", "name"],
};
const TABLES = new Map(
  Object.entries({
    kernels: ["kernel"],
    copies: ["gpu_memcpy", "gpu_memset", "memcpy", "memset"],
    launches: ["cuda_runtime", "cuda_driver", "hip_runtime", "runtime"],
    marks: ["user_annotation"],
    gpu_marks: ["gpu_user_annotation"],
  }).flatMap(([table, names]) => names.map((name) => [name, /** @type {Table} */ (table)])),
);
const [LATEST_US, LONGEST_US] = [1e19, 1e12];

/** Older profilers write numbers as text. @param {unknown} value */
export function number(value) {
  if (typeof value === "string" && /^-?\d{1,20}(\.\d{1,20})?$/.test(value)) value = Number(value);
  return typeof value === "number" && Math.abs(value) < LATEST_US ? value : null;
}

/** @param {unknown} value */
export function text(value) {
  return typeof value === "string" ? value.slice(0, rules.limits.name_chars).toWellFormed() : "";
}

/** @param {unknown} value */
function key(value) {
  return typeof value === "string" ? value.slice(0, 200) : number(value);
}

/** @template K @param {Map<K, number>} known @param {K} value */
function indexOf(known, value) {
  if (!known.has(value)) checkLimit("names", known.set(value, known.size).size);
  return /** @type {number} */ (known.get(value));
}

/** @param {string} name @param {ArrayBuffer} buffer */
function numbers(name, buffer) {
  return name === "name" || name === "stream" ? new Uint32Array(buffer) : new Float64Array(buffer);
}

/** Rows of numbers, held by column. A buffer is given up at once, not left to the collector. */
class Rows {
  count = 0;

  /** @param {string[]} names */
  constructor(names) {
    this.names = names;
    this.columns = names.map((name) => numbers(name, new ArrayBuffer(256)));
  }

  /** @param {Record<string, number>} row */
  push(row) {
    this.names.forEach((name, n) => {
      const { length, buffer } = this.columns[n];
      if (length === this.count) {
        this.columns[n] = numbers(name, buffer.transfer(2 * buffer.byteLength));
      }
      this.columns[n][this.count] = row[name];
    });
    this.count++;
  }

  /** @param {string} name @returns {(row: number) => number} */
  column(name) {
    const values = this.columns[this.names.indexOf(name)];
    return (row) => values[row];
  }

  /** Take the columns out, in a new order, so that only one copy is held. @param {Uint32Array} order */
  take(order) {
    this.count = 0;
    return this.columns.map((values, n) => {
      const taken = numbers(
        this.names[n],
        new ArrayBuffer(order.length * values.BYTES_PER_ELEMENT),
      );
      order.forEach((row, i) => taken[i] = values[row]);
      values.buffer.transfer(0);
      return taken;
    });
  }
}

/** @typedef {Record<Table, Rows>} Process the events of one `pid`; times are microseconds */

export class Events {
  /** @type {Map<unknown, Process>} */
  processes = new Map();
  /** @type {Map<string, number>} */
  names = new Map();
  count = 0;
  /** Kernels with no usable start or length. */
  broken = 0;
  #kept = 0;
  #streams = new Map();
  /** @type {Map<string, any[]>} */
  #open = new Map();
  #depth = 0;

  /** @param {any} event */
  add(event) {
    if (event === null || typeof event !== "object" || Array.isArray(event)) return;
    this.count++;
    if (event.ph === "X") return this.#keep(event, event.dur);
    if (event.ph !== "B" && event.ph !== "E") return;
    const thread = JSON.stringify([key(event.pid), key(event.tid)]);
    const stack = this.#open.get(thread) ?? [];
    this.#open.set(thread, stack);
    if (event.ph === "B") {
      stack.push(event);
      this.#depth++;
    } else if (stack.length) {
      this.#depth--;
      const begun = stack.pop();
      const [start, end] = [number(begun.ts), number(event.ts)];
      this.#keep({ ...event, ...begun }, start === null || end === null ? null : end - start);
    }
    checkLimit("open_events", this.#depth + this.#open.size);
  }

  /** @param {any} event @param {unknown} duration */
  #keep(event, duration) {
    const name = typeof event.name === "string" ? event.name : "";
    let table = typeof event.cat === "string" ? TABLES.get(event.cat.toLowerCase()) : undefined;
    if (!table && name.startsWith("ProfilerStep#")) table = "marks";
    if (!table || (table === "launches" && !name.includes("Launch"))) return;
    const [start, length] = [number(event.ts), number(duration)];
    if (start === null || length === null || length < 0 || length >= LONGEST_US) {
      if (table === "kernels") this.broken++;
      return;
    }
    const pid = key(event.pid);
    if (!this.processes.has(pid)) {
      const tables = Object.entries(COLUMNS).map(([table, names]) => [table, new Rows(names)]);
      checkLimit("rows", this.processes.set(pid, Object.fromEntries(tables)).size);
    }
    const { correlation, stream = event.tid } = event.args ?? {};
    this.processes.get(pid)?.[table].push({
      start,
      length,
      correlation: number(correlation) ?? 0,
      name: COLUMNS[table].includes("name")
        ? this.names.get(name) ?? indexOf(this.names, text(name))
        : 0,
      stream: table === "kernels" ? indexOf(this.#streams, key(stream)) : 0,
    });
    checkLimit("events", ++this.#kept);
  }
}
