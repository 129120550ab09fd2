package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// eachPart gives body the place in an array of each part of a small vector of its shape.
func (c *compiler) eachPart(array *value, t ir.Type, body func(part int, at code.Place)) {
	shape, size := t.Shape(), long(sizeOf(array.element))
	for i := range c.zero(t).parts {
		if !isWideVector(t) {
			body(i, code.At(c.address(array, positionIn(shape, int64(i)))))
			continue
		}
		place := code.At(c.address(array, positionIn(shape, int64(i*code.Lanes))))
		if array.isDense {
			place.Step = size
		} else if shape[len(shape)-1]%code.Lanes == 0 {
			place.Step = c.Mul(array.strides[len(shape)-1], size)
		} else {
			place.Address = code.Bits(code.I32, 0)
			for lane := range code.Lanes {
				place.Offsets = append(place.Offsets, c.address(array, positionIn(shape, int64(i*code.Lanes+lane))))
			}
		}
		body(i, place)
	}
}

// readVector returns the vector with the elements of an array of its shape.
func (c *compiler) readVector(array *value, t ir.Type) *value {
	if !isSmallVector(t) {
		return c.copyOf(array, t)
	}
	v := c.zero(t)
	c.eachPart(array, t, func(i int, at code.Place) { v.parts[i] = c.loadFrom(array, t.Elem(), at).parts[0] })
	return v
}

func (c *compiler) writeVector(array, v *value) {
	if v.isIndexed() {
		c.copy(array, v)
		return
	}
	c.eachPart(array, v.t, func(i int, at code.Place) { c.storeTo(array, at, scalar(v.t.Elem(), v.parts[i])) })
}

// trailing returns the view of a vector of type t that lies along the last dimensions of an array.
func (c *compiler) trailing(array *value, at []reg, t ir.Type) *value {
	array = c.unpacked(array, len(at))
	strides := append(longs(make([]int64, t.Rank())), array.strides...)
	return view(array, c.position(array, at), longs(t.Shape()), strides[len(strides)-t.Rank():])
}

// vectorAccess compiles an operation that reads or writes an array, and reports whether it is one.
func (c *compiler) vectorAccess(name string, x []*value) (results []*value, ok bool) {
	op := c.op
	named := func(group string) *value {
		if v := op.Value(group); !v.IsNil() {
			return x[slices.Index(op.Operands(), v)]
		}
		return nil
	}
	var array, stored, rest *value
	switch name {
	case "load", "maskedload", "transfer_read", "gather", "expandload":
		array = named("base")
	case "store", "maskedstore", "transfer_write", "scatter", "compressstore":
		if array, stored = c.writable(op.Value("base")), named("valueToStore"); array.t.IsTensor() {
			results = one(array)
		}
	default:
		return nil, false
	}
	a := &access{c: c, array: array}
	if stored != nil {
		a.t = stored.t
	} else {
		a.t = c.resultType()
	}
	if array.element.ElemOrSelf() != a.t.Elem() {
		c.refuse("moves elements between different types")
	}
	if name != "load" && name != "store" {
		a.masks = slices.DeleteFunc([]*value{named("mask"), c.vectorOperand(c.mask)}, func(v *value) bool { return v == nil })
	}
	switch name {
	case "transfer_read", "transfer_write":
		a.transfer(array)
	case "gather", "scatter":
		a.scattered(array, named("indices"))
	case "expandload", "compressstore":
		a.compressed(array)
	default:
		a.view = c.trailing(array, c.indices(op.Values("indices")), a.t)
	}
	if stored != nil {
		a.write(stored)
		return results, true
	} else if name == "transfer_read" {
		rest = named("padding")
	} else if name != "load" {
		rest = named("pass_thru")
	}
	return one(a.read(rest)), true
}

// An access says where the lanes of a vector are in an array, and which of them are there at all.
type access struct {
	c     *compiler
	array *value
	t     ir.Type

	view    *value                       // of the vector's shape, or nil
	address func(at []reg, isOn reg) reg // in place of view; it is called for each lane in order

	room      []reg // how many positions of each dimension are inside the array, or nil for all
	masks     []*value
	maskOrder []int // the dimensions of the vector that those of a mask stand for, or nil for the same
}

