package pygen

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/schema"
)

// Longer summaries of constraints are lists of types that say less than the name does.
const longestSummary = 160

// reference returns the lines of a class's docstring that follow its summary.
func reference(op *schema.Op) string {
	var out strings.Builder
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			out.WriteString("\n\n    " + title + ":\n        " + strings.Join(lines, "\n        "))
		}
	}
	section("Operands", describeValues(op.Operands))
	section("Attributes", describeAttrs(op.Attrs))
	section("Results", describeValues(op.Results))
	if op.Format != "" {
		section("Syntax", []string{op.Name + " " + op.Format})
	}
	if out.Len() == 0 {
		return ""
	}
	return strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace(out.String()) + "\n    "
}

func describeValues(values []schema.Value) (lines []string) {
	for _, v := range values {
		lines = append(lines, describePart(v.Name, v.Constraint, [...]string{"a list", "optional", ""}[arity(v)+1]))
	}
	return lines
}

func describeAttrs(attrs []schema.Attr) (lines []string) {
	for _, a := range attrs {
		remark := ""
		if a.Default != "" {
			remark = "default " + a.Default
		} else if a.Optional {
			remark = "optional"
		}
		lines = append(lines, describePart(a.Name, a.Constraint, remark))
	}
	return lines
}

func describePart(name string, k *schema.Constraint, remark string) string {
	if name == "" {
		name = "_"
	}
	if remark != "" {
		name += " (" + remark + ")"
	}
	switch {
	case k.Enum != nil:
		return name + ": " + k.Enum.Name
	case k.Summary != "" && len(k.Summary) <= longestSummary:
		return name + ": " + strings.TrimSpace(k.Summary)
	}
	return name + ": " + k.Name
}
