package compile_test

import (
	"fmt"
	"math"
	"math/bits"
	"os"
	"os/exec"
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/release"
)

// onChip is kernel for one of AMD's.
func onChip(chip, parameters, body string) string {
	return strings.Replace(kernel(parameters, body), "@kernels", `@kernels [#rocdl.target<chip = "`+chip+`">]`, 1)
}

func in23(s *simulation) *simulation {
	s.context = core.NewContextOf(release.LLVM23)
	return s
}

// alsoLowered gives test a source and, where LLVM is required, what some passes make of it.
func alsoLowered(t *testing.T, source string, test func(t *testing.T, source string), passes ...string) {
	t.Helper()
	test(t, source)
	if os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		return
	}
	t.Run("lowered", func(t *testing.T) {
		command := exec.CommandContext(t.Context(), "mlir-opt-22", passes...)
		command.Stdin = strings.NewReader(source)
		lowered, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %.1000s", err, lowered)
		}
		test(t, string(lowered))
	})
}

// A laneCase has code that defines the i32 %r, and what that is in each thread. Its other names end with an underscore.
type laneCase struct {
	code string
	want func(lane int) int
}

// expectInLanes runs all cases in one block, in the threads for which the i1 %on holds after a prelude.
func expectInLanes(t *testing.T, s *simulation, chip, prelude string, isOn func(int) bool, cases []laneCase) {
	t.Helper()
	count, body := s.Block[0], prelude+"\nscf.if %on {\n"
	all := fmt.Sprintf("memref<%dx%dxi32>", len(cases), count)
	for i, c := range cases {
		code := strings.NewReplacer("%r ", fmt.Sprintf("%%r%d ", i), "_ ", fmt.Sprintf("_%d ", i), "_,", fmt.Sprintf("_%d,", i), "_[", fmt.Sprintf("_%d[", i)).Replace(c.code)
		body += fmt.Sprintf("%s\n%%row%d = arith.constant %[2]d : index memref.store %%r%[2]d, %%out[%%row%[2]d, %%t] : %[3]s\n", code, i, all)
	}
	test := func(t *testing.T, source string) {
		out := make([]int32, len(cases)*count)
		s.run(t, source, out)
		for i, c := range cases {
			for lane, got := range out[i*count:][:count] {
				if isOn(lane) && got != int32(c.want(lane)) {
					t.Errorf("%s gives %d in thread %d, want %d", c.code, got, lane, int32(c.want(lane)))
					break
				}
			}
		}
	}
	if source := onChip(chip, "%out: "+all, body+"}"); strings.Contains(body, "amdgpu.") {
		alsoLowered(t, source, test, "--convert-amdgpu-to-rocdl=chipset="+chip)
	} else {
		test(t, source)
	}
}

const allOn = "%on = arith.constant true"

func everyLane(int) bool { return true }

func alike(n int) func(int) int { return func(int) int { return n } }

