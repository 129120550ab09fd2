"""Builds a JupyterLite site that needs no network.

    python lite_site.py FOLDER PYODIDE

FOLDER/wheels has the kernel's packages, and PYODIDE is npm's package. The site goes to FOLDER/site.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path


def add_pyodide(target, pyodide, wheels):
    """Copy Pyodide, with a lock file that lists only these wheels."""
    shutil.copytree(pyodide, target)
    lock = json.loads((target / "pyodide-lock.json").read_text())
    known, lock["packages"] = lock["packages"], {}
    for wheel in wheels:
        module, version = wheel.name.split("-")[:2]
        name, digest = module.replace("_", "-"), hashlib.sha256(wheel.read_bytes()).hexdigest()
        entry = known.get(name, known["six"] | {"name": name, "imports": [module]})
        lock["packages"][name] = entry | {"version": version, "file_name": wheel.name, "sha256": digest}
        shutil.copy(wheel, target)
    lock["packages"]["ipython"]["depends"].append("ipython-pygments-lexers")  # Pyodide patches that import out
    (target / "pyodide-lock.json").write_text(json.dumps(lock))


def main(folder, pyodide):
    source, site = folder / "source", folder / "site"
    for old in (source, site):
        shutil.rmtree(old, ignore_errors=True)
    add_pyodide(source / "static" / "pyodide", pyodide, sorted((folder / "wheels").glob("*.whl")))
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    settings = {"exposeAppInBrowser": True, "litePluginSettings": kernel}
    config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
    (source / "jupyter-lite.json").write_text(json.dumps(config))
    options = "--apps=lab", "--no-sourcemaps", f"--output-dir={site}"
    command = [Path(sys.executable).with_name("jupyter-lite"), "build", *options]
    built = subprocess.run(command, cwd=source, capture_output=True, text=True)
    if built.returncode:
        sys.exit(built.stdout + built.stderr)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
