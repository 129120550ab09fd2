package parser_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

func newContext() *ir.Context {
	c := core.NewContext()
	c.AllowUnregistered = true
	return c
}

func parse(c *ir.Context, source string) (ir.Operation, error) {
	return text.Parse(c, source, text.ParseOptions{Options: parser.Options{File: "f"}, SkipVerify: true})
}

// outcome returns the text that source prints as, with locations, or its error.
func outcome(c *ir.Context, source string) string {
	module, err := parse(c, source)
	if err != nil {
		return err.Error()
	}
	var options text.PrintOptions
	options.DebugInfo, options.LocalScope = true, true
	printed, err := text.Print(module, options)
	if err != nil {
		return err.Error()
	}
	return printed
}

func withAttribute(a string) string { return `"t.op"() {a = ` + a + `} : () -> ()` }

// repeated joins count copies of format, in which $i is the index and $j the next.
func repeated(count int, format, separator string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = strings.NewReplacer("$i", fmt.Sprint(i), "$j", fmt.Sprint(i+1)).Replace(format)
	}
	return strings.Join(parts, separator)
}

func TestLineEndsAndByteOrderMark(t *testing.T) {
	for _, clean := range []string{
		"// é\n\"t.a\"() ({\n^a(%x: i1):\n\t\"t.b\"() {a = #t<x\ny>} : () -> ()\n}) : () -> ()\n",
		"\"t.a\"() {a = [1 // one\n\n2]}\n",
		"\"t.a\"() {a = \"open\n",
		"\"t.a\"() ({\n",
	} {
		want := outcome(newContext(), clean)
		for _, variant := range []string{"\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n")} {
			if got := outcome(newContext(), variant); got != want {
				t.Errorf("%q gives\n%s\nwant\n%s", variant, got, want)
			}
		}
	}
}

// The positions are those that mlir-opt gives.
func TestErrors(t *testing.T) {
	for source, want := range map[string]string{
		"\"t.a\"(   // why\n\n  i32":    "f:1:7: error: expected ')' to end operand list",
		"\n  \"t.a\"() {a = 300 : i8}":  "f:2:16: error: integer constant out of range for attribute",
		"func.func f()":                 "f:1:11: error: custom op 'func.func' expected valid '@'-identifier for symbol name",
		"\"t.a\"() : () -> ()\n}":       "f:1:19: error: expected operation name in quotes",
		"\xFF\xFEm\x00o\x00":            "f:1:1: error: the input is encoded in UTF-16; save it as UTF-8",
		"\x00m\x00o":                    "f:1:1: error: the input is encoded in UTF-16; save it as UTF-8",
		"\xFF\xFE\x00\x00m\x00\x00\x00": "f:1:1: error: the input is encoded in UTF-32; save it as UTF-8",
	} {
		if got := outcome(newContext(), source); got != want {
			t.Errorf("%q gives\n%s\nwant\n%s", source, got, want)
		}
	}
}

func TestUnregisteredIsRefusedByDefault(t *testing.T) {
	for _, source := range []string{`"t.op"() : () -> ()`, "#a = #t.a", "!a = !t.a"} {
		if got := outcome(core.NewContext(), source); !strings.Contains(got, "unregistered dialect") {
			t.Errorf("%s gives %s", source, got)
		}
	}
}

func TestEntryPoints(t *testing.T) {
	c := newContext()
	options := text.ParseOptions{Options: parser.Options{File: "f", Line: 10}}
	op, err := text.ParseOperation(c, "\n  %a = \"t.op\"() : () -> i1", options)
	if err != nil || op.Name() != "t.op" || !op.Block().IsNil() || op.Loc().String() != `loc("f":11:8)` {
		t.Errorf("got %s, %v", op.Name(), err)
	}
	if _, err := text.ParseOperation(c, "module {} module {}", options); err == nil ||
		!strings.HasSuffix(err.Error(), "single top-level operation, found: 2") {
		t.Errorf("two operations: %v", err)
	}
	if got, err := text.ParseType(c, " i32 // wide"); got != c.Int(32) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := text.ParseAttribute(c, "1 2"); err == nil || !strings.HasSuffix(err.Error(), "trailing characters: '2'") {
		t.Errorf("trailing text: %v", err)
	}
}

