package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func checkParent(_ *verifier, op ir.Operation, _ *plan) error {
	switch parents := op.Def().Schema.Trait("HasParent").Args; {
	case slices.Contains(parents, op.Parent().Name()):
		return nil
	case len(parents) == 1:
		return op.Errorf("expects parent op '%s'", parents[0])
	default:
		return op.Errorf("expects parent op to be one of '%v'", parents)
	}
}

func checkTerminator(_ *verifier, op ir.Operation, _ *plan) error {
	if op.Block().IsNil() || !op.Next().IsNil() {
		return op.Errorf("must be the last operation in the parent block")
	}
	return nil
}

func checkSuccessorRegions(_ *verifier, op ir.Operation, _ *plan) error {
	region := regionOf(op.Block())
	for i := range op.NumSuccessors() {
		if op.Successor(i).Region() != region {
			return op.PlainErrorf("reference to block defined in another region")
		}
	}
	return nil
}

// regionOf returns the region of a block that may be nil.
func regionOf(b ir.Block) ir.Region {
	if b.IsNil() {
		return ir.Region{}
	}
	return b.Region()
}

func checkNoRegionArguments(_ *verifier, op ir.Operation, _ *plan) error {
	for i := range op.NumRegions() {
		switch {
		case Args(op.Region(i)).Len() == 0:
		case op.NumRegions() > 1:
			return op.Errorf("region #%d should have no arguments", i)
		default:
			return op.Errorf("region should have no arguments")
		}
	}
	return nil
}

func checkSingleBlock(_ *verifier, op ir.Operation, _ *plan) error {
	for i := range op.NumRegions() {
		switch r := op.Region(i); {
		case r.IsEmpty():
		case !r.HasOneBlock():
			return op.Errorf("expects region #%d to have 0 or 1 blocks", i)
		case r.Entry().IsEmpty() && !op.Is(ir.NoTerminator):
			return op.Errorf("expects a non-empty block")
		}
	}
	return nil
}

func checkImplicitTerminator(_ *verifier, op ir.Operation, _ *plan) error {
	want := op.Def().Schema.Trait("SingleBlockImplicitTerminator").Args[0]
	for i := range op.NumRegions() {
		entry := op.Region(i).Entry()
		if !entry.IsNil() && entry.Last().Name() != want {
			return op.Errorf("expects regions to end with '%s', found '%s'", want, entry.Last().Name()).
				Note(op.Loc(), "in custom textual format, the absence of terminator implies '%s'", want)
		}
	}
	return nil
}

func checkIsolation(v *verifier, isolated ir.Operation, _ *plan) error {
	for i := 0; v.doubt && i < isolated.NumRegions(); i++ {
		region := isolated.Region(i)
		err := firstFault(region, ir.IsolatedFromAbove, func(op ir.Operation) error {
			for j := range op.NumOperands() {
				switch home := regionOf(op.Operand(j).Block()); {
				case home.IsNil():
					return op.PlainErrorf("operation's operand is unlinked")
				case !region.Contains(home):
					return op.Errorf("using value defined outside the region").
						Note(isolated.Loc(), "required by region isolation constraints")
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// firstFault checks the operations in r, short of the regions of those with the
// barrier trait. As upstream, it finishes one region and goes on with the one
// it met last.
func firstFault(r ir.Region, barrier ir.Traits, check Check) error {
	for pending := []ir.Region{r}; len(pending) > 0; {
		r, pending = pending[len(pending)-1], pending[:len(pending)-1]
		for b := r.Entry(); !b.IsNil(); b = b.Next() {
			for op := b.First(); !op.IsNil(); op = op.Next() {
				if err := check(op); err != nil {
					return err
				}
				for i := 0; i < op.NumRegions() && !op.Is(barrier); i++ {
					pending = append(pending, op.Region(i))
				}
			}
		}
	}
	return nil
}
