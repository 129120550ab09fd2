package constraint

import (
	"unsafe"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A value is what an expression yields. The zero value is nothing.
//
// It has four words, the most that Go keeps out of memory.
type value struct {
	kind  valueKind
	n     int64 // the integer or truth value, or how many items or blocks there are
	node  ir.Node
	first unsafe.Pointer // of the items
}

func (v value) ints() []int64    { return unsafe.Slice((*int64)(v.first), v.n) }
func (v value) nodes() []ir.Node { return unsafe.Slice((*ir.Node)(v.first), v.n) }

type valueKind uint8

const (
	nothing valueKind = iota
	truthValue
	integerValue
	nodeValue
	regionValue

	intList    // in ints
	nodeList   // in nodes
	storedList // in nodes, as attributes that wrap the integers or types meant
	repetition // of node
)

func truth(b bool) value {
	if b {
		return value{kind: truthValue, n: 1}
	}
	return value{kind: truthValue}
}

func integer(n int64) value { return value{kind: integerValue, n: n} }

func ofNode(n ir.Node) value {
	if n.IsNil() {
		return value{}
	}
	return value{kind: nodeValue, node: n}
}

func ofInts(ints []int64) value {
	return value{kind: intList, n: int64(len(ints)), first: unsafe.Pointer(unsafe.SliceData(ints))}
}

func ofNodes(nodes []ir.Node) value {
	return value{kind: nodeList, n: int64(len(nodes)), first: unsafe.Pointer(unsafe.SliceData(nodes))}
}

func (v value) isList() bool { return v.kind >= intList }

func (v value) asType() ir.Type {
	if v.kind != nodeValue {
		return ir.Type{}
	}
	return v.node.AsType()
}

// items returns v as a list if it is one or is an array attribute.
func (v value) items() value {
	switch {
	case v.isList():
		return v
	case v.node.Kind() == ir.ArrayAttr:
		return ofNodes(v.node.Refs())
	case v.node.Kind() == ir.DenseArrayAttr:
		return ofInts(v.node.Ints())
	}
	return value{}
}

func (v value) item(i int64) value {
	switch {
	case !v.isList() || i < 0 || i >= v.n:
		return value{}
	case v.kind == intList:
		return integer(v.ints()[i])
	case v.kind == nodeList:
		return ofNode(v.nodes()[i])
	case v.kind == storedList:
		return ofNode(v.nodes()[i]).unwrap()
	}
	return ofNode(v.node)
}

// unwrap returns the integer in an integer attribute, or the type in a type
// attribute.
func (v value) unwrap() value {
	switch a := v.node.AsAttr(); {
	case v.kind == integerValue:
		return v
	case a.Kind() == ir.IntegerAttr:
		return integer(a.Int())
	case a.Kind() == ir.TypeAttr:
		return ofNode(a.TypeValue().Node)
	}
	return value{}
}

func (v value) equals(w value) bool {
	if !v.isList() || !w.isList() {
		return v.kind != nothing && v.kind == w.kind && v.n == w.n && v.node == w.node
	}
	if v.n != w.n {
		return false
	}
	if v.kind == repetition && w.kind == repetition {
		return v.n == 0 || v.node == w.node
	}
	for i := range v.n {
		if !v.item(i).equals(w.item(i)) {
			return false
		}
	}
	return true
}

// argument returns v in the form that a [Predicate] documents.
func (v value) argument(c *ir.Context) ir.Node {
	switch {
	case v.kind == integerValue || v.kind == regionValue:
		return c.I64(v.n).Node
	case v.kind == truthValue:
		return c.Bool(v.n != 0).Node
	case !v.isList():
		return v.node
	case v.n > maxDerived:
		return ir.Node{}
	}
	var types []ir.Type
	var attrs []ir.Attribute
	for i := range v.n {
		if item := v.item(i).argument(c); item.Kind().IsType() {
			types = append(types, item.AsType())
		} else if !item.IsNil() {
			attrs = append(attrs, item.AsAttr())
		}
	}
	if attrs != nil || v.kind == intList {
		return c.Array(attrs).Node
	}
	return c.Tuple(types).Node
}
