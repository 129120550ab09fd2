package typed

import (
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/wire"
)

// start reports whether a call that was given so many options can go on.
func (t *Table) start(c *host.Context, options int) bool {
	if options > 1 {
		c.Failf("%s takes one struct of options, but got %d", t.Name, options)
	}
	return t.usable(c)
}

// Build inserts the operation. args has one item for each part, which is nil for a
// part that the caller does not give.
func (t *Table) Build(b mlir.Builder, options int, args ...any) mlir.Op {
	c := Ref(b).Context()
	if !t.start(c, options) {
		return mlir.Op(c.Ref(0))
	}
	d := c.Draft(t.Name)
	for i := range t.Parts {
		switch p := &t.Parts[i]; p.Role {
		case Result:
			t.addResults(c, d, p, args, i)
		case Operand:
			t.addOperands(c, d, p, args[i])
		case Attribute:
			if id := t.encode(c, p, args[i]); id != 0 {
				d.Attr(p.Name, id)
			}
		case Successor:
			t.addSuccessors(c, d, p, args[i])
		case Region:
			bodies, _ := args[i].([]mlir.Body)
			if d.Regions += len(bodies); !p.List {
				d.Regions++
			}
		}
	}
	if t.Flags&Infers != 0 && !givesResults(args) {
		d.Flags, d.ReadsAttrs = wire.PrepareInfer, t.Flags&ReadsAttrs != 0
	}
	if t.Flags&Fills != 0 {
		d.Flags, d.ReadsAttrs = d.Flags|wire.PrepareFill, true
	}
	hasRegions := d.Regions > 0
	d.ResultOnly = !hasRegions && t.returnsOneValue()
	op := c.Stamp(Ref(b), d)
	if hasRegions {
		t.fillRegions(c, op, args)
	}
	return mlir.Op(c.Ref(op))
}

// returnsOneValue reports whether the generated builder returns the only result.
func (t *Table) returnsOneValue() bool {
	p := t.Parts
	return len(p) > 0 && p[0].Role == Result && !p[0].List && !p[0].Optional && (len(p) == 1 || p[1].Role != Result)
}

// givesResults reports whether the caller gives result types in place of inferred ones.
func givesResults(args []any) bool {
	if len(args) == 0 {
		return false
	}
	types, _ := args[0].([]mlir.Type)
	return types != nil
}

// Constant inserts an operation whose only attribute, "value", is a number of its
// only result's type. bits are those of a float64 if isFloat.
func (t *Table) Constant(b mlir.Builder, typ mlir.Type, bits int64, isFloat bool) mlir.Value {
	c := Ref(b).Context()
	id := c.Node(Ref(typ), "type")
	switch kind := typ.Kind(); {
	case isFloat && kind != mlir.FloatType:
		c.Failf("expected a float type, but got %v", typ)
	case !isFloat && kind != mlir.IntegerType && kind != mlir.IndexType:
		c.Failf("expected an integer or index type, but got %v", typ)
	case kind == mlir.IntegerType && !host.Fits(bits, typ.Width()):
		c.Failf("%d does not fit in %v", bits, typ)
	}
	if !t.usable(c) {
		return mlir.Value(c.Ref(0))
	}
	d := c.Draft(t.Name)
	d.Results, d.ResultOnly = append(d.Results, id), true
	d.Attr("value", c.Number(id, bits))
	return mlir.Op(c.Ref(c.Stamp(Ref(b), d))).Result(0)
}

// node returns the number of a type or an attribute that is given for p.
func (t *Table) node(c *host.Context, p *Part, r Ref) uint32 {
	if fault := c.Fault(r); fault != "" {
		t.reject(c, p, fault)
	}
	return r.ID()
}

// handle returns the handle of a value or a block that is given for p.
func (t *Table) handle(c *host.Context, p *Part, r Ref) uint32 {
	if fault := c.HandleFault(r); fault != "" {
		t.reject(c, p, fault)
	}
	return r.ID()
}

