package driver

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
)

func TestPassFlagsThatAreRefused(t *testing.T) {
	for flags, want := range map[string]string{
		"--control-flow-sink":                 "needs mlir-opt",
		"--pass-pipeline=any(cse,a(mem2reg))": "the pass 'mem2reg' needs mlir-opt",
		"--pass-pipeline=cse":                 "wrapped with the anchor",
		"--cse --pass-pipeline=any(cse)":      "can't be used with individual pass options",
		"--cse=x":                             "no such option x",
		"--canonicalise":                      "did you mean '--canonicalize'?",
		"--canonicalize=topdown":              "did you mean 'top-down'?",
	} {
		if _, err := ParseFlags(strings.Fields(flags)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", flags, want, err)
		}
	}
	got := runWith(t, "-p func.func(cse)", "")
	if got.ExitCode != 1 || !strings.Contains(string(got.Diagnostics), "can't run 'func.func' pass manager on 'builtin.module' op") {
		t.Errorf("exit code %d: %s", got.ExitCode, got.Diagnostics)
	}
}

func TestUpgradeComesBeforePasses(t *testing.T) {
	got := runWith(t, "--cse --upgrade", `"func"() ({
	^bb0(%x: f32):
		%0 = "std.addf"(%x, %x) : (f32, f32) -> f32
		%1 = "std.addf"(%x, %x) : (f32, f32) -> f32
		"std.return"(%0, %1) : (f32, f32) -> ()
	}) {sym_name = "f", type = (f32) -> (f32, f32)} : () -> ()`)
	if !strings.Contains(string(got.Output), "%0 = arith.addf %arg0, %arg0 : f32\n    return %0, %0") {
		t.Errorf("%s%s", got.Output, got.Diagnostics)
	}
}

func TestLoadSchema(t *testing.T) {
	const sound = "schema 1\ndialect toy\n\nop toy.nop NopOp\n  format attr-dict\n"
	for _, c := range []struct{ schema, output, diagnostics string }{
		{sound, "module {\n  toy.nop\n}\n\n// -----\nmodule {\n  toy.nop\n}\n\n", ""},
		{sound + "  oops\n", "", "toy.schema: error: line 6: "},
	} {
		options, err := ParseFlags([]string{"--load-schema", "toy.schema", "--split-input-file", "--verify-roundtrip"})
		if err != nil {
			t.Fatal(err)
		}
		options.Schemas[0].Text = c.schema
		got := Run(options, "toy.nop\n// -----\ntoy.nop", core.NewContextOf)
		if string(got.Output) != c.output || !strings.HasPrefix(string(got.Diagnostics), c.diagnostics) || (got.ExitCode == 0) != (c.diagnostics == "") {
			t.Errorf("exit code %d:\n%s%s", got.ExitCode, got.Output, got.Diagnostics)
		}
	}
}
