package text_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/format"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

func TestShippedFormatsCompile(t *testing.T) {
	for _, d := range dialect.All() {
		for _, name := range d.OpNames() {
			if op := d.Op(name); op.Format != "" {
				if _, err := format.CompileOp(op); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
		var defs []*schema.Def
		for _, name := range d.TypeNames() {
			defs = append(defs, d.Type(name))
		}
		for _, name := range d.AttrNames() {
			defs = append(defs, d.Attr(name))
		}
		for _, def := range defs {
			if _, err := format.CompileDef(def); err != nil && def.Hooks&schema.HookSyntax == 0 {
				t.Errorf("%s: %v", def.Name, err)
			}
		}
	}
}

// toySchema uses what no shipped dialect does. Its formats write ' for `.
const toySchema = `schema 1
dialect toy

constraint Any
constraint Sizes
  storage DenseI32ArrayAttr
constraint Box
  storage toy.box

type toy.box BoxType
  param items int 32 list
  param scale bigint
  param map affine_map optional
  format '<' struct(params) '>'

op toy.lists ListsOp
  operand lists Any nested sizes
  attr sizes Sizes
  result box Box
  format $lists ':' type($lists) '->' type($box) attr-dict

op toy.hookless HooklessOp
  attr sizes Sizes
  format custom<Absent>($sizes) attr-dict

op toy.malformed MalformedOp
  format $nothing attr-dict
`

func toyContext(t *testing.T) *ir.Context {
	toy, err := schema.Load(strings.ReplaceAll(toySchema, "'", "`"))
	if err != nil {
		t.Fatal(err)
	}
	return text.NewContext(append([]*ir.Dialect{{Dialect: toy}}, dialect.All()...))
}

func TestLoadedDialect(t *testing.T) {
	const source = `module {
  func.func @f(%arg0: i32, %arg1: f32) {
    %0 = toy.lists (%arg0, %arg1), (), (%arg0) : (i32, f32), (), (i32) -> <items = 1, -2, scale = -1208925819614629174706181>
    %1 = toy.lists (%arg0) : (i32) -> <items = 1, scale = 0, map = (d0) -> (d0 + 1)>
    "toy.hookless"() <{sizes = array<i32>}> : () -> ()
    "toy.malformed"() : () -> ()
    return
  }
}
`
	module, err := text.Parse(toyContext(t), source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := text.Print(module, text.PrintOptions{}); got != source {
		t.Errorf("got %v\n%s", err, got)
	}
	for source, want := range map[string]string{
		"toy.hookless":  "does not supply custom<Absent>",
		"toy.malformed": "no part named 'nothing'",
	} {
		if _, err := text.Parse(toyContext(t), source, text.ParseOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", source, err, want)
		}
	}
}

// The code that mlir-tblgen generates takes the comma before "scale" for one of the list's.
func TestListInStructEndsBeforeNextKey(t *testing.T) {
	const want = "!toy.box<items = 1, 2, scale = 3>"
	for _, source := range []string{want, "!toy.box<scale = 3, items = 1, 2>"} {
		if box, err := text.ParseType(toyContext(t), source); err != nil || box.String() != want {
			t.Errorf("%s: got %v, %v", source, box, err)
		}
	}
	if _, err := text.ParseType(toyContext(t), "!toy.box<items = 1, scale>"); err == nil || !strings.Contains(err.Error(), "expected integer") {
		t.Errorf("a key without a value: got %v", err)
	}
}

func TestMissing(t *testing.T) {
	c := toyContext(t)
	if got := text.Missing(c, c.Dialect("toy")); len(got) != 2 || !strings.Contains(got[0], "toy.hookless") {
		t.Errorf("toy lacks %q", got)
	}
	for name, want := range map[string]string{
		"scf":    "the syntax of scf.for",
		"arith":  "ResultNames arith.constant",
		"linalg": "BlockArgNames linalg.generic",
		"llvm":   "a usable format of llvm.struct",
		"memref": "a usable format of memref.global",
	} {
		bare := &ir.Dialect{Dialect: c.Dialect(name).Dialect}
		if got := text.Missing(text.NewContext([]*ir.Dialect{bare}), bare); !strings.Contains(strings.Join(got, "\n"), want) {
			t.Errorf("%s without hooks: want %q in %q", name, want, got)
		}
	}
}

func TestInvalidOperationPrintsGeneric(t *testing.T) {
	const source = `"func.func"() : () -> ()`
	op, err := text.ParseOperation(core.NewContext(), source, text.ParseOptions{SkipVerify: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, assume := range []bool{false, true} {
		if got, err := text.Print(op, text.PrintOptions{AssumeVerified: assume}); got != source+"\n" {
			t.Errorf("AssumeVerified %v: got %q, %v", assume, got, err)
		}
	}
}

const opsPerRepeat = 4

func repeatedOps(repeats int) string {
	return "func.func @f(%a: i32, %m: memref<4xf32>, %i: index) {\n" + strings.Repeat(`
  arith.addi %a, %a overflow<nsw> : i32
  arith.cmpi slt, %a, %a : i32
  memref.load %m[%i] : memref<4xf32>
  memref.subview %m[0] [4] [1] : memref<4xf32> to memref<4xf32>`, repeats) + "\n  return\n}"
}

func TestFormatsDoNotAllocate(t *testing.T) {
	const repeats = 1000
	c, source := core.NewContext(), repeatedOps(repeats)
	var buffer []byte
	allocations := testing.AllocsPerRun(2, func() {
		module, err := text.Parse(c, source, text.ParseOptions{SkipVerify: true})
		if err != nil {
			t.Fatal(err)
		}
		buffer, _ = text.Append(buffer[:0], module, text.PrintOptions{AssumeVerified: true})
		_ = module.Erase()
	})
	if allocations > repeats/2 {
		t.Errorf("%v allocations for %d operations", allocations, repeats*opsPerRepeat)
	}
}

// mlir-opt reads each of these too, but prints text that has lost something.
func TestNothingGivenIsLost(t *testing.T) {
	for source, want := range map[string]string{
		"#m = affine_map<(d0) -> (d0)>\n!e = f32\n" + `"x.y"() {a = #x.a<#m>} : () -> !x.t<2x!e>`: "{a = #x.a<affine_map<(d0) -> (d0)>>} : () -> !x.t<2xf32>",
		`%0 = "arith.constant"() <{other = 2, value = true}> : () -> i1`:                          "arith.constant {other = 2 : i64} true",
		`"x.y"() {a = -2.0 : f8E8M0FNU} : () -> ()`:                                               "0xFF : f8E8M0FNU",
	} {
		if got := reprinted(t, source); !strings.Contains(got, want) {
			t.Errorf("%s\ngives\n%s", source, got)
		}
	}
}

func TestTheNameOfADialectAloneIsUnregistered(t *testing.T) {
	const source = "module {\n  \"index\"() : () -> ()\n  \"arith.\"() : () -> ()\n  \"func\"() : () -> ()\n}"
	if got := reprinted(t, source); strings.TrimSpace(got) != source {
		t.Errorf("got\n%s", got)
	}
	if _, err := text.Parse(core.NewContext(), source, text.ParseOptions{}); err == nil || !strings.Contains(err.Error(), "unregistered dialect") {
		t.Errorf("without unregistered dialects: %v", err)
	}
}

func reprinted(t *testing.T, source string) string {
	c := core.NewContext()
	c.AllowUnregistered = true
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	printed, err := text.Print(module, text.PrintOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return printed
}
