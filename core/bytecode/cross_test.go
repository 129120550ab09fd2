package bytecode_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/driver"
)

var update = flag.Bool("update", false, "have mlir-opt write the recorded files")

func init() { bytecode.NewTestContext = core.NewContext }

func withLLVM() bool { return *update || os.Getenv("MLIRKIT_REQUIRE_LLVM") == "1" }

const (
	emit      = "--emit-bytecode"
	locations = "--mlir-print-debuginfo"
	users     = "--mlir-print-value-users"
)

func load(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func drive(t testing.TB, input string, flags ...string) driver.Result {
	t.Helper()
	options, err := driver.ParseFlags(slices.Concat([]string{"--allow-unregistered-dialect"}, flags))
	if err != nil {
		t.Fatal(err)
	}
	return driver.Run(options, input, core.NewContextOf)
}

func ours(t testing.TB, input string, flags ...string) string {
	t.Helper()
	result := drive(t, input, flags...)
	if result.ExitCode != 0 {
		t.Fatalf("%v:\n%s", flags, result.Diagnostics)
	}
	return string(result.Output)
}

func theirs(t *testing.T, tool, input string, flags ...string) string {
	t.Helper()
	var diagnostics bytes.Buffer
	command := exec.Command(tool, append(flags, "--allow-unregistered-dialect")...)
	command.Stdin, command.Stderr = strings.NewReader(input), &diagnostics
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", tool, flags, err, &diagnostics)
	}
	return string(output)
}

func same(t testing.TB, what, want, got string) {
	t.Helper()
	wantLines, gotLines := strings.Split(want+"\n<end>", "\n"), strings.Split(got+"\n<end>", "\n")
	for i := range min(len(wantLines), len(gotLines)) {
		if wantLines[i] != gotLines[i] {
			t.Fatalf("%s, line %d:\nwant %q\ngot  %q", what, i+1, wantLines[i], gotLines[i])
		}
	}
}

