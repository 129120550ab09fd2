package compile_test

import (
	"fmt"
	"strings"
	"testing"
)

// A matrixInstruction has the types of a lane's operands in amdgpu, and where it finds each element.
type matrixInstruction struct {
	size, depth, blocks int
	a, b, c             laneOperand
	inA, inB            func(outer, k, block int) (lanes []int, item int)
	inC                 func(i, j, block int) (lane, item int)
	want                func(product, c float32) float32 // or nil for their sum
}

type laneOperand struct {
	count   int
	element string
}

func (o laneOperand) of(element string) string {
	if o.count == 1 {
		return element
	}
	return fmt.Sprintf("vector<%dx%s>", o.count, element)
}

func (o laneOperand) String() string { return o.of(o.element) }

// A productKernel has many products, each with a plane of the arrays.
type productKernel struct {
	body         string
	instructions []matrixInstruction
	codes        []string
}

// add takes code that makes %D of %A, %B and %C. Its other names start with %X.
func (k *productKernel) add(m matrixInstruction, code string) {
	n := len(k.codes)
	text := fmt.Sprintf("%%Xn = arith.constant %d : index\n", n)
	convert := func(to, from string, o laneOperand, isBack bool) {
		how, types := "truncf", o.of("f32")+" to "+o.String()
		if isBack {
			types = o.String() + " to " + o.of("f32")
		}
		if o.element[0] == 'i' {
			how = map[bool]string{false: "fptosi", true: "sitofp"}[isBack]
		} else if o.element == "f32" {
			how = "bitcast"
		} else if isBack != (o.element == "f64") {
			how = "extf"
		}
		text += fmt.Sprintf("%s = arith.%s %s : %s\n", to, how, from, types)
	}
	access := func(verb, operands string, o laneOperand) string {
		if o.count == 1 {
			return "memref." + verb + " " + operands + "[%Xn, %t, %c0] : !all\n"
		}
		return "vector." + verb + " " + operands + "[%Xn, %t, %c0] : !all, " + o.of("f32") + "\n"
	}
	for i, o := range []laneOperand{m.a, m.b, m.c} {
		name := "ABC"[i : i+1]
		text += "%Xf" + name + " = " + access("load", "%in"+name, o)
		convert("%"+name, "%Xf"+name, o, false)
	}
	text += code + "\n"
	convert("%Xd", "%D", m.c, true)
	text += access("store", "%Xd, %inC", m.c)
	unique := fmt.Sprint("%n", n)
	k.body += strings.NewReplacer("%X", unique+"X", "%A", unique+"A", "%B", unique+"B", "%C", unique+"C", "%D", unique+"D").Replace(text)
	k.instructions, k.codes = append(k.instructions, m), append(k.codes, code)
}

// expect gives each lane seeded numbers, and multiplies the matrices that the layouts make of those.
func (k *productKernel) expect(t *testing.T, s *simulation, chip string) {
	count := len(k.codes) * 64 * 32
	source := fmt.Sprintf("!all = memref<%dx64x32xf32> ", len(k.codes)) + onChip(chip, "%inA: !all, %inB: !all, %inC: !all", k.body)
	a, b, c := smallNumbers[float32](count), smallNumbers[float32](count + 1)[1:], smallNumbers[float32](count + 2)[2:]
	factor := func(all []float32, n int, lanes []int, item int) float32 {
		for _, lane := range lanes {
			all[(n*64+lane)*32+item] = all[(n*64+lanes[0])*32+item]
		}
		return all[(n*64+lanes[0])*32+item]
	}
	want := append([]float32{}, c...)
	for n, m := range k.instructions {
		for place := range m.blocks * m.size * m.size {
			block, i, j, product := place/m.size/m.size, place/m.size%m.size, place%m.size, float32(0)
			for k := range m.depth {
				inA, itemA := m.inA(i, k, block)
				inB, itemB := m.inB(j, k, block)
				product += factor(a, n, inA, itemA) * factor(b, n, inB, itemB)
			}
			lane, item := m.inC(i, j, block)
			if sum := &want[(n*64+lane)*32+item]; m.want != nil {
				*sum = m.want(product, *sum)
			} else {
				*sum += product
			}
		}
	}
	s.Unchecked = true // the checks of so many loads take long to compile
	test := func(t *testing.T, source string) {
		got := append([]float32{}, c...)
		s.run(t, source, a, b, got)
		for i := 0; i < count; i++ {
			if got[i] != want[i] {
				t.Errorf("%s gives %v as item %d of lane %d, want %v", k.codes[i/2048], got[i], i%32, i/32%64, want[i])
				i |= 2047
			}
		}
	}
	if strings.Contains(k.body, "amdgpu.") {
		alsoLowered(t, source, test, "--convert-amdgpu-to-rocdl=chipset="+chip)
	} else {
		test(t, source)
	}
}

