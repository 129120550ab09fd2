package plugin

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// This file has the calls that lead from one part of the IR to others.

func (p *Plugin) walk(args object) any {
	root, name := p.server.Operation(p.op(args)), args.field("name").or("").string()
	ops, names := []handle{}, []string{}
	root.Walk(func(op ir.Operation) bool {
		if name == "" || op.Name() == name {
			ops, names = append(ops, p.handleOf(p.server.Handle(op))), append(names, p.counted(op.Name()))
		}
		return true
	})
	return struct {
		Ops   []handle `json:"ops"`
		Names []string `json:"names"`
	}{ops, names}
}

type use struct {
	Op    handle `json:"op"`
	Index int    `json:"index"`
}

func (p *Plugin) uses(args object) any {
	r := p.send(protocol.CmdUses, p.value(args.field("value")), protocol.NoLimit, 0, 0)
	uses := make([]use, r.Count())
	for i := range uses {
		_, op, _, index, _ := r.Word(), p.readHandle(r), r.Words(2), r.Int(), r.Word()
		uses[i] = use{op, index}
	}
	return struct {
		Uses []use `json:"uses"`
	}{uses}
}

func (p *Plugin) definition(args object) any {
	value := p.value(args.field("value"))
	r := p.send(protocol.CmdDefiner, value)
	owner, _, index := r.Word(), r.Words(2), r.Int()
	reply := struct {
		Op    *handle `json:"op"`
		Block *handle `json:"block"`
		Index int     `json:"index"`
		Type  string  `json:"type"`
	}{Index: index, Type: p.text(p.server.Value(value).Type().ID())}
	if p.server.Entity(owner) == ir.EntityOperation {
		reply.Op, owner = p.optionalHandle(owner), p.send(protocol.CmdBlockAround, owner).Word()
	}
	reply.Block = p.optionalHandle(owner)
	return reply
}

func (p *Plugin) lookupSymbol(args object) any {
	op, f := p.op(args), args.field("symbol")
	symbol := p.attr(f)
	if symbol.Kind() != ir.SymbolRefAttr {
		f.mismatch("a symbol reference, such as @a::@b")
	}
	return struct {
		Op *handle `json:"op"`
	}{p.optionalHandle(p.send(protocol.CmdLookup, op, symbol.ID()).Word())}
}
