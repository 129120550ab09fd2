//go:build wasip1

// Command extism is mlirkit as an Extism plugin; docs/extism.md describes its exports.
// `make extism` builds it.
package main

import (
	"runtime/debug"

	"github.com/extism/go-pdk"

	_ "github.com/mlirkit/mlirkit/wasm/internal/collector"
	"github.com/mlirkit/mlirkit/wasm/internal/plugin"
)

// Go collects garbage whenever the heap has doubled, which for a small heap is all the
// time. The ballast is never touched, so it takes no physical memory.
const ballastSize = 16 << 20

var (
	state *plugin.Plugin
	//lint:ignore U1000 it only has to stay reachable
	ballast   []byte
	heapLimit int64
)

// The PDK cannot tell the size of the input without loading it.
//
//go:wasmimport extism:host/env input_length
func inputLength() uint64

// call runs an export. Inlined, it would be copied into each of them.
//
//go:noinline
func call(export string) int32 {
	if state == nil {
		state, ballast = plugin.New(), make([]byte, ballastSize)
	}
	// Garbage is collected sooner as the heap nears what the host was told to allow.
	if limit := 2*ballastSize + 4*int64(state.MemoryLimit()); limit != heapLimit {
		heapLimit = limit
		debug.SetMemoryLimit(limit)
	}
	output, ok := state.Call(export, inputLength(), pdk.Input)
	if !ok {
		pdk.SetErrorString(string(output))
		return 1
	}
	pdk.Output(output)
	return 0
}

func main() {}
