package bytecode

import (
	"math"
	"math/bits"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// fail ends the reading or the writing of a file.
func fail(format string, args ...any) { panic(ir.Refusal(ir.Sprintf(format, args...))) }

// A cursor reads file[at:], and fails rather than pass its end. One for a part of
// the file has the file cut after that part, so offsets mean the same in all.
type cursor struct {
	file string
	at   int
}

func (in *cursor) left() int { return len(in.file) - in.at }

func (in *cursor) byte() byte {
	if in.at >= len(in.file) {
		panic(ir.Refusal("attempting to parse a byte at the end of the bytecode"))
	}
	in.at++
	return in.file[in.at-1]
}

func (in *cursor) bool() bool { return in.byte() != 0 }

func (in *cursor) bytes(n uint64) string {
	if n > uint64(in.left()) {
		fail("attempting to parse %d bytes when only %d remain", n, in.left())
	}
	in.at += int(n)
	return in.file[in.at-int(n) : in.at]
}

// part takes the next n bytes as a cursor of their own.
func (in *cursor) part(n uint64) cursor {
	start := in.at
	in.bytes(n)
	return cursor{in.file[:in.at], start}
}

// uint reads an integer whose first byte has a trailing zero for each further byte.
func (in *cursor) uint() uint64 {
	first := in.byte()
	if first&1 != 0 {
		return uint64(first >> 1)
	}
	more := bits.TrailingZeros8(first)
	var high uint64
	for i, rest := 0, in.bytes(uint64(more)); i < len(rest); i++ {
		high |= uint64(rest[i]) << (8 * i)
	}
	if first == 0 {
		return high
	}
	return high<<(7-more) | uint64(first)>>(more+1)
}

// int reads an integer with its sign in the lowest bit.
func (in *cursor) int() int64 {
	x := in.uint()
	return int64(x>>1) ^ -int64(x&1)
}

// flagged reads an integer with a flag in the lowest bit.
func (in *cursor) flagged() (uint64, bool) {
	x := in.uint()
	return x >> 1, x&1 != 0
}

func (in *cursor) uint32() uint32 {
	x := in.uint()
	if x > math.MaxUint32 {
		fail("expected an integer of 32 bits, but got %d", x)
	}
	return uint32(x)
}

// count reads the length of a list whose items take a byte or more each, so that
// the file bounds what is allocated for it.
func (in *cursor) count() int { return in.bound(in.uint()) }

func (in *cursor) bound(count uint64) int {
	if count > uint64(in.left()) {
		fail("attempting to parse a byte at the end of the bytecode: %d bytes cannot hold %d items", in.left(), count)
	}
	return int(count)
}

func (in *cursor) terminated() string {
	text, _, found := strings.Cut(in.file[in.at:], "\x00")
	if !found {
		fail("malformed null-terminated string, no null character found")
	}
	in.at += len(text) + 1
	return text
}

// align passes the padding up to a multiple of alignment.
func (in *cursor) align(alignment uint32) {
	if bits.OnesCount32(alignment) != 1 {
		fail("expected alignment to be a power-of-two")
	}
	for uint32(in.at)&(alignment-1) != 0 {
		if b := in.byte(); b != paddingByte {
			fail("expected alignment byte (0xCB), but got: %d", int(b))
		}
	}
}

// section reads a section.
//
//	section ::= id length (alignment padding)? byte*
func (in *cursor) section() (id int, content cursor) {
	first, length := in.byte(), in.uint()
	if id = int(first &^ alignedFlag); id >= numSections {
		fail("invalid section ID: %d", id)
	}
	if first&alignedFlag != 0 {
		in.align(in.uint32())
	}
	return id, in.part(length)
}

// item returns the address of table[i].
func item[T any](table []T, i uint64, what string) *T {
	if i >= uint64(len(table)) {
		failIndex(what, i)
	}
	return &table[i]
}

func failIndex(what string, i uint64) { fail("invalid %s index: %d", what, i) }
