// Package evaltest runs functions of scalars through package eval, and makes random ones, so that
// tests can hold a transformation to what the IR means.
package evaltest

import (
	"fmt"
	"math/rand/v2"

	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A machine is one call. Its outcome is Unknown for an operation that it has no meaning for,
// for a long loop, and wherever a result is left open, as the bits of a NaN are.
type machine struct {
	values  map[ir.Value]eval.Scalar
	steps   int
	outcome eval.Outcome
}

const maxSteps = 150

// Call returns the results of a function for arguments. It knows constants, the operations of
// package eval, branches, scf.for, and operations whose regions follow [iface.Chosen].
func Call(function ir.Operation, arguments []eval.Scalar) ([]eval.Scalar, eval.Outcome) {
	m := &machine{values: map[ir.Value]eval.Scalar{}}
	m.assign(iface.Args(function.Region(0)), arguments)
	exit := m.region(function.Region(0))
	return m.read(iface.Operands(exit)), m.outcome
}

func (m *machine) read(values iface.Span) (scalars []eval.Scalar) {
	for _, v := range values.Values() {
		scalar, ok := m.values[v]
		if scalars = append(scalars, scalar); !ok && m.outcome == eval.Defined {
			m.outcome = eval.Unknown
		}
	}
	return scalars
}

func (m *machine) assign(values iface.Span, scalars []eval.Scalar) {
	for i, v := range values.Values() {
		m.values[v] = scalars[i]
	}
}

// region returns the terminator that control leaves by, or nil.
func (m *machine) region(r ir.Region) ir.Operation {
	for op := r.Entry().First(); m.outcome == eval.Defined; op = op.Next() {
		for !op.IsNil() && op.NumSuccessors() > 0 && m.outcome == eval.Defined {
			op = m.branch(op)
		}
		switch m.steps++; {
		case op.IsNil() || m.outcome != eval.Defined:
			m.outcome = max(m.outcome, eval.Undefined)
			return ir.Operation{}
		case op.Name() == "ub.unreachable":
			m.outcome = eval.Undefined
		case op.Is(ir.Terminator):
			return op
		case op.Name() == "scf.for":
			m.count(op)
		case op.NumRegions() > 0:
			m.enter(op)
		default:
			m.compute(op)
		}
	}
	return ir.Operation{}
}

// choose returns where op goes, of several places.
func (m *machine) choose(op ir.Operation) int {
	first := m.read(iface.Operands(op).Slice(0, 1))
	if len(first) == 0 || m.outcome != eval.Defined {
		m.outcome = eval.Unknown
		return 0
	}
	if first[0].Poison {
		m.outcome = eval.Undefined
		return 0
	}
	target, ok := iface.Chosen(op, op.Context().Number(op.Operand(0).Type(), first[0].Bits))
	if !ok {
		m.outcome = eval.Unknown
	}
	return target
}

func (m *machine) branch(op ir.Operation) ir.Operation {
	if m.steps++; m.steps > maxSteps || !iface.IsBranch(op) {
		m.outcome = eval.Unknown
		return op
	}
	i := 0
	if op.NumSuccessors() > 1 {
		i = m.choose(op)
	}
	m.assign(iface.BlockArgs(op.Successor(i)), m.read(iface.AppendPassed(nil, op)[i]))
	return op.Successor(i).First()
}

func (m *machine) enter(op ir.Operation) {
	edges, _ := iface.AppendEdges(nil, op)
	for from, source := iface.Parent, op; m.outcome == eval.Defined; {
		var ways []iface.Edge
		for _, e := range edges {
			if e.From == from {
				ways = append(ways, e)
			}
		}
		if len(ways) == 0 || m.steps > maxSteps {
			m.outcome = eval.Unknown
			return
		}
		edge := ways[0]
		if len(ways) > 1 {
			to := m.choose(source)
			for _, e := range ways {
				if e.To == to {
					edge = e
				}
			}
		}
		if from != iface.Parent {
			edge.Operands = iface.Forwarded(source)
		}
		if m.assign(edge.Inputs, m.read(edge.Operands)); edge.To == iface.Parent || m.outcome != eval.Defined {
			return
		}
		from, source = edge.To, m.region(op.Region(edge.To))
	}
}

// count runs an scf.for. It leaves open what becomes of a counter that wraps.
func (m *machine) count(op ir.Operation) {
	operands, signed := m.read(iface.Operands(op)), !op.HasAttr("unsignedCmp")
	counter, limit, step, carried := operands[0].Bits, operands[1].Bits, operands[2].Bits, operands[3:]
	if m.outcome == eval.Defined && (operands[0].Poison || operands[1].Poison || operands[2].Poison || step.IsZero() || signed && step.IsNegative()) {
		m.outcome = eval.Undefined
	}
	for ; m.outcome == eval.Defined && counter.Compare(limit, signed) < 0; counter = counter.Add(step) {
		if m.steps > maxSteps || counter.AddWraps(step, signed) {
			m.outcome = eval.Unknown
			return
		}
		m.assign(iface.Args(op.Region(0)), append([]eval.Scalar{{Bits: counter}}, carried...))
		carried = m.read(iface.Operands(m.region(op.Region(0))))
	}
	if m.outcome == eval.Defined {
		m.assign(iface.Results(op), carried)
	}
}

func (m *machine) compute(op ir.Operation) {
	if value := iface.ConstantOf(op); !value.IsNil() {
		if scalar, ok := eval.Read(value, op.Result(0).Type(), 0); ok && IsScalar(op.Result(0).Type()) {
			m.values[op.Result(0)] = scalar
		}
		return
	}
	f, known := eval.Of(op)
	operands := m.read(iface.Operands(op))
	if !known || m.outcome != eval.Defined {
		m.outcome = eval.Unknown
		return
	}
	results, outcome := f.Apply(operands...)
	m.assign(iface.Results(op), results[:])
	const nnan, ninf, nsz = 2, 4, 8
	flags, t := op.Attr("fastmath").Int(), op.Result(0).Type()
	showsBits := op.Name() == "arith.bitcast" || op.Name() == "complex.bitcast" || op.Name() == "math.copysign"
	switch last := len(operands) - 1; {
	case flags&^(nnan|ninf|nsz) != 0,
		flags&nsz != 0 && hasPart(t, results[0], number.Float.IsZero),
		showsBits && hasPart(op.Operand(last).Type(), operands[last], number.Float.IsNaN):
		outcome = eval.Unknown
	}
	m.outcome = outcome
}

func hasPart(t ir.Type, x eval.Scalar, test func(number.Float) bool) bool {
	if t.Kind() == ir.ComplexType && !x.Poison {
		re, im := x.Bits.Halves()
		return hasPart(t.Elem(), eval.Scalar{Bits: re}, test) || hasPart(t.Elem(), eval.Scalar{Bits: im}, test)
	}
	return t.IsFloat() && !x.Poison && test(t.Format().FromBits(x.Bits))
}

// IsScalar reports whether an [eval.Scalar] can be of type t.
func IsScalar(t ir.Type) bool {
	return t.IsScalar() || t.Kind() == ir.ComplexType && t.Elem().IsFloat()
}

// same reports whether two numbers of a type have the same bits, or are both NaN.
func same(t ir.Type, a, b number.Integer) bool {
	if t.Kind() == ir.ComplexType {
		aRe, aIm := a.Halves()
		bRe, bIm := b.Halves()
		return same(t.Elem(), aRe, bRe) && same(t.Elem(), aIm, bIm)
	}
	return a.Equal(b) || t.IsFloat() && t.Format().FromBits(a).IsNaN() && t.Format().FromBits(b).IsNaN()
}

// Compare calls two functions with some edge values. It returns an error unless after has each
// result that before has, where before is defined and that result is not poison. compared is how
// many results it could hold against each other.
func Compare(r *rand.Rand, before, after ir.Operation, calls int) (compared int, err error) {
	if iface.Body(before).IsNil() || iface.Body(after).IsNil() {
		return 0, nil
	}
	c, signature := before.Context(), before.Attr("function_type").TypeValue()
	var constants []ir.Attribute // these and their neighbours are edges too
	for op := range before.PreOrder() {
		if value := iface.ConstantOf(op); value.Kind() == ir.IntegerAttr {
			constants = append(constants, value)
		}
	}
	for range calls {
		var arguments []eval.Scalar
		var shown []string
		for _, t := range signature.Inputs() {
			if !IsScalar(t) {
				return 0, nil
			}
			x := Edge(r, t)
			if n := r.IntN(3*len(constants) + 1); n < len(constants) && constants[n].Type() == t {
				x = constants[n].Number().Add(number.IntegerOf(t.Width(), int64(r.IntN(3)-1)))
			}
			arguments, shown = append(arguments, eval.Scalar{Bits: x}), append(shown, c.Number(t, x).String())
		}
		want, outcome := Call(before, arguments)
		if outcome != eval.Defined {
			continue
		}
		got, outcome := Call(after, arguments)
		if outcome == eval.Undefined {
			return compared, fmt.Errorf("for %q the behaviour has become undefined", shown)
		}
		for i, t := range signature.Results() {
			switch {
			case outcome == eval.Unknown || want[i].Poison:
			case got[i].Poison:
				return compared, fmt.Errorf("for %q result %d was %v, and has become poison", shown, i, c.Number(t, want[i].Bits))
			case !same(t, want[i].Bits, got[i].Bits):
				return compared, fmt.Errorf("for %q result %d was %v, and has become %v", shown, i, c.Number(t, want[i].Bits), c.Number(t, got[i].Bits))
			default:
				compared++
			}
		}
	}
	return compared, nil
}
