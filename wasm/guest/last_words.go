//go:build wasip1

package main

import (
	"unsafe"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// overrideWrite takes what Go's runtime prints. The linker sets it, so it serves from the start.
//
//lint:ignore U1000 the runtime calls it
//go:linkname overrideWrite runtime.overrideWrite
var overrideWrite = keepLastWords

var wordsKept int

// keepLastWords keeps text after the fixed area, where a host can read why the module
// died. Writing it through WASI would have wasmtime start threads, or wait for those that
// a fork has left behind. It runs when memory is out, and allocates nothing.
//
//lint:ignore U1000 the runtime calls it
func keepLastWords(_ uintptr, text unsafe.Pointer, size int32) int32 {
	wordsKept += copy(fixed[protocol.FixedArea+wordsKept:], unsafe.Slice((*byte)(text), size))
	return size
}
