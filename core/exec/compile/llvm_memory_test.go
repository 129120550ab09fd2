package compile_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
)

func TestAPointerStaysInItsBuffer(t *testing.T) {
	const (
		symbols = `llvm.mlir.global internal @g() : !llvm.array<4 x i32> llvm.mlir.global internal @s() {addr_space = 3 : i32} : !llvm.array<4 x i32>
			llvm.mlir.global external @dynamic() {addr_space = 3 : i32} : !llvm.array<0 x i8> llvm.func @same(%p: !p) -> !p { llvm.return %p : !p }`
		argument = "argument 1 of @k (!llvm.ptr)"
	)
	// Each way gives a pointer %r to 4 integers.
	for way, buffer := range map[string]string{
		"llvm.freeze %a : !p":                 argument,
		"llvm.mlir.addressof @g : !p":         "@g (!llvm.ptr)",
		"llvm.call @same(%a) : (!p) -> !p":    "the result of llvm.call (!llvm.ptr)",
		"llvm.alloca %i2 x i64 : (i32) -> !p": "the result of llvm.alloca (!llvm.ptr)",

		"llvm.mlir.addressof @s : !llvm.ptr<3>; llvm.addrspacecast %r1 : !llvm.ptr<3> to !p":                                                  "@s (!llvm.ptr<3>)",
		"llvm.mlir.addressof @dynamic : !llvm.ptr<3>; llvm.addrspacecast %r1 : !llvm.ptr<3> to !p":                                            "@dynamic (!llvm.ptr<3>)",
		"llvm.freeze %a : !p llvm.br ^next(%r1 : !p) ^next(%q: !p):; llvm.bitcast %q : !p to !p":                                              argument,
		"llvm.ptrtoint %a : !p to i64; llvm.add %r1, %l16 : i64; llvm.inttoptr %r2 : i64 to !p; llvm.getelementptr %r3[-4] : (!p) -> !p, i32": argument,
		"llvm.ptrtoint %a : !p to i64; llvm.mul %r1, %l1 : i64; llvm.ptrtoint %before : !p to i64; llvm.inttoptr %r2 : i64 to !p":             "the result of llvm.inttoptr (!llvm.ptr)",
		"llvm.alloca %i1 x !p : (i32) -> !p llvm.store %after, %r1 : !p, !p llvm.store %a, %r1 : !p, !p; llvm.load %r1 : !p -> !p":            "the result of llvm.load (!llvm.ptr)",
		"llvm.mlir.undef : !two; llvm.insertvalue %a, %r1[1] : !two; llvm.insertvalue %after, %r2[0] : !two; llvm.extractvalue %r3[1] : !two": argument,
	} {
		source := llvmKernel("!two = !llvm.array<2 x ptr>"+symbols, "%before: !p, %a: !p, %after: !p, %n: i64", steps(way)+
			`%at = llvm.getelementptr %r[%n] : (!p, i64) -> !p, i32 llvm.store %i7, %at : i32, !p %x = llvm.load %at : !p -> i32 llvm.store %x, %after : i32, !p`)
		s, out := threads(1), make([]int32, 4)
		s.SharedMemory = 16
		s.run(t, source, make([]int32, 4), make([]int32, 4), out, int64(3))
		expectEqual(t, out, []int32{7, 0, 0, 0})
		for _, index := range []int{4, -1, 1 << 30} {
			fault := s.fails(t, "out of bounds", source, make([]int32, 4), make([]int32, 4), out, int64(index))
			if fault.Buffer != buffer || fmt.Sprint(fault.Index) != fmt.Sprint([]int{index}) {
				t.Errorf("%s at %d gives %v", way, index, fault)
			}
		}
	}
}

