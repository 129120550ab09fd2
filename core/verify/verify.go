package verify

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Operation checks op and all that is nested in it. The error is an
// *ir.Diagnostic. As upstream, it does not check the dominance of op's own
// operands, nor symbol uses whose table lies outside op.
func Operation(op ir.Operation) (err error) {
	if !op.IsLive() {
		return ir.AsDiagnostic(ir.ErrStale, ir.Location{})
	}
	v := &verifier{current: op}
	defer func() {
		if r := recover(); r != nil {
			err = v.current.PlainErrorf("%s", panicMessage(r, v.current.Name()))
		}
	}()
	if err := v.scope(op); err != nil {
		return ir.AsDiagnostic(err, v.current.Loc())
	}
	return nil
}

// A verifier is the state of one run.
//
// It makes a single pass over valid IR. The checks that upstream gives passes
// of their own are made along the way, and only after one of them fails does a
// second pass find the fault that upstream meets first.
type verifier struct {
	current ir.Operation // whose checks are running
	depth   int          // regions around it, within the root

	// doubt says that an operand in the innermost isolated operation may
	// break dominance or isolation.
	doubt bool

	isolated    []ir.Operation // a stack of those that wait for their siblings
	symbolUsers []ir.Operation // a stack of those that wait for their table
	tableStart  int            // where the current table's users start
	symbols     ir.SymbolTables
	dominators  dominators
	memos       []*memo

	// Room that is reused from one operation to the next.
	survey ir.Survey
	sig    ir.Signature
	types  []ir.Type
	edges  []iface.Edge
	passed []Span
}

// A memo is what the [MemoCheck]s of a dialect keep.
type memo struct {
	owner *ir.Dialect
	value any
}

func (v *verifier) memoOf(d *ir.Dialect) *any {
	for _, m := range v.memos {
		if m.owner == d {
			return &m.value
		}
	}
	m := &memo{owner: d}
	v.memos = append(v.memos, m)
	return &m.value
}

// scope checks the root or an isolated operation, and then dominance within it.
func (v *verifier) scope(op ir.Operation) error {
	outer := v.doubt
	v.doubt = false
	op.Survey(&v.survey)
	err := v.operation(op)
	if err == nil && v.doubt {
		err = v.firstUndominated(op)
	}
	v.doubt = outer
	return err
}

// operation checks op, whose survey is at hand.
func (v *verifier) operation(op ir.Operation) (err error) {
	v.current = op
	p := planOf(v.survey.Def)
	switch {
	case v.survey.Regions > 0:
		err = v.withRegions(op, p)
	case !p.passed.contains(&v.survey):
		err = v.leaf(op, p)
	case len(p.again) > 0:
		err = v.run(op, p, p.again)
	}
	if p.symbolUses != nil {
		v.symbolUsers = append(v.symbolUsers, op)
	}
	return err
}

func (v *verifier) run(op ir.Operation, p *plan, steps []step) error {
	for i := range steps {
		if err := steps[i].run(v, op, p); err != nil {
			return err
		}
	}
	return nil
}

// leaf checks an operation that has no regions and a signature not yet passed.
func (v *verifier) leaf(op ir.Operation, p *plan) error {
	checked, err := checkDialectAttrs(op)
	if err != nil {
		return err
	}
	op.Describe(&v.sig)
	if err := v.run(op, p, p.steps); err != nil {
		return err
	}
	if !checked {
		p.passed.add(&v.survey)
	}
	return nil
}

func (v *verifier) withRegions(op ir.Operation, p *plan) error {
	if _, err := checkDialectAttrs(op); err != nil {
		return err
	}
	op.Describe(&v.sig)
	if err := v.run(op, p, p.steps[:p.beforeRegions]); err != nil {
		return err
	}
	if err := checkRegionEntries(op); err != nil {
		return err
	}
	if v.depth == ir.MaxNesting {
		return op.PlainErrorf("%v", ir.ErrNesting)
	}
	firstUser := len(v.symbolUsers)
	v.depth++
	if err := v.nested(op); err != nil {
		return err
	}
	v.depth--
	v.current, v.tableStart = op, firstUser
	op.Describe(&v.sig)
	return v.run(op, p, p.steps[p.beforeRegions:])
}

// nested checks the operations in op's regions, the isolated ones last.
func (v *verifier) nested(op ir.Operation) error {
	first := len(v.isolated)
	for i := range op.NumRegions() {
		for b := op.Region(i).Entry(); !b.IsNil(); b = b.Next() {
			if err := v.block(b); err != nil {
				return err
			}
		}
	}
	for i := first; i < len(v.isolated); i++ {
		if err := v.scope(v.isolated[i]); err != nil {
			return err
		}
	}
	v.isolated = v.isolated[:first]
	return nil
}

