// A GGUF file may be larger than memory, so Python is given only its start.

/** The longest header that Python reads: `gguf_header` in rooflab/files/limits.py. */
const HEADER_BYTES = 50e6;
/** Only the first part of a split set has a tokenizer, which is most of a header. */
const LATER_PART_BYTES = 2e6;
const PART = /-(\d{5})-of-\d{5}/;

/** The name that all the parts of a split set share. @param {string} name */
export function withoutPart(name) {
  return name.replace(PART, "");
}

/** Any other file stays whole. @param {File} file */
export async function headerOnly(file) {
  // A file that cannot be read is reported when it is handed to Python.
  if (await file.slice(0, 4).text().catch(() => "") !== "GGUF") return file;
  const isLater = Number(PART.exec(file.name)?.[1]) > 1;
  return new File([file.slice(0, isLater ? LATER_PART_BYTES : HEADER_BYTES)], file.name);
}