func TestFaultsOfLLVM(t *testing.T) {
	const symbols = `llvm.mlir.global internal @s() {addr_space = 3 : i32} : i32 llvm.mlir.global internal constant @text("oh\00")
		llvm.func @local() -> !p { %n = llvm.mlir.constant(1 : i32) : i32 %p = llvm.alloca %n x i32 : (i32) -> !p llvm.store %n, %p : i32, !p llvm.return %p : !p }
		llvm.func @__assertfail(!p, !p, i32, !p, i64)`
	const load = "; llvm.load %r# : !p -> i32"
	for code, kind := range map[string]string{
		"llvm.mlir.zero : !p" + load:                   "out of bounds",
		"llvm.inttoptr %l16 : i64 to !p" + load:        "out of bounds",
		"llvm.load %a : !p -> vector<8xi32>":           "out of bounds",
		"llvm.call @local() : () -> !p" + load:         "use after free",
		"llvm.alloca %i1 x i32 : (i32) -> !p" + load:   "uninitialized",
		"llvm.sdiv %i1, %t : i32":                      "division by zero",
		"llvm.freeze %t : i32 llvm.unreachable ^dead:": "assertion",

		"llvm.mlir.constant(-1 : i64) : i64; llvm.alloca %r1 x i64 : (i64) -> !p":                                                   "out of bounds",
		"llvm.mlir.addressof @s : !llvm.ptr<3>; llvm.load %r1 : !llvm.ptr<3> -> i32":                                                "uninitialized",
		"llvm.mlir.constant(-128 : i8) : i8; llvm.mlir.constant(-1 : i8) : i8; llvm.srem %r1, %r2 : i8":                             "division by zero",
		"llvm.freeze %t : i32 llvm.store %t, %a : i32, !p":                                                                          "race",
		"llvm.atomicrmw add %a, %i1 monotonic : !p, i32; llvm.load %a : !p -> i32":                                                  "race",
		"llvm.atomicrmw add %a, %i1 monotonic : !p, i32; llvm.load %a atomic acquire {alignment = 4} : !p -> i32":                   "",
		"llvm.getelementptr %a[1] : (!p) -> !p, i8 \"llvm.intr.memcpy\"(%r, %a, %l16) <{isVolatile = false}> : (!p, !p, i64) -> ()": "out of bounds",
		"llvm.mlir.addressof @text : !p llvm.call @__assertfail(%r, %r, %i0, %r, %l1) : (!p, !p, i32, !p, i64) -> ()":               "assertion",
		"builtin.unrealized_conversion_cast %a : !p to memref<5xi32>":                                                               "out of bounds",
	} {
		if source := llvmKernel(symbols, "%a: !p", steps(code)); kind == "" {
			threads(2).run(t, source, make([]int32, 4))
		} else {
			t.Run(code, func(t *testing.T) { threads(2).fails(t, kind, source, make([]int32, 4)) })
		}
	}
}

// The second block finds the address of the first one's shared memory.
func TestSharedMemoryEndsWithItsBlock(t *testing.T) {
	blocks(2, 1).fails(t, "use after free", llvmKernel("llvm.mlir.global internal @s() {addr_space = 3 : i32} : i32", "%a: !p", `
		%b = nvvm.read.ptx.sreg.ctaid.x : i32 llvm.switch %b : i32, ^second [0: ^first]
		^first: %s = llvm.mlir.addressof @s : !llvm.ptr<3> llvm.store %s, %a atomic release {alignment = 8} : !llvm.ptr<3>, !p llvm.return
		^second: %q = llvm.load %a atomic acquire {alignment = 8} : !p -> !llvm.ptr<3> llvm.store %t, %q : i32, !llvm.ptr<3>`), make([]int64, 1))
}

// Each thread hands the address of a variable to its neighbour.
func TestManyAddressesPassThroughMemory(t *testing.T) {
	out := make([]int32, 100)
	blocks(3, 100).run(t, llvmKernel("llvm.mlir.global internal @s() {addr_space = 3 : i32} : !llvm.array<100 x ptr>", "%out: !p", `
		%own = llvm.alloca %t x i64 : (i32) -> !p %mine = llvm.alloca %i1 x i32 : (i32) -> !p llvm.store %t, %mine : i32, !p %unused = llvm.ptrtoint %own : !p to i64
		%s = llvm.mlir.addressof @s : !llvm.ptr<3> %to = llvm.getelementptr %s[%t] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !p llvm.store %mine, %to : !p, !llvm.ptr<3>
		nvvm.barrier0 %n = llvm.xor %t, %i3 : i32 %from = llvm.getelementptr %s[%n] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !p
		%theirs = llvm.load %from : !llvm.ptr<3> -> !p %x = llvm.load %theirs : !p -> i32 nvvm.barrier0
		%at = llvm.getelementptr %out[%t] : (!p, i32) -> !p, i32 llvm.store %x, %at : i32, !p`), out)
	expectEqual(t, out, tabulate(100, func(i int) int32 { return int32(i ^ 3) }))
}

