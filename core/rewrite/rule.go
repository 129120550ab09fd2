package rewrite

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// mayMatch is a quick test of the leading operands.
func (f *Folding) mayMatch(r *rule) bool {
	if r.isConstant&^f.isConstant != 0 || r.results == nil && f.isConstant == 0 && len(f.constants) > 0 {
		return false
	}
	for i := range leading {
		if r.makers[i] != nil && r.makers[i] != f.makers[i] {
			return false
		}
	}
	return true
}

// match binds r's variables, tests its guards, and computes all of its results that can fail.
func (f *Folding) match(r *rule) bool {
	if f.op.NumResults() == 0 || !f.matchOperation(r.pattern, f.op) {
		return false
	}
	f.slots[0] = Folded{Value: f.op.Result(0)}
	for _, g := range r.guards {
		if f.holds(g) == g.negated {
			return false
		}
	}
	for i, t := range r.results {
		if len(r.results) != f.op.NumResults() || t.kind == anything && f.op.Result(i).HasUses() || !f.prepare(t, f.op.Result(i).Type()) {
			return false
		}
	}
	return true
}

func (f *Folding) matchOperation(t *term, op ir.Operation) bool {
	if op.NumOperands() != len(t.args) {
		return false
	}
	for i, arg := range t.args {
		x := Folded{Value: op.Operand(i)}
		if op == f.op {
			x.Attr = f.constants[i]
		} else {
			x.Attr = iface.Constant(x.Value)
		}
		if !f.matchOperand(arg, x) {
			return false
		}
	}
	for _, a := range t.attrs {
		if !f.hasCase(a, op.AttrOrDefault(a.key)) {
			return false
		}
	}
	return true
}

// hasCase reports whether an enum is one of t's cases, of which t.number has a bit for each,
// or else has all of its flags.
func (f *Folding) hasCase(t *term, value ir.Attribute) bool {
	if t.number == 0 {
		return value.Int()&t.attr.Int() == t.attr.Int()
	}
	return !value.IsNil() && t.number>>uint64(value.Int())&1 != 0
}

func (f *Folding) matchOperand(t *term, x Folded) bool {
	// Where dominance does not count, a rule could go on for ever around an operation that uses itself.
	maker := x.Value.Op()
	ok := maker != f.op
	switch t.kind {
	case variable:
		return f.slots[t.slot].Value == x.Value
	case anyConstant:
		ok = !x.Attr.IsNil() && !iface.IsPoison(x.Attr)
	case literal:
		// The attribute of an llvm.mlir.constant may have another width, where other bits are extreme.
		ok = t.isLiteral(x.Attr) && (t.text[0] != 's' && t.number >= 0 || x.Attr.Type() == x.Value.Type())
	case operation:
		ok = ok && !maker.IsNil() && maker.Def() == t.def && x.Value.Index() == 0 && f.matchOperation(t, maker)
	}
	f.slots[t.slot] = x
	return ok
}

// bits returns the literal t as an element of a type, if it is one.
func (t *term) bits(elem ir.Type) (x number.Integer, ok bool) {
	isFloat := strings.IndexByte(t.text, '.') >= 0 || t.float-t.float != 0
	switch width := elem.Width(); {
	case !elem.IsScalar() || isFloat != elem.IsFloat() || t.text == "poison":
		return x, false
	case isFloat:
		return elem.Format().Float(t.float).Pattern(), t.float != t.float || number.F64.Float(t.float).ConvertsExactly(elem.Format())
	case t.text == "smin":
		return number.MinInteger(width, number.Signed), true
	case t.text == "smax":
		return number.MaxInteger(width, number.Signed), true
	default:
		return number.IntegerOf(width, t.number), true
	}
}

func (t *term) isLiteral(value ir.Attribute) bool {
	elem := value.Type()
	switch k := value.Kind(); {
	case t.text == "poison":
		return iface.IsPoison(value)
	case k == ir.DenseElementsAttr && value.IsSplat():
		elem = elem.Elem()
	case k != ir.IntegerAttr && k != ir.FloatAttr:
		return false
	}
	if t.float != t.float {
		return elem.IsFloat() && elem.Format().FromBits(value.NumberAt(0)).IsNaN()
	}
	// The last type is remembered, as most operations of a kind have the same.
	if t.attr.Type() != elem {
		bits, ok := t.bits(elem)
		if !ok {
			return false
		}
		t.attr = elem.Context().Number(elem, bits)
	}
	return value == t.attr || value.IsSplat() && value.NumberAt(0).Equal(t.attr.Number())
}

