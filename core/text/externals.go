package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Externals keeps the external_resources of a file, which belong to no part of
// the IR, so that they can be printed again.
type Externals struct{ entries []printer.ExternalResource }

// Collect makes a parse with the given options add its entries to x.
func (x *Externals) Collect(c *ir.Context, options *ParseOptions) {
	options.External = func(group, key, value string) {
		x.entries = append(x.entries, externalResource(c, strings.Clone(group), strings.Clone(key), strings.Clone(value)))
	}
}

// Entries returns what was collected, for [printer.Options].
func (x *Externals) Entries() []printer.ExternalResource {
	mergeGroups(x.entries)
	return x.entries
}

// externalResource decodes an entry of external_resources, to print it again.
func externalResource(c *ir.Context, group, key, spelling string) printer.ExternalResource {
	entry := printer.ExternalResource{Group: group, Key: key, Value: spelling, IsBool: true}
	if value, _ := ParseAttribute(c, spelling); value.Kind() == ir.StringAttr {
		entry.Value, entry.IsBool = value.Str(), false
		if digits, isBlob := strings.CutPrefix(spelling, `"0x`); isBlob {
			entry.Value = "0x" + upperHex(strings.TrimSuffix(digits, `"`))
		}
	}
	return entry
}

// upperHex spares the module the Unicode tables of strings.ToUpper.
func upperHex(digits string) string {
	upper := []byte(digits)
	for i, c := range upper {
		if 'a' <= c && c <= 'f' {
			upper[i] = c - 'a' + 'A'
		}
	}
	return string(upper)
}

// mergeGroups moves the entries of a group that is opened again to its first mention.
func mergeGroups(entries []printer.ExternalResource) {
	first := map[string]int{}
	for i, e := range slices.Backward(entries) {
		first[e.Group] = i
	}
	slices.SortStableFunc(entries, func(a, b printer.ExternalResource) int {
		return cmp.Compare(first[a.Group], first[b.Group])
	})
}
