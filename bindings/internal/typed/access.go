package typed

import (
	"slices"

	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// As returns r and true if it is what t describes, and otherwise a nil reference.
func (t *Table) As(r Ref) (Ref, bool) {
	c := r.Context()
	if r.ID() != 0 && t.nameOf(r) == t.Name && t.usable(c) {
		return r, true
	}
	return c.Ref(0), false
}

func (t *Table) isOp() bool { return t.Flags&(IsType|IsAttr) == 0 }

func (t *Table) nameOf(r Ref) string {
	if t.isOp() {
		return mlir.Op(r).Name()
	}
	if p := r.Context().Describe(r.ID()); mlir.Kind(p.Kind) == t.kind() {
		return p.Def
	}
	return ""
}

// check reports whether r is what t describes, and fails its context if not.
func (t *Table) check(r Ref) bool {
	c := r.Context()
	if name := t.nameOf(r); name != t.Name {
		c.Failf("the view of a '%s' holds something else", t.Name)
	}
	return t.usable(c)
}

// span returns where the group of part i lies among count items of its role. IR
// that is not valid may give it too few.
func (t *Table) span(op mlir.Op, i, count int) (start, end int) {
	role := t.Parts[i].Role
	var recorded []int64
	if role == Operand && t.Flags&OperandSegments != 0 {
		if recorded = op.Attr("operandSegmentSizes").Ints(); recorded == nil {
			recorded = op.Attr("operand_segment_sizes").Ints() // as LLVM 12 has it
		}
	} else if role == Result && t.Flags&ResultSegments != 0 {
		recorded = op.Attr("resultSegmentSizes").Ints()
	}
	spare, flexible := count, 0
	for j := range t.Parts {
		if p := &t.Parts[j]; p.Role == role && (p.List || p.Optional) {
			flexible++
		} else if p.Role == role {
			spare--
		}
	}
	for j := range t.Parts[:i+1] {
		p, size := &t.Parts[j], int64(1)
		switch {
		case p.Role != role:
			continue
		case len(recorded) > 0:
			size, recorded = recorded[0], recorded[1:]
		case p.List || p.Optional:
			size = int64(spare / flexible)
		}
		start, end = end, end+int(max(0, min(size, int64(count-end))))
	}
	return start, end
}

func group[T any](t *Table, r Ref, i int, all func(mlir.Op) []T) []T {
	items := all(mlir.Op(r))
	start, end := t.span(mlir.Op(r), i, len(items))
	return items[start:end:end]
}

// first returns the only item of a group, or a nil one of r's context.
func first[T mlir.Value | mlir.Block | mlir.Type](r Ref, items []T) T {
	if len(items) == 0 {
		return T(r.Context().Ref(0))
	}
	return items[0]
}

// Made returns the result of part i of an operation that [Table.Build] returned.
//
//go:noinline
func (t *Table) Made(op mlir.Op, i int) mlir.Value {
	return first(Ref(op), group(t, Ref(op), i, mlir.Op.Results))
}

// Values returns the operands or results of part i.
func (t *Table) Values(r Ref, i int) []mlir.Value {
	switch {
	case !t.check(r):
		return nil
	case t.Parts[i].Role == Result:
		return group(t, r, i, mlir.Op.Results)
	}
	return group(t, r, i, mlir.Op.Operands)
}

// Value returns the operand or result of part i.
//
//go:noinline
func (t *Table) Value(r Ref, i int) mlir.Value { return first(r, t.Values(r, i)) }

// Groups returns the operands of part i, which is a list of lists.
func (t *Table) Groups(r Ref, i int) (groups [][]mlir.Value) {
	values := t.Values(r, i)
	for _, size := range mlir.Op(r).Attr(t.Parts[i].Sizes).Ints() {
		n := max(0, min(size, int64(len(values))))
		groups, values = append(groups, values[:n:n]), values[n:]
	}
	return groups
}

// Blocks returns the successors of part i.
func (t *Table) Blocks(r Ref, i int) []mlir.Block {
	if !t.check(r) {
		return nil
	}
	return group(t, r, i, mlir.Op.Successors)
}

// Block returns the successor of part i.
//
//go:noinline
func (t *Table) Block(r Ref, i int) mlir.Block { return first(r, t.Blocks(r, i)) }

// Regions returns the regions of part i.
func (t *Table) Regions(r Ref, i int) []mlir.Region {
	if !t.check(r) {
		return nil
	}
	return group(t, r, i, mlir.Op.Regions)
}

// Region returns the region of part i.
func (t *Table) Region(r Ref, i int) mlir.Region {
	t.check(r)
	return mlir.Op(r).Region(i - slices.IndexFunc(t.Parts, func(p Part) bool { return p.Role == Region }))
}

// Buffers returns the arguments of the first region that part i has the types of.
func (t *Table) Buffers(r Ref, i int) []mlir.Value {
	region := slices.IndexFunc(t.Parts, func(p Part) bool { return p.Role == Region })
	entry := t.Region(r, region).Entry()
	if entry.IsNil() {
		return nil
	}
	args := entry.Args()
	for _, s := range t.Parts[region].From {
		count := len(args)
		switch p := &t.Parts[s.Part]; {
		case p.Role == Operand:
			count = len(t.Values(r, s.Part))
		case p.Role == Attribute:
			count = len(inputsOf(t.Type(r, s.Part)))
		case p.Sizes != "":
			count = int(mlir.Op(r).Attr(p.Sizes).Int())
		}
		if count = max(0, min(count, len(args))); s.Part == i {
			return args[:count:count]
		}
		args = args[count:]
	}
	return nil
}

// Attr returns the attribute or parameter of part i, or its default.
func (t *Table) Attr(r Ref, i int) mlir.Attr {
	c, p := r.Context(), &t.Parts[i]
	switch {
	case !t.check(r):
		return mlir.Attr(c.Ref(0))
	case !t.isOp():
		if refs := c.Describe(r.ID()).Refs; i < len(refs) {
			return mlir.Attr(c.Ref(refs[i]))
		}
		return mlir.Attr(c.Ref(0))
	}
	a := mlir.Op(r).Attr(p.Name)
	if a.IsNil() && p.Default != "" {
		return a.Context().Attr(p.Default)
	}
	return a
}

// These return [Table.Attr] as the Go value of its [Form]. Inlining them into thousands
// of accessors would only slow compiling.

//go:noinline
func (t *Table) Bool(r Ref, i int) bool { return t.Attr(r, i).Bool() }

//go:noinline
func (t *Table) Int(r Ref, i int) int64 {
	if t.Parts[i].Form != MaybeInt {
		return t.Attr(r, i).Int()
	}
	if items := t.Attrs(r, i); len(items) > 0 {
		return items[0].Int()
	}
	return 0
}

//go:noinline
func (t *Table) Float(r Ref, i int) float64 { return t.Attr(r, i).Float() }

//go:noinline
func (t *Table) Text(r Ref, i int) string { return t.Parts[i].text(t.Attr(r, i)) }

//go:noinline
func (t *Table) Bits(r Ref, i int) uint64 { return t.Parts[i].enumValue(t.Attr(r, i)) }

//go:noinline
func (t *Table) Attrs(r Ref, i int) []mlir.Attr { return t.Attr(r, i).Elems() }

//go:noinline
func (t *Table) Bools(r Ref, i int) []bool { return mapped(t.Attrs(r, i), mlir.Attr.Bool) }

//go:noinline
func (t *Table) Ints(r Ref, i int) []int64 { return t.Attr(r, i).Ints() }

//go:noinline
func (t *Table) Texts(r Ref, i int) []string { return mapped(t.Attrs(r, i), t.Parts[i].text) }

//go:noinline
func (t *Table) Types(r Ref, i int) []mlir.Type { return mapped(t.Attrs(r, i), mlir.Attr.Type) }

func (t *Table) Type(r Ref, i int) mlir.Type {
	if t.Parts[i].Form == BareType {
		return mlir.Type(t.Attr(r, i))
	}
	return t.Attr(r, i).Type()
}

func (p *Part) text(a mlir.Attr) string {
	if p.Form != Case || a.IsNil() {
		return a.Text()
	}
	if i := slices.Index(p.Enum.Values, p.enumValue(a)); i >= 0 {
		return p.Enum.Texts[i]
	}
	return ""
}

func (p *Part) enumValue(a mlir.Attr) uint64 {
	c := Ref(a).Context()
	if parts := c.Describe(Ref(a).ID()); parts.Def != "" && len(parts.Refs) > 0 {
		a = mlir.Attr(c.Ref(parts.Refs[0]))
	}
	if width := a.Type().Width(); width < 64 {
		return uint64(a.Int()) & (1<<width - 1)
	}
	return uint64(a.Int())
}
