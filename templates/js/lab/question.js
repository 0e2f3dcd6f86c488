// A state bound to the tape. Everything here asks the tape; nothing here knows any physics.
import { Evaluator, NO_ITEM, Tape } from "../formula/evaluate.js";
import { nodesOf } from "../formula/unpack.js";
import { byId, data, inputs, outputs } from "../site.js";
import { changed, DEFAULTS } from "../state/link.js";
import { precise } from "../ui/format.js";
import { t } from "../ui/text.js";
import { gpuOf } from "../specs/gpus.js";
import { modelOf } from "../specs/models.js";
import { parseLayout } from "./layouts.js";

/**
 * @typedef {import("../state/link.js").State} State
 * @typedef {import("../site.js").Numbers} Numbers
 * @typedef {{layout: string, gpus: number, fits: boolean}} Preset
 *
 * @typedef {object} Topic The common tape, or a page's extension of it.
 * @property {Tape} tape
 * @property {typeof data.tables} tables
 * @property {(question: Question) => Numbers} [variables] those that only its own nodes read
 */

export const COMMON_NODES = nodesOf(data.tape.nodes);
/** @type {Topic} */
const COMMON = { tape: new Tape({ ...data.tape, nodes: COMMON_NODES }), tables: data.tables };
const ALL_PRESETS = [...data.presets, ...data.widePresets];
const BOUND = data.inputs.filter((input) => input.bound);

/** @type {WeakMap<object, Map<string, Preset[]>>} by model, then by GPU and topology */
const knownPresets = new WeakMap();

/** @type {Map<string, {model: object, key: string, best: number}>} by setting */
const lastLargest = new Map();

export class Question {
  /** @type {Evaluator | undefined} */
  #evaluator;

  /** @param {State} state */
  constructor(state, topic = COMMON) {
    this.state = state;
    this.topic = topic;
    /** Whether published runs are asked for. What is computed beside them is modeled. */
    this.measured = state.basis === "measured";
    this.basis = this.measured ? "modeled" : String(state.basis);
    this.model = modelOf(state);
    this.gpu = gpuOf(state);
    this.topology = byId(data.topologies, state.topology || this.gpu.topology);
    this.engine = byId(data.engines, state.engine);
    /** @type {string} */
    this.layout = String(state.layout) || smallest(this.presets());
    /** @type {Numbers} */
    this.variables = {
      ...data.fixed,
      ...this.model.variables,
      ...this.gpu.variables,
      ...this.topology.variables,
      ...this.engine.variables,
      ...parseLayout(this.layout),
    };
    for (const { name, variable, choices } of BOUND) {
      this.variables[variable] = choices.length
        ? choices.indexOf(String(state[name]))
        : Number(state[name]);
    }
    this.variables.basis = data.bases.indexOf(this.basis);
    Object.assign(this.variables, topic.variables?.(this));
  }

  /** @param {State} changes */
  but(changes) {
    return new Question(changed(this.state, changes), this.topic);
  }

  /** The same question on a page's tape. @param {Topic} [topic] */
  on(topic = COMMON) {
    return topic === this.topic ? this : new Question(this.state, topic);
  }

  get evaluator() {
    return this.#evaluator ??= this.#bind({});
  }

