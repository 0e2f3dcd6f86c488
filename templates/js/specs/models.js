// A model's spec, checked as rooflab/catalog/model.py checks it, and bound as a preset is.
import { hasTrait, isHead } from "./traits.js";
import { formatLayers, parseLayers } from "./layers.js";
import { presetModel } from "./bundled_models.js";
import { data } from "../base/site.js";
import { t } from "../base/text.js";
import { choice, header, Invalid, list, number, record, text } from "./checks.js";
import { idFor, marked } from "./names.js";
import { fromToken, rememberingTokens } from "./tokens.js";

/**
 * @typedef {import("../base/site.js").Model} Model
 * @typedef {import("../base/site.js").ModelSpec} ModelSpec
 * @typedef {import("../base/site.js").BlockSpec} BlockSpec
 */

const { sizes, vision, storedFormats, maxBlocks, maxLayersText, modelFields, bits, packings } =
  data.schema;

/** @param {unknown} value @param {number} depth @returns {BlockSpec} */
function checkedBlock(value, depth) {
  const kind = choice("kind", record("blocks", value).kind, Object.keys(data.kinds));
  const { dims, matrices } = data.kinds[kind];
  const given = record("blocks", value, [
    "kind",
    "layers",
    "formats",
    "bits",
    "packing",
    ...dims.map((dim) => dim.name),
  ]);
  const numbered = [given.layers].flat().every(Number.isInteger);
  const written = numbered || given.layers === ""
    ? String(given.layers)
    : text("layers", given.layers, maxLayersText);
  const layers = parseLayers(written, depth);
  if (!layers) {
    throw new Invalid(t("editing.bad_layers", { value: written.slice(0, 80), last: depth - 1 }));
  }
  const notDefault = dims.map((dim) => /** @type {const} */ ([dim, number(dim, given[dim.name])]))
    .filter(([dim, size]) => size !== dim.default)
    .map(([dim, size]) => [dim.name, dim.unit === "flag" ? size > 0 : size]);
  /** @type {(field: string, more: string[], check: (matrix: string, value: unknown) => unknown) => object} */
  const perMatrix = (field, more, check) => {
    const entries = Object.entries(record(field, given[field] ?? {}, [...more, ...matrices]))
      .map(([matrix, value]) => [matrix, check(matrix, value)]).sort();
    return entries.length ? { [field]: Object.fromEntries(entries) } : {};
  };
  return {
    kind,
    layers: isHead({ kind }) && layers.length === 1 && layers[0] === depth - 1
      ? "last"
      : formatLayers(layers, depth),
    ...Object.fromEntries(notDefault),
    ...perMatrix("formats", ["all"], (matrix, name) => choice(matrix, name, storedFormats)),
    ...perMatrix("bits", ["other"], (matrix, x) => number({ ...bits, name: `bits.${matrix}` }, x)),
    ...perMatrix("packing", [], (matrix, name) => choice(matrix, name, packings)),
  };
}

/** @param {BlockSpec[]} blocks @param {number} depth */
function checkWhole(blocks, depth) {
  for (const [trait, layer] of Object.entries({ TOKEN_EMBEDDING: 0, LM_HEAD: depth - 1 })) {
    const found = blocks.filter((block) => hasTrait(block, trait)).map((block) =>
      parseLayers(block.layers, depth)
    );
    if (found.join(";") !== String(layer)) {
      const kind = Object.keys(data.kinds).find((kind) => hasTrait({ kind }, trait));
      throw new Invalid(t("editing.needs_one", { kind: t(`kind.${kind}`), layer }));
    }
  }
  const working = blocks.filter(({ kind }) => ["attention", "mlp"].includes(data.kinds[kind].role));
  const used = new Set(working.flatMap((block) => parseLayers(block.layers, depth)));
  const layer = Array.from({ length: depth }, (_, i) => i).find((i) => !used.has(i));
  if (layer !== undefined) throw new Invalid(t("editing.empty_layer", { layer }));
}

/** @param {unknown} value */
function checkedTower(value) {
  const given = record("vision", value, vision.map((size) => size.name));
  return Object.fromEntries(vision.map((size) => [size.name, number(size, given[size.name])]));
}

/**
 * A spec in its one form, with defaults left out, so that equal models have equal text.
 * Throws `Invalid`. Whether its sizes can run together is for the tape to say.
 * @param {unknown} value
 * @returns {ModelSpec}
 */
