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
		{"linalg-fuse-elementwise-ops", "LinalgElementwiseOpFusionPass", nil, (*run).fuseElementwise, rewriting},
		{"linalg-generalize-named-ops", "LinalgGeneralizeNamedOpsPass", nil, (*run).generalizeNamed, rewriting},
		{"lower-affine", "LowerAffinePass", nil, (*run).lowerAffine, rewriting},
		{"reconcile-unrealized-casts", "ReconcileUnrealizedCastsPass", nil, (*run).reconcileCasts, rewriting},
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

// Misspelt returns the built-in pass that a name is all but the same as, or "". No pass of
// mlir-opt is so close to one.
func Misspelt(name string) string {
	closest, edits := nearest(name, BuiltIn())
	if edits == 0 || edits > min(2, (len(closest)+1)/4) {
		return ""
	}
	return closest
}

// nearest returns the candidate that the fewest edits make of word: insertions, deletions,
// replacements, and swaps of neighbours.
func nearest(word string, candidates []string) (best string, fewest int) {
	word = word[:min(len(word), 100)]
	for _, candidate := range candidates {
		width := len(candidate) + 1
		edits := make([]int, (len(word)+1)*width) // between each two prefixes
		for at := range edits {
			i, j := at/width, at%width
			switch {
			case i == 0 || j == 0:
				edits[at] = i + j
			case word[i-1] == candidate[j-1]:
				edits[at] = edits[at-width-1]
			default:
				edits[at] = 1 + min(edits[at-1], edits[at-width], edits[at-width-1])
				if i > 1 && j > 1 && word[i-1] == candidate[j-2] && word[i-2] == candidate[j-1] {
					edits[at] = min(edits[at], 1+edits[at-2*width-2])
				}
			}
		}
		if n := edits[len(edits)-1]; best == "" || n < fewest {
			best, fewest = candidate, n
		}
	}
	return best, fewest
}
