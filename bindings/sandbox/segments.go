package sandbox

import (
	"encoding/binary"
	"slices"
)

// joinData returns module with all its data in one segment, or module itself if it is
// not laid out as Go's linker does. That linker leaves out zeros by writing tens of
// thousands of segments, each of which costs wazero time in every new instance.
func joinData(module []byte) []byte {
	const preamble, dataSection, dataCountSection = 8, 11, 12
	for at := preamble; at < len(module) && module[at] != dataCountSection; {
		size, n := binary.Uvarint(module[at+1:])
		start := at + 1 + n
		if n <= 0 || size > uint64(len(module)-start) {
			break
		}
		end := start + int(size)
		if module[at] == dataSection {
			image, ok := imageOf(module[start:end])
			if !ok {
				break
			}
			// One active segment, at i32.const 0.
			head := binary.AppendUvarint([]byte{1, 0, 0x41, 0, 0x0b}, uint64(len(image)))
			length := binary.AppendUvarint(nil, uint64(len(head)+len(image)))
			return slices.Concat(module[:at+1], length, head, image, module[end:])
		}
		at = end
	}
	return module
}

// imageOf returns the start of the memory as a data section fills it.
func imageOf(section []byte) (image []byte, ok bool) {
	// number reads a prefix and then a number below leastMemory. An address is signed,
	// but never negative, and so reads the same.
	number := func(prefix string) int {
		if len(section) > len(prefix) && string(section[:len(prefix)]) == prefix {
			if x, n := binary.Uvarint(section[len(prefix):]); n > 0 && x < leastMemory {
				section = section[len(prefix)+n:]
				return int(x)
			}
		}
		ok = false
		return 0
	}
	ok = true
	for count := number(""); count > 0; count-- {
		address, size := number("\x00\x41"), number("\x0b")
		if !ok || size > len(section) {
			return nil, false
		}
		image = append(image, make([]byte, max(0, address+size-len(image)))...)
		section = section[copy(image[address:], section[:size]):]
	}
	return image, ok
}
