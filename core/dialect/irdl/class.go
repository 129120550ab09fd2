package irdl

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A class is a kind of type or attribute, by the name under which upstream registers it.
type class struct {
	name   string
	isType bool
}

func (k class) noun() string {
	if k.isType {
		return "type"
	}
	return "attribute"
}

func classOf(n ir.Node) class {
	k := class{"builtin." + builtinName(n.Kind()), n.Kind().IsType()}
	if n.Def() != nil {
		k.name = n.Def().Name
	} else if n.Kind() == ir.FloatType {
		k.name += n.AsType().Format().String()
	}
	return k
}

// isIn reports whether c has types or attributes of the class.
func (k class) isIn(c *ir.Context) bool {
	name, isBuiltin := strings.CutPrefix(k.name, "builtin.")
	if _, isFloat := number.FormatNamed(name); isBuiltin && isFloat {
		return k.isType
	}
	for kind := ir.IntegerType; isBuiltin && name != "" && kind <= ir.FusedLoc; kind++ {
		if kind.IsType() == k.isType && builtinName(kind) == name {
			return true
		}
	}
	return k.isType && c.TypeDef(k.name) != nil || !k.isType && c.AttrDef(k.name) != nil
}

// builtinName returns "" for a kind that has several classes.
func builtinName(kind ir.Kind) string {
	return [...]string{
		ir.IntegerType: "integer", ir.IndexType: "index", ir.NoneType: "none", ir.FunctionType: "function",
		ir.ComplexType: "complex", ir.TupleType: "tuple", ir.VectorType: "vector", ir.RankedTensorType: "tensor",
		ir.UnrankedTensorType: "unranked_tensor", ir.MemRefType: "memref", ir.UnrankedMemRefType: "unranked_memref",
		ir.OpaqueType: "opaque",

		ir.UnitAttr: "unit", ir.IntegerAttr: "integer", ir.FloatAttr: "float", ir.StringAttr: "string", ir.TypeAttr: "type",
		ir.ArrayAttr: "array", ir.DictionaryAttr: "dictionary", ir.SymbolRefAttr: "symbol_ref", ir.AffineMapAttr: "affine_map",
		ir.IntegerSetAttr: "integer_set", ir.StridedLayoutAttr: "strided_layout", ir.DenseArrayAttr: "dense_array",
		ir.DenseElementsAttr: "dense_int_or_fp_elements", ir.DenseStringsAttr: "dense_string_elements",
		ir.DenseResourceAttr: "dense_resource_elements", ir.SparseAttr: "sparse_elements", ir.DistinctAttr: "distinct",
		ir.OpaqueAttr: "opaque",

		ir.UnknownLoc: "unknown_loc", ir.FileLoc: "file_line_range", ir.NameLoc: "name_loc", ir.CallSiteLoc: "call_site_loc",
		ir.FusedLoc: "fused_loc",
	}[kind]
}
