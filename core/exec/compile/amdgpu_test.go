package compile_test

import (
	"fmt"
	"strings"
	"testing"
)

const fatTypes = "!fat = memref<40xi32, #amdgpu.address_space<fat_raw_buffer>> !in = memref<40xi32> !out = memref<64xi32>\n"

func counting(count int) []int32 { return tabulate(count, func(i int) int32 { return int32(i + 1) }) }

// expectFromBuffer runs code that reads %in, which has the numbers 1 to 40, and defines %r.
func expectFromBuffer(t *testing.T, code string, want func(th int) int) {
	t.Helper()
	source := fatTypes + onChip("gfx942", "%in: !in, %out: !out", code+"\nmemref.store %r, %out[%t] : !out")
	out := make([]int32, 64)
	threads(64).run(t, source, counting(40), out)
	expectEqual(t, out, tabulate(64, func(th int) int32 { return int32(want(th)) }))
	s := threads(64)
	s.Unchecked = true
	test := func(t *testing.T, source string) {
		again := make([]int32, 64)
		s.run(t, source, counting(40), again)
		expectEqual(t, again, out)
	}
	alsoLowered(t, source, test, "--convert-amdgpu-to-rocdl=chipset=gfx942")
	s.Unchecked = false
	alsoLowered(t, source, test, "--convert-scf-to-cf", "--convert-gpu-to-rocdl=chipset=gfx942 use-bare-ptr-memref-call-conv")
}

// upTo returns the number at an index, or 0 outside of the first few.
func upTo(count, i int) int {
	if i < 0 || i >= count {
		return 0
	}
	return i + 1
}

// A resource of gfx1250 has no flag that turns the range check off.
func TestValidBytesAlwaysHoldOnGFX1250(t *testing.T) {
	m := counting(40)
	threads(4).run(t, fatTypes+onChip("gfx1250", "%in: !in", `%bytes = arith.constant 8 : i64
		%f = amdgpu.fat_raw_buffer_cast %in validBytes(%bytes) boundsCheck(false) : !in to !fat memref.store %ti, %f[%t] : !fat`), m)
	expectEqual(t, m[:4], []int32{0, 1, 3, 4})
}

func TestLoadsPastABuffersRangeGiveZero(t *testing.T) {
	const cast = "%bytes = arith.constant 120 : i64 %f = amdgpu.fat_raw_buffer_cast %in validBytes(%bytes) : !in to !fat\n"
	for code, want := range map[string]func(int) int{
		"%i = arith.subi %ti, %i5 : i32 %r = amdgpu.raw_buffer_load {indexOffset = 2 : i32} %in[%i] : !in, i32 -> i32": func(th int) int { return upTo(40, th-3) },
		"%v = amdgpu.raw_buffer_load %in[%ti] : !in, i32 -> vector<4xi32> %r = vector.reduction <add>, %v : vector<4xi32> into i32": func(th int) int {
			return upTo(40, th) + upTo(40, th+1) + upTo(40, th+2) + upTo(40, th+3)
		},
		"%i = arith.muli %ti, %i4 : i32 %r = amdgpu.raw_buffer_load %in[%i] sgprOffset %i3 : !in, i32 -> i32":     func(th int) int { return upTo(40, 4*th+3) },
		"%f = amdgpu.fat_raw_buffer_cast %in : !in to !fat %r = memref.load %f[%t] : !fat":                        func(th int) int { return upTo(40, th) },
		cast + "%v = vector.load %f[%t] : !fat, vector<4xi32> %r = vector.extract %v[3] : i32 from vector<4xi32>": func(th int) int { return upTo(30, th+3) },
		cast + `%all = amdgpu.fat_raw_buffer_cast %in : !in to !fat %last, %r = scf.for %n = %c0 to %c2 step %c1 iter_args(%m = %all, %sum = %i0) -> (!fat, i32) {
			%x = memref.load %m[%t] : !fat %next = arith.addi %sum, %x : i32 scf.yield %f, %next : !fat, i32 }`: func(th int) int { return upTo(40, th) + upTo(30, th) },
		`%v = memref.reinterpret_cast %in to offset: [8], sizes: [16], strides: [1] : !in to memref<16xi32, strided<[1], offset: 8>>
		%f = amdgpu.fat_raw_buffer_cast %v resetOffset : memref<16xi32, strided<[1], offset: 8>> to memref<16xi32, #amdgpu.address_space<fat_raw_buffer>>
		%r = memref.load %f[%t] : memref<16xi32, #amdgpu.address_space<fat_raw_buffer>>`: func(th int) int { return upTo(24, th+8) },
	} {
		expectFromBuffer(t, code, want)
	}
	// A word that is partly out of range is all zeros.
	out := make([]int8, 8)
	threads(1).run(t, kernel("%in: memref<6xi8>, %out: memref<8xi8>", `%v = amdgpu.raw_buffer_load %in[%i0] : memref<6xi8>, i32 -> vector<8xi8>
		vector.store %v, %out[%c0] : memref<8xi8>, vector<8xi8>`), []int8{1, 2, 3, 4, 5, 6}, out)
	expectEqual(t, out, []int8{1, 2, 3, 4, 0, 0, 0, 0})
	// Nor does a copy of whole arrays pass the check by.
	s, copied := threads(1), make([]int32, 40)
	s.Unchecked = true
	s.run(t, fatTypes+kernel("%in: !in, %out: !in", cast+"memref.copy %f, %out : !fat to !in"), counting(40), copied)
	expectEqual(t, copied, tabulate(40, func(i int) int32 { return int32(upTo(30, i)) }))
}

