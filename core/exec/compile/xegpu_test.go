package compile_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
)

// xe is kernel with %block for the block's id, !desc, #block and #scatter for xegpu's longer names, and %A, %B and %C for the flat arguments
// %a, %b and %c as matrices of some types, such as 8x16xf32.
func xe(body string, matrices ...string) string {
	var parameters []string
	views := ""
	for i, matrix := range matrices {
		fields, name := strings.Split(matrix, "x"), string(rune('a'+i))
		flat := "memref<?x" + fields[len(fields)-1] + ">"
		if parameters = append(parameters, "%"+name+": "+flat); len(fields) == 3 {
			views += fmt.Sprintf("%%%s = memref.reinterpret_cast %%%s to offset: [0], sizes: [%s, %s], strides: [%[4]s, 1] : %s to memref<%s>\n",
				strings.ToUpper(name), name, fields[0], fields[1], flat, matrix)
		}
	}
	return strings.NewReplacer("!desc", "!xegpu.tensor_desc", "#block", "#xegpu.block_tdesc_attr", "#scatter", "#xegpu.scatter_tdesc_attr",
		"%b = gpu.block_id", "%block = gpu.block_id").
		Replace(kernel(strings.Join(parameters, ", "), views+body))
}

// vectorCompute makes each thread of a kernel a subgroup.
func vectorCompute(source string) string {
	return strings.Replace(source, " kernel {", " kernel attributes {VectorComputeFunctionINTEL} {", 1)
}

func inLLVM23(s *simulation) *simulation {
	s.context = core.NewContextOf(23)
	return s
}

// fromOne returns 1, 2, 3 and so on, so that 0 is no element.
func fromOne[T int8 | int16 | int32 | float32](count int) []T {
	return tabulate(count, func(i int) T { return T(i + 1) })
}

// dump stores %v, of some type, to the flat %b from an index on.
func dump(t string, count int, element, at string) string {
	return fmt.Sprintf("\n%%flat = vector.shape_cast %%v : %s to vector<%dx%s> vector.store %%flat, %%b[%s] : memref<?x%[3]s>, vector<%[2]dx%[3]s>\n",
		t, count, element, at)
}

func TestXeGPULoadsBlocks(t *testing.T) {
	// Each case says which row and column of the block an element of the vector is.
	for _, test := range []struct {
		block, attributes, vector string
		count                     int
		element                   func(lane, i int) (row, column int)
		isShare                   bool
	}{
		{"8x16xi16", "", "8x16", 128, func(_, i int) (int, int) { return i / 16, i % 16 }, false},
		{"8x16xi16", "<{packed}>", "4x16x2", 128, func(_, i int) (int, int) { return i/32*2 + i%2, i / 2 % 16 }, false},
		{"8x16xi16", "<{transpose = array<i64: 1, 0>}>", "16x8", 128, func(_, i int) (int, int) { return i % 8, i / 8 }, false},
		{"8x16xi16", "<{packed, transpose = array<i64: 1, 0>}>", "8x8x2", 128, func(_, i int) (int, int) { return i / 2 % 8, i/16*2 + i%2 }, false},
		{"2x8xi16, #block<array_length = 2>", "", "2x2x8", 32, func(_, i int) (int, int) { return i / 8 % 2, i/16*8 + i%8 }, false},
		{"8x16xi16", "", "8", 8, func(lane, i int) (int, int) { return i, lane }, true},
		{"8x16xi16", "<{packed}>", "8", 8, func(lane, i int) (int, int) { return i, lane }, true},
		{"4x32xi16", "", "8", 8, func(lane, i int) (int, int) { return i / 2, 2*lane + i%2 }, true},
		{"8x8xi16", "", "4", 4, func(lane, i int) (int, int) { return 2*i + lane/8, lane % 8 }, true},
		{"16x8xi16", "<{transpose = array<i64: 1, 0>}>", "8", 8, func(lane, i int) (int, int) { return lane, i }, true},
		{"8x16xi16", "<{transpose = array<i64: 1, 0>}>", "8", 8, func(lane, i int) (int, int) { return lane % 8, i/2*4 + lane/8*2 + i%2 }, true},
		{"32x4xi16", "<{transpose = array<i64: 1, 0>}>", "8", 8, func(lane, i int) (int, int) { return 2*lane + i/2%2, i/4*2 + i%2 }, true},
		{"4x16xi16, #block<array_length = 2>", "", "8", 8, func(lane, i int) (int, int) { return i % 4, i/4*16 + lane }, true},
	} {
		// The blocks are inside the matrix, and over each of its corners.
		origins, lanes, first := [][2]int{{1, 3}, {-2, -5}, {17, 33}}, 1, "%c0"
		if test.isShare {
			lanes, first = 16, "%t"
		}
		source := xe(fmt.Sprintf(`%%d = xegpu.create_nd_tdesc %%A[1, 3] : memref<20x40xi16> -> !desc<%s>
			%%count = arith.constant %d : index %%all = arith.constant %d : index %%own = arith.muli %s, %%count : index
			%%rows = arith.constant dense<[0, -3, 16]> : vector<3xindex> %%columns = arith.constant dense<[0, -8, 30]> : vector<3xindex>
			scf.for %%n = %%c0 to %%c3 step %%c1 {
				%%row = vector.extract %%rows[%%n] : index from vector<3xindex> %%column = vector.extract %%columns[%%n] : index from vector<3xindex>
				%%moved = xegpu.update_nd_offset %%d, [%%row, 0] : !desc<%[1]s>
				%%v = xegpu.load_nd %%moved[0, %%column] %[5]s : !desc<%[1]s> -> vector<%[6]sxi16>
				%%before = arith.muli %%n, %%all : index %%at = arith.addi %%before, %%own : index %[7]s }`,
			test.block, test.count, test.count*lanes, first, test.attributes, test.vector,
			dump("vector<"+test.vector+"xi16>", test.count, "i16", "%at")), "20x40xi16", "i16")
		got := make([]int16, 3*lanes*test.count)
		threads(16).run(t, source, fromOne[int16](800), got)
		expectEqual(t, got, tabulate(len(got), func(i int) int16 {
			row, column := test.element(i/test.count%lanes, i%test.count)
			origin := origins[i/test.count/lanes]
			if row, column = row+origin[0], column+origin[1]; row < 0 || row >= 20 || column < 0 || column >= 40 {
				return 0
			}
			return int16(row*40 + column + 1)
		}))
	}
}

