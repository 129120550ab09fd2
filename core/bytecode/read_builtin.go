package bytecode

import (
	"math"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// The arguments of a call are evaluated from left to right, as they are in the file.

func (r *reader) shape() []int64 { return list(r, r.int) }

func (r *reader) builtinType() ir.Type {
	c, none := r.ctx, ir.Attribute{}
	code := int(r.uint32())
	switch code {
	case typeInteger:
		x := r.uint()
		if x&3 > uint64(ir.Unsigned) {
			fail("invalid signedness of an integer type")
		}
		return c.IntegerType(int(min(x>>2, math.MaxInt32)), ir.Signedness(x&3))
	case typeIndex:
		return c.Index()
	case typeFunction:
		return c.Function(list(r, r.typ), list(r, r.typ))
	case typeComplex:
		return c.Complex(r.typ())
	case typeMemRef:
		return c.MemRef(r.shape(), r.typ(), r.attr(), none)
	case typeMemRefInSpace:
		space := r.attr()
		return c.MemRef(r.shape(), r.typ(), r.attr(), space)
	case typeNone:
		return c.None()
	case typeTensor:
		return c.Tensor(r.shape(), r.typ(), none)
	case typeEncodedTensor:
		encoding := r.attr()
		return c.Tensor(r.shape(), r.typ(), encoding)
	case typeTuple:
		return c.Tuple(list(r, r.typ))
	case typeUnrankedMemRef:
		return c.UnrankedMemRef(r.typ(), none)
	case typeUnrankedMemRefInSpace:
		space := r.attr()
		return c.UnrankedMemRef(r.typ(), space)
	case typeUnrankedTensor:
		return c.UnrankedTensor(r.typ())
	case typeVector:
		return c.Vector(r.shape(), r.typ(), nil)
	case typeScalableVector:
		scalable, shape := list(r, r.bool), r.shape()
		if len(scalable) != len(shape) {
			fail("number of dims must match, got %d and %d", len(scalable), len(shape))
		}
		return c.Vector(shape, r.typ(), scalable)
	}
	if code < typeComplex {
		return c.Float(floatFormats[code-typeFirstFloat])
	}
	if code -= typeFirstSmallFloat; code >= len(smallFloatFormats) {
		fail("unknown type code: %d", code+typeFirstSmallFloat)
	}
	return c.Float(smallFloatFormats[code])
}

// builtinAttr reads the attribute that has the given index in the table.
func (r *reader) builtinAttr(index uint64) ir.Attribute {
	c := r.ctx
	switch code := r.uint(); code {
	case attrArray:
		return c.Array(list(r, r.attr))
	case attrDictionary:
		return r.dictionary()
	case attrString:
		return r.stringAttr()
	case attrTypedString:
		return c.TypedStr(r.string(), r.typ())
	case attrFlatSymbolRef:
		return c.SymbolRef(r.nameText(r.name()))
	case attrSymbolRef:
		return c.SymbolRef(r.nameText(r.name()), list(r, func() string {
			a := r.attr()
			expect(a.IsFlatSymbolRef(), "FlatSymbolRefAttr", a)
			return r.nameText(a.SymbolPath()[0])
		})...)
	case attrType:
		return c.TypeAttr(r.typ())
	case attrUnit:
		return c.Unit()
	case attrInteger:
		t := r.typ()
		if !t.IsInteger() && !t.IsIndex() {
			fail("expected integer or index type for IntegerAttr, but got: %v", t)
		}
		return c.BigInteger(t, r.bits(t.Width()))
	case attrFloat:
		t := r.typ()
		if !t.IsFloat() {
			fail("expected floating point type for FloatAttr, but got: %v", t)
		}
		var bits number.Bits
		copy(bits[:], r.bits(t.Width()).Truncate(t.Width()))
		return c.FloatBits(t, bits)
	case attrDistinct:
		return r.distinct(index)
	case attrDenseResource, attrDenseArray, attrDenseElements, attrDenseStrings, attrSparse:
		return r.elements(code)
	case attrAffineMap, attrIntegerSet:
		return r.affine(code == attrIntegerSet)
	case attrStridedLayout:
		return c.StridedLayout(r.int(), r.shape())
	default:
		return r.builtinLocation(code).Attr(c)
	}
}

func (r *reader) dictionary() ir.Attribute {
	entries := list(r, func() ir.NamedAttr {
		key := r.name()
		if r.nameText(key) == "" {
			fail("expected valid attribute name")
		}
		return ir.NamedAttr{Key: key, Value: r.attr()}
	})
	dictionary := r.ctx.Dictionary(entries)
	if len(dictionary.Entries()) != len(entries) {
		fail("duplicate key in dictionary attribute")
	}
	return dictionary
}

// bits reads a number of a known width: a byte, a word, or a list of words.
func (r *reader) bits(width int) number.Int {
	switch {
	case width <= 8:
		return number.Int{uint64(r.byte())}
	case width <= 64:
		return number.Int{uint64(r.int())}
	}
	r.charge(width / 8)
	return list(r, func() uint64 { return uint64(r.int()) })
}

func (r *reader) distinct(index uint64) ir.Attribute {
	referenced := r.attr()
	a, known := r.scope.Distincts[index]
	if !known {
		if a = r.ctx.NewDistinct(referenced); r.scope.Distincts != nil {
			r.scope.Distincts[index] = a
		}
	}
	if a.Referenced() != referenced {
		fail("referenced attribute does not match previous definition: %v", a.Referenced())
	}
	return a
}

func (r *reader) builtinLocation(code uint64) ir.Location {
	c := r.ctx
	switch code {
	case locUnknown:
		return ir.Location{}
	case locPosition:
		return r.position()
	case locName:
		return c.NameLocation(r.nameText(r.name()), r.location())
	case locCallSite:
		return c.CallSite(r.location(), r.location())
	case locFused, locFusedWithMetadata:
		parts := list(r, func() ir.Location {
			part := r.location()
			r.charge(16 * len(part.Attr(c).Refs())) // its own parts may be spliced in
			return part
		})
		if code == locFused {
			return c.Fused(parts, ir.Attribute{})
		}
		return c.Fused(parts, r.attr())
	case locRange:
		file, n := r.nameText(r.name()), list(r, r.uint32)
		switch len(n) {
		case 0, 1, 2:
			n = append(n, 0, 0)
			return c.FileRange(file, n[0], n[1], n[0], n[1])
		case 3:
			return c.FileRange(file, n[0], n[1], n[0], n[2])
		case 4:
			return c.FileRange(file, n[0], n[1], n[2], n[3])
		}
		fail("expected at most 4 numbers in a file range, but got %d", len(n))
	}
	fail("unknown attribute code: %d", code)
	return ir.Location{}
}

// affine reads a map or a set as LLVM 23 encodes it. It goes through the text, so
// that the parser's rules for what is affine hold.
func (r *reader) affine(isSet bool) ir.Attribute {
	const identity, permutation, projection, general = 0, 1, 2, 3
	dims, form, symbols := r.uint(), uint64(general), uint64(0)
	if !isSet {
		dims, form = dims>>2, dims&3
	}
	if form == general {
		symbols = r.uint()
	}
	numbered := func(prefix string, count uint64) []string {
		r.charge(64 * int(min(count, math.MaxInt32)))
		names := make([]string, count)
		for i := range names {
			names[i] = ir.Sprintf("%s%d", prefix, i)
		}
		return names
	}
	exprs := numbered("d", dims)
	inputs := "<(" + strings.Join(exprs, ",") + ")[" + strings.Join(numbered("s", symbols), ",") + "]"
	dim := func() string { return ir.Sprintf("d%d", r.uint()) }
	switch form {
	case identity:
	case permutation:
		for i := range exprs {
			exprs[i] = dim()
		}
	case projection:
		exprs = list(r, dim)
	default:
		exprs = list(r, func() string { return string(r.appendAffineExpr(nil, 0)) })
	}
	opening := "affine_map" + inputs + "->("
	if isSet {
		opening = "affine_set" + inputs + ":("
		for i := range exprs {
			if r.bool() {
				exprs[i] += "==0"
			} else {
				exprs[i] += ">=0"
			}
		}
	}
	a, err := r.ctx.Text().ParseAttribute(r.ctx, opening+strings.Join(exprs, ",")+")>")
	must(err)
	return a
}

// appendAffineExpr reads an expression, operator first, and appends its text.
func (r *reader) appendAffineExpr(dst []byte, depth int) []byte {
	const dim, symbol, constant = 0, 1, 2
	spellings := [...]string{"d%d", "s%d", "%d", " + ", " * ", " mod ", " floordiv ", " ceildiv "}
	kind := r.uint()
	spelling := *item(spellings[:], kind, "affine operator")
	switch {
	case kind == dim || kind == symbol:
		return append(dst, ir.Sprintf(spelling, r.uint())...)
	case kind == constant:
		return append(dst, ir.Sprintf(spelling, r.int())...)
	case depth == ir.MaxNesting:
		panic(ir.ErrNesting)
	}
	dst = append(r.appendAffineExpr(append(dst, '('), depth+1), spelling...)
	return append(r.appendAffineExpr(dst, depth+1), ')')
}
