package linalg

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// indexingOf returns the loops of a named operation, a letter each, and then the loops
// that index its two inputs and its output. A loop that the output does not use is a
// reduction. In the first input, a small letter and its capital are one index: their sum.
func indexingOf(op string) string {
	switch op {
	case "linalg.dot":
		return "k k k "
	case "linalg.matvec":
		return "mk mk k m"
	case "linalg.vecmat":
		return "nk k kn n"
	case "linalg.matmul":
		return "mnk mk kn mn"
	case "linalg.batch_matmul":
		return "bmnk bmk bkn bmn"
	case "linalg.conv_1d":
		return "wW wW W w"
	case "linalg.conv_2d":
		return "hwHW hHwW HW hw"
	case "linalg.conv_3d":
		return "dhwDHW dDhHwW DHW dhw"
	case "linalg.conv_1d_nwc":
		return "nwfWc nwWc fWc nwf"
	case "linalg.conv_2d_nhwc":
		return "nhwfHWc nhHwWc fHWc nhwf"
	case "linalg.conv_3d_ndhwc":
		return "ndhwfDHWc ndDhHwWc fDHWc ndhwf"
	case "linalg.conv_1d_ncw":
		return "nfwcW ncwW fcW nfw"
	case "linalg.conv_2d_nchw":
		return "nfhwcHW nchHwW fcHW nfhw"
	case "linalg.conv_3d_ncdhw":
		return "nfdhwcDHW ncdDhHwW fcDHW nfdhw"
	}
	return ""
}

// IsNamed reports whether op names one of the operations that add the products of two
// inputs to an output, and have a body that says so.
func IsNamed(op string) bool { return indexingOf(op) != "" }

// NamedMaps returns the indexing maps of a named operation. The loops that index its
// output come first, and are the parallel ones.
func NamedMaps(c *ir.Context, op string) []ir.AffineMap {
	fields := strings.Split(indexingOf(op), " ")
	loops, maps := fields[0], make([]ir.AffineMap, 3)
	for i, letters := range fields[1:] {
		var indices []ir.AffineExpr
		for _, letter := range letters {
			loop := c.Dim(strings.IndexRune(loops, letter))
			if last := len(indices) - 1; i == 0 && letter < 'a' {
				indices[last] = indices[last].Add(loop)
			} else {
				indices = append(indices, loop)
			}
		}
		maps[i] = c.AffineMap(len(loops), 0, indices)
	}
	return maps
}

func bodyHook(op string) constraint.Body {
	if IsNamed(op) {
		return standardBody
	}
	return nil
}

// standardBody is the [constraint.Body] of the named operations.
func standardBody(s *ir.Signature, loc ir.Location) (ir.Region, error) {
	if len(s.Operands) != 3 {
		return ir.Region{}, ir.Errorf(loc, "'%s' op expected 3 operands, but found %d", s.Def.Name, len(s.Operands))
	}
	t := s.Operands[2].Elem()
	multiply, add := "std.mulf", "std.addf"
	switch scalar := t.ElemOrSelf(); {
	case t.IsNil() || s.Operands[0].Elem() != t || s.Operands[1].Elem() != t:
		return ir.Region{}, ir.Errorf(loc, "'%s' op expected tensors or memrefs of one element type, but got %v", s.Def.Name, s.Operands)
	case scalar.IsSignless() || scalar.IsIndex():
		multiply, add = "std.muli", "std.addi"
	case !scalar.IsFloat():
		return ir.Region{}, ir.Errorf(loc, "'%s' op expected floats or signless integers, but got %v", s.Def.Name, t)
	}
	c := s.Context()
	region, block := c.NewRegion(), c.NewBlock()
	region.Append(block)
	emit := func(name string, results []ir.Type, operands ...ir.Value) ir.Operation {
		block.Append(c.Create(&ir.State{Def: c.OpDef(name), Loc: loc, Operands: operands, Types: results}))
		return block.Last()
	}
	a, b, total := block.AddArg(t, loc), block.AddArg(t, loc), block.AddArg(t, loc)
	product := emit(multiply, []ir.Type{t}, a, b).Result(0)
	emit("linalg.yield", nil, emit(add, []ir.Type{t}, total, product).Result(0))
	return region, nil
}
