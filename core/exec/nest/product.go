package nest

import (
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
)

// A Product is a body that adds to its output the product of two factors, one from each of two inputs.
//
// Any such nest is a matrix product whose rows, columns and depth are each a group of loops.
// Tables give the offsets at each position of a group, so a convolution is no special case.
// The factors are packed into panels, from which a kernel computes a tile of the output in registers.
type Product struct {
	Element
	Kind    code.Kind // of the factors and the sums
	Factors [2]func(code.Place) *code.Value
}

// A tile has a row for each lane and is 32 bytes wide. Its eight sums and six factors fit in the
// sixteen registers of x86-64. A panel of columns stays in the second cache, and one of rows in the first.
const (
	tileRows   = code.Lanes
	tileBytes  = 32
	mostDepth  = 384
	panelBytes = 1024 // wide

	unrolled  = 2    // steps of the depth in one iteration
	leastWork = 1024 // multiplications that are worth the tables
)

// A group is loops that act as one.
type group struct {
	loops    []*loop
	size     *code.Value
	accesses [2]int         // that move with it
	tables   [2]*code.Value // the addresses of their offsets
}

// A tiling is the plan of a product.
type tiling struct {
	*Nest
	*Product
	batch                []*loop
	rows, columns, depth group
	rowPanel, panel      *code.Value
	scratch              *code.Value // room for a tile
}

const output = 2 // the access

// Tiled returns a function that runs the nest as a product, or nil if it has no such shape or
// is too small. Each element gets its terms in their order.
func (n *Nest) Tiled(p *Product) func() {
	t := &tiling{Nest: n, Product: p}
	sides := [2]group{{accesses: [2]int{0, output}}, {accesses: [2]int{1, output}}}
	wide := 1
	for _, l := range n.loops() {
		side := 0
		switch {
		case l.steps[output].Is(0):
			t.depth.loops = append(t.depth.loops, l)
			continue
		case l.steps[0].Is(0):
			side = 1
		case !l.steps[1].Is(0):
			t.batch = append(t.batch, l)
			continue
		}
		if sides[side].loops = append(sides[side].loops, l); l.steps[output].Is(int64(n.Accesses[output].Size)) {
			wide = side
		}
	}
	t.rows, t.columns, t.depth.accesses = sides[1-wide], sides[wide], [2]int{1 - wide, wide}
	work := code.Int(1)
	for _, g := range t.groups() {
		if g.size = code.Bits(code.I64, 1); len(g.loops) == 0 {
			return nil
		}
		for _, l := range g.loops {
			g.size = n.Mul(g.size, l.size)
		}
		work = n.Mul(work, g.size)
	}
	if count, isKnown := work.Int(); isKnown && count < leastWork {
		return nil
	}
	return func() { n.unlessEmpty(t.run) }
}

func (t *tiling) groups() [3]*group { return [3]*group{&t.rows, &t.columns, &t.depth} }

func (t *tiling) tileColumns() int64 { return tileBytes / int64(t.Kind.Size()) }

// entry returns the address of element i of an array of 4 bytes each.
func (t *tiling) entry(table, i *code.Value) *code.Value {
	return t.Add(table, t.Convert(t.Mul(i, code.Int(4)), code.I32))
}

func (t *tiling) offset(table, i *code.Value, further int) *code.Value {
	return t.Load(t.Shifted(code.At(t.entry(table, i)), 4*further), code.I32, 4)
}

// padding is how many entries a table has past its end. They repeat the last, so a tile
// that hangs over the edge computes some elements twice and needs no masks.
const padding = 8

