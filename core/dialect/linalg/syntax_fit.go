package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A bodyKey holds all that the standard body of an operation depends on.
type bodyKey struct {
	kind, cast ir.Attribute
	elements   [5]ir.Type
	isFolded   bool
}

// A bodyOp is all there is to an operation of a standard body.
type bodyOp struct {
	def       *ir.OpDef
	attrs     ir.Attribute
	result    ir.Type
	operands  [3]int          // positions among the body's values, counted from 1
	constants [3]ir.Attribute // for operands from outside
}

// outlineBody appends the operations of body, or returns nil if it has a part that no
// standard body has.
func outlineBody(ops []bodyOp, body ir.Region) []bodyOp {
	if !body.HasOneBlock() {
		return nil
	}
	var room [48]ir.Value
	values, block := room[:0], body.Entry()
	for i := range block.NumArgs() {
		values = append(values, block.Arg(i))
	}
	for op := block.First(); !op.IsNil(); op = op.Next() {
		o := bodyOp{def: op.Def(), attrs: op.Attrs()}
		if op.NumOperands() > len(o.operands) || op.NumResults() > 1 || len(values) >= len(room) {
			return nil
		}
		for i := range op.NumOperands() {
			if o.operands[i] = 1 + slices.Index(values, op.Operand(i)); o.operands[i] == 0 {
				o.constants[i] = iface.Constant(op.Operand(i))
			}
		}
		if op.NumResults() > 0 {
			o.result, values = op.Result(0).Type(), append(values, op.Result(0))
		}
		ops = append(ops, o)
	}
	return ops
}

// outlineStandard returns the outline of the standard body for op, or nil. See buildBody for a folded one.
func outlineStandard(op ir.Operation, isFolded bool) []bodyOp {
	var s ir.Signature
	op.Describe(&s)
	c, outside, scrap := op.Context(), ir.Block{}, ir.Scrap{}
	if isFolded {
		outside = c.NewBlock()
		scrap.Blocks = []ir.Block{outside}
	}
	var outline []bodyOp
	if body, err := buildBody(&s, ir.Location{}, outside); err == nil {
		outline, scrap.Regions = outlineBody(nil, body), []ir.Region{body}
	}
	c.Discard(scrap)
	return outline
}

// fitsNamed returns a check that the parser supplies what the custom form of a named
// operation leaves out: its body and its memoized maps. The verifier admits any of those.
func fitsNamed() func(ir.Operation) bool {
	standard := map[bodyKey][]bodyOp{} // nil if there is none
	var scratch []bodyOp
	var fresh ir.Attribute // the last dictionary whose memoized maps were the template's
	return func(op ir.Operation) bool {
		key := bodyKey{kind: op.Attr("kind"), cast: op.Attr("cast")}
		if op.NumOperands() > len(key.elements) {
			return false
		}
		for i := range op.NumOperands() {
			key.elements[i] = elementOf(op.Operand(i).Type())
		}
		scratch = outlineBody(scratch[:0], op.Region(0))
		for ; ; key.isFolded = true {
			want, known := standard[key]
			if !known {
				want = outlineStandard(op, key.isFolded)
				standard[key] = want
			}
			if want != nil && slices.Equal(scratch, want) {
				break
			} else if key.isFolded {
				return false
			}
		}
		if t, memo := memoizingTemplate(op), op.Attr(memoizedMapsAttr); t != nil && !memo.IsNil() && op.Attrs() != fresh {
			if memo != t.mapsOf(op) {
				return false
			}
			fresh = op.Attrs()
		}
		return true
	}
}

// fitsResults reports whether op has a result for each tensor that it writes.
func fitsResults(op ir.Operation) bool {
	outputs := op.OperandTypes()[numInputs(op):]
	return slices.Equal(op.ResultTypes(), slices.DeleteFunc(outputs, func(t ir.Type) bool { return t.Kind() != ir.RankedTensorType }))
}

// fitsRearrangement reports whether the body just yields the element of the input.
func fitsRearrangement(op ir.Operation) bool {
	body := op.Region(0).Entry()
	return isPlainYield(body.First()) && body.First().Operand(0) == body.Arg(0) && fitsResults(op)
}

func isPlainYield(op ir.Operation) bool {
	return op.Name() == "linalg.yield" && op.NumOperands() == 1 && len(op.Attrs().Entries()) == 0
}
