"""Each public name of jaxlib 0.9.0's `ir` is in ours, or docs/differences.md says why not."""

import inspect
import os
import re
import subprocess
from pathlib import Path

import pytest

from mlirkit import ir

RECORDED = Path(__file__).parent / "recorded" / "ir_surface.txt"
DIFFERENCES = Path(__file__).parents[2] / "docs" / "differences.md"

# Prints a line for each function and class that the module defines. Of dunders, only protocols count.
INTROSPECT = """
from jaxlib.mlir import ir

print("# Recorded from jaxlib 0.9.0 by pytest --record. DO NOT EDIT.")
protocols = "add bool contains delitem enter exit float getattr getitem int iter len mod mul next radd rmod rmul rsub"
protocols = {f"__{name}__" for name in (protocols + " setitem sub class_getitem").split()}
for name, item in sorted(vars(ir).items()):
    if not name.startswith("_") and getattr(item, "__module__", "").startswith("jaxlib"):
        members = dir(item) if isinstance(item, type) else ()
        print(name, *(member for member in members if member in protocols or not member.startswith("_")))
"""


@pytest.fixture(scope="module")
def surface(request):
    if request.config.getoption("--record"):
        command = [os.environ["MLIRKIT_JAXLIB_PYTHON"], "-c", INTROSPECT]
        RECORDED.write_text(subprocess.check_output(command, text=True), "utf-8")
    lines = [line.split() for line in RECORDED.read_text("utf-8").splitlines()[1:]]
    assert len(lines) > 120
    return {name: members for name, *members in lines}


def has(item, member):
    # Not by hasattr, as `InsertionPoint.current` raises. An enumeration has its protocols from its metaclass.
    return member in dir(item) or member in dir(type(item))


def test_every_public_member_is_here_or_a_known_difference(surface):
    missing = {name for name in surface if name not in ir.__all__}
    for name in surface.keys() - missing:
        missing |= {f"{name}.{member}" for member in surface[name] if not has(getattr(ir, name), member)}
    documented = set(re.findall(r"`([\w.]+)`", DIFFERENCES.read_text("utf-8").partition("## Python")[2]))
    documented.add("MLIRError.add_note")  # of every exception, from Python 3.11 on
    assert not missing - documented, " ".join(sorted(missing - documented))


def test_editors_have_something_to_show(surface):
    assert [name for name in surface if name in ir.__all__ and not inspect.getdoc(getattr(ir, name))] == []
