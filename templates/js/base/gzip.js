// Undoes `gzipped` of rooflab/publish/scripts.py.

/** @param {string} packed gzip, in base64 */
export function gunzip(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  // Not through a Blob: on file://, WebKit lets no worker read one.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