func (t *tiling) run(start *Point) {
	// The depth is cut into equal parts.
	parts := t.Get("ceilDiv", t.depth.size, code.Int(mostDepth))
	depth := t.Do(code.DivU, t.Add(t.depth.size, t.Sub(parts, code.Int(1))), parts)
	width := t.Do(code.Min, t.Mul(t.Add(t.columns.size, code.Int(padding)), code.Int(int64(t.Kind.Size()))), code.Int(panelBytes))

	areas := []**code.Value{&t.scratch, &t.rowPanel, &t.panel}
	sizes := []*code.Value{code.Int(tileRows * tileBytes), t.Mul(depth, code.Int(tileBytes)), t.Mul(depth, width)}
	for _, g := range t.groups() {
		bytes := t.Mul(t.Add(g.size, code.Int(padding)), code.Int(4))
		areas, sizes = append(areas, &g.tables[0], &g.tables[1]), append(sizes, bytes, bytes)
	}
	total := code.Bits(code.I64, 0)
	for i, area := range areas {
		*area, total = total, t.Add(total, sizes[i])
	}
	memory := t.Obtain("allocate", total)
	for _, area := range areas {
		*area = t.Add(memory, t.Convert(*area, code.I32))
	}
	for _, g := range t.groups() {
		t.fillTables(g)
	}

	var batch func(p *Point, loops []*loop)
	batch = func(p *Point, loops []*loop) {
		if len(loops) > 0 {
			t.Each(loops[0].size, func(i *code.Value) { batch(p.along(loops[0], i, false), loops[1:]) })
			return
		}
		columns := code.Int(panelBytes / int64(t.Kind.Size()))
		t.Count(code.Lt, code.Int(0), t.columns.size, columns, func(column *code.Value) {
			t.Count(code.Lt, code.Int(0), t.depth.size, depth, func(k *code.Value) {
				t.block(p, column, t.Do(code.Min, t.Add(column, columns), t.columns.size),
					k, t.Do(code.Min, depth, t.Sub(t.depth.size, k)))
			})
		})
	}
	batch(start, t.batch)
	t.Run("free", memory)
}

func (t *tiling) fillTables(g *group) {
	position := t.Var(code.Bits(code.I64, 0))
	add := func(offset func(k int) *code.Value) {
		for k, table := range g.tables {
			t.Store(code.At(t.entry(table, position.Get())), offset(k), 4)
		}
		position.Set(t.Add(position.Get(), code.Int(1)))
	}
	var fill func(p *Point, loops []*loop)
	fill = func(p *Point, loops []*loop) {
		if len(loops) == 0 {
			add(func(k int) *code.Value { return p.Places[g.accesses[k]].Address })
			return
		}
		t.Each(loops[0].size, func(i *code.Value) { fill(p.along(loops[0], i, false), loops[1:]) })
	}
	zero := code.At(code.Bits(code.I32, 0))
	fill(&Point{nest: t.Nest, Places: []code.Place{zero, zero, zero}, indices: make([]*code.Value, len(t.Sizes))}, g.loops)
	t.Each(code.Int(padding), func(*code.Value) {
		add(func(k int) *code.Value { return t.offset(g.tables[k], g.size, -1) })
	})
}

// pack copies the factors at four positions of a side, for count steps of the depth from k on, to places a stride apart.
func (t *tiling) pack(p *Point, side *group, depthTable, first, k, count, to *code.Value, stride int64) {
	input, size := side.accesses[0], t.Kind.Size()
	var lanes []*code.Value
	for lane := range code.Lanes {
		lanes = append(lanes, t.Add(p.Places[input].Address, t.offset(side.tables[0], first, lane)))
	}
	depthTable = t.entry(depthTable, k)
	t.Sweep(code.Int(0), count, 1, func(i *code.Value) {
		factors := t.Factors[input](code.Place{Address: t.offset(depthTable, i, 0), Offsets: lanes})
		t.Store(code.Row(t.Add(to, t.Convert(t.Mul(i, code.Int(stride)), code.I32)), size), factors, size)
	})
}

// block adds count steps of the depth, from k on, to some columns of the output.
func (t *tiling) block(p *Point, from, to, k, count *code.Value) {
	size, width := int64(t.Kind.Size()), t.tileColumns()
	// The panel holds the columns of one tile after those of another.
	panelAt := func(column *code.Value) *code.Value {
		inTile := t.Do(code.And, column, code.Int(width-1))
		elements := t.Add(t.Mul(t.Sub(t.Sub(column, from), inTile), count), inTile)
		return t.Add(t.panel, t.Convert(t.Mul(elements, code.Int(size)), code.I32))
	}
	end := t.Do(code.And, t.Add(to, code.Int(width-1)), code.Int(-width))
	t.Count(code.Lt, from, end, code.Int(code.Lanes), func(column *code.Value) {
		t.pack(p, &t.columns, t.depth.tables[1], column, k, count, panelAt(column), tileBytes)
	})
	t.Count(code.Lt, code.Int(0), t.rows.size, code.Int(tileRows), func(row *code.Value) {
		t.pack(p, &t.rows, t.depth.tables[0], row, k, count, t.rowPanel, tileRows*size)
		t.Count(code.Lt, from, to, code.Int(width), func(column *code.Value) {
			t.tile(p.Places[output].Address, row, column, panelAt(column), count)
			t.Charge(t.Mul(count, code.Int(16)))
		})
	})
}

