package compile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/release"
)

// Each case has one block of three warps, the buffers %m and %s, the conditions %first and %warp0 to
// %warp2, the mask %all, and the mbarriers %bars. %next is the place of the next lane, in the first warp.
var nvidiaVerdicts = []struct{ name, kind, body string }{
	{"barrier0", "", "scf.if %warp0 { WRITE } nvvm.barrier0 READ"},
	{"a skipped barrier", "divergent barrier", "scf.if %warp0 { nvvm.barrier }"},
	{"barriers of different ids", "divergent barrier", "%id = nvvm.read.ptx.sreg.warpid : i32 nvvm.barrier id = %id"},
	{"a barrier past the last", "out of bounds", "nvvm.barrier id = %i16"},
	{"a barrier for part of a warp", "size mismatch", "nvvm.barrier id = %i1 number_of_threads = %i48"},
	{"a barrier for too many", "divergent barrier", "scf.if %warp0 { nvvm.barrier id = %i1 number_of_threads = %i64 }"},
	{"a producer and a consumer", "", `scf.for %i = %c0 to %c3 step %c1 {
		scf.if %warp0 { WRITE nvvm.barrier.arrive id = %i1 number_of_threads = %i64 nvvm.barrier id = %i2 number_of_threads = %i64 }
		scf.if %warp2 { nvvm.barrier id = %i1 number_of_threads = %i64 READ nvvm.barrier.arrive id = %i2 number_of_threads = %i64 } }`},
	{"a write after the arrival", "race", `scf.if %warp0 { nvvm.barrier.arrive id = %i1 number_of_threads = %i64 WRITE }
		scf.if %warp2 { nvvm.barrier id = %i1 number_of_threads = %i64 READ }`},
	{"a reader that takes no part", "race", `scf.if %warp1 { READ } else { scf.if %warp0 { WRITE } nvvm.barrier id = %i1 number_of_threads = %i64 }`},
	{"an arrival at the barrier of all", "", `%n = arith.constant 96 : i32
		scf.if %warp0 { WRITE nvvm.barrier.arrive number_of_threads = %n } else { nvvm.barrier0 READ }`},

	{"a warp's barrier", "", "scf.if %warp0 { WRITE nvvm.bar.warp.sync %all : i32 READ }"},
	{"a warp's barrier in two places", "", `scf.if %warp0 { WRITE scf.if %first { nvvm.bar.warp.sync %all : i32 } else { nvvm.bar.warp.sync %all : i32 } READ }`},
	{"a warp's barrier orders no other", "race", "scf.if %warp0 { WRITE } nvvm.bar.warp.sync %all : i32 READ"},
	{"a shuffle is no barrier", "race", "scf.if %warp0 { WRITE %y = nvvm.shfl.sync up %all, %ti, %i1, %i0 : i32 -> i32 READ }"},
	{"a fence is no barrier", "race", "scf.if %warp0 { WRITE } nvvm.memory.barrier <cta> READ"},
	{"a lane that its mask lacks", "divergent barrier", "nvvm.bar.warp.sync %i3 : i32"},
	{"a vote that lanes skip", "divergent barrier", "scf.if %first { %y = nvvm.vote.sync any %all, %first -> i1 }"},
	{"an exit", "", "%goes = arith.cmpi ne, %t, %c0 : index scf.if %goes { nvvm.exit } memref.store %ti, %m[%c0] : !ints"},

	{"an mbarrier", "", "INIT scf.if %warp0 { WRITE ARRIVE } else { WAIT READ }"},
	{"an mbarrier that is polled", "", `INIT scf.if %warp0 { WRITE ARRIVE scf.while : () -> () {
		%done = nvgpu.mbarrier.test.wait %bars[%c1], %token : !bars, !nvgpu.mbarrier.token
		%more = arith.cmpi eq, %done, %false : i1 scf.condition(%more) } do { scf.yield } READ }`},
	{"an mbarrier that is polled in vain", "divergent barrier", `INIT scf.if %first { ARRIVE scf.while : () -> () {
		%done = nvgpu.mbarrier.test.wait %bars[%c1], %token : !bars, !nvgpu.mbarrier.token
		%more = arith.cmpi eq, %done, %false : i1 scf.condition(%more) } do { scf.yield } }`},
	{"a write after the arrival at an mbarrier", "race", "INIT scf.if %warp0 { ARRIVE WRITE } else { WAIT READ }"},
	{"a wait for the wrong phase", "race", `INIT scf.if %warp0 { WRITE } else { %odd = arith.constant true
		nvgpu.mbarrier.try_wait.parity %bars[%c1], %odd, %c64 : !bars READ }`},
	{"too few arrivals", "divergent barrier", "INIT scf.if %first { ARRIVE } WAIT"},
	{"bytes that never come", "divergent barrier", "INIT scf.if %warp0 { nvgpu.mbarrier.arrive.expect_tx %bars[%c1], %c16 : !bars } WAIT"},
	{"an mbarrier that nothing initialized", "uninitialized", "ARRIVE"},
	{"no barrier after the initialization", "race", "nvgpu.mbarrier.init %bars[%c1], %c32, predicate = %first : !bars scf.if %warp0 { ARRIVE }"},
	{"an mbarrier past the last", "out of bounds", "nvgpu.mbarrier.init %bars[%c2], %c32 : !bars"},

	{"a copy", "", "scf.if %warp0 { COPY COMMIT FINISH } nvvm.barrier0 READ"},
	{"a copy that its thread reads early", "uninitialized", "scf.if %warp0 { COPY COMMIT %x = memref.load %s[%t] : !shared FINISH }"},
	{"a copy that nothing waits for", "uninitialized", "scf.if %warp0 { WRITE COPY COMMIT } nvvm.barrier0 READ"},
	{"a copy in no group", "uninitialized", "scf.if %warp0 { COPY nvvm.cp.async.wait.group 0 } nvvm.barrier0 READ"},
	{"a copy in the group that is left", "uninitialized", "scf.if %warp0 { COPY COMMIT nvvm.cp.async.wait.group 1 } nvvm.barrier0 READ"},
	{"a copy before an empty group", "", "scf.if %warp0 { COPY COMMIT nvvm.cp.async.commit.group nvvm.cp.async.wait.group 1 } nvvm.barrier0 READ"},
	{"a barrier before the wait", "race", "scf.if %warp0 { COPY COMMIT } nvvm.barrier0 nvvm.cp.async.wait.group 0 READ"},
	{"a copy over what is being read", "race", "scf.if %warp0 { WRITE } nvvm.barrier0 READ scf.if %warp0 { COPY COMMIT } nvvm.barrier0 nvvm.cp.async.wait.group 0"},
	{"a source that changes before the wait", "race", `scf.if %warp0 { COPY COMMIT } nvvm.barrier0
		scf.if %warp1 { memref.store %ti, %m[%next] : !ints } nvvm.cp.async.wait.group 0`},
	{"a copy past the end", "out of bounds", "COPY"},
	{"a misaligned copy", "out of bounds", "%copy = nvgpu.device_async_copy %m[%c2], %s[%c0], 4 : !ints to !shared"},
	{"a copy that reads too much", "size mismatch", "%copy = nvgpu.device_async_copy %m[%c0], %s[%c0], 4, %c5 : !ints to !shared"},

	{"a tile", "", "scf.if %warp0 { WRITE } nvvm.barrier0 %row = arith.muli %t, %c4 : index %at = arith.remui %row, %c32 : index TILE"},
	{"a tile too early", "race", "scf.if %warp0 { WRITE } %at = arith.constant 0 : index TILE"},
	{"a tile that nothing wrote", "uninitialized", "%at = arith.constant 60 : index TILE"},
	{"a misaligned tile", "out of bounds", "%at = arith.constant 2 : index TILE"},
	{"a tile past the end", "out of bounds", "%at = arith.muli %t, %c16 : index TILE"},
	{"a tile for one lane", "divergent barrier", "%at = arith.constant 0 : index scf.if %first { TILE }"},
}

