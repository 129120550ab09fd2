package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// mostFused bounds the operations that one loop nest computes.
const mostFused = 48

// fuse finds the operations of a block whose tensor need not be in memory. It maps each to its
// root: the operation in whose loops its elements are computed, or itself if it reads no tensor
// there. No element is computed twice, unless that takes no work.
func fuse(b ir.Block) map[ir.Operation]ir.Operation {
	roots, members := map[ir.Operation]ir.Operation{}, map[ir.Operation]int{}
	for op := b.Last(); !op.IsNil(); op = op.Prev() {
		if op.NumResults() != 1 || op.Result(0).Type().Kind() != ir.RankedTensorType || !isProducer(op) {
			continue
		}
		root, ok, isUniform := op, true, true
		eachCountedUse(op, func(ir.Value) { isUniform = false })
		isFree := !isElementwise(op) && (op.NumRegions() == 0 || op.Region(0).Entry().NumOps() == 1)
		for use := range op.Result(0).Uses() {
			user := use.Owner
			if needsOnlyShape(user, use.Index) {
				continue
			}
			if ok = op.Name() != "tensor.empty" && absorbs(user, use.Index, isFree); ok && !(isUniform && isFree) {
				next, isDeferred := roots[user]
				if !isDeferred {
					next = user
				}
				ok, root = user.Block() == b && (root == op || root == next) && members[next] < mostFused, next
			}
			if !ok {
				break
			}
		}
		if ok {
			roots[op] = root
			members[root]++
		}
	}
	return roots
}

func (c *compiler) isDeferred() bool {
	_, ok := c.scope.roots[c.op]
	return ok
}

// isElementwise reports whether op computes each element of its results from those of its operands.
func isElementwise(op ir.Operation) bool {
	if op.Name() == "arith.select" {
		return op.Operand(0).Type().IsShaped()
	}
	dialect, _, _ := strings.Cut(op.Name(), ".")
	return op.Has("Elementwise") && (dialect == "arith" || dialect == "math" || dialect == "complex" || dialect == "vector")
}

// isProducer reports whether any element of op's one tensor can be computed alone, at any later time.
func isProducer(op ir.Operation) bool {
	switch {
	case op.Name() == "arith.constant":
		return isSplat(op.Attr("value"))
	case op.Name() == "tensor.empty" || op.Name() == "tensor.splat":
		return isNumber(op.Result(0).Type().Elem())
	case op.Has("LinalgOp"):
		return needsOnlyShape(op, op.NumOperands()-1) && isPlain(op.Region(0).Entry(), false) &&
			!slices.ContainsFunc(op.OperandTypes(), ir.Type.IsMemRef)
	}
	return isElementwise(op)
}

// absorbs reports whether op can compute the elements of an operand as it reads them. Unless
// those are free, it must read each once.
func absorbs(op ir.Operation, operand int, isFree bool) bool {
	if !op.Has("LinalgOp") {
		return isElementwise(op) && op.Result(0).Type().HasRank()
	}
	maps := linalg.IndexingMaps(op)
	return operand < iface.Inits(op).Start() &&
		(affine.IsPermutation(maps[operand].AffineMap()) || isFree && affine.IsPermutation(maps[len(maps)-1].AffineMap()))
}

// needsOnlyShape reports whether op does without the elements of an operand.
func needsOnlyShape(op ir.Operation, operand int) bool {
	switch op.Name() {
	case "tensor.dim", "tensor.rank", "bufferization.dealloc_tensor":
		return true
	case "linalg.softmax", "linalg.pack", "linalg.unpack", "bufferization.materialize_in_destination":
		return operand == 1 && op.Operand(1).Type().IsTensor()
	}
	if !op.Has("LinalgOp") || !op.Operand(operand).Type().IsTensor() || isRead(op, operand) {
		return false
	}
	return operand < iface.Inits(op).Start() || affine.IsPermutation(linalg.IndexingMaps(op)[operand].AffineMap())
}

// isRead reports whether the body of a linalg operation uses the element of an operand.
func isRead(op ir.Operation, operand int) bool {
	body := op.Region(0).Entry()
	return operand < body.NumArgs() && body.Arg(operand).HasUses()
}

// isPlain reports whether a block only computes with numbers, so that it works on lanes too.
func isPlain(b ir.Block, mayFail bool) bool {
	isOther := func(t ir.Type) bool { return !isNumber(t) }
	for op := range b.Ops() {
		dialect, _, _ := strings.Cut(op.Name(), ".")
		ok := dialect == "arith" || dialect == "math" || dialect == "complex" || dialect == "index" || isYield(op) ||
			op.Name() == "linalg.index" || op.Name() == "affine.apply" || mayFail && op.Name() == "cf.assert"
		if !ok || slices.ContainsFunc(op.OperandTypes(), isOther) || slices.ContainsFunc(op.ResultTypes(), isOther) {
			return false
		}
	}
	return !slices.ContainsFunc(b.ArgTypes(), isOther)
}
