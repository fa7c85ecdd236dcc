// Usage: node run_in_pyodide.mjs STAGE SCRIPT. Runs a Python script in the Pyodide of STAGE/package, with STAGE at /stage.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [stage, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(stage, "package/pyodide.mjs")));
// Bytecode that keeps its line numbers but not its columns is much smaller.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/stage", stage);
try {
  python.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
