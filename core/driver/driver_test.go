package driver

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
)

func runWith(t *testing.T, flags, input string) Result {
	options, err := ParseFlags(strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	return Run(options, input, core.NewContextOf)
}

// The expected texts are those of mlir-opt 22.
func TestSplitInputWithFaults(t *testing.T) {
	got := runWith(t, "-split-input-file", `module {}
// -----
func.func @f() {
	 %0 = arith.addi %a, %a : f32
 return}
// -----
func.func @f(%0: f32) {
 %1 = arith.addi %0, %0 : f32 loc(callsite("a":1:2 at "b":3:4))
 return}
// -----

`)
	const output = "module {\n}\n\n// -----\n// -----\n// -----\nmodule {\n}\n\n"
	const diagnostics = `<stdin>:4:19: error: use of undeclared SSA value name
         %0 = arith.addi %a, %a : f32
                         ^
a:1:2: error: 'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'
b:3:4: note: called from
a:1:2: note: see current operation: %0 = "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (f32, f32) -> f32
`
	if string(got.Output) != output || string(got.Diagnostics) != diagnostics || got.ExitCode != 1 {
		t.Errorf("exit code %d, output:\n%s\ndiagnostics:\n%s", got.ExitCode, got.Output, got.Diagnostics)
	}
}

func TestLongLineIsCut(t *testing.T) {
	padding := strings.Repeat(" ", 1<<20)
	got := string(runWith(t, "", padding+"?"+padding).Diagnostics)
	lines := strings.Split(got, "\n")
	if len(got) > 1000 || len(lines) != 4 || strings.Index(lines[1], "?") != strings.Index(lines[2], "^") {
		t.Errorf("got %.1000s", got)
	}
}

// doubling defines the aliases a0 to a60, each of which holds the one before it twice.
func doubling(sigil, first, step string) string {
	source := sigil + "a0 = " + first + "\n"
	for i := range 60 {
		source += fmt.Sprintf("%sa%d = %s\n", sigil, i+1, strings.ReplaceAll(step, "$", fmt.Sprint(sigil, "a", i)))
	}
	return source
}

func TestDoublingAliases(t *testing.T) {
	tuples, arrays := doubling("!", "i1", "tuple<$, $>"), doubling("#", "1", "[$, $]")
	calls := doubling("#", "loc(unknown)", "loc(callsite($ at $))")
	for input, want := range map[string]string{
		tuples + "func.func private @f(!a60)":                                 "exceeds the limit of 2 GiB",
		tuples + "func.func @f(%a: !a60) { arith.addi %a, %a : !a60 return }": "but got 'tuple<tuple<",
		tuples + "func.func @f(%a: !a60) { return %a : i1 }":                  "expects different type",
		arrays + "module attributes {t.a = #a60} {}":                          "exceeds the limit of 2 GiB",
		arrays + `"arith.constant"() <{value = #a60}> : () -> i1`:             "[[[[",
		calls + `"arith.addi"() : () -> () loc(#a60)`:                         "loc(callsite(callsite(",
	} {
		got := runWith(t, "", input)
		if said := string(got.Diagnostics); got.ExitCode != 1 || len(said) > 32<<10 || !strings.Contains(said, want) {
			t.Errorf("want %q, got %d bytes: %.200s", want, len(said), said)
		}
	}
}

func TestEncodings(t *testing.T) {
	const clean = "// -----\nmodule attributes {t.a = \"é\"} {}\n// -----\nmodule {\n\t?\n}\n"
	want := runWith(t, "--split-input-file", clean)
	for _, input := range []string{"\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.TrimSpace(clean)} {
		if got := runWith(t, "--split-input-file", input); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got\n%s%s", input, got.Output, got.Diagnostics)
		}
	}
	const complaint = "<stdin>:1:1: error: the input is encoded in UTF-16; save it as UTF-8\n"
	if got := runWith(t, "", "\xFF\xFE/\x00/\x00"); string(got.Diagnostics) != complaint {
		t.Errorf("got %q", got.Diagnostics)
	}
}

