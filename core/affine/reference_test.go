package affine

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
)

var update = flag.Bool("update", false, "have mlir-opt record testdata again")

const (
	recordedHeader = "# Each line has an expression, a tab, and mlir-opt 22's answer.\n" +
		"# Recorded by: go test ./core/affine -update\n"
	inputs = "(d0, d1, d2)[s0, s1]"
)

// A comparison puts one question about an expression to us and to mlir-opt.
type comparison struct {
	name      string
	generator generator
	recorded  int // how many expressions testdata holds
	ours      func(ir.AffineExpr) string

	program string   // mlir-opt's input, given a case's number and its map
	flags   []string // mlir-opt's flags
	answer  string   // a pattern that finds the number and the answer in the output
}

const (
	mapProgram = `func.func @f%[1]d() { "t.n%[1]d"() {m = %[2]s} : () -> () return }`
	mapAnswer  = `"t.n(\d+)".* -> \((.*)\)>`
)

var simplification = comparison{
	"simplified", generator{divisions: 4}, 300, func(e ir.AffineExpr) string { return spell(Simplify(e)) },
	mapProgram, []string{"--affine-simplify-structures"}, mapAnswer,
}

var comparisons = []comparison{
	{"built", generator{extremes: true, divisions: 4}, 700, spell, mapProgram, nil, mapAnswer},
	simplification,
	{
		"strides", generator{divisions: 1}, 150, spellStrides,
		`!m = memref<4x5x6xf32, %[2]s>
		func.func @f(%%m: !m) {
		  %%r:8 = memref.extract_strided_metadata %%m : !m -> memref<f32>, index, index, index, index, index, index, index
		  "t.n%[1]d"(%%r#1, %%r#5, %%r#6, %%r#7) : (index, index, index, index) -> ()
		  return
		}`,
		[]string{"--canonicalize"}, `"t.n(\d+)"\((.*?)\)`,
	},
}

// refused stands for the answer where mlir-opt reports an error.
const refused = "refused"

// spellStrides names the offset and strides of a layout as mlir-opt names them
// once it has folded memref.extract_strided_metadata.
func spellStrides(e ir.AffineExpr) string {
	c := e.Context()
	layout := c.AffineMap(3, 2, []ir.AffineExpr{e})
	strides, offset, ok := StridesAndOffset(c.MemRef([]int64{4, 5, 6}, c.Index(), layout.Attribute, ir.Attribute{}))
	if !ok {
		return refused
	}
	names := []string{"%offset", "%strides#0", "%strides#1", "%strides#2"}
	for i, value := range append([]int64{offset}, strides...) {
		if value != ir.Dynamic {
			names[i] = fmt.Sprintf("%%c%d", value)
		}
	}
	return strings.Join(names, ", ")
}

func (c comparison) ask(t *testing.T, exprs []string) []string {
	var input, diagnostics strings.Builder
	answers := make([]string, len(exprs))
	for i, e := range exprs {
		fmt.Fprintf(&input, c.program+"\n", i, "affine_map<"+inputs+" -> ("+e+")>")
		if c.program != mapProgram {
			input.WriteString("// -----\n")
		}
		answers[i] = refused
	}
	cmd := exec.Command("mlir-opt-22", append(c.flags, "--allow-unregistered-dialect", "--mlir-print-local-scope", "--split-input-file")...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input.String()), &diagnostics
	output, err := cmd.Output()
	matches := regexp.MustCompile(c.answer).FindAllStringSubmatch(string(output), -1)
	if len(matches)+strings.Count(diagnostics.String(), "must be strided memref") != len(exprs) {
		t.Fatalf("mlir-opt: %v\n%.1500s", err, diagnostics.String())
	}
	for _, match := range matches {
		i, _ := strconv.Atoi(match[1])
		answers[i] = match[2]
	}
	return answers
}

func (c comparison) check(t *testing.T, exprs, answers []string) {
	ctx, failures := ir.NewContext(nil, nil), 0
	for i, e := range exprs {
		if got := c.ours(parse(ctx, e)); got != answers[i] {
			if failures++; failures <= 10 {
				t.Errorf("%s\n got %s\nwant %s", e, got, answers[i])
			}
		}
	}
	t.Logf("%d of %d differ", failures, len(exprs))
}

