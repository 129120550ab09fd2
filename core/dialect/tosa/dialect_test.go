package tosa_test

import (
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/text"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

// mlir-opt drops the string, and with it the mode.
func TestAModeMayBeAString(t *testing.T) {
	module, err := text.Parse(core.NewContext(), `%0 = "tosa.const"() <{values = dense<1.0> : tensor<f32>}> : () -> tensor<f32>
		%1 = tosa.maximum %0, %0 {nan_mode = "IGNORE"} : (tensor<f32>, tensor<f32>) -> tensor<f32>`, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if mode := module.Region(0).Entry().Last().Attr("nan_mode").EnumCase(); mode != "IGNORE" {
		t.Errorf("the mode is %q", mode)
	}
}
