package server

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/rewrite/pdl"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A hostDriver applies a host's patterns to what is in root.
type hostDriver struct {
	*rewrite.Driver
	root ir.Operation

	pdl     []*pdl.Pattern // if any, all the patterns
	attempt *pdl.Attempt
	call    *pdl.Call // that the attempt waits for
}

func (s *Server) patterns(command protocol.Command) error {
	switch command {
	case protocol.CmdStartRewriting:
		return s.startRewriting()
	case protocol.CmdNextPattern:
		s.nextPattern(s.drivers[s.driverNumber()], s.in.Word() != 0)
	case protocol.CmdReplaceOp:
		d, op, values := s.drivers[s.driverNumber()], s.op(), list(s, s.value)
		s.removing(op, func() {
			refuseIfDetached(op, values)
			d.Replace(op, values...)
		})
	case protocol.CmdEraseOp:
		d, op := s.drivers[s.driverNumber()], s.op()
		s.removing(op, func() { d.Erase(op) })
	default:
		return s.apply(command)
	}
	return nil
}

// refuseIfDetached catches a replacement that was built with no insertion point.
func refuseIfDetached(op ir.Operation, values []ir.Value) {
	for _, v := range values {
		if maker := v.Op(); !maker.IsNil() && maker.Block().IsNil() {
			panic(ir.Refusal("cannot replace '" + op.Name() + "' by a '" + maker.Name() + "' that is in no block: build it at the rewriter's insertion point"))
		}
	}
}

func (s *Server) driverNumber() int {
	number := s.in.Int()
	if number >= len(s.drivers) || s.drivers[number] == nil {
		panic(protocol.Malformed("there is no such driver"))
	}
	return number
}

func (s *Server) startRewriting() error {
	root, flags := s.op(), s.in.Word()
	config := rewrite.Config{
		TopDown:        flags&protocol.RewriteTopDown != 0,
		Fold:           flags&protocol.RewriteFold != 0,
		MergeConstants: flags&protocol.RewriteMergeConstants != 0,
		Regions:        rewrite.Simplification(min(s.in.Word(), uint32(rewrite.Aggressive))),
		Strictness:     rewrite.Strictness(min(s.in.Word(), uint32(rewrite.ExistingOps))),
		MaxIterations:  s.in.Long(),
		MaxRewrites:    s.in.Long(),
		Listener:       s.noteEvent,
	}
	var matched []string
	for range s.in.Count() {
		p := rewrite.Pattern{Name: s.in.String(), Ops: s.in.String(), Benefit: 1 + s.in.Int()}
		config.Patterns, matched = append(config.Patterns, p), append(matched, p.Ops)
	}
	d := &hostDriver{root: root}
	if len(config.Patterns) == 0 && len(s.in.Bytes) > 0 {
		var err error
		module := s.op()
		if flags&protocol.RewriteVerifiedPDL == 0 {
			err = verify.Operation(module)
		}
		if err == nil {
			d.pdl, err = pdl.Patterns(module)
		}
		if err != nil {
			return err
		}
		for _, p := range d.pdl {
			config.Patterns, matched = append(config.Patterns, p.Pattern), append(matched, p.Matched...)
		}
	}
	for _, name := range matched {
		if err := pass.CheckMatched(root, name); err != nil {
			return err
		}
	}
	start := rewrite.Walk
	if flags&protocol.RewriteGreedy != 0 {
		if s.ctx.Release == 12 {
			return ir.Refusal("the IR of LLVM 12 cannot be folded: upgrade the module first")
		}
		if err := s.verify(root); err != nil {
			return err
		}
		start = rewrite.Greedy
	}
	number := slices.Index(s.drivers, nil)
	if number < 0 {
		number, s.drivers = len(s.drivers), append(s.drivers, nil)
	}
	s.drivers[number], d.Driver = d, start(root, config)
	s.out.Int(number)
	return nil
}

// noteEvent covers what folding and replacing do. The context tells of erasures itself.
func (s *Server) noteEvent(event rewrite.Event, op ir.Operation) {
	if event == rewrite.Modified || event == rewrite.Moved {
		s.note(protocol.ChangeParts, ir.EntityOperation, op.ID(), 0)
		for _, v := range op.Results() {
			s.note(protocol.ChangeType, ir.EntityValue, v.ID(), v.Type().ID())
		}
	}
}

// recordAttempt replies with the changes that an edit made, and then with its failure.
func (s *Server) recordAttempt(edit func() error) {
	var failure error
	_ = s.recordChanges(anywhere, func() error {
		failure = edit()
		return nil
	})
	if failure != nil {
		s.writeFailure(failure)
	} else {
		s.out.Int(0)
	}
}

func (s *Server) removing(op ir.Operation, remove func()) {
	b := op.Block()
	s.recordAttempt(func() error {
		defer s.noteEnd(b)
		return s.despiteGarbage(func() error {
			return ir.Catch(func() error {
				remove()
				return nil
			})
		}, op.EachOutsideUser)
	})
}

func (s *Server) nextPattern(d *hostDriver, applied bool) {
	var op ir.Operation
	var pattern int
	var results []pdl.Entity
	if d.call != nil {
		results = list(s, s.entity)
	}
	s.recordAttempt(func() error {
		iterations := d.Iterations
		status, err := s.guard(func() error {
			op, pattern = d.advance(applied, results)
			return d.Err
		})
		if !d.root.IsLive() {
			return err
		}
		// Between iterations the driver moves constants and simplifies regions, which may touch anything.
		if d.Iterations != iterations || op.IsNil() && (iterations > 0 || len(d.pdl) > 0) {
			s.noteAll(d.root)
		}
		if status == protocol.StatusInternal { // folders count on valid IR, which a pattern may have broken
			if invalid := verify.Operation(d.root); invalid != nil {
				return invalid
			}
		}
		return err
	})
	if s.writeOpStub(op); op.IsNil() {
		s.out.Bool(d.Converged)
	} else if s.out.Int(pattern); d.call != nil {
		s.writeCall(d)
	}
}
