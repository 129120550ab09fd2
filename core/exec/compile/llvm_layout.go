package compile

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A dataLayout places LLVM's types in memory as GPUs do: a number or a vector is aligned to its size, which is a power of two.
type dataLayout struct {
	c     *compiler
	known map[ir.Type]*footprint
	// isLoose lets each element of a vector have bytes of its own, where LLVM would pack them.
	isLoose bool
}

type footprint struct {
	size, alignment int64
	offsets         []int64 // of a struct's fields
}

func (c *compiler) dataLayout() dataLayout { return dataLayout{c: c, known: map[ir.Type]*footprint{}} }

func (l dataLayout) sizeOf(t ir.Type) int64 { return l.of(t, 0).size }

// offsetOf returns that of a field or an element.
func (l dataLayout) offsetOf(t ir.Type, i int) int64 {
	if llvm.IsStruct(t) {
		return l.of(t, 0).offsets[i]
	}
	return int64(i) * l.sizeOf(t.Elem())
}

func (l dataLayout) of(t ir.Type, depth int) *footprint {
	const mostBytes = 1 << 31
	if l.known[t] != nil {
		return l.known[t]
	}
	f := &footprint{alignment: 1}
	switch e := partType(t); {
	case depth > 100 || llvm.IsOpaque(t):
		l.c.refuse("needs the size of %s, which has none", t.Brief())
	case llvm.IsStruct(t):
		for _, field := range llvm.Fields(t) {
			part := l.of(field, depth+1)
			if !llvm.IsPacked(t) {
				f.size, f.alignment = (f.size+part.alignment-1)&-part.alignment, max(f.alignment, part.alignment)
			}
			f.offsets, f.size = append(f.offsets, f.size), f.size+part.size
		}
		f.size = (f.size + f.alignment - 1) & -f.alignment
	case llvm.IsArray(t):
		part := l.of(t.Elem(), depth+1)
		f.size, f.alignment = part.size*int64(min(llvm.ArrayLength(t), mostBytes+1)), part.alignment
	case llvm.IsPointer(t) && !isFatPointer(t):
		f.size = l.c.pointerSize(t)
		f.alignment = f.size
	case !e.IsScalar() || t.IsVector() && (t.IsScalable() || !fitsMemory(t) || !l.isLoose && int64(e.Width()) != 8*sizeOf(e)):
		l.c.refuse("has %s in memory, which cannot be simulated", t.Brief())
	default:
		f.size = 1 << bits.Len64(uint64(sizeOf(t)-1))
		f.alignment = f.size
	}
	if f.size > mostBytes {
		l.c.refuse("needs the type %s, but it is too large for the sandbox", t.Brief())
	}
	l.known[t] = f
	return f
}

// pointerSize returns 8, unless the nearest llvm.data_layout gives 32 bits to the pointer's address space.
func (c *compiler) pointerSize(t ir.Type) int64 {
	for op := c.source; !op.IsNil(); op = op.Parent() {
		if layout := op.Attr("llvm.data_layout"); layout.Kind() == ir.StringAttr {
			space := strings.TrimPrefix(strconv.FormatInt(llvm.AddressSpace(t), 10), "0")
			if strings.Contains("-"+layout.Str(), "-p"+space+":32:") {
				return 4
			}
			break
		}
	}
	return 8
}

