package build

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Parts are what a type, an attribute or an affine expression is made of, laid
// out as [ir.Kind] says. These forms are accepted too:
//
//	IntegerAttr        any number of words, of a two's complement value. Without a type it is as
//	                   [ir.Context.Unbounded] makes it
//	FloatAttr          one word, the bits of a float64 to round
//	DictionaryAttr     entries in any order
//	DenseElementsAttr  no text, but the elements as references after the type
//	DenseResourceAttr  ints: alignment; refs: type, name; text: the data. Without ints it has no
//	                   data, and in place of the name may come an attribute whose resource it shares
//	DistinctAttr       no ints: always a new one
//	Nil                Def: "body" or "set_body"; refs: a named type, and the unnamed one that is to be its body
type Parts struct {
	Kind ir.Kind
	Def  string // the full name of a dialect's type or attribute
	Ints []int64
	Refs []ir.Node
	Data []byte // the text, which dense elements and resources keep
}

const errParts ArgumentError = "these parts do not make a type or an attribute of that kind"

// Node returns the verified node that p describes. Affine operators are
// simplified.
func Node(c *ir.Context, p *Parts) (n ir.Node, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case ArgumentError:
			err = r
		default:
			panic(r)
		}
	}()
	m := maker{c, p}
	switch k := p.Kind; {
	case k == ir.DialectType || k == ir.DialectAttr:
		n = m.defined()
	case p.Def == "body":
		n = m.body().Node
	case p.Def == "set_body":
		n = m.setBody().Node
	case p.Def != "":
		return n, errParts
	case k.IsType():
		n = m.builtinType().Node
	case k.IsLocation():
		n = m.location().Attr(c).Node
	case k.IsAttribute():
		n = m.builtinAttr().Node
	default:
		n = m.affineExpr().Node
	}
	// The context allows a little more, so that any operation can take n.
	if !n.IsNil() && n.Depth() > ir.MaxNesting {
		return ir.Node{}, ir.ErrNesting
	}
	return n, verify.Node(n)
}

// A maker reads parts, and panics with an ArgumentError at one that is wrong.
type maker struct {
	*ir.Context
	*Parts
}

func require(condition bool) {
	if !condition {
		panic(errParts)
	}
}

func (m maker) integer(i int, low, high int64) int {
	require(i < len(m.Ints) && low <= m.Ints[i] && m.Ints[i] <= high)
	return int(m.Ints[i])
}

func (m maker) position(i int) uint32 { return uint32(m.integer(i, 0, math.MaxUint32)) }

func (m maker) ref(i int, is func(ir.Kind) bool) ir.Node {
	require(i < len(m.Refs) && is(m.Refs[i].Kind()))
	return m.Refs[i]
}

func (m maker) typ(i int) ir.Type        { return m.ref(i, ir.Kind.IsType).AsType() }
func (m maker) attr(i int) ir.Attribute  { return m.ref(i, ir.Kind.IsAttribute).AsAttr() }
func (m maker) loc(i int) ir.Location    { return m.ref(i, ir.Kind.IsLocation).AsAttr().Location() }
func (m maker) expr(i int) ir.AffineExpr { return ir.AffineExpr{Node: m.ref(i, ir.Kind.IsAffineExpr)} }

func (m maker) str(i int) string {
	return m.ref(i, func(k ir.Kind) bool { return k == ir.StringAttr }).Text()
}

func (m maker) optionalAttr(i int) ir.Attribute {
	if i >= len(m.Refs) || m.Refs[i].IsNil() {
		return ir.Attribute{}
	}
	return m.attr(i)
}

// from reads the references from start on.
func from[T any](m maker, start int, read func(int) T) []T {
	all := make([]T, 0, max(len(m.Refs)-start, 0))
	for i := start; i < len(m.Refs); i++ {
		all = append(all, read(i))
	}
	return all
}

func flags(ints []int64) []bool {
	set := make([]bool, len(ints))
	for i, x := range ints {
		set[i] = x != 0
	}
	return set
}

func (m maker) builtinType() ir.Type {
	switch m.Kind {
	case ir.IntegerType:
		width := m.integer(0, 0, math.MaxUint32)
		return m.IntegerType(width, ir.Signedness(m.integer(1, 0, int64(ir.Unsigned))))
	case ir.IndexType:
		return m.Index()
	case ir.FloatType:
		return m.Float(number.Format(m.integer(0, 0, int64(number.NumFormats)-1)))
	case ir.NoneType:
		return m.None()
	case ir.FunctionType:
		types, inputs := from(m, 0, m.typ), m.integer(0, 0, int64(len(m.Refs)))
		return m.Function(types[:inputs], types[inputs:])
	case ir.ComplexType:
		return m.Complex(m.typ(0))
	case ir.TupleType:
		return m.Tuple(from(m, 0, m.typ))
	case ir.VectorType:
		rank := len(m.Ints) / 2
		return m.Vector(m.Ints[:rank], m.typ(0), flags(m.Ints[rank:]))
	case ir.RankedTensorType:
		return m.Tensor(m.Ints, m.typ(0), m.optionalAttr(1))
	case ir.UnrankedTensorType:
		return m.UnrankedTensor(m.typ(0))
	case ir.MemRefType:
		return m.MemRef(m.Ints, m.typ(0), m.optionalAttr(1), m.optionalAttr(2))
	case ir.UnrankedMemRefType:
		return m.UnrankedMemRef(m.typ(0), m.optionalAttr(2))
	}
	return m.OpaqueType(m.str(0), string(m.Data))
}

