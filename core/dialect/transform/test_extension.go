package transform

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// The extension that LLVM's own tests use.

// testConduct is for its operations that are not of the functional style.
func testConduct(op ir.Operation, mnemonic string) conduct {
	switch mnemonic {
	case "test.fuse_consumer", "test.fuse_consumer_using_slice", "test.fuse_using_forall", "test.tile_using_forall",
		"test_consume_operand", "test_consume_operand_of_op_kind_or_fail", "test_re_enter_region":
		return consumesAll
	case "test_produce_invalid_ir", "test_tracked_rewrite":
		return modifies
	case "test_required_memory_effects":
		if op.HasAttr("has_operand_effect") {
			return consumesAll
		}
	}
	return onlyReads
}

// message = string?
func parseMessage(p *parser.Parser, s *ir.State) {
	if p.AtString() && !p.AtGenericOp() {
		s.SetAttr("message", p.Attribute())
	}
}

func printMessage(p *printer.Printer, op ir.Operation) {
	if message := op.Attr("message"); !message.IsNil() {
		p.Print(" ", message)
	}
}

func hasOnlyMessage(op ir.Operation) bool {
	entries := op.Attrs().Entries()
	return len(entries) == 0 || len(entries) == 1 && op.Attr("message").Kind() == ir.StringAttr
}

func checkDummy(op ir.Operation) error {
	if err := checkAccounted(op, func(int) bool { return false }); err != nil {
		return err
	}
	if op.HasAttr("fail_to_verify") {
		return op.Errorf("fail_to_verify is set")
	}
	return nil
}

func checkReentry(op ir.Operation) error {
	if op.NumOperands() != op.Region(0).Entry().NumArgs() {
		return op.Errorf("expects as many operands as block arguments")
	}
	return nil
}

// checkStatedEffects checks the operation whose attributes say which effects it has.
func checkStatedEffects(op ir.Operation) error {
	switch err := checkAccounted(op, func(int) bool { return op.HasAttr("has_operand_effect") }); {
	case err != nil:
		return err
	case !op.HasAttr("modifies_payload"):
		return op.PlainErrorf("TransformOpInterface expects ops consuming operands to have a 'write' effect on the payload resource").
			Note(op.Loc(), "consumes operand #0")
	case !op.HasAttr("has_result_effect"):
		return op.PlainErrorf("TransformOpInterface requires 'allocate' memory effect to be specified for results").
			Note(op.Loc(), "no 'allocate' effect specified for result #0")
	}
	return nil
}
