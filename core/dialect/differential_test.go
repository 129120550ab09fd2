package dialect_test

import (
	"bytes"
	"context"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

var (
	mutantCount = flag.Int("mutants", 2800, "how many mutants TestMutants makes")
	mutantSeed  = flag.Uint64("seed", 1, "the seed of TestMutants")
	mutantOps   = flag.String("ops", "", "mutate only operations whose names have this prefix")
	mutantHooks = flag.Bool("verifiers", false, "mutate only operations that have a hand-written verifier")
	mutantLazy  = flag.Bool("lazy", false, "mutate only operations of the lazy dialects")
	mutantCases = flag.String("cases", "", "the files of valid IR to mutate, in the place of the dialects' own")
)

func reference() string { return "mlir-opt-" + strconv.Itoa(*chosenRelease) }

type mutant struct{ op, change, text string }

// A departure is IR that mlir-opt accepts and that we refuse on purpose, with an
// error about op that starts with message. docs/differences.md has the reasons.
type departure struct{ op, message, example string }

var departures = []departure{
	{"affine.parallel", "expected an operand for each input of the", `"affine.parallel"() <{
		lowerBoundsGroups = dense<> : tensor<0xi32>, lowerBoundsMap = affine_map<() -> ()>, reductions = [], steps = [],
		upperBoundsGroups = dense<> : tensor<0xi32>, upperBoundsMap = affine_map<(d0) -> ()>
	}> ({ affine.yield }) : () -> ()`},
	{"affine.for", "expected an operand for each input of the", `"affine.for"() <{
		lowerBoundMap = affine_map<()[s0] -> (s0)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index,
		upperBoundMap = affine_map<() -> (8)>
	}> ({ ^bb0(%i: index): affine.yield }) : () -> ()`},
	{"affine.dma_wait", "incorrect number of operands", `func.func @f(%tag: memref<2xi32>, %n: index) {
		"affine.dma_wait"(%tag, %n) {tag_map = affine_map<()[s0] -> (1)>} : (memref<2xi32>, index) -> ()
		return
	}`},
	{"smt.bv.extract", "range to be extracted is too big, expected range starting at index 4294967295", `func.func @f(%x: !smt.bv<8>) {
		%0 = "smt.bv.extract"(%x) <{lowBit = -1 : i32}> : (!smt.bv<8>) -> !smt.bv<3>
		return
	}`},
}

func (d departure) explains(err error) bool {
	return err != nil && strings.Contains(err.Error(), "'"+d.op+"' op "+d.message)
}

// An entry that allows what no longer happens could hide a new fault.
func TestDeparturesAreReal(t *testing.T) {
	for _, d := range departures {
		if _, err := parse(newContext(), d.example); !d.explains(err) {
			t.Errorf("%s: want %q, got %v", d.op, d.message, err)
		}
	}
	needReference(t)
	for _, d := range departures {
		// Whether its custom printer crashes on these is a matter of chance.
		if theirs := judge(t, []mutant{{text: d.example}}, "--mlir-print-op-generic")[0]; theirs != accepted {
			t.Errorf("%s: mlir-opt %s the example", d.op, theirs)
		}
	}
}

func needReference(t *testing.T) {
	if _, err := exec.LookPath(reference()); err != nil && os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		t.Skip(err)
	}
}

// TestMutants damages valid IR, one operation after the other, and compares our
// verdict with mlir-opt's: they may differ only as departures lists. Without mlir-opt
// it only looks for faults of our own.
// With -llvm=23 it asks mlir-opt-23; add -ops for a dialect that the release redefines.
func TestMutants(t *testing.T) {
	mutants := makeMutants(t)
	ours := make([]error, len(mutants))
	for i, m := range mutants {
		module, err := parse(newContext(), m.text)
		if ours[i] = err; err != nil && strings.Contains(err.Error(), "internal error") {
			t.Errorf("%v\n%s", err, m.text)
		} else if err == nil && strings.Contains(m.text, `"spirv.ARM.Graph"`) {
			mutants[i].text, _ = show(module, false) // mlir-opt reads a graph only in its custom form
		}
	}
	needReference(t)

	var theirs []verdict
	for batch := range slices.Chunk(mutants, 100) {
		theirs = append(theirs, judge(t, batch)...)
	}
	counts, agreed := map[verdict]int{}, 0
	for i, m := range mutants {
		counts[theirs[i]]++
		switch {
		case theirs[i] == crashed:
		case (ours[i] == nil) == (theirs[i] == accepted):
			agreed++
		case slices.ContainsFunc(departures, func(d departure) bool { return d.explains(ours[i]) }):
			t.Logf("a listed departure: %v", ours[i])
		case ours[i] == nil && strings.Contains(m.text, "inferredResultTypes") && !strings.Contains(m.text, `"arith.constant"(`):
			t.Log("a listed departure: mlir-opt has not loaded the dialect of what pdl_interp.create_operation infers")
		case departure{op: "sparse_tensor.coiterate", message: "expected an iteration space"}.explains(ours[i]):
			t.Log("a listed departure: whether mlir-opt crashes on a coiterate without spaces is a matter of chance")
		default:
			t.Errorf("%s, %s: mlir-opt %s it, and our error is %v\n%s", m.op, m.change, theirs[i], ours[i], m.text)
		}
	}
	compared := len(mutants) - counts[crashed]
	t.Logf("agreed on %d of %d (%.2f%%); mlir-opt: %v", agreed, compared, 100*float64(agreed)/float64(compared), counts)
	if counts[accepted] == 0 || counts[refused] == 0 {
		t.Error("the mutants must include both valid and invalid ones")
	}
}

