package transform

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A consumption finds out which operations consume which handles, during one run of the verifier.
// The operations that it is asked about need not be valid.
type consumption struct {
	symbols  ir.SymbolTables
	studied  map[ir.Operation]bool
	consumed map[handleUse]bool // by the operations that are studied
	depth    int
}

type handleUse struct {
	user   ir.Operation
	handle ir.Value
}

func consumptionIn(memo *any) *consumption {
	if *memo == nil {
		*memo = &consumption{studied: map[ir.Operation]bool{}, consumed: map[handleUse]bool{}}
	}
	return (*memo).(*consumption)
}

// consumes reports whether op consumes handle, which is one of its operands.
func (c *consumption) consumes(op ir.Operation, handle ir.Value) bool {
	if !op.Has(transformOp) || op.Def().Dialect.Name() != "transform" {
		return false
	}
	switch conductOf(op) {
	case consumesAll:
		return true
	case consumesFirst:
		return op.Operand(0) == handle
	case asCallee, asBody:
		c.study(op)
		return c.consumed[handleUse{op, handle}]
	}
	return false
}

// study finds the operands that op consumes through its callee or its body.
func (c *consumption) study(op ir.Operation) {
	if c.studied[op] || c.depth == ir.MaxNesting {
		return
	}
	c.studied[op] = true
	c.depth++
	var callee ir.Operation
	var args iface.Span
	if op.NumRegions() > 0 {
		args = iface.Args(op.Region(0))
	} else {
		callee = c.callee(op)
	}
	for i := range op.NumOperands() {
		if i < args.Len() && c.isConsumedInBlock(args.At(i)) || isMarked(callee, i, consumedMark) {
			c.consumed[handleUse{op, op.Operand(i)}] = true
		}
	}
	c.depth--
}

// callee returns the named sequence that an include runs, or nil.
func (c *consumption) callee(include ir.Operation) ir.Operation {
	if name := iface.Callee(include); !name.IsNil() {
		if callee := c.symbols.Resolve(include, name); callee.Name() == "transform.named_sequence" {
			return callee
		}
	}
	return ir.Operation{}
}

// isConsumedInBlock reports whether an operation of arg's own block consumes it.
// A sequence without a root does all that its body does.
func (c *consumption) isConsumedInBlock(arg ir.Value) bool {
	for use := range arg.Uses() {
		outer := use.Owner
		for outer.Block() != arg.Block() && isRootless(outer.Parent()) {
			outer = outer.Parent()
		}
		if outer.Block() == arg.Block() && c.consumes(use.Owner, arg) {
			return true
		}
	}
	return false
}

// twoConsumers returns two uses that may each consume handle, if it has them.
// Any use by an operation that is no transform may.
func (c *consumption) twoConsumers(handle ir.Value) (uses [2]ir.Use, found bool) {
	n := 0
	for use := range handle.Uses() {
		if !use.Owner.Has(transformOp) || c.consumes(use.Owner, handle) {
			if uses[n] = use; n == 1 {
				return uses, true
			}
			n++
		}
	}
	return uses, false
}

func noteConsumers(d *ir.Diagnostic, uses [2]ir.Use) error {
	for _, use := range uses {
		d.Note(use.Owner.Loc(), "used here as operand #%d", use.Index)
	}
	return d
}

// isMarked reports whether argument i of function, which may be nil, has the attribute.
func isMarked(function ir.Operation, i int, mark string) bool {
	if function.IsNil() {
		return false
	}
	all := function.Attr("arg_attrs").Elems()
	return i < len(all) && !all[i].Get(mark).IsNil()
}

// checkAccounted checks that each operand of op is one whose fate is known, or the same value as such a one.
func checkAccounted(op ir.Operation, isKnown func(i int) bool) error {
	var known map[ir.Value]bool
	for i := range op.NumOperands() {
		if isKnown(i) {
			continue
		}
		if known == nil {
			known = map[ir.Value]bool{}
			for j := range op.NumOperands() {
				known[op.Operand(j)] = known[op.Operand(j)] || isKnown(j)
			}
		}
		if !known[op.Operand(i)] {
			return op.PlainErrorf("TransformOpInterface requires memory effects on operands to be specified").
				Note(op.Loc(), "no effects specified for operand #%d", i)
		}
	}
	return nil
}
