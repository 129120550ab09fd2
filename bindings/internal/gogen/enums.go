package gogen

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/schema"
)

// An enum is one as a package sees it.
type enum struct {
	*schema.Enum
	home   *pkg // that declares the Go type
	goName string
	table  string
	used   bool
}

// lender returns the package that p takes an enum's Go type from, or nil.
func (p *pkg) lender(e *schema.Enum) *pkg {
	for _, q := range p.all {
		if q.Name() != e.Dialect || q.Name() == p.Name() || !q.serves(p.release) {
			continue
		}
		if own := q.Enum(e.Name); own != nil && own.Dialect == q.Name() && reflect.DeepEqual(own.Cases, e.Cases) {
			return q
		}
	}
	return nil
}

// borrowsFrom reports whether p imports q, directly or not.
func (p *pkg) borrowsFrom(q *pkg) bool {
	for _, e := range p.enums {
		if e.home != p && (e.home == q || e.home.borrowsFrom(q)) {
			return true
		}
	}
	return false
}

func (p *pkg) nameEnums() {
	p.enums = map[string]*enum{}
	for _, name := range p.AllEnumNames() {
		e := &enum{Enum: p.Enum(name), home: p.lender(p.Enum(name))}
		if e.home == nil || e.home.borrowsFrom(p) {
			goName := exported(name)
			if p.scope[goName] { // by a builder
				goName += "Kind"
			}
			e.home, e.goName = p, p.scope.claim(goName)
		}
		e.table = p.scope.claim("enum" + exported(name))
		p.enums[name] = e
	}
}

// enumType returns how p spells the Go type of an enum, and the table of its cases.
func (p *pkg) enumType(of *schema.Enum) (goType, table string) {
	e := p.enums[of.Name]
	if e.used = true; e.home != p {
		return e.home.name + "." + e.home.enums[e.Name].goName, e.table
	}
	return e.goName, e.table
}

// text returns the value of a case's Go constant, which is never empty.
func text(c schema.Case) string { return cmp.Or(c.Text, c.Symbol) }

func (p *pkg) writeEnum(f *file, e *enum) {
	if e.home == p {
		p.declareEnum(f, e)
	}
	switch {
	case !e.used:
	case e.Flags:
		f.line("\nvar %s = typed.Enum{Name: %q, Mask: %#x}", e.table, e.Name, e.Mask())
	default:
		var texts, values []string
		for _, c := range e.Cases {
			texts, values = append(texts, strconv.Quote(text(c))), append(values, strconv.FormatUint(c.Value, 10))
		}
		f.line("\nvar %s = typed.Enum{Name: %q, Texts: []string{%s}, Values: []uint64{%s}}",
			e.table, e.Name, strings.Join(texts, ", "), strings.Join(values, ", "))
	}
}

func (p *pkg) declareEnum(f *file, e *enum) {
	sort, base := "an enum", "string"
	if e.Flags {
		sort, base = "a set of flags", "uint64"
	}
	if e.Summary != "" {
		sort += ": " + strings.TrimSuffix(oneLine(e.Summary), ".")
	}
	f.line("\n// %s is %s.\ntype %[1]s %[3]s\n\n// The cases of [%[1]s].\nconst (", e.goName, sort, base)
	for _, c := range e.Cases {
		value := strconv.Quote(text(c))
		if e.Flags {
			value = fmt.Sprintf("%#x", c.Value)
		}
		f.line("%s %s = %s", p.scope.claim(exported(e.Name)+caseName(c.Symbol)), e.goName, value)
	}
	f.line(")")
}
