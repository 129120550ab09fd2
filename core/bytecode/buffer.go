package bytecode

import (
	"math/bits"
	"slices"
	"unsafe"
)

// A buffer collects what a [cursor] reads.
type buffer []byte

func (out *buffer) byte(b byte) { *out = append(*out, b) }

func (out *buffer) bool(b bool) {
	if b {
		out.byte(1)
	} else {
		out.byte(0)
	}
}

func (out *buffer) uint(x uint64) {
	if x < 0x80 {
		out.byte(byte(x<<1 | 1))
		return
	}
	size := (bits.Len64(x) + 6) / 7
	if size > 8 {
		out.byte(0)
		size = 8
	} else {
		x = (x<<1 | 1) << (size - 1)
	}
	for i := range size {
		out.byte(byte(x >> (8 * i)))
	}
}

func (out *buffer) count(n int) { out.uint(uint64(n)) }

func (out *buffer) int(x int64) { out.uint(uint64(x<<1 ^ x>>63)) }

func (out *buffer) flagged(n int, flag bool) {
	if flag {
		out.count(n<<1 | 1)
	} else {
		out.count(n << 1)
	}
}

// enclose makes a section of all that was written from start on.
func (out *buffer) enclose(id byte, start int) {
	header := append(make(buffer, 0, 10), id)
	header.count(len(*out) - start)
	*out = slices.Insert(*out, start, header...)
}

// A rope is a buffer that refers to large blobs, so that they are copied only once,
// into the finished file.
type rope struct {
	buffer
	blobs     []splice
	blobBytes int
	alignment int // that the start needs
}

// A splice is data that belongs at an offset of a buffer.
type splice struct {
	at   int
	data string
}

func (out *rope) size() int { return len(out.buffer) + out.blobBytes }

func (out *rope) add(data string) {
	if len(data) < largeBlob {
		out.buffer = append(out.buffer, data...)
		return
	}
	out.refer(data)
}

func (out *rope) refer(data string) {
	out.blobs = append(out.blobs, splice{len(out.buffer), data})
	out.blobBytes += len(data)
}

func (out *rope) align(alignment int) {
	for range -out.size() & (alignment - 1) {
		out.byte(paddingByte)
	}
	out.alignment = max(out.alignment, alignment)
}

// section adds a section that holds the parts, of which only the first may need
// alignment. They must not change afterwards.
func (out *rope) section(id byte, parts ...rope) {
	size, alignment := 0, parts[0].alignment
	for i := range parts {
		size += parts[i].size()
	}
	if alignment > 1 {
		id |= alignedFlag
	}
	out.byte(id)
	if out.count(size); alignment > 1 {
		out.count(alignment)
		out.align(alignment)
	}
	for i := range parts {
		parts[i].eachPiece(out.refer)
	}
}

func (out *rope) eachPiece(visit func(string)) {
	own, done := unsafe.String(unsafe.SliceData(out.buffer), len(out.buffer)), 0
	for _, blob := range out.blobs {
		visit(own[done:blob.at])
		visit(blob.data)
		done = blob.at
	}
	visit(own[done:])
}
