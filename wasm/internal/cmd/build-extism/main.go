// Build-extism builds and tunes build/mlirkit-extism.wasm, unless that is up to date,
// and prints its path. It needs nothing but Go, and runs anywhere in the repository.
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/mlirkit/mlirkit/wasm/internal/tune"
)

const module = "github.com/mlirkit/mlirkit"

func main() {
	log.SetFlags(0)
	root, err := guestGo("list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		log.Fatal(err)
	}
	path := filepath.Join(string(bytes.TrimSpace(root)), "build", "mlirkit-extism.wasm")
	if err := refresh(path); err != nil {
		log.Fatal(err)
	}
	fmt.Println(path)
}

// guestGo runs a command of the go tool for WebAssembly, and returns its output.
func guestGo(verb string, args ...string) ([]byte, error) {
	command := exec.Command("go", append([]string{verb, "-trimpath", "-buildvcs=false"}, args...)...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm"), os.Stderr
	return command.Output()
}

// stamp returns a custom section that identifies all that the plugin is made from.
func stamp() ([]byte, error) {
	const name = "mlirkit.sources"
	ids, err := guestGo("list", "-deps", "-export", "-f", "{{.BuildID}}",
		module+"/wasm/extism", module+"/wasm/internal/tune")
	hash := sha256.Sum256(ids)
	section := append([]byte{0, byte(1 + len(name) + len(hash)), byte(len(name))}, name...)
	return append(section, hash[:]...), err
}

func refresh(path string) error {
	section, err := stamp()
	if err != nil {
		return err
	}
	if old, _ := os.ReadFile(path); bytes.HasSuffix(old, section) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}

	// The rename spares running readers. tune needs the names, so there is no -s.
	draft := fmt.Sprintf("%s.%d", path, os.Getpid())
	defer os.Remove(draft)
	if _, err := guestGo("build", "-buildmode=c-shared", "-ldflags=-w -buildid=", "-o", draft, module+"/wasm/extism"); err != nil {
		return err
	}
	linked, err := os.ReadFile(draft)
	if err != nil {
		return err
	}
	tuned, _, err := tune.Module(linked, false)
	if err != nil {
		return err
	}
	if err := os.WriteFile(draft, append(tuned, section...), 0o666); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
