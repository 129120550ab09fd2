package compile_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/release"
)

// A ptxPosition gives the row and the column of a lane's element, as the PTX manual does: g is lane / 4, and q is lane % 4.
type ptxPosition func(g, q, i int) (row, column int)

func eightIf(holds bool) int { return 8 * int(bitOf(holds)) }

// ptxLayouts has those of A and B, by m, k and the bits of an element.
var ptxLayouts = map[[3]int][2]ptxPosition{
	{8, 4, 64}:   {func(g, q, _ int) (int, int) { return g, q }, func(g, q, _ int) (int, int) { return q, g }},
	{8, 16, 8}:   {func(g, q, i int) (int, int) { return g, q*4 + i }, func(g, q, i int) (int, int) { return q*4 + i, g }},
	{8, 32, 4}:   {func(g, q, i int) (int, int) { return g, q*8 + i }, func(g, q, i int) (int, int) { return q*8 + i, g }},
	{8, 128, 1}:  {func(g, q, i int) (int, int) { return g, q*32 + i }, func(g, q, i int) (int, int) { return q*32 + i, g }},
	{16, 4, 32}:  {func(g, q, i int) (int, int) { return g + eightIf(i == 1), q }, func(g, q, _ int) (int, int) { return q, g }},
	{16, 8, 32}:  {func(g, q, i int) (int, int) { return g + eightIf(i == 1 || i == 3), q + i/2*4 }, func(g, q, i int) (int, int) { return q + i*4, g }},
	{16, 8, 16}:  {func(g, q, i int) (int, int) { return g + eightIf(i >= 2), q*2 + i&1 }, func(g, q, i int) (int, int) { return q*2 + i, g }},
	{16, 16, 8}:  {func(g, q, i int) (int, int) { return g + eightIf(i >= 4), q*4 + i&3 }, func(g, q, i int) (int, int) { return q*4 + i, g }},
	{16, 32, 4}:  {func(g, q, i int) (int, int) { return g + eightIf(i >= 8), q*8 + i&7 }, func(g, q, i int) (int, int) { return q*8 + i, g }},
	{16, 128, 1}: {func(g, q, i int) (int, int) { return g + eightIf(i >= 32), q*32 + i&31 }, func(g, q, i int) (int, int) { return q*32 + i, g }},
	{16, 16, 16}: {
		func(g, q, i int) (int, int) { return g + eightIf(i&2 != 0), q*2 + i&1 + eightIf(i >= 4) },
		func(g, q, i int) (int, int) { return q*2 + i&1 + eightIf(i >= 2), g }},
	{16, 32, 8}: {
		func(g, q, i int) (int, int) { return g + eightIf(i&4 != 0), q*4 + i&3 + 2*eightIf(i >= 8) },
		func(g, q, i int) (int, int) { return q*4 + i&3 + 2*eightIf(i >= 4), g }},
	{16, 64, 4}: {
		func(g, q, i int) (int, int) { return g + eightIf(i&8 != 0), q*8 + i&7 + 4*eightIf(i >= 16) },
		func(g, q, i int) (int, int) { return q*8 + i&7 + 4*eightIf(i >= 8), g }},
	{16, 256, 1}: {
		func(g, q, i int) (int, int) { return g + eightIf(i&32 != 0), q*32 + i&31 + 16*eightIf(i >= 64) },
		func(g, q, i int) (int, int) { return q*32 + i&31 + 16*eightIf(i >= 32), g }},
}

// A ptxElement is a type of a matrix.
type ptxElement struct {
	width    int
	register string
	float    ptxFloat
}

var ptxElements = map[string]ptxElement{
	"f16": {16, "vector<2xf16>", ptxF16}, "bf16": {16, "i32", ptxBF16}, "tf32": {32, "i32", ptxF32}, "f32": {32, "f32", ptxF32},
	"f64": {64, "f64", ptxF64}, "e4m3": {8, "i32", ptxE4M3}, "e5m2": {8, "i32", ptxE5M2}, "s32": {width: 32, register: "i32"},
	"s8": {width: 8, register: "i32"}, "u8": {width: 8, register: "i32"}, "s4": {width: 4, register: "i32"},
	"u4": {width: 4, register: "i32"}, "b1": {width: 1, register: "i32"},
}

