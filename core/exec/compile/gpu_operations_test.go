package compile_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
)

// perThread returns what each thread of a simulation has as the i32 %r after some code.
func perThread(t *testing.T, s *simulation, count int, body string) []int32 {
	t.Helper()
	out := make([]int32, count)
	s.run(t, kernel("%out: !ints", body+"\nmemref.store %r, %out[%g] : !ints"), out)
	return out
}

func TestEachIDAndSize(t *testing.T) {
	grid, block, cluster := [3]int{4, 2, 3}, [3]int{5, 3, 3}, [3]int{2, 1, 3}
	along := func(n int, sizes [3]int, dim int) int {
		return n / [3]int{1, sizes[0], sizes[0] * sizes[1]}[dim] % sizes[dim]
	}
	questions := map[string]func(b, th, dim int) int{
		"thread_id":          func(_, th, dim int) int { return along(th, block, dim) },
		"block_id":           func(b, _, dim int) int { return along(b, grid, dim) },
		"global_id":          func(b, th, dim int) int { return along(b, grid, dim)*block[dim] + along(th, block, dim) },
		"block_dim":          func(_, _, dim int) int { return block[dim] },
		"grid_dim":           func(_, _, dim int) int { return grid[dim] },
		"cluster_id":         func(b, _, dim int) int { return along(b, grid, dim) / cluster[dim] },
		"cluster_block_id":   func(b, _, dim int) int { return along(b, grid, dim) % cluster[dim] },
		"cluster_dim":        func(_, _, dim int) int { return grid[dim] / cluster[dim] },
		"cluster_dim_blocks": func(_, _, dim int) int { return cluster[dim] },
	}
	answers := map[string]func(b, th int) int{
		"lane_id":               func(_, th int) int { return th % 16 },
		"subgroup_id : index":   func(_, th int) int { return th / 16 },
		"num_subgroups : index": func(_, _ int) int { return 3 },
		"subgroup_size : index": func(_, _ int) int { return 16 },
	}
	for name, answer := range questions {
		for dim := range 3 {
			answers[name+" "+"xyz"[dim:dim+1]] = func(b, th int) int { return answer(b, th, dim) }
		}
	}
	const all = "memref<31x3x2x4x3x3x5xindex>"
	body, names := "%ty = gpu.thread_id y %tz = gpu.thread_id z %by = gpu.block_id y %bz = gpu.block_id z\n", []string{}
	for name := range answers {
		body += fmt.Sprintf("%%a%d = gpu.%s memref.store %%a%[1]d, %%out[%%c%[1]d, %%bz, %%by, %%b, %%tz, %%ty, %%t] : %[3]s\n", len(names), name, all)
		names = append(names, name)
	}
	s, out := &simulation{Launch: run.Launch{Grid: grid[:], Block: block[:], Cluster: cluster[:]}}, make([]int64, 31*24*45)
	s.SubgroupSize = 16
	s.run(t, kernel("%out: "+all, body), out)
	for i, got := range out {
		if name := names[i/(24*45)]; int(got) != answers[name](i/45%24, i%45) {
			t.Fatalf("gpu.%s is %d in thread %d of block %d", name, got, i%45, i/45%24)
		}
	}
}

func TestTheSubgroupSizeIsImplied(t *testing.T) {
	for _, c := range []struct {
		targets, attributes string
		want                int64
	}{
		{"", "", 32}, {"[#nvvm.target]", "", 32}, {"[#xevm.target]", "", 16},
		{`[#rocdl.target<chip = "gfx942">]`, "", 64}, {`[#rocdl.target<chip = "gfx1100">]`, "", 32},
		{`[#rocdl.target<chip = "gfx1100", features = "+wavefrontsize64">]`, "", 64},
		{"", "intel_reqd_sub_group_size = 8 : i32", 8}, {"", "spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 64>", 64},
	} {
		out := []int64{0}
		threads(1).run(t, fmt.Sprintf(`gpu.module @m %s { gpu.func @k(%%out: memref<index>) kernel attributes {%s} {
			%%n = gpu.subgroup_size : index memref.store %%n, %%out[] : memref<index> gpu.return } }`, c.targets, c.attributes), out)
		expectEqual(t, out, []int64{c.want})
	}
}

