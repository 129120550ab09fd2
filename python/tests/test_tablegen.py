"""`mlirkit dialect import`, and the script that imports the shipped dialects."""

import ast
import importlib.util
import json
import re
from pathlib import Path

import pytest
import tablegen_outputs
from conftest import find_tool

import mlirkit
from mlirkit import ir
from mlirkit._cli import main
from mlirkit._cli.dialect import import_dialect
from mlirkit._ir.load.schemas import send_schema
from mlirkit._tablegen import expressions, importer
from mlirkit._tablegen.records import Dump

ROOT = Path(__file__).parents[2]
LAB = tablegen_outputs.FOLDER / "lab.schema"

REPORT = """\
lab.rack: left out the C++ parser and printer; its body is kept as text
lab.mix: left out the C++ verifier
lab.store: left out the format, for its directive custom<Shelf>
constraint Lab_CleanInteger: left out the condition isDirty($_self)
lab.store: left out the default value today()
lab.swap: left out the trait Reversible
lab.weigh: left out the C++ inference of result types
lab.weigh: left out the format, as only C++ can tell the type of result 'weight'
constraint Lab_FloatOrMagic: left out the condition isMagic($_self)
operations: 7, types: 2, attributes: 1, enums: 2; parts left out: 9
"""


@pytest.fixture(scope="module")
def dump(request):
    return tablegen_outputs.output("dump.json", 22, request.config.getoption("--record"))


