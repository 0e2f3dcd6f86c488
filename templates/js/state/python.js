// Run a command of the Python package in a worker. Nothing of it loads until a page asks.
import { quantity } from "../base/format.js";
import { gunzip } from "../base/gzip.js";
import { load, local } from "../base/site.js";
import { t } from "../base/text.js";

/**
 * @typedef {import("./python_worker.js").Answer} Answer
 * @typedef {(downloaded: number) => void} OnProgress is told the share, from 0 to 1
 * @typedef {{onProgress?: OnProgress, onPartial?: (result: any) => void}} Listeners
 */

const FOLDER = "assets/python";
/** The worker holds a call's files in memory: on file://, WebKit lets no worker read a `File`. */
const MAX_BYTES = 500e6;

/** Bad input, as Python's `RooflabError`. Its message is ready to show. */
export class InputError extends Error {}

/** @type {Map<string, Promise<unknown>>} */
const downloads = new Map();

/** Kept, so that Python starts again after a cancel without a second download. @param {string} name */
function download(name) {
  const loading = downloads.get(name) ?? load(`${FOLDER}/${name}`).catch(() => {
    downloads.delete(name);
    throw new Error(t("python.not_loaded", { file: `${FOLDER}/${name}.js` }));
  });
  downloads.set(name, loading);
  return loading;
}

/** One worker, from its download until it fails or is cancelled. */
class Interpreter {
  /** @type {Worker | undefined} */
  worker;
  /** Of the worker's script. */
  address = "";
  downloaded = 0;
  /** Those of the present call. @type {Listeners} */
  listeners = {};
  isStopped = false;
  /** Rejects with the reason. @type {PromiseWithResolvers<never>} */
  stopped = Promise.withResolvers();
  /** @type {PromiseWithResolvers<Answer>} */
  answered = Promise.withResolvers();

  /** @param {string} command */
  constructor(command) {
    // If it fails before any call, the first call starts another, and reports that one's failure.
    this.stopped.promise.catch(() => {});
    this.sent = this.sendRuntime(command).catch((error) => this.fail(error.message));
  }

  /** Each file is sent as it arrives, so the worker compiles while the rest downloads. @param {string} command */
  async sendRuntime(command) {
    const index = /** @type {{pieces: Record<string, number>, worker: string}} */ (
      await download("index")
    );
    const total = Object.values(index.pieces).reduce((sum, count) => sum + count);
    let done = 0;
    for (const [file, count] of Object.entries(index.pieces)) {
      const pieces = await Promise.all(Array.from({ length: count }, async (_, number) => {
        const piece = await download(`${file}.${number}`);
        this.downloaded = ++done / total;
        this.listeners.onProgress?.(this.downloaded);
        return piece;
      }));
      const packed = pieces.join("");
      // The first file is Pyodide's script, which the worker is made of.
      const pyodide = !this.worker && await gunzip(packed).text();
      if (this.isStopped) return;
      if (pyodide) this.startWorker(pyodide + index.worker, command);
      else this.worker?.postMessage({ file, packed });
    }
  }

  /** @param {string} script @param {string} command */
  startWorker(script, command) {
    this.address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.worker = new Worker(this.address);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || t("python.no_worker"));
    };
    this.worker.onmessage = ({ data }) => {
      if ("failure" in data) this.fail(data.failure);
      else if ("partial" in data) this.listeners.onPartial?.(data.partial);
      else this.answered.resolve(data);
    };
    this.worker.postMessage({ start: { language: local.code, command } });
  }

  /** @param {import("./python_worker.js").Call} call @param {Listeners} listeners */
  async answer(call, listeners) {
    this.listeners = listeners;
    listeners.onProgress?.(this.downloaded);
    await Promise.race([this.stopped.promise, this.sent]);
    this.answered = Promise.withResolvers();
    this.worker?.postMessage({ call }, call.files.map(({ bytes }) => bytes));
    return Promise.race([this.stopped.promise, this.answered.promise]);
  }

  /** @param {string} cause */
  fail(cause) {
    this.stop(new Error(cause));
  }

  /** @param {unknown} reason */
  stop(reason) {
    this.isStopped = true;
    this.listeners = {};
    this.worker?.terminate();
    URL.revokeObjectURL(this.address);
    this.stopped.reject(reason);
  }
}

/** @type {Interpreter | undefined} */
let interpreter;
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** Start Python now, because a command is about to be called. @param {string} name the command */
export function startPython(name) {
  if (!interpreter || interpreter.isStopped) interpreter = new Interpreter(name);
  return interpreter;
}

/** @param {File[]} files */
function contentsOf(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) {
    throw new InputError(t("python.too_large", { limit: quantity(MAX_BYTES, "B") }));
  }
  return Promise.all(files.map(async (file) => ({
    path: file.webkitRelativePath || file.name,
    bytes: await file.arrayBuffer().catch(() => {
      throw new InputError(t("python.unreadable", { file: file.name }));
    }),
  })));
}

/**
 * What `rooflab <name> --json` prints, with its sentences in the page's language. Calls run one
 * after another. It rejects with an `InputError`, the signal's reason, or why Python failed.
 * @param {string} name a function of the Python API, or one that `rooflab/browser.py` adds
 * @param {object} options its keyword arguments, which refer to files by name
 * @param {File[]} [files] they are in the current folder during this call only
 * @param {{signal?: AbortSignal} & Listeners} [control] `onPartial` is given each answer so far
 * @returns {Promise<any>}
 */
export function python(name, options, files = [], { signal, ...listeners } = {}) {
  const call = lastCall.then(async () => {
    const contents = await contentsOf(files);
    signal?.throwIfAborted();
    const running = startPython(name);
    // Python cannot be interrupted, so a cancel ends the worker.
    const cancel = () => running.stop(signal?.reason);
    signal?.addEventListener("abort", cancel);
    const { result, error } = await running.answer({ name, options, files: contents }, listeners)
      .finally(() => signal?.removeEventListener("abort", cancel));
    if (error !== undefined) throw new InputError(error);
    return result;
  });
  lastCall = call.catch(() => {});
  return call;
}
