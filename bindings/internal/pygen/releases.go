package pygen

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A target is a dialect as one release defines it.
type target struct {
	*schema.Dialect
	release   release.Release
	extension string // whose operations are meant, or "" for the dialect's own
}

// top returns the dots that lead from the target's modules to the package mlirkit.
func (t target) top() string {
	if t.release == release.Default {
		return ".."
	}
	return "..."
}

// sibling returns how the target's modules start the import of a module of the
// named dialect.
func (t target) sibling(dialect string) string {
	if t.release == release.Default || t.release.Differs(dialect) {
		return "."
	}
	return "...dialects."
}

// dialectsFolder returns the path of a release's package of dialects.
func dialectsFolder(r release.Release) string {
	return "python/" + strings.ReplaceAll(r.Package(), ".", "/") + "/dialects/"
}

// homes maps names to the releases that have them.
type homes map[string][]release.Release

// missingFrom returns a Python dictionary from the names that r lacks to the package
// that has them, or "" if there are none.
func (h homes) missingFrom(r release.Release) string {
	var items []string
	for _, name := range slices.Sorted(maps.Keys(h)) {
		if !slices.Contains(h[name], r) {
			home := h[name][0]
			if slices.Contains(h[name], release.Default) {
				home = release.Default
			}
			items = append(items, fmt.Sprintf("        %q: %d,\n", name, home))
		}
	}
	if items == nil {
		return ""
	}
	return "{\n" + strings.Join(items, "") + "    }"
}

// pointElsewhere makes the module say where the names are that r lacks.
func (m *module) pointElsewhere(top string, r release.Release, h homes) {
	if missing := h.missingFrom(r); missing != "" {
		m.line("from %s import _lazy\n\n_lazy.point_elsewhere(\n    globals(),\n    %s,\n)", top, missing)
	}
}

// complete ends a module with the call that gives it upstream's private and
// incidental names on demand. missing is empty, or a result of missingFrom.
func (m *module) complete(missing string) {
	if missing == "" {
		m.line("\n_lazy.complete(globals())")
	} else {
		m.line("\n_lazy.complete(\n    globals(),\n    %s,\n)", missing)
	}
}

// dialectsPackage returns the __init__.py of a release's dialects. Those that
// it shares with the default release are the same modules.
func dialectsPackage(r release.Release, dialects homes) []byte {
	m := newModule("One module for each dialect of LLVM " + strconv.Itoa(int(r)) + ", with its operations, builders and enums.")
	m.line("\n# isort: skip_file")
	if r == release.Default {
		m.pointElsewhere("..", r, dialects)
		return m.Bytes()
	}
	m.line("import typing as _typing")
	if r == release.LLVM12 {
		m.line("\nfrom ._ods_runtime import *")
	}
	m.pointElsewhere("...", r, dialects)
	m.line("\nif _typing.TYPE_CHECKING:")
	for _, d := range r.Dialects() {
		if !r.Differs(d.Name()) {
			m.line("    from ...dialects import %s as %[1]s", moduleOf(d.Name()))
		}
	}
	return m.Bytes()
}

// absentDialect returns the module that stands for a dialect that r lacks.
func absentDialect(top string, r release.Release, name string, home release.Release) []byte {
	m := newModule("Says where the `" + name + "` dialect is.")
	m.line("\nfrom %s_releases import whereabouts", top)
	m.line("\nraise ImportError(whereabouts(%q, %q, %d), name=__name__)", r.Package()+".dialects", name, home)
	return m.Bytes()
}
