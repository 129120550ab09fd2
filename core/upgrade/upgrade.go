// Package upgrade translates a module of January 2021 into LLVM 22's dialects.
// docs/upgrade.md says what each operation becomes.
package upgrade

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/release/llvm12/linalg"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Module returns the equivalent of old, a module in a context of LLVM 12, as a new and
// verified module in into, a context of a later release. old is left as it was.
//
// The error is an *ir.Diagnostic located in into, after which no operation is left
// there. Warnings go to into.Warn.
func Module(old ir.Operation, into *ir.Context) (ir.Operation, error) {
	u := newUpgrader(into)
	err := ir.Catch(func() error {
		switch loc := u.Location(old.Loc()); {
		case old.Name() != "builtin.module":
			return ir.Errorf(loc, "expected a module to upgrade, but got '%s'", old.Name())
		case old.Context().Release != int(release.LLVM12):
			return ir.Errorf(loc, "only a module of LLVM 12 can be upgraded: use a context of mlirkit.llvm12, or --llvm=12")
		case into.Release == int(release.LLVM12):
			return ir.Errorf(loc, "a module cannot be upgraded into a context of LLVM 12")
		}
		if err := verify.Operation(old); err != nil {
			return u.diagnostic(ir.AsDiagnostic(err, old.Loc()))
		}
		if u.operation(old); u.fault != nil {
			return u.fault
		}
		if err := verify.Operation(u.root); err != nil {
			d := ir.AsDiagnostic(err, u.root.Loc())
			return ir.Errorf(d.Loc, "this has no equivalent in LLVM %d: %s", into.Release, d.Message)
		}
		return nil
	})
	if err != nil {
		into.Discard(ir.Scrap{Ops: []ir.Operation{u.root}})
		return ir.Operation{}, ir.AsDiagnostic(err, ir.Location{})
	}
	return u.root, nil
}

// Text is [Module] for the text of a module, which is read into a context of its own
// that may take so many bytes, or any number if that is 0.
func Text(source string, into *ir.Context, options text.ParseOptions, memoryLimit int64) (ir.Operation, error) {
	dialects := slices.Clone(release.LLVM12.Dialects())
	for _, d := range into.Dialects() {
		if release.LLVM12.Dialect(d.Name()) == nil { // a user loaded it
			dialects = append(dialects, d)
		}
	}
	c := text.NewContext(dialects)
	c.Release, c.Whereabouts = int(release.LLVM12), release.LLVM12.Elsewhere
	c.AllowUnregistered = into.AllowUnregistered
	c.SetMemoryLimit(memoryLimit)
	options.SkipVerify, options.Warn = true, nil
	old, err := text.Parse(c, source, options)
	if err != nil {
		return ir.Operation{}, ir.Catch(func() error { return newUpgrader(into).diagnostic(ir.AsDiagnostic(err, ir.Location{})) })
	}
	return Module(old, into)
}

// An upgrader appends to a block of the new module. Each value keeps its type, so an
// operation can be translated without knowing what became of the others.
type upgrader struct {
	ir.Copier
	c     *ir.Context
	root  ir.Operation
	block ir.Block
	loc   ir.Location // of the operation that is being translated
	fault error       // the first

	// These are by the IDs of the old module.
	values  ir.Side[ir.Value]
	blocks  ir.Side[ir.Block]
	aligned ir.Side[ir.Operation] // the last memref.assume_alignment of a value
	heirs   map[*ir.OpDef]string
}

func newUpgrader(c *ir.Context) *upgrader {
	u := &upgrader{c: c, heirs: map[*ir.OpDef]string{}}
	u.To, u.Replace = c, func(n ir.Node) ir.Node {
		if n.Is(linalg.RangeType) {
			return c.Vector([]int64{3}, c.Index(), nil).Node
		}
		return ir.Node{}
	}
	return u
}

// diagnostic returns a diagnostic of the old context as one of the new.
func (u *upgrader) diagnostic(old *ir.Diagnostic) *ir.Diagnostic {
	d := &ir.Diagnostic{Severity: old.Severity, Loc: u.Location(old.Loc), Message: old.Message}
	for _, note := range old.Notes {
		d.Notes = append(d.Notes, u.diagnostic(note))
	}
	return d
}

// refuse notes that old has no equivalent, and why. The translation goes on, so that
// no value is left undefined, and its outcome is discarded.
func (u *upgrader) refuse(old ir.Operation, format string, args ...any) {
	if u.fault == nil {
		u.fault = ir.Errorf(u.loc, "'%s' op has no equivalent in LLVM %d: %s", old.Name(), u.c.Release, ir.Sprintf(format, args...))
	}
}

