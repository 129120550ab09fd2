package tensortest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A value is a tensor whose type hides some of its sizes.
type value struct {
	name   string
	shape  []int64
	hidden []bool
}

func (v value) typ() string {
	text := "tensor<"
	for dim, size := range v.shape {
		if v.hidden[dim] {
			text += "?x"
		} else {
			text += fmt.Sprint(size, "x")
		}
	}
	return text + "i64>"
}

func (v value) String() string { return v.name + " : " + v.typ() }

// pick returns the type that has the given dimensions of v.
func (v value) pick(dims []int) (part value) {
	for _, dim := range dims {
		part.shape, part.hidden = append(part.shape, v.shape[dim]), append(part.hidden, v.hidden[dim])
	}
	return part
}

func (v value) clone() value { return value{v.name, slices.Clone(v.shape), slices.Clone(v.hidden)} }

type writer struct {
	*rand.Rand
	parameters, lines []string
	arguments         []Tensor
	values            []value
	hiding            int // of 4 sizes
}

// Random returns the text of a function of linalg operations, reshapes, slices and casts, and
// arguments for which it is defined.
func Random(r *rand.Rand) (text string, arguments []Tensor) {
	w := &writer{Rand: r, parameters: []string{"%x: i64", "%y: i64"}, arguments: []Tensor{splat(nil, 11), splat(nil, 13)}, hiding: r.IntN(3)}
	v := w.operand(w.hide(w.sizes(1 + r.IntN(3))))
	steps := []func(value) value{w.generic, w.generic, w.generic, w.generic, w.transpose, w.broadcast, w.collapse, w.collapse,
		w.expand, w.expand, w.pad, w.insert, w.slice, w.repack, w.copy, w.fill, w.recast}
	for range 2 + r.IntN(5) {
		if count(v.shape) < 200 && len(v.shape) < 5 {
			v = steps[r.IntN(len(steps))](v)
		}
	}
	other := w.values[r.IntN(len(w.values))]
	return fmt.Sprintf("func.func @f(%s) -> (%s, %s) {\n%s\nreturn %s, %s : %[2]s, %[3]s\n}\n",
		strings.Join(w.parameters, ", "), v.typ(), other.typ(), strings.Join(w.lines, "\n"), v.name, other.name), w.arguments
}

func list[T any](items []T) string { return "[" + join("%v", items) + "]" }

func join[T any](format string, items []T) string {
	var texts []string
	for _, item := range items {
		texts = append(texts, fmt.Sprintf(format, item))
	}
	return strings.Join(texts, ", ")
}

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func (w *writer) sizes(rank int) (shape []int64) {
	for range rank {
		shape = append(shape, []int64{1, 2, 2, 3, 3, 4, 4, 6}[w.IntN(8)])
	}
	return shape
}

func (w *writer) hide(shape []int64) value {
	v := value{shape: shape}
	for range shape {
		v.hidden = append(v.hidden, w.IntN(4) < w.hiding)
	}
	return v
}

func (w *writer) scalar() string { return []string{"%x", "%x", "%y"}[w.IntN(3)] }

// emit writes an operation whose text ends in its result type.
func (w *writer) emit(v value, format string, args ...any) value {
	return w.define(v, fmt.Sprintf(format, args...)+v.typ())
}

func (w *writer) define(v value, text string) value {
	v.name = fmt.Sprint("%", len(w.lines))
	w.lines, w.values = append(w.lines, v.name+" = "+text), append(w.values, v)
	return v
}

func (w *writer) parameter(typ string, argument Tensor) string {
	name := fmt.Sprint("%a", len(w.arguments))
	w.parameters, w.arguments = append(w.parameters, name+": "+typ), append(w.arguments, argument)
	return name
}

// mixed spells the sizes of v, with a parameter for each that is hidden.
func (w *writer) mixed(v value) string {
	var sizes []any
	for dim, size := range v.shape {
		if sizes = append(sizes, size); v.hidden[dim] {
			sizes[dim] = w.parameter("index", splat(nil, size))
		}
	}
	return list(sizes)
}

func (w *writer) cast(v, to value) value {
	if v.typ() == to.typ() {
		return v
	}
	return w.emit(to, "tensor.cast %v to ", v)
}

// operand returns an old or a new value of v's type.
func (w *writer) operand(v value) value {
	for _, old := range w.values {
		if slices.Equal(old.shape, v.shape) && w.oneIn(4) {
			return w.cast(old, v)
		}
	}
	t := splat(v.shape, 5)
	if w.oneIn(10) && len(v.shape) > 0 {
		return w.cast(w.emit(value{"", v.shape, make([]bool, len(v.shape))}, "arith.constant dense<5> : "), v)
	}
	for i := range t.Elements {
		t.Elements[i] = w.Int64N(1000)
	}
	given := v
	if w.oneIn(4) {
		given = w.hide(v.shape)
	}
	given.name = w.parameter(given.typ(), t)
	if w.values = append(w.values, given); w.oneIn(8) {
		given = w.fill(given)
	}
	return w.cast(given, v)
}

