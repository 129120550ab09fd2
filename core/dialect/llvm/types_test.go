package llvm_test

import (
	"slices"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
)

func TestBuiltTypesAreTheParsedOnes(t *testing.T) {
	c := core.NewContext()
	for text, built := range map[string]ir.Type{
		"!llvm.ptr":                  llvm.Pointer(c, 0),
		"!llvm.ptr<3>":               llvm.Pointer(c, 3),
		"!llvm.array<2 x i8>":        llvm.Array(c.Int(8), 2),
		"!llvm.struct<(i8, i1)>":     llvm.Struct(c, c.Int(8), c.Int(1)),
		"!llvm.struct<packed ()>":    llvm.LiteralStruct(c, nil, true),
		`!llvm.struct<"s", (index)>`: llvm.NamedStruct(c, "s"),
	} {
		if parsed := c.TypeLiteral(text); parsed != built {
			t.Errorf("built %v for %s", built, text)
		}
	}
}

func TestNamedStructIsDefinedOnce(t *testing.T) {
	c := core.NewContext()
	node := llvm.NamedStruct(c, "node")
	if !llvm.IsOpaque(node) {
		t.Error("a struct without fields is not opaque")
	}
	fields := []ir.Type{c.Int(8), llvm.Array(node, 0)}
	for range 2 {
		if err := llvm.SetFields(node, fields, true); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(llvm.Fields(node), fields) || !llvm.IsPacked(node) || !llvm.IsCompatible(node) {
		t.Errorf("got %v", node)
	}
	if llvm.SetFields(node, fields, false) == nil || llvm.SetOpaque(node) {
		t.Error("a struct was defined anew")
	}
	if llvm.SetFields(llvm.Struct(c), fields, false) == nil {
		t.Error("a literal struct was given fields")
	}
}

// A type that repeats its parts has far more paths than nodes.
func TestCompatibilityVisitsSharedTypesOnce(t *testing.T) {
	c := core.NewContext()
	for leaf, want := range map[ir.Type]bool{c.Int(8): true, c.Index(): false} {
		shared := leaf
		for range 64 {
			shared = llvm.Struct(c, shared, llvm.Array(c.Int(1), 1), shared)
		}
		if llvm.IsCompatible(shared) != want {
			t.Errorf("compatibility over %v is not %v", leaf, want)
		}
	}
}
