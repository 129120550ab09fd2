package main

import "testing"

func TestCommittedFilesAreFresh(t *testing.T) {
	if err := set.Update("../../../..", true); err != nil {
		t.Fatalf("%v\nrun: go run ./bindings/internal/cmd/gen-go", err)
	}
}
