// Sets of layers as text, as specs write them: `0-2, 7`, `3-39/4`, `all except 3-39/4`, `last`.

const RANGE = /^(\d{1,6})(?:-(\d{1,6})(?:\/([1-9]\d{0,5}))?)?$/;

/** @param {string} text @param {number} depth @returns {Set<number> | null} */
function union(text, depth) {
  const layers = new Set();
  for (const word of text.split(",").map((each) => each.trim().replace(/ ?([-/]) ?/g, "$1"))) {
    const range = word.replace(/^all$/, `0-${depth - 1}`).replace(/^last$/, `${depth - 1}`);
    const match = RANGE.exec(range);
    if (!match) return null;
    const [first, last] = [Number(match[1]), Number(match[2] ?? match[1])];
    if (last < first || last >= depth) return null;
    for (let layer = first; layer <= last; layer += Number(match[3] ?? 1)) layers.add(layer);
  }
  return layers;
}

/**
 * The layers that `text` names, in order; null if it cannot be read or names none.
 * @param {string} text
 * @param {number} depth
 */
export function parseLayers(text, depth) {
  const [before, after, ...rest] = text.normalize("NFKC").replace(
    /[–、]/g,
    (mark) => mark === "–" ? "-" : ",",
  )
    .toLowerCase().split("except");
  const [kept, dropped] = [
    union(before, depth),
    after === undefined ? new Set() : union(after, depth),
  ];
  const layers = kept && dropped && !rest.length
    ? [...kept].filter((layer) => !dropped.has(layer))
    : [];
  return layers.length ? layers.sort((a, b) => a - b) : null;
}

/** @param {number[]} layers in order */
function runs(layers) {
  const parts = [];
  for (let start = 0, end = 0; start < layers.length; start = end + 1) {
    end = Math.min(start + 1, layers.length - 1);
    const stride = layers[end] - layers[start];
    while (end + 1 < layers.length && layers[end + 1] - layers[end] === stride) end++;
    if (stride !== 1 && end - start < 2) end = start;
    parts.push(
      end === start
        ? `${layers[start]}`
        : `${layers[start]}-${layers[end]}${stride > 1 ? `/${stride}` : ""}`,
    );
  }
  return parts.join(", ");
}

/**
 * The shorter of the set itself and what it leaves out.
 * @param {number[]} layers
 * @param {number} depth
 */
export function formatLayers(layers, depth) {
  const members = new Set(layers);
  const every = Array.from({ length: depth }, (_, layer) => layer);
  const rest = every.filter((layer) => !members.has(layer));
  if (!rest.length) return "all";
  const [direct, inverse] = [
    runs(every.filter((layer) => members.has(layer))),
    `all except ${runs(rest)}`,
  ];
  return inverse.length < direct.length ? inverse : direct;
}
