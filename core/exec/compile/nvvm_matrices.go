package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A fragmentLayout says where element i of a lane lies in a matrix. The lines of B are its
// columns, and those of the other matrices their rows.
type fragmentLayout func(lane, i int) (line, place int)

// tiled is the layout of nearly all fragments. A matrix is cut into tiles of 8 lines, which are
// taken down first and then across. In a tile, four lanes share a line, and each has a run of it.
// A fragment that is longer than its share repeats that.
func tiled(lines, length, run int) fragmentLayout {
	return func(lane, i int) (line, place int) {
		tile := i % (lines * length / warpSize) / run
		return tile%(lines/8)*8 + lane/4, (tile/(lines/8)*4+lane%4)*run + i%run
	}
}

// quadPairs is for m8n8k4 of f16, in which lanes 4p to 4p+3 and those 16 further on make a product of
// their own. Its lines are 8p to 8p+7 here.
func quadPairs(within fragmentLayout) fragmentLayout {
	return func(lane, i int) (line, place int) {
		line, place = within(lane%4, i)
		return lane%16/4*8 + lane/16*4 + line, place
	}
}

func alongLines(lane, i int) (line, place int)  { return lane, i }
func acrossLines(lane, i int) (line, place int) { return i, lane }
func inPairs(lane, i int) (line, place int)     { return lane&1 + i&2, i&4 + lane&2 + i&1 }

// A fragment is a lane's part of a matrix.
type fragment struct {
	numbers []*value
	layout  fragmentLayout
}

// positions returns a table that has the line and the place of each of count elements of each lane, as bytes.
func (c *compiler) positions(layout fragmentLayout, count int) (own reg) {
	var table []byte
	for n := range warpSize * count {
		line, place := layout(n/count, n%count)
		table = append(table, byte(line), byte(place))
	}
	return c.Add(c.lib.Data(string(table)), c.Mul(c.laneID(), code.Int(int64(2*count))))
}

// holders is the inverse of positions, for lines of some length. The elements are numbered from first on.
func (c *compiler) holders(f fragment, length, first int) reg {
	count := len(f.numbers)
	table := make([]byte, 2*warpSize*count)
	for n := range warpSize * count {
		lane, i := n/count, count-1-n%count // of repeated elements, the first counts
		line, place := f.layout(lane, i)
		at := 2 * (line*length + place)
		table[at], table[at+1] = byte(lane), byte(first+i)
	}
	return c.lib.Data(string(table))
}

// A warpProduct is sum + a * b.
type warpProduct struct {
	a, b, sum    fragment
	result       fragmentLayout
	width, depth int    // n and k
	how          string // a constant of nvvm.def
	saturates    bool
	isFourfold   bool // see quadPairs
}

// tiledProduct returns one whose factors have runs of 32 bits, or of one f64.
func tiledProduct(m, n, k int, a, b, sum []*value) warpProduct {
	run := max(32/a[0].t.Width(), 1)
	p := warpProduct{a: fragment{a, tiled(m, k, run)}, b: fragment{b, tiled(n, k, run)}, sum: fragment{sum, tiled(m, n, 2)},
		result: tiled(m, n, 2), width: n, depth: k, how: "plainProduct"}
	if a[0].t.Width() == 64 {
		p.how = "fusedProduct"
	}
	return p
}

// exactly returns any element of a matrix as an F64.
func (c *compiler) exactly(v *value) reg {
	switch {
	case v.t.IsFloat():
		return c.Convert(c.widen(v.t, v.parts[0]), code.F64)
	case v.t.Signedness() == ir.Unsigned:
		return c.Convert(c.unsigned(v), code.F64)
	}
	return c.Convert(v.parts[0], code.F64)
}

