package schema

import "slices"

var (
	effectKinds = [...]string{"read", "write", "alloc", "free"}

	// hookNames is in the order of the bits of Hook.
	hookNames = [...]string{
		"syntax", "verify", "verify_regions", "verify_symbol_uses",
		"infer", "result_names", "block_arg_names", "body", "fold", "canonicalize", "effects",
	}
)

// op = "op" name Class NL (field NL)*
func (r *reader) op(name string) *Op {
	op, line := &Op{Name: name, Class: r.word("a class name")}, r.line
	for r.next() {
		switch field := r.word("a field"); field {
		case "operand":
			op.Args = append(op.Args, Arg{Index: len(op.Operands)})
			op.Operands = append(op.Operands, r.value(op))
		case "result":
			op.Results = append(op.Results, r.value(op))
		case "attr":
			op.Args = append(op.Args, Arg{IsAttr: true, Index: len(op.Attrs)})
			op.Attrs = append(op.Attrs, r.attr(op))
		case "region":
			op.Regions = append(op.Regions, r.region(op))
		case "successor":
			if n := len(op.Successors); n > 0 && op.Successors[n-1].Variadic {
				r.fail("only the last successor can be variadic")
			}
			op.Successors = append(op.Successors, Successor{r.partName(op), r.accept("variadic")})
		case "traits":
			op.Traits = r.traits(op.Traits)
		case "rule":
			trait := r.trait()
			trait.Summary = r.quoted()
			trait.Rule = r.expr(0)
			op.Traits = append(op.Traits, trait)
		case "effect":
			op.Effects = append(op.Effects, r.effect())
		case "doc":
			op.Doc = r.quoted()
		case "extension":
			op.Extension = r.word("a name")
		case "infers":
			op.Infers = true
		case "loose_inference":
			op.LooseInference = true
		case "names_results":
			op.NamesResults = true
		case "default_dialect":
			op.DefaultDialect = r.word("a dialect name")
		case "hooks":
			op.Hooks |= r.hooks()
		case "format":
			op.Format = r.remainder()
		default:
			r.fail("unknown field '" + field + "' of an op")
		}
	}
	r.checkOp(op, line)
	return op
}

// partName reads the name of a new part; _ leaves it unnamed.
func (r *reader) partName(op *Op) string {
	name := r.word("a name")
	if name == "_" {
		return ""
	}
	if op.hasData(name) ||
		slices.ContainsFunc(op.Regions, func(x Region) bool { return x.Name == name }) ||
		slices.ContainsFunc(op.Successors, func(x Successor) bool { return x.Name == name }) {
		r.fail("'" + name + "' is declared twice")
	}
	return name
}

// hasData reports whether an operand, a result or an attribute has that name.
func (o *Op) hasData(name string) bool {
	named := func(v Value) bool { return v.Name == name }
	return slices.ContainsFunc(o.Operands, named) || slices.ContainsFunc(o.Results, named) || o.hasAttr(name)
}

func (o *Op) hasAttr(name string) bool {
	return slices.ContainsFunc(o.Attrs, func(a Attr) bool { return a.Name == name })
}

// value = name Constraint ["optional" | "variadic" | "nested" name] ["derived" expr] ["parsed" expr]
func (r *reader) value(op *Op) Value {
	v := Value{Name: r.partName(op), Constraint: reference[Constraint](r, kindConstraint)}
	switch {
	case r.accept("optional"):
		v.Arity = Optional
	case r.accept("variadic"):
		v.Arity = Variadic
	case r.accept("nested"):
		v.Arity, v.SizesAttr = Nested, r.word("an attribute name")
	}
	if r.accept("derived") {
		v.Derived = r.expr(0)
	}
	if r.accept("parsed") {
		v.Parsed = r.expr(0)
	}
	return v
}

// attr = name Constraint ("optional" | "native" | "default" string | "keyword" word | "alternative" name)*
func (r *reader) attr(op *Op) Attr {
	a := Attr{Name: r.partName(op), Constraint: reference[Constraint](r, kindConstraint)}
	if a.Name == "" {
		r.fail("an attribute needs a name")
	}
	for {
		switch {
		case r.accept("optional"):
			a.Optional = true
		case r.accept("native"):
			a.Native = true
		case r.accept("default"):
			a.Default = r.quoted()
		case r.accept("keyword"):
			a.Keyword = r.word("a keyword")
		case r.accept("alternative"):
			a.Alternative = r.word("an attribute's full name")
		default:
			return a
		}
	}
}

