// The ways to split GPUs for training: the twin of rooflab/estimate/training/meshes.py.

/** @typedef {import("../../base/site.js").Numbers} Numbers */

/** @param {number[]} values */
export function distinct(values) {
  return [...new Set(values)].sort((a, b) => a - b);
}

/**
 * Each with the axes that are held, and else one virtual stage. The first splits nothing more.
 * @param {Numbers} limits
 * @param {Numbers} held
 * @param {import("../../base/site.js").PageData} pageData
 * @returns {Numbers[]}
 */
export function meshes(limits, held, pageData) {
  const { gpus } = limits;
  const divisors = Array.from({ length: Math.min(gpus, 2 ** 12) }, (_, i) => i + 1)
    .filter((size) => gpus % size === 0);
  const [tps, pps, cps, eps] = ["tp", "pp", "cp", "ep"]
    .map((axis) =>
      held[axis]
        ? [held[axis]]
        : divisors.filter((n) => n <= limits[axis] && limits[`${axis}_of`] % n === 0)
    );
  /** @type {string[]} */
  const axes = pageData.data.train.axes;
  const least = Object.fromEntries(axes.map((axis) => [axis, held[axis] ?? 1]));
  /** @type {(tp: number, pp: number) => number[][]} */
  const shardings = (tp, pp) => {
    const replicas = gpus / (tp * pp);
    const groups = [...pageData.data.train.shardGroups, limits.domain].map((group) => group / tp);
    const shards = distinct([1, replicas, ...groups.filter((n) => divisors.includes(n))]);
    const fsdps = held.fsdp ? [held.fsdp] : shards.filter((n) => replicas % n === 0);
    const etps = held.etp ? [held.etp] : distinct([1, Math.min(tp, limits.ep)]);
    return etps.flatMap((etp) => fsdps.map((fsdp) => [etp, fsdp]));
  };
  const { vpp } = least;
  /** @type {Numbers[]} */
  const every = tps.flatMap((tp) =>
    pps.flatMap((pp) => {
      const pairs = shardings(tp, pp);
      return cps.filter((cp) => gpus % (tp * pp * cp) === 0).flatMap((cp) =>
        eps.filter((ep) => gpus % (pp * ep) === 0).flatMap((ep) =>
          pairs.map(([etp, fsdp]) => ({ tp, cp, ep, etp, pp, vpp, fsdp }))
        )
      );
    })
  );
  return [least, ...every.filter((mesh) => axes.some((axis) => mesh[axis] !== least[axis]))];
}
