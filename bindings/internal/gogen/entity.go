package gogen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
)

// An entity is an operation, a type or an attribute, with its Go names.
type entity struct {
	name    string
	base    string // "mlir.Op", "mlir.Type" or "mlir.Attr"
	summary []string
	details []string // lines of the function's comment, after the parameters
	fields  []string // of its typed.Table

	function, view, as, options, table string

	parts []*part // as in the table
	order []*part // as in the function's signature
}

// A place is where a function takes a part.
type place int

const (
	inSignature place = iota
	inOptions
	workedOut // the function does not take it
)

// A part is a group of operands, an attribute and so on.
type part struct {
	name   string // in the schema
	python string // in Python's builder
	role   build.Role
	place  place
	fields []string // of its typed.Part
	doc    string

	goType   string // that the function takes
	pass     string // turns %s of goType into what package typed takes
	viewType string // that the accessor returns
	reader   string // the method of typed.Table that the accessor calls
	wrap     string // turns %s, its result, into viewType

	accessor, param string
}

// roleRegion stands for one region, or a list of them.
const roleRegion = build.RoleRegions

func (t *part) set(format string, args ...any) {
	t.fields = append(t.fields, fmt.Sprintf(format, args...))
}

func (e *entity) placed(where place) []*part {
	return slices.DeleteFunc(slices.Clone(e.order), func(t *part) bool { return t.place != where })
}

func (e *entity) positional() []*part { return e.placed(inSignature) }

// nameParts gives each part the name of its accessor, which is also its field in the
// options, and that of its parameter.
func (p *pkg) nameParts(e *entity) {
	accessors := names{}
	params := names{"b": true, "c": true, "o": true, "options": true, "made": true, "mlir": true, "typed": true, e.table: true}
	for _, t := range e.parts {
		if home, _, borrowed := strings.Cut(strings.TrimLeft(t.goType, "[]*"), "."); borrowed {
			params[home] = true
		}
	}
	namesakes := map[string][]*part{}
	for _, t := range e.order {
		t.accessor = cmp.Or(t.accessor, exported(t.name))
		namesakes[t.accessor] = append(namesakes[t.accessor], t)
	}
	for _, t := range e.order {
		if alike := namesakes[t.accessor]; len(alike) > 1 { // as parts without a name are
			t.accessor += strconv.Itoa(slices.Index(alike, t))
		}
		t.accessor = accessors.claim(t.accessor)
		t.param = params.claim(unexported(t.accessor))
	}
}

// write declares e's table, its view, its options and its function, whose first
// parameter is first. body returns the function's results and statements, given the
// arguments for the table.
func (e *entity) write(f *file, first string, body func(args string) (results, statements string)) {
	e.writeFunction(f, first, body)
	if options := e.placed(inOptions); len(options) > 0 {
		f.line("\n// %s are the optional arguments of [%s].\ntype %[1]s struct {", e.options, e.function)
		for _, t := range options {
			f.line("%s %s // %s", t.accessor, t.goType, t.doc)
		}
		f.line("}")
	}
	f.line("\n// %s is a view of %s.\ntype %[1]s %[3]s", e.view, e.name, e.base)
	f.line("\n// %s returns a view of x, and whether x is %s.", e.as, e.name)
	f.line("func %s(x %s) (%s, bool) { r, ok := %s.As(typed.Ref(x)); return %[3]s(r), ok }\n", e.as, e.base, e.view, e.table)
	for i, t := range e.parts {
		call := fmt.Sprintf("%s.%s(typed.Ref(x), %d)", e.table, t.reader, i)
		f.line("func (x %s) %s() %s { return %s }", e.view, t.accessor, t.viewType, convert(t.wrap, call))
	}
	fields := slices.Concat([]string{"In: &dialect", fmt.Sprintf("Name: %q", e.name)}, e.fields)
	if len(e.parts) > 0 {
		parts := "Parts: []typed.Part{\n"
		for _, t := range e.parts {
			parts += "{" + strings.Join(append([]string{fmt.Sprintf("Name: %q", t.name)}, t.fields...), ", ") + "},\n"
		}
		fields = append(fields, parts+"}")
	}
	f.line("\nvar %s = typed.Table{%s}", e.table, strings.Join(fields, ", "))
}

func convert(format, expression string) string {
	if format == "" {
		return expression
	}
	return fmt.Sprintf(format, expression)
}

func (e *entity) writeFunction(f *file, first string, body func(args string) (results, statements string)) {
	params, args, prologue := []string{first}, []string{first[:1], "0"}, ""
	positional, hasOptions := e.positional(), len(e.placed(inOptions)) > 0
	f.line("\n// %s %s", e.function, strings.Join(e.summary, "\n// "))
	if len(positional) > 0 {
		f.line("//")
	}
	for i, t := range positional {
		goType := t.goType
		// A last list is variadic, unless it pairs with another, as outputs do with inputs.
		isOnly := slices.IndexFunc(positional, func(other *part) bool { return other.goType == goType }) == i
		if item, isList := strings.CutPrefix(goType, "[]"); isList && isOnly && i == len(positional)-1 && !hasOptions {
			goType = "..." + item
		}
		params = append(params, t.param+" "+goType)
		f.line("//   - %s: %s", t.param, t.doc)
	}
	for _, line := range e.details {
		f.line("//%s", line)
	}
	if hasOptions {
		params, args[1] = append(params, "options ..."+e.options), "len(options)"
		prologue = "var o " + e.options + "\nif len(options) > 0 { o = options[0] }\n"
	}
	for _, t := range e.parts {
		args = append(args, [...]string{convert(t.pass, t.param), convert(t.pass, "o."+t.accessor), "nil"}[t.place])
	}
	results, statements := body(strings.Join(args, ", "))
	f.line("func %s(%s) %s {\n%s%s\n}", e.function, strings.Join(params, ", "), results, prologue, statements)
}
