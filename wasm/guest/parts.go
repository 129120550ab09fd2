//go:build wasip1

package main

import "github.com/mlirkit/mlirkit/core/ir"

// A host may start the module without the code of its parts. The functions of a part then all
// lead to its stand-in, which ends the request as a full memory would. See tune.GuestParts.
var standIns = []func(){withoutRewriting, withoutRunning, withoutMoreDialects}

// missing is the number of the part that the request at hand lacks, or 0.
var missing uint32

func withoutRewriting()    { miss(1) }
func withoutRunning()      { miss(2) }
func withoutMoreDialects() { miss(3) }

func miss(part uint32) {
	missing = part
	panic(ir.Refusal("a part of the module is missing"))
}
