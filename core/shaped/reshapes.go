package shaped

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Runs is the reassociation of an expand_shape or a collapse_shape: for each dimension of the
// collapsed type, where its run of dimensions in the expanded type ends. It is empty for rank 0.
type Runs []int

// RunsOf returns those of op.
func RunsOf(op ir.Operation) Runs {
	groups := op.Inherent("reassociation").Elems()
	runs, end := make(Runs, len(groups)), 0
	for i, group := range groups {
		end += len(group.Elems())
		runs[i] = end
	}
	return runs
}

// Start returns where run i begins.
func (runs Runs) Start(i int) int {
	if i == 0 {
		return 0
	}
	return runs[i-1]
}

// Attr returns the attribute "reassociation".
func (runs Runs) Attr(c *ir.Context) ir.Attribute {
	groups := make([]ir.Attribute, len(runs))
	for i, end := range runs {
		var dims []int64
		for dim := runs.Start(i); dim < end; dim++ {
			dims = append(dims, int64(dim))
		}
		groups[i] = c.I64Array(dims)
	}
	return c.Array(groups)
}

// Collapse returns the product of each run of shape.
func (runs Runs) Collapse(shape []int64) []int64 {
	collapsed := make([]int64, len(runs))
	for i, end := range runs {
		collapsed[i] = verify.CollapsedSize(shape[runs.Start(i):end])
	}
	return collapsed
}

// Expand inserts an expand_shape of v to type t and the given sizes.
func Expand(r *rewrite.Rewriter, v ir.Value, t ir.Type, runs Runs, sizes []rewrite.Folded) ir.Value {
	parts := []any{v, t, "reassociation", runs.Attr(r.Context())}
	return r.Value(named(t, "expand_shape"), Parts(r.Context(), parts, []string{"output_shape"}, sizes)...)
}

// Collapse inserts a collapse_shape of v to type t.
func Collapse(r *rewrite.Rewriter, v ir.Value, t ir.Type, runs Runs) ir.Value {
	return r.Value(named(t, "collapse_shape"), v, t, "reassociation", runs.Attr(r.Context()))
}

// Reshaped returns dense elements with the type t, or nil if they are not dense or cannot
// have it. A splat can have any static shape.
func Reshaped(a ir.Attribute, t ir.Type) ir.Attribute {
	switch {
	case !a.IsDense() || !t.HasStaticShape() || !a.IsSplat() && a.Type().NumElements() != t.NumElements():
		return ir.Attribute{}
	case a.Kind() == ir.DenseElementsAttr:
		return t.Context().DenseElements(t, []byte(a.Text()))
	}
	var texts []string
	for _, text := range a.Refs()[1:] {
		texts = append(texts, text.Text())
	}
	return t.Context().DenseStrings(t, texts)
}

func expands(op ir.Operation) bool { return strings.HasSuffix(op.Name(), ".expand_shape") }

// reshapeBefore returns the expand_shape or else the collapse_shape that defines op's source, or nil.
func reshapeBefore(op ir.Operation, expanding bool) ir.Operation {
	name := op.Operand(0).Op().Name()
	if expanding && (name == "tensor.expand_shape" || name == "memref.expand_shape") ||
		!expanding && (name == "tensor.collapse_shape" || name == "memref.collapse_shape") {
		return op.Operand(0).Op()
	}
	return ir.Operation{}
}

// IsDetermined reports whether the product of a shape tells all its sizes.
func IsDetermined(shape []int64) bool {
	n := verify.CountDynamic(shape)
	return n == 0 || n == 1 && !slices.Contains(shape, 0)
}