func TestCollectiveOperations(t *testing.T) {
	const count = 80 // so that the last subgroup has 16 lanes
	sumOf := func(belongs func(other int) bool) (sum int) {
		for other := range count {
			if belongs(other) {
				sum += other
			}
		}
		return sum
	}
	const whenValid = " : i32 %none = arith.constant -1 : i32 %r = arith.select %ok, %x, %none : i32"
	valid := func(source, i, width int) int {
		if i%32 >= width || source < i&^31 || source >= min(i&^31+width, count) {
			return -1
		}
		return source
	}
	ifOdd := func(op string) string {
		return `%odd = arith.trunci %ti : i32 to i1 %r = scf.if %odd -> i32 { %x = ` + op + ` scf.yield %x : i32 } else { scf.yield %i0 : i32 }`
	}
	for body, want := range map[string]func(i int) int{
		"%r = gpu.all_reduce add %ti uniform {} : (i32) -> i32": func(int) int { return count * (count - 1) / 2 },
		"%r = gpu.all_reduce maxui %ti {} : (i32) -> i32":       func(int) int { return count - 1 },
		"%r = gpu.all_reduce %ti { ^bb(%x: i32, %y: i32): %z = arith.ori %x, %y : i32 gpu.yield %z : i32 } : (i32) -> i32": func(int) int {
			return 127
		},
		"%r = gpu.subgroup_reduce add %ti uniform : (i32) -> i32": func(i int) int { return sumOf(func(o int) bool { return o/32 == i/32 }) },
		"%r = gpu.subgroup_reduce add %ti cluster(size = 4, stride = 2) : (i32) -> i32": func(i int) int {
			return sumOf(func(o int) bool { return o/8 == i/8 && o%2 == i%2 })
		},
		`%v = vector.broadcast %ti : i32 to vector<70xi32> %w = gpu.subgroup_reduce minsi %v : (vector<70xi32>) -> vector<70xi32>
		%r = vector.extract %w[69] : i32 from vector<70xi32>`: func(i int) int { return i &^ 31 },
		"%x, %ok = gpu.shuffle xor %ti, %i17, %i32" + whenValid:      func(i int) int { return valid(i^17, i, 32) },
		"%x, %ok = gpu.shuffle up %ti, %i3, %i32" + whenValid:        func(i int) int { return valid(i-3, i, 32) },
		"%x, %ok = gpu.shuffle down %ti, %i3, %i16" + whenValid:      func(i int) int { return valid(i+3, i, 16) },
		"%x, %ok = gpu.shuffle idx %ti, %i5, %i32" + whenValid:       func(i int) int { return i&^31 + 5 },
		"%x, %ok = gpu.rotate %ti, 3, 8" + whenValid:                 func(i int) int { return valid(i&^7+(i+3)%8, i, 8) },
		"%r = gpu.subgroup_broadcast %ti, specific_lane %i7 : i32":   func(i int) int { return i&^31 + 7 },
		ifOdd("gpu.subgroup_broadcast %ti, first_active_lane : i32"): func(i int) int { return (i&^31 + 1) * (i % 2) },
		ifOdd("gpu.subgroup_reduce add %i1 : (i32) -> i32"):          func(i int) int { return min(count-i&^31, 32) / 2 * (i % 2) },
		strings.Replace(ifOdd("gpu.subgroup_reduce or %i1 : (i32) -> i32"), "%r", "%y", 1) + " %r = gpu.subgroup_reduce add %y : (i32) -> i32": func(i int) int {
			return min(count-i&^31, 32) / 2
		},
		// Lanes that reach one operation in different iterations do not meet.
		`%turn = arith.remui %t, %c4 : index
		%r = scf.for %n = %c0 to %c4 step %c1 iter_args(%last = %i0) -> i32 {
			%mine = arith.cmpi eq, %n, %turn : index
			%next = scf.if %mine -> i32 { %x = gpu.subgroup_reduce add %ti : (i32) -> i32 scf.yield %x : i32 } else { scf.yield %last : i32 }
			scf.yield %next : i32
		}`: func(i int) int { return sumOf(func(o int) bool { return o/32 == i/32 && o%4 == i%4 }) },
	} {
		t.Run(body[:40], func(t *testing.T) {
			expectEqual(t, perThread(t, blocks(2, count), 2*count, body), tabulate(2*count, func(i int) int32 { return int32(want(i % count)) }))
		})
	}
}