var nvidiaSteps = strings.NewReplacer(
	"WRITE", "memref.store %ti, %s[%t] : !shared", "READ", "%x = memref.load %s[%next] : !shared",
	"INIT", "nvgpu.mbarrier.init %bars[%c1], %c32, predicate = %first : !bars nvvm.barrier0",
	"ARRIVE", "%token = nvgpu.mbarrier.arrive %bars[%c1] : !bars -> !nvgpu.mbarrier.token",
	"WAIT", "nvgpu.mbarrier.try_wait.parity %bars[%c1], %false, %c64 : !bars",
	"COPY", "%copy = nvgpu.device_async_copy %m[%t], %s[%t], 1 : !ints to !shared",
	"COMMIT", "%group = nvgpu.device_async_create_group %copy\n", "FINISH", "nvgpu.device_async_wait %group",
	"TILE", "%tile = nvgpu.ldmatrix %s[%at] {numTiles = 1 : i32, transpose = false} : !shared -> vector<1x1xi32>")

func nvidiaKernel(body string) string {
	return "!bars = !nvgpu.mbarrier.group<memorySpace = 3, num_barriers = 2> " + kernel("%m: !ints) workgroup(%s: !shared",
		`%w = arith.divui %t, %c32 : index %warp0 = arith.cmpi eq, %w, %c0 : index %warp1 = arith.cmpi eq, %w, %c1 : index
		%warp2 = arith.cmpi eq, %w, %c2 : index %first = arith.cmpi eq, %t, %c0 : index %all = arith.constant -1 : i32
		%after = arith.addi %t, %c1 : index %next = arith.remui %after, %c32 : index %false = arith.constant false
		%bars = nvgpu.mbarrier.create -> !bars
		`+nvidiaSteps.Replace(body))
}

