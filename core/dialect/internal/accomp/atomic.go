package accomp

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// AtomicMarkers has the interfaces of the atomic operations, for [verify.Hooks.Markers].
const AtomicMarkers = readTrait + " " + writeTrait + " " + updateTrait + " AtomicCaptureOpInterface"

const readTrait, writeTrait, updateTrait = "AtomicReadOpInterface", "AtomicWriteOpInterface", "AtomicUpdateOpInterface"

// AtomicRead checks an atomic.read.
func AtomicRead(op ir.Operation) error {
	if op.Value("x") == op.Value("v") {
		return op.PlainErrorf("read and write must not be to the same location for atomic reads")
	}
	return nil
}

// AtomicWrite checks an atomic.write.
func AtomicWrite(op ir.Operation) error {
	if !MayPointTo(op.TypeOf("x"), op.TypeOf("expr")) {
		return op.PlainErrorf("address must dereference to value type")
	}
	return nil
}

// AtomicUpdate checks the argument of an atomic.update's region.
func AtomicUpdate(op ir.Operation) error {
	switch args := verify.Args(op.Region(0)); {
	case args.Len() != 1:
		return op.PlainErrorf("the region must accept exactly one argument")
	case !MayPointTo(op.TypeOf("x"), args.Type(0)):
		return op.PlainErrorf("the type of the operand must be a pointer type whose element type is the same as that of the region argument")
	}
	return nil
}

// AtomicUpdateBody checks what an atomic.update yields.
func AtomicUpdateBody(op ir.Operation) error {
	switch yielded := verify.Yielded(op.Region(0)); {
	case yielded.Len() != 1:
		return op.PlainErrorf("only updated value must be returned")
	case yielded.Type(0) != verify.Args(op.Region(0)).Type(0):
		return op.PlainErrorf("input and yielded value must have the same type")
	}
	return nil
}

// AtomicCaptureBody checks that an atomic.capture reads a variable and changes the same.
func AtomicCaptureBody(op ir.Operation) error {
	body := op.Region(0).Entry()
	if body.NumOps() != 3 {
		return op.PlainErrorf("expected three operations in atomic.capture region (one terminator, and two atomic ops)")
	}
	first, second, fault := body.First(), body.First().Next(), ""
	switch {
	case first.Has(updateTrait) && second.Has(readTrait):
		fault = "updated variable in atomic.update must be captured in second operation"
	case first.Has(readTrait) && (second.Has(updateTrait) || second.Has(writeTrait)):
		fault = "captured variable in atomic.read must be updated in second operation"
	default:
		return first.PlainErrorf("invalid sequence of operations in the capture region")
	}
	if first.Value("x") != second.Value("x") {
		return first.PlainErrorf("%s", fault)
	}
	return nil
}
