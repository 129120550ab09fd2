// Package check adds run-time checks to IR, so that code from any back end stops where it
// would otherwise leave its memory or trap.
//
// A check is a cf.assert in front of the operation that it guards, with that operation's
// location and a [KindAttr]; or, for one that passes may run early, in front of what needs its
// result. What it computes takes arith, scf.for, scf.if, vector, and the operations that read
// sizes and elements. An index has 64 bits.
package check

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// KindAttr names the string that holds a check's kind. A cf.assert without it is of kind [Assertion].
const KindAttr = "mlirkit.kind"

// The kinds of failure.
const (
	OutOfBounds    = "out of bounds"
	SizeMismatch   = "size mismatch"
	DivisionByZero = "division by zero"
	Assertion      = "assertion"

	// Only a back end can find these.
	UseAfterFree     = "use after free"
	Race             = "race"
	Uninitialized    = "uninitialized"
	DivergentBarrier = "divergent barrier"
)

// KindOf returns the kind of failure that a cf.assert stands for.
func KindOf(assert ir.Operation) string {
	if kind := assert.Attr(KindAttr); kind.Kind() == ir.StringAttr {
		return kind.Str()
	}
	return Assertion
}

// Insert adds the checks of all operations below root, which must be valid. It omits those
// that constants show to hold. It fails at an operation that cannot be checked, and root
// then has only some checks.
//
// A loop that gains a check has effects. So root becomes invalid in the one case that the
// result of such a loop, nested in another, serves as an affine symbol.
func Insert(root ir.Operation) error {
	return (&checker{guarded: map[ir.Operation]ir.Operation{}, isLowered: true}).insert(root)
}

// InsertNoting is [Insert] for code that is compiled as it stands. It notes for each assertion the operation that it guards.
func InsertNoting(root ir.Operation, guarded map[ir.Operation]ir.Operation) error {
	return (&checker{guarded: guarded}).insert(root)
}

// InsertGuards is for code that gets no checks. It adds no assertion, but keeps an operation whose checks
// [Insert] would postpone from running unless they hold.
func InsertGuards(root ir.Operation) error { return (&checker{onlyGuards: true}).insert(root) }

func (c *checker) insert(root ir.Operation) error {
	c.ctx, c.isIdle, c.owed, c.isOwed = root.Context(), map[ir.Operation]bool{}, map[ir.Operation][]*debt{}, map[owing]bool{}
	known, ops := map[*ir.OpDef]rule{}, slices.Collect(root.PreOrder())
	c.findIdle(ops)
	for _, op := range c.inOrderOfUse(ops[1:]) {
		check, ok := known[op.Def()]
		if !ok {
			check = ruleOf(op.Def(), op.Name())
			known[op.Def()] = check
		}
		if op.Parent().Name() == "builtin.module" {
			continue
		}
		c.op, c.before, c.mask, c.postponed = op, op, ir.Value{}, nil
		// The regions of these two have no room for other operations.
		switch parent := op.Parent(); parent.Name() {
		case "vector.mask":
			c.before, c.mask = parent, parent.Operand(0)
		case "scf.forall.in_parallel":
			c.before = parent
		}
		owed := c.owed[op]
		if !c.isIdle[op] {
			c.pay(owed, c.before)
		}
		c.postpones = c.isIdle[op] && iface.MaySpoil(op)
		if check != nil && !isRangeChecked(op) && (c.postpones || !c.onlyGuards) {
			if check(c, op); c.fault != nil && c.onlyGuards {
				c.fault, c.postponed = nil, nil
			} else if c.fault != nil {
				break
			}
		}
		if c.isIdle[op] {
			c.passOn(c.guard(), append(owed, c.postponed...))
		}
	}
	return c.fault
}

// IsFat reports whether t is a memref on a buffer resource of AMD's. An access outside of one is defined.
func IsFat(t ir.Type) bool {
	return t.IsMemRef() && t.MemorySpace().Is("amdgpu.address_space") && t.MemorySpace().EnumCase() == "fat_raw_buffer"
}

// isRangeChecked reports whether op reads or writes elements of a fat memref, which is left to the back end.
func isRangeChecked(op ir.Operation) bool {
	const accesses = " memref.load memref.store memref.atomic_rmw memref.generic_atomic_rmw vector.load vector.store" +
		" vector.maskedload vector.maskedstore vector.transfer_read vector.transfer_write vector.gather vector.scatter "
	return slices.ContainsFunc(op.OperandTypes(), IsFat) && strings.Contains(accesses, " "+op.Name()+" ")
}

// A rule adds the checks of one operation.
type rule func(*checker, ir.Operation)

