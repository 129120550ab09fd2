"""Locations. See upstream.py for running these on upstream's bindings."""

import pytest

from mlirkit import ir

pytestmark = pytest.mark.usefixtures("context")

Location, parse = ir.Location, ir.Attribute.parse
name = Location.name


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: Location.unknown(), "unknown"),
        (lambda: Location.file("a.py", 1, 2), '"a.py":1:2'),
        (lambda: Location.file(filename="a.py", line=1, col=2), '"a.py":1:2'),
        (lambda: Location.file("a.py", 1, 2, ir.Context.current), '"a.py":1:2'),
        (lambda: Location.file("a.py", 1, 2, 1, 9), '"a.py":1:2 to :9'),
        (lambda: Location.file("a.py", 1, 2, 3, 4, ir.Context.current), '"a.py":1:2 to 3:4'),
        (lambda: Location.file("a.py", start_line=1, start_col=2, end_line=3, end_col=4), '"a.py":1:2 to 3:4'),
        (lambda: name("n"), '"n"'),
        (lambda: name("n", childLoc=Location.file("a", 1, 2)), '"n"("a":1:2)'),
        (lambda: Location.callsite(name("f"), [name("g")]), 'callsite("f" at "g")'),
        (lambda: Location.callsite(name("f"), [name("g"), name("h")]), 'callsite("f" at callsite("g" at "h"))'),
        (lambda: Location.fused([name("a"), name("b")]), 'fused["a", "b"]'),
        (lambda: Location.fused([name("a"), Location.unknown(), name("a")]), '"a"'),
        (lambda: Location.fused([Location.fused([name("a"), name("b")]), name("c")]), 'fused["a", "b", "c"]'),
        (lambda: Location.fused([]), "unknown"),
        (lambda: Location.fused([], parse("1")), "fused<1 : i64>[unknown]"),
        (lambda: Location.fused([name("a")], metadata=parse('"m"')), 'fused<"m">["a"]'),
    ],
)
def test_constructors(make, text):
    assert str(make()) == repr(make()) == str(make().attr) == f"loc({text})"
    assert make() == make() == Location.from_attr(make().attr)


def test_parts():
    file = Location.file("a.py", 1, 2, 3, 4)
    named = name("n", file)
    call, fused = Location.callsite(named, [file]), Location.fused([file, named])
    assert (file.filename, file.start_line, file.start_col, file.end_line, file.end_col) == ("a.py", 1, 2, 3, 4)
    assert (named.name_str, named.child_loc, name("n").child_loc) == ("n", file, Location.unknown())
    assert (call.callee, call.caller, fused.locations) == (named, file, [file, named])
    everything = [file, named, call, fused, Location.unknown()]
    for index, test in enumerate(["is_a_file", "is_a_name", "is_a_callsite", "is_a_fused"]):
        assert [getattr(location, test)() for location in everything] == [i == index for i in range(5)]


def test_equality(context):
    assert name("a") != name("b") and name("a") != name("a", context=ir.Context())
    assert name("a") != name("a").attr and name("a").attr != name("a")
    assert name("a").context is context
    assert Location.from_attr(parse('loc("a":1:2)')) == Location.file("a", 1, 2)


def test_scope():
    with name("outer") as outer:
        with name("inner"):
            assert str(ir.Module.create().operation.location) == 'loc("inner")'
        assert Location.current == outer
    with ir.Context():
        assert Location.current is None


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: Location.callsite(name("f"), []), ValueError, "No caller frames provided"),
        (lambda: Location.file("a", 2**32, 0), TypeError, None),
        (lambda: Location.file("a", 1), TypeError, None),
        (lambda: Location.file("a", 1, 2, 3), TypeError, None),
        (lambda: Location.file(None, 1, 2), TypeError, None),
        (lambda: Location.file("a", 1, 2, column=3), TypeError, None),
        (lambda: name("n", "child"), TypeError, None),
        (lambda: Location.fused([parse("1")]), TypeError, None),
        (lambda: Location.fused([name("a")], 1), TypeError, "metadata"),
    ],
)
def test_refusals(call, error, text):
    with pytest.raises(error, match=text):
        call()


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (lambda: name("n").filename, "is not a file location"),
        (lambda: Location.unknown().callee, "is not a call site location"),
        (lambda: Location.from_attr(parse("1")), "is not a location"),
        (lambda: name("n", Location.unknown(ir.Context())), "belongs to another context"),
    ],
)
def test_differs_in_refusing_what_upstream_leaves_undefined(call, text):
    with pytest.raises(ValueError, match=text):
        call()
