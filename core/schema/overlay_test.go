package schema_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/schema"
)

const earlier = `schema 1
dialect toy

enum Mode
  case fast 0
constraint Any
constraint ModeAttr
  enum Mode
op toy.old OldOp
op toy.read.x ReadXOp
  attr mode ModeAttr
  attr spare Any optional
  result res Any
  traits Terminator
op toy.read.y ReadYOp
  attr spare Any optional
  result res Any
op toy.swap SwapOp
  operand a Any
`

func TestOverlay(t *testing.T) {
	base := schema.Open("toy", earlier)
	d := schema.Overlay(base, `schema 1
dialect toy
drop op toy.old
amend enum Mode
  case exact 1
constraint I32
  type "i32"
amend op toy.read.*  # both of them
  result res I32
  without attr spare
  traits Symbol
op toy.swap SwapOp
op toy.new NewOp
`)
	if err := d.Check(); err != nil {
		t.Fatal(err)
	}
	if want := []string{"toy.new", "toy.read.x", "toy.read.y", "toy.swap"}; !slices.Equal(d.OpNames(), want) {
		t.Errorf("the operations are %v, want %v", d.OpNames(), want)
	}
	x := d.Op("toy.read.x")
	if len(x.Attrs) != 1 || len(x.Attrs[0].Constraint.Enum.Cases) != 2 || len(x.Results) != 1 ||
		x.Results[0].Constraint.Name != "I32" || !x.Has("Terminator") || !x.Has("Symbol") {
		t.Errorf("toy.read.x is %+v", x)
	}
	if len(d.Op("toy.swap").Operands) != 0 {
		t.Error("toy.swap was not replaced")
	}
	if base.Op("toy.old") == nil || len(base.Enum("Mode").Cases) != 1 || len(base.Op("toy.read.x").Attrs) != 2 {
		t.Error("the base changed")
	}
}

func TestFaultyOverlay(t *testing.T) {
	for text, want := range map[string]string{
		"drop op toy.none":                        "no op matches 'toy.none'",
		"amend op toy.write.*":                    "no op matches 'toy.write.*'",
		"drop enum Mode":                          "undefined enum 'Mode'",
		"amend op toy.swap\n  without attr spare": "'without'",
	} {
		err := schema.Overlay(schema.Open("toy", earlier), "schema 1\ndialect toy\n"+text).Check()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
	if _, err := schema.Load(earlier + "drop op toy.old"); err == nil {
		t.Error("a schema that lies over none may drop an entry")
	}
}
