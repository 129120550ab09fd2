package tune

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

const program = "./testdata/program"

func TestTunedProgramPrintsWhatTheNativeOneDoes(t *testing.T) {
	t.Run("with one goroutine", func(t *testing.T) {
		if stats := compare(t, "-tags="); stats.Direct < 10 || !stats.StopsTheWorld {
			t.Errorf("the program kept its ways in or its write barriers: %+v", stats)
		}
	})
	t.Run("with two", func(t *testing.T) {
		if stats := compare(t, "-tags=goroutines"); stats.Direct > 0 {
			t.Errorf("%d functions became direct", stats.Direct)
		}
	})
}

func compare(t *testing.T, tags string) Stats {
	want, err := exec.Command("go", "run", tags, program).CombinedOutput()
	if err != nil || len(want) == 0 {
		t.Fatalf("%v\n%s", err, want)
	}
	path := filepath.Join(t.TempDir(), "program.wasm")
	build := exec.Command("go", "build", tags, "-o", path, program)
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}

	tuned, stats, err := Module(wasm, false)
	if err != nil {
		t.Fatal(err)
	}
	if stats.Rewritten < stats.Functions*9/10 {
		t.Errorf("only %d of %d functions were rewritten: has Go's code changed shape?", stats.Rewritten, stats.Functions)
	}
	if again, _, _ := Module(wasm, false); !bytes.Equal(tuned, again) {
		t.Error("two runs gave different modules")
	}
	if _, _, err := Module(tuned, false); err == nil || !strings.Contains(err.Error(), "no names") {
		t.Errorf("a module without names gave %v", err)
	}
	if _, _, err := Module(wasm[:len(wasm)/2], false); err == nil {
		t.Error("half a module was accepted")
	}

	runtime := wazero.NewRuntime(t.Context())
	defer runtime.Close(t.Context())
	wasi_snapshot_preview1.MustInstantiate(t.Context(), runtime)
	var got bytes.Buffer
	_, err = runtime.InstantiateWithConfig(t.Context(), tuned, wazero.NewModuleConfig().WithStderr(&got).WithSysNanotime())
	if err != nil || got.String() != string(want) {
		t.Errorf("got %v and\n%s\nwant\n%s", err, &got, want)
	}
	return stats
}