// LLVM loads these as 32 rows of 16 bytes, of which each lane gets a column.
func TestXeGPUPacksNibblesAsBytes(t *testing.T) {
	numbers, got := smallNumbers[int8](1024), make([]int8, 1024)
	threads(16).run(t, xe(`%nibbles = memref.alloca() : memref<32x32xi4>
		%wide = vector.load %A[%c0, %c0] : memref<32x32xi8>, vector<32x32xi8> %narrow = arith.trunci %wide : vector<32x32xi8> to vector<32x32xi4>
		vector.store %narrow, %nibbles[%c0, %c0] : memref<32x32xi4>, vector<32x32xi4>
		%d = xegpu.create_nd_tdesc %nibbles : memref<32x32xi4> -> !desc<32x32xi4>
		%own = xegpu.load_nd %d[0, 0] <{packed}> : !desc<32x32xi4> -> vector<64xi4>
		%v = arith.extsi %own : vector<64xi4> to vector<64xi8> %at = arith.muli %t, %c64 : index`+
		dump("vector<64xi8>", 64, "i8", "%at"), "32x32xi8", "i8"), numbers, got)
	expectEqual(t, got, tabulate(1024, func(i int) int8 { return numbers[i%64/2*32+i/64*2+i%2] }))
}

func TestXeGPUStoresOnlyWhatIsInside(t *testing.T) {
	for _, vector := range []string{"8x16", "8"} {
		for _, isUnchecked := range []bool{false, true} {
			s, got := threads(16), make([]int32, 120)
			s.Unchecked = isUnchecked
			s.run(t, xe(fmt.Sprintf(`%%from = xegpu.create_nd_tdesc %%A : memref<8x16xi32> -> !desc<8x16xi32>
				%%to = xegpu.create_nd_tdesc %%B : memref<6x20xi32> -> !desc<8x16xi32>
				xegpu.prefetch_nd %%from[100, 0] : !desc<8x16xi32>
				%%v = xegpu.load_nd %%from[0, 0] : !desc<8x16xi32> -> vector<%sxi32>
				xegpu.store_nd %%v, %%to[-1, 9] : vector<%[1]sxi32>, !desc<8x16xi32>`, vector), "8x16xi32", "6x20xi32"), fromOne[int32](128), got)
			expectEqual(t, got, tabulate(120, func(i int) int32 {
				if i%20 < 9 {
					return 0
				}
				return int32((i/20+1)*16 + i%20 - 9 + 1)
			}))
		}
	}
}

func TestXeGPUDescriptorsOfViewsAndAddresses(t *testing.T) {
	for create, element := range map[string]func(row, column int) int{
		`%m = memref.subview %A[1, 2] [4, 8] [2, 2] : memref<10x20xi32> to memref<4x8xi32, strided<[40, 2], offset: 22>>
		%d = xegpu.create_nd_tdesc %m[1, 1] : memref<4x8xi32, strided<[40, 2], offset: 22>>`: func(r, c int) int { return 22 + 40*(r+1) + 2*(c+1) },
		`%m = memref.reinterpret_cast %a to offset: [0], sizes: [5, 4, 10], strides: [40, 10, 1] : memref<?xi32> to memref<5x4x10xi32>
		%d = xegpu.create_nd_tdesc %m[%c3, 2, 5] : memref<5x4x10xi32>`: func(r, c int) int { return 145 + 10*r + c },
		`%p = memref.extract_aligned_pointer_as_index %a : memref<?xi32> -> index %q = arith.addi %p, %c8 : index %n = arith.index_cast %q : index to i64
		%d = xegpu.create_nd_tdesc %n[1, 0], shape: [%c9, 7], strides: [%c11, 1] : i64`: func(r, c int) int { return 13 + 11*r + c },
	} {
		got := make([]int32, 8)
		threads(16).run(t, xe(create+" -> !desc<2x4xi32> %v = xegpu.load_nd %d : !desc<2x4xi32> -> vector<2x4xi32>"+
			dump("vector<2x4xi32>", 8, "i32", "%c0"), "10x20xi32", "i32"), fromOne[int32](200), got)
		expectEqual(t, got, tabulate(8, func(i int) int32 { return int32(element(i/4, i%4) + 1) }))
	}

	// Lanes take a run in turn, and it goes on past the end of a row.
	got := make([]int32, 32)
	threads(16).run(t, xe(`%d = xegpu.create_nd_tdesc %A[1, 3] : memref<10x20xi32> -> !desc<32xi32> %at = arith.muli %t, %c2 : index
		%v = xegpu.load_nd %d : !desc<32xi32> -> vector<2xi32>`+dump("vector<2xi32>", 2, "i32", "%at"), "10x20xi32", "i32"), fromOne[int32](200), got)
	expectEqual(t, got, tabulate(32, func(i int) int32 { return int32(24 + i/2 + i%2*16) }))
}

