package query

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

func builtin(name string) Func {
	switch name {
	case "simplify":
		return simplify
	case "compose":
		return compose
	case "shift_dims":
		return shiftDims
	case "shift_symbols":
		return shiftSymbols
	case "replace":
		return replace
	case "replace_inputs":
		return replaceInputs
	case "compress_symbols":
		return compressSymbols
	case "minor_identity":
		return minorIdentity
	case "permutation":
		return permutation
	case "submap":
		return submap
	case "is_permutation":
		return isPermutation
	case "is_projected_permutation":
		return isProjectedPermutation
	case "layout":
		return layout
	case "strides":
		return strides
	case "is_kernel":
		return isKernel
	case "spans":
		return spans
	}
	return nil
}

// layout: memref type -> its layout as a map
func layout(a *Args) Answer { return Nodes(affine.LayoutMap(a.MemRef()).Node) }

// strides: memref type -> the strides and then the offset, if it has them
func strides(a *Args) Answer {
	strides, offset, ok := affine.StridesAndOffset(a.MemRef())
	if !ok {
		return Answer{}
	}
	return Answer{Ints: append(strides, offset)}
}

// isKernel: operation -> whether it is one
func isKernel(a *Args) Answer { return Bool(iface.IsKernel(a.Operation())) }

// spans: the most spans, a line of text -> the [parser.SpanKind] and the end of each span
func spans(a *Args) (answer Answer) {
	most := a.Int()
	for kind, end := range parser.Spans(a.Context, a.Text) {
		if most <= 0 {
			break
		}
		most--
		a.Context.Afford(32 * int64(len(answer.Ints)))
		answer.Ints = append(answer.Ints, int64(kind), int64(end))
	}
	return answer
}
