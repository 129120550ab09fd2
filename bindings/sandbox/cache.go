package sandbox

import (
	"bytes"
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// A cacheFolder holds wazero's files. wazero checks only a part of each and runs the
// rest on trust, so each has a file beside it with the hash of the whole.
type cacheFolder struct{ path string }

const sealSuffix = ".sha256"

// openCache returns the private folder in parent, with nothing damaged left in it.
func openCache(parent string) (_ cacheFolder, ok bool) {
	f := cacheFolder{filepath.Join(parent, "mlirkit-wazero")}
	if parent == "" || os.MkdirAll(f.path, 0o700) != nil || !isPrivate(f.path) {
		return f, false
	}
	for _, file := range f.entries() {
		want, err := os.ReadFile(file + sealSuffix)
		if got := hashOf(file); err == nil && got != nil && bytes.Equal(got, want) {
			continue
		}
		if os.RemoveAll(file) != nil || os.RemoveAll(file+sealSuffix) != nil {
			return f, false
		}
	}
	return f, true
}

// entries returns wazero's finished files, which are in a folder for each version.
func (f cacheFolder) entries() (files []string) {
	versions, _ := os.ReadDir(f.path)
	for _, version := range versions {
		folder := filepath.Join(f.path, version.Name())
		entries, _ := os.ReadDir(folder)
		for _, e := range entries {
			if !strings.Contains(e.Name(), ".") {
				files = append(files, filepath.Join(folder, e.Name()))
			}
		}
	}
	return files
}

// seal records the hashes of new files. One that it fails to record is compiled again.
func (f cacheFolder) seal() {
	for _, file := range f.entries() {
		if _, err := os.Stat(file + sealSuffix); err != nil {
			_ = os.WriteFile(file+sealSuffix, hashOf(file), 0o600)
		}
	}
}

// hashOf returns nil if the file cannot be read.
func hashOf(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return nil
	}
	return hash.Sum(nil)
}
