package dlti

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Hooks is what a dialect knows of the data layout of its types, and goes in
// [ir.Dialect.Hooks].
type Hooks struct {
	// Type is for types with a size or the DataLayoutTypeInterface, by their full name.
	Type func(name string) TypeLayout
}

// A TypeLayout has the rules for the entries whose keys are types of one
// definition, and their size. A nil rule accepts everything.
type TypeLayout struct {
	// Check returns an entry's fault, as from [verify.Errorf].
	Check func(e Entry) error

	// Refines reports whether an entry may be nested in a scope that has the
	// outer ones, of which there is one at least.
	Refines func(inner Entry, outer []Entry) bool

	// Bits returns the size of t in the layout around op. If it is nil, t has none.
	Bits func(op ir.Operation, t ir.Type) uint64
}

func typeLayout(t ir.Type) TypeLayout {
	if def := t.Def(); def != nil {
		if hook := ir.HooksOf[Hooks](t.Context().DialectOf(def.Name)).Type; hook != nil {
			return hook(def.Name)
		}
	}
	return TypeLayout{}
}

func isModule(op ir.Operation) bool { return op.Name() == "builtin.module" }

// isScope reports whether op may give the operations in it a data layout.
func isScope(op ir.Operation) bool { return isModule(op) || op.Has("DataLayoutOpInterface") }

// specOf returns the layout that op gives, or nil. A module's has any name.
func specOf(op ir.Operation) ir.Node {
	if isScope(op) {
		for _, attr := range op.Attrs().Entries() {
			if attr.Value.Is(specAttr) && (isModule(op) || attr.Name() == specAttr) {
				return attr.Value.Node
			}
		}
	}
	return ir.Node{}
}

// Lookup returns the entry for t in the nearest layout around op that has one,
// or nil.
func Lookup(op ir.Operation, t ir.Type) Entry {
	for ; !op.IsNil(); op = op.Parent() {
		for _, e := range entries(specOf(op)) {
			if e.Type() == t {
				return e
			}
		}
	}
	return Entry{}
}

// Entries returns those of all layouts around op, the nearest first.
func Entries(op ir.Operation) (all []Entry) {
	for ; !op.IsNil(); op = op.Parent() {
		all = append(all, entries(specOf(op))...)
	}
	return all
}

func traitCheck(trait string) verify.TraitCheck {
	if trait != "DataLayoutOpInterface" {
		return nil
	}
	return func(op ir.Operation, _ *schema.Trait) error { return verifyScope(op) }
}

// verifyAttribute checks a discardable attribute, which is named as its value is.
func verifyAttribute(op ir.Operation, attr ir.NamedAttr) error {
	switch name := attr.Name(); {
	case name != specAttr && name != systemAttr && name != mapAttr:
		return op.PlainErrorf("attribute '%s' not supported by dialect", name)
	case !attr.Value.Is(name):
		return op.PlainErrorf("'%s' is expected to be a #%s attribute", name, name)
	case name == specAttr && isModule(op):
		return verifyScope(op)
	}
	return nil
}

func verifyScope(op ir.Operation) error {
	spec := specOf(op)
	if spec.IsNil() {
		return nil
	}
	if err := checkEntries(op, entries(spec)); err != nil {
		return ir.Errorf(op.Loc(), "%s", ir.AsDiagnostic(err, op.Loc()).Message)
	}
	scopes := []ir.Operation{op}
	for outer := op.Parent(); !outer.IsNil(); outer = outer.Parent() {
		if isScope(outer) && (!outer.Parent().IsNil() || !isModule(outer) || !specOf(outer).IsNil()) {
			scopes = append(scopes, outer)
		}
	}
	if len(scopes) == 1 || combine(scopes) {
		return nil
	}
	err := op.PlainErrorf("data layout does not combine with layouts of enclosing ops")
	for _, outer := range scopes[1:] {
		err.Note(outer.Loc(), "enclosing op with data layout")
	}
	return err
}

// checkEntries checks the entries for types, and then the named ones.
func checkEntries(op ir.Operation, all []Entry) error {
	for _, e := range all {
		if err := checkTypeEntry(e); err != nil {
			return err
		}
	}
	for _, e := range all {
		if err := checkNamedEntry(op, e); err != nil {
			return err
		}
	}
	return nil
}

