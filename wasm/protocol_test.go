package wasm_test

// This file is a host of its own. It uses wazero and what docs/protocol.md says,
// and nothing of this repository but the module.

import (
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/mlirkit/mlirkit/wasm"
)

const (
	cmdReset = iota + 1
	cmdBuilders
	cmdParseType
	cmdParseAttribute
	cmdNewModule
	cmdParseModule
	cmdBuild
	cmdAddBlock
	cmdSetAttribute
	cmdVerify
	cmdPrint
	cmdRelease
)

type host struct {
	*testing.T
	module api.Module
}

type reply []byte

func (r *reply) word() uint32 {
	x := binary.LittleEndian.Uint32(*r)
	*r = (*r)[4:]
	return x
}

func (r *reply) string() string {
	n := r.word()
	s := string((*r)[:n])
	*r = (*r)[(n+3)&^3:]
	return s
}

// firstMessage reads the message of the first diagnostic.
func (r *reply) firstMessage() string {
	_, _, _, _, _, _ = r.word(), r.word(), r.word(), r.string(), r.word(), r.word()
	return r.string()
}

func encode(message []byte, items ...any) []byte {
	for _, item := range items {
		switch item := item.(type) {
		case int:
			message = encode(message, uint32(item))
		case uint32:
			message = binary.LittleEndian.AppendUint32(message, item)
		case string:
			message = append(encode(message, len(item)), item...)
			message = append(message, make([]byte, -len(item)&3)...)
		case []any:
			message = encode(message, item...)
		}
	}
	return message
}

func (h host) export(name string, args ...uint64) uint32 {
	results, err := h.module.ExportedFunction(name).Call(h.Context(), args...)
	if err != nil {
		h.Fatal(err)
	}
	return uint32(results[0])
}

func (h host) request(items ...any) (status uint32, answer *reply) {
	message, memory := encode(nil, items...), h.module.Memory()
	memory.Write(h.export("mlirkit_reserve", uint64(len(message))), message)
	at := h.export("mlirkit_run", uint64(len(message)))
	status, _ = memory.ReadUint32Le(at + 4)
	size, _ := memory.ReadUint32Le(at + 8)
	data, _ := memory.Read(at+12, size)
	copied := reply(slices.Clone(data))
	return status, &copied
}

func (h host) run(command ...any) *reply {
	h.Helper()
	status, answer := h.request(0, 0, 0, command)
	if status != 0 {
		h.Fatalf("%v: status %d: %s", command, status, answer.firstMessage())
	}
	return answer
}

func (h host) typ(text string) uint32 { return h.run(cmdParseType, text).word() }

// build returns the operation and its first result. args alternates parameters
// and arguments.
func (h host) build(block uint32, name string, args ...any) (op, result uint32) {
	h.Helper()
	answer := h.run(cmdBuild, name, block, 0, len(args)/2, args)
	if op = answer.word(); answer.word() > 0 {
		result = answer.word()
	}
	return op, result
}

func value(v uint32) []any    { return []any{1, v} }
func node(n uint32) []any     { return []any{3, n} }
func integer(n int) []any     { return []any{4, n, 0} }
func text(s string) []any     { return []any{7, s} }
func list(items ...any) []any { return []any{8, len(items), items} }

