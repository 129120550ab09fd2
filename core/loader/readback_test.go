package loader

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// A part is an optional piece of an operation: its line in the schema, its element in the
// format, and what the generic form may give it.
type part struct {
	line, element string
	values        []string
}

var parts = []part{
	{"attr text Text optional", "$text", []string{`"s"`}},
	{"attr count Count optional", "$count", []string{"3", "-3"}},
	{"attr any Any optional", "$any", []string{`"s"`, "1 : i8", "{k}", "[]", "@s", "i1", "() -> ()", "unit", `loc("l")`, "#t.diet<hay>"}},
	{"attr mode Mode optional", "$mode", []string{"0 : i32", "1 : i32"}},
	{"attr diet Diet optional", "$diet", []string{"#t.diet<hay>"}},
	{"attr cage Cage optional", "$cage", []string{"#t.cage<1>"}},
	{"attr name Name optional", "$name", []string{`"s"`}},
	{"attr list List optional", "$list", []string{"[1]"}},
	{"attr sizes Sizes optional", "$sizes", []string{"array<i64: 1>"}},
	{"attr ref Ref optional", "$ref", []string{"@s"}},
	{"attr flag Flag optional", "`end` $flag", []string{"unit"}},
	{"operand inputs I32 variadic", "$inputs", []string{"%a", "%a, %a"}},
	{"result output Any optional", "type($output)", []string{"i1", "() -> ()"}},
	{"region bodies variadic", "$bodies", []string{"{}", `{ "x.y"() : () -> () }`}},
}

const partsSchema = header + "op t.end End\n  format attr-dict\n" +
	"op t.scope Scope\n  region body\n  traits NoTerminator\n  default_dialect t\n  format $body attr-dict\n" +
	"attr t.diet DietAttr\n  param value enum Food\n  format `<` $value `>`\n" + `
attr t.cage CageAttr
  param body string
  traits Verbatim
enum Food
  case hay 0
enum Mode
  case end 0
  case odd 1 "an odd one"
constraint Any
constraint Text
  storage StringAttr
constraint Name
  storage StringAttr
  builder SymbolNameAttr
constraint Count
  pred is(IntegerAttr)
  storage IntegerAttr
  type "i64"
constraint Mode
  storage IntegerAttr
  type "i32"
  enum Mode
constraint Diet
  storage t.diet
constraint Cage
  storage t.cage
constraint List
  storage ArrayAttr
constraint Sizes
  pred is(DenseI64ArrayAttr)
  storage DenseI64ArrayAttr
constraint Ref
  storage SymbolRefAttr
constraint Flag
  storage UnitAttr
constraint I32
  type "i32"
`

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

// anyFormat returns the schema of an operation t.op with a few of the parts.
func anyFormat(r *rand.Rand) (entry string, chosen []part) {
	entry = "op t.op Op\n"
	var elements []string
	for _, i := range r.Perm(len(parts))[:1+r.IntN(3)] {
		p := parts[i]
		chosen, entry = append(chosen, p), entry+"  "+p.line+"\n"
		elements = append(elements, fmt.Sprintf(pick(r, "%s", "(%s^)?", "(%s^)?", "(`with` %s^)?", "(`:` %s^)?", "(`[` %s^ `]`)?"), p.element))
	}
	for _, more := range []string{pick(r, "attr-dict", "attr-dict-with-keyword"), pick(r, "", "", "", "`,`", "`(` `)`", "`\\n`", "`<` `>`")} {
		elements = slices.Insert(elements, r.IntN(len(elements)+1), more)
	}
	return entry + "  format " + strings.Join(elements, " ") + "\n", chosen
}

// anyUse returns a module with t.op, some of its parts, and what may follow.
func anyUse(r *rand.Rand, chosen []part) string {
	var operands, result, regions string
	attrs := []string{pick(r, "x.note", "", "")}
	for _, p := range chosen {
		value, words := pick(r, p.values...), strings.Fields(p.line)
		switch kind := pick(r, words[0], ""); kind {
		case "attr":
			attrs = append(attrs, words[1]+" = "+value)
		case "operand":
			operands = value
		case "result":
			result = value
		case "region":
			regions = "(" + value + ")"
		}
	}
	op := fmt.Sprintf(`"t.op"(%s) %s {%s} : (%s) -> (%s)`, operands, regions,
		strings.Trim(strings.Join(attrs, ","), ","), strings.ReplaceAll(operands, "%a", "i32"), result)
	next := pick(r, "", `"x.y"() : () -> ()`, `%b = "x.y"() : () -> i1`, "t.end", strings.Repeat(op+"\n", 10)+`"x.y"() : () -> ()`)
	return "t.scope {\n%a = \"x.a\"() : () -> i32\n" + op + "\n" + next + "\n}"
}

