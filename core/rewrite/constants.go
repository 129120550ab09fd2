package rewrite

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A home is a region whose start takes the constants in it.
type home struct {
	entry ir.Block
	start int // of its constants in the pool
}

// A pool has the constants that are kept in the homes around the operation at hand, inner homes
// last. It is a hash table whose buckets are chains through that stack.
type pool struct {
	constants []pooled
	newest    ir.Side[int] // by bucket, from 1
}

type pooled struct {
	constantKey
	op    uint32
	older int // in its bucket, from 1
}

type constantKey struct{ def, value, t uint32 }

// bucket counts on the type too, as one value such as poison may have many.
func (k constantKey) bucket() uint32 { return k.value + k.t }

func (p *pool) enter(r ir.Region) home { return home{r.Entry(), len(p.constants)} }

func (p *pool) leave(h home) {
	for i := len(p.constants) - 1; i >= h.start; i-- {
		*p.newest.At(p.constants[i].bucket()) = p.constants[i].older
	}
	p.constants = p.constants[:h.start]
}

// add puts an operation in the innermost home and returns 0, or else returns the ID of an equal one there.
func (p *pool) add(h *home, key constantKey, op uint32) (equal uint32) {
	newest := p.newest.At(key.bucket())
	for i := *newest; i > h.start; i = p.constants[i-1].older {
		if p.constants[i-1].constantKey == key {
			return p.constants[i-1].op
		}
	}
	p.constants = append(p.constants, pooled{key, op, *newest})
	*newest = len(p.constants)
	return 0
}

// keep replaces a constant by an equal one that was kept, or else keeps it, at the start of h.
// One that serves other places than its own loses its location. One that is needed is not replaced.
func (d *Driver) keep(op ir.Operation, o *ir.Outline, h *home) bool {
	g, value := d.greedy, iface.ConstantOf(op)
	if value.IsNil() || o.Results != 1 || op.NumOperands() > 0 {
		return true
	}
	def, t := o.Def, d.c.TypeAt(o.FirstResult)
	if len(def.Schema.Attrs) == 0 { // it may be another way to write a constant, as llvm.mlir.zero is
		if name := planOf(def).constantFor(value, t); name != "" && !iface.IsPinned(op.Result(0)) {
			def = d.c.OpDef(name)
		}
	}
	if id := g.pool.add(h, constantKey{def.ID(), value.ID(), t.ID()}, op.ID()); id != 0 && !iface.IsNeeded(op) {
		equal := d.c.OperationAt(id)
		equal.SetLoc(ir.Location{})
		return !d.Replace(op, equal.Result(0))
	}
	*g.kept.At(op.ID()) = uint32(d.Iterations)
	if op.Block() != h.entry {
		op.SetLoc(ir.Location{})
	} else if previous := op.Prev(); previous.IsNil() || g.kept.Get(previous.ID()) == uint32(d.Iterations) {
		return true
	}
	h.entry.Insert(op, h.entry.First())
	d.Changed = true
	return true
}