// The expected texts are those of mlir-opt 22.
func TestEffectsOfFlags(t *testing.T) {
	const invalid = `"arith.addi"() : () -> ()`
	for _, test := range []struct {
		flags, input, want string
		exitCode           int
	}{
		{"--mlir-very-unsafe-disable-verifier-on-parsing", invalid, "\"builtin.module\"() ({\n  \"arith.addi\"()", 0},
		{"--mlir-print-debuginfo", invalid, `: () -> () loc("<stdin>":1:1)`, 1},
		{"--verify-roundtrip", "scf.forall (%i) in (2) {}", "module {\n  scf.forall (%arg0) in (2) {", 0},
		{"--verify-roundtrip", "module attributes {t.a = affine_map<(d0, d1) -> (d0 + (d0 + d1))>} {}", "differs from reference", 1},
		{"", "{-# external_resources: {b: {x: true}, a: {y: true}, b: {z: true}} #-}", "x: true,\n      z: true\n    },\n    a: {", 0},
	} {
		got := runWith(t, test.flags, test.input)
		if said := string(got.Output) + string(got.Diagnostics); got.ExitCode != test.exitCode || !strings.Contains(said, test.want) {
			t.Errorf("%s on %s: exit code %d:\n%s", test.flags, test.input, got.ExitCode, said)
		}
	}
	if o, _ := ParseFlags([]string{"--show-dialects"}); !strings.HasPrefix(o.Reply, "Available Dialects: acc,affine,amdgpu,") {
		t.Errorf("got %q", o.Reply)
	}
}

func TestVerifyDiagnostics(t *testing.T) {
	const faulty = "func.func @f() {}"
	for input, want := range map[string]string{
		faulty + " // expected-error {{non-empty}}":                                  "",
		"// expected-error@+1 {{non-empty}}\r\n" + faulty:                            "",
		faulty + "\n// expected-error @-1 {{non-empty}}":                             "",
		faulty + "\n// expected-error @above {{non-empty}}":                          "",
		"// expected-error-re @below {{non-{{[a-z]+}} function}}\n" + faulty:         "",
		"// expected-error @unknown {{x}}\nfunc.func @x() loc(unknown)":              `expected error "x" was not produced`,
		"// expected-error @unknown {{terminator}}\nfunc.func @x() {^a:} loc(\"a\")": "",
		faulty: "unexpected error: custom op 'func.func' expected non-empty",
		faulty + " // expected-note {{non-empty}}": "'error' diagnostic emitted when expecting a 'note'",
		"// expected-error-re {{a{{(}}}}":          "invalid regex",
	} {
		got := runWith(t, "--verify-diagnostics", input)
		if !strings.Contains(string(got.Diagnostics), want) || (got.ExitCode == 0) != (want == "") {
			t.Errorf("%q: exit code %d, want %q in:\n%s", input, got.ExitCode, want, got.Diagnostics)
		}
	}
}

func TestPatternsAgreeWithRegexp(t *testing.T) {
	texts := []string{"", "a", "ab", "aab", "abab", "b-", "x12y", "a]", "a.b", "aaaa"}
	for _, source := range []string{
		"a*b", "^a+$", "^(ab)+$", "^a?b", "a|y$", "^a{2}b", "^a{1,3}$", "^a{2,}$", "[^a-b]", "[]x]", "[b-]-",
		"[[:digit:]]+y", `a\.b`, "^(a*)*$", "^.$", "^(a|ab)(b|)$",
	} {
		p, err := compileAnnotation("{{" + source + "}}")
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		for _, text := range texts {
			if got := p.occursIn(text); got != regexp.MustCompilePOSIX(source).MatchString(text) {
				t.Errorf("%s in %q: got %v", source, text, got)
			}
		}
	}
}

func TestFlags(t *testing.T) {
	o, err := ParseFlags([]string{"-o", "out", "in", "-mlir-print-op-generic", "--mlir-print-debuginfo=false"})
	if err != nil || o.Input != "in" || o.Output != "out" || !o.print.Generic || o.print.DebugInfo {
		t.Errorf("got %+v, %v", o, err)
	}
	for args, want := range map[string]string{
		"--control-flow-sink":                    "unknown command line argument '--control-flow-sink'",
		"-o":                                     "requires a value",
		"a b":                                    "at most one input file",
		"--mlir-print-debuginfo=maybe":           "expected true or false",
		"--mlir-elide-elementsattrs-if-larger=x": "expected an integer",
	} {
		if _, err := ParseFlags(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q", args, err, want)
		}
	}
}
