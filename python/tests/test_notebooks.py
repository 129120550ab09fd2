"""The example notebooks and the IPython extension, on a real kernel."""

import copy
import os
import re
from pathlib import Path

import pytest

import mlirkit

nbclient = pytest.importorskip("nbclient")
nbformat = pytest.importorskip("nbformat")
jupyter_client = pytest.importorskip("jupyter_client")
pytest.importorskip("ipykernel")

EXAMPLES = Path(__file__).parents[2] / "examples"
PACKAGE = Path(mlirkit.__file__).parent
PATIENCE = 300  # seconds


def environment(folder):
    """Return variables under which a kernel finds this mlirkit, no LLVM and no profile of the user's."""
    own = {"PYTHONPATH": str(PACKAGE.parent), "IPYTHONDIR": str(folder), "MLIRKIT_LLVM_BIN": str(folder)}
    return os.environ | own


def plain(traceback):
    return re.sub("\x1b\\[[\\d;]+m", "", "\n".join(traceback))


@pytest.mark.parametrize("name", ["first_kernel", "convolutions", "gpu_vendors", "finding_a_race"])
def test_example_runs(name, tmp_path):
    notebook = nbformat.read(EXAMPLES / f"{name}.ipynb", 4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in cells), "commit notebooks without outputs"
    # Each cell bears repeating, at once and after all the others.
    notebook.cells = [copy.deepcopy(cell) for cell in [*(cell for cell in cells for _ in range(2)), *cells]]
    for number, cell in enumerate(notebook.cells):
        cell.id = str(number)
    nbclient.NotebookClient(notebook, timeout=PATIENCE, startup_timeout=PATIENCE).execute(env=environment(tmp_path))
    for cell in notebook.cells:
        assert "raises-exception" not in cell.metadata.get("tags", ()), "JupyterLite stops at any error"
        if re.search("--expect-error|except ir.MLIRError", cell.source):
            (output,) = cell.outputs
            assert len(re.findall(r"^error: '[\w.]+' op ", plain([output.data["text/plain"]]), re.M)) == 1
        elif "except RunError" in cell.source:
            shown = plain([cell.outputs[0].data["text/plain"]])
            assert "RunError: race in @sum: element [1] of workgroup buffer 0" in shown
            assert re.findall(r"^ +\d+ \| +(\S+)", shown, re.M)[1:] == ["memref.store", "%other"]
        elif re.search(r"^%%mlir|mlirkit\.(diff|trace_passes)\(", cell.source):
            (output,) = cell.outputs
            assert 'class="mk-v"' in output.data["text/html"]


class Kernel:
    def __init__(self, manager, client):
        self.manager, self.client = manager, client

    def run(self, code, on_print=None):
        """Return the text of all that a cell shows."""
        shown = []

        def collect(message):
            content = message["content"]
            if "traceback" in content:
                shown.append(plain(content["traceback"]))
            elif "data" in content:
                shown.append(content["data"]["text/plain"])
            elif "text" in content:
                (on_print or shown.append)(content["text"])

        self.client.execute_interactive(code, output_hook=collect, timeout=PATIENCE, stop_on_error=False)
        return re.sub(r"In\[\d+\]", "In[N]", "".join(shown))


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    manager = jupyter_client.KernelManager()
    manager.start_kernel(env=environment(tmp_path_factory.mktemp("kernel")))
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(PATIENCE)
        started = Kernel(manager, client)
        assert not started.run("%load_ext mlirkit\nfrom mlirkit import ir\nfrom mlirkit.dialects import arith, func")
        yield started
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def test_the_magic_binds_and_shows_a_module_of_the_default_context(kernel):
    assert kernel.run("%%mlir m\nfunc.func private @f()") == "module {\n  func.func private @f()\n}"
    assert kernel.run("m.body.operations[0]") == "func.func private @f()"
    assert kernel.run("import mlirkit\nmlirkit.graph(m)").startswith("digraph {\n")
    assert kernel.run("%reload_ext mlirkit\nm.context is ir.F32Type.get().context") == "True"
    assert kernel.run("%%mlir -q m\nmodule @other {}") == ""
    assert kernel.run("m") == "module @other {\n}"


def test_the_flags_choose_a_context(kernel):
    assert kernel.run('%%mlir\n"t.a"() : () -> ()').endswith("start the cell with %%mlir -u.")
    assert kernel.run('%%mlir -u -q m  # a comment\n"t.a"() : () -> ()') == ""
    assert kernel.run("m.operation.verify(), ir.Context.current.allow_unregistered_dialects") == "(True, False)"
    assert kernel.run("%%mlir --llvm 23 -q m\nmodule {}") == ""
    assert kernel.run("%mlir --llvm=23\ntype(m.context), m.context is ir.Context.current") == (
        "(mlirkit.llvm23.ir.Context, True)"
    )
    assert kernel.run("%mlir\nm.context is ir.Context.current") == "False"


