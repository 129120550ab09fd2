package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// MapsIn returns the items of an array of affine maps.
func MapsIn(array ir.Attribute) []ir.AffineMap {
	maps := make([]ir.AffineMap, len(array.Elems()))
	for i, item := range array.Elems() {
		maps[i] = item.AffineMap()
	}
	return maps
}

func verifyNamed(op ir.Operation) error {
	if inputs, outputs := op.Count("inputs"), op.Count("outputs"); inputs != 2 || outputs != 1 {
		return op.Errorf("expected 2 inputs and 1 output, but found %d and %d", inputs, outputs)
	}
	maps := NamedMaps(op.Context(), op.Name())
	return verifyStructured(op, maps, maps[0].NumDims(), 0)
}

func verifyGeneric(op ir.Operation) error {
	iterators, maps := op.Attr("iterator_types").Elems(), MapsIn(op.Attr("indexing_maps"))
	for _, iterator := range iterators {
		if kind := iterator.Text(); kind != "parallel" && kind != "reduction" && kind != "window" {
			return op.Errorf(`expected iterator types "parallel", "reduction" or "window", but got %v`, iterator)
		}
	}
	if op.Count("outputs") == 0 {
		return op.Errorf("expected at least one output operand")
	}
	if len(maps) != op.NumOperands() {
		return op.Errorf("expected the number of indexing_map (%d) to be equal to the number of shaped operands (%d)",
			len(maps), op.NumOperands())
	}
	if op.Name() == "linalg.indexed_generic" {
		return verifyStructured(op, maps, len(iterators), len(iterators))
	}
	if err := verifyStructured(op, maps, len(iterators), 0); err != nil {
		return err
	}
	return verifySparsity(op)
}

// verifyStructured checks an operation that has a map for each operand, and a body whose
// first arguments are so many loop counters.
func verifyStructured(op ir.Operation, maps []ir.AffineMap, loops, counters int) error {
	for i, m := range maps {
		switch rank := op.Operand(i).Type().Rank(); {
		case m.NumSymbols() > 0:
			return op.Errorf("unexpected symbols in indexing_map #%d", i)
		case m.NumDims() != loops:
			return op.Errorf("expected indexing_map #%d to have %d dim(s) to match the number of loops", i, loops)
		case len(m.Results()) != rank:
			return op.Errorf("expected shaped value rank (%d) to match the result rank of indexing_map #%d (%d)",
				rank, i, len(m.Results()))
		}
	}
	outputs := verify.Group(op, "outputs").Types()
	tensors := slices.DeleteFunc(slices.Clone(outputs), ir.Type.IsMemRef)
	switch {
	case len(tensors) != 0 && len(tensors) != len(outputs):
		return op.Errorf("expected output operands to all have tensor type or all have buffer type")
	case !verify.Results(op).HasTypes(tensors):
		return op.Errorf("expected a result for each output tensor, of its type")
	}
	if err := verifyExtents(op, maps, loops); err != nil {
		return err
	}
	args := verify.Args(op.Region(0))
	switch {
	case args.Len() != counters+op.NumOperands():
		return op.Errorf("expected as many non-induction variable region arguments as the number of shaped operands")
	case !args.Slice(0, counters).AllIndices():
		return op.Errorf("expected the first %d block arguments to be indices", counters)
	}
	for i, t := range op.OperandTypes() {
		if got := args.Type(counters + i); got != t.Elem() {
			return op.Errorf("expected type of bb argument #%d (%v) to match element type of corresponding shaped operand (%v)",
				counters+i, got, t.Elem())
		}
	}
	return nil
}

// verifyExtents checks that each loop takes its length from some operand, and that the
// static sizes agree with those lengths. maps are those of op's operands.
func verifyExtents(op ir.Operation, maps []ir.AffineMap, loops int) error {
	extents, bounded := slices.Repeat([]int64{ir.Dynamic}, loops), make([]bool, loops)
	for i, m := range maps {
		for dim, index := range m.Results() {
			if index.Kind() != ir.AffineDim {
				continue
			}
			loop, size := index.Position(), op.Operand(i).Type().Shape()[dim]
			if !verify.CompatibleSizes(extents[loop], size) {
				return op.Errorf("expected dimension #%d of operand #%d to be %d, but found %d", dim, i, extents[loop], size)
			}
			bounded[loop], extents[loop] = true, max(extents[loop], size)
		}
	}
	if slices.Contains(bounded, false) {
		return op.Errorf("expected the shape-to-loops map to be non-null")
	}
	if loops > 0 && slices.Min(extents) <= 0 {
		return nil // some loop is empty, or of unknown length
	}
	for i := range extents {
		extents[i]--
	}
	for i, m := range maps {
		last, _ := affine.EvalMap(m, extents)
		for dim, index := range last {
			if size := op.Operand(i).Type().Shape()[dim]; size != ir.Dynamic && index >= size {
				return op.Errorf("expected dimension #%d of operand #%d to be at least %d, but found %d", dim, i, index+1, size)
			}
		}
	}
	return nil
}

