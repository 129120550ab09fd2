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


def run(python: str, package: str, best: dict[str, float]) -> str:
    """Lower the times in best by one more run. Return a digest of what it built."""
    result = json.loads(subprocess.check_output([python, WORKLOADS, package]))
    start = time.perf_counter()
    subprocess.check_output([python, WORKLOADS, package, "start"])
    for row, seconds in {**result["seconds"], "start": time.perf_counter() - start}.items():
        best[row] = min(seconds, best.get(row, seconds))
    return str(result["digest"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", required=True, help="a Python that has jaxlib")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    ours: dict[str, float] = {}
    peer: dict[str, float] = {}
    for _ in range(options.rounds):
        if run(sys.executable, "mlirkit", ours) != run(options.peer_python, "jaxlib.mlir", peer):
            sys.exit("mlirkit and jaxlib built different IR")
    print(f"{'':12}{'mlirkit':>12}{'jaxlib':>12}{'speed-up':>10}")
    for row, seconds in ours.items():
        print(f"{row:12}{seconds * 1e3:9.1f} ms{peer[row] * 1e3:9.1f} ms{peer[row] / seconds:10.2f}")


if __name__ == "__main__":
    main()
