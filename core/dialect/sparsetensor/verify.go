package sparsetensor

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op[len("sparse_tensor."):] {
	case "assemble":
		return verifyAssemble
	case "binary":
		return verifyBinary
	case "coiterate", "iterate":
		return verifyLoop
	case "compress":
		return verifyCompress
	case "concatenate":
		return verifyConcatenate
	case "convert":
		return verifyConvert
	case "coordinates":
		return func(op ir.Operation) error { return verifyIndexBuffer(op, paramCoordinateWidth, "coordinates") }
	case "coordinates_buffer":
		return verifyCoordinatesBuffer
	case "crd_translate":
		return verifyTranslate
	case "disassemble":
		return verifyDisassemble
	case "extract_iteration_space":
		return verifyExtractSpace
	case "extract_value":
		return verifyExtractValue
	case "foreach":
		return verifyForeach
	case "lvl":
		return verifyLevelSize
	case "positions":
		return func(op ir.Operation) error { return verifyIndexBuffer(op, paramPositionWidth, "positions") }
	case "push_back":
		return verifyPushBack
	case "reduce":
		return verifyReduce
	case "reinterpret_map":
		return verifyReinterpret
	case "reorder_coo":
		return verifyReorder
	case "select":
		return verifySelect
	case "slice.offset", "slice.stride":
		return verifySliceDim
	case "sort":
		return verifySort
	case "storage_specifier.get", "storage_specifier.set":
		return verifySpecifierField
	case "unary":
		return verifyUnary
	case "values":
		return verifyValues
	}
	return nil
}

func verifyAssemble(op ir.Operation) error {
	t := op.Result(0).Type()
	if !t.HasStaticShape() {
		return op.PlainErrorf("the sparse-tensor must have static shape")
	}
	return verifyBuffers(op, t, op.TypeOf("values"), verify.Group(op, "levels").Types())
}

func verifyDisassemble(op ir.Operation) error {
	given, returned := verify.Group(op, "out_levels"), verify.Group(op, "ret_levels")
	switch {
	case op.TypeOf("out_values") != op.TypeOf("ret_values"):
		return op.PlainErrorf("output values and return value type mismatch")
	case !given.SameTypes(returned.Slice(0, given.Len())):
		return op.PlainErrorf("output levels and return levels type mismatch")
	}
	return verifyBuffers(op, op.Operand(0).Type(), op.TypeOf("ret_values"), returned.Types())
}

// verifyBuffers checks the tensors that hold the storage of the sparse tensor type t.
func verifyBuffers(op ir.Operation, t, values ir.Type, buffers []ir.Type) error {
	e := encodingOf(t)
	if shared := int64(e.numLevels() - e.cooStart()); shared > 0 && len(buffers) > 0 {
		if last := buffers[len(buffers)-1]; last.Rank() != 2 || last.Shape()[1] != shared {
			return op.PlainErrorf("input/output trailing COO level-ranks don't match")
		}
	}
	switch elems := e.buffers(); {
	case len(elems) != len(buffers):
		return op.PlainErrorf("inconsistent number of fields between input/output")
	case values.Elem() != t.Elem() || !slices.EqualFunc(buffers, elems, func(buffer, elem ir.Type) bool { return buffer.Elem() == elem }):
		return op.PlainErrorf("input/output element-types don't match")
	}
	return nil
}

func verifyConvert(op ir.Operation) error {
	from, to := op.Operand(0).Type(), op.Result(0).Type()
	if from.Rank() != to.Rank() {
		return op.PlainErrorf("unexpected conversion mismatch in rank")
	} else if len(encodingOf(to).slices()) > 0 {
		return op.PlainErrorf("cannot convert to a sparse tensor slice")
	}
	for i, size := range to.Shape() {
		if size != ir.Dynamic && size != from.Shape()[i] {
			return op.PlainErrorf("unexpected conversion mismatch in dimension %d", i)
		}
	}
	return nil
}

func verifyTranslate(op ir.Operation) error {
	e, dims, levels := encoding{op.Attr("encoder").Node}, op.NumOperands(), op.NumResults()
	if op.Attr("direction").EnumCase() == "lvl_to_dim" {
		dims, levels = levels, dims
	}
	if dims != e.toLevels().NumDims() || levels != e.numLevels() {
		return op.PlainErrorf("Coordinate rank mismatch with encoding")
	}
	return nil
}

