// Package constraint evaluates the expressions of schemas: it tests constraints and
// infers result types.
package constraint

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Hooks is a dialect's code for what its schema cannot compute. Put the value,
// not a pointer, in [ir.Dialect.Hooks]. Each field maps a full name to a hook,
// or to nil, and may itself be nil. A test whose hook is missing passes;
// [Missing] lists such hooks.
type Hooks struct {
	// Predicate and Computation give the functions that schemas call as
	// hook(dialect.name, ...), by that dotted name.
	Predicate   func(name string) Predicate
	Computation func(name string) Computation

	// Infer is for ops with [schema.HookInfer].
	Infer func(op string) Inference

	// Compatible is for ops with [schema.Op.LooseInference].
	Compatible func(op string) Compatibility

	// Body is for ops with [schema.HookBody].
	Body func(op string) Body

	// Complete returns the type or attribute that a builder gives for n, one of the dialect's that is
	// not yet verified. It fills in what the parser would derive from the other parameters.
	Complete func(n ir.Node) ir.Node
}

// A Predicate decides a hook expression, from its arguments alone. An integer
// arrives as an i64 attribute, a list of types as a tuple type, and any other
// list as an array attribute. The first argument is never nil; another is if
// the part it names is absent. Arguments may be of any kind.
type Predicate func(args []ir.Node) bool

// A Computation is a hook expression that yields a type, or nil if its
// arguments, which are as for a [Predicate], give none.
type Computation func(args []ir.Node) ir.Type

// An Inference computes result types from the signature alone, which is not
// verified and whose Results it must not read. Where upstream fails without a
// message it returns [ErrInference]. Another error is reported as it stands,
// at the operation.
type Inference func(s *ir.Signature) ([]ir.Type, error)

// A Compatibility reports whether an op may have the actual result types
// though others were inferred. It is asked about equal lists too.
type Compatibility func(inferred, actual []ir.Type) bool

// A Body returns the region of a new op. The region belongs to no operation.
type Body func(s *ir.Signature, loc ir.Location) (ir.Region, error)

func find[T any](table func(string) T, name string) (hook T) {
	if table != nil {
		hook = table(name)
	}
	return hook
}

// BodyOf returns the hook that fills the region of a new op, or nil.
func BodyOf(def *ir.OpDef) Body { return find(ir.HooksOf[Hooks](def.Dialect).Body, def.Name) }

// HasHook reports whether a dialect of c supplies hook(name, ...).
func HasHook(c *ir.Context, name string) bool {
	h := ir.HooksOf[Hooks](c.DialectOf(name))
	return find(h.Predicate, name) != nil || find(h.Computation, name) != nil
}

// Missing lists the hooks that d's schema asks for and c's dialects lack, as in
// "Infer scf.if", sorted.
func Missing(c *ir.Context, d *ir.Dialect) []string {
	var missing []string
	note := func(lacks bool, what string) {
		if lacks {
			missing = append(missing, what)
		}
	}
	var visit func(e *schema.Expr)
	visit = func(e *schema.Expr) {
		if e == nil {
			return
		}
		if e.Op == schema.ExprHook {
			note(!HasHook(c, e.Text), "hook "+e.Text)
		}
		for _, arg := range e.Args {
			visit(arg)
		}
	}
	for _, name := range d.ConstraintNames() {
		visit(d.Constraint(name).Pred)
	}
	h := ir.HooksOf[Hooks](d)
	for _, name := range d.OpNames() {
		op := d.Op(name)
		note(op.Hooks&schema.HookInfer != 0 && find(h.Infer, name) == nil, "Infer "+name)
		note(op.Hooks&schema.HookBody != 0 && find(h.Body, name) == nil, "Body "+name)
		note(op.LooseInference && find(h.Compatible, name) == nil, "Compatible "+name)
		for _, trait := range op.Traits {
			visit(trait.Rule)
		}
		for _, group := range slices.Concat(op.Operands, op.Results) {
			visit(group.Derived)
			visit(group.Parsed)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}
