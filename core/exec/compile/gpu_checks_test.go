package compile_test

import (
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
)

// Each case has two blocks of 64 threads, the buffers %m, %s and %p, and the conditions %first and %last.
var verdicts = []struct{ name, kind, body string }{
	{"own elements", "", "%x = memref.load %m[%g] : !ints memref.store %ti, %m[%g] : !ints"},
	{"many readers", "", "%x = memref.load %m[%c0] : !ints"},
	{"equal writes", "", "memref.store %i5, %m[%c0] : !ints"},
	{"equal writes, each read back", "", "memref.store %i5, %s[%c0] : !shared %x = memref.load %s[%c0] : !shared"},
	{"equal writes, read back later", "", "memref.store %i5, %m[%c0] : !ints " + othersRun + " %x = memref.load %m[%c0] : !ints"},
	{"equal writes of each third, read back later", "", `%at = arith.remui %t, %c3 : index scf.for %n = %c0 to %c3 step %c1 {
		memref.store %i5, %s[%at] : !shared ` + othersRun + " %x = memref.load %s[%at] : !shared }"},
	{"equal writes of each third, read by another", "race", `%at = arith.remui %t, %c3 : index memref.store %i5, %s[%at] : !shared ` + othersRun + `
		%one = arith.cmpi eq, %t, %c31 : index scf.if %one { %x = memref.load %s[%c0] : !shared }`},
	{"equal writes of all but one, which reads", "race", `%one = arith.cmpi eq, %t, %c31 : index
		scf.if %one {} else { memref.store %i5, %s[%c0] : !shared } ` + othersRun + " scf.if %one { %x = memref.load %s[%c0] : !shared }"},
	{"equal writes before a barrier, and one after it", "race", `memref.store %i5, %s[%c0] : !shared gpu.barrier
		scf.if %first { memref.store %i5, %s[%c0] : !shared } %x = memref.load %s[%c0] : !shared`},
	{"unequal writes", "race", "memref.store %ti, %s[%c0] : !shared"},
	{"unequal writes of two blocks", "race", "%bi = arith.index_cast %b : index to i32 memref.store %bi, %m[%c0] : !ints"},
	{"a write that equals only the other's last", "race", "scf.if %first { memref.store %i1, %s[%c0] : !shared } memref.store %i2, %s[%c0] : !shared"},
	{"a write that equals only the other's first", "race", "scf.if %last { memref.store %i1, %s[%c0] : !shared } memref.store %i2, %s[%c0] : !shared"},
	{"a write that changes nothing, and a read", "race", "scf.if %last { memref.store %i0, %m[%c0] : !ints } else { %x = memref.load %m[%c0] : !ints }"},
	{"the first writes and all read", "race", "scf.if %first { memref.store %i1, %s[%c0] : !shared } %x = memref.load %s[%c0] : !shared"},
	{"the last writes and all read", "race", "scf.if %last { memref.store %i1, %s[%c0] : !shared } %x = memref.load %s[%c0] : !shared"},
	{"a barrier between", "", "scf.if %last { memref.store %i1, %s[%c0] : !shared } gpu.barrier %x = memref.load %s[%c0] : !shared"},
	{"a barrier orders no two blocks", "race", "memref.store %i1, %m[%t] : !ints gpu.barrier %x = memref.load %m[%c0] : !ints"},
	{"a reduction is no barrier", "race", "%x = memref.load %m[%b] : !ints %y = gpu.all_reduce add %x {} : (i32) -> i32 scf.if %last { memref.store %y, %m[%b] : !ints }"},
	{"atomics", "", "%x = memref.atomic_rmw addi %i1, %m[%c0] : (i32, !ints) -> i32"},
	{"atomics and a read", "race", "%x = memref.atomic_rmw addi %i1, %m[%b] : (i32, !ints) -> i32 scf.if %last { %y = memref.load %m[%b] : !ints }"},
	{"atomics after one block's write", "race", `%origin = arith.cmpi eq, %g, %c0 : index scf.if %origin { memref.store %i0, %m[%c0] : !ints } gpu.barrier
		%x = memref.generic_atomic_rmw %m[%c0] : !ints { ^bb(%old: i32): memref.atomic_yield %old : i32 }`},
	{"vectors that overlap", "race", "%v = vector.broadcast %ti : i32 to vector<4xi32> %h = arith.muli %g, %c3 : index vector.store %v, %m[%h] : !ints, vector<4xi32>"},
	{"vectors that a mask keeps apart", "", `%v = vector.broadcast %ti : i32 to vector<4xi32> %h = arith.muli %g, %c3 : index
		%k = vector.constant_mask [3] : vector<4xi1> vector.maskedstore %m[%h], %k, %v : !ints, vector<4xi1>, vector<4xi32>`},
	{"linalg on shared memory", "race", "linalg.fill ins(%ti : i32) outs(%s : !shared)"},
	{"bytes beside a word", "", bytesOfWords + "%at = arith.addi %t, %c4 : index memref.store %byte, %bytes[%at] : memref<128xi8, 3>"},
	{"words that are not aligned", "race", bytesOfWords + `%at = arith.addi %t, %c5 : index
		%word = memref.view %bytes[%at][] : memref<128xi8, 3> to memref<i32, 3> memref.store %i9, %word[] : memref<i32, 3>`},
	{"a byte of a word", "race", bytesOfWords + "%at = arith.addi %t, %c3 : index memref.store %byte, %bytes[%at] : memref<128xi8, 3>"},

	{"shared memory", "uninitialized", "%x = memref.load %s[%t] : !shared"},
	{"shared memory that is written too late", "uninitialized", "%x = memref.load %s[%c0] : !shared gpu.barrier memref.store %ti, %s[%t] : !shared"},
	{"shared memory that another block wrote", "uninitialized", `%early = arith.cmpi eq, %b, %c0 : index
		scf.if %early { memref.store %ti, %s[%t] : !shared } %x = memref.load %s[%t] : !shared`},
	{"private memory that another thread wrote", "uninitialized", "scf.if %first { memref.store %ti, %p[] : memref<i32> } %x = memref.load %p[] : memref<i32>"},
	{"a memref that nothing stored", "uninitialized", "%a = memref.alloca() : memref<!shared> %x = memref.load %a[] : memref<!shared>"},
	{"a memref that each stores", "", "%a = memref.alloca() : memref<!ints, 3> memref.store %m, %a[] : memref<!ints, 3> %x = memref.load %a[] : memref<!ints, 3>"},
	{"a memref that the last stores", "race", `%a = memref.alloca() : memref<!ints, 3>
		scf.if %last { memref.store %m, %a[] : memref<!ints, 3> } %x = memref.load %a[] : memref<!ints, 3>`},
	{"a divisor that nothing wrote", "uninitialized", "%x = memref.load %s[%t] : !shared %y = arith.divui %ti, %x : i32"},
	{"a divisor that the last writes", "race", "scf.if %last { memref.store %i1, %s[%c0] : !shared } %x = memref.load %s[%c0] : !shared %y = arith.divui %ti, %x : i32"},
	{"a loop on what nothing wrote", "uninitialized", `%x = memref.load %s[%t] : !shared %zero = arith.cmpi eq, %x, %i0 : i32
		scf.while : () -> () { scf.condition(%zero) } do { scf.yield }`},
	{"a wait for a later thread", "", `scf.if %last { %x = memref.atomic_rmw addi %i1, %m[%b] : (i32, !ints) -> i32 }
		scf.while : () -> () { %y = memref.atomic_rmw addi %i0, %m[%b] : (i32, !ints) -> i32
			%zero = arith.cmpi eq, %y, %i0 : i32 scf.condition(%zero) } do { scf.yield }`},
	{"a plain wait for a later thread", "race", "scf.if %last { memref.store %i1, %m[%b] : !ints } " + plainWait},
	{"a plain wait for an earlier thread", "race", "scf.if %first { memref.store %i1, %m[%b] : !ints } " + plainWait},

	{"one barrier in each branch", "divergent barrier", "scf.if %last { gpu.barrier } else { gpu.barrier }"},
	{"a loop of unequal length", "divergent barrier", "scf.for %n = %t to %c64 step %c40 { gpu.barrier }"},
	{"a reduction of some", "divergent barrier", "scf.if %last { %x = gpu.all_reduce add %ti {} : (i32) -> i32 }"},
	{"a uniform reduction of some lanes", "divergent barrier", "scf.if %last { %x = gpu.subgroup_reduce add %ti uniform : (i32) -> i32 }"},
	{"a shuffle of too few", "divergent barrier", "scf.if %first { %x, %ok = gpu.shuffle xor %ti, %i1, %i2 : i32 }"},
	{"a shuffle of enough", "", "scf.if %first { %x, %ok = gpu.shuffle xor %ti, %i0, %i1 : i32 }"},
	{"a shuffle that is too wide", "size mismatch", "%x, %ok = gpu.shuffle xor %ti, %i1, %i64 : i32"},
}

