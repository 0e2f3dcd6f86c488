/** The values known inside a frame. */

/**
 * @typedef {import("./tape.js").Frame} Frame
 * @typedef {import("./arithmetic.js").Value} Value
 * @typedef {(Value | undefined)[]} Page
 */

// A scope and an item touch only a few parts of the tape, so the memo is allocated in pages.
const PAGE_BITS = 6;
export const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** @type {Page} */
const EMPTY_PAGE = Array.from({ length: PAGE_MASK + 1 });

export class Scope {
  /** @type {Map<Frame, Scope>} */
  #children = new Map();
  /** The pages, by item and then by position on the tape. @type {Page[][]} */
  #memos = [];
  #nodes;

  /**
   * The outermost scope has no parent and no frame.
   * @param {Scope | null} parent
   * @param {Frame | null} frame
   * @param {number} nodes the length of the tape
   */
  constructor(parent, frame, nodes) {
    this.parent = parent;
    this.frame = frame;
    this.mask = frame ? frame.mask : 0;
    this.#nodes = nodes;
  }

  /** @param {Frame} frame */
  enter(frame) {
    let child = this.#children.get(frame);
    if (!child) this.#children.set(frame, child = new Scope(this, frame, this.#nodes));
    return child;
  }

  /**
   * The scope that holds a term. One that a frame does not touch is shared with those outside.
   * @param {number} needs
   * @returns {Scope}
   */
  holder(needs) {
    return this.parent === null || needs & this.mask ? this : this.parent.holder(needs);
  }

  /**
   * The page that has a node's value at `node & PAGE_MASK`.
   * @param {number} node
   * @param {number} item -1 for none
   */
  page(node, item) {
    const pages = this.#memos[item + 1] ??= new Array((this.#nodes >> PAGE_BITS) + 1);
    return pages[node >> PAGE_BITS] ??= EMPTY_PAGE.slice();
  }
}
