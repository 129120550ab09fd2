package typed

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// Make returns the type or attribute. args has one item for each parameter.
func (t *Table) Make(m *mlir.Context, options int, args ...any) Ref {
	c := (*host.Context)(m)
	if !t.start(c, options, args...) {
		return c.Ref(0)
	}
	parts := host.Parts{Kind: uint8(t.kind()), Def: t.Name, Refs: make([]uint32, len(args))}
	for i, arg := range args {
		parts.Refs[i] = t.encode(c, &t.Parts[i], arg)
	}
	return c.Ref(c.Make(parts))
}

func (t *Table) kind() mlir.Kind {
	if t.Flags&IsType != 0 {
		return mlir.DialectType
	}
	return mlir.DialectAttr
}

// An encoder turns the Go value of one part into a node or an alias.
type encoder struct {
	*Part
	table *Table
	c     *host.Context
}

// encode returns the node that stores arg, or 0 if it is absent.
func (t *Table) encode(c *host.Context, p *Part, arg any) uint32 {
	e := encoder{p, t, c}
	switch arg := arg.(type) {
	case mlir.Attr:
		return given(e, !arg.IsNil(), arg, encoder.attr)
	case mlir.Type:
		return given(e, !arg.IsNil(), arg, encoder.typ)
	case bool:
		return given(e, arg, arg, encoder.bool)
	case int64:
		return given(e, arg != 0, arg, encoder.int)
	case uint64:
		return given(e, arg != 0, arg, encoder.flags)
	case float64:
		return e.float(arg)
	case string:
		return given(e, arg != "", arg, encoder.string)
	case *bool:
		return pointed(e, arg, encoder.bool)
	case *int64:
		return pointed(e, arg, encoder.int)
	case *uint64:
		return pointed(e, arg, encoder.flags)
	case *float64:
		return pointed(e, arg, encoder.float)
	case []mlir.Attr:
		return array(e, arg, encoder.attr)
	case []mlir.Type:
		return array(e, arg, encoder.typ)
	case []bool:
		return array(e, arg, encoder.bool)
	case []string:
		if p.Form == SymbolPath {
			return e.symbolPath(arg)
		}
		return array(e, arg, encoder.string)
	case []int64:
		if p.List {
			return array(e, arg, encoder.int)
		}
		return e.dense(arg)
	}
	return 0
}

func given[T any](e encoder, nonZero bool, value T, encode func(encoder, T) uint32) uint32 {
	if e.Optional && !nonZero {
		return 0
	}
	return encode(e, value)
}

func pointed[T any](e encoder, value *T, encode func(encoder, T) uint32) uint32 {
	if value == nil {
		return 0
	}
	return encode(e, *value)
}

func array[T any](e encoder, items []T, encode func(encoder, T) uint32) uint32 {
	if e.Optional && items == nil {
		return 0
	}
	ids := make([]uint32, len(items))
	for i, item := range items {
		ids[i] = encode(e, item)
	}
	return e.make(mlir.ArrayAttr, "", ids...)
}

func (e encoder) context() *mlir.Context { return (*mlir.Context)(e.c) }

func (e encoder) make(kind mlir.Kind, def string, refs ...uint32) uint32 {
	return e.c.Make(host.Parts{Kind: uint8(kind), Def: def, Refs: refs})
}

func (e encoder) reject(format string, args ...any) uint32 {
	e.table.reject(e.c, e.Part, fmt.Sprintf(format, args...))
	return 0
}

func (e encoder) attr(a mlir.Attr) uint32 { return e.table.node(e.c, e.Part, Ref(a)) }

func (e encoder) typ(t mlir.Type) uint32 {
	id := e.table.node(e.c, e.Part, Ref(t))
	if e.Form == BareType {
		return id
	}
	return e.make(mlir.TypeAttr, "", id)
}

func (e encoder) bool(value bool) uint32 {
	switch {
	case e.Form != Unit:
		return Ref(e.context().BoolAttr(value)).ID()
	case value:
		return Ref(e.context().UnitAttr()).ID()
	}
	return 0
}

func (e encoder) int(value int64) uint32 {
	t := e.context().Type(e.Type)
	if !e.c.Fits(value, Ref(t).ID()) {
		return e.reject("is %d, which does not fit in %v", value, t)
	}
	id := e.c.Number(Ref(t).ID(), value)
	if e.Form == MaybeInt {
		return e.make(mlir.ArrayAttr, "", id)
	}
	return id
}

func (e encoder) float(value float64) uint32 {
	return e.c.Number(Ref(e.context().Type(e.Type)).ID(), int64(math.Float64bits(value)))
}

func (e encoder) string(text string) uint32 {
	switch e.Form {
	case Symbol:
		return e.symbolPath([]string{text})
	case Case:
		i := slices.Index(e.Enum.Texts, text)
		if i < 0 {
			return e.reject("is %q, but a %s is one of: %s", text, e.Enum.Name, strings.Join(e.Enum.Texts, ", "))
		}
		return e.enum(e.Enum.Values[i])
	}
	return e.c.String(text)
}

func (e encoder) flags(value uint64) uint32 {
	if unknown := value &^ e.Enum.Mask; unknown != 0 {
		return e.reject("has the bits %#x, which are not of a %s", unknown, e.Enum.Name)
	}
	return e.enum(value)
}

func (e encoder) enum(value uint64) uint32 {
	id := e.int(int64(value))
	if e.Def != "" {
		return e.make(mlir.DialectAttr, e.Def, id)
	}
	return id
}

func (e encoder) symbolPath(names []string) uint32 {
	switch {
	case len(names) > 0:
		return e.make(mlir.SymbolRefAttr, "", mapped(names, e.c.String)...)
	case e.Optional:
		return 0
	}
	return e.reject("is empty")
}

func (e encoder) dense(values []int64) uint32 {
	if e.Optional && values == nil {
		return 0
	}
	c := e.context()
	if e.Form == DenseArray {
		return Ref(c.DenseArrayAttr(c.Type(e.Type), values...)).ID()
	}
	return Ref(c.DenseInts(c.Tensor(c.Type(e.Type), int64(len(values))), values...)).ID()
}
