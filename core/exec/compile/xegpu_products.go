package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// The operands of dpas and dpas_mx, of which the last three may be missing.
const (
	leftFactor = iota
	rightFactor
	accumulator
	leftScales
	rightScales
	numProductOperands
)

// A dpasShape is that of some matrix products.
type dpasShape struct {
	batch, rows, columns, depth int64
	perWord                     int64 // rows of the right factor that are packed together
}

// dpas compiles that and dpas_mx. Sums are of at least 32 bits, and are rounded once.
func (c *compiler) dpas(name string) *value {
	t, x := c.resultType(), make([]*value, numProductOperands)
	x[leftFactor], x[rightFactor], x[accumulator] = c.operand(0), c.operand(1), c.optional("acc")
	if name == "dpas_mx" {
		x[leftScales], x[rightScales] = c.optional("scale_a"), c.optional("scale_b")
	}
	key := t.String()
	for _, v := range x {
		if key += ","; v != nil {
			if key += v.t.String(); partType(v.t).IsFloat() != t.Elem().IsFloat() {
				c.refuse("mixes integers and floats")
			}
		}
	}
	if t.Rank() == 1 {
		return c.dpasOfLanes(key, x)
	}
	s := c.shapeOfProduct(x[leftFactor].t.Shape(), x[rightFactor].t.Shape(), t.Shape())
	return c.inMemory(t, func(result *value) {
		arrays := append(x, result)
		var addresses []reg
		for i, v := range arrays {
			if v != nil && !v.t.IsVector() {
				v = c.splat(c.ctx.Vector([]int64{1}, v.t, nil), nil, v)
			}
			if arrays[i] = c.spill(v); v != nil {
				addresses = append(addresses, arrays[i].base)
			}
		}
		c.outlined("dpas "+key, addresses, func(c *compiler) {
			addresses := c.Params
			for i, v := range arrays {
				if v != nil {
					arrays[i], addresses = c.dense(v.t, addresses[0], nil), addresses[1:]
				}
			}
			c.multiplyInto(arrays[numProductOperands], arrays, s)
		})
	})
}

// outlined calls the function of a name, which body writes the first time. It must not be suspended.
func (c *compiler) outlined(name string, arguments []reg, body func(*compiler)) {
	f := c.lib.Once(name, code.Kinds(arguments), nil, func(f *library.Func) {
		inner := c.compilerOf(f, c.source)
		inner.op = c.op
		inner.Enter()
		body(inner)
		inner.Leave()
		inner.Return()
	})
	c.Lend(func() { c.Call(f, arguments...) })
}

func (c *compiler) shapeOfProduct(left, right, result []int64) dpasShape {
	outer := len(left) - 2
	s := dpasShape{batch: 1, rows: left[outer], depth: left[outer+1], columns: result[len(result)-1], perWord: 1}
	for _, size := range left[:outer] {
		s.batch *= size
	}
	want := slices.Concat(left[:outer], []int64{s.depth, s.columns})
	if len(right) > len(left) {
		s.perWord = right[len(right)-1]
		want = slices.Concat(left[:outer], []int64{s.depth / s.perWord, s.columns, s.perWord})
	}
	if !slices.Equal(right, want) || s.depth%s.perWord != 0 || !slices.Equal(result[:len(result)-1], left[:outer+1]) {
		c.refuse("has matrices whose shapes do not fit")
	}
	return s
}

func (c *compiler) convertNumber(x *value, t ir.Type) *value {
	return scalar(t, c.fit(t, c.extended(x)))
}

// scratchArray returns one that the caller releases.
func (c *compiler) scratchArray(element ir.Type, shape ...int64) *value {
	return c.allocate(c.ctx.Tensor(shape, element, ir.Attribute{}), nil)
}

// multiplyInto computes products of dense arrays.
func (c *compiler) multiplyInto(result *value, x []*value, s dpasShape) {
	// A scaled factor may be too large for an f32, although its products are not.
	isLong := x[leftScales] != nil || x[rightScales] != nil ||
		max(result.element.Width(), x[leftFactor].element.Width(), x[rightFactor].element.Width()) > 32
	wide := c.ctx.Int(32)
	switch isFloat := result.element.IsFloat(); {
	case isFloat && isLong:
		wide = c.ctx.Float(number.F64)
	case isFloat:
		wide = c.ctx.Float(number.F32)
	case isLong:
		wide = c.ctx.Int(64)
	}
	convert := func(to, from *value) {
		c.run(c.mapping(to.sizes, one(from), one(to), func(x []*value) []*value { return one(c.convertNumber(x[0], to.element)) }))
	}
	flat := func(v *value) *value { return c.reshaped(v, []reg{c.product(v.sizes)}) }
	left, right := c.scratchArray(wide, s.batch, s.rows, s.depth), c.scratchArray(wide, s.batch, s.depth, s.columns)
	convert(flat(left), flat(x[leftFactor]))
	words := longs([]int64{s.batch * s.depth / s.perWord, s.perWord, s.columns})
	convert(c.reshaped(right, words), view(x[rightFactor], long(0), words, longs([]int64{s.columns * s.perWord, 1, s.perWord})))
	c.scaleFactor(left, x[leftScales], s.batch*s.rows, s.depth, 1)
	c.scaleFactor(right, x[rightScales], s.batch, s.depth, s.columns)

	sums := result
	if result.element != wide {
		sums = c.scratchArray(wide, s.batch, s.rows, s.columns)
	}
	if x[accumulator] == nil {
		c.Fill(sums.base, code.Int(0), c.bytes(sums))
	} else {
		convert(flat(sums), flat(x[accumulator]))
	}
	d := c.ctx.IdentityMap(4).Results()
	batch, row, column, step := d[0], d[1], d[2], d[3]
	r := &reduction{c: c, t: wide, combiner: combinerNamed("add", wide)}
	itself := func(x *value) reg { return x.parts[0] }
	c.run(&kernel{
		sizes:   longs([]int64{s.batch, s.rows, s.columns, s.depth}),
		inputs:  []operand{{left, []ir.AffineExpr{batch, row, step}, true}, {right, []ir.AffineExpr{batch, step, column}, true}},
		outputs: []operand{{c.reshaped(sums, longs([]int64{s.batch, s.rows, s.columns})), d[:3], true}},
		body:    func(x []*value, _ func(int) reg) []*value { return one(r.step(x[2], x[:2])) },
		isPlain: true, combiner: r.combiner, factors: [2]func(*value) reg{itself, itself},
	})
	if c.releaseAll([]*value{left, right}); sums != result {
		convert(flat(result), flat(sums))
		c.release(sums)
	}
}

