// Decodes the compact form of a tape that rooflab/publish/tapes.py writes.

/**
 * @param {any} encoded the `nodes` of an encoded tape
 * @returns {any[]} each node as `[op, ...distances, data?]`
 */
export function decodeNodes({ first, shapes, shape, near, far, rare, data }) {
  /** @type {number[]} */
  const stack = [];
  let [nextNear, nextFar, nextRare, nextData, lastRare] = [0, 0, 0, 0, 0];
  return shape.map((/** @type {number} */ which, /** @type {number} */ offset) => {
    const index = first + offset;
    const [op, letters] = shapes[which];
    const entries = [];
    for (const letter of letters) {
      if (letter === "s") entries.push(index - Number(stack.pop()));
      else if (letter === "n") entries.push(near[nextNear++]);
      else if (letter === "f") entries.push(index - far[nextFar++]);
      else if (letter === "r") entries.push(index - (lastRare += rare[nextRare++]));
      else entries.push(data[nextData++]);
    }
    stack.push(index);
    entries.push(op);
    return entries.reverse();
  });
}
