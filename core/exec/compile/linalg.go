package compile

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

func (c *compiler) linalgOp(name string) []*value {
	switch name {
	case "index":
		return one(c.index(c.counter(int(c.op.Attr("dim").Int()))))
	case "softmax":
		return c.onDestination(c.softmax)
	case "pack":
		return c.onDestination(c.pack)
	case "unpack":
		return c.onDestination(c.unpack)
	case "winograd_filter_transform", "winograd_input_transform", "winograd_output_transform":
		return one(c.winograd(name))
	}
	if !c.op.Has("LinalgOp") {
		return c.unsupported()
	}
	return c.structured()
}

// onDestination compiles an operation that writes all of its second operand, or of a new tensor like that.
func (c *compiler) onDestination(write func(to, from *value)) []*value {
	to := c.operand(1)
	if to.t.IsMemRef() {
		write(to, c.operand(0))
		return nil
	}
	to = c.allocate(to.t, to.sizes)
	write(to, c.operand(0))
	return one(to)
}

func (c *compiler) structured() (results []*value) {
	op, body := c.op, c.op.Region(0).Entry()
	maps, inputs := linalg.IndexingMaps(op), iface.Inits(op).Start()
	if slices.ContainsFunc(body.ArgTypes(), isCounted) {
		c.refuse("loops over vectors of more than %d elements%s", mostInRegisters, tryLLVM)
	}
	k := &kernel{isPlain: isPlain(body, true)}
	if len(maps) > 0 {
		k.sizes = make([]reg, maps[0].AffineMap().NumDims())
	}
	for i, m := range maps {
		o := operand{c.operand(i), m.AffineMap().Results(), isRead(op, i)}
		for dim, e := range o.index {
			if e.Kind() != ir.AffineDim {
				continue
			}
			if _, isStatic := o.sizes[dim].Int(); isStatic || k.sizes[e.Position()] == nil {
				k.sizes[e.Position()] = o.sizes[dim]
			}
		}
		if i < inputs {
			k.inputs = append(k.inputs, o)
		} else {
			k.outputs = append(k.outputs, o)
		}
	}
	for inner := range op.PreOrder() {
		k.usesIndex = k.usesIndex || inner.Name() == "linalg.index"
	}
	k.body = func(elements []*value, counter func(int) reg) []*value {
		outer := c.counter
		c.counter = counter
		yielded := c.block(body, elements, nil)
		c.counter = outer
		return yielded
	}
	if c.isDeferred() {
		return c.produce(k)
	}
	for i := range k.outputs {
		o := &k.outputs[i]
		if needsOnlyShape(op, inputs+i) {
			o.value = c.allocate(o.t, o.sizes)
		} else {
			o.value = c.writable(op.Operand(inputs + i))
		}
		if o.t.IsTensor() {
			results = append(results, o.value)
		}
	}
	if k.isPlain && len(k.outputs) == 1 && k.outputs[0].isRead {
		c.findReduction(k, body)
	}
	c.run(k)
	return results
}

// findReduction sets the combiner and the factors of a kernel, if its body has them.
func (c *compiler) findReduction(k *kernel, body ir.Block) {
	total, yielded := body.Arg(len(k.inputs)), body.Last().Operand(0)
	if yielded.IsArgument() || !total.HasOneUse() || !yielded.HasOneUse() {
		return
	}
	join := yielded.Op()
	at := slices.Index(join.Operands(), total)
	if at < 0 || !iface.Names("arith.addf arith.addi arith.mulf arith.muli arith.andi arith.ori arith.xori arith.maxsi "+
		"arith.minsi arith.maxui arith.minui arith.maximumf arith.minimumf arith.maxnumf arith.minnumf", join.Name()) {
		return
	}
	k.combiner = join.Name()
	term := join.Operand(1 - at)
	if term.IsArgument() || term.Op().Block() != body || k.usesIndex || !isPlain(body, false) ||
		k.combiner+term.Op().Name() != "arith.addfarith.mulf" && k.combiner+term.Op().Name() != "arith.addiarith.muli" {
		return
	}

	// Each factor must depend on one of two arrays.
	var arrays []int
	sources := map[ir.Value]int{}
	for i, input := range k.inputs {
		if input.isRead && input.isIndexed() {
			sources[body.Arg(i)], arrays = 1<<min(len(arrays), 2), append(arrays, i)
		}
	}
	for op := range body.Ops() {
		for _, result := range op.Results() {
			for _, v := range op.Operands() {
				sources[result] |= sources[v]
			}
		}
	}
	factors := term.Op().Operands()
	if sources[factors[0]] == 2 {
		slices.Reverse(factors)
	}
	if len(arrays) != 2 || sources[factors[0]] != 1 || sources[factors[1]] != 2 {
		return
	}
	for side, factor := range factors {
		k.factors[side] = func(element *value) reg {
			elements := c.zeros(body.ArgTypes())
			for i, input := range k.inputs {
				if !input.isIndexed() {
					elements[i] = input.value
				}
			}
			elements[arrays[side]] = element
			k.body(elements, nil) // all but the factor is dropped as unused
			return c.get(factor).parts[0]
		}
	}
}

