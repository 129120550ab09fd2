package native

import (
	"math/bits"
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// LowerForHost is [LowerForDevice] for code that has a heap and a stack: it also gives both back.
func LowerForHost(module ir.Operation) error {
	if module.Name() != "builtin.module" {
		return module.Errorf("is not a module")
	}
	if module.HasAttr(HasTensorsAttr) {
		if err := deallocate(module); err != nil {
			return err
		}
	}
	for _, op := range all(module) {
		// LLVM would pass free a pointer of another address space.
		if op.Name() == "memref.dealloc" && !op.Operand(0).Type().MemorySpace().IsNil() {
			op.SetOperand(0, before(op).base(op.Operand(0)))
		}
		switch {
		case op.Name() == "math.expm1" && floatWidth(op.Result(0).Type()) > 0:
			spellExpM1(op)
		case isOneOf(op, "arith.maximumf", "arith.minimumf") && floatWidth(op.Result(0).Type()) > 64:
			spellExtreme(op)
		case isOneOf(op, "math.isinf", "math.isnormal") && floatWidth(op.Operand(0).Type()) > 0:
			flatten(op)
			spellClass(op)
		}
	}
	restoreStack(module)
	return LowerForDevice(module)
}

// LowerForDevice rewrites the loops, switches and operations on numbers and memrefs that LLVM would lower wrongly, or fails at one.
func LowerForDevice(module ir.Operation) error {
	for _, op := range all(module)[1:] {
		switch op.Name() {
		case "scf.for", "scf.parallel", "scf.forall":
			countTrips(op)
		case "scf.index_switch":
			numberCases(op)
		case "math.absi", "math.ctlz", "math.cttz", "math.sincos", "math.isnan", "math.isfinite",
			"arith.mulsi_extended", "arith.mului_extended":
			flatten(op)
		case "arith.addui_extended":
			flatten(op)
			avoidIndex(op)
		case "math.ipowi", "math.fpowi", "vector.deinterleave", "vector.contract", "vector.reduction":
			avoidIndex(op)
		case "math.clampf":
			t := op.Result(0).Type()
			b := before(op)
			replace(op, b.value("arith.maximumf", t, b.value("arith.minimumf", t, op.Operand(0), op.Operand(2)), op.Operand(1)))
		case "arith.truncf":
			spellRounding(op)
		case "memref.expand_shape":
			expand(op)
		case "memref.reshape":
			if !op.Result(0).Type().HasRank() {
				copyShape(op)
			}
		case "memref.alloc", "memref.alloca":
			spellLayout(op)
		case "memref.subview":
			spellSubview(op)
		case "vector.type_cast":
			vector := op.Result(0).Type().Elem()
			if !op.Operand(0).Type().Elem().IsVector() && (paddedWidth(vector.Elem()) > 0 ||
				vector.Rank() > 1 && bits.OnesCount64(uint64(vector.Shape()[vector.Rank()-1])) != 1) {
				return op.Errorf("cannot be lowered, as LLVM lays out %s in another way: use a transfer", vector)
			}
		case "vector.maskedload", "vector.maskedstore", "vector.expandload", "vector.compressstore",
			"affine.vector_load", "affine.vector_store":
			if t := op.Operand(arrayIn(op)).Type(); !affine.IsLastDimUnitStride(t) && !t.Elem().IsVector() {
				return op.Errorf("needs a memref whose last stride is 1: use a transfer")
			}
			fallthrough
		case "vector.load", "vector.store", "vector.transfer_read", "vector.transfer_write", "vector.gather", "vector.scatter":
			if isOneOf(op, "vector.load", "vector.store", "vector.maskedload", "vector.maskedstore") {
				op = spellTransfer(op)
			} else if op.Name() == "vector.scatter" {
				flatten(op)
			}
			// LLVM folds a cast into the access, even if that loses the last stride.
			if at := arrayIn(op); at >= 0 && op.Operand(at).Op().Name() == "memref.cast" && !isTransfer(op) {
				conceal(op, at)
			}
			widen(op)
		}
	}
	return nil
}

func isTransfer(op ir.Operation) bool {
	return isOneOf(op, "vector.transfer_read", "vector.transfer_write")
}

// arrayIn returns which operand of a vector's access is the memref, or -1.
func arrayIn(op ir.Operation) int { return slices.IndexFunc(op.Operands(), isBuffer) }

// paddedWidth returns how many bits apart elements are in an array, or 0 if they are as far apart in LLVM's vectors.
func paddedWidth(element ir.Type) int {
	if !element.IsIntOrFloat() {
		return 0
	}
	last := max(element.Width()-1, 0)
	if padded := max(8, min(1<<bits.Len(uint(last)), (last|127)+1)); padded != element.Width() {
		return padded
	}
	return 0
}

// widen makes an access move integers as wide as the array's elements are apart.
func widen(op ir.Operation) {
	at := arrayIn(op)
	if at < 0 || paddedWidth(op.Operand(at).Type().Elem()) == 0 {
		return
	}
	b, memref := before(op), op.Operand(at).Type()
	element := memref.Elem()
	narrow, wide := b.Int(element.Width()), b.Int(paddedWidth(element))
	bitcast := "builtin.unrealized_conversion_cast"
	if element.IsFloat() {
		bitcast = "arith.bitcast"
	}
	convert := func(name string, v ir.Value, t ir.Type) ir.Value {
		if t = v.Type().WithElem(t); t == v.Type() {
			return v
		}
		return b.value(name, t, v)
	}

	// The vector that is stored, the padding, or what stands in for lanes that are masked off.
	data := op.NumOperands() - 1
	if op.Name() == "vector.transfer_read" {
		data = 1 + memref.Rank()
	} else if at > 0 {
		data = 0
	}
	if !isOneOf(op, "vector.load", "affine.vector_load") {
		op.SetOperand(data, convert("arith.extui", convert(bitcast, op.Operand(data), narrow), wide))
	}
	op.SetOperand(at, b.relabel(op.Operand(at), memref.WithElem(wide)))
	if op.NumResults() > 0 && !op.Next().IsNil() {
		result := op.Result(0)
		amend(result, result.Type().WithElem(wide), func(following builder) ir.Value {
			b = following
			return convert(bitcast, convert("arith.trunci", result, narrow), element)
		})
	}
}
