package format

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/schema"
)

// An Op is the compiled format of an operation.
type Op struct {
	Elements []*Element

	// These say for each part of the schema whether the format spells it.
	Attrs, OperandTypes, ResultTypes []bool

	// These say which directives stand for all groups of a kind at once.
	AllOperands, AllOperandTypes, AllResultTypes bool

	PropDict bool

	// Infers says that the types of the results come from inference.
	Infers bool
}

type opReader struct {
	reader
	op *schema.Op
}

// CompileOp compiles op.Format, or says what is wrong with it. It does so once for all
// contexts, so the result must not be changed.
func CompileOp(op *schema.Op) (*Op, error) {
	type outcome struct {
		format *Op
		err    error
	}
	compiled := op.Compiled(func() any {
		format, err := compileOp(op)
		return outcome{format, err}
	}).(outcome)
	return compiled.format, compiled.err
}

func compileOp(op *schema.Op) (*Op, error) {
	r := &opReader{reader: reader{rest: op.Format}, op: op}
	r.variable, r.directive = r.part, r.opDirective
	f := &Op{Elements: r.format()}
	if r.err == nil {
		Walk(f.Elements, r.checkPlacement)
	}
	if r.err == nil {
		r.bind(f)
	}
	if r.err != nil {
		return nil, r.err
	}
	new(spacer).place(f.Elements)
	customs := 0
	Walk(f.Elements, func(e *Element) {
		if e.Kind == Custom {
			e.Index = customs
			customs++
		}
	})
	return f, nil
}

func (r *opReader) part(name string) *Element {
	named := func(v schema.Value) bool { return v.Name == name }
	for _, e := range [...]Element{
		{Kind: Attr, Index: slices.IndexFunc(r.op.Attrs, func(a schema.Attr) bool { return a.Name == name })},
		{Kind: Operand, Index: slices.IndexFunc(r.op.Operands, named)},
		{Kind: result, Index: slices.IndexFunc(r.op.Results, named)},
		{Kind: Region, Index: slices.IndexFunc(r.op.Regions, func(p schema.Region) bool { return p.Name == name })},
		{Kind: Successor, Index: slices.IndexFunc(r.op.Successors, func(s schema.Successor) bool { return s.Name == name })},
	} {
		if e.Index >= 0 && name != "" {
			return &Element{Kind: e.Kind, Index: e.Index, Text: name}
		}
	}
	return r.fail("the operation has no part named '" + name + "'")
}

func (r *opReader) opDirective(name string) *Element {
	switch name {
	case "attr-dict":
		return &Element{Kind: AttrDict}
	case "attr-dict-with-keyword":
		return &Element{Kind: AttrDict, Text: "attributes"}
	case "prop-dict":
		return &Element{Kind: PropDict}
	case "operands":
		return &Element{Kind: Operand, Index: All}
	case "results":
		return &Element{Kind: result, Index: All}
	case "regions":
		if len(r.op.Regions) == 0 {
			return r.fail("the operation has no regions")
		}
		return &Element{Kind: Region, Index: All}
	case "successors":
		if len(r.op.Successors) == 0 {
			return r.fail("the operation has no successors")
		}
		return &Element{Kind: Successor, Index: All}
	case "type":
		return r.typesOf(r.argument())
	case "functional-type":
		args := r.arguments()
		if len(args) != 2 {
			return r.fail("'functional-type' takes two arguments")
		}
		return &Element{Kind: FunctionalType, Args: []*Element{r.typesOf(args[0]), r.typesOf(args[1])}}
	case "oilist":
		return r.clauses()
	}
	return nil
}

func (r *opReader) typesOf(e *Element) *Element {
	switch e.Kind {
	case Operand:
		e.Kind = OperandTypes
	case result:
		e.Kind = ResultTypes
	default:
		return r.fail("only operands and results have types")
	}
	return e
}