// rules has each name between spaces.
var rules = [...]struct {
	check rule
	names string
}{
	{signedDivision, " arith.divsi arith.remsi arith.ceildivsi arith.floordivsi" +
		" index.divs index.rems index.ceildivs index.floordivs "},
	{unsignedDivision, " arith.divui arith.remui arith.ceildivui index.divu index.remu index.ceildivu "},
	{integerPower, " math.ipowi "},
	{selection, " arith.select "},
	{steps, " scf.for scf.parallel scf.forall "},
	{unreachable, " ub.unreachable "},

	{sameShapes, " tensor.cast tensor.bitcast memref.copy linalg.softmax bufferization.materialize_in_destination gpu.memcpy "},
	{allocation, " tensor.empty tensor.generate tensor.splat bufferization.alloc_tensor" +
		" memref.alloc memref.alloca memref.realloc gpu.alloc "},
	{dimension, " tensor.dim memref.dim "},
	{reassociation, " tensor.expand_shape tensor.collapse_shape memref.expand_shape memref.collapse_shape "},
	{reshape, " tensor.reshape memref.reshape "},
	{pad, " tensor.pad "},
	{concat, " tensor.concat "},

	{element, " tensor.extract tensor.insert memref.load memref.store memref.atomic_rmw memref.generic_atomic_rmw "},
	{slice, " tensor.extract_slice tensor.insert_slice tensor.parallel_insert_slice memref.subview "},
	{coordinates, " tensor.gather tensor.scatter "},

	{layoutCast, " memref.cast bufferization.clone "},
	{reinterpretation, " memref.reinterpret_cast "},
	{byteView, " memref.view "},

	{affineAccess, " affine.load affine.store affine.vector_load affine.vector_store "},
	{affineDivisors, " affine.apply affine.min affine.max affine.if affine.for affine.parallel affine.prefetch "},
	{delinearization, " affine.delinearize_index "},

	{vectorAccess, " vector.load vector.store vector.maskedload vector.maskedstore "},
	{transfer, " vector.transfer_read vector.transfer_write "},
	{scattered, " vector.gather vector.scatter "},
	{compressed, " vector.expandload vector.compressstore "},
	{position, " vector.extract vector.insert "},

	{packing, " linalg.pack linalg.unpack "},
	{staticOnly, " linalg.winograd_filter_transform linalg.winograd_input_transform linalg.winograd_output_transform "},
	{uncheckable, " memref.dma_start memref.dma_wait affine.dma_start affine.dma_wait "},
}

// ruleOf returns nil for an operation that needs no check.
func ruleOf(def *ir.OpDef, name string) rule {
	for i := range rules {
		if strings.Contains(rules[i].names, " "+name+" ") {
			return rules[i].check
		}
	}
	switch {
	case def.Has("LinalgOp"):
		return structured
	case def.Has("Elementwise"):
		return sameShapes
	}
	return nil
}

// A checker builds the checks of one operation after another.
type checker struct {
	isLowered bool // the code will go through lower-affine

	ctx    *ir.Context
	op     ir.Operation // that is being checked
	before ir.Operation // new operations go in front of it
	mask   ir.Value     // of the vector.mask around op, if any
	fault  error

	guarded    map[ir.Operation]ir.Operation
	onlyGuards bool
	isIdle     map[ir.Operation]bool
	postpones  bool    // whether op's checks are to be
	postponed  []*debt // of op
	owed       map[ir.Operation][]*debt
	isOwed     map[owing]bool
}

// require adds a check that ok holds, in every lane if it is a vector.
func (c *checker) require(ok term, kind, format string, args ...any) {
	if ok == yes {
		return
	}
	if c.op.Parent().Name() == "memref.generic_atomic_rmw" {
		c.refuse("in the body of an atomic operation")
	}
	if !ok.isConstant() && ok.v.Type().IsVector() {
		ok = c.reduce("and", ok)
	}
	d := &debt{ok: c.value(ok, c.ctx.Int(1)), kind: kind, op: c.op,
		message: ir.Sprintf("'%s' op %s", c.op.Name(), ir.Sprintf(format, args...))}
	if c.postpones {
		c.postponed = append(c.postponed, d)
	} else {
		c.assert(d, c.before)
	}
}

func (c *checker) assert(d *debt, next ir.Operation) {
	assert := c.ctx.Create(&ir.State{Def: c.ctx.OpDef("cf.assert"), Loc: d.op.Loc(), Operands: []ir.Value{d.ok}})
	assert.SetAttr("msg", c.ctx.Str(d.message))
	assert.SetAttr(KindAttr, c.ctx.Str(d.kind))
	next.Block().Insert(assert, next)
	c.guarded[assert] = d.op
}

func (c *checker) refuse(when string) {
	c.fault = c.op.Errorf("cannot be checked %s", when)
}

func uncheckable(c *checker, _ ir.Operation) { c.refuse("at run time") }

func staticOnly(c *checker, op ir.Operation) {
	for _, t := range op.OperandTypes() {
		if !t.HasStaticShape() {
			c.refuse("with dynamic sizes")
		}
	}
}
