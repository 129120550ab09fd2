package protocol

import (
	"unsafe"

	"github.com/mlirkit/mlirkit/core/internal/grow"
)

// A Writer builds a message of little-endian 32-bit words.
type Writer struct{ Bytes []byte }

// Word appends words.
func (w *Writer) Word(words ...uint32) {
	b := w.Bytes
	for _, x := range words {
		b = append(b, byte(x), byte(x>>8), byte(x>>16), byte(x>>24))
	}
	w.Bytes = b
}

// Change appends an entry to a list of changes, which may get very long.
func (w *Writer) Change(change Change, handle, detail uint32) {
	const size = 12
	n := len(w.Bytes)
	w.Bytes = grow.Doubling(w.Bytes, size)[:n+size]
	b := (*[size]byte)(w.Bytes[n:])
	b[0], b[1], b[2], b[3] = byte(change), byte(change>>8), byte(change>>16), byte(change>>24)
	b[4], b[5], b[6], b[7] = byte(handle), byte(handle>>8), byte(handle>>16), byte(handle>>24)
	b[8], b[9], b[10], b[11] = byte(detail), byte(detail>>8), byte(detail>>16), byte(detail>>24)
}

// Int appends a count or an index.
func (w *Writer) Int(n int) { w.Word(uint32(n)) }

// Bool appends 1 or 0.
func (w *Writer) Bool(b bool) {
	if b {
		w.Word(1)
	} else {
		w.Word(0)
	}
}

// Long appends two words, the low one first.
func (w *Writer) Long(x int64) { w.Word(uint32(x), uint32(x>>32)) }

// String appends a length and the bytes, padded to whole words.
func (w *Writer) String(s string) {
	at := w.Reserve()
	w.Bytes = append(w.Bytes, s...)
	w.EndString(at)
}

// Data is String for bytes.
func (w *Writer) Data(data []byte) { w.String(unsafe.String(unsafe.SliceData(data), len(data))) }

// EndString makes a string of all that was appended after the reserved word at.
func (w *Writer) EndString(at int) {
	n := len(w.Bytes) - at - 4
	w.Patch(at, uint32(n))
	w.Bytes = append(w.Bytes, "\x00\x00\x00"[:-n&3]...)
}

// Reserve appends a word to be filled in later, and returns where it is.
func (w *Writer) Reserve() int {
	w.Word(0)
	return len(w.Bytes) - 4
}

// Patch fills in a reserved word.
func (w *Writer) Patch(at int, x uint32) {
	w.Bytes[at], w.Bytes[at+1], w.Bytes[at+2], w.Bytes[at+3] = byte(x), byte(x>>8), byte(x>>16), byte(x>>24)
}

// Malformed is what a Reader panics with when a message ends too soon, and what
// stands for any other message that makes no sense.
type Malformed string

func (m Malformed) Error() string { return string(m) }

const errShort Malformed = "the message ends in the middle of a command"

// A Reader consumes a message.
type Reader struct{ Bytes []byte }

// Word reads one word.
func (r *Reader) Word() uint32 {
	b := r.Bytes
	if len(b) < 4 {
		panic(errShort)
	}
	r.Bytes = b[4:]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

// Int reads an index or a count.
func (r *Reader) Int() int { return int(r.Word()) }

// Count reads the length of a list whose items take a word or more each, so
// that the message bounds what is allocated for it.
func (r *Reader) Count() int {
	n := r.Word()
	if uint64(n) > uint64(len(r.Bytes)/4) {
		panic(errShort)
	}
	return int(n)
}

// Long reads two words, the low one first.
func (r *Reader) Long() int64 { return int64(r.Word()) | int64(r.Word())<<32 }

// Words takes the next n words as a message of their own.
func (r *Reader) Words(n int) Reader {
	if n < 0 || n > len(r.Bytes)/4 {
		panic(errShort)
	}
	taken := Reader{r.Bytes[: 4*n : 4*n]}
	r.Bytes = r.Bytes[4*n:]
	return taken
}

// Data reads a string's bytes, which stay part of the message.
func (r *Reader) Data() []byte {
	n := uint64(r.Word())
	return r.Words(int((n + 3) / 4)).Bytes[:n:n]
}

// Borrow reads a string that is valid only as long as the message is unchanged.
func (r *Reader) Borrow() string {
	data := r.Data()
	return unsafe.String(unsafe.SliceData(data), len(data))
}

// String reads a copy of a string.
func (r *Reader) String() string { return string(r.Data()) }
