package shaped

import "github.com/mlirkit/mlirkit/core/ir"

// Maker returns the operation that defines v if it has the given name, and otherwise nil.
func Maker(v ir.Value, name string) ir.Operation {
	if op := v.Op(); op.Name() == name {
		return op
	}
	return ir.Operation{}
}

// Source returns the first operand of the operation that defines op's own, if that has the
// given name, and otherwise nil.
func Source(op ir.Operation, name string) ir.Value {
	if maker := Maker(op.Operand(0), name); !maker.IsNil() {
		return maker.Operand(0)
	}
	return ir.Value{}
}

// Precedes reports whether v is plainly known where op is: it is defined earlier in a block
// around op, or in the entry block of such a block's region.
func Precedes(v ir.Value, op ir.Operation) bool {
	for home := v.Block(); !op.IsNil() && !op.Block().IsNil(); op = op.Parent() {
		switch b := op.Block(); {
		case b == home:
			return v.IsArgument() || v.Op().IsBefore(op)
		case b.Region() == home.Region():
			return home.IsEntry()
		}
	}
	return false
}
