package tune

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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

// One goroutine, finalizer or iter.Pull anywhere in the core would lose most of the gain.
func TestTheCoreIsRewritten(t *testing.T) {
	wasm := build(t, "-buildmode=c-shared", "../../guest")
	tuned, stats, err := Module(wasm, false)
	if err != nil {
		t.Fatal(err)
	}
	if stats.Rewritten < stats.Functions*97/100 || stats.Direct < stats.Functions*2/3 || !stats.StopsTheWorld {
		t.Errorf("the core kept its tables, its ways in or its write barriers: %+v", stats)
	}
	before, after := readModule(wasm), readModule(tuned)
	if was, is := len(before.section(sectionCode).content), len(after.section(sectionCode).content); is > was*3/4 {
		t.Errorf("%d bytes of code became %d", was, is)
	}
	if !bytes.HasSuffix(tuned, before.image) {
		t.Error("the data is not one segment")
	}
	poll := instruction{op: opCall, arg: int64(after.imported("poll_oneoff"))}
	for index, body := range after.bodies {
		_, code := readBody(body)
		if slices.ContainsFunc(code, poll.is) {
			t.Errorf("%s sleeps", before.names[before.imports+index])
		}
	}
}

// The base must not have drawn in what the parts are for.
func TestTheCoreIsDivided(t *testing.T) {
	m := readModule(build(t, "-buildmode=c-shared", "../../guest"))
	d := divide(m, GuestParts)
	const server = "github.com/mlirkit/mlirkit/core/protocol/server.(*Server)."
	for function, want := range map[string]int{
		server + "parse":  base,
		server + "passes": 1,
		"github.com/mlirkit/mlirkit/core/rewrite.(*Driver).Next":        1,
		"github.com/mlirkit/mlirkit/core/exec/check.(*checker).insert":  2,
		"github.com/mlirkit/mlirkit/core/dialect/tosa.parseIf":          3,
		"github.com/mlirkit/mlirkit/core/dialect/cf.mergeOnlySuccessor": 1,
		"github.com/mlirkit/mlirkit/core/dialect/gpu.opSyntax":          base,
	} {
		if got := d.home[m.named(function)]; got != want {
			t.Errorf("%s is in part %d, not %d", function, got, want)
		}
	}
	for f, callees := range d.calls {
		for _, callee := range callees {
			if d.home[callee] != base && d.home[callee] != d.home[f] {
				t.Errorf("%s calls %s, which is in another part", m.names[f], m.names[callee])
			}
		}
	}
}

func TestAnotherReleaseOfGoIsRefused(t *testing.T) {
	wasm := bytes.ReplaceAll(build(t, "-tags=", program), []byte(GoRelease), []byte("go1.99"))
	if _, _, err := Module(wasm, false); err == nil || !strings.Contains(err.Error(), `built by "go1.99`) {
		t.Errorf("got %v", err)
	}
}

func build(t *testing.T, flag, pkg string) []byte {
	path := filepath.Join(t.TempDir(), "program.wasm")
	command := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", flag, "-o", path, pkg)
	command.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

func compare(t *testing.T, tags string) Stats {
	want, err := exec.Command("go", "run", tags, program).CombinedOutput()
	if err != nil || len(want) == 0 {
		t.Fatalf("%v\n%s", err, want)
	}
	wasm := build(t, tags, program)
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
