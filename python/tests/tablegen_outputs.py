"""What LLVM's tools make of tablegen/Lab.td: live if they are there, and otherwise as recorded."""

import json
import os
import shutil
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent / "tablegen"
RECORDED = Path(__file__).parent / "recorded" / "tablegen"

# What the importer reads of a record does not include these.
UNREAD = ("!fields", "!locs", "!name", "description", "methods", "printable", "convertFromStorage", "constBuilderCall")


def tool(name, release):
    """Return one of LLVM's tools, or None. 19's may be beside the Python that has its bindings."""
    beside = Path(os.environ.get("MLIRKIT_MLIR19_PYTHON", "")).parent / name
    found = shutil.which(f"{name}-{release}") or (release == 19 and beside.is_absolute() and shutil.which(beside))
    assert found or release == 19 or os.environ.get("MLIRKIT_REQUIRE_LLVM") != "1", f"{name}-{release} is required"
    return Path(found).resolve() if found else None


def _pruned(dump):
    """Return the records that the dialect's own refer to, one on each line."""
    kept, pending = {}, [name for name in dump if name.startswith(("Lab_", "InferTypeOpInterface"))]

    def prune(value):
        if isinstance(value, dict):
            pending.extend([value["def"]] if "def" in value else [])
            return {key: prune(item) for key, item in value.items() if key not in UNREAD and item not in ("", None, [])}
        return [prune(item) for item in value] if isinstance(value, list) else value

    while pending:
        if (name := pending.pop()) not in kept:
            kept[name] = prune(dump[name])
    return (
        "{\n"
        + ",\n".join(f"{json.dumps(name)}:{json.dumps(kept[name], separators=',:')}" for name in sorted(kept))
        + "\n}\n"
    )


def output(name, release, recording):
    """Return "dump.json", "ops.py.txt" or "enums.py.txt" from the tools of a release."""
    path = RECORDED / f"lab{release}.{name}"
    program = tool("llvm-tblgen" if name == "dump.json" else "mlir-tblgen", release)
    if program is None:
        return path.read_text("utf-8")
    flags = {
        "dump.json": ["--dump-json"],
        "ops.py.txt": ["-gen-python-op-bindings", "-bind-dialect=lab"],
        "enums.py.txt": ["-gen-python-enum-bindings"],
    }[name]
    text = subprocess.check_output(
        [program, *flags, f"-I={program.parents[1] / 'include'}", FOLDER / "Lab.td"], text=True
    )
    if recording:
        RECORDED.mkdir(exist_ok=True)
        path.write_text(_pruned(json.loads(text)) if name == "dump.json" else text, "utf-8")
    return text