func TestXeGPUGathersAndScatters(t *testing.T) {
	// Offset i is 5i + 1 and has a chunk of two. Every third is masked off.
	const lanes = `%steps = vector.step : vector<Nxindex> %five = arith.constant dense<5> : vector<Nxindex> %one = arith.constant dense<1> : vector<Nxindex>
		%three = arith.constant dense<3> : vector<Nxindex> %fives = arith.muli %steps, %five : vector<Nxindex> %offsets = arith.addi %fives, %one : vector<Nxindex>
		%rests = arith.remui %steps, %three : vector<Nxindex> %mask = arith.cmpi ne, %rests, %one : vector<Nxindex> `
	const descriptors = `%start = xegpu.create_tdesc %a, %fives : memref<?xi32>, vector<Nxindex> -> D
		%from = xegpu.update_offset %start, %one : D, vector<Nxindex> %to = xegpu.create_tdesc %b, %offsets : memref<?xi32>, vector<Nxindex> -> D
		xegpu.prefetch %from : D %v = xegpu.load %from, %mask : D, vector<Nxi1> -> V xegpu.store %v, %to, %mask : V, D, vector<Nxi1>`
	for _, test := range []struct {
		count        int
		vector, body string
	}{
		{16, "16x2", descriptors}, {100, "100x2", descriptors}, {16, "2", descriptors},
		{100, "100x2", `%v = xegpu.load %a[%offsets], %mask <{chunk_size = 2}> : memref<?xi32>, vector<Nxindex>, vector<Nxi1> -> V
			xegpu.store %v, %b[%offsets], %mask <{chunk_size = 2}> : V, memref<?xi32>, vector<Nxindex>, vector<Nxi1>`},
		{16, "2", `%offset = vector.extract %offsets[%t] : index from vector<Nxindex> %on = vector.extract %mask[%t] : i1 from vector<Nxi1>
			%p = memref.extract_aligned_pointer_as_index %a : memref<?xi32> -> index %address = arith.index_cast %p : index to i64
			%v = xegpu.load %address[%offset], %on <{chunk_size = 2}> : i64, index, i1 -> V
			xegpu.store %v, %b[%offset], %on <{chunk_size = 2}> : V, memref<?xi32>, index, i1`},
	} {
		body := strings.ReplaceAll(lanes+test.body, "D", "!desc<Nx2xi32, #scatter<chunk_size = 2>>")
		source := xe(strings.NewReplacer("N", fmt.Sprint(test.count), "V", "vector<"+test.vector+"xi32>").Replace(body), "i32", "i32")
		size := 5*test.count - 2
		got := make([]int32, size)
		threads(16).run(t, source, fromOne[int32](size), got)
		expectEqual(t, got, tabulate(size, func(i int) int32 {
			if i/5%3 == 1 || i%5 != 1 && i%5 != 2 {
				return 0
			}
			return int32(i + 1)
		}))
		threads(16).fails(t, check.OutOfBounds, source, fromOne[int32](size-1), got)
	}
}

func TestXeGPUAtomics(t *testing.T) {
	for _, descriptor := range []string{
		"xegpu.create_tdesc %a, %steps : memref<?xi32>, vector<16xindex> -> !desc<16xi32, #scatter<>>",
		"xegpu.create_nd_tdesc %a : memref<?xi32> -> !desc<16xi32>",
	} {
		_, d, _ := strings.Cut(descriptor, "-> ")
		sums, olds := fromOne[int32](16), make([]int32, 48)
		blocks(3, 16).run(t, xe(`%steps = vector.step : vector<16xindex> %d = `+descriptor+`
			%mask = vector.constant_mask [9] : vector<16xi1> %terms = arith.constant dense<10> : vector<16xi32>
			%v = xegpu.atomic_rmw addi %d, %mask, %terms : `+d+`, vector<16xi1>, vector<16xi32> -> vector<16xi32>
			%at = arith.muli %block, %c16 : index`+dump("vector<16xi32>", 16, "i32", "%at"), "i32", "i32"), sums, olds)
		expectEqual(t, sums, tabulate(16, func(i int) int32 { return int32(i + 1 + 30*min(9/(i+1), 1)) }))
		expectEqual(t, olds, tabulate(48, func(i int) int32 { return int32((i%16 + 1 + i/16*10) * min(9/(i%16+1), 1)) }))
	}
}