export function checkedModel(value) {
  const head = header("model", record("spec", value));
  const given = record("spec", value, modelFields);
  const whole = Object.fromEntries(
    sizes.map((size) => [size.name, number(size, given[size.name])]),
  );
  const blocks = list("blocks", given.blocks, maxBlocks).map((block) =>
    checkedBlock(block, whole.depth)
  );
  checkWhole(blocks, whole.depth);
  const weights = choice("weights", given.weights ?? "bf16", storedFormats);
  const experts = choice("expert_weights", given.expert_weights ?? weights, storedFormats);
  const kv = choice("kv", given.kv ?? "bf16", data.cacheFormats.slice(1));
  const [unconfirmed, notes] = ["unconfirmed", "notes"].map((name) =>
    list(name, given[name] ?? [], maxBlocks).map((each) => text(name, each))
  );
  return {
    ...head,
    ...whole,
    depth: whole.depth,
    weights,
    ...(experts !== weights && { expert_weights: experts }),
    ...(given.quant != null && { quant: text("quant", given.quant) }),
    ...(kv !== "bf16" && { kv }),
    ...(typeof given.ships_mtp === "boolean" && { ships_mtp: given.ships_mtp }),
    ...(given.vision != null && { vision: checkedTower(given.vision) }),
    blocks,
    ...(unconfirmed.length > 0 && { unconfirmed }),
    ...(given.family != null && { family: text("family", given.family) }),
    ...(notes.length > 0 && { notes }),
  };
}

/** @param {BlockSpec} block @param {number} depth @returns {import("../base/site.js").Block} */
function item(block, depth) {
  const indices = parseLayers(block.layers, depth) ?? [];
  const dims = data.kinds[block.kind].dims.map((
    dim,
  ) => [dim.name, Number(block[dim.name] ?? dim.default)]);
  const pinned = Object.entries(block.formats ?? {}).map((
    [matrix, name],
  ) => [`${matrix}_format`, data.weightFormats.indexOf(name)]);
  const stored = [
    ...Object.entries(block.bits ?? {}).map(([matrix, value]) => [`${matrix}_bits`, value]),
    ...Object.entries(block.packing ?? {}).map((
      [matrix, name],
    ) => [`${matrix}_packing`, packings.indexOf(name)]),
  ];
  return {
    kind: block.kind,
    indices,
    layers: formatLayers(indices, depth),
    fields: Object.fromEntries([...dims, ...pinned, ...stored]),
  };
}

/**
 * The preset that a spec was edited from, if any. An imported file may merely share its id.
 * @param {ModelSpec} spec
 * @param {unknown} presetId
 */
export function presetOf(spec, presetId) {
  const preset = presetModel(presetId);
  return spec.id === preset.id && (spec.family ?? null) === preset.spec.family ? preset : undefined;
}

const customModel = rememberingTokens((token, presetId, original) => {
  const spec = checkedModel(fromToken(token));
  const preset = original ? undefined : presetOf(spec, presetId);
  const source = original ? checkedModel(fromToken(original)) : preset?.spec;
  const edited = spec.name === source?.name;
  const likePreset = edited ||
    data.models.some(({ id }) => id.toLowerCase() === spec.id.toLowerCase());
  const tower = record("vision", spec.vision ?? {});
  /** @type {Model} */
  const model = {
    custom: true,
    spec,
    edited,
    id: source && !edited
      ? idFor(spec.name, "model")
      : likePreset
      ? `${spec.id.slice(0, 57)}_edited`
      : spec.id,
    name: edited
      ? marked("editing.edited", spec.name)
      : data.models.some(({ name }) => name === spec.name)
      ? t("editing.imported", { name: spec.name })
      : spec.name,
    sources: preset?.sources ?? [],
    assumed: [],
    hf_ids: [],
    unconfirmed: /** @type {string[]} */ (spec.unconfirmed ?? []),
    items: spec.blocks.map((block) => item(block, spec.depth)),
    variables: {
      ...Object.fromEntries(sizes.map(({ name }) => [name, Number(spec[name])])),
      ...Object.fromEntries(vision.map(({ name }) => [`vision_${name}`, Number(tower[name] ?? 0)])),
      shipped_weights: data.weightFormats.indexOf(String(spec.weights)),
      shipped_expert_weights: data.weightFormats.indexOf(
        String(spec.expert_weights ?? spec.weights),
      ),
      shipped_kv: data.cacheFormats.indexOf(String(spec.kv ?? "bf16")),
      has_experts: Number(spec.blocks.some((block) => hasTrait(block, "ROUTED_EXPERTS"))),
      lacks_mtp: Number(spec.ships_mtp === false),
    },
  };
  return model;
});

/** @param {import("../estimate/link.js").State} state @returns {Model} */
export function modelOf({ model, spec, original = "" }) {
  return spec ? customModel(String(spec), String(model), String(original)) : presetModel(model);
}
