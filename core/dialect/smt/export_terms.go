package smt

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// define puts v in scope until [exporter.forget].
func (e *exporter) define(v ir.Value, term *draft) {
	e.terms[v], e.defined = term, append(e.defined, v)
}

// forget keeps only so many of the defined values.
func (e *exporter) forget(height int) {
	for _, v := range e.defined[height:] {
		delete(e.terms, v)
	}
	e.defined = e.defined[:height]
}

// formula writes root, an operand of user, inside a "let" for each value that it needs.
// Those lines start in the given column.
func (e *exporter) formula(user ir.Operation, root ir.Value, column int) bool {
	height, lets := len(e.defined), 0
	for work := []ir.Value{root}; len(work) > 0; {
		waiting, v := len(work), work[len(work)-1]
		if e.terms[v] != nil {
			work = work[:waiting-1]
			continue
		}
		op := v.Op()
		if op.IsNil() {
			return e.fail(user, "a bound variable cannot be used by a command inside its quantifier")
		}
		for _, operand := range op.Operands() {
			if e.terms[operand] == nil {
				work = append(work, operand)
			}
		}
		switch {
		case len(work) > waiting:
		case e.Inline && v.HasOneUse():
			outer, term := e.draft, new(draft)
			if e.draft = term; !e.term(op, column) {
				return false
			}
			e.draft = outer
			e.define(v, term)
		default:
			name := e.fresh("tmp")
			if e.write("(let ((", name, " "); !e.term(op, column+len("(let (( ")+len(name)) {
				return false
			}
			if e.write("))\n"); e.IndentLet {
				column += len("(let ")
			}
			e.indent(column)
			e.define(v, word(name))
			lets++
		}
	}
	e.insert(e.terms[root])
	e.write(strings.Repeat(")", lets))
	e.forget(height)
	return true
}

// term writes op, whose operands are in scope.
func (e *exporter) term(op ir.Operation, column int) bool {
	operands := op.Operands()
	switch name := op.Name(); name {
	case "smt.exists", "smt.forall":
		return e.quantifier(op, column)
	case "smt.apply_func":
		e.write("(")
		e.insert(e.terms[operands[0]])
		operands = operands[1:]
	case "smt.array.broadcast":
		e.write("((as const ")
		e.sort(op.Result(0).Type())
		e.write(")")
	default:
		e.write("(", operator(op))
	}
	for _, v := range operands {
		e.write(" ")
		e.insert(e.terms[v])
	}
	e.write(")")
	return true
}

func operator(op ir.Operation) string {
	name := op.Name()
	switch name {
	case "smt.bv.cmp":
		return "bv" + predicate(op)
	case "smt.bv.concat":
		return "concat"
	case "smt.bv.extract":
		low := count(op, "lowBit")
		return ir.Sprintf("(_ extract %d %d)", low+uint64(widthOf(op.Result(0).Type()))-1, low)
	case "smt.bv.repeat":
		return ir.Sprintf("(_ repeat %d)", repeatCount(op))
	case "smt.eq":
		return "="
	case "smt.implies":
		return "=>"
	case "smt.int.add":
		return "+"
	case "smt.int.cmp":
		return [...]string{"<", "<=", ">", ">="}[op.Attr("pred").Int()]
	case "smt.int.mul":
		return "*"
	case "smt.int.sub":
		return "-"
	}
	if rest, ok := strings.CutPrefix(name, "smt.bv."); ok {
		return "bv" + rest
	}
	return name[strings.LastIndexByte(name, '.')+1:]
}

func predicate(op ir.Operation) string {
	word, _ := op.Def().Attr("pred").Constraint.Enum.Format(op.Attr("pred").Uint())
	return word
}

func (e *exporter) quantifier(op ir.Operation, column int) bool {
	if op.HasAttr("noPattern") {
		return e.fail(op, "no-pattern attribute not supported yet")
	}
	// One that uses the result of another holds it, though their regions do not nest.
	if e.depth++; e.depth > ir.MaxNesting {
		return e.fail(op, "quantifiers would nest more than %d deep", ir.MaxNesting)
	}
	height, keyword := len(e.defined), strings.TrimPrefix(op.Name(), "smt.")
	e.write("(", keyword, " (")
	e.variables(op)
	e.write(")\n")

	weight, inner := count(op, "weight"), column+len(keyword)+2
	isAnnotated := weight != 0 || op.NumRegions() > 1
	if isAnnotated {
		e.indent(inner)
		e.write("( ! ")
	} else {
		e.indent(column)
	}
	if !e.formula(op, verify.Yielded(op.Region(0)).At(0), inner) {
		return false
	}
	if weight != 0 {
		e.write(ir.Sprintf(" :weight %d", weight))
	}
	if op.NumRegions() > 1 && !e.patterns(op, inner) {
		return false
	}
	if isAnnotated {
		e.write(")")
	}
	e.write(")")
	e.forget(height)
	e.depth--
	return true
}

// variables writes those that a quantifier binds, and defines them in all its regions.
func (e *exporter) variables(op ir.Operation) {
	prefixes := op.Attr("boundVarNames").Elems()
	for i, t := range op.Region(0).Entry().ArgTypes() {
		prefix := "tmp"
		if len(prefixes) > 0 {
			prefix = prefixes[i].Str()
		}
		name := e.fresh(prefix)
		term := word(name)
		for r := range op.NumRegions() {
			e.define(op.Region(r).Entry().Arg(i), term)
		}
		if i > 0 {
			e.write(" ")
		}
		e.write("(", name, " ")
		e.sort(t)
		e.write(")")
	}
}

func (e *exporter) patterns(op ir.Operation, column int) bool {
	e.write("\n:pattern (")
	for r := 1; r < op.NumRegions(); r++ {
		for i, v := range verify.Yielded(op.Region(r)).Values() {
			if i == 0 && r > 1 || i > 0 && e.terms[v] != nil { // any other term starts with a bracket
				e.write(" ")
			}
			if e.indent(0); !e.formula(op, v, column) {
				return false
			}
		}
	}
	e.write(")")
	return true
}