// lay writes a constant of type t at the start of data. a may be nil for zeros.
func (l dataLayout) lay(data []byte, t ir.Type, a ir.Attribute) {
	data = data[:l.sizeOf(t)]
	clear(data)
	inner := t
	for llvm.IsArray(inner) {
		inner = inner.Elem()
	}
	e := partType(inner)
	// put takes bits of type from.
	put := func(at int64, from ir.Type, n uint64) {
		if unused := 64 - min(from.Width(), 64); from.Width() > 1 && !from.IsFloat() && from.Signedness() != ir.Unsigned {
			n = uint64(int64(n) << unused >> unused)
		}
		if l.c.validate(e); e.IsFloat() && e != from || from.IsFloat() && e.Width() != from.Width() {
			l.c.refuse("has a value of type %s for one of type %s", from.Brief(), e.Brief())
		}
		var word [8]byte
		binary.LittleEndian.PutUint64(word[:], n)
		copy(data[at:], word[:sizeOf(e)])
	}
	switch kind := a.Kind(); {
	case a.IsNil() || a.Is("llvm.zero") || a.Is("llvm.undef") || a.Is("llvm.poison") || len(data) == 0:
	case kind == ir.StringAttr:
		copy(data, a.Str())
	case kind == ir.ArrayAttr && llvm.IsStruct(t) && len(a.Elems()) == llvm.NumFields(t):
		for i, field := range llvm.Fields(t) {
			l.lay(data[l.offsetOf(t, i):], field, a.Elems()[i])
		}
	case kind == ir.ArrayAttr && llvm.IsArray(t) && uint64(len(a.Elems())) == llvm.ArrayLength(t):
		for i, element := range a.Elems() {
			l.lay(data[l.offsetOf(t, i):], t.Elem(), element)
		}
	case t.IsScalar() && (kind == ir.IntegerAttr || kind == ir.FloatAttr):
		put(0, a.Type(), a.Bits().Word(0))
	case e.IsScalar() && a.IsElements() && a.Type().Elem().IsScalar() && a.Type().NumElements() == int64(len(data))/l.sizeOf(inner)*countOf(inner):
		from, stride, count := a.Type().Elem(), l.sizeOf(inner), countOf(inner)
		raw, size := l.c.bytesOf(a), sizeOf(from)
		if from == e && len(raw) == len(data) {
			copy(data, raw)
			return
		}
		for i := range a.Type().NumElements() {
			put(i/count*stride+i%count*sizeOf(e), from, wordOf(raw[i*size:][:size]))
		}
	default:
		l.c.refuse("has a value that does not fit the type %s", t.Brief())
	}
}

// wordOf returns the integer that the first 8 bytes are, or as many as there are.
func wordOf(bytes []byte) uint64 {
	var word [8]byte
	copy(word[:], bytes)
	return binary.LittleEndian.Uint64(word[:])
}

// layValue is lay for what a global's region computes.
func (l dataLayout) layValue(data []byte, v ir.Value) {
	var insertions []ir.Operation
	for !v.IsArgument() && v.Op().Name() == "llvm.insertvalue" {
		insertions, v = append(insertions, v.Op()), v.Op().Operand(0)
	}
	if v.IsArgument() || entryIn(" llvm.mlir.constant llvm.mlir.zero llvm.mlir.undef llvm.mlir.poison ", v.Op().Name()) == "" {
		l.c.refuse("refers to a global whose first value is not made of constants and llvm.insertvalue")
	}
	l.lay(data, v.Type(), v.Op().Attr("value"))
	for i := len(insertions) - 1; i >= 0; i-- {
		t, part := v.Type(), data
		for _, n := range insertions[i].Attr("position").Ints() {
			part, t = part[l.offsetOf(t, int(n)):], partAt(t, n)
		}
		l.layValue(part, insertions[i].Operand(1))
	}
}

// partAt returns the type of a field or an element.
func partAt(t ir.Type, i int64) ir.Type {
	if llvm.IsStruct(t) {
		return llvm.Field(t, i)
	}
	return t.Elem()
}

