package linalg_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/dialects/linalg"
	"github.com/mlirkit/mlirkit/bindings/dialects/tensor"
	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

func TestQueries(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		c := enginetest.Open(t, engine)
		module, b := c.NewModule()
		empty := func(shape ...int64) mlir.Value { return tensor.Empty(b, c.Tensor(c.F32(), shape...)) }
		product := linalg.BatchMatmul(b, []mlir.Value{empty(5, 2, 3), empty(5, 3, 4)}, []mlir.Value{empty(5, 2, 4)})
		conv := linalg.Conv2DNhwcHwcf(b, []mlir.Value{empty(1, 9, 9, 3), empty(3, 3, 3, 8)}, []mlir.Value{empty(1, 4, 5, 8)},
			linalg.Conv2DNhwcHwcfOptions{Strides: []int64{2, 1}, Dilations: []int64{1, 2}})
		maps := linalg.IndexingMaps(product)
		for _, test := range [][2]string{
			{fmt.Sprint(maps[1]), "affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>"},
			{fmt.Sprint(linalg.IndexingMaps(conv)[0].Results()), "[d0 d1 * 2 + d4 d2 + d5 * 2 d6]"},
			{fmt.Sprint(linalg.IndexingMaps(module) == nil), "true"},
			{fmt.Sprint(linalg.IsContraction(product), linalg.IsContraction(conv), linalg.IsContraction(module)), "true false false"},
			{fmt.Sprint(linalg.IsConvolution(product), linalg.IsConvolution(conv), linalg.IsConvolution(module)), "false true false"},
			{fmt.Sprint(linalg.InferContractionDims(product)), "{[0] [1] [2] [3]} true"},
			{fmt.Sprint(linalg.InferContractionDims(module)), "{[] [] [] []} false"},
			{fmt.Sprint(linalg.InferContractionDimsOfMaps(maps[1], maps[0], maps[2])), "{[0] [2] [1] [3]} true"},
			{fmt.Sprint(linalg.InferConvolutionDims(conv)), "{[0] [1 2] [3] [4 5] [6] [] [2 1] [1 2]} true"},
			{fmt.Sprint(linalg.InferConvolutionDims(product)), "{[] [] [] [] [] [] [] []} false"},
			{fmt.Sprint(linalg.IsContraction(mlir.Op{}), linalg.IndexingMaps(mlir.Op{})), "false []"},
		} {
			if test[0] != test[1] {
				t.Errorf("got %s, want %s", test[0], test[1])
			}
		}
		if err := module.Verify(); err != nil {
			t.Fatal(err)
		}
		product.SetAttr("indexing_maps", c.UnitAttr())
		if maps := linalg.IndexingMaps(product); maps != nil || !strings.Contains(fmt.Sprint(c.Err()), "has no indexing maps") {
			t.Errorf("got %v and %v", maps, c.Err())
		}
	})
}