// verifySparsity checks the attribute that calls each dimension dense or sparse.
func verifySparsity(op ir.Operation) error {
	annotations := op.Attr("sparse").Elems()
	switch {
	case !op.HasAttr("sparse"):
		return nil
	case slices.ContainsFunc(op.OperandTypes(), ir.Type.IsMemRef):
		return op.Errorf("expected sparse annotations on tensors only")
	case op.Count("outputs") != 1:
		return op.Errorf("expected single output tensor")
	case len(annotations) != op.NumOperands():
		return op.Errorf("expected one sparse annotation for each tensor")
	}
	for i, annotation := range annotations {
		if rank := op.Operand(i).Type().Rank(); annotation.Kind() != ir.ArrayAttr || len(annotation.Elems()) != rank {
			return op.Errorf("expected sparse annotation with rank %d for tensor %d", rank, i)
		}
		for dim, level := range annotation.Elems() {
			switch c := op.Context(); {
			case level != c.Str("D") && level != c.Str("S"):
				return op.Errorf("expected sparse annotation at position %d for tensor %d", dim, i)
			case level == c.Str("S") && i == len(annotations)-1:
				return op.Errorf("sparse output tensors not supported (yet)")
			}
		}
	}
	return nil
}

func verifyYield(op ir.Operation) error {
	parent := op.Parent()
	if parent.IsNil() || !IsNamed(parent.Name()) && parent.Name() != "linalg.generic" && parent.Name() != "linalg.indexed_generic" {
		return op.Errorf("expected parent op with LinalgOp interface")
	}
	outputs := verify.Group(parent, "outputs")
	if outputs.Len() != op.NumOperands() {
		return op.Errorf("expected number of yield values (%d) to match the number of outputs of the enclosing LinalgOp (%d)",
			op.NumOperands(), outputs.Len())
	}
	for i, got := range op.OperandTypes() {
		if want := outputs.Type(i).Elem(); got != want {
			return op.Errorf("type of yield operand %d (%v) doesn't match the element type of the enclosing linalg.generic op (%v)",
				i+1, got, want)
		}
	}
	return nil
}

// CopyMaps returns the indexing maps of the input and the output of a linalg.copy.
func CopyMaps(op ir.Operation) []ir.AffineMap {
	maps := slices.Repeat([]ir.AffineMap{op.Context().IdentityMap(op.Operand(0).Type().Rank())}, 2)
	for i, name := range [...]string{"inputPermutation", "outputPermutation"} {
		if op.HasAttr(name) {
			maps[i] = op.Attr(name).AffineMap()
		}
	}
	return maps
}

func verifyCopy(op ir.Operation) error {
	input, output, maps := op.Operand(0).Type(), op.Operand(1).Type(), CopyMaps(op)
	switch {
	case input.Elem() != output.Elem():
		return op.Errorf("expects views of the same type")
	case input.Rank() != output.Rank():
		return op.Errorf("expects views of the same rank")
	}
	for i, noun := range [...]string{"input", "output"} {
		switch {
		case maps[i].NumInputs() != input.Rank():
			return op.Errorf("expects optional %s_permutation map of rank %d", noun, input.Rank())
		case maps[i].NumSymbols() > 0 || !affine.IsPermutation(maps[i]):
			return op.Errorf("expects optional %s_permutation map to be a permutation", noun)
		}
	}
	return verifyExtents(op, maps, input.Rank())
}

func verifyFill(op ir.Operation) error {
	if op.Operand(0).Type().Elem() != op.Operand(1).Type() {
		return op.Errorf("expects fill type to match view elemental type")
	}
	return nil
}
