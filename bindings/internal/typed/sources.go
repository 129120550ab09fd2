package typed

import (
	"math/bits"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// appendSources appends the types that sources give, for the nth region of a list.
func appendSources(ids []uint32, c *host.Context, sources []Source, args []any, n int) []uint32 {
	for _, s := range sources {
		for _, typ := range s.types((*mlir.Context)(c), args, n) {
			ids = append(ids, Ref(typ).ID())
		}
	}
	return ids
}

func (s Source) types(c *mlir.Context, args []any, n int) []mlir.Type {
	arg := args[s.Part]
	types := typesOf(c, arg)
	switch s.How {
	case Tensors:
		return slices.DeleteFunc(types, func(t mlir.Type) bool {
			return t.Kind() != mlir.RankedTensorType && t.Kind() != mlir.UnrankedTensorType
		})
	case Elements:
		for i, t := range types {
			if t.Kind() == mlir.RankedTensorType || t.Kind() == mlir.MemRefType {
				types[i] = t.Elem()
			}
		}
	case Params:
		for i, t := range types {
			h := Ref(t).Context()
			if p := h.Describe(Ref(t).ID()); p.Def != "" && len(p.Refs) == 1 {
				types[i] = mlir.Type(h.Ref(p.Refs[0]))
			}
		}
	case Iterators:
		for i, t := range types {
			h := Ref(t).Context()
			if p := h.Describe(Ref(t).ID()); p.Def == "sparse_tensor.iter_space" {
				types[i] = mlir.Type(h.Ref(h.Make(host.Parts{Kind: p.Kind, Def: "sparse_tensor.iterator", Refs: p.Refs})))
			}
		}
	case Chosen:
		sets, _ := args[s.Sets].([]mlir.Attr)
		if n >= len(sets) || c.Err() != nil {
			return nil // the verifier says so, or the context has
		}
		var chosen []mlir.Type
		for i, t := range (Source{How: Iterators, Part: s.Part}).types(c, args, n) {
			if uint64(sets[n].Int())>>i&1 != 0 {
				chosen = append(chosen, t)
			}
		}
		return chosen
	case Bits:
		set, _ := arg.(int64)
		return slices.Repeat([]mlir.Type{c.Index()}, bits.OnesCount64(uint64(set)))
	case Nth:
		return types[min(n, len(types)):min(n+1, len(types))]
	case Inputs:
		return slices.Concat(mapped(types, inputsOf)...)
	case Locals:
		return mapped(slices.Concat(mapped(types, inputsOf)...), func(t mlir.Type) mlir.Type {
			return c.Type("!wasmssa<local ref to " + t.String() + ">")
		})
	case Indices:
		return slices.Repeat([]mlir.Type{c.Index()}, max(len(types), length(arg)))
	case Ranks:
		types = slices.DeleteFunc(types, func(t mlir.Type) bool { return !t.HasRank() })
		return slices.Repeat([]mlir.Type{c.Index()}, len(slices.Concat(mapped(types, mlir.Type.Shape)...)))
	case OneIndex:
		return []mlir.Type{c.Index()}
	}
	return types
}

// typesOf returns the types in an argument, or those of its values. It leaves out
// what cannot be used, which is reported where the argument itself is taken.
func typesOf(c *mlir.Context, arg any) (types []mlir.Type) {
	h := (*host.Context)(c)
	switch arg := arg.(type) {
	case mlir.Type:
		types = append(types, arg)
	case []mlir.Type:
		types = append(types, arg...)
	case mlir.Value:
		if h.ValueFault(Ref(arg)) == "" {
			types = append(types, arg.Type())
		}
	case []mlir.Value:
		for _, v := range arg {
			if h.ValueFault(Ref(v)) == "" {
				types = append(types, v.Type())
			}
		}
	}
	return types
}

func length(arg any) int {
	switch arg := arg.(type) {
	case []int64:
		return len(arg)
	case []string:
		return len(arg)
	case []mlir.Attr:
		return len(arg)
	}
	return 0
}

// inputsOf returns the inputs of a builtin function type or of LLVM's.
func inputsOf(t mlir.Type) []mlir.Type {
	c := Ref(t).Context()
	if p := c.Describe(Ref(t).ID()); p.Def == "llvm.func" {
		return mapped(mlir.Attr(c.Ref(p.Refs[1])).Elems(), mlir.Attr.Type)
	} else if t.Kind() != mlir.FunctionType {
		return nil // the verifier says so
	}
	inputs, _ := t.Signature()
	return inputs
}
