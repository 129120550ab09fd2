"""mlirkit has each module of the bindings of LLVM 22.1.8, with their names and their parameters.

`pytest --record` asks the interpreter that MLIRKIT_MLIR22_PYTHON names; `tools/record_surface.py` has the format.
"""

import builtins
import importlib
import inspect
import os
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest

RECORDED = Path(__file__).parent / "recorded" / "upstream_surface.txt"
RECORDER = Path(__file__).parents[1] / "tools" / "record_surface.py"

# Methods that only upstream's own code can call to any purpose, and signatures that are wrong there.
INTERNAL = {
    "Attribute.__init__",
    "LinalgStructuredOpConfig.add_indexed_operand",
    "LinalgStructuredOpConfig.add_operand",
    "LinalgStructuredOpConfig.add_tensor_use",
    "TernaryFnAttrDef.__call__",
    "TernaryFnAttrDef.__getitem__",
    "bind_op_def",
}


@dataclass
class Surface:
    names: set = field(default_factory=set)
    exports: set | None = None
    sources: list = field(default_factory=list)
    members: dict = field(default_factory=dict)  # by class
    signatures: dict = field(default_factory=dict)  # by dotted name


def read_surfaces():
    surfaces = {}
    for line in RECORDED.read_text("utf-8").splitlines()[1:]:
        kind, *words = line.split(" ")
        if kind == "module":
            surface = surfaces[words[0]] = Surface()
        elif kind == "exports":
            surface.exports = set(words)
        elif kind == "from":
            surface.sources += words
        elif kind == "has":
            surface.names.update(words)
        elif kind == "class":
            surface.names.add(words[0])
            surface.members[words[0]] = words[1:]
        else:
            name = words[0].partition("(")[0]
            surface.names.add(name.partition(".")[0])
            surface.signatures[name] = re.findall(r"\((.*?)\)", words[0])
    return surfaces


SURFACES = read_surfaces()
MODULES = list(SURFACES)


def names_of(module):
    return SURFACES[module].names.union(*map(starred, SURFACES[module].sources))


def starred(module):
    return SURFACES[module].exports or {name for name in names_of(module) if not name.startswith("_")}


def ours(module):
    return importlib.import_module(module.replace("mlir", "mlirkit", 1))


def import_all(module):
    namespace = {}
    exec(f"from {module.replace('mlir', 'mlirkit', 1)} import *", namespace)
    del namespace["__builtins__"]
    return namespace


def test_the_record_is_whole(request):
    if request.config.getoption("--record"):
        RECORDED.write_text(
            subprocess.check_output([os.environ["MLIRKIT_MLIR22_PYTHON"], RECORDER], text=True), "utf-8"
        )
    assert len(MODULES) > 90
    assert {"_denseI64ArrayAttr", "Operation", "np"} <= names_of("mlir.ir")


@pytest.mark.parametrize("module", MODULES)
def test_every_name_is_there(module):
    assert sorted(name for name in names_of(module) if not hasattr(ours(module), name)) == []


# Upstream's module of affine's enums holds those of arith, and so cannot be imported beside that dialect.
@pytest.mark.parametrize("module", [name for name in MODULES if name != "mlir.dialects._affine_enum_gen"])
def test_a_star_import_gives_as_much_and_hides_no_more(module):
    given = import_all(module)
    assert sorted(starred(module) - given.keys()) == []
    core = vars(builtins) | import_all("mlir.ir")
    assert (
        sorted(name for name in given.keys() - starred(module) if core.get(name, given[name]) is not given[name]) == []
    )


def has(item, member):
    # Not by hasattr, as `InsertionPoint.current` raises. An enumeration has its protocols from its metaclass.
    return member in dir(item) or member in dir(type(item)) or member in getattr(item, "__members__", ())


def calls(parameters):
    """Yield ways to call a function that has these parameters: the least, the most, and by name."""
    positional, keywords, by_position, is_keyword = [], [], 0, False
    for parameter in filter(None, parameters.split(",")):
        if parameter == "/":
            by_position = len(positional)
        elif parameter.startswith("*"):
            is_keyword = True
        else:
            (keywords if is_keyword else positional).append(parameter)
    by_position = max(
        by_position, parameters.startswith(("self", "cls")), "*" in parameters.replace("*,", "") and len(positional)
    )

    def named(items):
        return dict.fromkeys(item.rstrip("=") for item in items)

    required = [item for item in positional if not item.endswith("=")]
    yield required, named(item for item in keywords if not item.endswith("="))
    yield positional, named(keywords)
    yield positional[:by_position], named(positional[by_position:] + keywords)


def faults_of(function, overloads):
    try:
        signature = inspect.signature(function)
    except ValueError:  # a method of one of Python's own classes
        return
    for parameters in overloads:
        if inspect.ismethod(function):
            parameters = parameters.removeprefix("cls").lstrip(",")
        for positional, keywords in calls(parameters):
            try:
                bound = signature.bind(*positional, **keywords).arguments
            except TypeError as error:
                yield f"({parameters}): {error}"
                break
            # A parameter of the same name must be in the same place.
            moved = [v for name, v in bound.items() if isinstance(v, str) and v.rstrip("=") in bound.keys() - {name}]
            if moved and len(overloads) == 1:
                yield f"({parameters}): {moved[0]} is in another place"
                break


@pytest.mark.parametrize("module", MODULES)
def test_classes_and_functions_take_upstream_s_calls(module):
    surface, faults = SURFACES[module], []
    for name, members in surface.members.items():
        faults += [f"{name}.{member}" for member in members if not has(getattr(ours(module), name, None), member)]
    for name, overloads in surface.signatures.items():
        top, _, member = name.partition(".")
        item = getattr(ours(module), top, None)
        if item is None:
            continue
        if name in INTERNAL:
            continue
        if member and not has(item, member):
            faults.append(name)
        elif member in ("", "__init__", "__call__") or not member.startswith("__"):  # Python calls the others
            faults += [name + fault for fault in faults_of(getattr(item, member) if member else item, overloads)]
    assert faults == []


def test_rare_names_load_nothing_until_they_are_used():
    script = """
import sys
from mlirkit import ir
from mlirkit.dialects import arith, builtin, func, linalg, memref, scf, tensor
print([name for name in sys.modules if any(part in name for part in ("opdsl", "_mlir_libs", "_upstream", "numpy"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_start_spares_the_costly_parts_of_the_standard_library():
    """A quoted bound or a NamedTuple has `typing` call `compile`, whose first call builds the classes of `ast`."""
    script = """
import sys, typing
before, typing.compile = set(sys.modules), None
from mlirkit import ir
from mlirkit.dialects import arith, func, memref, scf
with ir.Context(), ir.Location.unknown():
    str(ir.Module.create())
print({"copy", "dataclasses", "inspect", "subprocess", "threading"} & set(sys.modules) - before)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize("module", [name for name in MODULES if re.fullmatch(r"mlir\.dialects(\.[a-z]\w+)+", name)])
def test_a_hand_written_class_has_the_generated_one_as_its_base(module):
    """Libraries call `scf.ForOp.__base__` to build the bare operation."""
    for name in SURFACES[module].members:
        cls = getattr(ours(module), name)
        if hasattr(cls, "OPERATION_NAME"):
            assert cls.__base__.__module__.endswith("_ops_gen"), name
