package ir

// An Operation is one instruction, with the regions nested in it.
type Operation struct {
	c       *Context
	id, gen uint32
}

type opData struct {
	gen        uint32 // changes on erasure, which makes handles stale
	def        uint32
	attrs      uint32 // a dictionary of inherent and discardable attributes
	props      uint32 // see Props
	block      uint32
	prev, next uint32
	loc        storedLoc
	order      uint64 // rises along the block

	operands, successors span // of uses
	results              span // of values
	regions              span
}

func (op Operation) data() *opData {
	if op.c != nil {
		if d := op.c.ops.at(op.id); d.gen == op.gen {
			return d
		}
	}
	panic(ErrStale)
}

// OperationAt returns the live operation with the given ID, or nil for 0.
func (c *Context) OperationAt(id uint32) Operation {
	if id == 0 {
		return Operation{}
	}
	return Operation{c, id, c.ops.at(id).gen}
}

// IsNil reports whether op is the zero handle.
func (op Operation) IsNil() bool { return op.c == nil }

// IsLive reports whether op is neither nil nor erased.
func (op Operation) IsLive() bool { return op.c != nil && op.c.ops.at(op.id).gen == op.gen }

// IsPlaced reports whether op is live and in a block.
func (op Operation) IsPlaced() bool {
	if op.c == nil {
		return false
	}
	d := op.c.ops.at(op.id)
	return d.gen == op.gen && d.block != 0
}

// A Ref is an operation without its context: half the size, and nothing for the collector to scan.
type Ref struct{ id, gen uint32 }

// Ref returns op's.
func (op Operation) Ref() Ref { return Ref{op.id, op.gen} }

// ID is [Operation.ID].
func (r Ref) ID() uint32 { return r.id }

// In returns the operation, given its context.
func (r Ref) In(c *Context) Operation { return Operation{c, r.id, r.gen} }

// ID returns op's number among the live operations of its context.
func (op Operation) ID() uint32 { return op.id }

// Context returns op's owner.
func (op Operation) Context() *Context { return op.c }

// Def returns what the context knows of op's name.
func (op Operation) Def() *OpDef {
	def := op.data().def
	return op.c.defs[def]
}

// Name returns op's full name, such as "arith.addi". It is empty for nil.
func (op Operation) Name() string {
	if op.IsNil() {
		return ""
	}
	return op.Def().Name
}

// Is reports whether op has any of the traits. It is false for nil.
func (op Operation) Is(traits Traits) bool { return !op.IsNil() && op.Def().Is(traits) }

// Has reports whether op has the named trait or interface. It is false for nil.
func (op Operation) Has(trait string) bool { return !op.IsNil() && op.Def().Has(trait) }

// Loc returns where op came from.
func (op Operation) Loc() Location { return op.c.load(op.data().loc) }

// SetLoc changes where op came from.
func (op Operation) SetLoc(loc Location) { op.data().loc = op.c.store(loc) }

// Attrs returns a dictionary of op's attributes, both inherent and discardable;
// [OpDef.IsInherent] tells them apart.
func (op Operation) Attrs() Attribute {
	attrs := op.data().attrs
	return Attribute{Node{op.c.nodes[attrs]}}
}

// Attr returns the named attribute, or nil.
func (op Operation) Attr(name string) Attribute {
	attrs := op.Attrs()
	if entries := attrs.Entries(); len(entries) == 0 {
		return Attribute{}
	} else if entries[0].Key.n.text == name { // most operations have one at most
		return entries[0].Value
	}
	return attrs.Get(name)
}

// HasAttr reports whether op has the named attribute.
func (op Operation) HasAttr(name string) bool { return !op.Attr(name).IsNil() }

// AttrOrDefault returns the named attribute, or else the default that the
// schema gives it, or else nil.
func (op Operation) AttrOrDefault(name string) Attribute {
	a := op.Attr(name)
	if spec := op.Def().Attr(name); a.IsNil() && spec != nil && spec.Default != "" {
		return op.c.AttrLiteral(spec.Default)
	}
	return a
}

// SetAttr sets the named attribute, or removes it if value is nil.
func (op Operation) SetAttr(name string, value Attribute) {
	op.data().attrs = op.Attrs().With(name, value).ID()
}

// Props returns what op has beside [Operation.Attrs], or nil: the properties of an
// unregistered operation, or a dictionary of [Operation.Shadowed].
func (op Operation) Props() Attribute {
	props := op.data().props
	return Attribute{Node{op.c.nodes[props]}}
}

// item returns the ID of entry i of s.
func (s span) item(i int) uint32 {
	if uint(i) >= uint(s.len) {
		panic(Refusal("index out of range"))
	}
	return s.start + uint32(i)
}

// NumOperands returns how many operands op has.
func (op Operation) NumOperands() int { return int(op.data().operands.len) }

// Operand returns operand i.
func (op Operation) Operand(i int) Value {
	use := op.data().operands.item(i)
	return op.c.ValueAt(op.c.uses.at(use).target)
}

// Maker returns the operation whose result operand i is, or nil.
func (op Operation) Maker(i int) Operation {
	c, use := op.c, op.data().operands.item(i)
	if v := c.values.at(c.uses.at(use).target); v.role == roleResult {
		return c.OperationAt(v.owner)
	}
	return Operation{}
}

// Operands returns the operands in a new slice.
func (op Operation) Operands() []Value { return op.operandRange(0, op.NumOperands()) }