// cdna returns an instruction with the layouts of the section on matrix arithmetic in CDNA's manuals.
func cdna(size, depth, blocks int, a, b, c string) matrixInstruction {
	run, height := depth/(64/(size*blocks)), 4
	if c == "f64" {
		height = 1
	}
	blocksInItem := (64*height + size*size - 1) / (size * size)
	rowsInItem := 64 / blocksInItem / size
	groups := size / (height * rowsInItem)
	input := func(outer, k, block int) ([]int, int) { return []int{outer + size*(block+blocks*(k/run))}, k % run }
	return matrixInstruction{
		size: size, depth: depth, blocks: blocks, inA: input, inB: input,
		a: laneOperand{run, a}, b: laneOperand{run, b}, c: laneOperand{size * size * blocks / 64, c},
		inC: func(i, j, block int) (int, int) {
			if c == "f64" && size == 4 {
				return 16*i + 4*block + j, 0
			}
			return j + size*(i/height%rowsInItem+rowsInItem*(block%blocksInItem)), i%height + height*(i/(height*rowsInItem)+groups*(block/blocksInItem))
		},
	}
}

func (m matrixInstruction) inAMDGPU(attributes, blgp string) string {
	return fmt.Sprintf("%%D = amdgpu.mfma %dx%[1]dx%d %%A * %%B + %%C {blocks = %d : i32%s} blgp = %s : %s, %s, %s",
		m.size, m.depth, m.blocks, attributes, blgp, m.a, m.b, m.c)
}

// inROCDL casts the factors to the integers that an intrinsic takes.
func (m matrixInstruction) inROCDL(name, modifiers string, is23 bool) string {
	raw, code := m.a.String(), ""
	switch isByte := m.a.element == "i8" || strings.HasPrefix(m.a.element, "f8"); {
	case isByte && m.a.count == 16:
		raw = "vector<4xi32>"
	case isByte:
		raw = fmt.Sprint("i", 8*m.a.count)
	case m.a.element == "bf16" && m.a.count < 8:
		raw = m.a.of("i16")
	}
	for i, o := range []laneOperand{m.a, m.b} {
		if raw[0] == 'i' {
			code += fmt.Sprintf("%%Xv%d = vector.bitcast %%%c : %s to vector<1x%s> %%X%[1]d = vector.extract %%Xv%[1]d[0] : %[4]s from vector<1x%[4]s>\n", i, "AB"[i], o, raw)
		} else {
			code += fmt.Sprintf("%%X%d = %s.bitcast %%%c : %s to %s\n", i, map[bool]string{true: "vector", false: "arith"}[o.count > 1], "AB"[i], o, raw)
		}
	}
	return code + fmt.Sprintf("%%D = rocdl.mfma.%s %%X0, %%X1, %%C, %s : (%s, %[3]s, %s%s) -> %[4]s", name, modifiers, raw, m.c, map[bool]string{false: ", i32, i32, i32"}[is23])
}

// mfmaBlocks has each instruction that is run, with its number of blocks.
const mfmaBlocks = `f32.32x32x1f32 2 f32.16x16x1f32 4 f32.4x4x1f32 16 f32.32x32x2f32 1 f32.16x16x4f32 1 f32.32x32x4f16 2 f32.16x16x4f16 4
	f32.4x4x4f16 16 f32.32x32x8f16 1 f32.16x16x16f16 1 i32.32x32x4i8 2 i32.16x16x4i8 4 i32.4x4x4i8 16 i32.32x32x8i8 1 i32.16x16x16i8 1
	f32.32x32x2bf16 2 f32.16x16x2bf16 4 f32.4x4x2bf16 16 f32.32x32x4bf16 1 f32.16x16x8bf16 1 f32.32x32x4bf16.1k 2 f32.16x16x4bf16.1k 4
	f32.4x4x4bf16.1k 16 f32.32x32x8bf16.1k 1 f32.16x16x16bf16.1k 1 f64.16x16x4f64 1 f64.4x4x4f64 4 i32.16x16x32.i8 1 i32.32x32x16.i8 1
	f32.16x16x8.xf32 1 f32.32x32x4.xf32 1 f32.16x16x32.bf8.bf8 1 f32.16x16x32.bf8.fp8 1 f32.16x16x32.fp8.bf8 1 f32.16x16x32.fp8.fp8 1
	f32.32x32x16.bf8.bf8 1 f32.32x32x16.bf8.fp8 1 f32.32x32x16.fp8.bf8 1 f32.32x32x16.fp8.fp8 1
	f32.16x16x32.f16 1 f32.32x32x16.f16 1 f32.16x16x32.bf16 1 f32.32x32x16.bf16 1 i32.16x16x64.i8 1 i32.32x32x32.i8 1`

