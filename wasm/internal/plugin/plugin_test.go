package plugin

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

// A host calls a plugin. Inputs are formats, in which ' stands for ".
type host struct {
	*testing.T
	plugin *Plugin
}

// A result holds the fields of any reply or error.
type result struct {
	Op, Block                    int64
	Results, Arguments, Operands []int64
	Text, Name, Code, Message    string
	Types                        []string
	Attributes                   map[string]string
	Diagnostics                  []diagnostic
	Regions                      [][]blockContents
	Builders                     []builderDescription
	Replies                      []result
	Step                         *int
	Warnings                     []diagnostic
	LLVM, Index                  int
	Parent                       int64
	Ops, Successors              []int64
	Names                        []string
	Uses                         []use
	Type, Loc, Dialect, Bytecode string
	succeeded                    bool
	output                       string
}

func newHost(t *testing.T) host { return host{t, New()} }

func (p *Plugin) callWith(export, input string) ([]byte, bool) {
	return p.Call(export, uint64(len(input)), func() []byte { return []byte(input) })
}

func (h host) try(export, format string, args ...any) (r result) {
	h.Helper()
	output, ok := h.plugin.callWith(export, fmt.Sprintf(strings.ReplaceAll(format, "'", `"`), args...))
	if err := json.Unmarshal(output, &r); err != nil {
		h.Fatalf("%s: %v in %s", export, err, output)
	}
	r.succeeded, r.output = ok, string(output)
	return r
}

func (h host) call(export, format string, args ...any) result {
	h.Helper()
	r := h.try(export, format, args...)
	if !r.succeeded {
		h.Fatalf("%s: %s", export, r.output)
	}
	return r
}

func (h host) fails(code, message, export, format string, args ...any) result {
	h.Helper()
	r := h.try(export, format, args...)
	if r.succeeded || r.Code != code || !strings.Contains(r.Message, message) {
		h.Errorf("%s %.100s: got %.300s, want %s: %s", export, format, r.output, code, message)
	}
	return r
}

func (h host) equal(got, want any) {
	h.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		h.Errorf("got %v\nwant %v", got, want)
	}
}

