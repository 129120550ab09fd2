package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const terse, printed = "module{}", "module {\n}\n\n"

// marks are the ways in which a file can be more than its content and mode.
var marks = map[string]func() error{
	"nothing":      func() error { return nil },
	"a hard link":  func() error { return os.Link("f", "link") },
	"an owner":     func() error { return os.Chown("f", os.Getuid()+1, os.Getgid()+1) },
	"an attribute": func() error { return syscall.Setxattr("f", "user.note", []byte("kept"), 0) },
}

func withMarkedFile(t *testing.T, content string, test func(*testing.T)) {
	for name, mark := range marks {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.WriteFile("f", []byte(content), 0o640); err != nil {
				t.Fatal(err)
			}
			if err := mark(); err != nil {
				t.Skip(err)
			}
			test(t)
		})
	}
}

type state struct {
	content, note  string
	uid, gid, mode uint32
	links, files   int
}

func look(t *testing.T) state {
	var s syscall.Stat_t
	if err := syscall.Stat("f", &s); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile("f")
	values, _ := attributes("f")
	files, _ := os.ReadDir(".")
	return state{string(content), values["user.note"], s.Uid, s.Gid, s.Mode, int(s.Nlink), len(files)}
}

func TestOnlyTheContentChanges(t *testing.T) {
	for _, content := range []string{terse, terse + strings.Repeat(" ", 100)} {
		withMarkedFile(t, content, func(t *testing.T) {
			want := look(t)
			want.content = printed
			if exitCode := run([]string{"f", "-o", "f"}, nil, io.Discard, io.Discard); exitCode != 0 || look(t) != want {
				t.Errorf("exit code %d and %+v, want %+v", exitCode, look(t), want)
			}
		})
	}
}

// With this variable, the test binary is the command, and its files have a limit on their size.
const roomVariable = "MLIRKIT_TEST_ROOM"

func TestMain(m *testing.M) {
	if room, err := strconv.ParseUint(os.Getenv(roomVariable), 10, 64); err == nil {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: room}); err != nil {
			panic(err)
		}
		main()
	}
	m.Run()
}

func TestAWriteThatFailsLeavesTheFileWhole(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	withMarkedFile(t, terse, func(t *testing.T) {
		for _, room := range []string{"0", "7", "10"} {
			want := look(t)
			t.Setenv(roomVariable, room)
			said, err := exec.Command(self, "f", "-o", "f").CombinedOutput()
			if err == nil || look(t) != want || string(said) != "mlirkit-opt: cannot write output file 'f': file too large\n" {
				t.Errorf("with room for %s bytes: %v, %+v, %s", room, err, look(t), said)
			}
		}
	})
}

func TestTheCopyStaysIfTheOldContentCannotBePutBack(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("f", []byte(terse), 0o640); err != nil {
		t.Fatal(err)
	}
	unwritable, err := os.Open("f")
	if err != nil {
		t.Fatal(err)
	}
	defer unwritable.Close()
	err = overwrite(unwritable, []byte(printed))
	spares, _ := filepath.Glob("f.old-*")
	if err == nil || len(spares) != 1 {
		t.Fatalf("%v, and the copies %v", err, spares)
	}
	if content, _ := os.ReadFile(spares[0]); string(content) != terse {
		t.Errorf("the copy holds %q", content)
	}
}
