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
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// protocolModule returns the Python module with the numbers that the core and
// its hosts agree on. root is the top of the checkout.
func protocolModule(root string, dialects []*ir.Dialect) ([]byte, error) {
	var out bytes.Buffer
	out.WriteString(Header + `"""The numbers of the wire protocol and of the kinds of node."""` + "\n")
	for _, source := range []string{"bindings/wire/commands.go", "core/ir/node.go"} {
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
	for _, d := range dialects {
		fmt.Fprintf(&out, "    %q,\n", d.Name())
	}
	out.WriteString(")\n")
	return out.Bytes(), nil
}

// exportedConstants evaluates the constants of a Go file, which must not depend
// on other files, and returns them in the order of the source.
func exportedConstants(path string) ([]*types.Const, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, 0)
	if err != nil {
		return nil, err
	}
	// The file's other declarations do not check on their own, and need not.
	config := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	pkg, _ := config.Check("", files, []*ast.File{file}, nil)
	var constants []*types.Const
	for _, name := range pkg.Scope().Names() {
		if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && c.Exported() {
			constants = append(constants, c)
		}
	}
	slices.SortFunc(constants, func(a, b *types.Const) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return constants, nil
}
