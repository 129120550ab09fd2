//go:build wasip1

// Command guest is mlirkit.wasm: the core behind the exports that
// docs/protocol.md describes.
package main

import (
	"runtime"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/protocol"
	"github.com/mlirkit/mlirkit/core/protocol/server"
	_ "github.com/mlirkit/mlirkit/wasm/internal/collector"
)

// The IR may take a quarter of the 4 GiB that a module can address. The rest is
// for a request, its reply, and garbage that is yet to be collected.
const (
	memoryLimit  = 1 << 30
	requestLimit = 1 << 29
)

const ballastSize = 8 << 20

// sourceHash identifies what the module was built from. The linker sets it.
var sourceHash string

var (
	core  *server.Server
	fixed [protocol.FixedArea + protocol.LastWords]byte
	large []byte // the area of the next request, if that does not fit in fixed
	stamp protocol.Writer

	// Go collects garbage whenever the heap has doubled, which for a small heap
	// is all the time. This is never touched, so it takes no physical memory.
	//lint:ignore U1000 it only has to stay reachable
	ballast []byte
)

func address(b []byte) uint32 { return uint32(uintptr(unsafe.Pointer(unsafe.SliceData(b)))) }

//lint:ignore U1000 the host calls it
//go:wasmexport mlirkit_version
func version() uint32 { return protocol.Version }

//lint:ignore U1000 the host calls it
//go:wasmexport mlirkit_source_hash
func hash() uint32 {
	stamp.Bytes = nil
	stamp.String(sourceHash)
	return address(stamp.Bytes)
}

//lint:ignore U1000 the host calls it
//go:wasmexport mlirkit_reserve
func reserve(size uint32) uint32 {
	switch large = nil; {
	case size > requestLimit:
		return 0
	case size > protocol.FixedArea:
		large = make([]byte, size)
		return address(large)
	}
	return address(fixed[:])
}

//lint:ignore U1000 the host calls it
//go:wasmexport mlirkit_run
func run(size uint32) uint32 {
	if core == nil {
		core, ballast = server.New(memoryLimit), make([]byte, ballastSize)
	}
	// A size that was never reserved leaves the request empty, which is an error.
	var request []byte
	if size <= protocol.FixedArea {
		request = fixed[:size]
	} else if int(size) <= len(large) {
		request = large[:size]
	}
	large = nil
	runtime.KeepAlive(standIns)
	return address(core.Run(request))
}

//lint:ignore U1000 the host calls it
//go:wasmexport mlirkit_peek
func peek() {
	if core != nil {
		core.Peek((*[protocol.PeekSize]byte)(fixed[:]))
	}
}

func main() {}
