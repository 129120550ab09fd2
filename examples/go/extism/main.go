// Extism prints a reduction kernel, built by JSON calls to the Extism plugin. Run it
// within the repository: it builds the plugin first, if need be.
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	extism "github.com/extism/go-sdk"
	"github.com/tetratelabs/wazero"
)

// reduction is a batch that builds the module, verifies it and prints it.
//
//go:embed reduction.json
var reduction []byte

func main() {
	text, err := run(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}

func run(ctx context.Context) (string, error) {
	path, err := buildPlugin()
	if err != nil {
		return "", fmt.Errorf("building the plugin: %w", err)
	}
	cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(filepath.Dir(path), "extism-cache"))
	if err != nil {
		return "", err
	}
	defer cache.Close(ctx)

	manifest := extism.Manifest{Wasm: []extism.Wasm{extism.WasmFile{Path: path}}}
	config := extism.PluginConfig{EnableWasi: true, RuntimeConfig: wazero.NewRuntimeConfig().WithCompilationCache(cache)}
	plugin, err := extism.NewPlugin(ctx, manifest, config, nil)
	if err != nil {
		return "", err
	}
	defer plugin.Close(ctx)

	_, output, err := plugin.Call("batch", reduction)
	if err != nil {
		return "", err
	}
	var batch struct{ Replies []struct{ Text string } }
	if err := json.Unmarshal(output, &batch); err != nil {
		return "", err
	}
	return batch.Replies[len(batch.Replies)-1].Text, nil
}

// buildPlugin does what `make extism` does, and returns the plugin's path.
func buildPlugin() (string, error) {
	command := exec.Command("go", "run", "github.com/mlirkit/mlirkit/wasm/internal/cmd/build-extism")
	command.Stderr = os.Stderr
	path, err := command.Output()
	return strings.TrimSpace(string(path)), err
}
