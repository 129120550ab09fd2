package verify_test

import (
	"errors"
	"testing"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The toy dialect has one op for each way that a dialect extends the verifier.
const toySchema = `schema 1
dialect toy

constraint Any "any type"
constraint Integer "integer"
  pred integer

type toy.list List
  param elements type list pred Integer
  param limit int 64
  hooks verify

op toy.add Add
  operand lhs Integer
  operand rhs Integer
  result sum Integer derived $lhs
  traits SameOperandsAndResultType Elementwise InferTypeOpInterface

op toy.copy Copy
  operand in Any
  result out Any derived $in
  traits InferTypeOpInterface

op toy.pair Pair
  result first Any
  result second Any
  rule Twins "the results are alike" eq($first, $second)

op toy.map Map
  operand inputs Any variadic
  result outputs Any variadic
  traits Elementwise

op toy.same Same
  operand inputs Any variadic
  result outputs Any variadic
  traits SameOperandsAndResultType

op toy.split Split
  result first Any
  result rest Any variadic
  result more Any variadic
  traits AttrSizedResultSegments

op toy.cast Cast
  operand inputs Any variadic
  result outputs Any variadic
  traits CastOpInterface

op toy.space_cast SpaceCast
  operand inputs Any variadic
  result outputs Any variadic
  traits MemorySpaceCastOpInterface

op toy.dim Dim
  result outputs Any variadic
  traits ShapedDimOpInterface

op toy.guess Guess
  operand inputs Any variadic
  result out Any
  traits InferTypeOpInterface
  hooks infer

op toy.jump Jump
  successor targets variadic
  traits Terminator

op toy.yield Yield
  operand values Any variadic
  traits Terminator RegionBranchTerminatorOpInterface

op toy.scope Scope
  region body
  traits NoTerminator

op toy.island Island
  region body
  traits NoTerminator IsolatedFromAbove

op toy.graph Graph
  region body
  traits NoTerminator HasOnlyGraphRegion

op toy.table Table
  region bodies variadic
  traits NoTerminator SymbolTable

op toy.symbol Symbol
  result outputs Any variadic
  traits Symbol

op toy.func Func
  region bodies variadic
  traits FunctionOpInterface

op toy.call Call
  operand inits Any variadic
  result results Any variadic
  region body
  traits RegionBranchOpInterface

op toy.loop Loop
  operand inits Any variadic
  result results Any variadic
  region body
  traits LoopLikeOpInterface

op toy.positioned Positioned
  traits AtStart

op toy.buggy Buggy
  hooks verify

op toy.lacking Lacking
  traits CastOpInterface LinalgOp Unheard
  hooks verify verify_regions verify_symbol_uses
`

func toyFacts(op string) (facts verify.Facts) {
	switch op {
	case "toy.cast":
		facts.CastCompatible = func(from, to ir.Type) bool { return from.Width() == to.Width() }
	case "toy.pair":
		facts.Explain = func(op ir.Operation, trait *schema.Trait) error { return op.PlainErrorf("not %s", trait.Name) }
	}
	return facts
}

var toyModels = iface.Hooks{
	{Ops: "toy.call", Edges: func(op ir.Operation, edges []iface.Edge) []iface.Edge {
		return append(edges,
			iface.Edge{From: iface.Parent, To: 0, Operands: verify.Group(op, "inits"), Inputs: verify.Args(op.Region(0))},
			iface.Edge{From: 0, To: iface.Parent, Inputs: verify.Group(op, "results")})
	}},
	{Ops: "toy.loop", Loop: func(op ir.Operation) iface.Loop {
		body := op.Region(0)
		return iface.Loop{Inits: verify.Operands(op), IterArgs: verify.Args(body), Yielded: verify.Yielded(body), Results: verify.Results(op)}
	}},
}

func only[T any](name string, hook T) func(string) T {
	return func(asked string) (none T) {
		if asked == name {
			return hook
		}
		return none
	}
}

func atStart(op ir.Operation) error {
	if !op.Prev().IsNil() {
		return op.Errorf("must come first")
	}
	return nil
}

func toyHooks() verify.Hooks {
	refuse := func(noun string) verify.ParamAttrCheck {
		return func(op ir.Operation, i int, _ ir.NamedAttr) error { return op.Errorf("refuses %s %d", noun, i) }
	}
	return verify.Hooks{
		Facts: toyFacts,
		Op: only[verify.Check]("toy.buggy", func(op ir.Operation) error {
			return op.Errorf("%v", op.OperandTypes()[0])
		}),
		Trait:           only[verify.TraitCheck]("AtStart", func(op ir.Operation, _ *schema.Trait) error { return atStart(op) }),
		Attribute:       only[verify.AttrCheck]("toy.first", func(op ir.Operation, _ ir.NamedAttr) error { return atStart(op) }),
		ArgAttribute:    only("toy.no", refuse("argument")),
		ResultAttribute: only("toy.no", refuse("result")),
		Node: only[verify.NodeCheck]("toy.list", func(n ir.Node) error {
			if limit := n.AttrParam("limit").Int(); len(n.AttrParam("elements").Elems()) > int(limit) {
				return verify.Errorf("more than %d elements", limit)
			}
			return nil
		}),
	}
}

func toyContext(t testing.TB) *ir.Context {
	d, err := schema.Load(toySchema)
	if err != nil {
		t.Fatal(err)
	}
	guess := only[constraint.Inference]("toy.guess", func(s *ir.Signature) ([]ir.Type, error) {
		if len(s.Operands) == 0 {
			return nil, constraint.ErrInference
		}
		return nil, errors.New("too many clues")
	})
	c := text.NewContext([]*ir.Dialect{{Dialect: d, Hooks: []any{toyModels, toyHooks(), constraint.Hooks{Infer: guess}}}})
	c.AllowUnregistered = true
	return c
}

// create makes a detached op from whichever parts are given. A block stands for
// a successor, and a list of blocks for a region.
func create(c *ir.Context, name string, parts ...any) ir.Operation {
	s := ir.State{Def: c.OpDef(name)}
	for _, part := range parts {
		switch part := part.(type) {
		case ir.Value:
			s.Operands = append(s.Operands, part)
		case ir.Type:
			s.Types = append(s.Types, part)
		case ir.NamedAttr:
			s.Attrs = append(s.Attrs, part)
		case ir.Block:
			s.Successors = append(s.Successors, part)
		case []ir.Block:
			r := c.NewRegion()
			for _, b := range part {
				r.Append(b)
			}
			s.Regions = append(s.Regions, r)
		}
	}
	return c.Create(&s)
}

// body returns a region's worth of one block, with ops in it.
func body(c *ir.Context, ops ...ir.Operation) []ir.Block {
	b := c.NewBlock()
	for _, op := range ops {
		b.Append(op)
	}
	return []ir.Block{b}
}

// expect checks the message of err; an empty one stands for success.
func expect(t *testing.T, err error, want string) {
	t.Helper()
	got := ""
	if err != nil {
		got = err.(*ir.Diagnostic).Message
	}
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