func (t *Table) addResults(c *host.Context, d *host.Draft, p *Part, args []any, i int) {
	start := len(d.Results)
	switch arg := args[i].(type) {
	case mlir.Type:
		if !p.Optional || !arg.IsNil() {
			d.Results = append(d.Results, t.node(c, p, Ref(arg)))
		}
	case []mlir.Type:
		for _, typ := range arg {
			d.Results = append(d.Results, t.node(c, p, Ref(typ)))
		}
	default:
		d.Results = appendSources(d.Results, c, p.From, args, 0)
	}
	if t.Flags&(ResultSegments|Infers) == ResultSegments {
		d.ResultGroups = append(d.ResultGroups, uint32(len(d.Results)-start))
	}
}

func (t *Table) addOperands(c *host.Context, d *host.Draft, p *Part, arg any) {
	start := len(d.Operands)
	switch arg := arg.(type) {
	case mlir.Value:
		if !p.Optional || !arg.IsNil() {
			d.Operands = append(d.Operands, t.handle(c, p, Ref(arg)))
		}
	case []mlir.Value:
		for _, v := range arg {
			d.Operands = append(d.Operands, t.handle(c, p, Ref(v)))
		}
	case [][]mlir.Value:
		sizes := make([]int64, len(arg))
		for i, group := range arg {
			sizes[i] = int64(len(group))
			for _, v := range group {
				d.Operands = append(d.Operands, t.handle(c, p, Ref(v)))
			}
		}
		m := (*mlir.Context)(c)
		d.Attr(p.Sizes, Ref(m.DenseArrayAttr(m.I32(), sizes...)).ID())
	}
	if t.Flags&OperandSegments != 0 {
		d.OperandGroups = append(d.OperandGroups, uint32(len(d.Operands)-start))
	}
}

func (t *Table) addSuccessors(c *host.Context, d *host.Draft, p *Part, arg any) {
	switch arg := arg.(type) {
	case mlir.Block:
		d.Successors = append(d.Successors, t.handle(c, p, Ref(arg)))
	case []mlir.Block:
		for _, b := range arg {
			d.Successors = append(d.Successors, t.handle(c, p, Ref(b)))
		}
	}
}

func (t *Table) fillRegions(c *host.Context, op uint32, args []any) {
	region := 0
	for i := range t.Parts {
		p := &t.Parts[i]
		if p.Role != Region {
			continue
		}
		bodies, _ := args[i].([]mlir.Body)
		if !p.List {
			body, _ := args[i].(mlir.Body)
			bodies = []mlir.Body{body}
		}
		for n, body := range bodies {
			if body != nil {
				t.fill(c, c.AppendBlock(op, region, appendSources(nil, c, p.From, args, n)), body)
			}
			region++
		}
	}
}

func (t *Table) fill(c *host.Context, block uint32, body mlir.Body) {
	at := c.Ref(block)
	if args := mlir.Block(at).Args(); c.OK() {
		body(mlir.Builder(at), args)
	}
	if t.Terminator != "" && c.OK() && !c.IsErased(block) && !c.IsTerminated(block) {
		c.Stamp(at, c.Draft(t.Terminator))
	}
}

// appendSources appends the types that sources give, for the nth region of a list.
func appendSources(ids []uint32, c *host.Context, sources []Source, args []any, n int) []uint32 {
	for _, s := range sources {
		for _, typ := range s.types((*mlir.Context)(c), args[s.Part], n) {
			ids = append(ids, Ref(typ).ID())
		}
	}
	return ids
}

func (s Source) types(c *mlir.Context, arg any, n int) []mlir.Type {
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
	case Nth:
		return types[min(n, len(types)):min(n+1, len(types))]
	case Inputs:
		return slices.Concat(mapped(types, inputsOf)...)
	case Indices:
		return slices.Repeat([]mlir.Type{c.Index()}, max(len(types), length(arg)))
	case Ranks:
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
		if h.HandleFault(Ref(arg)) == "" {
			types = append(types, arg.Type())
		}
	case []mlir.Value:
		for _, v := range arg {
			if h.HandleFault(Ref(v)) == "" {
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
	}
	inputs, _ := t.Signature()
	return inputs
}
