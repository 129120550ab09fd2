package bytecode_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

func TestVersion4IsAdvisedOnlyWhereItHelps(t *testing.T) {
	read := func(file string) error {
		lacking := func(d *ir.Dialect) bool { return d.Name() == "quant" || d.Name() == "ml_program" }
		c := text.NewContext(slices.DeleteFunc(slices.Clone(core.NewContext().Dialects()), lacking))
		c.AllowUnregistered = true
		_, err := bytecode.Parse(c, file, text.ParseOptions{})
		return err
	}
	for _, typ := range []string{"i8", "!quant.any<i8>"} {
		source := "ml_program.global private mutable @g : " + typ
		err := read(ours(t, source, emit))
		if err == nil {
			t.Fatal("properties were read without their definition")
		}
		helps := read(ours(t, source, emit, "--emit-bytecode-version=4")) == nil
		if strings.Contains(err.Error(), "version 4") != helps || helps != (typ == "i8") {
			t.Errorf("for %s, version 4 helps: %v; the error is: %v", typ, helps, err)
		}
	}
}
