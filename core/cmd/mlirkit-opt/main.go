// Command mlirkit-opt reads, verifies and prints MLIR, with mlir-opt's flags.
package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unsafe"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/driver"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	fail := func(err error) int {
		fmt.Fprintln(stderr, "mlirkit-opt:", err)
		return 1
	}
	args, err := driver.Expand(args, readResponseFile)
	if err != nil {
		return fail(err)
	}
	options, err := driver.ParseFlags(args)
	if err != nil {
		return fail(err)
	}
	if options.Reply != "" {
		fmt.Fprint(stdout, options.Reply)
		return 0
	}

	for i, file := range options.Schemas {
		if options.Schemas[i].Text, err = readFile(file.Path, "schema", stdin); err != nil {
			return fail(err)
		}
	}
	source, err := readFile(options.Input, "input", stdin)
	if err != nil {
		return fail(err)
	}

	result := driver.Run(options, source, core.NewContextOf)
	stderr.Write(result.Diagnostics)
	if options.Output == driver.StandardStream {
		_, err = stdout.Write(result.Output)
	} else if result.ExitCode == 0 {
		err = writeFile(options.Output, result.Output)
	}
	if err != nil {
		return fail(fmt.Errorf("cannot write output file '%s': %w", options.Output, cause(err)))
	}
	return result.ExitCode
}

func readResponseFile(path string) (content string, exists bool, err error) {
	var data []byte
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	} else if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, driver.MaxResponseText+1))
	}
	if err != nil {
		return "", false, fmt.Errorf("cannot open response file '%s': %w", path, cause(err))
	}
	return string(data), true, nil
}

func readFile(path, what string, stdin io.Reader) (text string, err error) {
	var data []byte
	if path == driver.StandardStream {
		data, err = io.ReadAll(stdin)
	} else {
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot open %s file '%s': %w", what, path, cause(err))
	}
	return unsafe.String(unsafe.SliceData(data), len(data)), nil // it may be large, and is not changed
}
