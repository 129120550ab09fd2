package sandbox

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/tetratelabs/wazero"
)

// A piece is the base of mlirkit.wasm, or one of the parts that are compiled on first use.
type piece struct {
	spans    [][]byte // of the file, which joined are a module
	checksum uint32

	start    sync.Once
	ready    chan struct{} // closed once the fields below are set
	compiled wazero.CompiledModule
	err      error
}

var errDamaged = errors.New("the module is damaged")

// piecesOf reads the index that docs/protocol.md describes. A module without one is all base.
func piecesOf(module []byte) (pieces []*piece, err error) {
	_, index, found := bytes.Cut(module[:min(len(module), 1024)], []byte("\x0dmlirkit.parts"))
	if !found {
		return []*piece{{spans: [][]byte{module}, checksum: crc32.ChecksumIEEE(module), ready: make(chan struct{})}}, nil
	}
	word := func() (w uint32) {
		if len(index) < 4 {
			err = errDamaged
			return 0
		}
		w, index = binary.LittleEndian.Uint32(index), index[4:]
		return w
	}
	for count := word(); count > 0 && err == nil; count-- {
		p := &piece{checksum: word(), ready: make(chan struct{})}
		for count := word(); count > 0 && err == nil; count-- {
			start, size := uint64(word()), uint64(word())
			if start+size > uint64(len(module)) {
				return nil, errDamaged
			}
			p.spans = append(p.spans, module[start:start+size])
		}
		pieces = append(pieces, p)
	}
	if err != nil || pieces == nil {
		return nil, errDamaged
	}
	return pieces, nil
}

func (p *piece) compileWith(compile func([]byte) (wazero.CompiledModule, error)) (wazero.CompiledModule, error) {
	module := slices.Concat(p.spans...)
	if crc32.ChecksumIEEE(module) != p.checksum {
		return nil, errDamaged
	}
	return compile(module)
}
