// Package accomp has what the dialects acc and omp share: pointers, recipes and atomic operations.
package accomp

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// IsPointer reports whether t is pointer-like to acc. The dialect omp leaves out unranked memrefs.
func IsPointer(t ir.Type) bool { return constraint.HasStorage(t.Node, "PointerLikeType") }

// Pointee returns what a pointer-like type points to, or nil if it does not say.
func Pointee(t ir.Type) ir.Type { return t.Elem() }

// MayPointTo reports whether a pointer-like type points to elem, or does not say.
func MayPointTo(pointer, elem ir.Type) bool {
	pointee := Pointee(pointer)
	return pointee.IsNil() || pointee == elem
}

// YieldsOnly reports whether each operation in r that has the name yield passes one value of type t.
func YieldsOnly(r ir.Region, yield string, t ir.Type) bool {
	for b := range r.Blocks() {
		if last := b.Last(); last.Name() == yield && (last.NumOperands() != 1 || last.Operand(0).Type() != t) {
			return false
		}
	}
	return true
}

// Bounds checks that op has the operand "extent" or the one called upper.
func Bounds(op ir.Operation, upper string) error {
	if op.Count("extent")+op.Count(upper) == 0 {
		return op.PlainErrorf("expected extent or upperbound.")
	}
	return nil
}

// Enclosing returns the nearest operation around op that is wanted, or nil.
func Enclosing(op ir.Operation, wanted func(ir.Operation) bool) ir.Operation {
	for op = op.Parent(); !op.IsNil() && !wanted(op); {
		op = op.Parent()
	}
	return op
}

// A Seen is a set of values. The zero Seen is empty.
type Seen map[ir.Value]bool

// Again adds v, and reports whether it was there already.
func (s *Seen) Again(v ir.Value) bool {
	if *s == nil {
		*s = Seen{}
	}
	was := (*s)[v]
	(*s)[v] = true
	return was
}

// HasRepeats reports whether a value comes twice.
func HasRepeats(values []ir.Value) bool {
	var seen Seen
	return len(values) > 1 && slices.ContainsFunc(values, seen.Again)
}

// First returns the first of errors that is not nil.
func First(errors ...error) error {
	for _, err := range errors {
		if err != nil {
			return err
		}
	}
	return nil
}