func TestStoresAndAtomicsPastABuffersRangeAreDropped(t *testing.T) {
	for code, want := range map[string]func(i int) int{
		"amdgpu.raw_buffer_store %ti -> %in[%ti] : i32 -> !in, i32":                                                                                       func(i int) int { return i },
		"%f = amdgpu.fat_raw_buffer_cast %in : !in to !fat memref.store %ti, %f[%t] : !fat":                                                               func(i int) int { return i },
		"%f = amdgpu.fat_raw_buffer_cast %in : !in to !fat %i = arith.divui %t, %c1 : index %o = memref.atomic_rmw addi %i7, %f[%i] : (i32, !fat) -> i32": func(i int) int { return i + 8 },
		"%i = arith.remui %ti, %i50 : i32 amdgpu.raw_buffer_atomic_smax %ti -> %in[%i] : i32 -> !in, i32": func(i int) int {
			return map[bool]int{true: i + 50, false: i + 1}[i < 14]
		},
		"amdgpu.raw_buffer_atomic_umin %i9 -> %in[%ti] : i32 -> !in, i32":               func(i int) int { return min(i+1, 9) },
		"%o = amdgpu.raw_buffer_atomic_cmpswap %i60, %i3 -> %in[%ti] : i32 -> !in, i32": func(i int) int { return map[bool]int{true: 60, false: i + 1}[i == 2] },
	} {
		alsoLowered(t, fatTypes+kernel("%in: !in", code), func(t *testing.T, source string) {
			in := counting(40)
			threads(64).run(t, source, in)
			expectEqual(t, in, tabulate(40, func(i int) int32 { return int32(want(i)) }))
		}, "--convert-gpu-to-rocdl=chipset=gfx942 use-bare-ptr-memref-call-conv")
	}
	floats := []float32{1, 2}
	blocks(2, 64).run(t, kernel("%f: memref<2xf32>", `%x = arith.sitofp %ti : i32 to f32 amdgpu.raw_buffer_atomic_fadd %x -> %f[%i0] : f32 -> memref<2xf32>, i32
		amdgpu.raw_buffer_atomic_fmax %x -> %f[%i1] : f32 -> memref<2xf32>, i32`), floats)
	expectEqual(t, floats, []float32{1 + 64*63, 63})
}

