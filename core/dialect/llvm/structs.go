package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A literal struct keeps its fields and whether it is packed in its parameters.
// A named one keeps the same two nodes in its [ir.Node.Body], which is empty if
// the struct was declared opaque.

// Struct returns the literal type !llvm.struct<(fields)>.
func Struct(c *ir.Context, fields ...ir.Type) ir.Type { return LiteralStruct(c, fields, false) }

// LiteralStruct is [Struct] for one that may be packed.
func LiteralStruct(c *ir.Context, fields []ir.Type, packed bool) ir.Type {
	return c.DefinedType(structType, ir.Node{}, typeList(c, fields), c.Bool(packed).Node)
}

// NamedStruct returns the context's one struct type of that name. It is opaque
// until [SetFields] defines it.
func NamedStruct(c *ir.Context, name string) ir.Type {
	return c.DefinedType(structType, c.Str(name).Node)
}

// SetFields defines the named struct t. It fails if a field has a type that
// structs cannot hold, or if t was defined differently or declared opaque.
func SetFields(t ir.Type, fields []ir.Type, packed bool) error {
	if _, named := StructName(t); !named {
		return verify.Errorf("only identified structs can be given a body")
	}
	if err := checkFields(fields); err != nil {
		return err
	}
	if c := t.Context(); !t.SetBody([]ir.Node{typeList(c, fields), c.Bool(packed).Node}) {
		return verify.Errorf("identified type already used with a different body")
	}
	return nil
}

// SetOpaque declares that the named struct t will never have fields. It returns
// false if t has them already.
func SetOpaque(t ir.Type) bool { return IsOpaque(t) && t.SetBody(nil) }

// IsStruct reports whether t is an !llvm.struct.
func IsStruct(t ir.Type) bool { return t.Is(structType) }

// StructName returns the name of a struct type, and whether it has one.
func StructName(t ir.Type) (string, bool) {
	name := t.AttrParam("name")
	return name.Str(), IsStruct(t) && !name.IsNil()
}

// structParts returns the list of t's fields and its packed flag, or nothing if
// t is opaque or no struct.
func structParts(t ir.Type) []ir.Node {
	if !IsStruct(t) {
		return nil
	}
	if params := t.Refs(); params[0].IsNil() {
		return params[1:]
	}
	body, _ := t.Body()
	return body
}

func fieldList(t ir.Type) ir.Node {
	if parts := structParts(t); len(parts) > 0 {
		return parts[0]
	}
	return ir.Node{}
}

// IsOpaque reports whether t is a named struct whose fields are not known.
func IsOpaque(t ir.Type) bool { return IsStruct(t) && fieldList(t).IsNil() }

// IsPacked reports whether t is a struct without padding.
func IsPacked(t ir.Type) bool {
	parts := structParts(t)
	return len(parts) > 1 && parts[1].AsAttr().Bool()
}

// Fields returns the fields of a struct type, literal or named, in a new slice.
// It is empty for any other type.
func Fields(t ir.Type) []ir.Type { return listedTypes(fieldList(t)) }

// NumFields returns len(Fields(t)) without allocating.
func NumFields(t ir.Type) int { return len(fieldList(t).Refs()) }

// Field returns field i of a struct type, or nil if there is none.
func Field(t ir.Type, i int64) ir.Type {
	if list := fieldList(t); i >= 0 && i < int64(len(list.Refs())) {
		return listedType(list, int(i))
	}
	return ir.Type{}
}

func checkFields(fields []ir.Type) error {
	for _, t := range fields {
		if !isElement(t) {
			return verify.Errorf("invalid LLVM structure element type: %v", t)
		}
	}
	return nil
}

func verifyStructType(n ir.Node) error {
	fields := listedTypes(n.Param("body"))
	if _, named := StructName(n.AsType()); named && (len(fields) > 0 || n.AttrParam("packed").Bool()) {
		return verify.Errorf("the body of an identified struct is not among its parameters")
	}
	return checkFields(fields)
}