// ptxMatrix returns one of 32x256 or 256x32 seeded numbers of a type. Its sums of products are exact.
func ptxMatrix(element string, seed uint64) func(row, column int) float64 {
	return func(row, column int) float64 {
		e, x := ptxElements[element], rand.NewPCG(seed, uint64(row<<8+column)).Uint64()
		switch {
		case e.float.name != "":
			return float64(x%9) - 4
		case element == "s32":
			return float64(int32(x)>>31 ^ math.MaxInt32 ^ int32(x%4096)) // near its bounds
		case element[0] == 's':
			return float64(int64(x) >> (64 - e.width))
		}
		return float64(x % (1 << e.width))
	}
}

func (e ptxElement) encode(x float64) uint64 {
	if e.float.name != "" {
		return e.float.round(big.NewFloat(x+0), "rn", false)
	}
	return uint64(int64(x)) % (1 << e.width)
}

// pack returns the registers of a lane.
func (e ptxElement) pack(count, lane int, position ptxPosition, matrix func(row, column int) float64) []uint64 {
	run := max(32/e.width, 1)
	registers := make([]uint64, count/run)
	for i := range count {
		registers[i/run] |= e.encode(matrix(position(lane/4, lane%4, i))) << (i % run * e.width)
	}
	return registers
}

// A ptxProduct is a form of mma.sync. counts has the elements that a lane has of A, B, C and D.
type ptxProduct struct {
	m, k       int
	types      []string
	attributes string
	counts     [4]int
	positions  [4]ptxPosition
}

// check takes the rows of A, and the columns of B, of a lane's product to start at an offset.
func (p ptxProduct) check(t *testing.T, offset func(lane int) int) {
	a, b, c := ptxMatrix(p.types[0], 1), ptxMatrix(p.types[1], 2), ptxMatrix(p.types[2], 3)
	d := func(lane int) func(row, column int) float64 {
		return func(row, column int) float64 {
			sum := c(row+offset(lane), column)
			for k := range p.k {
				if x, y := a(row+offset(lane), k), b(k, column+offset(lane)); strings.Contains(p.attributes, "xor") {
					sum += math.Abs(x - y)
				} else {
					sum += x * y
				}
			}
			if strings.Contains(p.attributes, "satfinite") {
				return min(max(sum, math.MinInt32), math.MaxInt32)
			}
			return sum
		}
	}
	pack := func(which, lane int, matrix func(row, column int) float64) []uint64 {
		return ptxElements[p.types[which]].pack(p.counts[which], lane, p.positions[which], matrix)
	}
	rows := tabulate(32, func(lane int) []uint64 {
		left := pack(0, lane, func(row, k int) float64 { return a(row+offset(lane), k) })
		for i := range left {
			left[i] |= 0x1fff * bitOf(p.types[0] == "tf32") // which is ignored
		}
		return slices.Concat(left, pack(1, lane, func(k, column int) float64 { return b(k, column+offset(lane)) }),
			pack(2, lane, func(row, column int) float64 { return c(row+offset(lane), column) }))
	})
	var in, lists, firsts []string
	for which := range 3 {
		register := ptxElements[p.types[which]].register
		names := tabulate(len(pack(which, 0, a)), func(i int) string { return fmt.Sprintf("%%x%d", len(in)+i) })
		in, firsts = append(in, slices.Repeat([]string{register}, len(names))...), append(firsts, register)
		lists = append(lists, "ABC"[which:which+1]+"["+strings.Join(names, ", ")+"]")
	}
	out := slices.Repeat([]string{ptxElements[p.types[3]].register}, len(pack(3, 0, a)))
	body := fmt.Sprintf("%%r = nvvm.mma.sync %s {%s, multiplicandAPtxType = #nvvm.mma_type<%s>, multiplicandBPtxType = #nvvm.mma_type<%s>, "+
		"shape = #nvvm.shape<m = %d, n = 8, k = %d>} : (%s) -> %s",
		strings.Join(lists, " "), p.attributes, p.types[0], p.types[1], p.m, p.k, strings.Join(firsts, ", "), structOf(out))
	got := threads(32).of(release.LLVM23).onRegisters(t, in, out, body, rows)
	expectRows(t, body, rows, got, func(lane int) []uint64 { return pack(3, lane, d(lane)) })
}

