package rewrite

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Patterns for any operation that has [iface.Edge]s and is not isolated from above. An input is
// a block argument or a result that receives a value along an edge.

// A flow is lists of operands, and the lists of inputs that receive any of them. All are
// equally long, and the entries at one index are a column.
type flow struct {
	sources []source
	inputs  []iface.Span
	from    int // where the last source is
	start   int // counts the columns of the flows before
}

type source struct {
	iface.Span
	owner ir.Operation
}

func (f *flow) width() int { return f.inputs[0].Len() }

// knownFlows are those of the operation that a driver is visiting, which several patterns ask for.
// Their room serves the next one too.
type knownFlows struct {
	op    ir.Operation
	flows []flow
	edges []iface.Edge
}

// flowsOf returns those that have any columns. They last until the pattern returns.
func (r *Rewriter) flowsOf(op ir.Operation) []flow {
	// A loop of one region has a result for each value that it carries.
	if op.NumResults() == 0 && (op.NumRegions() == 1 || iface.LoopOf(op).Inits.Len() == 0) {
		return nil
	}
	if k := &r.known; k.op != op {
		k.edges, _ = iface.AppendEdges(k.edges[:0], op)
		k.op, k.flows = op, appendFlows(k.flows[:0], op, k.edges)
	}
	return r.known.flows
}

func appendFlows(flows []flow, op ir.Operation, edges []iface.Edge) []flow {
	columns := 0
	for n := range edges {
		e := &edges[n]
		if e.Inputs.Len() == 0 {
			continue
		}
		i := 0
		for i < len(flows) && flows[i].from != e.From && !slices.Contains(flows[i].inputs, e.Inputs) {
			i++
		}
		if i == len(flows) {
			flows = slices.Grow(flows, 1)[:i+1]
			flows[i] = flow{flows[i].sources[:0], flows[i].inputs[:0], iface.Parent - 1, columns}
			columns += e.Inputs.Len()
		}
		f := &flows[i]
		if !slices.Contains(f.inputs, e.Inputs) {
			f.inputs = append(f.inputs, e.Inputs)
		}
		if f.from == e.From {
			continue
		}
		if f.from = e.From; e.From == iface.Parent {
			f.sources = append(f.sources, source{e.Operands, op})
			continue
		}
		for b := op.Region(e.From).Entry(); !b.IsNil(); b = b.Next() {
			if last := b.Last(); last.Has("RegionBranchTerminatorOpInterface") {
				f.sources = append(f.sources, source{iface.Forwarded(last), last})
			}
		}
	}
	return flows
}

// columnOf returns the number of v's column among all, or -1 if v is no input.
func columnOf(flows []flow, v ir.Value) int {
	for i := range flows {
		for _, inputs := range flows[i].inputs {
			if j := v.Index() - inputs.Start(); inputs.At(j) == v {
				return flows[i].start + j
			}
		}
	}
	return -1
}

// ForwardInvariants is a [Pattern] that replaces each input which can only ever be one value
// from outside by that.
func ForwardInvariants(r *Rewriter, op ir.Operation) (changed bool) {
	flows := r.flowsOf(op)
	if len(flows) == 0 {
		return false
	}
	type column struct {
		only    ir.Value
		varies  bool
		readers []int // the columns that are passed an input of this one
	}
	last := &flows[len(flows)-1]
	columns := make([]column, last.start+last.width())
	r.Searched(op, len(columns)+len(last.sources))
	var news []int // a column is there at most twice
	meet := func(i int, v ir.Value, varies bool) {
		if c := &columns[i]; !c.varies && (varies || c.only != v) {
			c.only, c.varies, news = v, varies || !c.only.IsNil(), append(news, i)
		}
	}
	for _, f := range flows {
		for _, s := range f.sources {
			for i := range f.width() {
				v := s.At(i)
				if from := columnOf(flows, v); from >= 0 {
					columns[from].readers = append(columns[from].readers, f.start+i)
				} else {
					meet(f.start+i, v, v.Block().Parent() == op)
				}
			}
		}
	}
	for i := 0; i < len(news); i++ {
		c := columns[news[i]]
		for _, reader := range c.readers {
			meet(reader, c.only, c.varies)
		}
	}
	for _, f := range flows {
		for _, inputs := range f.inputs {
			for i := range f.width() {
				if c := &columns[f.start+i]; !c.varies && !c.only.IsNil() {
					changed = r.ReplaceUsesIf(inputs.At(i), c.only, nil) || changed
				}
			}
		}
	}
	return changed
}