func (m maker) builtinAttr() ir.Attribute {
	switch m.Kind {
	case ir.UnitAttr:
		return m.Unit()
	case ir.IntegerAttr:
		return m.integerAttr()
	case ir.FloatAttr:
		return m.floatAttr()
	case ir.StringAttr:
		if len(m.Refs) == 0 {
			return m.Str(string(m.Data))
		}
		return m.TypedStr(string(m.Data), m.typ(0))
	case ir.TypeAttr:
		return m.TypeAttr(m.typ(0))
	case ir.ArrayAttr:
		return m.Array(from(m, 0, m.attr))
	case ir.DictionaryAttr:
		var entries []ir.NamedAttr
		for i := 0; i < len(m.Refs); i += 2 {
			entries = append(entries, m.Named(m.str(i), m.attr(i+1)))
		}
		return m.Dictionary(entries)
	case ir.SymbolRefAttr:
		return m.SymbolRef(m.str(0), from(m, 1, m.str)...)
	case ir.AffineMapAttr:
		dims, symbols, results := m.affineParts()
		return m.AffineMap(dims, symbols, results).Attribute
	case ir.IntegerSetAttr:
		dims, symbols, constraints := m.affineParts()
		require(len(m.Ints) == 2+len(constraints))
		return m.IntegerSet(dims, symbols, constraints, flags(m.Ints[2:])).Attribute
	case ir.StridedLayoutAttr:
		require(len(m.Ints) > 0)
		return m.StridedLayout(m.Ints[0], m.Ints[1:])
	case ir.DistinctAttr:
		return m.NewDistinct(m.attr(0))
	case ir.OpaqueAttr:
		return m.OpaqueAttr(m.str(0), string(m.Data), m.typ(1))
	}
	return m.elements()
}

func (m maker) integerAttr() ir.Attribute {
	if len(m.Refs) == 0 {
		a := m.Unbounded(number.IntegerOfBits(64*len(m.Ints), m.bits(0)), true)
		if a.IsNil() {
			panic(argumentErrorf("integer bitwidth is limited to %d bits", ir.MaxIntegerWidth))
		}
		return a
	}
	t := m.typ(0)
	if !t.IsInteger() && !t.IsIndex() {
		panic(argumentErrorf("expected an integer or index type, but got %v", t))
	}
	return m.BigInteger(t, m.bits(t.Width()))
}

// bits reads all integers as one, and extends its sign to at least width bits.
func (m maker) bits(width int) number.Int {
	require(len(m.Ints) > 0)
	bits := make(number.Int, max(len(m.Ints), (width+63)/64))
	for i := range bits {
		bits[i] = uint64(m.Ints[len(m.Ints)-1] >> 63)
		if i < len(m.Ints) {
			bits[i] = uint64(m.Ints[i])
		}
	}
	return bits
}

func (m maker) floatAttr() ir.Attribute {
	t := m.typ(0)
	if !t.IsFloat() {
		panic(argumentErrorf("expected floating point type, but got %v", t))
	}
	require(len(m.Ints) > 0)
	if len(m.Ints) == 1 {
		return m.FloatValue(t, math.Float64frombits(uint64(m.Ints[0])))
	}
	var bits number.Bits
	copy(bits[:], number.Int{uint64(m.Ints[0]), uint64(m.Ints[1])}.Truncate(t.Width()))
	return m.FloatBits(t, bits)
}

// MaxAffineInputs bounds the dimensions, and the symbols, that a host may ask for.
const MaxAffineInputs = 1 << 20

// affineParts reads the inputs and expressions of a map or a set.
func (m maker) affineParts() (dims, symbols int, exprs []ir.AffineExpr) {
	dims, symbols = m.integer(0, 0, MaxAffineInputs), m.integer(1, 0, MaxAffineInputs)
	exprs = from(m, 0, m.expr)
	seen := map[ir.Node]bool{}
	for work := slices.Clone(m.Refs); len(work) > 0; {
		e := ir.AffineExpr{Node: work[len(work)-1]}
		work = work[:len(work)-1]
		if e.Kind() == ir.AffineDim && e.Position() >= dims || e.Kind() == ir.AffineSymbol && e.Position() >= symbols {
			panic(argumentErrorf("%v is not among %d dimensions and %d symbols", e, dims, symbols))
		}
		if !seen[e.Node] {
			seen[e.Node] = true
			work = append(work, e.Refs()...)
		}
	}
	return dims, symbols, exprs
}

func (m maker) affineExpr() ir.AffineExpr {
	switch m.Kind {
	case ir.AffineConstant:
		return m.Constant(int64(m.integer(0, math.MinInt, math.MaxInt)))
	case ir.AffineDim:
		return m.Dim(m.integer(0, 0, MaxAffineInputs))
	case ir.AffineSymbol:
		return m.Symbol(m.integer(0, 0, MaxAffineInputs))
	}
	require(m.Kind.IsAffineExpr())
	return m.expr(0).Binary(m.Kind, m.expr(1))
}

func (m maker) location() ir.Location {
	switch m.Kind {
	case ir.FileLoc:
		return m.FileRange(m.str(0), m.position(0), m.position(1), m.position(2), m.position(3))
	case ir.NameLoc:
		return m.NameLocation(m.str(0), m.loc(1))
	case ir.CallSiteLoc:
		return m.CallSite(m.loc(0), m.loc(1))
	case ir.FusedLoc:
		return m.Fused(from(m, 1, m.loc), m.optionalAttr(0))
	}
	return ir.Location{}
}
