// The entry point of the worker that runs Python. Pyodide's own script stands before this one.
// It is sent the runtime's files, then one call at a time. It makes no requests.
import { gunzip } from "../base/gzip.js";

/**
 * @typedef {{name: string, options: object, files: {path: string, bytes: ArrayBuffer}[]}} Call
 * @typedef {{partial?: any, result?: any, error?: string, failure?: string}} Answer
 */

const OPENED_FILES = "/files";

/** @type {Map<string, PromiseWithResolvers<Response>>} */
const runtimeFiles = new Map();

/** One of the runtime's files, which may be yet to arrive. @param {string} name */
function runtimeFile(name) {
  const file = runtimeFiles.get(name) ?? Promise.withResolvers();
  runtimeFiles.set(name, file);
  return file;
}

/** A Python error's message is a traceback, whose last line is the cause. @param {any} error */
function fail(error) {
  postMessage({ failure: String(error?.message ?? error).trim().split("\n").at(-1) });
}

/** Make this worker look like one that Pyodide supports. */
function adaptWorker() {
  // Pyodide refuses a classic worker, which it knows by this function. No other starts on file://.
  Reflect.set(globalThis, "importScripts", undefined);
  globalThis.fetch = (address) => runtimeFile(String(address).split("/").at(-1) ?? "").promise;
  // Pyodide would wait for ever if WebAssembly were refused, by a policy or by an old browser.
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

/** @param {any} FS Emscripten's file system @param {string} path @param {Uint8Array} bytes */
function write(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

/** Each file of a tar archive follows a header, and is padded to whole blocks. @param {Uint8Array} tar */
function* unpack(tar) {
  const BLOCK = 512;
  const decoder = new TextDecoder();
  for (let at = 0; tar[at];) {
    /** @type {(from: number, to: number) => string} */
    const field = (from, to) => decoder.decode(tar.subarray(at + from, at + to)).split("\0")[0];
    const [path, size] = [`${field(345, 500)}/${field(0, 100)}`, parseInt(field(124, 136), 8)];
    yield { path, bytes: tar.subarray(at + BLOCK, at + BLOCK + size) };
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}

/** @param {any} pyodide @param {Uint8Array} packed @returns {Uint8Array} */
function unzstd(pyodide, packed) {
  const unpacked = pyodide.pyimport("compression.zstd").decompress(pyodide.toPy(packed));
  const bytes = unpacked.toJs();
  unpacked.destroy();
  return bytes;
}

/** @param {string} language @param {string} command the first that is likely to be called */
async function start(language, command) {
  adaptWorker();
  const pyodide = await Reflect.get(globalThis, "loadPyodide")({
    indexURL: "file:///",
    createPyodideModule: Reflect.get(globalThis, "_createPyodideModule"),
    env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONDONTWRITEBYTECODE: "1" },
  });
  // With the current folder on the path, an opened file could be imported as a module.
  const packages = pyodide.runPython("import sys; sys.path.remove(''); sys.path[-1]");
  const bytesOf = async (/** @type {string} */ name) =>
    new Uint8Array(await (await runtimeFile(name).promise).arrayBuffer());
  const libraries = unzstd(pyodide, await bytesOf("libraries.tar.zst"));
  for (const tar of [libraries, await bytesOf("rooflab.tar")]) {
    for (const { path, bytes } of unpack(tar)) write(pyodide.FS, `${packages}/${path}`, bytes);
  }
  pyodide.FS.mkdir(OPENED_FILES);
  const commands = pyodide.pyimport("rooflab.browser");
  commands.use_language(language);
  commands.import_command(command);
  return { FS: pyodide.FS, commands };
}

/** @param {Awaited<ReturnType<typeof start>>} python @param {Call} call @returns {Answer} */
function answer({ FS, commands }, { name, options, files }) {
  FS.mount(FS.filesystems.MEMFS, {}, OPENED_FILES);
  FS.chdir(OPENED_FILES);
  for (const { path, bytes } of files) write(FS, `${OPENED_FILES}/${path}`, new Uint8Array(bytes));
  const send = (/** @type {string} */ partial) => postMessage(JSON.parse(partial));
  const text = commands.run(name, JSON.stringify(options), send);
  FS.unmount(OPENED_FILES);
  return JSON.parse(text);
}

/** @type {ReturnType<typeof start>} */
let started;

addEventListener("message", async ({ data }) => {
  try {
    if (data.start) await (started = start(data.start.language, data.start.command));
    else if (data.file) runtimeFile(data.file).resolve(gunzip(data.packed));
    else postMessage(answer(await started, data.call));
  } catch (error) {
    fail(error);
  }
});
