package vector_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

var (
	functions     = flag.Int("functions", 1500, "how many random functions TestLanesStay tries")
	functionsFile = flag.String("functions-file", "", "where TestLanesStay saves them")
)

// TestLanesStay canonicalizes random functions that rearrange elements, and follows each element.
func TestLanesStay(t *testing.T) {
	r, c := rand.New(rand.NewPCG(2, 9)), core.NewContext()
	var all []string
	for range *functions {
		source := randomFunction(r)
		all = append(all, source)
		module, err := text.Parse(c, source, text.ParseOptions{})
		if err == nil {
			err = verify.Operation(module)
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		want, config := run(module), rewrite.DefaultConfig()
		config.Canonical, config.TopDown = true, true
		if err = rewrite.Greedy(module, config).Run(); err == nil {
			err = verify.Operation(module)
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		if got := run(module); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v, from\n%s", got, want, source)
		}
	}
	if *functionsFile != "" {
		if err := os.WriteFile(*functionsFile, []byte(strings.Join(all, "// -----\n")), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

type shape []int64

func (s shape) count() int64 {
	n := int64(1)
	for _, size := range s {
		n *= size
	}
	return n
}

func (s shape) String() string {
	if len(s) == 0 {
		return "i32"
	}
	return "vector<" + strings.ReplaceAll(strings.Trim(list(s), "[]"), ", ", "x") + "xi32>"
}

func (s shape) index(position []int64) (i int64) {
	for dim, size := range s {
		i = i*size + position[dim]
	}
	return i
}

func (s shape) position(i int64) []int64 {
	position := make([]int64, len(s))
	for dim, size := range slices.Backward(s) {
		position[dim], i = i%size, i/size
	}
	return position
}

func list(numbers []int64) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ") }

// A generator writes a function, from its result back to its arguments.
type generator struct {
	*rand.Rand
	args, lines []string
	made        map[string][]string // values by type
}

func randomFunction(r *rand.Rand) string {
	g := &generator{Rand: r, made: map[string][]string{}}
	s := g.sizes(r.IntN(4))
	v := g.value(s, 4)
	return fmt.Sprintf("func.func @f(%s) -> %v {\n%s  return %s : %v\n}\n", strings.Join(g.args, ", "), s, strings.Join(g.lines, ""), v, s)
}

func (g *generator) sizes(rank int) (s shape) {
	for range rank {
		s = append(s, 1+g.Int64N(3))
	}
	return s
}

func (g *generator) within(s shape) []int64 { return s.position(g.Int64N(s.count())) }

func (g *generator) value(s shape, depth int) string {
	if known := g.made[s.String()]; len(known) > 0 && g.IntN(4) == 0 {
		return known[g.IntN(len(known))]
	}
	op := ""
	if depth > 0 && len(s) < 5 {
		op = g.operation(s, func(s shape) string { return g.value(s, depth-1) })
	} else if g.IntN(3) == 0 {
		digits := fmt.Sprint(g.IntN(9))
		if len(s) > 0 {
			digits = `dense<"0x`
			for range s.count() {
				digits += fmt.Sprintf("%02X000000", g.IntN(9))
			}
			digits += `">`
		}
		op = fmt.Sprintf("arith.constant %s : %v", digits, s)
	}
	name := fmt.Sprintf("%%v%d", len(g.args)+len(g.lines))
	if op == "" {
		g.args = append(g.args, fmt.Sprintf("%s: %v", name, s))
	} else {
		g.lines = append(g.lines, fmt.Sprintf("  %s = %s\n", name, op))
	}
	g.made[s.String()] = append(g.made[s.String()], name)
	return name
}

// operation returns one that gives an s.
func (g *generator) operation(s shape, value func(shape) string) string {
	kind, split, from := g.IntN(9), g.IntN(len(s)+1), slices.Clone(s)
	switch ones := func(n int) string { return list(slices.Repeat([]int64{1}, n)) }; {
	case kind == 0 || len(s) == 0:
		lead := g.sizes(1 + g.IntN(2))
		from = slices.Concat(lead, s)
		return fmt.Sprintf("vector.extract %s%s : %v from %v", value(from), list(g.within(lead)), s, from)
	case kind == 1:
		return fmt.Sprintf("vector.insert %s, %s%s : %v into %v", value(s[split:]), value(s), list(g.within(s[:split])), s[split:], s)
	case kind == 2:
		for i := range from {
			from[i] = []int64{1, s[i], s[i]}[g.IntN(3)]
		}
		return fmt.Sprintf("vector.broadcast %s : %v to %v", value(from[split:]), from[split:], s)
	case kind == 3:
		order := make([]int64, len(s))
		for i, dim := range g.Perm(len(s)) {
			order[i], from[dim] = int64(dim), s[i]
		}
		return fmt.Sprintf("vector.transpose %s, %s : %v to %v", value(from), list(order), from, s)
	case kind == 4:
		from = slices.Repeat(shape{1}, 1+g.IntN(3))
		for _, size := range s {
			from[g.IntN(len(from))] *= size
		}
		return fmt.Sprintf("vector.shape_cast %s : %v to %v", value(from), from, s)
	case kind == 5:
		other, mask := slices.Concat(g.sizes(1), s[1:]), make([]int64, s[0])
		from[0] = 1 + g.Int64N(3)
		for i := range mask {
			mask[i] = g.Int64N(from[0] + other[0])
		}
		return fmt.Sprintf("vector.shuffle %s, %s %s : %v, %v", value(from), value(other), list(mask), from, other)
	case kind == 6:
		offsets := make([]int64, split)
		for i := range offsets {
			offsets[i] = g.Int64N(2)
			from[i] += offsets[i] + g.Int64N(2)
		}
		return fmt.Sprintf("vector.extract_strided_slice %s {offsets = %s, sizes = %s, strides = %s} : %v to %v",
			value(from), list(offsets), list(s[:split]), ones(split), from, s)
	case kind == 7 || s.count() > 6:
		offsets := g.within(s)
		for i := range from {
			from[i] = 1 + g.Int64N(s[i]-offsets[i])
			if g.IntN(2) == 0 {
				offsets[i], from[i] = 0, s[i]
			}
		}
		from = from[min(split, len(s)-1):]
		return fmt.Sprintf("vector.insert_strided_slice %s, %s {offsets = %s, strides = %s} : %v into %v",
			value(from), value(s), list(offsets), ones(len(from)), from, s)
	}
	var elements []string
	for range s.count() {
		elements = append(elements, value(nil))
	}
	return fmt.Sprintf("vector.from_elements %s : %v", strings.Join(elements, ", "), s)
}

// run returns the result of a module's function when the elements of its arguments all differ.
func run(module ir.Operation) []int64 {
	body, lanes, next := module.Region(0).Entry().First().Region(0).Entry(), map[ir.Value][]int64{}, int64(100)
	for _, arg := range body.Args() {
		for range arg.Type().NumElements() {
			lanes[arg], next = append(lanes[arg], next), next+1
		}
	}
	for op := body.First(); op != body.Last(); op = op.Next() {
		for k, result := range op.Results() {
			s := shape(result.Type().Shape())
			for i := range s.count() {
				if op.Name() == "arith.constant" {
					lanes[result] = append(lanes[result], int64(op.Attr("value").NumberAt(i).Word(0)))
					continue
				}
				operand, at := origin(op, i+int64(k), s.position(i))
				lanes[result] = append(lanes[result], lanes[op.Operand(int(operand))][at])
			}
		}
	}
	return lanes[body.Last().Operand(0)]
}

// origin returns the operand, and the index in it, of op's element i, which is at position p.
func origin(op ir.Operation, i int64, p []int64) (operand, index int64) {
	from := shape(op.Operand(0).Type().Shape())
	lead := len(p) - len(from)
	switch op.Name() {
	case "vector.shape_cast", "vector.to_elements":
		return 0, i
	case "vector.from_elements":
		return i, 0
	case "vector.interleave":
		return i % 2, i / 2
	case "vector.extract":
		p = slices.Concat(op.Attr("static_position").Ints(), p)
	case "vector.insert":
		if !slices.Equal(p[:lead], op.Attr("static_position").Ints()) {
			return 1, i
		}
		p = p[lead:]
	case "vector.broadcast":
		p = p[lead:]
		for dim := range p {
			p[dim] %= from[dim]
		}
	case "vector.transpose":
		after := slices.Clone(p)
		for k, dim := range op.Attr("permutation").Ints() {
			p[dim] = after[k]
		}
	case "vector.shuffle":
		if p[0] = op.Attr("mask").Ints()[p[0]]; p[0] >= from[0] {
			operand, p[0] = 1, p[0]-from[0]
		}
	case "vector.extract_strided_slice":
		for dim, offset := range op.Attr("offsets").IntValues() {
			p[dim] += offset
		}
	case "vector.insert_strided_slice":
		sizes := slices.Concat(slices.Repeat(shape{1}, lead), from)
		for dim, offset := range op.Attr("offsets").IntValues() {
			if p[dim] -= offset; p[dim] < 0 || p[dim] >= sizes[dim] {
				return 1, i
			}
		}
		p = p[lead:]
	default:
		panic("unexpected " + op.Name())
	}
	return operand, from.index(p)
}