func (a *access) transfer(array *value) {
	c, op := a.c, a.c.op
	at, results := c.indices(op.Values("indices")), op.Attr("permutation_map").AffineMap().Results()
	array = c.unpacked(array, len(at))
	strides := append(longs(make([]int64, len(results))), array.strides[len(at):]...)
	a.room, a.maskOrder = make([]reg, len(results)), []int{}
	for dim := range at {
		if i := slices.Index(results, c.ctx.Dim(dim)); i >= 0 {
			strides[i], a.maskOrder = array.strides[dim], append(a.maskOrder, i)
			if !op.Attr("in_bounds").Elems()[i].Bool() {
				a.room[i] = c.Sub(array.sizes[dim], at[dim])
			}
		}
	}
	// The vectors of an array may have fewer dimensions than that which is moved.
	strides = append(longs(make([]int64, max(a.t.Rank()-len(strides), 0))), strides...)
	a.view = view(array, c.position(array, at), longs(a.t.Shape()), strides)
}

// row returns the view of an array's last dimension from a position on.
func (c *compiler) row(array *value, at []reg) *value {
	return view(array, c.position(array, at), nil, append([]reg{long(1)}, array.strides...)[len(at):])
}

func (a *access) scattered(array, indices *value) {
	c := a.c
	row := c.row(array, c.indices(c.op.Values("offsets")))
	a.address = func(at []reg, _ reg) reg { return c.address(row, []reg{c.Convert(c.at(indices, at...), code.I64)}) }
}

// compressed packs the lanes of each row of the vector at the start of its own row of the array.
func (a *access) compressed(array *value) {
	c := a.c
	rows, next := c.trailing(array, c.indices(c.op.Values("indices")), a.t), c.Var(long(0))
	a.address = func(at []reg, isOn reg) reg {
		last := len(at) - 1
		i := c.Select(c.Do(code.Eq, at[last], long(0)), long(0), next.Get())
		next.Set(c.Add(i, c.ConvertUnsigned(isOn, code.I64)))
		return c.address(rows, append(at[:last:last], i))
	}
}

// isWhole returns whether all of the view is accessed.
func (a *access) isWhole() reg {
	c, ok := a.c, code.Truth(a.view != nil && len(a.masks) == 0)
	for dim, room := range a.room {
		if room != nil {
			ok = c.Do(code.And, ok, c.Do(code.Le, long(a.t.Shape()[dim]), room))
		}
	}
	return ok
}

// lane returns whether one is accessed, and its place. That of any other is harmless to read and write.
func (a *access) lane(at []reg) (isOn reg, place code.Place) {
	c, inMask := a.c, at
	if a.maskOrder != nil {
		inMask = nil
		for _, dim := range a.maskOrder {
			inMask = append(inMask, at[dim])
		}
	}
	isOn = code.Truth(true)
	for _, mask := range a.masks {
		isOn = c.Do(code.And, isOn, c.at(mask, inMask...))
	}
	for dim, room := range a.room {
		if room != nil {
			isOn = c.Do(code.And, isOn, c.Do(code.Lt, at[dim], room))
		}
	}
	var address reg
	if a.view != nil {
		address = c.address(a.view, at)
	} else {
		address = a.address(at, isOn)
	}
	return isOn, code.At(c.Select(isOn, address, c.Get("spare")))
}

// read takes the lanes that are not accessed from rest.
func (a *access) read(rest *value) *value {
	c := a.c
	return c.choose(a.isWhole(), []ir.Type{a.t}, func() []*value { return one(c.readVector(a.view, a.t)) }, func() []*value {
		return one(c.build(a.t, func(at []reg) reg {
			isOn, place := a.lane(at)
			return c.Select(isOn, c.loadFrom(a.array, a.t.Elem(), place).parts[0], c.at(rest, at[len(at)-len(shapeOf(rest.t)):]...))
		}))
	})[0]
}

func (a *access) write(v *value) {
	c := a.c
	c.If(a.isWhole(), func() { c.writeVector(a.view, v) }, func() {
		c.over(a.t.Shape(), func(at []reg) {
			_, place := a.lane(at)
			c.storeTo(a.array, place, scalar(a.t.Elem(), c.at(v, at...)))
		})
	})
}
