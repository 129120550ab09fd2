package affine_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

var (
	programs     = flag.Int("programs", 300, "how many random programs to transform")
	programsFile = flag.String("programs-file", "", "where to save them, to show to mlir-opt")
)

// A writer makes a random function that shows each value to "x.use".
type writer struct {
	*rand.Rand
	strings.Builder
	names int
}

func (w *writer) pick(from ...string) string { return from[w.IntN(len(from))] }

func (w *writer) expr(depth int) string {
	if depth == 0 || w.IntN(5) == 0 {
		return w.pick("d0", "d0", "d1", "d1", "s0", fmt.Sprint(w.IntN(12)-3))
	}
	k := w.pick("+", "+", "-", "*", "mod", "floordiv", "ceildiv")
	if k == "+" || k == "-" {
		return fmt.Sprintf("(%s %s %s)", w.expr(depth-1), k, w.expr(depth-1))
	}
	return fmt.Sprintf("(%s %s %s)", w.expr(depth-1), k, w.pick("2", "3", "4", "4", "8"))
}

func (w *writer) applied(results int, dims []string) string {
	exprs := make([]string, results)
	for i := range exprs {
		exprs[i] = w.expr(w.IntN(4))
	}
	return fmt.Sprintf("affine_map<(d0, d1)[s0] -> (%s)>(%s, %s)[%s]", strings.Join(exprs, ", "),
		dims[len(dims)-1], w.pick(dims...), w.pick("%a", "%b", "%c"))
}

func (w *writer) fresh() string {
	w.names++
	return fmt.Sprintf("%%v%d", w.names)
}

func (w *writer) block(depth int, dims []string) {
	for range 1 + w.IntN(3) {
		v, size, other := w.fresh(), w.pick("1", "2", "4", "%c"), w.pick("2", "4")
		switch kind := w.IntN(7); {
		case kind < 2 && depth > 0:
			bounds := fmt.Sprintf("%d to %d", w.IntN(6)*w.IntN(2), 4+w.IntN(5))
			if w.IntN(3) == 0 {
				bounds = fmt.Sprintf("max %s to min %s", w.applied(1+w.IntN(3), dims), w.applied(1+w.IntN(3), dims))
			}
			fmt.Fprintf(w, "affine.for %s = %s step %s {\n", v, bounds, w.pick("1", "1", "2", "4"))
			w.block(depth-1, append(slices.Clip(dims), v))
			w.WriteString("}\n")
			continue
		case kind == 2:
			u := w.fresh()
			fmt.Fprintf(w, "%s = affine.%s %s\n", u, w.pick("min", "max"), w.applied(1+w.IntN(3), dims))
			fmt.Fprintf(w, "%s = affine.%s %s\n", v, w.pick("min", "max"), w.applied(1+w.IntN(3), append(slices.Clip(dims), u)))
		case kind == 3:
			d, e := w.fresh(), w.fresh()
			fmt.Fprintf(w, "%s:3 = affine.delinearize_index %s into (%s, %s) : index, index, index\n", d, w.pick(dims...), size, other)
			fmt.Fprintf(w, "%s = affine.linearize_index disjoint [%s, %s#1, %[3]s#2] by (%s, %s) : index\n", v, w.pick(d+"#0", "%a"), d, size, other)
			fmt.Fprintf(w, "%s:3 = affine.delinearize_index %s into (%s, %s) : index, index, index\n", e, v, w.pick(size, "2"), w.pick("2", "4"))
			dims = append(slices.Clip(dims), d+w.pick("#0", "#1"), e+"#0", e+"#1", e+"#2")
		case kind == 4:
			fmt.Fprintf(w, "affine.if affine_set<(d0, d1)[s0] : (%s %s 0)>(%s, %s)[%%c] {\n", w.expr(2), w.pick("==", ">="), w.pick(dims...), w.pick(dims...))
			fmt.Fprintf(w, "\"x.use\"(%s) : (index) -> ()\n}\n", w.pick(dims...))
			continue
		default:
			fmt.Fprintf(w, "%s = affine.apply %s\n", v, w.applied(1, dims))
			dims = append(slices.Clip(dims), v)
		}
		fmt.Fprintf(w, "\"x.use\"(%s) : (index) -> ()\n", v)
	}
}

// A machine runs such a function, before or after it is lowered to branches.
type machine struct {
	values map[ir.Value]int64
	shown  []int64
}

func (m *machine) read(values []ir.Value) (numbers []int64) {
	for _, v := range values {
		numbers = append(numbers, m.values[v])
	}
	return numbers
}

func (m *machine) write(values []ir.Value, numbers ...int64) {
	for i, v := range values {
		m.values[v] = numbers[i]
	}
}

func (m *machine) apply(op ir.Operation, name string, operands []ir.Value) []int64 {
	results, _ := algebra.EvalMap(op.Attr(name).AffineMap(), m.read(operands))
	return results
}

func (m *machine) basis(op ir.Operation) []int64 {
	sizes, dynamic := slices.Clone(op.Attr("static_basis").Ints()), m.read(op.Values("dynamic_basis"))
	for i, n := range sizes {
		if n == ir.Dynamic {
			sizes[i], dynamic = dynamic[0], dynamic[1:]
		}
	}
	return sizes[len(sizes)+1-op.Count("multi_index"):]
}

func (m *machine) run(b ir.Block) {
	for op := b.First(); !op.IsNil() && len(m.shown) < 2000; op = op.Next() {
		for op.NumSuccessors() > 0 {
			if op.Name() == "cf.br" {
				m.write(op.Successor(0).Args(), m.read(op.Operands())...)
				op = op.Successor(0).First()
			} else {
				op = op.Successor(int(1 - m.values[op.Operand(0)])).First()
			}
		}
		m.write(op.Results(), m.compute(op, m.read(op.Operands()))...)
	}
}

