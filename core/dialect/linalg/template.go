package linalg

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/mlirkit/mlirkit/core/ir"
)

//go:embed named_ops.txt
var templateText string

// A template is one line of named_ops.txt, which explains the notation. A
// formula is a template with only a name and a body.
type template struct {
	name     string // without the dialect
	loops    string
	operands []string
	body     string
}

// likeOutput is the loops of a template that has one per dimension of the output.
const likeOutput = "*"

var templates struct {
	once   sync.Once
	sorted []template
}

func readTemplates() {
	for line := range strings.Lines(templateText) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		t := template{name: words[0], body: words[len(words)-1]}
		if indices := words[1 : len(words)-2]; len(indices) > 0 {
			t.loops, t.operands = indices[0], indices[1:]
		}
		templates.sorted = append(templates.sorted, t)
	}
	slices.SortFunc(templates.sorted, func(a, b template) int { return strings.Compare(a.name, b.name) })
}

// findTemplate returns the template or formula of that name, or nil.
func findTemplate(name string) *template {
	templates.once.Do(readTemplates)
	i, found := slices.BinarySearchFunc(templates.sorted, name,
		func(t template, name string) int { return strings.Compare(t.name, name) })
	if !found {
		return nil
	}
	return &templates.sorted[i]
}

// OperandIndices returns how a named operation indexes its inputs and then its output,
// in the notation of named_ops.txt. It returns nil for any other operation.
func OperandIndices(op string) []string {
	if t := templateOf(op); t != nil && t.loops != "" {
		return slices.Clone(t.operands)
	}
	return nil
}

// templateOf returns the template of the operation with that full name, or nil.
func templateOf(op string) *template {
	if name, ok := strings.CutPrefix(op, "linalg."); ok {
		return findTemplate(name)
	}
	return nil
}

// reduces reports whether t has a loop of that number that is a reduction.
func (t *template) reduces(loop int) bool {
	return loop < len(t.loops) && strings.IndexByte(t.operands[len(t.operands)-1], t.loops[loop]) < 0
}

// indexingMaps returns the array of the maps that t spells. strides and
// dilations have an entry for each window, or are nil for all ones.
func (t *template) indexingMaps(c *ir.Context, strides, dilations ir.Attribute) ir.Attribute {
	maps := make([]ir.Attribute, 0, 5)
	for _, indices := range t.operands {
		results, window := make([]ir.AffineExpr, 0, 8), int64(0)
		term := func(loop byte, factors ir.Attribute) ir.AffineExpr {
			dim := c.Dim(strings.IndexByte(t.loops, loop))
			if factors.IsNil() {
				return dim
			}
			return dim.MulConst(factors.IntAt(window))
		}
		for i := 0; i < len(indices) && indices != "-"; i++ {
			if indices[i] != '(' {
				results = append(results, term(indices[i], ir.Attribute{}))
				continue
			}
			results = append(results, term(indices[i+1], strides).Add(term(indices[i+2], dilations)))
			i, window = i+len("hH)"), window+1
		}
		maps = append(maps, c.AffineMap(len(t.loops), 0, results).Attribute)
	}
	return c.Array(maps)
}
