package pass

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func holds(root ir.Operation, test func(ir.Operation) bool) (found bool) {
	root.Walk(func(op ir.Operation) bool {
		found = found || test(op)
		return !found
	})
	return found
}

// pathTo returns the operations from the one that mlir-opt is given down to op. Passes
// look up symbols and check parents, so it is given all that a pipeline can reach op from.
func pathTo(op ir.Operation) []ir.Operation {
	path := []ir.Operation{op}
	for ; op.Parent().Is(ir.IsolatedFromAbove); op = op.Parent() {
		path = append(path, op.Parent())
	}
	slices.Reverse(path)
	return path
}

// follow returns the operation in top, a copy of path[0], that stands for the last of
// path. It is nil if there is none.
func follow(top ir.Operation, path []ir.Operation) ir.Operation {
	if top.Name() != path[0].Name() {
		return ir.Operation{}
	}
	for _, step := range path[1:] {
		at := slices.Index(Targets(step.Parent(), step.Name()), step)
		peers := Targets(top, step.Name())
		if name := step.SymbolName(); !name.IsNil() {
			at = slices.IndexFunc(peers, func(peer ir.Operation) bool { return peer.SymbolName() == name })
		}
		if at < 0 || at >= len(peers) {
			return ir.Operation{}
		}
		top = peers[at]
	}
	return top
}

// A Form is a way to give IR to mlir-opt. None carries everything, so a host that wants
// the IR back tries Bytecode and then Text, until [CheckEcho] finds no fault.
type Form uint8

const (
	// Bytecode has the order of uses, and shows the tool which symbols a user's operations refer to.
	Bytecode Form = iota
	// Text has distinct attributes within a dialect's, and all properties of dialects that we lack.
	Text
	// OneWay is Text for a result that goes on to a compiler, and so needs no order of uses.
	OneWay
)

// A Request is what makes mlir-opt run a pipeline.
type Request struct {
	Input  []byte
	Shown  []byte   // for a run that only gives dumps and diagnostics, if Input would show our marks in them
	Run    []string // the arguments that run the pipeline
	Echo   []string // the arguments that run nothing
	Output []string // to add to either, for output that [CheckEcho] and [Import] read
}

const unverified = "--mlir-very-unsafe-disable-verifier-on-parsing"

// Export returns the request to run p on op.
func (p Pipeline) Export(op ir.Operation, form Form, verifyEach bool) (r Request, err error) {
	c, path := op.Context(), pathTo(op)
	if c.Release == 12 {
		return r, ir.Refusal("'" + p.Foreign() + "' needs mlir-opt, which no longer reads the IR of LLVM 12: upgrade the module first")
	}
	for i := len(path) - 1; i > 0; i-- {
		p = Pipeline{{Name: path[i].Name(), Inner: p}}
	}
	p = Pipeline{{Name: path[0].Name(), Inner: p.afterTarget(path[0])}}
	r.Echo = []string{"--allow-unregistered-dialect", "--no-implicit-module", "--verify-each=false", unverified}
	r.Run = []string{"--pass-pipeline=" + p.String(), "--allow-unregistered-dialect", "--no-implicit-module"}
	if !verifyEach {
		r.Run = append(r.Run, "--verify-each=false")
	}
	if !verifyEach || path[0].Name() != "builtin.module" { // it would be checked as if it were alone in one
		r.Run = append(r.Run, unverified)
	}
	// Only text can be read without the definitions of all dialects, and only bytecode has
	// the order of uses. Asked for a reproducer, the tool writes its result as both.
	if r.Output = []string{"--mlir-print-op-generic", "--mlir-print-debuginfo"}; form != OneWay {
		r.Output = append(r.Output, "--mlir-generate-reproducer=-", "--emit-bytecode",
			"--emit-bytecode-version="+strconv.Itoa(bytecode.OutlineVersion), "--elide-resource-data-from-bytecode")
	}

	top := lend(path)
	defer discard(top)
	if err := refuseUnreadable(top); err != nil {
		return r, err
	}
	asText := text.PrintOptions{Options: printer.Options{Generic: true, DebugInfo: true}}
	if hasIdentities(top) {
		if r.Shown, err = text.Append(nil, top, asText); err != nil {
			return r, err
		}
		tagDistincts(top, form)
	}
	if form == Bytecode {
		if r.Input, err = bytecode.Append(nil, top, bytecode.Options{Version: bytecode.Version, ForMLIROpt: true}); err == nil {
			return r, nil
		}
	}
	if err := refuseHiddenSymbols(top); err != nil {
		return r, err
	}
	r.Input, err = text.Append(nil, top, asText)
	return r, err
}