// lacksLevel reports whether the encoding of op's first operand has no such level.
func lacksLevel(op ir.Operation, level int64) bool {
	return level < 0 || level >= int64(encodingOf(op.Operand(0).Type()).numLevels())
}

func verifyLevelSize(op ir.Operation) error {
	if level, ok := iface.ConstantInt(op.Operand(1)); ok && lacksLevel(op, level) {
		return op.PlainErrorf("Level index exceeds the rank of the input sparse tensor")
	}
	return nil
}

func verifyReinterpret(op ir.Operation) error {
	from, to := op.Operand(0).Type(), op.Result(0).Type()
	var differs string
	switch a, b := encodingOf(from), encodingOf(to); {
	case a.numLevels() != b.numLevels():
		differs = "Level rank"
	case a.param(paramLevels) != b.param(paramLevels):
		differs = "Level type"
	case !sameWidths(a, b):
		differs = "Crd/Pos width"
	case from.Elem() != to.Elem():
		differs = "Element type"
	case !slices.Equal(levelShape(from), levelShape(to)):
		differs = "Level size"
	default:
		return nil
	}
	return op.PlainErrorf("%s mismatch between source/dest tensors", differs)
}

func sameWidths(a, b encoding) bool {
	return a.param(paramPositionWidth) == b.param(paramPositionWidth) && a.param(paramCoordinateWidth) == b.param(paramCoordinateWidth)
}

func verifyReorder(op ir.Operation) error {
	from, to := op.Operand(0).Type(), op.Result(0).Type()
	switch a, b := encodingOf(from), encodingOf(to); {
	case !a.isCOO() || !b.isCOO():
		return op.PlainErrorf("Expected COO sparse tensors only")
	case a.toLevels() != b.toLevels() && (a.numLevels() != b.numLevels() || !a.toLevels().IsIdentity() || !b.toLevels().IsIdentity()):
		return op.PlainErrorf("Unmatched dim2lvl map between input and result COO")
	case !sameWidths(a, b) || from.Elem() != to.Elem():
		return op.PlainErrorf("Unmatched storage format between input and result COO")
	}
	return nil
}

func verifyIndexBuffer(op ir.Operation, widthParam int, noun string) error {
	switch have, want := op.Result(0).Type().Elem(), encodingOf(op.Operand(0).Type()).indexType(widthParam); {
	case lacksLevel(op, op.IntAttr("level")):
		return op.PlainErrorf("requested level is out of bounds")
	case have != want && (want.IsIndex() || !have.IsIntegerOf(want.Width())):
		return op.PlainErrorf("unexpected type for %s", noun)
	}
	return nil
}

func verifyCoordinatesBuffer(op ir.Operation) error {
	if e := encodingOf(op.Operand(0).Type()); e.cooStart() == e.numLevels() {
		return op.PlainErrorf("expected sparse tensor with a COO region")
	}
	return nil
}

func verifyValues(op ir.Operation) error {
	if op.Operand(0).Type().Elem() != op.Result(0).Type().Elem() {
		return op.PlainErrorf("unexpected mismatch in element types")
	}
	return nil
}

func verifySliceDim(op ir.Operation) error {
	if op.Attr("dim").Uint() >= uint64(op.Operand(0).Type().Rank()) {
		return op.PlainErrorf("requested dimension out of bound")
	}
	return nil
}

func verifySpecifierField(op ir.Operation) error {
	switch e, kind, level := encodingOf(op.Operand(0).Type()), op.Attr("specifierKind").EnumCase(), op.Attr("level"); {
	case kind == "val_mem_sz" && !level.IsNil():
		return op.PlainErrorf("redundant level argument for querying value memory size")
	case kind == "val_mem_sz":
	case (kind == "dim_offset" || kind == "dim_stride") && len(e.slices()) == 0:
		return op.PlainErrorf("requested slice data on non-slice tensor")
	case level.IsNil():
		return op.PlainErrorf("missing level argument")
	case lacksLevel(op, level.Int()):
		return op.PlainErrorf("requested level is out of bounds")
	case kind == "pos_mem_sz" && e.level(int(level.Int())).is(singleton):
		return op.PlainErrorf("requested position memory size on a singleton level")
	}
	return nil
}

