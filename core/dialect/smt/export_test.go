package smt_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect/smt"
	"github.com/mlirkit/mlirkit/core/text"
)

func export(t *testing.T, source string, style smt.Style) (string, error) {
	module, err := text.Parse(core.NewContext(), source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	script, err := smt.Export(module, style)
	return string(script), err
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The scripts are what mlir-translate writes.
func TestExport(t *testing.T) {
	const source = "testdata/export/scripts.mlir"
	for path, inline := range map[string]bool{"testdata/export/plain.smt2": false, "testdata/export/inlined.smt2": true} {
		want := read(t, path)
		if got, err := export(t, read(t, source), smt.Style{Inline: inline}); got != want {
			t.Errorf("%s: got %v and\n%s", path, err, got)
		}
		if os.Getenv("MLIRKIT_REQUIRE_LLVM") == "1" {
			flag := fmt.Sprint("--smtlibexport-inline-single-use-values=", inline)
			if theirs, err := exec.Command("mlir-translate-22", "--export-smtlib", flag, source).Output(); string(theirs) != want {
				t.Errorf("%s is stale: got %v and\n%s", path, err, theirs)
			}
		}
	}
}

func solver(body string) string {
	return "smt.solver() : () -> () {\n%0 = smt.declare_fun \"b\" : !smt.bool\n" + body + "\n}"
}

// chain asserts the last of so many values, each made by step from the one before.
func chain(step string, count int) string {
	var body strings.Builder
	for i := range count {
		fmt.Fprintf(&body, "%%%d = %s\n", i+1, strings.ReplaceAll(step, "%before", fmt.Sprint("%", i)))
	}
	return solver(body.String() + fmt.Sprint("smt.assert %", count))
}

func TestExportRefuses(t *testing.T) {
	const twice = "smt.forall { %a = smt.exists { smt.yield %before : !smt.bool }\n" +
		"%b = smt.exists { smt.yield %before : !smt.bool }\n%c = smt.and %a, %b\nsmt.yield %c : !smt.bool }"
	for source, want := range map[string]string{
		"smt.solver() : () -> i1 { %0 = arith.constant true\nsmt.yield %0 : i1 }":                       "inputs or results",
		solver("%1 = arith.constant true"):                                                              "non-SMT operations",
		solver(`%1 = smt.declare_fun : !smt.sort<"s"> %2 = smt.declare_fun : !smt.sort<"s"[!smt.int]>`): "different arity",
		solver("smt.check sat {} unknown { smt.reset } unsat {}"):                                       "'unknown' region must be empty",
		solver("%1 = smt.int.constant 1 %2 = smt.int2bv %1 : !smt.bv<1>"):                               "not supported for SMTLIB",
		solver("%1 = smt.forall { ^bb0(%x: !smt.bool): smt.assert %x smt.yield %x : !smt.bool }"):       "a bound variable",
		solver("%1 = smt.bv.constant #smt.bv<1> : !smt.bv<1000000000001>"):                              "128 MiB",
		chain("smt.exists no_pattern { smt.yield %before : !smt.bool }", 1):                             "no-pattern",
		chain("smt.exists { smt.yield %before : !smt.bool }", 300):                                      "256 deep",
		chain(twice, 60): "128 MiB",
	} {
		if _, err := export(t, source, smt.Style{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.300s\ngives %v", source, err)
		}
	}
}

func TestExportOfChains(t *testing.T) {
	const count = 20000
	got, err := export(t, chain("smt.not %before", count), smt.Style{Inline: true})
	if want := "(assert " + strings.Repeat("(not ", count) + "b" + strings.Repeat(")", count+1) + "\n"; !strings.Contains(got, want) {
		t.Errorf("got %v and %.200s", err, got)
	}
	got, err = export(t, chain("smt.not %before", 2), smt.Style{IndentLet: true})
	if want := "(assert (let ((tmp (not b)))\n             (let ((tmp_0 (not tmp)))\n                  tmp_0)))\n"; !strings.Contains(got, want) {
		t.Errorf("got %v and\n%s", err, got)
	}
}

// Upstream has no term for smt.int.abs, and uses the name of a "let" outside of it.
func TestPatternsBindTheirOwnTerms(t *testing.T) {
	got, err := export(t, solver(`%i = smt.int.constant 3
		%1 = smt.forall { smt.yield %0 : !smt.bool } patterns { %a = smt.int.abs %i smt.yield %a, %a : !smt.int, !smt.int }
		smt.assert %1`), smt.Style{})
	if strings.Count(got, "(abs 3)") != 2 {
		t.Errorf("got %v and\n%s", err, got)
	}
}
