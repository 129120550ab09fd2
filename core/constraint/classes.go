package constraint

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// HasStorage reports whether n is of the class that a constraint or a parameter
// gives as its Storage. The empty name accepts every node.
func HasStorage(n ir.Node, storage string) bool { return storage == "" || isClass(n, storage) }

func isClass(n ir.Node, class string) bool {
	switch {
	case n.Is(class):
		return true
	case n.Kind().IsType():
		return isTypeClass(n.AsType(), class)
	}
	return !n.IsNil() && isAttrClass(n.AsAttr(), class)
}

func isTypeClass(t ir.Type, class string) bool {
	switch k := t.Kind(); class {
	case "Type":
		return true
	case "IntegerType":
		return k == ir.IntegerType
	case "IndexType":
		return k == ir.IndexType
	case "FloatType":
		return k == ir.FloatType || hasTrait(t.Node, class)
	case "ComplexType":
		return k == ir.ComplexType
	case "NoneType":
		return k == ir.NoneType
	case "TupleType":
		return k == ir.TupleType
	case "FunctionType":
		return k == ir.FunctionType
	case "VectorType":
		return k == ir.VectorType
	case "FixedVectorType":
		return k == ir.VectorType && !t.IsScalable()
	case "ScalableVectorType":
		return t.IsScalable()
	case "ShapedType":
		return t.IsShaped()
	case "TensorType":
		return t.IsTensor()
	case "RankedTensorType":
		return k == ir.RankedTensorType
	case "UnrankedTensorType":
		return k == ir.UnrankedTensorType
	case "BaseMemRefType":
		return t.IsMemRef()
	case "MemRefType":
		return k == ir.MemRefType
	case "UnrankedMemRefType":
		return k == ir.UnrankedMemRefType
	}
	return t.IsFloat() && isFloatClass(t.Format(), class) || hasTrait(t.Node, class)
}

// isFloatClass matches a format such as f8E5M2 with its class, Float8E5M2Type.
func isFloatClass(f number.Format, class string) bool {
	switch name := f.String(); name {
	case "bf16":
		return class == "BFloat16Type"
	case "tf32":
		return class == "FloatTF32Type"
	default:
		rest, isFloat := strings.CutPrefix(class, "Float")
		return isFloat && strings.TrimSuffix(rest, "Type") == name[1:]
	}
}

func isAttrClass(a ir.Attribute, class string) bool {
	switch k := a.Kind(); class {
	case "Attribute":
		return true
	case "UnitAttr":
		return k == ir.UnitAttr
	case "BoolAttr":
		return a.IsBool()
	case "IntegerAttr":
		return k == ir.IntegerAttr
	case "FloatAttr":
		return k == ir.FloatAttr
	case "StringAttr":
		return k == ir.StringAttr
	case "TypeAttr":
		return k == ir.TypeAttr
	case "ArrayAttr":
		return k == ir.ArrayAttr
	case "DictionaryAttr":
		return k == ir.DictionaryAttr
	case "AffineMapAttr":
		return k == ir.AffineMapAttr
	case "IntegerSetAttr":
		return k == ir.IntegerSetAttr
	case "SymbolRefAttr":
		return k == ir.SymbolRefAttr
	case "FlatSymbolRefAttr":
		return a.IsFlatSymbolRef()
	case "TypedAttr":
		return !a.Type().IsNil() || hasTrait(a.Node, class)
	case "ElementsAttr":
		return a.IsElements()
	case "DenseElementsAttr":
		return a.IsDense()
	case "DenseIntElementsAttr":
		return a.IsDense() && (a.Type().Elem().IsInteger() || a.Type().Elem().IsIndex())
	case "DenseFPElementsAttr":
		return a.IsDense() && a.Type().Elem().IsFloat()
	case "DenseArrayAttr":
		return k == ir.DenseArrayAttr
	case "DenseBoolArrayAttr":
		return a.ArrayElem().IsInt(1)
	case "DenseI8ArrayAttr":
		return a.ArrayElem().IsInt(8)
	case "DenseI16ArrayAttr":
		return a.ArrayElem().IsInt(16)
	case "DenseI32ArrayAttr":
		return a.ArrayElem().IsInt(32)
	case "DenseI64ArrayAttr":
		return a.ArrayElem().IsInt(64)
	case "DenseF32ArrayAttr":
		return a.ArrayElem().IsFloatOf(number.F32)
	case "DenseF64ArrayAttr":
		return a.ArrayElem().IsFloatOf(number.F64)
	case "DistinctAttr":
		return k == ir.DistinctAttr
	case "LocationAttr":
		return k.IsLocation()
	case "FusedLoc":
		return k == ir.FusedLoc
	case "StridedLayoutAttr":
		return k == ir.StridedLayoutAttr
	}
	return hasTrait(a.Node, class)
}

func hasTrait(n ir.Node, trait string) bool {
	if def := n.Def(); def != nil {
		return def.Has(trait)
	}
	switch t := n.AsType(); trait {
	case "ValueSemantics":
		return t.IsVector() || t.IsTensor()
	case "TensorLikeType":
		return t.IsTensor()
	case "BufferLikeType", "PointerLikeType", "PtrLikeTypeInterface":
		return t.IsMemRef()
	}
	return false
}