func TestLayoutsAndFirstValues(t *testing.T) {
	for global, want := range map[string]string{
		`("ab\00") : !llvm.array<3 x i8>`: "616200",
		`(-2 : i8) : i32`:                 "feffffff",
		`(dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>`:    "0100020003000400",
		`(dense<1.0> : tensor<2xf16>) : !llvm.array<2 x f16>`:                              "003c003c",
		`(dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>) : !llvm.array<2 x vector<3xi8>>`: "0102030004050600",
		`([1 : i8, 2 : i64, 3 : i16]) : !llvm.struct<(i8, i64, i16)>`:                      "010000000000000002000000000000000300000000000000",
		`([1 : i8, 2 : i32]) : !llvm.struct<packed (i8, i32)>`:                             "0102000000",
		`() : !llvm.array<2 x struct<(i8, i16)>> { %z = llvm.mlir.zero : !llvm.array<2 x struct<(i8, i16)>> %x = llvm.mlir.constant(9 : i16) : i16
			%r = llvm.insertvalue %x, %z[1, 1] : !llvm.array<2 x struct<(i8, i16)>> llvm.return %r : !llvm.array<2 x struct<(i8, i16)>> }`: "0000000000000900",
	} {
		typ, _, _ := strings.Cut(global[strings.Index(global, ") : ")+4:], " {")
		copied, moved := make([]uint8, len(want)/2), make([]uint8, len(want)/2)
		threads(1).run(t, llvmKernel("llvm.mlir.global internal constant @g"+global, "%copied: !p, %moved: !p", strings.ReplaceAll(`%g = llvm.mlir.addressof @g : !p
			%null = llvm.mlir.zero : !p %end = llvm.getelementptr %null[1] : (!p) -> !p, T %size = llvm.ptrtoint %end : !p to i64
			"llvm.intr.memcpy"(%copied, %g, %size) <{isVolatile = false}> : (!p, !p, i64) -> () %x = llvm.load %g : !p -> T llvm.store %x, %moved : T, !p`, "T", typ)), copied, moved)
		if got := fmt.Sprintf("%x %x", copied, moved); got != want+" "+want {
			t.Errorf("%s gives %s, want %s twice", global, got, want)
		}
	}
}

// A host need not copy back, nor be able to write, what a kernel only loads.
func TestAPointerThatIsOnlyRead(t *testing.T) {
	module := parse(t, core.NewContext(), llvmKernel("", "%in: !p, %out: !p, %kept: !p", `%from = llvm.getelementptr %in[%t] : (!p, i32) -> !p, i32
		%to = llvm.getelementptr %out[%t] : (!p, i32) -> !p, i32 %x = llvm.load %from : !p -> i32 llvm.store %x, %to : i32, !p %n = llvm.ptrtoint %kept : !p to i64`))
	arguments := regexp.MustCompile(`"pointer":true[^}]*`).FindAll(translate(t, module), -1)
	expectEqual(t, tabulate(len(arguments), func(i int) bool { return bytes.Contains(arguments[i], []byte(`"written":true`)) }), []bool{false, true, true})
}

func TestBytesMayOverlap(t *testing.T) {
	text := []uint8("abcdefghijklmnop")
	threads(1).run(t, llvmKernel("", "%a: !p", `%b = llvm.getelementptr %a[2] : (!p) -> !p, i8 %c = llvm.getelementptr %a[8] : (!p) -> !p, i8 %d = llvm.getelementptr %a[9] : (!p) -> !p, i8
		"llvm.intr.memmove"(%b, %a, %i5) <{isVolatile = false}> : (!p, !p, i32) -> () "llvm.intr.memmove"(%c, %d, %i5) <{isVolatile = false}> : (!p, !p, i32) -> ()
		%x = llvm.mlir.constant(46 : i8) : i8 "llvm.intr.memset.inline"(%a, %x) <{isVolatile = false, len = 2 : i64}> : (!p, i8) -> ()`), text)
	expectEqual(t, text, []uint8("..abcdehjklmnnop"))
}