func TestXeGPUMatricesInSharedMemory(t *testing.T) {
	for layout, position := range map[string]func(row, column int) int{
		"":                                     func(r, c int) int { return r*32 + c },
		", #xegpu.mem_layout<stride = [1, 8]>": func(r, c int) int { return c*8 + r },
		", #xegpu.mem_layout<block = [4, 16]>": func(r, c int) int { return r/4*128 + c/16*64 + r%4*16 + c%16 },
		", #xegpu.mem_layout<block = [4, 16], stride = [1, 8]>": func(r, c int) int { return c/16*128 + r/4*64 + c%16*4 + r%4 },
	} {
		got, want := make([]int32, 256), make([]int32, 256)
		threads(16).run(t, xe(strings.ReplaceAll(`%bytes = memref.alloc() : memref<1024xi8, 3>
			%m = xegpu.create_mem_desc %bytes : memref<1024xi8, 3> -> M %run = xegpu.create_mem_desc %bytes : memref<1024xi8, 3> -> !xegpu.mem_desc<1x256xi32>
			%x = vector.load %A[%c0, %c0] : memref<8x32xi32>, vector<8x32xi32> xegpu.store_matrix %x, %m[0, 0] : vector<8x32xi32>, M
			xegpu.fence memory_kind = slm, fence_scope = workgroup
			%v = xegpu.load_matrix %run[0, 0] : !xegpu.mem_desc<1x256xi32> -> vector<256xi32>`, "M", "!xegpu.mem_desc<8x32xi32"+layout+">")+
			dump("vector<256xi32>", 256, "i32", "%c0"), "8x32xi32", "i32"), fromOne[int32](256), got)
		for i := range want {
			want[position(i/32, i%32)] = int32(i + 1)
		}
		expectEqual(t, got, want)
	}

	// Lanes store a block together, and each then loads a row that others have written.
	const m = "!xegpu.mem_desc<16x16xi32, #xegpu.mem_layout<block = [16, 16]>>"
	got := make([]int32, 256)
	threads(16).run(t, xe(`%bytes = memref.alloc() : memref<1024xi8, 3> %m = xegpu.create_mem_desc %bytes : memref<1024xi8, 3> -> `+m+`
		%at = arith.muli %t, %c16 : index %x = vector.load %a[%at] : memref<?xi32>, vector<16xi32>
		xegpu.store_matrix %x, %m[0, 0] <{subgroup_block_io}> : vector<16xi32>, `+m+`
		%v = xegpu.load_matrix %m[%t, 0] : `+m+`, index -> vector<16xi32>`+dump("vector<16xi32>", 16, "i32", "%at"), "i32", "i32"), fromOne[int32](256), got)
	expectEqual(t, got, tabulate(256, func(i int) int32 { return int32(i%16*16 + i/16 + 1) }))
}

func productOf[T, R int8 | int32 | float32](a, b []T, c []R, columns int) []R {
	depth := len(b) / columns
	return tabulate(len(c), func(i int) R {
		sum := c[i]
		for k := range depth {
			sum += R(a[i/columns*depth+k]) * R(b[k*columns+i%columns])
		}
		return sum
	})
}

// xeProduct returns a kernel for C += A * B, given the shapes of the three vectors.
func xeProduct(rows, columns, depth int, element, sum, factor string, shapes [3]string, packed, layout string) string {
	types := []string{fmt.Sprintf("%dx%dx%s", rows, depth, element), fmt.Sprintf("%dx%dx%s", depth, columns, element), fmt.Sprintf("%dx%dx%s", rows, columns, sum)}
	body, operands := "", ""
	for i, name := range []string{"A", "B", "C"} {
		attributes := [...]string{"", packed, ""}[i]
		loaded := "vector<" + shapes[i] + "x" + [...]string{element, element, sum}[i] + ">"
		body += fmt.Sprintf("%%d%s = xegpu.create_nd_tdesc %%%[1]s : memref<%s> -> !desc<%[2]s> %%v%[1]s = xegpu.load_nd %%d%[1]s[0, 0] %[3]s : !desc<%[2]s> -> %[4]s\n",
			name, types[i], attributes, loaded)
		if i < 2 && factor != element {
			body += fmt.Sprintf("%%n%s = arith.truncf %%v%[1]s : %s to vector<%sx%s>\n", name, loaded, shapes[i], factor)
			operands += "%n" + name + ", "
		} else if i < 2 {
			operands += "%v" + name + ", "
		}
	}
	return xe(body+fmt.Sprintf(`%%r = xegpu.dpas %s%%vC : vector<%sx%s>, vector<%sx%[3]s>, vector<%[5]sx%[6]s> -> vector<%[5]sx%[6]s>
		xegpu.store_nd %%r, %%dC[0, 0] %[7]s : vector<%[5]sx%[6]s>, !desc<%[8]s>`, operands, shapes[0], factor, shapes[1], shapes[2], sum, layout, types[2]), types...)
}

