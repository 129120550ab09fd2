package sparsetensor

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// unknown is how a #sparse_tensor<slice(...)> holds "?".
const unknown = -1

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case encodingName:
		return verifyEncoding
	case sliceName:
		return verifySlice
	case spaceName, iteratorName:
		return verifyLevelRange
	}
	return nil
}

func verifySlice(n ir.Node) error {
	if n.AttrParam("offset").Int() < unknown {
		return verify.Errorf("expect non-negative value or ? for slice offset")
	}
	for _, name := range [...]string{"size", "stride"} {
		if value := n.AttrParam(name).Int(); value <= 0 && value != unknown {
			return verify.Errorf("expect positive value or ? for slice %s", name)
		}
	}
	return nil
}

const emptyRange = "expect larger level upper bound than lower bound"

// levelRange returns the levels that an iterator or a space covers.
func levelRange(t ir.Type) (low, high uint64) {
	return t.AttrParam("loLvl").Uint(), t.AttrParam("hiLvl").Uint()
}

func verifyLevelRange(n ir.Node) error {
	if low, high := levelRange(n.AsType()); high <= low {
		return verify.Errorf(emptyRange)
	}
	return nil
}

func isNumber(a ir.Attribute) bool {
	return a.Kind() == ir.IntegerAttr || a.Kind() == ir.FloatAttr || a.Is("complex.number")
}

func verifyEncoding(n ir.Node) error {
	e := encoding{n}
	for i, noun := range [...]string{"position", "coordinate"} {
		switch width := e.param(paramPositionWidth + i).Int(); width {
		case 0, 8, 16, 32, 64:
		default:
			return verify.Errorf("unexpected %s bitwidth: %d", noun, width)
		}
	}
	for _, param := range [...]int{paramExplicit, paramImplicit} {
		if value := e.param(param); !value.IsNil() && !isNumber(value) {
			return verify.Errorf("expected a numeric value for %s", n.Def().Params[param].Name)
		}
	}
	levels := e.levels()
	return cmp.Or(verifyLevels(levels), verifyStructure(e, levels), verifyMaps(e))
}

func verifyLevels(levels []level) error {
	if slices.ContainsFunc(levels, func(l level) bool { return !l.isValid() }) {
		return verify.Errorf(invalidLevel)
	}
	var before level
	for _, l := range levels {
		switch {
		case !l.is(singleton) || before.is(withPositions):
		case !before.is(singleton):
			return verify.Errorf("expected compressed or loose_compressed level before singleton level")
		case l.is(structOfArrays) != before.is(structOfArrays):
			return verify.Errorf("expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS).")
		}
		before = l
	}
	switch {
	case slices.Contains(levels[countBatches(levels):], batch):
		return verify.Errorf("Batch lvlType can only be leading levels.")
	case slices.ContainsFunc(levels, func(l level) bool { return l.is(structOfArrays) && !l.is(singleton) }):
		return verify.Errorf("SoA is only applicable to singleton lvlTypes.")
	case len(levels) == 0:
		return verify.Errorf("expected a non-empty array for lvlTypes")
	}
	return nil
}

// countBatches returns how many batch levels lead.
func countBatches(levels []level) (n int) {
	for n < len(levels) && levels[n] == batch {
		n++
	}
	return n
}

func verifyStructure(e encoding, levels []level) error {
	at, m := slices.IndexFunc(levels, func(l level) bool { return l.is(structured) }), e.toLevels()
	switch {
	case at < 0:
		return nil
	case at < len(levels)-1:
		return verify.Errorf("expected n_out_of_m to be the last level type")
	case slices.ContainsFunc(levels[:at], func(l level) bool { return l != dense }):
		return verify.Errorf("expected all dense lvlTypes before a n_out_of_m level")
	case m.NumDims() == len(m.Results()):
		return nil
	}
	splits, _ := splitsOf(m)
	switch blocks := slices.DeleteFunc(splits, func(s split) bool { return !s.isBlock() }); {
	case len(blocks) == 0:
		return verify.Errorf("expected 1xm block structure for n_out_of_m level")
	case slices.ContainsFunc(blocks, func(s split) bool { return s.size != blocks[0].size }):
		return verify.Errorf("expected only one blocked level with the same coefficients")
	case blocks[0].size != levels[at].m():
		return verify.Errorf("expected coeffiencts of Affine expressions to be equal to m of n_out_of_m level")
	}
	return nil
}

func verifyMaps(e encoding) error {
	m, given := e.toLevels(), e.param(paramToDims).AffineMap()
	switch want, dims, levels, slices := inverse(m, false), m.NumDims(), e.numLevels(), len(e.slices()); {
	case len(m.Results()) != levels:
		return verify.Errorf("level-rank mismatch between dimToLvl and lvlTypes: %d != %d", len(m.Results()), levels)
	case want.IsNil() && m.NumSymbols() == 0:
		return verify.Errorf("failed to infer lvlToDim from dimToLvl")
	case !given.IsNil() && given != want:
		return verify.Errorf("expected lvlToDim to be an inverse of dimToLvl")
	case dims > levels:
		return verify.Errorf("unexpected dimToLvl mapping from %d to %d", dims, levels)
	case slices > 0 && slices != dims:
		return verify.Errorf("dimension-rank mismatch between dimSlices and dimToLvl: %d != %d", slices, dims)
	case slices > 0 && dims != levels:
		return verify.Errorf("dimSlices expected dimension-rank to match level-rank: %d != %d", dims, levels)
	}
	return nil
}

func isZero(a ir.Attribute) bool {
	switch a.Kind() {
	case ir.IntegerAttr:
		return a.Number().IsZero()
	case ir.FloatAttr:
		return a.Type().Format().IsZero(a.FloatBits())
	}
	return isZero(a.AttrParam("real")) && isZero(a.AttrParam("imag"))
}

func tensorFault(t ir.Type) string {
	e := encodingOf(t)
	if t.Rank() == 0 {
		return "expected non-scalar sparse tensor"
	} else if dims := e.toLevels().NumDims(); dims != t.Rank() {
		return ir.Sprintf("dimension-rank mismatch between encoding and tensor shape: %d != %d", dims, t.Rank())
	}
	for i, noun := range [...]string{"explicit", "implicit"} {
		if value := e.param(paramExplicit + i); !value.IsNil() && value.Type() != t.Elem() {
			return ir.Sprintf("%s value type mismatch between encoding and tensor element type: %v != %v", noun, value.Type(), t.Elem())
		}
	}
	if value := e.param(paramImplicit); !value.IsNil() && !isZero(value) {
		return "implicit value must be zero"
	}
	return ""
}
