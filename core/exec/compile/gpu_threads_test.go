package compile_test

import (
	"fmt"
	"strings"
	"testing"
)

// withFunctions puts some before a kernel, on its first line.
func withFunctions(functions, kernel string) string {
	return strings.Replace(kernel, "gpu.func @k", functions+" gpu.func @k", 1)
}

func TestABarrierIsReachedThroughTheSameCalls(t *testing.T) {
	source := func(body string) string {
		return withFunctions("func.func @sync() { gpu.barrier return } func.func @outer() { call @sync() : () -> () return }",
			kernel("", "%low = arith.cmpi ult, %t, %c2 : index "+body))
	}
	for _, call := range []string{"func.call @sync() : () -> ()", "func.call @outer() : () -> ()"} {
		threads(4).run(t, source(call+" "+call))
		fault := threads(4).fails(t, "divergent barrier", source("scf.if %low {\n"+call+" } else {\n"+call+" }"))
		expectEqual(t, strings.Split(fault.Error(), "\n  ")[1:], []string{
			`thread (0, 0, 0) of block (0, 0, 0): 'func.call' op leads to the barrier at which it waits, at loc("":2:1)`,
			`thread (2, 0, 0) of block (0, 0, 0): 'func.call' op leads to the barrier at which it waits, at loc("":3:1)`})
	}
}

func TestTheBodyOfAReductionMayCall(t *testing.T) {
	source := withFunctions(`func.func @id() -> index { %t = gpu.thread_id x return %t : index }
		func.func @add(%a: i32, %b: i32) -> i32 { %s = arith.addi %a, %b : i32 %q = arith.divui %s, %b : i32 return %s : i32 }
		func.func @sum(%a: i32, %b: i32) -> i32 { %s = call @add(%a, %b) : (i32, i32) -> i32 return %s : i32 }`,
		kernel("%m: !ints", `%id = func.call @id() : () -> index %x = memref.load %m[%id] : !ints
		%r = gpu.all_reduce %x { ^bb(%p: i32, %q: i32): %s = func.call @sum(%p, %q) : (i32, i32) -> i32 gpu.yield %s : i32 } : (i32) -> i32
		memref.store %r, %m[%id] : !ints`))
	m := []int32{1, 2, 3, 4, 5}
	threads(5).run(t, source, m)
	expectEqual(t, m, []int32{15, 15, 15, 15, 15})
	threads(2).fails(t, "division by zero", source, []int32{1, 0})
}

func TestAnUncheckedThreadMayWaitOnAPlainFlag(t *testing.T) {
	const inBlocks = `cf.br ^again ^again: %y = memref.load %m[%b] : !ints
		%zero = arith.cmpi eq, %y, %i0 : i32 cf.cond_br %zero, ^again, ^done ^done:`
	for _, wait := range []string{plainWait, inBlocks} {
		s, m := threads(3), make([]int32, 4)
		s.Unchecked = true
		s.run(t, kernel("%m: !ints", `%last = arith.cmpi eq, %t, %c2 : index scf.if %last { memref.store %i7, %m[%b] : !ints } `+wait+`
			%seen = memref.load %m[%b] : !ints %at = arith.addi %t, %c1 : index memref.store %seen, %m[%at] : !ints`), m)
		expectEqual(t, m, []int32{7, 7, 7, 7})
	}
}

func TestAReadOfWhatAnotherBlockWritesIsARaceEvenIfItsUseFails(t *testing.T) {
	for writer, kind := range []string{"race", "race", "uninitialized"} {
		new(simulation).fails(t, kind, host(fmt.Sprintf(`LAUNCH { %%writes = arith.cmpi eq, %%b, %%c%d : index %%own = memref.alloca() : !m
			scf.if %%writes { memref.store %%nine, %%d[%%c0] : !m } else { %%x = memref.load %%d[%%c0] : !m %%y = arith.divui %%nine, %%x : i32 }
			gpu.barrier END }`, writer)), make([]int32, 8))
	}
}

