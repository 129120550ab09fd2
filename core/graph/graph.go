// Package graph writes the data flow or the control flow of IR in Graphviz's
// language, DOT. It accepts invalid IR. Text from the IR appears only in quoted
// labels, where it means nothing to Graphviz.
package graph

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
)

// A Flow says what the edges of a graph stand for.
type Flow uint8

const (
	Data    Flow = iota // from a value's definition to its uses
	Control             // from a block to where it may go next
)

// The background is left to the page, so what lies on it has a gray that shows on white and on black.
const preamble = `digraph {
graph [bgcolor=transparent fontname=Helvetica fontsize=11 fontcolor="#7a8290" color="#7a8290" style=rounded labeljust=l nodesep=0.2 ranksep=0.28]
node [shape=box style="filled,rounded" fontname=Courier fontsize=10 height=0.28 margin="0.1,0.05" color="#7a8290" fillcolor="#e3edfb" fontcolor="#1f2328"]
edge [color="#7a8290" fontcolor="#7a8290" fontname=Helvetica fontsize=10 arrowsize=0.6]
`

// The attributes of the nodes and edges that are not plain.
const (
	valueLook      = ` fillcolor="#fcefd4"`
	terminatorLook = ` fillcolor="#e8e9ec"`
	impliedLook    = ` style=dashed`
	repeatLook     = ` style=dashed constraint=false` // it goes back up
)

// The most bytes in a line of a label, and in one attribute.
const widest, widestSetting = 72, 40

func shortened(line string, most int) string {
	if len(line) > most {
		return line[:most-len("...")] + "..."
	}
	return line
}

type writer struct {
	root  ir.Operation
	out   []byte
	edges []byte // they come last, as naming a node in a cluster puts it there
	count int    // of nodes and clusters
	depth int

	names ir.Side[string] // of values
}

// Append appends the graph of op and all within it. Values have the names that
// printing gives them.
func Append(dst []byte, op ir.Operation, flow Flow) ([]byte, error) {
	w := &writer{root: op, out: append(dst, preamble...)}
	err := ir.Catch(func() error {
		if err := w.nameValues(op); err != nil {
			return err
		}
		if flow == Control {
			w.controlFlow(op)
		} else {
			w.dataFlow(op)
		}
		return nil
	})
	if err != nil {
		return dst, err
	}
	return append(append(w.out, w.edges...), "}\n"...), nil
}

// OutsideValues returns the values that op and the operations in it use, but that
// are defined elsewhere. Each is listed once.
func OutsideValues(op ir.Operation) (values []ir.Value) {
	var seen ir.Side[bool]
	for _, v := range insideValues(op) {
		*seen.At(v.ID()) = true
	}
	for o := range op.PreOrder() {
		for i := range o.NumOperands() {
			if v := o.Operand(i); !v.IsNil() && !seen.Get(v.ID()) {
				*seen.At(v.ID()) = true
				values = append(values, v)
			}
		}
	}
	return values
}

func insideValues(op ir.Operation) (values []ir.Value) {
	for o := range op.PreOrder() {
		values = append(values, o.Results()...)
		for b := range o.Blocks() {
			values = append(values, b.Args()...)
		}
	}
	return values
}

func (w *writer) nameValues(op ir.Operation) error {
	values := append(insideValues(op), OutsideValues(op)...)
	lines, err := text.AppendValueNames(nil, op.Root(), values, text.PrintOptions{})
	rest := string(lines)
	for _, v := range values {
		*w.names.At(v.ID()), rest, _ = strings.Cut(rest, "\n")
	}
	return err
}

// typed returns "%0: i32".
func (w *writer) typed(v ir.Value) string {
	return ir.Sprintf("%s: %t", w.names.Get(v.ID()), v.Type())
}

// title returns the name of op, and of the symbol that it defines.
func title(op ir.Operation) string {
	if name := op.Attr("sym_name"); !name.IsNil() && name.Kind() == ir.StringAttr {
		return op.Name() + " @" + name.Text()
	}
	return op.Name()
}

