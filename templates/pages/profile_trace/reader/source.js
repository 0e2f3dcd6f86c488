// A user's file, plain or gzipped, read in pieces and within the limits.
import { Refusal, rules } from "./rules.js";

/**
 * @typedef {object} TraceFile The part of a `File` that the reader uses.
 * @property {string} name
 * @property {number} size
 * @property {(from: number, to: number) => {arrayBuffer(): Promise<ArrayBuffer>}} slice
 */

/** Each read is a round trip to the page, so reads are large. */
const READ_BYTES = 2 ** 23;
const PIECE = 2 ** 20;
/** A browser decompresses all that it is given at once, so it is given little. */
const GZIP_PIECE = 2 ** 15;

/** @param {TraceFile} file @param {(bytes: number) => void} progress */
async function* chunks(file, progress) {
  const { bytes, expansion, any_ratio_bytes } = rules.limits;
  if (file.size > bytes) throw new Refusal("file.too_large", bytes / 1e6);
  /** @type {(from: number, length: number) => Promise<Uint8Array<ArrayBuffer>>} */
  const slice = (from, length) =>
    file.slice(from, from + length).arrayBuffer().then((buffer) => new Uint8Array(buffer), () => {
      throw new Refusal("changed");
    });
  const isGzip = (await slice(0, 2)).join() === "31,139";
  let [read, size, block] = [0, 0, new Uint8Array()];
  const raw = new ReadableStream({
    async pull(controller) {
      if (!block.length) block = await slice(read, READ_BYTES);
      if (!block.length) return controller.close();
      const piece = block.subarray(0, isGzip ? GZIP_PIECE : PIECE);
      block = block.subarray(piece.length);
      controller.enqueue(piece);
      progress(read += piece.length);
    },
  });
  const reader = (isGzip ? raw.pipeThrough(new DecompressionStream("gzip")) : raw).getReader();
  while (true) {
    const { value } = await reader.read().catch((error) => {
      throw error instanceof Refusal ? error : new Refusal("file.bad_gzip");
    });
    if (!value) return;
    size += value.length;
    if (size > bytes) throw new Refusal("file.too_large", bytes / 1e6);
    if (size > Math.max(any_ratio_bytes, expansion * read)) {
      throw new Refusal("file.expands", expansion);
    }
    yield /** @type {Uint8Array} */ (value);
  }
}

/**
 * The text, about a megabyte at a time. It is UTF-8, or UTF-16 with a mark.
 * @param {TraceFile} file
 * @param {(bytes: number) => void} progress
 */
export async function* texts(file, progress) {
  let decoder, text = "";
  for await (const chunk of chunks(file, progress)) {
    const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[chunk.subarray(0, 2).join()];
    decoder ??= new TextDecoder(wide ?? "utf-8");
    text += decoder.decode(chunk, { stream: true });
    if (text.length >= PIECE) {
      yield text;
      text = "";
    }
  }
  yield text;
}

/** Why a file that begins so is not a trace, or "". @param {string} head */
export function whyNotATrace(head) {
  const start = head.trimStart()[0];
  if (/^\s*\[\s*\{/.test(head) && head.includes('"ph"')) return "";
  if (start === "{" && /"(traceEvents|deviceProperties)"/.test(head)) return "";
  if (!start) return "empty";
  const binary = Object.entries(rules.binary_formats).find(([, signature]) =>
    new RegExp(`^(?:${signature})`).test(head)
  );
  return binary ? `file.${binary[0]}` : "unknown";
}
