// Gen-go regenerates the packages under bindings/dialects. Run it from the root of
// the repository:
//
//	go run ./bindings/internal/cmd/gen-go [-check]
//
// With -check it writes nothing, and fails on a missing, stale or leftover file.
package main

import (
	"flag"
	"log"

	"github.com/mlirkit/mlirkit/bindings/internal/generated"
	"github.com/mlirkit/mlirkit/bindings/internal/gogen"
)

var set = generated.Set{Folder: gogen.Folder, Extension: ".go", Header: gogen.Header}

func main() {
	check := flag.Bool("check", false, "write nothing, and fail on a missing, stale or leftover file")
	flag.Parse()
	log.SetFlags(0)
	files, err := gogen.Files(".")
	if err == nil {
		err = set.Update(".", files, *check)
	}
	if err != nil {
		log.Fatal(err)
	}
}
