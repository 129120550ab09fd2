package sandbox

import (
	"bytes"
	"slices"
	"sync"

	"github.com/tetratelabs/wazero"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// A piece is the base of mlirkit.wasm, or one of the parts that are compiled on first use.
type piece struct {
	spans [][]byte // of the file, which joined are a module

	start    sync.Once
	ready    chan struct{} // closed once the fields below are set
	compiled wazero.CompiledModule
	err      error
}

// piecesOf reads the index that docs/protocol.md describes. A module without a sound one is all base.
func piecesOf(module []byte) (pieces []*piece) {
	defer func() {
		if recover() != nil || pieces == nil {
			pieces = []*piece{{spans: [][]byte{module}, ready: make(chan struct{})}}
		}
	}()
	_, index, _ := bytes.Cut(module[:min(len(module), 1024)], []byte("\x0dmlirkit.parts"))
	r := protocol.Reader{Bytes: index}
	for range r.Count() {
		p := &piece{ready: make(chan struct{})}
		r.Word() // its checksum
		for range r.Count() {
			start, size := r.Int(), r.Int()
			p.spans = append(p.spans, slices.Clip(module)[start:][:size])
		}
		pieces = append(pieces, p)
	}
	return pieces
}
