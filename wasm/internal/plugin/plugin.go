// Package plugin is the Extism plugin without Extism: it answers the JSON calls that
// docs/extism.md describes, by sending commands to a [server.Server].
//
// Within a call, whatever goes wrong is a panic with a *failure.
package plugin

import (
	"math"
	"slices"

	json "github.com/goccy/go-json"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/protocol/server"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// The bounds of a context's memory limit. Printed text is copied several times on its
// way out, and all copies must fit in the 4 GiB that a module can address.
const (
	leastMemory = 1 << 20
	mostMemory  = 1 << 28
)

// A Plugin holds one context. It must be used by one goroutine at a time.
type Plugin struct {
	server   *server.Server
	request  protocol.Writer
	release  release.Release
	limit    int
	builders map[string]*schema.Op // those of the release that have been looked up
	loaded   []string              // the dialects that load_schema has added

	// The server numbers its handles anew after a reset. Ours go on counting.
	firstHandle, lastHandle handle

	textLeft int // how much more MLIR text the current reply may hold
}

// New returns a plugin with an empty context of the default release.
func New() *Plugin {
	p := new(Plugin)
	p.start(release.Default, mostMemory, 0)
	return p
}

func (p *Plugin) start(r release.Release, limit int, flags uint32) {
	p.server, p.release, p.limit = server.New(int64(limit)), r, limit
	p.builders, p.loaded, p.firstHandle = map[string]*schema.Op{}, nil, p.lastHandle+1
	p.send(protocol.CmdReset, flags|uint32(r)<<protocol.ReleaseShift)
}

// MemoryLimit returns how many bytes the IR may take.
func (p *Plugin) MemoryLimit() int { return p.limit }

// Call runs an export. Its input has size bytes, and is loaded only if that is within
// the limit. The output is JSON: the reply if ok, and otherwise the error.
func (p *Plugin) Call(export string, size uint64, load func() []byte) (output []byte, ok bool) {
	failed := attempt(func() {
		if size > uint64(p.mostBytes()) {
			refuse("the input exceeds %d bytes, a quarter of the memory limit", p.mostBytes())
		}
		output = p.run(export, decode(load(), p.mostValues()))
	})
	if failed != nil {
		return encode(failed), false
	}
	return output, true
}

// mostBytes and mostValues keep JSON, and its decoded form, within the memory limit.
func (p *Plugin) mostBytes() int  { return p.limit / 4 }
func (p *Plugin) mostValues() int { return p.limit / valueSize }

// A call is an export that is not a builder.
type call struct {
	run    func(*Plugin, object) any
	fields []string
}

func callNamed(export string) call {
	of := func(run func(*Plugin, object) any, fields ...string) call { return call{run, fields} }
	switch export {
	case "reset":
		return of((*Plugin).reset, "llvm", "allow_unregistered_dialects", "memory_limit")
	case "builders":
		return of((*Plugin).describe, "prefix")
	case "parse_type":
		return of((*Plugin).parseType, "text")
	case "new_module":
		return of((*Plugin).newModule, "loc")
	case "parse_module":
		return of((*Plugin).parseModule, "text", "bytecode", "file")
	case "write_bytecode":
		return of((*Plugin).writeBytecode, "op", "version")
	case "load_schema":
		return of((*Plugin).loadSchema, "text")
	case "build":
		return of((*Plugin).buildNamed, "name", "args")
	case "walk":
		return of((*Plugin).walk, "op", "name")
	case "uses":
		return of((*Plugin).uses, "value")
	case "definition":
		return of((*Plugin).definition, "value")
	case "lookup_symbol":
		return of((*Plugin).lookupSymbol, "op", "symbol")
	case "replace_uses":
		return of((*Plugin).replaceUses, "value", "with", "except")
	case "set_operand":
		return of((*Plugin).setOperand, "op", "index", "value")
	case "move":
		return of((*Plugin).move, "op", "ip")
	case "clone":
		return of((*Plugin).clone, "op", "ip")
	case "compile":
		return of((*Plugin).compile, "op", "unchecked", "relaxed_simd", "subgroup_size")
	case "run_passes":
		return of((*Plugin).runPasses, "op", "pipeline")
	case "add_block":
		return of((*Plugin).addBlock, "op", "region", "types")
	case "set_attribute":
		return of((*Plugin).setAttribute, "op", "name", "value")
	case "inspect":
		return of((*Plugin).inspect, "op")
	case "verify":
		return of((*Plugin).verify, "op")
	case "print":
		return of((*Plugin).print, "op", "generic", "debug_info", "local_scope")
	case "erase":
		return of((*Plugin).erase, "op")
	case "batch":
		return of((*Plugin).batch, "steps")
	}
	return call{}
}

func (p *Plugin) run(export string, input any) []byte {
	args := field{"the input", input}.object()
	p.textLeft = p.limit
	c := callNamed(export)
	if c.run == nil {
		return encode(p.build(p.builder(export), export, args))
	}
	args.allow(export, c.fields...)
	return encode(c.run(p, args))
}

func encode(reply any) []byte {
	output, err := json.MarshalWithOption(reply, json.DisableHTMLEscape())
	if err != nil {
		panic(err)
	}
	return output
}

// begin starts a request, which [Plugin.finish] sends. Its arguments must be at hand:
// no other request may come between the two.
func (p *Plugin) begin(command protocol.Command, words ...uint32) *protocol.Writer {
	p.request.Bytes = p.request.Bytes[:0]
	p.request.Word(0, 0, 0, uint32(command))
	p.request.Word(words...)
	return &p.request
}

// finish returns the server's answer, which is valid until the next request.
func (p *Plugin) finish() *protocol.Reader {
	request := p.request.Bytes
	if len(request) > protocol.FixedArea {
		p.request.Bytes = nil // the server keeps it
	}
	reply := &protocol.Reader{Bytes: p.server.Run(request)}
	_, status, _ := reply.Word(), protocol.Status(reply.Word()), reply.Word()
	if status != protocol.StatusOK {
		panic(failureOf(status, readDiagnostics(reply)))
	}
	return reply
}

func (p *Plugin) send(command protocol.Command, words ...uint32) *protocol.Reader {
	p.begin(command, words...)
	return p.finish()
}

// A handle is the number by which the host knows an operation, a block or a value.
type handle int64

// readHandle reads a handle of the server's.
func (p *Plugin) readHandle(r *protocol.Reader) handle { return p.handleOf(r.Word()) }

func (p *Plugin) handleOf(own uint32) handle {
	h := p.firstHandle + handle(own-protocol.FirstGuestHandle)
	p.lastHandle = max(p.lastHandle, h)
	return h
}

// optionalHandle is handleOf for what may be absent, which JSON has as null.
func (p *Plugin) optionalHandle(own uint32) *handle {
	if own == 0 {
		return nil
	}
	return new(p.handleOf(own))
}

// entity returns the server's handle for a field, which names one of the given kinds.
func (p *Plugin) entity(f field, kinds ...ir.Entity) uint32 {
	want := "the handle of " + entityName(kinds[0])
	for _, kind := range kinds[1:] {
		want += " or " + entityName(kind)
	}
	h := handle(f.integer(want, 0, math.MaxInt64))
	own := uint32(h-p.firstHandle) + protocol.FirstGuestHandle
	if h < p.firstHandle || h > p.lastHandle || p.server.Entity(own) == 0 {
		fail(codeStale, "%s: handle %d names nothing; it may have been erased", f.name, int64(h))
	}
	if kind := p.server.Entity(own); !slices.Contains(kinds, kind) {
		fail(codeArgument, "%s must be %s, but %d is that of %s", f.name, want, int64(h), entityName(kind))
	}
	return own
}

func entityName(kind ir.Entity) string {
	switch kind {
	case ir.EntityOperation:
		return "an operation"
	case ir.EntityBlock:
		return "a block"
	}
	return "a value"
}
