package plugin

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func (p *Plugin) replaceUses(args object) any {
	value, with := p.value(args.field("value")), p.value(args.field("with"))
	except := each(args.field("except").or([]any{}), func(f field) uint32 { return p.entity(f, ir.EntityOperation) })
	p.begin(protocol.CmdReplaceUses, value, with, uint32(len(except))).Word(except...)
	p.finish()
	return nothing{}
}

func (p *Plugin) setOperand(args object) any {
	op := p.op(args)
	count := p.server.Operation(op).NumOperands()
	index := args.field("index").integer(ir.Sprintf("the index of one of %d operands", count), 0, int64(count)-1)
	p.send(protocol.CmdSetOperand, op, uint32(index), p.value(args.field("value")))
	return nothing{}
}

func (p *Plugin) move(args object) any {
	op, anchor := p.op(args), p.entity(args.field("ip"), ir.EntityBlock, ir.EntityOperation)
	p.requireOpen(anchor, op)
	p.send(protocol.CmdMove, op, anchor, 0)
	return nothing{}
}

// requireOpen refuses an anchor that is a block with a terminator other than leaving, as a builder does.
func (p *Plugin) requireOpen(anchor, leaving uint32) {
	if p.server.Entity(anchor) != ir.EntityBlock {
		return
	}
	last := p.send(protocol.CmdOperationAt, anchor, ^uint32(0)).Word()
	if last != 0 && last != leaving && p.server.Operation(last).Is(ir.Terminator) {
		refuse("cannot insert at the end of a block that already has a terminator")
	}
}

func (p *Plugin) clone(args object) any {
	op, anchor := p.op(args), p.anchor(args)
	p.requireOpen(anchor, 0)

	// The types come first, as printing them can fail.
	r := p.send(protocol.CmdOperation, op)
	header := p.readOpHeader(r)
	r.Words(4 * header.operands)
	_, types := p.readValues(r, header.results)

	r = p.send(protocol.CmdCloneTo, op, anchor)
	skipChanges(r)
	r = p.send(protocol.CmdOperation, r.Word())
	reply := opReply{p.readOpHeader(r).op, make([]handle, header.results), types}
	r.Words(4 * header.operands)
	for i := range reply.Results {
		reply.Results[i], _ = p.readHandle(r), r.Word()
	}
	return reply
}

// skipChanges passes over what an edit did to handles, of which the plugin remembers nothing.
func skipChanges(r *protocol.Reader) { r.Words(3 * r.Count()) }

func (p *Plugin) runPasses(args object) any {
	op := p.op(args)
	w := p.begin(protocol.CmdParsePipeline)
	w.String(args.field("pipeline").string())
	w.Bool(true)
	r := p.finish()
	anchor, pipeline := r.String(), r.String()
	if needsLLVM := r.Word() != 0; needsLLVM {
		parsed, _ := pass.Parse(pipeline)
		fail(codeArgument, "the pass %s is not built in, and the plugin cannot start mlir-opt", quote(parsed.Foreign()))
	}

	w = p.begin(protocol.CmdPlanPasses, op)
	w.String(anchor)
	w.String(pipeline)
	if isAtomic := p.finish().Word() != 0; isAtomic {
		p.runPipeline(op, pipeline)
		return nothing{}
	}
	p.send(protocol.CmdVerify, op)
	backup := p.send(protocol.CmdSnapshot, op).Word()
	defer p.send(protocol.CmdRelease, backup)
	if failed := attempt(func() { p.runPipeline(op, pipeline) }); failed != nil {
		p.send(protocol.CmdGraft, op, backup)
		panic(failed)
	}
	return nothing{}
}

func (p *Plugin) runPipeline(op uint32, pipeline string) {
	p.begin(protocol.CmdRunPasses, op, 1).String(pipeline)
	r := p.finish()
	skipChanges(r)
	r.Words(2) // the statistics
	if diagnostics := readDiagnostics(r); len(diagnostics) > 0 {
		panic(failureOf(protocol.StatusInvalid, diagnostics))
	}
}
