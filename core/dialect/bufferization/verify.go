package bufferization

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(op string) verify.Check {
	switch op {
	case "bufferization.alloc_tensor":
		return verifyAllocTensor
	case "bufferization.dealloc":
		return verifyDealloc
	case "bufferization.materialize_in_destination":
		return verifyMaterialize
	}
	return nil
}

func opFacts(op string) (facts verify.Facts) {
	if op == "bufferization.to_buffer" || op == "bufferization.to_tensor" {
		facts.Explain = explainMismatch
	}
	return facts
}

func explainMismatch(op ir.Operation, _ *schema.Trait) error {
	return op.PlainErrorf("%s", mismatch(op.Operand(0).Type(), op.Result(0).Type()))
}

func verifyAllocTensor(op ir.Operation) error {
	switch result, copied, sizes := op.Result(0).Type(), op.TypeOf("copy"), op.Count("dynamic_sizes"); {
	case copied.IsNil():
		return verify.DynamicSizeCount(op, result, sizes)
	case sizes > 0:
		return op.PlainErrorf("dynamic sizes not needed when copying a tensor")
	case copied != result:
		return op.PlainErrorf("expected that `copy` and return type match")
	}
	return nil
}

func verifyDealloc(op ir.Operation) error {
	switch {
	case op.Count("memrefs") != op.Count("conditions"):
		return op.Errorf("must have the same number of conditions as memrefs to deallocate")
	case op.Count("retained") != op.NumResults():
		return op.Errorf("must have the same number of updated conditions (results) as retained operands")
	}
	return nil
}

func verifyMaterialize(op ir.Operation) error {
	switch source, dest := op.Operand(0).Type(), op.Operand(1).Type(); {
	case !dest.IsTensor() && !dest.IsMemRef():
		return op.Errorf("'dest' must be a tensor or a memref")
	case dest.IsTensor() && op.NumResults() != 1:
		return op.Errorf("tensor 'dest' implies exactly one tensor result")
	case dest.IsTensor() && op.Result(0).Type() != dest:
		return op.Errorf("result and 'dest' types must match")
	case dest.IsMemRef() && op.NumResults() != 0:
		return op.Errorf("memref 'dest' implies zero results")
	case dest.IsTensor() && op.HasAttr("restrict"):
		return op.Errorf("'restrict' is valid only for memref destinations")
	case dest.IsMemRef() != op.HasAttr("writable"):
		return op.Errorf("'writable' must be specified if and only if the destination is of memref type")
	case source.HasRank() == dest.HasRank() && source.Rank() != dest.Rank():
		return op.Errorf("rank mismatch between source and destination shape")
	case source.HasRank() != dest.HasRank() || !verify.CompatiblyShaped(source, dest):
		return op.Errorf("source/destination shapes are incompatible")
	}
	return nil
}

func attributeCheck(name string) verify.AttrCheck {
	if name == "bufferization.manual_deallocation" {
		return verifyManualDeallocation
	}
	return refuseAttribute
}

func refuseAttribute(op ir.Operation, attr ir.NamedAttr) error {
	return op.PlainErrorf("attribute '%v' not supported as an op attribute by the bufferization dialect", attr.Key)
}

func verifyManualDeallocation(op ir.Operation, attr ir.NamedAttr) error {
	if spec := op.Def().Schema; spec != nil {
		for _, effect := range spec.Effects {
			if effect.Kind == "alloc" || effect.Kind == "free" {
				return nil
			}
		}
	}
	return op.Errorf("attribute '%s' can be used only on ops that have an allocation and/or free side effect", attr.Name())
}

func argAttributeCheck(string) verify.ParamAttrCheck { return verifyArgumentAttribute }

func verifyArgumentAttribute(function ir.Operation, _ int, attr ir.NamedAttr) error {
	name, value := attr.Name(), attr.Value
	switch name {
	case "bufferization.writable":
		if !value.IsBool() {
			return function.PlainErrorf("'%s' is expected to be a boolean attribute", name)
		}
		if verify.HasNoBody(function) {
			return function.PlainErrorf("'%s' is invalid on external functions", name)
		}
	case "bufferization.access":
		if value.Kind() != ir.StringAttr {
			return function.PlainErrorf("'%s' is expected to be a string attribute", name)
		}
		if access := value.Str(); access != "none" && access != "read" && access != "write" && access != "read-write" {
			return function.PlainErrorf("invalid value for '%s'", name)
		}
	case "bufferization.buffer_layout":
		if !ir.IsLayout(value) {
			return function.PlainErrorf("'%s' is expected to be a memref layout attribute", name)
		}
	default:
		// Upstream's message names buffer_layout, whichever attribute is at fault.
		return function.PlainErrorf("attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect")
	}
	return nil
}
