package compile_test

import (
	"cmp"
	"errors"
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
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// Each function of the dialects' own tests, or of the files below MLIRKIT_FILES, is refused or gives a valid module,
// for the host and for a GPU.
func TestAnyValidFunctionIsCompiledOrRefused(t *testing.T) {
	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer runtime.Close(t.Context())
	compiled, refusals := 0, map[string]int{}
	try := func(entry ir.Operation) (err error) {
		defer func() {
			if r := recover(); r != nil {
				err = fmt.Errorf("%v\n%s", r, debug.Stack())
			}
		}()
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
	// Any function can be named by one that a host can call, or by a kernel.
	tryNamed := func(function ir.Operation, attributes string) error {
		holder := parse(t, function.Context(), `func.func private @f() func.func @"the entry"() attributes {`+attributes+`} { %f = constant @f : () -> () return }`)
		entry := holder.Region(0).Entry().Last()
		entry.Detach()
		function.Block().Append(entry)
		defer entry.Detach()
		entry.Region(0).Entry().First().SetAttr("value", function.Context().SymbolRef(function.SymbolName().Str()))
		return try(entry)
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
			for _, op := range slices.Collect(module.PreOrder()) {
				if !slices.Contains([]string{"func.func", "gpu.func", "llvm.func"}, op.Name()) || op.Region(0).IsEmpty() {
					continue
				}
				err := tryNamed(op, "gpu.kernel")
				if iface.IsKernel(op) {
					err = errors.Join(err, try(op))
				} else if op.Name() == "func.func" {
					err = errors.Join(err, tryNamed(op, ""))
				}
				if err != nil {
					t.Errorf("%s, @%s: %v", path, op.SymbolName().Str(), err)
				}
			}
		}
		return err
	})
	if t.Logf("%d were compiled; refused: %v", compiled, refusals); err != nil || compiled < 500 {
		t.Errorf("%d functions were compiled: %v", compiled, err)
	}
}
