// What a block's kind declares about itself. rooflab/physics/blocks/traits.py lists the traits.
import { data } from "../base/site.js";

/** @param {{kind: string}} block @param {string} trait */
export function hasTrait({ kind }, trait) {
  return data.kinds[kind].traits.includes(trait);
}

/** @param {{kind: string}} block */
export function isHead(block) {
  return hasTrait(block, "LM_HEAD");
}

/** Whether it is the embedding or the head, of which every model has one. @param {{kind: string}} block */
export function isEnd(block) {
  return hasTrait(block, "TOKEN_EMBEDDING") || isHead(block);
}
