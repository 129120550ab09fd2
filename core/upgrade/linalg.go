package upgrade

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm12/linalg"
)

func (u *upgrader) linalg(old ir.Operation) {
	switch name := old.Name(); name {
	case "linalg.yield":
		u.replace(old, u.like(old, name))
	case "linalg.generic", "linalg.indexed_generic":
		u.generic(old)
	case "linalg.copy":
		s := u.anew(old, name, u.value(old.Operand(0)), u.value(old.Operand(1)))
		u.copy(s, u.maps(linalg.CopyMaps(old)...))
	case "linalg.fill":
		u.fill(u.anew(old, name, u.value(old.Operand(1)), u.value(old.Operand(0))))
	case "linalg.conv", "linalg.pooling_max", "linalg.pooling_min", "linalg.pooling_sum":
		u.windowed(old)
	case "linalg.init_tensor":
		s := u.like(old, "tensor.empty")
		s.SetAttr("static_sizes", ir.Attribute{})
		u.replace(old, s)
	case "linalg.range":
		u.indexRange(old)
	case "linalg.slice":
		u.rangeSlice(old)
	case "linalg.reshape", "linalg.tensor_reshape":
		u.reshape(old)
	default:
		u.named(old)
	}
}

func (u *upgrader) maps(old ...ir.AffineMap) []ir.AffineMap {
	maps := make([]ir.AffineMap, len(old))
	for i, m := range old {
		maps[i] = u.Attr(m.Attribute).AffineMap()
	}
	return maps
}

// makeGeneric turns s into a linalg.generic whose loop i is parallel if isParallel says so.
func (u *upgrader) makeGeneric(s *ir.State, maps []ir.AffineMap, isParallel func(i int) bool) {
	iterators, attrs := make([]ir.Attribute, maps[0].NumDims()), make([]ir.Attribute, len(maps))
	for i := range iterators {
		if iterators[i] = u.c.AttrLiteral("#linalg.iterator_type<reduction>"); isParallel(i) {
			iterators[i] = u.c.AttrLiteral("#linalg.iterator_type<parallel>")
		}
	}
	for i, m := range maps {
		attrs[i] = m.Attribute
	}
	s.Def = u.c.OpDef("linalg.generic")
	s.SetAttr("indexing_maps", u.c.Array(attrs))
	s.SetAttr("iterator_types", u.c.Array(iterators))
}

// outputLoops is the isParallel of an operation whose first loops index its output.
func outputLoops(maps []ir.AffineMap) func(int) bool {
	return func(i int) bool { return i < len(maps[len(maps)-1].Results()) }
}

// unmix makes the inputs tensors if the outputs are, and otherwise memrefs. In 2021 an
// operation could have both.
func (u *upgrader) unmix(s *ir.State) {
	onTensors := len(s.Types) > 0
	for i, v := range s.Operands {
		switch t, none := v.Type(), (ir.Attribute{}); {
		case onTensors && t.IsMemRef():
			s.Operands[i] = u.result(u.state("bufferization.to_tensor", v), u.c.Tensor(t.Shape(), t.Elem(), none))
		case !onTensors && t.IsTensor():
			s.Operands[i] = u.result(u.state("bufferization.to_buffer", v), u.c.MemRef(t.Shape(), t.Elem(), none, none))
		}
	}
}

func (u *upgrader) generic(old ir.Operation) {
	s, iterators := u.like(old, "linalg.generic"), old.Attr("iterator_types").Elems()
	u.unmix(s)
	u.makeGeneric(s, linalg.MapsIn(s.Attr("indexing_maps")), func(i int) bool { return iterators[i].Text() == "parallel" })
	isSparse := slices.ContainsFunc(old.Attr("sparse").Elems(), hasSparseLevel)
	if !isSparse {
		s.SetAttr("sparse", ir.Attribute{})
	}
	op := u.create(s)
	if isSparse {
		op.Warnf("the attribute 'sparse' has no effect: in LLVM 22, sparsity is an encoding of the tensor type")
	}
	for i := range old.NumResults() {
		u.define(old.Result(i), op.Result(i))
	}
	counters := 0
	if old.Name() == "linalg.indexed_generic" {
		counters = len(iterators)
	}
	u.region(old.Region(0), op.Region(0), counters)
}

func hasSparseLevel(levels ir.Attribute) bool {
	return slices.ContainsFunc(levels.Elems(), func(level ir.Attribute) bool { return level.Text() == "S" })
}

