package pygen

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/release"
)

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// protocolModule returns the Python module with the numbers that the core and
// its hosts agree on. root is the top of the checkout.
func protocolModule(root string) ([]byte, error) {
	var out bytes.Buffer
	out.WriteString(Header + `"""The numbers of the wire protocol and of the kinds of node."""` + "\n")
	for _, source := range []string{"core/protocol", "core/ir/node.go"} {
		constants, err := exportedConstants(filepath.Join(root, source))
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&out, "\n# From %s\n", source)
		for _, c := range constants {
			name := wordStart.ReplaceAllString(strings.ReplaceAll(c.Name(), "MemRef", "Memref"), "${1}_$2")
			fmt.Fprintf(&out, "%s = %s\n", strings.ToUpper(name), c.Val())
		}
	}
	out.WriteString("\n# By the number that a float type has among its parts\nFLOAT_FORMATS = (\n")
	for f := range number.NumFormats {
		fmt.Fprintf(&out, "    (%q, %d),\n", f, f.Width())
	}
	out.WriteString(")\n\nDIALECTS = (\n")
	for _, d := range release.Default.Dialects() {
		fmt.Fprintf(&out, "    %q,\n", d.Name())
	}
	out.WriteString(")\n\n# The public modules that do not have their dialect's name\nMODULES: dict[str, str] = {\n")
	for _, name := range []string{"acc", "async", "omp"} {
		fmt.Fprintf(&out, "    %q: %q,\n", name, moduleOf(name))
	}
	out.WriteString("}\n\n# The dialects that each release defines for itself\nOWN_DIALECTS: dict[int, tuple[str, ...]] = {\n")
	for _, r := range release.All {
		var own []string
		for _, d := range r.Dialects() {
			if r.Differs(d.Name()) {
				own = append(own, strconv.Quote(d.Name()))
			}
		}
		fmt.Fprintf(&out, "    %d: %s,\n", r, tuple(own))
	}
	out.WriteString("}\n")
	return out.Bytes(), nil
}

// exportedConstants evaluates the constants of a Go file or folder, which must not
// depend on others, and returns them in the order of the source.
func exportedConstants(path string) ([]*types.Const, error) {
	files := token.NewFileSet()
	paths := []string{path}
	if filepath.Ext(path) != ".go" {
		paths, _ = filepath.Glob(filepath.Join(path, "*.go"))
	}
	var parsed []*ast.File
	for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return nil, err
		}
		parsed = append(parsed, file)
	}
	// The other declarations do not check on their own, and need not.
	config := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	pkg, _ := config.Check("", files, parsed, nil)
	var constants []*types.Const
	for _, name := range pkg.Scope().Names() {
		if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && c.Exported() {
			constants = append(constants, c)
		}
	}
	slices.SortFunc(constants, func(a, b *types.Const) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return constants, nil
}
