package passes

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// ErrTool is wrapped by the errors that say that mlir-opt is missing, is of another
// version, crashed or timed out.
var ErrTool = errors.New("cannot run the passes")

const (
	defaultTimeout = 600 * time.Second
	quotedLines    = 30
)

func toolErrorf(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrTool, fmt.Errorf(format, args...))
}

// quote returns the start of what a program said, to end a message with.
func quote(messages string) string {
	lines := strings.SplitN(messages, "\n", quotedLines+1)
	return strings.TrimRight("\n"+strings.Join(lines[:min(len(lines), quotedLines)], "\n"), "\n")
}

// findTool returns the path of the mlir-opt of a release.
func findTool(ctx context.Context, release int) (string, error) {
	names := []string{"mlir-opt-" + strconv.Itoa(release), "mlir-opt"}
	candidates, problem := names, "it was not found on PATH"
	if chosen := os.Getenv("MLIRKIT_MLIR_OPT"); chosen != "" {
		candidates, problem = []string{chosen}, fmt.Sprintf("it was not found at %q, which MLIRKIT_MLIR_OPT names", chosen)
	} else if folders := os.Getenv("MLIRKIT_LLVM_BIN"); folders != "" {
		candidates, problem = nil, fmt.Sprintf("it was not found in %q, which MLIRKIT_LLVM_BIN names", folders)
		for _, name := range names {
			for _, folder := range filepath.SplitList(folders) {
				if path, err := filepath.Abs(filepath.Join(folder, name)); err == nil {
					candidates = append(candidates, path)
				}
			}
		}
	}
	for _, candidate := range candidates {
		path, err := exec.LookPath(candidate)
		if err != nil {
			continue
		}
		switch version, err := versionOf(ctx, path); {
		case err != nil:
			return "", err
		case version == strconv.Itoa(release):
			return path, nil
		case version == "":
			problem = path + " does not say that it is LLVM's"
		default:
			problem = path + " is of LLVM " + version
		}
	}
	return "", toolErrorf("mlir-opt of LLVM %[1]d is needed, but %[2]s. Install it (apt install mlir-%[1]d-tools, or conda "+
		"install -c conda-forge mlir=%[1]d), or set MLIRKIT_LLVM_BIN to its folder or MLIRKIT_MLIR_OPT to its path", release, problem)
}

var versions sync.Map // by program

// A program is a file as it was at some time, since an upgrade keeps the path.
type program struct {
	path     string
	modified int64
}

// versionOf returns the major version of LLVM that a program names, or "".
func versionOf(ctx context.Context, path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", toolErrorf("%w", err)
	}
	key := program{path, info.ModTime().UnixNano()}
	if known, ok := versions.Load(key); ok {
		return known.(string), nil
	}
	result, err := runTool(ctx, path, []string{"--version"}, "")
	found := regexp.MustCompile(`LLVM version (\d+)\.`).FindStringSubmatch(result.output + result.messages)
	if err != nil || found == nil {
		return "", err
	}
	versions.Store(key, found[1])
	return found[1], nil
}

type toolResult struct {
	output, messages string
	refused          bool   // the exit code was 1
	printed          string // by a transform script
}

func timeout() (time.Duration, error) {
	text := os.Getenv("MLIRKIT_LLVM_TIMEOUT")
	if text == "" {
		return defaultTimeout, nil
	}
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || !(seconds > 0) {
		return 0, toolErrorf("MLIRKIT_LLVM_TIMEOUT must be a positive number of seconds, not %q", text)
	}
	return time.Duration(min(seconds, 1e9) * float64(time.Second)), nil
}

// runScript is runTool for a pipeline that may print, as transform.print does. The IR goes through files.
func runScript(ctx context.Context, path string, arguments []string, input string) (toolResult, error) {
	folder, err := os.MkdirTemp("", "mlirkit-")
	if err != nil {
		return toolResult{}, toolErrorf("%w", err)
	}
	defer os.RemoveAll(folder)
	text, binary := filepath.Join(folder, "text"), filepath.Join(folder, "binary")
	result, err := runTool(ctx, path, slices.Concat(arguments, []string{"--mlir-generate-reproducer=" + text, "-o=" + binary}), input)
	if result.printed, result.output = result.output, ""; err != nil || result.refused {
		return result, err
	}
	for _, name := range []string{text, binary} {
		part, err := os.ReadFile(name)
		if err != nil {
			return result, toolErrorf("%w", err)
		}
		result.output += string(part)
	}
	return result, nil
}

// runTool runs a program, with no shell.
func runTool(ctx context.Context, path string, arguments []string, input string) (toolResult, error) {
	limit, err := timeout()
	if err != nil {
		return toolResult{}, err
	}
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var output, messages strings.Builder
	command := exec.CommandContext(timed, path, arguments...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &output, &messages
	command.WaitDelay = time.Second // what a wrapper script started may hold the pipes open
	err = command.Run()
	result := toolResult{output: output.String(), messages: messages.String(), refused: command.ProcessState.ExitCode() == 1}
	switch {
	case err == nil:
		return result, nil
	case ctx.Err() != nil:
		return result, toolErrorf("%s was stopped: %w", path, context.Cause(ctx))
	case timed.Err() != nil:
		return result, toolErrorf("%s timed out after %v and was stopped. Set MLIRKIT_LLVM_TIMEOUT to allow more", path, limit)
	case result.refused:
		return result, nil
	case command.ProcessState == nil:
		return result, toolErrorf("%w", err)
	}
	return result, toolErrorf("%s crashed (%v)%s", path, err, quote(result.messages))
}
