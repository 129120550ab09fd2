package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

func (s *Server) passes(command protocol.Command) error {
	switch command {
	case protocol.CmdParsePipeline:
		s.parsePipeline()
	case protocol.CmdExportProbe:
		arguments, input := pass.Probe()
		writeList(s, append(arguments, "--pass-pipeline="+s.in.String()+"("+s.in.String()+")"), s.out.String)
		s.out.String(input)
	case protocol.CmdReadProbe:
		s.out.String(wellFormed(pass.ReadProbe(s.in.String())).String())
	case protocol.CmdCheckSpelling:
		if p := s.pipeline(); s.ctx.Release == int(release.Default) {
			wellFormed(p, p.CheckSpelling())
		}
	case protocol.CmdPlanPasses:
		return s.planPasses()
	case protocol.CmdPassTargets:
		writeList(s, pass.Targets(s.op(), s.in.Borrow()), func(op ir.Operation) { s.out.Word(s.opHandle(op)) })
	case protocol.CmdRunPasses:
		return s.runPasses()
	case protocol.CmdExportPasses:
		return s.exportPasses()
	case protocol.CmdReadToolMessages:
		diagnostics, rest := pass.ReadMessages(s.op(), s.in.String())
		s.out.String(rest)
		writeList(s, diagnostics, s.writeDiagnostic)
	case protocol.CmdImportPasses:
		op, verify, allowed := s.op(), s.in.Word() != 0, s.ctx.AllowUnregistered
		result, err := pass.Import(op, s.source(), verify)
		s.out.Word(s.opHandle(result))
		s.out.Bool(s.ctx.AllowUnregistered != allowed)
		return err
	case protocol.CmdUnmixStage:
		s.unmixStage()
	case protocol.CmdGraft:
		return s.recordChanges(anywhere, s.graft)
	case protocol.CmdCheckEcho:
		if err := pass.CheckEcho(s.op(), pass.Form(s.in.Word()), s.source()); err != nil {
			s.writeFailure(err)
		} else {
			s.out.Int(0)
		}
	case protocol.CmdSnapshot:
		s.out.Word(s.opHandle(pass.Snapshot(s.op())))
	default:
		return s.apply(command)
	}
	return nil
}

func wellFormed(p pass.Pipeline, err error) pass.Pipeline {
	if err != nil {
		panic(protocol.Malformed(err.Error()))
	}
	return p
}

func (s *Server) pipeline() pass.Pipeline { return wellFormed(pass.Parse(s.in.String())) }

func (s *Server) parsePipeline() {
	var anchor string
	var p pass.Pipeline
	var err error
	if text := s.in.String(); s.in.Word() != 0 {
		anchor, p, err = pass.ParseAnchored(text)
	} else {
		p, err = pass.Parse(text)
	}
	s.writeTexts(anchor, wellFormed(p, err).String())
	s.out.Bool(p.Foreign() != "")
	writeList(s, p, s.describeElement)
}

func (s *Server) describeElement(e pass.Element) {
	s.writeTexts(e.Name, e.Options, e.Title())
	writeList(s, e.Inner, s.describeElement)
}

func (s *Server) planPasses() error {
	op, anchor, p := s.op(), s.in.String(), s.pipeline()
	if err := pass.CheckAnchor(op, anchor); err != nil {
		return err
	}
	stages, isLarge := p.Stages(), op.IsWorthSavingAll()
	s.out.Bool(len(stages) == 1 && (p.IsAtomic(s.ctx) || isLarge))
	writeList(s, stages, func(stage pass.Pipeline) {
		s.out.Bool(stage.Foreign() != "")
		s.out.String(stage.String())
	})
	s.out.Bool(isLarge)
	return pass.CheckTarget(op)
}

func (s *Server) unmixStage() {
	op, stage := s.op(), s.pipeline()
	answers := make([]string, s.in.Count())
	for i := range answers {
		answers[i] = s.in.String()
	}
	p, question := stage.Unmix(op, answers)
	s.out.String(p.String())
	writeList(s, question.Arguments, s.out.String)
	s.out.String(question.Input)
}

func (s *Server) runPasses() error {
	op, verify, p := s.op(), s.in.Word() != 0, s.pipeline()
	if name := p.Foreign(); name != "" {
		return protocol.Malformed("'" + name + "' is not built in")
	}
	only, invalid := s.footprint(op) // from a tree that stands alone, passes can reach nothing else
	if verify && invalid != nil {
		return invalid
	}
	// A failure may come after erasures, of which the host must hear. So it is
	// not a status, but a list of diagnostics at the end of the reply.
	var counts pass.Statistics
	var failure error
	run := func() (err error) {
		if counts, err = p.Run(op, invalid == nil); err == nil && verify && counts.Rewrote {
			err = s.verify(op)
		}
		return err
	}
	target := uint32(anywhere)
	if only != nil {
		target = s.opHandle(op)
	}
	edit := func() {
		if !p.IsAtomic(s.ctx) && op.IsWorthSavingAll() { // as planPasses has promised
			failure = ir.Catch(func() error { return s.ctx.Atomically(only, func() error { return withoutOps(run()) }) })
		} else {
			failure = ir.Catch(run)
		}
	}
	err := s.recordChanges(target, func() error {
		switch {
		case only == nil:
			s.rewriting(op, edit)
		case len(s.in.Bytes) > 0:
			s.rewritingFor(list(s, s.in.Word), op, edit)
		default: // it has no users outside
			edit()
			s.noteAll(op)
		}
		return nil
	})
	s.out.Int(counts.Merged)
	s.out.Int(counts.Dead)
	if failure != nil {
		s.writeFailure(failure)
	} else {
		s.out.Int(0)
	}
	return err
}

// withoutOps has the diagnostics of a failure show their operations now, before those are undone.
func withoutOps(err error) error {
	for d, _ := err.(*ir.Diagnostic); d != nil; d = d.Next {
		text.NoteOperation(d)
		d.Op = ir.Operation{}
	}
	return err
}

func (s *Server) exportPasses() error {
	op, verify, form, p := s.op(), s.in.Word() != 0, pass.Form(s.in.Word()), s.pipeline()
	if verify {
		if err := s.verify(op); err != nil {
			return err
		}
	}
	request, err := p.Export(op, form, verify)
	for _, arguments := range [...][]string{request.Run, request.Echo, request.Output} {
		writeList(s, arguments, s.out.String)
	}
	s.out.Data(request.Input)
	s.out.Data(request.Shown)
	return err
}

// graft takes the handles away from what the operation loses. That lives on in the
// source, for as long as the host holds it or a detached operation uses its values.
func (s *Server) graft() error {
	op, source := s.op(), s.op()
	s.rewriting(op, func() { pass.Graft(op, source) })
	for b := range source.Blocks() {
		eachEntityIn(b, s.forget)
	}
	return nil
}