const forFourSubgroups = "<{layout = #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 24]>}>"

func TestXeGPUProducts(t *testing.T) {
	for _, test := range []struct {
		rows, columns, depth int
		factor               string
		shapes               [3]string
		packed, layout       string
	}{
		{8, 16, 16, "f16", [3]string{"8x16", "16x16", "8x16"}, "", ""},
		{1, 16, 16, "bf16", [3]string{"1x16", "8x16x2", "1x16"}, "<{packed}>", ""},
		{8, 16, 16, "f16", [3]string{"8", "16", "8"}, "", ""},
		{8, 16, 8, "tf32", [3]string{"4", "8", "8"}, "", ""},
		{32, 48, 20, "f16", [3]string{"32x20", "20x48", "32x48"}, "", forFourSubgroups},
	} {
		a, b, c := smallNumbers[float32](test.rows*test.depth), smallNumbers[float32](test.depth*test.columns + 1)[1:], fromOne[float32](test.rows*test.columns)
		want, s := productOf(a, b, c, test.columns), threads(16)
		source := xeProduct(test.rows, test.columns, test.depth, "f32", "f32", test.factor, test.shapes, test.packed, test.layout)
		if test.layout != "" {
			threads(48).fails(t, check.SizeMismatch, source, a, b, slices.Clone(c))
			s = threads(64)
		}
		s.run(t, source, a, b, c)
		expectEqual(t, c, want)
	}
	for _, shapes := range [][3]string{{"8x32", "8x16x4", "8x16"}, {"16", "32", "8"}} {
		a, b, c := fromOne[int8](256), smallNumbers[int8](512), fromOne[int32](128)
		want, source := productOf(a, b, c, 16), xeProduct(8, 16, 32, "i8", "i32", "i8", shapes, "<{packed}>", "")
		threads(16).run(t, source, a, b, c)
		expectEqual(t, c, want)
		if shapes[0] == "16" {
			threads(8).fails(t, check.DivergentBarrier, source, a, b, c)
		}
	}
}

func TestXeGPUScaledProducts(t *testing.T) {
	// The scales are near 2^100 on the left and 2^-100 on the right, and differ between rows, columns and runs.
	a, b := smallNumbers[float32](8*64), smallNumbers[float32](64*16)
	left := tabulate(16*2, func(i int) float32 { return float32(math.Ldexp(1, 100+i%2+i/2%3)) })
	right := tabulate(2*16, func(i int) float32 { return float32(math.Ldexp(1, -100-i/16*2+i%16%2)) })
	want := productOf(tabulate(len(a), func(i int) float32 { return a[i] * left[i/32] }),
		tabulate(len(b), func(i int) float32 { return b[i] * right[i/512*16+i%16] }), make([]float32, 128), 16)
	for _, shapes := range [][6]string{{"8x64", "64x16", "8x2", "2x16", "8x16", "%c0"}, {"32", "64", "2", "2", "8", "%t"}} {
		got := make([]float32, 128)
		inLLVM23(threads(16)).run(t, xe(fmt.Sprintf(`%%da = xegpu.create_nd_tdesc %%A : memref<8x64xf32> -> !desc<8x64xf32>
			%%db = xegpu.create_nd_tdesc %%B : memref<64x16xf32> -> !desc<64x16xf32> %%dd = xegpu.create_nd_tdesc %%D : memref<2x16xf32> -> !desc<2x16xf32>
			%%x = xegpu.load_nd %%da[0, 0] : !desc<8x64xf32> -> vector<%[1]sxf32> %%l = xegpu.truncf %%x : vector<%[1]sxf32> -> vector<%[1]sxf8E5M2>
			%%y = xegpu.load_nd %%db[0, 0] : !desc<64x16xf32> -> vector<%[2]sxf32> %%r = xegpu.truncf %%y : vector<%[2]sxf32> -> vector<%[2]sxf4E2M1FN>
			%%p = vector.load %%C[%[6]s, %%c0] : memref<16x2xf32>, vector<%[3]sxf32> %%sl = xegpu.truncf %%p : vector<%[3]sxf32> -> vector<%[3]sxf8E8M0FNU>
			%%q = xegpu.load_nd %%dd[0, 0] : !desc<2x16xf32> -> vector<%[4]sxf32> %%sr = xegpu.truncf %%q : vector<%[4]sxf32> -> vector<%[4]sxf8E8M0FNU>
			%%v = xegpu.dpas_mx %%l, %%r scale_a = %%sl scale_b = %%sr
				: (vector<%[1]sxf8E5M2>, vector<%[2]sxf4E2M1FN>, vector<%[3]sxf8E8M0FNU>, vector<%[4]sxf8E8M0FNU>) -> vector<%[5]sxf32>
			%%de = xegpu.create_nd_tdesc %%E : memref<8x16xf32> -> !desc<8x16xf32> xegpu.store_nd %%v, %%de[0, 0] : vector<%[5]sxf32>, !desc<8x16xf32>`,
			shapes[0], shapes[1], shapes[2], shapes[3], shapes[4], shapes[5]), "8x64xf32", "64x16xf32", "16x2xf32", "2x16xf32", "8x16xf32"), a, b, left, right, got)
		expectEqual(t, got, want)
	}
}