// multiplyInWarp returns the result of the operation. Its sums are made in f64, and rounded once.
func (c *compiler) multiplyInWarp(p warpProduct) []*value {
	all := slices.Concat(p.a.numbers, p.b.numbers, p.sum.numbers)
	vector := c.ctx.Vector([]int64{int64(len(all))}, c.ctx.Float(number.F64), nil)
	c.meetWarp(wholeSubgroup(), c.inRegisters(vector, func(i int) reg { return c.exactly(all[i]) }))
	count := len(p.sum.numbers)
	rows, columns := c.holders(p.a, p.depth, 0), c.holders(p.b, p.depth, len(p.a.numbers))
	sums, own := c.holders(p.sum, p.width, len(all)-count), c.positions(p.result, count)
	line := func(table, n reg, length int) reg { return c.Add(table, c.Mul(n, code.Int(int64(2*length)))) }
	return c.eachInFragment(own, count, func(t ir.Type, row, column reg) *value {
		first := c.Get("fragmentElement", line(line(sums, row, p.width), column, 1))
		if p.isFourfold {
			column = c.Add(column, c.Do(code.And, row, code.Int(-8)))
		}
		x := c.Get("warpDot", line(rows, row, p.depth), line(columns, column, p.depth), code.Int(int64(p.depth)), c.Get(p.how), first)
		if c.Work += int64(30 * p.depth); p.saturates && !t.IsFloat() {
			x = c.Do(code.Max, c.Do(code.Min, x, code.Float(math.MaxInt32)), code.Float(math.MinInt32))
		}
		if !t.IsFloat() {
			x = c.Convert(x, code.I64)
		}
		return c.canonical(scalar(t, c.fit(t, x)))
	})
}

// overFragment writes a loop over a lane's entries in a table of positions.
func (c *compiler) overFragment(own reg, count int, body func(i, line, place reg)) {
	c.Each(long(int64(count)), func(i reg) {
		at := code.At(c.Add(own, c.Mul(c.Convert(i, code.I32), code.Int(2))))
		body(i, c.Load(at, code.I32, 1), c.Load(c.Shifted(at, 1), code.I32, 1))
	})
}

// eachInFragment returns the operation's result, whose registers hold the numbers that element gives.
// It is told their type, unless several are packed into an i32.
func (c *compiler) eachInFragment(own reg, count int, element func(t ir.Type, line, place reg) *value) []*value {
	result := c.zero(c.resultType())
	registers := c.numbersOf(result)
	t := registers[0].t
	if len(registers) != count {
		t = c.ctx.Int(8)
	}
	memory := c.reserve(int64(count)*sizeOf(t), 16)
	c.overFragment(own, count, func(i, line, place reg) {
		c.store(code.At(c.Add(memory, c.Mul(c.Convert(i, code.I32), code.Int(sizeOf(t))))), element(t, line, place))
	})
	if !isAggregate(result.t) {
		return one(c.load(result.t, code.At(memory)))
	}
	for i, member := range result.members {
		result.members[i] = c.load(member.t, c.Shifted(code.At(memory), i*int(sizeOf(member.t))))
	}
	return one(result)
}

// elementType returns that of a case of #nvvm.mma_type. A tf32 is held as an f32, and 32 bits as one i32.
func (c *compiler) elementType(name string) ir.Type {
	switch name {
	case "f16":
		return c.ctx.Float(number.F16)
	case "bf16":
		return c.ctx.Float(number.BF16)
	case "tf32", "f32":
		return c.ctx.Float(number.F32)
	case "f64":
		return c.ctx.Float(number.F64)
	case "e4m3":
		return c.ctx.Float(number.F8E4M3FN)
	case "e5m2":
		return c.ctx.Float(number.F8E5M2)
	case "s4", "s8":
		return c.ctx.Int(int(name[1] - '0'))
	case "u4", "u8":
		return c.ctx.IntegerType(int(name[1]-'0'), ir.Unsigned)
	case "s32", "b1":
		return c.ctx.Int(32)
	}
	c.refuse("cannot be simulated with elements of type '%s'", name)
	return ir.Type{}
}

// factorsIn returns the elements that some registers hold. A tf32 loses the 13 bits that the hardware ignores.
func (c *compiler) factorsIn(registers []*value, element string) (numbers []*value) {
	t := c.elementType(element)
	for _, v := range c.numbersOf(registers...) {
		switch {
		case element == "tf32" && v.t.Width() == 32:
			numbers = append(numbers, c.fromBits(t, c.Do(code.And, c.toBits(v), code.Int(-1<<13))))
		case v.t == t:
			numbers = append(numbers, v)
		case v.t.IsInteger() && t.Width() < v.t.Width():
			numbers = append(numbers, c.cut(v, t)...)
		default:
			c.refuse("has registers of type %s for elements of type '%s'", v.t.Brief(), element)
		}
	}
	return numbers
}

