package compile

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// constant returns the value of an attribute.
func (c *compiler) constant(a ir.Attribute, t ir.Type) *value {
	switch {
	case t.Kind() == ir.ComplexType:
		re, im := c.constant(a.Elems()[0], t.Elem()), c.constant(a.Elems()[1], t.Elem())
		return scalar(t, re.parts[0], im.parts[0])
	case t.IsScalar() && (a.Kind() == ir.IntegerAttr || a.Kind() == ir.FloatAttr):
		return c.fromBits(t, long(int64(a.Bits().Word(0))))
	case isSplat(a):
		return c.splat(t, longs(t.Shape()), c.constant(a.ElementAt(0), t.Elem()))
	case isSmallVector(t):
		data, size := c.bytesOf(a), int(sizeOf(t.Elem()))
		return c.inRegisters(t, func(i int) reg {
			return c.fromBits(t.Elem(), long(int64(ir.AppendBits(nil, string(data[i*size:][:size]))[0]))).parts[0]
		})
	}
	if c.constants[a] == nil {
		// The header's count never comes down to zero, nor to one while a value refers to it.
		header := binary.LittleEndian.AppendUint64(make([]byte, 8), 1)
		c.constants[a] = c.Add(c.data(append(header, c.bytesOf(a)...), 16), code.Int(16))
	}
	return c.retain(c.dense(t, c.constants[a], nil))
}

func isSplat(a ir.Attribute) bool { return a.Kind() == ir.DenseElementsAttr && a.IsSplat() }

func (c *compiler) requireRoom(bytes float64) {
	if bytes > 1<<32 || !c.Module.HasRoom(int64(bytes)) {
		c.refuse("has more data than the 1 GiB that a module's constants and globals may take%s", tryLLVM)
	}
}

// reserve returns the address of bytes that start as zeros.
func (c *compiler) reserve(bytes, alignment int64) reg {
	c.requireRoom(float64(bytes) + float64(alignment))
	return code.Bits(code.I32, c.Module.Reserve(bytes, alignment))
}

// data returns the address of memory that starts with some bytes.
func (c *compiler) data(bytes []byte, alignment int64) reg {
	address := c.reserve(int64(len(bytes)), alignment)
	at, _ := address.Int()
	c.Module.Initialize(at, bytes)
	return address
}

// staticBytes returns the size of an array with a static shape that is to be among the module's data.
func (c *compiler) staticBytes(t ir.Type) int64 {
	bytes := float64(sizeOf(t.Elem()))
	for _, size := range t.Shape() {
		bytes *= float64(size)
	}
	c.requireRoom(bytes)
	return int64(bytes)
}

// bytesOf returns elements as an array holds them.
func (c *compiler) bytesOf(a ir.Attribute) []byte {
	if !a.IsElements() || a.Kind() == ir.DenseStringsAttr || !isNumber(a.Type().Elem()) {
		c.refuse("has a value that is not made of numbers")
	}
	t := a.Type()
	total, size := c.staticBytes(t), sizeOf(t.Elem())
	c.ctx.Afford(3 * total)
	data := make([]byte, total)
	raw := a.Text()
	switch a.Kind() {
	case ir.SparseAttr:
		values, indices := c.bytesOf(a.SparseValues()), a.SparseIndices()
		// Of two values for one element, the first counts.
		for i := int64(len(values))/size - 1; i >= 0; i-- {
			flat := int64(0)
			for dim, extent := range t.Shape() {
				flat = flat*extent + indices.IntAt(i*int64(t.Rank())+int64(dim))
			}
			copy(data[flat*size:], values[i*size:][:size])
		}
		return data
	case ir.DenseResourceAttr:
		if r := a.Resource(); r == nil || !r.Defined || int64(len(r.Data)) != t.NumElements()*int64(ir.ElementSize(t.Elem())) {
			c.refuse("refers to a resource whose data is missing or of another size")
		}
		raw = string(a.Resource().Data)
	default:
		if a.IsSplat() {
			raw = strings.Repeat(raw, int(t.NumElements()))
		}
	}
	from, to := ir.ElementSize(partType(t.Elem())), int(sizeOf(partType(t.Elem())))
	if from == to {
		copy(data, raw)
		return data
	}
	for part := range slices.Chunk(data, to) {
		raw = raw[copy(part, raw[:from]):]
	}
	return data
}
