//go:build wasip1

package main

import (
	"unsafe"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// overrideWrite, if set, takes what Go's runtime prints.
//
//go:linkname overrideWrite runtime.overrideWrite
var overrideWrite func(descriptor uintptr, text unsafe.Pointer, size int32) int32

//go:wasmimport wasi_snapshot_preview1 fd_write
//go:noescape
func fdWrite(descriptor int32, vectors unsafe.Pointer, count int32, written unsafe.Pointer) int32

var wordsKept int

// keepLastWords writes as the runtime would, and keeps a copy after the fixed area.
// A host can so tell why the module died without having it call back. It runs when
// memory is out, and allocates nothing.
func keepLastWords(descriptor uintptr, text unsafe.Pointer, size int32) int32 {
	wordsKept += copy(fixed[protocol.FixedArea+wordsKept:], unsafe.Slice((*byte)(text), size))
	vector, written := [2]uint32{uint32(uintptr(text)), uint32(size)}, uint32(0)
	fdWrite(int32(descriptor), unsafe.Pointer(&vector), 1, unsafe.Pointer(&written))
	return size
}
