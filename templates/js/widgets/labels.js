// Places each label where it covers the least, at the end of a leader line from its point.

/**
 * @typedef {{x: number, y: number}} Point in pixels, from the top left
 * @typedef {{left: number, right: number, top: number, bottom: number}} Box
 */

const LINE = 16;
/** The width past which a label may take two lines. */
const LONG = 70;
const DISTANCES = [16, 28, 42, 58, 78, 104];
const DIRECTIONS = 24;
/** The costs, in square pixels covered, of a pixel of leader line, of wrapping, and of any overlap. */
const [LINE_COST, WRAP_COST, TOUCH_COST] = [0.5, 12, 40];

/** A label's approximate width in pixels. @param {string} text */
export function textWidth(text) {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 12 : 7), 6);
}

/**
 * A straight line as a row of small circles, for labels to avoid.
 * @param {Point} from
 * @param {Point} to
 * @param {number} radius
 */
export function marksAlong(from, to, radius) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.ceil(Math.hypot(dx, dy) / 8);
  return Array.from({ length }, (_, i) => (i + 0.5) / length)
    .map((share) => ({ x: from.x + share * dx, y: from.y + share * dy, radius }));
}

/** @param {Point & {radius: number}} mark */
function around(mark) {
  return box(mark, 2 * mark.radius, 2 * mark.radius);
}

/** @param {Box[]} some @param {Box[]} others */
function covered(some, others) {
  return some.reduce((all, a) => others.reduce((sum, b) => sum + overlap(a, b), all), 0);
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down + TOUCH_COST : 0;
}

/** @param {Point} centre @param {number} width @param {number} height @returns {Box} */
function box({ x, y }, width, height) {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

/**
 * Whether a line passes through a point, which its label would then seem to name.
 * @param {Point} from
 * @param {Point} point
 * @param {Point} to
 */
function isBetween(from, point, to) {
  const [dx, dy, x, y] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
  const length = Math.hypot(dx, dy);
  const [along, across] = [(x * dx + y * dy) / length, (x * dy - y * dx) / length];
  return along > 1 && along < length && Math.abs(across) < LINE / 2;
}

/** A text on one line, and on two if it is long and has a space. @param {string} text */
function shapesOf(text) {
  const words = text.split(text.includes(" (") ? / (?=\()/ : " ");
  const splits = words.slice(1).map((_, i) => [words.slice(0, i + 1), words.slice(i + 1)]);
  const [whole, ...halves] = [[words], ...splits].map((parts) => {
    const lines = parts.map((part) => part.join(" "));
    return { lines, width: Math.max(...lines.map(textWidth)), height: LINE * lines.length };
  });
  return [whole, ...halves.sort((a, b) => a.width - b.width).slice(0, whole.width > LONG ? 1 : 0)];
}

/**
 * Each label's lines, and the offset of its centre from its point. Earlier labels choose first;
 * one that could only cover another gets null, and is left to the hover text.
 * @param {(Point & {text: string})[]} labels
 * @param {(Point & {radius: number})[]} marks to keep clear of
 * @param {(Point & {radius: number})[]} otherText other text, which lines keep clear of too
 * @param {{width: number, height: number}} plot
 */
export function placeLabels(labels, marks, otherText, plot) {
  const obstacles = marks.map(around);
  const labelBoxes = otherText.map(around);
  return labels.map((label) => {
    const { x, y } = label;
    const shapes = shapesOf(label.text);
    let best;
    for (const distance of DISTANCES) {
      for (const { lines, width, height } of shapes) {
        const baseCost = LINE_COST * distance + WRAP_COST * (lines.length - 1);
        for (let i = 0; i < DIRECTIONS && !(best && best.cost <= baseCost); i++) {
          const angle = 2 * Math.PI * i / DIRECTIONS;
          const ax = Math.cos(angle) * (distance + width / 2);
          const ay = Math.sin(angle) * (distance + height / 2);
          const centre = { x: x + ax, y: y + ay };
          const place = box(centre, width, height);
          const inside = place.left >= 0 && place.right <= plot.width && place.top >= 0 &&
            place.bottom <= plot.height;
          if (!inside || covered([place], labelBoxes)) continue;
          const line = marksAlong(label, centre, 4).map(around);
          const cost = baseCost + covered([place], obstacles) + covered(line, labelBoxes) +
            TOUCH_COST * labels.filter((other) => isBetween(label, other, centre)).length;
          if (!best || cost < best.cost) best = { lines, ax, ay, place, line, cost };
        }
      }
    }
    if (!best) return null;
    labelBoxes.push(best.place);
    obstacles.push(...best.line);
    return { lines: best.lines, offset: { ax: best.ax, ay: best.ay } };
  });
}

/**
 * A label along the middle of a line, lifted over the marks that stand out of it.
 * @param {Point} from its left end
 * @param {Point} to
 * @param {string} text
 * @param {(Point & {radius: number})[]} marks
 */
export function labelAbove(from, to, text, marks) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [cos, sin, half] = [Math.cos(angle), Math.sin(angle), textWidth(text) / 2];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const heights = marks.map(({ x, y, radius }) => {
    const [dx, dy] = [x - middle.x, y - middle.y];
    return Math.abs(dx * cos + dy * sin) < half + radius ? dx * sin - dy * cos + radius : 0;
  });
  const lift = LINE / 2 + 2 + Math.max(0, ...heights);
  /** @param {number} along */
  const at = (along) => ({
    x: middle.x + along * cos + lift * sin,
    y: middle.y + along * sin - lift * cos,
  });
  return {
    style: { textangle: angle * 180 / Math.PI, xshift: lift * sin, yshift: lift * cos },
    marks: marksAlong(at(-half), at(half), LINE / 3),
  };
}

/**
 * Labels for level lines that run to the right edge: over their ends or, if a mark is in the way of
 * any, all before their starts.
 * @param {(Point & {text: string})[]} starts
 * @param {number} edge
 * @param {(Point & {radius: number})[]} marks
 */
export function labelLevels(starts, edge, marks) {
  /** @type {(x: number, y: number, text: string) => typeof marks} */
  const endingAt = (x, y, text) => marksAlong({ x: x - textWidth(text), y }, { x, y }, LINE / 2.5);
  const ends = starts.map(({ y, text }) => endingAt(edge, y - LINE / 2, text));
  const atEnd = !covered(ends.flat().map(around), marks.map(around));
  return starts.map(({ x, y, text }, i) => {
    if (atEnd) {
      return { atEnd, marks: ends[i], style: { xanchor: "right", yanchor: "bottom", yshift: -1 } };
    }
    const level = marks.filter((mark) => Math.abs(mark.y - y) < mark.radius + LINE / 2);
    const end = Math.min(x - LINE / 2, ...level.map((mark) => mark.x - mark.radius)) - 2;
    const style = { xanchor: "right", yanchor: "middle", xshift: end - x };
    return { atEnd, marks: endingAt(end, y, text), style };
  });
}