func TestProtocol(t *testing.T) {
	code := wasm.Module()
	if path := os.Getenv("MLIRKIT_WASM"); path != "" {
		var err error
		if code, err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	runtime := wazero.NewRuntime(t.Context())
	defer runtime.Close(t.Context())
	wasi_snapshot_preview1.MustInstantiate(t.Context(), runtime)
	compiled, err := runtime.CompileModule(t.Context(), code)
	if err != nil {
		t.Fatal(err)
	}
	t.Run("imports", func(t *testing.T) {
		for _, f := range compiled.ImportedFunctions() {
			module, name, _ := f.Import()
			if module != "wasi_snapshot_preview1" || strings.HasPrefix(name, "path_") || strings.HasPrefix(name, "sock_") {
				t.Errorf("the module imports %s.%s", module, name)
			}
		}
	})
	for name, test := range map[string]func(host){
		"builders": buildsByName, "signatures": listsSignatures, "errors": reportsErrors, "repeats": ignoresRepeats,
	} {
		t.Run(name, func(t *testing.T) {
			config := wazero.NewModuleConfig().WithName(name).WithStartFunctions("_initialize")
			module, err := runtime.InstantiateModule(t.Context(), compiled, config)
			if err != nil {
				t.Fatal(err)
			}
			h := host{t, module}
			if version := h.export("mlirkit_version"); version != 1 {
				t.Fatalf("version %d", version)
			}
			test(h)
		})
	}
}

func buildsByName(h host) {
	made := h.run(cmdNewModule, 0)
	module, body := made.word(), made.word()
	types := []string{"f32", "tensor<1x9x9x3xf32>", "tensor<3x3x3x8xf32>", "tensor<1x4x4x8xf32>"}
	signature := h.typ("(" + strings.Join(types, ", ") + ") -> ()")
	function, _ := h.build(body, "func.func", "sym_name", text("all"), "function_type", node(signature))
	entry := h.run(cmdAddBlock, function, 0, 4, h.typ(types[0]), h.typ(types[1]), h.typ(types[2]), h.typ(types[3]))
	block, _ := entry.word(), entry.word()
	x, image, filter, out := entry.word(), entry.word(), entry.word(), entry.word()

	_, size := h.build(block, "gpu.block_dim", "dimension", text("x"), "upper_bound", integer(1024))
	h.build(block, "gpu.alloc", "memref", node(h.typ("memref<?xf32>")), "dynamic_sizes", list(value(size)))
	h.build(block, "gpu.all_reduce", "value", value(x), "op", text("add"), "uniform", []any{6, 1})
	h.build(block, "linalg.conv_2d_nhwc_hwcf", "inputs", list(value(image), value(filter)), "outputs", list(value(out)),
		"strides", list(integer(2), integer(2)))
	h.build(block, "func.return")

	h.run(cmdVerify, module)
	for flags, golden := range []string{"testdata/builders.golden", "testdata/builders.generic.golden"} {
		want, err := os.ReadFile(golden)
		if got := h.run(cmdPrint, module, flags).string(); err != nil || got+"\n" != string(want) {
			h.Errorf("got\n%s\nwant %s (%v)\n%s", got, golden, err, want)
		}
	}
	h.run(cmdRelease, module)
	if status, _ := h.request(0, 0, 0, cmdVerify, function); status != 3 {
		h.Errorf("a handle into a released module gives status %d", status)
	}
}

func listsSignatures(h host) {
	answer := h.run(cmdBuilders, "")
	signatures := map[string]string{}
	for range answer.word() {
		name := answer.string()
		signatures[name] = ""
		for range answer.word() {
			signatures[name] += fmt.Sprintf("%s:%d:%d ", answer.string(), answer.word(), answer.word())
		}
	}
	if len(signatures) != 2688 {
		h.Errorf("%d builders", len(signatures))
	}
	for name, want := range map[string]string{
		"gpu.all_reduce": "value:2:0 op:3:2 uniform:3:2 results:6:3 ",
		"gpu.block_dim":  "dimension:3:0 upper_bound:3:2 results:6:3 ",
		"gpu.alloc": "memref:1:0 async_token:1:2 async_dependencies:2:3 dynamic_sizes:2:3 symbol_operands:2:3 " +
			"host_shared:3:2 ",
		"linalg.conv_2d_nhwc_hwcf": "result_tensors:1:3 inputs:2:3 outputs:2:3 strides:3:2 dilations:3:2 ",
	} {
		if signatures[name] != want {
			h.Errorf("%s: got %q, want %q", name, signatures[name], want)
		}
	}
}

func reportsErrors(h host) {
	for _, test := range []struct {
		command []any
		status  uint32
		message string
	}{
		{[]any{cmdParseType, "memref<"}, 1, "expected non-function type"},
		{[]any{cmdParseModule, "big.mlir", strings.Repeat(" ", 1<<20) + "?"}, 1, "expected operation name"},
		{[]any{cmdBuild, "gpu.nothing", 0, 0, 0}, 2, "no builder named 'gpu.nothing'"},
		{[]any{cmdBuild, "gpu.block_dim", 0, 0, 0}, 2, "gpu.block_dim needs parameter 'dimension'"},
		{[]any{cmdBuild, "gpu.block_dim", 0, 0, 1, "dimension", text("w")}, 2, "parameter 'dimension' of gpu.block_dim"},
		{[]any{cmdBuild, "gpu.block_dim", 0, 0, 1 << 30}, 2, "ends in the middle"},
		{[]any{cmdVerify, 12345}, 3, "handle 12345"},
		{[]any{63}, 2, "command 63"},
	} {
		status, answer := h.request(0, 0, 0, test.command)
		if status != test.status {
			h.Errorf("%q: status %d, want %d", test.message, status, test.status)
		} else if message := answer.firstMessage(); !strings.Contains(message, test.message) {
			h.Errorf("got %q, want %q", message, test.message)
		}
	}
	if at := h.export("mlirkit_reserve", 1<<30); at != 0 {
		h.Errorf("a request of 1 GiB is given the address %d", at)
	}
	h.run(cmdReset, 1)
	h.run(cmdParseModule, "-", `"some.op"() : () -> ()`)
}

func ignoresRepeats(h host) {
	_, first := h.request(7, 0, 0, cmdNewModule, 0)
	_, again := h.request(7, 0, 0, cmdNewModule, 0)
	module := first.word()
	if repeated := again.word(); repeated != module {
		h.Errorf("a repeated request made module %d beside %d", repeated, module)
	}

	set := []any{cmdSetAttribute, module, "a.b", h.run(cmdParseAttribute, "1").word()}
	words := len(encode(nil, set)) / 4
	h.request(0, 0, words, set)
	h.run(cmdSetAttribute, module, "a.b", 0)
	_, printed := h.request(0, 0, words+1, set, 0, cmdPrint, module, 0)
	if got := printed.string(); got != "module {\n}\n" {
		h.Errorf("a deferred command ran twice: %s", got)
	}
}