func TestTheHostRunsXeGPUAsOneSubgroup(t *testing.T) {
	a, b, got := smallNumbers[float32](2*4*8), smallNumbers[float32](2*8*16), make([]float32, 2*4*16)
	inLLVM23(new(simulation)).run(t, `#lanes = #xegpu.layout<lane_layout = [1, 1, 16], lane_data = [1, 1, 1]>
		func.func @f(%a: memref<64xf32>, %b: memref<256xf32>, %c: memref<128xf32>) {
		%A = memref.expand_shape %a [[0, 1, 2]] output_shape [2, 4, 8] : memref<64xf32> into memref<2x4x8xf32>
		%B = memref.expand_shape %b [[0, 1, 2]] output_shape [2, 8, 16] : memref<256xf32> into memref<2x8x16xf32>
		%C = memref.expand_shape %c [[0, 1, 2]] output_shape [2, 4, 16] : memref<128xf32> into memref<2x4x16xf32>
		%da = xegpu.create_nd_tdesc %A : memref<2x4x8xf32> -> !xegpu.tensor_desc<2x4x8xf32>
		%db = xegpu.create_nd_tdesc %B : memref<2x8x16xf32> -> !xegpu.tensor_desc<2x8x16xf32>
		%dc = xegpu.create_nd_tdesc %C : memref<2x4x16xf32> -> !xegpu.tensor_desc<2x4x16xf32>
		%x = xegpu.load_nd %da[0, 0, 0] : !xegpu.tensor_desc<2x4x8xf32> -> vector<2x4x8xf32>
		%y = xegpu.load_nd %db[0, 0, 0] : !xegpu.tensor_desc<2x8x16xf32> -> vector<2x8x16xf32>
		%z = xegpu.dpas %x, %y : vector<2x4x8xf32>, vector<2x8x16xf32> -> vector<2x4x16xf32>
		%w = xegpu.convert_layout %z <{input_layout = #lanes, target_layout = #lanes}> : vector<2x4x16xf32>
		xegpu.store_nd %w, %dc[0, 0, 0] : vector<2x4x16xf32>, !xegpu.tensor_desc<2x4x16xf32>
		return }`, a, b, got)
	expectEqual(t, got, append(productOf(a[:32], b[:128], make([]float32, 64), 16), productOf(a[32:], b[128:], make([]float32, 64), 16)...))
}

// exchange is a kernel in which each of two subgroups copies a row of %A to shared memory, and then the other's to %B.
func exchange(vector, between string) string {
	return xe(strings.ReplaceAll(`%s = gpu.subgroup_id : index %other = arith.subi %c1, %s : index %shared = memref.alloc() : memref<2x16xi32, 3>
		%from = xegpu.create_nd_tdesc %A[%s, 0] : memref<2x16xi32> -> !desc<16xi32> %to = xegpu.create_nd_tdesc %B[%s, 0] : memref<2x16xi32> -> !desc<16xi32>
		%mine = xegpu.create_nd_tdesc %shared[%s, 0] : memref<2x16xi32, 3> -> !desc<16xi32, #block<memory_space = slm>>
		%theirs = xegpu.create_nd_tdesc %shared[%other, 0] : memref<2x16xi32, 3> -> !desc<16xi32, #block<memory_space = slm>>
		%x = xegpu.load_nd %from : !desc<16xi32> -> V xegpu.store_nd %x, %mine : V, !desc<16xi32, #block<memory_space = slm>>
		`+between+`
		%y = xegpu.load_nd %theirs : !desc<16xi32, #block<memory_space = slm>> -> V xegpu.store_nd %y, %to : V, !desc<16xi32>`, "V", vector), "2x16xi32", "2x16xi32")
}

func TestXeGPUBarriersAtEachLevel(t *testing.T) {
	named := func(participants int) string {
		return fmt.Sprintf(`xegpu.alloc_nbarrier 2 %%id = arith.constant 1 : i8 %%count = arith.constant %d : i8
			%%n = xegpu.init_nbarrier %%id, %%count : i8, i8 -> !xegpu.nbarrier
			scf.for %%round = %%c0 to %%c3 step %%c1 { xegpu.nbarrier_arrive %%n : !xegpu.nbarrier xegpu.nbarrier_wait %%n : !xegpu.nbarrier }`, participants)
	}
	for _, level := range []struct {
		vector  string
		threads int
		adapt   func(string) string
	}{{"vector<1xi32>", 32, strings.Clone}, {"vector<16xi32>", 32, strings.Clone}, {"vector<16xi32>", 2, vectorCompute}} {
		a := fromOne[int32](32)
		for _, between := range []string{"gpu.barrier", named(2)} {
			got := make([]int32, 32)
			threads(level.threads).run(t, level.adapt(exchange(level.vector, between)), a, got)
			expectEqual(t, got, slices.Concat(a[16:], a[:16]))
		}
		threads(level.threads).fails(t, check.Race, level.adapt(exchange(level.vector, "xegpu.fence memory_kind = slm, fence_scope = workgroup")), a, make([]int32, 32))
		threads(level.threads).fails(t, check.DivergentBarrier, level.adapt(exchange(level.vector, named(3))), a, make([]int32, 32))
	}
}

