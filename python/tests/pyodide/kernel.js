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

// Returns the numbers of the example's network, and those of NumPy.
export async function runNetwork() {
  pyodide.unpackArchive(await (await fetch("/numpy.tar")).arrayBuffer(), "tar");
  for (const name of ["cnn.py", "cnn.mlir"]) pyodide.FS.writeFile(name, await (await fetch(`/${name}`)).text());
  return JSON.parse(
    pyodide.runPython(`
import json, cnn
classify = cnn.to_function(cnn.ir.Module.parseFile("cnn.mlir", cnn.ir.Context()))
json.dumps([each(*cnn.arguments(2)).ravel().tolist() for each in (classify, cnn.with_numpy)])
`),
  );
}

// Returns the HTML that a notebook shows for a module.
export function view(source) {
  return pyodide.runPython(`
from mlirkit import ir
lambda source: ir.Module.parse(source, ir.Context())._repr_html_()
`)(source);
}

// Runs the scenario of each capability that a page of the docs promises, and returns their names.
export async function checkParity(scenarios, page, cases) {
  pyodide.unpackArchive(await (await fetch("/numpy.tar")).arrayBuffer(), "tar");
  pyodide.FS.writeFile("parity.py", scenarios);
  return pyodide.runPython(`
import importlib
importlib.invalidate_caches()
import parity

def check(page, cases):
    assert parity.promised(page, "Browser") == list(parity.SCENARIOS)
    for capability in parity.SCENARIOS:
        parity.check(capability, cases)
    return ", ".join(parity.SCENARIOS)

check
`)(page, cases);
}

if (typeof WorkerGlobalScope !== "undefined") {
  buildKernel().then(postMessage, (error) => postMessage(String(error)));
}
