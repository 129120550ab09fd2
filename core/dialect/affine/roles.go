package affine

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A role is the input of an affine map that a value may be. A value that may be
// a symbol may be a dimension too.
type role uint8

const (
	undecided role = iota
	noRole
	dimension // an affine function of loop counters and symbols
	symbol    // fixed during one run of the affine scope
)

// A judge decides the roles of an operation's operands.
type judge struct {
	user ir.Operation
	memo *any // holds a *findings, from the first value that needs it
}

// findings is what one run of the verifier has learnt. It does not depend on the
// scope: it concerns values that are nested in their user's scope, and to the
// scopes further in that can see such a value, it is a symbol without inquiry.
type findings struct {
	roles   ir.Side[role]    // of the index results of each operation
	origins ir.Side[*origin] // of each memref.cast
	pending []inquiry
}

// An inquiry is an operation whose role is the least of those of some values.
type inquiry struct {
	op    ir.Operation
	rest  verify.Span // the values yet to be judged
	least role
}

// An origin is the operation at the start of a chain of casts, or nil.
type origin struct{ op ir.Operation }

// allows reports whether v may have the given role.
func (j judge) allows(v ir.Value, want role) bool {
	return want == dimension && isCounter(v) || j.roleOf(v) >= want
}

// roleOf looks at each operation once in a run, and uses no recursion.
func (j judge) roleOf(v ir.Value) role {
	scope := scopeOf(j.user)
	if r := evidentRole(v, scope); r != undecided {
		return r
	}
	f, _ := (*j.memo).(*findings)
	if f == nil {
		f = new(findings)
		*j.memo = f
	}
	root := v.Op()
	if f.roles.Get(root.ID()) == undecided {
		f.open(root)
	}
	for len(f.pending) > 0 {
		top := &f.pending[len(f.pending)-1]
		if top.rest.Len() == 0 || top.least == noRole {
			if top.least == dimension && !isAffineFunction(top.op) {
				top.least = noRole
			}
			*f.roles.At(top.op.ID()) = top.least
			f.pending = f.pending[:len(f.pending)-1]
			continue
		}
		next := top.rest.At(0)
		r := evidentRole(next, scope)
		if r == undecided {
			r = f.roles.Get(next.Op().ID())
		}
		if r == undecided {
			f.open(next.Op())
		} else {
			top.least, top.rest = min(top.least, r), top.rest.From(1)
		}
	}
	return f.roles.Get(root.ID())
}

// open starts the inquiry into op. Until that ends op has no role, which is also
// the verdict on a value that depends on itself.
func (f *findings) open(op ir.Operation) {
	*f.roles.At(op.ID()) = noRole
	if inputs, ok := f.sources(op); ok {
		f.pending = append(f.pending, inquiry{op, inputs, symbol})
	}
}

// sources reports whether op's results can have a role, and returns the values that decide it.
// f may be nil.
func (f *findings) sources(op ir.Operation) (verify.Span, bool) {
	if op.Has("ShapedDimOpInterface") {
		return f.sizeRead(op)
	}
	return verify.Operands(op), op.Has("ConstantLike") || iface.IsPure(op)
}

// maxInquiry is how many operations [nearbyRole] looks at.
const maxInquiry = 200

// nearbyRole returns the role of v in its own scope, for a rewrite, which can remember nothing
// as the IR changes. A value whose role depends on too many others has none.
func nearbyRole(v ir.Value) role {
	if v.Block().IsNil() || v.Block().Parent().IsNil() {
		return noRole
	}
	scope, budget := v.Block().Region(), maxInquiry
	if owner := scope.Parent(); !owner.Has("AffineScope") {
		scope = scopeOf(owner)
	}
	return roleWithin(v, scope, &budget)
}

