package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// isView reports whether the memrefs that op gives are on the memory of those that it takes.
func isView(op ir.Operation) bool {
	switch op.Name() {
	case "memref.subview", "memref.cast", "memref.reinterpret_cast", "memref.extract_strided_metadata", "memref.view",
		"memref.expand_shape", "memref.collapse_shape", "memref.transpose", "memref.assume_alignment",
		"memref.memory_space_cast", "memref.distinct_objects", "memref.reshape", "vector.type_cast", "amdgpu.fat_raw_buffer_cast":
		return true
	}
	return false
}

// touchesMemory reports whether op reads, writes or frees the memrefs that it takes.
func touchesMemory(op ir.Operation) bool {
	switch dialect, name, _ := strings.Cut(op.Name(), "."); dialect {
	case "memref":
		return name == "reshape" || !isView(op) && name != "dim" && name != "rank" && name != "prefetch" &&
			name != "extract_aligned_pointer_as_index"
	case "affine":
		return strings.HasSuffix(name, "load") || strings.HasSuffix(name, "store")
	case "gpu":
		return name == "memcpy" || name == "memset" || name == "dealloc" || strings.HasSuffix(name, "_matrix")
	case "amdgpu":
		return strings.HasPrefix(name, "raw_buffer_") || name == "gather_to_lds"
	case "vector", "linalg", "bufferization":
		return op.Name() != "bufferization.dealloc"
	}
	return false
}

// requireAlive ends the call if v is a memref that was freed.
func (c *compiler) requireAlive(v *value) {
	if v.t.IsMemRef() && !v.serial.Is(0) && !slices.Contains(c.alive, v.serial) {
		c.requireOf(v, c.Get("isAlive", v.owner, v.serial), check.UseAfterFree, "uses a buffer that was freed")
		c.noteAlive(v)
	}
}

// requireOf is Require, but a kernel's fault names the memref. Calling requireWithin for the host
// too would load the simulator's part of the module.
func (c *compiler) requireOf(v *value, ok reg, kind, message string) {
	if c.isOnDevice() {
		c.requireWithin(ok, kind, message, v.buffer, nil)
	} else {
		c.Require(ok, kind, message)
	}
}

func (c *compiler) noteAlive(v *value) {
	const mostRemembered = 64
	c.alive = append(slices.Clip(c.alive[max(len(c.alive)-mostRemembered, 0):]), v.serial)
}

func (c *compiler) requireRank(rank reg) {
	c.Require(c.Do(code.LeU, rank, long(MostRank)), check.OutOfBounds, "needs an unranked array of a rank above 8")
}

// mayFree reports whether running op may free a memref that is older than op.
func mayFree(op ir.Operation) bool {
	for inner := range op.PreOrder() {
		switch inner.Name() {
		case "memref.dealloc", "memref.realloc", "bufferization.dealloc", "gpu.dealloc", "func.call", "func.call_indirect", "llvm.call":
			return true
		}
	}
	return false
}

// allUses reports whether ok holds for each use of a memref and of its views, other than by a view.
func allUses(v ir.Value, ok func(ir.Use) bool) bool {
	seen := map[ir.Value]bool{}
	for todo := []ir.Value{v}; len(todo) > 0; {
		v, todo = todo[len(todo)-1], todo[:len(todo)-1]
		for use := range v.Uses() {
			if !isView(use.Owner) {
				if name := use.Owner.Name(); name != "memref.dim" && name != "memref.rank" && !ok(use) {
					return false
				}
				continue
			}
			for _, result := range use.Owner.Results() {
				if result.Type().IsMemRef() && !seen[result] {
					seen[result], todo = true, append(todo, result)
				}
			}
		}
	}
	return true
}

// isScoped reports whether op allocates a memref that is freed with its frame: an alloca, or one
// that nothing can free or keep.
func isScoped(op ir.Operation) bool {
	switch op.Name() {
	case "memref.alloca", "llvm.alloca":
		return true
	case "memref.alloc", "bufferization.to_buffer", "bufferization.clone":
		return allUses(op.Result(0), func(use ir.Use) bool {
			return touchesMemory(use.Owner) && !use.Owner.Is(ir.Terminator) && !mayFree(use.Owner) &&
				!slices.ContainsFunc(use.Owner.OperandTypes(), func(t ir.Type) bool { return t.IsMemRef() && t.Elem().IsMemRef() })
		})
	}
	return false
}

// mayBeWritten reports whether code may change the elements of a memref, or what a pointer reaches.
func mayBeWritten(v ir.Value) bool {
	if v.Type().Is("llvm.ptr") {
		return !isOnlyLoaded(v)
	}
	return !allUses(v, func(use ir.Use) bool {
		switch op := use.Owner; op.Name() {
		case "memref.load", "affine.load", "affine.vector_load", "vector.load", "vector.maskedload", "vector.expandload",
			"vector.gather", "vector.transfer_read", "bufferization.to_tensor", "bufferization.clone", "amdgpu.raw_buffer_load":
			return true
		case "xegpu.create_nd_tdesc", "xegpu.create_tdesc", "xegpu.load", "xegpu.prefetch":
			return isOnlyRead(op)
		case "memref.copy", "amdgpu.gather_to_lds":
			return use.Index == 0
		case "nvgpu.device_async_copy":
			return use.Index > 0
		case "gpu.memcpy":
			return use.Index == op.NumOperands()-1
		default:
			return op.Has("LinalgOp") && use.Index < iface.Inits(op).Start() && !v.Type().Elem().IsMemRef()
		}
	})
}

// hasFrame reports whether the allocas in op's regions end with those, or with each iteration.
func hasFrame(op ir.Operation) bool {
	switch op.Name() {
	case "scf.for", "scf.parallel", "scf.forall", "affine.for", "affine.parallel", "memref.alloca_scope", "gpu.launch":
		return true
	case "scf.while": // MLIR lets it pass an alloca on
		return !slices.ContainsFunc(append(op.OperandTypes(), op.ResultTypes()...), ir.Type.IsMemRef)
	}
	return false
}

// openFrame returns what frees the memrefs that a region allocates for its own time, or that its caller does.
func (c *compiler) openFrame(r ir.Region, allocates bool) (unwind func()) {
	for b := range r.Blocks() {
		for op := range b.Ops() {
			op.Walk(func(inner ir.Operation) bool {
				allocates = allocates || isScoped(inner)
				return !hasFrame(inner)
			})
		}
	}
	if !allocates {
		return func() {}
	}
	mark := c.Get("stackMark")
	return func() { c.Run("unwind", mark) }
}

// frame is block for the region of an operation that may have a frame.
func (c *compiler) frame(r ir.Region, arguments []*value, inherited []ir.Value) []*value {
	if hasFrame(c.op) {
		defer c.openFrame(r, false)()
	}
	return c.block(r.Entry(), arguments, inherited)
}
