package rewrite_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
)

func parse(t testing.TB, source string) ir.Operation {
	t.Helper()
	c := core.NewContext()
	c.AllowUnregistered = true
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func show(op ir.Operation) string {
	printed, _ := text.Print(op, text.PrintOptions{})
	return printed
}

func expect(t *testing.T, module ir.Operation, want string) {
	t.Helper()
	if got, want := show(module), show(parse(t, want)); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func find(root ir.Operation, name string) ir.Operation {
	for op := range root.PreOrder() {
		if op.Name() == name {
			return op
		}
	}
	return ir.Operation{}
}

func turn(from, to string) rewrite.Pattern {
	return rewrite.Pattern{Name: from + " to " + to, Ops: from, Apply: func(r *rewrite.Rewriter, op ir.Operation) bool {
		return r.ReplaceWith(op, to, op.Operands())
	}}
}

func configOf(patterns ...rewrite.Pattern) rewrite.Config {
	config := rewrite.DefaultConfig()
	config.Patterns = patterns
	return config
}

func Example() {
	c := core.NewContext()
	module, _ := text.Parse(c, `func.func @f(%a: f32, %b: f32) -> f32 {
		%0 = arith.mulf %a, %b fastmath<contract> : f32
		%1 = arith.addf %0, %a fastmath<contract> : f32
		return %1 : f32 }`, text.ParseOptions{})
	contracts := func(op ir.Operation) bool { return op.IntAttr("fastmath")&32 != 0 }

	config := rewrite.DefaultConfig()
	config.Patterns = []rewrite.Pattern{{Name: "Fuse", Ops: "arith.addf", Apply: func(r *rewrite.Rewriter, add ir.Operation) bool {
		mul := add.Operand(0).Op()
		return mul.Name() == "arith.mulf" && contracts(mul) && contracts(add) && r.ReplaceWith(add, "math.fma", mul.Operands(), add.Operand(1))
	}}}
	err := rewrite.Greedy(module, config).Run()
	fmt.Println(show(module), err)
	// Output:
	// module {
	//   func.func @f(%arg0: f32, %arg1: f32) -> f32 {
	//     %0 = math.fma %arg0, %arg1, %arg0 : f32
	//     return %0 : f32
	//   }
	// }
	//  <nil>
}

const sum = "func.func @f(%x: i8, %y: i8) -> i8 { %0 = arith.addi %x, %y : i8\n return %0 : i8 }"

func TestCyclesAreNamed(t *testing.T) {
	touch := rewrite.Pattern{Name: "touch", Ops: "arith.addi", Apply: (*rewrite.Rewriter).Modified}
	double := rewrite.Pattern{Name: "double", Ops: "arith.addi", Apply: func(r *rewrite.Rewriter, op ir.Operation) bool {
		return r.ReplaceWith(op, "arith.addi", r.Value("arith.addi", op.Operands()), op.Operand(1))
	}}
	for want, patterns := range map[string][]rewrite.Pattern{
		"arith.muli to arith.subi, arith.subi to arith.muli": {turn("arith.addi", "arith.muli"), turn("arith.muli", "arith.subi"), turn("arith.subi", "arith.muli")},
		"touch":  {touch},
		"double": {double},
	} {
		d := rewrite.Greedy(parse(t, sum), configOf(patterns...))
		err := d.Run()
		if err == nil || d.Converged {
			t.Fatalf("%s: no error", want)
		}
		_, listed, _ := strings.Cut(err.Error(), "in a cycle: ")
		if got := slices.Sorted(strings.SplitSeq(listed, ", ")); strings.Join(got, ", ") != want {
			t.Errorf("%s: got %v", want, err)
		}
	}

	config := configOf(touch)
	config.MaxRewrites, config.MaxIterations = 30000, 1
	if d := rewrite.Greedy(parse(t, sum), config); d.Run() != nil || d.Converged {
		t.Errorf("with a limit of its own: %v, %v", d.Err, d.Converged)
	}
}

func TestValuesThatDependOnThemselves(t *testing.T) {
	module := parse(t, `%zero = arith.constant 0 : i8
		%one = arith.constant 1 : i8
		%a = arith.addi %a, %zero : i8
		%b = arith.addi %c, %one : i8
		%c = arith.addi %b, %one : i8
		%d = arith.extui %e : i1 to i8
		%e = arith.trunci %d : i8 to i1
		"t.use"(%a, %b, %d) : (i8, i8, i8) -> ()`)
	config := rewrite.DefaultConfig()
	config.Canonical = true
	if d := rewrite.Greedy(module, config); ir.Catch(d.Run) != nil || !d.Converged {
		t.Errorf("got %v\n%s", d.Err, show(module))
	}
}

func TestStrictness(t *testing.T) {
	for strictness, want := range []string{rewrite.AnyOp: "arith.subi", rewrite.ExistingAndNewOps: "arith.subi", rewrite.ExistingOps: "arith.muli"} {
		module, config := parse(t, sum), configOf(turn("arith.addi", "arith.muli"), turn("arith.muli", "arith.subi"))
		config.Strictness = rewrite.Strictness(strictness)
		if d := rewrite.Greedy(module, config); d.Run() != nil || !d.Changed || !d.Converged || find(module, want).IsNil() {
			t.Errorf("strictness %d gives\n%s", strictness, show(module))
		}
	}
}

func TestFoldingAndMergingCanBeTurnedOff(t *testing.T) {
	const source = "func.func @f() -> i8 { %0 = arith.constant 1 : i8\n %1 = arith.constant 1 : i8\n %2 = arith.addi %0, %1 : i8\n return %2 : i8 }"
	module, config := parse(t, source), rewrite.DefaultConfig()
	config.Fold, config.MergeConstants = false, false
	if d := rewrite.Greedy(module, config); d.Run() != nil || d.Changed {
		t.Errorf("got\n%s", show(module))
	}
}

// offers runs a driver whose patterns are all the caller's, and lists what it was offered.
func offers(d *rewrite.Driver, apply func(op ir.Operation, pattern int) bool) string {
	var seen []string
	for op, pattern := d.Next(false); !op.IsNil(); {
		seen = append(seen, fmt.Sprint(strings.TrimPrefix(op.Name(), "arith."), pattern))
		op, pattern = d.Next(apply(op, pattern))
	}
	return strings.Join(seen, " ")
}

func TestOffers(t *testing.T) {
	module := parse(t, sum)
	config := configOf(rewrite.Pattern{Ops: "Commutative"}, rewrite.Pattern{Ops: "arith.addi"}, rewrite.Pattern{Ops: "arith.addi arith.muli", Benefit: 2})
	var events []rewrite.Event
	config.Listener = func(event rewrite.Event, _ ir.Operation) { events = append(events, event) }
	d := rewrite.Greedy(module, config)
	got := offers(d, func(op ir.Operation, pattern int) bool {
		if op.Name() != "arith.addi" || pattern != 1 {
			return false
		}
		// As a host does, make the operation without the rewriter.
		product := rewrite.New(op.Context())
		product.Before(op)
		v := product.Value("arith.muli", op.Operands())
		d.Notify(rewrite.Created, v.Op())
		return d.Replace(op, v)
	})
	if want := "addi2 addi1 muli2 muli0 muli2 muli0"; got != want || !d.Converged {
		t.Errorf("got %s, want %s", got, want)
	}
	if want := []rewrite.Event{rewrite.Created, rewrite.Replacing, rewrite.Modified, rewrite.Erasing}; !slices.Equal(events, want) {
		t.Errorf("got the events %v", events)
	}
	if op, _ := d.Next(true); !op.IsNil() {
		t.Error("a driver that was done goes on")
	}
}

const nest = `func.func @f() {
	"t.outer"() ({ "t.inner"() : () -> () }) : () -> ()
	"t.next"() : () -> ()
	return
^unreached:
	"t.never"() : () -> ()
	return }`

func TestWalk(t *testing.T) {
	d := rewrite.Walk(parse(t, nest), configOf(rewrite.Pattern{}))
	if got, want := offers(d, func(ir.Operation, int) bool { return false }), "t.inner0 t.outer0 t.next0 func.return0 func.func0"; got != want || d.Changed {
		t.Errorf("got %s", got)
	}
}

func TestErasuresThatTheDriverIsNotToldOf(t *testing.T) {
	for _, start := range []func(ir.Operation, rewrite.Config) *rewrite.Driver{rewrite.Walk, rewrite.Greedy} {
		for _, victim := range []string{"t.inner", "t.outer", "t.next", "func.func", "builtin.module"} {
			module := parse(t, nest)
			offers(start(module, configOf(rewrite.Pattern{}, rewrite.Pattern{})), func(op ir.Operation, pattern int) bool {
				if !op.IsLive() {
					t.Fatalf("after %s was erased, a stale operation is offered", victim)
				}
				if doomed := find(module, victim); op.Name() == "t.inner" && !doomed.IsNil() {
					_ = doomed.Erase()
				}
				return false
			})
		}
	}
}

func TestEvaluateLeavesTheOperation(t *testing.T) {
	module := parse(t, sum)
	c, add := module.Context(), find(module, "arith.addi")
	of := func(n int64) ir.Attribute { return c.Integer(c.Int(8), n) }
	for _, k := range []struct {
		constants []ir.Attribute
		want      []rewrite.Folded
	}{
		{[]ir.Attribute{of(100), of(29)}, []rewrite.Folded{{Attr: of(-127)}}},
		{[]ir.Attribute{{}, of(0)}, []rewrite.Folded{{Value: add.Operand(0)}}},
		{[]ir.Attribute{of(1), {}}, nil}, // which would swap the operands
	} {
		if got := rewrite.Evaluate(add, k.constants); !slices.Equal(got, k.want) {
			t.Errorf("%v: got %v", k.constants, got)
		}
		expect(t, module, sum)
	}
}

func TestRulesFuseLocations(t *testing.T) {
	module := parse(t, `func.func @f(%x: i8) -> i8 {
		%k = arith.constant 1 : i8
		%0 = arith.addi %x, %k : i8 loc("inner")
		%1 = arith.addi %0, %k : i8 loc("outer")
		return %1 : i8 }`)
	config := rewrite.DefaultConfig()
	config.Canonical = true
	err := rewrite.Greedy(module, config).Run()
	add := find(module, "arith.addi")
	if n, _ := iface.ConstantInt(add.Operand(1)); err != nil || n != 2 || add.Loc().String() != `loc(fused["outer", "inner"])` {
		t.Errorf("got %v, %v, %v", n, add.Loc(), err)
	}
}