// recorded returns a file of testdata, which -update first fills with answer.
func recorded(t *testing.T, name string, answer func() string) string {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(path, []byte(answer()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return load(t, path)
}

var samples = []string{"builtin", "ops", "debug_info"}

// For each sample X and version N, X.vN.mlirbc is mlir-opt's file. X.golden is how
// mlir-opt prints that again, or X.old.golden before version 5. X.ours.mlirbc is a
// file of ours that mlir-opt was seen to print the same.
func TestRecordedFiles(t *testing.T) {
	for _, name := range samples {
		source := load(t, "testdata/"+name+".mlir")
		for version := range bytecode.Version + 1 {
			t.Run(fmt.Sprintf("%s/%d", name, version), func(t *testing.T) {
				flags := []string{emit, fmt.Sprint("--emit-bytecode-version=", version)}
				file := recorded(t, fmt.Sprintf("%s.v%d.mlirbc", name, version), func() string {
					return theirs(t, "mlir-opt-22", source, flags...)
				})
				golden := name + ".golden"
				if name == "ops" && version < 5 {
					golden = "ops.old.golden"
				}
				want := recorded(t, golden, func() string { return theirs(t, "mlir-opt-22", file, locations) })
				same(t, "their file", want, ours(t, file, locations))
				kept := source
				if name == "ops" && version < 5 { // we refuse what mlir-opt drops, so write what is left
					kept = file
				}
				written := ours(t, kept, flags...)
				same(t, "our file", want, ours(t, written, locations))
				if withLLVM() {
					same(t, "our file in mlir-opt", want, theirs(t, "mlir-opt-22", written, locations))
				}
				if version == bytecode.Version && written != recorded(t, name+".ours.mlirbc", func() string { return written }) {
					t.Error("our file is not the one that mlir-opt has read: run go test -update")
				}
			})
		}
	}
}

func TestFilesOfLLVM23(t *testing.T) {
	_, missing := exec.LookPath("mlir-opt-23")
	for _, name := range samples {
		source := load(t, "testdata/"+name+".mlir")
		if name == "ops" {
			continue // its llvm operations have other properties there
		}
		want := load(t, "testdata/"+name+".golden")
		file := recorded(t, name+".llvm23.mlirbc", func() string { return theirs(t, "mlir-opt-23", source, emit) })
		same(t, name, want, ours(t, file, locations))
		written := ours(t, source, emit, "--llvm=23")
		same(t, name, want, ours(t, written, locations))
		if withLLVM() && missing == nil {
			same(t, name, theirs(t, "mlir-opt-23", file, locations), theirs(t, "mlir-opt-23", written, locations))
		}
	}
}

// allCases returns the valid cases of a folder as one text, to start mlir-opt less often.
func allCases(t *testing.T, dir, release string) string {
	var all strings.Builder
	paths, _ := filepath.Glob(dir + "/*.mlir")
	for _, path := range paths {
		if name := filepath.Base(path); strings.HasPrefix(name, "invalid") || strings.HasPrefix(name, "differs") {
			continue
		}
		printed := ours(t, load(t, path), release, "--split-input-file", "--mlir-print-local-scope", "--mlir-print-op-generic")
		for text := range strings.SplitSeq(printed, "// -----") {
			// Cases do not share named structs or distinct attributes.
			unique := strings.NewReplacer(`struct<"`, fmt.Sprintf(`struct<"%d`, all.Len()), "distinct[", fmt.Sprint("distinct[", all.Len()))
			all.WriteString(`"t.case"() ({` + unique.Replace(text) + "}) : () -> ()\n")
		}
	}
	return all.String()
}

// The dialects' valid cases have every operation, and so check each list of properties.
func TestEveryOperationCrosses(t *testing.T) {
	for pattern, release := range map[string]string{"../dialect/*/testdata": "22", "../release/llvm23/*/testdata": "23"} {
		dirs, _ := filepath.Glob(pattern)
		if len(dirs) == 0 {
			t.Fatal("nothing matches", pattern)
		}
		tool, llvm := "mlir-opt-"+release, "--llvm="+release
		_, missing := exec.LookPath(tool)
		for _, dir := range dirs {
			t.Run(dir, func(t *testing.T) {
				t.Parallel()
				source := allCases(t, dir, llvm)
				want, written := ours(t, source, llvm, locations), ours(t, source, llvm, emit)
				same(t, "our file", want, ours(t, written, llvm, locations))
				if !withLLVM() || release == "23" && missing != nil {
					return
				}
				// mlir-opt reads a graph only in its custom form.
				isGraph := func(text string) bool { return strings.Contains(text, `"spirv.ARM.Graph"`) }
				source = strings.Join(slices.DeleteFunc(strings.Split(source, `"t.case"`), isGraph), `"t.case"`)
				if strings.Contains(source, `"omp.teams"`) { // whose verifier crashes inside an unregistered operation
					source = strings.ReplaceAll(source, `"t.case"`, `"builtin.module"`)
				}
				// mlir-opt loses some of what the llvm dialect's attributes hold, so the files
				// are compared as it reads them, and without what only ours would keep.
				source = regexp.MustCompile(`, splitDebugFilename = "[^"]*"`).ReplaceAllString(source, "")
				mentions := 0 // nor can its bytecode share a distinct attribute between all of them
				source = regexp.MustCompile(`distinct\[\d+`).ReplaceAllStringFunc(source, func(string) string {
					mentions++
					return fmt.Sprint("distinct[", mentions)
				})
				file, written := theirs(t, tool, source, emit), ours(t, source, llvm, emit)
				want = theirs(t, tool, file, locations)
				same(t, "our file in mlir-opt", want, theirs(t, tool, written, locations))
				if release == "22" {
					// It prints a block write without the storage class that it needs to read one.
					got := regexp.MustCompile(`(SubgroupBlockWrite) "\w+"`).ReplaceAllString(ours(t, file, locations), "$1")
					same(t, "their file", want, got)
				}
			})
		}
	}
}

// Parsing leaves the uses of a value that is defined later in an unusual order.
func TestUseListOrders(t *testing.T) {
	const source = `
%0 = "t.a"(%v#0, %v#1) : (i1, i1) -> i1
%1 = "t.b"(%v#0, %v#1) : (i1, i1) -> i1
%2 = "t.c"(%v#0) : (i1) -> i1
%v:2 = "t.define"() : () -> (i1, i1)
%4 = "t.d"(%v#0) ({
^bb0(%arg: i1):
  %5 = "t.e"(%v#0, %arg) ({ "t.f"(%arg) : (i1) -> () }) : (i1, i1) -> i1
}) : (i1) -> i1`
	want := recorded(t, "uses.golden", func() string { return theirs(t, "mlir-opt-22", source, users) })
	file := recorded(t, "uses.mlirbc", func() string { return theirs(t, "mlir-opt-22", source, emit) })
	same(t, "their file", want, ours(t, file, users))
	same(t, "our file", want, ours(t, ours(t, source, emit), users))
	if ours(t, ours(t, source, emit, "--emit-bytecode-version=2"), users) == want {
		t.Error("the source has only the usual orders")
	}
}

func TestTextsShareDistinctsAndResources(t *testing.T) {
	const source = `
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
"t.op"() {a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>, b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>,
          c = distinct[0]<>, d = #dlti.map<"k" = dense_resource<blob> : tensor<1xi8>>} : () -> ()
{-# dialect_resources: { builtin: { blob: "0x0100000007" } } #-}`
	same(t, "our file", ours(t, source), ours(t, ours(t, source, emit)))
}

// mlir-opt drops these properties.
func TestOldVersionsRefuseNativeProperties(t *testing.T) {
	const function = "func.func @f(%%a: i32, %%i: index, %%p: !llvm.ptr) { %%0 = %s\nreturn }"
	for op, refusal := range map[string]string{
		"llvm.add %a, %a overflow<nsw> : i32":                              "'overflowFlags' of 'llvm.add'",
		"llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, i8": "'noWrapFlags' of 'llvm.getelementptr'",
		"affine.linearize_index disjoint [%i, %i] by (2, 3) : index":       "'disjoint' of 'affine.linearize_index'",
		"llvm.add %a, %a : i32":                                            "",
		"llvm.add %a, %a {overflowFlags = 1 : i32} : i32":                  "",
		"arith.addi %a, %a overflow<nsw> : i32":                            "",
	} {
		source := fmt.Sprintf(function, op)
		for version := range bytecode.Version + 1 {
			result := drive(t, source, emit, fmt.Sprint("--emit-bytecode-version=", version))
			if refusal == "" || version >= 5 {
				same(t, op, ours(t, source), ours(t, string(result.Output)))
			} else if len(result.Output) > 0 || !strings.Contains(string(result.Diagnostics), "cannot hold the property "+refusal) {
				t.Errorf("%s in version %d: got %q", op, version, result.Diagnostics)
			}
		}
	}
}

func TestFilesThatOtherToolsWouldMisread(t *testing.T) {
	const holder, blob = `"t.op"() {%s} : () -> ()`, `{-# dialect_resources: { builtin: { blob: "0x0100000007" } } #-}`
	for source, reason := range map[string]string{
		fmt.Sprintf(holder, `a = distinct[0]<>, b = #dlti.map<"k" = distinct[0]<>>`):                  "split a distinct attribute",
		fmt.Sprintf(holder, `a = #dlti.map<"j" = distinct[0]<>>, b = #dlti.map<"k" = distinct[0]<>>`): "split a distinct attribute",
		fmt.Sprintf(holder, `a = #dlti.map<"k" = dense_resource<blob> : tensor<1xi8>>`) + blob:        "lose the data of a resource",

		fmt.Sprintf(holder, `a = distinct[0]<>, b = [distinct[0]<>]`):                  "",
		fmt.Sprintf(holder, `a = #dlti.map<"j" = distinct[0]<>, "k" = distinct[0]<>>`): "",
		`"t.op"() <{value = 1 : i32}> : () -> i32`:                                     "",
	} {
		want, written := ours(t, source), ours(t, source, emit)
		same(t, source, want, ours(t, written))
		if isFenced := strings.Contains(written, "need it as text: they would "+reason); isFenced != (reason != "") {
			t.Errorf("%s: want the reason %q", source, reason)
		}
		if withLLVM() && reason == "" {
			same(t, source, want, theirs(t, "mlir-opt-22", written))
		} else if withLLVM() {
			command := exec.Command("mlir-opt-22", "--allow-unregistered-dialect")
			command.Stdin = strings.NewReader(written)
			if said, err := command.CombinedOutput(); err == nil || !strings.Contains(string(said), reason) {
				t.Errorf("%s: mlir-opt said %s", source, said)
			}
		}
	}
}

func TestDriverFlags(t *testing.T) {
	source := load(t, "testdata/builtin.mlir")
	elided := ours(t, ours(t, source, emit, "--elide-resource-data-from-bytecode"))
	if !strings.Contains(elided, "dense_resource<blob>") || strings.Contains(elided, "{-#") {
		t.Errorf("want keys without data, got:\n%s", elided)
	}
	const withProperties = `%0 = "t.op"() <{p = 1 : i8}> {p = 2 : i8} : () -> i1` + "\n"
	single := ours(t, withProperties, emit, "--no-implicit-module")
	same(t, "one operation", withProperties+"\n", ours(t, single, "--no-implicit-module"))
	same(t, "a module around it", "module {\n  "+withProperties+"}\n\n", ours(t, single))
	for _, c := range [][2]string{
		{"--emit-bytecode --emit-bytecode-version=7", "unsupported version requested 7, must be in range [0, 6]"},
		{"--emit-bytecode-version=5", "bytecode version while not emitting bytecode"},
		{"--emit-bytecode --emit-bytecode-version=4", "cannot hold the properties of the unregistered operation 't.op'"},
	} {
		result := drive(t, withProperties, strings.Fields(c[0])...)
		if result.ExitCode != 1 || len(result.Output) > 0 || !strings.Contains(string(result.Diagnostics), c[1]) {
			t.Errorf("%s: want %q, got %s", c[0], c[1], result.Diagnostics)
		}
	}
}