@pytest.mark.parametrize(
    ("line", "message"), [("a.b", "cannot be the name"), ("--llvm 7", "invalid choice"), ("a b", "unrecognized")]
)
def test_wrong_flags_get_the_usage(kernel, line, message):
    assert re.match(f"UsageError: .*{message}.*\nusage: %%mlir", kernel.run(f"%%mlir {line}\nmodule {{}}"))


def test_the_magic_shows_the_line_at_fault_and_binds_nothing(kernel):
    assert kernel.run("%%mlir never\nfunc.func @f(%a: i32) {\n  return %a : i32\n}").split("\n") == [
        "MLIRError: Unable to parse module assembly",
        "error: 'func.return' op has 1 operands, but enclosing function (@f) returns 0",
        "  Cell In[N], line 3",
        "     3 |   return %a : i32",
        "       |   ^",
        'note: see current operation: "func.return"(%arg0) : (i32) -> ()',
    ]
    assert kernel.run("'never' in globals()") == "False"


def test_verify_shows_the_line_that_built_the_operation(kernel):
    kernel.run("m = ir.Module.create()\nwith ir.InsertionPoint(m.body):\n    func.return_([])")
    assert kernel.run("m.operation.verify()").split("\n") == [
        "Cell In[N], line 1",
        "     1 | m.operation.verify()",
        "MLIRError: Verification failed",
        "error: 'func.return' op expects parent op 'func.func'",
        "  Cell In[N], line 3",
        "     3 |     func.return_([])",
        'note: see current operation: "func.return"() : () -> ()',
    ]


def test_verify_shows_the_line_of_an_earlier_mlir_cell(kernel):
    kernel.run("%%mlir m\n\n%0 = arith.constant 1 : i32")
    shown = kernel.run("del m.body.operations[0].attributes['value']\nm.operation.verify()")
    assert "     3 | %0 = arith.constant 1 : i32\n       |      ^\n" in shown


def test_parse_shows_the_line_of_its_text(kernel):
    shown = kernel.run(r"ir.Module.parse(b'module {\n\t\x1b\xff }')")
    assert "  The text, line 2\n     2 |  \\1B" in shown
    assert str(PACKAGE) not in shown


@pytest.mark.parametrize("parser", ["Attribute", "Type"])
def test_the_text_of_a_type_or_an_attribute_is_quoted(kernel, parser):
    assert kernel.run(f"ir.{parser}.parse('tensor<2xoops>')").split("\n")[-3:] == [
        "  The text, line 1",
        "     1 | tensor<2xoops>",
        "       |          ^",
    ]


def test_texts_that_one_cell_parses_are_kept_apart(kernel):
    parse = "get_ipython().run_cell_magic('mlir', '-q {}', '%{} = arith.constant 1')\n"
    kernel.run(parse.format("m", "first") + parse.format("other", "second"))
    assert "%first" in kernel.run("del m.body.operations[0].attributes['value']\nm.operation.verify()")


def test_deep_calls_are_shortened(kernel):
    shown = kernel.run("def down(n):\n    return down(n - 1) if n else ir.Module.parse('?')\ndown(100)")
    assert (shown.count("Cell In[N]"), shown.count("... 90 more calls ...")) == (12, 1)


def test_a_large_operation_in_an_error_is_shortened(kernel):
    shown = kernel.run("%%mlir\nmodule attributes {a = [" + "1, " * 3000 + "1]} {\n" + "module {}\n" * 100 + "}")
    assert "see current operation" in shown
    assert len(shown) < 2000


AFTER_THE_END = """m = ir.Module.parse("func.func @f() { return }")
with ir.InsertionPoint(m.body.operations[0].entry_block):
    arith.constant(ir.IndexType.get(), 1)"""


def test_any_error_of_ours_shows_only_the_users_line(kernel):
    place, line, message = kernel.run(AFTER_THE_END).split("\n")
    assert (place, line) == ("Cell In[N], line 3", "     3 |     arith.constant(ir.IndexType.get(), 1)")
    assert re.match(r"\w+Error: .*terminator", message)
    assert "_ir" in kernel.run("%tb")
    assert "Traceback" in kernel.run("1 / 0")


def test_an_error_keeps_the_users_error_before_it(kernel):
    shown = kernel.run("try:\n    1 / 0\nexcept ArithmeticError:\n    ir.IntegerType.get_signless('wide')")
    assert re.search(r"1 / 0\nZeroDivisionError.*That led to:.*'wide'\)\nTypeError", shown, re.S)


def test_errors_are_short_without_the_extension(tmp_path):
    cell = f"from mlirkit import ir\nfrom mlirkit.dialects import arith\nir.Context().__enter__()\n{AFTER_THE_END}"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    client = nbclient.NotebookClient(notebook, timeout=PATIENCE, startup_timeout=PATIENCE, allow_errors=True)
    client.execute(env=environment(tmp_path))
    assert len(notebook.cells[0].outputs[0].traceback) == 3


