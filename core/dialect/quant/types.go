package quant

import (
	"math"
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The last three are all spelled "uniform".
const (
	anyType    = "quant.any"
	calibrated = "quant.calibrated"
	perTensor  = "quant.uniform"
	perAxis    = "quant.uniform_per_axis"
	subChannel = "quant.uniform_sub_channel"
)

const (
	flagSigned     = 1
	maxStorageBits = 32
	maxSplatScales = 1 << 24 // the text of a type spells each
)

// storage is the integers that hold quantized values.
type storage struct {
	typ      ir.Type
	signed   bool
	min, max int64
}

func storageOf(n ir.Node) storage {
	return storage{
		n.Param("storageType").AsType(), n.AttrParam("flags").Int()&flagSigned != 0,
		n.AttrParam("storageTypeMin").Int(), n.AttrParam("storageTypeMax").Int(),
	}
}

// limits returns the least and the greatest integer of a width from 1 to maxStorageBits.
func limits(signed bool, width int) (least, greatest int64) {
	if signed {
		return -1 << (width - 1), 1<<(width-1) - 1
	}
	return 0, 1<<width - 1
}

// scaleRange returns the least and the greatest positive number of a format.
func scaleRange(f number.Format) (least, greatest float64) {
	if least = f.Float64(number.Bits{}); least == 0 { // unless it has no zero
		least = f.Float64(number.Bits{1})
	}
	return least, f.Largest().Float64()
}

func scientific(x float64) string {
	if math.IsInf(x, 1) {
		return "INF"
	}
	return strconv.FormatFloat(x, 'e', 6, 64)
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case anyType:
		return verifyStorage
	case calibrated:
		return verifyCalibrated
	case perTensor:
		return func(n ir.Node) error { return verifyScales(n, n.AttrParam("scale")) }
	case perAxis:
		return verifyPerAxis
	case subChannel:
		return verifySubChannel
	}
	return nil
}

func verifyExpressed(n ir.Node, numbers ...ir.Attribute) error {
	if t := n.Param("expressedType").AsType(); !t.IsNil() && !t.IsFloat() {
		return verify.Errorf("expressed type must be floating point")
	}
	if i := slices.IndexFunc(numbers, func(a ir.Attribute) bool { return !a.Type().IsFloatOf(number.F64) }); i >= 0 {
		return verify.Errorf("expected a number of type 'f64', but got %v", numbers[i])
	}
	return nil
}

func verifyStorage(n ir.Node) error {
	s := storageOf(n)
	switch flags := n.AttrParam("flags").Int(); {
	case !s.typ.IsInteger():
		return verify.Errorf("storage type must be integral")
	case s.typ.Width() == 0 || s.typ.Width() > maxStorageBits:
		return verify.Errorf("illegal storage type size: %d", s.typ.Width())
	case flags&^flagSigned != 0:
		return verify.Errorf("illegal flags: %d", flags)
	}
	if least, greatest := limits(s.signed, s.typ.Width()); s.max <= s.min || s.min < least || s.max > greatest {
		return verify.Errorf("illegal storage min and storage max: (%d:%d)", s.min, s.max)
	}
	return verifyExpressed(n)
}

func verifyCalibrated(n ir.Node) error {
	low, high := n.AttrParam("min"), n.AttrParam("max")
	err := verifyExpressed(n, low, high)
	if err == nil && high.Float() <= low.Float() {
		return verify.Errorf("illegal min and max: (%s:%s)", scientific(low.Float()), scientific(high.Float()))
	}
	return err
}

func verifyScales(n ir.Node, scales ...ir.Attribute) error {
	if err := verifyStorage(n); err != nil {
		return err
	}
	if err := verifyExpressed(n, scales...); err != nil {
		return err
	}
	least, greatest := scaleRange(n.Param("expressedType").AsType().Format())
	if slices.ContainsFunc(scales, func(a ir.Attribute) bool { return a.Float() < least || a.Float() > greatest }) {
		return verify.Errorf("scale out of expressed type range [%s, %s]", scientific(least), scientific(greatest))
	}
	return nil
}

func verifyDimensions(dimensions ...int64) error {
	if i := slices.IndexFunc(dimensions, func(d int64) bool { return d < 0 || d > math.MaxInt32 }); i >= 0 {
		return verify.Errorf("illegal quantized dimension: %d", dimensions[i])
	}
	return nil
}

func verifyPerAxis(n ir.Node) error {
	scales, zeroPoints := n.AttrParam("scales").Elems(), n.AttrParam("zeroPoints").Elems()
	if err := verifyScales(n, scales...); err != nil {
		return err
	}
	if len(scales) != len(zeroPoints) || len(scales) == 0 {
		return verify.Errorf("illegal number of scales and zeroPoints: %d, %d", len(scales), len(zeroPoints))
	}
	return verifyDimensions(n.AttrParam("quantizedDimension").Int())
}

func verifySubChannel(n ir.Node) error {
	if err := verifyStorage(n); err != nil {
		return err
	}
	scales, zeroPoints := n.AttrParam("scales").Type(), n.AttrParam("zeroPoints").Type()
	dimensions, sizes := n.AttrParam("quantizedDimensions").IntValues(), n.AttrParam("blockSizes").IntValues()
	switch expressed, stored := n.Param("expressedType").AsType(), storageOf(n).typ; {
	case scales.Elem() != expressed:
		return verify.Errorf("type of scale values %v must match the expressed type %v", scales.Elem(), expressed)
	case zeroPoints.Elem() != stored:
		return verify.Errorf("type of zero point values %v must match the storage type %v", zeroPoints.Elem(), stored)
	case !slices.Equal(scales.Shape(), zeroPoints.Shape()):
		return verify.Errorf("shape of scales and zeroPoints (%d vs %d) does not match", scales.Shape(), zeroPoints.Shape())
	case len(dimensions) != len(sizes):
		return verify.Errorf("number of quantized dimensions and block sizes (%d vs %d) does not match", len(dimensions), len(sizes))
	case scales.Rank() == 0 || scales.NumElements() == 0:
		return verify.Errorf("scales must have a dimension and an element")
	case n.AttrParam("scales").IsSplat() && scales.NumElements() > maxSplatScales:
		return verify.Errorf("a splat of %d scales is too large to list", scales.NumElements())
	}
	if err := verifyDimensions(dimensions...); err != nil {
		return err
	}
	if i := slices.IndexFunc(sizes, func(size int64) bool { return size <= 0 }); i >= 0 {
		return verify.Errorf("illegal block size: %d", sizes[i])
	}
	return nil
}

func findQuery(name string) query.Func {
	switch name {
	case "quant.limits":
		return askLimits
	case "quant.recast":
		return askRecast
	}
	return nil
}

// askLimits: whether signed, a width -> the least and the greatest integer.
func askLimits(a *query.Args) query.Answer {
	query.Require(len(a.Ints) == 2 && 1 <= a.Ints[1] && a.Ints[1] < 64, "expected a width from 1 to 63")
	least, greatest := limits(a.Ints[0] != 0, int(a.Ints[1]))
	return query.Answer{Ints: []int64{least, greatest}}
}

// askRecast: a scalar or shaped type, an element type, another -> the first with the last
// in place of the second, if it has that.
func askRecast(a *query.Args) query.Answer {
	t, from, to := a.Node().AsType(), a.Node().AsType(), a.Node().AsType()
	if t.IsNil() || to.IsNil() || t.ElemOrSelf() != from {
		return query.Answer{}
	}
	return query.Nodes(t.WithElem(to).Node)
}
