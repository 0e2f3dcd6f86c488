// The knobs for a model as a whole: its depth, hidden size, vocabulary and longest context.
import { data } from "../../js/base/site.js";
import { number } from "../../js/specs/checks.js";
import { editModel, unedited } from "../../js/state/editing.js";
import { blocksAtDepth } from "./structure.js";
import { store } from "../../js/state/store.js";
import { fill } from "../../js/base/dom.js";
import { knob } from "../../js/widgets/knob.js";

/** @typedef {import("../../js/base/site.js").Size} Size */

/**
 * A run of depth changes all start from one spec, so that layers cut off come back as they were.
 * @type {{from: import("../../js/base/site.js").ModelSpec, reached: string} | undefined}
 */
let run;
/** @type {{subject: string, knobs: [Size, ReturnType<typeof knob>][]} | undefined} */
let built;

/** @param {Size} size @param {number} value @param {string} [gesture] */
function setDepth(size, value, gesture) {
  const present = () => `${store.state.model} ${store.state.spec}`;
  const from = run?.reached === present() ? run.from : store.question.model.spec;
  const why = editModel((spec) => {
    spec.depth = number(size, value);
    spec.blocks = blocksAtDepth(from, value);
  }, gesture);
  run = { from, reached: present() };
  return why;
}

/** @param {HTMLElement} container @param {import("../../js/estimate/question.js").Question} question */
export function showShape(container, question) {
  const { spec } = question.model;
  const subject = JSON.stringify([spec.id, spec.name, spec.family ?? null]);
  if (built?.subject !== subject) {
    const baseline = (unedited(question) ?? question).model.variables;
    const sizes = data.schema.sizes.toSorted((a, b) =>
      Number(b.name === "depth") - Number(a.name === "depth")
    );
    built = {
      subject,
      knobs: sizes.map((size) => [
        size,
        knob(
          size,
          (value, gesture) =>
            size.name === "depth"
              ? setDepth(size, value, gesture)
              : editModel((edited) => edited[size.name] = value, gesture),
          {
            usual: baseline[size.name],
          },
        ),
      ]),
    };
    fill(container, built.knobs.map(([, each]) => each.element));
  }
  for (const [{ name }, each] of built.knobs) each.show(Number(spec[name]));
}
