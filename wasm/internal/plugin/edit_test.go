package plugin

import (
	"strings"
	"testing"
)

const timesOne = `func.func @f(%x: i32, %y: i32) -> i32 {
  %one = arith.constant 1 : i32
  %0 = arith.muli %x, %one : i32 loc("product")
  %1 = arith.addi %0, %0 : i32
  cf.br ^exit
^exit:
  return %1 : i32
}`

func (h host) parse(text string) (module int64, ops []int64) {
	h.Helper()
	module = h.call("parse_module", "{'text': %q}", text).Op
	return module, h.call("walk", "{'op': %d}", module).Ops
}

func (h host) printsAs(module int64, text string) {
	h.Helper()
	want, _ := h.parse(text)
	h.equal(h.call("print", "{'op': %d}", module).Text, h.call("print", "{'op': %d}", want).Text)
}

func TestFinding(t *testing.T) {
	h := newHost(t)
	module, ops := h.parse(timesOne)
	f, one, mul, add, br, ret := ops[1], ops[2], ops[3], ops[4], ops[5], ops[6]
	h.equal(h.call("walk", "{'op': %d}", f).Names, "[func.func arith.constant arith.muli arith.addi cf.br func.return]")
	h.equal(h.call("walk", "{'op': %d, 'name': 'arith.muli'}", module).Ops, []int64{mul})

	seen := h.call("inspect", "{'op': %d}", mul)
	h.equal([]any{seen.Parent, seen.Loc}, []any{f, `loc("product")`})
	h.equal(h.call("inspect", "{'op': %d}", br).Successors, []int64{h.call("inspect", "{'op': %d}", ret).Block})
	h.equal(strings.Contains(h.call("inspect", "{'op': %d}", module).output, `"block":null,"parent":null`), true)
	for i, op := range []int64{0, one} {
		r := h.call("definition", "{'value': %d}", seen.Operands[i])
		h.equal([]any{r.Op, r.Block, r.Index, r.Type}, []any{op, seen.Block, 0, "i32"})
	}
	h.equal(h.call("uses", "{'value': %d}", seen.Results[0]).Uses, []use{{handle(add), 1}, {handle(add), 0}})

	h.equal(h.call("lookup_symbol", "{'op': %d, 'symbol': '@f'}", mul).Op, f)
	h.equal(h.call("lookup_symbol", "{'op': %d, 'symbol': '@g'}", mul).output, `{"op":null}`)
	h.fails(codeArgument, "a symbol reference", "lookup_symbol", "{'op': %d, 'symbol': '1'}", mul)
}

func TestCopyingAConstantKeepsItsResource(t *testing.T) {
	const weights = `{-# dialect_resources: {builtin: {w: "0x010000000102"}} #-}`
	h := newHost(t)
	module, ops := h.parse("%0 = arith.constant dense_resource<w> : tensor<2xi8>\n" + weights)
	value := h.call("inspect", "{'op': %d}", ops[1]).Attributes["value"]
	h.fails(codeInvalid, "cannot parse", "arith_constant", "{'value': 'dense_resource<w> : i8'}")
	copied := h.call("arith_constant", "{'value': %q, 'ip': %d}", value, ops[1])
	h.call("set_attribute", "{'op': %d, 'name': 'twice', 'value': %q}", copied.Op, "["+value+", "+value+"]")
	h.call("erase", "{'op': %d}", ops[1])

	other := newHost(t)
	want, _ := other.parse("%0 = arith.constant {twice = [" + value + ", " + value + "]} " + value + "\n" + weights)
	h.equal(h.call("print", "{'op': %d}", module).Text, other.call("print", "{'op': %d}", want).Text)
}

func TestEditing(t *testing.T) {
	h := newHost(t)
	module, ops := h.parse(timesOne)
	f, one, mul, add, ret := ops[1], ops[2], ops[3], ops[4], ops[6]
	seen, entry := h.call("inspect", "{'op': %d}", mul), h.call("inspect", "{'op': %d}", f).Regions[0][0]

	h.fails(codeArgument, "one of 2 operands", "set_operand", "{'op': %d, 'index': 2, 'value': %d}", add, seen.Results[0])
	h.fails(codeRefused, "terminator", "move", "{'op': %d, 'ip': %d}", add, seen.Block)
	h.fails(codeRefused, "terminator", "clone", "{'op': %d, 'ip': %d}", add, seen.Block)
	h.fails(codeRefused, "into itself", "move", "{'op': %d, 'ip': %d}", f, add)
	h.fails(codeArgument, "'ip'", "move", "{'op': %d}", add)
	h.printsAs(module, timesOne)

	copied := h.call("clone", "{'op': %d, 'ip': %d}", add, ret)
	h.equal(copied.Types, "[i32]")
	h.call("replace_uses", "{'value': %d, 'with': %d, 'except': [%d]}", seen.Results[0], seen.Operands[0], copied.Op)
	h.equal(len(h.call("uses", "{'value': %d}", seen.Results[0]).Uses), 2)
	h.call("replace_uses", "{'value': %d, 'with': %d}", seen.Results[0], entry.Arguments[1])
	h.call("set_operand", "{'op': %d, 'index': 0, 'value': %d}", ret, copied.Results[0])
	h.call("move", "{'op': %d, 'ip': %d}", one, ret)
	h.call("erase", "{'op': %d}", mul)
	h.printsAs(module, `func.func @f(%x: i32, %y: i32) -> i32 {
		  %0 = arith.addi %x, %x : i32
		  cf.br ^exit
		^exit:
		  %1 = arith.addi %y, %y : i32
		  %one = arith.constant 1 : i32
		  return %1 : i32
		}`)
}

