package transform

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opCheck(name string) verify.Check {
	switch name[len("transform."):] {
	case "alternatives":
		return checkAlternatives
	case "foreach":
		return checkForeach
	case "foreach_match":
		return checkPairs
	case "with_pdl_patterns":
		return checkWithPatterns
	case "get_operand", "get_result":
		return checkOperandPositions
	case "num_associations":
		return checkCount
	case "split_handle":
		return checkSplitHandle
	case "apply_registered_pass":
		return checkOptions
	case "apply_patterns":
		return checkPatterns
	case "apply_conversion_patterns":
		return checkConversion
	case "apply_conversion_patterns.dialect_to_llvm":
		return checkConvertible

	case "affine.simplify_bounded_affine_ops":
		return checkBounds
	case "bufferization.one_shot_bufferize":
		return checkBufferize
	case "func.cast_and_call":
		return checkCastAndCall
	case "gpu.map_forall_to_blocks":
		return checkGrid
	case "irdl.collect_matching":
		return checkDescription
	case "smt.constrain_params":
		return checkConstraints
	case "tune.alternatives":
		return checkChoice
	case "tune.knob":
		return checkKnob

	case "match.structured":
		return checkMatch
	case "match.structured.body":
		return checkMatchBody
	case "match.structured.dim":
		return checkMatchDim
	case "match.structured.init", "match.structured.input":
		return checkMatchOperand
	case "match.structured.result":
		return checkMatchResult

	case "structured.bufferize_to_allocation":
		return checkAllocation
	case "structured.continuous_tile_sizes", "structured.multitile_sizes":
		return checkSizeResults
	case "structured.fuse":
		return checkFuse
	case "structured.hoist_pad", "structured.hoist_pad.build_packing_loop_nest":
		return func(op ir.Operation) error { return checkPermutation(op, "transpose") }
	case "structured.interchange":
		return func(op ir.Operation) error { return checkPermutation(op, "iterator_interchange") }
	case "structured.pack_greedily":
		return checkPackGreedily
	case "structured.pack_transpose":
		return checkPackTranspose
	case "structured.pad":
		return checkPad
	case "structured.replace":
		return checkReplace
	case "structured.split":
		return checkSplit
	case "structured.tile_using_for":
		return checkTileUsingFor
	case "structured.tile_using_forall":
		return checkTileUsingForall
	case "structured.vectorize":
		return checkVectorize

	case "test_dummy_payload_op":
		return checkDummy
	case "test_re_enter_region":
		return checkReentry
	case "test_required_memory_effects":
		return checkStatedEffects
	}
	return nil
}

func memoCheck(name string) verify.MemoCheck {
	switch name {
	case "transform.sequence":
		return checkSequence
	case "transform.named_sequence":
		return checkNamedSequence
	case "transform.include":
		return checkIncludeEffects
	}
	return nil
}

func symbolCheck(name string) verify.SymbolCheck {
	switch name {
	case "transform.include":
		return checkInclude
	case "transform.collect_matching":
		return checkCollect
	case "transform.foreach_match":
		return checkForeachMatch
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	switch trait {
	case topLevel:
		return checkTopLevel
	case "StructuredOpPredicateOpTrait":
		return checkPredicate
	}
	return nil
}

func opFacts(name string) verify.Facts {
	if name == "transform.cast" {
		return verify.Facts{CastCompatible: func(from, to ir.Type) bool { return has(from, opHandle) && has(to, opHandle) }}
	}
	return verify.Facts{}
}

func nodeCheck(name string) verify.NodeCheck {
	if name != "transform.param" {
		return nil
	}
	return func(n ir.Node) error {
		if t := n.Param("type").AsType(); !t.IsInteger() || t.Width() > 64 {
			return verify.Errorf("only supports integer types with width <=64")
		}
		return nil
	}
}

func attributeCheck(string) verify.AttrCheck { return checkAttribute }

func checkAttribute(op ir.Operation, attr ir.NamedAttr) error {
	switch attr.Name() {
	case withNamedSequence:
		if !op.Is(ir.SymbolTable) {
			return ir.Errorf(op.Loc(), "%v attribute can only be attached to operations with symbol tables", attr.Key)
		}
		return checkNoRecursion(op)
	case "transform.target_tag":
		if attr.Value.Kind() != ir.StringAttr {
			return op.PlainErrorf("%v attribute must be a string", attr.Key)
		}
	case consumedMark, readOnlyMark, "transform.silence_tracking_failures":
		if attr.Value.Kind() != ir.UnitAttr {
			return op.PlainErrorf("%v must be a unit attribute", attr.Key)
		}
	default:
		return ir.Errorf(op.Loc(), "unknown attribute: %v", attr.Key)
	}
	return nil
}

// has reports whether t, which may be nil, has one of the traits of types.
func has(t ir.Type, trait string) bool {
	def := t.Def()
	return def != nil && def.Has(trait)
}

// areAlike reports whether both types stand for operations, for values or for attributes.
func areAlike(a, b ir.Type) bool {
	return has(a, opHandle) && has(b, opHandle) || has(a, valueHandle) && has(b, valueHandle) || has(a, parameter) && has(b, parameter)
}

// firstUnlike returns the first index at which two lists of one length are not alike, or -1.
func firstUnlike(a, b []ir.Type) int {
	for i := range a {
		if !areAlike(a[i], b[i]) {
			return i
		}
	}
	return -1
}

// ancestor returns the nearest operation around op that is wanted, or nil.
func ancestor(op ir.Operation, wanted func(ir.Operation) bool) ir.Operation {
	for op = op.Parent(); !op.IsNil() && !wanted(op); {
		op = op.Parent()
	}
	return op
}

// firstWithout returns the first operation in r's entry block that lacks the trait, or nil.
func firstWithout(r ir.Region, trait string) ir.Operation {
	if !r.IsEmpty() {
		for op := range r.Entry().Ops() {
			if !op.Has(trait) {
				return op
			}
		}
	}
	return ir.Operation{}
}

// ints returns a list of integers among op's attributes, which is empty if it is absent.
func ints(op ir.Operation, name string) []int64 { return verify.IntList(op.Attr(name)) }

func checkCount(op ir.Operation) error {
	i64 := op.Context().Int(64)
	switch t := op.Result(0).Type(); {
	case t.Is("transform.affine_map"):
		return ir.Errorf(op.Loc(), "expected affine map attribute, got 0 : i64")
	case t.Is("transform.type"):
		return ir.Errorf(op.Loc(), "expected type attribute, got 0 : i64")
	case t.Is("transform.test_dialect_param"):
		return ir.Errorf(op.Loc(), "expected the parameter to be a i32 integer attribute")
	case t.Is("transform.param") && t.Param("type") != i64.Node:
		return ir.Errorf(op.Loc(), "expected the type of the parameter attribute (%v) to match the parameter type (%v)",
			i64, t.Param("type").AsType())
	}
	return nil
}

func checkSplitHandle(op ir.Operation) error {
	if overflow := op.Attr("overflow_result"); !overflow.IsNil() && overflow.Uint() >= uint64(op.NumResults()) {
		return op.Errorf("overflow_result is not a valid result index")
	}
	for i := range op.NumResults() {
		if !areAlike(op.Operand(0).Type(), op.Result(i).Type()) {
			return op.Errorf("expects result types to implement the same transform interface as the operand type")
		}
	}
	return nil
}
