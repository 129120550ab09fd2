// Runs the Python tests on the wheel, under Pyodide on Node.
//
//     node node.js CHECKOUT WHEEL FOLDER_OF_PACKAGES [PYTEST_ARGUMENT...]
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [checkout, wheel, packages, ...options] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel", { extractDir: "/wheel" });
pyodide.mountNodeFS("/checkout", resolve(checkout));
pyodide.mountNodeFS("/packages", resolve(packages));
pyodide.globals.set("options", pyodide.toPy(options));

process.exitCode = pyodide.runPython(`
import os, sys
sys.path[:0] = "/wheel", "/packages", "/checkout/python/tests/pyodide"
os.chdir("/checkout")
import mlirkit, pytest
assert mlirkit.__file__.startswith("/wheel/")
int(pytest.main(["-q", "-p", "under_pyodide", "-p", "no:cacheprovider", "-p", "no:faulthandler", *options]))
`);
