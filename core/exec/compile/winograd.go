package compile

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// transforms has the matrices that define Winograd's F(m, r), by the number of its case. Each
// is a denominator, and then rows of numerators.
var transforms = [...]struct{ filter, input, output string }{
	{ // F(2, 3)
		"2; -2 0 0; 1 -1 1; 1 1 1; 0 0 2",
		"1; -1 0 1 0; 0 -1 1 0; 0 1 1 0; 0 -1 0 1",
		"1; 1 1 1 0; 0 -1 1 1",
	}, { // F(4, 3)
		"12; 12 0 0; -4 4 -4; -4 -4 -4; 1 -2 4; 1 2 4; 0 0 12",
		"16; 4 0 -5 0 1 0; 0 4 -4 -1 1 0; 0 -4 -4 1 1 0; 0 4 -2 -4 2 0; 0 -4 -2 4 2 0; 0 4 0 -5 0 1",
		"1; 4 8 8 4 4 0; 0 -8 8 -8 8 0; 0 8 8 16 16 0; 0 -8 8 -32 32 16",
	}, { // F(2, 5)
		"60; 60 0 0 0 0; 10 -10 10 -10 10; -10 -10 -10 -10 -10; -16 8 -4 2 -1; 1 2 4 8 16; 0 0 0 0 60",
		"16; 2 3 -4 -3 2 0; 0 2 1 -5 2 0; 0 -2 -5 -1 2 0; 0 4 -2 -4 2 0; 0 -2 -4 2 4 0; 0 2 3 -4 -3 2",
		"1; 8 16 16 32 16 0; 0 -16 16 -16 32 8",
	},
}

// matrix returns the constant that a text of transforms stands for.
func (c *compiler) matrix(text string, element ir.Type) *value {
	rows := strings.Split(text, ";")
	denominator, _ := strconv.ParseFloat(rows[0], 64)
	var raw []byte
	for entry := range strings.FieldsSeq(strings.Join(rows[1:], " ")) {
		numerator, _ := strconv.ParseFloat(entry, 64)
		raw = ir.AppendElement(raw, element, c.ctx.FloatValue(element, numerator/denominator).Bits())
	}
	t := c.ctx.Tensor([]int64{int64(len(rows) - 1), int64(len(strings.Fields(rows[1])))}, element, ir.Attribute{})
	return c.dense(t, c.data(c.bytesOf(c.ctx.DenseElements(t, raw)), 16), nil)
}

// winograd compiles a transform, which multiplies each tile by a matrix on the left and by its transpose on the right.
func (c *compiler) winograd(name string) *value {
	from, t := c.operand(0), c.resultType().Elem()
	if !t.IsFloat() || from.element != t || !from.t.HasStaticShape() || !c.resultType().HasStaticShape() {
		c.refuse("needs static shapes, and elements of one float type")
	}
	matrices := transforms[c.op.Attr("fmr").Int()]
	to, zero := c.writable(c.op.Operand(1)), c.float(t, 0)

	// The loops are over the rows and columns of a result's tile, those of a source's, the tiles, the batch and the channels.
	d := c.ctx.IdentityMap(8).Results()
	row, column, i, j, down, across, batch, channel := d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]
	text, transformed := matrices.filter, to
	if name == "winograd_input_transform" {
		text = matrices.input
	} else if name == "winograd_output_transform" {
		text, transformed = matrices.output, from
	}
	var sides [2]*value
	var steps [2]int64
	for dim := range sides {
		if transformed.sizes[dim].Is(1) {
			sides[dim], steps[dim] = c.matrix("1; 1", t), 1
		} else {
			sides[dim], steps[dim] = c.matrix(text, t), int64(strings.Count(matrices.output, ";"))
		}
	}
	inImage := func(y, x ir.AffineExpr) []ir.AffineExpr {
		return []ir.AffineExpr{batch, down.MulConst(steps[0]).Add(y), across.MulConst(steps[1]).Add(x), channel}
	}
	source, target := inImage(i, j), []ir.AffineExpr{row, column, down, across, batch, channel}
	outer := transformed.sizes[2:]
	switch name {
	case "winograd_filter_transform":
		source, target = []ir.AffineExpr{batch, i, j, channel}, []ir.AffineExpr{row, column, channel, batch}
		outer = []reg{long(1), long(1), to.sizes[3], to.sizes[2]}
	case "winograd_output_transform":
		source, target = []ir.AffineExpr{i, j, down, across, batch, channel}, inImage(row, column)
	}
	if transformed == to {
		c.fill(to, zero)
	}
	k := &kernel{
		sizes:   append([]reg{sides[0].sizes[0], sides[1].sizes[0], sides[0].sizes[1], sides[1].sizes[1]}, outer...),
		inputs:  []operand{{sides[0], []ir.AffineExpr{row, i}, true}, {from, source, true}, {sides[1], []ir.AffineExpr{column, j}, true}},
		outputs: []operand{{to, target, true}},
		isPlain: true,
		body: func(x []*value, _ func(int) reg) []*value {
			return one(c.binary("arith.addf", x[3], c.binary("arith.mulf", c.binary("arith.mulf", x[0], x[1]), x[2])))
		},
	}
	for _, o := range [...]operand{k.inputs[1], k.outputs[0]} {
		for dim, e := range o.index {
			last := make([]reg, len(k.sizes))
			for loop, size := range k.sizes {
				last[loop] = c.Sub(size, long(1))
			}
			if !c.Do(code.Lt, c.evaluate(e, last, nil), o.sizes[dim]).Is(1) {
				c.refuse("has tiles that do not fit its arrays")
			}
		}
	}
	c.run(k)
	return to
}
