// Imports the files on standard input, and prints each one's model or refusal.

import { decodeFile, importConfig, ImportRefusal } from "../../../templates/pages/arch_model/import/config.js";

const { rules, files } = await new Response(Deno.stdin.readable).json();

/** @param {{name: string, base64: string, sidecar: string | null}} file */
function outcome({ name, base64, sidecar }) {
  try {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return importConfig(decodeFile(bytes), name, rules, sidecar);
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    return { key: error.key, values: error.values };
  }
}

console.log(JSON.stringify(files.map(outcome)));
