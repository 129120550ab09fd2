package transform

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A conduct is what an operation does to its operands and to the payload. Every
// operation reads its operands and allocates its results.
type conduct uint8

const (
	onlyReads     conduct = iota
	modifies              // the payload, or writes output
	consumesFirst         // frees its first operand, and modifies
	consumesAll
	asCallee // modifies, and consumes what its callee says
	asBody   // does what its regions do, and consumes the operands whose arguments they consume
)

func conductOf(op ir.Operation) conduct {
	mnemonic := op.Name()[len("transform."):]
	switch mnemonic {
	case "sequence", "foreach", "with_pdl_patterns", "tune.alternatives":
		return asBody
	case "include":
		return asCallee
	case "alternatives":
		return consumesAll
	case "affine.simplify_bounded_affine_ops", "affine.simplify_min_max_affine_ops", "apply_registered_pass",
		"foreach_match", "func.deduplicate_func_args", "func.replace_func_signature", "loop.promote_if_one_iteration",
		"memref.alloca_to_global", "nvgpu.create_async_groups", "structured.fuse", "structured.fuse_into_containing_op",
		"structured.pack", "structured.pack_greedily", "structured.pad", "structured.pad_tiling_interface",
		"structured.replace", "structured.split", "structured.tile_using_for", "structured.tile_using_forall",
		"structured.vectorize", "xegpu.set_desc_layout":
		return consumesFirst
	case "apply_conversion_patterns":
		return consumesUnless(op, "preserve_handles")
	case "structured.bufferize_to_allocation":
		return consumesUnless(op, "bufferize_destination_only")
	case "structured.continuous_tile_sizes", "structured.multitile_sizes":
		// Sizes that are not parameters are computed by new operations in the payload.
		if has(iface.Results(op).Type(0), parameter) {
			return onlyReads
		}
		return modifies
	case "cast", "collect_matching", "dlti.query", "get_type", "irdl.collect_matching", "merge_handles", "named_sequence",
		"pdl_match", "replicate", "smt.constrain_params", "split_handle", "tune.knob", "verify":
		return onlyReads
	case "print":
		return modifies
	}
	switch {
	case op.Has("FunctionalStyleTransformOpTrait"):
		return consumesAll
	case op.Def().Schema.Extension == "test":
		return testConduct(op, mnemonic)
	case op.Has("NavigationTransformOpTrait"), op.Has("MatchOpInterface"), !op.Has(transformOp):
		return onlyReads
	}
	return modifies
}

func consumesUnless(op ir.Operation, flag string) conduct {
	if op.HasAttr(flag) {
		return modifies
	}
	return consumesFirst
}

func effects(op ir.Operation) iface.Effects {
	all := iface.Reads
	if op.NumResults() > 0 {
		all |= iface.Allocates | iface.Writes
	}
	switch conductOf(op) {
	case onlyReads:
		if op.Has(transformOp) && !op.Has("FunctionOpInterface") { // it may fail, which is how a matcher says no
			return all | iface.Lasting
		}
		return all
	case modifies:
		return all | iface.Writes | iface.Lasting
	case asBody:
		if !bodyMatters(op) {
			return all
		}
	}
	return all | iface.Writes | iface.Frees | iface.Lasting
}

// bodyMatters reports whether an operation in op's regions has an effect that lasts.
// For one at the top level, so does making a handle.
func bodyMatters(op ir.Operation) bool {
	wanted := iface.Lasting
	if isRootless(op) {
		wanted |= iface.Allocates
	}
	for b := range op.Blocks() {
		for child := range b.Ops() {
			if child.Has("MemoryEffectOpInterface") && iface.OwnEffects(child)&wanted != 0 {
				return true
			}
		}
	}
	return false
}

// isRootless reports whether op, which may be nil, is a sequence or the like that gets its payload from the interpreter.
func isRootless(op ir.Operation) bool { return op.Has(topLevel) && op.NumOperands() == 0 }

// edges lets control enter any region, and pass from one alternative to the next.
// transform.yield is no terminator of those whose operands are checked along an edge.
func edges(op ir.Operation, list []iface.Edge) []iface.Edge {
	regions := op.NumRegions()
	for i := range regions {
		entry := iface.Edge{From: iface.Parent, To: i}
		if op.NumOperands() > 0 && op.Name() != "transform.tune.alternatives" {
			entry.Operands, entry.Inputs = iface.Operands(op), iface.Args(op.Region(i))
		}
		list = append(list, entry)
	}
	for i := range regions {
		if op.Name() == "transform.foreach" {
			list = append(list, iface.Edge{From: i, To: i, Unchecked: true})
		} else if op.Name() == "transform.alternatives" && i+1 < regions {
			list = append(list, iface.Edge{From: i, To: i + 1, Unchecked: true})
		}
		list = append(list, iface.Edge{From: i, To: iface.Parent, Inputs: iface.Results(op), Unchecked: true})
	}
	return list
}