func TestROCDLsIDsAndSizes(t *testing.T) {
	grid, block := [3]int{2, 3, 4}, [3]int{7, 5, 3}
	body, out := "%ty = gpu.thread_id y %tz = gpu.thread_id z %by = gpu.block_id y %bz = gpu.block_id z\n", make([]int32, 12*24*105)
	const all = "memref<12x4x3x2x3x5x7xi32>"
	for i := range 12 {
		name := [...]string{"workitem.id", "workgroup.id", "workgroup.dim", "grid.dim"}[i/3]
		body += fmt.Sprintf("%%a%d = rocdl.%s.%c : i32 memref.store %%a%[1]d, %%out[%%c%[1]d, %%bz, %%by, %%b, %%tz, %%ty, %%t] : %[4]s\n", i, name, "xyz"[i%3], all)
	}
	(&simulation{Launch: run.Launch{Grid: grid[:], Block: block[:]}}).run(t, kernel("%out: "+all, body), out)
	expectEqual(t, out, tabulate(len(out), func(n int) int32 {
		i, b, th := n/(24*105), n/105%24, n%105
		return int32([4][3]int{{th % 7, th / 7 % 5, th / 35}, {b % 2, b / 2 % 3, b / 6}, block, grid}[i/3][i%3])
	}))
	expectInLanes(t, in23(threads(130)), "gfx942", allOn, everyLane, []laneCase{
		{"%r = rocdl.wavefrontsize : i32", alike(64)},
		{"%r = rocdl.wave.id : i32", func(th int) int { return th / 64 }},
		{"%m_ = arith.constant -1 : i32 %lo_ = rocdl.mbcnt.lo %m_, %i0 : (i32, i32) -> i32 %r = rocdl.mbcnt.hi %m_, %lo_ : (i32, i32) -> i32",
			func(th int) int { return th % 64 }},
		{"%r = rocdl.mbcnt.hi %i21, %i7 : (i32, i32) -> i32", func(th int) int { return 7 + bits.OnesCount64(21<<32&(1<<(th%64)-1)) }},
	})
	expectEqual(t, perThread(t, threads(1), 1, "%r = rocdl.wavefrontsize : i32"), []int32{64})
	expectEqual(t, perThread(t, threads(1), 1, allOn+" %b32 = rocdl.ballot %on : i32 %r = rocdl.wavefrontsize : i32"), []int32{32})
}

