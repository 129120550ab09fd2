package main

import "testing"

func TestCommittedFileIsFresh(t *testing.T) {
	if err := set.Update("../../../..", true); err != nil {
		t.Fatalf("%v\nrun: go run ./bindings/internal/cmd/gen-extism", err)
	}
}

func TestClashingNamesAreRefused(t *testing.T) {
	for _, names := range [][]string{{"a.b_c", "a.b.c"}, {"new_module", "new.module"}} {
		if addExports(map[string]bool{}, names) == nil {
			t.Errorf("%q were accepted", names)
		}
	}
}