func TestValuesOfEveryKindLastThroughBarriers(t *testing.T) {
	got := perThread(t, threads(7), 7, `
		%f = arith.sitofp %ti : i32 to f64 %h = arith.sitofp %ti : i32 to f16 %odd = arith.trunci %ti : i32 to i1
		%small = vector.broadcast %f : f64 to vector<8xf64> %large = vector.broadcast %ti : i32 to vector<100xi32>
		%own = memref.alloca() : memref<i32> memref.store %ti, %own[] : memref<i32>
		%v:2 = scf.for %n = %c0 to %c3 step %c1 iter_args(%s = %small, %l = %large) -> (vector<8xf64>, vector<100xi32>) {
			%more = memref.alloca() : memref<i32> memref.store %ti, %more[] : memref<i32>
			%second = arith.cmpi eq, %n, %c1 : index
			scf.if %second { gpu.barrier } else { scf.index_switch %n case 0 { gpu.barrier scf.yield } default { scf.yield } }
			%m = memref.load %more[] : memref<i32> %ms = vector.broadcast %m : i32 to vector<100xi32>
			%s2 = arith.addf %s, %small : vector<8xf64> %l2 = arith.addi %l, %ms : vector<100xi32>
			scf.yield %s2, %l2 : vector<8xf64>, vector<100xi32>
		}
		%x0 = vector.extract %v#0[7] : f64 from vector<8xf64> %x1 = arith.fptosi %x0 : f64 to i32
		%x2 = vector.extract %v#1[99] : i32 from vector<100xi32> %x3 = arith.fptosi %h : f16 to i32
		%x4 = memref.load %own[] : memref<i32> %x5 = arith.extui %odd : i1 to i32
		%all = vector.from_elements %x1, %x2, %x3, %x4, %x5 : vector<5xi32> %r = vector.reduction <add>, %all : vector<5xi32> into i32`)
	expectEqual(t, got, tabulate(7, func(i int) int32 { return int32(10*i + i%2) }))
}

func TestDynamicSharedMemoryHasTheSizeOfTheLaunch(t *testing.T) {
	const body = `%bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
		%s = memref.view %bytes[%c4][] : memref<?xi8, #gpu.address_space<workgroup>> to memref<8xi32, #gpu.address_space<workgroup>>
		memref.store %ti, %s[%t] : memref<8xi32, #gpu.address_space<workgroup>> gpu.barrier
		%other = arith.subi %c7, %t : index %r = memref.load %s[%other] : memref<8xi32, #gpu.address_space<workgroup>>`
	s := blocks(2, 8)
	s.SharedMemory = 36
	expectEqual(t, perThread(t, s, 16, body), tabulate(16, func(i int) int32 { return int32(7 - i%8) }))
	s.SharedMemory = 35
	s.fails(t, "out of bounds", kernel("", body))
}

func TestSubgroupMatrices(t *testing.T) {
	const m, n, k = 32, 8, 16
	source := kernel("%a: memref<32x16xi8>, %bt: memref<8x20xi8>, %c: memref<32x8xi32>", `
		%x = gpu.subgroup_mma_load_matrix %a[%c0, %c0] {leadDimension = 16 : index} : memref<32x16xi8> -> !gpu.mma_matrix<32x16xsi8, "AOp">
		%y = gpu.subgroup_mma_load_matrix %bt[%c0, %c4] {leadDimension = 20 : index, transpose} : memref<8x20xi8> -> !gpu.mma_matrix<16x8xui8, "BOp">
		%three = gpu.subgroup_mma_constant_matrix %i3 : !C
		%z = gpu.subgroup_mma_compute %x, %y, %three {b_transpose} : !gpu.mma_matrix<32x16xsi8, "AOp">, !gpu.mma_matrix<16x8xui8, "BOp"> -> !C
		%w = gpu.subgroup_mma_elementwise muli %z, %three : (!C, !C) -> !C
		%own = gpu.subgroup_mma_extract_thread_local %w[%c1] : !C -> i32
		%same = gpu.subgroup_mma_insert_thread_local %own, %w[%c1] : i32, !C -> !C
		gpu.subgroup_mma_store_matrix %same, %c[%c0, %c0] {leadDimension = 8 : index} : !C, memref<32x8xi32>`)
	source = `!C = !gpu.mma_matrix<32x8xi32, "COp">` + source
	for _, lanes := range []int{16, 32, 64} {
		a, bt, c, s := smallNumbers[int8](m*k), smallNumbers[int8](n*20), make([]int32, m*n), threads(lanes)
		s.SubgroupSize = lanes
		s.run(t, source, a, bt, c)
		expectEqual(t, c, tabulate(m*n, func(i int) int32 {
			sum := int32(3)
			for j := range k {
				sum += int32(a[i/n*k+j]) * int32(uint8(bt[i%n*20+4+j]))
			}
			return 3 * sum
		}))
	}
	arguments := []any{make([]int8, m*k), make([]int8, n*20), make([]int32, m*n)}
	threads(20).fails(t, "divergent barrier", source, arguments...)
	threads(32).fails(t, "out of bounds", strings.Replace(source, "%bt[%c0, %c4]", "%bt[%c0, %c5]", 1), arguments...)
}

