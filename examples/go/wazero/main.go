// Wazero prints a reduction kernel, built inside mlirkit.wasm.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/mlirkit/mlirkit/bindings/sandbox"
	"github.com/mlirkit/mlirkit/examples/go/internal/reduction"
)

func main() {
	text, err := reduction.Text(context.Background(), sandbox.New())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}
