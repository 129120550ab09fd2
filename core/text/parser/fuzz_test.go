package parser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

// FuzzParse checks that no text makes the parser panic, and that whatever it
// accepts prints as a text that reads and prints as itself.
func FuzzParse(f *testing.F) {
	files, err := filepath.Glob("testdata/*.mlir")
	if err != nil || len(files) == 0 {
		f.Fatal("no seeds: ", err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for seed := range strings.SplitSeq(string(content), "// -----") {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, generic := range []bool{false, true} {
			first, err := reprint(source, generic)
			if err != nil {
				if strings.Contains(err.Error(), "internal error") {
					t.Fatal(err)
				}
				return
			}
			// As in MLIR, a decimal literal has no more precision than an f64.
			rounds := strings.Contains(first, "f80") || strings.Contains(first, "f128")
			if second, err := reprint(first, generic); err != nil || second != first && !rounds {
				t.Fatalf("printed\n%s\nwhich gives %v\n%s", first, err, second)
			}
		}
	})
}

func reprint(source string, generic bool) (printed string, err error) {
	c := newContext()
	c.SetMemoryLimit(32 << 20)
	err = ir.Catch(func() error {
		module, err := text.Parse(c, source, text.ParseOptions{})
		if err == nil {
			var options text.PrintOptions
			options.Generic = generic
			printed, err = text.Print(module, options)
		}
		return err
	})
	return printed, err
}
