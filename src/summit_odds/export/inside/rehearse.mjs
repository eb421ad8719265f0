// Runs rehearsal.py in Pyodide, under Node.js. The arguments are Pyodide's folder and the wheels'.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, wheels] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// With a fixed seed, the same course builds to the same files, which browsers then keep.
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0", MPLBACKEND: "agg" } });

function load(name) {
  const globals = pyodide.toPy({ __name__: name });
  pyodide.runPython(readFileSync(new URL(`${name}.py`, import.meta.url), "utf8"), { globals });
  return globals;
}

try {
  pyodide.mountNodeFS("/rehearsal", process.cwd());
  const plan = JSON.parse(readFileSync("plan.json", "utf8"));
  const importer = load("importer").get("install")(plan.wheels, (wheel) => new Uint8Array(readFileSync(join(wheels, wheel))));
  load("rehearsal").get("rehearse")(importer, pyodide.pyimport("pathlib").Path("/rehearsal"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