func (op Operation) operandRange(start, end int) []Value {
	values := make([]Value, end-start)
	for i := range values {
		values[i] = op.Operand(start + i)
	}
	return values
}

// NumResults returns how many results op has.
func (op Operation) NumResults() int { return int(op.data().results.len) }

// Result returns result i.
func (op Operation) Result(i int) Value { return op.c.ValueAt(op.data().results.item(i)) }

// Results returns the results in a new slice.
func (op Operation) Results() []Value { return op.resultRange(0, op.NumResults()) }

func (op Operation) resultRange(start, end int) []Value {
	values := make([]Value, end-start)
	for i := range values {
		values[i] = op.Result(start + i)
	}
	return values
}

// OperandTypes returns the types of the operands in a new slice.
func (op Operation) OperandTypes() []Type {
	return op.appendOperandTypes(make([]Type, 0, op.NumOperands()))
}

// ResultTypes returns the types of the results in a new slice.
func (op Operation) ResultTypes() []Type {
	return op.appendResultTypes(make([]Type, 0, op.NumResults()))
}

func (op Operation) appendOperandTypes(types []Type) []Type {
	c, s := op.c, op.data().operands
	for use := s.start; use < s.start+s.len; use++ {
		types = append(types, Type{Node{c.nodes[c.values.at(c.uses.at(use).target).typ]}})
	}
	return types
}

func (op Operation) appendResultTypes(types []Type) []Type {
	c, s := op.c, op.data().results
	for value := s.start; value < s.start+s.len; value++ {
		types = append(types, Type{Node{c.nodes[c.values.at(value).typ]}})
	}
	return types
}

// OperandRange returns where the schema's operand group i lies.
func (op Operation) OperandRange(i int) (start, end int) {
	return op.Def().OperandRange(i, op.NumOperands(), op.Attrs())
}

// ResultRange returns where the schema's result group i lies.
func (op Operation) ResultRange(i int) (start, end int) {
	return op.Def().ResultRange(i, op.NumResults(), op.Attrs())
}

func (op Operation) group(name string) (start, end int, isResult bool) {
	i, isResult, ok := op.Def().Group(name)
	switch {
	case !ok:
		panic(Refusal("'" + op.Name() + "' has no operand or result named '" + name + "'"))
	case isResult:
		start, end = op.ResultRange(i)
	default:
		start, end = op.OperandRange(i)
	}
	return start, end, isResult
}

// Values returns the operand or result group that the schema calls name, in a
// new slice.
func (op Operation) Values(name string) []Value {
	start, end, isResult := op.group(name)
	if isResult {
		return op.resultRange(start, end)
	}
	return op.operandRange(start, end)
}

// Value returns the first value of the named group, or nil if it is empty.
func (op Operation) Value(name string) Value {
	start, end, isResult := op.group(name)
	switch {
	case start == end:
		return Value{}
	case isResult:
		return op.Result(start)
	}
	return op.Operand(start)
}

// Count returns the length of the named group.
func (op Operation) Count(name string) int {
	start, end, _ := op.group(name)
	return end - start
}

// TypeOf returns the type of the named group's first value, or nil.
func (op Operation) TypeOf(name string) Type { return op.Value(name).Type() }

// Describe fills s with op's signature, reusing the slices in s.
func (op Operation) Describe(s *Signature) {
	s.Def, s.Attrs = op.Def(), op.Attrs()
	s.Operands = op.appendOperandTypes(s.Operands[:0])
	s.Results = op.appendResultTypes(s.Results[:0])
	s.Regions = s.Regions[:0]
	for i := range op.NumRegions() {
		s.Regions = append(s.Regions, op.Region(i))
	}
}

// NumSuccessors returns how many blocks op may branch to.
func (op Operation) NumSuccessors() int { return int(op.data().successors.len) }

// Successor returns successor i.
func (op Operation) Successor(i int) Block {
	use := op.data().successors.item(i)
	return op.c.BlockAt(op.c.uses.at(use).target)
}

// NumRegions returns how many regions op has.
func (op Operation) NumRegions() int { return int(op.data().regions.len) }

// Region returns region i.
func (op Operation) Region(i int) Region { return op.c.regionAt(op.data().regions.item(i)) }

// Block returns the block that holds op, or nil.
func (op Operation) Block() Block { return op.c.BlockAt(op.data().block) }

// Parent returns the operation whose region holds op, or nil.
func (op Operation) Parent() Operation { return op.c.OperationAt(op.c.parentOf(op.data())) }

func (c *Context) parentOf(d *opData) uint32 {
	if d.block == 0 {
		return 0
	}
	if region := c.blocks.at(d.block).region; region != 0 {
		return c.regions.at(region).owner
	}
	return 0
}

// Root returns the outermost operation around op, which may be op itself.
func (op Operation) Root() Operation {
	for parent := op.Parent(); !parent.IsNil(); parent = op.Parent() {
		op = parent
	}
	return op
}

// Contains reports whether other is op or is nested in it.
func (op Operation) Contains(other Operation) bool {
	for !other.IsNil() && other != op {
		other = other.Parent()
	}
	return !other.IsNil()
}

// Next returns the operation after op in its block, or nil.
func (op Operation) Next() Operation { return op.c.OperationAt(op.data().next) }

// Prev returns the operation before op in its block, or nil.
func (op Operation) Prev() Operation { return op.c.OperationAt(op.data().prev) }
