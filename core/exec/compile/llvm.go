package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// llvmFormulas has the operations that work on each element alone. A name stands for the library's
// definition that comes after its "=", or else for that with its line's prefix.
var llvmFormulas = [...]struct{ prefix, names string }{
	{"arith.", " add=addi sub=subi mul=muli sdiv=divsi udiv=divui srem=remsi urem=remui and=andi or=ori xor=xori shl=shli" +
		" ashr=shrsi lshr=shrui fadd=addf fsub=subf fmul=mulf fdiv=divf frem=remf fneg=negf icmp=cmpi fcmp=cmpf sext=extsi" +
		" zext=extui trunc=trunci fpext=extf fptrunc=truncf fptosi fptoui sitofp uitofp intr.smax=maxsi intr.smin=minsi" +
		" intr.umax=maxui intr.umin=minui intr.maxnum=maxnumf intr.minnum=minnumf intr.maximum=maximumf intr.minimum=minimumf" +
		" intr.uadd.with.overflow=addui_extended "},
	{"math.", " intr.abs=absi intr.fabs=absf intr.acos intr.asin intr.atan intr.atan2 intr.ceil intr.copysign intr.cos intr.cosh" +
		" intr.ctlz intr.ctpop intr.cttz intr.exp intr.exp2 intr.floor intr.fma intr.fmuladd=fma intr.log intr.log10 intr.log2" +
		" intr.nearbyint=roundeven intr.pow=powf intr.powi=fpowi intr.rint=roundeven intr.round intr.roundeven intr.sin" +
		" intr.sincos intr.sinh intr.sqrt intr.tan intr.tanh intr.trunc "},
	{"llvm.", " intr.bitreverse intr.bswap intr.exp10 intr.frexp intr.fshl intr.fshr intr.is.fpclass intr.ldexp intr.llrint" +
		" intr.llround intr.lrint intr.lround intr.sadd.sat intr.sadd.with.overflow intr.scmp intr.smul.with.overflow" +
		" intr.sshl.sat intr.ssub.sat intr.ssub.with.overflow intr.uadd.sat intr.ucmp intr.umul.with.overflow intr.ushl.sat" +
		" intr.usub.sat intr.usub.with.overflow "},
}

// entryIn returns what follows a name and "=" in a list that has its entries between spaces, or else the name, or "" if it is not there.
func entryIn(list, name string) string {
	if _, rest, ok := strings.Cut(list, " "+name+"="); ok {
		return rest[:strings.IndexByte(rest, ' ')]
	} else if strings.Contains(list, " "+name+" ") {
		return name
	}
	return ""
}

// llvmFormula returns the name of the library's definition of an operation, or "".
func llvmFormula(name string) string {
	for _, line := range llvmFormulas {
		if entry := entryIn(line.names, name); entry != "" {
			return line.prefix + strings.TrimPrefix(entry, "intr.")
		}
	}
	return ""
}

const (
	// llvmHints give zeros, if anything. Memory that is allocated after a stacksave lasts as long as its function.
	llvmHints = " mlir.zero mlir.undef mlir.poison fence intr.assume intr.dbg.declare intr.dbg.label intr.dbg.value" +
		" intr.experimental.noalias.scope.decl intr.invariant.start intr.invariant.end intr.is.constant intr.lifetime.start" +
		" intr.lifetime.end intr.prefetch intr.stacksave intr.stackrestore intr.var.annotation "

	// llvmIdentities give their first operand.
	llvmIdentities = " freeze addrspacecast intr.annotation intr.expect intr.expect.with.probability intr.launder.invariant.group" +
		" intr.ptr.annotation intr.ssa.copy intr.strip.invariant.group "
)

