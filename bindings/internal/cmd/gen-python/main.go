// Gen-python regenerates the generated modules of the Python package. Run it
// from the root of the repository:
//
//	go run ./bindings/internal/cmd/gen-python
package main

import (
	"log"

	"github.com/mlirkit/mlirkit/bindings/internal/pygen"
	"github.com/mlirkit/mlirkit/core/dialect"
)

func main() {
	if err := pygen.Update(".", dialect.All(), false); err != nil {
		log.Fatal(err)
	}
}
