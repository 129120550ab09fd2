package main

import (
	"os"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/sandbox"
)

// The function is as mlir-opt --canonicalize prints it, and the result is NumPy's.
const want = `%cst [2 3] all 1
%cst_0 [3 2] -1.5 to 3
%cst_1 [2 2] -0.5 to 2
%cst_2 [2 2] all 0
products with 1: 1
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %cst = arith.constant dense_resource<weights> : tensor<3x2xf32>
  %cst_0 = arith.constant dense<0.000000e+00> : tensor<2x2xf32>
  %cst_1 = arith.constant dense<[[-5.000000e-01, 2.000000e+00], [-5.000000e-01, 2.000000e+00]]> : tensor<2x2xf32>
  %0 = linalg.matmul ins(%arg0, %cst : tensor<2x3xf32>, tensor<3x2xf32>) outs(%cst_1 : tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = arith.maximumf %0, %cst_0 : tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}
result: [0 10.5 2.5 17.25]
`

func TestRangesOfWideIntegers(t *testing.T) {
	c := mlir.NewContext(t.Context(), native.New())
	defer c.Close()
	for text, want := range map[string]string{
		"dense<[18446744073709551616, -1]> : tensor<2xi128>": "-1 to 18446744073709551616",
		"dense<[18446744073709551615, 1]> : tensor<2xui64>":  "1 to 18446744073709551615",
		"dense<> : tensor<0xi128>":                           "empty",
	} {
		if got := rangeOf(c.Attr(text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestBothEngines(t *testing.T) {
	options := []sandbox.Option{sandbox.WithCache("../../../build")}
	if path := os.Getenv("MLIRKIT_WASM"); path != "" {
		module, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		options = append(options, sandbox.WithModule(module))
	}
	for name, engine := range map[string]mlir.Engine{"native": native.New(), "sandbox": sandbox.New(options...)} {
		var out strings.Builder
		if err := process(t.Context(), engine, "testdata/dense.mlirbc", &out); err != nil || out.String() != want {
			t.Errorf("%s: %v\n%s", name, err, &out)
		}
	}
}
