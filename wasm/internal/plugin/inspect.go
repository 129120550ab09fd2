package plugin

import (
	"math"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// opReply is what a builder returns.
type opReply struct {
	Op      handle   `json:"op"`
	Results []handle `json:"results"`
	Types   []string `json:"types"`
}

type inspection struct {
	Name     string   `json:"name"`
	Operands []handle `json:"operands"`
	opReply
	Attributes map[string]string `json:"attributes"`
	Regions    [][]blockContents `json:"regions"`
	Successors []handle          `json:"successors"`
	Block      *handle           `json:"block"`
	Parent     *handle           `json:"parent"`
	Loc        string            `json:"loc"`
}

type blockContents struct {
	blockReply
	Types []string `json:"types"`
	Ops   []handle `json:"ops"`
}

// readValues reads so many pairs of a value and its type.
func (p *Plugin) readValues(r *protocol.Reader, count int) ([]handle, []string) {
	values, types := make([]handle, count), make([]string, count)
	for i := range count {
		values[i], types[i] = p.readHandle(r), p.text(r.Word())
	}
	return values, types
}

// An opHeader is the start of the protocol's record of an operation. Operands of four
// words and results of two follow it.
type opHeader struct {
	op                handle
	name              uint32
	regions           int
	operands, results int
}

func (p *Plugin) readOpHeader(r *protocol.Reader) opHeader {
	op, name, regions, _ := p.readHandle(r), r.Word(), r.Int(), r.Word()
	return opHeader{op, name, regions, r.Int(), r.Int()}
}

func (p *Plugin) inspect(args object) any {
	op := p.op(args)
	r := p.send(protocol.CmdOperation, op)
	header := p.readOpHeader(r)
	reply := inspection{Operands: make([]handle, header.operands), Attributes: map[string]string{}}
	for i := range reply.Operands {
		reply.Operands[i] = p.readHandle(r)
		r.Words(3)
	}
	reply.Op = header.op
	reply.Results, reply.Types = p.readValues(r, header.results)
	reply.Name = p.send(protocol.CmdName, header.name).String()

	r = p.send(protocol.CmdAttributes, op)
	for range r.Count() {
		name := p.server.Context().NodeAt(r.Word()).Text()
		reply.Attributes[name] = p.text(r.Word())
	}

	reply.Block = p.optionalHandle(p.send(protocol.CmdBlockAround, op).Word())
	reply.Parent = p.optionalHandle(p.send(protocol.CmdOperationAround, op).Word())
	reply.Loc = "loc(unknown)"
	if loc := p.send(protocol.CmdLocation, op).Word(); loc != 0 {
		reply.Loc = p.text(loc)
	}
	r = p.send(protocol.CmdSuccessors, op)
	reply.Successors = make([]handle, r.Count())
	for i := range reply.Successors {
		_, block, _ := r.Word(), p.readHandle(r), r.Word()
		reply.Successors[i] = block
		r.Words(2 * r.Count())
	}

	// Listing a block's operations is a request of its own, so this answer is copied.
	r = &protocol.Reader{Bytes: append([]byte(nil), p.send(protocol.CmdRegions, op).Bytes...)}
	reply.Regions = make([][]blockContents, header.regions)
	for i := range reply.Regions {
		reply.Regions[i] = make([]blockContents, r.Count())
		for j := range reply.Regions[i] {
			reply.Regions[i][j] = p.readBlock(r)
		}
	}
	return reply
}

func (p *Plugin) readBlock(r *protocol.Reader) (b blockContents) {
	ahead := *r
	b.Block, _ = p.readHandle(r), r.Word()
	b.Arguments, b.Types = p.readValues(r, r.Count())

	ops := p.send(protocol.CmdOperations, ahead.Word(), 0, 0, math.MaxInt32)
	ops.Word()
	b.Ops = make([]handle, ops.Count())
	for i := range b.Ops {
		header := p.readOpHeader(ops)
		b.Ops[i] = header.op
		ops.Words(4*header.operands + 2*header.results)
	}
	return b
}
