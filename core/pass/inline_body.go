package pass

import (
	"slices"
	"strings"

	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Where a function's body may take the place of a call, and how it gets there.

// These are the dialects whose operations upstream inlines, and those into whose regions it does.
// Any other might give a meaning to the function that an operation is in.
const (
	movableDialects = "affine amdgpu arith bufferization cf complex func gpu index linalg llvm math memref " +
		"ml_program nvvm quant rocdl scf shape shard spirv tensor tosa ub vector"
	hostDialects = "func linalg llvm memref nvvm scf shape tensor tosa"
)

func isOf(dialects string, op ir.Operation) bool {
	namespace, _, _ := strings.Cut(op.Name(), ".")
	return iface.Names(dialects, namespace)
}

func isAffineRegion(op ir.Operation) bool {
	return iface.Names("affine.for affine.if affine.parallel", op.Name())
}

// branchFor returns the name of the branch that takes the place of a return, or "" if op is none.
func branchFor(op ir.Operation) string {
	switch op.Name() {
	case "func.return":
		return "cf.br"
	case "llvm.return":
		return "llvm.br"
	case "spirv.Return", "spirv.ReturnValue":
		return "spirv.Branch"
	}
	return ""
}

func isReturn(op ir.Operation) bool { return branchFor(op) != "" }

// bodyFacts is what decides where a function can be inlined.
type bodyFacts struct {
	isMovable  bool
	isStraight bool // it is one block, which returns
	hasAffine  bool
	levels     int // of regions
}

func factsOf(function ir.Operation) *bodyFacts {
	body := function.Region(0)
	facts := &bodyFacts{isMovable: true, isStraight: body.HasOneBlock() && isReturn(body.Entry().Last())}
	facts.scan(function, 1)
	_, results := verify.FunctionType(function)
	for b := range body.Blocks() {
		if last := b.Last(); isReturn(last) {
			facts.isMovable = facts.isMovable && iface.Operands(last).HasTypes(results)
		} else if last.NumSuccessors() == 0 && !iface.Names("llvm.unreachable spirv.Unreachable ub.unreachable", last.Name()) {
			facts.isMovable = false
		}
	}
	return facts
}

func (f *bodyFacts) scan(parent ir.Operation, level int) {
	f.levels = max(f.levels, level)
	for b := range parent.Blocks() {
		for op := range b.Ops() {
			name := op.Name()
			if !isOf(movableDialects, op) && name != "builtin.unrealized_conversion_cast" || name == "llvm.intr.vastart" || name == "llvm.blocktag" {
				f.isMovable = false
			}
			if name == "spirv.Kill" || level > 1 && branchFor(op) == "spirv.Branch" { // no branch can leave a region
				f.isMovable = false
			}
			if f.hasAffine = f.hasAffine || isOf("affine", op); op.NumRegions() > 0 {
				f.scan(op, level+1)
			}
		}
	}
}

func (x *inliner) isAllowed(s site) bool {
	call, f, host := s.op, s.callee, s.op.Parent()
	if call.Attr("no_inline").Kind() == ir.UnitAttr || f.op.Attr("no_inline").Kind() == ir.UnitAttr {
		return false
	}
	if f.facts == nil {
		f.facts = factsOf(f.op)
	}
	_, _, arguments := iface.Call(call)
	_, results := verify.FunctionType(f.op)
	levels := f.facts.levels
	for op := host; !op.Parent().IsNil(); op = op.Parent() {
		levels++
	}
	switch {
	case !f.facts.isMovable || levels >= ir.MaxNesting:
	case !arguments.SameTypes(iface.Args(f.op.Region(0))) || !iface.Results(call).HasTypes(results):
	case call.Name() == "llvm.call" && !x.llvm.Allows(f.op):
	case isAffineRegion(host):
		return f.facts.isStraight
	case iface.Names("spirv.func spirv.mlir.loop spirv.mlir.selection", host.Name()):
		return !f.facts.hasAffine
	case !isOf(hostDialects, host) || f.facts.hasAffine && !host.Has("AffineScope"):
	default:
		return f.facts.isStraight || host.Has("FunctionOpInterface") || host.Name() == "scf.execute_region"
	}
	return false
}

// fitsAffine reports whether a function of one block may stand for a call in an affine loop or
// condition. Its only effects must be affine accesses, and its dimensions and symbols must remain such.
func (x *inliner) fitsAffine(function, call ir.Operation) (fits bool) {
	for op := range function.Region(0).Entry().Ops() {
		if !iface.DeclaresNoEffects(op) && !isSimpleAccess(op) {
			return false
		}
	}
	copied := function.Clone()
	defer discard(copied)
	bindArguments(copied.Region(0).Entry(), call)
	var trial ir.Scrap
	for op := range copied.Region(0).Entry().Ops() {
		if !op.Is(ir.Terminator) {
			call.Block().Insert(op, call)
			trial.Ops = append(trial.Ops, op)
		}
	}
	fits = true
	for _, op := range trial.Ops {
		fits = fits && adaptToAffine(op)
	}
	copied.Region(0).Entry().Last().DropUses()
	x.Context().Discard(trial)
	return fits
}

// adaptToAffine reports whether op is valid in the affine loop or condition that it has come to.
// To that end it makes dimensions of the symbols that have become counters.
func adaptToAffine(op ir.Operation) bool {
	if !holds(op, func(o ir.Operation) bool { return isOf("affine", o) }) || verify.Operation(op) == nil {
		return true
	} else if op.NumRegions() > 0 || op.Attr("map").Kind() != ir.AffineMapAttr {
		return false
	}
	c, m := op.Context(), op.Attr("map").AffineMap()
	if slices.ContainsFunc(m.Results(), func(e ir.AffineExpr) bool { return !e.IsPureAffine() }) {
		return false
	}
	dims, operands := c.IdentityMap(m.NumInputs()).Results(), op.Operands()
	others := len(operands) - len(dims)
	m, inputs := affine.Normalize(algebra.ReplaceInMap(m, dims[:m.NumDims()], dims[m.NumDims():], len(dims), 0), operands[others:])
	op.SetOperands(append(operands[:others], inputs...))
	op.SetAttr("map", m.AsAttr())
	return verify.Operation(op) == nil
}

// isSimpleAccess reports whether op is an affine load or store at arguments, constants and sizes.
func isSimpleAccess(op ir.Operation) bool {
	if !op.Has("AffineReadOpInterface") && !op.Has("AffineWriteOpInterface") {
		return false
	}
	for _, index := range op.Values("indices") {
		if maker := index.Op(); !maker.IsNil() && !iface.IsConstant(maker) && !maker.Has("ShapedDimOpInterface") {
			return false
		}
	}
	return true
}

func bindArguments(entry ir.Block, call ir.Operation) {
	_, _, arguments := iface.Call(call)
	for i, arg := range entry.Args() {
		arg.ReplaceAllUses(arguments.At(i))
	}
}

// spliceBlock replaces a call by the operations of a block that returns.
func (x *inliner) spliceBlock(b ir.Block, call ir.Operation) {
	bindArguments(b, call)
	results, isInAffine := b.Last().Operands(), isAffineRegion(call.Parent())
	x.Erase(b.Last())
	for op := range b.Ops() {
		if call.Block().Insert(op, call); isInAffine {
			adaptToAffine(op)
		}
	}
	x.Replace(call, results...)
}

// spliceRegion replaces a call by the blocks of a region, whose returns lead to what follows it.
func (x *inliner) spliceRegion(body ir.Region, call ir.Operation) {
	entry := body.Entry()
	bindArguments(entry, call)
	head, tail := x.split(call)
	for _, v := range call.Results() {
		v.ReplaceAllUses(tail.AddArg(v.Type(), v.Loc()))
	}
	x.Erase(call)
	for b := range body.Blocks() {
		if last := b.Last(); isReturn(last) {
			x.Before(last)
			x.ReplaceWith(last, branchFor(last), tail, last.Operands())
		}
		if b != entry {
			tail.Region().Insert(b, tail)
		}
	}
	for op := range entry.Ops() {
		head.Append(op)
	}
}

// split divides op's block just before it. Of a block that was split off before, it moves the
// first part, so that a run of calls takes linear time.
func (x *inliner) split(op ir.Operation) (head, tail ir.Block) {
	if tail = op.Block(); !x.isTail[tail] {
		head, tail = tail, x.Split(op)
		x.isTail[tail] = true
		return head, tail
	}
	head = x.NewBlock(tail.Region(), tail)
	for _, arg := range tail.Args() {
		arg.ReplaceAllUses(head.AddArg(arg.Type(), arg.Loc()))
	}
	for tail.NumArgs() > 0 && tail.EraseArg(tail.NumArgs()-1) == nil {
	}
	for use := range tail.Uses() {
		use.Owner.SetSuccessor(use.Index, head)
	}
	for tail.First() != op {
		head.Append(tail.First())
	}
	return head, tail
}

// stackLocations has all in a function say that it was called from a place. A location that
// would then nest too deep stays as it is.
func stackLocations(function ir.Operation, caller ir.Location) {
	if caller.Kind() == ir.UnknownLoc {
		return
	}
	c := function.Context()
	const deepest = ir.MaxNesting / 2
	room := deepest - caller.Attr(c).Depth()
	var stack func(l ir.Location) ir.Location
	stack = func(l ir.Location) ir.Location {
		if l.Kind() != ir.CallSiteLoc {
			return c.CallSite(l, caller)
		}
		parts := l.Attr(c).Refs()
		return c.CallSite(parts[0].AsAttr().Location(), stack(parts[1].AsAttr().Location()))
	}
	stacked := func(l ir.Location) ir.Location {
		if l.Attr(c).Depth() >= room {
			return l
		}
		return stack(l)
	}
	function.Walk(func(op ir.Operation) bool {
		if op != function {
			op.SetLoc(stacked(op.Loc()))
		}
		for b := range op.Blocks() {
			for i := range b.NumArgs() {
				b.Arg(i).SetLoc(stacked(b.Arg(i).Loc()))
			}
		}
		return true
	})
}
