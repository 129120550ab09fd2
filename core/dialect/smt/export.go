package smt

import (
	"encoding/binary"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Style says how [Export] lays out terms.
type Style struct {
	Inline    bool // a term that is used once gets no "let"
	IndentLet bool // the body of a "let" is indented
}

// Export returns the SMT-LIB script for each smt.solver in root.
func Export(root ir.Operation, style Style) (script []byte, err error) {
	switch {
	case root.NumRegions() != 1:
		return nil, root.PlainErrorf("must have exactly one region")
	case !root.Region(0).HasOneBlock():
		return nil, root.PlainErrorf("op region must have exactly one block")
	}
	if err := verify.Operation(root); err != nil {
		return nil, err
	}
	err = ir.Catch(func() error {
		e, scopes := exporter{Style: style, writer: writer{draft: new(draft)}}, 0
		for op := range root.PostOrder() {
			if op.Name() == "smt.solver" {
				e.write(ir.Sprintf("; solver scope %d\n", scopes))
				if scopes++; !e.solver(op) {
					return e.fault
				}
			}
		}
		script = e.finish()
		return nil
	})
	return script, err
}

func findQuery(name string) query.Func {
	if name == "smt.export_smtlib" {
		return askExport
	}
	return nil
}

// askExport: an operation, the flags of a [Style] -> the length of the script, and its bytes in
// words, the low one first. A string attribute would stay for as long as the context.
func askExport(a *query.Args) query.Answer {
	script, err := Export(a.Operation(), Style{Inline: a.Int() != 0, IndentLet: a.Int() != 0})
	query.Check(err)
	words := append(make([]int64, 0, 2+len(script)/8), int64(len(script)))
	for script = append(script, make([]byte, 7)...); len(script) >= 8; script = script[8:] {
		words = append(words, int64(binary.LittleEndian.Uint64(script)))
	}
	return query.Answer{Ints: words}
}

// An exporter writes commands. A method that returns false has set fault.
type exporter struct {
	Style
	writer
	fault error

	// These are for one solver.
	terms    map[ir.Value]*draft // how to refer to each value that is in scope
	defined  []ir.Value          // those that a "let" or a quantifier has put there, in order
	suffixes map[string]int      // the names that are taken, with the next suffix to try
	depth    int                 // of quantifiers
}

func (e *exporter) fail(op ir.Operation, format string, args ...any) bool {
	e.fault = op.PlainErrorf(format, args...)
	return false
}

// fresh returns a name that starts with prefix and that the solver does not have yet.
func (e *exporter) fresh(prefix string) string {
	for name := prefix; ; e.suffixes[prefix]++ {
		if _, isTaken := e.suffixes[name]; !isTaken {
			e.suffixes[name] = 0
			return name
		}
		name = ir.Sprintf("%s_%d", prefix, e.suffixes[prefix])
	}
}

func (e *exporter) solver(solver ir.Operation) bool {
	if solver.NumOperands()+solver.NumResults() > 0 {
		return e.fail(solver, "solver scopes with inputs or results are not supported")
	}
	e.terms, e.suffixes = map[ir.Value]*draft{}, map[string]int{"": 0}
	arities := map[string]int{}
	for op := range solver.PostOrder() {
		if op.Def().Dialect != solver.Def().Dialect {
			return e.fail(op, "solver must not contain any non-SMT operations")
		}
		for _, t := range op.ResultTypes() {
			if t.Is(sortType) && !e.declareSort(t, arities) {
				return e.fail(op, "uninterpreted sorts with same identifier but different arity found")
			}
		}
	}
	for op := range solver.PostOrder() {
		if !e.command(op) {
			return false
		}
	}
	e.write("(reset)\n")
	return true
}

// declareSort reports whether t agrees with the earlier sorts of its name.
func (e *exporter) declareSort(t ir.Type, arities map[string]int) bool {
	name, arity := t.AttrParam("identifier").Str(), len(t.Param("sortParams").Refs())
	if _, isKnown := arities[name]; !isKnown {
		arities[name] = arity
		e.write(ir.Sprintf("(declare-sort %s %d)\n", name, arity))
	}
	return arities[name] == arity
}

// command writes op if it is a command, and notes the term of a constant.
func (e *exporter) command(op ir.Operation) bool {
	switch op.Name() {
	case "smt.constant":
		e.terms[op.Result(0)] = word(resultName(op))
	case "smt.int.constant":
		e.terms[op.Result(0)] = word(decimal(op.Attr("value")))
	case "smt.bv.constant":
		e.terms[op.Result(0)] = word(e.digits(op.Attr("value")))
	case "smt.declare_fun":
		e.declare(op)
	case "smt.assert":
		e.write("(assert ")
		if !e.formula(op, op.Operand(0), len("(assert ")) {
			return false
		}
		e.write(")\n")
		e.indent(0)
	case "smt.check":
		return e.check(op)
	case "smt.push", "smt.pop":
		e.write(ir.Sprintf("(%s %d)\n", strings.TrimPrefix(op.Name(), "smt."), count(op, "count")))
	case "smt.reset":
		e.write("(reset)\n")
	case "smt.set_logic":
		e.write("(set-logic ", op.Attr("logic").Str(), ")\n")
	case "smt.bv2int", "smt.int2bv":
		return e.fail(op, "operation not supported for SMTLIB emission")
	}
	return true
}

// digits spells all bits of a bit-vector: in hexadecimal if its width allows, or else in binary.
func (e *exporter) digits(bits ir.Attribute) string {
	width, step, text := widthOf(bits.Type()), 1, []byte("#b")
	if width%4 == 0 {
		step, text = 4, []byte("#x")
	}
	e.spend(width / int64(step))
	value := bits.AttrParam("value").Number().Resize(int(width), true)
	for at := int(width) - step; at >= 0; at -= step {
		text = append(text, "0123456789abcdef"[value.Word(at/64)>>(at%64)&(1<<step-1)])
	}
	return string(text)
}

func (e *exporter) declare(op ir.Operation) {
	prefix, t, command := "tmp", op.Result(0).Type(), "(declare-const "
	if op.HasAttr("namePrefix") {
		prefix = op.Attr("namePrefix").Str()
	}
	if t.Is(funcType) {
		command = "(declare-fun "
	}
	name := e.fresh(prefix)
	e.terms[op.Result(0)] = word(name)
	e.write(command, name, " ")
	e.sort(t)
	e.write(")\n")
}

func (e *exporter) check(op ir.Operation) bool {
	if op.NumResults() > 0 {
		return e.fail(op, "must not have any result values")
	}
	for i := range op.NumRegions() {
		if body := op.Region(i).Entry(); body.First() != body.Last() {
			return e.fail(op, "'%s' region must be empty", outcome(i))
		}
	}
	e.write("(check-sat)\n")
	return true
}

func (e *exporter) sort(t ir.Type) {
	switch t.Def().Name {
	case boolType:
		e.write("Bool")
	case intType:
		e.write("Int")
	case bitVector:
		e.write(ir.Sprintf("(_ BitVec %d)", widthOf(t)))
	case arrayType:
		e.sorts("(Array ", []ir.Type{t.Param("domainType").AsType(), t.Param("rangeType").AsType()})
	case funcType:
		e.sorts("(", typesIn(t.Param("domainTypes")))
		e.write(" ")
		e.sort(t.Param("rangeType").AsType())
	default:
		if name, params := t.AttrParam("identifier").Str(), typesIn(t.Param("sortParams")); len(params) > 0 {
			e.sorts("("+name+" ", params)
		} else {
			e.write(name)
		}
	}
}

func (e *exporter) sorts(opening string, types []ir.Type) {
	for _, t := range types {
		e.write(opening)
		e.sort(t)
		opening = " "
	}
	e.write(")")
}
