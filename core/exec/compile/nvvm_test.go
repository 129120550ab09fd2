package compile_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
)

func (s *simulation) of(r release.Release) *simulation {
	s.context = core.NewContextOf(r)
	return s
}

var registerWidths = map[string]int{"i1": 1, "i8": 8, "i16": 16, "f16": 16, "bf16": 16, "vector<2xi8>": 16, "i64": 64, "f64": 64}

func structOf(fields []string) string { return "!llvm.struct<(" + strings.Join(fields, ", ") + ")>" }

// onRegisters gives each thread a row of bits as %x0, %x1 and so on, of the types in. It returns the
// bits of what body makes of them as %r, which is a struct if out has several types.
func (s *simulation) onRegisters(t *testing.T, in, out []string, body string, rows [][]uint64) [][]uint64 {
	t.Helper()
	integer := func(name string) string {
		if registerWidths[name] == 0 {
			return "i32"
		}
		return fmt.Sprint("i", registerWidths[name])
	}
	cast := func(op, to, from, source, target string) string {
		if source == target {
			op = "bitcast"
		}
		return fmt.Sprintf("%%%s = llvm.%s %%%s : %s to %s\n", to, op, from, source, target)
	}
	var source strings.Builder
	for i, name := range in {
		n := fmt.Sprint(i)
		fmt.Fprintf(&source, "%%in%d = memref.load %%in[%%g, %%c%[1]d] : !in\n", i)
		source.WriteString(cast("trunc", "cut"+n, "in"+n, "i64", integer(name)) + cast("bitcast", "x"+n, "cut"+n, integer(name), name))
	}
	source.WriteString(body + "\n")
	for i, name := range out {
		n, field := fmt.Sprint(i), "r"
		if len(out) > 1 {
			field += n
			fmt.Fprintf(&source, "%%%s = llvm.extractvalue %%r[%d] : %s\n", field, i, structOf(out))
		}
		source.WriteString(cast("bitcast", "bits"+n, field, name, integer(name)) + cast("zext", "out"+n, "bits"+n, integer(name), "i64"))
		fmt.Fprintf(&source, "memref.store %%out%d, %%out[%%g, %%c%[1]d] : !out\n", i)
	}
	results := make([]uint64, len(rows)*len(out))
	s.Grid = []int{len(rows) / s.Block[0]}
	s.run(t, fmt.Sprintf("!in = memref<?x%dxi64> !out = memref<?x%dxi64> ", len(in), len(out))+
		kernel("%in: !in, %out: !out", source.String()), slices.Concat(rows...), results)
	return slices.Collect(slices.Chunk(results, len(out)))
}

// expectRows compares what onRegisters has returned.
func expectRows(t *testing.T, what string, rows, got [][]uint64, want func(thread int) []uint64) {
	t.Helper()
	for i := range got {
		if !slices.Equal(got[i], want(i)) {
			t.Errorf("%s of %x gives %x in thread %d, want %x", what, rows[i], got[i], i, want(i))
			return
		}
	}
}

func randomWords(count, length int) [][]uint64 {
	random := rand.New(rand.NewPCG(uint64(count), uint64(length)))
	return tabulate(count, func(int) []uint64 { return tabulate(length, func(int) uint64 { return uint64(random.Uint32()) }) })
}

