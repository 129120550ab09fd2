package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// HasTensorsAttr is on a module that needs bufferization.
const HasTensorsAttr = "mlirkit.has_tensors"

// Prepare comes before any of LLVM's passes, most of which fold as they go. It leaves [HasTensorsAttr].
func Prepare(module ir.Operation) {
	for _, op := range all(module) {
		if op.Name() == "linalg.softmax" && !slices.ContainsFunc(op.OperandTypes(), ir.Type.IsTensor) {
			softmaxOnTensors(op)
		}
	}
	ops := all(module)
	var mark ir.Attribute
	if slices.ContainsFunc(ops, hasTensors) {
		mark = module.Context().Unit()
		markOwners(ops)
	}
	module.SetAttr(HasTensorsAttr, mark)
	for _, op := range slices.Backward(ops[1:]) {
		avoidFolds(op)
	}
}

func hasTensors(op ir.Operation) bool {
	types := op.ResultTypes()
	if op.Name() == "func.func" {
		inputs, results := verify.FunctionType(op)
		types = slices.Concat(inputs, results)
	}
	return slices.ContainsFunc(types, ir.Type.IsTensor)
}

// avoidFolds rewrites op if LLVM would change what it computes, or fail at it.
func avoidFolds(op ir.Operation) {
	b := before(op)
	switch name := op.Name(); name {
	case "index.ceildivs", "index.floordivs": // wrong at the least integer
		replace(op, b.value("arith."+name[len("index."):]+"i", b.Index(), op.Operands()...))
	case "bufferization.dealloc_tensor": // its buffer is freed like any other
		replace(op)
	case "arith.select": // as an elementwise operation, it would take the sizes of one tensor for both
		if op.Operand(0).Type().IsInteger() && op.Operand(1).Type().IsTensor() {
			replace(op, b.yielding("scf.if", op.Operands()[:1], op.Operands()[1:]...).Result(0))
		}
	case "arith.trunci": // two fold into one with the flags of the second
		op.SetAttr("overflowFlags", ir.Attribute{})
	case "memref.cast", "tensor.cast": // with a cast from another rank it folds into invalid IR, even if never reached
		if op.Result(0).Type().HasRank() && !op.Operand(0).Type().HasRank() {
			conceal(op, 0)
		}
	case "arith.cmpi", "arith.subi", "arith.xori": // of equal operands they fold into a constant, which has no dynamic sizes
		if t := op.Operand(0).Type(); t.IsTensor() && !t.HasStaticShape() {
			conceal(op, 1)
		}
	case "tensor.from_elements", "tensor.splat", "tensor.insert": // their folders crash on poison
		for i, v := range op.Operands() {
			if !v.IsArgument() && v.Op().Name() == "ub.poison" {
				conceal(op, i)
			}
		}
	case "tensor.extract_slice", "tensor.insert_slice", "tensor.parallel_insert_slice":
		keepRank(op)
	case "tensor.concat":
		forgetSizes(op, op.Operands())
	case "tensor.pad":
		forgetSizes(op, op.Operands()[:1])
	case "linalg.pack", "linalg.unpack":
		packByElement(op)
	case "tensor.gather":
		gatherByElement(op)
	case "tensor.scatter":
		scatterByElement(op)
	case "tensor.bitcast":
		bitcastByElement(op)
	case "math.atan2": // two zeros fold to NaN
		conceal(op, 0)
	case "vector.extract":
		chooseRow(op)
	case "vector.insert":
		// If a transfer_read that is unrolled proves to give the destination, it is taken for what is inserted.
		if dest := op.Operand(1); dest.Type().Rank() > 1 && !dest.IsArgument() && !isOneOf(dest.Op(), name, "arith.constant") {
			conceal(op, 1)
		}
		chooseRow(op)
	case "vector.insert_strided_slice": // a slice that reaches into it folds with an earlier insertion
		conceal(op, 1)
	case "vector.transfer_read", "vector.transfer_write":
		if op.Parent().Name() == "vector.mask" {
			break
		}
		limitStarts(op)
		if straighten(op); op.Value("base").Type().IsTensor() {
			isolateTransfer(op)
		}
	case "vector.shuffle": // LLVM has no row of poison
		if op.Operand(0).Type().Rank() > 1 {
			rows := slices.Clone(op.Attr("mask").Ints())
			for i, row := range rows {
				rows[i] = max(row, 0)
			}
			op.SetAttr("mask", b.DenseI64Array(rows))
		}
	case "vector.contract":
		extendFactors(op)
		reduceProducts(op)
	case "vector.reduction":
		startSum(op)
	case "vector.multi_reduction":
		if op.Parent().Name() != "vector.mask" {
			reduceSomething(op)
		}
	case "vector.mask":
		switch inner := op.Region(0).Entry().First(); inner.Name() {
		case "vector.reduction", "vector.multi_reduction":
			unmaskReduction(op, inner)
		case "vector.transfer_read", "vector.transfer_write", "vector.gather":
			unmaskAccess(op, inner)
		case "vector.yield":
			unmask(op, inner.Operands())
		}
	case "complex.sin", "complex.cos":
		spellSinusoid(op)
	case "complex.pow":
		guardPower(op)
	case "complex.log1p":
		guardLog1p(op)
	case "complex.add", "complex.sub", "complex.mul", "complex.div", "complex.log", "complex.exp":
		// They fold with the operation that makes an operand, against the rules of floats.
		// A named operation must keep its body, in which none does.
		if op.Parent().Has("LinalgOp") && !isOneOf(op.Parent(), "linalg.generic", "linalg.map", "linalg.reduce") {
			break
		}
		for i := range op.NumOperands() {
			conceal(op, i)
		}
	}
}

// conceal hides from folders where an operand comes from.
func conceal(op ir.Operation, operand int) {
	op.SetOperand(operand, before(op).yielding("scf.execute_region", nil, op.Operand(operand)).Result(0))
}
