package compile

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/nest"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A kernel is loops around a body that takes an element of each operand, and gives one for each output.
type kernel struct {
	sizes           []reg // of the loops
	inputs, outputs []operand

	// body takes nil for the elements that it does not read.
	body      func(elements []*value, counter func(loop int) reg) []*value
	isPlain   bool // body works on lanes
	usesIndex bool

	// combiner names the operation by which body joins a term to its one output, if those may come in any order.
	combiner string
	// factors compute, each from one input array's element, the two whose product is that term.
	factors [2]func(element *value) reg
}

// An operand is an array and its index in each iteration, or else one value for all of them.
type operand struct {
	*value
	index  []ir.AffineExpr
	isRead bool
}

func (v *value) isIndexed() bool { return v.element != (ir.Type{}) }

// mapping returns the kernel that computes each element of its outputs from the same one of its inputs.
func (c *compiler) mapping(sizes []reg, inputs, outputs []*value, body func([]*value) []*value) *kernel {
	k := &kernel{sizes: sizes, isPlain: true, body: func(x []*value, _ func(int) reg) []*value { return body(x) }}
	index := c.ctx.IdentityMap(len(sizes)).Results()
	for _, v := range inputs {
		k.inputs = append(k.inputs, operand{v, index, true})
	}
	for _, v := range outputs {
		k.outputs = append(k.outputs, operand{v, index, false})
	}
	return k
}

// produce returns the new arrays that a kernel fills, whose outputs so far have only their shapes.
func (c *compiler) produce(k *kernel) (results []*value) {
	for i, output := range k.outputs {
		v := *output.value
		if c.isDeferred() {
			v.producer = k
			return one(&v)
		}
		v.base, v.producer = c.Obtain("allocate", c.bytes(&v)), nil
		k.outputs[i].value, results = &v, append(results, &v)
	}
	c.run(k)
	return results
}

// splat returns a tensor or a vector whose elements are all the same.
func (c *compiler) splat(t ir.Type, sizes []reg, element *value) *value {
	if isSmallVector(t) {
		return c.inRegisters(t, func(int) reg { return element.parts[0] })
	}
	return c.produce(c.mapping(sizes, nil, one(c.dense(t, nil, sizes)), func([]*value) []*value { return one(element) }))[0]
}

// elementwise compiles an operation on numbers, or on each element of vectors or tensors.
func (c *compiler) elementwise() []*value {
	op, operands := c.op, c.getAll(c.op.Operands())
	if c.mask != nil && len(operands) == 2 && !operands[1].t.ElemOrSelf().IsFloat() {
		// A lane that is masked off must not divide by zero.
		ones := c.splat(operands[1].t, nil, c.fromBits(operands[1].t.Elem(), long(1)))
		operands[1] = c.blend(c.mask, operands[1], ones)
		defer c.releaseAll([]*value{ones, operands[1]})
	}
	return c.mapElements(op.ResultTypes(), operands, func(x []*value) []*value { return c.apply(op, x) })
}

// mapElements applies a function of numbers to the elements of some values of one shape.
func (c *compiler) mapElements(types []ir.Type, operands []*value, apply func([]*value) []*value) []*value {
	switch t := types[0]; {
	case !t.IsShaped():
		return apply(operands)
	case !isNumber(t.Elem()):
		return c.unsupported()
	case isSmallVector(t):
		results := c.zeros(types)
		for i := range results[0].parts {
			elements := slices.Clone(operands)
			for k, v := range operands {
				if v.t.IsVector() {
					elements[k] = scalar(v.t.Elem(), v.parts[i])
				}
			}
			for k, element := range apply(elements) {
				results[k].parts[i] = element.parts[0]
			}
		}
		return results
	}
	shaped := operands[slices.IndexFunc(operands, (*value).isIndexed)]
	var outputs []*value
	for _, t := range types {
		outputs = append(outputs, c.retype(shaped, t))
	}
	return c.produce(c.mapping(outputs[0].sizes, operands, outputs, func(x []*value) []*value { return apply(x[:len(operands)]) }))
}

// A plan is a kernel on its way to a nest, with the producers of its inputs.
type plan struct {
	c       *compiler
	nest    *nest.Nest
	arrays  []*value // of each access
	readers map[readerKey]reader
	isPlain bool
	isFused bool
	// isUnwatched says that the loops at hand run only if the checks of GPUs need not see them.
	isUnwatched bool
	// isPartial says that a loop may cover only a part of the dimension that it alone indexes.
	isPartial bool
}

type reader func(*nest.Point) *value

type readerKey struct {
	array *value
	index ir.AffineMap
}

