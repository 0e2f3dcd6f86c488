// The knobs of one block, each with the reason when it does nothing.
import { data } from "../../js/base/site.js";
import { editModel } from "../../js/state/editing.js";
import { el, fill } from "../../js/base/dom.js";
import { whole } from "../../js/base/format.js";
import { knob } from "../../js/widgets/knob.js";
import { firstOf, t } from "../../js/base/text.js";

/**
 * @typedef {import("./module.js").Module} Module
 * @typedef {import("../../js/base/site.js").Size} Size
 */

const HIDDEN = /** @type {Size} */ (data.schema.sizes.find(({ name }) => name === "hidden"));

/** @type {WeakMap<HTMLElement, {key: string, knobs: ReturnType<typeof knobWithHint>[]}>} */
const built = new WeakMap();

/** @param {Module} module @param {Size} size */
function valueOf({ question, block }, size) {
  return size === HIDDEN ? question.model.variables.hidden : block.fields[size.name];
}

/** @param {Size} size @param {Module} module @param {number} baseline */
function knobWithHint(size, { item, block: { kind } }, baseline) {
  const { name } = size;
  const control = knob(
    size,
    (value, gesture) =>
      editModel((spec) => (size === HIDDEN ? spec : spec.blocks[item])[name] = value, gesture),
    { usual: baseline, label: firstOf(`size_in.${kind}.${name}`) },
  );
  const hint = control.element.appendChild(el("p", { class: "hint" }));
  const help = firstOf(`arch_module.hint.${kind}.${name}`, `arch_module.hint.${name}`) ?? "";
  return {
    element: control.element,
    rare: size.unit === "flag" || Boolean(size.advanced),
    /** @param {Module} module */
    show(module) {
      const { question, nodes } = module;
      const value = valueOf(module, size);
      control.show(value);
      control.element.style.setProperty("--digits", String(String(value).length));
      const finding = nodes.idle[name];
      const noEffect = finding !== undefined && question.number(finding.when, item) > 0;
      const values = Object.entries(noEffect ? question.numbers(finding.values, item) : {});
      hint.toggleAttribute("data-idle", noEffect);
      const text = !noEffect ? help : t(
        `arch_module.idle.${finding.code}`,
        Object.fromEntries(values.map(([key, each]) => [key, whole(Math.ceil(each))])),
      );
      if (hint.textContent !== text) hint.textContent = text;
    },
  };
}

/**
 * Knobs are rebuilt only for another block, so that one being dragged stays under the pointer.
 * @param {HTMLElement} container
 * @param {Module} module
 * @param {Module | null} original
 */
export function showKnobs(container, module, original) {
  const { question: { model }, item, block: { kind } } = module;
  const key = JSON.stringify([model.spec.id, model.items.length, item, kind]);
  if (built.get(container)?.key !== key) {
    const knobs = [HIDDEN, ...data.kinds[kind].dims].map((size) =>
      knobWithHint(size, module, valueOf(original ?? module, size))
    );
    const [main, more] = [false, true].map((rare) =>
      knobs.filter((each) => each.rare === rare).map((each) => each.element)
    );
    const open = container.querySelector("details")?.open;
    const summary = el("summary", {}, t("arch_module.more"));
    fill(container, main, el("details", { open }, summary, el("div", {}, more.slice(1), more[0])));
    built.set(container, { key, knobs });
  }
  for (const each of built.get(container)?.knobs ?? []) each.show(module);
}
