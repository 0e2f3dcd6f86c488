/**
 * Prints a node's formula: the twin of rooflab/formula/explain.py.
 *
 * A formula stops at named terms, each of which can be explained in turn. Branches that were not
 * taken, and sums over no items, are left out.
 */

import { NO_ITEM } from "./evaluate.js";
import { ITEM } from "./tape.js";

/**
 * @typedef {import("./evaluate.js").Evaluator} Evaluator
 * @typedef {import("./scope.js").Scope} Scope
 *
 * @typedef {object} Term A name in a formula, and where to evaluate it.
 * @property {string} name
 * @property {string} unit
 * @property {number} value
 * @property {number} body the node of its own formula; -1 for an input
 * @property {Scope} scope
 * @property {number} item
 *
 * @typedef {string | Term} Part
 * @typedef {{value: number, parts: Part[]}} Explanation
 * @typedef {{parts: Part[], rank: number}} Printed `rank` is its operator precedence
 */

const [COMPARE, SUM, PRODUCT, POWER, ATOM] = [0, 1, 2, 3, 4];
/** @type {Record<string, [string, number]>} */
const INFIX = {
  lt: [" < ", COMPARE],
  le: [" ≤ ", COMPARE],
  eq: [" = ", COMPARE],
  sub: [" − ", SUM],
  mul: [" × ", PRODUCT],
  div: [" / ", PRODUCT],
  mod: [" mod ", PRODUCT],
  pow: ["^", POWER],
};
const TERMS = new Set(["named", "variable", "field", "members", "lookup"]);
/** @type {Printed} */
const ZERO = { parts: ["0"], rank: ATOM };
const DIGITS = 12;

/**
 * The formula of `node` under scalar bindings. Pass a term's body, item and scope to go on.
 * @param {Evaluator} evaluator
 * @param {number} node
 * @param {number} item
 * @param {Scope} scope
 * @returns {Explanation}
 */
export function explain(evaluator, node, item = NO_ITEM, scope = evaluator.root) {
  const value = evaluator.number(node, item, scope);
  return { value, parts: [...printed(evaluator, node, scope, item).parts] };
}

/**
 * @param {Evaluator} evaluator
 * @param {number} node
 * @param {Scope} scope
 * @param {number} item
 * @returns {Printed}
 */
function printed(evaluator, node, scope, item) {
  const { tape } = evaluator;
  const op = tape.ops[node], args = tape.args[node], data = tape.data[node];
  scope = scope.holder(tape.needs[node]);
  item = tape.needs[node] & ITEM ? item : NO_ITEM;
  const text = (/** @type {number} */ arg) => printed(evaluator, arg, scope, item);
  const nonzero = (/** @type {number} */ arg) => evaluator.number(arg, item, scope) !== 0;

  if (op === "const") return { parts: [constant(data)], rank: data >= 0 ? ATOM : SUM };
  if (TERMS.has(op)) return { parts: [term(evaluator, node, scope, item)], rank: ATOM };
  if (op === "where") return text(args[nonzero(args[0]) ? 1 : 2]);
  if (op === "over") {
    const visited = evaluator.ofKind.get(data[0]) ?? [];
    return reduced(data[1], visited.map((index) => printed(evaluator, args[0], scope, index)));
  }
  if (op === "at") {
    /** @type {[import("./tape.js").Pass[], string]} */
    const [passes, reduce] = data;
    const weighted = passes.filter(({ weight }) => nonzero(weight)).map(({ weight, frame }) =>
      infix("mul", text(weight), printed(evaluator, args[0], scope.enter(frame), item))
    );
    // `largest` is never below 0, so the formula shows the 0 where that is the result.
    if (reduce === "max" && !nonzero(node)) weighted.unshift(ZERO);
    return reduced(reduce, weighted);
  }
  if (op in INFIX) return infix(op, text(args[0]), text(args[1]));
  return (op === "sum" || op === "min" || op === "max" ? reduced : call)(op, args.map(text));
}

