package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// CheckEcho returns an error unless output, which mlir-opt wrote for the [Request.Echo]
// of op, is the IR that it was given. Whatever the tool misreads, misprints or drops
// shows here, before a pass computes with it.
func CheckEcho(op ir.Operation, form Form, output string) error {
	c := op.Context()
	defer func(allowed bool) { c.AllowUnregistered = allowed }(c.AllowUnregistered)
	echo, err := readOutput(c, output, false)
	if err != nil {
		d := ir.AsDiagnostic(err, op.Loc())
		return ir.Errorf(op.Loc(), "the output of mlir-opt for this IR cannot be read, even with no passes").Note(d.Loc, "%s", d.Message)
	}
	defer discard(echo)
	sent := lend(pathTo(op))
	defer discard(sent)

	var theirs []ir.Operation
	echo.Walk(func(o ir.Operation) bool {
		theirs = append(theirs, o)
		return true
	})
	m := matcher{alike: map[[2]ir.Node]bool{}}
	sent.Walk(func(ours ir.Operation) bool {
		if err == nil && len(theirs) > 0 {
			err, theirs = m.adopt(ours, theirs[0]), theirs[1:]
		}
		return err == nil
	})
	if exact := (comparer{exact: true}); err == nil && !exact.equivalent(sent, echo) {
		err = ir.Errorf(op.Loc(), "mlir-opt changes the operations in this '%s', even with no passes", op.Name())
	}
	if err != nil || form == OneWay {
		return err
	}
	if v := new(orderer).copyUses(echo, sent); !v.IsNil() {
		return ir.Errorf(v.Loc(), "mlir-opt would lose the order of this value's uses, since it can read this IR only as text: "+
			"if the order does not matter, print the module and parse it again")
	}
	return nil
}

// refuseUnreadable finds what mlir-opt misreads although its echo may be right: it takes
// the bytes of complex<i1> elements for bits, except to print many in hexadecimal.
func refuseUnreadable(root ir.Operation) (err error) {
	unreadable := search{wanted: func(n ir.Node) bool {
		if n.Kind() != ir.DenseElementsAttr || n.AsAttr().IsSplat() {
			return false
		}
		elem := n.AsAttr().Type().Elem()
		return elem.Kind() == ir.ComplexType && elem.Elem().IsIntegerOf(1) && n.Text() != ""
	}}
	root.Walk(func(op ir.Operation) bool {
		if err == nil && (unreadable.in(op.Attrs().Node) || unreadable.in(op.Props().Node)) {
			err = op.PlainErrorf("mlir-opt would misread the dense elements of complex<i1> in this '%s'", op.Name())
		}
		return err == nil
	})
	return err
}

// refuseHiddenSymbols finds a user's operation that refers to a symbol. Text puts the
// reference in properties, where the tool does not look before it erases the symbol.
func refuseHiddenSymbols(root ir.Operation) (err error) {
	symbols := search{wanted: func(n ir.Node) bool { return n.Kind() == ir.SymbolRefAttr }}
	root.Walk(func(op ir.Operation) bool {
		if err == nil && slices.Contains(root.Context().AddedDialects(), op.Def().Dialect) &&
			slices.ContainsFunc(op.Attrs().Entries(), func(e ir.NamedAttr) bool { return op.Def().IsInherent(e.Name()) && symbols.in(e.Value.Node) }) {
			err = op.PlainErrorf("mlir-opt would not see the symbols that this '%s' uses, since it can read this IR only as text", op.Name())
		}
		return err == nil
	})
	return err
}

// A matcher tells another spelling of the same thing from a change.
type matcher struct {
	alike map[[2]ir.Node]bool
	lost  [2]ir.Node // the innermost of ours that was changed, and what it became
}

