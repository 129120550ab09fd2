package schema

// ExprOp is the function that an Expr applies.
//
// An expression is evaluated against a subject, called self: the type,
// attribute or region that a Constraint is asked about. Trait.Rule,
// Value.Derived and Value.Parsed have no subject, and reach the op's parts
// through ExprPart.
//
// It yields a truth value, an integer, a type, an attribute, a list of those,
// or nothing. Nothing comes from an absent part and from a function applied
// to what it has no meaning for, such as the rank of i32. A function of
// nothing is nothing, and a test of nothing is false.
//
// In the comments, p is a predicate, x and y are expressions (all in Args),
// n is an entry of Ints, and a capitalised word is Text. [x] is an argument
// that defaults to self where Args is empty. Decoding checks the number of
// arguments, but not what they yield.
type ExprOp uint8

// Predicates.
const (
	// ExprAnd is and(p...): all hold, tried in order. True if there are none.
	ExprAnd ExprOp = iota
	// ExprOr is or(p...): one holds. False if there are none.
	ExprOr
	// ExprNot is not(p).
	ExprNot
	// ExprWith is with(x, p): p holds with x as self. False if x is nothing.
	ExprWith
	// ExprElem is elem(p), short for with(element, p).
	ExprElem
	// ExprEach is each(p): p holds for every item of self, which is an
	// ArrayAttr, a DenseArrayAttr or a list. The items of a dense integer
	// array are integers.
	ExprEach
	// ExprPresent is present([x]): x is neither nothing nor an empty list.
	ExprPresent

	// ExprIs is is(Class): self is of that class. A Class with a dot is the
	// full name of a dialect's Def ("llvm.ptr"). Any other is builtin, named
	// as in C++:
	//
	//	IntegerType IndexType FloatType ComplexType NoneType TupleType
	//	FunctionType VectorType FixedVectorType ScalableVectorType ShapedType
	//	TensorType RankedTensorType UnrankedTensorType BaseMemRefType
	//	MemRefType UnrankedMemRefType
	//	BFloat16Type Float16Type FloatTF32Type Float32Type Float64Type
	//	Float80Type Float128Type Float8E5M2Type Float8E4M3FNType (and so on)
	//	UnitAttr BoolAttr IntegerAttr FloatAttr StringAttr TypeAttr ArrayAttr
	//	DictionaryAttr AffineMapAttr IntegerSetAttr SymbolRefAttr
	//	FlatSymbolRefAttr TypedAttr ElementsAttr DenseElementsAttr
	//	DenseIntElementsAttr DenseFPElementsAttr DenseArrayAttr
	//	DenseBoolArrayAttr DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr
	//	DenseI64ArrayAttr DenseF32ArrayAttr DenseF64ArrayAttr DistinctAttr
	//	LocationAttr FusedLoc StridedLayoutAttr
	//
	// A dialect's Def is also a ShapedType, a FloatType or a TypedAttr if it
	// has the trait of that name. A shaped one keeps its shape and element type
	// in the parameters "shape" and "elementType".
	ExprIs
	// ExprHas is has(Trait): self is a dialect's type or attribute whose Def
	// has that trait or interface. Builtin types have these:
	//
	//	ValueSemantics  vectors, ranked and unranked tensors
	//	TensorLikeType  ranked and unranked tensors
	//	BufferLikeType  ranked and unranked memrefs
	ExprHas
	// ExprInteger is integer or integer(n): self is an IntegerType [of width n].
	ExprInteger
	// ExprSignless is signless or signless(n): as integer, and signless.
	ExprSignless
	// ExprSigned is signed or signed(n): as integer, and signed.
	ExprSigned
	// ExprUnsigned is unsigned or unsigned(n): as integer, and unsigned.
	ExprUnsigned
	// ExprRanked is ranked: self is a ShapedType with a rank.
	ExprRanked
	// ExprStatic is static: self is a ranked ShapedType with no dynamic size.
	ExprStatic
	// ExprStrided is strided: self is a MemRefType whose layout has strides
	// and an offset.
	ExprStrided

	// ExprEq is eq(x, y...): all are equal. Lists are equal item by item.
	ExprEq
	// ExprLe is le(x, y): the integer x is at most the integer y.
	ExprLe
	// ExprGe is ge(x, y): the integer x is at least the integer y.
	ExprGe
	// ExprIn is in(x, n...): the integer x is one of n.
	ExprIn
	// ExprPowerOfTwo is pow2(x): the integer x, read as unsigned, has one bit set.
	ExprPowerOfTwo
	// ExprMask is mask(x, n): the integer x has no bit that n lacks.
	ExprMask
	// ExprMultiple is multiple(x, y): y is not zero and divides x.
	ExprMultiple
	// ExprSorted is sorted: no item of self, a dense integer array, is less
	// than the one before.
	ExprSorted
	// ExprNoRepeats is no_repeats: no item of self, a dense integer array,
	// equals the one before.
	ExprNoRepeats
	// ExprSameClass is same_class(x, y): both are types, of one builtin kind or
	// of one dialect's Def.
	ExprSameClass

	// ExprHook is hook(Name, x...): Go code of the dialect that Name starts
	// with decides or computes. It gets the values of x, or self if there are
	// none. docs/schema.md lists the hooks.
	ExprHook

	// ExprSelf is self.
	ExprSelf
	// ExprInt is an integer literal, Ints[0].
	ExprInt
	// ExprList is list(n...): a list of integers, to compare with a shape.
	ExprList
	// ExprPart is $Name, a part of the op. An operand or result gives its
	// type (nothing if Optional and absent), a Variadic or Nested group the
	// list of its types, and an attribute itself (or nothing).
	ExprPart
	// ExprOperand is operand(n): the type of the op's nth operand, counting
	// through all groups.
	ExprOperand
	// ExprResult is result(n): the type of the op's nth result, likewise.
	ExprResult
	// ExprTypeLiteral is type("Text"): the type with that MLIR text.
	ExprTypeLiteral
	// ExprAttrLiteral is attr("Text"): the attribute with that MLIR text.
	ExprAttrLiteral

	// ExprTypeOf is typeof([x]): the type of a TypedAttr. A type gives itself.
	ExprTypeOf
	// ExprValue is value([x]): the integer in an IntegerAttr, or the type in
	// a TypeAttr. The integer is sign-extended, unless its type is unsigned.
	// An integer gives itself.
	ExprValue
	// ExprElement is element([x]): the element type of a ShapedType or a
	// ComplexType.
	ExprElement
	// ExprScalar is scalar([x]): the element type of a ShapedType; any other
	// type, complex included, gives itself.
	ExprScalar
	// ExprParam is param(Name, [x]): that parameter of a dialect's type or
	// attribute. ParamInt, ParamBool and ParamEnum give an integer, ParamType
	// gives a type, and a List gives a list of those.
	ExprParam
	// ExprRank is rank([x]) of a ranked ShapedType.
	ExprRank
	// ExprShape is shape([x]): the sizes of a ShapedType as a list, empty if
	// it is unranked. Dynamic sizes equal each other; scalability is ignored.
	ExprShape
	// ExprTensorShape is tensor_shape([x]): shape for a ranked tensor, nothing
	// for an unranked one, and the empty list for any other type.
	ExprTensorShape
	// ExprCount is count([x]): the number of elements of a ShapedType with a
	// static shape (scalability is ignored), of items in an ArrayAttr, a
	// DenseArrayAttr or a list, or of blocks in a region.
	ExprCount
	// ExprBits is bits([x]): the width of an integer or float type. For a
	// ShapedType with a static shape, count times the width of its element.
	ExprBits
	// ExprItem is item(x, n): the nth item of a list; -1 is the last.
	ExprItem
	// ExprInputs is inputs([x]): the list of a FunctionType's inputs.
	ExprInputs
	// ExprResults is results([x]): the list of a FunctionType's results.
	ExprResults
	// ExprBoolLike is bool_like([x]): a ShapedType with its element type
	// replaced by i1, keeping all else; i1 for any other type.
	ExprBoolLike
	// ExprElements is elements([x]): a list that holds element(x), count(x)
	// times. Evaluators must bound its length or leave it unexpanded.
	ExprElements
	// ExprDoubled is doubled([x]): a VectorType with its last size doubled,
	// keeping scalability. A 0-d vector gives a 1-d vector of size 2.
	ExprDoubled
	// ExprHalved is halved([x]): a VectorType with its last size halved and
	// rounded down, keeping scalability; x itself if that would give 0.
	ExprHalved
	// ExprEncoding is encoding([x]) of a RankedTensorType.
	ExprEncoding
	// ExprScalable is scalable([x]): a list with 1 for each scalable dimension of
	// a VectorType, and 0 for each other.
	ExprScalable

	// ExprMul is mul(x, y), for x of at least 0 and y of at least 1.
	ExprMul
	// ExprDiv is div(x, y), likewise, and rounds down.
	ExprDiv
	// ExprDrop is drop(x, n): a list of integers without its nth item, or a
	// VectorType without its nth dimension; -1 is the last.
	ExprDrop
	// ExprIntType is int_type(x): the signless integer type of width x.
	ExprIntType
	// ExprVector is vector(x, y...): the fixed VectorType of element x and sizes y.
	ExprVector
	// ExprWithElement is with_element(x, y): the ShapedType x with the element type
	// y, keeping all else; y for any other type.
	ExprWithElement
	// ExprMake is make(Name, x...): the dialect's type of that full name, whose
	// parameters are the types x.
	ExprMake

	// NumExprOps is the number of functions.
	NumExprOps
)
