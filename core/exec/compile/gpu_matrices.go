package compile

import (
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// MLIR leaves open which lane has which elements of a gpu.mma_matrix. Here each has a run of them
// in row-major order. Its fragment has room for the run that it would have in a subgroup of leastLanes.
const leastLanes = 8

func matrixShape(t ir.Type) (rows, columns int64) {
	shape := t.Param("shape").Refs()
	return shape[0].AsAttr().Int(), shape[1].AsAttr().Int()
}

func fragmentOf(t ir.Type) ir.Type {
	rows, columns := matrixShape(t)
	return t.Context().Vector([]int64{max((min(rows, 1<<20)*min(columns, 1<<20)+leastLanes-1)/leastLanes, 1)}, t.Param("elementType").AsType(), nil)
}

// A matrix says how the lanes share one of some type.
type matrix struct {
	t                      ir.Type
	rows, columns, perLane int64
}

func (c *compiler) matrixOf(t ir.Type) matrix {
	c.requireDevice()
	rows, columns := matrixShape(t)
	lanes := c.device.subgroupSize
	if lanes < leastLanes || rows*columns%lanes != 0 || rows <= 0 {
		c.refuse("has a matrix that a subgroup of %d threads cannot share evenly", lanes)
	}
	return matrix{t, rows, columns, rows * columns / lanes}
}

// eachOwn writes a loop over the running thread's elements of a matrix.
func (c *compiler) eachOwn(m matrix, body func(i, row, column reg)) {
	c.Each(long(m.perLane), func(i reg) {
		n := c.Add(c.Mul(c.ask("myLane"), long(m.perLane)), i)
		body(i, c.Do(code.DivU, n, long(m.columns)), c.Do(code.RemU, n, long(m.columns)))
	})
}

// newMatrix returns one of which element gives the running thread's part. It must not be suspended.
func (c *compiler) newMatrix(m matrix, element func(i, row, column reg) *value) []*value {
	fragment := c.inMemory(fragmentOf(m.t), func(v *value) {
		c.Fill(v.base, code.Int(0), c.bytes(v))
		c.eachOwn(m, func(i, row, column reg) { c.write(v, []reg{i}, element(i, row, column)) })
	})
	return one(aggregate(m.t, fragment))
}

// matrixOp compiles an operation whose name follows subgroup_mma_.
func (c *compiler) matrixOp(name string) []*value {
	op := c.op
	switch name {
	case "constant_matrix":
		t := fragmentOf(c.matrixOf(c.resultType()).t)
		return one(aggregate(c.resultType(), c.splat(t, nil, c.operand(0))))
	case "load_matrix":
		// Loads and stores order the subgroup's accesses, since no program can know which lane makes which.
		m := c.matrixOf(c.resultType())
		c.meet(wholeSubgroup().ordering()).requireFull(c.device.subgroupSize)
		array, index := c.matrixIn(c.operand(0), m)
		results := c.newMatrix(m, func(_, row, column reg) *value {
			return scalar(m.t.Param("elementType").AsType(), c.read(array, index(row, column)).parts...)
		})
		c.meet(wholeSubgroup().ordering())
		return results
	case "store_matrix":
		m := c.matrixOf(c.operand(0).t)
		c.meet(wholeSubgroup().ordering()).requireFull(c.device.subgroupSize)
		array, index := c.matrixIn(c.operand(1), m)
		fragment := c.spill(c.operand(0).members[0])
		c.eachOwn(m, func(i, row, column reg) {
			c.write(array, []reg{index(row, column)}, scalar(array.element, c.nth(fragment, i)))
		})
		c.meet(wholeSubgroup().ordering())
		return nil
	case "compute":
		return c.multiplyMatrices()
	case "elementwise":
		return c.mapMatrices()
	case "extract_thread_local", "insert_thread_local":
		whole, indices := c.optional("matrix"), c.indices(op.Values("indices"))
		if len(indices) != 1 {
			c.refuse("needs one index")
		}
		m, fragment := c.matrixOf(whole.t), c.spill(whole.members[0])
		c.Require(c.Do(code.LtU, indices[0], long(m.perLane)), check.OutOfBounds, ir.Sprintf("is past the %d elements that a thread has", m.perLane))
		if name == "extract_thread_local" {
			return one(c.read(fragment, indices[0]))
		} else if whole.t != c.resultType() {
			c.refuse("changes the type of its matrix")
		}
		return c.newMatrix(m, func(i, _, _ reg) *value {
			return scalar(fragment.element, c.Select(c.Do(code.Eq, i, indices[0]), c.operand(0).parts[0], c.nth(fragment, i)))
		})
	}
	return c.unsupported()
}

// matrixIn returns the numbers of a memref from the operation's indices on, and where a matrix has its elements among them.
func (c *compiler) matrixIn(whole *value, m matrix) (array *value, index func(row, column reg) reg) {
	at, lead := c.indices(c.op.Values("indices")), c.op.Attr("leadDimension").Int()
	numbers := c.unpacked(whole, len(whole.sizes))
	if len(at) != len(whole.sizes) || sizeOf(numbers.element) != sizeOf(fragmentOf(m.t).Elem()) ||
		kindOf(numbers.element) != kindOf(fragmentOf(m.t).Elem()) {
		c.refuse("needs an index for each dimension of a memref with the matrix's type of element")
	}
	lines, length := m.rows, m.columns
	index = func(row, column reg) reg { return c.Add(c.Mul(row, long(lead)), column) }
	if c.op.HasAttr("transpose") {
		lines, length = length, lines
		index = func(row, column reg) reg { return c.Add(c.Mul(column, long(lead)), row) }
	}
	start, end, isInside := c.position(numbers, at), numbers.offset, code.Truth(lead >= 0 && lead < 1<<32)
	for dim, size := range numbers.sizes {
		end = c.Add(end, c.Mul(c.Sub(size, long(1)), numbers.strides[dim]))
	}
	for dim, i := range at {
		isInside = c.Do(code.And, isInside, c.Do(code.LtU, i, whole.sizes[dim]))
	}
	if !c.Unchecked {
		isInside = c.Do(code.And, isInside, c.Do(code.Le, c.Add(start, long((lines-1)*lead+length-1)), end))
		c.requireWithin(isInside, check.OutOfBounds, "reaches outside of its memref", whole.buffer, func() []reg { return at })
	}
	return view(numbers, start, []reg{long(0)}, []reg{long(1)}), index
}

func (c *compiler) multiplyMatrices() []*value {
	a, b, sum := c.operand(0), c.operand(1), c.operand(2)
	left, right, m := c.matrixOf(a.t), c.matrixOf(b.t), c.matrixOf(sum.t)
	met := c.meet(wholeSubgroup(), a.members[0], b.members[0])
	met.requireFull(c.device.subgroupSize)
	first := c.spill(sum.members[0])
	// The attributes a_transpose and b_transpose only repeat how the operands were loaded.
	return c.newMatrix(m, func(i, row, column reg) *value {
		factor := func(which int, of matrix, row, column reg) *value {
			n := c.Convert(c.Add(c.Mul(row, long(of.columns)), column), code.I32)
			return met.element(which, c.Do(code.DivU, n, code.Int(of.perLane)), c.Do(code.RemU, n, code.Int(of.perLane)))
		}
		return c.dot(c.read(first, i), long(left.columns), func(k reg) (x, y *value) {
			return factor(0, left, row, k), factor(1, right, k, column)
		})
	})
}

// dot returns a number plus the products of so many pairs, as a matrix unit computes that: a narrow float is
// summed as an f32, and rounded once. Integers are extended as their types say, and signless ones with their sign.
func (c *compiler) dot(first *value, count reg, pair func(k reg) (x, y *value)) *value {
	total := c.Var(c.extended(first))
	c.Each(count, func(k reg) {
		x, y := pair(k)
		kind := total.Get().Kind
		total.Set(c.Add(total.Get(), c.Mul(c.Convert(c.extended(x), kind), c.Convert(c.extended(y), kind))))
	})
	return scalar(first.t, c.fit(first.t, total.Get()))
}

func (c *compiler) mapMatrices() []*value {
	kind, m := c.op.Attr("opType").EnumCase(), c.matrixOf(c.resultType())
	t, count := fragmentOf(m.t).Elem(), 2
	if kind == "negatef" || kind == "negates" || kind == "extf" {
		count = 1
	}
	var fragments []*value
	for _, v := range c.getAll(c.op.Operands()) {
		other := c.matrixOf(v.t)
		fragments = append(fragments, c.spill(v.members[0]))
		if e := v.members[0].t.Elem(); other.rows != m.rows || other.columns != m.columns || e != t && (kind != "extf" || !e.IsFloat()) {
			c.refuse("has matrices of different shapes or elements")
		}
	}
	if len(fragments) != count || t.IsFloat() != (kind[len(kind)-1] == 'f') {
		c.refuse("has operands that %s does not take", kind)
	}
	return c.newMatrix(m, func(i, _, _ reg) *value {
		x, y := c.read(fragments[0], i), c.read(fragments[count-1], i)
		switch kind {
		case "extf":
			return c.convertFloat(x, t, 0)
		case "negatef":
			return c.formula("arith.negf", []ir.Type{t}, x)[0]
		case "negates":
			return c.binary("arith.subi", c.zero(t), x)
		case "maxf", "minf":
			return c.binary("arith."+kind[:3]+"imumf", x, y)
		case "divs", "divu":
			c.Require(c.Do(code.Ne, c.signed(y), long(0)), check.DivisionByZero, "divides by zero")
			return c.binary("arith."+kind+"i", x, y)
		}
		return c.binary("arith."+kind, x, y)
	})
}
