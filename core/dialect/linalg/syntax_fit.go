package linalg

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A namedCheck tells whether the parser can supply what the custom form of one
// named operation leaves out: its body and its memoized maps.
type namedCheck struct {
	buildable map[bodyKey]bool
	fresh     ir.Attribute // the last dictionary whose memoized maps were the template's
}

// A bodyKey holds all that the standard body of an operation depends on.
type bodyKey struct {
	kind, cast ir.Attribute
	elements   [5]ir.Type
}

func fitsNamed() func(ir.Operation) bool {
	k := &namedCheck{buildable: map[bodyKey]bool{}}
	return func(op ir.Operation) bool { return k.canBuildBody(op) && k.canDropMemo(op) }
}

func (k *namedCheck) canBuildBody(op ir.Operation) bool {
	key := bodyKey{kind: op.Attr("kind"), cast: op.Attr("cast")}
	if op.NumOperands() > len(key.elements) {
		return false
	}
	for i := range op.NumOperands() {
		key.elements[i] = elementOf(op.Operand(i).Type())
	}
	buildable, known := k.buildable[key]
	if !known {
		var s ir.Signature
		op.Describe(&s)
		body, err := standardBody(&s, ir.Location{})
		op.Context().Discard(ir.Scrap{Regions: []ir.Region{body}})
		buildable = err == nil
		k.buildable[key] = buildable
	}
	return buildable
}

// canDropMemo reports whether op is valid without its memoized maps, which go
// stale when its strides or dilations change.
func (k *namedCheck) canDropMemo(op ir.Operation) bool {
	memo := op.Attr(memoizedMapsAttr)
	if memo.IsNil() || op.Attrs() == k.fresh {
		return true
	}
	t := templateOf(op.Name())
	if t == nil || t.loops == likeOutput || op.Def().IsInherent(indexingMapsAttr) || memo == t.mapsOf(op) {
		k.fresh = op.Attrs()
		return true
	}
	defer op.SetAttr(memoizedMapsAttr, memo)
	op.SetAttr(memoizedMapsAttr, ir.Attribute{})
	return verify.Operation(op) == nil
}