func (c *compiler) softmax(to, from *value) {
	t, along := from.element, int(c.op.Attr("dimension").Int())
	if !t.IsFloat() || to.element != t {
		c.refuse("needs elements of one float type")
	}
	all := c.ctx.IdentityMap(len(from.sizes)).Results()
	rest := slices.Delete(slices.Clone(all), along, along+1)
	sizes := slices.Delete(slices.Clone(from.sizes), along, along+1)
	if len(sizes) > 0 { // empty rows may be very many, and need no sums
		sizes[0] = c.Select(c.Do(code.Eq, from.sizes[along], long(0)), long(0), sizes[0])
	}
	wide := t
	if isNarrowFloat(t) {
		wide = c.ctx.Float(number.F32)
	}
	rows := c.allocate(c.ctx.Tensor(slices.Repeat([]int64{ir.Dynamic}, len(sizes)), wide, ir.Attribute{}), sizes)
	reduce := func(source *value, combiner string, first float64) {
		c.fill(rows, c.float(wide, first))
		c.run(&kernel{sizes: from.sizes, inputs: []operand{{source, all, true}}, outputs: []operand{{rows, rest, true}},
			isPlain: true, combiner: combiner, body: func(x []*value, _ func(int) reg) []*value {
				return one(c.binary(combiner, x[1], c.convertFloat(x[0], wide, 0)))
			}})
	}
	update := func(source *value, apply func(x, row *value) *value) {
		c.run(&kernel{sizes: from.sizes, inputs: []operand{{source, all, true}, {rows, rest, true}}, outputs: []operand{{to, all, false}},
			isPlain: true, body: func(x []*value, _ func(int) reg) []*value {
				return one(c.convertFloat(apply(c.convertFloat(x[0], wide, 0), x[1]), t, 0))
			}})
	}
	reduce(from, "quickMaximum", math.Inf(-1))
	update(from, func(x, largest *value) *value {
		return c.formula("math.exp", []ir.Type{wide}, c.binary("arith.subf", x, largest))[0]
	})
	reduce(to, "arith.addf", 0)
	update(to, func(x, sum *value) *value { return c.binary("arith.divf", x, sum) })
	c.release(rows)
}

// tiles returns a view of a packed array with the dimensions of the plain one, and then those of a tile.
func (c *compiler) tiles(packed *value) *value {
	v := view(packed, packed.offset, slices.Clone(packed.sizes), slices.Clone(packed.strides))
	for i, dim := range c.op.Attr("outer_dims_perm").IntValues() {
		v.sizes[dim], v.strides[dim] = packed.sizes[i], packed.strides[i]
	}
	return v
}

// eachTile gives body each tile of a packed array, cut to the elements that the plain one has, and those.
func (c *compiler) eachTile(packed, plain *value, body func(tile, part *value)) {
	packed = c.tiles(packed)
	rank := len(plain.sizes)
	c.each(packed.sizes[:rank], func(at []reg) {
		start := slices.Clone(at)
		var sizes, strides []reg
		for i, dim := range c.op.Attr("inner_dims_pos").Ints() {
			size := packed.sizes[rank+i]
			start[dim] = c.Mul(at[dim], size)
			sizes = append(sizes, c.Do(code.Min, size, c.Sub(plain.sizes[dim], start[dim])))
			strides = append(strides, plain.strides[dim])
		}
		body(view(packed, c.position(packed, at), sizes, packed.strides[rank:]), view(plain, c.position(plain, start), sizes, strides))
	})
}

func (c *compiler) pack(to, from *value) {
	if padding := c.optional("padding_value"); padding != nil {
		c.fill(to, padding)
	}
	c.eachTile(to, from, c.copy)
}

func (c *compiler) unpack(to, from *value) {
	c.eachTile(from, to, func(tile, part *value) { c.copy(part, tile) })
}
