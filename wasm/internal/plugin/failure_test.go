package plugin

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestBadInputChangesNothing(t *testing.T) {
	h := newHost(t)
	module := h.call("new_module", "")
	x := h.call("index_constant", "{'value': 1, 'ip': %d}", module.Block)
	h.equal([]any{module.Op, module.Block, x.Op, x.Results}, "[1 2 3 [4]]")
	before := h.call("print", "{'op': 1}").Text

	for _, input := range []string{
		"{", " ", "{}{}", "{'op': 1,}", "{'op' 1}", "{'op': 01}", "{'op': 1.}", "{'op': NaN}", "{op: 1}", "{}\x00",
		"{'op': '\n'}", `{'op': '\x'}`, "{'op': '\xff'}", "{'op': 1, 'op': 1}", `{'op': null, '\u006fp': 1}`,
		"{'op': [{'a': 1, 'a': 1}]}", strings.Repeat("[", 100) + strings.Repeat("]", 100), strings.Repeat("{'a':", 1e6),
	} {
		h.fails(codeJSON, "", "print", input)
	}
	for _, c := range [][4]string{
		{"print", "[]", codeArgument, "must be an object, but is a list"},
		{"print", "{}", codeArgument, "'op' must be the handle of an operation, but is null or missing"},
		{"print", "{'Op': 1}", codeArgument, "print has no field 'Op'; it has op, generic"},
		{"print", "{'op': 1.0}", codeArgument, "the number '1.0'"},
		{"print", "{'op': '1'}", codeArgument, "the string '1'"},
		{"print", "{'op': 2}", codeArgument, "2 is that of a block"},
		{"print", "{'op': {'ref': 'a'}}", codeArgument, "but is an object"},
		{"print", "{'op': 0}", codeStale, "handle 0"},
		{"print", "{'op': 4294967297}", codeStale, "handle 4294967297"},
		{"set_attribute", "{'op': 3, 'name': 'value'}", codeArgument, "'value' must be an attribute"},
		{"set_attribute", "{'op': 3, 'name': '', 'value': 'unit'}", codeArgument, "cannot be empty"},
		{"add_block", "{'op': 1, 'types': ['i32', 'i']}", codeInvalid, "an item of 'types'"},
		{"parse_type", "{'text': '" + strings.Repeat("tuple<", 1e4) + "'}", codeInvalid, "256"},
		{"nothing", "{}", codeArgument, "no export named 'nothing'"},
		{"index_add", "{'ip': 2, 'lhs': 4}", codeArgument, "needs parameter 'rhs'"},
		{"index_add", "{'ip': 2, 'lhs': 4, 'rhs': [4]}", codeArgument, "'rhs' must be the handle of a value"},
		{"index_add", "{'ip': 2, 'lhs': 4, 'rhs': 4, 'x': null}", codeArgument, "it has lhs, rhs, results, loc, ip"},
		{"index_add", "{'ip': 4, 'lhs': 4, 'rhs': 4}", codeArgument, "a block or an operation"},
		{"index_add", "{'ip': 1, 'lhs': 4, 'rhs': 4}", codeRefused, "in no block"},
		{"index_add", "{'ip': 2, 'lhs': 4, 'rhs': 4, 'loc': 'unit'}", codeArgument, "must be a location"},
		{"index_constant", "{'ip': 2, 'value': 1.5}", codeArgument, "index attribute"},
		{"index_constant", "{'ip': 2, 'value': 18446744073709551616}", codeArgument, "index attribute"},
		{"index_constant", "{'ip': 2, 'value': 1e999}", codeArgument, "range"},
		{"index_constant", "{'ip': 2, 'value': {'text': '1'}}", codeArgument, "mlir"},
		{"nvvm_cp_async_wait_group", "{'ip': 2, 'n': 18446744073709551615}", codeArgument, "32-bit"},
		{"gpu_block_dim", "{'ip': 2, 'dimension': 'w'}", codeArgument, "one of x, y, z"},
		{"scf_index_switch", "{'ip': 2, 'arg': 4, 'cases': [], 'num_case_regions': 2000000000}", codeArgument, "regions"},
	} {
		h.fails(c[2], c[3], c[0], c[1])
	}
	h.equal(h.call("print", "{'op': 1}").Text, before)
}