func TestLanesOfAWaveReadEachOther(t *testing.T) {
	const none = -1
	for _, gap := range []int{64, 5} {
		isOn := func(lane int) bool { return lane%gap != 0 || gap == 64 }
		// A lane has 100 plus its number, and its number as the old value.
		from := func(source func(int) int, keepsOld bool) func(int) int {
			return func(lane int) int {
				if n := source(lane); n >= 0 && n < 64 && isOn(n) {
					return 100 + n
				} else if keepsOld {
					return lane
				}
				return 0
			}
		}
		when := func(holds bool, n int) int { return map[bool]int{true: n, false: none}[holds] }
		var cases []laneCase
		for _, c := range []struct {
			name    string
			control int
			source  func(n int) int
		}{
			{"quad_perm([1 : i32, 3 : i32, 0 : i32, 0 : i32])", 0b1101, func(n int) int { return n/4*4 + [...]int{1, 3, 0, 0}[n%4] }},
			{"row_shl(3 : i32)", 0x103, func(n int) int { return when(n%16 < 13, n+3) }},
			{"row_shr(5 : i32)", 0x115, func(n int) int { return when(n%16 >= 5, n-5) }},
			{"row_ror(2 : i32)", 0x122, func(n int) int { return n/16*16 + (n+14)%16 }},
			{"wave_shl", 0x130, func(n int) int { return n + 1 }},
			{"wave_rol", 0x134, func(n int) int { return (n + 1) % 64 }},
			{"wave_shr", 0x138, func(n int) int { return n - 1 }},
			{"wave_ror", 0x13c, func(n int) int { return (n + 63) % 64 }},
			{"row_mirror", 0x140, func(n int) int { return n/16*16 + 15 - n%16 }},
			{"row_half_mirror", 0x141, func(n int) int { return n/8*8 + 7 - n%8 }},
			{"row_bcast_15", 0x142, func(n int) int { return when(n > 15, n/16*16-1) }},
			{"row_bcast_31", 0x143, func(n int) int { return when(n > 31, 31) }},
			{"", 0x156, func(n int) int { return n/16*16 + 6 }},
			{"", 0x169, func(n int) int { return n ^ 9 }},
		} {
			cases = append(cases, laneCase{fmt.Sprintf("%%r = rocdl.update.dpp %%ti, %%x with %d, 15, 15, false : i32", c.control), from(c.source, true)})
			if c.name != "" {
				cases = append(cases, laneCase{"%r = amdgpu.dpp %ti %x " + c.name + " {row_mask = 13 : i32, bank_mask = 11 : i32, bound_ctrl = true} : i32",
					func(lane int) int {
						if lane/16 == 1 || lane%16/4 == 2 {
							return lane
						}
						return from(c.source, false)(lane)
					}})
			}
		}
		swapped := func(length int) func(int) int {
			return func(lane int) int { return 100 + map[bool]int{true: lane ^ length, false: lane}[isOn(lane^length)] }
		}
		ballot := 0
		for lane := range 64 {
			if isOn(lane) && lane > 20 {
				ballot |= 1 << lane
			}
		}
		cases = append(cases, []laneCase{
			{"%r = rocdl.readfirstlane %x : i32", alike(map[int]int{64: 100, 5: 101}[gap])},
			{"%r = rocdl.readlane %x, %i37 : (i32, i32) -> i32", alike(137)},
			{"%p_ = arith.cmpi sgt, %ti, %i20 : i32 %b_ = rocdl.ballot %p_ : i64 %n_ = arith.constant 16 : i64 %s_ = arith.shrui %b_, %n_ : i64" +
				" %r = arith.trunci %s_ : i64 to i32", alike(ballot >> 16)},
			{"%a_ = arith.muli %ti, %i29 : i32 %r = rocdl.ds_bpermute %a_, %x : (i32, i32) -> i32", from(func(n int) int { return n * 29 / 4 % 64 }, false)},
			{"%o_ = arith.constant 0x801b : i32 %r = rocdl.ds_swizzle %x, %o_ : (i32, i32) -> i32", from(func(n int) int { return n/4*4 + 3 - n%4 }, false)},
			{"%o_ = arith.constant 0xc060 : i32 %r = rocdl.ds_swizzle %x, %o_ : (i32, i32) -> i32", from(func(n int) int { return n/32*32 + (n+3)%32 }, false)},
			{"%o_ = arith.constant 0xc438 : i32 %r = rocdl.ds_swizzle %x, %o_ : (i32, i32) -> i32", from(func(n int) int { return n/8*8 + (n+7)%8 }, false)},
			{"%o_ = arith.constant 0xe000 : i32 %r = rocdl.ds_swizzle %x, %o_ : (i32, i32) -> i32", from(func(n int) int { return n/32*32 + int(bits.Reverse8(uint8(n))>>3) }, false)},
			{"%o_ = arith.constant 0xe018 : i32 %r = rocdl.ds_swizzle %x, %o_ : (i32, i32) -> i32", from(func(n int) int { return n/8*8 + [...]int{0, 4, 2, 6, 1, 5, 3, 7}[n%8] }, false)},
			{"%r = amdgpu.swizzle_bitmode %x 29 8 17 : i32", from(func(n int) int { return n/32*32 + (n&29 | 8) ^ 17 }, false)},
			{"%v_ = vector.broadcast %x : i32 to vector<3xi32> %s_ = amdgpu.swizzle_bitmode %v_ 31 0 1 : vector<3xi32> %r = vector.extract %s_[2] : i32 from vector<3xi32>",
				from(func(n int) int { return n ^ 1 }, false)},
			{"%lo_ = arith.constant 0x12345678 : i32 %r = rocdl.permlanex16 %ti, %x, %lo_, %i15, false, false : i32, i32",
				from(func(n int) int { return (n/16^1)*16 + [16]int{8, 7, 6, 5, 4, 3, 2, 1, 15}[n%16] }, true)},
			{"%r = amdgpu.permlane_swap %x 16 : i32", swapped(16)},
			{"%r = amdgpu.permlane_swap %x 32 : i32", swapped(32)},
		}...)
		prelude := fmt.Sprintf("%%h = arith.constant 100 : i32 %%x = arith.addi %%ti, %%h : i32 %%k = arith.remui %%ti, %%i%d : i32", gap)
		prelude += map[int]string{64: " " + allOn, 5: " %on = arith.cmpi ne, %k, %i0 : i32"}[gap]
		expectInLanes(t, threads(64), "gfx950", prelude, isOn, cases)
	}
	expectInLanes(t, in23(threads(64)), "gfx1200", allOn, everyLane, []laneCase{
		{"%r = rocdl.permlane16.var %i0, %ti, %i19, false, false : (i32, i32, i32) -> i32", func(n int) int { return n/16*16 + 3 }},
		{"%r = rocdl.permlanex16.var %i0, %ti, %ti, false, false : (i32, i32, i32) -> i32", func(n int) int { return n ^ 16 }},
	})
	threads(64).fails(t, "divergent barrier", kernel("", "%on = arith.cmpi ne, %ti, %i9 : i32 scf.if %on { %r = rocdl.readlane %ti, %i9 : (i32, i32) -> i32 }"))
	threads(32).fails(t, "out of bounds", kernel("", "%r = rocdl.readlane %ti, %i63 : (i32, i32) -> i32"))
	threads(64).refuses(t, "names no permutation", kernel("", "%r = rocdl.update.dpp %ti, %ti with 305, 15, 15, false : i32"))
	threads(64).refuses(t, "needs a constant", kernel("", "%r = rocdl.ds_swizzle %ti, %ti : (i32, i32) -> i32"))
}