func checkTypeEntry(e Entry) error {
	switch t, def := e.Type(), e.Type().Def(); {
	case t.IsNil():
	case t.IsIndex():
		if e.Value().Kind() != ir.IntegerAttr {
			return verify.Errorf("expected integer attribute in the data layout entry for %v", t)
		}
	case t.IsIntOrFloat() || def != nil && def.Has("FloatType"):
		return checkAlignments(e)
	case def == nil:
		return verify.Errorf("unexpected data layout for a built-in type")
	case !def.Has("DataLayoutTypeInterface"):
		return verify.Errorf("data layout specified for a type that does not support it")
	default:
		if check := typeLayout(t).Check; check != nil {
			return check(e)
		}
	}
	return nil
}

// checkAlignments checks a number's entry, which is [abi, preferred?].
func checkAlignments(e Entry) error {
	switch count := e.NumValues(); {
	case count < 0 || !e.Value().Type().Elem().IsInt(64):
		return verify.Errorf("expected a dense i64 elements attribute in the data layout entry %v", e.Attribute)
	case count != 1 && count != 2:
		return verify.Errorf("expected 1 or 2 elements in the data layout entry %v", e.Attribute)
	case e.At(count-1) < e.At(0):
		return verify.Errorf("preferred alignment is expected to be greater than or equal to the abi alignment in "+
			"data layout entry %v", e.Attribute)
	}
	return nil
}

func checkNamedEntry(op ir.Operation, e Entry) error {
	name := e.Key().Str()
	switch dialect, _, dotted := strings.Cut(name, "."); {
	case !dotted:
	case dialect == "dlti":
		return checkOwnEntry(name, e.Value())
	case isInUse(op.Root(), op.Context().Dialect(dialect)):
		return verify.Errorf("the '%s' dialect does not support identifier data layout entries", dialect)
	}
	return nil
}

// isInUse reports whether root or an operation in it is of the dialect d, which
// may be nil. Upstream judges the names of those dialects only that it has had
// cause to load.
func isInUse(root ir.Operation, d *ir.Dialect) bool {
	if d != nil {
		for op := range root.PreOrder() {
			if op.Def().Dialect == d {
				return true
			}
		}
	}
	return false
}

func checkOwnEntry(name string, value ir.Attribute) error {
	switch name {
	case "dlti.endianness":
		if value.Str() != "big" && value.Str() != "little" {
			return verify.Errorf("'%s' data layout entry is expected to be either 'big' or 'little'", name)
		}
	case "dlti.alloca_memory_space", "dlti.default_memory_space", "dlti.function_pointer_alignment",
		"dlti.global_memory_space", "dlti.legal_int_widths", "dlti.mangling_mode", "dlti.program_memory_space",
		"dlti.stack_alignment":
	default:
		return verify.Errorf("unknown data layout entry name: %s", name)
	}
	return nil
}

// combine reports whether the layout of each scope, innermost first, fits those
// around it: a name keeps its value, and a type's entry refines the outer ones.
func combine(scopes []ir.Operation) bool {
	var inEffect []Entry
	for _, scope := range slices.Backward(scopes) {
		own := entries(specOf(scope))
		if slices.ContainsFunc(own, func(e Entry) bool { return !fits(e, inEffect) }) {
			return false
		}
		for _, e := range own {
			if i := slices.IndexFunc(inEffect, func(outer Entry) bool { return outer.Key() == e.Key() }); i >= 0 {
				inEffect[i] = e
			} else {
				inEffect = append(inEffect, e)
			}
		}
	}
	return true
}

func fits(e Entry, outer []Entry) bool {
	if e.Type().IsNil() {
		return !slices.ContainsFunc(outer, func(o Entry) bool { return o.Key() == e.Key() && o != e })
	}
	refines := typeLayout(e.Type()).Refines
	if refines == nil {
		return true
	}
	related := slices.DeleteFunc(slices.Clone(outer), func(o Entry) bool { return o.Type().Def() != e.Type().Def() })
	return len(related) == 0 || refines(e, related)
}