func (w *writer) recast(v value) value { return w.cast(v, w.hide(v.shape)) }

func (w *writer) fill(v value) value {
	return w.emit(v, "linalg.fill ins(%s : i64) outs(%v) -> ", w.scalar(), v)
}

func (w *writer) copy(v value) value {
	out := w.operand(w.hide(v.shape))
	return w.emit(out, "linalg.copy ins(%v) outs(%v) -> ", v, out)
}

func (w *writer) transpose(v value) value {
	if len(v.shape) == 0 {
		return v // mlir-opt would run out of memory
	}
	order := w.Perm(len(v.shape))
	out := w.operand(v.pick(order))
	return w.define(out, fmt.Sprintf("linalg.transpose ins(%v) outs(%v) permutation = %s", v, out, list(order)))
}

func (w *writer) broadcast(v value) value {
	at, out := w.IntN(len(v.shape)+1), v.clone()
	out = w.operand(value{"", slices.Insert(out.shape, at, w.sizes(1)...), slices.Insert(out.hidden, at, w.oneIn(4))})
	return w.define(out, fmt.Sprintf("linalg.broadcast ins(%v) outs(%v) dimensions = [%d]", v, out, at))
}

// generic reads v, and may repeat it, reduce it, or write only a diagonal.
func (w *writer) generic(v value) value {
	loops := w.hide(append(slices.Clone(v.shape), w.sizes(w.IntN(4)/3)...))
	all := w.Perm(len(loops.shape))
	loops = loops.pick(all)
	own, names := make([]int, len(v.shape)), make([]int, len(all))
	for loop, dim := range all {
		if names[loop] = loop; dim < len(own) {
			own[dim] = loop
		}
	}
	operands, maps := []value{v}, [][]int{own}
	add := func(dims []int) {
		operands, maps = append(operands, w.operand(w.hide(loops.pick(dims).shape))), append(maps, dims)
	}
	written, kinds := w.Perm(len(all)), slices.Repeat([]string{"parallel"}, len(all))
	if reduces := len(all) > 0 && w.oneIn(4); reduces {
		kinds[written[0]], written = "reduction", written[1:]
		add(w.Perm(len(all)))
	} else if len(all) > 0 && w.oneIn(12) {
		written = append(written, written[0])
	} else if w.oneIn(2) {
		add(w.Perm(len(all))[:w.IntN(len(all)+1)])
	}
	inputs := len(operands)
	for range 1 + w.IntN(5)/4 {
		add(written)
	}
	var texts, args, given, types, yielded []string
	for i, operand := range operands {
		texts = append(texts, fmt.Sprintf("affine_map<(%s) -> (%s)>", join("d%d", names), join("d%d", maps[i])))
		args, given, types = append(args, fmt.Sprintf("%%e%d", i)), append(given, operand.name), append(types, operand.typ())
	}
	known, body := slices.Clone(args[:inputs+w.IntN(2)*w.IntN(len(args)-inputs+1)]), ""
	if len(all) > 0 && w.oneIn(3) {
		known, body = append(known, "%k"), fmt.Sprintf("%%i = linalg.index %d : index\n%%k = arith.index_cast %%i : index to i64\n", w.IntN(len(all)))
	}
	last := "%e0"
	for i := range w.IntN(4) {
		body += fmt.Sprintf("%%s%d = arith.%s %s, %s : i64\n", i, []string{"addi", "subi", "muli"}[w.IntN(3)], last, known[w.IntN(len(known))])
		last = fmt.Sprintf("%%s%d", i)
	}
	for range operands[inputs:] {
		yielded, last = append(yielded, last), known[w.IntN(len(known))]
	}
	name, result := fmt.Sprint("%", len(w.lines)), w.IntN(len(yielded))
	w.lines = append(w.lines, fmt.Sprintf(
		"%s:%d = linalg.generic {indexing_maps = %s, iterator_types = [%s]} ins(%s : %s) outs(%s : %s) {\n^bb0(%s):\n%slinalg.yield %s : %s\n} -> (%[8]s)",
		name, len(yielded), list(texts), join("%q", kinds), join("%s", given[:inputs]), join("%s", types[:inputs]), join("%s", given[inputs:]),
		join("%s", types[inputs:]), join("%s: i64", args), body, join("%s", yielded), join("%s", slices.Repeat([]string{"i64"}, len(yielded)))))
	out := operands[inputs+result]
	out.name = fmt.Sprint(name, "#", result)
	return out
}