// hasStandardBodies reports whether LLVM 22's named operations compute on elements of type t
// as those of 2021 did. On i1 they take "or" for the sum.
func hasStandardBodies(t ir.Type) bool { return t.IsFloat() || t.IsSignless() && t.Width() > 1 }

// addsProducts reports whether a named operation has the body that its name implies.
// The custom form of LLVM 22 leaves the body out, so no other would survive.
func addsProducts(old ir.Operation) bool {
	body := old.Region(0).Entry()
	multiply := body.First()
	if name := multiply.Name(); name != "std.mulf" && name != "std.muli" {
		return false
	}
	add := multiply.Next()
	if name := add.Name(); name != "std.addf" && name != "std.addi" {
		return false
	}
	takes := func(op ir.Operation, a, b ir.Value) bool {
		return op.Operand(0) == a && op.Operand(1) == b || op.Operand(0) == b && op.Operand(1) == a
	}
	return takes(multiply, body.Arg(0), body.Arg(1)) && takes(add, body.Arg(2), multiply.Result(0)) &&
		add.Next() == body.Last() && body.Last().Operand(0) == add.Result(0)
}

func (u *upgrader) named(old ir.Operation) {
	name := old.Name()
	switch name {
	case "linalg.conv_1d_ncw":
		name += "_fcw"
	case "linalg.conv_2d_nchw":
		name += "_fchw"
	case "linalg.conv_3d_ncdhw":
		name += "_fcdhw"
	case "linalg.conv_2d_nhwc":
		name += "_fhwc"
	}
	s := u.like(old, name)
	u.unmix(s)
	// No operation has the filter layouts of conv_1d_nwc and conv_3d_ndhwc.
	if s.Def.Schema == nil || !addsProducts(old) || !hasStandardBodies(s.Operands[2].Type().Elem()) {
		maps := linalg.NamedMaps(u.c, old.Name())
		u.makeGeneric(s, maps, outputLoops(maps))
	} else if s.Def.Attr("strides") != nil {
		ones := slices.Repeat([]int64{1}, s.Operands[2].Type().Rank()-2)
		u.setSteps(s, ones, ones)
	}
	u.replace(old, s)
}

func (u *upgrader) setSteps(s *ir.State, strides, dilations []int64) {
	t := u.c.Tensor([]int64{int64(len(strides))}, u.c.Int(64), ir.Attribute{})
	s.SetAttr("strides", u.c.DenseInts(t, strides))
	s.SetAttr("dilations", u.c.DenseInts(t, dilations))
}

// structured creates an operation on buffers whose last operand is its output.
func (u *upgrader) structured(s *ir.State) ir.Operation {
	s.SetOperandSegments(len(s.Operands)-1, 1)
	s.Regions = make([]ir.Region, 1)
	return u.create(s)
}

// standard is structured for a named operation, which gets its body.
func (u *upgrader) standard(s *ir.State) {
	if err := build.FillBody(u.structured(s)); err != nil && u.fault == nil {
		u.fault = err
	}
}

// compute is structured for a linalg.generic that yields a function of one element of each operand.
func (u *upgrader) compute(s *ir.State, maps []ir.AffineMap, element func(args []ir.Value) ir.Value) {
	u.makeGeneric(s, maps, outputLoops(maps))
	outer, op := u.block, u.structured(s)
	u.block = u.c.NewBlock()
	op.Region(0).Append(u.block)
	for _, t := range op.OperandTypes() {
		u.block.AddArg(t.Elem(), u.loc)
	}
	u.create(u.state("linalg.yield", element(u.block.Args())))
	u.block = outer
}

// copy finishes a linalg.copy, whose operands maps may permute.
func (u *upgrader) copy(s *ir.State, maps []ir.AffineMap) {
	if hasStandardBodies(s.Operands[0].Type().Elem()) && maps[0].IsIdentity() && maps[1].IsIdentity() {
		u.standard(s)
	} else {
		u.compute(s, maps, func(args []ir.Value) ir.Value { return args[0] })
	}
}

// fill finishes a linalg.fill, whose operands are the value and the output.
func (u *upgrader) fill(s *ir.State) {
	value, output := s.Operands[0], s.Operands[1]
	if !value.Type().IsVector() {
		u.standard(s)
		return
	}
	s.Operands = s.Operands[1:]
	u.compute(s, []ir.AffineMap{u.c.IdentityMap(output.Type().Rank())}, func([]ir.Value) ir.Value { return value })
}