func TestFailureLeavesNothingBehind(t *testing.T) {
	const source = `func.func @f(%a: i32) {
		"t.branch"(%late)[^next] ({ ^in(%b: i1): "t.use"(%a, %late) : (i32, i8) -> () }, {}) : (i8) -> ()
	^next:
		%late = "t.define"() : () -> i8 loc(#l)
		return
	} #l = loc("l")`
	// Erased storage is reused, so any leak makes the context grow.
	c := newContext()
	round := func() {
		for end := range len(source) + 1 {
			if module, err := parse(c, source[:end]); err == nil {
				if err := module.Erase(); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	round()
	before := c.MemoryUsed()
	for range 300 {
		round()
	}
	if after := c.MemoryUsed(); after != before {
		t.Errorf("the context grew from %d to %d bytes", before, after)
	}
}

func TestNestingLimit(t *testing.T) {
	for _, form := range [][5]string{
		{"", `"t.op"() ({`, "", "}) : () -> ()", ""},
		{"", "module {", "", "}", ""},
		{"#a = ", "[", "1", "]", ""},
		{"#a = ", "{a = ", "1", "}", ""},
		{"!a = ", "tuple<", "i1", ">", ""},
		{"!a = ", "(", "i1", ") -> ()", ""},
		{"#a = loc(", `"a"(`, "unknown", ")", ")"},
		{"#a = affine_map<() -> (", "(", "1", ")", ")>"},
		{"#a = affine_map<() -> (", "-", "1", "", ")>"},
	} {
		nested := func(depth int) string {
			return form[0] + strings.Repeat(form[1], depth) + form[2] + strings.Repeat(form[3], depth) + form[4]
		}
		if _, err := parse(newContext(), nested(ir.MaxNesting-1)); err != nil {
			t.Errorf("%s: %v", form[1], err)
		}
		for _, depth := range []int{ir.MaxNesting + 2, 100_000} {
			if got := outcome(newContext(), nested(depth)); !strings.HasSuffix(got, string(ir.ErrNesting)) {
				t.Errorf("%s, %d deep: %.200s", form[1], depth, got)
			}
		}
	}
	for _, opener := range []string{"[", "("} {
		if got := outcome(newContext(), "#a = dense<"+strings.Repeat(opener, 100_000)); !strings.HasSuffix(got, string(ir.ErrNesting)) {
			t.Errorf("elements in %s: %s", opener, got)
		}
	}
}

// Each of these would take minutes if its cost were quadratic.
func TestLongLists(t *testing.T) {
	const n = 100_000
	for name, source := range map[string]string{
		"sum":        "#a = affine_map<(d) -> (" + repeated(n, "d floordiv $j", " + ") + ")>",
		"inputs":     "#a = affine_map<(" + repeated(n, "d$i", ",") + ") -> (d0)>",
		"shape":      "!a = tensor<" + strings.Repeat("1x", 4*n) + "f32>",
		"dictionary": "#a = {" + repeated(n, "k$i", ",") + "}",
		"line":       strings.Repeat(`"t.op"() : () -> () `, n),
		"arguments":  "func.func @f(" + repeated(n, "%a$i: i1", ",\n") + ") { return }",
		"blocks":     `"t.op"() ({` + repeated(2*n, `^b$i: "t.br"()[^b$j] : () -> ()`, "\n") + "^b200000: }) : () -> ()",
	} {
		if _, err := parse(newContext(), source); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestMemoryLimit(t *testing.T) {
	for source, fits := range map[string]bool{
		"#a = dense<1> : tensor<1000000x1000000xi64>":                           true,
		"#a = dense<[" + repeated(100, "$i", ",") + "]> : tensor<100xi8000000>": false,
		"#a = array<i8000000: " + repeated(100, "$i", ",") + ">":                false,
		strings.Repeat(withAttribute("1"), 100_000):                             false,
	} {
		c := newContext()
		c.SetMemoryLimit(4 << 20)
		_, err := parse(c, source)
		var d *ir.Diagnostic
		if fits != (err == nil) || !fits && !(errors.As(err, &d) && strings.Contains(d.Message, "memory limit")) {
			t.Errorf("%.50s: %v", source, err)
		}
	}
}

func TestErrorsStayShort(t *testing.T) {
	huge := strings.Repeat("x", 1<<20)
	for _, source := range []string{
		huge, huge + ".op", withAttribute("#" + huge), withAttribute(strings.Repeat("9", 1<<22)),
		"#a0 = 1 " + repeated(60, "#a$j = [#a$i, #a$i]", "\n") + `"t.op"() : () -> () loc(#a60)`,
	} {
		if _, err := parse(newContext(), source); err == nil || len(err.Error()) > 4096 {
			t.Errorf("%.20s: %.100v", source, err)
		}
	}
}

// A long source has its spellings remembered; a short one does not.
func TestRepeatedSpellings(t *testing.T) {
	spellings := []string{
		"i1", "i11", "si11", "f16", "tensor<2xf32>", "tensor <2xf32>", "tensor<2xf32, 1>", "!t.a", "!t.a<1>", "!t.b<1>",
		"memref<2xf32, strided<[2]>>", "memref<2xf32, strided<[2]>, 1>", "#t.a", "#t.a : i1", "#t.a<\">\">", "#t.a<\">>\">",
		"tuple<" + strings.Repeat("i1, ", 60) + "i1>", "tuple<" + strings.Repeat("i1, ", 60) + "i2>",
	}
	c := newContext()
	var order []string
	for _, first := range spellings {
		for _, second := range spellings {
			order = append(order, first, second)
		}
	}
	all, err := text.ParseAttribute(c, "["+strings.Join(order, ", ")+"]")
	if err != nil {
		t.Fatal(err)
	}
	for i, got := range all.Elems() {
		if want := c.AttrLiteral(order[i]); got != want {
			t.Fatalf("element %d is %v, want %v", i, got, want)
		}
	}
}

func TestPastedCharactersAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"module\u00A0{}":         "f:1:7: error: unexpected character (a no-break space)",
		"module {}\n\uFEFF":      "f:2:1: error: unexpected character (a byte order mark)",
		"\u201Ct.op\u201D()":     `f:1:1: error: unexpected character ('\u201c', which is not ASCII)`,
		"module @gr\xF6\xDFe {}": "f:1:11: error: unexpected character (a byte that is not UTF-8)",
		"module ~":               "f:1:8: error: unexpected character",
	} {
		if got := outcome(newContext(), source); got != want {
			t.Errorf("%q: got %s", source, got)
		}
	}
}