func TestMatrixProductsHaveTheLayoutsOfTheManual(t *testing.T) {
	const wraps, saturates = ", intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>", ", intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>"
	sums := func(g, q, i int) (int, int) { return g + eightIf(i >= 2), q*2 + i&1 }
	for _, c := range []struct{ types, attributes string }{
		{"f16 f16 f16", ""}, {"f16 f16 f32", ""}, {"bf16 bf16 f32", ""}, {"tf32 tf32 f32", ""}, {"f64 f64 f64", ""}, {"e4m3 e5m2 f32", ""},
		{"s8 u8 s32", wraps}, {"u8 s8 s32", saturates}, {"s4 u4 s32", saturates}, {"u4 s4 s32", wraps},
		{"b1 b1 s32", ", b1Op = #nvvm.mma_b1op<xor_popc>"}, {"b1 b1 s32", ", b1Op = #nvvm.mma_b1op<and_popc>"},
	} {
		types := strings.Fields(c.types)
		for key, layouts := range ptxLayouts {
			if m, k := key[0], key[1]; key[2] == ptxElements[types[0]].width && (m == 16 || types[0] != "e4m3") {
				ptxProduct{m, k, append(types, types[2]), "layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>" + c.attributes,
					[4]int{m * k / 32, k / 4, m / 4, m / 4}, [4]ptxPosition{layouts[0], layouts[1], sums, sums}}.check(t, func(int) int { return 0 })
			}
		}
	}
	// In m8n8k4 of f16, the lanes from 16 on have the second half of a matrix.
	positions := map[string]ptxPosition{
		"A row": func(g, q, i int) (int, int) { return q + g&4, i }, "A col": func(g, q, i int) (int, int) { return i + g&4, q },
		"B row": func(g, q, i int) (int, int) { return q, i + g&4 }, "B col": func(g, q, i int) (int, int) { return i, q + g&4 },
		"f16": func(g, q, i int) (int, int) { return q + g&4, i },
		"f32": func(g, q, i int) (int, int) { return q&1 + i&2 + g&4, i&4 + q&2 + i&1 },
	}
	for _, form := range [][4]string{{"row", "col", "f16", "f16"}, {"col", "row", "f32", "f32"}, {"row", "row", "f16", "f32"}} {
		ptxProduct{8, 4, []string{"f16", "f16", form[2], form[3]},
			fmt.Sprintf("layoutA = #nvvm.mma_layout<%s>, layoutB = #nvvm.mma_layout<%s>", form[0], form[1]), [4]int{4, 4, 8, 8},
			[4]ptxPosition{positions["A "+form[0]], positions["B "+form[1]], positions[form[2]], positions[form[3]]},
		}.check(t, func(lane int) int { return lane % 16 / 4 * 8 })
	}
}

// pointerInto returns code that makes %p a pointer into shared memory, to an element of a memref.
func pointerInto(memref, memrefType, element, index string) string {
	return fmt.Sprintf(`%%address = memref.extract_aligned_pointer_as_index %s : %s -> index
		%%integer = arith.index_cast %%address : index to i64 %%start = llvm.inttoptr %%integer : i64 to !llvm.ptr<3>
		%%p = llvm.getelementptr %%start[%s] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, %s
		`, memref, memrefType, index, element)
}

