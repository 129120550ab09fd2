package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A scope is a block that is being compiled.
//
// It has one reference for each counted value that it owns, and gives that up at the value's last
// use: to the user if that can take it, and otherwise by releasing it.
type scope struct {
	owned   map[ir.Value]bool
	last    map[ir.Value]lastUse
	needs   map[ir.Operation][]ir.Value // the counted values that each operation reads
	roots   map[ir.Operation]ir.Operation
	graph   *graph
	yielded []*value
}

// A lastUse is an operation of the scope, and how often that reads a value. It is nil if a later block needs the value.
type lastUse struct {
	op    ir.Operation
	count int
}

func newScope(b ir.Block, liveOut []ir.Value) *scope {
	s := &scope{owned: map[ir.Value]bool{}, last: map[ir.Value]lastUse{}, needs: map[ir.Operation][]ir.Value{}, roots: fuse(b)}
	for op := range b.Ops() {
		root, isDeferred := s.roots[op]
		if !isDeferred {
			root = op
		}
		eachCountedUse(op, func(v ir.Value) { s.needs[root] = append(s.needs[root], v) })
		for _, v := range s.needs[op] {
			if s.last[v].op != op {
				s.last[v] = lastUse{op: op}
			}
			s.last[v] = lastUse{op, s.last[v].count + 1}
		}
	}
	for _, v := range liveOut {
		s.last[v] = lastUse{}
	}
	return s
}

// eachCountedUse visits the values whose elements op needs, or the operations in it.
func eachCountedUse(op ir.Operation, visit func(ir.Value)) {
	for inner := range op.PreOrder() {
		for i := range inner.NumOperands() {
			if v := inner.Operand(i); isCounted(v.Type()) && !needsOnlyShape(inner, i) {
				visit(v)
			}
		}
	}
}

// block compiles one that owns its arguments and some values from outside. It returns what that yields.
func (c *compiler) block(b ir.Block, arguments []*value, inherited []ir.Value) []*value {
	return c.blockIn(newScope(b, nil), b, arguments, inherited)
}

func (c *compiler) blockIn(s *scope, b ir.Block, arguments []*value, inherited []ir.Value) []*value {
	outer, parent, alive := c.scope, c.op, c.alive
	c.scope = s
	for _, v := range inherited {
		c.adopt(v)
	}
	for i, v := range b.Args() {
		if c.bind(v, arguments[i]); arguments[i] != nil {
			c.adopt(v)
		}
	}
	for op := range b.Ops() {
		frees := c.canDangle && mayFree(op)
		if c.op = op; frees && op.NumRegions() > 0 {
			c.alive = nil
		}
		results := c.emit()
		if frees {
			c.alive = nil
		}
		for _, v := range s.needs[op] {
			if s.last[v].op == op {
				c.drop(v)
			}
		}
		for i, v := range results {
			if c.bind(op.Result(i), v); !c.isDeferred() {
				c.adopt(op.Result(i))
			}
		}
	}
	c.scope, c.op, c.alive = outer, parent, alive
	return s.yielded
}

// adopt gives the scope a value's reference.
func (c *compiler) adopt(v ir.Value) {
	if isCounted(v.Type()) {
		c.scope.owned[v] = true
		if _, isNeeded := c.scope.last[v]; !isNeeded {
			c.drop(v)
		}
	}
}

func (c *compiler) drop(v ir.Value) {
	if c.scope.owned[v] {
		delete(c.scope.owned, v)
		c.release(c.get(v))
	}
}

func (c *compiler) retain(v *value) *value {
	if isCounted(v.t) {
		c.Run("retain", v.base)
	}
	return v
}

func (c *compiler) release(v *value) {
	if isCounted(v.t) {
		c.Run("release", v.base)
	}
}

func (c *compiler) releaseAll(values []*value) {
	for _, v := range values {
		c.release(v)
	}
}

// take returns an operand with a reference of its own.
func (c *compiler) take(v ir.Value) *value {
	if s := c.scope; s.owned[v] && s.last[v] == (lastUse{c.op, 1}) {
		delete(s.owned, v)
		return c.get(v)
	}
	return c.retain(c.get(v))
}

func (c *compiler) takeAll(operands []ir.Value) []*value {
	values := make([]*value, len(operands))
	for i, v := range operands {
		values[i] = c.take(v)
	}
	return values
}

// writable returns a memref, or a tensor with an operand's elements to which nothing else refers.
func (c *compiler) writable(operand ir.Value) *value {
	v := *c.take(operand)
	if isCounted(v.t) {
		shared := v.base
		v.base = c.pick(c.Get("isShared", shared), code.I32, func() reg {
			c.Charge(c.Do(code.ShrU, c.bytes(&v), code.Int(2)))
			return c.Obtain("unshare", shared, c.bytes(&v))
		}, func() reg { return shared })
	}
	return &v
}

// bequeath gives up the tensors that die in the operation, of whose regions one runs once and inherits them.
func (c *compiler) bequeath() (values []ir.Value) {
	s := c.scope
	for _, v := range s.needs[c.op] {
		if s.owned[v] && s.last[v].op == c.op && !slices.Contains(c.op.Operands(), v) {
			delete(s.owned, v)
			values = append(values, v)
		}
	}
	return values
}
