package memref_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/memref"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

func TestSubViewType(t *testing.T) {
	const unknown = mlir.Dynamic
	type list = []int64
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		for _, test := range []struct {
			source                  string
			offsets, sizes, strides list
			want                    string // a type that mlir-opt accepts for that subview, or an error
		}{
			{"memref<8x16xf32>", list{0, 0}, list{4, 16}, list{1, 1}, "memref<4x16xf32>"},
			{"memref<8x16xf32, 3>", list{1, 2}, list{3, 4}, list{2, 1}, "memref<3x4xf32, strided<[32, 1], offset: 18>, 3>"},
			{"memref<8x16xf32>", list{unknown, 0}, list{unknown, 4}, list{1, unknown}, "memref<?x4xf32, strided<[16, ?], offset: ?>>"},
			{"memref<8x?xf32>", list{0, 0}, list{2, unknown}, list{1, 1}, "memref<2x?xf32, strided<[?, 1]>>"},
			{"memref<8xf32>", list{0}, list{1}, nil, "needs 1 offsets, sizes and strides"},
			{"memref<8xf32>", list{0}, list{-2}, list{1}, "invalid memref size"},
			{"memref<?x4xf32>", list{1 << 62, 0}, list{1, 1}, list{1, 1}, "must fit in 64 bits"},
			{"memref<4xf32, affine_map<(i) -> (i mod 2)>>", list{0}, list{1}, list{1}, "must have strides"},
			{"tensor<8xf32>", list{0}, list{1}, list{1}, "expected a ranked memref type"},
		} {
			c := mlir.NewContext(t.Context(), engine)
			got := memref.SubViewType(c.Type(test.source), test.offsets, test.sizes, test.strides)
			if got.String() != test.want && !strings.Contains(fmt.Sprint(c.Err()), test.want) {
				t.Errorf("got %v and %v, want %s", got, c.Err(), test.want)
			}
			c.Close()
		}
	})
}
