package verify

import "github.com/mlirkit/mlirkit/core/ir"

// SwitchCases checks an operation that has a default region, and then one for each integer in its
// attribute "cases". Each must end with the named terminator, which gives the results.
func SwitchCases(op ir.Operation, terminator string) error {
	cases := op.Attr("cases").Ints()
	if regions := op.NumRegions() - 1; regions != len(cases) {
		return op.Errorf("has %d case regions but %d case values", regions, len(cases))
	}
	seen := make(map[int64]bool, len(cases))
	for _, value := range cases {
		if seen[value] {
			return op.Errorf("has duplicate case value: %d", value)
		}
		seen[value] = true
	}
	for i := range op.NumRegions() {
		if err := checkCaseRegion(op, i, terminator); err != nil {
			return err
		}
	}
	return nil
}

func checkCaseRegion(op ir.Operation, region int, terminator string) error {
	yield := LastOp(op.Region(region))
	if yield.Name() != terminator {
		return op.Errorf("expected region to end with %s, but got %s", terminator, yield.Name())
	}
	yielded, results := Operands(yield), Results(op)
	if yielded.SameTypes(results) {
		return nil
	}
	name := "default region"
	if region > 0 {
		name = ir.Sprintf("case region #%d", region-1)
	}
	if yielded.Len() != results.Len() {
		return op.Errorf("expected each region to return %d values, but %s returns %d", results.Len(), name, yielded.Len()).
			Note(yield.Loc(), "see yield operation here")
	}
	i := yielded.Mismatch(results.Types())
	return op.Errorf("expected result #%d of each region to be %v", i, results.Type(i)).
		Note(yield.Loc(), "%s returns %v here", name, yielded.Type(i))
}