func (f *Folding) holds(g guard) bool {
	left := f.compute(g.left, ir.Type{}).Attr
	if g.right == nil || left.IsNil() {
		return !left.IsNil()
	}
	order := number.Greater
	if right := f.compute(g.right, ir.Type{}).Attr; right.IsNil() {
		return false
	} else if left == right {
		order = number.Equal
	} else if left.Int() < right.Int() {
		order = number.Less
	}
	return g.orders&uint8(order) != 0
}

// prepare computes the terms in t that build nothing. A literal is of type want.
func (f *Folding) prepare(t *term, want ir.Type) bool {
	switch t.kind {
	case anything, variable:
		return true
	case operation:
		want = f.operandType(t)
		for _, arg := range t.args {
			if !f.prepare(arg, want) {
				return false
			}
		}
		return true
	}
	x := f.compute(t, want).Attr
	if t.kind != attribute {
		f.slots[t.slot] = Folded{Attr: x}
	}
	if t.kind != literal && !x.Type().IsNil() {
		want = x.Type()
	}
	return !x.IsNil() && t.kind != attribute && planOf(f.op.Def()).constantFor(x, want) != ""
}

// operandType returns the type of the literals among t's operands: that of the last variable
// there, or else that of the root.
func (f *Folding) operandType(t *term) ir.Type {
	slot := 0
	for _, arg := range t.args {
		if arg.kind == variable {
			slot = arg.slot
		}
	}
	return f.slots[slot].Type()
}

// compute returns the value of a term that builds nothing, or nothing. A literal is of type
// want, or else an i64.
func (f *Folding) compute(t *term, want ir.Type) (x Folded) {
	c := f.op.Context()
	switch t.kind {
	case variable:
		return f.slots[t.slot]
	case cases:
		x.Attr = t.attr
	case attribute:
		x.Attr = f.slots[t.slot].Value.Op().AttrOrDefault(t.text)
	case literal:
		if want.IsNil() {
			x.Attr = c.I64(t.number)
		} else if t.text == "poison" {
			x.Attr = c.AttrLiteral("#ub.poison")
		} else if bits, ok := t.bits(want.ElemOrSelf()); ok {
			x.Attr = c.Number(want, bits)
		}
	case call:
		height := len(f.arguments)
		for _, arg := range t.args {
			x := f.compute(arg, ir.Type{})
			f.arguments = append(f.arguments, x)
		}
		x.Attr = t.call(f.op, f.arguments[height:])
		f.arguments = f.arguments[:height]
	case computation:
		x.Attr = f.evaluate(t)
	}
	return x
}

func (f *Folding) evaluate(t *term) ir.Attribute {
	var operands [eval.MaxOperands]ir.Attribute
	var types [eval.MaxOperands]ir.Type
	n := len(t.args)
	for i, arg := range t.args {
		x := f.compute(arg, f.operandType(t))
		if operands[i], types[i] = x.Attr, x.Type(); x.Attr.IsNil() || types[i].IsNil() {
			return ir.Attribute{}
		}
	}
	result := types[n-1]
	if t.typed != nil {
		result = f.compute(t.typed, ir.Type{}).Type()
	}
	var attrs ir.Attribute
	if len(t.attrs) > 0 {
		attrs = f.withAttributes(t.def.Attributes(nil), t)
	}
	op, _ := eval.Named(t.def.Name, attrs, result, types[:n]...)
	return op.Constants(operands[:n], result)[0]
}

func (f *Folding) withAttributes(dictionary ir.Attribute, t *term) ir.Attribute {
	for _, a := range t.attrs {
		if value := f.compute(a, ir.Type{}).Attr; value != dictionary.Get(a.key) {
			dictionary = dictionary.With(a.key, value)
		}
	}
	return dictionary
}