// lend returns the copy of path[0] that mlir-opt is given.
func lend(path []ir.Operation) ir.Operation {
	top := Snapshot(path[0])
	declareOtherFunctions(top, follow(top, path))
	lendCounts(top)
	withholdTarget(top)
	return top
}

func discard(op ir.Operation) { op.Context().Discard(ir.Scrap{Ops: []ir.Operation{op}}) }

// declareOtherFunctions drops the bodies that a nested pipeline would run on besides target.
func declareOtherFunctions(top, target ir.Operation) {
	if target == top || target.Name() != "func.func" {
		return
	}
	c := top.Context()
	var scrap ir.Scrap
	for _, other := range Targets(target.Parent(), target.Name()) {
		if other != target {
			scrap.Blocks = slices.AppendSeq(scrap.Blocks, other.Blocks())
			other.SetAttr(ir.SymbolVisibility, c.Str("private"))
		}
	}
	c.Discard(scrap)
}

// endOfText is where the text of mlir-opt's output meets the bytecode.
const endOfText, startOfBytecode = "#-}\n", "ML\xefR"

// readOutput returns the IR that mlir-opt wrote, with our distinct attributes and its
// order of uses. It makes c admit unregistered dialects if the IR needs that.
func readOutput(c *ir.Context, output string, verify bool) (top ir.Operation, err error) {
	var binary string
	if at := strings.Index(output, endOfText+startOfBytecode); at >= 0 {
		output, binary = output[:at+len(endOfText)], output[at+len(endOfText):]
	}
	options := text.ParseOptions{SkipVerify: !verify}
	options.File, options.Warn = "<output of mlir-opt>", func(*ir.Diagnostic) {} // it has given them itself
	read := func() {
		if top, err = text.ParseOperation(c, output, options); err != nil && !c.AllowUnregistered {
			c.AllowUnregistered = true
			top, err = text.ParseOperation(c, output, options)
		}
	}
	if !c.ShareResources(read) && err == nil {
		discard(top)
		read()
	}
	if err != nil {
		return ir.Operation{}, err
	}
	restoreDistincts(top)
	if binary != "" {
		outline, err := bytecode.ParseOutline(c, binary)
		if err != nil {
			discard(top)
			return ir.Operation{}, err
		}
		new(orderer).copyUses(top, outline)
		discard(outline)
	}
	return top, nil
}

// Import reads what mlir-opt made of op, and returns it detached, for [Graft]. If that has
// a dialect that the context lacks, the context admits unregistered ones from then on.
func Import(op ir.Operation, output string, verify bool) (ir.Operation, error) {
	c := op.Context()
	allowed, succeeded := c.AllowUnregistered, false
	defer func() { c.AllowUnregistered = allowed || succeeded && c.AllowUnregistered }()
	top, err := readOutput(c, output, verify)
	if err != nil {
		return ir.Operation{}, err
	}
	path := pathTo(op)
	reclaimCounts(top, path[0])
	result := follow(top, path)
	if succeeded = !result.IsNil(); succeeded {
		result.Detach()
	} else {
		err = ir.Errorf(op.Loc(), "the output of mlir-opt has no '%s' to put in the place of this one", op.Name())
	}
	if result != top {
		discard(top)
	}
	return result, err
}

// A Probe is the input and the arguments, all but --pass-pipeline, that make mlir-opt
// check and print a pipeline. No pass can run on that input.
func Probe() (arguments []string, input string) {
	return []string{"--dump-pass-pipeline", "--allow-unregistered-dialect", "--no-implicit-module"}, `"mlirkit.probe"() : () -> ()`
}
