package main

type record [77]byte

//go:noinline
func shift(to, from, spare *record) { *to, *spare = *from, record{} }

//go:noinline
func equal(a, b []byte) bool { return string(a) == string(b) }

// checkMemory copies, clears and compares runs of each small size, overlapping either way.
func checkMemory() {
	fresh := func() []byte {
		row := make([]byte, 200)
		for i := range row {
			row[i] = byte(i + 1)
		}
		return row
	}
	hash := uint32(0)
	note := func(row []byte) {
		for _, b := range row {
			hash = hash*31 + uint32(b)
		}
	}
	for to := range 20 {
		row := fresh()
		shift((*record)(row[to:]), (*record)(row[10:]), (*record)(row[100+to:]))
		note(row)
		for size := range 80 {
			row = fresh()
			copy(row[to:to+size], row[10:])
			note(row)
		}
	}
	equals := 0
	for size := range 40 {
		for differing := range 42 {
			other := fresh()
			if other[differing] = 0; equal(fresh()[1:1+size], other[1:1+size]) {
				equals += differing + 1
			}
		}
	}
	println(hash, equals)
}
