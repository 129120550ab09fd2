package linalg

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
)

// The queries take any operation, valid or not.
func queryNamed(name string) query.Func {
	switch name {
	case "linalg.indexing_maps":
		return queryMaps
	case "linalg.is_contraction":
		return isContraction
	case "linalg.contraction_dims":
		return contractionDims
	case "linalg.contraction_dims_of_maps":
		return contractionDimsOfMaps
	case "linalg.is_convolution":
		return isConvolution
	case "linalg.convolution_dims":
		return convolutionDims
	}
	return nil
}

// IndexingMaps returns the maps from the loops of a valid structured operation to the
// indices of each operand.
func IndexingMaps(op ir.Operation) []ir.Attribute {
	maps, _ := mapsOf(op)
	return maps
}

// queryMaps: op -> the array of its maps, if it is a structured operation
func queryMaps(a *query.Args) query.Answer {
	if op := a.Operation(); op.Has("LinalgOp") {
		return query.Nodes(a.Context.Array(unverifiedMaps(op)).Node)
	}
	return query.Answer{}
}

// unverifiedMaps returns the maps of a structured operation, and ends the query if it
// is too malformed to have any.
func unverifiedMaps(op ir.Operation) []ir.Attribute {
	maps, _ := mapsOf(op)
	if op.Def().IsInherent(indexingMapsAttr) && op.AttrOrDefault(indexingMapsAttr).Kind() != ir.ArrayAttr ||
		!holdsMaps(maps) || !hasStepForEachWindow(op, "strides") || !hasStepForEachWindow(op, "dilations") {
		query.Check(op.Errorf("has no indexing maps, as an attribute that gives them is missing or invalid"))
	}
	return maps
}

func hasStepForEachWindow(op ir.Operation, name string) bool {
	t, steps := templateOf(op.Name()), op.Attr(name)
	return t == nil || steps.IsNil() || !op.Def().IsInherent(name) ||
		holdsInts(steps) && steps.Type().NumElements() == int64(strings.Count(t.operands[0], "("))
}

func holdsInts(a ir.Attribute) bool {
	elem := a.Type().Elem()
	return a.Kind() == ir.DenseElementsAttr && (elem.IsInteger() || elem.IsIndex())
}

// combiningMaps returns the maps of a structured operation that has one for each of two
// or more inputs and of one output, and otherwise nil.
func combiningMaps(op ir.Operation) []ir.Attribute {
	if !op.Has("LinalgOp") {
		return nil
	}
	if maps := unverifiedMaps(op); len(maps) > 2 && len(maps) == op.NumOperands() && outputsOf(op).Len() == 1 {
		return maps
	}
	return nil
}

// isContraction: op -> whether it adds the products of two inputs to its output
func isContraction(a *query.Args) query.Answer {
	op := a.Operation()
	if op.Has("LinalgOp") && op.Has("ContractionOpInterface") {
		return query.Bool(true)
	}
	maps := combiningMaps(op)
	return query.Bool(len(maps) == 3 && nestOf(op, maps).with(reduction, 0) != nil && contractionFault(op, maps) == "")
}

// contractionDims: op -> arrays of its batch, m, n and k loops, if it has two inputs and an output
func contractionDims(a *query.Args) query.Answer {
	if maps := combiningMaps(a.Operation()); len(maps) == 3 {
		return nestOf(a.Op, maps).contraction(maps)
	}
	return query.Answer{}
}

// contractionDimsOfMaps is contractionDims of maps. The loops that the last does not use are reductions.
func contractionDimsOfMaps(a *query.Args) query.Answer {
	var maps []ir.Attribute
	for _, m := range a.Maps() {
		maps = append(maps, m.Attribute)
	}
	if len(maps) != 3 || !affine.IsProjectedPermutation(maps[2].AffineMap(), false) {
		return query.Answer{}
	}
	n := make(nest, mostDims(maps))
	n.reduceAllBut(maps[2].AffineMap())
	return n.contraction(maps)
}

func (n nest) contraction(maps []ir.Attribute) query.Answer {
	for i, use := range [3]loopUse{inFirst, inSecond, inOutput} {
		n.markPlain(maps[i].AffineMap(), use)
	}
	return loopArrays(maps[0].Context(),
		n.with(inOutput|inFirst|inSecond, reduction),
		n.with(inOutput|inFirst, inSecond|reduction),
		n.with(inOutput|inSecond, inFirst|reduction),
		n.with(reduction|inFirst|inSecond, 0))
}

func loopArrays(c *ir.Context, groups ...[]int64) (answer query.Answer) {
	for _, loops := range groups {
		answer.Nodes = append(answer.Nodes, c.DenseI32Array(loops).Node)
	}
	return answer
}

// isConvolution: op -> whether it slides its second input over its first
func isConvolution(a *query.Args) query.Answer {
	maps := combiningMaps(a.Operation())
	return query.Bool(maps != nil && convolutionFault(a.Op, maps) == "")
}

// convolutionDims: op -> arrays of its batch, output image, output channel, filter, input
// channel and depth loops, and of its strides and dilations, if it has windows with constant steps
func convolutionDims(a *query.Args) query.Answer {
	op := a.Operation()
	maps := combiningMaps(op)
	if len(maps) != 3 {
		return query.Answer{}
	}
	n := nestOf(op, maps)
	n.markImage(maps[0].AffineMap())
	n.markPlain(maps[1].AffineMap(), inSecond)
	n.markPlain(maps[2].AffineMap(), inOutput)
	pixels, offsets := n.with(inOutput|inWindow, reduction), n.with(reduction|inSecond|inWindow, 0)
	strides, dilations := n.steps(op, "strides", pixels), n.steps(op, "dilations", offsets)
	if pixels == nil || strides.IsNil() || dilations.IsNil() {
		return query.Answer{}
	}
	answer := loopArrays(a.Context,
		n.with(inOutput|inFirst, inSecond|reduction), pixels, n.with(inOutput|inSecond, inFirst|reduction),
		offsets, n.with(reduction|inSecond|inFirst, 0), n.with(inOutput|inSecond|inFirst, reduction))
	answer.Nodes = append(answer.Nodes, strides.Node, dilations.Node)
	return answer
}

// steps returns as an array op's attribute of a name, or else the factors of some loops
// in their windows. It returns nil if one of those is a symbol.
func (n nest) steps(op ir.Operation, name string, loops []int64) ir.Attribute {
	c := op.Context()
	if given := op.Attr(name); holdsInts(given) {
		// A splat may be of any size, but no operation has more windows than loops.
		count := given.Type().NumElements()
		if count < 0 || count > int64(len(n)) {
			return ir.Attribute{}
		}
		steps := make([]int64, count)
		for i := range steps {
			steps[i] = given.IntAt(int64(i))
		}
		return c.DenseI64Array(steps)
	}
	steps := slices.Repeat([]int64{1}, len(loops))
	for i, at := range loops {
		if factor := n[at].factor; !factor.IsNil() {
			var isConstant bool
			if steps[i], isConstant = factor.Const(); !isConstant {
				return ir.Attribute{}
			}
		}
	}
	return c.DenseI64Array(steps)
}
