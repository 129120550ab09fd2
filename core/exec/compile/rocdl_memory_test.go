package compile_test

import (
	"fmt"
	"strings"
	"testing"
)

// withResource returns a kernel in which %rsrc has so many bytes of %in, %at is 4 times the thread's id, and %lds has 256 bytes.
func withResource(bytes int, body string) string {
	return fmt.Sprintf(`llvm.mlir.global internal @lds() {addr_space = 3 : i32} : !llvm.array<64 x i32>
	llvm.func @k(%%in: !llvm.ptr<1>, %%out: !llvm.ptr<1>) attributes {rocdl.kernel} {
		%%stride = arith.constant 0 : i16 %%bytes = arith.constant %d : i64 %%flags = arith.constant 0x27000 : i32
		%%i0 = arith.constant 0 : i32 %%i4 = arith.constant 4 : i32 %%ti = rocdl.workitem.id.x : i32 %%at = arith.muli %%ti, %%i4 : i32
		%%rsrc = rocdl.make.buffer.rsrc %%in, %%stride, %%bytes, %%flags : !llvm.ptr<1> to !llvm.ptr<8>
		%%lds = llvm.mlir.addressof @lds : !llvm.ptr<3> %%mine = llvm.getelementptr %%lds[%%ti] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, i32
		%s
		%%to = llvm.getelementptr %%out[%%ti] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, i32 llvm.store %%r, %%to : i32, !llvm.ptr<1>
		llvm.return }`, bytes, body)
}

func TestBufferResources(t *testing.T) {
	const load, fromLDS = "%r = rocdl.raw.ptr.buffer.load %rsrc, %at, %i0, %i0 : i32", " %r = llvm.load %mine : !llvm.ptr<3> -> i32"
	inRange := func(th int) int { return upTo(30, th) }
	for _, c := range []struct {
		is23 bool
		code string
		want func(th int) int
	}{
		{false, load, inRange},
		{false, "%r = rocdl.raw.ptr.buffer.load %rsrc, %at, %i4, %i0 : i32", func(th int) int { return upTo(31, th+1) }},
		{false, "rocdl.raw.ptr.buffer.store %at, %rsrc, %at, %i0, %i0 : i32 " + load, func(th int) int { return 4 * th * min(inRange(th), 1) }},
		{false, "%r = rocdl.raw.ptr.buffer.atomic.cmpswap %i0, %i4, %rsrc, %at, %i0, %i0 : i32", inRange},
		{true, "%r = rocdl.raw.ptr.buffer.atomic.smax %i4, %rsrc, %at, %i0, 0 : i32", inRange},
		{false, `%fat = llvm.addrspacecast %rsrc : !llvm.ptr<8> to !llvm.ptr<7> llvm.br ^next(%fat : !llvm.ptr<7>)
			^next(%p: !llvm.ptr<7>): %q = llvm.getelementptr %p[%ti] : (!llvm.ptr<7>, i32) -> !llvm.ptr<7>, i32 %r = llvm.load %q : !llvm.ptr<7> -> i32`, inRange},
		{false, `%fat = llvm.addrspacecast %rsrc : !llvm.ptr<8> to !llvm.ptr<7> %q = llvm.getelementptr %fat[%ti] : (!llvm.ptr<7>, i32) -> !llvm.ptr<7>, i32
			%old = llvm.atomicrmw umax %q, %i4 monotonic : !llvm.ptr<7>, i32 ` + load, func(th int) int { return max(inRange(th), 4*min(inRange(th), 1)) }},
		{false, "rocdl.raw.ptr.buffer.load.lds %rsrc, %lds, %i4, %at, %i0, %i0, %i0" + fromLDS, inRange},
		{true, "rocdl.raw.ptr.buffer.load.async.lds %rsrc, %lds, %i4, %at, %i0, %i0, 0 rocdl.asyncmark rocdl.wait.asyncmark 0" + fromLDS, inRange},
		{false, "%back = llvm.getelementptr %lds[-2] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i32 rocdl.global.load.lds %in, %back, 4, 8, 0" + fromLDS, alike(3)},
		{false, `%pair = rocdl.permlane16.swap %ti, %at, 0, 0 : (i32, i32) -> !llvm.struct<(i32, i32)>
			%r = llvm.extractvalue %pair[0] : !llvm.struct<(i32, i32)>`, func(th int) int { return [...]int{th, 4 * (th - 16)}[th/16%2] }},
		{false, `%pair = rocdl.permlane32.swap %ti, %at, 0, 0 : (i32, i32) -> !llvm.struct<(i32, i32)>
			%r = llvm.extractvalue %pair[1] : !llvm.struct<(i32, i32)>`, func(th int) int { return [...]int{th + 32, 4 * th}[th/32] }},
	} {
		s, out := threads(64), make([]int32, 64)
		if c.is23 {
			in23(s)
		}
		s.run(t, withResource(120, c.code), counting(40), out)
		expectEqual(t, out, tabulate(64, func(th int) int32 { return int32(c.want(th)) }))
	}
	fault := threads(64).fails(t, "out of bounds", withResource(164, load), counting(40), make([]int32, 64))
	if expectEqual(t, fault.Index, []int{40}); !strings.Contains(fault.Buffer, "argument 0 of @k") {
		t.Errorf("the buffer is %q", fault.Buffer)
	}
	threads(1).refuses(t, "those of a raw buffer", strings.Replace(withResource(4, load), "0 : i16", "16 : i16", 1))
	threads(1).refuses(t, "those of a raw buffer", strings.Replace(withResource(4, load), "0x27000", "0x827000", 1))
}

