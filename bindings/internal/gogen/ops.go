package gogen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/opdoc"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

func (p *pkg) nameBuilders() {
	p.scope.claim("dialect")
	for _, name := range p.OpNames() {
		p.ops = append(p.ops, &entity{name: name, base: "mlir.Op", function: p.scope.claim(builderName(name, p.Op(name).Class))})
	}
}

func (p *pkg) describeOps() {
	for _, e := range p.ops {
		op := p.Op(e.name)
		e.view, e.options = p.scope.claim(e.function+"Op"), p.scope.claim(e.function+"Options")
		e.as, e.table = p.scope.claim("As"+e.view), p.scope.claim("op"+e.function)
		e.summary = []string{"builds " + op.Name + "."}
		if sentence := opdoc.Sentence(op); sentence != "" {
			e.summary = append(e.summary, "It "+strings.ToLower(sentence[:1])+sentence[1:])
		}
		e.details = slices.Concat(codeBlock("Dimensions", opdoc.Dimensions(op)), codeBlock("Syntax", opdoc.Syntax(op)))
		p.addParts(e, op)
		p.nameParts(e)
		e.addSources(op)
		p.addFlags(e, op)
	}
}

// codeBlock returns the lines of a comment that show others as they are, under a title.
func codeBlock(title string, lines []string) (comment []string) {
	if len(lines) > 0 {
		comment = []string{"", " " + title + ":", ""}
	}
	for _, line := range lines {
		comment = append(comment, "\t"+line)
	}
	return comment
}

// addParts lists op's parts for the table, and in the order of Python's builder.
func (p *pkg) addParts(e *entity, op *schema.Op) {
	var results, operands, attrs, successors []*part
	for _, v := range op.Results {
		results = append(results, valuePart(op, v, build.RoleResult))
	}
	for _, v := range op.Operands {
		operands = append(operands, valuePart(op, v, build.RoleOperand))
	}
	for _, a := range slices.Concat(op.Attrs, undeclaredAttrs(op)) {
		attrs = append(attrs, p.attrPart(a))
	}
	for _, s := range op.Successors {
		successors = append(successors, blockPart(s.Name, s.Variadic, build.RoleSuccessor))
	}
	e.order = slices.Clone(attrs[len(op.Attrs):])
	for _, t := range results {
		if op.Infers {
			t.place = workedOut
			e.order = append(e.order, t)
		}
	}
	byRole := map[build.Role][]*part{
		build.RoleResult: results, build.RoleOperand: operands, build.RoleAttribute: attrs, build.RoleSuccessor: successors,
	}
	for _, param := range build.Params(op) {
		if parts := byRole[param.Role]; parts != nil {
			parts[param.Index].python = param.Name
			e.order = append(e.order, parts[param.Index])
		}
	}
	// The lengths of a list of lists are not the caller's to give.
	isSizes := func(t *part) bool {
		return t.role == build.RoleAttribute && slices.ContainsFunc(op.Operands, func(v schema.Value) bool { return v.SizesAttr == t.name })
	}
	e.order = slices.DeleteFunc(e.order, isSizes)
	e.parts = slices.DeleteFunc(slices.Concat(results, operands, attrs, successors), isSizes)
	for _, r := range op.Regions {
		t := blockPart(r.Name, r.Variadic, roleRegion)
		if op.Hooks&schema.HookBody != 0 {
			t.place = workedOut
		} else if slices.Contains(usuallyEmpty[op.Name], r.Name) {
			t.place = inOptions
		}
		e.parts, e.order = append(e.parts, t), append(e.order, t)
	}
	for _, t := range bufferParts(op) {
		e.parts, e.order = append(e.parts, t), append(e.order, t)
	}
	// Hand-written inference may accept other types than it gives.
	if op.Infers && len(results) > 0 && (op.LooseInference || op.Hooks&schema.HookInfer != 0 || slices.Contains(otherResults, op.Name)) {
		t := results[0]
		t.place, t.doc = inOptions, "inferred if left out"
		if len(results) > 1 || op.Results[0].Arity != schema.Single {
			t.goType, t.doc = "[]mlir.Type", "the types of all results; inferred if nil"
		} else {
			t.pass = "typed.IfGiven(%s)"
		}
	}
}

func valuePart(op *schema.Op, v schema.Value, role build.Role) *part {
	t := &part{name: v.Name, role: role, doc: summaryOf(v.Constraint), goType: "mlir.Value", viewType: "mlir.Value", reader: "Value"}
	noun := "Operand"
	if role == build.RoleResult {
		noun, t.goType, t.doc = "Result", "mlir.Type", "the type of the result, "+t.doc
	}
	t.set("Role: typed.%s", noun)
	switch v.Arity {
	case schema.Optional:
		t.place = inOptions
		t.set("Optional: true")
	case schema.Variadic, schema.Nested:
		t.goType, t.viewType, t.reader, noun = "[]"+t.goType, "[]mlir.Value", "Values", noun+"s"
		t.set("List: true")
		if role == build.RoleResult {
			t.doc = "the types of the results, " + summaryOf(v.Constraint)
		} else if v.Arity == schema.Nested {
			t.goType, t.viewType, t.reader = "[][]mlir.Value", "[][]mlir.Value", "Groups"
			t.set("Sizes: %q", v.SizesAttr)
		}
		if isRare(op, v.Name) {
			t.place = inOptions
		}
	}
	t.name = cmp.Or(t.name, strings.ToLower(noun))
	return t
}