func TestEachMFMA(t *testing.T) {
	var k productKernel
	types := strings.NewReplacer("xf32", "f32", "fp8", "f8E4M3FNUZ", "bf8", "f8E5M2FNUZ", ".1k", "", ".", " ")
	for words := strings.Fields(mfmaBlocks); len(words) > 0; words = words[2:] {
		var size, depth, blocks int
		var inputs string
		fmt.Sscan(words[1], &blocks)
		fmt.Sscanf(words[0][4:], "%dx%dx%d%s", &size, &size, &depth, &inputs)
		names := strings.Fields(types.Replace(inputs))
		m := cdna(size, depth, blocks, names[0], names[len(names)-1], words[0][:3])
		k.add(m, m.inROCDL(words[0], "%i0, %i0, %i0", false))
	}
	k.expect(t, threads(64), "gfx942")
}

func TestMFMAsModifiers(t *testing.T) {
	var k, in23Too productKernel
	for blgp, name := range strings.Fields("none bcast_first_32 bcast_second_32 rotate_16_right bcast_first_16 bcast_second_16 bcast_third_16 bcast_fourth_16") {
		m, cbsz := cdna(16, 4, 4, "f16", "f16", "f32"), blgp%3
		plain, abid := m.inA, blgp%(1<<cbsz)
		m.inA = func(i, k, block int) ([]int, int) { return plain(i, k, block>>cbsz<<cbsz+abid) }
		m.inB = func(j, k, block int) ([]int, int) {
			lanes, item := plain(j, k, block)
			quarters := [8][4]int{{0, 1, 2, 3}, {0, 1, 0, 1}, {2, 3, 2, 3}, {1, 2, 3, 0}, {0, 0, 0, 0}, {1, 1, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}}
			return []int{16*quarters[blgp][lanes[0]/16] + lanes[0]%16}, item
		}
		k.add(m, m.inAMDGPU(fmt.Sprintf(", cbsz = %d : i32, abid = %d : i32", cbsz, abid), name))
		if blgp == 5 {
			in23Too.add(m, m.inROCDL("f32.16x16x4f16", fmt.Sprintf("%d, %d, %s", cbsz, abid, name), true))
		}
	}
	for _, m := range []matrixInstruction{
		cdna(32, 1, 2, "f32", "f32", "f32"), cdna(4, 4, 16, "bf16", "bf16", "f32"), cdna(16, 32, 1, "i8", "i8", "i32"),
		cdna(32, 16, 1, "f8E5M2", "f8E4M3FN", "f32"), cdna(4, 4, 4, "f64", "f64", "f64"),
	} {
		k.add(m, m.inAMDGPU("", "none"))
	}
	m := cdna(16, 4, 1, "f64", "f64", "f64")
	m.want = func(product, c float32) float32 { return -product - c }
	k.add(m, m.inAMDGPU(", negateB, negateC", "none"))
	in23Too.add(m, m.inROCDL("f64.16x16x4f64", "0, 0, neg_a|neg_c", true))
	k.expect(t, threads(64), "gfx950")
	in23Too.expect(t, in23(threads(64)), "gfx942")

	const operands = "%a = arith.constant dense<1.0004> : vector<2xf32> %z = arith.constant dense<0.0> : vector<4xf32>\n"
	const reduced = "%d = amdgpu.mfma 16x16x8 %a * %a + %z {reducePrecision} blgp = none : vector<2xf32>, vector<2xf32>, vector<4xf32>\n"
	expectEqual(t, perThread(t, threads(64), 64, operands+reduced+"%f = vector.extract %d[0] : f32 from vector<4xf32> %r = arith.bitcast %f : f32 to i32")[:1], []int32{0x41000000})
	threads(48).fails(t, "divergent barrier", kernel("", operands+reduced))
	threads(64).refuses(t, "needs a subgroup of 64", onChip("gfx1100", "", operands+reduced))
	threads(64).refuses(t, "cbsz", kernel("", operands+strings.Replace(reduced, "reducePrecision", "cbsz = 1 : i32", 1)))
	for _, wrong := range []string{"%a, %a, %z, %i0, %i0, %i0 : (vector<2xf32>, vector<2xf32>, vector<4xf32>, i32, i32, i32)", "%a : (vector<2xf32>)"} {
		threads(64).refuses(t, "'rocdl.mfma.f32.16x16x4f32' op", kernel("", operands+"%d = rocdl.mfma.f32.16x16x4f32 "+wrong+" -> vector<4xf32>"))
	}
}

