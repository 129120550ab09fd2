package llvm

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Full names of the dialect's types.
const (
	arrayType    = "llvm.array"
	funcType     = "llvm.func"
	labelType    = "llvm.label"
	metadataType = "llvm.metadata"
	pointerType  = "llvm.ptr"
	ppcFloatType = "llvm.ppc_fp128"
	structType   = "llvm.struct"
	targetType   = "llvm.target"
	tokenType    = "llvm.token"
	voidType     = "llvm.void"
)

// Pointer returns !llvm.ptr<space>.
func Pointer(c *ir.Context, space int64) ir.Type {
	return c.DefinedType(pointerType, c.I64(space).Node)
}

// IsPointer reports whether t is an !llvm.ptr.
func IsPointer(t ir.Type) bool { return t.Is(pointerType) }

// AddressSpace returns that of a pointer type, and 0 for any other type.
func AddressSpace(t ir.Type) int64 { return t.AttrParam("addressSpace").Int() }

// Array returns !llvm.array<length x elem>.
func Array(elem ir.Type, length int64) ir.Type {
	c := elem.Context()
	return c.DefinedType(arrayType, elem.Node, c.I64(length).Node)
}

// IsArray reports whether t is an !llvm.array. Its element type is t.Elem().
func IsArray(t ir.Type) bool { return t.Is(arrayType) }

// ArrayLength returns how many elements an array type has.
func ArrayLength(t ir.Type) uint64 { return t.AttrParam("numElements").Uint() }

// function returns !llvm.func<result (params)>.
func function(result ir.Type, params []ir.Type, variadic bool) ir.Type {
	c := result.Context()
	return c.DefinedType(funcType, result.Node, typeList(c, params), c.Bool(variadic).Node)
}

func returnType(function ir.Type) ir.Type   { return function.Param("returnType").AsType() }
func paramTypes(function ir.Type) []ir.Type { return listedTypes(function.Param("params")) }
func isVariadic(function ir.Type) bool      { return function.AttrParam("varArg").Bool() }

// resultTypes returns the return type of a function type, unless that is void.
func resultTypes(function ir.Type) []ir.Type {
	if t := returnType(function); !t.IsNil() && !t.Is(voidType) {
		return []ir.Type{t}
	}
	return nil
}

// typeList returns types in the form that a list parameter stores.
func typeList(c *ir.Context, types []ir.Type) ir.Node {
	var room [8]ir.Attribute
	items := room[:0]
	for _, t := range types {
		items = append(items, c.TypeAttr(t))
	}
	return c.Array(items).Node
}

// listedTypes undoes typeList.
func listedTypes(list ir.Node) []ir.Type {
	types := make([]ir.Type, len(list.Refs()))
	for i := range types {
		types[i] = listedType(list, i)
	}
	return types
}

func listedType(list ir.Node, i int) ir.Type { return list.Refs()[i].AsAttr().TypeValue() }

func isAny(n ir.Node, names ...string) bool {
	return n.Def() != nil && slices.Contains(names, n.Def().Name)
}

func isDialectType(t ir.Type) bool { return t.Def() != nil && strings.HasPrefix(t.Def().Name, "llvm.") }

// IsCompatibleFloat reports whether t is a floating-point type that LLVM IR has.
func IsCompatibleFloat(t ir.Type) bool {
	if !t.IsFloat() {
		return t.Is(ppcFloatType)
	}
	switch t.Format() {
	case number.BF16, number.F16, number.F32, number.F64, number.F80, number.F128:
		return true
	}
	return false
}

// IsCompatibleVector reports whether t is a vector type that LLVM IR has.
func IsCompatibleVector(t ir.Type) bool {
	elem := t.Elem()
	return t.IsVector() && t.Rank() == 1 && (elem.IsSignless() || elem.IsFloat() && IsCompatibleFloat(elem) || IsPointer(elem) || isSpacePointer(elem))
}

// isSpacePointer reports whether t is a !ptr.ptr into one of LLVM's address spaces.
func isSpacePointer(t ir.Type) bool {
	return t.Is("ptr.ptr") && constraint.HasStorage(t.Param("memorySpace"), "LLVMAddrSpaceAttrInterface")
}