func (p *pkg) attrPart(a schema.Attr) *part {
	t := &part{name: a.Name, role: build.RoleAttribute, doc: summaryOf(a.Constraint)}
	if a.Constraint.Enum != nil {
		t.doc = opdoc.Choices(a.Constraint.Enum)
	}
	if _, last, qualified := strings.Cut(a.Name, "."); qualified {
		t.accessor = exported(last)
	}
	p.give(t, p.formOf(a.Constraint), a.Optional || a.Default != "", a.Default)
	if a.Optional && a.Default != "" { // otherwise the core stores it
		t.set("Default: %q", a.Default)
	}
	return t
}

// blockPart describes successors or regions.
func blockPart(name string, isList bool, role build.Role) *part {
	t := &part{role: role, doc: "a successor", goType: "mlir.Block", viewType: "mlir.Block", reader: "Block"}
	noun := "Successor"
	if role == roleRegion {
		noun, t.doc, t.goType, t.viewType, t.reader = "Region", "builds the region", "mlir.Body", "mlir.Region", "Region"
	}
	t.name = cmp.Or(name, strings.ToLower(noun))
	if t.set("Role: typed.%s", noun); isList {
		t.set("List: true")
		t.goType, t.viewType, t.reader, t.doc = "[]"+t.goType, "[]"+t.viewType, t.reader+"s", "each "+t.doc
	}
	return t
}

func (p *pkg) addFlags(e *entity, op *schema.Op) {
	var flags []string
	flag := func(name string, set bool) {
		if set {
			flags = append(flags, "typed."+name)
		}
	}
	fills := op.Hooks&schema.HookBody != 0
	flag("Infers", op.Infers)
	flag("ReadsAttrs", op.Infers && constraint.InferenceReadsAttrs(op))
	flag("Fills", fills)
	flag("OperandSegments", op.Has("AttrSizedOperandSegments"))
	flag("ResultSegments", op.Has("AttrSizedResultSegments"))
	if flags != nil {
		e.fields = append(e.fields, "Flags: "+strings.Join(flags, " | "))
	}
	if fills {
		e.summary[0] = "builds " + op.Name + ", with its body."
	} else if terminator := p.implicitTerminator(op); terminator != "" {
		e.fields = append(e.fields, "Terminator: "+strconv.Quote(terminator))
		e.summary = append(e.summary, "A body that ends in no terminator is given an empty "+terminator+".")
	}
}

// implicitTerminator returns the operation that ends op's blocks, if it can be built
// from nothing.
func (p *pkg) implicitTerminator(op *schema.Op) string {
	for _, trait := range op.Traits {
		if trait.Name != "SingleBlockImplicitTerminator" || len(trait.Args) != 1 {
			continue
		}
		dialect, _, _ := strings.Cut(trait.Args[0], ".")
		d := p.release.Dialect(dialect)
		if d == nil || d.Op(trait.Args[0]) == nil {
			continue
		}
		end := d.Op(trait.Args[0])
		if !slices.ContainsFunc(end.Regions, func(r schema.Region) bool { return !r.Variadic }) &&
			!slices.ContainsFunc(end.Operands, func(v schema.Value) bool { return v.Arity == schema.Single }) {
			return end.Name
		}
	}
	return ""
}

func (p *pkg) opsFile() *file {
	f := p.newFile(p.name)
	f.doc = fmt.Sprintf(`// Package %s has the operations, types, attributes and enums of MLIR's %s dialect,
// as LLVM %d defines it.
//
// An operation X has a builder X, a view XOp with accessors, and AsXOp. A type or an
// attribute X has NewX, a view X, and AsX. Optional arguments go in one struct,
// XOptions, in which a zero field is left out. A view converts to the [mlir.Op],
// [mlir.Type] or [mlir.Attr] that it shows. Errors are kept by the [mlir.Context].
`, p.name, p.Name(), p.release)
	if p.release != release.Default {
		f.doc += fmt.Sprintf("//\n// It needs a context that is made with mlir.WithLLVM(%d).\n", p.release)
	}
	if len(p.ops)+len(p.defs) > 0 {
		p.writeDialect(f)
	}
	for _, e := range p.ops {
		e.write(f, "b mlir.Builder", func(args string) (string, string) { return e.build(p.Op(e.name), args) })
	}
	return f
}

func (p *pkg) writeDialect(f *file) {
	releases, others := []string{strconv.Itoa(int(p.release))}, ""
	for _, r := range release.All {
		for _, q := range p.all {
			switch {
			case r == p.release || q.Name() != p.Name() || !q.serves(r):
			case q == p:
				releases = append(releases, strconv.Itoa(int(r)))
			default:
				others += fmt.Sprintf("\n{Release: %d, Path: %q},", r, q.path())
			}
		}
	}
	if others != "" {
		others = ", Others: []typed.Home{" + others + "\n}"
	}
	f.line("\nvar dialect = typed.Dialect{Releases: []int{%s}%s}", strings.Join(releases, ", "), others)
}

// build returns the results and the statements of op's builder. It returns the
// operation's results if each group has at most one, and otherwise the operation.
func (e *entity) build(op *schema.Op, args string) (results, statements string) {
	call := e.table + ".Build(" + args + ")"
	isList := func(v schema.Value) bool { return v.Arity > schema.Optional }
	switch {
	case len(op.Results) == 0 || slices.ContainsFunc(op.Results, isList):
		return "mlir.Op", "return " + call
	case len(op.Results) == 1 && op.Results[0].Arity == schema.Single:
		return "mlir.Value", "return " + call + ".Result(0)"
	case len(op.Results) == 1:
		return "mlir.Value", "return " + e.table + ".Made(" + call + ", 0)"
	}
	var values []string
	for i := range op.Results {
		values = append(values, fmt.Sprintf("%s.Made(made, %d)", e.table, i))
	}
	return "(" + strings.Repeat("mlir.Value, ", len(values)) + ")", "made := " + call + "\nreturn " + strings.Join(values, ", ")
}