// clauses = "oilist" "(" keyword element* ("|" keyword element*)* ")"
func (r *opReader) clauses() *Element {
	list := &Element{Kind: Clauses}
	r.expect('(')
	for more := true; more; more = r.accept('|') {
		clause := r.sequence()
		if len(clause) == 0 || clause[0].Kind != Literal {
			return r.fail("a clause of 'oilist' starts with a literal")
		}
		list.Args = append(list.Args, &Element{Kind: Group, Args: clause})
	}
	r.expect(')')
	if len(list.Args) > 64 {
		return r.fail("'oilist' has at most 64 clauses")
	}
	return list
}

func (r *opReader) isUnit(e *Element) bool {
	if e.Kind != Attr {
		return false
	}
	c := r.op.Attrs[e.Index].Constraint
	return c != nil && c.Storage == "UnitAttr"
}

// checkPlacement refuses an element that cannot stand where it does, and marks
// the unit attributes that a group implies.
func (r *opReader) checkPlacement(e *Element) {
	switch {
	case e.Kind == result:
		r.fail("a result can only be named in a type directive")
	case e.Kind != Group:
	case e.Anchor == nil:
		if len(e.Args) == 2 && r.isUnit(e.Args[1]) {
			e.Args[1].Implied = true
		}
	default:
		first := e.Args[e.First()]
		if !slices.Contains([]Kind{Literal, Attr, Operand, Region, Custom}, first.Kind) {
			r.fail("an optional group starts with a literal, an attribute, an operand, a region or a custom directive")
		}
		e.Anchor.Implied = e.Anchor != first && r.isUnit(e.Anchor)
	}
}

// bind checks that the format spells each part once, or that it can be derived.
func (r *opReader) bind(f *Op) {
	op := r.op
	var bound [PropDict + 1][]bool
	for kind, n := range [...]int{
		Attr: len(op.Attrs), Operand: len(op.Operands), Region: len(op.Regions), Successor: len(op.Successors),
		OperandTypes: len(op.Operands), ResultTypes: len(op.Results), AttrDict: 1, PropDict: 1,
	} {
		bound[kind] = make([]bool, n)
	}
	var all [PropDict + 1]bool
	Walk(f.Elements, func(e *Element) {
		if e.Kind < Attr || e.Kind > PropDict || e.Kind == FunctionalType {
			return
		}
		parts := bound[e.Kind]
		if e.Index == All {
			all[e.Kind] = true
		} else {
			parts = parts[e.Index : e.Index+1]
		}
		for i := range parts {
			if e.Ref && !parts[i] {
				r.fail("'" + e.Text + "' is referred to before it is parsed")
			} else if !e.Ref && parts[i] {
				r.fail("the format spells a part twice: '" + e.Text + "'")
			}
			parts[i] = true
		}
	})
	f.Attrs, f.OperandTypes, f.ResultTypes = bound[Attr], bound[OperandTypes], bound[ResultTypes]
	f.AllOperands, f.AllOperandTypes, f.AllResultTypes = all[Operand], all[OperandTypes], all[ResultTypes]
	f.PropDict = bound[PropDict][0]

	if !bound[AttrDict][0] {
		r.fail("the format lacks 'attr-dict'")
	}
	if slices.Contains(slices.Concat(bound[Operand], bound[Region], bound[Successor]), false) {
		r.fail("the format leaves out an operand, a region or a successor")
	}
	for i := range op.Operands {
		if v := &op.Operands[i]; !f.OperandTypes[i] && !isDerivable(v) {
			r.fail("the type of operand '" + v.Name + "' is neither spelled nor derived")
		}
	}
	for i := range op.Results {
		v := &op.Results[i]
		fixed := v.Arity == schema.Single && op.Hooks&schema.HookInfer == 0 && isDerivable(v)
		if !f.ResultTypes[i] && v.Parsed == nil && !fixed {
			if f.Infers = true; !op.Infers && !op.Has("InferTypeOpInterface") {
				r.fail("the type of result '" + v.Name + "' is neither spelled nor derived")
			}
		}
	}
}

func isDerivable(v *schema.Value) bool {
	return v.Parsed != nil || v.Constraint != nil && v.Constraint.Type != ""
}
