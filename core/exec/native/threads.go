package native

import "github.com/mlirkit/mlirkit/core/ir"

// threaded marks those of a module's operations that may run on a thread of OpenMP, which cannot raise an error.
func threaded(ops []ir.Operation) (isThreaded ir.Side[bool]) {
	var symbols ir.SymbolTables
	var work, pointedTo []ir.Operation
	for _, op := range ops {
		if isOneOf(op, "omp.parallel", "omp.teams") {
			work = append(work, op)
		} else if op.Name() == "func.constant" {
			pointedTo = append(pointedTo, symbols.Resolve(op, op.Attr("value")))
		}
	}
	for ; len(work) > 0; work = work[1:] {
		if work[0].IsNil() || isThreaded.Get(work[0].ID()) {
			continue
		}
		for _, op := range all(work[0]) {
			*isThreaded.At(op.ID()) = true
			if callee := op.Attr("callee"); callee.Kind() == ir.SymbolRefAttr {
				work = append(work, symbols.Resolve(op, callee))
			} else if op.Name() == "func.call_indirect" {
				work, pointedTo = append(work, pointedTo...), nil
			}
		}
	}
	return isThreaded
}
