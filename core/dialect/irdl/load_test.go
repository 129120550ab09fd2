package irdl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect/irdl"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

func load(t *testing.T, source string) (*ir.Context, error) {
	c := core.NewContext()
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return c, irdl.Load(module)
}

func operation(body string) string {
	return "irdl.dialect @d { irdl.type @t\n irdl.operation @op {\n" + body + "\n} }"
}

// chain defines %0 to %n, each as two of the one before.
func chain(combiner string, n int) string {
	body := "%0 = irdl.is i32\n"
	for i := range n {
		body += fmt.Sprintf("%%%d = irdl.%s(%%%d, %%%[3]d)\n", i+1, combiner, i)
	}
	return operation(body + fmt.Sprintf("irdl.results(r: %%%d)", n))
}

func TestRefusedDefinitionsAddNothing(t *testing.T) {
	for source, want := range map[string]string{
		"irdl.dialect @arith":                                               "already a dialect",
		"module { irdl.dialect @fine }":                                     "already a dialect",
		`irdl.dialect @d { irdl.type @t irdl.type @"!t" }`:                  "a second time",
		operation(`%0 = irdl.base "!builtin.string"`):                       "no registered type with name !builtin.string",
		operation(`%0 = irdl.base "#builtin."`):                             "no registered attribute",
		operation(`%0 = irdl.c_pred "p" irdl.operands(a: %0)`):              "a predicate in C++",
		operation("%0 = irdl.any %1 = irdl.any_of(%0)"):                     "not in the correct form",
		operation("%0 = irdl.parametric @d::@t<> %1 = irdl.any_of(%0, %0)"): "not in the correct form",
		chain("all_of", 300):                                                "nest more than 256 deep",
	} {
		c, err := load(t, "irdl.dialect @fine\n"+source)
		if err == nil || !strings.Contains(err.Error(), want) || len(c.AddedDialects()) > 0 {
			t.Errorf("%s\ngives %v and %d dialects", source, err, len(c.AddedDialects()))
		}
	}
}

// mlir-opt takes exponential time on the chain, and judges the others wrongly.
func TestVerdicts(t *testing.T) {
	for _, test := range []struct{ definition, good, bad string }{
		{chain("any_of", 200), ": () -> i32", ": () -> i8"},
		{operation(`%0 = irdl.base "!builtin.integer" %1 = irdl.base "!builtin.f32" %2 = irdl.any_of(%0, %1) irdl.results(r: %2)`),
			": () -> f32", ": () -> f64"},
		{operation("%0 = irdl.region irdl.regions(a: %0, b: %0)"), "({}, {}) : () -> ()", "({}) : () -> ()"},
	} {
		c, err := load(t, test.definition)
		if err != nil {
			t.Fatal(err)
		}
		for use, isGood := range map[string]bool{test.good: true, test.bad: false} {
			if _, err := text.Parse(c, `"d.op"() `+use, text.ParseOptions{}); (err == nil) != isGood {
				t.Errorf("%s gives %v", use, err)
			}
		}
	}
}