func (h host) value(typ string) int64 {
	h.Helper()
	return h.call("ub_poison", "{'result': %q}", typ).Results[0]
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const reduction = "../../../examples/go/extism/reduction.json"

func TestReductionPrintsAsMLIROptDoes(t *testing.T) {
	h := newHost(t)
	replies := h.call("batch", "%s", readFile(t, reduction)).Replies
	_, want, _ := strings.Cut(readFile(t, "../../../python/tests/recorded/examples.mlir"), "// ===== reduction.py\n")
	want, _, _ = strings.Cut(want, "// ===== ")
	h.equal(replies[len(replies)-1].Text, want)
}

func TestAttributes(t *testing.T) {
	h := newHost(t)
	x, v, m := h.value("f32"), h.value("vector<4xf32>"), h.value("memref<4xf32>")
	operands := strings.NewReplacer("$x", fmt.Sprint(x), "$v", fmt.Sprint(v), "$m", fmt.Sprint(m))
	for _, c := range []struct{ export, rest, name, given, want string }{
		{"gpu_all_reduce", "'value': $x,", "op", "'add'", "#gpu<all_reduce_op add>"},
		{"gpu_all_reduce", "'value': $x,", "op", "{'mlir': '#gpu<all_reduce_op mul>'}", "#gpu<all_reduce_op mul>"},
		{"gpu_all_reduce", "'value': $x,", "op", "null", ""},
		{"gpu_all_reduce", "'value': $x,", "uniform", "true", "unit"},
		{"gpu_all_reduce", "'value': $x,", "uniform", "false", ""},
		{"arith_negf", "'operand': $x,", "fastmath", "'nnan,ninf'", "#arith.fastmath<nnan,ninf>"},
		{"arith_constant", "", "value", "'1.5 : f16'", "1.500000e+00 : f16"},
		{"index_constant", "", "value", "9007199254740993", "9007199254740993 : index"},
		{"index_constant", "", "value", "-9223372036854775808", "-9223372036854775808 : index"},
		{"index_constant", "", "value", "'7 : index'", "7 : index"},
		{"memref_alloc", "'memref': 'memref<f32>',", "alignment", "18446744073709551615", "-1 : i64"},
		{"gpu_printf", "", "format", `'1 : i32\n\u00e9\ud83d\ude00\\'`, `"1 : i32\0A\C3\A9\F0\9F\98\80\\"`},
		{"func_call", "", "callee", "'f'", "@f"},
		{"vector_shuffle", "'v1': $v, 'v2': $v,", "mask", "[0, 7]", "array<i64: 0, 7>"},
		{"vector_transfer_read", "'vector': 'vector<4xf32>', 'base': $m, 'padding': $x, 'permutation_map': 'affine_map<(i) -> (i)>',",
			"in_bounds", "[true]", "[true]"},
		{"linalg_generic", "'indexing_maps': [], ", "iterator_types", "['parallel', 'reduction']",
			"[#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>]"},
		{"linalg_generic", "'iterator_types': [], ", "indexing_maps", "['affine_map<(i) -> (i)>', {'mlir': 'affine_map<() -> ()>'}]",
			"[affine_map<(d0) -> (d0)>, affine_map<() -> ()>]"},
	} {
		op := h.call(c.export, "{"+operands.Replace(c.rest)+"'"+c.name+"': "+c.given+"}").Op
		h.equal(h.call("inspect", "{'op': %d}", op).Attributes[c.name], c.want)
	}
}

func TestNamedOperationGetsItsBodyAndResult(t *testing.T) {
	h := newHost(t)
	image, filter, out := h.value("tensor<1x9x9x3xf32>"), h.value("tensor<3x3x3x8xf32>"), h.value("tensor<1x4x4x8xf32>")
	conv := h.call("linalg_conv_2d_nhwc_hwcf", "{'inputs': [%d, %d], 'outputs': [%d], 'strides': [2, 2]}", image, filter, out)
	h.equal(conv.Types, "[tensor<1x4x4x8xf32>]")
	h.call("verify", "{'op': %d}", conv.Op)
	seen := h.call("inspect", "{'op': %d}", conv.Op)
	h.equal(seen.Operands, []int64{image, filter, out})
	h.equal(seen.Attributes["strides"], "dense<2> : tensor<2xi64>")
	h.equal(seen.Regions[0][0].Types, "[f32 f32 f32]")
}

func TestEditingAParsedModule(t *testing.T) {
	h := newHost(t)
	module := h.call("parse_module", "{'text': %q}", "func.func @f(%x: i32) attributes {old} {\n%y = arith.muli %x, %x : i32\nreturn }")
	top := h.call("inspect", "{'op': %d}", module.Op).Regions[0][0]
	h.equal(top.Block, module.Block)
	body := h.call("inspect", "{'op': %d}", top.Ops[0]).Regions[0][0]
	h.equal(h.call("inspect", "{'op': %d}", body.Ops[1]).Name, "func.return")

	const add = "{'lhs': %d, 'rhs': %[1]d, 'ip': %d, 'loc': %q}"
	h.fails(codeRefused, "terminator", "arith_addi", add, body.Arguments[0], body.Block, "loc(unknown)")
	sum := h.call("arith_addi", add, body.Arguments[0], body.Ops[1], `loc("a.py":3:4)`)
	h.call("erase", "{'op': %d}", body.Ops[0])
	h.call("set_attribute", "{'op': %d, 'name': 'old', 'value': null}", top.Ops[0])
	h.equal(h.call("print", "{'op': %d}", module.Op).Text,
		"module {\n  func.func @f(%arg0: i32) {\n    %0 = arith.addi %arg0, %arg0 : i32\n    return\n  }\n}\n")
	text := h.call("print", "{'op': %d, 'generic': true, 'debug_info': true, 'local_scope': true}", sum.Op).Text
	if !strings.Contains(text, `"arith.addi"(`) || !strings.Contains(text, `-> i32 loc("a.py":3:4)`) {
		t.Errorf("the flags did not reach the printer: %s", text)
	}
}

func TestSuccessorsAndRegions(t *testing.T) {
	h := newHost(t)
	choice := h.call("scf_index_switch", "{'arg': %d, 'cases': [1, 2], 'num_case_regions': 2}", h.value("index"))
	block := h.call("add_block", "{'op': %d, 'region': 2, 'types': ['i8']}", choice.Op)
	h.fails(codeArgument, "no region 3", "add_block", "{'op': %d, 'region': 3}", choice.Op)
	branch := h.call("cf_br", "{'dest': %d, 'dest_operands': [%d], 'ip': %[1]d}", block.Block, block.Arguments[0])
	h.equal(h.call("inspect", "{'op': %d}", choice.Op).Regions[2][0].Ops, []int64{branch.Op})
}

func TestReleases(t *testing.T) {
	h := newHost(t)
	h.fails(codeArgument, "of LLVM 12, not of LLVM 22", "std_addf", "{}")
	h.call("reset", "{'llvm': 12}")
	x := h.call("std_constant", "{'result': 'f32', 'value': '1.0 : f32'}").Results[0]
	h.fails(codeArgument, "one of 12, 22, 23", "reset", "{'llvm': 13}")
	h.fails(codeArgument, "true or false", "reset", "{'allow_unregistered_dialects': 1}")
	h.equal(h.call("std_addf", "{'result': 'f32', 'lhs': %d, 'rhs': %[1]d}", x).Types, "[f32]")

	h.fails(codeInvalid, "unregistered", "parse_type", "{'text': '!my.type'}")
	h.call("reset", "{'allow_unregistered_dialects': true}")
	h.equal(h.call("parse_type", "{'text': 'tuple< !my.type >'}").Text, "tuple<!my.type>")
}

// Each builder is called with arguments of the kinds that it describes, and with none.
func TestEveryBuilderTakesWhatItDescribes(t *testing.T) {
	h := newHost(t)
	for _, llvm := range []int{12, 22, 23} {
		h.call("reset", "{'llvm': %d}", llvm)
		all := h.call("builders", "")
		if all.LLVM != llvm || len(all.Builders) < 1000 {
			t.Fatalf("LLVM %d has %d builders of LLVM %d", llvm, len(all.Builders), all.LLVM)
		}
		samples := map[string]any{"type": "i32", "value": h.value("i32"), "count": 1, "string": "s",
			"attribute": "unit", "block": h.call("new_module", "").Block}
		for _, b := range all.Builders {
			args := map[string]any{"loc": nil, "ip": nil}
			for _, p := range b.Parameters {
				if _, taken := args[p.Name]; taken {
					t.Errorf("%s has two fields named %s", b.Export, p.Name)
				}
				if args[p.Name] = samples[p.Kind]; p.Kind == "enum" {
					args[p.Name] = p.Cases[len(p.Cases)-1]
				}
				if p.List {
					args[p.Name] = []any{args[p.Name]}
				}
			}
			input, _ := json.Marshal(args)
			if r := h.try(b.Export, "%s", input); r.succeeded {
				h.equal(h.call("inspect", "{'op': %d}", r.Op).Name, b.Name)
			} else if r.Code != codeInvalid {
				t.Errorf("%s %s: %s", b.Export, input, r.output)
			}
			if r := h.try(b.Export, ""); r.Code == codeInternal {
				t.Errorf("%s: %s", b.Export, r.output)
			}
		}
	}
}

func TestDescription(t *testing.T) {
	h := newHost(t)
	found := h.call("builders", "{'prefix': 'gpu_block_di'}").Builders
	h.equal(len(found), 1)
	h.equal(found[0].Name, "gpu.block_dim")
	p := found[0].Parameters
	h.equal([]any{p[0].Name, p[0].Kind, p[0].Optional, p[0].Cases}, "[dimension enum false [x y z]]")
	h.equal([]any{p[2].Name, p[2].Kind, p[2].Optional, p[2].List}, "[results type true true]")
}