func TestEachBlockHasItsOwnOfTheWorkgroupMemoryThatALaunchCaptures(t *testing.T) {
	const whole, part = "memref<8xi32, 3>", "memref<4xi32, strided<[1], offset: 4>, 3>"
	for _, buffer := range []string{"memref.alloc() : ", "memref.get_global @shared : "} {
		m := []int32{0, 1, 2, 3, 4, 5, 6, 7}
		new(simulation).run(t, strings.Replace(host("%s = "+buffer+whole+" %v = memref.subview %s[4] [4] [1] : "+whole+" to "+part+`
			LAUNCH { %x = memref.load %m[%g] : !m memref.store %x, %v[%t] : `+part+` gpu.barrier
			%r = arith.subi %c7, %t : index %y = memref.load %s[%r] : `+whole+` memref.store %y, %m[%g] : !m END }`),
			"func.func", "memref.global @shared : "+whole+" = uninitialized func.func", 1), m)
		expectEqual(t, m, []int32{3, 2, 1, 0, 7, 6, 5, 4})
	}
}

func TestSharedMemoryMayBePaddedByItsLayout(t *testing.T) {
	const tile = "memref<4x4xi32, strided<[300, 1], offset: 2>, 3>"
	source := kernel("%m: memref<4x4xi32>) workgroup(%s: "+tile+", %next: !shared", `%y = gpu.thread_id y
		%x = memref.load %m[%y, %t] : memref<4x4xi32> memref.store %x, %s[%y, %t] : `+tile+`
		linalg.fill ins(%i0 : i32) outs(%next : !shared) gpu.barrier
		%z = memref.load %s[%t, %y] : `+tile+` memref.store %z, %m[%y, %t] : memref<4x4xi32>`)
	m := tabulate(16, func(i int) int32 { return int32(i) })
	threads(4, 4).run(t, source, m)
	expectEqual(t, m, tabulate(16, func(i int) int32 { return int32(i%4*4 + i/4) }))
	fault := threads(4, 4).fails(t, "race", strings.Replace(source, "gpu.barrier", "", 1), m)
	expectEqual(t, strings.Split(fault.Error(), "\n")[:1], []string{"race in @k: element [1, 0] of workgroup buffer 0 (" + tile + ")"})
}

func TestAReportNamesTheBuffersThatOneIsPickedFrom(t *testing.T) {
	const read = " %x = memref.load %p[%c1] : !shared "
	for _, body := range []string{
		"scf.for %n = %c0 to %c2 step %c1 iter_args(%p = %s0, %q = %s1) -> (!shared, !shared) {" + read + "scf.yield %q, %p : !shared, !shared }",
		"%p = arith.select %first, %s0, %s1 : !shared" + read,
		"%p = scf.if %first -> !shared { scf.yield %s0 : !shared } else { scf.yield %s1 : !shared }" + read,
	} {
		fault := threads(1).fails(t, "uninitialized", kernel(") workgroup(%s0: !shared, %s1: !shared", "%first = arith.cmpi eq, %t, %c0 : index "+body))
		got, _, _ := strings.Cut(fault.Error(), ", at loc")
		expectEqual(t, strings.Split(got, "\n  "), []string{
			"uninitialized in @k: element [1] of workgroup buffer 0 or workgroup buffer 1 (memref<64xi32, 3>)",
			"thread (0, 0, 0) of block (0, 0, 0): 'memref.load' op reads what nothing has written"})
	}
}

func TestAnEndlessLoopInAHugeGridIsNotBlamedOnMemory(t *testing.T) {
	fault := blocks(1<<31-1, 256).fails(t, "out of bounds", kernel("", "cf.br ^again ^again: gpu.barrier cf.br ^again ^never:"))
	if !strings.Contains(fault.Error(), "wait for each other too often") {
		t.Error(fault)
	}
}

