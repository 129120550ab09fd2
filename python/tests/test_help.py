"""What `help` and Shift-Tab say of a builder."""

import importlib
import inspect
import re

import pytest

from mlirkit import ir
from mlirkit._cli import main
from mlirkit.dialects import arith, gpu, linalg, tensor


def listed(function):
    """Return the names under "Parameters:"."""
    section = inspect.getdoc(function).partition("Parameters:\n")[2].partition("\n\n")[0]
    return {name for names in re.findall(r"^    \*?(\w[\w, ]*?)(?: \(|:)", section, re.M) for name in names.split(", ")}


@pytest.mark.parametrize("dialect", ["arith", "func", "gpu", "linalg", "memref", "scf", "tensor", "nvvm", "xegpu"])
def test_each_builder_lists_the_parameters_that_it_takes(dialect):
    public = importlib.import_module(f"mlirkit.dialects.{dialect}")
    generated = importlib.import_module(f"mlirkit.dialects._{dialect}_ops_gen")
    builders = [getattr(public, name) for name in generated.__all__ if inspect.isfunction(getattr(generated, name))]
    assert len(builders) >= 5
    builders = [*filter(inspect.isfunction, builders)]
    views = [view for view in vars(public).values() if getattr(view, "OPERATION_NAME", "").startswith(dialect)]
    if dialect not in ("nvvm", "xegpu"):  # classes too, if they are written by hand
        builders += [view for view in views if view.__module__.endswith("_ext") and "__init__" in vars(view)]
    for builder in builders:
        taken = inspect.signature(builder).parameters
        if any(parameter.kind is parameter.VAR_KEYWORD for parameter in taken.values()):  # it has several forms
            assert listed(builder), builder
        else:
            assert listed(builder) == set(taken), builder


def test_help_has_a_sentence_choices_defaults_and_syntax():
    assert "Combines a value over all threads" in gpu.all_reduce.__doc__
    assert all(str(case) in gpu.all_reduce.__doc__ for case in gpu.AllReduceOperation)
    assert "asyncDependencies" not in gpu.alloc.__doc__.partition("Syntax:")[0]
    assert "overflow_flags (default none): IntegerOverflowFlags or its text, any of none, nsw" in arith.addi.__doc__
    assert "Syntax:\n    arith.addi $lhs" in inspect.getdoc(arith.addi)
    assert all(str(kind) in linalg.elementwise.__doc__ for kind in linalg.ElementwiseKind)


def test_linalg_gives_dimensions_in_help_and_on_the_command_line(capsys):
    assert main(["ops", "linalg.conv_2d_nhwc_hwcf"]) == 0
    shown = capsys.readouterr().out
    for line in ("*ins: input, filter;", "input: [N, H, W, C]", "filter: [KH, KW, C, F]", "Slides a filter"):
        assert line in linalg.conv_2d_nhwc_hwcf.__doc__
        assert shown.count(line) == 1


def test_inputs_in_a_list_are_refused_under_their_own_name(context):
    with ir.InsertionPoint(ir.Module.create().body):
        image = tensor.empty([1, 1, 1, 1], ir.F32Type.get())
        with pytest.raises(ValueError, match=r"Item 0 of '\*ins' .*\(got list\); pass the inputs one by one"):
            linalg.conv_2d_nhwc_hwcf([image, image], outs=[image])