// MergeEqualInputs is a [Pattern] that replaces each input by the first of its list that is
// passed the same values.
func MergeEqualInputs(r *Rewriter, op ir.Operation) (changed bool) {
	for _, f := range r.flowsOf(op) {
		if f.width() == 1 {
			continue
		}
		firsts := map[uint64]int{}
		for i := range f.width() {
			var hash uint64
			for _, s := range f.sources {
				hash = (hash + uint64(s.At(i).ID())) * 0x9e3779b97f4a7c15
			}
			first, isEqual := firsts[hash]
			if !isEqual {
				firsts[hash] = i
			}
			for _, s := range f.sources {
				isEqual = isEqual && s.At(first) == s.At(i)
			}
			for _, inputs := range f.inputs {
				if isEqual && inputs.Type(i) == inputs.Type(first) {
					changed = r.ReplaceUsesIf(inputs.At(i), inputs.At(first), nil) || changed
				}
			}
		}
	}
	return changed
}

// DropUnusedInputs is a [Pattern] that removes the columns whose inputs are all unused. No
// operation that passes a value may record the lengths of its operand groups.
func DropUnusedInputs(r *Rewriter, op ir.Operation) bool {
	flows := r.flowsOf(op)
	unused, changed := make([][]int, len(flows)), false
	for n, f := range flows {
		for i := range f.width() {
			isUsed := false
			for _, inputs := range f.inputs {
				isUsed = isUsed || inputs.At(i).HasUses()
			}
			if !isUsed {
				unused[n], changed = append(unused[n], i), true
			}
		}
	}
	var results []int
	for n, f := range flows {
		if unused[n] == nil {
			continue
		}
		for _, s := range f.sources {
			s.owner.SetOperands(without(s.owner.Operands(), s.Start(), unused[n]))
			r.Modified(s.owner)
		}
		for _, inputs := range f.inputs {
			if first := inputs.At(0); first.IsArgument() {
				EraseArgs(first.Block(), inputs.Start(), unused[n])
			} else {
				results = unused[n]
			}
		}
	}
	if results != nil {
		r.DropResults(op, results)
	}
	return changed
}

// without removes the values at some rising indices, which count from start.
func without(values []ir.Value, start int, indices []int) []ir.Value {
	kept := values[:0]
	for i, v := range values {
		if len(indices) > 0 && start+indices[0] == i {
			indices = indices[1:]
		} else {
			kept = append(kept, v)
		}
	}
	return kept
}

// EraseArgs removes the unused arguments at some rising indices, which count from start.
func EraseArgs(b ir.Block, start int, indices []int) {
	for i := len(indices) - 1; i >= 0; i-- {
		if err := b.EraseArg(start + indices[i]); err != nil {
			panic(err)
		}
	}
}

// Rebuild inserts an operation with op's name, operands and attributes, which takes its regions
// and has other result types.
func (r *Rewriter) Rebuild(op ir.Operation, types []ir.Type) ir.Operation {
	parts := []any{types, op.Attrs()}
	for _, group := range op.Groups() {
		parts = append(parts, group)
	}
	for i := range op.NumRegions() {
		parts = append(parts, op.Region(i))
	}
	return r.Build(op.Name(), parts...)
}

// DropResults replaces op by one without the unused results at some rising indices.
func (r *Rewriter) DropResults(op ir.Operation, indices []int) bool {
	r.Before(op)
	kept, values := without(op.Results(), 0, indices), make([]ir.Value, op.NumResults())
	fresh := r.Rebuild(op, ir.TypesOf(kept))
	for i, old := range kept {
		values[old.Index()] = fresh.Result(i)
	}
	return r.Replace(op, values...)
}

// UsesItself reports whether op, or one in it, uses a result of op, as it may in a graph region.
func UsesItself(op ir.Operation) bool {
	for i := range op.NumResults() {
		for use := range op.Result(i).Uses() {
			if op.Contains(use.Owner) {
				return true
			}
		}
	}
	return false
}

// ReplaceByBlock puts the operations of b, which is in op, in the place of op, and the operands of
// its terminator in that of the results. It returns false, and changes nothing, if op [UsesItself]
// or b has other arguments than are given, which some verifiers let pass.
func (r *Rewriter) ReplaceByBlock(op ir.Operation, b ir.Block, arguments ...ir.Value) bool {
	if UsesItself(op) || b.NumArgs() != len(arguments) {
		return false
	}
	terminator := b.Last()
	r.Before(op)
	r.Inline(b, arguments...)
	return r.Replace(op, terminator.Operands()...) && r.Erase(terminator)
}