// reader returns what gets an operand's element. It reads that once for each point.
func (p *plan) reader(o operand) reader {
	switch {
	case !o.isRead:
		return func(*nest.Point) *value { return nil }
	case !o.isIndexed():
		return func(*nest.Point) *value { return o.value }
	}
	key := readerKey{o.value, p.c.ctx.AffineMap(len(p.nest.Sizes), 0, o.index)}
	if p.readers[key] == nil {
		var read reader
		if o.producer != nil {
			read = p.inline(o.producer, o.index)
		} else {
			place := p.place(o)
			read = func(at *nest.Point) *value { return p.load(o.value, place(at)) }
		}
		var last *nest.Point
		var element *value
		p.readers[key] = func(at *nest.Point) *value {
			if at != last {
				last, element = at, read(at)
			}
			return element
		}
	}
	return p.readers[key]
}

// inline returns what computes the element of a producer at an index.
func (p *plan) inline(k *kernel, index []ir.AffineExpr) reader {
	p.isFused, p.nest.UsesIndex = true, p.nest.UsesIndex || k.usesIndex
	loops := make([]ir.AffineExpr, len(index))
	for dim, e := range k.outputs[0].index {
		loops[e.Position()] = index[dim]
		p.isPartial = p.isPartial || index[dim].Kind() != ir.AffineDim
	}
	var readers []reader
	for _, input := range k.inputs {
		outer := make([]ir.AffineExpr, len(input.index))
		for dim := 0; input.isIndexed() && dim < len(outer); dim++ {
			outer[dim] = affine.Replace(input.index[dim], loops, nil)
		}
		readers = append(readers, p.reader(operand{input.value, outer, input.isRead}))
	}
	return func(at *nest.Point) *value {
		return k.body(append(readAll(readers, at), nil), func(loop int) reg { return p.evaluate(loops[loop], at) })[0]
	}
}

func readAll(readers []reader, at *nest.Point) []*value {
	elements := make([]*value, len(readers))
	for i, read := range readers {
		elements[i] = read(at)
	}
	return elements
}

func (p *plan) evaluate(e ir.AffineExpr, at *nest.Point) reg {
	counters := make([]reg, len(p.nest.Sizes))
	for loop := range counters {
		counters[loop] = at.Index(loop)
	}
	return p.c.evaluate(e, counters, nil)
}

// place returns where an operand's element is at each point.
func (p *plan) place(o operand) func(*nest.Point) code.Place {
	c, n := p.c, p.nest
	if isCounted(o.element) {
		c.refuse("loops over an array of vectors of more than %d elements%s", mostInRegisters, tryLLVM)
	}
	p.isPlain = p.isPlain && isNumber(o.element)
	size := sizeOf(o.element)
	a := nest.Access{Steps: longs(make([]int64, len(n.Sizes))), Size: int(size)}
	start, step, isLinear := make([]reg, len(o.index)), long(size), true
	for dim, e := range slices.Backward(o.index) {
		if !o.isDense {
			step = c.Mul(o.strides[dim], long(size))
		}
		factors := make([]int64, len(n.Sizes)+1)
		isLinear = isLinear && addLinear(factors, e, 1)
		for loop := range a.Steps {
			a.Steps[loop] = c.Add(a.Steps[loop], c.Mul(step, long(factors[loop])))
		}
		start[dim] = long(factors[len(n.Sizes)])
		// The loop's own size is the same, and lets the nest see which loops act as one.
		if e.Kind() == ir.AffineDim && !p.isPartial {
			step = c.Mul(step, n.Sizes[e.Position()])
		} else {
			step = c.Mul(step, o.sizes[dim])
		}
	}
	if !isLinear {
		n.UsesIndex, p.isPlain = true, false
		return func(at *nest.Point) code.Place {
			index := make([]reg, len(o.index))
			for dim, e := range o.index {
				index[dim] = p.evaluate(e, at)
			}
			return code.At(c.address(o.value, index))
		}
	}
	a.Base = c.address(o.value, start)
	i := len(n.Accesses)
	n.Accesses, p.arrays = append(n.Accesses, a), append(p.arrays, o.value)
	return func(at *nest.Point) code.Place { return at.Places[i] }
}

// addLinear adds factor times e to the factors of the loops and the constant after them, if e is linear.
func addLinear(factors []int64, e ir.AffineExpr, factor int64) bool {
	switch e.Kind() {
	case ir.AffineDim:
		factors[e.Position()] += factor
		return true
	case ir.AffineAdd:
		return addLinear(factors, e.LHS(), factor) && addLinear(factors, e.RHS(), factor)
	case ir.AffineMul:
		n, ok := e.RHS().Const()
		return ok && addLinear(factors, e.LHS(), factor*n)
	}
	n, ok := e.Const()
	factors[len(factors)-1] += factor * n
	return ok
}