// Go's fmt agrees with C on these conversions.
func TestPrintfIsCs(t *testing.T) {
	var body, want strings.Builder
	for i, x := range []float64{0, math.Copysign(0, -1), 0.5, 1.5, 2.5, -9.9996, 999999.5, 0.000099999, 1e-5, 123456789.125, 1e300, 5e-324, 0.1} {
		const format = "%f|%.0f|%12.3f|%-12.1f|%+.20f|%010.2f|%e|%.0e|%14.3E|%.6g|%.3G|%.17g"
		count := strings.Count(format, "%")
		fmt.Fprintf(&body, "%%x%d = arith.constant %#x : f64 gpu.printf \"%s\\n\"%s : f64%s\n", i, math.Float64bits(x), format,
			strings.Repeat(fmt.Sprintf(", %%x%d", i), count), strings.Repeat(", f64", count-1))
		fmt.Fprintf(&want, format+"\n", tabulate(count, func(int) any { return x })...)
	}
	body.WriteString(`%n = arith.constant -42 : i32 %big = arith.constant -1 : i64 %inf = arith.constant 0x7f800000 : f32
		gpu.printf "%d %5d %-5i| %05d %+d % d %.4d %u %x %#X %#o %c %hhu %llu %.0d|100%% %5f %F\n",
		%n, %n, %n, %n, %i7, %i7, %n, %n, %n, %i27, %i8, %i64, %n, %big, %i0, %inf, %inf
		: i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i64, i32, f32, f32`)
	want.WriteString("-42   -42 -42  | -0042 +7  7 -0042 4294967254 ffffffd6 0X1B 010 @ 214 18446744073709551615 |100%   inf INF\n")
	s := threads(1)
	s.run(t, kernel("", body.String()))
	expectEqual(t, strings.Split(s.output.String(), "\n"), strings.Split(want.String(), "\n"))

	s.refuses(t, "more conversions than arguments", kernel("", `gpu.printf "%d"`))
	s.refuses(t, "conversion %f for an argument of type i32", kernel("", `gpu.printf "%f", %i0 : i32`))
	s.refuses(t, "conversion other than", kernel("", `gpu.printf "%s", %i0 : i32`))
}

func FuzzPrintf(f *testing.F) {
	for _, format := range []string{"%d %f", "%", "%-+ #0999.999lld", "%.", "%99999999999999999999d", "%hhhx%G"} {
		f.Add(format)
	}
	f.Fuzz(func(t *testing.T, format string) {
		quoted := ""
		for _, b := range []byte(format) {
			quoted += fmt.Sprintf(`\%02x`, b)
		}
		err := threads(1).try(t, kernel("", `%f = arith.constant -1.7e308 : f64 gpu.printf "`+quoted+`", %i9, %f : i32, f64`))
		if err != nil && !strings.Contains(err.Error(), "conversion") {
			t.Error(err)
		}
	})
}

func TestWhatCannotBeSimulatedIsRefusedByName(t *testing.T) {
	threads(1).refuses(t, "'gpu.wait' op cannot run in a kernel", kernel("", "gpu.wait"))
	new(simulation).refuses(t, "'gpu.barrier' op can run only in a kernel", "func.func @f() { gpu.barrier return }")
	new(simulation).refuses(t, "'gpu.spgemm_create_descr' op needs the type", "func.func @f() { %d, %t = gpu.spgemm_create_descr async return }")
}
