package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// positionOf returns that of an extract or an insert, and whether each index is static and no poison.
func positionOf(op ir.Operation) (position []int64, isStatic bool) {
	position = ints(op, "static_position")
	for _, index := range position {
		if index < 0 {
			return position, false
		}
	}
	return position, true
}

// knownPosition returns that of an extract or an insert with the constants that may be static
// filled in, and the values that are left.
func knownPosition(f *rewrite.Folding, op ir.Operation) (position []int64, dynamic []ir.Value) {
	position, constants := ints(op, "static_position"), f.Constants("dynamic_position")
	if len(constants) == 0 {
		return position, nil
	}
	position = slices.Clone(position)
	next := op.NumOperands() - len(constants)
	shape := op.Operand(next - 1).Type().Shape()
	for i, index := range position {
		if index != ir.Dynamic {
			continue
		}
		if n, ok := f.Constant(next).Int64(); ok && poison <= n && n < shape[i] {
			position[i] = n
		} else {
			dynamic = append(dynamic, op.Operand(next))
		}
		next++
	}
	return position, dynamic
}

func foldPoisonPosition(f *rewrite.Folding, op ir.Operation) bool {
	position, _ := knownPosition(f, op)
	return slices.Contains(position, poison) && f.ToConstant(op.Context().DefinedAttr("ub.poison"))
}

func foldConstantPosition(f *rewrite.Folding, op ir.Operation) bool {
	position, dynamic := knownPosition(f, op)
	if len(dynamic) == op.Count("dynamic_position") {
		return false
	}
	op.SetValues("dynamic_position", dynamic)
	op.SetAttr("static_position", op.Context().DenseI64Array(position))
	return true
}

// keptRank returns how many dimensions of its source an extract keeps. The type of the result
// does not say, as vector<1xf32> and f32 may stand for each other.
func keptRank(op ir.Operation) int { return sourceType(op).Rank() - len(ints(op, "static_position")) }

// redirect makes an extract take from another source, if that has the same dimensions left.
func redirect(op ir.Operation, source ir.Value, position []int64, dynamic ...ir.Value) bool {
	t, kept := source.Type(), keptRank(op)
	if source == op.Operand(0) || !sameTail(t, sourceType(op), kept) || t.Rank() != len(position)+kept {
		return false
	}
	op.SetOperands(append([]ir.Value{source}, dynamic...))
	op.SetAttr("static_position", op.Context().DenseI64Array(position))
	return true
}

// staticExtractOf returns the definition of an extract's source and the position, if that has
// the given name and this is static.
func staticExtractOf(op ir.Operation, name string) (inner ir.Operation, position []int64, ok bool) {
	if inner, ok = producer(op.Operand(0), name); ok {
		position, ok = positionOf(op)
	}
	return inner, position, ok
}

func foldExtractOfExtract(_ *rewrite.Folding, op ir.Operation) bool {
	inner, position, ok := staticExtractOf(op, "vector.extract")
	for steps := 0; ok && steps < maxChain; steps++ {
		outer, isStatic := positionOf(inner)
		if !isStatic {
			break
		}
		source := inner.Operand(0)
		position = slices.Concat(outer, position)
		if inner, ok = producer(source, "vector.extract"); !ok {
			return redirect(op, source, position)
		}
	}
	return false
}

// foldExtractOfInsert looks through transpositions, and through inserts that are elsewhere.
func foldExtractOfInsert(f *rewrite.Folding, op ir.Operation) bool {
	v := op.Operand(0)
	position, isStatic := positionOf(op)
	if name := v.Op().Name(); !isStatic || name != "vector.insert" && name != "vector.transpose" {
		return false
	}
	// Each dimension that is kept has a negative mark, which shows where it has gone.
	marks := make([]int64, keptRank(op))
	for i := range marks {
		marks[i] = int64(-1 - i)
	}
	place := slices.Concat(position, marks)
	for range maxChain {
		switch inner := v.Op(); inner.Name() {
		case "vector.transpose":
			before := make([]int64, len(place))
			for i, dim := range ints(inner, "permutation") {
				before[dim] = place[i]
			}
			v, place = inner.Operand(0), before
			continue
		case "vector.insert":
			at, isStatic := positionOf(inner)
			if areApart(at, place) {
				v = inner.Operand(1)
				continue
			}
			if !isStatic || !slices.Equal(at, place[:len(at)]) || !fillsPosition(inner) {
				return false
			}
			if v, place = inner.Operand(0), place[len(at):]; slices.Equal(place, marks) {
				return f.ToValue(v)
			}
		}
		depth := len(place) - len(marks)
		return slices.Equal(place[depth:], marks) && redirect(op, v, place[:depth])
	}
	return false
}

// areApart reports whether two positions differ in an index that both state. a is no longer than b.
func areApart(a, b []int64) bool {
	for i, index := range a {
		if index >= 0 && b[i] >= 0 && index != b[i] {
			return true
		}
	}
	return false
}

