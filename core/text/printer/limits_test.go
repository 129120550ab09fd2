package printer_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func (b *bench) expectRefusal(op ir.Operation, message string) {
	b.Helper()
	for _, options := range []printer.Options{{DebugInfo: true}, {DebugInfo: true, LocalScope: true}} {
		out, err := printer.AppendOp([]byte("kept"), op, &b.toy, options)
		if err == nil || !strings.Contains(err.Error(), message) || string(out) != "kept" {
			b.Errorf("got %d bytes and the error %v, want one about %q", len(out), err, message)
		}
	}
}

func TestRegionNesting(t *testing.T) {
	b := newBench(t)
	nested := func(levels int) (outermost ir.Operation) {
		for range levels {
			op, body := b.nest(ir.Block{}, "x.op")
			if !outermost.IsNil() {
				body.Append(outermost)
			}
			outermost = op
		}
		return outermost
	}
	text := b.text(printer.AppendOp(nil, nested(ir.MaxNesting), &b.toy, printer.Options{}))
	if got := strings.Count(text, "x.op"); got != ir.MaxNesting {
		t.Errorf("printed %d levels", got)
	}
	b.expectRefusal(nested(ir.MaxNesting+1), "nesting")
	b.expectRefusal(nested(100_000), "nesting")
}

func TestLongChainOfBodies(t *testing.T) {
	b := newBench(t)
	for i := range 10_000 {
		b.record(strconv.Itoa(i)).SetBody([]ir.Node{b.record(strconv.Itoa(i + 1)).Node})
	}
	b.expectRefusal(b.holding(b.TypeAttr(b.record("0"))), "nesting")
}

func TestExponentialText(t *testing.T) {
	b := newBench(t)
	tuple, expr, loc, record := b.Index(), b.Symbol(0), ir.Location{}, b.Index()
	for i := range 100 {
		tuple, expr, loc = b.Tuple([]ir.Type{tuple, tuple}), expr.Mul(expr), b.CallSite(loc, loc)
		next := b.record(strconv.Itoa(i))
		next.SetBody([]ir.Node{record.Node, record.Node})
		record = next
	}
	// A memory limit that is not named in the errors shows that they come early.
	b.SetMemoryLimit(16 << 20)
	b.expectRefusal(b.holding(b.TypeAttr(tuple)), "2 GiB")
	fewer := tuple // has under 2^31 parts, but not bytes
	for range 72 {
		fewer = fewer.Refs()[0].AsType()
	}
	b.expectRefusal(b.holding(b.TypeAttr(fewer)), "2 GiB")
	b.expectRefusal(b.holding(b.TypeAttr(record)), "2 GiB")
	b.expectRefusal(b.holding(b.AffineMap(0, 1, []ir.AffineExpr{expr}).Attribute), "2 GiB")
	b.expectRefusal(b.holding(b.AffineMap(1<<40, 0, nil).Attribute), "memory limit")
	if _, err := printer.AppendOp(nil, b.holding(loc.Attr(b.Context)), &b.toy, printer.Options{LocalScope: true}); err == nil {
		t.Error("a location of 2^100 parts was printed")
	}
	if got := string(printer.AppendNode([]byte("kept "), tuple.Node, &b.toy, 12)); got != "kept tuple<tuple<..." {
		t.Errorf("got %.100s", got)
	}
}

// Parts that print as aliases do not count toward the size of a node.
func TestLargeNodeOfAliases(t *testing.T) {
	b := newBench(t)
	var loc ir.Location
	for range 100 {
		loc = b.CallSite(loc, loc)
	}
	large := b.Array(slices.Repeat([]ir.Attribute{loc.Attr(b.Context)}, 500_000))
	if got := b.text(printer.AppendOp(nil, b.holding(large), &b.toy, printer.Options{})); len(got) < 3<<20 {
		t.Errorf("printed %d bytes", len(got))
	}
}

func TestPanicInSyntax(t *testing.T) {
	b := newBench(t)
	b.custom = func(p *printer.Printer, op ir.Operation) { p.Int(op.Attrs().Ints()[9]) }
	root, body := b.nest(ir.Block{}, "x.root")
	b.add(body, "toy.custom", ir.State{})
	b.expectRefusal(root, "internal error while printing: runtime error")
}

func TestLongSum(t *testing.T) {
	const terms = 100_000
	b := newBench(t)
	sum, want := b.Dim(0), []string{"d0"}
	for i := 1; i < terms; i++ {
		sum, want = sum.Add(b.Dim(i)), append(want, "d"+strconv.Itoa(i))
	}
	if got := string(printer.AppendNode(nil, sum.Node, &b.toy, 0)); got != strings.Join(want, " + ") {
		t.Errorf("got %.60s...", got)
	}
}

// chain returns a region of operations that alternate between a custom syntax
// with named results and the generic form.
func (b *bench) chain(length int) ir.Operation {
	b.custom = func(p *printer.Printer, op ir.Operation) {
		p.Print(" ", op.Operand(0), ", ", op.NumOperands()+1000, " to ", []ir.Type{op.Result(0).Type()})
		p.AttrDict(op.Attrs().Entries(), "hidden")
		p.Print(" : ", op.Result(0).Type())
	}
	b.results = func(names *printer.Namer, op ir.Operation) { names.Set(op.Result(0), "v"+op.Name()) }
	root, body := b.nest(ir.Block{}, "x.root")
	t := b.Tensor([]int64{4, ir.Dynamic}, b.Int(32), ir.Attribute{})
	v := body.AddArg(t, ir.Location{})
	for i := range length {
		v = b.add(body, [...]string{"toy.custom", "x.generic"}[i%2], ir.State{
			Operands: []ir.Value{v},
			Types:    []ir.Type{t},
			Attrs:    []ir.NamedAttr{b.Named("a", b.I32(int64(i%10))), b.Named("m", b.IdentityMap(i%3).Attribute)},
		}).Result(0)
	}
	return root
}

func TestNoAllocationPerOperation(t *testing.T) {
	const length = 10_000
	b := newBench(t)
	root := b.chain(length)
	allocations := testing.AllocsPerRun(2, func() { b.text(printer.AppendOp(nil, root, &b.toy, printer.Options{})) })
	if allocations > length/50 {
		t.Errorf("%v allocations for %d operations", allocations, length)
	}
}

func BenchmarkPrint(t *testing.B) {
	const length = 100_000
	b := newBench(t)
	root := b.chain(length)
	for t.Loop() {
		if _, err := printer.AppendOp(nil, root, &b.toy, printer.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	t.ReportMetric(float64(t.Elapsed())/float64(t.N*length), "ns/operation")
}
