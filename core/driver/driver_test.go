package driver

import (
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
	return Run(options, input, core.NewContext)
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
		"--canonicalize":                         "unknown command line argument '--canonicalize'",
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
