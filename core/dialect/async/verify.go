package async

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const tokenType, valueType = "async.token", "async.value"

// payloadOf returns what an !async.value holds. Any other type gives itself.
func payloadOf(t ir.Type) ir.Type {
	if t.Is(valueType) {
		return t.Param("valueType").AsType()
	}
	return t
}

func opCheck(op string) verify.Check {
	switch op {
	case "async.await":
		return verifyAwait
	case "async.func":
		return verifyFunc
	case "async.return":
		return verifyReturn
	}
	return nil
}

func regionCheck(op string) verify.Check {
	if op == "async.execute" {
		return verifyExecute
	}
	return nil
}

func symbolCheck(op string) verify.SymbolCheck {
	if op == "async.call" {
		return verifyCallee
	}
	return nil
}

func opFacts(op string) verify.Facts {
	if op == "async.func" {
		return verify.Facts{IsDeclaration: verify.HasNoBody}
	}
	return verify.Facts{}
}

func executeEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	return append(edges,
		iface.Edge{From: iface.Parent, To: 0, Operands: iface.Group(op, "bodyOperands"), Inputs: iface.Args(op.Region(0)), Compatible: samePayload},
		iface.Edge{From: 0, To: iface.Parent, Inputs: iface.Group(op, "bodyResults"), Compatible: samePayload})
}

func samePayload(a, b ir.Type) bool { return payloadOf(a) == payloadOf(b) }

// unwrap reports whether values are just what the async values of those types hold.
func unwrap(types []ir.Type, values verify.Span) bool {
	for i, t := range types {
		if !t.Is(valueType) || payloadOf(t) != values.Type(i) {
			return false
		}
	}
	return len(types) == values.Len()
}

func verifyExecute(op ir.Operation) error {
	if !unwrap(verify.Group(op, "bodyOperands").Types(), verify.Args(op.Region(0))) {
		return op.Errorf("async body region argument types do not match the execute operation arguments types")
	}
	return nil
}

func verifyAwait(op ir.Operation) error {
	switch t := op.Operand(0).Type(); {
	case t.Is(tokenType) && op.NumResults() > 0:
		return op.Errorf("awaiting on a token must have empty result")
	case t.Is(tokenType):
	case op.NumResults() == 0:
		return op.Errorf("awaiting on a value must have a result of type %v", payloadOf(t))
	case op.Result(0).Type() != payloadOf(t):
		return op.Errorf("result type %v does not match async value type %v", op.Result(0).Type(), payloadOf(t))
	}
	return nil
}

func verifyFunc(op ir.Operation) error {
	_, results := verify.FunctionType(op)
	if len(results) == 0 {
		return op.Errorf("result is expected to be at least of size 1, but got 0")
	}
	for i, t := range results {
		switch {
		case !t.Is(tokenType) && !t.Is(valueType):
			return op.Errorf("result type must be async value type or async token type, but got %v", t)
		case t.Is(tokenType) && i > 0:
			return op.Errorf(" results' (optional) async token type is expected to appear as the 1st return value, but got %d", i+1)
		}
	}
	return nil
}

func verifyReturn(op ir.Operation) error {
	_, results := verify.FunctionType(op.Parent())
	if len(results) > 0 && results[0].Is(tokenType) {
		results = results[1:]
	}
	if !unwrap(results, verify.Operands(op)) {
		return op.Errorf("operand types do not match the types returned from the parent FuncOp")
	}
	return nil
}

func verifyCallee(op ir.Operation, symbols *ir.SymbolTables) error {
	name := op.Attr("callee")
	callee := symbols.Resolve(op, name)
	if callee.Name() != "async.func" {
		return op.Errorf("'%s' does not reference a valid async function", name.SymbolRoot())
	}
	inputs, results := verify.FunctionType(callee)
	return verify.Call(op, verify.Operands(op), inputs, results)
}
