package compile_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// Each function of the dialects' own tests, or of the files below MLIRKIT_FILES, is refused or gives a valid module.
func TestAnyValidFunctionIsCompiledOrRefused(t *testing.T) {
	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer runtime.Close(t.Context())
	compiled, refusals := 0, map[string]int{}
	try := func(function ir.Operation) (err error) {
		defer func() {
			if r := recover(); r != nil {
				err = fmt.Errorf("%v\n%s", r, debug.Stack())
			}
		}()
		// Any function can be named by one that a host can call.
		holder := parse(t, function.Context(), fmt.Sprintf(`func.func private @f%v func.func @"the entry"() { %%f = constant @f : %[1]v return }`,
			function.Attr("function_type")))
		entry := holder.Region(0).Entry().Last()
		entry.Detach()
		function.Block().Append(entry)
		defer entry.Detach()
		entry.Region(0).Entry().First().SetAttr("value", function.Context().SymbolRef(function.SymbolName().Str()))
		program, err := compile.Function(entry, compile.Options{})
		if err != nil {
			_, reason, _ := strings.Cut(err.Error(), "' op ")
			refusals[reason[:min(len(reason), 50)]]++
			return nil
		}
		module, err := runtime.CompileModule(t.Context(), program.Wasm)
		if compiled++; err != nil {
			return err
		}
		return module.Close(t.Context())
	}
	err := filepath.WalkDir(cmp.Or(os.Getenv("MLIRKIT_FILES"), "../../dialect"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".mlir") || strings.Contains(path, "invalid") {
			return err
		}
		source, err := os.ReadFile(path)
		c := core.NewContext()
		for part := range strings.SplitSeq(string(source), "// -----") {
			module, invalid := text.Parse(c, part, text.ParseOptions{})
			if invalid != nil {
				continue
			}
			for _, op := range slices.Collect(module.Region(0).Entry().Ops()) {
				if op.Name() == "func.func" && !op.Region(0).IsEmpty() {
					if err := try(op); err != nil {
						t.Errorf("%s, @%s: %v", path, op.SymbolName().Str(), err)
					}
				}
			}
		}
		return err
	})
	if t.Logf("%d were compiled; refused: %v", compiled, refusals); err != nil || compiled < 500 {
		t.Errorf("%d functions were compiled: %v", compiled, err)
	}
}
