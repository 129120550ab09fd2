// Gen-go regenerates the packages under bindings/dialects. Run it from the root of
// the repository:
//
//	go run ./bindings/internal/cmd/gen-go [-check]
//
// With -check it writes nothing, and fails on a missing, stale or leftover file.
package main

import (
	"github.com/mlirkit/mlirkit/bindings/internal/generated"
	"github.com/mlirkit/mlirkit/bindings/internal/gogen"
)

var set = generated.Set{Folder: gogen.Folder, Extension: ".go", Header: gogen.Header, Files: gogen.Files}

func main() { set.Main() }
