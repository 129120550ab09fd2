package gpu

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// verifyReductionKind checks that the built-in reduction of op suits its elements.
func verifyReductionKind(op ir.Operation) error {
	t, kind := op.Result(0).Type(), op.Attr("op").EnumCase()
	suits := true
	switch kind {
	case "minnumf", "maxnumf", "minimumf", "maximumf":
		suits = t.ElemOrSelf().IsFloat()
	case "minsi", "minui", "maxsi", "maxui", "and", "or", "xor":
		suits = t.ElemOrSelf().IsInteger()
	}
	if !suits {
		return op.PlainErrorf("`%s` reduction operation is not compatible with type %v", kind, t)
	}
	return nil
}

func verifyAllReduce(op ir.Operation) error {
	body, t := op.Region(0), op.Result(0).Type()
	switch args := verify.Args(body); {
	case body.IsEmpty() != op.HasAttr("op"):
		return op.PlainErrorf("expected either an op attribute or a non-empty body")
	case body.IsEmpty():
		return verifyReductionKind(op)
	case args.Len() != 2:
		return op.PlainErrorf("expected two region arguments")
	case args.Type(0) != t || args.Type(1) != t:
		return op.PlainErrorf("incorrect region argument type")
	}
	yields := false
	for b := body.Entry(); !b.IsNil(); b = b.Next() {
		switch last := b.Last(); {
		case last.Name() != "gpu.yield":
		case last.NumOperands() != 1:
			return op.PlainErrorf("expected one gpu.yield operand")
		case last.Operand(0).Type() != t:
			return op.PlainErrorf("incorrect gpu.yield type")
		default:
			yields = true
		}
	}
	if !yields {
		return op.PlainErrorf("expected gpu.yield op in region")
	}
	return nil
}

func verifySubgroupReduce(op ir.Operation) error {
	if err := verifyReductionKind(op); err != nil {
		return err
	}
	switch size, stride := op.Attr("cluster_size"), op.AttrOrDefault("cluster_stride").Uint(); {
	case !size.IsNil() && bits.OnesCount64(size.Uint()) != 1:
		return op.Errorf("cluster size %d is not a power of two", size.Uint())
	case size.IsNil() && stride != 1:
		return op.Errorf("cluster stride can only be specified if cluster size is specified")
	case bits.OnesCount64(stride) != 1:
		return op.Errorf("cluster stride %d is not a power of two", stride)
	}
	return nil
}

func verifyRotate(op ir.Operation) error {
	if width := op.Attr("width").Uint(); op.Attr("offset").Uint() >= width {
		return op.Errorf("offset must be in the range [0, %d)", width)
	}
	return nil
}

func verifyBroadcast(op ir.Operation) error {
	switch specific, hasLane := op.Attr("broadcast_type").EnumCase() == "specific_lane", op.Count("lane") > 0; {
	case hasLane && !specific:
		return op.Errorf("lane can only be specified for `specific_lane` broadcast")
	case specific && !hasLane:
		return op.Errorf("lane must be specified for `specific_lane` broadcast")
	}
	return nil
}

func verifyWarpExecute(op ir.Operation) error {
	operands, args := verify.Group(op, "args"), verify.Args(op.Region(0))
	results, yielded := verify.Results(op), verify.Yielded(op.Region(0))
	switch {
	case operands.Len() != args.Len():
		return op.Errorf("expected same number op arguments and block arguments.")
	case results.Len() != yielded.Len():
		return op.Errorf("expected same number of yield operands and return values.")
	}
	for _, pair := range [...]struct{ whole, shares verify.Span }{{args, operands}, {yielded, results}} {
		for i := range pair.whole.Len() {
			if err := verifyDistribution(op, pair.whole.Type(i), pair.shares.Type(i)); err != nil {
				return err
			}
		}
	}
	return nil
}

// verifyDistribution checks that each lane of op's warp holds either the whole
// value or an equal share of it.
func verifyDistribution(op ir.Operation, whole, share ir.Type) error {
	switch {
	case whole == share:
		return nil
	case !whole.IsVector() || !share.IsVector():
		return op.Errorf("expected vector type for distributed operands.")
	case whole.Rank() != share.Rank() || whole.Elem() != share.Elem():
		return op.Errorf("expected distributed vectors to have same rank and element type.")
	}
	lanes := int64(1)
	for i, size := range whole.Shape() {
		part := share.Shape()[i]
		if part <= 0 || size%part != 0 {
			return op.Errorf("expected expanded vector dimension #%d (%d) to be a multipler of the distributed vector dimension (%d)",
				i, size, part)
		}
		lanes *= size / part
	}
	if warp := op.Attr("warp_size").Int(); lanes != warp {
		return op.Errorf("incompatible distribution dimensions from %v to %v with warp size = %d", whole, share, warp)
	}
	return nil
}
