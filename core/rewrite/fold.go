package rewrite

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A Folded is a value, or else a constant that need have no operation yet.
type Folded struct {
	Value ir.Value
	Attr  ir.Attribute
}

// Type returns that of the value, or else that of the constant.
func (x Folded) Type() ir.Type {
	if x.Value.IsNil() {
		return x.Attr.Type()
	}
	return x.Value.Type()
}

// A Folding tells a [Folder] which operands are constant, and takes its results. A folder
// must ask it, and not the operands' definitions, as a caller may know more than those show.
type Folding struct {
	op        ir.Operation
	constants []ir.Attribute
	results   []Folded
	values    []ir.Value
	symbols   ir.SymbolTables

	// What rules ask first about the leading operands.
	makers     [leading]*ir.OpDef
	isConstant uint8
	slots      [maxSlots]Folded
	arguments  []Folded // a stack, for the functions of rules
}

const leading = 3

// Constant returns the value of operand i if that is constant, and otherwise nil.
func (f *Folding) Constant(i int) ir.Attribute { return f.constants[i] }

// Constants returns [Folding.Constant] for each operand of a named group.
func (f *Folding) Constants(group string) []ir.Attribute {
	span := iface.Group(f.op, group)
	return f.constants[span.Start():][:span.Len()]
}

// Symbol returns the operation that a flat reference denotes at from, or nil. It may miss one that is newer than the driver.
func (f *Folding) Symbol(from ir.Operation, ref ir.Attribute) ir.Operation {
	if found := f.symbols.Resolve(from, ref); found.IsLive() && found.SymbolName().Str() == ref.SymbolRoot() {
		return found
	}
	return ir.Operation{}
}

// ToValue gives the next results, which are values that exist. It returns false if one is nil.
func (f *Folding) ToValue(values ...ir.Value) bool {
	for _, v := range values {
		if v.IsNil() {
			return false
		}
		f.results = append(f.results, Folded{Value: v})
	}
	return true
}

// ToConstant gives the next result. It returns false if that is nil.
func (f *Folding) ToConstant(value ir.Attribute) bool {
	f.results = append(f.results, Folded{Attr: value})
	return !value.IsNil()
}

// look makes op the operation at hand.
func (f *Folding) look(op ir.Operation) {
	f.op, f.constants, f.isConstant, f.makers = op, f.constants[:0], 0, [leading]*ir.OpDef{}
	for i := range op.NumOperands() {
		var value ir.Attribute
		if maker := op.Maker(i); !maker.IsNil() {
			def := maker.Def()
			if planOf(def).isConstant {
				value = iface.ConstantOf(maker)
			}
			if i < leading {
				if f.makers[i] = def; !value.IsNil() {
					f.isConstant |= 1 << i
				}
			}
		}
		f.constants = append(f.constants, value)
	}
}

// try returns the first of the steps that folds the operation at hand, or nil.
func (f *Folding) try(steps []step) *step {
	for i := range steps {
		s := &steps[i]
		if s.rule != nil && !f.mayMatch(s.rule) {
			continue
		}
		f.results = f.results[:0]
		if (s.rule != nil && f.foldBy(s.rule) || s.rule == nil && s.fold(f, f.op)) && f.isUsable(s) {
			return s
		}
	}
	return nil
}

// isUsable is false for a result of the operation itself, which it may be where dominance
// does not count.
func (f *Folding) isUsable(s *step) bool {
	if n := len(f.results); n != 0 && n != f.op.NumResults() {
		panic(ir.Refusal("the folder " + s.name + " gave the wrong number of results"))
	}
	for i, result := range f.results {
		if v := result.Value; !v.IsNil() && (v.Op() == f.op || v.Type() != f.op.Result(i).Type()) {
			return false
		}
	}
	return true
}

// Evaluate returns what op's results would fold to if its operands had the given values, each
// of which may be nil, or else nil. It leaves op as it is, and so does not try one with regions.
func Evaluate(op ir.Operation, constants []ir.Attribute) []Folded {
	if value := iface.ConstantOf(op); !value.IsNil() {
		return []Folded{{Attr: value}}
	} else if op.NumRegions() > 0 || len(planOf(op.Def()).folds) == 0 {
		return nil
	}
	f, operands, attrs := new(Folding), op.Operands(), op.Attrs()
	f.look(op)
	for i, value := range constants {
		if !value.IsNil() {
			f.constants[i], f.isConstant = value, f.isConstant|1<<i
		}
	}
	found := f.try(planOf(op.Def()).folds)
	op.SetOperands(operands)
	if op.SetDictionaries(attrs, op.Props()); found == nil || len(f.results) == 0 {
		return nil
	}
	return f.results
}

// Materialize inserts the constant operation that the dialect of from uses for a value of
// type t. It returns nil if there is none.
func (r *Rewriter) Materialize(from ir.Operation, value ir.Attribute, t ir.Type) ir.Value {
	if name := planOf(from.Def()).constantFor(value, t); name != "" {
		return r.constant(name, value, t)
	}
	return ir.Value{}
}

func (p *plan) constantFor(value ir.Attribute, t ir.Type) string {
	if p.materialize == nil {
		return ""
	}
	return p.materialize(value, t)
}

// fold folds op once, inserts the constants that it comes to, and returns the step that applied,
// or nil. The values last until the next fold, and are empty if op has changed in place.
func (r *Rewriter) fold(op ir.Operation, p *plan) ([]ir.Value, *step) {
	f := &r.folding
	f.look(op)
	s := f.try(p.folds)
	if s == nil {
		return nil, nil
	}
	for i, result := range f.results {
		if result.Value.IsNil() && p.constantFor(result.Attr, op.Result(i).Type()) == "" {
			return nil, nil
		}
	}
	if r.Trace != nil {
		r.Trace(s.name)
	}
	f.values = f.values[:0]
	for i, result := range f.results {
		if result.Value.IsNil() {
			result.Value = r.Materialize(op, result.Attr, op.Result(i).Type())
		}
		f.values = append(f.values, result.Value)
	}
	return f.values, s
}

// traitFolders come after an operation's own.
var traitFolders = []Folder{
	{"Commutative", "Commutative", constantsLast},
	{"Idempotent", "Idempotent", foldIdempotent},
	{"Involution", "Involution", foldInvolution},
	{"CastToSameType", "CastOpInterface", foldNeedlessCast},
}

func constantsLast(f *Folding, op ir.Operation) bool {
	inOrder := true
	for i := 1; i < len(f.constants); i++ {
		inOrder = inOrder && (f.constants[i-1].IsNil() || !f.constants[i].IsNil())
	}
	if inOrder {
		return false
	}
	f.values = f.values[:0]
	for _, wanted := range [...]bool{false, true} {
		for i, value := range f.constants {
			if value.IsNil() != wanted {
				f.values = append(f.values, op.Operand(i))
			}
		}
	}
	op.SetOperands(f.values)
	return true
}

func foldIdempotent(f *Folding, op ir.Operation) bool {
	n := op.NumOperands()
	return op.NumResults() == 1 && (n == 1 && f.makers[0] == op.Def() || n == 2 && op.Operand(0) == op.Operand(1)) && f.ToValue(op.Operand(0))
}

func foldInvolution(f *Folding, op ir.Operation) bool {
	return op.NumResults() == 1 && f.makers[0] == op.Def() && f.ToValue(iface.Operands(op.Operand(0).Op()).At(0))
}

func foldNeedlessCast(f *Folding, op ir.Operation) bool {
	return op.NumOperands() > 0 && iface.Operands(op).SameTypes(iface.Results(op)) && f.ToValue(op.Operands()...)
}
