// The ways to split GPUs for training: the twin of rooflab/estimate/training/meshes.py.

/**
 * @typedef {import("../../base/site.js").Numbers} Numbers
 *
 * @typedef {object} Space What the searches try. rooflab/estimate/training/space.py explains each.
 * @property {string[]} axes
 * @property {number} max_axis_size
 * @property {number[]} vpp_sizes
 * @property {number[]} micro_batches
 * @property {number[]} hsdp_group_gpus
 * @property {number[]} gpu_counts
 * @property {number} default_gpus
 * @property {number} interleaved_pipelines
 * @property {number} headroom_priority
 */

/** @param {number[]} values */
export function distinct(values) {
  return [...new Set(values)].sort((a, b) => a - b);
}

/**
 * Every mesh that has the fixed sizes. The first leaves all the other axes at 1.
 * @param {Numbers} limits
 * @param {Numbers} fixed
 * @param {import("../../base/site.js").PageData} pageData
 * @returns {Numbers[]}
 */
export function meshes(limits, fixed, pageData) {
  /** @type {Space} */
  const { axes, max_axis_size, hsdp_group_gpus } = pageData.data.train;
  const { gpus } = limits;
  const divisors = Array.from({ length: Math.min(gpus, max_axis_size) }, (_, i) => i + 1)
    .filter((size) => gpus % size === 0);
  const [tps, pps, cps, eps] = ["tp", "pp", "cp", "ep"]
    .map((axis) =>
      fixed[axis]
        ? [fixed[axis]]
        : divisors.filter((n) => n <= limits[axis] && limits[`${axis}_of`] % n === 0)
    );
  const unsplit = Object.fromEntries(axes.map((axis) => [axis, fixed[axis] ?? 1]));
  /** @type {(tp: number, pp: number) => number[][]} */
  const shardings = (tp, pp) => {
    const replicas = gpus / (tp * pp);
    const groups = [...hsdp_group_gpus, limits.domain].map((group) => group / tp);
    const shards = distinct([1, replicas, ...groups.filter((n) => divisors.includes(n))]);
    const fsdps = fixed.fsdp ? [fixed.fsdp] : shards.filter((n) => replicas % n === 0);
    const etps = fixed.etp ? [fixed.etp] : distinct([1, Math.min(tp, limits.ep)]);
    return etps.flatMap((etp) => fsdps.map((fsdp) => [etp, fsdp]));
  };
  const { vpp } = unsplit;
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
  return [unsplit, ...every.filter((mesh) => axes.some((axis) => mesh[axis] !== unsplit[axis]))];
}
