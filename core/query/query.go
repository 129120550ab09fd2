// Package query answers, by name, the questions that hosts ask about the IR. One
// command of the protocol carries them all, so a rule is written once, in the core.
//
// A name with a dot, such as "linalg.is_contraction", belongs to that dialect, which
// supplies it through [Hooks]. The others are this package's. No query changes an
// operation.
package query

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Hooks is what a dialect gives this package.
type Hooks struct {
	// Query returns the query of a full name, or nil.
	Query func(name string) Func
}

// A Func answers a query. Its comment gives the arguments and, after the arrow, the answer.
type Func func(*Args) Answer

// Args are the arguments of a query. Its methods take the nodes and the integers in
// order, and end the query with an error at one that is missing or of the wrong kind.
type Args struct {
	Context *ir.Context
	Op      ir.Operation // or nil
	Nodes   []ir.Node
	Ints    []int64
	Text    string // valid only during the query
}

// An Answer is what a query gives. An empty one says that there is no such thing.
type Answer struct {
	Nodes []ir.Node
	Ints  []int64
}

// Nodes returns the answer that holds nodes.
func Nodes(nodes ...ir.Node) Answer { return Answer{Nodes: nodes} }

// Bool returns the answer 1 or 0.
func Bool(b bool) Answer {
	if b {
		return Answer{Ints: []int64{1}}
	}
	return Answer{Ints: []int64{0}}
}

// A failure is what a query panics with.
type failure struct{ error }

// Check ends the query with err, unless that is nil.
func Check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// Require ends the query with a [build.ArgumentError], unless condition holds.
func Require(condition bool, message string) {
	if !condition {
		Check(build.ArgumentError(message))
	}
}

// Run answers the query of a name. The nodes of the answer are valid.
func Run(name string, args *Args) (_ Answer, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.error
		default:
			panic(r)
		}
	}()
	f := find(args.Context, name)
	if f == nil {
		return Answer{}, build.ArgumentError("the dialects of this context have no query '" + name + "'")
	}
	answer := f(args)
	for _, n := range answer.Nodes {
		if n.Depth() > ir.MaxNesting {
			return Answer{}, ir.ErrNesting
		}
		Check(verify.Node(n))
	}
	return answer, nil
}

func find(c *ir.Context, name string) Func {
	if !strings.Contains(name, ".") {
		return builtin(name)
	}
	if lookup := ir.HooksOf[Hooks](c.DialectOf(name)).Query; lookup != nil {
		return lookup(name)
	}
	return nil
}

const unfit = "these are not the arguments of that query"

// Operation returns the operation that the query is about.
func (a *Args) Operation() ir.Operation {
	Require(!a.Op.IsNil(), unfit)
	return a.Op
}

// Node takes a node of any kind.
func (a *Args) Node() ir.Node {
	Require(len(a.Nodes) > 0, unfit)
	n := a.Nodes[0]
	a.Nodes = a.Nodes[1:]
	return n
}

// Expr takes an affine expression.
func (a *Args) Expr() ir.AffineExpr {
	n := a.Node()
	Require(n.Kind().IsAffineExpr(), "expected an affine expression")
	return ir.AffineExpr{Node: n}
}

// Map takes an affine map.
func (a *Args) Map() ir.AffineMap {
	m := a.Node().AsAttr().AffineMap()
	Require(!m.IsNil(), "expected an affine map")
	return m
}

// Maps takes all remaining nodes, which are affine maps.
func (a *Args) Maps() []ir.AffineMap {
	maps := make([]ir.AffineMap, len(a.Nodes))
	for i := range maps {
		maps[i] = a.Map()
	}
	return maps
}

// MemRef takes a ranked memref type.
func (a *Args) MemRef() ir.Type {
	n := a.Node()
	Require(n.Kind() == ir.MemRefType, "expected a ranked memref type")
	return n.AsType()
}

// Int takes an integer.
func (a *Args) Int() int64 {
	Require(len(a.Ints) > 0, unfit)
	x := a.Ints[0]
	a.Ints = a.Ints[1:]
	return x
}

// List takes a count, and then so many integers.
func (a *Args) List() []int64 {
	n := a.Int()
	Require(0 <= n && n <= int64(len(a.Ints)), unfit)
	list := a.Ints[:n:n]
	a.Ints = a.Ints[n:]
	return list
}
