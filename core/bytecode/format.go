// Package bytecode reads and writes MLIR's binary format, versions 0 to 6.
//
// A file is a header and sections: tables of strings, operation names, attributes,
// types, properties and resources, and the operations, which refer to those by index.
package bytecode

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/number"
)

// Each version is named for what it added.
const (
	versionDialectVersions = 1 + iota
	versionRegionSections
	versionUseLists
	versionOptionalLocations
	versionProperties
	versionSparseSegments

	// Version is the newest version of the format.
	Version = versionSparseSegments
)

const (
	magic = "ML\xefR"

	// ownProducer starts the producer's name in our files. Their texts number a
	// distinct attribute by its index in the table, so it keeps its identity.
	ownProducer = "mlirkit"

	// baseRelease is the LLVM whose properties and encodings the shipped schemas describe.
	baseRelease = 22

	paddingByte = 0xCB
	alignedFlag = 0x80 // in the ID of a section

	// largeBlob is the size from which data is referred to rather than copied.
	largeBlob = 4 << 10
)

// Is reports whether source starts as bytecode does.
func Is(source string) bool { return strings.HasPrefix(source, magic) }

const (
	sectionStrings = iota
	sectionDialects
	sectionNodes
	sectionNodeOffsets
	sectionIR
	sectionResources
	sectionResourceOffsets
	sectionDialectVersion
	sectionProperties
	numSections
)

var sectionNames = [numSections]string{
	"String (0)", "Dialect (1)", "AttrType (2)", "AttrTypeOffset (3)", "IR (4)",
	"Resource (5)", "ResourceOffset (6)", "DialectVersions (7)", "Properties (8)",
}

// The parts that an operation has.
const (
	hasAttrs = 1 << iota
	hasResults
	hasOperands
	hasSuccessors
	hasRegions
	hasUseLists
	hasProperties
)

const (
	resourceBlob = iota
	resourceBool
	resourceString
)

// The codes of builtin attributes.
const (
	attrArray = iota
	attrDictionary
	attrString
	attrTypedString
	attrFlatSymbolRef
	attrSymbolRef
	attrType
	attrUnit
	attrInteger
	attrFloat
	locCallSite
	locPosition
	locFused
	locFusedWithMetadata
	locName
	locUnknown
	attrDenseResource
	attrDenseArray
	attrDenseElements
	attrDenseStrings
	attrSparse
	attrDistinct
	locRange
	// LLVM 23 added these, which are read and never written.
	attrAffineMap
	attrIntegerSet
	attrStridedLayout
)

// The codes of builtin types.
const (
	typeInteger = iota
	typeIndex
	typeFunction
	typeFirstFloat // of floatFormats
	typeComplex    = iota + len(floatFormats) - 1
	typeMemRef
	typeMemRefInSpace
	typeNone
	typeTensor
	typeEncodedTensor
	typeTuple
	typeUnrankedMemRef
	typeUnrankedMemRefInSpace
	typeUnrankedTensor
	typeVector
	typeScalableVector
	typeFirstSmallFloat // of smallFloatFormats
)

var floatFormats = [...]number.Format{number.BF16, number.F16, number.F32, number.F64, number.F80, number.F128}

// LLVM 23 added these, which are read and never written.
var smallFloatFormats = [...]number.Format{
	number.TF32, number.F8E5M2, number.F8E4M3, number.F8E4M3FN, number.F8E5M2FNUZ, number.F8E4M3FNUZ,
	number.F8E4M3B11FNUZ, number.F8E3M4, number.F4E2M1FN, number.F6E2M3FN, number.F6E3M2FN, number.F8E8M0FNU,
}
