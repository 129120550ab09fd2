// Package code builds and encodes WebAssembly modules.
//
// Code is written with typed, immutable values and structured control flow. A value is
// one number or [Lanes] of them, and every operation takes either, so one piece of a
// compiler makes both a scalar loop and a vectorized one. Constants are folded, unused
// values are dropped, and locals are shared among values whose lives do not overlap.
package code

import (
	"encoding/binary"
	"errors"
)

// DataStart is the lowest address of data. Constant offsets below it go into loads and
// stores, which is right only if no array lies there.
const DataStart = 4096

// mostData leaves most of the 4 GiB to the heap.
const mostData = 1 << 30

// What engines accept of a function.
const (
	mostLocals     = 50000
	mostParameters = 1000
	mostCode       = 7654321
)

// A Module has one memory, which it exports, and a table of all its functions.
type Module struct {
	// Fuses says that the engine has relaxed SIMD. See [Func.MultiplyAdd].
	Fuses bool

	funcs     []*Func
	types     map[string]int
	end       int64 // of the data
	isTooWide bool

	typeSection, imports, exports, data section
}

// A section is a list that is being encoded.
type section struct {
	count int
	bytes []byte
}

func (s *section) add(parts ...[]byte) {
	s.count++
	for _, part := range parts {
		s.bytes = append(s.bytes, part...)
	}
}

func unsigned(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func appendSigned(dst []byte, n int64) []byte {
	for ; n < -64 || n >= 64; n >>= 7 {
		dst = append(dst, byte(n)|0x80)
	}
	return append(dst, byte(n)&0x7f)
}

func name(text string) []byte { return append(unsigned(len(text)), text...) }

// NewModule returns a module with no functions.
func NewModule() *Module {
	m := &Module{types: map[string]int{}, end: DataStart}
	m.exports.add(name("memory"), []byte{2, 0})
	return m
}

func (m *Module) typeOf(params, results []Kind) int {
	encoded := []byte{0x60}
	for _, kinds := range [...][]Kind{params, results} {
		m.isTooWide = m.isTooWide || len(kinds) > mostParameters
		encoded = append(encoded, unsigned(len(kinds))...)
		for _, k := range kinds {
			encoded = append(encoded, valueTypes[k])
		}
	}
	index, ok := m.types[string(encoded)]
	if !ok {
		index = m.typeSection.count
		m.types[string(encoded)] = index
		m.typeSection.add(encoded)
	}
	return index
}

// NewFunc adds a function, whose code may be written at any time.
func (m *Module) NewFunc(params, results []Kind) *Func {
	f := &Func{Module: m, Index: len(m.funcs), Results: results, signature: m.typeOf(params, results)}
	for _, k := range params {
		f.Params = append(f.Params, &Value{Kind: k})
	}
	m.funcs = append(m.funcs, f)
	return f
}

// Import adds a function of the host. Imports come before all other functions.
func (m *Module) Import(module, field string, params, results []Kind) *Func {
	f := m.NewFunc(params, results)
	m.imports.add(name(module), name(field), []byte{0}, unsigned(f.signature))
	return f
}

// Export gives f a name for the host.
func (m *Module) Export(field string, f *Func) {
	m.exports.add(name(field), []byte{0}, unsigned(f.Index))
}

// Reserve returns the address of so many bytes of zeros. alignment is a power of two.
func (m *Module) Reserve(size, alignment int64) int64 {
	address := (m.end + alignment - 1) & -alignment
	m.end = min(address+min(size, mostData), mostData+1)
	return address
}

// HasRoom reports whether so many more bytes of data fit.
func (m *Module) HasRoom(size int64) bool { return size <= mostData-m.end }

// Initialize has memory start with data at an address.
func (m *Module) Initialize(address int64, data []byte) {
	m.data.add(appendSigned([]byte{0, 0x41}, address), []byte{0x0b}, unsigned(len(data)), data)
}

// Encode returns the module's file. It starts with a custom section of the given name and contents.
func (m *Module) Encode(customName string, contents []byte) ([]byte, error) {
	var signatures, tables, memories, elements, bodies section
	isTooLarge := m.isTooWide || m.end > mostData
	for _, f := range m.funcs[m.imports.count:] {
		body, locals := f.encode()
		isTooLarge = isTooLarge || locals > mostLocals || len(body) > mostCode
		signatures.add(unsigned(f.signature))
		bodies.add(unsigned(len(body)), body)
	}
	if isTooLarge {
		return nil, errors.New("is too large for WebAssembly")
	}
	tables.add([]byte{0x70, 0}, unsigned(len(m.funcs)))
	memories.add([]byte{0}, unsigned(int(m.end>>16)+1))
	elements.add([]byte{0, 0x41, 0, 0x0b}, unsigned(len(m.funcs)))
	for i := range m.funcs {
		elements.bytes = append(elements.bytes, unsigned(i)...)
	}

	file := []byte("\x00asm\x01\x00\x00\x00")
	write := func(id byte, head, rest []byte) {
		file = append(append(file, id), unsigned(len(head)+len(rest))...)
		file = append(append(file, head...), rest...)
	}
	write(0, name(customName), contents)
	byID := [...]*section{1: &m.typeSection, 2: &m.imports, 3: &signatures, 4: &tables, 5: &memories,
		7: &m.exports, 9: &elements, 10: &bodies, 11: &m.data}
	for id, s := range byID {
		if s != nil {
			write(byte(id), unsigned(s.count), s.bytes)
		}
	}
	return file, nil
}