func bitOf(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

func TestSpecialRegisters(t *testing.T) {
	grid, block, cluster := [3]int{4, 2, 3}, [3]int{5, 3, 3}, [3]int{2, 1, 3}
	along := func(n int, sizes [3]int) [3]int {
		return [3]int{n % sizes[0], n / sizes[0] % sizes[1], n / sizes[0] / sizes[1]}
	}
	registers := func(b, thread int) map[string]int {
		id, lane := along(b, grid), thread%32
		all := map[string]int{"laneid": lane, "warpid": thread / 32, "warpsize": 32, "nwarpid": 32, "smid": 0, "nsmid": 1,
			"lanemask.eq": 1 << lane, "lanemask.lt": 1<<lane - 1, "lanemask.le": 2<<lane - 1, "lanemask.ge": -1 << lane, "lanemask.gt": -2 << lane,
			"cluster.nctarank": 6, "cluster.ctarank": id[0]%2 + 2*(id[2]%3), "dynamic.smem.size": 48}
		for dim, axis := range []string{".x", ".y", ".z"} {
			all["tid"+axis], all["ntid"+axis], all["ctaid"+axis], all["nctaid"+axis] = along(thread, block)[dim], block[dim], id[dim], grid[dim]
			all["clusterid"+axis], all["nclusterid"+axis] = id[dim]/cluster[dim], grid[dim]/cluster[dim]
			all["cluster.ctaid"+axis], all["cluster.nctaid"+axis] = id[dim]%cluster[dim], cluster[dim]
		}
		return all
	}
	const all = "memref<3x2x4x3x3x5x38xi32>"
	body, names := "%ty = gpu.thread_id y %tz = gpu.thread_id z %by = gpu.block_id y %bz = gpu.block_id z\n", []string{}
	for name := range registers(0, 0) {
		body += fmt.Sprintf("%%a%d = nvvm.read.ptx.sreg.%s : i32 memref.store %%a%[1]d, %%out[%%bz, %%by, %%b, %%tz, %%ty, %%t, %%c%[1]d] : %[3]s\n",
			len(names), name, all)
		names = append(names, name)
	}
	s, out := &simulation{Launch: run.Launch{Grid: grid[:], Block: block[:], Cluster: cluster[:], SharedMemory: 48}}, make([]int32, 24*45*38)
	s.run(t, kernel("%out: "+all, body), out)
	for n := range 24 * 45 {
		want := registers(n/45, n%45)
		for i, name := range names {
			if got := out[38*n+i]; got != int32(want[name]) {
				t.Fatalf("%s is %d in thread %d of block %d", name, got, n%45, n/45)
			}
		}
	}
	expectEqual(t, perThread(t, blocks(2, 2), 4, `%x = nvvm.read.ptx.sreg.clock : i32 %y = nvvm.read.ptx.sreg.clock : i32
		%later = arith.cmpi sgt, %y, %x : i32 %r = arith.extui %later : i1 to i32`), []int32{1, 1, 1, 1})
}

func TestShuffles(t *testing.T) {
	// These are the meanings of CUDA's functions with a width, which make the operand mask_and_clamp as below.
	for kind, source := range map[string]func(lane, n, width int) (int, bool){
		"idx":  func(lane, n, width int) (int, bool) { return lane/width*width + n%width, true },
		"up":   func(lane, n, width int) (int, bool) { return lane - n, lane%width >= n },
		"down": func(lane, n, width int) (int, bool) { return lane + n, lane%width+n < width },
		"bfly": func(lane, n, width int) (int, bool) { return lane ^ n, (lane^n)/width <= lane/width },
	} {
		rows := randomWords(6*64, 3)
		for i, row := range rows {
			row[2] = uint64(32-1<<(i/64))<<8 | 31*bitOf(kind != "up")
		}
		got := threads(64).onRegisters(t, []string{"f32", "i32", "i32"}, []string{"f32", "i1"}, `%all = arith.constant -1 : i32
			%r = nvvm.shfl.sync `+kind+" %all, %x0, %x1, %x2 {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>", rows)
		expectRows(t, kind, rows, got, func(i int) []uint64 {
			if lane, ok := source(i%32, int(rows[i][1]%32), 1<<(i/64)); ok {
				return []uint64{rows[i/32*32+lane][0], 1}
			}
			return []uint64{rows[i][0], 0}
		})
	}
}

func TestVotesMatchesAndReductions(t *testing.T) {
	// Each warp has two groups, whose values are mixed, all zero or all alike.
	rows := randomWords(8*32, 2)
	for i, row := range rows {
		if row[1] = 0x0ff0f0a6; row[1]>>(i%32)&1 == 0 {
			row[1] ^= 0xffffffff
		}
		row[0] = [...]uint64{row[0], row[0] % 3, 0, 0x80000001}[i/32%4]
	}
	lanes := func(i int, holds func(x uint64) bool) (mask uint64) {
		for lane := range 32 {
			mask |= bitOf(holds(rows[i/32*32+lane][0])) << lane
		}
		return mask & rows[i][1]
	}
	odd := func(i int) uint64 { return lanes(i, func(x uint64) bool { return x%2 == 1 }) }
	alike := func(i int) uint64 { return lanes(i, func(x uint64) bool { return x == rows[i][0] }) }
	expect := func(op, out string, want func(i int) []uint64) {
		got := threads(64).onRegisters(t, []string{"i32", "i32"}, strings.Fields(out), "%p = arith.trunci %x0 : i32 to i1 %r = nvvm."+op, rows)
		expectRows(t, op, rows, got, want)
	}
	expect("vote.sync ballot %x1, %p -> i32", "i32", func(i int) []uint64 { return []uint64{odd(i)} })
	expect("vote.sync any %x1, %p -> i1", "i1", func(i int) []uint64 { return []uint64{bitOf(odd(i) != 0)} })
	expect("vote.sync all %x1, %p -> i1", "i1", func(i int) []uint64 { return []uint64{bitOf(odd(i) == rows[i][1])} })
	expect("vote.sync uni %x1, %p -> i1", "i1", func(i int) []uint64 { return []uint64{bitOf(odd(i) == rows[i][1] || odd(i) == 0)} })
	expect("match.sync any %x1, %x0 : i32 -> i32", "i32", func(i int) []uint64 { return []uint64{alike(i)} })
	expect("match.sync all %x1, %x0 : i32 -> !llvm.struct<(i32, i1)>", "i32 i1", func(i int) []uint64 {
		isAll := bitOf(alike(i) == rows[i][1])
		return []uint64{isAll * rows[i][1], isAll}
	})
	expect("elect.sync %x1 -> i1", "i1", func(i int) []uint64 { return []uint64{bitOf(bits.TrailingZeros64(rows[i][1]) == i%32)} })
	for kind, combine := range map[string]func(a, b uint32) uint32{
		"add": func(a, b uint32) uint32 { return a + b }, "and": func(a, b uint32) uint32 { return a & b },
		"or": func(a, b uint32) uint32 { return a | b }, "xor": func(a, b uint32) uint32 { return a ^ b },
		"umin": func(a, b uint32) uint32 { return min(a, b) }, "umax": func(a, b uint32) uint32 { return max(a, b) },
		"min": func(a, b uint32) uint32 { return uint32(min(int32(a), int32(b))) },
		"max": func(a, b uint32) uint32 { return uint32(max(int32(a), int32(b))) },
	} {
		expect("redux.sync "+kind+" %x0, %x1 : i32 -> i32", "i32", func(i int) []uint64 {
			total := uint32(rows[i][0])
			for lane := range 32 {
				if lane != i%32 && rows[i][1]>>lane&1 != 0 {
					total = combine(total, uint32(rows[i/32*32+lane][0]))
				}
			}
			return []uint64{uint64(total)}
		})
	}
	floats := [][]uint64{{0xc0400000}, {0x7fc00000}, {0x3f800000}, {0x40000000}} // -3, NaN, 1 and 2
	for op, want := range map[string]uint64{"fmin %x0, %i15": 0xc0400000, "fmax %x0, %i15": 0x40000000,
		"fmin %x0, %i15 {abs = true}": 0x3f800000, "fmax %x0, %i15 {nan = true}": 0x7fffffff} {
		got := threads(4).onRegisters(t, []string{"f32"}, []string{"f32"}, "%r = nvvm.redux.sync "+op+" : f32 -> f32", floats)
		expectRows(t, op, floats, got, func(int) []uint64 { return []uint64{want} })
	}
}

func TestTheSoftmaxOfTheExamples(t *testing.T) {
	source, err := os.ReadFile("../../release/llvm23/nvvm/testdata/softmax.mlir")
	if err != nil {
		t.Fatal(err)
	}
	in := smallNumbers[float32](4 * 32)
	out := slices.Clone(in)
	blocks(2, 64).of(release.LLVM23).run(t, string(source), out)
	for i, got := range out {
		total := 0.0
		for _, x := range in[i/32*32:][:32] {
			total += math.Exp(float64(x))
		}
		if want := math.Exp(float64(in[i])) / total; !(math.Abs(float64(got)/want-1) < 1e-5) {
			t.Fatalf("element %d is %g, want %g", i, got, want)
		}
	}
}

func TestLaunchBounds(t *testing.T) {
	bounded := func(attribute string) string {
		return strings.Replace(kernel("%out: !ints", "%n = nvvm.read.ptx.sreg.cluster.ctarank : i32 memref.store %n, %out[%b] : !ints"),
			"kernel {", "kernel attributes {nvvm."+attribute+"} {", 1)
	}
	out := make([]int32, 4)
	blocks(4, 8).run(t, bounded("cluster_dim = array<i32: 2>, nvvm.reqntid = array<i32: 8>, nvvm.maxntid = array<i32: 4, 2>"), out)
	expectEqual(t, out, []int32{0, 1, 0, 1})
	for _, attribute := range []string{"reqntid = array<i32: 4, 2>", "maxntid = array<i32: 7>", "cluster_dim = array<i32: 3>"} {
		blocks(4, 8).fails(t, "size mismatch", bounded(attribute), out)
	}
}

// refusedOfNVIDIA matches the operations of which no form is simulated.
var refusedOfNVIDIA = regexp.MustCompile(`^nvvm\.(breakpoint|clusterlaunchcontrol\..*|convert\..*(x4|s2f6).*|cp\.async\.bulk\..*|inline_ptx|mapa|` +
	`mma\.(block_scale|sp\..*)|read\.ptx\.sreg\.(envreg.*|gridid|(aggr|total)\.smem\.size)|st\.bulk|tcgen05\..*|tensormap\.replace|wgmma\..*)$|` +
	`^nvgpu\.(mbarrier\.get|mma\.sp\.sync|tma\..*|warpgroup\..*)$`)

// inOwnFunction returns a function of a name that has one operation on its arguments, and a call of it.
func inOwnFunction(op ir.Operation, name string) (function, call string) {
	var names, types, parameters, results []string
	for i, t := range op.OperandTypes() {
		names, types = append(names, fmt.Sprintf("%%%s_%d", name, i)), append(types, t.String())
		parameters = append(parameters, names[i]+": "+types[i])
		call += fmt.Sprintf("%s = ub.poison : %s\n", names[i], types[i])
	}
	for _, t := range op.ResultTypes() {
		results = append(results, t.String())
	}
	list := func(words []string) string { return strings.Join(words, ", ") }
	function = fmt.Sprintf("func.func @%s(%s) { %q(%s) %s : (%s) -> (%s) return }\n",
		name, list(parameters), op.Name(), list(names), op.Attrs().String(), list(types), list(results))
	return function, call + fmt.Sprintf("func.call @%s(%s) : (%s) -> ()\n", name, list(names), list(types))
}

// The dialects' own cases have every operation, in many forms.
func TestEachOperationOfNVIDIAIsRunOrRefused(t *testing.T) {
	forms := map[string]bool{}
	for _, r := range []release.Release{release.LLVM22, release.LLVM23} {
		// nvvm.exit is refused in a function that is called, and has its case among the verdicts.
		c, runs, seen := core.NewContextOf(r), map[string]bool{"nvvm.exit": true}, map[string]bool{"nvvm.exit": true}
		paths, _ := filepath.Glob("../../dialect/nv*/testdata/*.mlir")
		newer, _ := filepath.Glob("../../release/llvm23/nvvm/testdata/*.mlir")
		module := func(functions, calls string) string {
			return "gpu.module @m { " + functions + "gpu.func @k() kernel { " + calls + "gpu.return } }"
		}
		var functions, calls string
		for _, path := range slices.Concat(paths, newer) {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			} else if strings.Contains(path, "invalid") {
				continue
			}
			for part := range strings.SplitSeq(string(source), "// -----") {
				cases, err := text.Parse(c, part, text.ParseOptions{})
				if err != nil { // it is for the other release
					continue
				}
				for op := range cases.PreOrder() {
					if !strings.HasPrefix(op.Name(), "nv") {
						continue
					}
					form, _ := inOwnFunction(op, "f")
					if forms[form] && runs[op.Name()] || seen[op.Name()] && refusedOfNVIDIA.MatchString(op.Name()) {
						continue
					}
					forms[form], seen[op.Name()] = true, true
					function, call := inOwnFunction(op, fmt.Sprint("f", len(runs)))
					k := parse(t, c, module(function, call)).Region(0).Entry().Last().Region(0).Entry().Last()
					if _, err := compile.Function(k, compile.Options{Unchecked: true}); err == nil && !runs[op.Name()] {
						runs[op.Name()], functions, calls = true, functions+function, calls+call
					}
				}
			}
		}
		for _, name := range slices.Concat(c.Dialect("nvvm").OpNames(), c.Dialect("nvgpu").OpNames()) {
			if !seen[name] || runs[name] == refusedOfNVIDIA.MatchString(name) {
				t.Errorf("in LLVM %d, %s has a case: %t, and runs: %t", r, name, seen[name], runs[name])
			}
		}
		// The module is valid with checks too, and one of those stops it.
		if err := threads(32).of(r).try(t, module(functions, calls)); !strings.Contains(fmt.Sprint(err), " in @k") {
			t.Errorf("got %v, want a fault", err)
		}
	}
	threads(32).refuses(t, "'nvvm.breakpoint' op cannot be simulated", kernel("", "nvvm.breakpoint"))
	wide := threads(64)
	wide.SubgroupSize = 64
	wide.refuses(t, "needs subgroups of 32 threads", kernel("", "nvvm.barrier0"))
}