// spinLock counts threads under a lock, with some operations in each try and before the release.
func spinLock(eachTry, whileHeld string) string {
	return withFunctions(`func.func @id() -> index { %t = gpu.thread_id x return %t : index }
		func.func @sum(%x: i32) -> i32 { %s = gpu.subgroup_reduce add %x : (i32) -> i32 return %s : i32 }
		func.func @swap(%m: !ints, %x: i32) -> i32 { %at = arith.constant 0 : index
			%old = memref.atomic_rmw assign %x, %m[%at] : (i32, !ints) -> i32 return %old : i32 }`,
		kernel("%m: !ints", `scf.while : () -> () { %old = func.call @swap(%m, %i1) : (!ints, i32) -> i32 `+eachTry+`
			%taken = arith.cmpi ne, %old, %i0 : i32 scf.condition(%taken) } do { scf.yield }
			%n = memref.atomic_rmw addi %i1, %m[%c1] : (i32, !ints) -> i32 `+whileHeld+`
			%one = func.call @swap(%m, %i0) : (!ints, i32) -> i32
			gpu.barrier %all = func.call @sum(%i1) : (i32) -> i32 %last = memref.atomic_rmw maxs %all, %m[%c2] : (i32, !ints) -> i32`))
}

func TestLanesMayShareASpinLock(t *testing.T) {
	const id = "%id = func.call @id() : () -> index"
	for _, source := range []string{spinLock("", ""), spinLock(id, id), spinLock(id, "%ns = arith.constant 9 : i32 nvvm.nanosleep %ns")} {
		m := make([]int32, 3)
		threads(256).run(t, source, m)
		expectEqual(t, m, []int32{0, 256, 32})
	}
}

func TestALaneThatWaitsForThoseWhichSpinOnItIsReported(t *testing.T) {
	const sum = "%s = func.call @sum(%i1) : (i32) -> i32"
	for _, eachTry := range []string{"", sum} {
		fault := threads(2).fails(t, "divergent barrier", spinLock(eachTry, sum), make([]int32, 3))
		if lines := strings.Split(fault.Error(), "\n  "); len(lines) != 3 || !strings.Contains(lines[1], "(0, 0, 0): 'func.call' op waits") ||
			!strings.HasPrefix(lines[2], "thread (1, 0, 0)") || !strings.Contains(lines[2], "spin") {
			t.Error(fault)
		}
	}
}

func TestArgumentsInWorkgroupMemoryMayAlias(t *testing.T) {
	// Each thread writes through %p, and reads through %q what its mirror image wrote.
	const body = `%x = memref.load %m[%g] : !m memref.store %x, %p[%t] : !s gpu.barrier
		%three = arith.constant 3 : index %r = arith.subi %three, %t : index %y = memref.load %q[%r] : !s memref.store %y, %m[%g] : !m `
	const types = "!s = memref<4xi32, 3> !bytes = memref<64xi8, 3> "
	const inKernel = `!m = memref<8xi32> module attributes {gpu.container_module} {
		gpu.module @kernels { gpu.func @k(%m: !m, %q: !s, %other: !s, %p: !s) kernel { %t = gpu.thread_id x %g = gpu.global_id x ` + body + `gpu.return } } }`
	const views = `%bytes = memref.alloc() : !bytes %other = memref.alloc() : !s %p = memref.view %bytes[%c4][] : !bytes to !s `
	const launch = `gpu.launch_func @kernels::@k blocks in (%c2, %c1, %c1) threads in (%c4, %c1, %c1) args(%m : !m, %q : !s, %other : !s, %p : !s)`
	for q, kind := range map[string]string{
		"%q = memref.cast %p : !s to !s ":                                               "",
		"%q = memref.view %bytes[%c4][] : !bytes to !s ":                                "",
		"%no = arith.cmpi eq, %c0, %c1 : index %q = arith.select %no, %other, %p : !s ": "",
		"%q = memref.view %bytes[%c0][] : !bytes to !s ":                                "uninitialized",
		"%q = memref.alloc() : !s ":                                                     "uninitialized",
	} {
		_, function, _ := strings.Cut(host(views+q+launch), "func.func")
		for _, source := range []string{strings.TrimSuffix(inKernel, "}") + "func.func" + function + "}", host(views + q + "LAUNCH { " + body + "END }")} {
			m := []int32{0, 1, 2, 3, 4, 5, 6, 7}
			if kind != "" {
				new(simulation).fails(t, kind, types+source, m)
				continue
			}
			new(simulation).run(t, types+source, m)
			expectEqual(t, m, []int32{3, 2, 1, 0, 7, 6, 5, 4})
		}
	}
}
