package iface

import "github.com/mlirkit/mlirkit/core/ir"

// A Span is a run of operands, results or block arguments. Unlike a slice of
// values it costs no allocation. The zero Span is empty.
type Span struct {
	op         ir.Operation
	block      ir.Block
	isResults  bool
	start, end int
}

// Operands returns all operands of op, which may be nil.
func Operands(op ir.Operation) Span {
	if op.IsNil() {
		return Span{}
	}
	return Span{op: op, end: op.NumOperands()}
}

// Results returns all results of op.
func Results(op ir.Operation) Span { return Span{op: op, isResults: true, end: op.NumResults()} }

// Group returns the operand or result group that op's schema calls name.
func Group(op ir.Operation, name string) Span {
	switch i, isResult, ok := op.Def().Group(name); {
	case !ok:
		panic(ir.Refusal("'" + op.Name() + "' has no operand or result named '" + name + "'"))
	case isResult:
		return Results(op).Slice(op.ResultRange(i))
	default:
		return operandGroup(op, i)
	}
}

func operandGroup(op ir.Operation, i int) Span { return Operands(op).Slice(op.OperandRange(i)) }

// Args returns the arguments of r's entry block, if it has one.
func Args(r ir.Region) Span { return BlockArgs(r.Entry()) }

// BlockArgs returns the arguments of b, which may be nil.
func BlockArgs(b ir.Block) Span {
	if b.IsNil() {
		return Span{}
	}
	return Span{block: b, end: b.NumArgs()}
}

// LastOp returns the last operation of r's entry block, or nil.
func LastOp(r ir.Region) ir.Operation {
	if r.IsEmpty() {
		return ir.Operation{}
	}
	return r.Entry().Last()
}

// Yielded returns the operands of [LastOp], if there is one.
func Yielded(r ir.Region) Span { return Operands(LastOp(r)) }

// Len returns how many values s has.
func (s Span) Len() int { return s.end - s.start }

// Slice returns values start up to end of s, as far as it has them.
func (s Span) Slice(start, end int) Span {
	end = max(0, min(end, s.Len()))
	s.start, s.end = s.start+max(0, min(start, end)), s.start+end
	return s
}

// From returns s without its first n values.
func (s Span) From(n int) Span { return s.Slice(n, s.Len()) }

// At returns value i, or nil if s is not that long.
func (s Span) At(i int) ir.Value {
	switch {
	case i < 0 || i >= s.Len():
		return ir.Value{}
	case s.op.IsNil():
		return s.block.Arg(s.start + i)
	case s.isResults:
		return s.op.Result(s.start + i)
	}
	return s.op.Operand(s.start + i)
}

// Type returns the type of value i, or nil if s is not that long.
func (s Span) Type(i int) ir.Type { return s.At(i).Type() }

// Values returns the values in a new slice.
func (s Span) Values() []ir.Value {
	values := make([]ir.Value, s.Len())
	for i := range values {
		values[i] = s.At(i)
	}
	return values
}

// Start returns the index of the first value among all operands, results or arguments.
func (s Span) Start() int { return s.start }

// Types returns the types of the values in a new slice.
func (s Span) Types() []ir.Type {
	types := make([]ir.Type, s.Len())
	for i := range types {
		types[i] = s.Type(i)
	}
	return types
}

// Mismatch returns the first index at which s and types both have an entry and
// the types differ, or -1.
func (s Span) Mismatch(types []ir.Type) int {
	for i := range min(s.Len(), len(types)) {
		if s.Type(i) != types[i] {
			return i
		}
	}
	return -1
}

// HasTypes reports whether the values have exactly these types.
func (s Span) HasTypes(types []ir.Type) bool { return s.Len() == len(types) && s.Mismatch(types) < 0 }

// SameTypes reports whether s and other have the same types in the same order.
func (s Span) SameTypes(other Span) bool {
	return s.Len() == other.Len() && s.FirstDifference(other) < 0
}

// FirstDifference is [Span.Mismatch] for the types of other.
func (s Span) FirstDifference(other Span) int {
	for i := range min(s.Len(), other.Len()) {
		if s.Type(i) != other.Type(i) {
			return i
		}
	}
	return -1
}

// AllIndices reports whether every value is of type index.
func (s Span) AllIndices() bool {
	for i := range s.Len() {
		if !s.Type(i).IsIndex() {
			return false
		}
	}
	return true
}
