package plugin

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// findBuilder returns the operation that an export builds in a release, or nil.
func findBuilder(r release.Release, export string) *schema.Op {
	for _, d := range r.Dialects() {
		if !strings.HasPrefix(export, d.Name()) {
			continue
		}
		for _, name := range d.OpNames() {
			if len(name) == len(export) && build.Identifier(name) == export {
				return d.Op(name)
			}
		}
	}
	return nil
}

func (p *Plugin) builder(export string) *schema.Op {
	if op := p.builders[export]; op != nil {
		return op
	}
	if op := findBuilder(p.release, export); op != nil {
		p.builders[export] = op
		return op
	}
	for _, r := range append([]release.Release{release.Default}, release.All[:]...) {
		if findBuilder(r, export) != nil {
			fail(codeArgument, `%s is a builder of LLVM %d, not of LLVM %d: reset with {"llvm": %d}`,
				export, int(r), int(p.release), int(r))
		}
	}
	panic(newFailure(codeArgument, "there is no export named %s", quote(export)))
}

// buildNamed is the export build, which serves the dialects that have no exports of their own.
func (p *Plugin) buildNamed(args object) any {
	name := args.field("name").string()
	var op *schema.Op
	if d := p.server.Context().DialectOf(name); d != nil {
		op = d.Op(name)
	}
	if op == nil {
		fail(codeArgument, "the dialects of this context have no operation %s", quote(name))
	}
	return p.build(op, name, args.field("args").or(object{}).object())
}

func (p *Plugin) build(op *schema.Op, export string, args object) any {
	params := build.Params(op)
	names := make([]string, len(params), len(params)+2)
	for i, param := range params {
		names[i] = param.Name
	}
	args.allow(export, append(names, "loc", "ip")...)

	anchor, loc := p.anchor(args), p.loc(args)
	var arguments protocol.Writer
	for _, param := range params {
		arguments.String(param.Name)
		p.writeArgument(&arguments, op, param, args.field(param.Name))
	}
	w := p.begin(protocol.CmdBuild)
	w.String(op.Name)
	w.Word(anchor, loc, uint32(len(params)))
	w.Bytes = append(w.Bytes, arguments.Bytes...)
	r := p.finish()

	ahead := *r
	reply := opReply{Op: p.readHandle(r)}
	if failed := attempt(func() { reply.Results, reply.Types = p.readValues(r, r.Count()) }); failed != nil {
		p.send(protocol.CmdErase, ahead.Word()) // a call that fails leaves nothing
		panic(failed)
	}
	return reply
}

func (p *Plugin) writeArgument(w *protocol.Writer, op *schema.Op, param build.Param, f field) {
	var tag protocol.Tag
	var convert func(field) uint32
	switch {
	case f.value == nil:
		w.Word(uint32(protocol.TagNone))
		return
	case param.Role == build.RoleRegions:
		w.Word(uint32(protocol.TagInt))
		w.Long(f.integer("a number of regions", 0, 1<<31))
		return
	case param.Role == build.RoleAttribute:
		if attr := p.attribute(op.Attrs[param.Index].Constraint, f); !attr.IsNil() {
			w.Word(uint32(protocol.TagNode), attr.ID())
		} else {
			w.Word(uint32(protocol.TagBool), 0)
		}
		return
	case param.Role == build.RoleOperand:
		tag, convert = protocol.TagValue, p.value
	case param.Role == build.RoleSuccessor:
		tag, convert = protocol.TagBlock, func(f field) uint32 { return p.entity(f, ir.EntityBlock) }
	default:
		tag, convert = protocol.TagNode, p.typ
	}
	if !param.List {
		w.Word(uint32(tag), convert(f))
		return
	}
	items := each(f, convert)
	w.Word(uint32(protocol.TagList), uint32(len(items)))
	for _, item := range items {
		w.Word(uint32(tag), item)
	}
}
