package ir

import "strings"

// MayBeSymbolTable reports whether op is of a dialect that the context lacks, and could be
// a symbol table. Of the dialects that mlir-opt has, and that its passes leave in our IR,
// we know which operations are.
func (op Operation) MayBeSymbolTable() bool {
	if op.Def().Dialect != nil || op.NumRegions() != 1 {
		return false
	}
	switch op.Name() {
	case "irdl.dialect":
		return true
	}
	return !op.IsUnshipped()
}

// IsUnshipped reports whether op is of a dialect that mlir-opt has and the context lacks.
func (op Operation) IsUnshipped() bool {
	switch namespace, _, _ := strings.Cut(op.Name(), "."); namespace {
	case "acc", "async", "irdl", "ml_program", "mpi", "omp", "pdl",
		"pdl_interp", "ptr", "quant", "shard", "smt", "wasmssa":
		return op.Def().Dialect == nil
	}
	return false
}
