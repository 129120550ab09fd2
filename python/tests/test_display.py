"""The views that need no kernel: highlighted IR, graphs and comparisons."""

import re
import shutil
import sys
from collections import Counter
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import mlirkit
from mlirkit import ir
from mlirkit._notebook.tokens import analyze
from mlirkit.dialects import arith, func

SCOPES = """
func.func @f(%n: index, %c: i1) -> index {
  %one = arith.constant 1 : index
  %r:2 = scf.while (%a = %n, %b = %one) : (index, index) -> (index, index) {
    %sum = arith.addi %a, %b : index
    scf.condition(%c) %sum, %b : index, index
  } do {
  ^bb0(%a: index, %b: index):
    %product = arith.muli %a, %a : index
    scf.yield %product, %b : index, index
  }
  return %r#1 : index
}
func.func @g(%n: index, %c: i1) -> index {
  cf.br ^define
^use:
  return %late : index
^define:
  %late = arith.subi %n, %n : index
  cf.cond_br %c, ^use, ^define
}
"""

HOSTILE = ["</script><script>x()</script>", "\"'><b onclick='x'>", "\\N\\l\\", "{a|<p>b}", "&lt;&#65;", "$x$ -->"]


class Page(HTMLParser):
    """What a browser would make of a view."""

    def __init__(self, markup):
        super().__init__()
        self.open, self.tags, self.text, self.spans, self.changes = [], Counter(), "", [], []
        self.feed(markup.encode().decode())
        assert not self.open

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        if tag != "col":
            self.open.append((tag, dict(attributes)))

    def handle_endtag(self, tag):
        assert self.open.pop()[0] == tag

    def handle_data(self, data):
        tag, attributes = self.open[-1]
        if tag != "style":
            self.text += data
            self.spans.append((data, attributes))
            self.changes += [(tag, data) for tag, _ in self.open if tag in ("del", "ins")]

    def groups(self, name):
        """Return how often name occurs as each of the things that it names."""
        return list(Counter(attributes["data-n"] for text, attributes in self.spans if text == name).values())


def page_of(subject):
    return Page(subject._repr_html_())


def function_of(body):
    return ir.Module.parse(f"func.func @f(%a: i32, %b: i32) -> i32 {{\n{body}\n}}")


def chain(count):
    module, i32 = ir.Module.create(), ir.IntegerType.get_signless(32)
    with ir.InsertionPoint(module.body), ir.InsertionPoint(func.FuncOp("f", ([i32], [])).add_entry_block()) as ip:
        value = ip.block.arguments[0]
        for _ in range(count):
            value = arith.addi(value, value)
        func.return_([])
    return module


def test_the_page_has_the_printed_text_and_a_fold_for_each_region(context):
    module = ir.Module.parse(SCOPES)
    page = page_of(module)
    assert page.text == str(module)
    assert page.tags["details"] == 5
    assert module._repr_mimebundle_()["text/plain"] == str(module).rstrip()


def test_colors_need_no_style_sheet(context):
    spans = page_of(ir.Module.parse('%0 = arith.constant {s = "t"} dense<2.5> : tensor<4x2xf32>')).spans
    colors = {text: attributes.get("style") for text, attributes in spans}
    assert len({colors[text] for text in ("%cst", "arith.constant", '"t"', "2.500000e+00", "f32")} - {None}) == 5
    assert colors["tensor"] == colors["f32"]


def test_a_name_that_regions_share_is_linked_within_each(context):
    page = page_of(ir.Module.parse(SCOPES))
    assert page.groups("%arg0") == [2, 3]
    assert page.groups("%arg2") == [2, 3]
    assert page.groups("%1") == [2, 2]
    assert page.groups("%0") == [1, 2]  # the group of results, and the value that is used before it is defined
    links = [attributes["data-n"] for text, attributes in page.spans if text.startswith("%0")]
    assert links[1] == links[0] + "#1"


def test_a_value_from_outside_is_not_taken_for_an_argument(context):
    loop = "scf.for %i = %n to %n step %n {\n}\n"
    module = ir.Module.parse(f"func.func @f(%n: index, %c: i1) {{\nscf.if %c {{\n{loop}{loop}}}\nreturn\n}}")
    page = page_of(module.body.operations[0].entry_block.operations[0])
    assert (page.groups("%arg0"), page.groups("%arg2")) == ([6], [1, 1])


def test_braces_and_names_in_strings_mean_nothing():
    (line,) = analyze(['x.y {a = "%0 \\22 {", b = @"%1"} // %2'])
    assert not line.opens
    assert not [token for token in line.tokens if token.entity]