func makeMutants(t *testing.T) []mutant {
	cases := casesOfRelease(t, "*.generic.golden")
	if *mutantCases != "" {
		cases = casesIn(t, *mutantCases)
	}
	m := newMutator(rand.New(rand.NewPCG(*mutantSeed, 0)))
	instances := map[string][]ir.Operation{}
	for _, source := range cases {
		module, err := parse(m.c, source)
		if err != nil {
			continue // a name that another case took, as those of LLVM's structs are shared, or another release's IR
		}
		for op := range module.PreOrder() {
			m.learn(op)
			if isChosen(op.Def().Schema) && (!*mutantLazy || op.Def().Dialect.IsLazy()) {
				instances[op.Name()] = append(instances[op.Name()], op)
			}
		}
	}
	names := slices.Sorted(maps.Keys(instances))
	if len(names) == 0 {
		t.Fatal("no case has an operation that the flags ask for")
	}
	var mutants []mutant
	for i := 0; len(mutants) < *mutantCount; i++ {
		name := names[i%len(names)]
		op := isolate(pick(m, instances[name]))
		root := op.Root()
		change := "parameter"
		old, changed := m.respell(op)
		if old == changed || m.IntN(4) > 0 {
			strides, dilations := op.Attr("strides"), op.Attr("dilations")
			change, changed = m.mutate(op), old
			if op.IsLive() && (op.Attr("strides") != strides || op.Attr("dilations") != dilations) {
				op.SetAttr("linalg.memoized_indexing_maps", ir.Attribute{}) // or mlir-opt would go by the old ones
			}
		}
		text, err := show(root, true)
		if err != nil {
			t.Fatal(err)
		}
		text = strings.ReplaceAll(text, old, changed)
		mutants = append(mutants, mutant{name, change, text})
		m.c.Discard(ir.Scrap{Ops: []ir.Operation{root}})
	}
	return mutants
}

// isChosen reports whether the flags ask for mutants of op, which may be nil.
func isChosen(op *schema.Op) bool {
	const verifiers = schema.HookVerify | schema.HookVerifyRegions | schema.HookVerifySymbolUses
	return op != nil && strings.HasPrefix(op.Name, *mutantOps) && (!*mutantHooks || op.Hooks&verifiers != 0)
}

// isolate returns a copy of op in a copy of its module that has as little else
// as leaves it valid.
func isolate(op ir.Operation) ir.Operation {
	position := slices.Index(slices.Collect(op.Root().PreOrder()), op)
	for _, keepSymbols := range []bool{false, true} {
		all := slices.Collect(op.Root().Clone().PreOrder())
		target := all[position]
		for _, other := range slices.Backward(all) {
			needed := other.Contains(target) || target.Contains(other) || other.Is(ir.Terminator) ||
				keepSymbols && other.Is(ir.Symbol)
			if !needed && other.Parent().Contains(target) {
				_ = other.Erase() // stays if it is used
			}
		}
		if verify.Operation(all[0]) == nil {
			return target
		}
		op.Context().Discard(ir.Scrap{Ops: all[:1]})
	}
	return slices.Collect(op.Root().Clone().PreOrder())[position]
}

type verdict string

const (
	accepted verdict = "accepted"
	refused  verdict = "refused"
	crashed  verdict = "crashed"
)

// judge asks mlir-opt about a batch, and about its halves if that crashes it. It
// has the custom form printed, as users do, so a crash in a printer counts too.
func judge(t *testing.T, batch []mutant, flags ...string) []verdict {
	var input bytes.Buffer
	for _, m := range batch {
		input.WriteString(m.text + "\n" + marker + "\n")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, reference(), "--split-input-file", "--allow-unregistered-dialect", "--mlir-disable-threading")
	command.Args = append(command.Args, flags...)
	command.Stdin, command.Env = &input, append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	output, err := command.Output()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	answers := strings.Split(string(output), marker)
	switch {
	case command.ProcessState.Exited() && len(answers) == len(batch)+1:
		verdicts := make([]verdict, len(batch))
		for i := range batch {
			if verdicts[i] = accepted; strings.TrimSpace(answers[i]) == "" {
				verdicts[i] = refused
			}
		}
		return verdicts
	case len(batch) == 1:
		return []verdict{crashed}
	}
	return append(judge(t, batch[:len(batch)/2], flags...), judge(t, batch[len(batch)/2:], flags...)...)
}