func roleWithin(v ir.Value, scope ir.Region, budget *int) role {
	if r := evidentRole(v, scope); r != undecided {
		return r
	}
	inputs, ok := (*findings).sources(nil, v.Op())
	if *budget--; !ok || *budget < 0 {
		return noRole
	}
	least := symbol
	for i := 0; i < inputs.Len() && least != noRole; i++ {
		if least = min(least, roleWithin(inputs.At(i), scope, budget)); least == dimension && !isAffineFunction(v.Op()) {
			return noRole
		}
	}
	return least
}

// sizeRead reports whether the size that a dim op reads can be traced, and
// returns the value that gave it unless it is fixed for the whole scope.
func (f *findings) sizeRead(dim ir.Operation) (size verify.Span, ok bool) {
	if dim.NumOperands() != 2 {
		return size, false
	}
	source := dim.Operand(0)
	if b := source.Block(); !b.IsNil() && b.Parent().Has("AffineScope") {
		return size, true
	}
	switch maker := f.beforeCasts(source.Op()); maker.Name() {
	case "memref.alloc", "std.alloc":
		size = verify.Group(maker, "dynamicSizes")
		source = verify.Results(maker).At(0)
	case "memref.subview", "memref.view", "std.subview", "std.view":
		size = verify.Group(maker, "sizes")
		source = verify.Results(maker).At(0)
	default:
		return size, false
	}
	shape := source.Type().Shape()
	i, ok := iface.ConstantInt(dim.Operand(1))
	switch {
	case !ok || i < 0 || i >= int64(len(shape)):
		return size, false
	case shape[i] != ir.Dynamic:
		return verify.Span{}, true
	}
	position := verify.CountDynamic(shape[:i])
	return size.Slice(position, position+1), position < size.Len()
}

// beforeCasts returns op or, if it is a memref.cast, what made the memref that it
// casts. That is nil if the way there leads through an unranked memref.
func (f *findings) beforeCasts(op ir.Operation) ir.Operation {
	found := new(origin)
	for casts := 0; op.Name() == "memref.cast" && (f != nil || casts < maxInquiry); casts++ {
		if f != nil {
			known := f.origins.At(op.ID())
			if *known != nil {
				op = (*known).op
				break
			}
			*known = found
		}
		source := verify.Operands(op).At(0)
		if source.Type().Kind() != ir.MemRefType {
			return ir.Operation{}
		}
		op = source.Op()
	}
	found.op = op
	return op
}

// scopeOf returns the closest region around op that starts an affine scope, or nil.
func scopeOf(op ir.Operation) ir.Region {
	for parent := op.Parent(); !parent.IsNil(); op, parent = parent, parent.Parent() {
		if parent.Has("AffineScope") {
			return op.Block().Region()
		}
	}
	return ir.Region{}
}

// evidentRole returns the role of v if its type and place decide it. If they do
// not, v is the result of an operation.
func evidentRole(v ir.Value, scope ir.Region) role {
	switch {
	case !v.Type().IsIndex():
		return noRole
	case isAtOrAbove(v, scope):
		return symbol
	case !v.Op().IsNil():
		return undecided
	case isCounter(v):
		return dimension
	}
	return noRole
}

// isAtOrAbove reports whether v is defined directly in r or in a region around r
// that r can see.
func isAtOrAbove(v ir.Value, r ir.Region) bool {
	if v.Block().IsNil() {
		return false
	}
	for home := v.Block().Region(); !r.IsNil(); r = r.ParentRegion() {
		if r == home {
			return true
		}
		if r.Parent().Is(ir.IsolatedFromAbove) {
			break
		}
	}
	return false
}

// isCounter reports whether v is an induction variable of an affine loop.
func isCounter(v ir.Value) bool {
	if !v.IsArgument() || !v.Type().IsIndex() {
		return false
	}
	loop := v.Block().Parent().Name()
	return loop == "affine.for" && v.Index() == 0 || loop == "affine.parallel"
}

// isAffineFunction reports whether op makes dimensions out of dimensions.
func isAffineFunction(op ir.Operation) bool {
	switch op.Name() {
	case "affine.apply", "affine.delinearize_index", "affine.linearize_index":
		return true
	}
	return false
}
