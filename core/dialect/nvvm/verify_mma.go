package nvvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// MMAFeatures is what a release allows of the four mma operations beyond LLVM 22.
type MMAFeatures struct {
	DenseF8       bool // mma.sync takes e4m3 and e5m2
	ByteRegisters bool // mma.sp.sync holds four 8-, 6- or 4-bit floats in a register, not eight
	X4Exponents   bool // mxf4nvf4 takes four scales in the format ue8m0
}

// Check returns the verifier of an operation, named without its dialect, or nil
// if it is not one of the four.
func (f MMAFeatures) Check(name string) verify.Check {
	switch name {
	case "mma.sync":
		return f.verifyDense
	case "mma.sp.sync":
		return f.verifySparse
	case "mma.block_scale":
		return f.verifyDenseBlockScale
	case "mma.sp.block_scale":
		return f.verifySparseBlockScale
	}
	return nil
}

// An mmaFamily is the variants of mma.sync and mma.sp.sync for some element
// types of A. A size k of zero means that there is no such variant.
type mmaFamily struct {
	elements []string
	register register // of A and B
	tile     int      // the k that a register of each thread covers in 8 rows
	results  []fragment

	dense, sparse [2]int // k, for m = 16
	small         int    // k, for m = 8
}

var (
	floatSums   = []fragment{{2, f16x2}, {4, f32}}
	integerSums = []fragment{{4, i32}}

	mmaFamilies = [...]mmaFamily{
		{[]string{"f16"}, f16x2, 8, floatSums, [2]int{8, 16}, [2]int{16, 32}, 4},
		{[]string{"bf16"}, i32, 8, []fragment{{4, f32}}, [2]int{8, 16}, [2]int{16, 32}, 0},
		{[]string{"tf32"}, i32, 4, []fragment{{4, f32}}, [2]int{4, 8}, [2]int{8, 16}, 0},
		{[]string{"f64"}, f64, 4, nil, [2]int{}, [2]int{}, 4},
		{[]string{"s8", "u8"}, i32, 16, integerSums, [2]int{16, 32}, [2]int{32, 64}, 16},
		{[]string{"s4", "u4"}, i32, 32, integerSums, [2]int{32, 64}, [2]int{64, 128}, 32},
		{[]string{"b1"}, i32, 128, integerSums, [2]int{128, 256}, [2]int{}, 128},
		{[]string{"e4m3", "e5m2", "e3m2", "e2m3", "e2m1"}, i32, 32, floatSums, [2]int{}, [2]int{64}, 0},
	}

	// smallSums holds the accumulators for m = 8, by the register of A.
	smallSums = [...][]fragment{i32: {{2, i32}}, f16x2: {{4, f16x2}, {8, f32}}, f64: {{2, f64}}}
)

func (f MMAFeatures) familyOf(element string) mmaFamily {
	for _, family := range &mmaFamilies {
		if !slices.Contains(family.elements, element) {
			continue
		}
		if f.ByteRegisters && element[0] == 'e' {
			family.tile = 16
		}
		if f.DenseF8 && oneOf(element, "e4m3", "e5m2") {
			family.dense = [2]int{16, 32}
		}
		return family
	}
	return mmaFamily{}
}

// verifyTypes checks the shape and the registers of a dense or sparse product.
func (f MMAFeatures) verifyTypes(op ir.Operation, isSparse bool) error {
	shape, element := shapeOf(op), CaseOf(op, ptxTypeAttrs[0])
	family := f.familyOf(element)
	if element == "" && (shape.m == 8 || shape.m == 16) {
		return op.Errorf("requires attribute '%s'", ptxTypeAttrs[0])
	}
	var depths [2]int
	var accumulators, results []fragment
	a, b := fragment{1, family.register}, fragment{1, family.register}
	switch {
	case shape.m == 16:
		if depths = family.dense; isSparse {
			depths = family.sparse
		}
		if depths[0] == 0 {
			return op.PlainErrorf("invalid shape or multiplicand type: %s", element)
		}
		if !given(op, "operandC") || ptxTypeOf(op.TypeOf("operandC"), true) != ptxTypeOf(resultType(op), true) {
			return op.Errorf("ctype does not match dtype")
		}
		b.count = shape.k / family.tile
		if a.count = b.count; !isSparse {
			a.count *= 2
		}
		accumulators, results = floatSums, family.results
		if results[0].register == i32 {
			accumulators = integerSums
		}
	case shape.m == 8 && !(isSparse && element == "b1"):
		depths[0] = family.small
		if element == "f16" {
			a.count, b.count = 2, 2
		}
		accumulators, results = smallSums[family.register], smallSums[family.register]
	}
	if shape.n != 8 || shape.k == 0 || shape.k != depths[0] && shape.k != depths[1] {
		return op.Errorf("unimplemented variant for MMA shape <%d, %d, %d>", shape.m, shape.n, shape.k)
	}
	for i, allowed := range [...][]fragment{{a}, {b}, accumulators} {
		if err := verifyMatrix(op, i, allowed); err != nil {
			return err
		}
	}
	if err := verifyMMAResult(op, results); err != nil {
		return err
	}
	switch {
	case element == "b1" && !op.HasAttr("b1Op"):
		return op.Errorf("op requires b1Op attribute")
	case oneOf(element, "s4", "u4", "s8", "u8") && !op.HasAttr("intOverflowBehavior"):
		return op.Errorf("op requires intOverflowBehavior attribute")
	}
	return nil
}

