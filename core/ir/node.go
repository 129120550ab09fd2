package ir

import (
	"unsafe"

	"github.com/mlirkit/mlirkit/core/schema"
)

// Kind is the class of a node. Each comment gives the node's parts: its Ints,
// its Refs and its Text. Hosts know kinds by number, so add new ones last.
type Kind uint8

const (
	Nil Kind = iota

	IntegerType        // ints: width, Signedness
	IndexType          //
	FloatType          // ints: number.Format
	NoneType           //
	FunctionType       // ints: count of inputs; refs: inputs, results
	ComplexType        // refs: element
	TupleType          // refs: elements
	VectorType         // ints: shape, then 1 or 0 for whether each size scales; refs: element
	RankedTensorType   // ints: shape; refs: element, encoding or nil
	UnrankedTensorType // refs: element
	MemRefType         // ints: shape; refs: element, layout or nil, memory space or nil
	UnrankedMemRefType // refs: element, nil, memory space or nil
	OpaqueType         // refs: dialect name; text: body
	DialectType        // refs: parameters

	UnitAttr          //
	IntegerAttr       // ints: bits, low word first; refs: type
	FloatAttr         // ints: two words of bits; refs: type
	StringAttr        // refs: type, if it has one; text
	TypeAttr          // refs: type
	ArrayAttr         // refs: elements
	DictionaryAttr    // refs: name, value, name, value, ... sorted by name
	SymbolRefAttr     // refs: root name, nested names
	AffineMapAttr     // ints: dimensions, symbols; refs: results
	IntegerSetAttr    // ints: dimensions, symbols, then 1 for each equality; refs: constraints
	StridedLayoutAttr // ints: offset, strides
	DenseArrayAttr    // ints: elements; refs: element type
	DenseElementsAttr // ints: 1 for a splat; refs: type; text: raw elements
	DenseStringsAttr  // ints: 1 for a splat; refs: type, strings
	DenseResourceAttr // refs: type; text: resource key
	SparseAttr        // refs: type, indices, values
	DistinctAttr      // ints: serial number; refs: attribute
	OpaqueAttr        // refs: dialect name, type; text: body
	DialectAttr       // refs: parameters

	UnknownLoc  //
	FileLoc     // ints: line, column, end line, end column; refs: file name
	NameLoc     // refs: name, child
	CallSiteLoc // refs: callee, caller
	FusedLoc    // refs: metadata or nil, locations

	AffineAdd      // refs: lhs, rhs
	AffineMul      // refs: lhs, rhs
	AffineMod      // refs: lhs, rhs
	AffineFloorDiv // refs: lhs, rhs
	AffineCeilDiv  // refs: lhs, rhs
	AffineConstant // ints: value
	AffineDim      // ints: position
	AffineSymbol   // ints: position
)

// IsType reports whether nodes of kind k are types.
func (k Kind) IsType() bool { return IntegerType <= k && k <= DialectType }

// IsAttribute reports whether nodes of kind k are attributes, as locations are.
func (k Kind) IsAttribute() bool { return UnitAttr <= k && k <= FusedLoc }

// IsLocation reports whether nodes of kind k are locations.
func (k Kind) IsLocation() bool { return UnknownLoc <= k && k <= FusedLoc }

// IsAffineExpr reports whether nodes of kind k are affine expressions.
func (k Kind) IsAffineExpr() bool { return AffineAdd <= k && k <= AffineSymbol }

// A Node is a type, an attribute or an affine expression. All have one shape,
// a kind with integers, references and text, so that one piece of code can
// unique, walk or transmit them. A node lives as long as its context.
type Node struct{ n *node }

type node struct {
	ctx   *Context
	def   *schema.Def
	ints  []int64
	refs  []Node
	text  string
	id    uint32
	depth uint16
	kind  Kind
	facts affineFacts
}

// IsNil reports whether n names nothing.
func (n Node) IsNil() bool { return n.n == nil }

// Kind returns n's class.
func (n Node) Kind() Kind {
	if n.n == nil {
		return Nil
	}
	return n.n.kind
}

// ID returns n's number in its context: dense, never reused, and 0 for nil.
func (n Node) ID() uint32 {
	if n.n == nil {
		return 0
	}
	return n.n.id
}

// Depth returns how many levels of nodes nest in n, which must not be nil.
func (n Node) Depth() int { return int(n.n.depth) }

// Context returns n's owner, or nil.
func (n Node) Context() *Context {
	if n.n == nil {
		return nil
	}
	return n.n.ctx
}

// Ints returns n's integers; see [Kind]. Like every slice that a node hands
// out, it must not be changed.
func (n Node) Ints() []int64 {
	if n.n == nil {
		return nil
	}
	return n.n.ints
}

// Refs returns the nodes that n is made of; see [Kind].
func (n Node) Refs() []Node {
	if n.n == nil {
		return nil
	}
	return n.n.refs
}

// Text returns n's text; see [Kind].
func (n Node) Text() string {
	if n.n == nil {
		return ""
	}
	return n.n.text
}

// String returns n as MLIR text. It panics with a [Refusal] if that would exceed
// the limit on printed text or on memory.
func (n Node) String() string { return n.spell(0) }

// Brief is [Node.String] for messages: it cuts a long text short.
func (n Node) Brief() string { return n.spell(maxQuoted) }

func (n Node) spell(cutAfter int) string {
	if n.n == nil {
		return "<<NULL>>"
	}
	return string(n.n.ctx.text.AppendNode(nil, n, cutAfter))
}

// AsType returns n if it is a type, and nil otherwise.
func (n Node) AsType() Type {
	if !n.Kind().IsType() {
		return Type{}
	}
	return Type{n}
}

// AsAttr returns n if it is an attribute, and nil otherwise.
func (n Node) AsAttr() Attribute {
	if !n.Kind().IsAttribute() {
		return Attribute{}
	}
	return Attribute{n}
}

// NodeAt returns the node with the given ID, or nil.
func (c *Context) NodeAt(id uint32) Node {
	if int(id) >= len(c.nodes) {
		return Node{}
	}
	return Node{c.nodes[id]}
}

func (n Node) ref(i int) Node {
	if refs := n.Refs(); i < len(refs) {
		return refs[i]
	}
	return Node{}
}

// refIf returns reference i of a node of kind k, and nil for another kind.
func (n Node) refIf(k Kind, i int) Node {
	if n.Kind() != k {
		return Node{}
	}
	return n.ref(i)
}

// refsIf returns the references of a node of kind k from i on.
func (n Node) refsIf(k Kind, i int) []Node {
	if n.Kind() != k {
		return nil
	}
	return n.n.refs[i:]
}

// intIf returns integer i of a node of kind k, and 0 for another kind.
func (n Node) intIf(k Kind, i int) int64 {
	if n.Kind() != k {
		return 0
	}
	return n.n.ints[i]
}

// view reads nodes as one of the types that only wrap a Node, without copying.
func view[T ~struct{ Node }](nodes []Node) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(nodes))), len(nodes))
}

// Nodes reads types, attributes or affine expressions as nodes, without copying.
func Nodes[T ~struct{ Node }](items []T) []Node {
	return unsafe.Slice((*Node)(unsafe.Pointer(unsafe.SliceData(items))), len(items))
}
