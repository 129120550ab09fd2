package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOutputFile(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := os.WriteFile(target, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("target", link); err != nil {
		t.Skip(err)
	}
	for _, step := range []struct {
		input, content string
		exitCode       int
	}{{"?", "old", 1}, {"module {}", "module {\n}\n\n", 0}} {
		exitCode := run([]string{"-o", link}, strings.NewReader(step.input), io.Discard, io.Discard)
		content, _ := os.ReadFile(target)
		entries, _ := os.ReadDir(dir)
		if exitCode != step.exitCode || string(content) != step.content || len(entries) != 2 {
			t.Errorf("%q: exit code %d, content %q, files %v", step.input, exitCode, content, entries)
		}
	}
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the file lost its mode: %v, %v", info, err)
	}
}

func TestMissingInput(t *testing.T) {
	var stderr strings.Builder
	exitCode := run([]string{filepath.Join(t.TempDir(), "absent")}, nil, io.Discard, &stderr)
	if exitCode != 1 || !strings.Contains(stderr.String(), "cannot open input file") {
		t.Errorf("exit code %d: %s", exitCode, &stderr)
	}
}

func TestUnwritableOutputLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"", ".", filepath.Join("absent", "out")} {
		var stderr strings.Builder
		exitCode := run([]string{"-o", path}, strings.NewReader(""), io.Discard, &stderr)
		left, _ := os.ReadDir(".")
		if said := stderr.String(); exitCode != 1 || len(left) > 0 || !strings.Contains(said, "cannot write") || strings.Contains(said, ".mlirkit-") {
			t.Errorf("%q: exit code %d, files %v: %s", path, exitCode, left, said)
		}
	}
}

func TestSchemaFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "toy.schema")
	var output strings.Builder
	load := func() int {
		return run([]string{"--load-schema=" + path}, strings.NewReader(`"toy.nop"() : () -> ()`), &output, &output)
	}
	if load() != 1 || !strings.Contains(output.String(), "cannot open schema file") {
		t.Errorf("without the file: %s", &output)
	}
	if err := os.WriteFile(path, []byte("schema 1\ndialect toy\nop toy.nop NopOp\n  format attr-dict\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if load() != 0 || !strings.Contains(output.String(), "  toy.nop\n") {
		t.Errorf("with the file: %s", &output)
	}
}

func TestResponseFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for path, content := range map[string]string{"top": "@flags\r\n'@in put'\r\n", "flags": "--mlir-print-op-generic", "@in put": ""} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for arg, want := range map[string]string{"@top": `"builtin.module"()`, "@.": "cannot open response file '.'", "@absent": "cannot open input file '@absent'"} {
		var output strings.Builder
		if run([]string{arg}, nil, &output, &output); !strings.Contains(output.String(), want) {
			t.Errorf("%s gave %s", arg, &output)
		}
	}
}
