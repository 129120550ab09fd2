package filetest

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/internal/evaltest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	rewritesPrefix = "canonicalize"
	unwrittenPath  = "testdata/unwritten.txt"
	wantSuffix     = ".want"
)

// Rewrites tests the folders and patterns of a dialect, with the files in testdata.
//
//   - canonicalize*.mlir must become X.golden, which mlir-opt writes. A first line
//     "// flags: ..." takes the place of --canonicalize.
//   - canonicalize_differs.mlir holds what mlir-opt gets wrong. Each function @f must
//     become the function @f.want that follows it.
//   - Each rule, folder and pattern of the dialect must apply in one of those files.
//   - Each function of scalars there must keep its results, also with other constants and flags.
//   - unwritten.txt, if there is one, must list exactly what [rewrite.Missing] does.
func Rewrites(t *testing.T, dialect string) {
	applied := map[string]bool{}
	paths, _ := filepath.Glob("testdata/" + rewritesPrefix + "*.mlir")
	for _, path := range paths {
		f := open(t, path, "--allow-unregistered-dialect")
		if len(f.flags) == 2 {
			f.flags = append(f.flags, "--canonicalize")
		}
		differs := strings.HasSuffix(path, "_differs.mlir")
		if !differs {
			_, golden := f.golden(".golden")
			f.compare(path, golden, f.ours(path, f.text))
		}
		for source := range strings.SplitSeq(f.text, marker) {
			module := f.parse(source)
			result := f.canonicalize(module, func(name string) { applied[name] = true })
			if f.checkMeaning(module); differs {
				f.checkWanted(module, result)
			}
		}
	}

	c := core.NewContext()
	for _, name := range rewrite.Names(c, c.Dialect(dialect)) {
		if !applied[name] {
			t.Errorf("%s applies nowhere in testdata/%s*.mlir", name, rewritesPrefix)
		}
	}
	listed, err := os.ReadFile(unwrittenPath)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		t.Fatal(err)
	}
	if missing := strings.Join(rewrite.Missing(c, c.Dialect(dialect)), "\n"); missing != strings.TrimSpace(string(listed)) {
		t.Errorf("%s must list what upstream has and the dialect lacks, and go if that is nothing:\n%s", unwrittenPath, missing)
	}
}

func (f *file) parse(source string) ir.Operation {
	c := core.NewContext()
	c.AllowUnregistered = true
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		f.t.Fatalf("%s: %v", f.path, err)
	}
	return module
}

func show(op ir.Operation) string {
	var options text.PrintOptions
	options.LocalScope = true
	printed, _ := text.Print(op, options)
	return printed
}

// canonicalize returns what the pass makes of a copy of module.
func (f *file) canonicalize(module ir.Operation, trace func(string)) ir.Operation {
	config, result := rewrite.DefaultConfig(), module.Clone()
	config.Canonical, config.TopDown, config.Regions, config.Trace = true, true, rewrite.Normal, trace
	err := ir.Catch(rewrite.Greedy(result, config).Run)
	if err == nil {
		err = verify.Operation(result)
	}
	if err != nil {
		f.t.Fatalf("%s: %v, from\n%s", f.path, err, show(module))
	}
	return result
}

func functionsOf(module ir.Operation) []ir.Operation {
	return slices.DeleteFunc(slices.Collect(module.Region(0).Entry().Ops()), func(op ir.Operation) bool { return op.Name() != "func.func" })
}

func (f *file) checkWanted(module, result ir.Operation) {
	var symbols ir.SymbolTables
	for _, function := range functionsOf(result) {
		name := function.SymbolName().Str()
		if strings.HasSuffix(name, wantSuffix) || verify.HasNoBody(function) {
			continue
		}
		want := symbols.Lookup(module, module.Context().Str(name+wantSuffix))
		if want.IsNil() {
			f.t.Fatalf("%s has no @%s%s", f.path, name, wantSuffix)
		}
		f.compare("@"+name, strings.Replace(show(want), wantSuffix, "", 1), show(function))
	}
}

func (f *file) checkMeaning(module ir.Operation) {
	const variants, calls = 30, 12
	r, c := rand.New(rand.NewPCG(1, 7)), module.Context()
	for _, function := range functionsOf(module) {
		for n := range variants {
			before := c.NewModule(ir.Location{})
			before.Region(0).Entry().Append(function.Clone())
			for op := range before.PreOrder() {
				if n > 0 && r.IntN(1+n%4) == 0 {
					evaltest.Vary(r, op)
				}
			}
			if verify.Operation(before) != nil {
				continue // as one that needs other symbols is
			}
			after := f.canonicalize(before, nil)
			if _, err := evaltest.Compare(r, functionsOf(before)[0], functionsOf(after)[0], calls); err != nil {
				f.t.Errorf("%s: %v\n%s\nbecame\n%s", f.path, err, show(before), show(after))
				break
			}
		}
	}
}

// Variants runs a file once with each flag. Each result must be that of mlir-opt, in X.1.golden and so on.
func Variants(t *testing.T, path string, flags ...string) {
	for i, flag := range flags {
		f := open(t, path, "--allow-unregistered-dialect", flag)
		_, golden := f.golden("." + strconv.Itoa(i+1) + ".golden")
		f.compare(flag, golden, f.ours(path, f.text))
	}
}
