package passes_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/passes"
)

const (
	fragile = `func.func @f(%x: i32) -> (i32, i32) attributes {x.id = distinct[0]<>, x.pi = 0x4000921FB54442D18469898CC51701B8 : f128} {
  %dead = arith.constant 1 : i32
  %0 = arith.addi %x, %x : i32
  %1 = arith.muli %x, %0 : i32
  return %0, %1 : i32, i32
}
`
	// In bytecode mlir-opt would read two distinct attributes here.
	onlyText = `module attributes {x.a = distinct[1]<>, x.b = #dlti.map<"k" = distinct[1]<>>} {}`
)

// A subject is a parsed text that starts with fragile.
type subject struct {
	*passes.Manager
	module, function mlir.Op
}

func newSubject(t *testing.T, engine mlir.Engine, more string) (s subject) {
	c := enginetest.Open(t, engine)
	var err error
	if s.module, err = c.Parse("in.mlir", fragile+more); err != nil {
		t.Fatal(err)
	}
	if s.Manager, err = passes.Parse(c, "builtin.module(canonicalize,control-flow-sink)"); err != nil {
		t.Fatal(err)
	}
	s.function = s.find("func.func")
	return s
}

func (s subject) find(name string) mlir.Op {
	all := slices.Collect(s.module.Walk())
	return all[slices.IndexFunc(all, func(op mlir.Op) bool { return op.Name() == name })]
}

// users returns the names of the operations that use the function's argument, in order.
func (s subject) users() (names []string) {
	for op := range s.find("arith.addi").Operand(0).Uses() {
		names = append(names, op.Name())
	}
	return names
}

// shuffle leaves the uses of the argument in an order that no text gives.
func (s subject) shuffle(t *testing.T) []string {
	add := s.find("arith.addi")
	add.SetOperand(0, add.Result(0))
	add.SetOperand(0, add.Operand(1))
	users := s.users()
	if !slices.Equal(users, []string{"arith.addi", "arith.muli", "arith.addi"}) {
		t.Fatal(users)
	}
	return users
}

func TestWhatAPassLeavesComesBack(t *testing.T) {
	needTool(t)
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		for _, more := range []string{"", onlyText} {
			s := newSubject(t, engine, more)
			id, pi, users := s.function.Attr("x.id"), s.function.Attr("x.pi"), s.users()
			if more == "" {
				users = s.shuffle(t)
			}
			if err := s.Run(t.Context(), s.module); err != nil || strings.Contains(s.module.String(), "arith.constant") {
				t.Fatalf("got %v and %s", err, s.module)
			}
			if s.function.Attr("x.id") != id || s.function.Attr("x.pi") != pi || !slices.Equal(s.users(), users) {
				t.Errorf("got the users %v in %s", s.users(), s.module)
			}
		}
	})
}

func TestAFailureKeepsTheOrderOfUses(t *testing.T) {
	needTool(t)
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		for _, c := range []struct{ more, want string }{
			{"", "pass refuse: no"},
			{onlyText, "would lose the order of this value's uses"},
			{"module attributes {x.a = 0x40000000000000000001 : f80} {}", "would turn 0x40000000000000000001 : f80 into"},
			{"module attributes {x.a = dense<[(true, false), (true, true)]> : tensor<2xcomplex<i1>>} {}", "would misread"},
		} {
			s := newSubject(t, engine, c.more)
			users := s.shuffle(t)
			s.AddFunc("refuse", func(mlir.Op) error { return errors.New("no") })
			if failsCleanly(t, s.Manager, s.module, c.want); !slices.Equal(s.users(), users) {
				t.Errorf("%s: the users became %v", c.want, s.users())
			}
		}
	})
}
