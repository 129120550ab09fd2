// Installs the wheel into Pyodide, and builds with it. A page and a worker both run this.
import { loadPyodide } from "/pyodide/pyodide.mjs";

let printed = "";
const pyodide = await loadPyodide({ stdout: (line) => (printed += `${line}\n`) });
await pyodide.loadPackage(new URL(await (await fetch("/wheel-name")).text(), location.origin).href, {
  messageCallback() {},
});

// Returns what the reduction example prints.
export async function buildKernel() {
  // This call is synchronous, so nothing in it can await the compiler.
  pyodide.runPython(await (await fetch("/reduction.py")).text());
  return printed;
}

// Returns the HTML that a notebook shows for a module.
export function view(source) {
  return pyodide.runPython(`
from mlirkit import ir
lambda source: ir.Module.parse(source, ir.Context())._repr_html_()
`)(source);
}

if (typeof WorkerGlobalScope !== "undefined") {
  buildKernel().then(postMessage, (error) => postMessage(String(error)));
}
