//go:build !wasip1

package main_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	extism "github.com/extism/go-sdk"
	"github.com/tetratelabs/wazero"

	"github.com/mlirkit/mlirkit/wasm/internal/plugin"
)

func runGo(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = "../..", os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v", args, err)
	}
	return string(output)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// twins are the plugin in Extism and its logic in this process, which must agree.
type twins struct {
	*testing.T
	hosted *extism.Plugin
	native *plugin.Plugin
}

// call returns the reply or the error, and the error's code.
func (p twins) call(export, input string) (output []byte, code string) {
	p.Helper()
	status, output, err := p.hosted.Call(export, []byte(input))
	if err != nil {
		output = []byte(err.Error())
	}
	want, ok := p.native.Call(export, uint64(len(input)), func() []byte { return []byte(input) })
	if ok != (err == nil) || ok != (status == 0) || string(output) != string(want) {
		p.Fatalf("%s gave status %d and %.500s\nwant %.500s", export, status, output, want)
	}
	var failure struct{ Code string }
	if err := json.Unmarshal(output, &failure); err != nil {
		p.Fatal(err)
	}
	return output, failure.Code
}

func (p twins) expect(code, export, input string) []byte {
	p.Helper()
	output, got := p.call(export, input)
	if got != code {
		p.Fatalf("%s gave %.500s, want the code %q", export, output, code)
	}
	return output
}

// The subtests share one compilation, and with the example one cache.
func TestWithGoSDK(t *testing.T) {
	path := strings.TrimSpace(runGo(t, "run", "./wasm/internal/cmd/build-extism"))
	cache := must(wazero.NewCompilationCacheWithDir(filepath.Join(filepath.Dir(path), "extism-cache")))
	defer cache.Close(t.Context())

	// What docs/extism.md tells a host to allow for this memory limit.
	const limit = 8 << 20
	manifest := extism.Manifest{
		Wasm:   []extism.Wasm{extism.WasmFile{Path: path}},
		Memory: &extism.ManifestMemory{MaxPages: (96<<20 + 12*limit) >> 16},
	}
	config := extism.PluginConfig{EnableWasi: true, RuntimeConfig: wazero.NewRuntimeConfig().WithCompilationCache(cache)}
	compiled := must(extism.NewCompiledPlugin(t.Context(), manifest, config, nil))
	defer compiled.Close(t.Context())
	run := func(name string, test func(twins)) {
		t.Run(name, func(t *testing.T) {
			hosted := must(compiled.Instance(t.Context(), extism.PluginInstanceConfig{}))
			defer hosted.Close(t.Context())
			test(twins{t, hosted, plugin.New()})
		})
	}

	run("every call", func(p twins) {
		p.expect("", "batch", string(must(os.ReadFile("../../examples/go/extism/reduction.json"))))
		for _, c := range [][2]string{
			{"parse_module", `{"text": "func.func private @\"\u00e9\"()\n"}`},
			{"parse_type", `{"text": "vector<4 x f32>"}`},
			{"index_constant", `{"value": 9007199254740993, "ip": 2}`},
			{"verify", `{"op": 1}`},
			{"set_attribute", `{"op": 1, "name": "a.b", "value": "1.5 : bf16"}`},
			{"add_block", `{"op": 3, "types": ["i1"]}`},
			{"inspect", `{"op": 1}`},
			{"walk", `{"op": 1}`},
			{"uses", `{"value": 7}`},
			{"definition", `{"value": 7}`},
			{"replace_uses", `{"value": 7, "with": 7}`},
			{"clone", `{"op": 3}`},
			{"move", `{"op": 3, "ip": 2}`},
			{"lookup_symbol", `{"op": 1, "symbol": "@a"}`},
			{"write_bytecode", `{"op": 1}`},
			{"print", `{"op": 1}`},
			{"erase", `{"op": 1}`},
			{"reset", ""},
			{"new_module", ""},
		} {
			p.expect("", c[0], c[1])
		}
	})
	run("parity", checkParity)
	run("every builder", func(p twins) {
		called := map[string]bool{}
		for _, llvm := range []int{12, 22, 23} {
			p.expect("", "reset", fmt.Sprintf(`{"llvm": %d}`, llvm))
			var all struct{ Builders []struct{ Export string } }
			if err := json.Unmarshal(p.expect("", "builders", ""), &all); err != nil {
				p.Fatal(err)
			}
			for _, b := range all.Builders {
				if !called[b.Export] {
					p.call(b.Export, "{}")
					called[b.Export] = true
				}
			}
		}
		if !called["gpu_all_reduce"] || !called["linalg_conv_2d_nhwc_hwcf"] || !called["std_addf"] {
			p.Error("builders are missing")
		}
	})
	run("bad input", func(p twins) {
		p.expect("json", "print", `{"op": `)
		p.expect("json", "print", strings.Repeat("[", 1e5))
		p.expect("argument", "gpu_all_reduce", `{"colour": 1}`)
		p.expect("stale", "print", `{"op": 7}`)
		p.expect("invalid", "parse_module", `{"text": "`+strings.Repeat("module {", 1e4)+`"}`)
		p.expect("", "new_module", "")
	})
	run("full memory", func(p twins) {
		p.expect("", "reset", fmt.Sprintf(`{"memory_limit": %d}`, limit))
		p.expect("refused", "parse_module", strings.Repeat(" ", limit))
		p.expect("refused", "batch", `{"steps": [`+strings.Repeat(`{"a":[]},`, limit/40)+`0]}`)
		parse, code := `{"text": "`+strings.Repeat(`module {}\n`, 5000)+`"}`, ""
		for i := 0; i < 1000 && code == ""; i++ {
			_, code = p.call("parse_module", parse)
		}
		if code != "refused" {
			p.Fatalf("filling the memory ended with the code %q", code)
		}
		p.expect("", "erase", `{"op": 1}`)
		p.expect("", "parse_module", parse)
	})
	run("large replies", func(p twins) {
		p.expect("", "reset", fmt.Sprintf(`{"memory_limit": %d}`, limit))
		p.expect("", "new_module", "")
		// Each operation adds little to the IR, and much to its text, which JSON doubles.
		add := `{"ip": 2, "format": "` + strings.Repeat(`\\`, limit/16) + `"}`
		prints := 0
		for code := ""; code == "" && prints < 20; prints++ {
			p.expect("", "gpu_printf", add)
			_, code = p.call("batch", `{"steps": [{"call": "print", "args": {"op": 1}}]}`)
		}
		if prints < 3 {
			p.Fatalf("only %d texts were printed", prints-1)
		}
		p.expect("refused", "print", `{"op": 1}`)
	})
	t.Run("example", func(t *testing.T) {
		// wazero names its cache for its version, which in a test it takes to be "dev".
		const shareCache = "-ldflags=-X github.com/tetratelabs/wazero/internal/version.version=dev"
		got, want := runGo(t, "run", shareCache, "./examples/go/extism"), runGo(t, "run", "./examples/go/native")
		if got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	})
}

func TestLibrariesDoNotLinkExtism(t *testing.T) {
	for path := range strings.Lines(runGo(t, "list", "-deps", "./bindings/...", "./core/...", "./wasm")) {
		if strings.HasPrefix(path, "github.com/extism/") {
			t.Errorf("a library imports %s", path)
		}
	}
}