func (c *compiler) llvmOp(name string) []*value {
	op := c.op
	c.unrolls = !slices.ContainsFunc(slices.Concat(op.OperandTypes(), op.ResultTypes()), isCounted)
	if formula := llvmFormula(name); formula != "" {
		return one(c.llvmArithmetic(formula))
	} else if entryIn(llvmHints, name) != "" {
		if op.NumResults() == 1 && isCounted(c.resultType()) {
			return one(c.build(c.resultType(), func([]reg) reg { return c.zero(c.resultType().Elem()).parts[0] }))
		}
		return c.zeros(op.ResultTypes())
	} else if entryIn(llvmIdentities, name) != "" || name == "bitcast" && llvm.IsPointer(c.resultType()) {
		if v := c.operand(0); llvm.IsPointer(v.t) {
			return one(c.pointer(c.resultType(), v.members[0], v.members[1].parts[0]))
		}
		c.requireTypes(c.operand(0).t == c.resultType())
		return one(c.take(op.Operand(0)))
	}
	switch name {
	case "br", "cond_br", "switch":
		return c.branchOp(name)
	case "unreachable", "intr.trap", "intr.debugtrap", "intr.ubsantrap":
		c.Require(code.Truth(false), check.Assertion, "was reached")
		return nil
	case "call":
		return c.llvmCall()
	case "mlir.constant":
		return one(c.llvmConstant(op.Attr("value"), c.resultType()))
	case "mlir.addressof":
		return one(c.llvmGlobal(c.resolve(op.Attr("global_name"))))
	case "select":
		if c.operand(0).t.IsVector() {
			c.requireTypes(slices.Equal(c.operand(0).t.Shape(), shapeOf(c.resultType())))
			return one(c.blend(c.operand(0), c.operand(1), c.operand(2)))
		}
		return one(c.selectWhole())
	case "extractvalue":
		v := c.operand(0)
		for _, i := range op.Attr("position").Ints() {
			v = v.members[i]
		}
		return one(v)
	case "insertvalue":
		return one(withMember(c.operand(0), op.Attr("position").Ints(), c.operand(1)))
	}
	if results, ok := c.llvmAccess(name); ok {
		return results
	}
	return c.llvmVectorOp(name)
}

func withMember(whole *value, position []int64, part *value) *value {
	if len(position) == 0 {
		return part
	}
	members := slices.Clone(whole.members)
	members[position[0]] = withMember(members[position[0]], position[1:], part)
	return aggregate(whole.t, members...)
}

// llvmArithmetic applies a formula to each element. Several results are the fields of a struct.
func (c *compiler) llvmArithmetic(formula string) *value {
	op, x, types := c.op, c.getAll(c.op.Operands()), c.op.ResultTypes()
	switch formula {
	case "arith.cmpi", "arith.cmpf":
		c.Given["predicate"] = op.Attr("predicate").Int()
		if llvm.IsPointer(x[0].t) {
			x = []*value{c.index(c.addressOf(x[0])), c.index(c.addressOf(x[1]))}
		}
	case "llvm.is.fpclass":
		c.Given["predicate"] = op.Attr("bit").Int()
	case "arith.divsi", "arith.remsi", "arith.divui", "arith.remui":
		c.requireDivisor(x[0], x[1], strings.HasSuffix(formula, "si"))
	}
	hasTwo := strings.HasSuffix(op.Name(), ".overflow") || formula == "math.sincos" || formula == "llvm.frexp"
	if hasTwo {
		types = llvm.Fields(types[0])
	}
	c.requireTypes(fitsFormula(formula, x, types, hasTwo))
	elements := make([]ir.Type, len(types))
	for i, t := range types {
		elements[i] = partType(t)
	}
	results := c.mapElements(types, x, func(x []*value) []*value {
		if formula == "llvm.is.fpclass" {
			x = []*value{x[0], c.fromBits(c.ctx.Int(x[0].t.Width()), c.toBits(x[0]))}
		}
		return c.formula(formula, elements, x...)
	})
	if hasTwo {
		return aggregate(c.resultType(), results...)
	}
	return results[0]
}

// requireTypes refuses what only LLVM's own verifier would, since the schema leaves some types open.
func (c *compiler) requireTypes(ok bool) {
	if !ok {
		c.refuse("has types that LLVM does not allow")
	}
}

func fitsFormula(formula string, x []*value, results []ir.Type, hasTwo bool) bool {
	isOdd := func(t ir.Type) bool { return !partType(t).IsScalar() || !slices.Equal(shapeOf(t), shapeOf(x[0].t)) }
	isOddOperand := func(v *value) bool { return isOdd(v.t) && !(formula == "math.fpowi" && v.t.IsScalar()) }
	if hasTwo && len(results) != 2 || slices.ContainsFunc(results, isOdd) || slices.ContainsFunc(x, isOddOperand) {
		return false
	}
	from, to, last := partType(x[0].t), partType(results[0]), partType(results[len(results)-1])
	switch {
	case formula == "math.sincos":
		return to == from && last == from
	case hasTwo:
		return to == from && last.IsInteger()
	case entryIn(" llvm.is.fpclass llvm.lrint llvm.llrint llvm.lround llvm.llround ", formula) != "":
		return from.IsFloat() && to.IsInteger()
	case formula == "llvm.scmp" || formula == "llvm.ucmp":
		return to.IsInteger()
	}
	return to == from || strings.HasPrefix(formula, "arith.")
}

