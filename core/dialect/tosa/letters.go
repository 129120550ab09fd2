package tosa

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The operations whose specification names each dimension by a letter, such as N for the batch.

// letters has the size of each dimension from 'A' to 'Z', or 0 while it is not known.
// No tensor of the dialect is empty.
type letters [26]int64

func (l *letters) get(letter byte) int64 { return cmp.Or(l[letter-'A'], ir.Dynamic) }

// bind learns the sizes of t, one for each of its letters. It returns the first dimension
// that contradicts what is known, or -1.
func (l *letters) bind(t ir.Type, names string) int {
	for i, n := range t.Shape() {
		if !verify.CompatibleSizes(n, l.get(names[i])) {
			return i
		} else if n != ir.Dynamic {
			l[names[i]-'A'] = n
		}
	}
	return -1
}

// bindPart is bind for an operand or a result of a gather or a scatter.
func (l *letters) bindPart(op ir.Operation, part, names string) error {
	t := op.TypeOf(part)
	if i := l.bind(t, names); i >= 0 {
		return op.Errorf("requires %s dimension %d to have size %d, got %d", part, i, l.get(names[i]), size(t, i))
	}
	return nil
}

func verifyGather(op ir.Operation) error {
	var l letters
	return cmp.Or(sameElements(op, "values", "output"),
		l.bindPart(op, "values", "NKC"), l.bindPart(op, "indices", "NW"), l.bindPart(op, "output", "NWC"))
}

func verifyScatter(op ir.Operation) error {
	var l letters
	err := cmp.Or(sameElements(op, "values_in", "values_out"), sameElements(op, "input", "values_out"),
		l.bindPart(op, "values_in", "NKC"), l.bindPart(op, "indices", "NW"), l.bindPart(op, "input", "NWC"), l.bindPart(op, "values_out", "NKC"))
	if k, w := l.get('K'), l.get('W'); err == nil && k != ir.Dynamic && k < w {
		return op.Errorf("requires dimensions K >= W, got K=%d and W=%d", k, w)
	}
	return err
}

// scaledOperands has the dimensions of a matmul_t_block_scaled, where S counts the blocks of C.
var scaledOperands = [...]struct {
	name, letters string
	nouns         [3]string
}{
	{"a_data", "NHC", [3]string{"batch", "height", "channels"}},
	{"a_scale", "NHS", [3]string{"batch", "height", "C/block_size"}},
	{"b_data", "DWC", [3]string{"batch", "width", "channels"}},
	{"b_scale", "DWS", [3]string{"batch", "width", "C/block_size"}},
}

func verifyScaledMatMul(op ir.Operation) error {
	if err := namedSameElements(op, "A_data", "B_data", op.TypeOf("a_data").Elem(), op.TypeOf("b_data").Elem()); err != nil {
		return err
	}
	var l letters
	for _, operand := range scaledOperands {
		t := op.TypeOf(operand.name)
		if i := l.bind(t, operand.letters); i >= 0 {
			return op.Errorf("expected %s of %s to match size %d, got %d", operand.nouns[i], operand.name, l.get(operand.letters[i]), size(t, i))
		}
	}
	batch, channels, block := l.get('N'), l.get('C'), op.IntAttr("block_size")
	switch other := l.get('D'); {
	case batch == ir.Dynamic:
		batch = other
	case other != 1 && !verify.CompatibleSizes(batch, other):
		return op.Errorf("expect B matrix batch size to be broadcast compatible with A, got D=%d vs N=%d", other, batch)
	}
	switch want, output := []int64{batch, l.get('H'), l.get('W')}, op.Result(0).Type(); {
	case channels != ir.Dynamic && channels%block != 0:
		return op.Errorf("expect C to be a multiple of block size, got C=%d, block_size=%d", channels, block)
	case channels != ir.Dynamic && !verify.CompatibleSizes(l.get('S'), channels/block):
		return op.Errorf("expect scale operands dimension 2 to equal C/block_size (%d/%d), got %d", channels, block, l.get('S'))
	case output.HasRank() && !verify.CompatibleShapes(output.Shape(), want):
		return op.Errorf("expected output shape %s to be compatible with expected output shape %s", spell(output.Shape()), spell(want))
	}
	return nil
}

func spell(shape []int64) string {
	words := make([]string, len(shape))
	for i, n := range shape {
		if words[i] = "?"; n != ir.Dynamic {
			words[i] = strconv.FormatInt(n, 10)
		}
	}
	return strings.Join(words, ", ")
}

func verifyScaledCast(op ir.Operation) error {
	input, output, block := op.Operand(0).Type(), op.Result(0).Type(), op.IntAttr("block_size")
	if !verify.CompatiblyShaped(input, output) {
		return op.Errorf("require compatible shapes for input_data (%v) and output_data (%v)", input, output)
	}
	if n := lastSize(input); n != ir.Dynamic && n%block != 0 {
		return op.Errorf("expect last dimension of input_data (%d) to be divisible by block_size (%d)", n, block)
	}
	side := "input"
	if op.NumResults() == 2 {
		side = "output"
	}
	switch data, scale := op.TypeOf(side+"_data"), op.TypeOf(side+"_scale"); {
	case !data.HasRank() || !scale.HasRank():
	case !leadingSizesFit(data, scale):
		return op.Errorf("require compatible shapes for %s_data (%v) and %s_scale (%v) except for the last dimension", side, data, side, scale)
	case lastSize(data) != ir.Dynamic && !verify.CompatibleSizes(lastSize(scale), lastSize(data)/block):
		return op.Errorf("expect last dimension of %s_scale (%d) to be equal to last dimension of %s_data / block_size (%d)",
			side, lastSize(scale), side, lastSize(data)/block)
	}
	return nil
}