const wholeLoad = "%d = xegpu.create_nd_tdesc %a : memref<?xi32> -> !desc<16xi32> %whole = xegpu.load_nd %d[0] LAYOUT : !desc<16xi32> -> vector<16xi32> "

func atLevel(layout, body string) string {
	return xe(strings.Replace(wholeLoad, "LAYOUT", layout, 1)+body, "i32")
}

func TestXeGPUIdsAreThoseOfTheHardware(t *testing.T) {
	const ids = `%s = gpu.subgroup_id : index %n = gpu.num_subgroups : index %size = gpu.block_dim x %first = arith.divui %t, %c16 : index
		gpu.printf "%d/%d %d %d;", %s, %n, %size, %first : index, index, index, index`
	const workgroup = "<{layout = #xegpu.layout<sg_layout = [2], sg_data = [8]>}>"
	for source, want := range map[string]string{
		atLevel("", ids): "0/2 32 0;1/2 32 1;",
		atLevel(workgroup, `%n = gpu.num_subgroups : index gpu.printf "%d;", %n : index`): "2;",
	} {
		s := threads(32)
		if s.run(t, source, make([]int32, 16)); s.output.String() != want {
			t.Errorf("got %q, want %q", &s.output, want)
		}
	}
	s := threads(2)
	s.run(t, vectorCompute(atLevel("", ids)), make([]int32, 16))
	expectEqual(t, []string{s.output.String()}, []string{"0/2 2 0;1/2 2 0;"})

	const apart = "tells apart threads that work as one"
	threads(16).refuses(t, "'gpu.lane_id' op "+apart, atLevel("", "%l = gpu.lane_id memref.store %i1, %a[%l] : memref<?xi32>"))
	threads(16).refuses(t, "'gpu.thread_id' op "+apart, atLevel("", "memref.store %ti, %a[%c0] : memref<?xi32>"))
	threads(16).refuses(t, "'gpu.shuffle' op "+apart, atLevel("", "%x, %ok = gpu.shuffle xor %i1, %i1, %i16 : i32"))
	threads(16).refuses(t, "'gpu.subgroup_id' op "+apart, atLevel(workgroup, "%s = gpu.subgroup_id : index memref.store %i1, %a[%s] : memref<?xi32>"))
	threads(16).refuses(t, "works for a whole subgroup", atLevel("", "%part = xegpu.load_nd %d[0] : !desc<16xi32> -> vector<1xi32>"))
	threads(16).refuses(t, "not one lane's part", xe("%d = xegpu.create_nd_tdesc %a : memref<?xi32> -> !desc<16xi32> %part = xegpu.load_nd %d[0] : !desc<16xi32> -> vector<2xi32>", "i32"))
}

func TestXeGPUFaults(t *testing.T) {
	load := func(source, descriptor, vector string) string {
		return fmt.Sprintf(`%%d = xegpu.create_nd_tdesc %s -> !desc<%s>
			%%e = scf.for %%i = %%c0 to %%c2 step %%c1 iter_args(%%e = %%d) -> !desc<%[2]s> { scf.yield %%e : !desc<%[2]s> }
			%%v = xegpu.load_nd %%e : !desc<%[2]s> -> vector<%[3]sxi32>`, source, descriptor, vector)
	}
	const address = "%p = memref.extract_aligned_pointer_as_index %a : memref<?xi32> -> index %n = arith.index_cast %p : index to i64 "
	const matrix = "%m = memref.alloc() : memref<64xi8, 3> %d = xegpu.create_mem_desc %m : memref<64xi8, 3> -> !xegpu.mem_desc<4x4xi32> "
	for _, test := range []struct{ kind, text, body string }{
		{check.OutOfBounds, "[8, 0] of a view of argument 0", load("%A[1, 0] : memref<8x16xi32>", "8x16xi32, #block<boundary_check = false>", "8x16")},
		{check.OutOfBounds, "[128] of argument 0", load("%a[113] : memref<?xi32>", "16xi32", "16")},
		{check.OutOfBounds, "[8, 0]", address + load("%n[1, 0], shape: [9, 16], strides: [16, 1] : i64", "8x16xi32", "8x16")},
		{check.OutOfBounds, "[0, 4]", matrix + "%v = xegpu.load_matrix %d[0, 4] : !xegpu.mem_desc<4x4xi32> -> vector<2x2xi32>"},
		{check.Uninitialized, "the result of memref.alloc", matrix + "%v = xegpu.load_matrix %d[0, 0] : !xegpu.mem_desc<4x4xi32> -> vector<2x2xi32>"},
		{check.UseAfterFree, "freed", `%m = memref.alloc() : memref<16xi32> %d = xegpu.create_nd_tdesc %m[0] : memref<16xi32> -> !desc<16xi32>
			memref.dealloc %m : memref<16xi32> %v = xegpu.load_nd %d : !desc<16xi32> -> vector<16xi32>`},
		{check.Race, "[1, 0] of a view of argument 0", `%s = gpu.subgroup_id : index %n = arith.index_cast %s : index to i32 %v = vector.broadcast %n : i32 to vector<2x16xi32>
			%d = xegpu.create_nd_tdesc %A : memref<8x16xi32> -> !desc<2x16xi32> xegpu.store_nd %v, %d[%s, 0] : vector<2x16xi32>, !desc<2x16xi32>`},
	} {
		if fault := threads(32).fails(t, test.kind, xe(test.body, "8x16xi32"), fromOne[int32](128)); !strings.Contains(fault.Error(), test.text) {
			t.Errorf("got %v, want %q in it", fault, test.text)
		}
	}
}

