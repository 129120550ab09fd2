package typed

import (
	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// start reports whether a call that was given so many options can go on.
func (t *Table) start(c *host.Context, options int, args ...any) bool {
	if c == nil { // an argument's context can keep the error
		for _, arg := range args {
			contextOf(arg).Failf("%s was given a zero builder or context", t.Name)
		}
	}
	if options > 1 {
		c.Failf("%s takes one struct of options, but got %d", t.Name, options)
	}
	return t.usable(c)
}

// contextOf returns the context of a handle, or of the first in a list, or nil.
func contextOf(arg any) *host.Context {
	switch arg := arg.(type) {
	case mlir.Value:
		return Ref(arg).Context()
	case mlir.Block:
		return Ref(arg).Context()
	case mlir.Type:
		return Ref(arg).Context()
	case mlir.Attr:
		return Ref(arg).Context()
	case []mlir.Value:
		return Ref(first(Ref{}, arg)).Context()
	case []mlir.Type:
		return Ref(first(Ref{}, arg)).Context()
	}
	return nil
}

// Build inserts the operation. args has one item for each part, which is nil for a
// part that the caller does not give.
func (t *Table) Build(b mlir.Builder, options int, args ...any) mlir.Op {
	c := Ref(b).Context()
	if !t.start(c, options, args...) {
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
		case Buffers:
			t.addBuffers(c, d, p, args[i].([]mlir.Type))
		case Region:
			bodies, _ := args[i].([]mlir.Body)
			if d.Regions += len(bodies); !p.List {
				d.Regions++
			}
		}
	}
	if t.Flags&Infers != 0 && !givesResults(args) {
		d.Flags, d.ReadsAttrs = protocol.PrepareInfer, t.Flags&ReadsAttrs != 0
	}
	if t.Flags&Fills != 0 {
		d.Flags, d.ReadsAttrs = d.Flags|protocol.PrepareFill, true
	}
	hasRegions := d.Regions > 0
	d.ResultOnly = !hasRegions && t.returnsOneValue()
	op := c.Stamp(Ref(b), d)
	if hasRegions {
		t.fillRegions(c, Ref(b).At(op), args)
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
// only result's type, or a splat of one. bits are those of a float64 if isFloat.
func (t *Table) Constant(b mlir.Builder, typ mlir.Type, bits int64, isFloat bool) mlir.Value {
	c, elem := Ref(b).Context(), typ
	id := c.Node(Ref(typ), "type")
	if kind := typ.Kind(); kind == mlir.VectorType || kind == mlir.RankedTensorType {
		elem = typ.Elem()
	}
	switch kind := elem.Kind(); {
	case isFloat && kind != mlir.FloatType:
		c.Failf("expected a float type, but got %v", typ)
	case !isFloat && kind != mlir.IntegerType && kind != mlir.IndexType:
		c.Failf("expected an integer or index type, but got %v", typ)
	case !c.Fits(bits, Ref(elem).ID()):
		c.Failf("%d does not fit in %v", bits, elem)
	}
	if !t.usable(c) {
		return mlir.Value(c.Ref(0))
	}
	value := c.Number(Ref(elem).ID(), bits)
	if elem != typ {
		value = c.Make(host.Parts{Kind: uint8(mlir.DenseElementsAttr), Refs: []uint32{id, value}})
	}
	if !c.OK() {
		return mlir.Value(c.Ref(0))
	}
	d := c.Draft(t.Name)
	d.Results, d.ResultOnly = append(d.Results, id), true
	d.Attr("value", value)
	return mlir.Op(c.Ref(c.Stamp(Ref(b), d))).Result(0)
}

// node returns the number of a type or an attribute that is given for p.
func (t *Table) node(c *host.Context, p *Part, r Ref) uint32 {
	if fault := c.Fault(r); fault != "" {
		t.reject(c, p, fault)
	}
	return r.ID()
}

// value returns the handle of a value that is given for p.
func (t *Table) value(c *host.Context, p *Part, v mlir.Value) uint32 {
	if fault := c.ValueFault(Ref(v)); fault != "" {
		t.reject(c, p, fault)
	}
	return Ref(v).ID()
}

// block returns the handle of a block that is given for p.
func (t *Table) block(c *host.Context, p *Part, b mlir.Block) uint32 {
	if fault := c.HandleFault(Ref(b)); fault != "" {
		t.reject(c, p, fault)
	}
	return Ref(b).ID()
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
			d.Operands = append(d.Operands, t.value(c, p, arg))
		}
	case []mlir.Value:
		for _, v := range arg {
			d.Operands = append(d.Operands, t.value(c, p, v))
		}
	case [][]mlir.Value:
		sizes := make([]int64, len(arg))
		for i, group := range arg {
			sizes[i] = int64(len(group))
			for _, v := range group {
				d.Operands = append(d.Operands, t.value(c, p, v))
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
		d.Successors = append(d.Successors, t.block(c, p, arg))
	case []mlir.Block:
		for _, b := range arg {
			d.Successors = append(d.Successors, t.block(c, p, b))
		}
	}
}

func (t *Table) addBuffers(c *host.Context, d *host.Draft, p *Part, types []mlir.Type) {
	for _, typ := range types {
		t.node(c, p, Ref(typ))
	}
	if p.Sizes != "" && len(types) > 0 {
		d.Attr(p.Sizes, c.Number(Ref((*mlir.Context)(c).I64()).ID(), int64(len(types))))
	}
}

func (t *Table) fillRegions(c *host.Context, op Ref, args []any) {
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
				t.fill(c, op.At(c.AppendBlock(op, region, appendSources(nil, c, p.From, args, n))), body)
			}
			region++
		}
	}
}

func (t *Table) fill(c *host.Context, at Ref, body mlir.Body) {
	block := at.ID()
	if args := mlir.Block(c.Ref(block)).Args(); c.OK() {
		body(mlir.Builder(at), args)
	}
	if t.Terminator != "" && c.OK() && !c.IsErased(block) && !c.IsTerminated(block) {
		c.Stamp(at, c.Draft(t.Terminator))
	}
}