// region = name [Constraint] ["variadic"]
func (r *reader) region(op *Op) Region {
	if n := len(op.Regions); n > 0 && op.Regions[n-1].Variadic {
		r.fail("only the last region can be variadic")
	}
	region := Region{Name: r.partName(op)}
	if !r.atEnd() && r.peek() != "variadic" {
		region.Constraint = reference[Constraint](r, kindConstraint)
	}
	region.Variadic = r.accept("variadic")
	return region
}

// effect = ("read" | "write" | "alloc" | "free") [name]
func (r *reader) effect() Effect {
	effect := Effect{Kind: effectKinds[r.choice("an effect", effectKinds[:])]}
	if !r.atEnd() {
		effect.On = r.word("a name")
		if effect.On != OnlyResult {
			r.parts = append(r.parts, mention{effect.On, r.line})
		}
	}
	return effect
}

// traits = trait*
func (r *reader) traits(list []Trait) []Trait {
	for !r.atEnd() {
		list = append(list, r.trait())
	}
	return list
}

// trait = Name ["(" word ("," word)* ")"]
func (r *reader) trait() Trait {
	trait := Trait{Name: r.word("a trait")}
	for open := r.acceptByte('('); open && r.more(len(trait.Args)); {
		trait.Args = append(trait.Args, r.word("an argument"))
	}
	if trait.Name == "HasParent" && len(trait.Args) == 0 ||
		trait.Name == "SingleBlockImplicitTerminator" && len(trait.Args) != 1 {
		r.fail("'" + trait.Name + "' needs the name of an op")
	}
	return trait
}

// hooks = hook*
func (r *reader) hooks() Hook {
	var hooks Hook
	for !r.atEnd() {
		hooks |= 1 << r.choice("a hook", hookNames[:])
	}
	return hooks
}

// checkOp checks what no single line shows. The op starts at line.
func (r *reader) checkOp(op *Op, line int) {
	if r.err != nil {
		return
	}
	for _, part := range r.parts {
		if part.name == "" || !op.hasData(part.name) {
			r.failAt(part.line, "'"+part.name+"' is not an operand, result or attribute of "+op.Name)
		}
	}
	hasOneResult := len(op.Results) == 1 && op.Results[0].Arity == Single
	if !hasOneResult && slices.ContainsFunc(op.Effects, func(e Effect) bool { return e.On == OnlyResult }) {
		r.failAt(line, "an effect on '_' needs "+op.Name+" to have exactly one result")
	}
	r.checkGroups(op, line, op.Operands, "AttrSizedOperandSegments", "SameVariadicOperandSize")
	r.checkGroups(op, line, op.Results, "AttrSizedResultSegments", "SameVariadicResultSize")
	if op.Hooks&HookInfer != 0 || !op.Infers && !op.Has("InferTypeOpInterface") {
		return
	}
	for i := range op.Results {
		switch result := &op.Results[i]; {
		case result.Derived != nil:
		case result.Constraint.Type != "":
			result.Derived = &Expr{Op: ExprTypeLiteral, Text: result.Constraint.Type}
		default:
			r.failAt(line, op.Name+" infers its result types, but '"+result.Name+"' has no derived or fixed type")
		}
	}
}

// checkGroups checks that a flat list of values can be split into groups.
func (r *reader) checkGroups(op *Op, line int, groups []Value, sized, same string) {
	variable := 0
	for _, group := range groups {
		if group.Arity != Single {
			variable++
		}
		if group.Arity == Nested && !op.hasAttr(group.SizesAttr) {
			r.failAt(line, "'"+group.SizesAttr+"' is not an attribute of "+op.Name)
		}
	}
	if variable > 1 && !op.Has(sized) && !op.Has(same) {
		r.failAt(line, op.Name+" has several groups of variable length, so it needs "+sized+" or "+same)
	}
}
