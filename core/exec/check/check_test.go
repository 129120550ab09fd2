package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

const dialects = "affine arith bufferization builtin cf complex func index linalg math memref scf tensor ub vector"

// needNone lists the operations that have no rule, by the reason.
var needNone = map[string]string{
	"it passes control or values on": `affine.yield builtin.module cf.assert cf.br cf.cond_br cf.switch func.call
		func.call_indirect func.func func.return linalg.yield memref.alloca_scope memref.alloca_scope.return
		memref.atomic_yield scf.condition scf.execute_region scf.forall.in_parallel scf.if scf.index_switch scf.reduce
		scf.reduce.return scf.while scf.yield tensor.yield vector.mask vector.yield`,
	"it takes no operand": `arith.constant complex.constant func.constant index.bool.constant index.constant index.sizeof
		linalg.index memref.get_global memref.global ub.poison vector.constant_mask vector.step vector.vscale`,
	"it computes on scalars, and cannot trap": `affine.linearize_index complex.bitcast complex.create index.add index.and
		index.casts index.castu index.cmp index.maxs index.maxu index.mins index.minu index.mul index.or index.shl
		index.shrs index.shru index.sub index.xor`,
	"the verifier has seen its sizes and positions": `tensor.from_elements vector.bitcast vector.broadcast vector.contract
		vector.deinterleave vector.extract_strided_slice vector.from_elements vector.insert_strided_slice
		vector.interleave vector.multi_reduction vector.outerproduct vector.print vector.reduction
		vector.scalable.extract vector.scalable.insert vector.scan vector.shape_cast vector.shuffle vector.to_elements
		vector.transpose vector.type_cast`,
	"it takes an array whole": `bufferization.dealloc bufferization.dealloc_tensor bufferization.to_buffer
		bufferization.to_tensor builtin.unrealized_conversion_cast memref.assume_alignment memref.dealloc
		memref.distinct_objects memref.extract_aligned_pointer_as_index memref.extract_strided_metadata
		memref.memory_space_cast memref.rank memref.transpose tensor.rank`,
	"any index is harmless": `memref.prefetch vector.create_mask`,
}

func TestEachOperationIsCheckedOrNeedsNone(t *testing.T) {
	c, listed := core.NewContext(), map[string]bool{}
	for _, names := range needNone {
		for _, name := range strings.Fields(names) {
			listed[name] = true
		}
	}
	for _, r := range rules {
		for _, name := range strings.Fields(r.names) {
			if c.DialectOf(name).Op(name) == nil {
				t.Errorf("%s has a rule, but is no operation", name)
			}
		}
	}
	for _, dialect := range strings.Fields(dialects) {
		for _, name := range c.Dialect(dialect).OpNames() {
			if isChecked := ruleOf(c.OpDef(name), name) != nil; isChecked == listed[name] {
				t.Errorf("%s must have either a rule or a reason to need none", name)
			}
			delete(listed, name)
		}
	}
	for name := range listed {
		t.Errorf("%s is listed, but is no operation", name)
	}
}

// What the checks compute is tested by running them, in python/tests/test_compile_checks.py.
func TestKindsAndLocations(t *testing.T) {
	for body, want := range map[string][]string{
		"arith.addf %t, %u : tensor<?xf32>":            {SizeMismatch},
		"arith.addf %t, %t : tensor<?xf32>":            nil,
		"memref.load %m[%i] : memref<8xf32>":           {OutOfBounds},
		"memref.load %m[%four] : memref<8xf32>":        nil,
		"affine.load %m[%four * 2] : memref<8xf32>":    {OutOfBounds},
		"affine.load %m[%four + 3] : memref<8xf32>":    nil,
		"arith.divui %four, %i : index":                {DivisionByZero},
		"arith.divsi %i, %four : index":                nil,
		"vector.load %m[%four] : !m, vector<5xf32>":    {OutOfBounds},
		"vector.load %m[%four] : !m, vector<4xf32>":    nil,
		"tensor.extract_slice %t[0][%i][1] : !t to !t": nil, // nothing needs it

		"tensor.extract_slice %t[0][%i][1] : !t to !t loc(\"here\") bufferization.dealloc_tensor %r : !t": {SizeMismatch, OutOfBounds},
	} {
		module, err := text.Parse(core.NewContext(), `!t = tensor<?xf32> !m = memref<8xf32>
			func.func @f(%t: !t, %u: !t, %m: !m, %i: index) {
			  %four = arith.constant 4 : index
			  %r = `+body+` loc("here")
			  return
			}`, text.ParseOptions{})
		for _, step := range []func(ir.Operation) error{Insert, verify.Operation} {
			if err == nil {
				err = step(module)
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", body, err)
		}
		var kinds []string
		for op := range module.PreOrder() {
			if op.Name() == "cf.assert" && op.Loc().String() == `loc("here")` {
				kinds = append(kinds, KindOf(op))
			}
		}
		if !slices.Equal(kinds, want) {
			t.Errorf("%s has the checks %q, want %q", body, kinds, want)
		}
	}
}

// Passes may move such an operation to where it would not have run.
func TestWhatCannotTrapFailsNoCheckOfItsOwn(t *testing.T) {
	paths, _ := filepath.Glob("../../dialect/*/testdata/*.generic.golden")
	tried := 0
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		c := core.NewContext()
		for source := range strings.SplitSeq(string(content), "// -----") {
			module, err := text.Parse(c, source, text.ParseOptions{})
			if err != nil { // some need flags
				continue
			}
			for op := range module.PreOrder() {
				if ruleOf(op.Def(), op.Name()) == nil || !iface.IsPure(op) || iface.MayTrap(op) {
					continue
				}
				alone := c.Create(&ir.State{Def: c.OpDef("scf.execute_region"), Regions: make([]ir.Region, 1)})
				alone.Region(0).Append(c.NewBlock())
				alone.Region(0).Entry().Append(op.Clone())
				if tried++; Insert(alone) == nil && !iface.FindEffect(alone, iface.Lasting).IsNil() {
					t.Errorf("%s: %s at %s", path, op.Name(), op.Loc())
				}
				c.Discard(ir.Scrap{Ops: []ir.Operation{alone}})
			}
		}
	}
	if tried < 300 {
		t.Errorf("only %d operations were tried", tried)
	}
}
