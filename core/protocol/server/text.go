package server

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func (s *Server) parseNode(command protocol.Command) error {
	if command == protocol.CmdParseType {
		t, err := text.ParseType(s.ctx, s.in.String())
		s.out.Word(t.ID())
		return err
	}
	a, err := text.ParseAttribute(s.ctx, s.in.String())
	s.out.Word(a.ID())
	return err
}

func (s *Server) print(command protocol.Command) (err error) {
	h, flags := s.in.Word(), s.in.Word()
	options := text.PrintOptions{AssumeVerified: flags&protocol.PrintAssumeVerified != 0}
	options.Options = printer.Options{
		Generic:         flags&protocol.PrintGeneric != 0,
		DebugInfo:       flags&protocol.PrintDebugInfo != 0,
		LocalScope:      flags&protocol.PrintLocalScope != 0,
		PrettyDebugInfo: flags&protocol.PrintPrettyDebugInfo != 0,
		SkipRegions:     flags&protocol.PrintSkipRegions != 0,
		NameLocAsPrefix: flags&protocol.PrintNameLocAsPrefix != 0,
	}
	if command == protocol.CmdPrintWith {
		options.ElideElements, options.ElideResources = s.threshold(), s.threshold()
	}
	if command == protocol.CmdPrintFrom {
		options.Scope, options.Numbering = s.op(), s.keptNames()
	}

	// A host that prints one part of a tree mostly goes on to others.
	e := s.lookup(h)
	if !options.AssumeVerified && (e.kind != ir.EntityOperation || !s.ctx.OperationAt(e.id).Block().IsNil()) {
		options.Numbering = s.keptNames()
	}

	// The text is printed straight into the reply.
	at := s.out.Reserve()
	switch e.kind {
	case ir.EntityBlock:
		b := s.ctx.BlockAt(e.id)
		s.out.Bytes, err = text.AppendBlock(s.out.Bytes, b, s.knowing(b.Parent(), options))
	case ir.EntityValue:
		v, write := s.ctx.ValueAt(e.id), text.AppendValue
		if flags&protocol.PrintAsOperand != 0 {
			write = text.AppendValueName
		}
		s.out.Bytes, err = write(s.out.Bytes, v, s.knowing(definer(v), options))
	default:
		op := s.ctx.OperationAt(s.idOf(h, ir.EntityOperation))
		options.External = s.externals[h]
		s.out.Bytes, err = text.Append(s.out.Bytes, op, s.knowing(op, options))
	}
	s.out.EndString(at)
	return err
}

func (s *Server) keptNames() *printer.Numbering {
	if s.numbering == nil {
		s.numbering = new(printer.Numbering)
	}
	return s.numbering
}

// valueNames names the values in an operation, or in the scope around a value.
func (s *Server) valueNames() (err error) {
	var scope ir.Operation
	var options text.PrintOptions
	isValue := s.peek() == ir.EntityValue
	if isValue {
		scope = definer(s.value())
	} else {
		scope = s.op()
	}
	options.LocalScope = s.in.Word()&protocol.PrintLocalScope != 0
	if isValue {
		scope = options.ScopeOf(scope)
	}
	values := definedIn(scope)
	s.out.Word(s.opHandle(scope), uint32(len(values)))
	for _, v := range values {
		s.out.Word(s.valueHandle(v))
	}
	at := s.out.Reserve()
	s.out.Bytes, err = text.AppendValueNames(s.out.Bytes, scope, values, s.knowing(scope, options))
	s.out.EndString(at)
	return err
}

// definedIn returns the results of op and all values within it.
func definedIn(op ir.Operation) (values []ir.Value) {
	op.Walk(func(o ir.Operation) bool {
		values = append(values, o.Results()...)
		for b := range o.Blocks() {
			for i := range b.NumArgs() {
				values = append(values, b.Arg(i))
			}
		}
		return true
	})
	return values
}

// knowing settles whether the tree around op is valid, so that printing many of
// its parts verifies it once.
func (s *Server) knowing(op ir.Operation, options text.PrintOptions) text.PrintOptions {
	if !options.Generic && !options.AssumeVerified {
		top := (&printer.Options{LocalScope: options.LocalScope}).ScopeOf(op)
		if top == s.rejected || s.verify(top) != nil {
			s.rejected, options.Generic = top, true
		}
		options.AssumeVerified = !options.Generic
	}
	return options
}

func (s *Server) threshold() printer.Threshold {
	if size := s.in.Word(); size != protocol.NoLimit {
		return printer.Above(int64(size))
	}
	return printer.Threshold{}
}
