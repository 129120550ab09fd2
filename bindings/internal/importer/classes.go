package importer

import (
	"slices"
	"strings"
)

// builtinClasses are the classes that is() knows.
var builtinClasses = strings.Fields(`
	IntegerType IndexType FloatType ComplexType NoneType TupleType FunctionType
	VectorType FixedVectorType ScalableVectorType ShapedType TensorType
	RankedTensorType UnrankedTensorType BaseMemRefType MemRefType UnrankedMemRefType
	BFloat16Type Float16Type FloatTF32Type Float32Type Float64Type Float80Type Float128Type
	Float4E2M1FNType Float6E2M3FNType Float6E3M2FNType Float8E3M4Type Float8E4M3B11FNUZType
	Float8E4M3FNType Float8E4M3FNUZType Float8E4M3Type Float8E5M2FNUZType Float8E5M2Type Float8E8M0FNUType
	UnitAttr BoolAttr IntegerAttr FloatAttr StringAttr TypeAttr ArrayAttr DictionaryAttr
	AffineMapAttr IntegerSetAttr SymbolRefAttr FlatSymbolRefAttr TypedAttr ElementsAttr
	DenseElementsAttr DenseIntElementsAttr DenseFPElementsAttr DenseArrayAttr DenseBoolArrayAttr
	DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr DenseF32ArrayAttr
	DenseF64ArrayAttr DistinctAttr LocationAttr FusedLoc StridedLayoutAttr`)

// handWrittenClasses names the types that upstream defines in C++ alone. The
// supplements define them.
var handWrittenClasses = map[string]string{
	"gpu::AsyncTokenType":           "gpu.async.token",
	"gpu::MMAMatrixType":            "gpu.mma_matrix",
	"gpu::SparseDnTensorHandleType": "gpu.sparse.dntensor_handle",
	"gpu::SparseSpGEMMOpHandleType": "gpu.sparse.spgemmop_handle",
	"gpu::SparseSpMatHandleType":    "gpu.sparse.spmat_handle",
	"LLVM::LLVMVoidType":            "llvm.void",
	"LLVM::LLVMTokenType":           "llvm.token",
	"LLVM::LLVMLabelType":           "llvm.label",
	"LLVM::LLVMMetadataType":        "llvm.metadata",
}

// abstractClasses are C++ base classes of attributes, with their own base.
// Each becomes a trait.
var abstractClasses = map[string]string{
	"DINodeAttr":       "",
	"DIScopeAttr":      "DINodeAttr",
	"DILocalScopeAttr": "DIScopeAttr",
	"DITypeAttr":       "DINodeAttr",
	"DIVariableAttr":   "DINodeAttr",
	"TBAANodeAttr":     "",
}

// A class is what a C++ class of types or attributes is to a schema. At most
// one of name, trait and enum is set; none is for Type and Attribute.
type class struct {
	name   string  // for is() and Storage
	trait  string  // for has()
	enum   *record // whose cases an IntegerAttr holds
	def    *record // that defines name, if TableGen does
	isType bool
}

// indexClasses records the C++ names that the dump defines.
func (im *importer) indexClasses() {
	qualify := func(r *record, name string) string {
		return normalize(r.text("cppNamespace") + "::" + r.text(name))
	}
	for cpp, name := range handWrittenClasses {
		im.classes[cpp] = class{name: name, isType: true}
	}
	for _, r := range im.dump.sorted {
		switch {
		case r.is("AttrOrTypeDef") && r.def("dialect").text("name") != "builtin":
			cpp := normalize(r.def("dialect").text("cppNamespace") + "::" + r.text("cppClassName"))
			im.classes[cpp] = class{name: defName(r), def: r, isType: r.is("TypeDef")}
		case r.is("TypeInterface"), r.is("AttrInterface"):
			cpp := qualify(r, "cppInterfaceName")
			im.classes[cpp] = class{trait: traitName(cpp), isType: r.is("TypeInterface")}
		case r.is("EnumInfo"):
			im.enumTypes[qualify(r, "className")] = r
			if im.owner(r) == im.dialect {
				// A dialect's own code sees those in its inner namespaces too.
				im.enumTypes[r.text("className")] = r
			}
			if r.flag("genSpecializedAttr") {
				im.classes[qualify(r, "specializedAttrClassName")] = class{enum: r}
			}
		}
	}
}

// inScope finds a C++ name as the dialect's own code would.
func inScope[T any](im *importer, table map[string]T, name string) (T, bool) {
	name = strings.TrimPrefix(name, "::")
	if found, ok := table[im.namespace+"::"+name]; ok {
		return found, true
	}
	found, ok := table[name]
	return found, ok
}

func (im *importer) class(cpp string) (class, bool) {
	if cpp == "Type" || cpp == "Attribute" {
		return class{isType: cpp == "Type"}, true
	}
	if slices.Contains(builtinClasses, cpp) {
		return class{name: cpp, isType: strings.HasSuffix(cpp, "Type")}, true
	}
	if _, ok := abstractClasses[unqualified(cpp)]; ok {
		return class{trait: unqualified(cpp)}, true
	}
	return inScope(im, im.classes, cpp)
}

// classTest translates isa<cpp>.
func (im *importer) classTest(cpp string) string {
	switch c, ok := im.class(cpp); {
	case !ok:
		return im.fail("unknown class %s", cpp)
	case c.name != "":
		return "is(" + c.name + ")"
	case c.trait != "":
		return "has(" + c.trait + ")"
	case c.enum != nil:
		return im.predicate(c.enum.def("baseAttrClass").def("predicate"))
	}
	return "and"
}

// defName returns the full name of a type or attribute definition.
func defName(r *record) string { return r.def("dialect").text("name") + "." + r.text("mnemonic") }
