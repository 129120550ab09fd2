package pygen

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/opdoc"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Longer summaries of constraints are lists of types that say less than the name does.
const longestSummary = 160

const siteHelp = "loc, ip: the location and the insertion point; by default those in scope"

// A docstring is that of a class or of a function at the top of a module.
type docstring struct{ strings.Builder }

// newDocstring starts with a summary and what the operation does.
func (w opWriter) newDocstring(summary string) *docstring {
	d := new(docstring)
	d.WriteString(summary)
	if sentence := opdoc.Sentence(w.op); sentence != "" {
		d.WriteString("\n\n    " + sentence)
	}
	return d
}

func (d *docstring) section(title string, lines []string) {
	if len(lines) > 0 {
		d.WriteString("\n\n    " + title + ":\n        " + strings.Join(lines, "\n        "))
	}
}

// literal ends the docstring with op's dimensions and syntax, and returns its source.
func (d *docstring) literal(op *schema.Op) string {
	d.section("Dimensions", opdoc.Dimensions(op))
	d.section("Syntax", opdoc.Syntax(op))
	text := strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace(d.String())
	if strings.Contains(text, "\n") {
		text += "\n    "
	}
	return `    """` + text + `"""`
}

// classHelp describes the operation's parts by the names of their accessors.
func (w opWriter) classHelp() string {
	values := func(all []schema.Value) (lines []string) {
		for _, v := range all {
			lines = append(lines, cmp.Or(v.Name, "_")+[...]string{" (a list)", " (optional)", ""}[arity(v)+1]+": "+summaryOf(v.Constraint))
		}
		return lines
	}
	d := w.newDocstring(w.summary(inClass))
	d.section("Operands", values(w.op.Operands))
	d.section("Attributes", w.each(build.RoleAttribute, func(p build.Param) string { return w.paramHelp(p, inClass) }))
	d.section("Results", values(w.op.Results))
	return d.literal(w.op)
}

func (w opWriter) functionHelp() string {
	var lines []string
	for _, p := range w.params {
		lines = append(lines, w.paramHelp(p, inFunction))
	}
	d := w.newDocstring("Build " + w.summary(inFunction))
	d.section("Parameters", append(lines, siteHelp))
	return d.literal(w.op)
}

// namedHelp describes a builder of the form f(*ins, outs=[...]).
func (w opWriter) namedHelp() string {
	ins := "the inputs"
	if operands, _ := opdoc.Operands(w.op); operands != nil {
		var names []string
		for _, o := range operands[:len(operands)-1] {
			names = append(names, o.Name)
		}
		ins = strings.Join(names, ", ")
	}
	d := w.newDocstring("Build `" + w.op.Name + "` with its body.")
	d.section("Parameters", slices.Concat(
		[]string{"*ins: " + ins + "; each a value, and not in a list", "outs: a list of the one output; a tensor gives a result, and a memref is written"},
		w.each(build.RoleAttribute, func(p build.Param) string { return w.paramHelp(p, inFunction) }),
		[]string{"emit_generic (default False): whether to build the same as a `linalg.generic`", siteHelp}))
	return d.literal(w.op)
}

// paramHelp returns "name (default): what it takes".
func (w opWriter) paramHelp(p build.Param, name naming) string {
	remark, takes := "", ""
	switch p.Role {
	case build.RoleAttribute:
		remark, takes = w.attrHelp(w.op.Attrs[p.Index])
	case build.RoleOperand:
		v := w.op.Operands[p.Index]
		takes = [...]string{"a list of values, each ", "a value or None, ", "a value, "}[arity(v)+1] + summaryOf(v.Constraint)
	case build.RoleResult:
		v := w.op.Results[p.Index]
		takes = [...]string{"a list of result types, each ", "a result's type or None, ", "a result's type, "}[arity(v)+1] + summaryOf(v.Constraint)
	case build.RoleResults:
		takes = "a list of the results' types; by default they are inferred"
	case build.RoleSuccessor:
		takes = map[bool]string{false: "a block", true: "a list of blocks"}[p.List] + " to branch to"
	case build.RoleRegions:
		takes = "how many such regions to make"
	}
	if w.takesIntegers(p) {
		takes += "; or a list of integers and values"
	}
	if remark == "" && p.Keyword {
		remark = "optional"
	}
	if remark != "" {
		remark = " (" + remark + ")"
	}
	return name(p) + remark + ": " + takes
}

// caseOrNumber matches the case in an enum attribute, or a number before its type.
var caseOrNumber = regexp.MustCompile(`^(?:#[\w.]+<(?:\w+ )?([\w, |]+)>|(-?[\d.e+-]+) : \w+)$`)

var splatOf = regexp.MustCompile(`^dense<(\d+)> :`)

func (w opWriter) attrHelp(a schema.Attr) (remark, takes string) {
	k, byDefault := a.Constraint, a.Default
	if found := caseOrNumber.FindStringSubmatch(byDefault); found != nil && (k.Enum != nil || found[2] != "") {
		byDefault = found[1] + found[2]
	}
	if splat := splatOf.FindStringSubmatch(byDefault); splat != nil {
		byDefault = "all " + splat[1]
	}
	switch item := itemEnum(w.dialect, k); {
	case isFlag(a):
		return "default False", "a flag"
	case k.IsOptionalInteger():
		return "optional", "int"
	case k.Enum != nil:
		takes = k.Enum.Name + " or its text, " + opdoc.Choices(k.Enum)
		if i := slices.IndexFunc(k.Enum.Cases, func(c schema.Case) bool { return numeral(c) == byDefault }); i >= 0 {
			byDefault = cmp.Or(k.Enum.Cases[i].Text, byDefault)
		}
	case item != nil:
		takes = "a list of " + enumOf(item).Name + " or their texts, each " + opdoc.Choices(enumOf(item))
	default:
		// An annotator of its own, as w's would have the module import what it names.
		plain, _, _ := strings.Cut(newAnnotator(w.dialect).plain(cmp.Or(impliedKind(k), k.Builder)), " | Sequence[Sequence")
		if takes = summaryOf(k); plain != "" {
			takes = plain + ", as " + takes
		}
	}
	if byDefault != "" {
		remark = "default " + byDefault
	} else if a.Optional {
		remark = "optional"
	}
	return remark, takes
}

func numeral(c schema.Case) string { return strconv.FormatUint(c.Value, 10) }

func summaryOf(k *schema.Constraint) string {
	if k.Summary == "" || len(k.Summary) > longestSummary {
		return k.Name
	}
	return strings.Join(strings.Fields(k.Summary), " ")
}