// isCompatibleOuter is [IsCompatible] for the outermost level of t alone.
func isCompatibleOuter(t ir.Type) bool {
	return t.IsSignless() || IsCompatibleFloat(t) || isDialectType(t) || t.IsVector() && t.Rank() == 1 || isSpacePointer(t)
}

// IsCompatible reports whether LLVM IR has t and all the types in it.
func IsCompatible(t ir.Type) bool {
	var room [16]ir.Type
	var seen map[ir.Type]bool // of the composite types below t, which may be shared or cyclic
	pending := appendParts(room[:0], t)
	for isCompatibleOuter(t) {
		if len(pending) == 0 {
			return true
		}
		rest := len(pending) - 1
		if t, pending = pending[rest], pending[:rest]; seen[t] {
			continue
		}
		if pending = appendParts(pending, t); len(pending) > rest+1 || IsStruct(t) {
			if seen == nil {
				seen = map[ir.Type]bool{}
			}
			seen[t] = true
		}
	}
	return false
}

// appendParts appends the types that are directly in t.
func appendParts(parts []ir.Type, t ir.Type) []ir.Type {
	var list ir.Node
	switch {
	case t.IsVector(), IsArray(t):
		return append(parts, t.Elem())
	case IsStruct(t):
		list = fieldList(t)
	case t.Is(funcType):
		parts, list = append(parts, returnType(t)), t.Param("params")
	case t.Is(targetType):
		list = t.Param("typeParams")
	}
	for i := range list.Refs() {
		parts = append(parts, listedType(list, i))
	}
	return parts
}

func isLoadable(t ir.Type) bool {
	if t.Is(targetType) {
		return targetAbilities(t)&inMemory != 0
	}
	return isCompatibleOuter(t) && !isAny(t.Node, voidType, funcType) && !IsOpaque(t)
}

// abilities says where the values of a target extension type may be.
type abilities uint8

const (
	inMemory abilities = 1 << iota
	inGlobal
	hasZero
)

func targetAbilities(t ir.Type) abilities {
	switch name := t.AttrParam("extTypeName").Str(); {
	case strings.HasPrefix(name, "spirv."):
		return inMemory | inGlobal | hasZero
	case name == "aarch64.svcount":
		return inMemory
	case name == "amdgcn.named.barrier":
		return inGlobal
	}
	return 0
}

// lacks reports whether t is a target extension type without the ability.
func lacks(t ir.Type, ability abilities) bool {
	return t.Is(targetType) && targetAbilities(t)&ability == 0
}

func predicate(name string) constraint.Predicate {
	switch name {
	case "llvm.compatible":
		return func(args []ir.Node) bool { return isCompatibleOuter(args[0].AsType()) }
	case "llvm.compatible_float":
		return func(args []ir.Node) bool { return IsCompatibleFloat(args[0].AsType()) }
	case "llvm.compatible_vector":
		return func(args []ir.Node) bool { return IsCompatibleVector(args[0].AsType()) }
	case "llvm.loadable":
		return func(args []ir.Node) bool { return isLoadable(args[0].AsType()) }
	}
	return nil
}

func computation(name string) constraint.Computation {
	if name == "llvm.value_and_bool" {
		return valueAndBool
	}
	return nil
}

func valueAndBool(args []ir.Node) ir.Type {
	t := args[0].AsType()
	if t.IsNil() {
		return t
	}
	return Struct(t.Context(), t, t.Context().Int(1))
}

// isElement reports whether arrays and structs may hold t.
func isElement(t ir.Type) bool {
	return !isAny(t.Node, voidType, labelType, metadataType, funcType, tokenType)
}

func verifyArrayType(n ir.Node) error {
	if elem := n.AsType().Elem(); !isElement(elem) {
		return verify.Errorf("invalid array element type: %v", elem)
	}
	return nil
}

func verifyFuncType(n ir.Node) error {
	if t := returnType(n.AsType()); isAny(t.Node, funcType, metadataType, labelType) {
		return verify.Errorf("invalid function result type: %v", t)
	}
	for _, t := range paramTypes(n.AsType()) {
		if isAny(t.Node, voidType, funcType) {
			return verify.Errorf("invalid function argument type: %v", t)
		}
	}
	return nil
}
