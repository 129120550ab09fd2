package pass_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

func TestCanonicalizeWithEachOption(t *testing.T) {
	filetest.Variants(t, "testdata/canonicalize.mlir", "--canonicalize", "--canonicalize=top-down=false",
		"--canonicalize=region-simplify=aggressive", "--canonicalize=region-simplify=disabled",
		"--canonicalize=max-iterations=1", "--canonicalize=max-num-rewrites=1 max-iterations=2",
		"--pass-pipeline=builtin.module(func.func(canonicalize))")
}

// The texts are those that mlir-opt 22 prints.
func TestOptionsAreSpelledOut(t *testing.T) {
	const rest = " max-iterations=10 max-num-rewrites=-1 region-simplify=normal test-convergence=false top-down="
	for given, want := range map[string]string{
		"canonicalize": "canonicalize{ " + rest + "true}",
		"canonicalize{disable-patterns=a,b top-down=0}": "canonicalize{disable-patterns={a,b} " + rest + "false}",
	} {
		for _, source := range []string{given, want} {
			if p, err := pass.Parse(source); err != nil || p.String() != want {
				t.Errorf("%s: got %v, %v", source, p, err)
			}
		}
	}
}

func FuzzPipeline(f *testing.F) {
	f.Add(`cse,func.func(canonicalize{enable-patterns={a,'b c'} max-iterations=0x10 top-down})`)
	f.Fuzz(func(t *testing.T, source string) {
		if p, err := pass.Parse(source); err == nil && !strings.ContainsAny(source, `'"`) && strings.Count(source, "{") < 2 {
			if again, err := pass.Parse(p.String()); err != nil || again.Foreign() != p.Foreign() {
				t.Errorf("%q reads back as %q, %v", p, again, err)
			}
		}
	})
}

func canonicalize(module ir.Operation, options string, isValid bool) error {
	p, err := pass.Parse("canonicalize{" + options + "}")
	if err == nil {
		_, err = p.Run(module, isValid)
	}
	return err
}

func TestPatternsAreChosenByLabel(t *testing.T) {
	for options, want := range map[string]string{
		"":                                 "arith.subi arith.addi",
		"disable-patterns=AddIAddConstant": "arith.subi arith.addi arith.addi",
		"enable-patterns='(anonymous namespace)::AddIAddConstant'": "arith.muli arith.addi arith.addi",
		"disable-patterns=AddIAddConstants":                        "arith.subi arith.addi no pattern is named 'AddIAddConstants'; did you mean 'AddIAddConstant'?",
	} {
		module := parse(t, `func.func @f(%x: i8, %y: i8) -> i8 {
			%k = arith.constant -1 : i8
			%0 = arith.muli %y, %k : i8
			%1 = arith.addi %x, %0 : i8
			%2 = arith.addi %1, %k : i8
			%3 = arith.addi %2, %k : i8
			return %3 : i8 }`)
		var got, warnings []string
		module.Context().Warn = func(d *ir.Diagnostic) { warnings = append(warnings, d.Message) }
		err := canonicalize(module, options, true)
		for op := range module.PreOrder() {
			if op.NumOperands() == 2 {
				got = append(got, op.Name())
			}
		}
		if got := strings.Join(append(got, warnings...), " "); got != want || err != nil {
			t.Errorf("%q: got %s, %v", options, got, err)
		}
	}
}

func TestCanonicalizeRefusesWhatItDoesNotKnow(t *testing.T) {
	invalid, _ := text.Parse(core.NewContext(), `%0 = "arith.addi"() : () -> i32`, text.ParseOptions{SkipVerify: true})
	if err := canonicalize(invalid, "", false); err == nil || !strings.Contains(err.Error(), "expected 2 operands") {
		t.Errorf("got %v", err)
	}
	if err := canonicalize(core.NewContextOf(release.LLVM12).NewModule(ir.Location{}), "", true); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Errorf("got %v", err)
	}
}

// Time or memory in proportion to the square of these sizes would outlast any test run.
func TestCanonicalizingLongInputs(t *testing.T) {
	const n = 60000
	for name, c := range map[string]struct {
		start, each, end string
		left             int
	}{
		"sums before a store": {"%v0 = arith.muli %x, %x : i32\naffine.for %i = 0 to 9 {",
			"%%v%[2]d = arith.addi %%v%[1]d, %%k : i32", "memref.store %vN, %m[] : memref<i32> }", 7},
		"empty blocks": {"cf.cond_br %c, ^b0, ^bN", "^b%[1]d: cf.br ^b%[2]d", "^bN:", 1},
		"one condition": {"cf.br ^b0", "^b%[1]d: cf.cond_br %%c, ^t%[1]d, ^b%[2]d\n^t%[1]d: memref.store %%x, %%m[] : memref<i32>\ncf.br ^b%[2]d",
			"^bN:", 3*n + 1},
		"two alike ladders": {"cf.cond_br %c, ^a0, ^b0",
			"^a%[1]d: %%p%[1]d = \"t.c\"() : () -> i1\ncf.cond_br %%p%[1]d, ^a%[2]d, ^end\n^b%[1]d: %%q%[1]d = \"t.c\"() : () -> i1\ncf.cond_br %%q%[1]d, ^b%[2]d, ^end",
			"^aN: cf.br ^end\n^bN: cf.br ^end\n^end:", 2*n + 1},
	} {
		var source strings.Builder
		source.WriteString("func.func @f(%x: i32, %c: i1, %m: memref<i32>) {\n%k = arith.constant 3 : i32\n" + c.start)
		for i := range n {
			fmt.Fprintf(&source, "\n"+c.each, i, i+1)
		}
		source.WriteString("\n" + c.end + "\nreturn }")
		context := core.NewContext()
		context.AllowUnregistered = true
		module, err := text.Parse(context, strings.ReplaceAll(source.String(), "N", fmt.Sprint(n)), text.ParseOptions{})
		if err == nil {
			err = canonicalize(module, "region-simplify=aggressive", true)
		}
		if err != nil {
			t.Fatal(name, err)
		}
		left := -2
		for range module.PreOrder() {
			left++
		}
		if left != c.left {
			t.Errorf("%s: %d operations are left, want %d", name, left, c.left)
		}
	}
}

func TestNoPassOfTheToolIsTakenForMisspelt(t *testing.T) {
	if os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		t.Skip("needs MLIRKIT_REQUIRE_LLVM=1")
	}
	help, err := exec.Command("mlir-opt-22", "--help").Output()
	flags := regexp.MustCompile(`(?m)^ +--([\w-]+)`).FindAllStringSubmatch(string(help), -1)
	if err != nil || len(flags) < 300 {
		t.Fatalf("found %d flags, %v", len(flags), err)
	}
	for _, flag := range flags {
		if name := pass.Misspelt(flag[1]); name != "" {
			t.Errorf("%s is taken for %s", flag[1], name)
		}
	}
}
