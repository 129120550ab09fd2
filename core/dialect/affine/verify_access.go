package affine

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyLoad(op ir.Operation, j judge) error {
	return checkTransfer(op, j, op.Result(0).Type(), verify.Operands(op),
		"result type must match element type of memref")
}

func verifyStore(op ir.Operation, j judge) error {
	return checkTransfer(op, j, op.Operand(0).Type(), verify.Operands(op).From(1),
		"value to store must have the same type as memref element type")
}

// checkTransfer checks a load or a store of a value of type t. access is the
// memref and the map's inputs, and mistyped the error for a wrong element.
func checkTransfer(op ir.Operation, j judge, t ir.Type, access verify.Span, mistyped string) error {
	m, memref, inputs := op.Attr("map").AffineMap(), access.Type(0), access.From(1)
	isVector := movesVector(op.Def())
	switch {
	case !isVector && t != memref.Elem():
		return op.Errorf("%s", mistyped)
	case len(m.Results()) != memref.Rank():
		return op.Errorf("affine map num results must equal memref rank")
	case m.NumInputs() != inputs.Len():
		return op.Errorf("expects as many subscripts as affine map inputs")
	}
	err := j.checkInputs(inputs, m.NumDims())
	if err == nil && isVector && t.Elem() != memref.Elem() {
		return op.Errorf("requires memref and vector types of the same elemental type")
	}
	return err
}

func verifyPrefetch(op ir.Operation, j judge) error {
	m, inputs := op.Attr("map").AffineMap(), verify.Operands(op).From(1)
	switch {
	case len(m.Results()) != op.Operand(0).Type().Rank():
		return op.Errorf("affine.prefetch affine map num results must equal memref rank")
	case m.NumInputs() != inputs.Len():
		return op.Errorf("too few operands")
	}
	return j.checkIndices(inputs, "index")
}

// checkIndices checks the inputs of a prefetch or a DMA, where a dimension may
// stand for a symbol. noun is what one is called.
func (j judge) checkIndices(inputs verify.Span, noun string) error {
	for i := range inputs.Len() {
		switch v := inputs.At(i); {
		case !v.Type().IsIndex():
			return j.user.Errorf("%s to %s must have 'index' type", noun, j.user.Name()[len("affine."):])
		case !j.allows(v, dimension):
			return j.user.Errorf("%s must be a valid dimension or symbol identifier", noun)
		}
	}
	return nil
}

const tagMap = "tag_map"

// A dmaPart is an access among the operands of a DMA: a memref and then the
// inputs of its map.
type dmaPart struct{ mapName, name, indexName string }

// dmaParts are the accesses of affine.dma_start. After them come the number of
// elements, and perhaps a stride and the number of elements for each stride.
var dmaParts = [...]dmaPart{
	{"src_map", "source", "src index"},
	{"dst_map", "destination", "dst index"},
	{tagMap, "tag", "tag index"},
}

// cut splits the access from the front of operands.
func (part *dmaPart) cut(op ir.Operation, operands verify.Span) (inputs, rest verify.Span, err error) {
	m := op.Attr(part.mapName).AffineMap()
	switch {
	case operands.Len() == 0:
		err = dmaCountError(op)
	case operands.Type(0).Kind() != ir.MemRefType:
		err = op.Errorf("expected DMA %s to be of memref type", part.name)
	case m.IsNil():
		err = op.Errorf("requires an affine map attribute named '%s'", part.mapName)
	}
	return operands.Slice(1, 1+m.NumInputs()), operands.From(1 + m.NumInputs()), err
}

func dmaCountError(op ir.Operation) error { return op.Errorf("incorrect number of operands") }

func verifyDMAStart(op ir.Operation, j judge) (err error) {
	var inputs [len(dmaParts)]verify.Span
	rest := verify.Operands(op)
	for i := range dmaParts {
		if inputs[i], rest, err = dmaParts[i].cut(op, rest); err != nil {
			return err
		}
	}
	if rest.Len() != 1 && rest.Len() != 3 {
		return dmaCountError(op)
	}
	for i := range dmaParts {
		if err := j.checkIndices(inputs[i], dmaParts[i].indexName); err != nil {
			return err
		}
	}
	return nil
}

func verifyDMAWait(op ir.Operation, j judge) error {
	inputs, rest, err := dmaParts[len(dmaParts)-1].cut(op, verify.Operands(op))
	if err == nil {
		err = j.checkIndices(inputs, "index")
	}
	if err == nil && rest.Len() == 0 {
		return dmaCountError(op)
	}
	return err
}
