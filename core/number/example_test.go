package number_test

import (
	"fmt"

	"github.com/mlirkit/mlirkit/core/number"
)

func ExampleFormat_Append() {
	for _, literal := range []string{"1.5", "3.14159265", "16777215.0"} {
		fmt.Printf("%s\n", number.F32.Append(nil, number.F32.Parse(literal, false)))
	}
	// Output:
	// 1.500000e+00
	// 3.14159274
	// 0x4B7FFFFF
}
