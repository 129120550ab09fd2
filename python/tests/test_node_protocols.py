"""What types and attributes offer beyond upstream's: Python's container protocols, and settings of tracebacks."""

import copy
from collections.abc import Sequence

import numpy as np
import pytest

from mlirkit import ir
from mlirkit._ir.base import callers, typeid


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context, ir.Location.unknown():
        yield context


@pytest.mark.parametrize("text", ["[1, 2, 1]", "array<i8: 1, 2, 1>", "dense<[1.0, 2.0, 1.0]> : tensor<3xf32>"])
def test_lists_are_sequences(text):
    attribute = ir.Attribute.parse(text)
    one, two, _ = attribute
    assert isinstance(attribute, Sequence)
    assert (attribute[1:], attribute[::-2], list(reversed(attribute))) == ([two, one], [one, one], [one, two, one])
    assert (attribute.index(one, 1), attribute.count(one), two in attribute, None in attribute) == (2, 2, True, False)
    with pytest.raises(ValueError, match="not in list"):
        attribute.index(None)


def test_a_dictionary_converts_to_a_dict():
    entries = {"a": ir.UnitAttr.get(), "b": ir.StringAttr.get("x")}
    attribute = ir.DictAttr.get(entries)
    assert dict(attribute) == dict(attribute.items()) == entries


def test_a_typeid_survives_copying():
    assert copy.deepcopy({ir.F32Type.static_typeid: 1}) == {ir.F32Type.get().typeid: 1}


def test_elements_ignore_casters(monkeypatch):
    for cls in (ir.RankedTensorType, ir.IntegerType):
        monkeypatch.setitem(typeid.type_casters, cls.static_typeid, str)
    attribute = ir.Attribute.parse("dense<[1, 2]> : tensor<2xi8>")
    assert attribute.type == "tensor<2xi8>"
    assert (list(attribute), attribute[1], np.array(attribute).tolist()) == ([1, 2], 2, [1, 2])


def test_tracebacks_follow_the_settings(context, monkeypatch):
    for name, fresh in (("_limit", 10), ("_included", set()), ("_excluded", set())):
        monkeypatch.setattr(callers.TracebackSettings, name, fresh)
    context.allow_unregistered_dialects = True
    settings = callers.TracebackSettings()
    settings.set_loc_tracebacks_frame_limit(1)
    with ir.loc_tracebacks():
        assert settings.loc_tracebacks_enabled()
        assert ir.Operation.create("a.b").location.child_loc.filename == __file__
        settings.register_traceback_file_exclusion(__file__)
        assert ir.Operation.create("a.b").location.child_loc.filename != __file__
        settings.register_traceback_file_inclusion(__file__)
        assert ir.Operation.create("a.b").location.child_loc.filename == __file__
    assert not settings.loc_tracebacks_enabled()
