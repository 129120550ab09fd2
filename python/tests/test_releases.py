"""The three releases in one process, and the errors that lead from one to another."""

import importlib
import re
from pathlib import Path

import pytest

from mlirkit import ir

PACKAGES = {12: "mlirkit.llvm12", 22: "mlirkit", 23: "mlirkit.llvm23"}


def context_of(release):
    return importlib.import_module(f"{PACKAGES[release]}.ir").Context()


def dialect(release, name):
    return importlib.import_module(f"{PACKAGES[release]}.dialects.{name}")


def test_releases_build_in_turns():
    f32 = {release: ir.F32Type.get(context_of(release)) for release in PACKAGES}
    places = {release: ir.Location.unknown(each.context) for release, each in f32.items()}
    modules = {release: ir.Module.create(loc) for release, loc in places.items()}
    adders = {
        12: lambda x: dialect(12, "std").addf(x.type, x, x),
        22: lambda x: dialect(22, "arith").addf(x, x),
        23: lambda x: dialect(23, "nvvm").addf(x, x),
    }
    for release in [*PACKAGES] * 2:
        with places[release].context, places[release], ir.InsertionPoint(modules[release].body):
            adders[release](dialect(release, "arith").constant(f32[release], 1.0))
    for release, name in {12: "std.addf", 22: "arith.addf", 23: "nvvm.addf"}.items():
        assert modules[release].operation.verify()
        assert [op.operation.name for op in modules[release].body] == ["arith.constant", name] * 2


@pytest.mark.parametrize(("release", "home"), [(12, 22), (22, 22), (23, 23)])
def test_a_parsed_operation_has_the_class_of_its_release(release, home):
    module = ir.Module.parse("nvvm.barrier", context_of(release))
    assert type(module.body.operations[0]) is dialect(home, "nvvm").BarrierOp


@pytest.mark.parametrize(
    ("release", "module", "name", "home"),
    [
        (22, ".nvvm", "addf", 23),
        (12, ".nvvm", "AddFOp", 23),
        (23, ".nvvm", "ReduxKind", 22),
        (22, ".rocdl", "MatrixFormatAttr", 23),
        (23, ".xegpu", "create_tdesc", 22),
        (22, ".linalg", "conv_2d_nhwc", 12),
        (23, ".linalg", "RangeType", 12),
        (12, ".tensor", "empty", 22),
        (22, "", "std", 12),
        (23, "", "std", 12),
    ],
)
def test_a_missing_name_says_where_it_lives(release, module, name, home):
    here, there = (f"{PACKAGES[each]}.dialects{module}" for each in (release, home))
    message = re.escape(f"that is in LLVM {home}, as {there}.{name}")
    with pytest.raises(AttributeError, match=message):
        getattr(importlib.import_module(here), name)
    with pytest.raises(ImportError, match=message):
        exec(f"from {here} import {name}", {})
    exec(f"from {there} import {name}", {})


@pytest.mark.parametrize("form", ["{} %a", '"{}"() : () -> ()'])
@pytest.mark.parametrize(
    ("release", "name", "home"),
    [
        (22, "nvvm.addf", 23),
        (12, "xegpu.truncf", 23),
        (23, "nvvm.barrier0", 22),
        (12, "tensor.empty", 22),
        (22, "linalg.conv_2d_nhwc", 12),
        (23, "std.addf", 12),
    ],
)
def test_parsing_an_operation_says_where_it_lives(release, name, home, form):
    message = f"'{name}' is in LLVM {home}, not in LLVM {release}: use a context of {PACKAGES[home]}, or --llvm={home}"
    with pytest.raises(ir.MLIRError, match=re.escape(message)):
        ir.Module.parse(form.format(name), context_of(release))


@pytest.mark.parametrize(
    ("release", "text", "home"),
    [
        (22, "#rocdl<matrix_format fp8_e4m3>", 23),
        (23, "#nvvm<redux_kind add>", 22),
        (12, "#linalg.iterator_type<parallel>", 22),
        (22, "!linalg.range", 12),
    ],
)
def test_parsing_an_attribute_says_where_it_lives(release, text, home):
    with pytest.raises(ir.MLIRError, match=f"is in LLVM {home}, not in LLVM {release}"):
        ir.Attribute.parse(text, context_of(release))
    assert str(ir.Attribute.parse(text, context_of(home))) == text


@pytest.mark.parametrize(("builder", "release"), [(22, 23), (23, 22), (23, 12)])
def test_a_builder_refuses_a_context_of_another_release(builder, release):
    with context_of(release), ir.Location.unknown():
        module = ir.Module.create()
        with pytest.raises(ValueError, match=f"that of LLVM {builder}, but the context is of LLVM {release}"):
            dialect(builder, "nvvm").fence_sc_cluster(ip=ir.InsertionPoint(module.body))
        assert not list(module.body)


def test_a_class_refuses_a_context_of_another_release():
    with pytest.raises(ValueError, match=r"take both from mlirkit\.llvm23 or both from mlirkit$"):
        dialect(23, "rocdl").MatrixFormatAttr.get(0, context=context_of(22))


def test_an_enum_of_another_release_keeps_its_meaning():
    std, arith, memref = dialect(12, "std"), dialect(22, "arith"), dialect(22, "memref")
    with context_of(12):
        module = ir.Module.parse("func.func @f(%n: i32, %m: memref<i32>) { func.return }")
    body = module.body.operations[0].entry_block
    n, m = body.arguments
    with module.context, ir.Location.unknown(), ir.InsertionPoint.at_block_begin(body):
        old = std.atomic_rmw(n.type, arith.AtomicRMWKind.maxs, n, m, [])
        assert old.owner.attributes["kind"].value == std.AtomicRMWKind.maxs
        assert "memref.atomic_rmw maxs" in str(memref.atomic_rmw(std.AtomicRMWKind.maxs, n, m, []))
        with pytest.raises(ValueError, match="'xori' is not a valid AtomicRMWKind"):
            std.atomic_rmw(n.type, arith.AtomicRMWKind.xori, n, m, [])


def test_the_documented_example_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "releases.md").read_text("utf-8")
    code = re.search(r"```python\n(.*?)```", page, re.S)[1]
    exec(code, {})
    assert code.partition("  # ")[2] in capsys.readouterr().out
