//go:build wasip1

package main

import "github.com/mlirkit/mlirkit/core/protocol/server"

// A host may start the module without the code of its parts. The functions of a part then all
// lead to its stand-in, which ends the request as a full memory would. See tune.GuestParts.
var standIns = []func(){withoutRewriting, withoutRunning, withoutMoreDialects, withoutSimulating}

func withoutRewriting()    { miss(1) }
func withoutRunning()      { miss(2) }
func withoutMoreDialects() { miss(3) }
func withoutSimulating()   { miss(4) }

func miss(part uint32) {
	core.MissingPart = part
	panic(server.ErrPartMissing)
}