// foldBy is a rule as a [Folder].
func (f *Folding) foldBy(r *rule) bool {
	if !f.match(r) {
		return false
	}
	if r.results == nil {
		return f.Evaluate()
	}
	if t := r.results[0]; t.kind == operation {
		f.values = f.values[:0]
		for _, arg := range t.args {
			f.values = append(f.values, f.slots[arg.slot].Value)
		}
		f.op.SetDictionaries(f.withAttributes(f.op.Attrs(), t), f.op.Props())
		f.op.SetOperands(f.values)
		return true
	}
	for _, t := range r.results {
		x := f.slots[t.slot]
		if !x.Value.IsNil() {
			x.Attr = ir.Attribute{}
		}
		f.results = append(f.results, x)
	}
	return true
}

// Evaluate gives the results that package eval computes for the operation: poison if an operand
// is, and otherwise numbers. It returns false if an operand is no constant, or if an element of
// the result is poison or undefined. Flags such as nsw make no poison here.
func (f *Folding) Evaluate() bool {
	var results [eval.MaxResults]ir.Attribute
	isConstant := true
	for _, value := range f.constants {
		if isConstant = isConstant && !value.IsNil(); iface.IsPoison(value) && results[0].IsNil() {
			results = [...]ir.Attribute{value, value}
		}
	}
	n := f.op.NumResults()
	if results[0].IsNil() && isConstant {
		op, ok := eval.Of(f.op)
		if !ok {
			return false
		}
		op = op.Relaxed()
		types := [...]ir.Type{f.op.Result(0).Type(), f.op.Result(n - 1).Type()}
		results = op.Constants(f.constants, types[:n]...)
	}
	return f.ToConstant(results[0]) && (n == 1 || f.ToConstant(results[1]))
}

// rewriteBy is a rule as a [Pattern], for the operation that r.folding has looked at.
func (r *Rewriter) rewriteBy(rule *rule) bool {
	f := &r.folding
	if !f.mayMatch(rule) || !f.match(rule) {
		return false
	}
	r.Loc = f.fusedLocation(rule.pattern)
	f.values = f.values[:0]
	for i, t := range rule.results {
		f.values = append(f.values, r.produce(t, f.op.Result(i).Type(), true))
	}
	return r.Replace(f.op, f.values...)
}

// fusedLocation joins the root's location with those of the matched operations that define its
// operands. It passes over one that is a fusion already, or along a chain they would only grow.
func (f *Folding) fusedLocation(pattern *term) ir.Location {
	locations := append(make([]ir.Location, 0, 1+leading), f.op.Loc())
	for i, arg := range pattern.args {
		if loc := f.op.Operand(i).Loc(); arg.kind == operation && loc.Kind() != ir.FusedLoc && loc != (ir.Location{}) && loc != locations[0] {
			locations = append(locations, loc)
		}
	}
	if len(locations) == 1 {
		return locations[0]
	}
	return f.op.Context().Fused(locations, ir.Attribute{})
}

// produce returns the value of a prepared term. want is its type if it is outermost or a literal.
func (r *Rewriter) produce(t *term, want ir.Type, isOutermost bool) ir.Value {
	f := &r.folding
	switch x := f.slots[t.slot]; t.kind {
	case anything:
		return ir.Value{}
	case variable:
		return x.Value
	case literal, computation, call:
		if !isOutermost && !x.Type().IsNil() {
			want = x.Type()
		}
		return r.Materialize(f.op, x.Attr, want)
	}
	operands := make([]ir.Value, 0, leading)
	for _, arg := range t.args {
		operands = append(operands, r.produce(arg, f.operandType(t), false))
	}
	s := r.begin(t.def)
	s.Operands = append(s.Operands, operands...)
	for _, a := range t.attrs {
		s.SetAttr(a.key, f.compute(a, ir.Type{}).Attr)
	}
	if t.typed != nil {
		s.Types = append(s.Types, f.compute(t.typed, ir.Type{}).Type())
	} else if isOutermost {
		s.Types = append(s.Types, want)
	}
	return r.finish(len(s.Types) == 0).Result(0)
}
