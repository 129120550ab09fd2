// Package native prepares IR for LLVM's passes, which take it to native code. It rewrites
// what those would lower wrongly, and frees the buffers of tensors.
//
// A host applies the steps in this order, and skips those that it has no use for:
// the checks of package check, [Guard], [Prepare], [AddCopies], LLVM's bufferization, and then
// [LowerForHost] or [LowerForDevice]. Each takes valid IR. What the host must know, a step
// leaves in attributes of the module.
package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// all returns the operations of root as they are now, outer ones first.
func all(root ir.Operation) []ir.Operation { return slices.Collect(root.PreOrder()) }

func isOneOf(op ir.Operation, names ...string) bool { return slices.Contains(names, op.Name()) }

func isBuffer(v ir.Value) bool { return v.Type().IsMemRef() }

// A builder adds operations in front of one, with its location.
type builder struct {
	*ir.Context
	next ir.Operation
}

// before returns a builder for op, or for the operation around it if that has no room for others.
func before(op ir.Operation) builder {
	if isOneOf(op.Parent(), "vector.mask", "scf.forall.in_parallel") {
		op = op.Parent()
	}
	return builder{op.Context(), op}
}

func (b builder) create(s *ir.State, name string) ir.Operation {
	s.Def, s.Loc = b.OpDef(name), b.next.Loc()
	op := b.Create(s)
	b.next.Block().Insert(op, b.next)
	return op
}

// op adds an operation with one result of type t, or with none if t is nil.
//
//go:noinline
func (b builder) op(name string, t ir.Type, operands ...ir.Value) ir.Operation {
	s := ir.State{Operands: operands}
	if !t.IsNil() {
		s.Types = []ir.Type{t}
	}
	return b.create(&s, name)
}

//go:noinline
func (b builder) value(name string, t ir.Type, operands ...ir.Value) ir.Value {
	return b.op(name, t, operands...).Result(0)
}

func (b builder) constant(t ir.Type, n int64) ir.Value {
	op := b.op("arith.constant", t)
	op.SetAttr("value", b.Integer(t, n))
	return op.Result(0)
}

func (b builder) call(callee string, t ir.Type, operands ...ir.Value) ir.Operation {
	op := b.op("func.call", t, operands...)
	op.SetAttr("callee", b.SymbolRef(callee))
	return op
}

// yielding adds an operation with a region for each of the values, which yields it.
func (b builder) yielding(name string, operands []ir.Value, values ...ir.Value) ir.Operation {
	op := b.create(&ir.State{Operands: operands, Types: ir.TypesOf(values[:1]), Regions: make([]ir.Region, len(values))}, name)
	for i, v := range values {
		yield, block := b.op("scf.yield", ir.Type{}, v), b.NewBlock()
		yield.Detach()
		block.Append(yield)
		op.Region(i).Append(block)
	}
	return op
}

// fill gives op's region a block with some arguments. body adds its operations, and returns what the terminator takes.
func fill(op ir.Operation, terminator string, types []ir.Type, body func(b builder, args []ir.Value) []ir.Value) {
	last, block := before(op).op(terminator, ir.Type{}), op.Context().NewBlock()
	for _, t := range types {
		block.AddArg(t, op.Loc())
	}
	op.Region(0).Append(block)
	last.Detach()
	block.Append(last)
	last.SetOperands(body(before(last), block.Args()))
}

// loop adds an scf.for from 0 to count. body gets the counter, and then what is carried.
func (b builder) loop(count ir.Value, carried []ir.Value, body func(b builder, args []ir.Value) []ir.Value) []ir.Value {
	operands := append([]ir.Value{b.constant(b.Index(), 0), count, b.constant(b.Index(), 1)}, carried...)
	op := b.create(&ir.State{Operands: operands, Types: ir.TypesOf(carried), Regions: make([]ir.Region, 1)}, "scf.for")
	fill(op, "scf.yield", ir.TypesOf(operands[2:]), body)
	return op.Results()
}

// allocate adds a memref.alloc or alloca of one dimension.
func (b builder) allocate(name string, count ir.Value, element ir.Type, space ir.Attribute) ir.Value {
	t := b.MemRef([]int64{ir.Dynamic}, element, ir.Attribute{}, space)
	s := ir.State{Def: b.OpDef(name), Operands: []ir.Value{count}, Types: []ir.Type{t}}
	s.SetOperandSegments(1, 0)
	return b.create(&s, name).Result(0)
}

func (b builder) asIndex(v ir.Value) ir.Value {
	if v.Type().IsIndex() {
		return v
	}
	return b.value("arith.index_cast", b.Index(), v)
}

// relabel gives v a type that is the same to LLVM, so that the cast goes in the end.
func (b builder) relabel(v ir.Value, t ir.Type) ir.Value {
	return b.value("builtin.unrealized_conversion_cast", t, v)
}

// replace erases op, whose results' uses go to values.
func replace(op ir.Operation, values ...ir.Value) {
	for i, v := range values {
		op.Result(i).ReplaceAllUses(v)
	}
	op.Context().Discard(ir.Scrap{Ops: []ir.Operation{op}})
}

func move(op, next ir.Operation) {
	op.Detach()
	next.Block().Insert(op, next)
}

// include adds the functions of a text to a module.
func include(module ir.Operation, source string) error {
	options := text.ParseOptions{SkipVerify: true}
	options.File = "<mlirkit>"
	parsed, err := text.Parse(module.Context(), source, options)
	if err != nil {
		return err
	}
	for _, op := range slices.Collect(parsed.Region(0).Entry().Ops()) {
		op.Detach()
		module.Region(0).Entry().Append(op)
	}
	return parsed.Erase()
}
