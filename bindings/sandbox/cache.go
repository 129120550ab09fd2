package sandbox

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// A cacheFolder holds wazero's files. wazero checks only a part of each and runs the
// rest on trust, so each has a file beside it with the checksum of the whole.
type cacheFolder struct{ path string }

const sealSuffix = ".crc32"

// openCache returns module's private folder below parent, with nothing damaged left in
// it. Each module has its own, so that a start does not check the files of old versions.
func openCache(parent string, module []byte, deadlines bool) (f cacheFolder, ok bool) {
	private := filepath.Join(parent, "mlirkit-wazero")
	if parent == "" || os.MkdirAll(private, 0o700) != nil || !isPrivate(private) {
		return f, false
	}
	// wazero names its files by a strong hash, so modules may share a folder.
	f.path = filepath.Join(private, fmt.Sprintf("%08x", crc32.ChecksumIEEE(module)))
	if deadlines {
		f.path += "-deadlines"
	}
	if !f.isWritable() { // wazero would fail at the first part that it compiles
		return f, false
	}
	for _, file := range f.entries() {
		want, err := os.ReadFile(file + sealSuffix)
		if got := checksumOf(file); err == nil && got != nil && bytes.Equal(got, want) {
			continue
		}
		if os.RemoveAll(file) != nil || os.RemoveAll(file+sealSuffix) != nil {
			return f, false
		}
	}
	return f, true
}

func (f cacheFolder) isWritable() bool {
	if os.MkdirAll(f.path, 0o700) != nil {
		return false
	}
	probe, err := os.MkdirTemp(f.path, "")
	return err == nil && os.Remove(probe) == nil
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

// seal records the checksums of new files. One that it fails to record is compiled again.
func (f cacheFolder) seal() {
	for _, file := range f.entries() {
		if _, err := os.Stat(file + sealSuffix); err != nil {
			_ = os.WriteFile(file+sealSuffix, checksumOf(file), 0o600)
		}
	}
}

// checksumOf returns nil if the file cannot be read.
func checksumOf(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, file); err != nil {
		return nil
	}
	return sum.Sum(nil)
}