// FoldReshape is the [rewrite.Folder] of expand_shape and collapse_shape.
func FoldReshape(f *rewrite.Folding, op ir.Operation) bool {
	t, inverse := op.Result(0).Type(), reshapeBefore(op, !expands(op))
	switch {
	case op.Operand(0).Type() == t:
		return f.ToValue(op.Operand(0))
	case f.Constant(0).IsDense():
		return f.ToConstant(Reshaped(f.Constant(0), t))
	case inverse.IsNil() || inverse.Operand(0).Type() != t:
		return false
	case !IsDetermined(t.Shape()):
		runs := RunsOf(op)
		if !slices.Equal(runs, RunsOf(inverse)) {
			return false
		}
		for i, end := range runs {
			if expands(op) && end > runs.Start(i)+1 && !IsDetermined(t.Shape()[runs.Start(i):end]) {
				return false
			}
		}
	}
	return f.ToValue(inverse.Operand(0))
}

// composable returns the runs of two reshapes, unless first is nil, a layout is not the
// identity or a run is empty.
func composable(first, second ir.Operation) (a, b Runs, ok bool) {
	if first.IsNil() {
		return nil, nil, false
	}
	for _, v := range [...]ir.Value{first.Operand(0), second.Operand(0), second.Result(0)} {
		if v.Type().IsMemRef() && !v.Type().HasIdentityLayout() {
			return nil, nil, false
		}
	}
	a, b = RunsOf(first), RunsOf(second)
	for _, runs := range [...]Runs{a, b} {
		for i, end := range runs {
			if end == runs.Start(i) {
				return nil, nil, false
			}
		}
	}
	return a, b, true
}

// reshapeFrom replaces op, whose result has at least the rank of v only if op expands, by one reshape of v.
func reshapeFrom(r *rewrite.Rewriter, op ir.Operation, v ir.Value, runs Runs) bool {
	t := op.Result(0).Type()
	if t.Rank() < v.Type().Rank() || !expands(op) {
		return r.Replace(op, Collapse(r, v, t, runs))
	}
	return r.Replace(op, Expand(r, v, t, runs, List(op, "output_shape")))
}

// JoinReshapes is a pattern for two expansions or two collapses in a row.
func JoinReshapes(r *rewrite.Rewriter, op ir.Operation) bool {
	first := reshapeBefore(op, expands(op))
	fine, coarse, ok := composable(first, op)
	if expands(op) {
		fine, coarse = coarse, fine
	}
	if !ok || len(fine) == len(coarse) {
		return false
	}
	for i, end := range coarse {
		coarse[i] = fine[end-1]
	}
	return reshapeFrom(r, op, first.Operand(0), coarse)
}

// CollapseExpansion is a pattern for a collapse of an expansion, where each run of one is made
// of whole runs of the other.
func CollapseExpansion(r *rewrite.Rewriter, op ir.Operation) bool {
	first := reshapeBefore(op, true)
	split, merged, ok := composable(first, op)
	if !ok || first.Operand(0).Type() == op.Result(0).Type() {
		return false
	}
	fine, coarse := merged, split
	if len(split) > len(merged) {
		fine, coarse = split, merged
	}
	var runs Runs
	for i, end := range fine {
		if len(runs) < len(coarse) && end == coarse[len(runs)] {
			runs = append(runs, i+1)
		}
	}
	switch source := first.Operand(0); {
	case len(runs) < len(coarse):
		return false
	case len(split) > len(merged):
		return reshapeFrom(r, op, source, runs)
	case len(split) == len(merged):
		return ReplaceCast(r, op, source)
	}

	factors, sizes := List(first, "output_shape"), make([]rewrite.Folded, len(merged))
	known := Ints(factors)
	for i, n := range known {
		if n == ir.Dynamic {
			known[i] = 1
		}
	}
	known = merged.Collapse(known)
	for i, size := range op.Result(0).Type().Shape() {
		if known[i] < 0 || size != ir.Dynamic && size != known[i] {
			return false
		}
	}
	for i, end := range merged {
		sizes[i] = product(r, factors[merged.Start(i):end], known[i])
	}
	return r.Replace(op, Expand(r, first.Operand(0), op.Result(0).Type(), runs, sizes))
}

