// Ask Python what some files are.

/** Python judges by the first megabyte of text. */
const HEAD_BYTES = 2 ** 21;

/**
 * @param {File[]} files
 * @param {ReturnType<typeof import("../widgets/python_status.js").pythonStatus>["run"]} run
 * @returns {Promise<{kind: string, problem?: string}[] | undefined>} nothing if Python did not answer
 */
export async function kindsOf(files, run) {
  // Files may share a name, so each has a folder of its own.
  const heads = files.map((file, i) => new File([file.slice(0, HEAD_BYTES)], `${i}/${file.name}`));
  const options = { files: heads.map(({ name }) => name) };
  return (await run("kinds", options, heads, "rooflab diagnose FILE..."))?.files;
}

/** The page that shows each kind of file. Any other shows on `#profile/diagnose`. @type {Record<string, string>} */
export const PAGE_OF = {
  model_config: "arch/model",
  quant_config: "arch/model",
  model_spec: "arch/model",
  gguf: "arch/model",
  pytorch_trace: "profile/trace",
  route_trace: "profile/routing",
  route_metrics: "profile/routing",
  requests: "infer/batching",
};
