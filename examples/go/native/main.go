// Native prints a reduction kernel, built by the core in this process.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/examples/go/internal/reduction"
)

func main() {
	text, err := reduction.Text(context.Background(), native.New())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}
