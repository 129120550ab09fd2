package xegpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A tensorDesc is !xegpu.tensor_desc<8x16xf16, encoding, layout>. It describes a
// block of memory or, by its encoding, chunks at scattered offsets.
type tensorDesc struct{ ir.Type }

func descOf(op ir.Operation) tensorDesc { return tensorDesc{op.TypeOf("TensorDesc")} }

func (t tensorDesc) encoding() ir.Attribute { return t.AttrParam("encoding") }
func (t tensorDesc) layout() Layout         { return Layout{t.AttrParam("layout")} }
func (t tensorDesc) isScattered() bool      { return t.encoding().Is(scatterAttr) }
func (t tensorDesc) space() int64           { return t.encoding().AttrParam("memory_space").Int() }
func (t tensorDesc) arrayLength() int64     { return t.encoding().AttrParam("array_length").Int() }

// chunkSize is 0 for a block.
func (t tensorDesc) chunkSize() int64 { return t.encoding().AttrParam("chunk_size").Int() }

// wordBits is the size of the units that narrower elements are packed into.
const wordBits = 32

// perWord returns how many elements of type t, whose width is not 0, are packed together.
func perWord(t ir.Type) int64 { return int64(max(wordBits/t.Width(), 1)) }

func verifyScatterEncoding(n ir.Node) error {
	if n.AttrParam("chunk_size").Int() <= 0 {
		return verify.Errorf("invalid chunk size")
	}
	return nil
}

func verifyTensorDesc(n ir.Node) error {
	if err := CheckDescData(n); err != nil {
		return err
	}
	return checkDescLayout(tensorDesc{n.AsType()})
}

// CheckDescData checks a !xegpu.tensor_desc, apart from its layout.
func CheckDescData(n ir.Node) error {
	t := tensorDesc{n.AsType()}
	shape, chunk := t.Shape(), t.chunkSize()
	switch {
	case len(shape) == 0:
		return verify.Errorf("expected non-zero rank tensor")
	case ir.HasNegativeSize(shape):
		return verify.Errorf("the sizes of !%s must not be negative", tensorDescType)
	case !t.isScattered() && !t.encoding().Is(blockAttr):
		return verify.Errorf("expected a block or scatter encoding, but got %v", t.encoding())
	case !t.isScattered() && len(shape) > 1 && t.space() == sharedSpace:
		return verify.Errorf("SLM is only supported for 1D block tensor")
	case !t.Elem().IsIntOrFloat() || t.Elem().Width() == 0:
		return verify.Errorf("unsupported element type %v: expected integer or float", t.Elem())
	case chunk <= 1:
	case len(shape) == 1:
		return verify.Errorf("expected non-contiguous elements for 1D tensor")
	case shape[len(shape)-1] != chunk:
		return verify.Errorf("expected last dim of tensor to match chunk size")
	case chunk%perWord(t.Elem()) != 0:
		return verify.Errorf("expected last dim of tensor to be a multiple of %d", perWord(t.Elem()))
	}
	return nil
}

func checkDescLayout(t tensorDesc) error {
	if l := t.layout(); !l.IsNil() && !l.Is(layoutAttr) {
		return verify.Errorf("expected a #xegpu.layout, but got %v", l.Attribute)
	}
	return CheckDescLayout(t.Node, Layout.distributes)
}

// CheckDescLayout checks the layout of a !xegpu.tensor_desc, by a release's rule
// for dealing out a shape.
func CheckDescLayout(n ir.Node, distributes func(Layout, []int64) bool) error {
	t := tensorDesc{n.AsType()}
	l := t.layout()
	switch lanes := l.Field("lane_data"); {
	case l.IsNil():
	case l.Rank() != t.Rank():
		return verify.Errorf("expected layout rank to match tensor rank")
	case t.chunkSize() > 1 && len(lanes) > 0 && lanes[len(lanes)-1]%perWord(t.Elem()) != 0:
		return verify.Errorf("expected last dim of lane_data to be a multiple of: %d", perWord(t.Elem()))
	case !distributes(l, t.Shape()):
		return verify.Errorf("cannot distribute [%d] using %v", t.Shape(), l.Attribute)
	}
	return nil
}
