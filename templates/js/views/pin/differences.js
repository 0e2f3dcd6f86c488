// What differs between a pinned question and the present one, and why some of it does nothing.
import { NO_ITEM } from "../../formula/evaluate.js";
import { data, inputs, outputs } from "../../base/site.js";
import { sizeLabel } from "../../specs/checks.js";
import { precise, tokens } from "../../base/format.js";
import { choiceLabel, firstOf, t } from "../../base/text.js";
import { blockLabel } from "../kernels.js";
import { profileName } from "../../specs/gpus.js";

/**
 * @typedef {import("../../estimate/question.js").Question} Question
 * @typedef {import("../../estimate/kernels.js").Kernel} Kernel
 * @typedef {{label: string, from: string, to: string, setting?: string}} Change
 * @typedef {{before?: Kernel, after?: Kernel, kernel: Kernel, change: number}} KernelPair
 *
 * @typedef {object} Reason See rooflab/physics/inference/no_effect.py.
 * @property {string} code
 * @property {string} kind
 * @property {string[]} about
 * @property {number} when
 * @property {number[]} same
 * @property {import("../../base/site.js").Nodes} values
 */

/** Whether two numbers are equal apart from rounding. @param {number} a @param {number} b */
export function equal(a, b) {
  return Math.abs(a - b) <= 1e-12 * Math.max(Math.abs(a), Math.abs(b));
}

/**
 * For each present block, the pinned one that it stands for, or -1: one of its kind on the same
 * layers, or else the next of its kind.
 * @param {Question} before
 * @param {Question} after
 */
function matchingBlocks({ model: { items: old } }, { model: { items } }) {
  const found = items.map(() => -1);
  for (const exactly of [true, false]) {
    items.forEach(({ kind, layers }, i) => {
      if (found[i] >= 0) return;
      found[i] = old.findIndex((block, j) =>
        block.kind === kind && !found.includes(j) && (!exactly || block.layers === layers)
      );
    });
  }
  return found;
}

/**
 * @param {import("../../base/site.js").Size[]} sizes
 * @param {Record<string, unknown>} before
 * @param {Record<string, unknown>} after
 * @returns {Change[]}
 */
function sizeChanges(sizes, before, after, owner = "") {
  return sizes.filter(({ name }) => before[name] !== after[name]).map(({ name, unit }) => {
    const [from, to] = [before, after].map((side) =>
      unit === "flag" ? t(side[name] ? "pin.enabled" : "pin.disabled") : precise(Number(side[name]))
    );
    return { label: [sizeLabel(name), owner && `(${owner})`].join(" ").trim(), from, to };
  });
}

/** @param {Question} before @param {Question} after @returns {Change[]} */
function modelEdits(before, after) {
  const [old, now, paired] = [before.model, after.model, matchingBlocks(before, after)];
  const none = t("facts.none");
  const blocks = now.items.flatMap((block, i) => {
    const [was, label] = [old.items[paired[i]], t(`kind.${block.kind}`)];
    if (!was) return [{ label, from: none, to: block.layers }];
    const repeated = now.items.filter(({ kind }) => kind === block.kind).length > 1;
    const moved = was.layers !== block.layers && data.kinds[block.kind].role !== "io";
    return [
      ...(moved ? [{ label, from: was.layers, to: block.layers }] : []),
      ...sizeChanges(
        data.kinds[block.kind].dims,
        was.fields,
        block.fields,
        repeated ? blockLabel(block) : label,
      ),
    ];
  });
  const removed = old.items.filter((_, j) => !paired.includes(j)).map(({ kind, layers }) => (
    { label: t(`kind.${kind}`), from: layers, to: none }
  ));
  const formats = ["weights", "expert_weights", "kv"].map((name) => {
    const codes = name === "kv" ? data.cacheFormats : data.weightFormats;
    const [from, to] = [old, now].map(({ variables }) =>
      choiceLabel(name, codes[variables[`shipped_${name}`]])
    );
    return { label: `${t(`input.${name}`)} (${t("format.auto")})`, from, to };
  });
  return [
    ...sizeChanges(data.schema.sizes, old.variables, now.variables),
    ...formats.filter(({ from, to }) => from !== to),
    ...blocks,
    ...removed,
  ];
}

/** @param {Question} before @param {Question} after @returns {Change[]} */
function gpuEdits({ gpu: old }, { gpu }) {
  const choices = ["architecture", "calibrated_as"].map((name) => {
    const [from, to] = [old, gpu].map(({ spec }) => profileName(String(spec[name])));
    return { label: t(`pin.${name}`), from, to };
  });
  return [
    ...sizeChanges(data.schema.gpuNumbers, old.spec, gpu.spec),
    ...choices.filter(({ from, to }) => from !== to),
  ];
}