func TestTilesAreLoadedStoredAndTransposed(t *testing.T) {
	const tile = "shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>"
	// Lane i gives row 5i mod 32, of eight numbers each. The lanes that no tile needs give a row past the end.
	rowOf := func(tiles int) string {
		return fmt.Sprintf(`%%five = arith.muli %%ti, %%i5 : i32 %%row = arith.remui %%five, %%i32 : i32
			%%counts = arith.cmpi ult, %%ti, %%i%d : i32 %%given = arith.select %%counts, %%row, %%i64 : i32
			%%s = memref.alloc() : memref<256xi16, 3> `, 8*tiles) + pointerInto("%s", "memref<256xi16, 3>", "vector<8xi16>", "%given")
	}
	numbers := tabulate(256, func(i int) int16 { return int16(i - 100) })
	for _, layout := range []string{"row", "col"} {
		place := func(lane, tile, half int) int {
			row, column := lane/4, lane%4*2+half
			if layout == "col" {
				row, column = column, row
			}
			return (8*tile+row)*5%32*8 + column
		}
		for _, tiles := range []int{1, 2, 4} {
			attributes, words := "{layout = #nvvm.mma_layout<"+layout+">, "+tile, slices.Repeat([]string{"i32"}, tiles)
			result := map[bool]string{true: "i32", false: structOf(words)}[tiles == 1]
			rows := randomWords(32, 1)
			got := threads(32).onRegisters(t, words[:1], words, rowOf(tiles)+fmt.Sprintf(`%%k = arith.constant dense<%s> : vector<256xi16>
				vector.store %%k, %%s[%%c0] : memref<256xi16, 3>, vector<256xi16> nvvm.barrier0
				%%r = nvvm.ldmatrix %%p %s, num = %d : i32} : (!llvm.ptr<3>) -> %s`, strings.ReplaceAll(fmt.Sprint(numbers), " ", ", "), attributes, tiles, result), rows)
			expectRows(t, "ldmatrix "+layout, rows, got, func(lane int) []uint64 {
				return tabulate(tiles, func(i int) uint64 {
					return uint64(uint16(numbers[place(lane, i, 0)])) | uint64(uint16(numbers[place(lane, i, 1)]))<<16
				})
			})

			body, out, want := "", make([]int16, 256), make([]int16, 256)
			for i := range tiles {
				body += fmt.Sprintf("%%f%d = arith.constant %d : i32 %%w%[1]d = arith.muli %%ti, %%f%[1]d : i32\n", i, (i+1)<<16+i+7)
				for lane := range 32 {
					want[place(lane, i, 0)], want[place(lane, i, 1)] = int16(lane*(i+7)), int16(lane*(i+1))
				}
			}
			threads(32).run(t, kernel("%out: memref<256xi16>", rowOf(tiles)+body+fmt.Sprintf(`memref.copy %%out, %%s : memref<256xi16> to memref<256xi16, 3>
				nvvm.barrier0 nvvm.stmatrix %%p, %s %s} : !llvm.ptr<3>, %s nvvm.barrier0 memref.copy %%s, %%out : memref<256xi16, 3> to memref<256xi16>`,
				"%w0, %w1, %w2, %w3"[:5*tiles-2], attributes, strings.Join(words, ", "))), out)
			expectEqual(t, out, want)
		}
	}
	rows := randomWords(32, 1)
	got := threads(32).of(release.LLVM23).onRegisters(t, []string{"i32"}, []string{"i32"}, "%r = nvvm.movmatrix %x0 {"+tile+"} : i32", rows)
	at := func(row, column int) uint64 { return rows[4*row+column/2][0] >> (column % 2 * 16) & 0xffff }
	expectRows(t, "movmatrix", rows, got, func(lane int) []uint64 { return []uint64{at(lane%4*2, lane/4) | at(lane%4*2+1, lane/4)<<16} })
}