func TestALockOfCompareAndExchange(t *testing.T) {
	out := make([]int32, 2)
	blocks(2, 8).run(t, llvmKernel("", "%a: !p", `%count = llvm.getelementptr %a[1] : (!p) -> !p, i32 llvm.br ^try
		^try: %old = llvm.cmpxchg %a, %i0, %i1 acquire monotonic : !p, i32 %has = llvm.extractvalue %old[1] : !llvm.struct<(i32, i1)> llvm.cond_br %has, ^inside, ^try
		^inside: %n = llvm.load %count atomic monotonic {alignment = 4} : !p -> i32 llvm.br ^wait(%i0 : i32)
		^wait(%i: i32): %next = llvm.add %i, %i1 : i32 %more = llvm.icmp "ult" %i, %i2 : i32 llvm.cond_br %more, ^wait(%next : i32), ^done
		^done: %m = llvm.add %n, %i1 : i32 llvm.store %m, %count atomic monotonic {alignment = 4} : i32, !p llvm.fence release
		%was = llvm.atomicrmw xchg %a, %i0 release : !p, i32`), out)
	expectEqual(t, out, []int32{0, 16})
}

// Lane t goes round t times. All meet again after the loop, whichever successor that is.
func TestLanesMeetAfterALoopOfBranches(t *testing.T) {
	for _, branch := range []string{`"ult" %i, %t : i32 llvm.cond_br %c, ^body, ^end`, `"uge" %i, %t : i32 llvm.cond_br %c, ^end, ^body`} {
		out := make([]int32, 4)
		threads(4).run(t, llvmKernel("", "%out: !p", `llvm.br ^head(%i0, %i0 : i32, i32) ^head(%i: i32, %sum: i32): %c = llvm.icmp `+branch+`
			^body: %active = gpu.subgroup_reduce add %i1 : (i32) -> i32 %more = llvm.add %sum, %active : i32 %next = llvm.add %i, %i1 : i32 llvm.br ^head(%next, %more : i32, i32)
			^end: %all = gpu.subgroup_reduce add %sum : (i32) -> i32 %at = llvm.getelementptr %out[%t] : (!p, i32) -> !p, i32 llvm.store %all, %at : i32, !p`), out)
		expectEqual(t, out, []int32{14, 14, 14, 14})
	}
}

func TestAnAlignedPointerReachesAllOfItsMemRef(t *testing.T) {
	source := host(`%part = memref.subview %m[2] [2] [1] : !m to memref<2xi32, strided<[1], offset: 2>>
		%address = memref.extract_aligned_pointer_as_index %part : memref<2xi32, strided<[1], offset: 2>> -> index
		LAUNCH { %at = arith.index_cast %address : index to i64 %p = llvm.inttoptr %at : i64 to !llvm.ptr %n = builtin.unrealized_conversion_cast %g : index to i64
			%q = llvm.getelementptr %p[%n] : (!llvm.ptr, i64) -> !llvm.ptr, TYPE llvm.store %nine, %q : i32, !llvm.ptr END }`)
	out := make([]int32, 8)
	new(simulation).run(t, strings.Replace(source, "TYPE", "i32", 1), out)
	expectEqual(t, out, tabulate(8, func(int) int32 { return 9 }))
	expectEqual(t, new(simulation).fails(t, "out of bounds", strings.Replace(source, "TYPE", "i64", 1), out).Index, []int{8})
}

