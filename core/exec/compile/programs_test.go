package compile_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/mlirkit/mlirkit/core"
)

var update = flag.Bool("update", false, "record what LLVM's code prints")

var placeholder = regexp.MustCompile(`\$(\d*)N`)

// programs returns the sources of some with a last function @main, by name. A file that has $N,
// or a multiple such as $2N, gives one for each way in which vectors are held.
func programs(t *testing.T) map[string]string {
	all := map[string]string{"named_ops": namedOps(t)}
	paths, _ := filepath.Glob("testdata/*.mlir")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".mlir")
		if !placeholder.Match(source) {
			all[name] = string(source)
			continue
		}
		for _, n := range []int{3, 4, 24, 67} {
			all[fmt.Sprint(name, ".", n)] = placeholder.ReplaceAllStringFunc(string(source), func(found string) string {
				factor, _ := strconv.Atoi(strings.Trim(found, "$N"))
				return strconv.Itoa(max(factor, 1) * n)
			})
		}
	}
	return all
}

func TestProgramsPrintWhatLLVMsDo(t *testing.T) {
	for name, source := range programs(t) {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", name+".out")
			if *update {
				if err := os.WriteFile(path, []byte(condensed(runOnLLVM(t, source))), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			recorded, err := os.ReadFile(path)
			if err != nil {
				t.Fatalf("%v (go test -update records it)", err)
			}
			if os.Getenv("MLIRKIT_REQUIRE_LLVM") == "1" && condensed(runOnLLVM(t, source)) != string(recorded) {
				t.Error("LLVM's code no longer prints what is recorded")
			}
			got := strings.Split(condensed(runAlone(t, translate(t, parse(t, core.NewContext(), source)))), "\n")
			want := strings.Split(string(recorded), "\n")
			if len(got) != len(want) {
				t.Fatalf("%d lines were printed, want %d", len(got), len(want))
			}
			for i, line := range want {
				if got[i] != line {
					t.Errorf("line %d is %q, want %q", i+1, got[i], line)
				}
			}
		})
	}
}

var address = regexp.MustCompile(`base@ = 0x[0-9a-f]+`)

// condensed leaves out addresses, and ends a long line with its checksum.
func condensed(output string) string {
	lines := strings.Split(address.ReplaceAllString(output, "base@"), "\n")
	for i, line := range lines {
		if len(line) > 110 {
			lines[i] = fmt.Sprintf("%s... %08x", line[:40], crc32.ChecksumIEEE([]byte(line)))
		}
	}
	return strings.Join(lines, "\n")
}

// runAlone returns what a module prints. It is a host written from docs/wasm.md, which also
// looks into the heap: the function must have freed all that it allocated.
func runAlone(t *testing.T, wasm []byte) string {
	const heapStart, top = 20, 24
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	defer runtime.Close(ctx)
	var printed bytes.Buffer
	_, err := runtime.NewHostModuleBuilder("mlirkit").NewFunctionBuilder().WithFunc(func(_ context.Context, m api.Module, at, size uint32) {
		text, _ := m.Memory().Read(at, size)
		printed.Write(text)
	}).Export("write").Instantiate(ctx)
	var instance api.Module
	if err == nil {
		instance, err = runtime.Instantiate(ctx, wasm)
	}
	if err == nil {
		_, err = instance.ExportedFunction("reset").Call(ctx)
	}
	if err == nil {
		_, err = instance.ExportedFunction("run").Call(ctx, 0)
	}
	if err != nil {
		t.Fatalf("%v, after\n%s", err, printed.Bytes()[max(printed.Len()-300, 0):])
	}
	cells, _ := instance.Memory().Read(0, 32)
	if used := binary.LittleEndian.Uint32(cells[top:]) - binary.LittleEndian.Uint32(cells[heapStart:]); used != 0 && !bytes.Contains(wasm, []byte(`"stateful":true`)) {
		t.Errorf("the heap is left with %d bytes", used)
	}
	return printed.String()
}

func runOnLLVM(t *testing.T, source string) string {
	pipe := func(input []byte, command string) []byte {
		words := strings.Fields(command)
		process := exec.Command(words[0], words[1:]...)
		var errors bytes.Buffer
		process.Stdin, process.Stderr = bytes.NewReader(input), &errors
		output, err := process.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%.1500s", words[0], err, &errors)
		}
		return output
	}
	lowered := pipe([]byte(source), `mlir-opt-22 --lower-vector-multi-reduction --lower-vector-mask --convert-elementwise-to-linalg
		--one-shot-bufferize=bufferize-function-boundaries --convert-bufferization-to-memref --convert-linalg-to-loops
		--scf-forall-to-for --convert-vector-to-scf --expand-realloc --expand-strided-metadata --affine-expand-index-ops
		--lower-affine --memref-expand --arith-expand --convert-vector-to-llvm --convert-scf-to-cf --convert-math-to-llvm
		--convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts`)
	folder := strings.TrimSpace(string(pipe(nil, "llvm-config-22 --libdir")))
	return string(pipe(lowered, fmt.Sprintf("mlir-runner-22 --entry-point-result=void --shared-libs=%s,%s",
		filepath.Join(folder, "libmlir_runner_utils.so"), filepath.Join(folder, "libmlir_c_runner_utils.so"))))
}
