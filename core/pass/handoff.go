package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// usesLoadedDialect reports whether op holds an operation of a user's schema.
func usesLoadedDialect(op ir.Operation) bool {
	c := op.Context()
	shipped := release.Release(c.Release).Dialects()
	if len(c.Dialects()) == len(shipped) {
		return false
	}
	return holds(op, func(o ir.Operation) bool { return o.Def().Schema != nil && !slices.Contains(shipped, o.Def().Dialect) })
}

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

// Export returns the arguments and the input with which mlir-opt runs p on op. With
// [OutputFlags] too, its output is for [Import].
func (p Pipeline) Export(op ir.Operation, verifyEach bool) (arguments []string, input []byte, err error) {
	c, path := op.Context(), pathTo(op)
	if c.Release == int(release.LLVM12) {
		return nil, nil, ir.Refusal("'" + p.Foreign() + "' needs mlir-opt, which no longer reads the IR of LLVM 12: upgrade the module first")
	}
	for i := len(path) - 1; i >= 0; i-- {
		p = Pipeline{{Name: path[i].Name(), Inner: p}}
	}
	top := path[0]
	arguments = []string{"--pass-pipeline=" + p.String(), "--allow-unregistered-dialect", "--no-implicit-module"}
	if !verifyEach {
		arguments = append(arguments, "--verify-each=false")
	}
	if !verifyEach || top.Name() != "builtin.module" { // it would be checked as if it were alone in one
		arguments = append(arguments, "--mlir-very-unsafe-disable-verifier-on-parsing")
	}
	if !top.Block().IsNil() || top != op || len(uncounted(top)) > 0 {
		top = top.Clone()
		defer c.Discard(ir.Scrap{Ops: []ir.Operation{top}})
		declareOtherFunctions(top, follow(top, path))
		lendCounts(top)
	}

	// Text would put the symbols that a user's operations refer to in properties, where the
	// tool does not look. Bytecode cannot say what properties of unshipped dialects mean.
	if usesLoadedDialect(top) && !holds(top, func(o ir.Operation) bool { return !o.Props().IsNil() }) {
		input, err = bytecode.Append(nil, top, bytecode.Options{Version: bytecode.Version})
	} else {
		input, err = text.Append(nil, top, text.PrintOptions{Options: printer.Options{Generic: true, DebugInfo: true}})
	}
	return arguments, input, err
}

// OutputFlags returns the arguments that make mlir-opt print what [Import] reads.
func OutputFlags() []string { return []string{"--mlir-print-op-generic", "--mlir-print-debuginfo"} }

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

// Import reads what mlir-opt made of op, and returns it detached, for [Graft]. If that has
// a dialect that the context lacks, the context admits unregistered ones from then on.
func Import(op ir.Operation, output string, verify bool) (ir.Operation, error) {
	c := op.Context()
	var top ir.Operation
	var err error
	options := text.ParseOptions{SkipVerify: !verify}
	options.File, options.Warn = "<output of mlir-opt>", func(*ir.Diagnostic) {} // it has given them itself
	allowed, succeeded := c.AllowUnregistered, false
	defer func() { c.AllowUnregistered = allowed || succeeded && c.AllowUnregistered }()
	read := func() {
		if top, err = text.ParseOperation(c, output, options); err != nil && !c.AllowUnregistered {
			c.AllowUnregistered = true
			top, err = text.ParseOperation(c, output, options)
		}
	}
	if !c.ShareResources(read) && err == nil {
		c.Discard(ir.Scrap{Ops: []ir.Operation{top}})
		read()
	}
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
		c.Discard(ir.Scrap{Ops: []ir.Operation{top}})
	}
	return result, err
}

// A Probe is the input and the arguments, all but --pass-pipeline, that make mlir-opt
// check and print a pipeline. No pass can run on that input.
func Probe() (arguments []string, input string) {
	return []string{"--dump-pass-pipeline", "--allow-unregistered-dialect", "--no-implicit-module"}, `"mlirkit.probe"() : () -> ()`
}