func TestOneLaneWorksForItsSubgroup(t *testing.T) {
	// The lanes bring two columns each, and get back a part of the transposed whole, a number and a memref.
	got := make([]int32, 32)
	threads(8).run(t, xe(`%lane = gpu.lane_id %at = arith.muli %t, %c4 : index %own = vector.load %a[%at] : memref<?xi32>, vector<4xi32>
		%part = vector.shape_cast %own : vector<4xi32> to vector<2x2xi32>
		%r:3 = gpu.warp_execute_on_lane_0(%lane)[4] args(%part : vector<2x2xi32>) -> (vector<4x1xi32>, i32, memref<?xi32>) {
		^bb0(%whole: vector<2x8xi32>):
			%turned = vector.transpose %whole, [1, 0] : vector<2x8xi32> to vector<8x2xi32>
			gpu.yield %turned, %ti, %b : vector<8x2xi32>, i32, memref<?xi32>
		}
		%first = vector.broadcast %r#1 : i32 to vector<4xi32> %x = vector.shape_cast %r#0 : vector<4x1xi32> to vector<4xi32>
		%v = arith.addi %x, %first : vector<4xi32> vector.store %v, %r#2[%at] : memref<?xi32>, vector<4xi32>`, "i32", "i32"), fromOne[int32](32), got)
	expectEqual(t, got, tabulate(32, func(i int) int32 {
		first, lane := i/16*4, i/4%4
		row, column := lane%2, lane/2*4+i%4
		return int32((first+column/2)*4 + row*2 + column%2 + 1 + first)
	}))
}

// The tests above run each operation, so it is enough that their text has it.
func TestEachOperationOfXeGPUIsRun(t *testing.T) {
	source, err := os.ReadFile("xegpu_test.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []*ir.Context{core.NewContext(), core.NewContextOf(23)} {
		for _, name := range c.Dialect("xegpu").OpNames() {
			if !strings.Contains(string(source), name+" ") {
				t.Errorf("no test runs %s", name)
			}
		}
	}
}

// Whatever the dialect's own tests hold to be valid is compiled to a valid module, or refused.
func TestValidXeGPUIsCompiledOrRefused(t *testing.T) {
	runtime, compiled := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter()), 0
	defer runtime.Close(t.Context())
	for path, llvm := range map[string]release.Release{"../../dialect/xegpu/testdata/ops.mlir": 22, "../../release/llvm23/xegpu/testdata/ops.mlir": 23} {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for part := range strings.SplitSeq(string(source), "// -----") {
			c := core.NewContextOf(llvm)
			for op := range parse(t, c, part).PreOrder() {
				if op.Name() != "func.func" && op.Name() != "gpu.func" || op.Region(0).IsEmpty() {
					continue
				}
				for _, wrapped := range aloneInKernels(t, c, op) {
					program, err := compile.Function(wrapped, compile.Options{})
					if err != nil {
						continue
					}
					f, err := runtime.CompileModule(t.Context(), program.Wasm)
					if err != nil {
						t.Fatalf("%v: %v", wrapped.Loc(), err)
					}
					f.Close(t.Context())
					compiled++
				}
			}
		}
	}
	if compiled < 50 {
		t.Errorf("only %d operations were compiled", compiled)
	}
}

// aloneInKernels returns a kernel for each operation of xegpu in a function, in which its operands are poison.
func aloneInKernels(t *testing.T, c *ir.Context, function ir.Operation) (kernels []ir.Operation) {
	for op := range function.PreOrder() {
		if !strings.HasPrefix(op.Name(), "xegpu.") {
			continue
		}
		body := ""
		for i, operand := range op.OperandTypes() {
			body += fmt.Sprintf("%%x%d = ub.poison : %v\n", i, operand)
		}
		k := parse(t, c, "gpu.module @m { gpu.func @k() kernel {"+body+"gpu.return } }").Region(0).Entry().Last().Region(0).Entry().Last()
		clone, i := op.Clone(), 0
		for poison := range k.Region(0).Entry().Ops() {
			if poison.NumResults() > 0 {
				clone.SetOperand(i, poison.Result(0))
				i++
			}
		}
		k.Region(0).Entry().Insert(clone, k.Region(0).Entry().Last())
		kernels = append(kernels, k)
	}
	return kernels
}
