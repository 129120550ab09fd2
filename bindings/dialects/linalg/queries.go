package linalg

import (
	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// ContractionDims are the loops of a contraction by the parts that they play, each
// list in ascending order.
type ContractionDims struct {
	Batch []int64 // parallel, over both inputs and the output
	M     []int64 // parallel, over the first input and the output
	N     []int64 // parallel, over the second input and the output
	K     []int64 // reductions over both inputs
}

// ConvolutionDims are the loops of a convolution by the parts that they play, each list
// in ascending order, and the steps of its windows.
type ConvolutionDims struct {
	Batch         []int64 // parallel, over the image and the output
	OutputImage   []int64 // parallel, placing a window
	OutputChannel []int64 // parallel, over the filter and the output
	FilterLoop    []int64 // reductions within a window
	InputChannel  []int64 // reductions over the image and the filter
	Depth         []int64 // parallel, over all three

	Strides   []int64 // one for each of OutputImage
	Dilations []int64 // one for each of FilterLoop
}

func handleOf(op mlir.Op) (*host.Context, uint32) {
	h := host.Ref(op).Context()
	return h, h.Handle(host.Ref(op), "operation")
}

// IndexingMaps returns the map from op's loops to the indices of each operand, or nil if
// op is no structured operation. One that is too malformed to have maps is an error of
// the context, here and in the other queries.
func IndexingMaps(op mlir.Op) []mlir.AffineMap {
	h, handle := handleOf(op)
	var maps []mlir.AffineMap
	for _, m := range mlir.Attr(h.QueryNode("linalg.indexing_maps", handle, nil)).Elems() {
		maps = append(maps, m.AffineMap())
	}
	return maps
}

// IsContraction reports whether op adds the products of two inputs to its output, as a
// matrix product does.
func IsContraction(op mlir.Op) bool {
	h, handle := handleOf(op)
	return h.QueryBool("linalg.is_contraction", handle)
}

// IsConvolution reports whether op slides its second input over its first, as
// convolutions and poolings do.
func IsConvolution(op mlir.Op) bool {
	h, handle := handleOf(op)
	return h.QueryBool("linalg.is_convolution", handle)
}

// InferContractionDims sorts op's loops as those of a contraction, whatever its body. It
// reports false unless op is a structured operation of two inputs and an output.
func InferContractionDims(op mlir.Op) (d ContractionDims, ok bool) {
	h, handle := handleOf(op)
	ok = readLists(h, "linalg.contraction_dims", handle, nil, &d.Batch, &d.M, &d.N, &d.K)
	return d, ok
}

// InferContractionDimsOfMaps is [InferContractionDims] for the maps of two inputs and an
// output. The loops that the output does not use are reductions. It reports false unless
// the output's map is a projected permutation.
func InferContractionDimsOfMaps(lhs, rhs, output mlir.AffineMap) (d ContractionDims, ok bool) {
	h := host.Ref(lhs.Attr).Context()
	var maps []uint32
	for _, m := range []mlir.AffineMap{lhs, rhs, output} {
		maps = append(maps, h.Node(host.Ref(m.Attr), "affine map"))
	}
	ok = readLists(h, "linalg.contraction_dims_of_maps", 0, maps, &d.Batch, &d.M, &d.N, &d.K)
	return d, ok
}

// InferConvolutionDims sorts op's loops as those of a convolution. It reports false
// unless op has two inputs and an output, and windows with constant steps.
func InferConvolutionDims(op mlir.Op) (d ConvolutionDims, ok bool) {
	h, handle := handleOf(op)
	ok = readLists(h, "linalg.convolution_dims", handle, nil,
		&d.Batch, &d.OutputImage, &d.OutputChannel, &d.FilterLoop, &d.InputChannel, &d.Depth, &d.Strides, &d.Dilations)
	return d, ok
}

// readLists stores the arrays that a query answers with, and reports whether there are any.
func readLists(h *host.Context, query string, op uint32, nodes []uint32, lists ...*[]int64) bool {
	arrays, _ := h.Query(query, op, nodes)
	for i, array := range arrays {
		*lists[i] = mlir.Attr(h.Ref(array)).Ints()
	}
	return len(arrays) > 0
}