// adopt gives theirs the attributes and types of ours, if they mean the same.
func (m *matcher) adopt(ours, theirs ir.Operation) error {
	if ours.Def() != theirs.Def() {
		return nil // the operations are compared afterwards
	}
	same := m.entries(ours, theirs) && m.locations(ours.Context(), ours.Loc(), theirs.Loc())
	theirs.CopyHeader(ours)
	value := func(x, y ir.Value) {
		same = same && m.nodes(x.Type().Node, y.Type().Node)
		y.SetType(x.Type())
	}
	for i := range min(ours.NumResults(), theirs.NumResults()) {
		value(ours.Result(i), theirs.Result(i))
	}
	for r := range min(ours.NumRegions(), theirs.NumRegions()) {
		for x, y := ours.Region(r).Entry(), theirs.Region(r).Entry(); !x.IsNil() && !y.IsNil(); x, y = x.Next(), y.Next() {
			for i := range min(x.NumArgs(), y.NumArgs()) {
				value(x.Arg(i), y.Arg(i))
				same = same && m.locations(ours.Context(), x.Arg(i).Loc(), y.Arg(i).Loc())
				y.Arg(i).SetLoc(x.Arg(i).Loc())
			}
		}
	}
	switch {
	case same:
		return nil
	case m.lost[1].IsNil():
		return ours.PlainErrorf("mlir-opt would drop %v from this '%s'", m.lost[0], ours.Name())
	}
	return ours.PlainErrorf("mlir-opt would turn %v into %v in this '%s'", m.lost[0], m.lost[1], ours.Name())
}

// entries reports whether theirs has all the attributes and properties of ours. A tool that
// has another definition may add defaults, and knows which attributes are properties.
func (m *matcher) entries(ours, theirs ir.Operation) bool {
	if ours.Attrs() == theirs.Attrs() && ours.Props() == theirs.Props() {
		return true
	}
	c, props := ours.Context(), ours.Props()
	has := func(e ir.NamedAttr, value ir.Attribute) bool {
		if value.IsNil() {
			m.lost = [2]ir.Node{c.Dictionary([]ir.NamedAttr{e}).Node}
		}
		return !value.IsNil() && m.nodes(e.Value.Node, value.Node)
	}
	for _, e := range ours.Attrs().Entries() {
		value := theirs.Attr(e.Name())
		if value.IsNil() && ours.Def().Schema == nil {
			value = theirs.Props().Get(e.Name())
		}
		if !has(e, value) {
			return false
		}
	}
	if !props.IsNil() && props.Kind() != ir.DictionaryAttr {
		return m.nodes(props.Node, theirs.Props().Node)
	}
	return !slices.ContainsFunc(props.Entries(), func(e ir.NamedAttr) bool { return !has(e, theirs.Props().Get(e.Name())) })
}

// reread returns the attribute that the text of n stands for, or else n.
func reread(n ir.Node) ir.Node {
	if again, err := n.Context().Text().ParseAttribute(n.Context(), n.String()); err == nil {
		return again.Node
	}
	return n
}

func (m *matcher) locations(c *ir.Context, ours, theirs ir.Location) bool {
	return ours == theirs || m.nodes(ours.Attr(c).Node, theirs.Attr(c).Node)
}

func (m *matcher) nodes(ours, theirs ir.Node) bool {
	pair := [2]ir.Node{ours, theirs}
	if ours == theirs || m.alike[pair] {
		return true
	}
	m.lost = pair
	same := ours.Kind() == theirs.Kind()
	switch ours.Kind() {
	case ir.OpaqueType, ir.OpaqueAttr: // the tool changes the text only if it knows the dialect
		same = same && ours.OpaqueDialect() == theirs.OpaqueDialect()
	case ir.AffineMapAttr, ir.IntegerSetAttr, ir.SparseAttr: // any parser simplifies expressions, and reshapes one index
		same = reread(ours) == theirs || reread(reread(ours)) == theirs // by the tool, and then by us
	default:
		same = same && ours.Def() == theirs.Def() && ours.Text() == theirs.Text() && slices.Equal(ours.Ints(), theirs.Ints()) &&
			slices.EqualFunc(ours.Refs(), theirs.Refs(), m.nodes)
	}
	m.alike[pair] = same
	return same
}
