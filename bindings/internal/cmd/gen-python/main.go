// Gen-python regenerates the generated modules of the Python package. Run it
// from the root of the repository:
//
//	go run ./bindings/internal/cmd/gen-python [-check]
//
// With -check it writes nothing, and fails on a missing, stale or leftover file.
package main

import (
	"github.com/mlirkit/mlirkit/bindings/internal/generated"
	"github.com/mlirkit/mlirkit/bindings/internal/pygen"
)

var set = generated.Set{Folder: pygen.Package, Extension: ".py", Header: pygen.Header, Files: pygen.Files}

func main() { set.Main() }