// settings returns "name = value" for the first few attributes of op that tell
// a reader something.
func settings(op ir.Operation) (lines []string) {
	const most = 4
	defaults := op.Def().Attributes(nil).Entries()
next:
	for _, e := range op.Attrs().Entries() {
		for _, d := range defaults {
			if d == e {
				continue next
			}
		}
		switch name := e.Name(); {
		case name == "sym_name" || name == "operandSegmentSizes" || name == "operand_segment_sizes":
		case name == "linalg.memoized_indexing_maps": // the verifier's, which no custom form shows
		case len(lines) == most:
			return append(lines, "...")
		case e.Value.Kind() == ir.UnitAttr:
			lines = append(lines, name)
		default:
			lines = append(lines, shortened(name+" = "+spelling(op, name, e.Value), widestSetting))
		}
	}
	return lines
}

// spelling returns the text of an attribute of op. An enum that is stored as an
// integer, such as a comparison's predicate, is spelled as in the custom form.
func spelling(op ir.Operation, name string, value ir.Attribute) string {
	if s := op.Def().Schema; s != nil && value.Kind() == ir.IntegerAttr {
		for _, a := range s.Attrs {
			if a.Name == name && a.Constraint != nil && a.Constraint.Enum != nil {
				if keyword, known := a.Constraint.Enum.Format(value.Uint()); known {
					return keyword
				}
			}
		}
	}
	return ir.Sprintf("%v", value)
}

// opens reports whether op has blocks to draw. A body that the name implies, as
// that of linalg.add, is drawn only if op is the subject of the graph.
func (w *writer) opens(op ir.Operation) bool {
	if s := op.Def().Schema; s != nil && s.Hooks&schema.HookBody != 0 && op != w.root {
		return false
	}
	for range op.Blocks() {
		return true
	}
	return false
}

// blockName returns "^bb1", after the number of the region if that has siblings.
func blockName(b ir.Block, position int) string {
	if b.Parent().NumRegions() > 1 {
		return ir.Sprintf("region %d, ^bb%d", b.Region().Index(), position)
	}
	return "^bb" + strconv.Itoa(position)
}

// node writes a node and returns its number, which is not 0.
func (w *writer) node(look string, lines ...string) int {
	w.count++
	w.out = append(w.out, "n"+strconv.Itoa(w.count)+" ["...)
	w.label(lines)
	w.out = append(w.out, look+"]\n"...)
	return w.count
}

// edge joins two nodes, unless one of them is 0.
func (w *writer) edge(from, to int, look string) {
	if from == 0 || to == 0 {
		return
	}
	if look != "" {
		look = " [" + look[1:] + "]"
	}
	w.edges = append(w.edges, "n"+strconv.Itoa(from)+" -> n"+strconv.Itoa(to)+look+"\n"...)
}

// open starts a frame around the nodes that are written before the matching close.
func (w *writer) open(label string) {
	// An operation and its block may have a frame each.
	if w.depth++; w.depth > 2*ir.MaxNesting {
		panic(ir.ErrNesting)
	}
	w.count++
	w.out = append(w.out, "subgraph cluster"+strconv.Itoa(w.count)+" {\n"...)
	w.label([]string{label})
	w.out = append(w.out, '\n')
}

func (w *writer) close() {
	w.depth--
	w.out = append(w.out, "}\n"...)
}

// label writes lines flush left. Each is a string of its own, because Graphviz
// limits the length of one. Bytes that are not printable ASCII are spelled as in MLIR.
func (w *writer) label(lines []string) {
	const digits = "0123456789ABCDEF"
	w.out = append(w.out, "label="...)
	for i, line := range lines {
		if i > 0 {
			w.out = append(w.out, " + "...)
		}
		w.out = append(w.out, '"')
		for _, c := range []byte(shortened(line, widest)) {
			switch {
			case c == '"' || c == '\\':
				w.out = append(w.out, '\\', c)
			case c == '&':
				w.out = append(w.out, "&amp;"...)
			case c < ' ' || c > '~':
				w.out = append(w.out, '\\', '\\', digits[c>>4], digits[c&15])
			default:
				w.out = append(w.out, c)
			}
		}
		w.out = append(w.out, `\l"`...)
	}
}
