package llvm_test

import (
	"os"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/driver"
	"github.com/mlirkit/mlirkit/core/text"
)

func drive(t *testing.T, input string, flags ...string) string {
	t.Helper()
	options, err := driver.ParseFlags(flags)
	if err != nil {
		t.Fatal(err)
	}
	result := driver.Run(options, input, core.NewContextOf)
	if result.ExitCode != 0 {
		t.Fatalf("%s", result.Diagnostics)
	}
	return string(result.Output)
}

func TestShadowedAttributesSurviveCopies(t *testing.T) {
	golden, err := os.ReadFile("testdata/shadowed.golden")
	if err != nil {
		t.Fatal(err)
	}
	want := string(golden)
	if got := drive(t, drive(t, want, "--emit-bytecode")); got != want {
		t.Errorf("through bytecode:\n%s", got)
	}
	module, err := text.Parse(core.NewContext(), want, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := text.Print(module.Clone(), text.PrintOptions{}); strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("cloned:\n%s", got)
	}
}

func TestShadowedAttributesTellOperationsApart(t *testing.T) {
	got := drive(t, `func.func @f(%a: i32) -> (i32, i32, i32, i32) {
		%0 = llvm.add %a, %a : i32
		%1 = llvm.add %a, %a {overflowFlags = 1 : i32} : i32
		%2 = llvm.add %a, %a overflow<nsw> : i32
		%3 = llvm.add %a, %a {overflowFlags = 1 : i32} : i32
		return %0, %1, %2, %3 : i32, i32, i32, i32
	}`, "--cse")
	if !strings.Contains(got, "return %0, %1, %2, %1 ") {
		t.Error(got)
	}
}
