package driver

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func reading(files map[string]string) ResponseReader {
	return func(path string) (string, bool, error) {
		content, exists := files[path]
		return content, exists, nil
	}
}

// Each word is an unknown flag, which mlir-opt-22 repeats in its complaint.
var responseCases = []struct {
	content string
	want    []string
}{
	{"--q1 \t--q2\n\n--q3", []string{"--q1", "--q2", "--q3"}},
	{"--q1\r\n--q2\r\n", []string{"--q1", "--q2"}},
	{`--q"b c"d '--q "e'`, []string{"--qb cd", `--q "e`}},
	{`--q'b \' c' --q\ d --q"\n\\"`, []string{"--qb ' c", "--q d", `--qn\`}},
	{"--q\"b\nc\" --q\\\nd --q\v\f#", []string{"--qb\nc", "--q\nd", "--q\v\f#"}},
	{`--q"not closed`, []string{"--qnot closed"}},
	{`--q\`, []string{`--q\`}},
	{`"" --q ''`, []string{"--q"}},
	{"\uFEFF--qé --q\xe9", []string{"--qé", "--q\xe9"}},
	{"\xff\xfe-\x00-\x00q\x00\xe9\x00\x3d\xd8\x00\xde", []string{"--qé😀"}},
	{"\xfe\xff\x00-\x00-\x00q\x00\xe9", []string{"--qé"}},
	{`--q1 @leaf "@leaf" @empty --q2`, []string{"--q1", "--qleaf", "--qleaf", "--q2"}},
	{"@sub/inner", []string{"--qleaf"}},
}

func responseFiles(content string) map[string]string {
	return map[string]string{"top": content, "leaf": "--qleaf", "empty": "", "sub/inner": "@leaf", "sub/leaf": "--qother"}
}

func TestResponseFiles(t *testing.T) {
	for _, c := range responseCases {
		if got, err := Expand([]string{"@top"}, reading(responseFiles(c.content))); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q gave %q, %v; want %q", c.content, got, err, c.want)
		}
	}
}

func TestTheReferenceReadsResponseFilesAlike(t *testing.T) {
	if os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		t.Skip("MLIRKIT_REQUIRE_LLVM is not set")
	}
	t.Chdir(t.TempDir())
	if err := os.Mkdir("sub", 0o700); err != nil {
		t.Fatal(err)
	}
	complaint := regexp.MustCompile(`(?s)Unknown command line argument '(.*?)'\.  Try`)
	for _, c := range responseCases {
		for path, content := range responseFiles(c.content) {
			if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		said, err := exec.Command("mlir-opt-22", "@top").CombinedOutput()
		var got []string
		for _, match := range complaint.FindAllSubmatch(said, -1) {
			got = append(got, string(match[1]))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: mlir-opt-22 read %q (%v), not %q", c.content, got, err, c.want)
		}
	}
}

func TestArgumentsThatStay(t *testing.T) {
	args := []string{"", "leaf", "@absent", "a b", "@top"}
	got, err := Expand(args, reading(responseFiles(`-o "" input --cse "" -o=x ""`)))
	if want := append(args[:4:4], "-o", "", "input", "--cse", "-o=x"); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFaultyResponseFiles(t *testing.T) {
	chain := func(length int, link func(next string) string) map[string]string {
		files := map[string]string{"top": "@1"}
		for i := 1; i < length; i++ {
			files[strconv.Itoa(i)] = link("@" + strconv.Itoa(i+1) + " ")
		}
		return files
	}
	for _, c := range []struct {
		files map[string]string
		want  string
	}{
		{map[string]string{"top": "@top"}, "'top' names itself"},
		{map[string]string{"top": "@other", "other": "@./top", "./top": "@other"}, "'other' names itself"},
		{chain(300, func(next string) string { return next }), "256 nested files"},
		{chain(100, func(next string) string { return next + next }), "4 MiB"},
		{map[string]string{"top": "-\x00o\x00"}, "neither UTF-8"},
		{map[string]string{"top": "\xff\xfe-"}, "neither UTF-8"},
		{map[string]string{"top": "\xff\xfe\x00\xd8"}, "neither UTF-8"},
	} {
		if _, err := Expand([]string{"@top"}, reading(c.files)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	refusal := errors.New("refused")
	if _, err := Expand([]string{"@top"}, func(string) (string, bool, error) { return "", false, refusal }); err != refusal {
		t.Errorf("got %v", err)
	}
}

// Whatever a file expands to, quoting that gives a file which expands to the same.
func FuzzResponseFile(f *testing.F) {
	for _, c := range responseCases {
		f.Add(c.content)
	}
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	f.Fuzz(func(t *testing.T, content string) {
		args, err := Expand([]string{"@top"}, reading(responseFiles(content)))
		if err != nil {
			return
		}
		var quoted strings.Builder
		for _, arg := range args {
			quoted.WriteString(`"` + quote.Replace(arg) + "\"\n")
		}
		if again, err := Expand([]string{"@top"}, reading(responseFiles(quoted.String()))); err != nil || !slices.Equal(args, again) {
			t.Errorf("%q became %q, %v", args, again, err)
		}
	})
}
