package pdl

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// An Attempt tries a pattern on one operation.
type Attempt struct {
	// Applied says, once the attempt is over, whether the pattern matched.
	Applied bool

	pattern *Pattern
	r       *rewrite.Rewriter
	root    ir.Operation
	next    int // step

	bound   map[ir.Value]Entity
	trail   []ir.Value // the keys of bound, in their order
	choices []choice
}

// A choice is a step that has other users to try.
type choice struct {
	step, trail int
	users       []ir.Operation
}

// A Call asks the host to run one of its functions.
type Call struct {
	Name      string
	IsRewrite bool // and not a constraint
	Arguments []Entity
}

// Try starts an attempt on op, which it rewrites through r.
func (p *Pattern) Try(r *rewrite.Rewriter, op ir.Operation) *Attempt {
	a := &Attempt{pattern: p, r: r, root: op, bound: map[ir.Value]Entity{}}
	a.unify(p.root, Entity{Op: op})
	return a
}

// Run goes on until the attempt is over, and returns nil, or until it needs [Attempt.Answer].
// It panics with an [ir.Refusal] if the rewrite cannot be made.
func (a *Attempt) Run() *Call {
	for p := a.pattern; a.next >= 0; {
		if a.next == p.matches {
			a.Applied = true
			a.r.Loc = a.location()
		}
		if a.next == len(p.steps) {
			break
		}
		switch s := p.steps[a.next]; {
		case s.op.Name() == "pdl.rewrite" || strings.HasPrefix(s.op.Name(), "pdl.apply_native_"):
			return a.call(s.op)
		case a.Applied:
			a.rewrite(s.op)
			a.next++
		case !s.source.IsNil():
			a.choices = append(a.choices, choice{a.next, len(a.trail), usersOf(a.bound[s.source])})
			a.proceed(false)
		default:
			a.proceed(a.match(s.op))
		}
	}
	return nil
}

func (a *Attempt) call(op ir.Operation) *Call {
	call := &Call{Name: op.Attr("name").Str(), IsRewrite: a.Applied}
	if op.Name() == "pdl.rewrite" && op.Value("root").IsNil() {
		call.Arguments = append(call.Arguments, a.bound[a.pattern.root])
	}
	for _, v := range op.Operands() {
		call.Arguments = append(call.Arguments, a.need(v))
	}
	return call
}

// Answer gives the outcome of the call that Run returned.
func (a *Attempt) Answer(succeeded bool, results []Entity) {
	op := a.pattern.steps[a.next].op
	name := op.Attr("name").Str()
	switch negated := op.Attr("isNegated"); {
	case a.Applied && !succeeded:
		a.refuse("the rewrite function '%s' failed", name)
	case !negated.IsNil() && negated.Bool():
		a.proceed(!succeeded)
		return
	case succeeded && len(results) != op.NumResults():
		a.refuse("'%s' gave %d results, not %d", name, len(results), op.NumResults())
	}
	for i := 0; succeeded && i < len(results); i++ {
		got, want := results[i], kindOf(op.Result(i))
		isEmptyRange := got.Kind == Values && len(got.Values) == 0 && want == Types
		if got.Kind != want && !isEmptyRange {
			a.refuse("result %d of '%s' is a %s, not a %s", i, name, typeNames[got.Kind], typeNames[want])
		}
		succeeded = a.unify(op.Result(i), got) || a.Applied
	}
	a.proceed(succeeded)
}

func (a *Attempt) refuse(format string, args ...any) {
	panic(ir.Refusal("in " + a.pattern.Name + ", " + ir.Sprintf(format, args...)))
}

// proceed goes to the next step, or else back to the last choice that has a user left.
func (a *Attempt) proceed(matched bool) {
	for !matched && len(a.choices) > 0 {
		c := &a.choices[len(a.choices)-1]
		if len(c.users) == 0 {
			a.choices = a.choices[:len(a.choices)-1]
			continue
		}
		for _, v := range a.trail[c.trail:] {
			delete(a.bound, v)
		}
		a.trail, a.next = a.trail[:c.trail], c.step
		matched, c.users = a.unify(a.pattern.steps[c.step].op.Result(0), Entity{Op: c.users[0]}), c.users[1:]
	}
	if a.next++; !matched {
		a.next = -1
	}
}

func usersOf(e Entity) (users []ir.Operation) {
	if len(e.Values) > 0 {
		for use := range e.Values[0].Uses() {
			users = append(users, use.Owner)
		}
	}
	return users
}

// unify binds v to e, or else compares the two.
func (a *Attempt) unify(v ir.Value, e Entity) bool {
	if known, ok := a.bound[v]; ok {
		return known.equals(e)
	}
	if e.Kind = kindOf(v); !e.fits() || !a.Applied && !a.isInTree(e) {
		return false
	}
	a.bound[v], a.trail = e, append(a.trail, v)
	return true
}

// isInTree reports whether e is in the same IR as the root, and not in a detached operation.
func (a *Attempt) isInTree(e Entity) bool {
	tree := a.root.Root()
	return (e.Op.IsNil() || e.Op.Root() == tree) && !slices.ContainsFunc(e.Values, func(v ir.Value) bool {
		return v.Block().IsNil() || v.Block().Parent().Root() != tree
	})
}

// location returns that of all the operations that matched.
func (a *Attempt) location() ir.Location {
	var all []ir.Location
	for _, v := range a.trail {
		if v.Op().Name() == "pdl.operation" {
			all = append(all, a.bound[v].Op.Loc())
		}
	}
	return a.r.Context().Fused(all, ir.Attribute{})
}
