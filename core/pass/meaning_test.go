package pass_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

func TestPassesAgreeWithTheTool(t *testing.T) {
	filetest.Variants(t, "testdata/passes/licm.mlir", "--loop-invariant-code-motion")
	filetest.Variants(t, "testdata/passes/sccp.mlir", "--sccp", "--pass-pipeline=builtin.module(func.func(sccp))")
	filetest.Variants(t, "testdata/passes/outlining.mlir", "--gpu-kernel-outlining")
	filetest.Variants(t, "testdata/passes/inline.mlir", "--inline")
	filetest.Variants(t, "testdata/passes/inline_llvm.mlir", "--inline")
	filetest.Variants(t, "testdata/passes/inline_spirv.mlir", "--inline=default-pipeline=")
	filetest.Variants(t, "testdata/passes/inline_options.mlir", "--inline=default-pipeline=", "--inline=max-iterations=1",
		"--inline=inlining-threshold=100", "--inline=inlining-threshold=0", "--inline=default-pipeline=cse,canonicalize{top-down=0}",
		"--inline=op-pipelines=func.func(cse),llvm.func(sccp)")
}

// after returns the text, with locations, that a pipeline makes of source, and its warnings.
func after(t *testing.T, pipeline, source string) string {
	t.Helper()
	c := core.NewContext()
	c.AllowUnregistered = true
	var warnings string
	c.Warn = func(d *ir.Diagnostic) { warnings += d.Message }
	module, err := text.Parse(c, source, text.ParseOptions{})
	var p pass.Pipeline
	if err == nil {
		p, err = pass.Parse(pipeline)
	}
	if err == nil {
		_, err = p.Run(module, true)
	}
	if err == nil {
		err = verify.Operation(module)
	}
	if err != nil {
		return "error: " + err.Error()
	}
	var options text.PrintOptions
	options.LocalScope, options.DebugInfo = true, strings.Contains(source, "loc(")
	printed, _ := text.Print(module, options)
	return printed + warnings
}

const oneThread = "blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n)"

const caughtZero = `llvm.func @g(i32)
	llvm.func @f() attributes {personality = @g} {
		%equal = llvm.mlir.constant(0 : i32) : i32
		%zero = llvm.mlir.zero : i32
		llvm.invoke @g(%equal) to ^end unwind ^pad : (i32) -> ()
	^pad: %0 = llvm.landingpad (catch %zero : i32) : i8 llvm.resume %0 : i8
	^end: llvm.return }`

