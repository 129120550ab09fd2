package memref

import (
	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// SubViewType returns the result type of a [SubView] that drops no dimension. source is
// a memref type with strides, and the lists have an entry for each of its dimensions:
// [mlir.Dynamic] where an operand gives it. The type has a strided layout unless the
// default one is the same.
func SubViewType(source mlir.Type, offsets, sizes, strides []int64) mlir.Type {
	var lists []int64
	for _, list := range [][]int64{offsets, sizes, strides} {
		lists = append(append(lists, int64(len(list))), list...)
	}
	h := host.Ref(source).Context()
	return mlir.Type(h.QueryNode("memref.subview_type", 0, []uint32{h.Node(host.Ref(source), "type")}, lists...))
}