const othersRun = "%all = gpu.all_reduce add %ti {} : (i32) -> i32"

const plainWait = `scf.while : () -> () { %y = memref.load %m[%b] : !ints
	%zero = arith.cmpi eq, %y, %i0 : i32 scf.condition(%zero) } do { scf.yield }`

const bytesOfWords = `%bytes = memref.alloc() : memref<128xi8, 3> %byte = arith.trunci %ti : i32 to i8
	%words = memref.view %bytes[%c0][] : memref<128xi8, 3> to memref<32xi32, 3>
	scf.if %last { memref.store %i9, %words[%c0] : memref<32xi32, 3> } `

func TestVerdicts(t *testing.T) {
	for _, c := range verdicts {
		t.Run(c.name, func(t *testing.T) {
			source := kernel("%m: !ints) workgroup(%s: !shared) private(%p: memref<i32>",
				"%first = arith.cmpi eq, %t, %c0 : index %last = arith.cmpi eq, %t, %c63 : index "+c.body)
			if c.kind == "" {
				blocks(2, 64).run(t, source, make([]int32, 400))
			} else {
				blocks(2, 64).fails(t, c.kind, source, make([]int32, 400))
			}
		})
	}
}

func TestAReportNamesThreadsBufferIndexAndLines(t *testing.T) {
	const memref = "memref<3x5xi32, strided<[1, 3]>>"
	s := &simulation{Launch: run.Launch{Grid: []int{1, 2}, Block: []int{1, 1, 4}}}
	source := kernel("%m: "+memref, `%y = gpu.block_id y %z = gpu.global_id z %n = arith.addi %y, %z : index
		%writes = arith.cmpi eq, %n, %c0 : index %reads = arith.cmpi eq, %n, %c4 : index
		scf.if %writes { memref.store %ti, %m[%c2, %c1] : `+memref+` }
		scf.if %reads { %x = memref.load %m[%c2, %c1] : `+memref+` }`)
	m := run.Array{Data: make([]int32, 15), Shape: []int{3, 5}, Strides: []int{1, 3}}
	expect := func(got *run.RunError, want ...string) {
		t.Helper()
		expectEqual(t, strings.Split(got.Error(), "\n  "), want)
	}
	expect(s.fails(t, "race", source, m), "race in @k: element [2, 1] of argument 0 of @k ("+memref+")",
		`thread (0, 0, 3) of block (0, 1, 0): 'memref.load' op reads, at loc("":4:24)`,
		`thread (0, 0, 0) of block (0, 0, 0): 'memref.store' op writes, at loc("":3:20)`)
	expect(s.fails(t, "out of bounds", strings.Replace(source, "load %m[%c2, %c1]", "load %m[%c2, %c7]", 1), m),
		"out of bounds in @k: element [2, 7] of argument 0 of @k ("+memref+")",
		`thread (0, 0, 3) of block (0, 1, 0): 'memref.load' op is out of bounds in dimension 1, at loc("":4:24)`)
	expect(s.fails(t, "divergent barrier", strings.Replace(source, "%reads {", "%reads { gpu.barrier", 1), m),
		"divergent barrier in @k", `thread (0, 0, 3) of block (0, 1, 0): 'gpu.barrier' op waits, at loc("":4:19)`,
		"thread (0, 0, 0) of block (0, 1, 0): never comes there")
}