// Most of these are cases in which mlir-opt 22 changes a result, or makes invalid IR.
func TestPassesKeepTheMeaning(t *testing.T) {
	for _, c := range []struct{ name, pipeline, source, want string }{
		{"a loop that may not run", "loop-invariant-code-motion", `func.func @f(%n: index, %t: tensor<?xindex>) {
			affine.for %i = 0 to %n { %0 = arith.remui %n, %n : index
				%1 = affine.apply affine_map<()[s] -> (1 mod s)>()[%n] } return }`, "{\n      %0 = arith.remui %arg0, %arg0 : index\n      %1 = affine.apply"},
		{"a condition from memory", "canonicalize", `func.func @f(%a: i1, %m: memref<i1>) { %b = memref.load %m[] : memref<i1>
			scf.if %a { scf.if %b { gpu.barrier } } return }`, "arith.select"},
		{"a condition from a caller", "canonicalize", `func.func @f(%a: i1, %b: i1) { scf.if %a { scf.if %b { gpu.barrier } } return }
			func.func @main(%a: i1) { %b = ub.poison : i1 call @f(%a, %b) : (i1, i1) -> () return }`, "arith.select"},
		{"sizes that may disagree", "loop-invariant-code-motion", `func.func @f(%n: index, %t: tensor<?xf32>, %u: tensor<?xf32>) {
			affine.for %i = 0 to %n { %0 = arith.addf %t, %u : tensor<?xf32>
				%1 = tensor.cast %t : tensor<?xf32> to tensor<2xf32>
				%2 = arith.negf %t : tensor<?xf32> } return }`,
			"negf %arg1 : tensor<?xf32>\n    affine.for %arg3 = 0 to %arg0 {\n      %1 = arith.addf %arg1, %arg2 : tensor<?xf32>\n      %cast"},
		{"a condition that may be poison", "loop-invariant-code-motion", `func.func @f(%n: index, %x: i1) {
			affine.for %i = 0 to %n { %c = arith.shli %x, %x : i1
				scf.if %c { } } return }`, "to %arg0 {\n      scf.if"},
		{"a caught zero", "sccp", caughtZero, "llvm.mlir.zero"},
		{"a caught zero after its equal", "canonicalize", caughtZero, "llvm.mlir.zero"},
		{"pads that differ in their clauses", "canonicalize{region-simplify=aggressive}", `llvm.mlir.global @a() : i8 llvm.func @g()
			llvm.func @f() attributes {personality = @g} { %a = llvm.mlir.addressof @a : !llvm.ptr %b = llvm.mlir.zero : !llvm.ptr
				llvm.invoke @g() to ^next unwind ^first : () -> ()
			^next: llvm.invoke @g() to ^end unwind ^second : () -> ()
			^first: %0 = llvm.landingpad (catch %a : !llvm.ptr) : i8 llvm.resume %0 : i8
			^second: %1 = llvm.landingpad (catch %b : !llvm.ptr) : i8 llvm.resume %1 : i8
			^end: llvm.return }`, "(catch %1 : !llvm.ptr)"},
		{"a choice between sizes", "canonicalize,convert-elementwise-to-linalg", `!t = tensor<?xf32>
			func.func @f(%c: i1, %t: !t, %u: !t) -> !t { %0 = scf.if %c -> !t { scf.yield %t : !t } else { scf.yield %u : !t }
				return %0 : !t }`, "scf.yield %arg2 : tensor<?xf32>"},
		{"a nested choice between sizes", "canonicalize", `!t = tensor<?xf32>
			func.func @f(%c: i1, %d: i1, %t: !t, %u: !t) -> !t { %0 = scf.if %c -> !t { scf.if %d { vector.print %d : i1 } scf.yield %t : !t }
				else { scf.yield %u : !t } return %0 : !t }`, "scf.yield %arg3 : tensor<?xf32>"},
		{"a branch between sizes", "canonicalize", `!t = tensor<?xf32>
			func.func @f(%c: i1, %t: !t, %u: !t) -> !t { cf.cond_br %c, ^end(%t : !t), ^end(%u : !t) ^end(%v: !t): return %v : !t }`, "cf.cond_br"},
		{"an assertion first", "loop-invariant-code-motion", `func.func @f(%n: index, %ok: i1) {
			affine.for %i = 0 to 4 { cf.assert %ok, "zero"
				%0 = arith.remui %n, %n : index } return }`, "\"zero\"\n      %0 = arith.remui"},
		{"a member that changes", "sccp", `llvm.func @f(%c: i1, %s: !llvm.struct<(i8)>) -> i8 {
			%one = llvm.mlir.constant(1 : i8) : i8
			llvm.br ^loop(%one : i8)
		^loop(%x: i8):
			%0 = llvm.insertvalue %x, %s[0] : !llvm.struct<(i8)>
			%1 = llvm.extractvalue %0[0] : !llvm.struct<(i8)>
			%2 = llvm.shl %x, %one : i8
			llvm.cond_br %c, ^loop(%2 : i8), ^end
		^end: llvm.return %1 : i8 }`, "llvm.extractvalue"},
		{"a copied argument", "sccp", `llvm.mlir.global @g() : i8
			llvm.func @f(%p: !llvm.ptr {llvm.byval = i8}) attributes {sym_visibility = "private"} { "some.write"(%p) : (!llvm.ptr) -> () llvm.return }
			llvm.func @main() { %0 = llvm.mlir.addressof @g : !llvm.ptr llvm.call @f(%0) : (!llvm.ptr) -> () llvm.return }`, `"some.write"(%arg0)`},
		{"a weak function", "sccp,inline", `llvm.func weak @f() -> i8 { %0 = llvm.mlir.constant(1 : i8) : i8 llvm.return %0 : i8 }
			llvm.func @main() -> i8 { %0 = llvm.call @f() : () -> i8 llvm.return %0 : i8 }`, "@f() : () -> i8\n    llvm.return %0"},
		{"an address taken in an inner module", "sccp", `module @inner { func.func private @f(%x: i8) -> i8 { return %x : i8 }
			func.func @main() -> ((i8) -> i8) { %0 = arith.constant 1 : i8 %1 = call @f(%0) : (i8) -> i8
				%2 = func.constant @f : (i8) -> i8 return %2 : (i8) -> i8 } } func.func private @other()`, "return %arg0"},
		{"a tail call", "inline", `llvm.func @use(!llvm.ptr)
			llvm.func @f(%p: !llvm.ptr) attributes {sym_visibility = "private"} { llvm.call tail @use(%p) : (!llvm.ptr) -> () llvm.return }
			llvm.func @main(%n: i8) { %0 = llvm.alloca %n x i8 : (i8) -> !llvm.ptr llvm.call @f(%0) : (!llvm.ptr) -> () llvm.return }`, "llvm.call @use(%0)"},
		{"a captured pointer", "inline", `llvm.func @keep(!llvm.ptr) llvm.func @use()
			llvm.func @f(%p: !llvm.ptr {llvm.noalias}) attributes {sym_visibility = "private"} {
				llvm.call @keep(%p) : (!llvm.ptr) -> () llvm.call @use() : () -> () llvm.return }
			llvm.func @main(%p: !llvm.ptr) { llvm.call @f(%p) : (!llvm.ptr) -> () llvm.return }`, "llvm.call @use() : () -> ()"},
		{"padding", "inline", `llvm.func @f(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i24, i8)>}) { llvm.return }
			llvm.func @main(%p: !llvm.ptr) { llvm.call @f(%p) : (!llvm.ptr) -> () llvm.return }`, "constant(8 : i64)"},
		{"a counter as a symbol", "inline{default-pipeline=}", `func.func @f(%i: index) -> index {
			%0 = affine.apply affine_map<()[s] -> (s + 1)>()[%i] return %0 : index }
			func.func @main() { affine.for %i = 0 to 4 { %0 = func.call @f(%i) : (index) -> index } return }`, "<(d0) -> (d0 + 1)>(%arg0)"},
		{"a loaded index", "inline", `func.func @f(%m: memref<?xindex>, %i: index) -> index {
			%0 = affine.load %m[%i] : memref<?xindex> return %0 : index }
			func.func @main(%m: memref<?xindex>) { affine.for %i = 0 to 4 { %0 = affine.load %m[%i] : memref<?xindex>
				%1 = func.call @f(%m, %0) : (memref<?xindex>, index) -> index } return }`, "func.call @f"},
		{"no return", "inline", `func.func private @f() { ub.unreachable } func.func @main() { call @f() : () -> () return }`, "@main() {\n    ub.unreachable"},
		{"locations", "inline", `func.func private @f(%x: i8) -> i8 { %0 = arith.muli %x, %x : i8 loc(callsite("a" at "b")) return %0 : i8 }
			func.func @main(%x: i8) -> i8 { %0 = call @f(%x) : (i8) -> i8 loc("c") return %0 : i8 }`, `loc(callsite("a" at callsite("b" at "c")))`},
		{"the size of a cluster", "gpu-kernel-outlining", `func.func @f(%n: index) { gpu.launch clusters(%x, %y, %z) in (%u = %n, %v = %n, %w = %n) ` +
			oneThread + ` { "some.use"(%v) : (index) -> () gpu.terminator } return }`, "gpu.cluster_dim_blocks  y"},
		{"a callee with the kernel's name", "gpu-kernel-outlining", `func.func private @f_kernel()
			func.func @f(%n: index) { gpu.launch ` + oneThread + ` { func.call @f_kernel() : () -> () gpu.terminator } return }`, "@f_kernel_0::@f_kernel_0"},
		{"a layout", `gpu-kernel-outlining{data-layout-str="#dlti.dl_spec<index = 32>"}`,
			`func.func @f(%n: index) { gpu.launch ` + oneThread + ` { gpu.terminator } return }`, "@f_kernel attributes {dlti.dl_spec = #dlti.dl_spec<index = 32"},
		{"no layout", "gpu-kernel-outlining{data-layout-str=i8}", "", "expected data-layout-str to be a #dlti.dl_spec"},
		{"no table", "func.func(inline)", "func.func private @f()", "does not define a symbol table"},
	} {
		if got := after(t, c.pipeline, c.source); !strings.Contains(got, c.want) {
			t.Errorf("%s: got\n%s\nwant %s", c.name, got, c.want)
		}
	}
}

