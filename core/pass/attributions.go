package pass

import "github.com/mlirkit/mlirkit/core/ir"

// A gpu.func need not say that it has no workgroup attributions, and one from Python's
// builder does not. But the custom form always does, and LLVM 22 crashes without the count
// when it lowers gpu.all_reduce. So mlir-opt is lent a zero, which its output then loses.
const attributionCount = "workgroup_attributions"

// uncounted returns the functions in root that lack the count.
func uncounted(root ir.Operation) (functions []ir.Operation) {
	if root.Context().Release != 22 {
		return nil
	}
	root.Walk(func(op ir.Operation) bool {
		if op.Name() == "gpu.func" && !op.HasAttr(attributionCount) {
			functions = append(functions, op)
		}
		return true
	})
	return functions
}

func lendCounts(root ir.Operation) {
	for _, function := range uncounted(root) {
		function.SetAttr(attributionCount, root.Context().I64(0))
	}
}

// reclaimCounts removes from output the zeros that were lent to a copy of original.
func reclaimCounts(output, original ir.Operation) {
	path := func(op, root ir.Operation) (names [2]ir.Attribute) {
		if names[0] = op.SymbolName(); op != root {
			names[1] = op.Parent().SymbolName()
		}
		return names
	}
	lent := map[[2]ir.Attribute]bool{}
	for _, function := range uncounted(original) {
		lent[path(function, original)] = true
	}
	if len(lent) == 0 {
		return
	}
	zero := output.Context().I64(0)
	output.Walk(func(op ir.Operation) bool {
		if op.Attr(attributionCount) == zero && lent[path(op, output)] {
			op.SetAttr(attributionCount, ir.Attribute{})
		}
		return true
	})
}