func (c *compiler) llvmConstant(a ir.Attribute, t ir.Type) *value {
	if isCounted(t) && a.IsElements() && a.Type().Elem() == t.Elem() {
		return c.constant(a, t)
	} else if isCounted(t) {
		c.refuse("has a value that does not fit the type %s", t.Brief())
	}
	l := c.dataLayout()
	l.isLoose = true
	var read func(data []byte, t ir.Type) *value
	read = func(data []byte, t ir.Type) *value {
		v := c.zero(t)
		switch {
		case t.IsScalar():
			return c.fromBits(t, long(int64(wordOf(data[:sizeOf(t)]))))
		case t.IsVector():
			return c.inRegisters(t, func(i int) reg { return read(data[l.offsetOf(t, i):], t.Elem()).parts[0] })
		case !llvm.IsPointer(t):
			for i, member := range v.members {
				v.members[i] = read(data[l.offsetOf(t, i):], member.t)
			}
		}
		return v
	}
	data := make([]byte, l.sizeOf(t))
	l.lay(data, t, a)
	return read(data, t)
}

// sharedSpace is the address space of shared memory, for NVIDIA, AMD and Intel alike.
const sharedSpace = 3

// llvmGlobal returns the pointer to one.
func (c *compiler) llvmGlobal(op ir.Operation) *value {
	if op.Name() != "llvm.mlir.global" || op.HasAttr("thread_local_") {
		c.refuse("refers to %s, but only globals that are not thread-local can be simulated", op.SymbolName().Brief())
	}
	l, first := c.dataLayout(), op.Attr("value")
	t, computed := op.Attr("global_type").TypeValue(), ir.Value{}
	if !op.Region(0).IsEmpty() {
		computed = op.Region(0).Entry().Last().Operand(0)
	}
	size := l.sizeOf(t)
	if op.Attr("addr_space").Int() == sharedSpace {
		isUndefined := computed.IsNil() || !computed.IsArgument() && entryIn(" llvm.mlir.undef llvm.mlir.poison ", computed.Op().Name()) != ""
		if c.requireDevice(); !isUndefined || !first.IsNil() && !first.Is("llvm.undef") {
			c.refuse("refers to shared memory with a first value, which GPUs do not have")
		} else if size == 0 {
			return c.sharedPointer(c.resultType(), c.dynamicSharedMemory(bytesType(c.ctx)))
		}
		return c.sharedPointer(c.resultType(), c.sharedBuffer(op, bytesType(c.ctx), []reg{long(size)}))
	}
	if c.globals[op] == nil {
		alignment := max(op.Attr("alignment").Int(), l.of(t, 0).alignment, 16)
		c.requireRoom(float64(size) + float64(uint64(alignment)))
		address := c.reserve(size, alignment)
		if at, _ := address.Int(); !first.IsNil() || !computed.IsNil() {
			c.ctx.Afford(2 * size)
			data := make([]byte, size)
			if l.lay(data, t, first); !computed.IsNil() {
				l.layValue(data, computed)
			}
			c.Module.Initialize(at, data)
		} else if strings.Contains(op.Inherent("linkage").EnumCase(), "extern") {
			c.refuse("refers to a global that is defined outside of the module")
		}
		c.hasState = c.hasState || !op.HasAttr("constant")
		c.globals[op] = c.dense(bytesType(c.ctx), address, []reg{long(size)})
	}
	return c.pointer(c.resultType(), c.globals[op], long(0))
}

// elementOffset returns the bytes that a llvm.getelementptr adds. index gives a dynamic one as an I64.
func (l dataLayout) elementOffset(op ir.Operation, index func(ir.Value) reg) reg {
	const dynamic = -1 << 31
	c, t, operands, offset := l.c, op.Attr("elem_type").TypeValue(), op.Operands()[1:], long(0)
	for depth, n := range op.Attr("rawConstantIndices").Ints() {
		if depth > 0 && llvm.IsStruct(t) {
			offset, t = c.Add(offset, long(l.offsetOf(t, int(n)))), llvm.Field(t, n)
			continue
		} else if depth > 0 {
			t = t.Elem()
		}
		i := long(n)
		if n == dynamic {
			i, operands = index(operands[0]), operands[1:]
		}
		if !i.Is(0) {
			offset = c.Add(offset, c.Mul(i, long(l.sizeOf(t))))
		}
	}
	return offset
}