def test_text_that_is_no_mlir_is_kept_whole():
    texts = ['%0 = "t.é"() {a = "cut \\', "% ^ @ .. é→\U0001f600 `", '@"', "x" * 5 + '"' + "é" * 150]
    lines = analyze(texts)
    assert [line.text for line in lines] == texts
    assert [token.kind for token in lines[0].tokens if token.kind != "plain"] == ["value", "operation", "string"]


def test_a_branch_on_a_line_of_its_own_defines_nothing():
    lines = analyze(["^bb1(%0: i8):", "  ^bb1(%0 : i8),", "  %0, %0"])
    assert [token.defines for line in lines for token in line.tokens if token.text == "%0"] == [True] + [False] * 3


@pytest.mark.parametrize("count", [1500, 25_000])
def test_a_large_module_is_shortened(context, count):
    module = chain(count)
    lines = page_of(module).text.split("\n")
    assert lines[:1000] == str(module).split("\n")[:1000]
    assert lines[1000:] == [f"Shortened to the first 1,000 lines, of {count + 3:,} operations. print() shows all."]


@pytest.mark.parametrize(
    "value",
    [f'"{"x" * 100_000}"', f"[{'1, ' * 50_000}1]", f'dense<"0x{"0102" * 20_000}"> : tensor<40000xi8>'],
    ids=["string", "array", "elements"],
)
def test_a_huge_line_is_shortened_and_still_folds(context, value):
    page = page_of(ir.Module.parse(f"module attributes {{t.a = {value}}} {{\nmodule {{}}\n}}"))
    assert len(page.text) < 1500
    assert page.text.endswith("are shortened. print() shows all.")
    assert page.tags["details"] == 1


def test_invalid_and_erased_ir_are_shown_with_a_note(context):
    module = function_of("return %a : i32")
    terminator = module.body.operations[0].entry_block.operations[0]
    terminator.erase()
    assert page_of(module).text.startswith(str(module) + "This IR, or the IR around it, is not valid")
    assert page_of(terminator).text.startswith("This operation cannot be shown")
    assert "func.func @f" in mlirkit.graph(module)
    assert "func.func @f" in mlirkit.graph(module, "control")
    with pytest.raises(RuntimeError):
        mlirkit.graph(terminator)


def hostile_module(context, text):
    context.allow_unregistered_dialects = True
    module, string = ir.Module.create(), ir.StringAttr.get(text)
    with ir.InsertionPoint(module.body):
        outer = ir.Operation.create("t." + text, attributes={"sym_name": string}, regions=1)
    with ir.InsertionPoint(outer.regions[0].blocks.append()):
        ir.Operation.create("t.inner", attributes={text: ir.UnitAttr.get()})
    return module


@pytest.mark.parametrize("text", HOSTILE)
def test_text_stays_text_in_html(context, text, monkeypatch):
    module, tame = hostile_module(context, text), hostile_module(context, "a b")
    assert page_of(module).text == str(module)
    assert page_of(module).tags == page_of(tame).tags
    compared = page_of(mlirkit.diff(text, "other"))
    assert text in compared.text
    assert "script" not in compared.tags

    monkeypatch.setitem(sys.modules, "graphviz", None)
    graph = mlirkit.graph(module)
    page = Page(graph._repr_mimebundle_()["text/html"])
    assert page.text.startswith(graph.rstrip())
    assert ("Pyodide cannot run" if sys.platform == "emscripten" else "pip install") in page.text


def test_control_characters_and_raw_bytes_are_spelled_out(context):
    context.allow_unregistered_dialects = True
    module = ir.Module.parse(b'"t.a"() {a = #t.b<"\x1b\xff\xe2\x80\xae">} : () -> ()')
    spelled = '"\\1B\\FF\\E2\\80\\AE"'
    assert spelled in page_of(module).text
    assert spelled in module._repr_mimebundle_()["text/plain"]
    assert spelled in page_of(mlirkit.diff(module, "")).text
    assert spelled in repr(mlirkit.diff(module, ""))
    assert mlirkit.graph(module).isascii()


@pytest.mark.parametrize("flow", ["data", "control"])
def test_text_stays_text_in_svg(context, flow):
    pytest.importorskip("graphviz")
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed")
    for text, shown in [*zip(HOSTILE, HOSTILE, strict=True), ("\n\0\udcff", "\\0A\\00\\FF")]:
        picture = mlirkit.graph(hostile_module(context, text), flow)._repr_mimebundle_()["image/svg+xml"]
        elements = list(ElementTree.fromstring(picture).iter())
        assert {e.tag.partition("}")[2] for e in elements} <= {"svg", "g", "title", "path", "polygon", "text"}
        assert f"t.{shown} @{shown}" in [e.text for e in elements]


def test_a_graph_without_dot_is_shown_as_text(context, monkeypatch, tmp_path):
    pytest.importorskip("graphviz")
    monkeypatch.setenv("PATH", str(tmp_path))
    shown = Page(mlirkit.graph(chain(1))._repr_mimebundle_()["text/html"]).text
    assert shown.startswith("digraph {")
    assert shown.endswith("needs Graphviz's dot program on PATH")