// host returns a function with the device's buffers %d and %e of 8 elements, and the host's %m.
// In its body, LAUNCH { ... } runs in two blocks of four threads, whose global id is %g.
func host(body string) string {
	body = strings.NewReplacer("LAUNCH {", `gpu.launch blocks(%b, %by, %bz) in (%nx = %c2, %ny = %c1, %nz = %c1)
		threads(%t, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) { %g = gpu.global_id x`, "END }", "gpu.terminator }").Replace(body)
	return `!m = memref<8xi32> func.func @f(%m: !m) { %c0 = arith.constant 0 : index %c1 = arith.constant 1 : index
		%c2 = arith.constant 2 : index %c4 = arith.constant 4 : index %c7 = arith.constant 7 : index %nine = arith.constant 9 : i32
		%d = gpu.alloc() : !m %e = gpu.alloc host_shared() : !m ` + body + "\nreturn }"
}

func TestMemoryOfADevice(t *testing.T) {
	const out = "LAUNCH { %r = arith.subi %c7, %g : index %x = memref.load %d[%r] : !m memref.store %x, %m[%g] : !m END }"
	for _, c := range []struct{ kind, body string }{
		{"", "%t0 = gpu.wait async %t1 = gpu.memset async [%t0] %e, %nine : !m, i32 %t2 = gpu.memcpy async [%t1] %d, %e : !m, !m gpu.wait [%t2] " + out},
		{"", "linalg.fill ins(%nine : i32) outs(%d : !m) " + out},
		{"", "affine.for %i = 0 to 8 { affine.store %nine, %d[%i] : !m } " + out},
		{"", "LAUNCH { memref.store %nine, %d[%g] : !m END } " + out},
		{"", "gpu.memcpy %m, %d : !m, !m gpu.memset %m, %nine : !m, i32"},
		{"uninitialized", out},
		{"uninitialized", "gpu.memcpy %d, %e : !m, !m " + out},
		{"uninitialized", "affine.for %i = 1 to 8 { affine.store %nine, %d[%i] : !m } " + out},
		{"uninitialized", "%x = memref.load %e[%c0] : !m"},
		{"race", "LAUNCH { %r = arith.subi %c7, %g : index %x = memref.load %d[%r] : !m gpu.barrier memref.store %x, %d[%g] : !m END }"},
		{"use after free", "gpu.memcpy %d, %m : !m, !m gpu.dealloc %d : !m " + out},
		{"use after free", "gpu.dealloc %d : !m gpu.memcpy %m, %d : !m, !m"},
		{"use after free", "gpu.dealloc %d : !m gpu.dealloc %d : !m"},
		{"size mismatch", "%v = gpu.alloc(%c4) : memref<?xi32> gpu.memcpy %v, %m : memref<?xi32>, !m"},
	} {
		t.Run(c.body, func(t *testing.T) {
			if m := make([]int32, 8); c.kind != "" {
				new(simulation).fails(t, c.kind, host(c.body), m)
			} else {
				new(simulation).run(t, host(c.body), m)
				expectEqual(t, m, tabulate(8, func(int) int32 { return 9 }))
			}
		})
	}
}

