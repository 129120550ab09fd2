"""Times mlirkit beside upstream's bindings in jaxlib, on the same scripts.

The two take turns, each in a new process. A speed-up is the peer's best time over ours.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

WORKLOADS = str(Path(__file__).with_name("workloads.py"))


def run(best: dict[str, float], *command: str) -> str:
    """Lower the times in best by one more run of the workloads. Return a digest of what it built."""
    result = json.loads(subprocess.check_output(command))
    if command[-1] != "linalg":
        start = time.perf_counter()
        subprocess.check_output([*command, "start"])
        result["seconds"]["start"] = time.perf_counter() - start
    for row, seconds in result["seconds"].items():
        best[row] = min(seconds, best.get(row, seconds))
    return str(result["digest"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", required=True, help="a Python that has jaxlib")
    parser.add_argument("--linalg-python", help="a Python that has upstream's `mlir`, for the linalg that jaxlib lacks")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    ours: dict[str, float] = {}
    peer: dict[str, float] = {}
    pairs: list[tuple[str, str, list[str]]] = [(options.peer_python, "jaxlib.mlir", [])]
    if options.linalg_python:
        pairs.append((options.linalg_python, "mlir", ["linalg"]))
    for python, package, mode in pairs * options.rounds:
        if run(ours, sys.executable, WORKLOADS, "mlirkit", *mode) != run(peer, python, WORKLOADS, package, *mode):
            sys.exit(f"mlirkit and {package} built different IR")
    print(f"{'':12}{'mlirkit':>12}{'upstream':>12}{'speed-up':>10}")
    for row, seconds in ours.items():
        print(f"{row:12}{seconds * 1e3:9.1f} ms{peer[row] * 1e3:9.1f} ms{peer[row] / seconds:10.2f}")


if __name__ == "__main__":
    main()
