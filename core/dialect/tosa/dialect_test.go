package tosa_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/text"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

// mlir-opt drops the string, and with it the mode. That is harmless only without NaNs.
func TestAModeMayBeAString(t *testing.T) {
	for source, want := range map[string]string{
		`{nan_mode = "IGNORE"} : (tensor<f32>, tensor<f32>) -> tensor<f32>`:    "IGNORE",
		`{nan_mode = "PROPAGATE"} : (tensor<f32>, tensor<f32>) -> tensor<f32>`: "",
		`{nan_mode = "IGNORE"} : (tensor<i8>, tensor<i8>) -> tensor<i8>`:       "",
		`{nan_mode = IGNORE} : (tensor<i8>, tensor<i8>) -> tensor<i8>`:         "IGNORE",
	} {
		_, operand, _ := strings.Cut(source, "-> ")
		module, err := text.Parse(core.NewContext(), "%0 = ub.poison : "+operand+"\n%1 = tosa.maximum %0, %0 "+source, text.ParseOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if mode := module.Region(0).Entry().Last().Attr("nan_mode").EnumCase(); mode != want {
			t.Errorf("the mode of %s is %q", source, mode)
		}
	}
}
