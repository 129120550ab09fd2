package ir

import "slices"

// A Copier makes in one context the types, attributes and locations of one other.
type Copier struct {
	To *Context

	// Replace, if not nil, is asked about each node first. It returns one of To, or nil
	// to have the node copied.
	Replace func(Node) Node

	copies    Side[Node]
	resources map[*Resource]*Resource
	bodied    []Node // originals whose copies still lack their bodies
}

// Node returns the copy of n, which may be nil. It panics with a [Refusal] if To does
// not define a dialect's type or attribute as the other context does.
func (k *Copier) Node(n Node) Node {
	copied := k.node(n)
	// A body may refer to its own node, or start a chain of any length.
	for len(k.bodied) > 0 {
		original := k.bodied[0]
		k.bodied = k.bodied[1:]
		if body, _ := original.Body(); !k.node(original).SetBody(k.all(body)) {
			panic(Refusal(Sprintf("the context already has another definition of %v", original)))
		}
	}
	return copied
}

// Type is [Copier.Node] for a type.
func (k *Copier) Type(t Type) Type { return Type{k.Node(t.Node)} }

// Attr is [Copier.Node] for an attribute.
func (k *Copier) Attr(a Attribute) Attribute { return Attribute{k.Node(a.Node)} }

// Location is [Copier.Node] for a location.
func (k *Copier) Location(l Location) Location { return Location{k.Node(l.node), l.line, l.col} }

func (k *Copier) all(nodes []Node) []Node {
	copies := make([]Node, len(nodes))
	for i, n := range nodes {
		copies[i] = k.node(n)
	}
	return copies
}

func (k *Copier) node(n Node) Node {
	if n.IsNil() {
		return n
	}
	// The left operands of affine operators nest without limit, so they go from the bottom up.
	var spine []Node
	for e := n; k.copies.Get(e.ID()).IsNil(); e = e.ref(0) {
		if spine = append(spine, e); !e.ref(0).Kind().IsAffineExpr() || !e.Kind().IsAffineExpr() {
			break
		}
	}
	for _, e := range slices.Backward(spine) {
		copied := k.create(e)
		*k.copies.At(e.ID()) = copied
	}
	return k.copies.Get(n.ID())
}

func (k *Copier) create(n Node) Node {
	if k.Replace != nil {
		if replacement := k.Replace(n); !replacement.IsNil() {
			return replacement
		}
	}
	c, refs, def := k.To, k.all(n.Refs()), n.n.def
	switch n.Kind() {
	case DistinctAttr:
		return c.NewDistinct(Attribute{refs[0]}).Node
	case DenseResourceAttr:
		return c.DenseResource(Type{refs[0]}, k.resource(Attribute{n}.Resource())).Node
	case DialectType:
		def = c.TypeDef(def.Name)
	case DialectAttr:
		def = c.AttrDef(def.Name)
	}
	if n.n.def != nil && (def == nil || len(def.Params) != len(refs)) {
		panic(Refusal(Sprintf("the context does not define %v", n)))
	}
	if _, hasBody := n.Body(); hasBody {
		k.bodied = append(k.bodied, n)
	}
	return c.unique(&content{n.Kind(), n.n.ints, refs, n.n.text}, def, n.n.text)
}

func (k *Copier) resource(r *Resource) *Resource {
	if k.resources[r] == nil {
		if k.resources == nil {
			k.resources = map[*Resource]*Resource{}
		}
		k.resources[r] = k.To.NewResource(r.Key)
		if r.Defined {
			k.To.SetResource(k.resources[r], r.Alignment, slices.Clone(r.Data))
		}
	}
	return k.resources[r]
}