func (v *verifier) block(b ir.Block) error {
	s := &v.survey
	for next := b.First(); !next.IsNil(); {
		op := next
		op.Survey(s)
		if next = s.Next; s.Successors > 0 && !next.IsNil() {
			return checkBranchesLast(b)
		}
		if !s.Ordered && !v.doubt {
			v.doubt = !v.operandsVisible(op)
		}
		if s.Regions > 0 && s.Def.Is(ir.IsolatedFromAbove) {
			v.isolated = append(v.isolated, op)
		} else if err := v.operation(op); err != nil {
			if earlier := checkBranchesLast(b); earlier != nil {
				return earlier
			}
			return err
		}
	}
	return checkBlockEnd(b)
}

func checkBranchesLast(b ir.Block) error {
	for op := b.First(); op != b.Last(); op = op.Next() {
		if op.NumSuccessors() > 0 {
			return op.PlainErrorf("operation with block successors must terminate its parent block")
		}
	}
	return nil
}

func checkBlockEnd(b ir.Block) error {
	region, last := b.Region(), b.Last()
	if !last.IsNil() {
		for i := range last.NumSuccessors() {
			if last.Successor(i).Region() != region {
				return last.Errorf("branching to block of a different region")
			}
		}
		if mayHave(last, ir.Terminator) {
			return nil
		}
	}
	switch {
	case region.HasOneBlock() && mayHave(region.Parent(), ir.NoTerminator):
		return nil
	case last.IsNil():
		return ir.Errorf(region.Parent().Loc(), "empty block: expect at least a terminator")
	}
	return last.PlainErrorf("block with no terminator, has %s", Quote(last))
}

// Quote returns op as diagnostics show it: in generic form, and from a new line
// if it takes several.
func Quote(op ir.Operation) string {
	syntax, ok := op.Context().Text().(printer.Syntax)
	if !ok {
		return op.Name()
	}
	options := printer.Options{Generic: true, LocalScope: true, ElideElements: printer.Above(16)}
	text, err := printer.AppendOp(nil, op, syntax, options)
	switch {
	case err != nil:
		return op.Name()
	case slices.Contains(text, '\n'):
		return "\n" + string(text)
	}
	return string(text)
}

// mayHave reports whether op has the trait or is unregistered.
func mayHave(op ir.Operation, trait ir.Traits) bool {
	def := op.Def()
	return def.Schema == nil || def.Is(trait)
}

func checkRegionEntries(op ir.Operation) error {
	for i := range op.NumRegions() {
		switch r := op.Region(i); {
		case r.IsEmpty():
		case op.Is(ir.GraphRegions) && !r.HasOneBlock():
			return op.Errorf("expects graph region #%d to have 0 or 1 blocks", i)
		case r.Entry().HasUses():
			return ir.Errorf(op.Loc(), "entry block of region may not have predecessors")
		}
	}
	return nil
}

// checkDialectAttrs hands op's discardable attributes to their dialects, and
// reports whether any had a check.
func checkDialectAttrs(op ir.Operation) (checked bool, err error) {
	for _, attr := range op.Attrs().Entries() {
		name := attr.Name()
		if strings.IndexByte(name, '.') < 0 || op.Def().IsInherent(name) {
			continue
		}
		if check := find(ir.HooksOf[Hooks](op.Context().DialectOf(name)).Attribute, name); check != nil {
			if err := check(op, attr); err != nil {
				return true, err
			}
			checked = true
		}
	}
	return checked, nil
}

func checkUnregistered(_ *verifier, op ir.Operation, _ *plan) error {
	switch d := op.Def().Dialect; {
	case d == nil && !op.Context().AllowUnregistered:
		return op.Errorf("created with unregistered dialect. If this is intended, please call "+
			"allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used%s",
			op.Context().Elsewhere(op.Name()))
	case d != nil && !ir.HooksOf[Hooks](d).UnknownOps:
		return op.PlainErrorf("unregistered operation '%s' found in dialect ('%s') that does not allow unknown operations%s",
			op.Name(), d.Name(), op.Context().Elsewhere(op.Name()))
	case d != nil && !op.Context().AllowUnregistered:
		// Upstream admits it unchecked, which would hide that the release is the wrong one.
		if elsewhere := op.Context().Elsewhere(op.Name()); elsewhere != "" {
			return op.PlainErrorf("unregistered operation '%s' found in dialect ('%s')%s", op.Name(), d.Name(), elsewhere)
		}
	}
	return nil
}