func TestAMDsBarriersOrderABlock(t *testing.T) {
	const signal, wait = "rocdl.s.barrier.signal id = -1\n", "rocdl.s.barrier.wait id = -1\n"
	const store = "memref.store %v, %s[%t] : memref<128xi32, 3>\n"
	source := func(before, after string) string {
		return kernel("%out: !ints) workgroup(%s: memref<128xi32, 3>", `scf.for %n = %c0 to %c3 step %c1 {
			%ni = arith.index_cast %n : index to i32 %v = arith.addi %ti, %ni : i32 %low = arith.cmpi ult, %t, %c64 : index
			%other = arith.xori %t, %c64 : index `+before+` %got = memref.load %s[%other] : memref<128xi32, 3>
			%r = rocdl.readlane %got, %i0 : (i32, i32) -> i32 memref.store %r, %out[%t] : !ints `+after+"}")
	}
	out := make([]int32, 128)
	for _, barrier := range []string{
		"rocdl.barrier\n", "rocdl.s.waitcnt 0 rocdl.s.barrier\n", "amdgpu.lds_barrier\n", signal + "rocdl.s.setprio 1\n" + wait,
		"scf.if %low { rocdl.s.barrier } else { rocdl.sched.barrier 0 rocdl.s.barrier }\n",
	} {
		clear(out)
		threads(128).run(t, source(store+barrier, barrier), out)
		expectEqual(t, out, tabulate(128, func(th int) int32 { return int32(th/64*64 ^ 64 + 2) }))
	}
	threads(128).fails(t, "race", source(signal+store+wait, signal+wait), out)
	threads(128).fails(t, "race", source(store+signal, wait+signal+wait), out)
	in23(threads(128)).fails(t, "race", source(store+"rocdl.wave.barrier\n", "rocdl.barrier"), out)
	for _, wrong := range []string{
		"scf.if %on { rocdl.s.barrier }", "scf.if %on { rocdl.s.barrier } else { rocdl.s.barrier }", "scf.if %on {" + signal + wait + "}", wait, signal + signal,
	} {
		threads(64).fails(t, "divergent barrier", kernel("", "%on = arith.cmpi ult, %t, %c9 : index "+wrong))
	}
	in23(threads(64)).run(t, kernel(") workgroup(%s: !shared", `memref.store %ti, %s[%t] : !shared rocdl.wave.barrier %x = memref.load %s[%c3] : !shared`))
	threads(1).refuses(t, "other than the workgroup's", kernel("", "rocdl.s.barrier.signal id = 2"))
}