// lowered returns the record of what mlir-opt-22 makes of a file of testdata/gpu with some passes.
func lowered(t *testing.T, name, variant, passes string) string {
	t.Helper()
	path := "testdata/gpu/lowered/" + name + "." + variant + ".mlir"
	if *update {
		text, err := exec.Command("mlir-opt-22", "testdata/gpu/"+name+".mlir", "--pass-pipeline=builtin.module(gpu.module("+passes+",canonicalize,cse))").Output()
		if err == nil {
			err = os.WriteFile(path, append([]byte("// Code generated by mlir-opt-22 for go test -update. DO NOT EDIT.\n"), bytes.TrimSuffix(text, []byte("\n"))...), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestLoweredKernelsGetTheSameVerdicts(t *testing.T) {
	barrier, array := regexp.MustCompile(`(?m)(nvvm|rocdl)\.(s\.)?barrier.*$`), regexp.MustCompile(`(?m)(addr_space = 3.*array<)\d+`)
	for name, k := range rightKernels {
		for _, target := range []string{"nvvm", "rocdl"} {
			t.Run(name+" "+target, func(t *testing.T) {
				source, arguments := lowered(t, name, target, "convert-scf-to-cf,convert-gpu-to-"+target+"{use-bare-ptr-memref-call-conv}"), k.arguments()
				s := &simulation{Launch: k.launch}
				s.run(t, source, arguments...)
				k.check(t, arguments)
				barriers := barrier.FindAllStringIndex(source, -1)
				expectEqual(t, []int{len(barriers)}, []int{len(strings.Fields(k.removals))})
				for _, at := range barriers {
					s.fails(t, "race", source[:at[0]]+source[at[1]:], k.arguments()...)
				}
				s.fails(t, "out of bounds", array.ReplaceAllString(source, "${1}16"), k.arguments()...)
			})
		}
	}
}

// The host passes a view with an offset and a stride, which the kernel takes as a descriptor, in whole or in part.
func TestAHostLaunchesALoweredKernel(t *testing.T) {
	for variant, passes := range map[string]string{
		"nvvm":   "convert-gpu-to-nvvm",
		"hip":    "convert-gpu-to-rocdl{runtime=HIP index-bitwidth=32}",
		"opencl": "convert-gpu-to-rocdl{runtime=OpenCL}",
		"memref": "convert-to-llvm{filter-dialects=memref}",
		"arith":  "convert-arith-to-llvm",
	} {
		t.Run(variant, func(t *testing.T) {
			s, out := &simulation{}, tabulate(8, func(i int) float32 { return float32(i * i) })
			s.run(t, lowered(t, "roots", variant, passes), out)
			expectEqual(t, out, []float32{0, 1, 4, 3, 16, 5, 36, 49})
			if got, want := s.output.String(), "-7: 1.0\n-7: 3.0\n-7: 5.0\n"; got != want {
				t.Errorf("printed %q, want %q", got, want)
			}
		})
	}
}

func TestWhatKernelsOfLLVMCannotDo(t *testing.T) {
	for text, code := range map[string]string{
		"calls @malloc, which has no body":    "llvm.call @malloc(%l1) : (i64) -> !p",
		"calls @__nv_expf, which has no body": "llvm.call @__nv_expf(%l1) : (i64) -> i64",
		"defined outside of the module":       "llvm.mlir.addressof @outside : !p",
		"only globals":                        "llvm.mlir.addressof @malloc : !p",
		"calls through a pointer":             "llvm.call %a() : !p, () -> i32",
		"llvm.byval":                          "llvm.call @copies(%a) : (!p) -> !p",
		"vector<8xi1> in memory":              "llvm.load %a : !p -> vector<8xi1>",
		"LLVM does not allow":                 "llvm.ptrtoint %a : !p to vector<4xi64>",
		"i24 in memory":                       "llvm.load %a : !p -> i24",
		"which has none":                      `llvm.alloca %i1 x !llvm.struct<"a", (struct<"a">)> : (i32) -> !p`,
		"too large":                           "llvm.alloca %i1 x !llvm.array<4000000000 x array<4000000000 x i8>> : (i32) -> !p",
		"!llvm.array<5000 x i8>":              "llvm.mlir.undef : !llvm.array<5000 x i8>",
		"a vector of pointers":                "llvm.intr.stepvector : vector<2xi8>; llvm.getelementptr %a[%r1] : (!p, vector<2xi8>) -> vector<2x!p>, i8; llvm.freeze %r2 : vector<2x!p>",
	} {
		threads(1).refuses(t, text, llvmKernel(`llvm.func @malloc(i64) -> !p llvm.func @__nv_expf(i64) -> i64 llvm.mlir.global external @outside() : i32
			llvm.func @copies(%p: !p {llvm.byval = i32}) -> !p { llvm.return %p : !p }`, "%a: !p", steps(code)))
	}
	threads(1).refuses(t, "no results", "llvm.func @k(%x: f32) -> f32 attributes {gpu.kernel} { llvm.return %x : f32 }")
	new(simulation).refuses(t, "cannot be compiled to WebAssembly", "func.func @f() { %x = llvm.mlir.zero : i32 return }")
}