func TestSizesOfALaunch(t *testing.T) {
	for _, c := range []struct {
		kind string
		run.Launch
	}{
		{"out of bounds", run.Launch{Block: []int{33, 32}}},
		{"out of bounds", run.Launch{Block: []int{1}, Grid: []int{1 << 40, 1 << 40}}},
		{"out of bounds", run.Launch{Block: []int{1}, Grid: []int{17}, Cluster: []int{17}}},
		{"size mismatch", run.Launch{Block: []int{-1, -1}}},
		{"size mismatch", run.Launch{Block: []int{1}, Grid: []int{3}, Cluster: []int{2}}},
		{"size mismatch", run.Launch{Block: []int{1}, Cluster: []int{0}}},
		{"size mismatch", run.Launch{Block: []int{1}, SharedMemory: -1}},
	} {
		(&simulation{Launch: c.Launch}).fails(t, c.kind, kernel("", ""))
	}
	blocks(0, 4).run(t, kernel("", "ub.unreachable ^after:"))
}

func TestKnownSizes(t *testing.T) {
	hinted := func(body string) string {
		return "gpu.module @m { gpu.func @k() kernel attributes {known_block_size = array<i32: 4, 1, 1>} { " + body + " gpu.return } }"
	}
	threads(4).run(t, hinted("%n = gpu.block_dim x"))
	threads(3).run(t, hinted("%n = gpu.thread_id x"))
	threads(3).fails(t, "size mismatch", hinted("%n = gpu.block_dim x"))
	threads(5).fails(t, "size mismatch", hinted("%n = gpu.thread_id x"))
}

func TestAnUncheckedRaceGoesUnreported(t *testing.T) {
	s, m := threads(4), []int32{0}
	s.Unchecked = true
	s.run(t, kernel("%m: !ints", "memref.store %ti, %m[%c0] : !ints"), m)
	expectEqual(t, m, []int32{3})
}
