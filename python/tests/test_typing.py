"""The annotations: what a type checker makes of them, and that the run time agrees."""

import collections.abc
import enum
import importlib
import os
import runpy
import subprocess
import sys
import types
import typing
from pathlib import Path

import numpy as np
import pytest

import mlirkit
from mlirkit import ir
from mlirkit._ir.base.nodes import wrap
from mlirkit._ir.build import accessors, arguments

ROOT = Path(mlirkit.__file__).parent
SCRIPT = Path(__file__).parent / "typed" / "user_script.py"
MODULES = sorted(".".join(p.relative_to(ROOT.parent).with_suffix("").parts) for p in ROOT.rglob("_*_ops_gen.py"))


def test_mypy_accepts_a_users_script_but_for_its_mistakes(tmp_path):
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "--config-file=", str(SCRIPT)]
    environment = {**os.environ, "MYPYPATH": str(ROOT.parent), "PYTHONPATH": ""}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout == "Success: no issues found in 1 source file\n", done.stdout + done.stderr


def test_the_script_runs():
    pytest.importorskip("typing_extensions")
    runpy.run_path(str(SCRIPT))["main"]()


def alternatives(hint):
    return typing.get_args(hint) if typing.get_origin(hint) in (typing.Union, types.UnionType) else (hint,)


def plain_values(hint):
    """Return a value of each type in hint that is no attribute."""
    examples = {
        bool: True,
        int: 1,
        float: 0.5,
        str: "a",
        bytes: b"a",
        np.ndarray: np.array([1]),
        ir.Type: ir.IndexType.get(),
        ir.AffineMap: ir.AffineMap.get_empty(),
        ir.IntegerSet: ir.IntegerSet.get_empty(0, 0),
    }
    values = []
    for option in alternatives(hint):
        origin, parameters = typing.get_origin(option), typing.get_args(option)
        if origin is typing.Literal:
            values += parameters
        elif origin is collections.abc.Sequence:
            values += [[item] for item in plain_values(parameters[0]) or [ir.UnitAttr.get()]]
        elif origin is collections.abc.Mapping:
            values.append({"a": ir.UnitAttr.get()})
        elif issubclass(option, enum.Enum):
            values.append(case := next(iter(option)))
            examples[str] = str(case)
        elif not issubclass(option, ir.Attribute | types.NoneType):
            values.append(examples[option])
    return values


@pytest.mark.parametrize("name", MODULES)
def test_parameters_take_and_accessors_give_what_they_say(name):
    module = importlib.import_module(name)
    importlib.import_module("mlirkit.dialects.irdl")  # which registers a builder
    release = importlib.import_module(name.partition(".dialects")[0] + ".ir")
    seen = set()
    with release.Context() as context, ir.Location.unknown():
        for class_name, function in zip(module.__all__[:-1:2], module.__all__[1::2], strict=True):
            cls, builder, function = (getattr(module, n) for n in (class_name, f"_{class_name}", function))
            accessed = {a._name: n for n, a in vars(cls).items() if isinstance(a, accessors.RequiredAttribute)}
            for index, (attribute, parameter, kind, arity) in enumerate(builder.attributes):
                takes, gives = function.__annotations__[parameter], cls.__annotations__.get(accessed.get(attribute))
                assert "Any" not in f"{takes}{gives}" and not takes.startswith("_")
                assert gives or arity == arguments.UNIT or attribute not in accessed
                if (kind, takes, gives) in seen:
                    continue
                seen.add((kind, takes, gives))
                values = plain_values(typing.get_type_hints(function)[parameter])
                has_builder = ir.AttrBuilder.contains(kind) or kind in arguments.fallback_builders
                assert bool(values) == (has_builder or arity == arguments.UNIT), (class_name, parameter)
                classes = typing.get_args(eval(gives, vars(module)))[0] if gives else ir.Attribute
                for value in values:
                    built = wrap(context, arguments.attribute_number(builder, index, value, context))
                    assert isinstance(built, classes), (class_name, parameter, value)