func TestWMMAGivesThePlainProduct(t *testing.T) {
	for i, c := range []struct {
		m, n, k       int
		factor, sum   string
		inA, inB, inC int
	}{
		{16, 16, 16, "f16", "f16", 8, 8, 4}, {32, 8, 16, "f16", "f32", 8, 8, 8}, {8, 32, 16, "f16", "f32", 8, 8, 8}, {16, 16, 8, "tf32", "f32", 4, 4, 8},
		{16, 16, 16, "s8", "s32", 2, 2, 8}, {32, 8, 16, "u8", "s32", 4, 1, 8}, {8, 32, 16, "s8", "s32", 1, 4, 8}, {8, 8, 4, "f64", "f64", 1, 1, 2},
	} {
		const stride = 48
		shape, layouts := fmt.Sprintf("m = %d : i32, n = %d : i32, k = %d : i32", c.m, c.n, c.k), [4]string{}
		for which, bit := range [4]int{i, i / 2, i / 4, i + 1} {
			layouts[which] = [2]string{"row", "col"}[bit%2]
		}
		a, b, first := ptxMatrix(c.factor, 1), ptxMatrix(c.factor, 2), ptxMatrix(c.sum, 3)
		stored := func(element, layout string, rows, columns int, matrix func(row, column int) float64) []uint8 {
			e := ptxElements[element]
			bytes := make([]uint8, 32*stride*e.width/8)
			for n := range rows * columns {
				at := n/columns*stride + n%columns
				if layout == "col" {
					at = n%columns*stride + n/columns
				}
				for k, x := 0, e.encode(matrix(n/columns, n%columns)); k < e.width/8; k++ {
					bytes[at*e.width/8+k] = byte(x >> (8 * k))
				}
			}
			return bytes
		}
		body, names, types := "", []string{}, []string{}
		take := func(from string, fields []string) {
			for k, field := range fields {
				names, types = append(names, fmt.Sprintf("%s_%d", from, k)), append(types, field)
				if len(fields) == 1 && field == "f64" {
					names[len(names)-1] = from
				} else {
					body += fmt.Sprintf("%s_%d = llvm.extractvalue %[1]s[%[2]d] : %s\n", from, k, structOf(fields))
				}
			}
		}
		var fields []string
		for which, count := range [3]int{c.inA, c.inB, c.inC} {
			name, element := "abc"[which:which+1], [3]string{c.factor, c.factor, c.sum}[which]
			fields = slices.Repeat([]string{ptxElements[element].register}, count)
			body += fmt.Sprintf("%%f%s = nvvm.wmma.load %%p%[1]s, %%i48 {%s, eltype = #nvvm.mma_type<%s>, frag = #nvvm.mma_frag<%[1]s>, layout = #nvvm.mma_layout<%[4]s>}"+
				" : (!llvm.ptr) -> %s\n", name, shape, element, layouts[which], strings.Replace(structOf(fields), "!llvm.struct<(f64)>", "f64", 1))
			take("%f"+name, fields)
		}
		body += fmt.Sprintf("%%d = nvvm.wmma.mma %s {%s, eltypeA = #nvvm.mma_type<%s>, eltypeB = #nvvm.mma_type<%s>, layoutA = #nvvm.mma_layout<%s>, "+
			"layoutB = #nvvm.mma_layout<%s>} : (%s) -> %s\n", strings.Join(names, ", "), shape, c.factor, c.sum, layouts[0], layouts[1], strings.Join(types, ", "), structOf(fields))
		names = nil
		take("%d", fields)
		body += fmt.Sprintf("nvvm.wmma.store %%pd, %%i48, %s {%s, eltype = #nvvm.mma_type<%s>, layout = #nvvm.mma_layout<%s>} : !llvm.ptr, %s\n",
			strings.Join(names, ", "), shape, c.sum, layouts[3], strings.Join(fields, ", "))
		want := stored(c.sum, layouts[3], c.m, c.n, func(row, column int) float64 {
			sum := first(row, column)
			for k := range c.k {
				sum += a(row, k) * b(k, column)
			}
			return sum
		})
		source, got := kernel("%pa: !llvm.ptr, %pb: !llvm.ptr, %pc: !llvm.ptr, %pd: !llvm.ptr", body), make([]uint8, len(want))
		inputs := []any{stored(c.factor, layouts[0], c.m, c.k, a), stored(c.factor, layouts[1], c.k, c.n, b), stored(c.sum, layouts[2], c.m, c.n, first)}
		if threads(32).run(t, source, append(inputs, got)...); !slices.Equal(got, want) {
			t.Errorf("%v with the layouts %v is wrong", c, layouts)
		}
		if i == 0 {
			threads(32).fails(t, "out of bounds", source, append(inputs, got[:2*(15*stride+15)])...)
			threads(31).fails(t, "divergent barrier", source, append(inputs, got)...)
		}
	}
}

// The files that end in nvgpu.mlir and nvvm.mlir are what mlir-opt made of contractions.mlir, as it says.
func TestLoweredContractionsGiveThePlainProduct(t *testing.T) {
	for _, level := range []string{"nvgpu", "nvvm"} {
		source, err := os.ReadFile("testdata/nvidia/contractions." + level + ".mlir")
		if err != nil {
			t.Fatal(err)
		}
		kernels := strings.Split(string(source), "// -----")
		checkContraction[float32](t, kernels[0], 16, 16, 32)
		checkContraction[float32](t, kernels[1], 16, 8, 16)
		checkContraction[float32](t, kernels[2], 16, 8, 8)
		checkContraction[int32](t, kernels[3], 16, 8, 32)
		checkContraction[float64](t, kernels[4], 8, 8, 4)
	}
}

func checkContraction[T int32 | float32 | float64](t *testing.T, source string, m, n, k int) {
	t.Helper()
	all := smallNumbers[T](m*k + k*n + m*n)
	a, b, c := all[:m*k], all[m*k:][:k*n], slices.Clone(all[m*k+k*n:])
	want := tabulate(m*n, func(i int) T {
		sum := c[i]
		for j := range k {
			sum += a[i/n*k+j] * b[j*n+i%n]
		}
		return sum
	})
	threads(32).run(t, source, a, b, c)
	expectEqual(t, c, want)
}