func TestWhatTheRangeCheckLetsThroughIsChecked(t *testing.T) {
	const unchecked = "%r = amdgpu.raw_buffer_load {boundsCheck = false} %in[%ti] : !in, i32 -> i32"
	for _, c := range [][2]string{
		{"gfx942", "%r = amdgpu.raw_buffer_load %in[%ti] sgprOffset %i1 : !in, i32 -> i32"},
		{"gfx942", "%n = arith.constant 164 : i64 %f = amdgpu.fat_raw_buffer_cast %in validBytes(%n) : !in to !fat memref.store %ti, %f[%t] : !fat"},
		{"gfx1100", unchecked},
	} {
		fault := threads(64).fails(t, "out of bounds", fatTypes+onChip(c[0], "%in: !in", c[1]), counting(40))
		if expectEqual(t, fault.Index, []int{40}); !strings.Contains(fault.Buffer, "argument 0 of @k") {
			t.Errorf("the buffer is %q", fault.Buffer)
		}
	}
	threads(64).run(t, fatTypes+onChip("gfx942", "%in: !in", unchecked), counting(40))
	threads(64).fails(t, "race", fatTypes+kernel("%in: !in", "amdgpu.raw_buffer_store %ti -> %in[%i3] : i32 -> !in, i32"), counting(40))
	threads(64).run(t, fatTypes+kernel("%in: !in", "amdgpu.raw_buffer_store %ti -> %in[%i40] : i32 -> !in, i32"), counting(40))
	threads(64).fails(t, "out of bounds", fatTypes+kernel("%in: !fat", "%r = memref.load %in[%t] : !fat"), counting(40))
	threads(1).refuses(t, "in the space of buffer resources", fatTypes+kernel("", "%f = memref.alloca() : !fat"))
	threads(1).refuses(t, "elements of type i4", kernel("%in: memref<8xi4>", "%r = amdgpu.raw_buffer_load %in[%i0] : memref<8xi4>, i32 -> vector<2xi4>"))
}

func TestAWaveLoadsToLDS(t *testing.T) {
	source := func(from, transfer string, size int) string {
		return fatTypes + fmt.Sprintf("!lds = memref<%dxi32, 3> ", size) + onChip("gfx950", "%in: !in, %out: memref<256xi32>) workgroup(%s: !lds",
			`%f = amdgpu.fat_raw_buffer_cast %in : !in to !fat %i = arith.remui %t, %c37 : index %at = arith.addi %t, %c2 : index
			amdgpu.gather_to_lds `+from+", %s[%at] : "+transfer+", "+map[byte]string{'i': "!in", 'f': "!fat"}[from[1]]+fmt.Sprintf(`, !lds
			%%first = arith.subi %%c63, %%t : index %%end = arith.constant %d : index scf.for %%n = %%first to %%end step %%c64 {
				%%m = arith.addi %%n, %%c2 : index %%x = memref.load %%s[%%m] : !lds memref.store %%x, %%out[%%n] : memref<256xi32> }`, size-2))
	}
	for _, c := range []struct {
		from, transfer string
		words          int
		want           func(i int) int
	}{
		{"%in[%i]", "i32", 64, func(i int) int { return i%37 + 1 }},
		{"%in[%i]", "i16", 64, func(i int) int { return i%37 + 1 }},
		{"%f[%t]", "vector<4xi32>", 256, func(i int) int { return upTo(40, i/4+i%4) }},
		{"%in[%i]", "vector<3xi32>", 256, func(i int) int { return (i/4%37 + i%4 + 1) * min(3-i%4, 1) }},
	} {
		alsoLowered(t, source(c.from, c.transfer, c.words+2), func(t *testing.T, source string) {
			out := make([]int32, 256)
			threads(64).run(t, source, counting(40), out)
			expectEqual(t, out[:c.words], tabulate(c.words, func(i int) int32 { return int32(c.want(i)) }))
		}, "--convert-scf-to-cf", "--convert-gpu-to-rocdl=chipset=gfx950 use-bare-ptr-memref-call-conv")
	}
	threads(64).fails(t, "out of bounds", source("%in[%i]", "i32", 65), counting(40), make([]int32, 256))
	threads(64).fails(t, "out of bounds", source("%in[%t]", "i32", 66), counting(40), make([]int32, 256))
}