func TestVerdictsOnNVIDIAsOperations(t *testing.T) {
	for _, c := range nvidiaVerdicts {
		t.Run(c.name, func(t *testing.T) {
			source, m := nvidiaKernel(c.body), make([]int32, 96)
			if c.kind != "" {
				threads(96).fails(t, c.kind, source, m)
				return
			}
			threads(96).run(t, source, m)
			unchecked := threads(96)
			unchecked.Unchecked = true
			unchecked.run(t, source, m)
		})
	}
}

func TestARaceThatAWaitFindsNamesTheCopy(t *testing.T) {
	fault := threads(96).fails(t, "race", nvidiaKernel(`scf.if %warp1 { COPY COMMIT } nvvm.barrier0
		scf.if %first { %x = memref.load %s[%c37] : !shared } nvvm.cp.async.wait.group 0`), make([]int32, 96))
	if text := fault.Error(); !strings.Contains(text, "element [37] of workgroup buffer 0") ||
		!strings.Contains(text, "thread (37, 0, 0) of block (0, 0, 0): 'nvgpu.device_async_copy' op writes") {
		t.Error(text)
	}
}

func TestCopiesAreFilledWithZeros(t *testing.T) {
	// Thread t copies t of 16 bytes. The first has a source past the end, which it does not read.
	for _, copy := range []string{
		`%copy = nvgpu.device_async_copy %in[%from], %s[%t, %c0], 16, %t : memref<16xi8> to !rows
		%group = nvgpu.device_async_create_group %copy nvgpu.device_async_wait %group`,
		pointerInto("%s", "!rows", "vector<16xi8>", "%ti") + `%n = arith.index_cast %from : index to i64
		%source = llvm.getelementptr %bytes[%n] : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>, i8
		nvvm.cp.async.shared.global %p, %source, 16, cache = cg, %ti : !llvm.ptr<3>, !llvm.ptr<1>, i32
		nvvm.cp.async.commit.group nvvm.cp.async.wait.group 0`,
	} {
		in, out := tabulate(16, func(i int) int8 { return int8(-1 - i) }), make([]int8, 17*16)
		threads(17).run(t, "!rows = memref<17x16xi8, 3> "+kernel("%in: memref<16xi8>, %bytes: !llvm.ptr<1>, %out: memref<17x16xi8>) workgroup(%s: !rows",
			"%first = arith.cmpi eq, %t, %c0 : index %from = arith.select %first, %c63, %c0 : index "+copy+`
			%v = vector.load %s[%t, %c0] : !rows, vector<16xi8> vector.store %v, %out[%t, %c0] : memref<17x16xi8>, vector<16xi8>`), in, in, out)
		expectEqual(t, out, tabulate(17*16, func(i int) int8 { return in[i%16] * int8(bitOf(i%16 < i/16)) }))
	}
}

