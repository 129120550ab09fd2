package compile_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
)

// A rightKernel is a file of testdata/gpu, with the verdict on each mutant of it, in the order of the text.
// The verdicts were worked out from the kernels' text, and are model-labelled. "-" is none: the mutant is
// another kernel with no fault.
type rightKernel struct {
	launch    run.Launch
	arguments func() []any
	check     func(t *testing.T, arguments []any)

	removals, skips, shrinks, shifts string
}

var rightKernels = map[string]rightKernel{
	"reduction": {
		launch:    run.Launch{Grid: []int{4}, Block: []int{64}},
		arguments: func() []any { return []any{smallNumbers[float32](256), make([]float32, 4)} },
		check: func(t *testing.T, x []any) {
			want := make([]float32, 4)
			for i, term := range x[0].([]float32) {
				want[i/64] += term
			}
			expectEqual(t, x[1].([]float32), want)
		},
		removals: "race race", skips: "divergent divergent", shrinks: "bounds bounds bounds",
		// Reading s[t+1] meets the write of thread t+1, and writing there its read.
		shifts: "bounds bounds race bounds race - bounds",
	},
	"product": {
		launch: run.Launch{Grid: []int{4, 2}, Block: []int{8, 8}},
		arguments: func() []any {
			return []any{smallNumbers[float32](16 * 24), smallNumbers[float32](24 * 32), make([]float32, 16*32)}
		},
		check: func(t *testing.T, x []any) {
			expectEqual(t, x[2].([]float32), tabulate(16*32, func(i int) (sum float32) {
				for k := range 24 {
					sum += x[0].([]float32)[i/32*24+k] * x[1].([]float32)[k*32+i%32]
				}
				return sum
			}))
		},
		removals: "race race", skips: "divergent divergent", shrinks: strings.Repeat("bounds ", 5), shifts: strings.Repeat("bounds ", 14),
	},
	"scan": {
		launch:    run.Launch{Grid: []int{3}, Block: []int{32}},
		arguments: func() []any { return []any{smallNumbers[int32](96), make([]int32, 96)} },
		check: func(t *testing.T, x []any) {
			expectEqual(t, x[1].([]int32), tabulate(96, func(i int) (sum int32) {
				for _, term := range x[0].([]int32)[i/32*32 : i+1] {
					sum += term
				}
				return sum
			}))
		},
		removals: "race race", skips: "divergent divergent", shrinks: "bounds bounds",
		// The last read, shifted, meets a neighbour's write before the last thread leaves the buffer.
		shifts: "- bounds bounds bounds bounds race bounds",
	},
}

var (
	barrier    = regexp.MustCompile(`gpu\.barrier`)
	memrefType = regexp.MustCompile(`memref<(\d+)x[^>]*>`)
	access     = regexp.MustCompile(`(?m)^.*memref\.(?:load|store) .*\[(.*)\].*$`)
)

func atBarriers(source, replacement string) (mutants []string) {
	for _, at := range barrier.FindAllStringIndex(source, -1) {
		mutants = append(mutants, source[:at[0]]+replacement+source[at[1]:])
	}
	return mutants
}

// shrunk halves the first size of each alias, and of each type that has none.
func shrunk(source string) (mutants []string) {
	seen := map[string]bool{}
	for _, at := range memrefType.FindAllStringSubmatchIndex(source, -1) {
		size, _ := strconv.Atoi(source[at[2]:at[3]])
		whole, half := source[at[0]:at[1]], fmt.Sprint("memref<", size/2, source[at[3]:at[1]])
		if strings.HasSuffix(source[:at[0]], "= ") {
			mutants = append(mutants, source[:at[0]]+half+source[at[1]:])
		} else if !seen[whole] {
			seen[whole], mutants = true, append(mutants, strings.ReplaceAll(source, whole, half))
		}
	}
	return mutants
}

// shifted adds one to each index.
func shifted(source string) (mutants []string) {
	for _, at := range access.FindAllStringSubmatchIndex(source, -1) {
		for dim := range strings.Count(source[at[2]:at[3]], "%") {
			indices := strings.Split(source[at[2]:at[3]], ", ")
			sum := "%one = arith.constant 1 : index %shifted = arith.addi " + indices[dim] + ", %one : index "
			indices[dim] = "%shifted"
			mutants = append(mutants, source[:at[0]]+sum+source[at[0]:at[2]]+strings.Join(indices, ", ")+source[at[3]:])
		}
	}
	return mutants
}

// fitted halves the arguments whose types a mutant has halved.
func fitted(arguments []any, source, mutant string) []any {
	parameters := func(text string) [][]string {
		return memrefType.FindAllStringSubmatch(text[strings.Index(text, "gpu.func"):], len(arguments))
	}
	for i, p := range parameters(mutant) {
		if p[0] == parameters(source)[i][0] {
			continue
		} else if floats, ok := arguments[i].([]float32); ok {
			arguments[i] = floats[:len(floats)/2]
		} else {
			arguments[i] = arguments[i].([]int32)[:len(arguments[i].([]int32))/2]
		}
	}
	return arguments
}

func TestEachWrongMutantGetsItsKind(t *testing.T) {
	const skip = "%me = gpu.thread_id x %four = arith.constant 4 : index %few = arith.cmpi ult, %me, %four : index scf.if %few { gpu.barrier }"
	kinds := map[string]string{"bounds": "out of bounds", "divergent": "divergent barrier", "race": "race"}
	for name, k := range rightKernels {
		t.Run(name, func(t *testing.T) {
			file, err := os.ReadFile("testdata/gpu/" + name + ".mlir")
			if err != nil {
				t.Fatal(err)
			}
			source, arguments := string(file), k.arguments()
			(&simulation{Launch: k.launch}).run(t, source, arguments...)
			k.check(t, arguments)
			judge := func(change string, mutants []string, verdicts string) {
				want := strings.Fields(verdicts)
				if len(mutants) != len(want) {
					t.Fatalf("%d mutants %s, but there are %d verdicts", len(mutants), change, len(want))
				}
				for i, mutant := range mutants {
					err := (&simulation{Launch: k.launch}).try(t, mutant, fitted(k.arguments(), source, mutant)...)
					if fault, ok := errors.AsType[*run.RunError](err); ok && fault.Kind != kinds[want[i]] || !ok && (err != nil || want[i] != "-") {
						t.Errorf("mutant %d of those that %s gives %v, want %s", i, change, err, want[i])
					}
				}
			}
			judge("remove a barrier", atBarriers(source, ""), k.removals)
			judge("skip a barrier", atBarriers(source, skip), k.skips)
			judge("shrink a buffer", shrunk(source), k.shrinks)
			judge("shift an index", shifted(source), k.shifts)
		})
	}
}