def test_a_large_graph_is_not_laid_out(context):
    assert "too large" in mlirkit.graph(chain(1000))._repr_mimebundle_()["text/html"]


def test_wrong_arguments(context):
    with pytest.raises(ValueError, match="'data' or 'control'"):
        mlirkit.graph(chain(1), "cfg")
    with pytest.raises(TypeError, match="op must be a Module or an operation, not str"):
        mlirkit.graph("module {}")
    with pytest.raises(TypeError, match="b must be"):
        mlirkit.diff("", None)


def changed_lines(diff):
    return [text for text, _ in page_of(diff).spans if text[0].isdigit() and text[-1] in "+-"]


def test_renumbering_is_no_change(context):
    rest = "%x = arith.addi %a, %b : i32\n%y = arith.muli %x, %x : i32\nreturn %y : i32"
    diff = mlirkit.diff(function_of(rest), function_of("%new = arith.xori %a, %a : i32\n" + rest))
    assert changed_lines(diff) == ["3+"]
    assert "-    return %1 : i32\n" in str(diff)


def test_another_operand_is_a_change_even_under_the_same_name(context):
    add = "%x = arith.addi %a, %b : i32\n"
    diff = mlirkit.diff(
        function_of(add + "return %x : i32"), function_of(f"%new = arith.xori %a, %a : i32\n{add}return %new : i32")
    )
    assert changed_lines(diff) == ["3+", "4-", "5+"]
    assert page_of(diff).changes == [("del", "%0"), ("ins", "%0")]


def test_a_diff_is_of_the_moment_and_finds_a_late_change(context):
    module = chain(3000)
    before, same = str(module), mlirkit.diff(module, module)
    operations = module.body.operations[0].entry_block.operations
    operations[2500].operands[1] = operations[7].result
    assert (bool(same), str(same), page_of(same).text) == (False, "", "No differences.")
    diff = mlirkit.diff(before, module)
    assert changed_lines(diff) == ["2503-", "2503+"]
    assert page_of(diff).changes == [("del", "%2499"), ("ins", "%7")]
    assert repr(diff) == str(diff)


def test_a_long_diff_is_shortened(context):
    diff = mlirkit.diff(chain(1), chain(5000))
    assert "Shortened" in page_of(diff).text
    assert repr(diff).count("\n") < 1100 < str(diff).count("\n")


def test_a_long_block_is_shortened_in_the_control_graph(context):
    graph = mlirkit.graph(chain(5000), "control")
    assert len(graph) < 5000
    assert "... 4962 more operations ..." in graph


def test_a_wide_graph_takes_the_width_of_the_page(context):
    pytest.importorskip("graphviz")
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed")
    wide = ir.Module.parse("".join(f"%{n} = arith.constant {n}\n" for n in range(30)))
    for module, unit in ((wide, "100%"), (chain(1), "pt")):
        picture = ElementTree.fromstring(mlirkit.graph(module)._repr_mimebundle_()["image/svg+xml"])
        assert picture.get("width").endswith(unit)
        assert picture.get("viewBox")


def test_values_blocks_regions_and_lists_show_their_ir(context):
    function = ir.Module.parse(SCOPES).body.operations[0]
    block = function.entry_block
    one, loop, _ = block.operations
    assert repr([one.result, block.arguments[1]]) == (
        "[OpResult(%c1 = arith.constant 1 : index), BlockArgument(%arg1: i1)]"
    )
    assert repr(loop.results[1]).startswith("OpResult(%0#1 of %0:2 = scf.while")
    assert page_of(loop.results[1]).text == f"{loop}\nThe value is %0#1."
    assert repr(block) + "\n" == page_of(block).text == str(block)
    assert repr(function.body) == repr(function.regions) == f"{{\n{block}}}"
    assert repr(function.body.blocks) == repr(block)
    assert repr(block.arguments) == "%arg0: index\n%arg1: i1"
    assert repr(block.operations).startswith(f"{one}\n{loop}\n")
    assert repr(one.operands) == "// An empty list."


def test_large_or_erased_parts_are_shown_within_bounds(context):
    function = chain(1500).body.operations[0]
    block, value = function.entry_block, function.entry_block.operations[0].result
    assert repr(block).split("\n")[1000:] == ["// Shortened to the first 1,000 lines."]
    assert repr(block.operations).split("\n")[100:] == ["// Shortened to the first 100 of 1,501 items."]
    parts = block, value, function.body, block.arguments
    function.erase()
    for part in parts:
        assert re.search("erased|invalid", repr(part))
        assert "cannot be shown" in page_of(part).text