/** @param {Question} question @param {string} name */
function settingText(question, name) {
  const [input, value] = [inputs.get(name), question.state[name]];
  if (name === "layout") return question.layout;
  if (name === "calibration") {
    return Object.values(question.corrections?.factors ?? {}).join(" · ") || t("facts.none");
  }
  if (name === "topology") return choiceLabel(name, question.topology.id);
  if (name === "basis") return choiceLabel(name, question.basis);
  if (input?.choices.length) return choiceLabel(name, String(value));
  if (!value && input?.default === value) {
    return firstOf(`blank.${name}`) ?? t("control.engine_default");
  }
  return typeof value === "string" ? value : (input?.unit === "tokens" ? tokens : precise)(value);
}

/**
 * The model's and the GPU's edits, or their names if they are others; then some settings.
 * @param {Question} before
 * @param {Question} after
 * @param {string[]} settings
 * @returns {Change[]}
 */
export function changesBetween(before, after, settings) {
  /** @type {(name: string, key: "model" | "gpu", edits: () => Change[]) => Change[]} */
  const subject = (name, key, edits) => {
    const [a, b] = [before[key], after[key]];
    if (JSON.stringify(a.spec) === JSON.stringify(b.spec) && a.id === b.id) return [];
    const listed = a.spec.id === b.spec.id ? edits() : [];
    return listed.length ? listed : [{ label: t(`input.${name}`), from: a.name, to: b.name }];
  };
  return [
    ...subject("model", "model", () => modelEdits(before, after)),
    ...subject("hw", "gpu", () => gpuEdits(before, after)),
    ...[...settings, "calibration"].map((setting) => ({
      setting,
      label: t(`input.${setting}`),
      from: settingText(before, setting),
      to: settingText(after, setting),
    })).filter(({ from, to }) => from !== to),
  ];
}

/**
 * Sentences on why some of the changes have no effect.
 * @param {Question} before
 * @param {Question} after
 * @param {Change[]} changes
 * @param {{unchanged?: Reason[], matters?: import("../../base/site.js").Nodes}} traced the page's outputs
 */
export function reasonsBetween(before, after, changes, { unchanged = [], matters = {} }) {
  const paired = matchingBlocks(before, after);
  /** @type {(question: Question, name: string, item: number) => number} */
  const read = ({ model, variables }, name, item) =>
    model.items[item]?.fields[name] ?? variables[name];
  const sameModel = before.model.spec.id === after.model.spec.id;
  const traced = unchanged.filter(({ kind }) => sameModel || !kind).flatMap((reason) =>
    after.itemsOf(reason.kind).filter((item) => {
      const old = item === NO_ITEM ? NO_ITEM : paired[item];
      return (item === NO_ITEM || old >= 0) &&
        reason.about.some((name) => read(before, name, old) !== read(after, name, item)) &&
        before.number(reason.when, old) && after.number(reason.when, item) &&
        reason.same.every((node) => equal(before.number(node, old), after.number(node, item)));
    }).map((item) => {
      const values = Object.entries(after.numbers(reason.values, item));
      return t(`unchanged.${reason.code}`, {
        ...Object.fromEntries(values.map(([name, value]) => [name, precise(value)])),
        kind: reason.kind && t(`kind.${reason.kind}`),
      });
    })
  );
  const noEffect = changes.flatMap(({ setting = "", label }) => {
    const node = matters[setting] ?? outputs.matters[setting];
    return node === undefined || before.number(node) || after.number(node)
      ? []
      : [t("pin.idle", { name: label, why: firstOf(`no_effect.${setting}`) ?? "" })];
  });
  return [...new Set([...traced, ...noEffect])];
}

/**
 * Pairs each kernel with its pinned counterpart. One that runs on only one side has no partner.
 * @param {[Question, Kernel[]]} before
 * @param {[Question, Kernel[]]} after
 * @returns {KernelPair[]}
 */
export function pairKernels([pinned, old], [present, kernels]) {
  const paired = matchingBlocks(pinned, present);
  const left = new Set(old);
  /** @type {(kernel: Kernel, before?: Kernel, after?: Kernel) => KernelPair} */
  const pair = (kernel, before, after) => {
    const [a, b] = [before, after].map((side) => side?.figures.seconds ?? 0);
    return { kernel, before, after, change: equal(a, b) ? 0 : b - a };
  };
  const matched = kernels.map((kernel) => {
    const before = [...left].find(({ name, phase, item }) =>
      name === kernel.name && phase === kernel.phase &&
      (kernel.item === NO_ITEM ? item === NO_ITEM : item >= 0 && item === paired[kernel.item])
    );
    if (before) left.delete(before);
    return pair(kernel, before, kernel);
  });
  return [...matched, ...[...left].map((kernel) => pair(kernel, kernel))];
}