// verifyMatrix checks the registers of A, B or C, by its index.
func verifyMatrix(op ir.Operation, index int, allowed []fragment) error {
	c, values := op.Context(), verify.Operands(op).Slice(op.OperandRange(index))
	for _, f := range allowed {
		if f.matches(c, values) {
			return nil
		}
	}
	want := ""
	for _, f := range allowed {
		want += ir.Sprintf("%dx%t ", f.count, f.register.typeIn(c))
	}
	return op.Errorf("Could not match types for the %s operands; expected one of %sbut got %s",
		operandLists[index].keyword, want, unquoted(values.Types()))
}

func verifyMMAResult(op ir.Operation, allowed []fragment) error {
	want := make([]ir.Type, 0, 2)
	for _, f := range allowed {
		want = append(want, f.structIn(op.Context()))
	}
	if slices.Contains(want, resultType(op)) {
		return nil
	}
	return op.Errorf("Could not match allowed types for the result; expected one of %s but got %t", unquoted(want), resultType(op))
}

// unquoted lists types with commas.
func unquoted(types []ir.Type) string {
	var list []byte
	for i, t := range types {
		if i > 0 {
			list = append(list, ", "...)
		}
		list = append(list, t.String()...)
	}
	return string(list)
}

func (f MMAFeatures) verifySparse(op ir.Operation) error { return f.verifyTypes(op, true) }

func (f MMAFeatures) verifyDense(op ir.Operation) error {
	if err := f.verifyTypes(op, false); err != nil {
		return err
	}
	shape, element := shapeOf(op), CaseOf(op, ptxTypeAttrs[0])
	if shape.m == 8 && element == "f16" || CaseOf(op, "layoutA") == "row" && CaseOf(op, "layoutB") == "col" {
		return nil
	}
	return op.Errorf("requires layoutA = #nvvm.mma_layout<row> and layoutB = #nvvm.mma_layout<col> for shape <%d, %d, %d> "+
		"with element types %s and %s. Only m8n8k4 with f16 supports other layouts.",
		shape.m, shape.n, shape.k, element, CaseOf(op, ptxTypeAttrs[1]))
}

func (f MMAFeatures) verifyDenseBlockScale(op ir.Operation) error {
	return f.verifyBlockScale(op, 32, "mma")
}

func (f MMAFeatures) verifySparseBlockScale(op ir.Operation) error {
	if !op.HasAttr("orderedMetadata") {
		return op.Errorf("'orderedMetadata' attribute is mandatory")
	}
	return f.verifyBlockScale(op, 64, "sparse mma")
}

// verifyBlockScale checks the attributes of a scaled product whose k is depth
// for 8-bit elements, and so twice that for packed 4-bit ones. Like upstream, it
// does not look at the registers.
func (f MMAFeatures) verifyBlockScale(op ir.Operation, depth int, noun string) error {
	shape, kind := shapeOf(op), CaseOf(op, "kind")
	size, format := CaseOf(op, "scaleVecSize"), CaseOf(op, "blockScaleFormat")
	if shape.m != 16 || shape.n != 8 || shape.k != depth && shape.k != 2*depth {
		return op.Errorf("unsupported Geom for %s with block scaling", noun)
	}
	unless := func(holds bool, what, suffix string) string {
		if holds {
			return ""
		}
		return ir.Sprintf("unsupported %s for mma.m16n8k%d%s", what, shape.k, suffix)
	}
	if shape.k == depth {
		return reportAll(op.Errorf, unless(kind == "mxf8f6f4" && size == "x1" && format == "ue8m0",
			"Kind, ScaleVecSize and BlockScaleFormat attributes", ""))
	}
	return reportAll(op.Errorf,
		unless(CaseOf(op, ptxTypeAttrs[0]) == "e2m1" && CaseOf(op, ptxTypeAttrs[1]) == "e2m1", "MMATypes attribute", ".(mxf4nvf4|mxf4)"),
		unless(kind != "mxf8f6f4", "Kind attribute", ""),
		unless(kind != "mxf4" || size == "x2", "ScaleVecSize attribute", ".mxf4"),
		unless(kind != "mxf4" || format == "ue8m0", "BlockScaleFormat attribute", ".mxf4"),
		unless(kind != "mxf4nvf4" || size == "x2" && format == "ue8m0" || size == "x4" && (format == "ue4m3" || f.X4Exponents),
			"ScaleVecSize and BlockScaleFormat attributes", ".mxf4nvf4"))
}