@pytest.fixture(scope="module")
def script():
    spec = importlib.util.spec_from_file_location("import_schemas", ROOT / "python/tools/import_schemas.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def changed(dump, record, **fields):
    records = json.loads(dump)
    records[record].update(fields)
    return Dump(json.dumps(records))


def test_import_of_a_dump(dump, tmp_path, capsys):
    (tmp_path / "lab.json").write_text(dump)
    assert main(["dialect", "import", str(tmp_path / "lab.json")]) == 0
    assert capsys.readouterr() == (LAB.read_text(), REPORT)
    assert main(["dialect", "import", str(tmp_path / "lab.json"), "--strict", "-o", str(tmp_path / "out")]) == 1
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("source", [LAB.with_name("Lab.td"), ROOT / "examples/dialect/polynomials.td"])
def test_import_through_tablegen(source, tmp_path):
    odd = tmp_path / "-a; $(b) 'c'.td"
    odd.write_text(source.read_text())
    assert main(["dialect", "import", str(odd), "--tblgen", find_tool("llvm-tblgen-22"), "-o", f"{odd}.out"]) == 0
    assert Path(f"{odd}.out").read_text() == source.with_name(source.stem.lower() + ".schema").read_text()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.td", "", "needs llvm-tblgen, which was not found. Install"),
        ("a.td", None, "a.td: No such file"),
        ("a.json", "{", "not the output of llvm-tblgen"),
        ("a.json", "[]", "expected an object"),
        ("a.json", "{}", "define no dialect"),
    ],
)
def test_bad_input(name, content, message, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    if content is not None:
        (tmp_path / name).write_text(content)
    assert main(["dialect", "import", str(tmp_path / name)]) == 1
    assert message in capsys.readouterr().err


def test_choice_of_dialect(dump):
    with pytest.raises(ValueError, match=r"no dialect 'kitchen'; .* define lab"):
        import_dialect(Dump(dump), "kitchen")
    with pytest.raises(ValueError, match="mlirkit ships"):
        import_dialect(changed(dump, "Lab_Dialect", name="gpu"), "gpu")
    with pytest.raises(ValueError, match=r"only what mlirkit ships: .*gpu"):
        import_dialect(changed(dump, "Lab_Dialect", name="gpu"), None)


def test_what_the_core_refuses_is_left_out(dump):
    imported = import_dialect(changed(dump, "Lab_PourOp", assemblyFormat="$flask `:` type($flask)"))
    assert "lab.pour: the format, as the format lacks 'attr-dict'" in map(str, imported.losses)
    imported = import_dialect(changed(dump, "Lab_Flask", assemblyFormat="`<` $volume `>`"))
    assert "title Lab_Flask\n  param body string" in imported.text and "param(contentType" not in imported.text


def test_mistakes_in_the_records(dump):
    with pytest.raises(ValueError, match=r"Lab_MixOp and Lab_PourOp both define 'lab\.mix'"):
        import_dialect(changed(dump, "Lab_PourOp", opName="mix"))
    attributes = json.loads(dump)["Lab_FillOp"]["arguments"]
    imported = import_dialect(changed(dump, "Lab_FillOp", results=attributes))
    assert "lab.fill: the whole operation, as its result 'dropCount' has no type constraint" in map(
        str, imported.losses
    )


def test_the_highest_bit_and_properties_with_defaults(tmp_path, context):
    source = tmp_path / "top.td"
    source.write_text("""
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
def Top : Dialect { let name = "top"; }
def Long : I64BitEnumAttr<"Long", "", [I64BitEnumAttrCaseBit<"last", 63>]>;
def Word : I32BitEnumAttr<"Word", "", [I32BitEnumAttrCaseBit<"last", 31>]>;
def Byte : IntEnum<"Byte", "", [EnumCase<"last", 255, "last", 8>], 8>;
def SetOp : Op<Top, "set"> {
  let arguments = (ins Long:$long, Word:$word, EnumProp<Byte>:$byte, OptionalProp<I32Prop>:$count);
  let assemblyFormat = "$long $word $byte (`times` $count^)? attr-dict";
}
""")
    schema = tmp_path / "top.schema"
    assert main(["dialect", "import", str(source), "--tblgen", find_tool("llvm-tblgen-22"), "-o", str(schema)]) == 0
    top = mlirkit.load_dialect(schema, context=context)
    assert str(top.set("last", "last", "last")).strip() == "top.set last last last"
    assert str(top.set("last", "last", "last", 3)).strip() == "top.set last last last times 3"
    for wrong in ((1, "last", "last"), ("last", 1, "last"), ("last", "last", 1)):
        with pytest.raises(ir.MLIRError):
            top.set(*wrong).verify()


def test_shipped_dialects_lose_nothing(dump):
    with pytest.raises(ValueError) as caught:
        importer.import_shipped(Dump(dump), ["builtin"], "lab")
    for what in ("the condition isMagic", "the default value today", "the parameter type"):
        assert f"cannot translate {what}" in str(caught.value)


def test_supplement(dump):
    extra = "# A comment.\nop lab.weigh\n  result weight F32 optional\n  effect read\nop lab.rest RestOp\n"
    text = import_dialect(Dump(dump), extra=extra + "constraint F32\n").text
    assert "Lab_FloatOrMagic\n  result weight F32 optional\n  effect read\n" in text and "op lab.rest RestOp" in text
    with pytest.raises(ValueError, match="colour red"):
        import_dialect(Dump(dump), extra="op lab.mix\n  colour red\n")
    with pytest.raises(ValueError, match="line 1 of the supplement"):
        import_dialect(Dump(dump), extra="  infers\n")


@pytest.mark.parametrize(
    ("given", "tidied"),
    [
        ("and(ranked, unknown)", "ranked"),
        ("or(ranked, unknown)", ""),
        ("not(or(ranked, unknown))", "not(ranked)"),
        ("not(and(ranked, with(element(self), unknown)))", ""),
        ("or(eq(rank(self), 1), eq(rank(self), 2))", "in(rank, 1, 2)"),
        ("and(eq($a, $b), eq($b, $c), eq($c, $a))", "eq($a, $b, $c)"),
    ],
)
def test_unknown_conditions_only_let_more_pass(given, tidied):
    assert expressions.tidy(given) == tidied


def test_shipped_schemas_are_fresh(script):
    find_tool("llvm-tblgen-22")
    assert script.main(["--check"]) == 0


def test_stale_and_leftover_schemas(script, tmp_path):
    generated, written = tmp_path / "core/dialect/old/old.schema", tmp_path / "core/dialect/mine/mine.schema"
    for path, text in ((generated, script.HEADER), (written, "schema 1\n")):
        path.parent.mkdir(parents=True)
        path.write_text(text)
    stale, leftover = script.update(tmp_path, {"func": "text"}, check=True)
    assert "func.schema is stale" in stale and "old.schema is left over" in leftover and generated.exists()
    assert not list(script.update(tmp_path, {"func": "text"}, check=False))
    assert not list(script.update(tmp_path, {"func": "text"}, check=True))
    assert written.exists() and not generated.exists()


def test_reference_covers_the_shipped_schemas(script):
    reference = (ROOT / "docs/schema.md").read_text()
    texts = "".join(script.path_of(ROOT, name).read_text() for name in script.DIALECTS)
    assert (len(script.DIALECTS), texts.count("\nop ")) == (48, 2688)
    assert not [hook for hook in re.findall(r"\bhook\(([\w.]+)", texts) if f"`{hook}`" not in reference]
    assert send_schema(ir.Context(), reference.split("```")[1]) == ("toy", [])


def imports_of(path):
    """Yield the full names that a file of the package imports, inside functions too."""
    package = ".".join(path.relative_to(ROOT / "python").parts[:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def test_the_importer_stands_apart_from_the_library():
    package = ROOT / "python/mlirkit"
    own = set(package.glob("_tablegen/*.py"))
    needs = {name.split(".")[1] for path in own for name in imports_of(path) if name.startswith("mlirkit.")}
    assert needs == {"_tablegen", "_llvm"}
    assert not [name for name in imports_of(package / "_llvm.py") if name.startswith("mlirkit")]
    users = {path for path in package.rglob("*.py") if b"_tablegen" in path.read_bytes()} - own
    assert users == {package / "_cli/dialect.py"}


def test_a_long_report_is_summed_up(dump, tmp_path, capsys):
    records = json.loads(dump)
    for n in range(30):
        records[f"Lab_Mix{n}Op"] = {**records["Lab_MixOp"], "opName": f"mix{n}"}
    (tmp_path / "lab.json").write_text(json.dumps(records))
    assert main(["dialect", "import", str(tmp_path / "lab.json")]) == 0
    report = capsys.readouterr().err.splitlines()
    assert report[1:3] == ["   31 x the C++ verifier", "    2 x the format"] and len(report) < 13
    assert main(["dialect", "import", str(tmp_path / "lab.json"), "--verbose"]) == 0
    assert len(capsys.readouterr().err.splitlines()) == 40


def test_a_parser_of_the_dialects_own_may_know_more_attributes(dump):
    assert "attr lab._" not in import_dialect(Dump(dump)).text
    assert "attr lab._" in import_dialect(changed(dump, "Lab_Dialect", useDefaultAttributePrinterParser=0)).text


BASE = """
#ifndef BASE
#define BASE
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def Kit_Dialect : Dialect { let name = "kit"; let cppNamespace = "::kit"; }
#endif
"""
EXTENSION = """
include "base.td"
def RunOp : Op<Kit_Dialect, "%s.run", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let arguments = (ins %s:$input);
}
"""


def test_files_whose_records_clash(tmp_path, capsys):
    (tmp_path / "base.td").write_text(BASE)
    for name, element in (("a", "F32"), ("b", "I8")):
        (tmp_path / f"{name}.td").write_text(EXTENSION % (name, f"VectorOfNonZeroRankOf<[{element}]>"))
    files = [str(tmp_path / name) for name in ("a.td", "b.td")]
    assert main(["dialect", "import", *files, "--tblgen", find_tool("llvm-tblgen-22")]) == 0
    text, report = capsys.readouterr()
    assert "op kit.a.run RunOp\n  operand input VectorOfF32\n" in text
    assert "op kit.b.run RunOp\n  operand input VectorOfI8\n" in text
    assert "kit.a.run: left out the C++ effects" in report and "MemoryEffectOpInterface" not in text


NAMESAKES = """
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
def Kit : Dialect { let name = "kit"; let cppNamespace = "::mlir::kit"; let useDefaultTypePrinterParser = 1; }
def Level : I32EnumAttr<"Level", "", [I32EnumAttrCase<"Low", 0, "low">]> {
  let cppNamespace = "::mlir::kit";
  let genSpecializedAttr = 0;
}
def Quantized : TypeDef<Kit, "Quantized"> {
  let mnemonic = "q";
  let parameters = (ins "Level":$level);
  let assemblyFormat = "`<` $level `>`";
}
def UseOp : Op<Kit, "use"> { let arguments = (ins Quantized:$input); }
"""


def test_a_dialects_own_classes_may_be_named_like_upstreams(tmp_path, capsys):
    (tmp_path / "kit.td").write_text(NAMESAKES)
    assert (
        main(["dialect", "import", str(tmp_path / "kit.td"), "--strict", "--tblgen", find_tool("llvm-tblgen-22")]) == 0
    )
    context = ir.Context()
    send_schema(context, capsys.readouterr().out)
    ir.Module.parse('func.func @f(%q: !kit.q<low>) { "kit.use"(%q) : (!kit.q<low>) -> () return }', context)
