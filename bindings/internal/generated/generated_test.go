package generated

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestCheckFindsWhatUpdateMends(t *testing.T) {
	const header = "# generated\n"
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"a/current.py": {Data: []byte(header)},
		"a/stale.py":   {Data: []byte(header + "x = 1\n")},
		"a/old.py":     {Data: []byte(header)},
		"a/written.py": {Data: []byte("x = 1\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	set := Set{Folder: "a", Extension: ".py", Header: header, Files: func(string) (map[string][]byte, error) {
		return map[string][]byte{"a/current.py": []byte(header), "a/stale.py": []byte(header), "a/b/new.py": []byte(header)}, nil
	}}

	const want = "a/b/new.py is missing or stale\na/stale.py is missing or stale\na/old.py is left over"
	for range 2 { // checking changes nothing
		if err := set.Update(root, true); err == nil || err.Error() != want {
			t.Fatalf("got %v, want %s", err, want)
		}
	}
	if err := set.Update(root, false); err != nil {
		t.Fatal(err)
	}
	if err := set.Update(root, true); err != nil {
		t.Errorf("after updating: %v", err)
	}
	if _, err := os.Stat(filepath.Join(root, "a", "written.py")); err != nil {
		t.Errorf("a hand-written file is gone: %v", err)
	}
}