func TestPasses(t *testing.T) {
	h := newHost(t)
	module, ops := h.parse(timesOne)
	const run = "{'op': %d, 'pipeline': %q}"
	h.fails(codeArgument, "'convert-to-llvm' is not built in", "run_passes", run, module, "builtin.module(cse,convert-to-llvm)")
	h.fails(codeArgument, "", "run_passes", run, module, "builtin.module(cse")
	h.fails(codeInvalid, "func.func", "run_passes", run, module, "func.func(cse)")

	// A pipeline that fails after a change is undone, whether it has most of the context or little.
	const failing = "builtin.module(canonicalize{max-iterations=1 test-convergence=true})"
	for range 2 {
		h.fails(codeInvalid, "", "run_passes", run, module, failing)
		h.printsAs(module, timesOne)
		h.parse(strings.Repeat("module {}", 20000))
	}

	h.call("run_passes", run, module, "builtin.module(func.func(canonicalize),cse)")
	h.printsAs(module, "func.func @f(%x: i32, %y: i32) -> i32 { %0 = arith.addi %x, %x : i32  return %0 : i32 }")
	h.fails(codeStale, "", "inspect", "{'op': %d}", ops[3])
}

func TestBytecode(t *testing.T) {
	h := newHost(t)
	module, _ := h.parse(timesOne)
	for _, version := range []string{"null", "5"} {
		bytecode := h.call("write_bytecode", "{'op': %d, 'version': %s}", module, version).Bytecode
		h.equal(bytecode[:5], "TUzvU") // the magic number
		h.printsAs(h.call("parse_module", "{'bytecode': %q}", bytecode).Op, timesOne)
		h.fails(codeInvalid, "", "parse_module", "{'bytecode': %q}", bytecode[:40])
	}
	h.fails(codeInvalid, "99", "write_bytecode", "{'op': %d, 'version': 99}", module)
	h.fails(codeArgument, "base64", "parse_module", "{'bytecode': '?'}")
	h.fails(codeArgument, "not both", "parse_module", "{'bytecode': '', 'text': ''}")
}

func TestCompiling(t *testing.T) {
	h := newHost(t)
	module, ops := h.parse(timesOne + "func.func @g(%x: !llvm.ptr) { return }")
	h.equal(strings.HasPrefix(h.call("compile", "{'op': %d}", ops[1]).output, `{"wasm":"AGFzbQ`), true)
	h.fails(codeInvalid, "neither a func.func nor a kernel", "compile", "{'op': %d}", module)
	h.fails(codeInvalid, "!llvm.ptr", "compile", "{'op': %d, 'unchecked': true}", ops[7])
}

func TestOwnDialect(t *testing.T) {
	h := newHost(t)
	const schema = "schema 1\ndialect toy\n\nop toy.negate NegateOp\n  operand input Any\n  result output Any\n  hooks verify\n\nconstraint Any\n"
	h.fails(codeArgument, "line 2", "load_schema", "{'text': %q}", "schema 1\nnonsense")
	loaded := h.call("load_schema", "{'text': %q}", schema)
	h.equal([]any{loaded.Dialect, len(loaded.Warnings)}, "[toy 1]")
	described := h.call("builders", "{'prefix': 'toy'}").Builders
	h.equal([]any{len(described), described[0].Export, described[0].Name}, "[1 build toy.negate]")
	h.equal(h.call("build", "{'name': 'toy.negate', 'args': {'output': 'i8', 'input': %d}}", h.value("i8")).Types, "[i8]")
	h.fails(codeArgument, "toy.negate has no field 'x'", "build", "{'name': 'toy.negate', 'args': {'x': 1}}")

	h.call("reset", "")
	h.equal(h.call("builders", "{'prefix': 'toy'}").Builders, "[]")
	for _, name := range []string{"toy.negate", "arith.nothing", "arith", ""} {
		h.fails(codeArgument, "have no operation", "build", "{'name': %q}", name)
	}
}
