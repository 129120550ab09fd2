"""Imports point one way, at load time and inside functions."""

import ast
import graphlib
from pathlib import Path

import mlirkit

ROOT = Path(mlirkit.__file__).parent

# Each imports only those before it. Whatever is not listed stands above them all.
LAYERS = [
    ["_releases", "_alias", "_files", "_lazy"],
    ["_ir.runtime"],
    ["_ir.base"],
    ["_ir.builtin"],
    ["_ir.graph"],
    ["_ir.build"],
    ["_ir.load"],
]


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix("__init__").rstrip(".")


FILES = {name_of(path): path for path in ROOT.rglob("*.py") if not path.name.endswith("_gen.py")}


def imports_in(node, for_types):
    if isinstance(node, ast.ImportFrom | ast.Import):
        yield node
    elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING") and not for_types:
        yield from (found for child in node.orelse for found in imports_in(child, for_types))
    else:
        yield from (found for child in ast.iter_child_nodes(node) for found in imports_in(child, for_types))


def imported_by(module, for_types):
    """Return the package's modules that one imports; with for_types, even for annotations alone."""
    path, found = FILES[module], set()
    for node in imports_in(ast.parse(path.read_text("utf-8")), for_types):
        if isinstance(node, ast.Import) or not node.level:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else [node.module]
            assert not any(name.partition(".")[0] == "mlirkit" for name in names), f"{module}: an absolute import"
            continue
        source = [*path.parents[node.level - 1].relative_to(ROOT).parts, *filter(None, [node.module])]
        for alias in node.names:
            member = ".".join([*source, alias.name])
            found.add(member if member in FILES else ".".join(source))
    return found & FILES.keys() - {module}


def layer_of(module):
    layers = (n for n, names in enumerate(LAYERS) if any(f"{module}.".startswith(f"{name}.") for name in names))
    return next(layers, len(LAYERS))


def test_no_layer_imports_one_above_it():
    inner = [module for module in FILES if layer_of(module) < len(LAYERS)]
    assert {module for module in FILES if module.startswith("_ir.")} <= set(inner)
    edges = [(module, other) for module in inner for other in imported_by(module, for_types=True)]
    assert len(edges) > 200
    assert [(module, other) for module, other in edges if layer_of(other) > layer_of(module)] == []


def test_no_files_import_each_other_in_a_circle():
    graphlib.TopologicalSorter({module: imported_by(module, for_types=False) for module in FILES}).prepare()


def test_only_the_command_line_imports_the_tablegen_importer():
    users = {m for m in FILES for other in imported_by(m, for_types=True) if other.startswith("_tablegen")}
    assert {user.partition(".")[0] for user in users} == {"_tablegen", "_cli"}
