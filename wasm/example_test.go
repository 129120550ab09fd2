package wasm_test

import (
	"fmt"

	"github.com/mlirkit/mlirkit/wasm"
)

func ExampleModule() {
	fmt.Printf("%q\n", wasm.Module()[:4])
	// Output: "\x00asm"
}
