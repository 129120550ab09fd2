package dlti_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/dlti"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	alignment := dlti.NewFunctionPointerAlignmentAttr(c, 32, true)
	view, _ := dlti.AsFunctionPointerAlignmentAttr(alignment)
	fmt.Println(alignment, view.Alignment())
	// Output: #dlti.function_pointer_alignment<32, function_dependent = true> 32
}
