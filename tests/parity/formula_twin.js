/** Reads cases from stdin and prints what the browser's evaluator and printer make of them. */

import { Evaluator } from "../../templates/js/formula/evaluate.js";
import { Tape } from "../../templates/js/formula/tape.js";
import { explain } from "../../templates/js/formula/explain.js";

/** A formula's parts, with each term's own formula nested in it. Numbers are sent as text. */
function unfolded(evaluator, node, item, scope) {
  return explain(evaluator, node, item, scope).parts.map((part) =>
    typeof part === "string" ? part : {
      name: part.name,
      unit: part.unit,
      value: String(part.value),
      item: part.item,
      parts: part.body < 0 ? null : unfolded(evaluator, part.body, part.item, part.scope),
    }
  );
}

function answer({ tape, outputs, variables, items, tables }) {
  const decoded = Object.entries(variables).map(([name, value]) => [
    name,
    Array.isArray(value) ? Float64Array.from(value, Number) : Number(value),
  ]);
  const bindings = { variables: Object.fromEntries(decoded), items, tables };
  const evaluator = new Evaluator(new Tape(tape), bindings);
  const scalar = !Object.values(variables).some(Array.isArray);
  return outputs.map(([node, item]) => {
    try {
      const value = evaluator.value(node, item);
      return {
        value: typeof value === "number" ? String(value) : Array.from(value, String),
        parts: scalar ? unfolded(evaluator, node, item) : null,
      };
    } catch (error) {
      return { error: error.message };
    }
  });
}

console.log(JSON.stringify((await new Response(Deno.stdin.readable).json()).map(answer)));
