package pass

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// toolPassesText has a line for each pass of mlir-opt 22: its name, and those of its options. It serves
// only for suggestions, as a user's mlir-opt may have more.
//
//go:embed tool_passes.txt
var toolPassesText string

// toolPasses returns the names of mlir-opt's passes, and the options of one of them, which are nil if it is unknown.
func toolPasses(wanted string) (names, options []string) {
	for line := range strings.Lines(toolPassesText) {
		if words := strings.Fields(line); words[0] != "//" {
			if names = append(names, words[0]); words[0] == wanted {
				options = words[1:]
			}
		}
	}
	return names, options
}

// Misspelt returns the built-in pass that a name is all but the same as, or "". No pass of
// mlir-opt is so close to one.
func Misspelt(name string) string { return misspelt(name, BuiltIn()) }

// MisspeltAny is [Misspelt] for the passes of mlir-opt 22 too.
func MisspeltAny(name string) string {
	names, _ := toolPasses("")
	return misspelt(name, names)
}

func misspelt(name string, candidates []string) string {
	closest, edits := nearest(name, candidates)
	if edits == 0 || edits > min(2, (len(closest)+1)/4) {
		return ""
	}
	return closest
}

// CheckMatched refuses the name of operations that a pattern is to match in root, if its dialect
// is known and has no such operation, and root has none either. In a dialect that admits
// operations which it does not define, the name must also be all but that of one which it does.
func CheckMatched(root ir.Operation, name string) error {
	c := root.Context()
	d := c.DialectOf(name)
	if d == nil || d.Op(name) != nil {
		return nil
	}
	for op := range root.PreOrder() {
		if op.Name() == name {
			return nil
		}
	}
	hint := c.Elsewhere(name)
	if hint == "" {
		if ir.HooksOf[verify.Hooks](d).UnknownOps && misspelt(name, d.OpNames()) == "" {
			return nil
		}
		hint = suggestion(name, d.OpNames())
	}
	return ir.Refusal("a pattern is for '" + name + "', which is no operation of the dialect '" + d.Name() + "'" + hint)
}

const (
	noSuchPass   = "' does not refer to a registered pass or pass pipeline"
	noSuchOption = "<Pass-Options-Parser>: no such option "
)

// CheckSpelling is for when there is no mlir-opt to ask. It refuses a name that is [MisspeltAny],
// and an option that a pass of mlir-opt 22 does not have.
func (p Pipeline) CheckSpelling() error {
	for _, e := range p {
		if err := e.within().CheckSpelling(); err != nil {
			return err
		} else if e.Inner != nil || find(e.Name) != nil {
			continue
		}
		_, options := toolPasses(e.Name)
		if options == nil && MisspeltAny(e.Name) != "" {
			return errors.New(withSuggestion("'" + e.Name + noSuchPass))
		}
		for rest := trim(e.Options); options != nil && rest != ""; rest = trim(rest) {
			var name string
			if name, _, rest = cutOption(rest); !slices.Contains(options, name) {
				return errors.New(withSuggestion(noSuchOption + name + "\n\nfailed to add `" + e.Name + "` with options `" + e.Options + "`"))
			}
		}
	}
	return nil
}

// withSuggestion adds the nearest right name to mlir-opt's refusal of a pass or of an option.
func withSuggestion(messages string) string {
	if before, after, ok := strings.Cut(messages, noSuchPass); ok {
		name := before[strings.LastIndexByte(before, '\'')+1:]
		if names, options := toolPasses(name); options == nil {
			return before + noSuchPass + suggestion(name, names) + after
		}
	} else if before, after, ok := strings.Cut(messages, noSuchOption); ok {
		name, rest, _ := strings.Cut(after, "\n")
		_, owner, _ := strings.Cut(rest, "failed to add `")
		owner, _, _ = strings.Cut(owner, "`")
		if _, options := toolPasses(owner); !slices.Contains(options, name) {
			return before + noSuchOption + name + suggestion(name, options) + after[len(name):]
		}
	}
	return messages
}

func suggestion(word string, candidates []string) string {
	if closest, _ := nearest(word, candidates); closest != "" {
		return "; did you mean '" + closest + "'?"
	}
	return ""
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
