/** Decodes the tape that rooflab/formula/tape.py writes. */

/**
 * @typedef {object} TapeJson
 * @property {any[][]} nodes `[op, ...distances back to the arguments, data?]`
 * @property {Record<string, number>[]} frames the node that each rebound variable takes
 * @property {[string, [number, number][]][]} passes `[reduce, [[weight node, frame], ...]]`
 *
 * @typedef {{bindings: Map<string, number>, mask: number}} Frame
 * @typedef {{weight: number, frame: Frame}} Pass
 */

/** The dependency bit of the item that an enclosing `over` is visiting. */
export const ITEM = 1;

const WITH_DATA = new Set(["const", "variable", "field", "named", "lookup", "over", "at"]);
const ARITHMETIC = new Set([
  ...["sum", "sub", "mul", "div", "pow", "mod", "lt", "le", "eq", "min", "max"],
  ...["ceil", "floor", "sqrt", "log", "exp"],
]);
const OPS = new Map([...WITH_DATA, ...ARITHMETIC, "members", "where"].map((op) => [op, op]));

export class Tape {
  /** @param {TapeJson} json */
  constructor(json) {
    /**
     * Only a variable that some frame rebinds has a bit, which those rebound in just the same
     * frames share.
     * @type {Map<string, number>}
     */
    this.bits = new Map();
    /** @type {Map<string, number>} */
    const byFrames = new Map();
    for (const name of new Set(json.frames.flatMap(Object.keys))) {
      const frames = json.frames.map((frame) => Number(name in frame)).join("");
      const bit = byFrames.get(frames) ?? 2 << byFrames.size;
      byFrames.set(frames, bit);
      this.bits.set(name, bit);
    }
    /** @type {Frame[]} */
    const frames = json.frames.map((bindings) => ({
      bindings: new Map(Object.entries(bindings)),
      mask: Object.keys(bindings).reduce((mask, name) => mask | this.#bit(name), 0),
    }));
    const passes = json.passes.map(([reduce, pairs]) => [
      pairs.map(([weight, frame]) => ({ weight, frame: frames[frame] })),
      reduce,
    ]);

    /** @type {string[]} */
    this.ops = [];
    /** @type {number[][]} */
    this.args = [];
    /** As `Sym.data` in Python; for `at`, `[Pass[], reduce]`. @type {any[]} */
    this.data = [];
    /** The rebound variables, and the item, that each node depends on. */
    this.needs = new Int32Array(json.nodes.length);

    json.nodes.forEach((entry, node) => {
      // The literal from OPS compares by identity, which keeps the evaluator's switch fast.
      const op = OPS.get(entry[0]);
      if (!op) throw new Error(`the tape has an unknown operation: ${entry[0]}`);
      const data = WITH_DATA.has(op) ? entry[entry.length - 1] : null;
      const distances = entry.slice(1, data === null ? undefined : -1);
      this.ops.push(op);
      this.args.push(distances.map((distance) => node - distance));
      if (op === "const") this.data.push(Number(data));
      else this.data.push(op === "at" ? passes[data] : data);
      this.needs[node] = this.#needs(node);
    });

    /** 1 for arithmetic that only one operation reads, once: its result need not be kept. */
    this.transient = this.#transient();
  }

  #transient() {
    const { ops, args, needs } = this;
    const readers = new Uint32Array(ops.length);
    for (const list of args) for (const arg of list) readers[arg]++;
    const transient = new Uint8Array(ops.length);
    for (let node = 0; node < ops.length; node++) {
      for (const arg of args[node]) {
        // With fewer needs than its reader, it is shared between the reader's scopes or items.
        const once = readers[arg] === 1 && needs[arg] === needs[node];
        transient[arg] = once && ARITHMETIC.has(ops[arg]) ? 1 : 0;
      }
    }
    return transient;
  }

  /** @param {string} name */
  #bit(name) {
    return this.bits.get(name) ?? 0;
  }

  /** @param {number} node */
  #needs(node) {
    let needs = 0;
    for (const arg of this.args[node]) needs |= this.needs[arg];
    switch (this.ops[node]) {
      case "variable":
        return this.#bit(this.data[node]);
      case "field":
      case "members":
        return needs | ITEM;
      case "over":
        return needs & ~ITEM;
      case "at":
        return this.#needsOutside(needs, this.data[node][0]);
      default:
        return needs;
    }
  }

  /**
   * What a body depends on, seen from outside the frames that it is evaluated in.
   * @param {number} body
   * @param {Pass[]} passes
   */
  #needsOutside(body, passes) {
    let needs = 0;
    for (const { weight, frame } of passes) {
      needs |= this.needs[weight] | (body & ~frame.mask);
      frame.bindings.forEach((bound, name) => {
        if (body & this.#bit(name)) needs |= this.needs[bound];
      });
    }
    return needs;
  }
}
