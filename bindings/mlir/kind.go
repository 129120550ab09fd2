package mlir

import "fmt"

// A Kind is the class of a type, an attribute or an affine expression. Nil ones have the kind 0.
type Kind uint8

// The kinds of types, of attributes, of the attributes that are locations, and of affine
// expressions.
const (
	IntegerType Kind = iota + 1
	IndexType
	FloatType
	NoneType
	FunctionType
	ComplexType
	TupleType
	VectorType
	RankedTensorType
	UnrankedTensorType
	MemRefType
	UnrankedMemRefType
	OpaqueType  // of an unregistered dialect
	DialectType // of a registered one

	UnitAttr
	IntegerAttr // booleans too
	FloatAttr
	StringAttr
	TypeAttr
	ArrayAttr
	DictionaryAttr
	SymbolRefAttr
	AffineMapAttr
	IntegerSetAttr
	StridedLayoutAttr
	DenseArrayAttr
	DenseElementsAttr
	DenseStringsAttr
	DenseResourceAttr
	SparseAttr
	DistinctAttr
	OpaqueAttr  // of an unregistered dialect
	DialectAttr // of a registered one

	UnknownLoc
	FileLoc
	NameLoc
	CallSiteLoc
	FusedLoc

	AffineAdd
	AffineMul
	AffineMod
	AffineFloorDiv
	AffineCeilDiv
	AffineConstant
	AffineDim
	AffineSymbol
)

var kindNames = [...]string{
	"nil", "IntegerType", "IndexType", "FloatType", "NoneType", "FunctionType", "ComplexType", "TupleType",
	"VectorType", "RankedTensorType", "UnrankedTensorType", "MemRefType", "UnrankedMemRefType", "OpaqueType",
	"DialectType", "UnitAttr", "IntegerAttr", "FloatAttr", "StringAttr", "TypeAttr", "ArrayAttr", "DictionaryAttr",
	"SymbolRefAttr", "AffineMapAttr", "IntegerSetAttr", "StridedLayoutAttr", "DenseArrayAttr", "DenseElementsAttr",
	"DenseStringsAttr", "DenseResourceAttr", "SparseAttr", "DistinctAttr", "OpaqueAttr", "DialectAttr",
	"UnknownLoc", "FileLoc", "NameLoc", "CallSiteLoc", "FusedLoc", "AffineAdd", "AffineMul", "AffineMod",
	"AffineFloorDiv", "AffineCeilDiv", "AffineConstant", "AffineDim", "AffineSymbol",
}

func (k Kind) String() string {
	if int(k) < len(kindNames) {
		return kindNames[k]
	}
	return fmt.Sprintf("Kind(%d)", int(k))
}