func (c *compiler) requireDivisor(a, b *value, isSigned bool) {
	if c.Unchecked {
		return
	}
	t := partType(a.t)
	a, b = c.vectorOperand(a), c.vectorOperand(b)
	c.over(shapeOf(a.t), func(at []reg) {
		is := func(v *value, n int64) reg { return c.Do(code.Eq, c.signed(scalar(t, c.at(v, at...))), long(n)) }
		if c.Require(c.Not(is(b, 0)), check.DivisionByZero, "divides by zero"); isSigned {
			overflows := c.Do(code.And, is(b, -1), is(a, -1<<(t.Width()-1)))
			c.Require(c.Not(overflows), check.DivisionByZero, "overflows: it divides the least integer by -1")
		}
	})
}

const llvmReductions = " add mul and or xor fadd=add fmul=mul smax=maxsi smin=minsi umax=maxui umin=minui" +
	" fmax=maxnumf fmin=minnumf fmaximum=maximumf fminimum=minimumf "

// llvmVectorOp compiles the operations that move or combine elements. Poison is some element, or zero.
func (c *compiler) llvmVectorOp(name string) []*value {
	op, x := c.op, c.getAll(c.op.Operands())
	if op.NumResults() != 1 {
		return c.unsupported()
	}
	for i, v := range x {
		x[i] = c.vectorOperand(v)
	}
	t := c.resultType()
	if kind, ok := strings.CutPrefix(name, "intr.vector.reduce."); ok {
		input := x[len(x)-1]
		c.requireTypes(input.t.IsVector() && input.t.Elem() == t && (len(x) == 1 || x[0].t == t))
		r := &reduction{c: c, t: t, combiner: combinerNamed(entryIn(llvmReductions, kind), t), loops: input.t.Shape(),
			inputs: []operand{{input, c.ctx.IdentityMap(1).Results(), true}}}
		if len(x) > 1 {
			r.first = x[0]
		}
		return one(r.inOrder())
	}
	// element is for any index.
	element := func(v *value, i reg) reg {
		count := v.t.NumElements()
		if v.isIndexed() || i.IsConstant() {
			return c.nth(v, c.Do(code.MinU, i, long(count-1)))
		}
		chosen := c.nth(v, long(0))
		for n := int64(1); n < count; n++ {
			chosen = c.Select(c.Do(code.Eq, i, long(n)), c.nth(v, long(n)), chosen)
		}
		return chosen
	}
	var at func(i reg) reg
	switch name {
	case "bitcast":
		source, bits := x[0], func(t ir.Type) int64 { return int64(partType(t).Width()) * countOf(t) }
		c.requireTypes(!isAggregate(source.t) && !isAggregate(t) && bits(t) == bits(source.t))
		if !source.t.IsVector() {
			source = scalar(c.ctx.Vector([]int64{1}, source.t, nil), source.parts...)
		}
		at = func(i reg) reg { return c.recut(source, partType(t), i) }
	case "extractelement":
		at = func(reg) reg { return element(x[0], c.unsigned(x[1])) }
	case "insertelement":
		at = func(i reg) reg { return c.Select(c.Do(code.Eq, i, c.unsigned(x[2])), x[1].parts[0], c.nth(x[0], i)) }
	case "shufflevector":
		c.requireTypes(t.Elem() == x[0].t.Elem() && t.NumElements() == int64(len(op.Attr("mask").Ints())))
		at = func(i reg) reg {
			n, count := c.lookUp(op.Attr("mask").Ints(), i), long(x[0].t.NumElements())
			return c.Select(c.Do(code.Lt, n, count), element(x[0], n), element(x[1], c.Sub(n, count)))
		}
	case "intr.vector.extract":
		at = func(i reg) reg { return element(x[0], c.Add(i, long(op.Attr("pos").Int()))) }
	case "intr.vector.insert":
		at = func(i reg) reg {
			n := c.Sub(i, long(op.Attr("pos").Int()))
			return c.Select(c.Do(code.LtU, n, long(x[1].t.NumElements())), element(x[1], n), c.nth(x[0], i))
		}
	case "intr.stepvector":
		at = func(i reg) reg { return c.fit(t.Elem(), i) }
	default:
		return c.unsupported()
	}
	c.requireTypes(!strings.HasPrefix(name, "intr.") || !slices.ContainsFunc(x, func(v *value) bool { return v.t.Elem() != t.Elem() }))
	return one(c.build(t, func(position []reg) reg { return at(c.flat(t, position)) }))
}
