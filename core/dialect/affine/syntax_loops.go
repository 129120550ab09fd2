package affine

import (
	"slices"

	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// A bound has the words and attribute names of one end of a loop.
type bound struct {
	name    string
	keyword string // picks one among several values

	forMap, forOperands         string
	parallelMap, parallelGroups string
}

// bounds is in the order of the loops' operands.
var bounds = [...]bound{
	{"lower", "max", "lowerBoundMap", "lowerBoundOperands", "lowerBoundsMap", "lowerBoundsGroups"},
	{"upper", "min", "upperBoundMap", "upperBoundOperands", "upperBoundsMap", "upperBoundsGroups"},
}

// for ::= argument "=" for-bound "to" for-bound ("step" integer)?
// ("iter_args" assignment-list "->" result-types)? region dictionary?
func parseFor(p *parser.Parser, s *ir.State) {
	c := p.Context()
	var room [8]parser.Argument
	args := append(room[:0], p.Argument(parser.NameOnly))
	args[0].Type = c.Index()
	p.Expect("=")
	numLower := parseForBound(p, s, &bounds[0])
	p.ExpectIn("to", " between bounds")
	numUpper := parseForBound(p, s, &bounds[1])

	step := c.Integer(c.Index(), 1)
	if p.Accept("step") {
		pos := p.Pos()
		if step = text.ParseAttrOf(p, "IntegerAttr", c.Index()); step.Int() < 0 {
			p.Failf(pos, "expected step to be representable as a positive signed integer")
		}
	}
	s.SetAttr("step", step)

	if p.Accept("iter_args") {
		carried, inits := p.Assignments()
		s.Types = append(s.Types, p.ArrowTypes()...)
		for i := range min(len(carried), len(s.Types)) {
			carried[i].Type = s.Types[i]
			p.AddOperand(s, s.Types[i], inits[i])
		}
		if len(carried) != len(s.Types) {
			p.Failf(p.NamePos(), "mismatch between the number of loop-carried values and results")
		}
		args = append(args, carried...)
	}
	s.SetOperandSegments(numLower, numUpper, len(s.Types))
	text.ParseTerminatedRegion(p, s, args...)
	p.AttrDict(s)
}

// parseForBound returns how many operands the bound has.
//
//	for-bound ::= ("max" | "min")? (ssa-use | integer | affine-map-attribute inputs)
func parseForBound(p *parser.Parser, s *ir.State, b *bound) int {
	c, picks := p.Context(), p.Accept(b.keyword)
	if p.AtOperand() {
		operands := p.Operands(parser.Bare)
		if len(operands) > 1 {
			p.Failf(p.NamePos(), "expected only one loop bound operand")
		}
		p.AddOperand(s, c.Index(), operands[0])
		s.SetAttr(b.forMap, c.AffineMap(0, 1, []ir.AffineExpr{c.Symbol(0)}).Attribute)
		return 1
	}
	pos, value := p.Pos(), p.TypedAttribute(c.Index())
	if value.Kind() == ir.IntegerAttr {
		s.SetAttr(b.forMap, c.AffineMap(0, 0, []ir.AffineExpr{c.Constant(value.Int())}).Attribute)
		return 0
	}
	m := value.AffineMap()
	if m.IsNil() {
		p.Failf(p.NamePos(), "expected valid affine map representation for loop bounds")
	}
	numDims, numSymbols := parseInputs(p, s)
	checkInputs(p, "affine map", numDims == m.NumDims(), numSymbols == m.NumSymbols())
	if len(m.Results()) > 1 && !picks {
		p.Failf(pos, "%s loop bound affine map with multiple results requires '%s' prefix", b.name, b.keyword)
	}
	s.SetAttr(b.forMap, value)
	return m.NumInputs()
}

func fitsFor(op ir.Operation) bool {
	for i := range bounds {
		if start, end := op.OperandRange(i); end-start != op.Attr(bounds[i].forMap).AffineMap().NumInputs() {
			return false
		}
	}
	return op.Attr("step").Int() >= 0 && op.Region(0).Entry().NumArgs() == 1+op.NumResults()
}

func printFor(p *printer.Printer, op ir.Operation) {
	body := op.Region(0).Entry()
	p.Byte(' ')
	p.RegionArgWithoutType(body.Arg(0), nil)
	p.Text(" = ")
	printForBound(p, op, 0)
	p.Text(" to ")
	printForBound(p, op, 1)
	if step := op.Attr("step").Int(); step != 1 {
		p.Print(" step ", step)
	}
	carried := body.NumArgs() - 1
	if carried > 0 {
		p.Text(" iter_args(")
		for i := range carried {
			p.Comma(i)
			p.Print(body.Arg(1+i), " = ", op.Operand(op.NumOperands()-carried+i))
		}
		p.Text(") -> (")
		p.ResultTypes(op, 0, op.NumResults())
		p.Byte(')')
	}
	text.PrintBody(p, op.Region(0), carried > 0)
	p.AttrDict(op.Attrs().Entries(), bounds[0].forMap, bounds[1].forMap, "step", ir.OperandSegmentSizes)
}

// printForBound writes bounds[i].
func printForBound(p *printer.Printer, op ir.Operation, i int) {
	m := op.Attr(bounds[i].forMap).AffineMap()
	start, end := op.OperandRange(i)
	if value, ok := algebra.SingleConstant(m); ok && m.NumInputs() == 0 {
		p.Int(value)
		return
	}
	if isLoneSymbol(m) {
		p.Value(op.Operand(start))
		return
	}
	if len(m.Results()) > 1 {
		p.Print(bounds[i].keyword, ' ')
	}
	p.Attr(m.Attribute)
	printInputs(p, op, start, end, m.NumDims())
}

// isLoneSymbol reports whether m is ()[s0] -> (s0).
func isLoneSymbol(m ir.AffineMap) bool {
	results := m.Results()
	return m.NumInputs() == 1 && len(results) == 1 && results[0].Kind() == ir.AffineSymbol
}

// parallel ::= "(" argument-list? ")" "=" parallel-bound "to" parallel-bound
// ("step" "(" integer-list? ")")? ("reduce" "(" string-list ")")? ("->" result-types)? region dictionary?
func parseParallel(p *parser.Parser, s *ir.State) {
	c := p.Context()
	counters := p.Arguments(parser.Paren, parser.NameOnly)
	for i := range counters {
		counters[i].Type = c.Index()
	}
	p.Expect("=")
	parseParallelBound(p, s, &bounds[0])
	p.Expect("to")
	parseParallelBound(p, s, &bounds[1])

	steps := slices.Repeat([]int64{1}, len(counters))
	if p.Accept("step") {
		m, _ := p.AffineMapOfOperands(parser.Paren)
		steps = steps[:0]
		for _, e := range m.Results() {
			step, ok := e.Const()
			if !ok {
				p.Failf(p.NamePos(), "steps must be constant integers")
			}
			steps = append(steps, step)
		}
	}
	s.SetAttr("steps", c.I64Array(steps))

	var kinds []int64
	if p.Accept("reduce") {
		p.Expect("(")
		p.List(parser.Bare, func() { kinds = append(kinds, parseReduction(p)) })
		p.Expect(")")
	}
	s.SetAttr("reductions", c.I64Array(kinds))
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	text.ParseTerminatedRegion(p, s, counters...)
	p.AttrDict(s)
}

func parseReduction(p *parser.Parser) int64 {
	pos, name := p.Pos(), text.ParseAttrOf(p, "StringAttr", p.Context().None())
	kind := slices.IndexFunc(reductions[:], func(r reduction) bool { return r.name == name.Text() })
	if kind < 0 {
		p.Failf(pos, "invalid reduction value: %v", name)
	}
	return int64(kind)
}

// parseParallelBound joins the groups of a bound into one map, in which a value
// is at most one dimension and one symbol.
//
//	parallel-bound ::= "(" (group ("," group)*)? ")"
//	group ::= affine-expr | ("max" | "min") "(" affine-expr ("," affine-expr)* ")"
func parseParallelBound(p *parser.Parser, s *ir.State, b *bound) {
	c := p.Context()
	dims, symbols := inputList{expr: c.Dim}, inputList{expr: c.Symbol}
	var results []ir.AffineExpr
	var sizes []int64
	addGroup := func(group []ir.AffineExpr, dimOperands, symbolOperands []parser.Operand) {
		newDims, newSymbols := dims.add(p, dimOperands), symbols.add(p, symbolOperands)
		for _, e := range group {
			results = append(results, algebra.Replace(e, newDims, newSymbols))
		}
		sizes = append(sizes, int64(len(group)))
	}
	p.Expect("(")
	if !p.At(")") {
		p.List(parser.Bare, func() {
			if p.Accept(b.keyword) {
				m, operands := p.AffineMapOfOperands(parser.Paren)
				addGroup(m.Results(), operands[:m.NumDims()], operands[m.NumDims():])
			} else {
				e, dimOperands, symbolOperands := p.AffineExprOfOperands()
				addGroup([]ir.AffineExpr{e}, dimOperands, symbolOperands)
			}
		})
	}
	p.Expect(")")
	s.Operands = append(append(s.Operands, dims.values...), symbols.values...)
	s.SetAttr(b.parallelMap, c.AffineMap(len(dims.values), len(symbols.values), results).Attribute)
	s.SetAttr(b.parallelGroups, c.DenseInts(c.Tensor([]int64{int64(len(sizes))}, c.Int(32), ir.Attribute{}), sizes))
}

// An inputList gathers the distinct dimensions, or symbols, of a map.
type inputList struct {
	expr      func(position int) ir.AffineExpr
	values    []ir.Value
	positions ir.Side[int32] // one more than a value's index in values
}

// add returns the expression that stands for each operand.
func (l *inputList) add(p *parser.Parser, operands []parser.Operand) []ir.AffineExpr {
	exprs := make([]ir.AffineExpr, len(operands))
	for i, operand := range operands {
		v := p.Resolve(operand, p.Context().Index())
		position := l.positions.At(v.ID())
		if *position == 0 {
			l.values = append(l.values, v)
			*position = int32(len(l.values))
		}
		exprs[i] = l.expr(int(*position) - 1)
	}
	return exprs
}

// fitsParallel reports whether each operand is an input of a bound.
func fitsParallel(op ir.Operation) bool {
	return op.NumOperands() == op.Attr(bounds[0].parallelMap).AffineMap().NumInputs()+op.Attr(bounds[1].parallelMap).AffineMap().NumInputs()
}

func printParallel(p *printer.Printer, op ir.Operation) {
	p.Print(" (", op.Region(0).Entry().Args(), ") = ")
	operands := printParallelBound(p, op, &bounds[0], op.Operands())
	p.Text(" to ")
	printParallelBound(p, op, &bounds[1], operands)
	if steps := op.Attr("steps").IntValues(); slices.ContainsFunc(steps, func(step int64) bool { return step != 1 }) {
		p.Print(" step (", steps, ')')
	}
	if op.NumResults() > 0 {
		p.Text(" reduce (")
		for i, kind := range op.Attr("reductions").Elems() {
			p.Comma(i)
			p.Quoted(reductions[kind.Int()].name)
		}
		p.Print(") -> (", op.ResultTypes(), ')')
	}
	text.PrintBody(p, op.Region(0), op.NumResults() > 0)
	lower, upper := &bounds[0], &bounds[1]
	p.AttrDict(op.Attrs().Entries(), "reductions", "steps",
		lower.parallelMap, lower.parallelGroups, upper.parallelMap, upper.parallelGroups)
}

// printParallelBound writes a bound whose inputs start operands, and returns the
// rest of those.
func printParallelBound(p *printer.Printer, op ir.Operation, b *bound, operands []ir.Value) []ir.Value {
	m := op.Attr(b.parallelMap).AffineMap()
	dims, symbols, results := operands[:m.NumDims()], operands[m.NumDims():], m.Results()
	p.Byte('(')
	for i, size := range op.Attr(b.parallelGroups).IntValues() {
		p.Comma(i)
		if size > 1 {
			p.Print(b.keyword, '(')
		}
		for j, e := range results[:size] {
			p.Comma(j)
			p.AffineExprOfValues(e, dims, symbols)
		}
		if size > 1 {
			p.Byte(')')
		}
		results = results[size:]
	}
	p.Byte(')')
	return operands[m.NumInputs():]
}