func verifyConcatenate(op ir.Operation) error {
	inputs, result, axis := op.OperandTypes(), op.Result(0).Type(), op.Attr("dimension").Uint()
	if len(inputs) < 2 {
		return op.PlainErrorf("Need at least two tensors to concatenate.")
	} else if axis >= uint64(result.Rank()) {
		return op.PlainErrorf("Concat-dimension is out of bounds for dimension-rank (%d >= %d)", axis, result.Rank())
	}
	for i, t := range inputs {
		if !t.HasStaticShape() {
			return op.PlainErrorf("Input tensor $%d has dynamic shape", i)
		} else if t.Rank() != result.Rank() {
			return op.PlainErrorf("Input tensor $%d has a different rank (rank=%d) from the output tensor (rank=%d).", i, t.Rank(), result.Rank())
		}
	}
	for dim, size := range result.Shape() {
		sum := int64(0)
		for _, t := range inputs {
			own := t.Shape()[dim]
			if sum += own; uint64(dim) != axis && (own != inputs[0].Shape()[dim] || !verify.CompatibleSizes(own, size)) {
				return op.PlainErrorf("All dimensions (expect for the concatenating one) should be equal.")
			}
		}
		if uint64(dim) == axis && !verify.CompatibleSizes(sum, size) {
			return op.PlainErrorf("The concatenation dimension of the output tensor should be the " +
				"sum of all the concatenation dimensions of the input tensors.")
		}
	}
	return nil
}

func verifyPushBack(op ir.Operation) error {
	if n, ok := iface.ConstantInt(op.Value("n")); ok && n < 1 {
		return op.Errorf("n must be not less than 1")
	}
	return nil
}

func verifyCompress(op ir.Operation) error {
	if op.Count("lvlCoords") != encodingOf(op.TypeOf("tensor")).numLevels()-1 {
		return op.Errorf("incorrect number of coordinates")
	}
	return nil
}

func verifySort(op ir.Operation) error {
	order := op.Attr("perm_map").AffineMap()
	if order.NumDims() == 0 {
		return op.PlainErrorf("Expected rank(perm_map) > 1, got 0")
	} else if !affine.IsPermutation(order) {
		return op.PlainErrorf("Expected a permutation map, got %s", order.String()[len("affine_map<"):len(order.String())-1])
	}
	n, isKnown := iface.ConstantInt(op.Operand(0))
	rule, least := "dimension(xy) >= n * (rank(perm_map) + ny)", n*(int64(order.NumDims())+op.Attr("ny").Int())
	for i := 1; isKnown && i < op.NumOperands(); i++ {
		if size := op.Operand(i).Type().Shape()[0]; size != ir.Dynamic && size < least {
			return op.PlainErrorf("Expected %s got %d < %d", rule, size, least)
		}
		rule, least = "dimension(y) >= n", n
	}
	return nil
}

func verifyExtractSpace(op ir.Operation) error {
	low, parent, space := op.Attr("loLvl").Uint(), op.TypeOf("parentIter"), op.Result(0).Type()
	_, above := levelRange(parent)
	switch first, _ := levelRange(space); {
	case low >= op.Attr("hiLvl").Uint():
		return op.Errorf("expected smaller level low than level high")
	case parent.IsNil() != (low == 0):
		return op.Errorf("parent iterator should be specified iff level lower bound equals 0")
	case parent.IsNil():
	case encodingOf(parent) != encodingOf(space):
		return op.Errorf("mismatch in parent iterator encoding and iteration space encoding.")
	case first != above:
		return op.Errorf("parent iterator should be used to extract an iteration space from a consecutive level.")
	}
	return nil
}

func verifyExtractValue(op ir.Operation) error {
	e, iterator := encodingOf(op.Operand(0).Type()), op.Operand(1).Type()
	switch _, end := levelRange(iterator); {
	case e != encodingOf(iterator):
		return op.Errorf("mismatch in tensor encoding and iterator encoding.")
	case end != uint64(e.numLevels()):
		return op.Errorf("must use last-level iterator to extract values. ")
	}
	return nil
}