// reassociation joins dimensions at and at+1 of a rank.
func reassociation(rank, at int) string {
	var groups []string
	for dim := range rank {
		if dim == at {
			groups = append(groups, list([]int{at, at + 1}))
		} else if dim != at+1 {
			groups = append(groups, list([]int{dim}))
		}
	}
	return list(groups)
}

func (w *writer) collapse(v value) value {
	if len(v.shape) < 2 {
		return v
	}
	at, out := w.IntN(len(v.shape)-1), v.clone()
	out.shape = slices.Replace(out.shape, at, at+2, v.shape[at]*v.shape[at+1])
	out.hidden = slices.Replace(out.hidden, at, at+2, v.hidden[at] || v.hidden[at+1])
	return w.emit(out, "tensor.collapse_shape %s %s : %s into ", v.name, reassociation(len(v.shape), at), v.typ())
}

func (w *writer) expand(v value) value {
	if len(v.shape) == 0 {
		return v
	}
	at, out, factor := w.IntN(len(v.shape)), v.clone(), 1+w.Int64N(3)
	for v.shape[at]%factor != 0 {
		factor--
	}
	out.shape = slices.Replace(out.shape, at, at+1, v.shape[at]/factor, factor)
	out.hidden = slices.Insert(out.hidden, at+w.IntN(2), v.hidden[at] && w.oneIn(3))
	return w.emit(out, "tensor.expand_shape %s %s output_shape %s : %s into ", v.name, reassociation(len(out.shape), at), w.mixed(out), v.typ())
}

func (w *writer) pad(v value) value {
	if len(v.shape) == 0 {
		return v
	}
	low, high, out, at := make([]int64, len(v.shape)), make([]int64, len(v.shape)), v.clone(), w.IntN(len(v.shape))
	low[at], high[at] = w.Int64N(3), w.Int64N(2)
	out.shape[at] += low[at] + high[at]
	return w.emit(out, "tensor.pad %s low%s high%s {\n^bb0(%s):\ntensor.yield %s : i64\n} : %s to ",
		v.name, list(low), list(high), join("%%i%d: index", w.Perm(len(low))), w.scalar(), v.typ())
}

// insert puts v, padded, into a fill.
func (w *writer) insert(v value) value {
	v = w.pad(v)
	var offsets, strides, shape []int64
	for dim, size := range v.shape {
		offsets, strides = append(offsets, w.Int64N(2)), append(strides, 1+w.Int64N(8)/7)
		shape = append(shape, offsets[dim]+size*strides[dim])
	}
	whole := w.fill(w.operand(w.hide(shape)))
	return w.emit(whole, "tensor.insert_slice %s into %s%s %s %s : %s into ", v.name, whole.name, list(offsets), w.mixed(v), list(strides), v.typ())
}

func (w *writer) slice(v value) value {
	if len(v.shape) == 0 {
		return v
	}
	out, at := v.clone(), w.IntN(len(v.shape))
	out.shape[at] = max(1, out.shape[at]-1)
	zeros, ones := make([]int, len(v.shape)), slices.Repeat([]int{1}, len(v.shape))
	return w.emit(out, "tensor.extract_slice %s%s %s %s : %s to ", v.name, list(zeros), w.mixed(out), list(ones), v.typ())
}

// repack packs v, and as a rule unpacks it again, perhaps without its last element.
func (w *writer) repack(v value) value {
	if len(v.shape) == 0 {
		return v
	}
	at, tile, order, outer := w.IntN(len(v.shape)), 2+w.Int64N(2), w.Perm(len(v.shape)), w.hide(slices.Clone(v.shape))
	outer.shape[at] = (v.shape[at] + tile - 1) / tile
	outer = outer.pick(order)
	tiles, padding := fmt.Sprintf("outer_dims_perm = %s inner_dims_pos = [%d] inner_tiles = [%d]", list(order), at, tile), ""
	if v.shape[at]%tile != 0 || w.oneIn(4) {
		padding = "padding_value(" + w.scalar() + " : i64)"
	}
	packed := w.operand(value{"", append(outer.shape, tile), append(outer.hidden, false)})
	if packed = w.emit(packed, "linalg.pack %s %s %s into %s : %s -> ", v.name, padding, tiles, packed.name, v.typ()); w.oneIn(4) {
		return packed
	}
	if w.oneIn(2) {
		packed = w.copy(packed)
		last := packed.clone()
		last.hidden[len(order)] = false
		packed = w.cast(packed, last)
	}
	out := v.clone()
	if v.shape[at]%tile == 0 && w.oneIn(3) {
		out.shape[at]--
	}
	out = w.operand(out)
	if out = w.emit(out, "linalg.unpack %s %s into %s : %s -> ", packed.name, tiles, out.name, packed.typ()); w.oneIn(2) {
		return w.slice(out)
	}
	return out
}
