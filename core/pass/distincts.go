package pass

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Reading a distinct attribute makes a new one. So that ours come back from mlir-opt as
// themselves, each goes there with its ID beside what it refers to:
//
//	distinct[0]<["mlirkit.distinct", 57, unit]>
const distinctTag = "mlirkit.distinct"

// Bytecode repeats a domain in the text of each of its scopes, and mlir-opt would make a
// new one each time. So there a domain goes by name, which means the same to passes:
//
//	#llvm.alias_scope_domain<id = "mlirkit.distinct57">
const aliasDomain = "llvm.alias_scope_domain"

func tagDistincts(root ir.Operation, form Form) {
	c := root.Context()
	replaceIdentities(root, func(k *ir.Copier, old ir.Attribute) ir.Attribute {
		if old.Kind() == ir.DistinctAttr {
			return c.NewDistinct(c.Array([]ir.Attribute{c.Str(distinctTag), c.I64(int64(old.ID())), k.Attr(old.Referenced())}))
		}
		if id := old.AttrParam("id"); form == Bytecode && id.Kind() == ir.DistinctAttr {
			return withID(old, c.Str(distinctTag+strconv.Itoa(int(id.ID()))))
		}
		return ir.Attribute{}
	})
}

func withID(domain, id ir.Attribute) ir.Attribute {
	return domain.Context().DefinedAttr(aliasDomain, id.Node, domain.Param("description"))
}

// restoreDistincts undoes tagDistincts. What a pass has copied or changed stays a new attribute.
func restoreDistincts(root ir.Operation) {
	c := root.Context()
	var restored ir.Side[bool]
	replaceIdentities(root, func(k *ir.Copier, old ir.Attribute) ir.Attribute {
		if old.Is(aliasDomain) {
			number, isTagged := strings.CutPrefix(old.AttrParam("id").Text(), distinctTag)
			id, _ := strconv.Atoi(number)
			if original := c.NodeAt(uint32(id)); isTagged && original.Kind() == ir.DistinctAttr {
				return withID(old, original.AsAttr())
			}
			return ir.Attribute{}
		}
		referenced := k.Attr(old.Referenced())
		if parts := referenced.Elems(); len(parts) == 3 && parts[0] == c.Str(distinctTag) {
			original := c.NodeAt(uint32(parts[1].Int())).AsAttr()
			if referenced = parts[2]; original.Referenced() == referenced && !restored.Get(original.ID()) {
				*restored.At(original.ID()) = true
				return original
			}
		}
		return c.NewDistinct(referenced)
	})
}

func isIdentity(n ir.Node) bool { return n.Kind() == ir.DistinctAttr || n.Is(aliasDomain) }

// replaceIdentities asks once about each distinct attribute and alias domain in root.
// If the answer is nil, it goes on to the parts.
func replaceIdentities(root ir.Operation, replace func(k *ir.Copier, old ir.Attribute) ir.Attribute) {
	identities := search{wanted: isIdentity}
	k := ir.Copier{To: root.Context()}
	k.Replace = func(n ir.Node) ir.Node {
		switch {
		case !identities.in(n):
			return n
		case isIdentity(n):
			return replace(&k, n.AsAttr()).Node
		}
		return ir.Node{}
	}
	root.Walk(func(op ir.Operation) bool {
		op.SetDictionaries(k.Attr(op.Attrs()), k.Attr(op.Props()))
		op.SetLoc(k.Location(op.Loc()))
		for i := range op.NumResults() {
			op.Result(i).SetType(k.Type(op.Result(i).Type()))
		}
		for b := range op.Blocks() {
			for i := range b.NumArgs() {
				b.Arg(i).SetType(k.Type(b.Arg(i).Type()))
				b.Arg(i).SetLoc(k.Location(b.Arg(i).Loc()))
			}
		}
		return true
	})
}

// hasIdentities reports whether tagDistincts may change root.
func hasIdentities(root ir.Operation) (found bool) {
	replaceIdentities(root, func(_ *ir.Copier, old ir.Attribute) ir.Attribute {
		found = true
		return old
	})
	return found
}

// A search finds types or attributes, and looks at each node once.
type search struct {
	wanted      func(ir.Node) bool
	seen, found ir.Side[bool]
}

// in reports whether n or a part of it is wanted.
func (s *search) in(n ir.Node) bool {
	if n.IsNil() || n.Kind().IsAffineExpr() || s.seen.Get(n.ID()) {
		return s.found.Get(n.ID())
	}
	found := s.wanted(n)
	for _, part := range n.Refs() {
		found = found || s.in(part)
	}
	*s.seen.At(n.ID()), *s.found.At(n.ID()) = true, found
	return found
}