func floorDivide(x, y int64) int64 { return (x - (x%y+y)%y) / y }

func (m *machine) compute(op ir.Operation, x []int64) []int64 {
	one := func(n int64) []int64 { return []int64{n} }
	switch op.Name() {
	case "x.use":
		m.shown = append(m.shown, x[0])
	case "affine.apply", "affine.min":
		return one(slices.Min(m.apply(op, "map", op.Operands())))
	case "affine.max":
		return one(slices.Max(m.apply(op, "map", op.Operands())))
	case "affine.for":
		end := slices.Min(m.apply(op, "upperBoundMap", op.Values("upperBoundOperands")))
		for i := slices.Max(m.apply(op, "lowerBoundMap", op.Values("lowerBoundOperands"))); i < end; i += op.IntAttr("step") {
			m.write(op.Region(0).Entry().Args(), i)
			m.run(op.Region(0).Entry())
		}
	case "affine.if":
		set := op.Attr("condition").IntegerSet()
		if n, _ := algebra.Eval(set.Constraints()[0], x[:set.NumDims()], x[set.NumDims():]); n == 0 || n > 0 && !set.IsEquality(0) {
			m.run(op.Region(0).Entry())
		}
	case "affine.linearize_index":
		for i, size := range m.basis(op) {
			x[0] = x[0]*size + x[i+1]
		}
		return x
	case "affine.delinearize_index":
		x = x[:1]
		for _, size := range slices.Backward(m.basis(op)) {
			high := floorDivide(x[0], size)
			x = append([]int64{high, x[0] - high*size}, x[1:]...)
		}
		return x
	case "arith.constant":
		return one(iface.ConstantOf(op).Int())
	case "arith.addi":
		return one(x[0] + x[1])
	case "arith.subi":
		return one(x[0] - x[1])
	case "arith.muli":
		return one(x[0] * x[1])
	case "arith.divsi":
		return one(x[0] / x[1])
	case "arith.remsi":
		return one(x[0] % x[1])
	case "arith.floordivsi":
		return one(floorDivide(x[0], x[1]))
	case "arith.minsi":
		return one(slices.Min(x))
	case "arith.maxsi":
		return one(slices.Max(x))
	case "arith.select":
		return one(x[2-x[0]])
	case "arith.cmpi":
		if []bool{0: x[0] == x[1], 2: x[0] < x[1], 3: x[0] <= x[1], 5: x[0] >= x[1]}[op.IntAttr("predicate")] {
			return one(1)
		}
		return one(0)
	}
	return nil
}

func shownBy(module ir.Operation, a, b int64) []int64 {
	m, entry := machine{values: map[ir.Value]int64{}}, module.Region(0).Entry().First().Region(0).Entry()
	m.write(entry.Args(), a, b)
	m.run(entry)
	return m.shown
}

func transform(t *testing.T, module ir.Operation, pipeline string) ir.Operation {
	result := module.Clone()
	p, err := pass.Parse(pipeline)
	if err == nil {
		_, err = p.Run(result, true)
	}
	if err == nil {
		err = verify.Operation(result)
	}
	if err != nil {
		t.Fatalf("%s: %v", pipeline, err)
	}
	return result
}

func parse(t *testing.T, c *ir.Context, source string) ir.Operation {
	c.AllowUnregistered = true
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return module
}

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	r, c := rand.New(rand.NewPCG(2, 2)), core.NewContext()
	var sources []string
	for range *programs {
		w := &writer{Rand: r}
		w.WriteString("func.func @f(%a: index, %b: index) {\n%c = arith.constant 3 : index\n")
		w.block(3, []string{"%a", "%c"})
		w.WriteString("return\n}\n")
		module := parse(t, c, w.String())
		sources = append(sources, w.String())
		for _, pipeline := range []string{"canonicalize{test-convergence}", "lower-affine,convert-scf-to-cf"} {
			result := transform(t, module, pipeline)
			for range 3 {
				a, b := r.Int64N(21)-10, r.Int64N(21)-10
				if want, got := shownBy(module, a, b), shownBy(result, a, b); !slices.Equal(want, got) {
					t.Fatalf("after %s, f(%d, %d) shows %v and not %v:\n%s", pipeline, a, b, got, want, w)
				}
			}
		}
	}
	if *programsFile != "" {
		if err := os.WriteFile(*programsFile, []byte(strings.Join(sources, "\n// -----\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// Each link of the first chain would double the expression, and each of the others lengthen it.
func TestChainsStayReadable(t *testing.T) {
	for _, link := range []string{
		"affine.apply affine_map<()[s0] -> (s0 floordiv 3 + s0 ceildiv %d)>",
		"affine.apply affine_map<()[s0] -> ((s0 * 5 + 1) mod %d)>",
		"affine.min affine_map<()[s0] -> (s0, s0 * %d)>",
	} {
		source := "func.func @f(%v0: index, %b: index) {\n"
		for i := range 120 {
			source += fmt.Sprintf("%%v%d = "+link+"()[%%v%d]\n", i+1, i+2, i)
		}
		c := core.NewContext()
		module := parse(t, c, source+"\"x.use\"(%v120) : (index) -> ()\nreturn\n}")
		printed, _ := text.Print(transform(t, module, "canonicalize"), text.PrintOptions{})
		if len(printed) > 100*len(source) {
			t.Fatalf("%d bytes became %d", len(source), len(printed))
		}
		if want, got := shownBy(module, 1000, 0), shownBy(parse(t, c, printed), 1000, 0); !slices.Equal(want, got) {
			t.Errorf("a chain of %s gives %v and not %v", link, got, want)
		}
	}
}