// scaleFactor multiplies an array of three sizes by one number, or by one for each of some equal
// runs along its depth. scales may be nil.
func (c *compiler) scaleFactor(factor, scales *value, outer, depth, inner int64) {
	if scales == nil {
		return
	}
	count := scales.t.NumElements()
	runs := max(count/(outer*inner), 1)
	strides := []int64{inner, 0, 1}
	if count == 1 {
		strides = make([]int64, 3)
	} else if count != outer*runs*inner || depth%runs != 0 {
		c.refuse("has scales that do not divide its factors evenly")
	}
	sizes := longs([]int64{outer * runs, depth / runs, inner})
	factor = c.reshaped(factor, sizes)
	c.run(c.mapping(sizes, []*value{factor, view(scales, long(0), sizes, longs(strides))}, one(factor), func(x []*value) []*value {
		return one(c.binary("arith.mulf", x[0], c.convertNumber(x[1], x[0].t)))
	}))
}

// dpasOfLanes is for fragments, as SPV_INTEL_subgroup_matrix_multiply_accumulate has them. Each lane has a
// column of the right factor, of its scales and of the result, and a row of the left scales. The left factor
// is shared like a block that is loaded.
func (c *compiler) dpasOfLanes(key string, x []*value) *value {
	c.requireDevice()
	t, lanes := c.resultType(), c.device.subgroupSize
	s := dpasShape{batch: 1, rows: t.NumElements(), columns: lanes, depth: x[rightFactor].t.NumElements(), perWord: 1}
	adjacent := max(s.depth/lanes, 1)
	if s.depth%lanes != 0 && lanes%s.depth != 0 || x[leftFactor].t.NumElements() != (s.rows*s.depth+lanes-1)/lanes ||
		x[leftScales] != nil && s.rows > lanes {
		c.refuse("has fragments that are not those of one product in a subgroup of %d", lanes)
	}
	if x[accumulator] == nil {
		x[accumulator] = c.splat(t, nil, c.zero(t.Elem()))
		defer c.release(x[accumulator])
	}
	m := c.meet(wholeSubgroup(), slices.DeleteFunc(slices.Clone(x), func(v *value) bool { return v == nil })...)
	m.requireFull(lanes)
	c.If(c.Do(code.Eq, c.laneID(), code.Int(0)), func() {
		c.outlined(ir.Sprintf("dpas %d %s", lanes, key), nil, func(c *compiler) {
			m, brought, whole := *m, 0, make([]*value, len(x))
			m.c = c

			fragment := func(which int, lane reg) *value {
				t := m.types[which]
				return c.dense(c.ctx.Tensor([]int64{countOf(t)}, partType(t), ir.Attribute{}), m.place(which, c.Convert(lane, code.I32)).Address, nil)
			}
			column := func(v *value, lane reg) *value { return view(v, lane, v.sizes[:1], v.strides[:1]) }
			for i, v := range x {
				if v == nil {
					continue
				}
				count, element := countOf(v.t), partType(v.t)
				switch i {
				case leftFactor:
					whole[i] = c.scratchArray(element, count/adjacent, lanes, adjacent)
					c.Each(long(lanes), func(lane reg) {
						sizes := longs([]int64{count / adjacent, adjacent})
						c.copy(view(whole[i], c.Mul(lane, long(adjacent)), sizes, longs([]int64{lanes * adjacent, 1})), c.reshaped(fragment(brought, lane), sizes))
					})
					whole[i] = c.retype(whole[i], c.ctx.Tensor([]int64{1, s.rows, s.depth}, element, ir.Attribute{}))
				case leftScales:
					whole[i] = c.scratchArray(element, s.rows, count)
					c.Each(long(s.rows), func(lane reg) {
						c.copy(view(whole[i], c.Mul(lane, long(count)), whole[i].sizes[1:], whole[i].strides[1:]), fragment(brought, lane))
					})
				default:
					whole[i] = c.scratchArray(element, count, lanes)
					c.Each(long(lanes), func(lane reg) { c.copy(column(whole[i], lane), fragment(brought, lane)) })
				}
				brought++
			}
			sums := whole[accumulator]
			c.multiplyInto(sums, whole, s)
			c.Each(long(lanes), func(lane reg) { c.copy(fragment(accumulator, lane), column(sums, lane)) })
			c.releaseAll(slices.DeleteFunc(whole, func(v *value) bool { return v == nil }))
		})
	}, nil)
	return m.from(accumulator, c.laneID())
}