func TestDiagnostics(t *testing.T) {
	h := newHost(t)
	r := h.fails(codeInvalid, "redefinition of symbol named 'f'", "parse_module", "{'file': 'in.mlir', 'text': %q}",
		"func.func private @f()\n func.func private @f()")
	d := r.Diagnostics[0]
	h.equal([]any{d.Severity, d.File, d.Line, d.Column}, "[error in.mlir 2 2]")
	h.equal(d.Notes[len(d.Notes)-1], remark{"note", "see existing symbol definition here", "in.mlir", 1, 1})

	x := h.value("f32")
	sum := h.call("arith_addi", "{'lhs': %d, 'rhs': %[1]d, 'loc': %q}", x, `loc("a.py":3:4)`)
	h.equal(h.fails(codeInvalid, "operand #0 must be", "verify", "{'op': %d}", sum.Op).Diagnostics[0].Line, 3)
}

func TestHandlesAreNeverReused(t *testing.T) {
	h := newHost(t)
	x := h.call("index_constant", "{'value': 1}")
	sum := h.call("index_add", "{'lhs': %d, 'rhs': %[1]d}", x.Results[0])
	if h.try("erase", "{'op': %d}", x.Op).Code != codeRefused {
		t.Error("erasing an operation that is in use was not refused")
	}
	h.call("erase", "{'op': %d}", sum.Op)
	h.value("index")
	h.fails(codeStale, "", "erase", "{'op': %d}", sum.Op)
	h.fails(codeStale, "'lhs'", "index_add", "{'lhs': %d, 'rhs': %[1]d}", sum.Results[0])

	h.call("reset", "")
	fresh := h.call("new_module", "")
	h.fails(codeStale, "", "print", "{'op': %d}", x.Op)
	h.equal(h.call("print", "{'op': %d}", fresh.Op).Text, "module {\n}\n")
}

func TestFailedBatchSaysWhatRemains(t *testing.T) {
	h := newHost(t)
	for _, c := range [][2]string{
		{"{'call': 'index_add', 'args': {'ip': {'ref': 'm.block'}}}", "needs parameter"},
		{"{'call': 'print', 'args': {'op': {'ref': 'n.op'}}}", "no earlier step is named 'n'"},
		{"{'call': 'print', 'args': {'op': {'ref': 'x.results.1'}}}", "has no '1'"},
		{"{'call': 'print', 'args': {'op': {'ref': 'm.op.'}}}", "has no ''"},
		{"{'call': 'new_module', 'as': 'm'}", "named 'm' too"},
		{"{'call': 'new_module', 'as': 'a.b'}", "without a dot"},
		{"{'call': 'new_module', 'name': 'a'}", "no field 'name'"},
		{"{'call': 'batch'}", "cannot be a step"},
		{"{'call': 'reset'}", "cannot be a step"},
		{"1", "must be an object"},
	} {
		r := h.fails(codeArgument, c[1], "batch", `{'steps': [{'call': 'new_module', 'as': 'm'},
			{'call': 'index_constant', 'as': 'x', 'args': {'value': 1, 'ip': {'ref': 'm.block'}}}, `+c[0]+`,
			{'call': 'erase', 'args': {'op': {'ref': 'x.op'}}}]}`)
		h.equal([]int{*r.Step, len(r.Replies)}, "[2 2]")
		h.equal(h.call("print", "{'op': %d}", r.Replies[0].Op).Text, "module {\n  %idx1 = index.constant 1\n}\n")
	}
	first := h.fails(codeArgument, "'call'", "batch", "{'steps': [{}]}")
	if !strings.HasSuffix(first.output, `"step":0,"replies":[]}`) {
		t.Errorf("got %s", first.output)
	}
	h.equal(h.call("batch", "{'steps': []}").output, `{"replies":[]}`)
}

