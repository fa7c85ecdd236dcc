// Starting a Pyodide that has Veilleur and its libraries.

import { loadPyodide } from "./pyodide/pyodide.mjs";

export const DATA_FOLDER = "/data";
export const MODULES = "/lib/modules.zip";

async function bytesOf(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function startPython() {
  const env = { VEILLEUR_HOME: DATA_FOLDER, PYTHONDONTWRITEBYTECODE: "1" };
  const [python, modules, compiled] = await Promise.all([loadPyodide({ env }), bytesOf("modules.zip"), bytesOf("compiled.zip")]);
  python.FS.writeFile(MODULES, modules);
  // A library that is compiled to WebAssembly cannot be imported from within a zip.
  python.unpackArchive(compiled, "zip", { extractDir: "/lib/compiled" });
  python.runPython(`import sys; sys.path[:0] = ["${MODULES}", "/lib/compiled"]`);
  return python;
}