@pytest.mark.parametrize("location", ["", ' loc("model.py":7:1)'])
def test_a_run_error_shows_the_call_and_the_operation(kernel, location):
    body = f"  %q = arith.divsi %a, %a : i32{location}\n  return %q : i32"
    kernel.run(f"%%mlir m\nfunc.func @f(%a: i32) -> i32 {{\n{body}\n}}")
    shown = kernel.run("from mlirkit.compile import to_function\nto_function(m)(0)").split("\n")
    assert shown[:2] == ["Cell In[N], line 2", "     2 | to_function(m)(0)"]
    assert shown[2].startswith("RunError: division by zero")
    assert shown[3:5] == ["  Cell In[N], line 3", f"     3 |   %q = arith.divsi %a, %a : i32{location}"]


def test_blank_lines_above_the_magic_count(kernel):
    assert "line 4\n     4 | oops\n" in kernel.run("\n  \n%%mlir\noops")


@pytest.mark.parametrize("location", ['"é)":7:1', "#far", "unknown", 'callsite("a"("b":1:1) at #far)'])
def test_pasted_locations_do_not_hide_the_line(kernel, location):
    function = f"func.func @f(%a: i32 loc({location})) {{\n  return %a : i32 loc({location})\n}} loc({location})"
    shown = kernel.run(f'%%mlir\n#far = loc("model.py":7:1)\n{function}')
    assert "  Cell In[N], line 4\n     4 |   return %a : i32 loc(" in shown


def test_a_note_that_points_somewhere_has_a_place(kernel):
    build = "m = ir.Module.create()\nfor _ in 'ab':\n    func.FuncOp('f', ([], []), visibility='private', {})\n"
    build = build.format("ip=ir.InsertionPoint(m.body), loc=LOC") + "m.operation.verify()"
    assert "definition here\n  Cell In[N], line 3 too" in kernel.run(build.replace("LOC", "None"))
    assert "definition here\n  Its location is unknown" in kernel.run(build.replace("LOC", "ir.Location.unknown()"))


def test_an_expected_error_is_shown_and_must_come(kernel):
    assert "     2 | oops" in kernel.run("%%mlir -e\noops")
    assert "ValueError: the cell is valid" in kernel.run("%%mlir -e\nmodule {}")


def test_a_list_of_operations_shows_their_ir(kernel):
    kernel.run("%%mlir m\nfunc.func private @f()")
    assert kernel.run("list(m.body)") == "[func.func private @f()]"


INTERRUPT_A_FINALIZER = """
import signal, sys
def trace(frame, event, _):
    if frame.f_code.co_name == "__del__":
        sys.setprofile(None)
        signal.raise_signal(signal.SIGINT)
doomed = ir.Context()
"""


def test_an_interrupt_in_a_finalizer_stops_the_cell(kernel):
    kernel.run(INTERRUPT_A_FINALIZER)
    loop = "sys.setprofile(trace)\ndel doomed\nfor n in range(1000):\n    __import__('gc').collect()"
    shown = kernel.run(loop)
    assert ("KeyboardInterrupt" in shown, "Exception ignored" in shown) == (True, False)
    assert kernel.run("globals().get('n') == 999") == "False"


BUILD_FOR_EVER = """
m, one = ir.Module.create(), ir.IntegerAttr.get(ir.IndexType.get(), 1)
with ir.InsertionPoint(m.body), ir.Location.unknown():
    x = arith.constant(one.type, one)
    print(flush=True)
    while True:
        x = arith.addi(x, x)
        arith.muli(x, x).owner.erase()
"""


def test_an_interrupt_leaves_the_context_usable(kernel):
    for _ in range(3):
        shown = kernel.run(BUILD_FOR_EVER, on_print=lambda _: kernel.manager.interrupt_kernel())
        assert "KeyboardInterrupt" in shown
        more = "with ir.InsertionPoint(m.body):\n    arith.subi(x, x)\n"
        assert kernel.run(more + "m.operation.verify(), m.body.operations[-1].name") == "(True, 'arith.subi')"


def test_an_interrupt_leaves_nothing_in_scope(kernel):
    kernel.run("before = ir.Context.current\nir.Context().__enter__()\nraise KeyboardInterrupt")
    assert kernel.run("ir.Context.current is before") == "True"


def test_a_scope_that_a_cell_leaves_open_holds_in_the_next(kernel):
    kernel.run("opened = ir.Context().__enter__()")
    assert kernel.run("ir.Context.current is opened") == "True"
    kernel.run("opened.__exit__(None, None, None)")
    assert kernel.run("ir.Context.current is opened") == "False"
