package emitc

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func isArray(t ir.Type) bool   { return t.Is("emitc.array") }
func isLValue(t ir.Type) bool  { return t.Is("emitc.lvalue") }
func isPointer(t ir.Type) bool { return t.Is("emitc.ptr") }

// isOpaque is for types and attributes.
func isOpaque(n ir.Node) bool { return n.Is("emitc.opaque") }

func pointee(pointer ir.Type) ir.Type  { return pointer.Param("pointee").AsType() }
func valueType(lvalue ir.Type) ir.Type { return lvalue.Param("valueType").AsType() }

func isPointerWide(t ir.Type) bool {
	return t.Is("emitc.size_t") || t.Is("emitc.ssize_t") || t.Is("emitc.ptrdiff_t")
}

func hasUsualWidth(t ir.Type, least int) bool {
	width := t.Width()
	return least <= width && width <= 64 && width&(width-1) == 0
}

func isFloat(t ir.Type) bool { return t.IsFloat() && hasUsualWidth(t, 16) }

// isIntegral reports whether t is an integer that C has, an index, or opaque.
func isIntegral(t ir.Type) bool {
	return t.IsInteger() && (t.Width() == 1 || hasUsualWidth(t, 8)) || t.IsIndex() || isPointerWide(t) || isOpaque(t.Node)
}

func isScalar(t ir.Type) bool { return isIntegral(t) || isFloat(t) || isPointer(t) }

// isFundamental reports whether C++ cannot overload the operators of t.
func isFundamental(t ir.Type) bool { return isScalar(t) && !isOpaque(t.Node) }

// isSupported reports whether C has the type t.
func isSupported(t ir.Type) bool { return new(supportedTuples).check(t) }

// supportedTuples has those that were checked, since aliases let tuples share their members.
type supportedTuples map[ir.Type]bool

func (seen *supportedTuples) check(t ir.Type) bool {
	switch {
	case isPointer(t):
		return seen.check(pointee(t))
	case isArray(t), t.IsTensor() && t.HasStaticShape():
		return !isArray(t.Elem()) && seen.check(t.Elem())
	case t.Kind() != ir.TupleType:
		return isScalar(t)
	case (*seen)[t]:
		return true
	case *seen == nil:
		*seen = supportedTuples{}
	}
	(*seen)[t] = true // or else the whole check fails
	return !slices.ContainsFunc(t.Members(), func(member ir.Type) bool { return isArray(member) || !seen.check(member) })
}

func predicate(name string) constraint.Predicate {
	var test func(ir.Type) bool
	switch name {
	case "emitc.supported":
		test = isSupported
	case "emitc.supported_float":
		test = isFloat
	case "emitc.integer_index_or_opaque":
		test = isIntegral
	default:
		return nil
	}
	return func(args []ir.Node) bool { return test(args[0].AsType()) }
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case "emitc.array", "emitc.lvalue", "emitc.opaque", "emitc.ptr":
		return verifyType
	}
	return nil
}

func verifyType(n ir.Node) error {
	switch t := n.AsType(); {
	case isArray(t) && t.Rank() == 0:
		return verify.Errorf("shape must not be empty")
	case isArray(t) && slices.Min(t.Shape()) < 0:
		return verify.Errorf("dimensions must have non-negative size")
	case isArray(t) && !isScalar(t.Elem()):
		return verify.Errorf("invalid array element type")
	case isLValue(t) && !isSupported(valueType(t)):
		return verify.Errorf("!emitc.lvalue must wrap supported emitc type, but got %v", valueType(t))
	case isLValue(t) && isArray(valueType(t)):
		return verify.Errorf("!emitc.lvalue cannot wrap !emitc.array type")
	case isOpaque(t.Node) && t.AttrParam("value").Str() == "":
		return verify.Errorf("expected non empty string in !emitc.opaque type")
	case isOpaque(t.Node) && strings.HasSuffix(t.AttrParam("value").Str(), "*"):
		return verify.Errorf("pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead")
	case isLValue(pointee(t)):
		return verify.Errorf("pointers to lvalues are not allowed")
	}
	return nil
}

func defSyntax(name string) text.DefSyntax {
	if name == "emitc.array" {
		return text.DefSyntax{Parse: parseArray, Print: printArray}
	}
	return text.DefSyntax{}
}

// array = "<" (integer "x")* type ">"
func parseArray(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	start := p.SymbolPos()
	p.Expect("<")
	shape := p.Context().I64Array(p.Dimensions(false, true))
	pos, elem := p.Pos(), p.Type()
	if !isScalar(elem) {
		p.Failf(pos, "invalid array element type '%v'", elem)
	}
	p.Expect(">")
	n := p.Context().Define(def, shape.Node, elem.Node)
	p.Check(start, verify.Node(n)) // upstream points at the name, not at the body
	return n
}

func printArray(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	p.Dimensions(n.AsType().Shape())
	p.Print('x', n.AsType().Elem(), '>')
}
