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
	image    []byte // the start of the memory, if the base was compiled without its data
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

// compileWith leaves out the data, which is most of the base, and which wazero would copy and hash.
func (p *piece) compileWith(compile func([]byte) (wazero.CompiledModule, error)) (wazero.CompiledModule, error) {
	var checksum uint32
	for _, span := range p.spans {
		checksum = crc32.Update(checksum, crc32.IEEETable, span)
	}
	if checksum != p.checksum || p.spans == nil {
		return nil, errDamaged
	}
	last := len(p.spans) - 1
	if p.image = onlySegment(p.spans[last]); p.image != nil {
		p.spans = p.spans[:last]
	}
	return compile(slices.Concat(p.spans...))
}

// onlySegment returns the bytes of a data section that has one segment, at address 0, or else nil.
func onlySegment(section []byte) []byte {
	for _, beforeSize := range [...]string{"\x0b", "\x01\x00\x41\x00\x0b"} {
		rest, found := bytes.CutPrefix(section, []byte(beforeSize))
		size, n := binary.Uvarint(rest)
		if !found || n <= 0 || size != uint64(len(rest)-n) {
			return nil
		}
		section = rest[n:]
	}
	return section
}
