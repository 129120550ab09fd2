package tune

import (
	"encoding/binary"
	"fmt"
)

// The opcodes that the rewriting knows by name.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opI32Load      = 0x28
	opI64Store     = 0x37
	opI64Store32   = 0x3e
	opMemorySize   = 0x3f
	opMemoryGrow   = 0x40
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32LeU       = 0x4d
	opI32Sub       = 0x6b
	opLastNumeric  = 0xc4
	opPrefixed     = 0xfc

	typeNone = 0x40
	typeI32  = 0x7f
	typeI64  = 0x7e
	typeFunc = 0x60
)

// A reader consumes the binary format. It panics with an error at bytes that it cannot read.
type reader []byte

func (r *reader) take(n int) []byte {
	taken := (*r)[:n:n]
	*r = (*r)[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

func (r *reader) unsigned() int {
	n, size := binary.Uvarint(*r)
	if size <= 0 {
		panic(fmt.Errorf("a number is cut short"))
	}
	r.take(size)
	return int(n)
}

func (r *reader) signed() (n int64) {
	for shift := 0; ; {
		b := r.byte()
		n |= int64(b&0x7f) << shift
		if shift += 7; b < 0x80 {
			return n << max(64-shift, 0) >> max(64-shift, 0)
		}
	}
}

func (r *reader) sized() reader { return r.take(r.unsigned()) }

// An instruction is an opcode and its first immediate.
type instruction struct {
	op  byte
	arg int64
	raw []byte // the whole encoding
}

func (r *reader) instruction() instruction {
	start := *r
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case op == opBlock, op == opLoop, op == opIf, op == opI32Const, op == opI64Const:
		in.arg = r.signed()
	case op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op == opMemorySize, op == opMemoryGrow:
		in.arg = int64(r.unsigned())
	case op == opCallIndirect, op >= opI32Load && op <= opI64Store32:
		r.unsigned()
		in.arg = int64(r.unsigned())
	case op == opBrTable:
		for range r.unsigned() + 1 {
			r.unsigned()
		}
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefixed:
		in.arg = int64(r.unsigned())
		// Saturating conversions, memory.copy and memory.fill.
		r.take([...]int{0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 2, 1}[in.arg])
	case op > opLastNumeric:
		panic(fmt.Errorf("unknown opcode %#x", op))
	}
	in.raw = start[:len(start)-len(*r)]
	return in
}

// A writer builds the binary format.
type writer []byte

func (w *writer) bytes(b ...byte) { *w = append(*w, b...) }

func (w *writer) unsigned(n int) { *w = binary.AppendUvarint(*w, uint64(n)) }

func (w *writer) sized(b []byte) {
	w.unsigned(len(b))
	w.bytes(b...)
}

// op writes an instruction whose immediate is an index.
func (w *writer) op(op byte, index int) {
	w.bytes(op)
	w.unsigned(index)
}

func (w *writer) i32(n int) {
	w.bytes(opI32Const)
	for ; n < -64 || n >= 64; n >>= 7 {
		w.bytes(byte(n) | 0x80)
	}
	w.bytes(byte(n) & 0x7f)
}
