package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// resolve returns the operation that a symbol of the function at hand names.
func (c *compiler) resolve(symbol ir.Attribute) ir.Operation {
	found := c.symbols.Resolve(c.source, symbol)
	if found.IsNil() {
		c.refuse("refers to %s, which the module lacks", symbol.Brief())
	}
	return found
}

// global returns the memref of a memref.global.
func (c *compiler) global(op ir.Operation) *value {
	t, first, alignment := op.Attr("type").TypeValue(), op.Attr("initial_value"), max(op.Attr("alignment").Int(), 16)
	if c.isShared(t) && (first.IsNil() || first.Kind() == ir.UnitAttr) {
		return c.sharedBuffer(op, t, nil)
	} else if c.globals[op] != nil {
		return c.globals[op]
	} else if first.IsNil() {
		c.refuse("refers to a global that is defined outside of the module%s", tryLLVM)
	} else if !t.HasIdentityLayout() {
		c.refuse("refers to a global with a layout")
	}
	var address reg
	if first.Kind() == ir.UnitAttr || isSplat(first) && strings.Trim(first.RawAt(0), "\x00") == "" {
		address = c.reserve(c.staticBytes(t), alignment)
	} else {
		address = c.data(c.bytesOf(first), alignment)
	}
	c.hasState = c.hasState || !op.HasAttr("constant")
	v := c.dense(t, address, nil)
	v.origin, c.globals[op] = op, v
	return v
}

// programOp compiles those of ml_program.
func (c *compiler) programOp(name string) []*value {
	if name != "global_load" && name != "global_load_const" && name != "global_store" {
		return c.unsupported()
	}
	global := c.resolve(c.op.Attr("global"))
	t, first := global.Attr("type").TypeValue(), global.Attr("value")
	if c.validate(t); !isNumber(t) && t.Kind() != ir.RankedTensorType {
		c.refuse("refers to a global that is neither a number nor a ranked tensor")
	}
	initial := func() []*value {
		if first.IsNil() {
			c.Require(code.Truth(false), check.Assertion, "reads a global that has no value yet")
			return c.zeros([]ir.Type{t})
		} else if first.Kind() == ir.DialectAttr {
			c.refuse("refers to a global that is defined outside of the module")
		} else if t.IsTensor() {
			return one(c.retype(c.constant(first, first.Type()), t))
		}
		return one(c.constant(first, t))
	}
	if !global.HasAttr("is_mutable") {
		return initial()
	}

	// A cell has a flag for whether it was set, and then the value. That of a tensor is a memref.
	held := t
	if t.IsTensor() {
		held = c.ctx.MemRef(t.Shape(), t.Elem(), ir.Attribute{}, ir.Attribute{})
	}
	if c.hasState = true; c.globals[global] == nil {
		c.globals[global] = &value{base: c.reserve(16+sizeOf(held), 16)}
	}
	flag := code.At(c.globals[global].base)
	cell := c.Shifted(flag, 16)
	old := c.load(held, cell)
	if name != "global_store" {
		return c.choose(c.load(c.ctx.Int(1), flag).parts[0], []ir.Type{t}, func() []*value {
			if t.IsTensor() {
				return one(c.copyOf(old, t))
			}
			return one(old)
		}, initial)
	}
	stored := c.operand(0)
	if t.IsTensor() {
		stored = c.allocateMemRef(held, stored.sizes, "allocateMemRef")
		c.copy(stored, c.operand(0))
		c.Run("dispose", old.owner)
	}
	c.store(cell, stored)
	c.Store(flag, code.Int(1), 1)
	return nil
}