func TestLimits(t *testing.T) {
	h := newHost(t)
	h.call("reset", "{'memory_limit': %d}", leastMemory)
	h.fails(codeRefused, "input exceeds", "parse_module", "{'text': '%s'}", strings.Repeat(" ", leastMemory/4))
	h.fails(codeRefused, "too many values", "batch", "{'steps': [%s0]}", strings.Repeat("0,", leastMemory/valueSize))
	h.fails(codeRefused, "replies so far", "batch", "{'steps': [%s0]}", strings.Repeat(`{"call": "builders"},`, 9))
	h.fails(codeRefused, "too many values", "batch",
		"{'steps': [{'as': 'x', 'call': 'scf_execute_region', 'args': {'result': [%s'i1']}}, {'call': 'scf_yield', 'args': {'results_': [%s0]}}]}",
		strings.Repeat(`"i1",`, 200), strings.Repeat(`{"ref": "x.results"},`, 200))

	module := h.call("new_module", "")
	constant := fmt.Sprintf("{'value': 1, 'ip': %d}", module.Block)
	for i := 0; h.try("index_constant", constant).succeeded; i++ {
		if i > leastMemory {
			t.Fatal("the memory limit is not applied")
		}
	}
	h.fails(codeRefused, "memory limit", "index_constant", constant)
	h.fails(codeRefused, "memory limit", "parse_module", "{'text': '%s'}", strings.Repeat("module {} ", 5000))
	h.call("erase", "{'op': %d}", module.Op)
	h.call("index_constant", "{'value': 1, 'ip': %d}", h.call("new_module", "").Block)
}

// FuzzCall checks that any call ends in JSON, that none finds a fault, and that only
// input that the standard decoder takes is accepted.
func FuzzCall(f *testing.F) {
	prepared := readFile(f, reduction)
	f.Add("batch", prepared)
	f.Add("inspect", `{"op": 3}`)
	f.Add("move", `{"op": 5, "ip": 2}`)
	f.Add("clone", `{"op": 3, "ip": 5}`)
	f.Add("replace_uses", `{"value": 7, "with": 8, "except": [5]}`)
	f.Add("run_passes", `{"op": 1, "pipeline": "builtin.module(canonicalize,cse)"}`)
	f.Add("parse_module", `{"bytecode": "TUzvUg0="}`)
	f.Add("erase", `{"op": 5}`)
	f.Add("reset", `{"llvm": 12, "memory_limit": 2000000}`)
	f.Add("add_block", `{"op": 5, "region": 0, "types": ["i1"]}`)
	f.Add("set_attribute", `{"op": 5, "name": "\ud83d\ude00\ud83d", "value": "[1]"}`)
	f.Add("parse_module", `{"text": "func.func private @\"\\ff\"()\n", "file": "a"}`)
	f.Add("linalg_generic", `{"inputs": [7], "indexing_maps": [{"mlir": "1"}, true], "iterator_types": ["window"], "ip": 2}`)
	f.Add("linalg_conv_2d_nhwc_hwcf", `{"inputs": [7, 8], "outputs": [8], "strides": [[1, 2e0]], "loc": "loc(\"a\")"}`)
	f.Fuzz(func(t *testing.T, export, input string) {
		p := New()
		p.callWith("batch", prepared)
		for i, c := range [][2]string{{export, input}, {"verify", `{"op": 1}`}, {"print", `{"op": 1}`}} {
			output, ok := p.callWith(c[0], c[1])
			var r struct{ Code string }
			if err := json.Unmarshal(output, &r); err != nil || r.Code == codeInternal || ok != (r.Code == "") {
				t.Fatalf("%s: %v in %s", c[0], err, output)
			}
			if i == 0 && ok && input != "" && !json.Valid([]byte(input)) {
				t.Fatal("malformed input was accepted")
			}
		}
	})
}