/**
 * @param {Evaluator} evaluator
 * @param {number} node
 * @param {Scope} scope
 * @param {number} item
 * @returns {Term}
 */
function term(evaluator, node, scope, item) {
  const { tape } = evaluator;
  const op = tape.ops[node], data = tape.data[node];
  const value = evaluator.number(node, item, scope);
  if (op === "named") {
    return { name: data[0], unit: data[1], value, body: tape.args[node][0], scope, item };
  }
  const bound = op === "variable" ? scope.frame?.bindings.get(data) : undefined;
  if (bound !== undefined && scope.parent) {
    return { name: data, unit: "", value, body: bound, scope: scope.parent, item: NO_ITEM };
  }
  return { name: data ?? "layers", unit: "", value, body: -1, scope, item };
}

/**
 * A number as Python's `.12g` format gives it.
 * @param {number} number
 */
function constant(number) {
  if (Number.isNaN(number)) return "nan";
  if (!Number.isFinite(number)) return number > 0 ? "inf" : "-inf";
  if (Object.is(number, -0)) return "-0";
  // JavaScript rounds an exact tie, such as 2 ** -18, up; Python rounds it to the even digit.
  const tie = /^(-?\d\.\d{10}[02468])50*(e.*)$/.exec(number.toExponential(100));
  const rounded = tie ? tie[1] + tie[2] : number.toExponential(DIGITS - 1);
  const [digits, exponent] = rounded.split("e");
  if (Number(exponent) >= -4 && Number(exponent) < DIGITS) return String(Number(rounded));
  return `${Number(digits)}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
}

/**
 * @param {Printed} text
 * @param {string} literal
 */
function isLiteral({ parts }, literal) {
  return parts.length === 1 && parts[0] === literal;
}

/**
 * @param {Printed} text
 * @param {number} minRank
 */
function parenthesised({ parts, rank }, minRank) {
  return rank >= minRank ? parts : ["(", ...parts, ")"];
}

/**
 * @param {string} separator
 * @param {Part[][]} groups
 */
function joined(separator, groups) {
  return groups.flatMap((group) => [separator, ...group]).slice(1);
}

/**
 * @param {string} name
 * @param {Printed[]} args
 * @returns {Printed}
 */
function call(name, args) {
  return { parts: [`${name}(`, ...joined(", ", args.map((arg) => arg.parts)), ")"], rank: ATOM };
}

/**
 * @param {string} op
 * @param {Printed} left
 * @param {Printed} right
 * @returns {Printed}
 */
function infix(op, left, right) {
  const scales = op === "mul" || op === "div";
  if ((scales && isLiteral(left, "0")) || (op === "mul" && isLiteral(right, "0"))) return ZERO;
  if ((scales && isLiteral(right, "1")) || (op === "sub" && isLiteral(right, "0"))) return left;
  if (op === "mul" && isLiteral(left, "1")) return right;
  const [symbol, rank] = INFIX[op];
  const before = parenthesised(left, rank === COMPARE || rank === POWER ? rank + 1 : rank);
  const after = parenthesised(right, op === "mul" ? rank : rank + 1);
  // A remainder keeps its parentheses in a product: a × (b mod c) is not a × b mod c.
  return { parts: [...before, symbol, ...after], rank: op === "mod" ? SUM : rank };
}

/**
 * @param {string} op
 * @param {Printed[]} args
 * @returns {Printed}
 */
function reduced(op, args) {
  if (op === "sum" || args.every((arg) => isLiteral(arg, "0"))) {
    args = args.filter((a) => !isLiteral(a, "0"));
  }
  if (args.length <= 1) return args[0] ?? ZERO;
  if (op !== "sum") return call(op, args);
  return { parts: joined(" + ", args.map((arg) => parenthesised(arg, SUM))), rank: SUM };
}
