package pass

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A builtIn is a pass that runs here. To add one, give it a file and a line in builtIns.
type builtIn struct {
	name    string
	title   string   // upstream's name for it in reports
	options []option // sorted by name
	run     func(r *run, op ir.Operation, o options) error
	kind    kind
}

type kind uint8

const (
	infallible kind = iota
	atomic          // it changes nothing if it fails

	// It may fail halfway. It needs valid IR of a current release, and its result is verified.
	rewriting
)

func builtIns() []builtIn {
	return []builtIn{
		{"canonicalize", "Canonicalizer", canonicalizeOptions, (*run).canonicalize, rewriting},
		{"convert-elementwise-to-linalg", "ConvertElementwiseToLinalgPass", nil, (*run).elementwiseToLinalg, rewriting},
		{"convert-linalg-to-loops", "ConvertLinalgToLoopsPass", nil, (*run).linalgToLoops, rewriting},
		{"convert-scf-to-cf", "SCFToControlFlowPass", scfToCFOptions, (*run).convertSCFToCF, rewriting},
		{"cse", "CSE", nil, (*run).eliminateCommon, infallible},
		{outlining, "GpuKernelOutliningPass", outlineOptions, (*run).outlineKernels, rewriting},
		{"inline", "Inliner", inlineOptions, (*run).inline, rewriting},
		{"linalg-fuse-elementwise-ops", "LinalgElementwiseOpFusionPass", nil, (*run).fuseElementwise, rewriting},
		{"linalg-generalize-named-ops", "LinalgGeneralizeNamedOpsPass", nil, (*run).generalizeNamed, rewriting},
		{"loop-invariant-code-motion", "LoopInvariantCodeMotion", nil, (*run).hoistInvariants, rewriting},
		{"lower-affine", "LowerAffinePass", nil, (*run).lowerAffine, rewriting},
		{"reconcile-unrealized-casts", "ReconcileUnrealizedCastsPass", nil, (*run).reconcileCasts, rewriting},
		{"sccp", "SCCP", nil, (*run).propagateConstants, rewriting},
		{"strip-debuginfo", "StripDebugInfo", nil, (*run).stripLocations, infallible},
		{"symbol-dce", "SymbolDCE", nil, (*run).eliminateSymbols, atomic},
	}
}

// find returns the built-in pass of a name, or nil.
func find(name string) *builtIn {
	all := builtIns()
	if i := slices.IndexFunc(all, func(b builtIn) bool { return b.name == name }); i >= 0 {
		return &all[i]
	}
	return nil
}

// BuiltIn returns the names of the passes that need no mlir-opt.
func BuiltIn() (names []string) {
	for _, b := range builtIns() {
		names = append(names, b.name)
	}
	return names
}

// Title returns what reports call a built-in pass, and "" for any other element.
func (e Element) Title() string {
	if b := find(e.Name); b != nil && e.Inner == nil {
		return b.title
	}
	return ""
}