func TestBarriersThatReduce(t *testing.T) {
	for kind, want := range map[string][]int32{"popc": {0, 39, 40}, "and": {0, 0, 1}, "or": {0, 1, 1}} {
		for r, op := range map[release.Release]string{release.LLVM22: "barrier", release.LLVM23: "barrier.reduction"} {
			// The predicates of the three blocks are 0, the thread's number, and one more.
			got := perThread(t, blocks(3, 40).of(r), 120, `%bi = arith.index_cast %b : index to i32 %half = arith.shrui %bi, %i1 : i32
				%scaled = arith.muli %ti, %bi : i32 %p = arith.addi %scaled, %half : i32 %r = nvvm.`+op+" #nvvm.reduction<"+kind+"> %p -> i32")
			expectEqual(t, got, tabulate(120, func(i int) int32 { return want[i/40] }))
		}
	}
	threads(96).of(release.LLVM23).run(t, strings.ReplaceAll(nvidiaKernel("scf.if %warp0 { WRITE BOTH } else { BOTH } READ"),
		"BOTH", "nvvm.barrier {aligned = false}"), make([]int32, 96))
	// A warp that is not full counts as 32 threads.
	threads(40).run(t, nvidiaKernel("scf.if %warp0 { WRITE } nvvm.barrier id = %i3 number_of_threads = %i64 READ"), make([]int32, 96))
}

func TestClusterBarriers(t *testing.T) {
	steps := strings.NewReplacer("WRITE", "memref.store %ti, %m[%g] : !ints", "ARRIVE", "nvvm.cluster.arrive", "WAIT", "nvvm.cluster.wait",
		"READ", "%other = arith.xori %g, %c32 : index %x = memref.load %m[%other] : !ints")
	for body, kind := range map[string]string{
		"WRITE ARRIVE WAIT READ ARRIVE {aligned} WAIT {aligned} WRITE": "", "WRITE nvvm.fence.sc.cluster ARRIVE.relaxed WAIT READ": "",
		"WRITE ARRIVE.relaxed WAIT READ": "race", "ARRIVE WRITE WAIT READ": "race", "WRITE ARRIVE READ WAIT": "race",
		"WAIT": "divergent barrier", "ARRIVE ARRIVE": "divergent barrier",
		"%some = arith.cmpi eq, %b, %c0 : index scf.if %some { ARRIVE WAIT }": "divergent barrier",
	} {
		s, source := blocks(4, 32), kernel("%m: !ints", steps.Replace(body))
		if s.Cluster = []int{2}; kind == "" {
			s.run(t, source, make([]int32, 128))
		} else {
			s.fails(t, kind, source, make([]int32, 128))
		}
	}
}

func TestPhasesOfAnMbarrier(t *testing.T) {
	// After each step, one thread notes whether the even phase is over.
	steps := []struct {
		op     string
		isOver int32
	}{
		{"nvvm.mbarrier.init %p, %i4 : P, i32", 0}, {"%a = nvvm.mbarrier.arrive.nocomplete %p, %i2 : P, i32 -> i64", 0},
		{"nvvm.mbarrier.arrive_drop %p : P", 0}, {"nvvm.mbarrier.arrive %p : P", 1},
		{"nvvm.mbarrier.arrive.expect_tx %p, %i16 : P, i32", 1}, {"nvvm.mbarrier.expect_tx %p, %i8 : P, i32", 1},
		{"nvvm.mbarrier.arrive %p, %i2 : P", 1}, {"nvvm.mbarrier.complete_tx %p, %i16 : P, i32", 1}, {"nvvm.mbarrier.complete_tx %p, %i8 : P, i32", 0},
		{"nvvm.mbarrier.arrive %p, %i2 : P", 0}, {"nvvm.cp.async.mbarrier.arrive %p : P", 0}, {"nvvm.cp.async.mbarrier.arrive %p {noinc = true} : P", 1},
	}
	body, out := "%s = memref.alloc() : memref<2xi64, 3> "+pointerInto("%s", "memref<2xi64, 3>", "i64", "%i1"), make([]int32, len(steps))
	for i, step := range steps {
		body += strings.NewReplacer("P", "!llvm.ptr<3>", "#", fmt.Sprint(i)).Replace(step.op + `
			%over# = nvvm.mbarrier.try_wait %p, %i0 : P, i32 -> i1 %n# = arith.extui %over# : i1 to i32 memref.store %n#, %out[%c#] : !ints
			`)
	}
	threads(1).run(t, kernel("%out: !ints", body), out)
	expectEqual(t, out, tabulate(len(steps), func(i int) int32 { return steps[i].isOver }))
	threads(1).fails(t, "size mismatch", kernel("%out: !ints", body+"nvvm.mbarrier.arrive %p, %i4 : !llvm.ptr<3>"), out)
	threads(1).fails(t, "uninitialized", kernel("%out: !ints", body+"nvvm.mbarrier.inval %p : !llvm.ptr<3> nvvm.mbarrier.arrive %p : !llvm.ptr<3>"), out)
}
