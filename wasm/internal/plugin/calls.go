package plugin

import (
	"math"
	"slices"

	json "github.com/goccy/go-json"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/release"
)

type (
	nothing struct{}

	moduleReply struct {
		Op    handle `json:"op"`
		Block handle `json:"block"`
	}
	warningsReply struct {
		Warnings []diagnostic `json:"warnings"`
	}
	textReply struct {
		Text string `json:"text"`
	}
	blockReply struct {
		Block     handle   `json:"block"`
		Arguments []handle `json:"arguments"`
	}
)

func (p *Plugin) reset(args object) any {
	r, limit := release.Default, mostMemory
	if f := args.field("llvm"); f.value != nil {
		want := "one of"
		for _, supported := range release.All {
			want += ir.Sprintf(" %d,", int(supported))
		}
		want = want[:len(want)-1]
		if r = release.Release(f.integer(want, 0, math.MaxUint8)); !r.IsSupported() {
			f.mismatch(want)
		}
	}
	if f := args.field("memory_limit"); f.value != nil {
		limit = int(f.integer(ir.Sprintf("from %d to %d", leastMemory, mostMemory), leastMemory, mostMemory))
	}
	p.start(r, limit, args.field("allow_unregistered_dialects").flag(protocol.AllowUnregistered))
	return nothing{}
}

func (p *Plugin) parseType(args object) any { return textReply{p.text(p.typ(args.field("text")))} }

func (p *Plugin) newModule(args object) any {
	r := p.send(protocol.CmdNewModule, p.loc(args))
	return moduleReply{p.readHandle(r), p.readHandle(r)}
}

func (p *Plugin) parseModule(args object) any {
	w := p.begin(protocol.CmdParseModule)
	w.String(args.field("file").or("-").string())
	if text, bytecode := args.field("text"), args.field("bytecode"); bytecode.value == nil {
		w.String(text.string())
	} else if text.value == nil {
		w.Data(bytecode.bytes())
	} else {
		fail(codeArgument, "parse_module takes 'text' or 'bytecode', but not both")
	}
	r := p.finish()
	ahead := *r
	module := ahead.Word()
	op, warnings := p.readHandle(r), readDiagnostics(r)

	// A valid module has one region with one block.
	r = p.send(protocol.CmdRegions, module)
	r.Count()
	return struct {
		moduleReply
		warningsReply
	}{moduleReply{op, p.readHandle(r)}, warningsReply{warnings}}
}

func (p *Plugin) writeBytecode(args object) any {
	op, version := p.op(args), int64(protocol.BytecodeVersion)
	if f := args.field("version"); f.value != nil {
		version = f.integer("a version of bytecode", 0, math.MaxInt32)
	}
	return struct {
		Bytecode []byte `json:"bytecode"`
	}{p.send(protocol.CmdWriteBytecode, op, uint32(version), 0).Data()}
}

func (p *Plugin) compile(args object) any {
	flags := args.field("unchecked").flag(protocol.CompileUnchecked) | args.field("relaxed_simd").flag(protocol.CompileFused)
	if f := args.field("subgroup_size"); f.value != nil {
		flags |= uint32(f.integer("the size of a subgroup", 1, 64)) << protocol.CompileSubgroupShift
	}
	return struct {
		Wasm []byte `json:"wasm"`
	}{p.send(protocol.CmdCompile, p.op(args), flags).Data()}
}

func (p *Plugin) loadSchema(args object) any {
	p.begin(protocol.CmdLoadSchema).String(args.field("text").string())
	r := p.finish()
	name, gaps := r.String(), make([]diagnostic, r.Count())
	for i := range gaps {
		gaps[i] = diagnostic{remark{Severity: "warning", Message: r.String()}, []remark{}}
	}
	if !slices.Contains(p.loaded, name) {
		p.loaded = append(p.loaded, name)
	}
	return struct {
		Dialect string `json:"dialect"`
		warningsReply
	}{name, warningsReply{gaps}}
}

func (p *Plugin) addBlock(args object) any {
	op := p.op(args)
	region := args.field("region").or(json.Number("0")).integer("the index of a region", 0, math.MaxInt32)
	types := each(args.field("types").or([]any{}), p.typ)
	p.begin(protocol.CmdAddBlock, op, uint32(region), uint32(len(types))).Word(types...)
	r := p.finish()
	reply := blockReply{p.readHandle(r), make([]handle, r.Count())}
	for i := range reply.Arguments {
		reply.Arguments[i] = p.readHandle(r)
	}
	return reply
}

func (p *Plugin) setAttribute(args object) any {
	op, name := p.op(args), args.field("name").string()
	var attr uint32
	// Only an explicit null removes the attribute.
	if value, given := args.lookup("value"); value != nil || !given {
		attr = p.attr(args.field("value")).ID()
	}
	w := p.begin(protocol.CmdSetAttribute, op)
	w.String(name)
	w.Word(attr)
	p.finish()
	return nothing{}
}

func (p *Plugin) verify(args object) any {
	return warningsReply{readDiagnostics(p.send(protocol.CmdVerify, p.op(args)))}
}

func (p *Plugin) print(args object) any {
	flags := args.field("generic").flag(protocol.PrintGeneric) |
		args.field("debug_info").flag(protocol.PrintDebugInfo) |
		args.field("local_scope").flag(protocol.PrintLocalScope)
	return textReply{p.send(protocol.CmdPrint, p.op(args), flags).Borrow()}
}

func (p *Plugin) erase(args object) any {
	p.send(protocol.CmdErase, p.op(args))
	return nothing{}
}

// text prints a type or an attribute for a reply. It sends no request.
func (p *Plugin) text(node uint32) string { return p.counted(p.server.Context().NodeAt(node).String()) }

// counted returns text, unless the reply has no room for it.
func (p *Plugin) counted(text string) string {
	if p.textLeft -= len(text); p.textLeft < 0 {
		refuse("the reply exceeds the memory limit of %d bytes", p.limit)
	}
	return text
}
