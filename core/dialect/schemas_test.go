package dialect_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
)

func TestEverySchemaLoads(t *testing.T) {
	paths, _ := filepath.Glob("*/*.schema")
	if len(paths) != 48 {
		t.Fatalf("found %d schemas", len(paths))
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		d, err := schema.Load(string(source))
		if err != nil {
			t.Errorf("%s: %v", path, err)
			continue
		}
		for _, name := range d.OpNames() {
			if _, err := format.CompileOp(d.Op(name)); err != nil && d.Op(name).Format != "" {
				t.Errorf("%s: %v", name, err)
			}
		}
		for _, name := range append(d.TypeNames(), d.AttrNames()...) {
			for _, def := range []*schema.Def{d.Type(name), d.Attr(name)} {
				if def == nil || def.Format == "" {
					continue
				}
				if _, err := format.CompileDef(def); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
	}
}

func TestUnusedLazyDialectRunsNoCode(t *testing.T) {
	calls := 0
	dialects := append([]*ir.Dialect{ir.LazyDialect("idle", "schema 1\ndialect idle\nop idle.op Op\n", func() []any {
		calls++
		return nil
	})}, dialect.All()...)
	use := func(source string) {
		module, err := parse(contextWith(dialects), source)
		if err != nil {
			return // a case that needs other flags
		}
		config := rewrite.DefaultConfig()
		config.Canonical = true
		_ = ir.Catch(rewrite.Greedy(module, config).Run)
		_, _ = show(module, false)
	}
	for _, source := range validCases(t) {
		use(source)
	}
	if calls != 0 {
		t.Fatal("the hooks of an unused dialect were made")
	}
	use(`"idle.op"() : () -> ()`)
	if use(`"idle.op"() : () -> ()`); calls != 1 {
		t.Fatalf("the hooks were made %d times", calls)
	}
}

// A call, a map or a function literal in a variable's initial value would run when the module starts.
func TestLazyDialectsComputeNoVariables(t *testing.T) {
	for _, d := range dialect.All() {
		if !d.IsLazy() {
			continue
		}
		paths, _ := filepath.Glob(strings.ReplaceAll(d.Name(), "_", "") + "/*.go")
		if len(paths) == 0 {
			t.Errorf("%s is not in the folder of its name", d.Name())
		}
		for _, path := range paths {
			files := token.NewFileSet()
			file, err := parser.ParseFile(files, path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for _, decl := range file.Decls {
				if n := startupWork(decl); n != nil && !strings.HasSuffix(path, "_test.go") {
					t.Errorf("%v runs at start-up", files.Position(n.Pos()))
				}
			}
		}
	}
}

func startupWork(decl ast.Decl) (found ast.Node) {
	if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "init" {
		return f
	}
	if g, ok := decl.(*ast.GenDecl); ok && g.Tok == token.VAR {
		ast.Inspect(g, func(n ast.Node) bool {
			switch n.(type) {
			case *ast.CallExpr, *ast.MapType, *ast.FuncLit:
				found = n
			}
			return found == nil
		})
	}
	return found
}
