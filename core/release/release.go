// Package release gives the dialects of each supported release of LLVM.
//
// A release is LLVM 22's dialects, with those that differ laid over them.
package release

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm12"
	"github.com/mlirkit/mlirkit/core/release/llvm23"
)

// A Release is a major version of LLVM.
type Release int

const (
	LLVM12 Release = 12 // linalg, shape, std and tensor of January 2021
	LLVM22 Release = 22
	LLVM23 Release = 23 // nvvm, rocdl and xegpu of mid 2026

	Default = LLVM22
)

// All lists the supported releases.
var All = [...]Release{LLVM12, LLVM22, LLVM23}

var merged [len(All)]struct {
	once     sync.Once
	dialects []*ir.Dialect
}

// IsSupported reports whether r is one of [All].
func (r Release) IsSupported() bool { return slices.Contains(All[:], r) }

// Dialects returns the dialects of a supported release, sorted by name. One that
// the release leaves as it is, is the same pointer as in the default release.
// Contexts share them, so the caller must not change them.
func (r Release) Dialects() []*ir.Dialect {
	m := &merged[slices.Index(All[:], r)]
	m.once.Do(func() {
		switch r {
		case LLVM12:
			m.dialects = llvm12.Dialects()
		case LLVM23:
			m.dialects = llvm23.Dialects()
		}
		m.dialects = append(m.dialects, dialect.All()...)
		slices.SortStableFunc(m.dialects, func(a, b *ir.Dialect) int { return strings.Compare(a.Name(), b.Name()) })
		m.dialects = slices.CompactFunc(m.dialects, func(a, b *ir.Dialect) bool { return a.Name() == b.Name() })
	})
	return m.dialects
}

// Dialect returns the release's dialect of that name, or nil.
func (r Release) Dialect(name string) *ir.Dialect {
	for _, d := range r.Dialects() {
		if d.Name() == name {
			return d
		}
	}
	return nil
}

// Differs reports whether the release has its own schema of a dialect.
func (r Release) Differs(name string) bool {
	own, base := r.Dialect(name), Default.Dialect(name)
	return own != base && (own == nil || base == nil || own.Dialect != base.Dialect)
}

// Package returns the Python package whose contexts are of this release.
func (r Release) Package() string {
	if r == Default {
		return "mlirkit"
	}
	return "mlirkit.llvm" + strconv.Itoa(int(r))
}

// Elsewhere returns the words to add to the message that r has no operation, type
// or attribute of a name. They are empty unless another release has one.
func (r Release) Elsewhere(name string) string {
	namespace, _, _ := strings.Cut(name, ".")
	for _, other := range [...]Release{r, Default, LLVM23, LLVM12} {
		if d := other.Dialect(namespace); d == nil || d.Op(name) == nil && d.Type(name) == nil && d.Attr(name) == nil {
			continue
		}
		if other == r {
			break
		}
		return ir.Sprintf(" ('%s' is in LLVM %d, not in LLVM %d: use a context of %s, or --llvm=%d)",
			name, int(other), int(r), other.Package(), int(other))
	}
	return ""
}