// product multiplies the factors that are not constant, and then known.
func product(r *rewrite.Rewriter, factors []rewrite.Folded, known int64) rewrite.Folded {
	var v ir.Value
	for _, x := range factors {
		switch _, isConstant := Int(x); {
		case isConstant:
		case v.IsNil():
			v = x.Value
		default:
			v = r.Value("arith.muli", v, x.Value)
		}
	}
	if v.IsNil() {
		return Static(r.Context(), known)
	}
	if known != 1 {
		v = r.Value("arith.muli", v, r.Index(known))
	}
	return rewrite.Folded{Value: v}
}

// ExpandCollapse is a pattern for an expansion of a collapse, where the shapes before and after
// show that one is a collapse of the other.
func ExpandCollapse(r *rewrite.Rewriter, op ir.Operation) bool {
	first := reshapeBefore(op, false)
	longRuns, shortRuns, ok := composable(first, op)
	if !ok {
		return false
	}
	long, short := first.Operand(0).Type().Shape(), op.Result(0).Type().Shape()
	if len(long) == len(short) {
		return false
	} else if len(long) < len(short) {
		long, short, longRuns, shortRuns = short, long, shortRuns, longRuns
	}
	if len(longRuns) == 0 {
		longRuns, shortRuns = Runs{len(long)}, Runs{len(short)}
	}
	var runs Runs
	for i, end := range longRuns {
		start, target := longRuns.Start(i), short[shortRuns.Start(i):shortRuns[i]]
		inner := InferRuns(long[start:end], target)
		if inner == nil || len(target) > 1 && !IsDetermined(target) {
			return false
		}
		for _, innerEnd := range inner {
			runs = append(runs, start+innerEnd)
		}
	}
	return reshapeFrom(r, op, first.Operand(0), runs)
}

// InferRuns returns those that collapse one shape to another, of rank 1 at least. It returns nil
// if there are none, or if there is a choice of more than where sizes of 1 go.
func InferRuns(long, short []int64) Runs {
	if len(long) < len(short) || len(short) == 0 {
		return nil
	}
	reversedLong, reversedShort := slices.Clone(long), slices.Clone(short)
	slices.Reverse(reversedLong)
	slices.Reverse(reversedShort)
	runs, mirrored := earliestRuns(long, short), earliestRuns(reversedLong, reversedShort)
	if runs == nil || mirrored == nil {
		return nil
	}
	for i, end := range runs {
		other := len(long) - mirrored.Start(len(runs)-1-i)
		for _, size := range long[min(end, other):max(end, other)] {
			if size != 1 {
				return nil
			}
		}
	}
	return runs
}

// earliestRuns ends each run but the last as soon as it can. One for a dynamic size also
// takes what lies before the next.
func earliestRuns(long, short []int64) Runs {
	runs := make(Runs, len(short))
	for i, size := range short {
		from := runs.Start(i)
		start, end := findRun(long[from:], size)
		switch runs[i] = from + end; {
		case end == 0 || start > 0 && (i == 0 || short[i-1] != ir.Dynamic):
			return nil
		case start > 0:
			runs[i-1] += start
		}
	}
	last := len(short) - 1
	for _, size := range long[runs[last]:] {
		if size != 1 && short[last] != ir.Dynamic {
			return nil
		}
	}
	runs[last] = len(long)
	return runs
}

// findRun returns the first run in shape whose product is size. It ends at 0 if there is none.
func findRun(shape []int64, size int64) (start, end int) {
	if size == ir.Dynamic {
		return 0, slices.Index(shape, size) + 1
	}
	product := int64(1)
	for i, factor := range shape {
		if factor == ir.Dynamic {
			start, product = i+1, 1
			continue
		}
		for product *= factor; product > size && start < i; start++ {
			product /= shape[start]
		}
		if product == size {
			return start, i + 1
		}
	}
	return 0, 0
}