func (u *upgrader) operation(old ir.Operation) {
	u.loc = u.Location(old.Loc())
	switch {
	case !old.Is(ir.Legacy):
		u.replace(old, u.like(old, old.Name()))
	case old.Def().Dialect.Name() == "std":
		u.std(old)
	case old.Def().Dialect.Name() == "linalg":
		u.linalg(old)
	default:
		u.shapeOrTensor(old)
	}
}

// value returns what stands for an old value: a placeholder, if it is used before its
// definition has been translated.
func (u *upgrader) value(old ir.Value) ir.Value {
	v := u.values.At(old.ID())
	if v.IsNil() {
		*v = u.c.NewPlaceholder(u.Type(old.Type()))
	}
	return *v
}

func (u *upgrader) define(old, v ir.Value) {
	if placeholder := u.values.Get(old.ID()); !placeholder.IsNil() {
		placeholder.ReplaceAllUses(v)
		placeholder.DropPlaceholder()
	}
	*u.values.At(old.ID()) = v
}

// like returns the state of an operation of another name with all of old's parts. Its
// regions are empty.
func (u *upgrader) like(old ir.Operation, name string) *ir.State {
	s := u.outline(old, name)
	s.Props, s.Regions = u.Attr(old.Props()), make([]ir.Region, old.NumRegions())
	for _, v := range old.Operands() {
		s.Operands = append(s.Operands, u.value(v))
	}
	for i := range old.NumSuccessors() {
		s.Successors = append(s.Successors, u.blocks.Get(old.Successor(i).ID()))
	}
	return s
}

// outline returns the state of an operation with old's result types and attributes.
func (u *upgrader) outline(old ir.Operation, name string) *ir.State {
	s := u.state(name)
	for _, t := range old.ResultTypes() {
		s.Types = append(s.Types, u.Type(t))
	}
	for _, e := range old.Attrs().Entries() {
		if e.Name() == ir.LegacySegmentSizes && old.Is(ir.Legacy) && old.Is(ir.OperandSegments) {
			s.Attrs = append(s.Attrs, s.Def.OperandSegmentsAttr(old.Def().LegacySegments(e.Value)))
		} else {
			s.Attrs = append(s.Attrs, ir.NamedAttr{Key: u.Attr(e.Key), Value: u.Attr(e.Value)})
		}
	}
	return s
}

// anew returns the state of an operation with old's result types and discardable attributes.
func (u *upgrader) anew(old ir.Operation, name string, operands ...ir.Value) *ir.State {
	s := u.outline(old, name)
	for _, a := range old.Def().Schema.Attrs {
		s.SetAttr(a.Name, ir.Attribute{})
	}
	s.Operands = operands
	return s
}

// state returns the state of an operation that serves the one being translated.
func (u *upgrader) state(name string, operands ...ir.Value) *ir.State {
	return &ir.State{Def: u.c.OpDef(name), Loc: u.loc, Operands: operands}
}

func (u *upgrader) create(s *ir.State) ir.Operation {
	op := u.c.Create(s)
	if u.root.IsNil() {
		u.root = op
	} else {
		u.block.Append(op)
	}
	return op
}

// result creates an operation with one result, of type t, and returns that.
func (u *upgrader) result(s *ir.State, t ir.Type) ir.Value {
	s.Types = []ir.Type{t}
	return u.create(s).Result(0)
}

// replace creates the operation that takes over old's results and the contents of its regions.
func (u *upgrader) replace(old ir.Operation, s *ir.State) ir.Operation {
	op := u.create(s)
	for i := range old.NumResults() {
		u.define(old.Result(i), op.Result(i))
	}
	for i := range old.NumRegions() {
		u.region(old.Region(i), op.Region(i), 0)
	}
	return op
}

// region fills r like old. So many first arguments, of a region with one block, are the
// loop counters of a linalg operation.
func (u *upgrader) region(old, r ir.Region, counters int) {
	defer func(block ir.Block, loc ir.Location) { u.block, u.loc = block, loc }(u.block, u.loc)
	for b := range old.Blocks() {
		u.block = u.c.NewBlock()
		r.Append(u.block)
		*u.blocks.At(b.ID()) = u.block
		for i, arg := range b.Args() {
			if i >= counters {
				u.define(arg, u.block.AddArg(u.Type(arg.Type()), u.Location(arg.Loc())))
			} else if arg.HasUses() {
				counter := u.state("linalg.index")
				counter.SetAttr("dim", u.c.I64(int64(i)))
				u.define(arg, u.result(counter, u.c.Index()))
			}
		}
	}
	for b := range old.Blocks() {
		u.block = u.blocks.Get(b.ID())
		for op := range b.Ops() {
			u.operation(op)
		}
	}
}