// rdna returns an instruction with the layouts of gfx11, or of gfx12. half is that of a register which has a result of 16 bits.
func rdna(isGFX11 bool, lanes, depth int, input, result string, half int) (m matrixInstruction, code string) {
	m = matrixInstruction{size: 16, depth: depth, blocks: 1, a: laneOperand{depth / 2, input}, c: laneOperand{256 / lanes, result}}
	m.inA = func(outer, k, _ int) ([]int, int) { return []int{outer + 16*(k/(depth/2))}, k % (depth / 2) }
	m.inC = func(i, j, _ int) (int, int) { return j + 16*(i/8), i % 8 }
	if step := map[bool]int{true: 2, false: 1}[strings.HasSuffix(result, "16")]; isGFX11 {
		m.a.count, m.c.count = 16, step*m.c.count
		m.inA = func(outer, k, _ int) ([]int, int) {
			return []int{outer, outer + 16, outer + 32, outer + 48}[:lanes/16], k
		}
		m.inC = func(i, j, _ int) (int, int) { return (16*i + j) % lanes, 16*i/lanes*step + half }
	}
	m.b, m.inB = m.a, m.inA
	return m, fmt.Sprintf("%%D = amdgpu.wmma 16x16x%d %%A * %%B + %%C {subwordOffset = %d : i32} : %s, %[3]s, %s", depth, half, m.a, m.c)
}

func TestWMMA(t *testing.T) {
	var gfx11, gfx12, wave64 productKernel
	for _, types := range [][2]string{{"f16", "f32"}, {"bf16", "f32"}, {"f16", "f16"}, {"i8", "i32"}, {"i4", "i32"}} {
		gfx11.add(rdna(true, 32, 16, types[0], types[1], 0))
		gfx12.add(rdna(false, 32, 16, types[0], types[1], 0))
	}
	gfx11.add(rdna(true, 32, 16, "bf16", "bf16", 1))
	gfx12.add(rdna(false, 32, 16, "f8E4M3FN", "f32", 0))
	gfx12.add(rdna(false, 32, 32, "i4", "i32", 0))
	m, _ := rdna(false, 32, 16, "f16", "f32", 0)
	gfx12.add(m, "%D = rocdl.wmma.f32.16x16x16.f16 %A, %B, %C : (vector<8xf16>, vector<8xf16>, vector<8xf32>) -> vector<8xf32>")
	wave64.add(rdna(true, 64, 16, "f16", "f32", 0))
	wave64.add(rdna(true, 64, 16, "f16", "f16", 1))
	gfx11.expect(t, threads(32), "gfx1100")
	gfx12.expect(t, threads(32), "gfx1200")
	s := threads(64)
	s.SubgroupSize = 64
	wave64.expect(t, s, "gfx1100")

	integers := func(c, attributes string) int32 {
		return perThread(t, threads(32), 32, "%a = arith.constant dense<-1> : vector<2xi32> %z = arith.constant dense<"+c+`> : vector<8xi32>
			%d = rocdl.wmma.i32.16x16x16.iu8 %a, %a, %z {`+attributes+`} : (vector<2xi32>, vector<2xi32>, vector<8xi32>) -> vector<8xi32>
			%r = vector.extract %d[7] : i32 from vector<8xi32>`)[31]
	}
	expectEqual(t, []int32{integers("0", "signA = true"), integers("2147483000", "clamp = true")}, []int32{-16 * 255, 1<<31 - 1})
}
