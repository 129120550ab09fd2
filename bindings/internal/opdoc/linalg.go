package opdoc

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/schema"
)

// An Operand is one input, or the output, of one of linalg's named operations.
type Operand struct{ Name, Shape string }

// index matches a loop, or a window of two, in the notation of linalg's named_ops.txt.
var index = regexp.MustCompile(`\(\w\w\)|\w`)

// inputNames has the names of the inputs, by a part of the operation's name. The first that fits counts.
var inputNames = [][2]string{
	{"conv_", "input filter input_zero_point filter_zero_point"},
	{"pooling_", "input window"},
	{"fill_rng", "min max seed"},
	{"fill", "value"},
	{"select", "condition true_value false_value"},
	{"", "lhs rhs lhs_zero_point rhs_zero_point"},
}

func inputName(op string, position, inputs int) string {
	for _, row := range inputNames {
		if strings.Contains(op, row[0]) && (row[0] != "" || inputs > 1) {
			return strings.Fields(row[1])[position]
		}
	}
	return "input"
}

// Operands returns the inputs and then the output of a named operation that takes
// them in lists, and lines that say how their sizes are related. Others have none.
func Operands(op *schema.Op) (operands []Operand, relations []string) {
	indices := linalg.OperandIndices(op.Name)
	if indices == nil || isLegacy(op) || op.Operands[0].Arity == schema.Single {
		return nil, nil
	}
	hasWindows := strings.Contains(indices[0], "(")
	size := func(loop string) string {
		switch upper := strings.ToUpper(loop); {
		case loop == upper && hasWindows:
			return "K" + upper
		case loop == upper:
			return upper + "0" // of a tile
		case strings.Contains(indices[0], "("+loop):
			return "O" + upper
		default:
			return upper
		}
	}
	for i, word := range indices {
		o, isOutput := Operand{Name: "output"}, i == len(indices)-1
		if !isOutput {
			o.Name = inputName(op.Name, i, len(indices)-1)
		}
		var sizes []string
		for _, loop := range index.FindAllString(word, -1) {
			if len(loop) == 1 {
				sizes = append(sizes, size(loop))
				continue
			}
			name, n := loop[2:3], len(relations)
			relation := fmt.Sprintf("%s >= (O%[1]s - 1) * strides[%d] + (K%[1]s - 1) * dilations[%[2]d] + 1", name, n)
			if len(op.Attrs) == 0 {
				relation = fmt.Sprintf("%s >= O%[1]s + K%[1]s - 1", name)
			}
			sizes, relations = append(sizes, name), append(relations, relation)
		}
		switch {
		case word == "?":
			o.Shape = "as its indexing map says"
		case word == "*" && isOutput:
			o.Shape = "any shape"
		case o.Name == "value" || word == "-" && !isOutput:
			o.Shape = "a scalar"
		case word == "*":
			o.Shape = "the output's shape"
		case o.Name == "window":
			o.Shape = "[" + strings.Join(sizes, ", ") + "], whose elements are not read"
		default:
			o.Shape = "[" + strings.Join(sizes, ", ") + "]"
		}
		operands = append(operands, o)
	}
	return operands, relations
}

// Dimensions returns a line for each of [Operands], and then the relations.
func Dimensions(op *schema.Op) (lines []string) {
	operands, relations := Operands(op)
	for _, o := range operands {
		lines = append(lines, o.Name+": "+o.Shape)
	}
	return append(lines, relations...)
}

func namedSyntax(op *schema.Op) []string {
	operands, _ := Operands(op)
	if operands == nil {
		return nil
	}
	var inputs []string
	for _, o := range operands[:len(operands)-1] {
		inputs = append(inputs, "%"+o.Name)
	}
	attributes := ""
	if len(op.Attrs) > 0 {
		attributes = " {attributes}"
	}
	return []string{"%r = " + op.Name + attributes + " ins(" + strings.Join(inputs, ", ") + " : types) outs(%output : type) -> type"}
}