// repeated returns what op's first operand is a broadcast of, which a shape_cast that only adds
// leading dimensions is too.
func repeated(op ir.Operation) (ir.Value, bool) {
	if v, ok := input(op, "vector.shape_cast"); ok {
		return v, sameTail(v.Type(), sourceType(op), v.Type().Rank())
	}
	return input(op, "vector.broadcast")
}

func foldExtractOfBroadcast(f *rewrite.Folding, op ir.Operation) bool {
	v, ok := repeated(op)
	if !ok || v.Type() == resultType(op) {
		return ok && f.ToValue(v)
	}
	var position []int64
	var dynamic []ir.Value
	lead, values := sourceType(op).Rank()-vectorRank(v.Type()), op.Values("dynamic_position")
	for i, index := range ints(op, "static_position") {
		isKept := i >= lead && !isUnit(v.Type(), i-lead)
		if index == ir.Dynamic {
			if isKept {
				dynamic = append(dynamic, values[0])
			}
			values = values[1:]
		}
		if isKept {
			position = append(position, index)
		} else if i >= lead {
			position = append(position, 0)
		}
	}
	return redirect(op, v, position, dynamic...)
}

func extractOfBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := repeated(op)
	return ok && broadcasts(v.Type(), resultType(op)) && r.ReplaceWith(op, "vector.broadcast", v)
}

func foldExtractOfShuffle(_ *rewrite.Folding, op ir.Operation) bool {
	shuffle, position, ok := staticExtractOf(op, "vector.shuffle")
	if !ok || len(position) != 1 || sourceType(shuffle).Rank() != 1 {
		return false
	}
	index, n := ints(shuffle, "mask")[position[0]], sourceType(shuffle).Shape()[0]
	if index < n {
		return redirect(op, shuffle.Operand(0), []int64{index})
	}
	return redirect(op, shuffle.Operand(1), []int64{index - n})
}

func foldExtractOfShapeCast(_ *rewrite.Folding, op ir.Operation) bool {
	cast, position, ok := staticExtractOf(op, "vector.shape_cast")
	if !ok {
		return false
	}
	from, kept := sourceType(cast), keptRank(op)
	if from.Rank() < kept || !isCountable(from) {
		return false
	}
	index, before := linear(sourceType(op), position), stridesOf(from)[:from.Rank()-kept]
	for i, stride := range before {
		before[i], index = index/stride, index%stride
	}
	return ignoresScale(sourceType(op), position) && ignoresScale(from, before) && redirect(op, cast.Operand(0), before)
}

// ignoresScale reports whether the number of parts of t that come before a position is fixed.
func ignoresScale(t ir.Type, position []int64) bool {
	atStart := true
	for i, index := range position {
		if t.IsScalableDim(i) && !atStart {
			return false
		}
		atStart = atStart && index == 0
	}
	return true
}

func extractAllOfShapeCast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.shape_cast")
	return ok && sameVolume(v.Type(), resultType(op)) && r.ReplaceWith(op, "vector.shape_cast", v)
}

func foldExtractOfSlice(_ *rewrite.Folding, op ir.Operation) bool {
	slice, position, ok := staticExtractOf(op, "vector.extract_strided_slice")
	if !ok {
		return false
	}
	moved, offsets := slices.Clone(position), ints(slice, "offsets")
	for i := range min(len(moved), len(offsets)) {
		moved[i] += offsets[i]
	}
	return redirect(op, slice.Operand(0), moved)
}

func foldExtractOfInsertedSlice(_ *rewrite.Folding, op ir.Operation) bool {
	_, position, ok := staticExtractOf(op, "vector.insert_strided_slice")
	if !ok {
		return false
	}
	sizes := slices.Clone(sourceType(op).Shape())
	for i := range position {
		sizes[i] = 1
	}
	v, offsets := insertedAround(op.Operand(0), position, sizes, keptRank(op))
	return offsets != nil && redirect(op, v, offsets[:len(offsets)-keptRank(op)])
}

func foldExtractOfElements(f *rewrite.Folding, op ir.Operation) bool {
	list, position, ok := staticExtractOf(op, "vector.from_elements")
	return ok && !resultType(op).IsVector() && f.ToValue(list.Operand(int(linear(sourceType(op), position))))
}

func extractOfElements(r *rewrite.Rewriter, op ir.Operation) bool {
	list, position, ok := staticExtractOf(op, "vector.from_elements")
	t := resultType(op)
	if !ok || !t.IsVector() || t.IsScalable() {
		return false
	}
	start, elements := int(linear(sourceType(op), position)), make([]ir.Value, t.NumElements())
	for i := range elements {
		elements[i] = list.Operand(start + i)
	}
	return r.ReplaceWith(op, "vector.from_elements", elements)
}
