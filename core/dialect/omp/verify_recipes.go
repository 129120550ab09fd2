package omp

import (
	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// This file checks the declarations of reductions, privatizers and mappers, and the clauses that name symbols.

// The regions of omp.declare_reduction.
const (
	allocRegion = iota
	initRegion
	combinerRegion
	atomicRegion
	cleanupRegion
)

func verifyReductionRecipe(op ir.Operation) error {
	t := op.Attr("type").TypeValue()
	yields := func(region int) bool { return accomp.YieldsOnly(op.Region(region), "omp.yield", t) }
	has := func(region int) bool { return !op.Region(region).IsEmpty() }
	inits, atomics := verify.Args(op.Region(initRegion)), verify.Args(op.Region(atomicRegion))
	fault := ""
	switch pointer := atomics.Type(0); {
	case !yields(allocRegion):
		fault = "alloc region to yield a value of the reduction type"
	case !has(initRegion):
		fault = "non-empty initializer region"
	case inits.Len() != 1 && inits.Len() != 2:
		fault = "one or two arguments to the initializer region"
	case inits.Len() == 1 && has(allocRegion):
		fault = "two arguments to the initializer region when an allocation region is used"
	case inits.Len() == 2 && !has(allocRegion):
		fault = "one argument to the initializer region when no allocation region is used"
	case inits.Mismatch([]ir.Type{t, t}) >= 0:
		fault = "initializer region argument to match the reduction type"
	case !yields(initRegion):
		fault = "initializer region to yield a value of the reduction type"
	case !has(combinerRegion):
		fault = "non-empty reduction region"
	case !verify.Args(op.Region(combinerRegion)).HasTypes([]ir.Type{t, t}):
		fault = "reduction region with two arguments of the reduction type"
	case !yields(combinerRegion):
		fault = "reduction region to yield a value of the reduction type"
	case has(atomicRegion) && !atomics.HasTypes([]ir.Type{pointer, pointer}):
		fault = "atomic reduction region with two arguments of the same type"
	case has(atomicRegion) && (!accomp.IsPointer(pointer) || pointer.IsMemRef() && !pointer.HasRank() || !accomp.MayPointTo(pointer, t)):
		fault = "atomic reduction region arguments to be accumulators containing the reduction type"
	case has(cleanupRegion) && !verify.Args(op.Region(cleanupRegion)).HasTypes([]ir.Type{t}):
		fault = "cleanup region with one argument of the reduction type"
	default:
		return nil
	}
	return op.Errorf("expects %s", fault)
}

func checkReduction(op ir.Operation, symbols *ir.SymbolTables) error {
	return checkReductions(op, "reduction", symbols)
}

// checkReductions checks the clause reduction, in_reduction or task_reduction.
func checkReductions(op ir.Operation, clause string, symbols *ir.SymbolTables) error {
	vars, syms, byref := op.Values(clause+"_vars"), op.Attr(clause+"_syms"), op.Attr(clause+"_byref")
	switch {
	case len(vars) == 0 && !syms.IsNil():
		return op.Errorf("unexpected reduction symbol references")
	case len(vars) != len(syms.Elems()):
		return op.Errorf("expected as many reduction symbol references as reduction variables")
	case len(vars) > 0 && !byref.IsNil() && len(byref.Ints()) != len(vars):
		return op.PlainErrorf("expected as many reduction variable by reference attributes as reduction variables")
	}
	var seen accomp.Seen
	for i, name := range syms.Elems() {
		recipe := symbols.Resolve(op, name)
		switch {
		case seen.Again(vars[i]):
			return op.Errorf("accumulator variable used more than once")
		case recipe.Name() != "omp.declare_reduction":
			return op.Errorf("expected symbol reference %v to point to a reduction declaration", name)
		case recipe.NumRegions() <= atomicRegion: // its own verifier refuses it
			continue
		}
		if t := verify.Args(recipe.Region(atomicRegion)).Type(0); !t.IsNil() && t != vars[i].Type() {
			return op.Errorf("expected accumulator (%v) to be the same type as reduction declaration (%v)", vars[i].Type(), t)
		}
	}
	return nil
}

// privatizedType returns the type of the first argument in a privatizer's regions, or nil.
func privatizedType(privatizer ir.Operation) (t ir.Type) {
	for i := 0; i < min(privatizer.NumRegions(), 3) && t.IsNil(); i++ {
		t = verify.Args(privatizer.Region(i)).Type(0)
	}
	return t
}

func sharingOf(privatizer ir.Operation) string {
	return privatizer.Attr("data_sharing_type").EnumCase()
}

func verifyPrivatizer(op ir.Operation) error {
	t := privatizedType(op)
	for i := range op.NumRegions() {
		for _, got := range verify.Args(op.Region(i)).Types() {
			if got != t {
				return op.PlainErrorf("Region argument type mismatch: got %v expected %v.", got, t)
			}
		}
	}
	if err := checkPrivatizerRegion(op.Region(0), "init", 2, t); err != nil {
		return err
	}
	switch copies := !op.Region(1).IsEmpty(); {
	case copies && sharingOf(op) == "private":
		return op.PlainErrorf("`private` clauses do not require a `copy` region.")
	case !copies && sharingOf(op) == "firstprivate":
		return op.PlainErrorf("`firstprivate` clauses require at least a `copy` region.")
	}
	return accomp.First(checkPrivatizerRegion(op.Region(1), "copy", 2, t), checkPrivatizerRegion(op.Region(2), "dealloc", 1, ir.Type{}))
}

// checkPrivatizerRegion checks that r, unless empty, takes so many arguments and yields a result, or nothing if that is nil.
func checkPrivatizerRegion(r ir.Region, name string, arguments int, result ir.Type) error {
	if got := verify.Args(r).Len(); !r.IsEmpty() && got != arguments {
		return ir.Errorf(r.Parent().Loc(), "`%s`: expected %d region arguments, got: %d", name, arguments, got)
	}
	for b := range r.Blocks() {
		switch last := b.Last(); {
		case last.NumSuccessors() > 0:
		case last.Name() != "omp.yield":
			return ir.Errorf(last.Loc(), "expected exit block terminator to be an `omp.yield` op.")
		case result.IsNil():
			if last.NumOperands() > 0 {
				return ir.Errorf(last.Loc(), "Did not expect any values to be yielded.")
			}
		case last.NumOperands() == 0:
			return ir.Errorf(last.Loc(), "Invalid yielded value. Expected type: %v, got: None", result)
		case last.NumOperands() > 1 || last.Operand(0).Type() != result:
			return ir.Errorf(last.Loc(), "Invalid yielded value. Expected type: %v, got: %v", result, last.OperandTypes())
		}
	}
	return nil
}

func checkPrivate(op ir.Operation, symbols *ir.SymbolTables) error {
	vars, syms := verify.Group(op, "private_vars"), op.Attr("private_syms").Elems()
	if vars.Len() != len(syms) {
		return op.PlainErrorf("inconsistent number of private variables and privatizer op symbols, private vars: %d vs. privatizer op symbols: %d",
			vars.Len(), len(syms))
	}
	for i, name := range syms {
		privatizer := symbols.Resolve(op, name)
		if privatizer.Name() != "omp.private" {
			return op.PlainErrorf("failed to lookup privatizer op with symbol: '%v'", name)
		}
		if t := privatizedType(privatizer); !t.IsNil() && t != vars.Type(i) {
			return op.PlainErrorf("type mismatch between a %s variable and its privatizer op, var type: %v vs. privatizer op type: %v",
				sharingOf(privatizer), vars.Type(i), t)
		}
	}
	return nil
}

func checkCopyprivate(op ir.Operation, symbols *ir.SymbolTables) error {
	vars, syms := verify.Group(op, "copyprivate_vars"), op.Attr("copyprivate_syms").Elems()
	if vars.Len() != len(syms) {
		return op.Errorf("inconsistent number of copyprivate vars (= %d) and functions (= %d), both must be equal", vars.Len(), len(syms))
	}
	for i, name := range syms {
		function := symbols.Resolve(op, name)
		if function.Name() != "func.func" && function.Name() != "llvm.func" {
			return op.Errorf("expected symbol reference %v to point to a copy function", name)
		}
		switch inputs, _ := verify.FunctionType(function); {
		case len(inputs) != 2:
			return op.Errorf("expected copy function %v to have 2 operands", name)
		case inputs[0] != inputs[1]:
			return op.Errorf("expected copy function %v arguments to have the same type", name)
		case inputs[0] != vars.Type(i):
			return op.Errorf("expected copy function arguments' type (%v) to be the same as copyprivate variable's type (%v)", inputs[0], vars.Type(i))
		}
	}
	return nil
}

func verifyMapperBody(op ir.Operation) error {
	if verify.LastOp(op.Region(0)).Name() != "omp.declare_mapper.info" {
		return op.Errorf("expected terminator to be a DeclareMapperInfoOp")
	}
	return nil
}
