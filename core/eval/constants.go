package eval

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// Read returns element i of a constant of type t, or the constant itself if it is a scalar.
// ok is false unless it is poison, or is numbers of that very type.
func Read(constant ir.Attribute, t ir.Type, i int64) (_ Scalar, ok bool) {
	switch k, parts := constant.Kind(), constant.Elems(); {
	case k == ir.IntegerAttr, k == ir.FloatAttr, k == ir.DenseElementsAttr:
		if constant.Type() == t {
			return Scalar{Bits: constant.NumberAt(i)}, true
		}
	case t.Kind() == ir.ComplexType && len(parts) == 2:
		re, isReal := Read(parts[0], t.Elem(), 0)
		im, isImaginary := Read(parts[1], t.Elem(), 0)
		return Scalar{Bits: number.Join(re.Bits, im.Bits)}, isReal && isImaginary && !re.Poison && !im.Poison
	}
	return Scalar{Poison: true}, iface.IsPoison(constant)
}

// Constants applies f to constants, element by element, and returns constants of the given
// types. They are nil unless each element of them is a number: an operand that is no
// constant, poison, and an outcome other than [Defined] all give none.
func (f *Op) Constants(operands []ir.Attribute, types ...ir.Type) (results [MaxResults]ir.Attribute) {
	c, isShaped, count := types[0].Context(), types[0].IsShaped(), int64(1)
	var operandTypes [MaxOperands]ir.Type
	for i, a := range operands {
		if operandTypes[i] = f.in[i]; isShaped != (a.Kind() == ir.DenseElementsAttr) {
			return results
		} else if isShaped {
			if operandTypes[i] = types[0].WithElem(f.in[i]); !a.IsSplat() {
				count = a.Type().NumElements()
			}
		}
	}
	var raw [MaxResults][]byte
	for j, t := range types {
		if isShaped {
			size := count * int64(ir.ElementSize(t.Elem()))
			if !t.HoldsElements() {
				return results
			}
			c.Afford(size)
			raw[j] = make([]byte, 0, size)
		}
	}
	var scalars [MaxOperands]Scalar
	var found [MaxResults]Scalar
	for at := range count {
		for i, a := range operands {
			var ok bool
			if scalars[i], ok = Read(a, operandTypes[i], at); !ok {
				return results
			}
		}
		var outcome Outcome
		if found, outcome = f.Apply(scalars[:len(operands)]...); outcome != Defined || found[0].Poison {
			return results
		}
		for j, t := range types {
			if isShaped {
				raw[j] = ir.AppendNumber(raw[j], t.Elem(), found[j].Bits)
			}
		}
	}
	for j, t := range types {
		if isShaped {
			results[j] = c.DenseElements(t, raw[j])
		} else {
			results[j] = c.Number(t, found[j].Bits)
		}
	}
	return results
}