// run writes the loops of a kernel whose outputs are in memory.
func (c *compiler) run(k *kernel) {
	n := &nest.Nest{Func: c.Func, Sizes: k.sizes, Outputs: len(k.outputs), UsesIndex: k.usesIndex}
	p := &plan{c: c, nest: n, readers: map[readerKey]reader{}, isPlain: k.isPlain && len(k.outputs) > 0}
	var readers []reader
	for _, input := range k.inputs {
		if k.factors[0] != nil { // it needs an access for each factor, even if they are the same
			clear(p.readers)
		}
		readers = append(readers, p.reader(input))
	}
	var places []func(*nest.Point) code.Place
	for _, output := range k.outputs {
		places = append(places, p.place(output))
		p.isPlain = p.isPlain && affine.IsProjectedPermutation(c.ctx.AffineMap(len(k.sizes), 0, output.index), true)
	}
	n.Body = func(at *nest.Point) {
		elements := readAll(readers, at)
		for i, output := range k.outputs {
			if elements = append(elements, nil); output.isRead {
				elements[len(elements)-1] = p.load(output.value, places[i](at))
			}
		}
		for i, element := range k.body(elements, at.Index) {
			p.store(k.outputs[i].value, places[i](at), element)
		}
	}
	if !p.isPlain || slices.ContainsFunc(p.arrays, (*value).isFat) {
		n.InOrder()
		return
	}
	isWatched := code.Truth(false)
	for _, array := range p.arrays {
		if c.isWatched(array) {
			isWatched = c.Do(code.Or, isWatched, c.needsWatching(array))
		}
	}
	c.If(c.Do(code.Or, isWatched, p.clashes()), n.InOrder, func() {
		p.isUnwatched = true
		p.fastest(k, readers)()
	})
}

func (p *plan) load(array *value, at code.Place) *value {
	if p.isUnwatched {
		return p.c.load(array.element, at)
	}
	return p.c.loadFrom(array, array.element, at)
}

func (p *plan) store(array *value, at code.Place, element *value) {
	if p.isUnwatched {
		p.c.store(at, element)
	} else {
		p.c.storeTo(array, at, element)
	}
}

// fastest returns what writes the loops of a plain kernel whose arrays do not overlap.
func (p *plan) fastest(k *kernel, readers []reader) func() {
	c, n, t := p.c, p.nest, k.outputs[0].element
	// A narrow float is rounded at each step, so that the order of its terms shows too much.
	if k.combiner == "" || !t.IsScalar() || isNarrowFloat(t) {
		return n.Vectorize
	}
	element := nest.Element{
		Read:  func(at code.Place) reg { return c.load(t, at).parts[0] },
		Write: func(at code.Place, x reg) { c.store(at, scalar(t, x)) },
	}
	if k.factors[0] != nil && !p.isFused && len(n.Accesses) == 3 && kindOf(t) != code.Bool {
		product := &nest.Product{Element: element, Kind: kindOf(t)}
		for i, factor := range k.factors {
			product.Factors[i] = func(at code.Place) reg { return factor(c.load(p.arrays[i].element, at)) }
		}
		if tiled := n.Tiled(product); tiled != nil {
			return tiled
		}
	}
	n.Reduction = &nest.Reduction{
		Element: element,
		Neutral: func(term reg) reg {
			switch k.combiner {
			case "arith.addf":
				return c.float(t, math.Copysign(0, -1)).parts[0]
			case "arith.addi", "arith.muli", "arith.mulf", "arith.xori":
				return c.neutral(k.combiner, t).parts[0]
			}
			return term
		},
		Combine: func(a, b reg) reg { return c.binary(k.combiner, scalar(t, a), scalar(t, b)).parts[0] },
		Step: func(at *nest.Point, partial reg) reg {
			return k.body(append(readAll(readers, at), scalar(t, partial)), at.Index)[0].parts[0]
		},
	}
	return n.Vectorize
}

// clashes returns whether an output shares memory with another access, which only memrefs can.
func (p *plan) clashes() reg {
	found := code.Truth(false)
	for output := len(p.arrays) - p.nest.Outputs; output < len(p.arrays); output++ {
		for other, b := range p.arrays[:output] {
			a := p.arrays[output]
			if a.t.IsMemRef() && b.t.IsMemRef() && (a.origin.IsNil() || b.origin.IsNil() || a.origin == b.origin) {
				found = p.c.Do(code.Or, found, p.nest.Clashes(output, other))
			}
		}
	}
	return found
}
