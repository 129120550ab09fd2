// Package collector, when linked into a program, has Go mark all live memory at once
// while the program waits. With one thread, marking alongside it gains nothing, and
// package tune can then remove the program's write barriers.
package collector

import _ "unsafe" // for go:linkname

// Go's own //go:debug directive does not know this setting.
//
//lint:ignore U1000 the runtime reads it
//go:linkname godebugDefault runtime.godebugDefault
var godebugDefault = "gcstoptheworld=1"