// LLVM makes DPP, swizzles and permutations of these.
func TestReductionsAndShufflesOnAMDsChips(t *testing.T) {
	const lanes = 64 // which its pass assumes
	for _, chip := range []string{"gfx942", "gfx1200"} {
		body := `%x = arith.muli %ti, %ti : i32 %sum = gpu.subgroup_reduce add %x : (i32) -> i32
			%most = gpu.subgroup_reduce maxsi %x cluster(size = 8) : (i32) -> i32 %half = gpu.subgroup_reduce add %ti cluster(size = 32) : (i32) -> i32
			%other, %v0 = gpu.shuffle xor %x, %i5, %width : i32 %next, %v1 = gpu.shuffle down %x, %i3, %width : i32
			%fixed, %v2 = gpu.shuffle idx %x, %i9, %width : i32 %far, %v3 = gpu.shuffle xor %x, %i16, %width : i32`
		for i, name := range strings.Fields("sum most half other next fixed far") {
			body += fmt.Sprintf(" memref.store %%%s, %%out[%%t, %%c%d] : memref<64x7xi32>", name, i)
		}
		source := onChip(chip, "%out: memref<64x7xi32>", strings.ReplaceAll(body, "%width", fmt.Sprint("%i", lanes)))
		alsoLowered(t, source, func(t *testing.T, source string) {
			s, out := threads(64), make([]int32, 64*7)
			s.SubgroupSize = lanes
			s.run(t, source, out)
			expectEqual(t, out, tabulate(len(out), func(n int) int32 {
				th, sum := n/7, 0
				first, next := th/lanes*lanes, th
				for i := range lanes {
					sum += (first + i) * (first + i)
				}
				if th+3 < first+lanes {
					next += 3
				}
				return int32([...]int{sum, (th | 7) * (th | 7), 496 + th/32*1024, (th ^ 5) * (th ^ 5), next * next, (first + 9) * (first + 9), (th ^ 16) * (th ^ 16)}[n%7])
			}))
		}, "--test-gpu-subgroup-reduce-lowering=expand-to-shuffles target="+chip, "--convert-gpu-to-rocdl=use-bare-ptr-memref-call-conv chipset="+chip)
	}
}

func TestADeviceFindsTheHostsMemRefThroughROCmsRuntime(t *testing.T) {
	out := make([]int32, 3)
	new(simulation).run(t, `func.func private @mgpuMemGetDeviceMemRef1dInt32(memref<?xi32>) -> memref<?xi32>
	func.func @f(%host: memref<?xi32>) {
		%device = call @mgpuMemGetDeviceMemRef1dInt32(%host) : (memref<?xi32>) -> memref<?xi32>
		%c1 = arith.constant 1 : index %c3 = arith.constant 3 : index %swap = arith.constant 0x41f : i32
		gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%x, %y, %z) in (%sx = %c3, %sy = %c1, %sz = %c1) {
			%id = rocdl.workitem.id.x : i32 %r = rocdl.ds_swizzle %id, %swap : (i32, i32) -> i32
			memref.store %r, %device[%x] : memref<?xi32> gpu.terminator }
		return }`, out)
	expectEqual(t, out, []int32{1, 0, 0})
}
