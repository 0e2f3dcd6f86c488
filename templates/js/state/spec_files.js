// Open a file that describes a model, a GPU or prices. Python reads it, as it does for the command line.
import { t } from "../base/text.js";
import { attempt } from "../specs/checks.js";
import { headerOnly, withoutPart } from "../specs/gguf.js";
import { checkedGpu } from "../specs/gpus.js";
import { checkedModel } from "../specs/models.js";
import { isUsable, kindOf, useSpec } from "./editing.js";
import { InputError } from "./python.js";
import { store } from "./store.js";

const SIDECAR = /hf_quant_config( ?\(\d+\))?\.json$/i;
/** @type {Record<string, (spec: unknown) => unknown>} They word a bad field in the page's language. */
const CHECKS = { model: checkedModel, gpu: checkedGpu };

/**
 * Read a spec file, use what it holds, and keep it. The page needs the text of `shared/python.yaml`.
 * @param {File[]} files a spec, a config.json and perhaps its hf_quant_config.json, or a GGUF
 * model's parts
 * @param {(name: string, options: object, files: File[], command: string) => Promise<any>} run
 *   that of `pythonStatus`
 * @param {(name: string) => string} command what reads a file in a terminal, in case Python fails
 * @param {typeof useSpec} [take] what is done with the spec
 * @returns {Promise<string | null>} why it is refused, or ""; null if there is no answer to use
 */
export async function openSpecFile(files, run, command, take = useSpec) {
  const sidecar = files.find(({ name }) => SIDECAR.test(name));
  const [file, ...others] = files.filter((each) => each !== sidecar);
  const isOther = (/** @type {File} */ { name }) => withoutPart(name) !== withoutPart(file.name);
  if (!file || others.some(isOther)) return t("python.one_spec");
  /** Python's messages start with the file's name, which the page gives too. @param {string} text */
  const unnamed = (text) => text.startsWith(file.name) ? text.slice(file.name.length + 2) : text;
  const options = { file: file.name, sidecar: sidecar?.name };
  const { model } = store.state;
  try {
    const read = await Promise.all(files.map(headerOnly));
    const answer = await run("spec", options, read, command(file.name));
    const kind = kindOf(answer?.spec);
    // A model that was picked while Python worked is the later choice.
    const isOvertaken = take === useSpec && kind === "model" && store.state.model !== model;
    if (!answer || isOvertaken) return null;
    if (!isUsable(answer.spec)) return t("python.other_spec", { kind });
    if (!answer.problem) return take(answer.spec);
    return attempt(() => {
      if (Object.hasOwn(CHECKS, kind)) CHECKS[kind](answer.spec);
      return { why: unnamed(answer.problem) };
    }).why;
  } catch (error) {
    if (error instanceof InputError) return unnamed(error.message);
    throw error;
  }
}
