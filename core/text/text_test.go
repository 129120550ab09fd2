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
