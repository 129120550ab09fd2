// Package build makes IR from what a host can say: an operation from the name
// of its builder and named arguments, a type or an attribute from its parts.
// Whatever it is given, it answers with an error or with well-formed IR.
package build

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/schema"
)

// Role says what a builder's parameter supplies. Hosts know roles by number.
type Role uint8

const (
	RoleResult    Role = iota + 1 // the types of a result group
	RoleOperand                   // the values of an operand group
	RoleAttribute                 // an attribute
	RoleSuccessor                 // successor blocks
	RoleRegions                   // how many regions a trailing list has
	RoleResults                   // all result types, in place of inferred ones
)

// A Param is a parameter of an operation's builder. Parameters have the names
// and the order that they have in upstream's generated Python bindings.
type Param struct {
	Name    string // in the builder function: "async_token"
	Field   string // in the operation's class: "asyncToken"
	Role    Role
	Index   int  // in the schema's list for that role
	List    bool // takes any number of items
	Keyword bool // comes after the others, and may be left out
	Omit    bool // may be left out, even if it is not a Keyword
}

// Params returns the parameters of op's builder: positional ones, then keywords.
func Params(op *schema.Op) []Param {
	var positional, keywords []Param
	add := func(name string, p Param) {
		p.Field = Identifier(name)
		p.Name = snakeCase(p.Field)
		p.Omit = p.Omit || p.Keyword || p.List
		if p.Keyword {
			keywords = append(keywords, p)
		} else {
			positional = append(positional, p)
		}
	}
	for i, r := range op.Results {
		if op.Infers {
			break
		}
		name := r.Name
		if name == "" && len(op.Results) == 1 {
			name = "result"
		}
		add(orNumbered(name, "_gen_res_", i),
			Param{Role: RoleResult, Index: i, List: isList(r), Omit: r.Arity == schema.Optional})
	}
	for i, arg := range op.Args {
		if !arg.IsAttr {
			o := op.Operands[arg.Index]
			add(orNumbered(o.Name, "_gen_arg_", i),
				Param{Role: RoleOperand, Index: arg.Index, List: isList(o), Keyword: o.Arity == schema.Optional})
		} else {
			// Upstream makes a native property positional, even if it has a default.
			a := op.Attrs[arg.Index]
			omit := a.Optional || a.Default != ""
			add(a.Name, Param{Role: RoleAttribute, Index: arg.Index, Keyword: omit && !a.Native, Omit: omit})
		}
	}
	for i, s := range op.Successors {
		add(orNumbered(s.Name, "_gen_successor_", i), Param{Role: RoleSuccessor, Index: i, List: s.Variadic})
	}
	if n := len(op.Regions); n > 0 && op.Regions[n-1].Variadic {
		name := op.Regions[n-1].Name
		add("num_"+strings.ToLower(name[:min(1, len(name))])+name[min(1, len(name)):], Param{Role: RoleRegions})
	}
	if op.Infers {
		keywords = append(keywords,
			Param{Name: "results", Field: "results", Role: RoleResults, List: true, Keyword: true, Omit: true})
	}
	return append(positional, keywords...)
}

func isList(v schema.Value) bool { return v.Arity == schema.Variadic || v.Arity == schema.Nested }

func orNumbered(name, prefix string, i int) string {
	if name == "" {
		return prefix + strconv.Itoa(i)
	}
	return name
}

// Identifier turns a name from a schema into one that generated bindings can
// use: "for" becomes "for_", and "mma.sync" becomes "mma_sync".
func Identifier(name string) string {
	id := []byte(name)
	for i, c := range id {
		if !isLower(c) && !isUpper(c) && !isDigit(c) {
			id[i] = '_'
		}
	}
	switch name = string(id); name {
	case "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del", "elif", "else",
		"except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal", "not",
		"or", "pass", "raise", "return", "try", "while", "with", "yield", "False", "None", "True",
		"callable", "issubclass", "type",
		"attributes", "context", "create", "get_asm", "ip", "loc", "operands", "operation", "print",
		"regions", "results", "self", "verify", "DIALECT_NAMESPACE", "OPERATION_NAME":
		return name + "_"
	}
	if name != "" && isDigit(name[0]) {
		return "_" + name
	}
	return name
}

// snakeCase turns "gridSizeX" into "grid_size_x" and "OPName" into "op_name".
func snakeCase(name string) string {
	var out []byte
	at := func(i int) byte {
		if i < len(name) {
			return name[i]
		}
		return 0
	}
	for i := range len(name) {
		c := name[i]
		endsWord := isUpper(at(i+1)) && (isLower(c) || isDigit(c) || isUpper(c) && isLower(at(i+2)))
		if isUpper(c) {
			c += 'a' - 'A'
		}
		if out = append(out, c); endsWord {
			out = append(out, '_')
		}
	}
	return string(out)
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }
