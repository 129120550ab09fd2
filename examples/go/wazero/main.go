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
	ctx := context.Background()
	engine, err := sandbox.New(ctx)
	if err != nil {
		log.Fatal(err)
	}
	defer engine.Close()
	text, err := reduction.Text(ctx, engine)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}
