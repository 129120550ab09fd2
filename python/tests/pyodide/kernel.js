// Installs the wheel into Pyodide and returns what the reduction example prints. A page and a worker both run this.
import { loadPyodide } from "/pyodide/pyodide.mjs";

export async function buildKernel() {
  let printed = "";
  const pyodide = await loadPyodide({ stdout: (line) => (printed += `${line}\n`) });
  await pyodide.loadPackage(new URL(await (await fetch("/wheel-name")).text(), location.origin).href, {
    messageCallback() {},
  });
  // This call is synchronous, so nothing in it can await the compiler.
  pyodide.runPython(await (await fetch("/reduction.py")).text());
  return printed;
}

if (typeof WorkerGlobalScope !== "undefined") {
  buildKernel().then(postMessage, (error) => postMessage(String(error)));
}