// Whatever a format makes optional, and whatever follows it, what is printed reads back whole.
func TestAnyFormatReadsBack(t *testing.T) {
	r, customs := rand.New(rand.NewPCG(1, 2)), 0
	for range 1500 {
		entry, chosen := anyFormat(r)
		c := core.NewContext()
		c.AllowUnregistered = true
		if _, _, err := Load(c, partsSchema+entry); err != nil {
			continue // the format language has rules of its own
		}
		for range 8 {
			source := anyUse(r, chosen)
			module, err := text.Parse(c, source, text.ParseOptions{})
			if err != nil {
				t.Fatal(entry, source, err)
			}
			var options text.PrintOptions
			options.DebugInfo = r.IntN(4) == 0
			printed, _ := text.Print(module, options)
			want, _ := reprint(c, source, true)
			if got, err := reprint(c, printed, true); got != want {
				t.Errorf("%s%s\nprints as\n%s\nwhich gives %v\n%s", entry, source, printed, err, got)
				break
			}
			if !strings.Contains(printed, `"t.op"`) {
				customs++
			}
		}
	}
	if customs < 4000 {
		t.Errorf("only %d were printed in their custom form", customs)
	}
}

func zoo(t *testing.T) *ir.Context {
	c := core.NewContext()
	c.AllowUnregistered = true
	if _, _, err := Load(c, read(t, "zoo.schema")); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAGenericNameIsNoTrailingAttribute(t *testing.T) {
	c := core.NewContext()
	c.AllowUnregistered = true
	if _, _, err := Load(c, partsSchema+"op t.op Op\n  attr text Text optional\n  format attr-dict ($text^)?"); err != nil {
		t.Fatal(err)
	}
	// The tool that the dialect comes from would take the name, so the form is generic.
	const want = "  t.op \"s\"\n  \"t.op\"() : () -> ()\n  \"x.y\"() : () -> ()\n  t.op\n}"
	if got, err := reprint(c, "t.op\n\"s\"\nt.op\n\"x.y\"() : () -> ()\nt.op", false); !strings.Contains(got, want) {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestAliasesInVerbatimBodies(t *testing.T) {
	const aliases = "#m = affine_map<(d0) -> (d0)>\n!e = f32\n!v = vector<2x!e>\n!p = !zoo.pond<!v>\n" +
		"#id = [distinct[3]<>]\n#blob = dense_resource<b> : tensor<1xi8>\n"
	doubling := "!d0 = i1\n"
	for i := range 60 {
		doubling += fmt.Sprintf("!d%d = tuple<!d%d, !d%[2]d>\n", i+1, i)
	}
	for source, want := range map[string]string{
		`"x.y"() : () -> !zoo.pond<3x!e, #m>`:           "!zoo.pond<3xf32, affine_map<(d0) -> (d0)>>",
		`"x.y"() : () -> !zoo.pond<[!p]>`:               "!zoo.pond<[!zoo.pond<vector<2xf32>>]>",
		`"x.y"() {a = #zoo<cage [!e]>} : () -> ()`:      "#zoo<cage [f32]>",
		`zoo.pen [!e] {}`:                               "zoo.pen [f32]",
		`"x.y"() : () -> !zoo.pond<"\"!e", !e<1>, #no>`: `!zoo.pond<"\"!e", !e<1>, #no>`,
		`"x.y"() : () -> !zoo.pond<"distinct[">`:        `!zoo.pond<"distinct[">`,
		`"x.y"() : () -> !zoo.pond<#id>`:                "cannot hold a 'distinct' attribute",
		`"x.y"() : () -> !zoo.pond<#blob>`:              "cannot hold a 'dense_resource' attribute",
		`zoo.pen [distinct[0]<>] {}`:                    "cannot hold a 'distinct' attribute",
		`"x.y"() : () -> !zoo.pond<!d60>`:               "aliases add more than 1048576 bytes",
	} {
		got, err := reprint(zoo(t), aliases+doubling+source, false)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s", source, got)
		}
	}
}
