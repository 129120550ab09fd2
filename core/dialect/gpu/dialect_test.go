package gpu_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/internal/filetest"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
)

func TestFiles(t *testing.T) { filetest.Run(t, "testdata") }

func TestRewrites(t *testing.T) { filetest.Rewrites(t, "gpu") }

const toySchema = `schema 1
dialect toy

attr toy.target TargetAttr
  param accepts bool
  traits GPUTargetAttrInterface
  format ` + "`<` $accepts `>`\n"

func TestEachTargetVerifiesItsModule(t *testing.T) {
	toy := &ir.Dialect{Dialect: schema.Open("toy", toySchema), Hooks: []any{gpu.TargetHooks{
		VerifyModule: func(target ir.Attribute, module ir.Operation) error {
			if target.AttrParam("accepts").Bool() {
				return nil
			}
			return module.Errorf("is refused by %v", target)
		},
	}}}
	c := text.NewContext(append(slices.Clone(core.NewContext().Dialects()), toy))

	if _, err := text.Parse(c, "gpu.module @m [#toy.target<true>, #rocdl.target] {}", text.ParseOptions{}); err != nil {
		t.Errorf("with targets that accept the module: %v", err)
	}
	_, err := text.Parse(c, "gpu.module @m [#toy.target<true>, #toy.target<false>] {}", text.ParseOptions{})
	if want := "'gpu.module' op is refused by #toy.target<false>"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestBinaryWithoutHandlerPrints(t *testing.T) {
	const source = `"gpu.binary"() <{sym_name = "b", objects = [#gpu.object<#nvvm.target, "">]}> : () -> ()`
	module, err := text.Parse(core.NewContext(), source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	got, err := text.Print(module, text.PrintOptions{})
	if want := `gpu.binary @b  [#gpu.object<#nvvm.target, "">]`; err != nil || !strings.Contains(got, want) {
		t.Errorf("got %q, %v; want %s", got, err, want)
	}
}

func TestOperationsOutsideAnyModule(t *testing.T) {
	for _, tc := range []struct{ body, want string }{
		{"%m = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>", "must be inside an op with symbol table"},
		{"gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)", "expected to belong to a module"},
	} {
		source := "func.func @f(%n: index) {\n" + tc.body + "\nreturn\n}"
		if _, err := text.ParseOperation(core.NewContext(), source, text.ParseOptions{}); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %s", tc.body, err, tc.want)
		}
	}
}