func (c *compiler) tensorCoreOp(name string) []*value {
	if name == "mma.sync" {
		return c.multiplyInWarp(c.mmaProduct())
	} else if !strings.HasPrefix(name, "wmma.") {
		return c.unsupported()
	}
	size := func(name string) int { return int(c.op.Attr(name).Int()) }
	m, n, k := size("m"), size("n"), size("k")
	if name != "wmma.mma" {
		return c.moveFragment(m, n, k)
	}
	element, operands := c.caseOf("eltypeA"), c.getAll(c.op.Operands())
	factors := len(operands) - len(c.zero(c.resultType()).members)
	inA := factors * m / (m + n)
	if element == "f16" {
		inA = factors / 2
	}
	return c.multiplyInWarp(tiledProduct(m, n, k, c.factorsIn(operands[:inA], element),
		c.factorsIn(operands[inA:factors], element), c.numbersOf(operands[factors:]...)))
}

func (c *compiler) mmaProduct() warpProduct {
	op, left, right := c.op, c.caseOf("multiplicandAPtxType"), c.caseOf("multiplicandBPtxType")
	size := func(name string) int { return int(op.Attr("shape").AttrParam(name).Int()) }
	if right == "" {
		right = left
	}
	a, b := c.factorsIn(c.getAll(op.Values("operandA")), left), c.factorsIn(c.getAll(op.Values("operandB")), right)
	sum, m, k := c.numbersOf(c.getAll(op.Values("operandC"))...), size("m"), size("k")
	if x, y := a[0].t, b[0].t; x.Width() != y.Width() || x.IsFloat() != y.IsFloat() || left != right && x.Width() > 8 {
		c.refuse("multiplies elements of the types '%s' and '%s'", left, right)
	} else if left == "b1" {
		k /= 32
	}
	p := tiledProduct(m, 8, k, a, b, sum)
	p.saturates = c.caseOf("intOverflowBehavior") == "satfinite" && left != "b1"
	if left == "b1" {
		if p.how = entryIn(" xor_popc=xorCount and_popc=andCount ", c.caseOf("b1Op")); p.how == "" {
			c.refuse("needs xor_popc or and_popc")
		}
	} else if left == "f16" && m == 8 {
		either := func(condition bool, first, second fragmentLayout) fragmentLayout {
			if condition {
				return quadPairs(first)
			}
			return quadPairs(second)
		}
		p.isFourfold = true
		p.a.layout = either(c.caseOf("layoutA") == "row", alongLines, acrossLines)
		p.b.layout = either(c.caseOf("layoutB") == "col", alongLines, acrossLines)
		p.sum.layout = either(sum[0].t.Width() == 16, alongLines, inPairs)
		p.result = either(c.numbersOf(c.zero(c.resultType()))[0].t.Width() == 16, alongLines, inPairs)
	}
	return p
}

// moveFragment compiles wmma.load and wmma.store. They order the warp's accesses, since PTX does
// not say which lane makes which.
func (c *compiler) moveFragment(m, n, k int) (results []*value) {
	t, isAlong, stride := c.elementType(c.caseOf("eltype")), c.caseOf("layout") == "row", c.signed(c.optional("stride"))
	layout, run := tiled(m, n, 2), max(32/t.Width(), 1)
	if isLoad := c.op.NumResults() > 0; isLoad && c.caseOf("frag") == "a" {
		layout = tiled(m, k, run)
	} else if isLoad && c.caseOf("frag") == "b" {
		layout, isAlong = tiled(n, k, run), !isAlong
	}
	c.meetWarp(wholeSubgroup().ordering())
	start := c.pointedAt(0, t)
	element := func(line, place reg) code.Place {
		if !isAlong {
			line, place = place, line
		}
		offset := c.Mul(c.Add(c.Mul(c.Convert(line, code.I64), stride), c.Convert(place, code.I64)), long(sizeOf(t)))
		start.require(offset, long(sizeOf(t)))
		return code.At(c.Add(start.address, c.Convert(offset, code.I32)))
	}
	if c.op.NumResults() > 0 {
		registers := c.numbersOf(c.zero(c.resultType()))
		count := len(registers) * registers[0].t.Width() / t.Width()
		results = c.eachInFragment(c.positions(layout, count), count, func(_ ir.Type, line, place reg) *value {
			return c.loadFrom(start.array, t, element(line, place))
		})
	} else {
		numbers := c.numbersOf(c.getAll(c.op.Values("args"))...)
		vector := c.spill(c.inRegisters(c.ctx.Vector([]int64{int64(len(numbers))}, t, nil), func(i int) reg { return numbers[i].parts[0] }))
		c.overFragment(c.positions(layout, len(numbers)), len(numbers), func(i, line, place reg) {
			c.storeTo(start.array, element(line, place), c.read(vector, i))
		})
	}
	c.meet(wholeSubgroup().ordering())
	return results
}
