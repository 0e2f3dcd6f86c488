// Evaluate nodes at a list of points: the twin of rooflab/estimate/points.py.

/**
 * @typedef {import("./question.js").Question} Question
 * @typedef {import("../base/site.js").Nodes} Nodes
 * @typedef {import("../base/site.js").Numbers} Numbers a point: all of a list name the same variables
 */

/** Larger sweeps fall out of the processor's cache. */
const POINTS_AT_ONCE = 2048;
/** Values are ranked in steps of this share, so that rounding does not order equal ones. */
const TIE = 1e-9;

/** @param {Nodes} nodes @param {Question} question @param {Numbers[]} points */
export function valuesAt(nodes, question, points) {
  const rows = points.map(() => /** @type {Numbers} */ ({}));
  for (let start = 0; start < points.length; start += POINTS_AT_ONCE) {
    const at = question.sweep(points.slice(start, start + POINTS_AT_ONCE));
    for (const [name, node] of Object.entries(nodes)) {
      at(node).forEach((value, i) => rows[start + i][name] = value);
    }
  }
  return rows;
}

/** @param {number} node @param {Question} question @param {Numbers[]} points */
export function valueAt(node, question, points) {
  return valuesAt({ node }, question, points).map((row) => row.node);
}

/** @param {number} holds @param {Question} question @param {Numbers[]} points */
export function whereHolds(holds, question, points) {
  const found = valueAt(holds, question, points);
  return points.filter((_, i) => found[i]);
}

/**
 * In the order of their positive values. Equals keep their order.
 * @template T
 * @param {T[]} things
 * @param {number[]} values
 */
export function rising(things, values) {
  const keys = values.map((value) => Math.floor(Math.log(value) / TIE));
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]).map((i) => things[i]);
}

/** The first few of each case. A point's `case` numbers the question that it answers. @param {Numbers[]} points */
export function firsts(points, most = 1) {
  /** @type {Numbers[][]} */
  const found = [];
  for (const point of points) (found[point.case] ??= []).push(point);
  return found.flatMap((each) => each.slice(0, most));
}

/** Those with the highest `grade` of their case. @param {Numbers[]} points */
export function bestGraded(points) {
  /** @type {number[]} */
  const best = [];
  for (const point of points) best[point.case] = Math.max(point.grade, best[point.case] ?? 0);
  return points.filter((point) => point.grade === best[point.case]);
}

/** The best graded, once each has its `grade`. @param {number} grade @param {Question} question @param {Numbers[]} points */
export function highest(grade, question, points) {
  const grades = valueAt(grade, question, points);
  return bestGraded(points.map((point, i) => ({ ...point, grade: grades[i] })));
}