  /** @param {Record<string, number | Float64Array>} changes */
  #bind(changes) {
    const variables = { ...this.variables, ...changes };
    const { tape, tables } = this.topic;
    return new Evaluator(tape, { variables, items: this.model.items, tables });
  }

  /** @param {number} node @param {number} [item] */
  number(node, item = NO_ITEM) {
    return this.evaluator.number(node, item);
  }

  /** @param {import("../site.js").Nodes} nodes @param {number} [item] @returns {Numbers} */
  numbers(nodes, item = NO_ITEM) {
    return Object.fromEntries(
      Object.entries(nodes).map(([name, node]) => [name, this.number(node, item)]),
    );
  }

  /**
   * Evaluate at many points at once.
   * @param {Numbers[]} points the variables that each point changes; all name the same ones
   * @returns {(node: number, item?: number) => Float64Array}
   */
  sweep(points) {
    const columns = Object.keys(points[0]).map((name) => {
      const column = Float64Array.from(points, (point) => point[name]);
      return [name, column.every((value) => value === column[0]) ? column[0] : column];
    });
    const evaluator = this.#bind(Object.fromEntries(columns));
    return (node, item = NO_ITEM) => {
      const value = evaluator.value(node, item);
      return typeof value === "number" ? new Float64Array(points.length).fill(value) : value;
    };
  }

  /** The blocks of a kind, by index; for no kind, the model as a whole. @param {string} kind */
  itemsOf(kind) {
    return kind
      ? this.model.items.flatMap((item, i) => (item.kind === kind ? [i] : []))
      : [NO_ITEM];
  }

  /**
   * The reasons to refuse this question, or else the remarks on it.
   * @param {boolean} refusals
   * @param {import("../site.js").Finding[]} [among]
   */
  findings(refusals, among = outputs.findings) {
    const messages = among.filter((f) => f.refuses === refusals).flatMap((finding) =>
      this.itemsOf(finding.kind).filter((item) => this.number(finding.when, item)).map((item) => {
        const values = Object.entries(this.numbers(finding.values, item));
        return t(
          `finding.${finding.code}`,
          Object.fromEntries(values.map(([k, v]) => [k, precise(v)])),
        );
      })
    );
    return [...new Set(messages)];
  }

  /** The largest whole value of a setting that fits in memory, or 0. @param {string} name */
  largestThatFits(name) {
    const key = JSON.stringify({ ...this.variables, [name]: 0 });
    const last = lastLargest.get(name);
    if (last?.model === this.model && last.key === key) return last.best;
    const [high, ways] = [inputs.get(name)?.high ?? 0, 64];
    let [best, spacing] = [0, high];
    while (spacing > 1) {
      spacing = Math.ceil(spacing / ways);
      const tried = Array.from(
        { length: ways },
        (_, i) => Math.min(best + spacing * (i + 1), high),
      );
      const fits = this.sweep(tried.map((value) => ({ [name]: value })))(outputs.fits);
      best = tried.findLast((_, i) => fits[i]) ?? best;
    }
    lastLargest.set(name, { model: this.model, key, best });
    return best;
  }

  /**
   * Every preset layout that can run here, and whether it fits the default settings.
   * @returns {Preset[]}
   */
  runnable() {
    const known = knownPresets.get(this.model) ?? new Map();
    knownPresets.set(this.model, known);
    const key = JSON.stringify([this.gpu.variables, this.topology.id]);
    if (!known.has(key)) {
      const { model, spec, hw, gpu_spec, topology } = this.state;
      const plain = new Question({
        ...DEFAULTS,
        model,
        spec,
        hw,
        gpu_spec,
        topology,
        layout: ALL_PRESETS[0],
      });
      const at = plain.sweep(ALL_PRESETS.map((name) => parseLayout(name) ?? {}));
      const [gpus, fits, refused] = [outputs.headline.gpus, outputs.fits, outputs.refused].map((
        n,
      ) => at(n));
      const presets = ALL_PRESETS.map((layout, i) => ({
        layout,
        gpus: gpus[i],
        fits: fits[i] > 0,
      }));
      known.set(key, presets.filter((_, i) => !refused[i]));
    }
    return known.get(key);
  }

  presets() {
    return offered(this.runnable());
  }
}

/** The wide presets are offered only where no other fits. @param {Preset[]} runnable */
export function offered(runnable) {
  const usual = runnable.filter((preset) => data.presets.includes(preset.layout));
  return usual.some((preset) => preset.fits) ? usual : runnable;
}

/** The first with the fewest GPUs that fits; failing that, with the most. @param {Preset[]} presets */
export function smallest(presets) {
  const fitting = presets.filter((preset) => preset.fits).sort((a, b) => a.gpus - b.gpus);
  const best = fitting[0] ?? presets.toSorted((a, b) => b.gpus - a.gpus)[0];
  return best?.layout ?? ALL_PRESETS[0];
}