func TestRecorded(t *testing.T) {
	for _, c := range comparisons {
		t.Run(c.name, func(t *testing.T) {
			path := "testdata/" + c.name + ".txt"
			if *update {
				exprs, text := c.generator.sample(1, c.recorded), recordedHeader
				for i, answer := range c.ask(t, exprs) {
					text += exprs[i] + "\t" + answer + "\n"
				}
				if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			data, err := os.ReadFile(path)
			var exprs, answers []string
			for line := range strings.Lines(strings.TrimPrefix(string(data), recordedHeader)) {
				e, answer, _ := strings.Cut(strings.TrimSpace(line), "\t")
				exprs, answers = append(exprs, e), append(answers, answer)
			}
			if len(exprs) != c.recorded {
				t.Fatalf("%s has %d cases, want %d (%v)", path, len(exprs), c.recorded, err)
			}
			c.check(t, exprs, answers)
		})
	}
}

func TestAgainstMLIROpt(t *testing.T) {
	if os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		t.Skip("needs MLIRKIT_REQUIRE_LLVM=1")
	}
	for _, c := range comparisons {
		t.Run(c.name, func(t *testing.T) {
			n := 3000
			if c.program != mapProgram {
				n = 100 // each needs a context of its own
			}
			exprs := c.generator.sample(2, n)
			if c.flags != nil {
				exprs = withoutMiscompiled(t, exprs)
			}
			c.check(t, exprs, c.ask(t, exprs))
		})
	}
}

// withoutMiscompiled drops the expressions whose value mlir-opt changes when it
// simplifies them.
func withoutMiscompiled(t *testing.T, exprs []string) []string {
	ctx := ir.NewContext(nil, nil)
	var kept []string
	for i, answer := range simplification.ask(t, exprs) {
		if sameValues(parse(ctx, exprs[i]), parse(ctx, answer)) {
			kept = append(kept, exprs[i])
		}
	}
	t.Logf("mlir-opt changes the value of %d expressions", len(exprs)-len(kept))
	return kept
}

// sameValues reports whether after equals before at sample points where before
// is defined.
func sameValues(before, after ir.AffineExpr) bool {
	r := rand.New(rand.NewPCG(3, 3))
	for range 12 {
		dims := []int64{r.Int64N(200) - 99, r.Int64N(200) - 99, r.Int64N(200) - 99}
		symbols := []int64{1 + r.Int64N(20), 1 + r.Int64N(20)}
		want, defined := Eval(before, dims, symbols)
		if got, ok := Eval(after, dims, symbols); defined && (!ok || got != want) {
			return false
		}
	}
	return true
}

// A generator writes random expressions that MLIR's parser accepts.
type generator struct {
	extremes  bool // use zero and negative divisors, and constants that overflow
	divisions int  // weight of the divisions among the operators
	*rand.Rand
}

func (g generator) sample(seed uint64, n int) []string {
	g.Rand = rand.New(rand.NewPCG(seed, seed))
	exprs := make([]string, n)
	for i := range exprs {
		exprs[i] = g.expr(2+g.IntN(3), true)
	}
	return exprs
}

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) constant() string {
	if g.extremes && g.IntN(4) == 0 {
		return g.pick("0", "-1", "-2", "-4", "9223372036854775807", "-9223372036854775807", "4611686018427387904", "4294967296")
	}
	return g.pick("1", "2", "2", "3", "4", "4", "6", "8", "12")
}

// factor returns an expression with no dimensions.
func (g generator) factor(depth int) string {
	switch g.IntN(8) {
	case 0:
		return g.pick("s0", "s1")
	case 1:
		return "(" + g.expr(depth/2, false) + ")"
	}
	return g.constant()
}

func (g generator) expr(depth int, dims bool) string {
	if depth == 0 || g.IntN(12) == 0 {
		if dims && g.IntN(3) > 0 {
			return g.pick("d0", "d1", "d2")
		}
		return g.pick("s0", "s1", g.constant())
	}
	x := g.expr(depth-1, dims)
	switch n := g.IntN(8 + g.divisions); {
	case n < 3:
		return x + g.pick(" + ", " + ", " - ") + g.expr(depth-1, dims)
	case n == 3:
		return g.expr(depth-1, dims) + g.pick(" + (", " - (", " + -(") + x + ")"
	case n < 6:
		return "(" + x + ") * " + g.factor(depth)
	case n == 6:
		return g.factor(depth) + " * (" + x + ")"
	case n == 7: // a remainder written out, or something like one
		x, q := g.expr(depth/2, dims), g.factor(depth)
		return fmt.Sprintf("%s%s %s (%[2]s) floordiv %[4]s * %s", g.pick("", "", g.expr(1, dims)+" + "), x, g.pick("-", "-", "+"), q, g.pick(q, q, "2"))
	}
	return "(" + x + ") " + g.pick("mod", "floordiv", "ceildiv") + " " + g.factor(depth)
}
