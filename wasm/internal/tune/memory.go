package tune

// Go copies and clears memory with memory.copy and memory.fill, for which engines leave
// compiled code, and it compares a byte at a time. Most sizes are small, and for them
// the functions here are several times quicker.

const (
	wordSize = 8
	fewBytes = 128
)

func isFewWords(size int64) bool { return size >= wordSize && size <= fewBytes }

// wordsOf returns the offsets of words that cover size bytes. The last two may overlap.
func wordsOf(size int) (offsets []int) {
	for at := 0; at < size; at += wordSize {
		offsets = append(offsets, min(at, size-wordSize))
	}
	return offsets
}

// copier returns a function that copies size bytes, given destination and source. They may overlap.
func (c *calls) copier(size int) int {
	return c.helper(helperKey{"copy", size}, []byte{typeI32, typeI32}, nil, func(w *writer) {
		offsets := wordsOf(size)
		for _, at := range offsets {
			w.bytes(opLocalGet, 0, opLocalGet, 1)
			w.access(opI64Load, at)
		}
		for i := range offsets {
			w.access(opI64Store, offsets[len(offsets)-1-i])
		}
	})
}

// clearer returns a function that zeroes size bytes, given their address.
func (c *calls) clearer(size int) int {
	return c.helper(helperKey{"clear", size}, []byte{typeI32}, nil, func(w *writer) {
		for _, at := range wordsOf(size) {
			w.bytes(opLocalGet, 0, opI64Const, 0)
			w.access(opI64Store, at)
		}
	})
}

// isInline reports whether [calls.inline] can stand for a call of callee.
func (c *calls) isInline(callee int) bool {
	name := c.inRuntime(callee)
	return name == "memmove" || name == "memequal"
}

// inline returns code that does what a call of memmove or memequal does, with the
// arguments and the result in the frame.
func (c *calls) inline(callee int) []byte {
	var w writer
	w.bytes(opLocalGet, localSP)
	if c.inRuntime(callee) == "memmove" {
		w.op(opCall, c.mover())
	} else {
		w.op(opCall, c.comparer())
	}
	return w
}

// The locals of mover and comparer.
const (
	localFrame = iota
	localLeft
	localRight
	localSize
)

func (w *writer) loadArguments() {
	for i, local := range []byte{localLeft, localRight, localSize} {
		w.bytes(opLocalGet, localFrame)
		w.access(opI32Load, i*wordSize)
		w.bytes(opLocalSet, local)
	}
}

// ifSize opens a block that runs if the size compares so with n.
func (w *writer) ifSize(comparison byte, n int) {
	w.bytes(opLocalGet, localSize)
	w.i32(n)
	w.bytes(comparison, opIf, typeNone)
}

// place writes the address so many bytes after the start of a run of memory, or for a
// negative offset before its end. It returns what is left for the access to add.
func (w *writer) place(run byte, offset int) int {
	if w.bytes(opLocalGet, run); offset >= 0 {
		return offset
	}
	w.bytes(opLocalGet, localSize, opI32Add)
	w.i32(offset)
	w.bytes(opI32Add)
	return 0
}

// moveAndReturn loads the pieces at all offsets before it stores any.
func (w *writer) moveAndReturn(load, store byte, offsets ...int) {
	rests := make([]int, len(offsets))
	for i, offset := range offsets {
		rests[i] = w.place(localLeft, offset)
		w.access(load, w.place(localRight, offset))
	}
	for i := range rests {
		w.access(store, rests[len(rests)-1-i])
	}
	w.bytes(opReturn, opEnd)
}

func (c *calls) mover() int {
	return c.helper(helperKey{purpose: "move"}, []byte{typeI32}, nil, func(w *writer) {
		w.loadArguments()
		w.ifSize(opI32LeU, 16)
		w.ifSize(opI32GeU, 8)
		w.moveAndReturn(opI64Load, opI64Store, 0, -8)
		w.ifSize(opI32GeU, 4)
		w.moveAndReturn(opI64Load32, opI64Store32, 0, -4)
		w.ifSize(opI32GeU, 2)
		w.moveAndReturn(opI64Load8, opI64Store8, 0, 1, -1)
		w.ifSize(opI32GeU, 1)
		w.moveAndReturn(opI64Load8, opI64Store8, 0)
		w.bytes(opReturn, opEnd)
		w.ifSize(opI32LeU, 32)
		w.moveAndReturn(opI64Load, opI64Store, 0, 8, -16, -8)
		w.ifSize(opI32LeU, 64)
		w.moveAndReturn(opI64Load, opI64Store, 0, 8, 16, 24, -32, -24, -16, -8)
		w.bytes(opLocalGet, localLeft, opLocalGet, localRight, opLocalGet, localSize, opPrefixed, prefixedCopy, 0, 0)
	})
}

func (c *calls) comparer() int {
	return c.helper(helperKey{purpose: "compare"}, []byte{typeI32}, nil, func(w *writer) {
		answer := func(equal byte) {
			w.bytes(opLocalGet, localFrame, opI64Const, equal)
			w.access(opI64Store8, 3*wordSize)
			w.bytes(opReturn, opEnd)
		}
		compare := func(load byte, offsets ...int) {
			for _, offset := range offsets {
				w.access(load, w.place(localLeft, offset))
				w.access(load, w.place(localRight, offset))
				w.bytes(opI64Ne, opIf, typeNone)
				answer(0)
			}
		}
		w.loadArguments()
		w.ifSize(opI32GeU, wordSize)
		w.bytes(opLocalGet, localLeft, opLocalGet, localRight, opI32Eq, opIf, typeNone)
		answer(1)
		compare(opI64Load, -wordSize)
		w.bytes(opLoop, typeNone)
		w.ifSize(opI32LeU, wordSize)
		answer(1)
		compare(opI64Load, 0)
		w.bytes(opLocalGet, localLeft, opI32Const, wordSize, opI32Add, opLocalSet, localLeft)
		w.bytes(opLocalGet, localRight, opI32Const, wordSize, opI32Add, opLocalSet, localRight)
		w.bytes(opLocalGet, localSize, opI32Const, wordSize, opI32Sub, opLocalSet, localSize)
		w.bytes(opBr, 0, opEnd, opEnd)
		w.ifSize(opI32GeU, 4)
		compare(opI64Load32, 0, -4)
		answer(1)
		w.ifSize(opI32GeU, 2)
		compare(opI64Load8, 0, 1, -1)
		answer(1)
		w.ifSize(opI32GeU, 1)
		compare(opI64Load8, 0)
		w.bytes(opEnd, opBlock, typeNone)
		answer(1)
	})
}
