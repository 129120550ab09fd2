package tune

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// The opcodes that the rewriting knows by name.
const (
	opUnreachable    = 0x00
	opNop            = 0x01
	opBlock          = 0x02
	opLoop           = 0x03
	opIf             = 0x04
	opEnd            = 0x0b
	opBr             = 0x0c
	opBrIf           = 0x0d
	opBrTable        = 0x0e
	opReturn         = 0x0f
	opCall           = 0x10
	opCallIndirect   = 0x11
	opDrop           = 0x1a
	opSelect         = 0x1b
	opLocalGet       = 0x20
	opLocalSet       = 0x21
	opLocalTee       = 0x22
	opGlobalGet      = 0x23
	opGlobalSet      = 0x24
	opI32Load        = 0x28
	opI64Load        = 0x29
	opI32Load16      = 0x2f
	opI64Load8       = 0x31
	opI64Load32      = 0x35
	opI32Store       = 0x36
	opI64Store       = 0x37
	opI64Store8      = 0x3c
	opI64Store32     = 0x3e
	opMemorySize     = 0x3f
	opMemoryGrow     = 0x40
	opI32Const       = 0x41
	opI64Const       = 0x42
	opF32Const       = 0x43
	opF64Const       = 0x44
	opI32Eqz         = 0x45
	opI32Eq          = 0x46
	opI32GtU         = 0x4b
	opI32LeU         = 0x4d
	opI32GeU         = 0x4f
	opI64Eqz         = 0x50
	opI64Ne          = 0x52
	opLastComparison = 0x66
	opI32Add         = 0x6a
	opI32Sub         = 0x6b
	opI64Add         = 0x7c
	opI64And         = 0x83
	opLastI64Binary  = 0x8a
	opWrap           = 0xa7 // i64 to i32
	opExtend         = 0xad // i32 to i64, with zeros
	opLastNumeric    = 0xc4
	opPrefixed       = 0xfc

	prefixedCopy = 10
	prefixedFill = 11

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

func (w *writer) signed(n int64) {
	for ; n < -64 || n >= 64; n >>= 7 {
		w.bytes(byte(n) | 0x80)
	}
	w.bytes(byte(n) & 0x7f)
}

// op writes an instruction whose immediate is an index.
func (w *writer) op(op byte, index int) {
	w.bytes(op)
	w.unsigned(index)
}

// access writes a load or a store.
func (w *writer) access(op byte, offset int) {
	w.bytes(op, 0) // promises no alignment
	w.unsigned(offset)
}

func (w *writer) i32(n int) {
	w.bytes(opI32Const)
	w.signed(int64(n))
}

func (w *writer) instructions(code []instruction) {
	for _, in := range code {
		w.bytes(in.raw...)
	}
}

// instructions reads all that is left.
func (r reader) instructions() (code []instruction) {
	for len(r) > 0 {
		code = append(code, r.instruction())
	}
	return code
}

// readBody returns the declarations of a function's locals, and its code.
func readBody(body reader) (locals []byte, code []instruction) {
	r := body
	for range r.unsigned() {
		r.unsigned()
		r.byte()
	}
	return slices.Clip(body[:len(body)-len(r)]), r.instructions()
}

// anyArg in a pattern matches every immediate.
const anyArg = -1

// matches reports whether code starts with pattern.
func matches(code, pattern []instruction) bool {
	return len(code) >= len(pattern) && slices.EqualFunc(code[:len(pattern)], pattern, func(in, want instruction) bool {
		return in.op == want.op && (want.arg == anyArg || in.arg == want.arg)
	})
}