func TestAMDsArithmetic(t *testing.T) {
	float := func(code string, want float32) laneCase {
		return laneCase{code + " %r = arith.bitcast %f_ : f32 to i32", alike(int(math.Float32bits(want)))}
	}
	word := func(code, t string, want int) laneCase {
		return laneCase{code + " %w_ = vector.bitcast %v_ : " + t + " to vector<1xi32> %r = vector.extract %w_[0] : i32 from vector<1xi32>", alike(want)}
	}
	const prelude = allOn + ` %four = arith.constant 4.0 : f32 %less = arith.constant -1.5 : f32 %odd = arith.constant 2051.9 : f32
		%nan = arith.constant 0x7fc00000 : f32 %bytes = arith.constant 0xc4403c38 : i32 %most = arith.constant 0x7ffffff0 : i32
		%halves = arith.constant dense<[1.5, -2.0]> : vector<2xf16> %eights = arith.constant dense<[1.0, 2.0, 3.0, -4.0]> : vector<4xf8E4M3FNUZ>`
	// The bytes are 0.5, 0.75, 1 and -1.5 in E4M3FNUZ, and twice that in E4M3FN.
	expectInLanes(t, threads(1), "gfx942", prelude, everyLane, []laneCase{
		float("%f_ = rocdl.rcp %four f32 -> f32", 0.25), float("%f_ = rocdl.sqrt %four f32 -> f32", 2),
		float("%f_ = rocdl.exp2 %four f32 -> f32", 16), float("%f_ = rocdl.log %four f32 -> f32", 2),
		float("%f_ = rocdl.tanh %odd f32 -> f32", 1),
		float("%f_ = rocdl.fmed3 %odd, %less, %four : f32", 4), float("%f_ = rocdl.fmed3 %odd, %nan, %four : f32", 4),
		float("%f_ = rocdl.cvt.f32.fp8 %bytes[3] : f32", -1.5), float("%f_ = rocdl.cvt.f32.bf8 %bytes[1] : f32", 0.5),
		float("%p_ = rocdl.cvt.pk.f32.fp8 %bytes[true] : vector<2xf32> %f_ = vector.extract %p_[0] : f32 from vector<2xf32>", 1),
		{"%r = rocdl.cvt.pk.fp8.f32 %four, %less -> %bytes[false] : i32", alike(0xc440c450)},
		word("%v_ = rocdl.cvt.pkrtz %odd, %less : vector<2xf16>", "vector<2xf16>", 0xbe006801),
		float("%f_ = amdgpu.ext_packed_fp8 %eights[2] : vector<4xf8E4M3FNUZ> to f32", 3),
		float("%p_ = amdgpu.ext_packed_fp8 %eights[1] : vector<4xf8E4M3FNUZ> to vector<2xf32> %f_ = vector.extract %p_[1] : f32 from vector<2xf32>", -4),
		word("%v_ = amdgpu.packed_trunc_2xfp8 %four, %less into %eights[word 1] : f32 to vector<4xf8E4M3FNUZ> into vector<4xf8E4M3FNUZ>",
			"vector<4xf8E4M3FNUZ>", 0xc4504840),
	})
	expectInLanes(t, in23(threads(1)), "gfx1200", prelude, everyLane, []laneCase{
		float("%f_ = rocdl.cvt.f32.fp8 %bytes[3] : f32", -3), float("%f_ = rocdl.rsq %four f32 -> f32", 0.5),
		float("%f_ = rocdl.fdot2 %halves, %halves, %four : (vector<2xf16>, vector<2xf16>, f32) -> f32", 10.25),
		float("%f_ = rocdl.dot4.f32.fp8.bf8 %bytes, %bytes, %four : (i32, i32, f32) -> f32", 4+1*0.5+1.5*1+2*2+3*4),
		{"%r = rocdl.sdot4 %bytes, %bytes, %i1 : (i32, i32, i32) -> i32", alike(1 + 56*56 + 60*60 + 64*64 + 60*60)},
		{"%r = rocdl.udot8 %bytes, %bytes, %i1 : (i32, i32, i32) -> i32", alike(1 + 144 + 16 + 16 + 9 + 144 + 9 + 64)},
		{"%r = rocdl.sudot4 %bytes, %bytes, %i0 {signA = true} : (i32, i32, i32) -> i32", alike(56*56 + 60*60 + 64*64 - 60*196)},
		{"%r = rocdl.sdot4 %bytes, %bytes, %most {clamp = true} : (i32, i32, i32) -> i32", alike(math.MaxInt32)},
	})
}