// tile updates one tile: in place if its rows are vectors in memory, and else in a copy.
func (t *tiling) tile(base, row, column, panel, count *code.Value) {
	size := t.Kind.Size()
	rows, columns := t.entry(t.rows.tables[1], row), t.entry(t.columns.tables[1], column)
	start := t.Load(code.At(columns), code.I32, 4)
	isDirect := code.Truth(t.Accesses[output].Size == size)
	for i := 0; i < int(t.tileColumns()); i += code.Lanes {
		expected := t.Add(t.Add(start, code.Int(int64(i*size))), t.Ramp(code.I32, int64(size)))
		found := t.Load(t.Shifted(code.Row(columns, 4), 4*i), code.I32, 4)
		isDirect = t.Do(code.And, isDirect, t.All(t.Do(code.Eq, found, expected)))
	}
	eachUnlessDirect := func(move func(inOutput, inCopy code.Place)) {
		t.If(t.Not(isDirect), func() {
			t.Each(code.Int(tileRows), func(i *code.Value) {
				inOutput := t.Add(base, t.offset(rows, i, 0))
				inCopy := t.Add(t.scratch, t.Convert(t.Mul(i, code.Int(tileBytes)), code.I32))
				t.Sweep(code.Int(0), code.Int(t.tileColumns()), code.Lanes, func(j *code.Value) {
					place := code.Place{Address: inOutput}
					for lane := range code.Lanes {
						place.Offsets = append(place.Offsets, t.offset(columns, j, lane))
					}
					move(place, code.Row(t.Add(inCopy, t.Convert(t.Mul(j, code.Int(int64(size))), code.I32)), size))
				})
			})
		}, nil)
	}
	eachUnlessDirect(func(inOutput, inCopy code.Place) { t.Store(inCopy, t.Read(inOutput), size) })
	arguments := []*code.Value{t.rowPanel, panel, t.Add(panel, t.Convert(t.Mul(count, code.Int(tileBytes)), code.I32))}
	for i := range tileRows {
		inOutput := t.Add(t.Add(base, start), t.offset(rows, code.Int(0), i))
		arguments = append(arguments, t.Select(isDirect, inOutput, t.Add(t.scratch, code.Int(int64(i*tileBytes)))))
	}
	t.Call(kernel(t.Library, t.Kind), arguments...)
	eachUnlessDirect(func(inOutput, inCopy code.Place) { t.Write(inOutput, t.Load(inCopy, t.Kind, size)) })
}

// kernel returns the function that adds to a tile the product of a panel of rows and one of
// columns. It takes those, the end of the second, and the address of each row of the tile.
func kernel(l *library.Library, k code.Kind) *code.Func {
	return l.Once("kernel"+string('0'+rune(k)), make([]code.Kind, 3+tileRows), nil, func(f *library.Func) {
		size := k.Size()
		vectors := tileBytes / size / code.Lanes
		place := func(row *code.Value, j int) code.Place { return f.Shifted(code.Row(row, size), j*code.Lanes*size) }
		var sums []code.Var
		for i := range tileRows * vectors {
			sums = append(sums, f.Var(f.Load(place(f.Params[3+i/vectors], i%vectors), k, size)))
		}
		left, right, end := f.Var(f.Params[0]), f.Var(f.Params[1]), f.Params[2]
		// With a way out after each step, an engine keeps the steps apart, and so the sums in registers.
		exit := f.Open()
		f.Loop(func(again code.Label) {
			a, b := left.Get(), right.Get()
			rest := f.Sub(end, b)
			for step := range unrolled {
				var columns []*code.Value
				for j := range vectors {
					columns = append(columns, f.Load(place(b, step*vectors+j), k, size))
				}
				rows := f.Load(place(a, step), k, size)
				for i := range tileRows {
					// wasmtime, which fuses, is quicker with a shuffle, and wazero with a load.
					factor := f.Spread(rows, i)
					if !l.Module.Fuses {
						factor = f.Load(f.Shifted(code.Row(a, 0), (step*tileRows+i)*size), k, size)
					}
					for j, column := range columns {
						sum := sums[i*vectors+j]
						sum.Set(f.MultiplyAdd(factor, column, sum.Get()))
					}
				}
				f.JumpIf(f.Do(code.Eq, rest, code.Int(int64((step+1)*tileBytes))), exit)
			}
			left.Set(f.Add(a, code.Int(int64(unrolled*tileRows*size))))
			right.Set(f.Add(b, code.Int(unrolled*tileBytes)))
			f.Jump(again)
		})
		f.Close()
		for i, sum := range sums {
			f.Store(place(f.Params[3+i/vectors], i%vectors), sum.Get(), size)
		}
	})
}