func repeat(n int, format string) string {
	var source strings.Builder
	for i := range n {
		fmt.Fprintf(&source, format+"\n", i, i+1)
	}
	return source.String()
}

// Time in proportion to the square of these sizes, or to their power of two, would outlast any test run.
func TestPassesOnLongInputs(t *testing.T) {
	const n = 30000
	const callee = "func.func private @f(%c: i1) { cf.cond_br %c, ^a, ^b ^a: return ^b: return }\n"
	for _, c := range []struct{ name, pipeline, source, want string }{
		{"calls in a row", "inline{default-pipeline=}", callee + "func.func @main(%c: i1) {" + strings.Repeat("call @f(%c) : (i1) -> ()\n", n) + "return }", "^bb90000:"},
		{"a deep call graph", "sccp,inline", repeat(n, "func.func private @f%[1]d() -> i8 { %%0 = call @f%[2]d() : () -> i8 return %%0 : i8 }") +
			"func.func private @f30000() -> i8 { %0 = arith.constant 7 : i8 return %0 : i8 } func.func @main() -> i8 { %0 = call @f0() : () -> i8 return %0 : i8 }",
			"module {\n  func.func @main() -> i8 {\n    %c7_i8"},
		{"a long chain of locations", "inline{default-pipeline=}", repeat(400, "func.func private @f%[1]d() { call @f%[2]d() : () -> () return }") +
			"func.func private @f400() { gpu.barrier return } func.func @main() { call @f0() : () -> () return }", "@main() {\n    gpu.barrier"},
		{"an invariant chain", "loop-invariant-code-motion", "func.func @f(%v0: i8) { affine.for %i = 0 to 2 {" +
			repeat(n, "%%v%[2]d = arith.addi %%v%[1]d, %%v0 : i8") + "} return }", "to 2 {\n    }"},
		{"calls that double", "strip-debuginfo,inline{default-pipeline=}", repeat(60, "func.func private @f%[1]d() { call @f%[2]d() : () -> () call @f%[2]d() : () -> () return }") +
			"func.func private @f60() { gpu.barrier return } func.func @main() { call @f0() : () -> () return }", "would grow too much"},
	} {
		if got := after(t, c.pipeline, c.source); !strings.Contains(got, c.want) {
			t.Errorf("%s: got\n%.300s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestStages(t *testing.T) {
	for pipeline, want := range map[string]string{
		"cse,sccp":                         "[cse,sccp]",
		"cse,x,y,func.func(z,sccp),cse":    "[cse x,y,func.func(z) func.func(sccp),cse]",
		"x,any(cse,y),any(cse,z),any(x),y": "[x any(cse,y) any(cse,z) any(x),y]",
	} {
		if p, _ := pass.Parse(pipeline); fmt.Sprint(p.Stages()) != want {
			t.Errorf("%s: got %s", pipeline, p.Stages())
		}
	}
	if p, _ := pass.Parse("inline{op-pipelines=func.func(cse,mem2reg)}"); p.Foreign() != "mem2reg" {
		t.Errorf("got %q", p.Foreign())
	}
}
