package bytecode

import (
	"math"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// keep returns the bytes of a blob for the IR to keep and not to change. They stay
// in the file if most of that is such blobs, since any one holds on to all of it.
func (r *reader) keep(blob string) []byte {
	if len(blob) >= largeBlob && r.largeBytes >= r.size/2 {
		return unsafe.Slice(unsafe.StringData(blob), len(blob))
	}
	r.afford(len(blob), 1)
	return []byte(blob)
}

func (r *reader) blob() string { return r.bytes(r.uint()) }

// elements reads an attribute that holds numbers or strings in bulk.
func (r *reader) elements(code uint64) ir.Attribute {
	c, t := r.ctx, r.typ()
	switch {
	case code == attrDenseArray:
		return r.denseArray(t)
	case !t.IsShaped():
		fail("elements literal must be a shaped type")
	case code == attrDenseResource:
		return c.DenseResource(t, *item(r.resources, r.uint(), "resource handle"))
	case !t.HasStaticShape():
		fail("elements literal type must have static shape")
	}
	r.charge(8 * t.Rank())
	parts := build.Parts{Refs: []ir.Node{t.Node}}
	switch code {
	case attrDenseElements:
		parts.Kind, parts.Data = ir.DenseElementsAttr, r.rawElements(t)
	case attrDenseStrings:
		if ir.ElementSize(t.Elem()) > 0 {
			fail("dense elements of type %v cannot be strings", t.Elem())
		}
		count := uint64(t.NumElements())
		if isSplat := r.uint() != 0; isSplat {
			count = 1
		}
		r.afford(r.bound(count), 48)
		for parts.Kind = ir.DenseStringsAttr; count > 0; count-- {
			s := r.stringAttr()
			r.nameText(s)
			parts.Refs = append(parts.Refs, s.Node)
		}
	default:
		indices, values := r.attr(), r.attr()
		expect(indices.Kind() == ir.DenseElementsAttr && indices.Type().Elem().IsInt(64), "DenseIntElementsAttr", indices)
		expect(values.IsDense() && values.Type().Elem() == t.Elem(), "DenseElementsAttr", values)
		r.nameText(indices) // they are checked against each shape
		return c.Sparse(t, indices, values)
	}
	n, err := build.Node(c, &parts)
	must(err)
	return n.AsAttr()
}

// rawElements reads the data of dense numbers, as [ir.Context.DenseElements] takes it.
func (r *reader) rawElements(t ir.Type) []byte {
	blob, scalar, count := r.blob(), t.Elem(), t.NumElements()
	if scalar.Kind() == ir.ComplexType {
		scalar = scalar.Elem()
	}
	switch width := scalar.Width(); {
	case width == 0 && blob == "" && count > 0:
		return make([]byte, ir.ElementSize(t.Elem()))
	case width > 0 && width%8 == 0:
		return r.keep(blob)
	case t.Elem().Width() != 1 || blob == "\x00" || blob == "\xFF" || count == math.MaxInt64 || int64(len(blob)) != (count+7)/8:
		r.afford(len(blob), 1)
		return []byte(blob) // the spare bits will be cleared
	}
	r.afford(len(blob), 8)
	raw := make([]byte, count)
	for i := range raw {
		raw[i] = blob[i/8] >> (i % 8) & 1
	}
	return raw
}

// rawElements returns the data of dense numbers as a file holds it: the same as in
// the IR, except that eight booleans share a byte.
func rawElements(a ir.Attribute) string {
	raw, elem := a.Text(), a.Type().Elem()
	switch {
	case elem.IsIntegerOf(0) || elem.Elem().IsIntegerOf(0):
		return ""
	case elem.Width() != 1:
		return raw
	case raw == "\x01":
		return "\xFF"
	}
	packed := make([]byte, (len(raw)+7)/8)
	for i := range len(raw) {
		packed[i/8] |= raw[i] << (i % 8)
	}
	return string(packed)
}

func (r *reader) denseArray(elem ir.Type) ir.Attribute {
	count, blob, width := r.uint(), r.blob(), elem.Width()
	if !elem.IsIntOrFloat() || width != 1 && width%8 != 0 {
		fail("expected an integer or float type of whole bytes for a dense array, got: %v", elem)
	}
	size := (width + 7) / 8
	if count > math.MaxInt32 || count*uint64(size) != uint64(len(blob)) {
		fail("expected data size (%d elements, %d bytes each) does not match provided data size (%d bytes)", count, size, len(blob))
	}
	length := int(count) * max(1, (size+7)/8)
	r.charge(8 * length)
	words, bits := make([]int64, 0, length), number.Int{}
	for range count {
		bits, blob = ir.AppendBits(bits[:0], blob[:size]), blob[size:]
		for _, word := range bits {
			words = append(words, int64(word))
		}
		if size == 0 {
			words = append(words, 0)
		}
		if top, spare := &words[len(words)-1], -width&63; width == 1 {
			*top = min(*top, 1)
		} else if elem.IsInteger() {
			*top = *top << spare >> spare
		}
	}
	return r.ctx.DenseArray(elem, words)
}

func (w *writer) denseArray(a ir.Attribute) {
	elem, words := a.ArrayElem(), a.IntValues()
	size := (elem.Width() + 7) / 8
	step := max(1, (size+7)/8)
	w.typ(elem)
	w.node.count(len(words) / step)
	w.node.count(len(words) / step * size)
	for ; len(words) > 0; words = words[step:] {
		for i := range size {
			w.node.byte(byte(words[i/8] >> (i % 8 * 8)))
		}
	}
}
